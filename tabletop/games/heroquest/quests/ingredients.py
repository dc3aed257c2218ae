"""What random dungeons are made from, as boards/heroquest/quests/random.toml gives it."""

from tabletop.games.heroquest.quests.quest import FurnitureTrap, Goal, Stats, TrapKind, Treasure
from tabletop.rules.content import Count, Entry, Positive


class Level(Entry, frozen=True):
    rooms: Positive
    threat: Positive  # in each room
    traps: Count
    spells: Count  # of the chief's


class Chief(Entry, frozen=True):
    name: str
    kind: str
    stats: Stats
    figure: str = ""
    spells: tuple[str, ...] = ()


class Host(Entry, frozen=True):
    """Who lives in a dungeon. A monster that is listed twice is twice as common."""

    called: str
    monsters: tuple[str, ...]
    wandering: str
    places: tuple[str, ...]
    chiefs: tuple[Chief, ...]


class Chamber(Entry, frozen=True):
    furniture: str
    sight: str
    find: str


class Prisoner(Entry, frozen=True):
    name: str
    figure: str


class Errand(Entry, frozen=True):
    """Its texts may have {place}, {town}, {host}, {chief}, {prisoner} and {relic}."""

    goal: Goal
    opening: str
    objective: str
    note: str  # in the last room
    ending: str


class Ingredients(Entry, frozen=True):
    levels: dict[str, Level]
    threats: dict[str, Positive]
    kit: dict[str, tuple[str, ...]]
    traps: tuple[TrapKind, ...]
    chest_traps: tuple[FurnitureTrap, ...]
    finds: tuple[Treasure, ...]
    moods: tuple[str, ...]
    towns: tuple[str, ...]
    relics: tuple[str, ...]
    prisoners: tuple[Prisoner, ...]
    hosts: tuple[Host, ...]
    chambers: tuple[Chamber, ...]
    errands: tuple[Errand, ...]
