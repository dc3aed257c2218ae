"""Reading the locations and their scenes, and checking that every link and name leads somewhere."""

from collections import Counter
from collections.abc import Collection, Iterator

from tabletop.games.dark_venture.story.content import (
    BRIDGE_DOWN,
    CROSSROADS,
    EGG_KING,
    FACES_LEFT,
    FLIMSY_ARMOUR,
    GLUT,
    HORSE,
    POND,
    SLEEPING_THIEF,
    SOLDIER,
    THROWN,
    WARDS,
    WATERFALL,
    Item,
    Location,
    Mark,
    Page,
    Passage,
    Storybook,
    Summon,
    Treasure,
    Way,
)
from tabletop.rules.content import Entry, by_name, check_names
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError

SCENE_FILES = ("scenes-core", "scenes-invaders")
MOST_WORDS = 55  # what a page has room for
_FACES = 6


class _Locations(Entry, frozen=True):
    location: list[Location]


class _Scenes(Entry, frozen=True):
    page: list[Page]


def load_storybook(edition: Edition) -> Storybook:
    locations = edition.read("locations", _Locations).location
    pages = [page for file in SCENE_FILES for page in edition.read(file, _Scenes).page]
    book = Storybook(by_name("locations", locations), by_name("scenes-*", pages))
    if faults := list(_faults(book)):
        raise ContentError(*faults)
    return book


def check_storybook(
    book: Storybook,
    *,
    characters: Collection[str],
    factions: Collection[str],
    items: Collection[str],
    classes: Collection[str],
) -> Iterator[str]:
    """The faults in what the scenes say of the other decks."""
    yield from check_names("characters", "the storybook", (EGG_KING, SOLDIER, GLUT, HORSE), characters)
    yield from check_names("items", "the storybook", (*THROWN, *FLIMSY_ARMOUR, *WARDS, SLEEPING_THIEF), items)
    for page in book.pages.values():
        file, owner = _file(page), f"page {page.entry}"
        yield from check_names(
            file, owner, (choice.give or None for choice in page.choice), [*classes, "item"]
        )
        for effect in (effect for passage in page.passages() for effect in passage.effects):
            match effect:
                case Summon(card=""):
                    yield from check_names(file, owner, [effect.faction], factions)
                case Summon():
                    yield from check_names(file, owner, [effect.card], characters)
                case Treasure():
                    yield from check_names(file, owner, effect.among, items)
                case Item():
                    yield from check_names(file, owner, [effect.kind or None], classes)


def _file(page: Page) -> str:
    return SCENE_FILES[page.entry[:1].isdigit()]


def _faults(book: Storybook) -> Iterator[str]:
    effects = [effect for page in book.pages.values() for each in page.passages() for effect in each.effects]
    marked = [effect.flag for effect in effects if isinstance(effect, Mark)]
    flags = {*book.pages, *book.locations, *marked, BRIDGE_DOWN, FACES_LEFT}
    yield from check_names("locations", "the rules", (CROSSROADS, POND, WATERFALL), book.locations)
    for location in book.locations.values():
        yield from check_names("locations", location.name, [location.partner or None], book.locations)
        yield from check_names("locations", location.name, [location.scene or None], book.pages)
        for way in filter(None, (location.greeting, *location.ways)):
            yield from _way_faults(book, flags, "locations", location.name, way)
    for page in book.pages.values():
        yield from _page_faults(book, flags, page)


def _way_faults(book: Storybook, flags: set[str], file: str, owner: str, way: Way) -> Iterator[str]:
    yield from check_names(file, owner, [way.page], book.pages)
    yield from check_names(file, owner, (flag.removesuffix("@") for flag in way.needs + way.unless), flags)


def _page_faults(book: Storybook, flags: set[str], page: Page) -> Iterator[str]:
    file, owner = _file(page), f"page {page.entry}"
    yield from check_names(file, owner, [page.place], book.locations)
    for name, count in Counter(choice.name for choice in page.choice).items():
        if count > 1:
            yield f"{file}.toml: {owner} has the choice {name} twice."
    for choice in page.choice:
        needs = (*choice.needs, choice.free_unless) if choice.free_unless else choice.needs
        yield from _way_faults(book, flags, file, owner, Way(page.entry, needs, choice.unless))
    for passage in page.passages():
        yield from check_names(file, owner, [passage.go or None], book.locations)
        for way in passage.ways:
            yield from _way_faults(book, flags, file, owner, way)
        if len(passage.says.split()) > MOST_WORDS:
            yield f"{file}.toml: {owner} says more than {MOST_WORDS} words at once."
        if not _roll_has_a_branch_for_every_total(passage):
            yield f"{file}.toml: {owner} needs a roll with a success or failure, or a table of every total."


def _roll_has_a_branch_for_every_total(passage: Passage) -> bool:
    roll, tops = passage.roll, [row.up_to for row in passage.table]
    if roll is None:
        return not passage.branches
    if not tops:
        return bool(passage.branches and roll.at_least)
    is_plain = not (roll.plus or passage.success or passage.failure)
    return is_plain and tops == sorted(set(tops)) and tops[-1] >= roll.dice * _FACES
