"""Picking up, dropping, equipping, giving and trading items."""

from collections.abc import Iterator

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import NOT_HELD, NOT_YOURS, Actor
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.inventory import drop, equip, lift, stow
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.playing import check_item, in_secret, play_item
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.stats import is_usable
from tabletop.rules.actions import Action
from tabletop.rules.decision import Asking, Flow, choose, no_questions
from tabletop.rules.moves import Move, Refusal

SOUL_BOUND = Refusal("DV-G32", "The soul item cannot be used, spent or discarded.")


def _takes(actor: Actor) -> Iterator[Move]:
    for name, figure in actor.party.items():
        for item in actor.state.ground.get(figure.at, ()):
            yield Move(actor.seat, verbs.TAKE, item, name)


def _check_take(actor: Actor, move: Move) -> Refusal | None:
    if (figure := actor.party.get(move.target)) is None:
        return NOT_YOURS
    if move.piece not in actor.state.ground.get(figure.at, ()):
        return Refusal("DV-08", "Only an item that lies in the same location can be picked up.")
    return actor.check_ap() or actor.check_room(figure, move.piece)


def _take(actor: Actor, move: Move) -> Flow:
    actor.spend()
    stow(actor.play, actor.party[move.target], move.piece, "DV-08", "picks up")
    return no_questions()


def _drops(actor: Actor) -> list[Move]:
    return [Move(actor.seat, verbs.DROP, item) for figure in actor.party.values() for item in figure.items]


def _drop(actor: Actor, move: Move) -> Flow:
    holder = actor.holder(move.piece)
    assert holder
    drop(actor.play, holder, move.piece, "DV-G11")
    return no_questions()


def equips(content: Content, seat: int, figure: Figure, items: list[str]) -> Iterator[Move]:
    for item in items:
        if content.item_of[item].slot and item not in figure.equipped:
            yield Move(seat, verbs.EQUIP, item, figure.name)


def _equips(actor: Actor) -> Iterator[Move]:
    for figure in actor.party.values():
        yield from equips(actor.content, actor.seat, figure, figure.items)
    yield from equips(actor.content, actor.seat, actor.hero, actor.player.hand["items"])


def _check_wearable(content: Content, item: str) -> Refusal | None:
    if content.item_of[item].slot:
        return None
    return Refusal("DV-G11", "Only a weapon, body armour, a shield or a trinket is equipped.")


def check_equip(content: Content, state: World, figure: Figure, move: Move) -> Refusal | None:
    """For an item that the character holds."""
    if move.target != figure.name:
        return Refusal("DV-18", "An item is equipped by the character that holds it.")
    if move.piece in figure.equipped:
        return Refusal("DV-18", "That is equipped already.")
    return _check_wearable(content, move.piece) if is_usable(state, move.piece) else SOUL_BOUND


def _check_equip(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_ap():
        return refusal
    if holder := actor.holder(move.piece):
        return check_equip(actor.content, actor.state, holder, move)
    if move.piece in actor.player.hand["items"]:
        refusal = _check_wearable(actor.content, move.piece) or check_item(actor, move.piece, move.target)
        return refusal and in_secret(refusal)
    return Refusal("DV-18", "You neither hold that nor have it in your hand.", secret=True)


def _equip(actor: Actor, move: Move) -> Flow:
    """DV-09, DV-G10."""
    actor.spend()
    if move.piece in actor.player.hand["items"]:
        play_item(actor, move.piece)
    equip(actor.play, actor.party[move.target], move.piece, "DV-09")
    return no_questions()


def _partners(actor: Actor, figure: Figure) -> list[Figure]:
    return [other for other in actor.company[figure.name] if other.seat is not None and not other.unconscious]


def _gifts(actor: Actor) -> Iterator[Move]:
    for figure in actor.party.values():
        for other in _partners(actor, figure):
            yield from (actor.move(verbs.GIVE, item, other.name) for item in figure.items)


def _trades(actor: Actor) -> Iterator[Move]:
    for figure in actor.party.values():
        for other in _partners(actor, figure):
            yield from (
                actor.move(verbs.TRADE, mine, theirs) for mine in figure.items for theirs in other.items
            )


def _parties(actor: Actor, move: Move) -> tuple[Figure | None, Figure | None, str]:
    """Who gives, who takes, and what comes back, if anything."""
    if move.verb == verbs.GIVE:
        return actor.holder(move.piece), actor.state.figures.get(move.target), ""
    return actor.holder(move.piece), actor.state.holder(move.target), move.target


def _check_exchange(actor: Actor, move: Move) -> Refusal | None:
    giver, taker, returned = _parties(actor, move)
    if giver is None:
        return NOT_HELD
    if taker is None or taker is giver or taker.seat is None or taker.at != giver.at:
        return Refusal("DV-G25", "Items pass only between players' characters in the same location.")
    if taker.unconscious:
        return Refusal("DV-G14", f"{actor.who(taker)} is unconscious.")
    if f"{move.piece} for {move.target}" in actor.turn.used:
        return Refusal("DV-G11", "That offer has been declined in this turn.")
    return (
        actor.check_ap()
        or actor.check_room(taker, move.piece, returned)
        or (actor.check_room(giver, returned, move.piece) if returned else None)
    )


def _exchange(actor: Actor, move: Move) -> Flow:
    """DV-06, DV-G11. An offer that is declined costs nothing."""
    giver, taker, returned = _parties(actor, move)
    assert giver and taker
    if taker.seat != actor.seat and not (yield from _consents(actor, giver, taker, move.piece, returned)):
        actor.turn.used.append(f"{move.piece} for {move.target}")
        actor.tell("declined", "DV-G11", taker, "declines the offer")
        return
    actor.spend()
    note(actor.state, actor.seat, "give", move.piece)
    if returned:
        lift(actor.state, move.piece)
        stow(actor.play, giver, returned, "DV-06", "is given")
    stow(actor.play, taker, move.piece, "DV-06", "is given")


def _consents(actor: Actor, giver: Figure, taker: Figure, item: str, returned: str) -> Asking[bool]:
    content = actor.content
    assert taker.seat is not None
    agree, decline = Move(taker.seat, verbs.AGREE), Move(taker.seat, verbs.DECLINE)
    price = f", for {called(content, returned)}" if returned else ""
    is_fair = not returned or content.item_of[item].worth >= content.item_of[returned].worth
    answer = yield from choose(
        [agree, decline],
        topic="trade",
        prompt=f"{actor.who(giver)} offers {called(content, taker.name)} {called(content, item)}{price}.",
        refusal=Refusal("DV-G11", "First agree to the offer, or decline it."),
        suggested=agree if is_fair or actor.state.mode == "co-op" else decline,
    )
    return answer == agree


TAKE = Action(_takes, _check_take, _take)
DROP = Action(_drops, lambda actor, move: None if actor.holder(move.piece) else NOT_HELD, _drop)
EQUIP = Action(_equips, _check_equip, _equip)
GIVE = Action(_gifts, _check_exchange, _exchange)
TRADE = Action(_trades, _check_exchange, _exchange)
