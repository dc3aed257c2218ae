"""A panel that takes all input until it is closed."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect
from pygame.typing import Point

from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import magnified, room
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import Frame, Node, centred
from tabletop.scene.pictures import rounded_box
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, GOLD, HEIGHT, TITLE, WIDTH
from tabletop.scene.widgets import Button, Scroller, TextField, split_across

Answer = tuple[str, Callable[[], None] | None]


class Dialog(Node):
    """Subclasses fill `panel`. The screen that opens it gives it `close`.

    The panel is magnified by the text size, so a large one asks for `room(size)` and fills what it gets.
    """

    solid = True
    first_focus = ""
    scroller: Scroller | None = None  # what the paging keys move
    search: TextField | None = None  # takes what is typed, wherever the focus is
    pad_shortcuts: Mapping[Pad, Callable[[], None]] = {}
    opening_sound = ""
    button_sound = "button"

    def __init__(self, size: Point, title: str) -> None:
        super().__init__((0, 0, WIDTH, HEIGHT))
        self.close: Callable[[], None] = lambda: None
        self.title = title
        self.panel = self.add(Panel("panel", (WIDTH / 2, HEIGHT / 2, 0, 0)).raised(8))
        self.panel.anchor = (0.5, 0.5)
        self.resize(size)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        """A veil over the whole window, which may be larger than the page."""
        canvas.put(rounded_box(canvas.clip[2:], 0, "#05060eb4", None, 0), 0, 0)

    @property
    def has_work(self) -> bool:
        return False

    def work(self) -> None:
        """Do one frame's share of a slow job."""

    def resize(self, size: Point) -> None:
        """It starts afresh, empty."""
        self.panel.size.update(size)
        magnified(self.panel)
        self.reset()

    def text_resized(self) -> None:
        """For those that can be open while the settings change."""

    @property
    def body(self) -> FRect:
        """The room between the title and the answers."""
        return FRect(30, 70, self.panel.size.x - 60, self.panel.size.y - 146)

    def reset(self) -> None:
        self.panel.clear()
        self.panel.add(Label(self.title, TITLE.coloured(GOLD), (30, 18, self.panel.size.x - 60, 36)))
        self.panel.add(Box((30, 58, self.panel.size.x - 60, 1), "#c9a25a80"))

    def answer_with(self, answers: Sequence[Answer]) -> None:
        """A row of buttons along the bottom. Each closes the dialog, and the first has the focus."""
        width = min(self.panel.size.x - 60, 210 * len(answers))
        row = centred(self.panel.size.x / 2, self.panel.size.y - 44, width, 42)
        for index, cell in enumerate(split_across(row, len(answers), 12)):
            words, action = answers[index]
            self.panel.add(Button(words, cell, self.closing(action), look="plain" if index else "primary"))
        self.first_focus = self.first_focus or answers[0][0]

    def closing(self, action: Callable[[], None] | None) -> Callable[[], None]:
        def close_and_act() -> None:
            self.close()
            if action:
                action()

        return close_and_act


def message(title: str, words: str, *answers: Answer) -> Dialog:
    body = Label(words, BODY.sized(18), (0, 0, 488, 0))
    dialog = Dialog(room((560, body.size.y + 166)), title)
    page = dialog.panel.add(Scroller((36, 76, 488 + Scroller.BAR, dialog.panel.size.y - 160)))
    page.append(body)
    dialog.scroller = page if body.size.y > page.size.y else None
    dialog.answer_with(answers or [("OK", None)])
    return dialog
