"""The Mummy's mat: the tablet, on which the scarabs slide."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.horrified.monsters.mummy import EMPTY, RING, SCARABS, SPOTS, Mummy, Tablet
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.node import Node, around, centred
from tabletop.scene.shapes import Label, disc
from tabletop.scene.theme import CREAM, GOLD, INK, WHITE, Style
from tabletop.scene.tips import tip
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat
from tabletop.tables.intents import CLICK, Intent
from tabletop.tables.parts.art import enlarged


class MummyMat(TaskMat[Mummy, Tablet]):
    sign = "scarab"
    beside = 118

    def task_places(self) -> Sequence[str]:
        return [self.monster.place]

    def draw_task(self, room: FRect) -> None:
        room = room.scale_by(0.88)
        self.add(ART.token_picture("tablet", room))
        side = room.width * 0.28
        for spot, scarab in enumerate(self.task.spots):
            outward = Vector2(0, -1).rotate(360 * (spot - 1) / RING) * bool(spot)
            at = room.center + outward * room.width * 0.35
            self.add(disc(around(at, side), "#00000030")).targets = (SPOTS[spot],)
            if spot:
                self._number(spot, at + outward * (side / 2 + 4), home=scarab == spot)
            if scarab != EMPTY:
                self._lay_scarab(scarab, spot, at, side)

    def _number(self, spot: int, at: Vector2, *, home: bool) -> None:
        plate = self.add(disc(around(at, 14), GOLD if home else INK, INK if home else CREAM, 0.8))
        plate.add(Label(str(spot), Style("title", 11, INK if home else CREAM), plate.area))

    def _lay_scarab(self, scarab: int, spot: int, at: Vector2, side: float) -> None:
        name, face_down = f"Scarab {scarab}", scarab in self.task.face_down
        make = partial(_scarab, scarab, face_down=face_down)
        state = (
            "It is face down: turning it up takes a move." if face_down else "It slides into the empty spot."
        )
        words = f"It belongs on spot {scarab}. {state}"
        self.lay(
            f"{name} {'down' if face_down else 'up'}", make, at, side, piece=name,
            targets=("", SPOTS[spot], self.monster.name),
            explain=lambda: tip(name, words, enlarged(make(), 2)),
        )  # fmt: skip

    def targets_for(self, piece: str) -> Sequence[str]:
        return SPOTS if piece in SCARABS else ()

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent] | None:
        """A click does the one thing that a scarab can. Before any are paid for, it asks for the item."""
        if piece not in SCARABS:
            return None
        if decision.topic != "scarabs":
            return [Intent(Move(decision.seat, "advance", self.monster.name))] if target == CLICK else []
        if SCARABS[piece] in self.task.face_down and target == CLICK:
            return [Intent(Move(decision.seat, "turn", piece))]
        return [
            Intent(
                Move(decision.seat, "slide", piece, target or SPOTS[self.task.spots.index(EMPTY)]), "Slide"
            )
        ]


def _scarab(number: int, *, face_down: bool) -> Node:
    token = ART.token("scarab-back" if face_down else "scarab")
    token.add(disc(centred(24, 24, 27), CREAM if face_down else "#0b0d18d8"))
    return token.holding(Label(str(number), Style("title", 26, INK if face_down else WHITE), token.area))
