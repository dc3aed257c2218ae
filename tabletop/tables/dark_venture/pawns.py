"""The pieces: a character's standee, with the signs of how it fares, and an item's token."""

from functools import partial

from pygame import Vector2
from pygame.typing import Point

from tabletop.assets import slug
from tabletop.games.dark_venture import stats
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import Figure, World
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import TOKEN_SIZE, Standee
from tabletop.scene.shapes import Label, Picture, disc
from tabletop.scene.theme import CREAM, WHITE, Style
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.dark_venture.looks import ART

_SIGN = 17  # on the screen, however small the standee


class Pawn(Standee):
    def __init__(self, kind: str) -> None:
        super().__init__(f"{ART.folder}/standees/{slug(kind)}")

    def dress(self, content: Content, view: World, figure: Figure, scale: float, *, in_arena: bool) -> None:
        self.clear()
        self.tint = "#8080a0" if figure.unconscious else None
        side = max(40, _SIGN / scale)
        if in_arena:
            return
        if figure.unconscious or stats.is_aggressive(content, figure):
            token = "unconscious" if figure.unconscious else "aggressive"
            self.add(ART.token_picture(token, centred(22, 66, side * 1.1)))
        if figure.seat is None:
            badge = self.add(
                disc(centred(66, 196 - side * 0.3, side * 1.25, side * 0.86), "#8c1828", CREAM, side / 18)
            )
            badge.add(Label(str(figure.health), Style("title", side * 0.72, WHITE), badge.area))
        elif not view.is_hero(figure):
            self.add(ART.face(view.players[figure.seat].hero, centred(66, 196 - side * 0.3, side)))
        elif view.is_turn_of(figure.seat):
            self.add(Picture("common/pip", centred(66, 0, side * 0.85, side)).raised())


def pawn_spot(content: Content, view: World, figure: Figure, layer: Node, pos: Vector2, scale: float) -> Spot:
    return Spot(
        figure.name,
        figure.at,
        partial(Pawn, content.kind_of(figure.name)),
        layer,
        pos,
        scale,
        depth=pos.y + (figure.name == view.active.hero),
        piece=figure.name,
        targets=(figure.name, figure.at),
        explain=partial(looks.figure_tip, content, view, figure),
    )


def item_spot(
    content: Content, view: World, item: str, zone: str, layer: Node, pos: Point, side: float
) -> Spot:
    """`zone` is its holder, or the location where it lies."""
    signs = looks.item_signs(view, item)
    return Spot(
        f"{item} {signs}",
        zone,
        partial(looks.signed_item, content, item, signs),
        layer,
        pos,
        side / TOKEN_SIZE,
        piece=item,
        targets=(item, zone),
        explain=partial(cards.item_tip, content, view, item),
    )
