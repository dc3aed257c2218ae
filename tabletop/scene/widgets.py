"""Buttons, text fields and scrolling lists."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import RectLike

from tabletop.scene import pictures, text
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node, centred
from tabletop.scene.shapes import Box, Label, Panel, icon
from tabletop.scene.theme import BODY, BRASS, CREAM, GOLD, MUTED, SEPIA, Style

T = TypeVar("T")
Look = Literal["plain", "primary", "chosen", "barred"]

_LETTERING = {"plain": CREAM, "primary": "#fff3d6", "chosen": SEPIA, "barred": "#cfc9d2"}
_PADDING, _GAP = 6, 5


class Button(Panel):
    """A barred button can still be pressed, so that it may say why it is barred."""

    shadow = 2.0

    def __init__(
        self,
        words: str,
        rect: RectLike,
        on_click: Callable[[], None],
        *,
        look: Look = "plain",
        symbol: str | None = None,
        key: str = "",
        spare: float = 0,
    ) -> None:
        """`spare` is the room to leave at the right for something else."""
        super().__init__("button" if look == "plain" else f"button-{look}", rect)
        self.on_click, self.key, self.look = on_click, key or words, look
        width, height = self.size
        colour = _LETTERING[look]
        style = Style("title", min(21, height * 0.42), colour) if height >= 40 else Style("bold", 16, colour)
        side = min(22, height * 0.56) if symbol else 0
        left = _PADDING + (side + _GAP if symbol else 0)
        line = min(height - 4, style.size * 1.5)  # room for the largest text, but not for a second line
        place = (left, (height - line) / 2, width - spare - _PADDING - left, line)
        middle = centred((width - spare) / 2, height / 2, side)
        self._symbol = self.add(icon(symbol, middle, colour)) if symbol else None
        self.label = self.add(Label(words, style, place)) if words else None

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if self._symbol and self.label:  # only now is it known how far the words have grown
            start = min((ink.x for _, ink in self.label.placed_lines()), default=0)
            self._symbol.pos.x = _PADDING + start
        super().paint(canvas, frame)
        if self.hovered:
            canvas.put(self._sheen(frame), frame.x, frame.y, frame.alpha)

    def _sheen(self, frame: Frame) -> Surface:
        return pictures.rounded_box(frame.pixels(self.size), round(7 * frame.scale), "#ffe9b022", None, 0)


def button_width(words: str, *, symbol: bool = False) -> float:
    return text.width_of(words, Style("bold", 16)) + (50 if symbol else 28)


def split_across(rect: RectLike, count: int, gap: float = 6) -> list[FRect]:
    whole = FRect(rect)
    width = (whole.width - gap * (count - 1)) / count
    return [FRect(whole.x + index * (width + gap), whole.y, width, whole.height) for index in range(count)]


def switch(
    name: str, rect: RectLike, choices: Mapping[T, str], current: T, choose: Callable[[T], None]
) -> Node:
    """A row of buttons, of which one is chosen."""
    row = Node(rect)
    for (value, words), cell in zip(choices.items(), split_across(row.area, len(choices)), strict=True):
        look: Look = "chosen" if value == current else "plain"
        row.add(Button(words, cell, partial(choose, value), look=look, key=f"{name}: {words}"))
    return row


class TextField(Panel):
    """Takes what is typed while it has the focus."""

    def __init__(
        self,
        key: str,
        rect: RectLike,
        value: str,
        on_change: Callable[[str], None],
        *,
        hint: str,
        longest: int,
    ) -> None:
        super().__init__("field", rect)
        self.key, self.value = key, value
        self._on_change, self._hint, self._longest = on_change, hint, longest
        self.on_click = lambda: None
        self.show(focused=False)

    def type(self, letters: str) -> None:
        self._become((self.value + text.clean(letters).replace("\n", " ").replace("*", ""))[: self._longest])

    def press(self, key: int) -> bool:
        """True for the keys that belong to typing."""
        if key == pygame.K_BACKSPACE:
            self._become(self.value[:-1])
        return key in (pygame.K_BACKSPACE, pygame.K_SPACE)

    def show(self, *, focused: bool) -> None:
        self.clear()
        inside = self.area.inflate(-20, -6)
        if self.value or not focused:
            self.add(
                Label(self.value or self._hint, BODY.coloured(CREAM if self.value else MUTED), inside, "left")
            )
        if focused:
            x = inside.x + min(inside.width, text.width_of(self.value, BODY))
            self.add(Box(centred(x + 2, inside.centery, 1.5, 18), GOLD))

    def _become(self, value: str) -> None:
        self.value = value
        self._on_change(value)
        self.show(focused=True)


class Scroller(Node):
    """Rows one below another, of which as many show as fit."""

    clips = True
    BAR = 14

    def __init__(self, rect: RectLike) -> None:
        super().__init__(rect)
        self.sheet = self.add(Node((0, 0, self.size.x - self.BAR, 0)))
        self._thumb = self.add(Box((self.size.x - 6, 0, 6, 0), BRASS, radius=3))
        self._thumb.visible = False

    def append(self, row: Node, gap: float = 6) -> Node:
        row.pos.y = self.sheet.size.y + (gap if self.sheet.children else 0)
        self.sheet.size.y = row.pos.y + row.size.y
        self.sheet.add(row)
        self.show_from(-self.sheet.pos.y)
        return row

    def flow(self, blocks: Iterable[Node], across: float, gap: float = 6) -> None:
        """Set them side by side in centred rows, as many to a row as fit."""
        width, rows = self.sheet.size.x, [Node()]
        for block in blocks:
            if rows[-1].children and rows[-1].size.x + across + block.size.x > width:
                rows.append(Node())
            row = rows[-1]
            block.pos.update(row.size.x + across * bool(row.children), 0)
            row.size.update(block.pos.x + block.size.x, max(row.size.y, block.size.y))
            row.add(block)
        for row in rows:
            self.append(row, gap).pos.x = (width - row.size.x) / 2

    def show_from(self, y: float) -> None:
        hidden = max(0, self.sheet.size.y - self.size.y)
        self.sheet.pos.y = -min(hidden, max(0, y))
        self._thumb.visible = hidden > 0
        if hidden:
            self._thumb.size.y = max(24, self.size.y**2 / self.sheet.size.y)
            self._thumb.pos.y = -self.sheet.pos.y / hidden * (self.size.y - self._thumb.size.y)

    def scroll(self, amount: float, at: Vector2) -> bool:
        self.show_from(-self.sheet.pos.y - amount * 60)
        return True

    def drag(self, at: Vector2, by: Vector2) -> None:
        """The bar moves with the pointer, and the sheet as if held."""
        on_bar = self.from_screen(at).x > self.size.x - 2 * self.BAR
        down = by.y / self.screen_frame().scale
        self.show_from(-self.sheet.pos.y + (down * self.sheet.size.y / self.size.y if on_bar else -down))

    def reveal(self, rect: FRect) -> None:
        beyond = rect.y - rect.clamp(self.screen_rect()).y
        self.show_from(-self.sheet.pos.y + beyond / self.screen_frame().scale)
