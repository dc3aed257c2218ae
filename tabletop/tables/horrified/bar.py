"""The action bar, and the switches for who comes along."""

from collections.abc import Callable
from functools import partial

from tabletop.games.horrified.abilities import special_verb
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.rules.moves import Move
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, icon
from tabletop.scene.theme import BRASS, CREAM, SEPIA, SMALL
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button
from tabletop.tables.horrified.looks import ART
from tabletop.tables.intents import Slot
from tabletop.tables.parts.layout import BOARD, clear_board

_ACTIONS = {
    "move": "Drag your hero along the lit paths. Each step is one action, and villagers may come along.",
    "guide": "Drag a villager one step, out of your space or into it.",
    "pick-up": "Click the items in your space to take them all, or press here to choose among them.",
    "share": "Drag items between heroes who are in your space. One action pays for any number.",
    "advance": "Drag an item onto a monster's mat, at the place that its task names.",
    "defeat": "When a monster's task is done, stand in its space and drag items onto it.",
}


def slots(content: Content, view: State) -> list[Slot]:
    hero = view.active_hero
    badge = content.badges[hero.name]
    actions = dict(_ACTIONS)
    if special := special_verb(badge.ability):
        actions[special] = badge.text
    found = []
    for verb, words in actions.items():
        pieces = list(view.tasks) if verb in ("advance", "defeat") else [hero.name if verb == "move" else ""]
        found.append(
            Slot(
                verb,
                label=verb.replace("-", " ").capitalize(),
                symbol=verb if verb in _ACTIONS else "special",
                cost=0 if verb == "share" and view.sharing else 1,
                words=words,
                probes=tuple(Move(hero.seat, verb, piece) for piece in pieces),
            )
        )
    return found


def escort_switches(villagers: list[str], staying: list[str], toggle: Callable[[str], None]) -> Node:
    strip = Box(
        centred(BOARD.centerx + 4, clear_board().y + 19, 92 + 58 * len(villagers), 34),
        "#14111ee0",
        BRASS,
        8,
        1,
    )
    strip.add(Label("Comes along", SMALL.coloured(CREAM), (8, 0, 80, 34), "left"))
    for index, name in enumerate(villagers):
        comes = name not in staying
        box = (90 + 58 * index, 3, 54, 28)
        switch = Button(
            "", box, partial(toggle, name), look="chosen" if comes else "plain", key=f"along: {name}"
        )
        switch.add(ART.face(name, centred(16, 14, 24)))
        switch.add(icon("tick" if comes else "cross", centred(39, 14, 15), SEPIA if comes else CREAM))
        words = "Walks with your hero. Press to leave them." if comes else "Stays behind. Press to take them."
        strip.add(switch.explained(partial(tip, name, words)))
    return strip
