"""The mat of Frankenstein and the Bride: two dials, which turn by hand as far as an item takes them."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from tabletop.games.horrified.monsters.frankenstein import Frankenstein, Humanity
from tabletop.games.horrified.prices import bonus
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import capital
from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node, around, centred
from tabletop.scene.pictures import blank
from tabletop.scene.pieces import TOKEN_SIZE
from tabletop.scene.shapes import Label, Picture, Shape, disc
from tabletop.scene.theme import BLOOD, INK, SEPIA, Style
from tabletop.scene.widgets import split_across
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat
from tabletop.tables.intents import CLICK, Intent, offer_piece

_SWEEP = 280  # degrees from empty to full


class Needle(Shape):
    anchor = (0.5, 0.5)

    def __init__(self) -> None:
        super().__init__((0, 0, TOKEN_SIZE, TOKEN_SIZE))

    def surface(self, frame: Frame) -> Surface:
        def make() -> Surface:
            large = blank((240, 240))
            pygame.draw.polygon(large, BLOOD, [(120, 4), (140, 130), (120, 156), (100, 130)])
            pygame.draw.circle(large, INK, (120, 120), 22)
            return pygame.transform.smoothscale(large, frame.pixels(self.size))

        return drawn.get(("needle", frame.pixels(self.size)), make)


class FrankensteinMat(TaskMat[Frankenstein, Humanity]):
    def task_places(self) -> Sequence[str]:
        return []

    def draw_task(self, room: FRect) -> None:
        for index, cell in enumerate(split_across(room, 2, 2)):
            self._dial(index, cell)

    def _dial(self, index: int, cell: FRect) -> None:
        figure, dial, at = self.monster.figures[index], self.monster.dials[index], self.task.dials[index]
        side = min(cell.height + 4, 66)
        middle = Vector2(cell.right - side / 2, cell.centery)
        self.add(ART.token_picture("dial", around(middle, side)))
        for value in range(dial.full + 1):
            point = middle + Vector2(0, -side * 0.33).rotate(_angle(value, dial.full))
            notch = self.add(Notch(around(point, side * 0.2), filled=0 < value <= at))
            notch.targets = (_notch(figure.name, value),)
        left = cell.x + (cell.width - side) / 2
        self.add(ART.face(figure.name, centred(left, cell.centery - 10, 30)))
        self.add(Picture(f"horrified/items/blank-{dial.colour}", centred(left + 12, cell.centery - 1, 14)))
        self.add(
            Label(f"{at}/{dial.full}", Style("title", 14, SEPIA), centred(left, cell.centery + 16, 46, 17))
        )
        words = f"{at} of {dial.full}. In the same space, turn the needle to spend a {dial.colour} item."
        self.lay(
            _needle(figure.name), Needle, middle, side * 0.62,
            angle=_angle(at, dial.full), piece=_needle(figure.name),
            explain=partial(ART.token_tip, "dial", f"{capital(figure.called)}'s humanity", words),
        )  # fmt: skip

    def _index(self, piece: str) -> int | None:
        needles = [_needle(figure.name) for figure in self.monster.figures]
        return needles.index(piece) if piece in needles else None

    def targets_for(self, piece: str) -> Sequence[str]:
        if (index := self._index(piece)) is None:
            return ()
        return [
            _notch(self.monster.figures[index].name, value)
            for value in range(self.monster.dials[index].full + 1)
        ]

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent] | None:
        """Turning a needle to a notch spends the item that takes it there."""
        if (index := self._index(piece)) is None:
            return None
        if target == CLICK:
            return []
        hero, dial = self.view.active_hero, self.monster.dials[index]
        advance = Move(hero.seat, "advance", self.monster.name)
        items = [self.content.items[name] for name in hero.items]
        wanted = self.targets_for(piece).index(target)
        for item in sorted(items, key=lambda item: item.strength):
            reached = self.monster.raised(self.task, index, item.strength + bonus(self.content, hero))
            if item.colour == dial.colour and reached == wanted:
                return [
                    Intent(advance, f"Spend the {item.name}: 1 action", partial(offer_piece, piece=item.name))
                ]
        return [] if advance in decision.moves else [Intent(advance)]


class Notch(Node):
    """A mark on a dial, with more room around it to drop on than it takes to draw."""

    def __init__(self, rect: FRect, *, filled: bool) -> None:
        super().__init__(rect)
        self._dot = self.add(
            disc(around(self.area.center, rect.width * 0.5), BLOOD if filled else "#b9a67c", INK, 0.6)
        )

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        self._dot.glow = self.glow
        super().paint_all(canvas, frame)


def _angle(value: int, full: int) -> float:
    return _SWEEP * (value / full - 0.5)


def _needle(figure: str) -> str:
    return f"needle of {figure}"


def _notch(figure: str, value: int) -> str:
    return f"{figure} at {value}"
