"""The lettered banners that tie a quest's card to the places where it can be advanced."""

from string import ascii_uppercase
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from tabletop.games.dark_venture import progress
from tabletop.games.dark_venture.content import Content, QuestKind
from tabletop.games.dark_venture.state import Player, World
from tabletop.rules.decks import HIDDEN
from tabletop.scene.cache import drawn
from tabletop.scene.node import Frame, Node
from tabletop.scene.pictures import blank
from tabletop.scene.shapes import Label, Shape
from tabletop.scene.theme import BRASS, GOLD, INK, WHITE, Style

COLOURS: dict[QuestKind, str] = {"heroic": "#6a28a8", "side": "#28509c"}
_DRAWN_AT = 192


class Flag(NamedTuple):
    letter: str
    quest: str
    kind: QuestKind
    places: list[str]


class _Cloth(Shape):
    """Swallow-tailed, and hung from a rod."""

    def __init__(self, rect: FRect, colour: str) -> None:
        super().__init__(rect)
        self._colour = colour

    def surface(self, frame: Frame) -> Surface:
        def make() -> Surface:
            large = blank((_DRAWN_AT, _DRAWN_AT))
            for inset, colour in ((0, INK), (7, GOLD), (16, self._colour)):
                left, right, tail, fork = 16 + inset, 176 - inset, 191 - 1.5 * inset, 164 - 1.1 * inset
                pygame.draw.polygon(
                    large, colour, [(left, 12), (right, 12), (right, tail), (96, fork), (left, tail)]
                )
            pygame.draw.rect(large, INK, (0, 0, _DRAWN_AT, 28), border_radius=14)
            pygame.draw.rect(large, BRASS, (6, 6, _DRAWN_AT - 12, 16), border_radius=8)
            return pygame.transform.smoothscale(large, frame.pixels(self.size))

        return drawn.get(("banner", self._colour, frame.pixels(self.size)), make)


def flags_of(content: Content, view: World, player: Player) -> list[Flag]:
    return [
        Flag(letter, held.name, held.kind, progress.places_for(content, view, player, held))
        for letter, held in zip(ascii_uppercase, player.quests, strict=False)
        if held.name != HIDDEN
    ]


def banner(flag: Flag, rect: FRect) -> Node:
    cloth = _Cloth(rect, COLOURS[flag.kind]).raised(2)
    return cloth.holding(Label(flag.letter, Style("title", rect.height * 0.62, WHITE), cloth.area))
