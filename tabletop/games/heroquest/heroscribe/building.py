"""From a plan, its notes and the players' choices, to a quest that can be finished."""

from collections.abc import Iterator
from copy import copy

from msgspec.structs import replace

from tabletop.games.heroquest.content import CORRIDOR, GRID, Content, flat_potion
from tabletop.games.heroquest.heroscribe.choices import Choices, ways_out
from tabletop.games.heroquest.heroscribe.lexicon import lexicon
from tabletop.games.heroquest.heroscribe.notes import Notes, Reading
from tabletop.games.heroquest.heroscribe.plan import CHEST, STAIRWAY, Plan
from tabletop.games.heroquest.heroscribe.repairs import Site
from tabletop.games.heroquest.heroscribe.sheet import Caveat, Sheet
from tabletop.games.heroquest.quests.check import faults
from tabletop.games.heroquest.quests.layout import unused
from tabletop.games.heroquest.quests.quest import (
    MARK,
    Furniture,
    FurnitureTrap,
    Note,
    Objective,
    Quest,
    Scenery,
    Treasure,
    Trigger,
)
from tabletop.games.heroquest.vocabulary import purse
from tabletop.rules.words import listed

_OPENING = "The way down is open, and the dark is waiting."
_ENDING = "The heroes climb back into the daylight. The quest is won."
_PASSAGES = "Where the map leaves no way on, a secret door has been added. Search for it."
_CHEST_TRAP = FurnitureTrap(1, "It is trapped.")
_GOALS = {"reach": "This is the place that you came to find.", "search": "You find what you came for."}


def build_quest(
    sheet: Sheet, plan: Plan, notes: Notes, choices: Choices, content: Content
) -> tuple[Quest, list[Caveat]]:
    builder = _Builder(_copy_of(plan), notes, choices, content)
    quest = builder.quest(sheet)
    if faults(quest, content):
        builder.site.note(
            "A monster out of reach would stop the search for a secret door, so that door is plain."
        )
        quest = _unguarded(quest, content)
    return quest, builder.plan.caveats


def _unguarded(quest: Quest, content: Content) -> Quest:
    """With no secret doors in the rooms that have monsters."""
    room_of = content.board.room_of
    held = {room_of[foe.square] for foe in quest.foes} - {CORRIDOR}
    doors = (
        replace(door, secret=False) if any(room_of[square] in held for square in door.squares) else door
        for door in quest.doors
    )
    return replace(quest, doors=tuple(doors))


def _copy_of(plan: Plan) -> Plan:
    return Plan(**{name: copy(part) for name, part in vars(plan).items()})


