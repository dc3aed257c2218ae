"""The heroes, the monsters and the captives."""
