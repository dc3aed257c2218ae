"""Painting as if for the first time, to hold the kept paintings to."""

from unittest.mock import patch

from tabletop.scene.canvas import Canvas


def painting_afresh():
    return patch.object(Canvas, "reuse", lambda canvas, painting: False)
