"""One file for each monster. `monster.py` has the hooks, and `roster.py` lists them all."""
