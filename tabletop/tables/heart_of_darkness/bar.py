"""The action bar: the everyday actions, and those that belong to where the protagonist stands."""

from collections.abc import Iterator

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.rules.moves import Move
from tabletop.tables.heart_of_darkness.gestures import lure_warning, odds
from tabletop.tables.intents import Slot

# Each with its label, its symbol and its explanation.
_ACTIONS = {
    verbs.MOVE: ("Move", "move", "Drag your protagonist along the paths."),
    verbs.FIGHT: ("Fight", "defeat", "Drag a weapon onto a creature, or your protagonist to fight without."),
    verbs.LOOT: ("Loot", "pick-up", "Draw a loot card. The noise lures the nearest creature one step."),
    verbs.TRADE: ("Trade", "share", "Drag your protagonist onto another here, to talk and swap cards."),
    verbs.SET_TRAP: ("Trap", "warning", "Set a trap that you carry. It kills what walks into it."),
    verbs.REPAIR: ("Repair", "gear", "Take damage off the gate here."),
    verbs.TUNNEL: ("Tunnel", "skip", "Drag your protagonist to any other tunnel."),
    verbs.BUILD: ("Build", "special", "Drag a trap card onto the island. Here it needs no test."),
    verbs.INVOKE: ("Invoke", "special", "Drag a ritual onto its target. Here it needs no test."),
    verbs.HAIL: ("Hail", "special", "Discard the radio parts to call the boat. Darkness rises."),
    verbs.WORK: ("Task", "advance", "Do what the scenario asks for here."),
    verbs.RECOVER: ("Recover", "plus", "Click a body here to take its cards."),
}
_DIRECT = (verbs.FIGHT, verbs.LOOT, verbs.SET_TRAP, verbs.REPAIR, verbs.HAIL, verbs.WORK)


def slots(content: Content, view: Island, player: Player, *, is_armed: bool) -> Iterator[Slot]:
    """With a weapon in view, Fight asks which; without, it fights."""
    places, here = content.places, player.location
    local = {
        verbs.TUNNEL: here in places.tunnels,
        verbs.BUILD: here == places.sure_trap,
        verbs.INVOKE: here == places.sure_ritual,
        verbs.HAIL: here == places.lighthouse,
        verbs.WORK: here in view.sites,
        verbs.RECOVER: any(body.location == here for body in view.bodies),
    }
    for verb, (label, symbol, words) in _ACTIONS.items():
        if local.get(verb, True):
            move = Move(player.seat, verb)
            more = lure_warning(content, view, here) if verb == verbs.LOOT else ""
            if verb == verbs.WORK or not view.is_clear(here):
                more = odds(content, view, move)
            yield Slot(
                verb, label, symbol,
                cost=outlook.action_cost(content, view, verb),
                words=f"{words} **{more}.**" if more else words,
                probes=(move,),
                direct=move if verb in _DIRECT and not (verb == verbs.FIGHT and is_armed) else None,
            )  # fmt: skip
