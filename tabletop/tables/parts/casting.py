"""The parts of a set-up in which each seat plays a figure of its own."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.rules.chance import Chance
from tabletop.rules.game import Game
from tabletop.scene.node import Node, around, centred
from tabletop.scene.shapes import Box, Label, icon
from tabletop.scene.theme import CREAM, MUTED, SMALL
from tabletop.scene.widgets import Button
from tabletop.tables.parts.art import Art
from tabletop.tables.title import Setup


class CastingSetup(Setup):
    art: Art
    anyone: str  # the name on a seat whose figure is left to chance

    def __init__(self, game: Game[Any, Any], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._figures: list[str | None] = [None] * game.player_counts[-1]

    @abstractmethod
    def roles(self, players: int) -> dict[str, str]:
        """The figures that so many players may choose from, each with a line about it."""

    def cast(self, players: int, chance: Chance) -> list[str] | None:
        """A figure for every seat, or None if all are left to the rules' own chance."""
        chosen = [self._figure(seat, players) for seat in range(players)]
        free = [name for name in self.roles(players) if name not in chosen]
        chance.shuffle(free)
        return [name or free.pop() for name in chosen] if any(chosen) else None

    def seat_choice(self, seat: int, players: int, rect: FRect) -> Node:
        figure, choice = self._figure(seat, players), Node(rect)
        picture = FRect(0, 0, rect.width, rect.height - 56)
        if figure:
            choice.add(self.art.portrait(figure, picture, 5))
        else:
            choice.holding(
                Box(picture, "#14111e", "#c9a25a60", 5), icon("dice", around(picture.center, 54), MUTED)
            )
        choice.add(
            self.art.name_ribbon(
                figure or self.anyone, centred(rect.width / 2, picture.bottom, rect.width - 6, 32)
            )
        )
        words = self.roles(players)[figure] if figure else "Dealt at random. Use the arrows to choose."
        choice.add(Label(words, SMALL.coloured(CREAM), (0, picture.bottom + 17, rect.width, 38)))
        for step, symbol, x in ((-1, "left", 17), (1, "right", rect.width - 17)):
            turn = partial(self._turn, seat, players, step)
            choice.add(
                Button(
                    "", centred(x, picture.centery, 28, 36), turn, symbol=symbol, key=f"hero {seat} {symbol}"
                )
            )
        return choice

    def remove_seat(self, seat: int) -> None:
        self._figures = [*self._figures[:seat], *self._figures[seat + 1 :], None]

    def _figure(self, seat: int, players: int) -> str | None:
        return self._figures[seat] if self._figures[seat] in self.roles(players) else None

    def _turn(self, seat: int, players: int, step: int) -> None:
        taken = self._figures[:seat] + self._figures[seat + 1 :]
        ring = [None, *(name for name in self.roles(players) if name not in taken)]
        self._figures[seat] = ring[(ring.index(self._figure(seat, players)) + step) % len(ring)]
        self.changed()