class _Builder:
    def __init__(self, plan: Plan, notes: Notes, choices: Choices, content: Content) -> None:
        self.plan, self.notes, self.content, self.board = plan, notes, content, content.board
        self.start, self.aim, self.wandering = choices
        self.site = Site(plan, content.board)

    def quest(self, sheet: Sheet) -> Quest:
        plan, site, aim = self.plan, self.site, self.aim
        others = ways_out(plan, self.start)
        self._make_floor(others)
        starts = self._starts(others)
        own = list(self.start.squares if self.start.is_exit else () if others else starts)
        exits = others if aim.kind == "escape" else list(dict.fromkeys([*own, *others]))
        self._place_foes([*starts, *exits])
        marks = self._marks()
        places = [self._surroundings(square) for letter in self._sought(marks) for square in marks[letter]]
        site.connect(
            starts[0], [*((each,) for each in (*starts, *exits, *(f.square for f in plan.foes))), *places]
        )
        notes = [*self._notes(marks), *self._goal(marks, starts[0])]
        stairs = self._stairs(exits)
        self._show_the_rest(marks)
        rock, dead_ends = unused(self.board, set(GRID.squares) - plan.rock - plan.rubble)
        return Quest(
            name=sheet.name,
            opening=sheet.speech or _OPENING,
            ending=_ENDING,
            objective=self._objective(notes, bool(stairs)),
            wandering=self.wandering,
            starts=tuple(starts),
            exits=tuple(exits),
            stairs=stairs,
            gates=tuple(dict.fromkeys(plan.gates)),
            doors=tuple(plan.doors.values()),
            rock=tuple(square for square in rock if square not in plan.rubble),
            rubble=tuple(sorted({*plan.rubble, *dead_ends})),
            furniture=tuple(plan.furniture),
            scenery=tuple({each.squares: each for each in plan.scenery}.values()),
            traps=tuple(plan.traps),
            foes=tuple(plan.foes),
            notes=tuple(notes),
            remarks=(*self.notes.remarks, *[_PASSAGES] * site.has_passages),
            referee=True,
        )

    def _make_floor(self, others: list[int]) -> None:
        plan, site = self.plan, self.site
        site.part_furniture()
        self._trap_furniture()
        drawn = site.furnished | {each.square for each in plan.foes} | {each.square for each in plan.traps}
        if not plan.rock.isdisjoint(drawn):
            site.note("Some pieces are drawn on solid rock, which is played as floor.")
        site.hollow(drawn)
        site.clear([*self.start.squares, *others])

    def _trap_furniture(self) -> None:
        """A trap that is drawn on furniture is in it, and a note may trap its room's chest."""
        plan, room_of, chest = self.plan, self.board.room_of, lexicon().furniture[CHEST]
        furnished = self.site.furnished
        trapped = {*plan.chest_traps, *(trap.square for trap in plan.traps if trap.square in furnished)}
        if any(trap.square in furnished for trap in plan.traps):
            self.site.note("A floor trap is drawn on furniture, and is played as a trap in it.")
        plan.traps = [trap for trap in plan.traps if trap.square not in furnished]
        plan.rubble -= trapped
        plan.furniture += [Furniture(chest, (square,)) for square in sorted(trapped - furnished)]
        harms = {
            room_of[square]: replace(_CHEST_TRAP, damage=reading.trap)
            for letter, reading in self.notes.lettered.items()
            for square in plan.letters[letter]
            if reading.trap and room_of[square] != CORRIDOR
        }
        for index, piece in sorted(
            enumerate(plan.furniture), key=lambda pair: trapped.isdisjoint(pair[1].squares)
        ):
            room = room_of[piece.squares[0]]
            if not trapped.isdisjoint(piece.squares) or (piece.kind == chest and room in harms):
                plan.furniture[index] = replace(piece, trap=harms.pop(room, _CHEST_TRAP))

    def _starts(self, others: list[int]) -> list[int]:
        """The start's own squares, and then the nearest that are empty, dug out if they must be."""
        plan, site, first = self.plan, self.site, self.start.squares[0]
        starts = list(self.start.squares)
        busy = {*(foe.square for foe in plan.foes), *(trap.square for trap in plan.traps)}
        steps, room_of, count = site.reached(first), self.board.room_of, len(self.content.heroes)
        spare = sorted(
            (square for square in GRID.squares if square not in starts),
            key=lambda square: (
                square in others,
                square not in steps,
                square in steps and (room_of[square] != room_of[first] or square in busy),
                steps.get(square, GRID.distance(square, first)),
            ),
        )
        starts = [*starts, *spare][:count]
        site.clear(starts)
        others[:] = [square for square in others if square not in starts]
        return starts

    def _place_foes(self, kept_free: list[int]) -> None:
        plan, quarry = self.plan, self.aim.foe
        if quarry:  # first, so that there is room for it
            plan.foes.remove(quarry)
            plan.foes.insert(0, replace(quarry, quarry=True))
        if plan.foes and not set(GRID.squares) - self.site.solid - set(kept_free):
            self.site.clear([each for each in GRID.squares if each not in kept_free][:1])
        squares = self.site.part_figures(kept_free)
        foes = [replace(foe, square=at) for foe, at in zip(plan.foes, squares, strict=True) if at is not None]
        if quarry and not foes[0].quarry:
            foes[0] = replace(foes[0], quarry=True)
        plan.foes = sorted(foes, key=lambda foe: foe.square)

    def _marks(self) -> dict[str, list[int]]:
        """A letter may be written on the rock beside what it means. It is kept once in each room."""
        plan, room_of = self.plan, self.board.room_of
        floor = set(GRID.squares) - self.site.solid
        lit = {room_of[square] for square in floor}
        marks: dict[str, list[int]] = {}
        for letter, squares in sorted(plan.letters.items()):
            places: dict[int | str, int] = {}
            for square in dict.fromkeys(squares):
                if square not in floor and (room_of[square] == CORRIDOR or square in plan.rock):
                    nearest = self.site.nearest(square, floor) if room_of[square] in lit else None
                    square = (
                        min(floor, key=lambda each: GRID.distance(each, square))
                        if nearest is None
                        else nearest
                    )
                places.setdefault(square if room_of[square] == CORRIDOR else room_of[square], square)
            marks[letter] = list(places.values())
        return marks

    def _sought(self, marks: dict[str, list[int]]) -> list[str]:
        return [letter for letter in marks if letter in self.notes.lettered or letter == self.aim.letter]

    def _surroundings(self, square: int) -> tuple[int, ...]:
        return self.board.rooms.get(self.board.room_of[square], (square,))

    def _search_at(self, square: int) -> Trigger:
        """A corridor cannot be searched for treasure."""
        return "enter" if self.board.room_of[square] == CORRIDOR else "search"

    def _notes(self, marks: dict[str, list[int]]) -> Iterator[Note]:
        for letter, reading in self.notes.lettered.items():
            for square in marks[letter]:
                if reading.rule:
                    yield Note(letter, square, "reveal", reading.rule, referee=True)
                if reading.find:
                    name = f"{letter}, the search" if reading.rule else letter
                    treasure = None if reading.treasure == Treasure() else reading.treasure
                    yield Note(
                        name, square, self._search_at(square), _find(reading), treasure, not reading.is_plain
                    )

    def _goal(self, marks: dict[str, list[int]], start: int) -> Iterator[Note]:
        aim = self.aim
        if aim.kind in _GOALS:
            square = marks[aim.letter][0] if aim.letter else list(self.site.reached(start))[-1]
            trigger = self._search_at(square) if aim.kind == "search" else "enter"
            yield Note(f"{aim.letter or 'X'}, the goal", square, trigger, _GOALS[aim.kind])

    def _objective(self, notes: list[Note], has_stairs: bool) -> Objective:
        kind, words = self.aim.kind, self.aim.words
        text = (
            f"{words}."
            if kind == "escape"
            else f"{words}, and leave by {'the stairs' if has_stairs else 'the way out'}."
        )
        if kind in ("reach", "search"):
            return Objective("reach", text, letter=notes[-1].letter)
        return Objective(kind, text)

    def _stairs(self, exits: list[int]) -> tuple[int, ...]:
        """The rules draw one flight. Any other is a plain way out, or scenery."""
        flights = sorted(self.plan.flights, key=lambda squares: squares != self.start.squares)
        stairs = next((squares for squares in flights if set(squares) <= set(exits)), ())
        for squares in flights:
            if squares != stairs:
                self.plan.scenery.append(Scenery(STAIRWAY, squares))
        return stairs

    def _show_the_rest(self, marks: dict[str, list[int]]) -> None:
        plan = self.plan
        if bare := [letter for letter in marks if letter not in self.notes.lettered]:
            self.site.note(f"Letters with no note are only shown on the floor: {', '.join(bare)}.")
        shown = [letter for letter in marks if letter in bare or letter == self.aim.letter]
        plan.scenery += [
            Scenery(f"{MARK}{letter}", (square,)) for letter in shown for square in marks[letter]
        ]
        if unseated := [name for name, square in plan.heroes.items() if square not in self.start.squares]:
            self.site.note(f"The heroes start together, so the place of the {listed(unseated)} is not used.")


def _find(reading: Reading) -> str:
    """A referee must know what not to give twice."""
    treasure = reading.treasure
    given = [
        *[purse(treasure.gold)] * bool(treasure.gold),
        *treasure.items,
        *map(flat_potion, treasure.healing),
    ]
    return (
        f"{reading.find}\n(Already given: {listed(given)}.)"
        if given and not reading.is_plain
        else reading.find
    )
