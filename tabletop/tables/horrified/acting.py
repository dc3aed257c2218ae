"""How each kind of event is acted out. Whatever else happens, the picture ends on the event's view."""

from collections.abc import Callable, Iterator

from pygame.typing import Point

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.rules.events import Beat, Event
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Picture
from tabletop.scene.tweens import Tween, pause, shake, together
from tabletop.tables.horrified import cards
from tabletop.tables.horrified.board import Board
from tabletop.tables.horrified.layout import BAG, DECK_SCALE, MONSTER_DECK, MONSTER_DISCARDS
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.flourishes import burst, draw_card, show_card
from tabletop.tables.parts.layout import FAN

_DANGER = "#ff4a3a"
# How long the table rests after an event of the monster phase, for its line to be read.
_READING = {"found": 0.25, "drew": 0, "walked": 0.45, "turn": 0.2, "attacked": 0.5, "struck": 1.2}
_USUAL_READING = 1.1
SOUNDS = {
    "turn": "turn",
    **dict.fromkeys(("drew", "rewarded"), "card-draw"),
    "played": "card-play",
    "refilled": "shuffle",
    **dict.fromkeys(("took", "found", "shared", "spent", "mat", "marked"), "item"),
    "walked": "footsteps",
    "entered": "door",
    **dict.fromkeys(("jumped", "stole"), "miss"),
    "struck": "prowl",
    **dict.fromkeys(("attacked", "frenzy"), "growl"),
    **dict.fromkeys(("power", "met"), "spell"),
    "defended": "block",
    "fell": "fall",
    "terror": "dread",
    "dawn": "heal",
    **dict.fromkeys(("rescued", "vanquished"), "success"),
}

Show = Callable[[State, Point | None], Tween]


class Acting:
    def __init__(self, content: Content, board: Board, pieces: Arrangement, air: Node, show: Show) -> None:
        self._content, self._board, self._pieces, self._air, self._show = content, board, pieces, air, show

    def act(self, beat: Beat[State], *, narrated: bool) -> Iterator[Tween]:
        event, view = beat.event, beat.view
        aside: Node | None = None
        match event.kind:
            case "drew":
                self._board.show_all()
                card = cards.monster_card(self._content, event.piece, list(view.monsters))
                yield draw_card(self._air, card, MONSTER_DECK, MONSTER_DISCARDS, DECK_SCALE)
            case "played":
                yield show_card(
                    self._air, cards.perk_card(self._content, event.piece, event.target), FAN.center
                )
            case "walked":
                yield self._walk(event)
            case "struck" | "attacked":
                aside = self._board.notes.add(self._menace(event, view))
            case "power":
                yield self._burst("power", event.piece)
            case "fell" | "defended":
                yield self._burst("hit", event.piece)
            case "vanquished" | "met":
                yield self._burst("dawn" if event.kind == "vanquished" else "terror", event.piece)
            case "rescued":
                yield self._burst("safe", event.piece)
        yield self._show(view, self._spent_toward(event))
        if event.kind == "terror" and (marker := self._pieces.node("terror")):
            yield shake(marker)
        if narrated:
            yield pause(_READING.get(event.kind, _USUAL_READING))
        if aside:
            aside.remove()

    def _spent_toward(self, event: Event) -> Point | None:
        if event.kind == "spent" and (figure := self._pieces.node(event.target)):
            return figure.screen_rect().center
        return BAG if event.kind in ("defended", "stole") else None

    def _walk(self, event: Event) -> Tween:
        """Hop through the spaces on the way. The last step is left to the arrangement."""
        node = self._pieces.node(event.piece)
        return self._board.hop_through(node, event.route[:-1]) if node else together()

    def _menace(self, event: Event, view: State) -> Node:
        """A red line from the monster to whom it is after, and a red glow on both."""
        start, goal = view.monsters[event.piece], view.space_of(event.target)
        paths = self._content.paths_of(event.piece)
        line = self._board.dots(start, paths.reach(start, len(paths.neighbours))[goal or start], _DANGER)
        for name in (event.piece, event.target):
            if node := self._pieces.node(name):
                line.add(
                    Picture("common/glow", centred(node.pos.x, node.pos.y - 50, 190), tint=f"{_DANGER}90")
                )
        return line

    def _burst(self, picture: str, piece: str) -> Tween:
        return burst(self._air, ART.token(picture), self._pieces.node(piece))
