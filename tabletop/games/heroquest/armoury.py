"""Between the quests of a campaign (HQ-62, HQ-G07, HQ-G17). Each seat shops for its own heroes."""

from collections.abc import Iterator

from tabletop.games.heroquest.asides import offer_asides
from tabletop.games.heroquest.belongings import can_part_with, gain, gifts, give, lose, the
from tabletop.games.heroquest.endings import concede
from tabletop.games.heroquest.quests.library import campaign_quest
from tabletop.games.heroquest.setup import new_dungeon
from tabletop.games.heroquest.state import Adventure, Delve, Hero
from tabletop.games.heroquest.telling import tell_of
from tabletop.games.heroquest.vocabulary import BUY, DONE, GIVE, RETIRE, SELL, owned, purse, thing_of
from tabletop.rules.decision import Decision, Flow, Offer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def armoury_step(play: Delve) -> Flow:
    state, content = play.state, play.content
    seat = next((seat for seat in range(state.players) if seat not in state.ready), None)
    if seat is None:
        state.dungeon = new_dungeon(content, campaign_quest(content, state.number))
        state.phase, state.round = "arrival", 0
        return
    offer = Offer(lambda: _candidates(play, seat), lambda move: _check(play, move))
    prompt = "Buy, sell and share in the armoury."
    move = yield Decision(seat, "armoury", prompt, "HQ-62", offer, offer_asides(play), Move(seat, DONE))
    if move.verb == DONE:
        state.ready.append(seat)
        play.tell(Event("ready", "HQ-62", ""))
    elif move.verb == RETIRE:
        concede(play)
    elif hero := _customer(state, move):
        _deal(play, hero, move)


def _candidates(play: Delve, seat: int) -> Iterator[Move]:
    for hero in play.state.heroes:
        if hero.seat == seat:
            yield from (Move(seat, BUY, name, hero.name) for name in play.content.armoury)
            yield from (Move(seat, SELL, owned(hero.name, name)) for name in dict.fromkeys(hero.gear))
            yield from gifts(play.content, hero, play.state.heroes)
    yield from (Move(seat, DONE), Move(seat, RETIRE))


def _customer(state: Adventure, move: Move) -> Hero | None:
    if move.verb == BUY:
        return state.hero(move.target)
    return next((hero for hero in state.heroes if thing_of(hero.name, move.piece)), None)


def _check(play: Delve, move: Move) -> Refusal | None:
    state, content = play.state, play.content
    if move.verb == RETIRE and state.results and state.results[-1].verdict == "won":
        return Refusal("HQ-A13", "Nobody retires after a victory. To stop here, concede.")
    if move.verb not in (BUY, SELL, GIVE):
        return (
            None
            if move.verb in (DONE, RETIRE)
            else Refusal("HQ-62", "In the armoury, heroes buy, sell and give.")
        )
    hero = _customer(state, move)
    if hero is None or hero.seat != move.seat:
        return Refusal("HQ-A13", "Each player shops for their own heroes, in turn.")
    if move.verb == BUY:
        return _check_purchase(play, hero, move.piece)
    if not can_part_with(content, hero, move.piece):
        return Refusal("HQ-62", f"The {hero.name} has no such thing.")
    if move.verb == GIVE:
        return (
            Refusal("HQ-16", "Give it to another hero.") if state.hero(move.target) in (None, hero) else None
        )
    if (name := thing_of(hero.name, move.piece)) in content.armoury:
        return None
    what = (
        "An artifact cannot be sold."
        if content.item(name).artifact
        else "The armoury buys only what it sells."
    )
    return Refusal("HQ-G17", what)


def _check_purchase(play: Delve, hero: Hero, name: str) -> Refusal | None:
    if (gear := play.content.armoury.get(name)) is None:
        return Refusal("HQ-62", "The armoury has no such thing.")
    if not gear.suits(hero.name):
        return Refusal("HQ-63", f"The {hero.name} cannot use {the(name)}.")
    if hero.gold < gear.price:
        return Refusal("HQ-62", f"That costs {purse(gear.price)}, and the {hero.name} has {hero.gold}.")
    return None


def _deal(play: Delve, hero: Hero, move: Move) -> None:
    state, content = play.state, play.content
    if move.verb == BUY:
        hero.gold -= (price := content.armoury[move.piece].price)
        gain(content, hero, move.piece)
        tell_of(play, "bought", "HQ-62", hero, f"buys {the(move.piece)} for {purse(price)}", move.piece)
    elif move.verb == SELL:
        lose(content, hero, name := thing_of(hero.name, move.piece))
        hero.gold += (price := content.resale_price(name))
        tell_of(play, "sold", "HQ-G07", hero, f"sells {the(name)} for {purse(price)}", name)
    elif receiver := state.hero(move.target):
        give(play, "HQ-62", hero, move.piece, receiver)
        state.ready = [seat for seat in state.ready if seat != receiver.seat]
