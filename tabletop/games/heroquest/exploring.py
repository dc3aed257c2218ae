"""Laying out the dungeon as the heroes come to see it (HQ-02 to HQ-05).

Whatever reads Zargon's map does so through `consult`, so that it cannot be taken back.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec.structs import asdict, replace

from tabletop.games.heroquest.belongings import find_treasure
from tabletop.games.heroquest.content import CORRIDOR, GRID, Board
from tabletop.games.heroquest.paths import nearest_free
from tabletop.games.heroquest.placing import as_placed, bring_in, find_room_for
from tabletop.games.heroquest.quests.quest import Door, Note, Objective, Quest
from tabletop.games.heroquest.sight import is_in_no_wall, walls, walls_with
from tabletop.games.heroquest.state import (
    FURNISHED,
    OFF_BOARD,
    ROCK,
    RUBBLE,
    SEEN,
    Captive,
    Delve,
    Hero,
)
from tabletop.games.heroquest.telling import tell
from tabletop.games.heroquest.vocabulary import door_name
from tabletop.rules.events import Event
from tabletop.rules.grid import Walls

KNOWN = SEEN | ROCK
_EMPTY = Quest(
    name="", opening="", ending="", objective=Objective("clear", ""), wandering="", starts=(), exits=()
)


def consult(play: Delve, what: str = "the dungeon was explored") -> Quest:
    play.reveal(what)
    return play.state.dungeon.quest or _EMPTY


def _unknown(play: Delve, squares: Iterable[int]) -> list[int]:
    marks = play.state.dungeon.marks
    return [square for square in squares if not marks[square] & KNOWN]


def new_sights(play: Delve, hero: Hero) -> list[int]:
    """What is not yet laid out, of all that the hero can see."""
    if play.state.dungeon.marks[hero.square] & ROCK:
        return []
    known = walls(play.content, play.state)
    if not play.revealed and not _unknown(play, known.in_sight(hero.square)):
        return []
    quest = consult(play)
    doors = tuple(play.state.dungeon.doors)
    true = _true_walls(play.content.board, doors, known.solid, quest.doors, quest.rock + quest.rubble)
    return _unknown(play, true.in_sight(hero.square))


@lru_cache(64)
def _true_walls(
    board: Board,
    known: tuple[Door, ...],
    fallen: frozenset[int],
    doors: tuple[Door, ...],
    solid: tuple[int, ...],
) -> Walls:
    unknown = [replace(door, open=door.open and not door.secret) for door in doors]
    return walls_with(board, [*known, *unknown], fallen.union(solid))


def lay_out(play: Delve, squares: Collection[int]) -> bool:
    """To see into a room is to see all of it. Gives whether any figure appeared."""
    if not _unknown(play, squares):
        return False
    quest, board, dungeon = consult(play), play.content.board, play.state.dungeon
    rock = set(quest.rock)
    rooms = {board.room_of[square] for square in squares} - {CORRIDOR}
    fresh = set(_unknown(play, [*squares, *(square for room in rooms for square in board.rooms[room])]))
    for square in fresh:
        dungeon.marks[square] |= ROCK if square in rock else SEEN
    shown = fresh - rock
    _lay_out_fittings(play, quest, shown)
    rule = "HQ-04" if rooms else "HQ-03"
    play.tell(Event("revealed", rule, "", route=tuple(GRID.names[square] for square in sorted(fresh))))
    return _lay_out_figures(play, rule, quest, shown)


def _lay_out_fittings(play: Delve, quest: Quest, shown: set[int]) -> None:
    dungeon = play.state.dungeon
    for square in shown.intersection(quest.rubble):
        dungeon.marks[square] |= RUBBLE
    for door in quest.doors:
        if shown.isdisjoint(door.squares) or any(door.squares == each.squares for each in dungeon.doors):
            continue
        if not door.secret:
            dungeon.doors.append(door)
        elif is_in_no_wall(play.content.board, door) and door.squares not in dungeon.walls:
            dungeon.walls.append(door.squares)
    for piece in quest.furniture:
        if (
            not shown.isdisjoint(piece.squares)
            and (bare := replace(piece, trap=None)) not in dungeon.furniture
        ):
            dungeon.furniture.append(bare)
            for square in () if play.state.house.open_furniture else piece.squares:
                dungeon.marks[square] |= FURNISHED
    dungeon.scenery += [
        each for each in quest.scenery if not shown.isdisjoint(each.squares) and each not in dungeon.scenery
    ]
    dungeon.gates += [gate for gate in quest.gates if gate.square in shown]
    dungeon.exits += sorted(shown.intersection(quest.exits))
    if not shown.isdisjoint(quest.stairs):
        dungeon.stairs = list(quest.stairs)


def _lay_out_figures(play: Delve, rule: str, quest: Quest, shown: set[int]) -> bool:
    dungeon, before = play.state.dungeon, len(play.state.figures)
    if quest.captive and quest.captive.square in shown:
        captive = Captive(**asdict(quest.captive), full_body=quest.captive.body)
        if find_room_for(play, captive):
            dungeon.captive = captive
            tell(play, "appeared", rule, captive, "is held here")
    for monster in [monster for monster in dungeon.lurking if monster.square in shown]:
        dungeon.lurking.remove(monster)
        bring_in(play, rule, monster)
    for foe in sorted((foe for foe in quest.foes if foe.square in shown), key=lambda foe: foe.square):
        bring_in(play, rule, as_placed(play, foe))
    return len(play.state.figures) > before


def notes_due(play: Delve, hero: Hero) -> list[Note]:
    dungeon, room_of = play.state.dungeon, play.content.board.room_of

    def is_due(note: Note) -> bool:
        if note.trigger == "enter" and dungeon.marks[hero.square] & SEEN:
            return note.square == hero.square or room_of[note.square] == room_of[hero.square] != CORRIDOR
        return note.trigger == "reveal" and bool(dungeon.marks[note.square] & SEEN)

    return [note for note in consult(play).notes if is_due(note) and note not in dungeon.notes]


def read_notes(play: Delve, notes: Iterable[Note], finder: Hero | None) -> None:
    dungeon = play.state.dungeon
    for note in notes:
        dungeon.notes.append(note)
        dungeon.refereed |= note.referee
        play.tell(Event("note", "HQ-05", note.text, note.letter, GRID.names[note.square]))
        if note.treasure and finder:
            find_treasure(play, finder, note.treasure)


def look_around(play: Delve, hero: Hero) -> None:
    """For a hero who came to a square by some other way than a step."""
    lay_out(play, new_sights(play, hero))
    read_notes(play, notes_due(play, hero), hero)


def put(play: Delve, kind: str, rule: str, hero: Hero, square: int, did: str) -> None:
    hero.square = square
    tell(play, kind, rule, hero, did)
    look_around(play, hero)


def put_near(play: Delve, kind: str, rule: str, hero: Hero, square: int, did: str) -> None:
    put(play, kind, rule, hero, next(iter(nearest_free(play.content, play.state, square)), square), did)


def put_at_start(play: Delve, kind: str, rule: str, hero: Hero, did: str) -> None:
    starts = play.state.dungeon.starts
    occupied = {figure.square for figure in play.state.figures if figure is not hero}
    start = next((square for square in starts if square not in occupied), starts[0])
    hero.square = OFF_BOARD
    put_near(play, kind, rule, hero, start, did)


def shut_door(play: Delve, name: str) -> Door | None:
    return next(
        (door for door in play.state.dungeon.doors if not door.open and door_name(door) == name), None
    )


def open_door(play: Delve, rule: str, hero: Hero, door: Door, text: str) -> None:
    doors, room_of = play.state.dungeon.doors, play.content.board.room_of
    doors[doors.index(door)] = replace(door, open=True)
    play.tell(Event("opened", rule, text, hero.name, door_name(door)))
    lay_out(play, [square for square in door.squares if room_of[square] != CORRIDOR])
    for each in play.state.standing:
        lay_out(play, new_sights(play, each))
    if play.revealed:
        read_notes(play, notes_due(play, hero), hero)
