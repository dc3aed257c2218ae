"""A random quest: a plan filled with furniture, monsters, traps and notes, and a reason to go there.

Nothing is put where it would cut off any square, so the quest can always be finished.
"""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from msgspec.structs import replace

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.quests.check import is_sealed_by_blocks
from tabletop.games.heroquest.quests.digging import Plan
from tabletop.games.heroquest.quests.ingredients import Chamber, Ingredients
from tabletop.games.heroquest.quests.layout import block, distances, furnish, unused
from tabletop.games.heroquest.quests.pieces import STAIRS_SIZE
from tabletop.games.heroquest.quests.quest import (
    Captive,
    Door,
    Foe,
    Furniture,
    Kit,
    Note,
    Objective,
    Quest,
    Trap,
    Treasure,
    Trigger,
)
from tabletop.rules.chance import Chance
from tabletop.rules.words import capital

CHEST = "Chest"
FIND_ODDS = 2  # one room in so many has special treasure
SQUARES_TO_A_MONSTER = 3  # at the least, so that there is room to fight
SQUARES_TO_A_GUARD = 9  # of corridor
SQUARES_TO_FURNITURE = 3


def random_quest(content: Content, ingredients: Ingredients, difficulty: str, chance: Chance) -> Quest:
    quest = _Stocking(content, ingredients, difficulty, chance).quest()
    if not is_sealed_by_blocks(quest, content):
        return quest
    # A block is placed by what its own room needs, and may yet shut off something that the objective does.
    traps = (replace(trap, kind="pit") if trap.kind == "block" else trap for trap in quest.traps)
    return replace(quest, traps=tuple(traps))


