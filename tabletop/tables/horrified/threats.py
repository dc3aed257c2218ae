"""The threat view: whom each monster is heading for, and each person's chance of being attacked."""

from collections.abc import Iterator

import pygame

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.games.horrified.threat import attack_odds, headings
from tabletop.rules.game import Game
from tabletop.rules.words import percent
from tabletop.scene.arrangement import Spot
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


def threat_marks(
    game: Game[State, Content], view: State, board: Board, spots: dict[str, Spot]
) -> Iterator[Node]:
    hunters: dict[str, list[str]] = {}
    for lane, (figure, routes) in enumerate(headings(view, game.content).items()):
        for person, route in routes.items():
            hunters.setdefault(person, []).append(figure)
            line = board.dots(view.monsters[figure], route, ART.colour_of(figure), edge=WHITE)
            line.pos.y = (lane - (len(view.monsters) - 1) / 2) * 9
            yield line
    for person, chance in attack_odds(game, view).items():
        x, y = pygame.Vector2(spots[person].pos)
        colour = "#a31f2e" if chance >= 0.35 else "#7a4a10" if chance else "#1d2a3a"
        badge = disc(centred(x, y - 14, 72, 36), colour, CREAM, 2.5).raised()
        badge.add(Label(percent(chance), Style("title", 25, WHITE), badge.area))
        chasers = hunters.get(person, [])
        for index, figure in enumerate(chasers):
            badge.add(ART.face(figure, centred(36 + (index - (len(chasers) - 1) / 2) * 30, -104, 40)))
        yield badge
