"""Drawings and ways of drawing that more than one game uses."""
