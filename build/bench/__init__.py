"""Each figure of docs/figures.md, beside its yardstick."""
