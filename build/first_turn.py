"""Play Quick start's first turn with the mouse, in a program that has just been started.

The program's autosave says where its game stands, and the same screen built with no display says where to
click. Both sides must have the same TABLETOP_HOME.
"""

import time
from collections.abc import Callable, Sequence
from itertools import product

from pygame import Vector2

from desktop import Point, Window, wait_for
from tabletop.app.headless import headless_app, show_table
from tabletop.rules.moves import Move
from tabletop.scene.node import Node
from tabletop.storage import shelf
from tabletop.storage.saves import Sitting, read_save
from tabletop.tables.table import END_TURN

_TURN_SECONDS = 180
# The game may be busy acting out a bot's perk or the monster phase, so an unanswered gesture is made again.
_ANSWER_SECONDS = 4
_PLACES_IN_A_NODE = list(product((0.5, 0.35, 0.65, 0.2, 0.8, 0.01), repeat=2))


def play_first_turn(display: str) -> list[str]:
    """Move the hero, end the turn, and sit through the monster phase until the next turn is under way."""
    player = _Player(Window(display, "^Tabletop$"))
    wait_for("Quick start to begin a game", player.quick_start)
    deadline, seat = time.monotonic() + _TURN_SECONDS, person_in(_autosave())
    while time.monotonic() < deadline:
        sitting = _autosave()
        has_ended_turn = f"{seat}: end-turn" in sitting.match.history
        is_next_turn = has_ended_turn and sitting.match.view(None).active != seat
        if player.play(sitting) and is_next_turn:
            return list(_autosave().match.history)
    raise TimeoutError(f"The first turn did not end. Its moves: {_autosave().match.history}")


def person_in(sitting: Sitting) -> int:
    """Quick start seats the person wherever play begins."""
    return next(index for index, seat in enumerate(sitting.seats) if not seat.bot)


def _autosave() -> Sitting:
    (listed,) = shelf.list_saves()
    return read_save(listed.path)


def _soon(has_happened: Callable[[], object], meanwhile: Callable[[], None] = lambda: None) -> bool:
    deadline = time.monotonic() + _ANSWER_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.2)
        if has_happened():
            return True
        meanwhile()
    return False


class _Player:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._twin = headless_app(window.size)

    def quick_start(self) -> bool:
        self._twin.show_menu()
        self._click("Quick start")
        return _soon(shelf.list_saves)

    def play(self, sitting: Sitting) -> bool:
        """Make one gesture, if it is for the player to decide. True once anyone has moved."""
        match, seat = sitting.match, person_in(sitting)
        screen = show_table(self._twin, sitting)
        if match.decision and match.decision.seat == seat:
            if screen.table.end_turn(match.decision) not in match.decision.moves:
                self._answer(screen.focus, match.decision.moves)
            elif any(move.startswith(f"{seat}: move ") for move in match.history):
                self._click(END_TURN)
            else:
                self._drag(next(move for move in match.decision.moves if move.verb == "move"))
        return _soon(lambda: _autosave().match.history != match.history, self._hurry)

    def _answer(self, suggested_key: str, moves: Sequence[Move]) -> None:
        if any(node.key == suggested_key and node.on_click for node in self._twin.screen.page.walk()):
            self._click(suggested_key)
        else:
            self._drag(next(move for move in moves if move.piece))

    def _hurry(self) -> None:
        """A click on the bare table throws the dice, or goes on to the next step."""
        self._window.click(self._place(lambda node: True, lambda nodes: not any(map(_responds, nodes))))

    def _click(self, key: str) -> None:
        self._window.click(self._topmost(lambda node: node.key == key, lambda node: node.on_click))

    def _drag(self, move: Move) -> None:
        start = self._topmost(lambda node: node.piece == move.piece, lambda node: node.piece)
        if move.target:
            end = self._topmost(lambda node: move.target in node.targets, lambda node: node.targets)
            self._window.drag(start, end)
        else:
            self._window.click(start)

    def _topmost(self, is_wanted: Callable[[Node], bool], is_rival: Callable[[Node], object]) -> Point:
        """A point of a wanted node that none of its rivals covers."""
        return self._place(is_wanted, lambda nodes: any(map(is_wanted, list(filter(is_rival, nodes))[:1])))

    def _place(self, is_wanted: Callable[[Node], bool], suits: Callable[[list[Node]], bool]) -> Point:
        screen, frame = self._twin.screen, self._twin.stage.frame
        for node in filter(is_wanted, screen.page.walk()):
            rect = node.screen_rect()
            for across, down in _PLACES_IN_A_NODE:
                at = Vector2(rect.x + rect.width * across, rect.y + rect.height * down)
                if suits(list(screen.nodes_at(at))):
                    return round(frame.x + at.x * frame.scale), round(frame.y + at.y * frame.scale)
        raise LookupError("The screen has no place for the next click.")


def _responds(node: Node) -> bool:
    return bool(node.on_click or node.piece or node.targets)
