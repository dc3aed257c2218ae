"""The window, and the screens around a match."""
