"""Markers, the monsters' components and the faces of the dice."""
