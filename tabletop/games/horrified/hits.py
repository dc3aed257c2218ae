"""What a hit does to a person."""

from bisect import insort

from tabletop.games.horrified.ending import raise_terror
from tabletop.games.horrified.prices import Shield
from tabletop.games.horrified.state import Hero, Night
from tabletop.games.horrified.supply import discard_items
from tabletop.rules.decision import Asking, Flow
from tabletop.rules.events import Event
from tabletop.rules.picking import Picking, pick_several
from tabletop.rules.words import listed

DECLINE = "decline"


def take_hits(night: Night, person: str, hits: int) -> Flow:
    """HO-42 to HO-46."""
    state = night.state
    if not hits or state.space_of(person) is None:
        return
    hero = state.hero(person)
    if hero is None:
        del state.villagers[person]
        insort(state.fallen, person)
        night.tell(Event("fell", "HO-42", f"The town has lost {person}.", person))
    elif (yield from _cancel_hits(night, hero, hits)):
        return
    else:
        hero.space = None
        text = f"The {person} is defeated, and will return at the {night.content.hospital}."
        night.tell(Event("fell", "HO-44", text, person))
    raise_terror(night)


def _cancel_hits(night: Night, hero: Hero, hits: int) -> Asking[bool]:
    """HO-43, HO-G13: all of the hits or none."""
    shield = Shield(night.content, hits)
    if shield.check_means(hero):
        return False
    items = yield from pick_several(
        hero.seat,
        Picking(tuple(hero.items), shield, "HO-43", way_out=DECLINE),
        topic="defend",
        prompt=f"Discard {shield.asks}, one for each hit, or be defeated and raise the terror.",
    )
    if items is None:
        return False
    discard_items(night, items, hero.items)
    night.tell(Event("defended", "HO-43", f"The {hero.name} escapes, losing {listed(items)}.", hero.name))
    return True
