"""Parts that more than one table is built from."""
