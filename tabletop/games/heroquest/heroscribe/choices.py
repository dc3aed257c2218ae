"""What a file does not say, and the players may settle. Each list has its most sensible choice first."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.games.heroquest.content import CORRIDOR, GRID, Content
from tabletop.games.heroquest.heroscribe.notes import Notes
from tabletop.games.heroquest.heroscribe.plan import BOTH_WAYS, WAY_IN, WAY_OUT, Plan
from tabletop.games.heroquest.heroscribe.treasure import words
from tabletop.games.heroquest.quests.layout import distances
from tabletop.games.heroquest.quests.quest import Foe

_MOST_STARTS = 12
_CORNERS = {"north-west": "A1", "north-east": "Z1", "south-west": "A19", "south-east": "Z19"}
_BEGINS_HERE = words(
    r"(?:hero(?:es)?|players?|party|barbarian|dwarf|elf|wizard) (?:will |must |all )?(?:starts?|begins?) "
    r"(?:\w+ \w+ )?(?:here|in this|on this|at this)|(?:Helden|Barbar|Zwerg|Alb|Zauberer) (?:beginn|start)\w+"
)
_SLAY_ALL = words(r"(?:kill|slay|destroy|defeat) (?:all|every\w*)|alle Monster")
_SLAY = words(r"kill|slay|destroy|defeat|töte\w*|vernichte\w*")
_ESCAPE = words(r"escape|way out|exit|flieh\w*|entkomm\w*")
_SEEK = words(r"find|retrieve|recover|bring back|finde\w*")


class Start(NamedTuple):
    words: str
    squares: tuple[int, ...]  # the heroes stand on these, or as near to the first as they can
    is_exit: bool = False


class Aim(NamedTuple):
    words: str
    kind: Literal["clear", "slay", "reach", "search", "escape"]
    letter: str = ""  # none, to reach the far end of a dungeon with nothing in it
    foe: Foe | None = None


class Choices(NamedTuple):
    start: Start
    aim: Aim
    wandering: str


def starts(plan: Plan, notes: Notes, content: Content) -> list[Start]:
    found = [
        Start(f"At the mark {letter}, as its note says", (plan.letters[letter][0],))
        for letter, reading in notes.lettered.items()
        if _BEGINS_HERE.search(reading.rule)
    ]
    # A quest's letters usually run from its beginning.
    first = plan.letters[min(plan.letters)][0] if plan.letters else None
    flights = sorted(
        plan.flights, key=lambda squares: 0 if first is None else GRID.distance(first, squares[0])
    )
    found += _numbered("stairs", [(squares, True) for squares in flights])
    ways = sorted(dict.fromkeys(plan.ways), key=lambda way: (way.kind != WAY_IN, way.kind != BOTH_WAYS))
    doors = [way for way in ways if way.kind != WAY_OUT]
    entrances = _numbered("entrance", [((way.square,), True) for way in doors])
    squares = tuple(dict.fromkeys(plan.heroes[name] for name in content.heroes if name in plan.heroes))
    figures = [Start("Where the heroes are drawn", squares)] * bool(squares)
    # A plain door in the rim, with the heroes drawn elsewhere, is their way out.
    is_marked = bool(doors) and doors[0].kind in (WAY_IN, BOTH_WAYS)
    found += [*entrances, *figures] if is_marked else [*figures, *entrances]
    return found[:_MOST_STARTS] or _corners(plan, content)


def _numbered(name: str, places: list[tuple[tuple[int, ...], bool]]) -> list[Start]:
    several = len(places) > 1
    return [
        Start(f"At the {name}{f' ({number} of {len(places)})' * several}", *place)
        for number, place in enumerate(places, 1)
    ]


def _corners(plan: Plan, content: Content) -> list[Start]:
    """For a map with no start: the quiet square nearest each corner, in the part that holds the most."""
    board, solid = content.board, plan.rock | plan.rubble
    solid |= {square for piece in plan.furniture for square in piece.squares}
    foes, left = {foe.square for foe in plan.foes}, [each for each in GRID.squares if each not in solid]
    parts: list[dict[int, int]] = []
    while left:
        parts.append(distances(board, plan.doors.values(), solid, left[:1]))
        left = [square for square in left if square not in parts[-1]]
    best = max(parts, key=lambda part: (len(foes & part.keys()), len(part)), default=GRID.squares)
    held = {board.room_of[square] for square in foes} - {CORRIDOR}
    quiet = [square for square in best if board.room_of[square] not in held] or list(best)
    nearest = {
        min(quiet, key=lambda square: (GRID.distance(square, GRID.numbers[corner]), square)): name
        for name, corner in _CORNERS.items()
    }
    return [Start(f"In the {name}", (square,)) for square, name in nearest.items()]


def ways_out(plan: Plan, start: Start) -> list[int]:
    """Other than where the heroes start."""
    flights = (squares for squares in plan.flights if set(start.squares).isdisjoint(squares))
    doors = (way.square for way in plan.ways if way.kind != WAY_IN and way.square not in start.squares)
    return list(dict.fromkeys([*(square for squares in flights for square in squares), *doors]))


def aims(plan: Plan, notes: Notes, story: str, start: Start, content: Content) -> list[Aim]:
    room_of = content.board.room_of
    letters = sorted(plan.letters, key=lambda letter: (letter in notes.lettered, letter), reverse=True)
    in_rooms = [letter for letter in letters if room_of[plan.letters[letter][0]] != CORRIDOR]
    clear = [Aim("Slay every monster", "clear")] * bool(plan.foes)
    slay = sorted(_marked_foes(plan, content), key=lambda aim: -_might(aim.foe, content))
    reach = [
        Aim(f"Reach the {'room' if each in in_rooms else 'square'} marked {each}", "reach", each)
        for each in letters
    ]
    search = [Aim(f"Search the room marked {letter}", "search", letter) for letter in in_rooms]
    escape = [Aim("Leave by the exit", "escape")] * bool(ways_out(plan, start))

    strongest = max((_might(foe, content) for foe in plan.foes), default=0)
    chiefs = [foe for foe in plan.foes if _might(foe, content) == strongest]
    prizes = [aim for aim in search if aim.letter in notes.lettered and notes.lettered[aim.letter].find]
    has_exit_door = any(way.kind == WAY_OUT and way.square not in start.squares for way in plan.ways)
    likely = (
        clear * bool(_SLAY_ALL.search(story)),
        [aim for aim in slay if [aim.foe] == chiefs and _SLAY.search(story)],
        escape * bool(has_exit_door or _ESCAPE.search(story)),
        prizes * bool(_SEEK.search(story) and not _SLAY.search(story)),
    )
    everything = [*clear, *escape, *slay, *reach, *search] or [
        Aim("Reach the far end of the dungeon", "reach")
    ]
    return list(dict.fromkeys([*next(filter(None, likely), [])[:1], *everything]))


def _might(foe: Foe | None, content: Content) -> int:
    card = content.monsters[foe.kind] if foe else None
    return (card.attack + card.defend) * card.body if card else 0


def _marked_foes(plan: Plan, content: Content) -> Iterator[Aim]:
    """A letter marks the monster under it, or else the strongest in its room or beside it."""
    room_of, marked = content.board.room_of, set[Foe]()
    for letter, (square, *_) in sorted(plan.letters.items(), reverse=True):
        here = [foe for foe in plan.foes if room_of[foe.square] == room_of[square]]
        near = [foe for foe in here if room_of[square] != CORRIDOR or GRID.distance(foe.square, square) <= 1]
        foe = max(near, key=lambda foe: (foe.square == square, _might(foe, content)), default=None)
        if foe and foe not in marked:
            marked.add(foe)
            yield Aim(f"Slay the {foe.kind} at the mark {letter}", "slay", letter, foe)


def wanderers(plan: Plan, notes: Notes, content: Content) -> list[str]:
    """If the notes name none, the commonest monster in the dungeon wanders."""
    commonest = [kind for kind, _ in Counter(foe.kind for foe in plan.foes).most_common(1)]
    return list(dict.fromkeys([*filter(None, [notes.wandering]), *commonest, *content.monsters]))