class _Stocking:
    def __init__(self, content: Content, ingredients: Ingredients, difficulty: str, chance: Chance) -> None:
        self.content, self.board, self.chance = content, content.board, chance
        self.ingredients, self.level = ingredients, ingredients.levels[difficulty]
        self.host, self.errand = chance.choice(ingredients.hosts), chance.choice(ingredients.errands)
        self.chief, self.prisoner = chance.choice(self.host.chiefs), chance.choice(ingredients.prisoners)
        self.words = {
            "place": f"the {chance.choice(ingredients.moods)} {chance.choice(self.host.places)}",
            "town": chance.choice(ingredients.towns),
            "relic": chance.choice(ingredients.relics),
            "host": self.host.called,
            "chief": self.chief.name,
            "prisoner": self.prisoner.name,
        }
        self.plan = Plan(self.board, self.level.rooms, chance)
        self.rock, self.rubble = unused(self.board, set(self.plan.floor))
        self.solid = {*self.rock, *self.rubble}
        self.used = self.plan.doorways  # where nothing more may be put
        self.furniture: list[Furniture] = []
        self.foes: list[Foe] = []
        self.notes: list[Note] = []

    def quest(self) -> Quest:
        goal, (first, *others) = self.errand.goal, self.plan.rooms
        starts = self._landing(first)
        steps = distances(self.board, self.plan.doors, self.solid, starts)
        others.sort(key=lambda room: min(steps[square] for square in self.board.rooms[room]))
        last = max(others, key=lambda room: (self._is_roomy(room), others.index(room)))
        stairs = self._landing(last) if goal == "escape" else starts
        captive = (
            Captive(self.prisoner.name, self._take(last), self.prisoner.figure) if goal == "rescue" else None
        )
        self._place_chief(last)
        chambers, finds = (
            self.chance.shuffled(self.ingredients.chambers),
            self.chance.shuffled(self.ingredients.finds),
        )
        for room, chamber, find in zip(
            [each for each in others if each != last], chambers, finds, strict=False
        ):
            self._fill_chamber(room, chamber, find)
        self._fill_lair(last)
        for square in self._free(self.plan.corridor)[: len(self.plan.corridor) // SQUARES_TO_A_GUARD]:
            self._place(Foe(self.host.wandering, square))
        return Quest(
            name=capital(self.words["place"]),
            opening=self._told(self.errand.opening),
            ending=self._told(self.errand.ending),
            objective=Objective(
                goal,
                self._told(self.errand.objective),
                item=self.words["relic"] if goal == "fetch" else "",
                letter=self.notes[-1].letter if goal == "reach" else "",
            ),
            wandering=self.host.wandering,
            starts=starts,
            exits=stairs,
            stairs=stairs,
            doors=tuple(self.plan.doors),
            rock=tuple(self.rock),
            rubble=tuple(self.rubble),
            furniture=tuple(self.furniture),
            traps=self._traps(others),
            foes=tuple(self.foes),
            captive=captive,
            notes=tuple(self.notes),
            kits=tuple(Kit(hero, items) for hero, items in self.ingredients.kit.items()),
        )

    def _is_roomy(self, room: str) -> bool:
        return len(self.board.rooms[room]) > 2 * STAIRS_SIZE * STAIRS_SIZE

    def _landing(self, room: str) -> tuple[int, ...]:
        """Two squares by two, clear of the doors if that can be."""
        blocks = [block(self.board, square, STAIRS_SIZE, STAIRS_SIZE) for square in self.board.rooms[room]]
        squares = min(
            self.chance.shuffled(filter(None, blocks)), key=lambda each: len(self.used.intersection(each))
        )
        self.used.update(squares)
        return squares

    def _place_chief(self, room: str) -> None:
        chief, spells = self.chief, self.chief.spells[: self.level.spells]
        is_quarry = self.errand.goal == "slay"
        self._place(
            Foe(chief.kind, self._take(room), chief.name, chief.figure, chief.stats, spells, quarry=is_quarry)
        )

    def _fill_chamber(self, room: str, chamber: Chamber, find: Treasure) -> None:
        if self._furnish(room, chamber.furniture):
            if self.chance.below(FIND_ODDS):
                self._note(room, "reveal", chamber.sight)
            else:
                self._note(room, "search", chamber.find, find)
        self._garrison(room, self.level.threat)

    def _fill_lair(self, room: str) -> None:
        goal = self.errand.goal
        if self._furnish(room, CHEST):
            trap = self.chance.choice(self.ingredients.chest_traps)
            self.furniture[-1] = replace(self.furniture[-1], trap=trap)
        prize = Treasure(items=(self.words["relic"],)) if goal == "fetch" else None
        self._note(room, "search" if goal in ("fetch", "reach") else "reveal", self.errand.note, prize)
        self._garrison(room, self.level.threat)

    def _furnish(self, room: str, name: str) -> bool:
        kind, squares = self.content.furniture[name], self.board.rooms[room]
        if kind.width * kind.height * SQUARES_TO_FURNITURE > len(squares):
            return False
        sizes = ((kind.width, kind.height), (kind.height, kind.width))
        for place in self.chance.shuffled(
            block(self.board, square, *size) for square in squares for size in sizes
        ):
            if place and self.used.isdisjoint(place) and self._can_block(place, squares, ()):
                self.used.update(place)
                self.solid.update(place)
                self.furniture.append(furnish(self.board, kind, place))
                return True
        return False

    def _can_block(self, squares: Sequence[int], floor: Sequence[int], doors: Sequence[Door]) -> bool:
        """Whether the rest of that floor would still be one piece."""
        barred = self.solid.union(squares)
        left = [square for square in floor if square not in barred]
        return len(distances(self.board, doors, barred, left[:1])) == len(left)

    def _garrison(self, room: str, threat: int) -> None:
        threats, free = self.ingredients.threats, self._free(self.board.rooms[room])
        for square in free[: len(self.board.rooms[room]) // SQUARES_TO_A_MONSTER]:
            if kinds := [kind for kind in self.host.monsters if threats[kind] <= threat]:
                self._place(Foe(self.chance.choice(kinds), square))
                threat -= threats[self.foes[-1].kind]

    def _traps(self, rooms: list[str]) -> tuple[Trap, ...]:
        """Half in the corridors, as far as they have room."""
        squares = self._free(self.plan.corridor)[: self.level.traps // 2]
        squares += self._free(square for room in rooms for square in self.board.rooms[room])
        traps = []
        for square in squares[: self.level.traps]:
            room = self.board.rooms.get(self.board.room_of[square])
            can_fall = self._can_block([square], room or self.plan.floor, () if room else self.plan.doors)
            kinds = [kind for kind in self.ingredients.traps if kind != "block" or can_fall]
            traps.append(Trap(self.chance.choice(kinds), square))
            if traps[-1].kind == "block":
                self.solid.add(square)
        return tuple(traps)

    def _note(self, room: str, trigger: Trigger, text: str, treasure: Treasure | None = None) -> None:
        letter, square = ascii_uppercase[len(self.notes)], self.board.rooms[room][0]
        self.notes.append(Note(letter, square, trigger, self._told(text), treasure))

    def _told(self, text: str) -> str:
        return capital(" ".join(text.format_map(self.words).split()))

    def _place(self, foe: Foe) -> None:
        self.used.add(foe.square)
        self.foes.append(foe)

    def _take(self, room: str) -> int:
        square = self._free(self.board.rooms[room])[0]
        self.used.add(square)
        return square

    def _free(self, squares: Iterable[int]) -> list[int]:
        return self.chance.shuffled(square for square in squares if square not in self.used)
