"""Whether a table shows the position, and nothing left over from how it got there."""

from typing import Any
from unittest import mock

import pygame

from tabletop.app.match.screen import MatchScreen
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame
from tabletop.scene.sound import Speaker
from tabletop.scene.stage import Stage
from tabletop.tables import TITLES
from tabletop.tables.table import Table


def assert_table_shows_its_view(screen: MatchScreen) -> None:
    """The table that was animated into this position looks just like one laid out from the view afresh."""
    match = screen.match
    viewer = screen.company.viewer if screen.company.peeking is None else screen.company.peeking
    view = match.view(viewer)
    assert screen.table.view == view
    assert not screen.table.air.children
    fresh = TITLES[match.game.name].table(match.game, screen.company.names, Speaker(silent=True))
    fresh.viewer, fresh.people = viewer, screen.company.people
    fresh.show(view).finish()
    if screen.table.is_grid:  # its camera goes by where it has been
        middle, zoom = screen.table.camera.middle, screen.table.camera.zoom
        for camera in (screen.table.camera, fresh.camera):
            camera.show_all()
            camera.look_at(middle, zoom)
            camera.settle()
    screen.hand.dim()
    played, laid_out = _painted(screen.table), _painted(fresh)
    screen.hand_changed()
    if played.blits != laid_out.blits:
        assert _pixels(played) == _pixels(laid_out), f"After {match.history[-3:]}"


def assert_nothing_stale_is_painted(stage: Stage) -> None:
    """What the nodes have kept from earlier frames looks just like what they would paint now."""
    kept = stage.paint()
    with mock.patch.object(Canvas, "reuse", return_value=False):
        afresh = stage.paint()
    assert kept.blits == afresh.blits or _pixels(kept) == _pixels(afresh), "A kept painting is stale."


def _painted(table: Table[Any]) -> Canvas:
    """Without the tray, where the last dice lie however the game stands."""
    canvas = Canvas((1280, 720))
    table.tray.visible, table.fan.visible = False, True
    table.paint_all(canvas, Frame(0, 0, 1))
    table.tray.visible = True
    return canvas


def _pixels(canvas: Canvas) -> int:
    surface = pygame.Surface(canvas.clip[2:], depth=32)
    canvas.draw(surface, surface.get_rect())
    return hash(pygame.image.tobytes(surface, "RGB"))
