"""The locations. A landmark stands on its origin, and is up to 200 wide and 140 high."""
