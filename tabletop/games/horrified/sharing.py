"""Passing an item between heroes, by Share or by Special Delivery."""

from collections.abc import Iterator, Sequence

from tabletop.games.horrified.state import Hero, Night, State
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def held(hero: str, item: str) -> str:
    """Two heroes may hold items of one name, so a move says whose it means."""
    return f"{hero}'s {item}"


def holder_and_item(piece: str) -> tuple[str, str]:
    holder, _, item = piece.partition("'s ")
    return holder, item


def passes(seat: int, verb: str, heroes: Sequence[Hero]) -> Iterator[Move]:
    for giver in heroes:
        for taker in heroes:
            if taker is not giver:
                for item in dict.fromkeys(giver.items):
                    yield Move(seat, verb, held(giver.name, item), taker.name)


def check_pass(state: State, move: Move, rule: str) -> Refusal | None:
    holder, item = holder_and_item(move.piece)
    giver, taker = state.hero(holder), state.hero(move.target)
    if giver is None or taker is None:
        return Refusal(rule, "Choose an item that a hero holds, and another hero to take it.")
    if item not in giver.items:
        return Refusal(rule, f"The {giver.name} has no {item}.")
    if giver is taker:
        return Refusal(rule, f"The {giver.name} has the {item} already.")
    for hero in (giver, taker):
        if hero.space is None:
            return Refusal("HO-G08", f"The {hero.name} is not on the board.")
    return None


def pass_item(night: Night, move: Move, rule: str) -> None:
    holder, item = holder_and_item(move.piece)
    giver, taker = night.state.hero(holder), night.state.hero(move.target)
    assert giver is not None and taker is not None
    transfer([item], giver.items, taker.items)
    if taker.seat == move.seat:
        text = f"The {taker.name} takes the {item} from the {holder}."
    else:
        text = f"The {holder} gives the {taker.name} the {item}."
    night.tell(Event("shared", rule, text, item, taker.name))
