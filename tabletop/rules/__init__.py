"""What the rules of every game stand on. `Match` is the way in."""
