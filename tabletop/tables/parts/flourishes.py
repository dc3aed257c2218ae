"""Short animations that draw the eye, and leave nothing behind."""

from pygame import Vector2
from pygame.typing import Point

from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.tweens import Tween, call, change, glide, pause, sequence, shake, together, vanish
from tabletop.tables.parts.layout import BOARD


def draw_card(air: Node, card: Card, deck: Point, discards: Point, scale: float, hold: float = 1.2) -> Tween:
    """Off the deck, face up over the board for all to read, and down onto the discards."""
    air.add(card)
    card.pos, card.scale, card.turn = Vector2(deck), scale, 0
    rise = together(glide(card, BOARD.center, 0.45), change(card, 0.45, scale=1.6))
    fall = together(glide(card, discards, 0.3), change(card, 0.3, scale=scale))
    return sequence(together(rise, sequence(pause(0.2), card.flip())), pause(hold), fall, call(card.remove))


def show_card(air: Node, card: Card, hand: Point) -> Tween:
    """A card that is played rises over the board for a moment."""
    air.add(card)
    card.pos, card.scale = Vector2(hand), 0.7
    rise = together(glide(card, BOARD.center, 0.2), change(card, 0.2, scale=1.4))
    return sequence(rise, pause(0.6), vanish(card, 0.15))


def burst(air: Node, sign: Node, piece: Node | None) -> Tween:
    """The sign swells over a piece, which shakes."""
    if piece is None:
        return together()
    air.add(sign)
    sign.pos, sign.scale = Vector2(piece.screen_rect().center), 0.4
    return together(shake(piece), sequence(change(sign, 0.25, scale=1.5), pause(0.2), vanish(sign, 0.2)))
