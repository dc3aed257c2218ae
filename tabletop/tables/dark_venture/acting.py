"""The flourish and the sound that go with each kind of event, before the picture moves on to its view."""

from pygame import Vector2

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.events import Beat, Event
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label
from tabletop.scene.text import width_of
from tabletop.scene.theme import INK, WHITE, Style
from tabletop.scene.tweens import Tween, change, glide, lunge, pause, sequence, shake, together, vanish
from tabletop.tables.dark_venture import cards
from tabletop.tables.dark_venture.layout import DECK_SCALE, FAN, OMEN, QUESTS
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.parts.flourishes import burst, draw_card, show_card

_OF_THE_DAY = ("round-start", "growth", "round-end")  # phases in which nobody acts
_NARRATED = frozenset({"rolled", "quest-scored", "fell", "combat-ended"})
_SIGNS = {
    "riled": "aggressive",
    "fell": "unconscious",
    "searched": "searched",
    "rifted": "portal",
    "woke": "sun",
}
_READING = {"attacked": 0.1, "hurt": 0.1, "rolled": 0.45, "page": 0.3, "story": 0.5, "omen": 0, "round": 0.5}
_USUAL_READING = 0.6
_FIGURES = Style("title", 26, WHITE)
NUMBERS = ("hurt", "healed", "scored", "changed")  # these float up while the dashboards change
SOUNDS = {
    "turn": "turn",
    "drew": "card-draw",
    **dict.fromkeys(("laid", "discarded", "quest-swapped", "swap-marked"), "card-play"),
    "reshuffled": "shuffle",
    "page": "page",
    **dict.fromkeys(("gained", "dropped", "searched"), "item"),
    **dict.fromkeys(("equipped", "upgraded"), "block"),
    "scored": "coins",
    **dict.fromkeys(("moved", "fled"), "footsteps"),
    "sailed": "wave",
    "appeared": "prowl",
    **dict.fromkeys(("combat-began", "riled", "grew"), "growl"),
    "attacked": "miss",
    "hurt": "hit",
    "healed": "heal",
    **dict.fromkeys(("slain", "fell"), "fall"),
    **dict.fromkeys(("rifted", "changed", "used"), "spell"),
    "omen": "dread",
    **dict.fromkeys(("quest-scored", "recruited"), "success"),
}


def is_narrated(beat: Beat[World]) -> bool:
    return beat.view.phase in _OF_THE_DAY or beat.view.combat is not None or beat.event.kind in _NARRATED


def scene_of(beat: Beat[World]) -> str:
    """The location where it happens, if it has one."""
    event, view = beat.event, beat.view
    figure = view.figures.get(event.piece)
    return figure.at if figure else event.piece if event.kind == "laid" else ""


def reading_time(event: Event) -> float:
    return _READING.get(event.kind, _USUAL_READING) if event.text else 0


def flourish(content: Content, beat: Beat[World], pieces: Arrangement, air: Node) -> Tween:
    event = beat.event
    piece = pieces.node(event.piece)
    piece = piece if piece and _shows(piece) else None
    match event.kind:
        case "omen":
            return draw_card(
                air, cards.card(content, event.piece), OMEN.center, OMEN.center, DECK_SCALE, hold=2
            )
        case "quest-scored":
            return show_card(air, cards.card(content, event.piece), QUESTS.center)
        case "used":
            return show_card(air, cards.card(content, event.piece), FAN.center)
        case "attacked":
            return _lunge(piece, pieces.node(event.target))
        case "hurt":
            return together(
                _rising(air, piece, f"-{event.amount}", "#b82438"), *([shake(piece)] if piece else [])
            )
        case "healed":
            return _rising(air, piece, f"+{event.amount}", "#3f7020")
        case "scored":
            return _rising(air, piece, f"{event.amount:+} QP", "#a06810")
        case "changed":
            return _rising(air, piece, f"{event.amount:+} {event.target.upper()}", "#6a28a8")
    return burst(air, ART.token(_SIGNS[event.kind]), piece) if event.kind in _SIGNS else together()


def _shows(node: Node) -> bool:
    return node.visible and (node.parent is None or _shows(node.parent))


def _lunge(attacker: Node | None, target: Node | None) -> Tween:
    if attacker is None or target is None:
        return together()
    return lunge(attacker, attacker.pos.lerp(target.pos, 0.55), hop=24)


def _rising(air: Node, piece: Node | None, words: str, colour: str) -> Tween:
    """A number that floats up from a character."""
    if piece is None:
        return together()
    sign = air.add(Box((0, 0, width_of(words, _FIGURES) + 26, 38), colour, INK, 19, 2).raised())
    sign.add(Label(words, _FIGURES, sign.area))
    sign.anchor, sign.pos, sign.alpha = (0.5, 0.5), Vector2(piece.screen_rect().center), 0
    rise = together(glide(sign, sign.pos - (0, 44), 0.45), change(sign, 0.15, alpha=1))
    return sequence(rise, pause(0.2), vanish(sign, 0.15))
