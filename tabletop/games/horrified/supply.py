"""Items and perks on their way between the bag, the board, the heroes and the discards."""

from bisect import insort
from collections.abc import Iterable

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import Night, State
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event


def pile_at(state: State, content: Content, space: str | None) -> list[str]:
    printed = content.items_at.get(space, ())
    return [item for item in state.lying if item in printed]


def has_pile(state: State, content: Content, space: str) -> bool:
    return not content.items_at[space].isdisjoint(state.lying)


def discard_items(night: Night, items: Iterable[str], source: list[str]) -> None:
    """HO-24. What never came from the bag leaves the game instead."""
    for item in list(items):
        transfer([item], source, night.state.item_discards if night.content.items[item].count else [])


def bring_out_items(night: Night, count: int) -> None:
    """HO-29, HO-30, HO-G11."""
    state = night.state
    for _ in range(count):
        if not state.bag and not state.item_discards:
            return
        if not state.bag:
            state.bag, state.item_discards = state.item_discards, []
            night.shuffle(state.bag)
            night.tell(Event("refilled", "HO-30", "The discarded items go back into the bag."))
        item = night.draw(state.bag, "an item")
        insort(state.lying, item)
        if night.witness:
            place = night.content.items[item].place
            night.tell(Event("found", "HO-29", f"New at the {place}: {item}.", item, str(place)))


def draw_perk(night: Night) -> None:
    """HO-16, HO-G09."""
    state = night.state
    if state.perk_deck:
        hero = state.active_hero
        perk = night.draw(state.perk_deck, "a perk")
        insort(hero.perks, perk)
        night.tell(Event("rewarded", "HO-16", f"The {hero.name} earns a perk: {perk}.", perk, hero.name))
