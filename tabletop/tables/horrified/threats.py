"""The threat view: whom each monster is heading for, and each person's chance of being attacked."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

import pygame
from pygame.typing import Point

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.games.horrified.threat import Night, headings, nights, odds_over
from tabletop.rules.game import Game
from tabletop.rules.words import percent
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Label, disc
from tabletop.scene.theme import CREAM, WHITE, Style
from tabletop.tables.horrified.board import Board
from tabletop.tables.horrified.looks import ART
from tabletop.tables.table import Lens

THREATS = Lens(
    "Threats",
    "Shows whom each monster is heading for, and each person's chance of being attacked if the turn "
    "ended now. It counts the cards not yet seen, never their order. Ties are taken to go either way, "
    "and heroes to cancel the hits that they can.",
    pygame.K_t,
)
_NIGHTS_A_FRAME = 30


class Threats(Node):
    """A crowded town has thousands of possible nights, so the odds are reckoned a few at a time."""

    def __init__(self, game: Game[State, Content], board: Board) -> None:
        super().__init__()
        self._game, self._board = game, board
        self._view: State | None = None
        self._places: Mapping[str, Point] = {}
        self._nights: Iterator[Night] = iter(())
        self._reckoned: list[Night] = []
        self._odds: dict[str, float] | None = None

    @property
    def is_reckoning(self) -> bool:
        return bool(self._places) and self._odds is None

    def show(self, view: State, places: Mapping[str, Point]) -> None:
        """`places` are where the persons stand."""
        self._places = places
        if view != self._view:
            self._view, self._nights, self._reckoned, self._odds = view, nights(self._game, view), [], None
        self._draw(view)

    def put_away(self) -> None:
        self._places = {}
        self.clear()

    def reckon(self) -> None:
        assert self._view is not None
        more = list(islice(self._nights, _NIGHTS_A_FRAME))
        self._reckoned += more
        if len(more) < _NIGHTS_A_FRAME:
            self._odds, self._reckoned = odds_over(self._view, self._reckoned), []
            self._draw(self._view)

    def _draw(self, view: State) -> None:
        self.clear()
        hunters: dict[str, list[str]] = {}
        for lane, (figure, routes) in enumerate(headings(view, self._game.content).items()):
            for person, route in routes.items():
                hunters.setdefault(person, []).append(figure)
                line = self.add(
                    self._board.dots(view.monsters[figure], route, ART.colour_of(figure), edge=WHITE)
                )
                line.pos.y = (lane - (len(view.monsters) - 1) / 2) * 9
        for person in view.persons():
            chance = None if self._odds is None else self._odds[person]
            self.add(_badge(self._places[person], chance, hunters.get(person, [])))


def _badge(foot: Point, chance: float | None, hunters: Sequence[str]) -> Node:
    colour = "#1d2a3a" if not chance else "#a31f2e" if chance >= 0.35 else "#7a4a10"
    badge = disc(centred(foot[0], foot[1] - 14, 72, 36), colour, CREAM, 2.5).raised()
    badge.add(Label("…" if chance is None else percent(chance), Style("title", 25, WHITE), badge.area))
    for index, figure in enumerate(hunters):
        badge.add(ART.face(figure, centred(36 + (index - (len(hunters) - 1) / 2) * 30, -104, 40)))
    return badge
