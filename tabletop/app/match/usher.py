"""Points the way to a move, for a hint or a lesson."""

from collections.abc import Sequence
from typing import Any, Protocol

from tabletop.app.match.director import Director
from tabletop.rules.moves import Move
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node
from tabletop.tables.ghost import Ghost
from tabletop.tables.hand import Hand
from tabletop.tables.picker import Picker
from tabletop.tables.table import Table
from tabletop.tables.ways import Press, Way, Ways


class Hall(Protocol):
    """The match screen, as the usher sees it."""

    root: Node
    page: Node
    dialogs: list[Dialog]
    table: Table[Any]
    director: Director
    hand: Hand
    picker: Picker | None

    def hand_changed(self) -> None: ...


class Usher:
    """It shows one drag or press at a time, and the next as the player goes along, until a move is made."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self.ghost = hall.root.add(Ghost(hall.table.camera))
        self._goal: Sequence[Move] | Way = ()
        self._front: Node = hall.page

    def show(self, goal: Sequence[Move] | Way) -> None:
        """The way to these moves, which are legal in this order; or just this drag or press."""
        self._goal = goal
        self._hall.hand_changed()

    def hide(self) -> None:
        self.show(())

    def way_to(self, plan: Sequence[Move]) -> Way | None:
        hall = self._hall
        keys = {node.key for node in self._in_front().walk() if node.on_click}
        way = Ways(hall.director.match, hall.table, hall.hand.gestures, hall.picker, keys).first(plan)
        return way if isinstance(way, Press) or not hall.dialogs else None

    def look_again(self) -> None:
        """The screen has been rebuilt."""
        goal, self._front = self._goal, self._in_front()
        if not goal or self._hall.director.is_acting:
            self.ghost.show(None, self._front)
        else:
            self.ghost.show(goal if isinstance(goal, Way) else self.way_to(goal), self._front)

    def update(self, dt: float) -> None:
        if self._front is not self._in_front():
            self.look_again()
        self.ghost.update(dt)

    def _in_front(self) -> Node:
        return self._hall.dialogs[-1] if self._hall.dialogs else self._hall.page
