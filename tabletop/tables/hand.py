"""The player's hand: dragging, click-then-click and the keys, which all come to the same gestures."""

from collections.abc import Sequence
from typing import Any, Protocol

from pygame import FRect, Vector2

from tabletop.rules.moves import Refusal
from tabletop.scene.node import Node
from tabletop.scene.pieces import Standee
from tabletop.scene.screen import DRAG_BEGINS
from tabletop.scene.tweens import Tween
from tabletop.tables import glows
from tabletop.tables.carrying import Carried
from tabletop.tables.gestures import Gestures
from tabletop.tables.intents import CLICK, Intent
from tabletop.tables.stops import is_card, piece_stops, reading_stops, target_key, target_stops
from tabletop.tables.table import Table


class Listener(Protocol):
    def commit(self, intent: Intent) -> None: ...
    def lifted(self, piece: str) -> None: ...
    def refuse(self, refusal: Refusal) -> None: ...
    def toggle_pick(self, name: str) -> None: ...
    def animate(self, tween: Tween) -> None: ...
    def hand_changed(self) -> None: ...


class Hand:
    def __init__(self, table: Table[Any], listener: Listener, gestures: Gestures) -> None:
        self._table, self._listener, self.gestures = table, listener, gestures
        self.held = ""
        self.aimed: tuple[str, Intent] | None = None  # the target pointed at, and what would happen there
        self._pressed: tuple[Node | None, Vector2] | None = None
        self._carried: Carried | None = None
        self._passed: list[str] = []  # the targets that the carried piece has been over
        self._panning = False

    @property
    def is_carrying(self) -> bool:
        return self._carried is not None

    @property
    def is_dragging(self) -> bool:
        return self.is_carrying or self._panning

    @property
    def is_engaged(self) -> bool:
        return bool(self.held or self._pressed or self.gestures.only)

    def begin(self, gestures: Gestures) -> None:
        """Start afresh, at a new decision or with the gestures narrowed."""
        self.let_go()
        self.gestures = gestures

    def let_go(self) -> None:
        self._fly_back()
        self.held, self.aimed, self._pressed, self._panning = "", None, None, False
        self._passed = []

    # The pointer

    def press(self, at: Vector2, nodes: Sequence[Node]) -> None:
        self._fly_back()
        self._pressed = (next((node for node in nodes if node.piece), None), at)

    def point(self, at: Vector2, by: Vector2, nodes: Sequence[Node]) -> None:
        if self._pressed and not self.is_dragging and at.distance_to(self._pressed[1]) > DRAG_BEGINS:
            node, start = self._pressed
            by = at - start
            if node and self._table.targets_for(node.piece):
                self._lift(node, start)
            else:
                self._panning = self._table.camera.screen_rect().collidepoint(start)
        if self._carried:
            self._carried.follow(by)
        if self._panning:
            self._table.camera.pan(by)
        elif self.held or not any(node.piece for node in nodes):
            self.aim(self._target_among(self._piece_in_mind(), nodes))
        else:
            self.aim(None)

    def release(self, nodes: Sequence[Node]) -> None:
        pressed, self._pressed = self._pressed, None
        if self._carried:
            self._drop(self._carried, nodes)
        elif pressed and not self._panning:
            self._click(pressed[0], nodes)
        self._panning = False

    def _click(self, node: Node | None, nodes: Sequence[Node]) -> None:
        """What is under a click may be both a piece and a target, such as a standee in a space."""
        target = self._target_among(self._piece_in_mind(), nodes)
        usable = node is not None and self.gestures.any_intent(node.piece) is not None
        if target is not None and target in self._glowing_targets() and (self.held or not usable):
            self.place(target)
        elif node and node.piece == self.held:
            self._hold("")
        elif node and (usable or not self.held or target is None):
            self.take(node.piece)
        elif target is not None:
            self.place(target)
        else:
            self._hold("")

    def _lift(self, node: Node, at: Vector2) -> None:
        self._hold(node.piece)
        self._carried = self._table.air.add(Carried(node))
        if self._table.is_grid:
            self._carried.hang_above(at)

    def _drop(self, carried: Carried, nodes: Sequence[Node]) -> None:
        target, gestures, home = self._target_among(self.held, nodes), self.gestures, carried.node.pos.copy()
        intent = None if target is None else gestures.legal(self.held, target)
        if intent:
            self._carried = None
            is_arranged = any(carried.node is node for _, node in self._table.pieces.placed)
            carried.land(in_place=is_arranged and len(intent.route) < 2)
        self._fly_back()
        if target is None or (target in carried.node.targets and isinstance(carried.node, Standee)):
            self._hold("")
        else:
            self.place(target)
        if intent and not gestures.is_past:  # no move came of it after all, so nothing will settle it
            carried.node.pos = home
            self._listener.animate(self._table.air.add(carried).fly_back())

    def _fly_back(self) -> None:
        carried, self._carried = self._carried, None
        if carried:
            self._listener.animate(carried.fly_back())

    def _target_among(self, piece: str, nodes: Sequence[Node]) -> str | None:
        wanted = self._table.targets_for(piece) if piece else ()
        return next((target for node in nodes for target in node.targets if target in wanted), None)

    # Taking and placing, by any means

    def take(self, piece: str) -> None:
        if self._toggled(piece):
            return
        found = self.gestures.resolve(piece, CLICK)
        if found is None:
            self._hold(piece if self._table.targets_for(piece) else "")
        else:
            self._conclude(found)

    def place(self, target: str) -> None:
        piece = self._piece_in_mind()
        if not self._toggled(piece):
            found = self.gestures.resolve(piece, target)
            self._conclude(self._table.along(found, self._passed) if isinstance(found, Intent) else found)

    def aim(self, target: str | None) -> None:
        if self._carried and target is not None and self._passed[-1:] != [target]:
            self._passed.append(target)
        intent = None if target is None else self.gestures.legal(self._piece_in_mind(), target)
        if (target if intent else None) != (self.aimed[0] if self.aimed else None):
            self.aimed = (target or "", self._table.along(intent, self._passed)) if intent else None
            self.highlight()

    def aim_at_stop(self, key: str) -> None:
        prefix = target_key("")
        self.aim(key.removeprefix(prefix) if key.startswith(prefix) else None)

    def _piece_in_mind(self) -> str:
        decision = self.gestures.decision
        return self.held or (self._table.default_piece(decision) if decision else "")

    def _toggled(self, piece: str) -> bool:
        decision = self.gestures.decision
        name = self._table.picked_as(decision, piece) if decision and decision.picking else None
        if name:
            self._hold("")
            self._listener.toggle_pick(name)
        return bool(name)

    def _hold(self, piece: str) -> None:
        self.held, self.aimed, self._passed = piece, None, []
        if piece:
            self._listener.lifted(piece)
        self._listener.hand_changed()

    def _conclude(self, found: Intent | Refusal | None) -> None:
        self._hold("")
        if isinstance(found, Intent):
            self._listener.commit(found)
        elif found:
            self._listener.refuse(found)

    # What shows

    def stops(self) -> list[Node]:
        """The legal targets of the held piece; or, with none held, the pieces that can be taken, and cards.

        A question about something that is not on the table has its targets too.
        """
        nodes = list(self._table.walk())
        is_aiming = self.held or all(node.piece != self._piece_in_mind() for node in nodes)
        stops = target_stops(nodes, self._glowing_targets() if is_aiming else (), self.place)
        if not self.held:
            aimed_at = {stop.node for stop in stops}
            others = [node for node in nodes if node not in aimed_at]
            cards = [] if self.gestures.only else list(filter(is_card, others))
            pieces = (
                each
                for each in others
                if each.piece and (each in cards or self.gestures.any_intent(each.piece))
            )
            stops += [
                *piece_stops(pieces, self.take),
                *reading_stops(each for each in cards if not each.piece),
            ]
        return sorted(stops, key=lambda stop: tuple(stop.screen_rect().center))

    def nearest_target_key(self) -> str:
        """Where the focus goes when a piece is taken."""
        origin = next(
            Vector2(node.screen_rect().center) for node in self._table.walk() if node.piece == self.held
        )
        nearest = min(
            self.stops(), key=lambda stop: origin.distance_to(stop.screen_rect().center), default=None
        )
        return nearest.key if nearest else ""

    def aimed_rect(self, pointer: Vector2) -> FRect:
        """A target may stand in several places, such as a standee and its mat: this is the nearest."""
        rects = [
            node.screen_rect()
            for node in self._table.walk()
            if self.aimed and node.targets[:1] == self.aimed[:1]
        ]
        return min(rects, key=lambda rect: pointer.distance_to(rect.center))

    def highlight(self) -> None:
        target, route = (self.aimed[0], self.aimed[1].route) if self.aimed else (None, ())
        glows.light(self._table, self.gestures, self.held, self._glowing_targets(), target)
        self._table.show_route(self._piece_in_mind(), route)

    def dim(self) -> None:
        glows.put_out(self._table)
        self._table.show_route("", ())

    def _glowing_targets(self) -> set[str]:
        """A question shows its answers at once. A free choice of action waits until a piece is taken."""
        piece = self.held or ("" if self.gestures.slots else self._piece_in_mind())
        return set(self.gestures.targets(piece) if piece else ())
