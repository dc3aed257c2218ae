"""What the table says to whoever must decide, and the buttons that answer its questions."""

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.reach import steps_left
from tabletop.games.heroquest.state import Adventure
from tabletop.rules.decision import Decision
from tabletop.rules.events import Event
from tabletop.rules.moves import Move
from tabletop.rules.picking import CANCEL
from tabletop.rules.words import capital, counted
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Picture
from tabletop.scene.theme import BRASS, CREAM, SMALL
from tabletop.tables.heroquest import muster
from tabletop.tables.heroquest.gestures import PARTY
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.table import Answer

_MOST_BUTTONS = 8
_LABELS = {
    verbs.DONE: "Done shopping",
    verbs.RETIRE: "End the campaign",
    CANCEL: "Cancel",
    verbs.DECLINE: "No",
}


def hint(view: Adventure, decision: Decision) -> str:
    turn = view.turn
    if decision.topic == "zargon":
        return "Drag each monster to a square, or onto a hero. Then end the turn."
    if decision.topic == "armoury" and view.players > 1:
        is_last = len(view.ready) == view.players - 1
        return f"Your turn to shop. {'Then the quest begins.' if is_last else 'The next player follows.'}"
    if decision.topic == "element":
        return f"{decision.prompt} Each gives three spells."
    if decision.topic != "turn" or turn is None:
        return decision.prompt
    has_action = not turn.deeds
    if steps := steps_left(view):
        return f"{counted(steps, 'step')} left{', and an action' * has_action}. Click a square, or drag."
    if Move(decision.seat, verbs.ROLL) not in decision.moves:
        return "Act, or end the turn." if has_action else "End the turn when you are ready."
    if not has_action:
        return "You have acted. Move on, or press **End turn** (E) to stay."
    if view.dungeon.monsters and (hero := view.hero(turn.hero)) and hero.spells:
        return "Drag the hero to move or attack, or drag a spell onto its target."
    if view.dungeon.monsters:
        return "Drag the hero onto a monster to attack, or anywhere to move."
    return (
        "Go home, to finish the quest."
        if view.dungeon.is_met
        else "Drag the hero, or the party's flag, to a door or a square."
    )


def held_hint(view: Adventure, piece: str) -> str:
    if piece == PARTY:
        return "Put the flag on any known square or door, or press Escape."
    if view.turn and view.turn.hero == piece and (steps := steps_left(view)):
        where = "or a monster" if view.dungeon.monsters else "or a dot for a longer walk"
        return f"**{counted(steps, 'step')}.** Choose a lit square, a door {where}."
    if view.turn and (caster := view.hero(view.turn.hero)) and piece in caster.spells:
        return f"Put **{piece}** on a glowing target, or press Escape."
    return ""


def listed_items(decision: Decision) -> list[Move]:
    """The referee's choices that are too many for the bar."""
    grants = [move for move in decision.moves if move.verb == verbs.GRANT and move.piece]
    return grants if len(grants) > _MOST_BUTTONS else []


def answers(decision: Decision) -> list[Answer]:
    """Whatever is not answered on the board or on a panel."""
    if decision.topic in (*muster.TOPICS, "turn", "zargon"):
        return []
    elsewhere = (verbs.BUY, verbs.SELL, verbs.GIVE)
    moves = [
        move for move in decision.moves if move.verb not in elsewhere and move not in listed_items(decision)
    ]
    return [
        Answer(_LABELS.get(move.verb) or _label(move), move, move == decision.suggested)
        for move in moves
        if move.piece or not move.target
    ]


def attack_strip(event: Event, width: float) -> Node:
    """The dice of an attack, along the top of the tray."""
    strip = Box((8, -4, width - 16, 26), "#0b0d18f0", BRASS, 8).raised(2)
    step = min(21, 120 / len(event.faces))
    left = strip.size.x - 5 - step * len(event.faces)
    strip.add(Label("Attack", SMALL.sized(15.5).coloured(CREAM), (9, 0, left - 9, 26), "left"))
    for index, face in enumerate(event.faces):
        die = strip.add(Box((left + index * step, 13 - step / 2 + 1, step - 2, step - 2), CREAM, radius=3))
        die.add(Picture(f"{ART.folder}/dice/{face}", die.area, radius=3))
    return strip


def _label(move: Move) -> str:
    if move.verb in (verbs.PLACE, verbs.MOVE):
        return move.target
    return (
        capital(move.piece) or "Yes" if move.verb == verbs.GRANT else f"{move.verb.capitalize()} {move.piece}"
    )
