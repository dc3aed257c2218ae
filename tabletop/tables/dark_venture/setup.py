"""Choosing the kind of game and the length of the day. Heroes are dealt at the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.games.dark_venture.content import Content, Length, Mode
from tabletop.rules.game import Game
from tabletop.rules.options import Options
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label
from tabletop.scene.theme import CREAM, SMALL
from tabletop.scene.widgets import split_across
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.parts.choices import captioned, card_cells, choice_card, heading
from tabletop.tables.title import Setup

# Each with its name, its picture and what it is.
_MODES: dict[Mode, tuple[str, str, str]] = {
    "solo": ("Solo", "The Long Road", "You against the day. Omens send the invaders after you."),
    "competitive": (
        "Rivals",
        "Salt Throne",
        "Secret hands and quests. The most quest points at nightfall wins.",
    ),
    "co-op": ("Co-op", "Moth Inn", "Open hands, against the day and its omens. All must reach the target."),
}
_LENGTHS: dict[Length, tuple[str, str]] = {
    "short": ("A short day", "A Star Falls"),
    "long": ("A long day", "Blind Observatory"),
}


def set_up_words(game: Game[Any, Content], options: Options) -> str:
    return f"{_MODES[options['mode']][0]}, {_LENGTHS[options['length']][0].lower()}"


class VentureSetup(Setup):
    def __init__(self, game: Game[Any, Content], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._numbers, self._players = game.content.numbers, 1
        self.chosen = {"together": "competitive", "length": "short"}

    def seat_choice(self, seat: int, players: int, rect: FRect) -> Node:
        self._players, choice = players, Node(rect)
        for side in (-1, 1):
            card = choice.add(cards.card_back("characters"))
            card.pos.update(rect.width / 2 + side * 34, 78)
            card.scale, card.angle = 0.62, side * 9
        words = f"Chooses one of {self._numbers.heroes_offered} heroes, dealt at the table."
        return choice.holding(
            Label(words, SMALL.sized(16).coloured(CREAM), (0, rect.height - 36, rect.width, 34))
        )

    def remove_seat(self, seat: int) -> None:
        """No seat has a choice of its own."""

    def options(self, players: int, seed: int) -> dict[str, object]:
        return {"mode": self._mode(players), "length": self.chosen["length"]}

    def game_choices(self, rect: FRect) -> Node:
        area, mode = Node(rect), self._mode(self._players)
        cells = card_cells(rect, 4)
        area.add(heading("The game"))
        modes = [each for each in _MODES if (each == "solo") == (mode == "solo")]
        for each, cell in zip(modes, split_across(cells[0].union(cells[1]), len(modes)), strict=True):
            area.add(_card(*_MODES[each], cell, partial(self._play_as, each), chosen=each == mode))
        area.add(heading("The day", cells[2].x + 4))
        for (length, (name, picture)), cell in zip(_LENGTHS.items(), cells[2:], strict=True):
            day = self._numbers.days[length]
            target = day.target(mode, self._players)
            aim = f", to win {target} quest points{' each' * (mode == 'co-op')}" if target else ""
            words = f"{day.rounds} rounds from dawn to dusk{aim}."
            area.add(
                _card(
                    name,
                    picture,
                    words,
                    cell,
                    partial(self.choose, length=length),
                    chosen=length == self.chosen["length"],
                )
            )
        return area

    def _mode(self, players: int) -> Mode:
        together: Mode = self.chosen["together"]
        return "solo" if players == 1 else together

    def _play_as(self, mode: Mode) -> None:
        self.choose() if mode == "solo" else self.choose(together=mode)


def _card(
    name: str, picture: str, words: str, rect: FRect, choose: Callable[[], None], *, chosen: bool
) -> Node:
    parts = captioned(looks.picture(picture, (7, 7, rect.width - 14, 146), 4), name, words, 44)
    return choice_card(name, rect, choose, parts, chosen=chosen)
