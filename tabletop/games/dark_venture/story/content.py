"""The shapes of locations.toml and of the scenes beside it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.assets import slug
from tabletop.games.dark_venture.story.vocabulary import Condition, Deed
from tabletop.rules.content import Count, Entry, Positive

CROSSROADS = "Crossroads"
WATERFALL = "Hatchet Waterfall"
POND = "Poison Pond"
SLEEPING_THIEF = "Sleeping Thief"  # the token that stands for the thief while it can be carried

# The cards that named functions ask for.
EGG_KING, SOLDIER, GLUT, HORSE = "Egg King", "Eggman Soldier", "Bohmerk Glut", "Horse"
THROWN = ("Marsh Apple Extract", "Foxbone Tincture", "Gorgon Berry Tonic")
FLIMSY_ARMOUR = ("Leather Body Armour", "Tactical Vest")
WARDS = ("Temporal Beacon", "Dimensional Jewel")

# The flags that named functions and scenes share.
BRIDGE_SAFE, BRIDGE_DOWN, FACES_LEFT = "bridge-safe", "bridge-down", "faces-left"

Tag = Literal["water", "building", "wild", "ruin", "high", "dark"]
Attribute = Literal["power", "speed", "mind", "luck"]
Dice = Annotated[int, Meta(ge=1, le=4)]


class _Effect(Entry, frozen=True, tag_field="do", tag=str.lower):
    pass


class Score(_Effect, frozen=True):
    qp: Positive


class Hurt(_Effect, frozen=True):
    dice: Dice
    spare: bool = False  # never below 1 health


class Heal(_Effect, frozen=True):
    dice: Dice


class Change(_Effect, frozen=True):
    """A lasting change to an attribute of the actor's. With none named, its player chooses."""

    by: Literal[-1, 1]
    attribute: Attribute | None = None


class Item(_Effect, frozen=True):
    """Draw an item, or dig for one of a class."""

    kind: str = ""
    loose: bool = False  # it lies in the location


class Treasure(_Effect, frozen=True):
    """One of the named items, as available."""

    among: tuple[str, ...]
    discards: bool = True
    at_random: bool = False
    loose: bool = False


class Resources(_Effect, frozen=True):
    count: Positive


class Summon(_Effect, frozen=True):
    """Fetch a named character, or dig for an enemy of a faction, and place it here."""

    card: str = ""
    faction: str = ""
    count: Positive = 1
    hands: bool = False
    aggressive: bool = False
    hunts: bool = False  # it goes for the actor


class Follower(_Effect, frozen=True):
    """Dig for a follower, who joins the player."""


class Quest(_Effect, frozen=True):
    """Draw a heroic quest."""


class Actions(_Effect, frozen=True):
    ap: Positive


class Travel(_Effect, frozen=True):
    """Go to another location of the player's choice, which must have the tag if there is one."""

    tag: Tag | None = None
    unseen: bool = False
    may_stay: bool = False  # this location will do too, and is entered afresh


class Chart(_Effect, frozen=True):
    """Draw a location and lay it at the edge of the map."""


class Restock(_Effect, frozen=True):
    """Every location can be searched again."""


class Mark(_Effect, frozen=True):
    flag: str
    gist: str = ""


class Unique(_Effect, frozen=True):
    """A named function. `gist` tells a player what it does, and the numbers tell a bot."""

    name: Deed
    gist: str = ""
    leads_to_qp: float = 0
    enemies: Count = 0


Effect = (
    Score
    | Hurt
    | Heal
    | Change
    | Item
    | Treasure
    | Resources
    | Summon
    | Follower
    | Quest
    | Actions
    | Travel
    | Chart
    | Restock
    | Mark
    | Unique
)


class Way(Entry, frozen=True):
    """A link that is open if every flag of `needs` is set, none of `unless` is, and `when` holds.

    A flag is a page that has been read, a location that has been entered, or what an effect has marked.
    With a final "@" it counts only for the player who is reading.
    """

    page: str
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    when: Condition = ""


