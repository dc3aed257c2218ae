"""A scene graph for pygame. It knows no game, and it is handed its time."""
