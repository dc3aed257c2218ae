"""A long, seeded search for crashes, stalls and lost saves. `python build/dev.py soak --help` says more."""
