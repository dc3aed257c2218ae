"""The screen that runs a match of any game."""
