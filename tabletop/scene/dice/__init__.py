"""Dice that tumble across a tray and come to rest on the faces that the rules rolled."""