class Roll(Entry, frozen=True):
    dice: Dice
    plus: tuple[Attribute, ...] = ()
    at_least: Count = 0  # for a success; a roll on a table has none


class Passage(Entry, frozen=True, kw_only=True):
    """What happens, in this order: the words, the effects, the roll and its branch, the move, the link."""

    says: str = ""
    effects: tuple[Effect, ...] = ()
    roll: Roll | None = None
    success: Passage | None = None
    failure: Passage | None = None
    table: tuple[Row, ...] = ()
    go: str = ""
    then: str | tuple[Way, ...] = ()  # a page's link to itself keeps it open

    @property
    def ways(self) -> tuple[Way, ...]:
        return (Way(self.then),) if isinstance(self.then, str) else self.then

    @property
    def branches(self) -> list[Passage]:
        return [*self.table, *filter(None, (self.success, self.failure))]

    def branch(self, total: int) -> Passage | None:
        assert self.roll is not None
        if self.table:
            return next(row for row in self.table if total <= row.up_to)
        return self.success if total >= self.roll.at_least else self.failure

    def walk(self) -> Iterator[Passage]:
        yield self
        for branch in self.branches:
            yield from branch.walk()


class Row(Passage, frozen=True, kw_only=True):
    up_to: Positive


_slug = cache(slug)


class Choice(Passage, frozen=True, kw_only=True):
    """It is open as a `Way` is. While `requires` fails it is shown, but refused."""

    label: str
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    when: Condition = ""
    requires: Condition = ""
    ap: Count = 0
    free_unless: str = ""  # it costs no AP until this flag is set
    blood: Count = 0  # health
    pay: Count = 0  # resources
    give: str = ""  # a class of item, or "item" for any
    lasting: bool = False  # it stays on offer at the page's place, as an action
    anywhere: bool = False  # a lasting choice that is not tied to the place

    @property
    def name(self) -> str:
        return _slug(self.label)


LEAVE = Choice(label="Leave it be")


class Page(Passage, frozen=True, kw_only=True):
    entry: str
    place: str
    title: str
    says: str
    picture: str = ""  # the place's own, if none is named
    once: bool = False  # its effects happen only at the first reading
    must_choose: bool = False
    choice: tuple[Choice, ...] = ()

    @property
    def name(self) -> str:
        return self.entry

    @property
    def rule(self) -> str:
        return f"DV-A{self.entry[:3]}" if self.entry[0].isdigit() else "DV-G19"

    def passages(self) -> Iterator[Passage]:
        for each in (self, *self.choice):
            yield from each.walk()


class Location(Entry, frozen=True):
    name: str
    blurb: str
    tags: tuple[Tag, ...] = ()
    number: Count = 0  # in the expansion
    partner: str = ""  # the other half of a pair
    apart: bool = False
    placing: Literal["hex-a-hero", "hold-court"] | None = None
    prologue: str = ""  # what is read out when `placing` has something to show
    scene: str = ""  # each player has one try at it, until it has paid QP
    greeting: Way | None = None  # read by a hero before the location's own page
    ways: tuple[Way, ...] = ()

    @property
    def expansion(self) -> bool:
        return bool(self.number)

    @property
    def rule(self) -> str:
        return f"DV-L{self.number}" if self.number else "DV-G19"


@dataclass(frozen=True)
class Storybook:
    locations: dict[str, Location]
    pages: dict[str, Page]

    def is_scene(self, page: Page) -> bool:
        """Whether a core location's scene starts on this page."""
        return self.locations[page.place].scene == page.entry

    @cached_property
    def lasting(self) -> dict[str, list[tuple[Page, Choice]]]:
        """The choices that may be actions at each location."""
        return {
            place: [
                (page, choice)
                for page in self.pages.values()
                for choice in page.choice
                if choice.anywhere or (page.place == place and (choice.lasting or self.is_scene(page)))
            ]
            for place in self.locations
        }
