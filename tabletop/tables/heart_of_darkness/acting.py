"""The flourish that goes with each kind of event, before the picture moves on to the event's view."""

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island
from tabletop.rules.events import Beat
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.node import Node
from tabletop.scene.tweens import Tween, together
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.layout import DECK_SCALE, FAN, SPAWN_DECK
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.parts.flourishes import burst, draw_card, show_card

# What the island does in a player's turn is followed step by step, as its own phases are.
_NARRATED = frozenset(
    {"rolled", "lured", "advanced", "attacked", "hurt", "trapped", "wounded", "slain", "battered", "breached",
     "swallowed", "died", "darkness", "curse-shown"}
)  # fmt: skip
_SIGNS = {
    "slain": "hit",
    "wounded": "hit",
    "trapped": "trap",
    "swept": "tide-high",
    "swallowed": "darkness",
    "died": "body",
    "spoke": "speech",
    "looted": "loot",
    "hailed": "radio",
    "trap-made": "trap",
    "battered": "strength",
}
_READING = {"advanced": 0.35, "spawn-card": 0, "attacked": 0.5, "phase": 0.6}
_USUAL_READING = 0.8
# A curse is secret, so every curse sounds the same.
SOUNDS = {
    "turn": "turn",
    **dict.fromkeys(("drew", "spawn-card", "recovered"), "card-draw"),
    **dict.fromkeys(("played", "discarded", "quest-begun"), "card-play"),
    "reshuffled": "shuffle",
    **dict.fromkeys(("trap-made", "trap-set"), "item"),
    "looted": "coins",
    **dict.fromkeys(("moved", "tunnelled"), "footsteps"),
    "advanced": "prowl",
    **dict.fromkeys(("spawned", "lured", "attacked"), "growl"),
    **dict.fromkeys(("fought", "vanished"), "miss"),
    **dict.fromkeys(("hurt", "wounded", "battered"), "hit"),
    "repaired": "block",
    "breached": "door",
    "trapped": "trap",
    **dict.fromkeys(("slain", "died"), "fall"),
    **dict.fromkeys(("cursed", "curse-shown"), "spell"),
    **dict.fromkeys(("healed", "cured"), "heal"),
    "darkness": "dread",
    **dict.fromkeys(("tide", "swept"), "wave"),
    **dict.fromkeys(("quest-completed", "site-done", "boat-ready"), "success"),
}


def is_narrated(beat: Beat[Island]) -> bool:
    return beat.view.phase in ("spawn", "advance") or beat.event.kind in _NARRATED


def reading_time(beat: Beat[Island]) -> float:
    return _READING.get(beat.event.kind, _USUAL_READING) if beat.event.text and is_narrated(beat) else 0


def flourish(content: Content, beat: Beat[Island], pieces: Arrangement, air: Node) -> Tween:
    event = beat.event
    match event.kind:
        case "spawn-card":
            card = looks.spawn_card(content, event.piece, outlook.band(content, beat.view.darkness))
            return draw_card(air, card, SPAWN_DECK, SPAWN_DECK, DECK_SCALE, hold=1.4 if event.text else 0.8)
        case "played" | "quest-begun" | "quest-completed" | "curse-shown":
            return show_card(air, looks.card(content, event.piece), FAN.center)
        case "hurt" | "healed":
            return burst(air, ART.token(event.target), pieces.node(event.piece))
        case "cursed":
            return burst(air, ART.token("curse"), pieces.node(event.target))
        case "darkness":
            return burst(air, ART.token("darkness"), pieces.node("darkness"))
    return (
        burst(air, ART.token(_SIGNS[event.kind]), pieces.node(event.piece))
        if event.kind in _SIGNS
        else together()
    )
