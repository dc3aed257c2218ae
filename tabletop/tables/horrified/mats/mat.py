"""What all mats have: a portrait, a name, and parchment for the task."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.state import State, TaskT
from tabletop.rules.decision import Decision
from tabletop.scene.arrangement import Spot
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import TOKEN_SIZE
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import GOLD, HEADING, TITLE, WINE, WRITING
from tabletop.scene.widgets import split_across
from tabletop.tables.horrified import handles, looks
from tabletop.tables.horrified.board import Board
from tabletop.tables.horrified.looks import ART
from tabletop.tables.intents import Intent

M = TypeVar("M", bound=Monster[Any])

_FULL_FROM = 250  # the height from which a mat has room for all of its texts
_LATER_FROM = 180  # and for what comes after the task
_BADGE_HEAD = 24
_TEXT = WRITING.sized(14.5)
_FRENZY = "This monster strikes whenever a card shows the flame, even if it has struck already."


class Mat(Panel):
    """As it stands, the mat of a defeated monster."""

    shadow = 4.0

    def __init__(self, content: Content, view: State, monster: Monster[Any], rect: FRect) -> None:
        super().__init__("panel", rect)
        self.content, self.view, self.entry = content, view, monster
        self.explain, self.rule = partial(looks.figure_tip, content, monster.name), monster.name
        self.build()

    def build(self) -> None:
        self.portraits(self.area.inflate(-14, -14), tint="#5c5870")
        middle = self.size / 2
        self.add(ART.name_ribbon(self.entry.name, centred(middle.x, middle.y - 16, 200, 30)))
        self.add(Label("Defeated", TITLE.coloured(GOLD), centred(middle.x, middle.y + 20, 200, 30)))

    def portraits(self, rect: FRect, tint: str | None = None) -> None:
        figures = self.entry.figures
        for figure, part in zip(figures, split_across(rect, len(figures), 0), strict=True):
            self.add(ART.portrait(figure.name, part, 4)).tint = tint

    def spots(self, layer: Node) -> Iterator[Spot]:
        """The pieces that move on it."""
        return iter(())

    def board_spots(self, board: Board) -> Iterator[Spot]:
        return iter(())

    def targets_for(self, piece: str) -> Sequence[str]:
        return ()

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent] | None:
        """None for a piece that is not its own."""
        return None


class TaskMat(Mat, Generic[M, TaskT]):
    """The mat of a monster at large. A subclass draws the task in `room`."""

    sign: str  # the token that marks where the task is done
    beside = 0.0  # if the drawing is tall, its width: the text then stands beside it

    def __init__(self, content: Content, view: State, monster: M, rect: FRect) -> None:
        self.monster = monster
        self.task: TaskT = monster.task(view)
        self._lying: list[Callable[[Node], Spot]] = []
        super().__init__(content, view, monster, rect)
        self.piece, self.targets = handles.mat(monster.name), (monster.name,)

    def draw_task(self, room: FRect) -> None:
        raise NotImplementedError

    def task_places(self) -> Sequence[str]:
        raise NotImplementedError

    def build(self) -> None:
        width, height = self.size
        head = 88 if height >= _FULL_FROM and comfort.text_scale == 1 else _BADGE_HEAD
        self.add(Panel("parchment", (6, head, width - 12, height - head - 6)))
        self._head(head)
        if self.view.frenzy == self.monster.name:
            explain = partial(ART.token_tip, "frenzy", "Frenzy", _FRENZY)
            self.lay("frenzy", partial(ART.token, "frenzy"), (width - 22, 21), 36, explain=explain)
        self._body(FRect(13, head + 15, width - 26, height - head - 25))

    def _head(self, head: float) -> None:
        name, width = self.monster.name, self.size.x
        if head > _BADGE_HEAD:
            self.portraits(FRect(7, 7, width - 14, head - 5))
            self.add(ART.name_ribbon(name, centred(width / 2, head + 3, width - 40, 28)))
            return
        self.add(ART.name_ribbon(name, (26, 7, width - 58, 28)))
        self.add(ART.face(name, (3, 3, 36, 36)))

    def _body(self, body: FRect) -> None:
        monster = self.monster
        complete = monster.is_complete(self.task)
        text = 33 if self.size.y < _FULL_FROM or comfort.text_scale == 1 else 64  # with the portrait's room
        if self.size.y >= _FULL_FROM:
            self.add(
                Label(
                    "The task is done" if complete else monster.goal,
                    HEADING.sized(14.5).coloured(WINE),
                    (body.topleft, (body.width, 18)),
                )
            )
            body = FRect(body.x, body.y + 19, body.width, body.height - 19)
        if self.size.y >= _LATER_FROM:
            later = f"**Power:** {monster.power_text}" if complete else f"**Then:** {monster.defeat_text}"
            self.add(Box((body.x + 6, body.bottom - text - 2, body.width - 12, 1), "#6e4d2290"))
            self.add(Label(later, _TEXT, (body.x, body.bottom - text, body.width, text)))
            body = FRect(body.topleft, (body.width, body.height - text - 4))
        words = f"**{monster.defeat_text}**" if complete else monster.task_text
        if self.beside:
            side = min(self.beside, body.height + 6)
            self.draw_task(centred(body.x + side / 2 - 3, body.centery, side))
            self.add(Label(words, _TEXT, (body.x + side, body.y, body.width - side, body.height)))
        else:
            self.add(Label(words, _TEXT, (body.x - 2, body.bottom - text + 1, body.width + 4, text)))
            self.draw_task(FRect(body.x, body.y, body.width, body.height - text))

    def lay(self, kind: str, make: Callable[[], Node], at: Point, side: float, **more: Any) -> None:
        """Put a piece at a point of the mat. It moves there from wherever it was."""
        pos, name = self.pos + Vector2(at), self.monster.name
        more.setdefault("targets", ("", name))
        self._lying.append(lambda layer: Spot(kind, name, make, layer, pos, side / TOKEN_SIZE, **more))

    def lay_item(self, item: str, at: Point, side: float) -> None:
        explain = partial(looks.item_tip, self.content, item)
        self.lay(item, partial(looks.item_token, self.content, item), at, side, explain=explain)

    def spots(self, layer: Node) -> Iterator[Spot]:
        return (spot(layer) for spot in self._lying)

    def board_spots(self, board: Board) -> Iterator[Spot]:
        monster = self.monster
        for place in () if monster.is_complete(self.task) else self.task_places():
            yield Spot(
                f"task of {monster.name} at {place}", place, partial(ART.token, self.sign), board.standing,
                pos=board.at(place) + (-80, 8),
                scale=1.15,
                depth=2500,
                targets=(monster.name if place == self.view.active_hero.space else "", place),
                explain=partial(ART.token_tip, self.sign, monster.goal, monster.task_text),
            )  # fmt: skip
