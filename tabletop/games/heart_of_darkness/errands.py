"""The plain actions: repair, set a trap, recover a body's cards, hail the boat and discard."""

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor, only_if
from tabletop.games.heart_of_darkness.curses import note_deed
from tabletop.games.heart_of_darkness.hands import discard_seen, discard_unseen, take_out
from tabletop.games.heart_of_darkness.harm import set_darkness
from tabletop.games.heart_of_darkness.secrets import confide
from tabletop.games.heart_of_darkness.state import Body
from tabletop.games.heart_of_darkness.stats import personal_item, the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.decks import transfer
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted, listed


def _check_repair(actor: Actor, move: Move) -> Refusal | None:
    if actor.here not in actor.content.places.gates:
        return Refusal("HD-95", "Only a gate can be repaired.")
    if actor.here not in actor.state.gates:
        return Refusal("HD-96", "A destroyed gate can never be repaired.")
    if not actor.state.gates[actor.here]:
        return Refusal("HD-95", "This gate is not damaged.")
    return actor.check_actions(free="free_repairs") or actor.check_clear()


def _repair(actor: Actor, move: Move) -> Flow:
    gates = actor.state.gates
    actor.spend(free="free_repairs")
    gates[actor.here] = max(0, gates[actor.here] - 1 - actor.bonus("repair"))
    actor.tell("repaired", "HD-95", f"repairs {the(actor.here)}")
    note_deed(actor.play, actor.player, "repair")
    return no_questions()


def _check_set_trap(actor: Actor, move: Move) -> Refusal | None:
    return (
        None if actor.player.traps else Refusal("HD-74", "You carry no trap. Play a trap card to make one.")
    )


def _set_trap(actor: Actor, move: Move) -> Flow:
    actor.player.traps -= 1
    actor.state.traps[actor.here] = actor.state.traps.get(actor.here, 0) + 1
    actor.tell("trap-set", "HD-74", f"sets a trap at {the(actor.here)}")
    note_deed(actor.play, actor.player, "set-trap")
    return no_questions()


def _bodies(actor: Actor) -> dict[str, Body]:
    return {body.protagonist: body for body in actor.state.bodies if body.location == actor.here}


def _recoveries(actor: Actor) -> list[Move]:
    return [actor.move(verbs.RECOVER, name) for name in _bodies(actor)] if actor.state.bodies else []


def _check_recover(actor: Actor, move: Move) -> Refusal | None:
    bodies = _bodies(actor)
    if not bodies or (move.piece and move.piece not in bodies):
        return Refusal("HD-127", f"There is no such body at {the(actor.here)}.")
    if f"died {move.piece}" in actor.turn.used:
        return Refusal("HD-127", "The cards of the dead can be recovered only on a later turn.")
    return actor.check_actions()


def _recover(actor: Actor, move: Move) -> Flow:
    state, player, body = actor.state, actor.player, _bodies(actor)[move.piece]
    cards = list(body.cards)
    actor.spend()
    state.bodies.remove(body)
    transfer(cards, body.cards, player.cards)
    if body.known_to is not None and body.known_to != player.seat:
        known = state.players[body.known_to].memory.hands
        known[player.seat] = sorted(known[player.seat] + cards)
    dead = actor.content.protagonists[move.piece].called
    actor.tell("recovered", "HD-127", f"takes {counted(len(cards), 'card')} from {dead}", move.piece)
    if cards:
        actor.play.reveal("the cards of the dead were seen")
        confide(actor.play, player, "HD-127", f"{actor.who} finds {listed(cards)}.")
    return no_questions()


def _radio_parts(actor: Actor) -> list[str]:
    return [card for card in actor.player.cards if actor.content.kind_of_card(card) == "radio"]


def _check_hail(actor: Actor, move: Move) -> Refusal | None:
    content = actor.content
    if not content.scenario(actor.state.scenario).goal.escape:
        return Refusal("HD-C01", "No boat is within hail in this scenario.")
    if actor.state.hailed_in is not None:
        return Refusal("HD-G20", "The boat has already been hailed.")
    if actor.here != content.places.lighthouse:
        return Refusal("HD-135", f"The boat is hailed from {the(content.places.lighthouse)}.")
    if len(_radio_parts(actor)) < content.numbers.radio_parts:
        return Refusal(
            "HD-135", f"Hailing takes {content.numbers.radio_parts} radio parts from one hand.", secret=True
        )
    return None


def _hail(actor: Actor, move: Move) -> Flow:
    """HD-135 to HD-137."""
    play, state, numbers = actor.play, actor.state, actor.content.numbers
    parts: list[str] = []
    for part in _radio_parts(actor)[: numbers.radio_parts]:
        take_out(play, actor.player, part, parts)
    discard_seen(play, parts)
    state.hailed_in = state.round
    actor.tell("hailed", "HD-136", "hails the boat", actor.content.places.harbor)
    if state.darkness < numbers.hail_darkness:
        set_darkness(play, numbers.hail_darkness, "HD-137")
    return no_questions()


def _discards(actor: Actor) -> list[Move]:
    return [Move(actor.player.seat, verbs.DISCARD, card) for card in dict.fromkeys(actor.player.cards)]


def _check_discard(actor: Actor, move: Move) -> Refusal | None:
    if move.piece in actor.player.cards:
        return None
    if move.piece == personal_item(actor.content, actor.player):
        return Refusal("HD-86", "A personal item can never be discarded.")
    if move.piece in actor.content.curses:
        return Refusal("HD-117", "A curse is discarded only by meeting its condition.")
    return Refusal("HD-85", "You can discard only a loot card from your hand.")


def _discard(actor: Actor, move: Move) -> Flow:
    discard_unseen(actor.play, actor.player, move.piece, actor.player.cards, "HD-85")
    return no_questions()


REPAIR = Action[Actor](
    only_if(verbs.REPAIR, lambda actor: actor.state.gates.get(actor.here)), _check_repair, _repair
)
SET_TRAP = Action[Actor](
    only_if(verbs.SET_TRAP, lambda actor: actor.player.traps), _check_set_trap, _set_trap
)
HAIL = Action[Actor](
    only_if(verbs.HAIL, lambda actor: actor.here == actor.content.places.lighthouse), _check_hail, _hail
)
RECOVER = Action(_recoveries, _check_recover, _recover)
DISCARD = Action(_discards, _check_discard, _discard)
