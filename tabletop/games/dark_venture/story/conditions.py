"""What a scene may ask about its reader, beyond the flags."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.games.dark_venture.cards import can_draw
from tabletop.games.dark_venture.content import ORE
from tabletop.games.dark_venture.story.bridge import NO_HORSES
from tabletop.games.dark_venture.story.content import HORSE, SLEEPING_THIEF, Choice, Way
from tabletop.games.dark_venture.story.reader import Reader
from tabletop.games.dark_venture.story.state import Story
from tabletop.games.dark_venture.story.vocabulary import Condition
from tabletop.rules.moves import Refusal

PRESSES = 3
FRAGMENTS = 3


class Test(NamedTuple):
    holds: Callable[[Reader], object]
    refusal: Refusal


def fragments(reader: Reader) -> list[str]:
    marks = reader.state.marks
    return [item for figure in reader.party for item in figure.items if marks.get(item) == "meteor"]


def soul_item(reader: Reader) -> str | None:
    return next((item for item in reader.actor.items if reader.state.marks.get(item) == "soul"), None)


def _is(reader: Reader, label: str) -> bool:
    return reader.content.is_a(reader.actor.name, label)


def _at_console(reader: Reader) -> bool:
    console = reader.story.console
    return reader.actor.name in console.users and console.presses < PRESSES


def _brings_soul(reader: Reader) -> bool:
    is_seeker = reader.story.soul_seeker == reader.seat and reader.state.is_hero(reader.actor)
    return is_seeker and soul_item(reader) is not None


def _from_partner(reader: Reader) -> bool:
    return reader.mark.came_from == reader.content.locations[reader.mark.place].partner


def _hexed_hero_is_at(reader: Reader, place: str) -> bool:
    hexed = reader.cast("hexed")
    return hexed is not None and hexed.at == place and reader.story.roles["hexed"].seat == reader.seat


def _ore_is_left(reader: Reader) -> bool:
    """Counted from what is on the table, as the pile is face down."""
    content, state = reader.content, reader.state
    heaps = (*(figure.items for figure in state.figures.values()), *state.ground.values())
    return sum(content.is_a(item, ORE) for heap in heaps for item in heap) < content.items[ORE].count


def _portal_is_ready(reader: Reader) -> bool:
    state = reader.state
    return state.is_hero(reader.actor) and not reader.story.portal.used and can_draw(state, "locations")


TESTS: dict[Condition, Test] = {
    "at-console": Test(_at_console, Refusal("DV-X10", "The console is dead, or out of your reach.")),
    "brings-soul": Test(_brings_soul, Refusal("DV-X25", "The hero who was asked must bring the soul item.")),
    "captive-waits": Test(lambda reader: reader.cast("captive"), Refusal("DV-X18", "There is no captive.")),
    "carries-thief": Test(
        lambda reader: SLEEPING_THIEF in reader.actor.items, Refusal("DV-X19", "You carry no thief.")
    ),
    "from-partner": Test(_from_partner, Refusal("DV-X05", "You did not come from the ship's other half.")),
    "has-company": Test(
        lambda reader: len(reader.state.players) > 1, Refusal("DV-A075", "There is no other player.")
    ),
    "has-fragments": Test(
        lambda reader: len(fragments(reader)) >= FRAGMENTS,
        Refusal("DV-A082", f"That takes {FRAGMENTS} meteor fragments."),
    ),
    "hexed-hero-waits": Test(
        lambda reader: _hexed_hero_is_at(reader, ""), Refusal("DV-X12", "No hexed hero is waiting for you.")
    ),
    "items-left": Test(
        lambda reader: can_draw(reader.state, "items"), Refusal("DV-G24", "The item deck is empty.")
    ),
    "may-gather": Test(_ore_is_left, Refusal("DV-X13", "There is no Ore left to find.")),
    "no-beast": Test(
        lambda reader: reader.state.is_hero(reader.actor) or not _is(reader, "Beast"),
        Refusal("DV-A070", "The King will not listen to a Beast that follows another."),
    ),
    "no-horse": Test(lambda reader: not _is(reader, HORSE), NO_HORSES),
    "portal-leads": Test(
        lambda reader: reader.actor.name in reader.story.portal.travellers,
        Refusal("DV-A094", "The portal leads nowhere for you now."),
    ),
    "portal-ready": Test(
        _portal_is_ready,
        Refusal("DV-A094", "A hero may look once a turn, while there is a location to draw."),
    ),
    "resources-left": Test(
        lambda reader: can_draw(reader.state, "resources"), Refusal("DV-31", "There are no resources left.")
    ),
    "warlock": Test(lambda reader: _is(reader, "Warlock"), Refusal("DV-A073", "Only a Warlock can do that.")),
    "with-hero": Test(
        lambda reader: any(map(reader.state.is_hero, reader.party)),
        Refusal("DV-A094", "Your hero is not here."),
    ),
    "with-hexed-hero": Test(
        lambda reader: _hexed_hero_is_at(reader, reader.actor.at),
        Refusal("DV-A082", "The hexed hero is not here."),
    ),
}
_NOT_OPEN = Refusal("DV-X05", "That choice is not open now.")


def check_condition(reader: Reader, condition: Condition) -> Refusal | None:
    return None if not condition or TESTS[condition].holds(reader) else TESTS[condition].refusal


def is_flagged(story: Story, seat: int, gate: Way | Choice) -> bool:
    """Whether the flags are as the gate wants them."""
    for flag in gate.needs:
        if not story.has(flag, seat):
            return False
    return not (gate.unless and any(story.has(flag, seat) for flag in gate.unless))


def check_gate(reader: Reader, gate: Way | Choice) -> Refusal | None:
    if not is_flagged(reader.state.story, reader.mark.seat, gate):
        return _NOT_OPEN
    return check_condition(reader, gate.when)
