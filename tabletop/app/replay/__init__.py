"""Watching a saved or finished game again, and playing on from any point of it."""
