"""The proof that a quest can be finished.

It walks the dungeon as a party that finds every door and wins every fight that can be won, under the
strictest house rules. Furniture bars the way, no spell is needed, and a foe that only one weapon harms
is a wall until that weapon has been found. A room with a monster that cannot be slain cannot be searched.
So whatever it reaches, heroes can reach.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from tabletop.games.heroquest.content import CORRIDOR, GRID, Content
from tabletop.games.heroquest.quests.layout import distances, in_order
from tabletop.games.heroquest.quests.quest import Door, Foe, Note, Quest
from tabletop.rules.words import capital, listed


def faults(quest: Quest, content: Content) -> list[str]:
    """Why it cannot be played to a win. None means that it can."""
    return list(_misplaced(quest, content)) or list(_Walk(quest, content).obstacles())


def doubts(quest: Quest, content: Content) -> list[str]:
    """For a quest with no faults: what is out of reach, and what a falling block could put out of reach."""
    walk = _Walk(quest, content)
    found = [
        f"No hero can reach the room at {GRID.name(squares[0])}."
        for squares in content.board.rooms.values()
        if squares[0] not in quest.rock and walk.reached.keys().isdisjoint(squares)
    ]
    found += [f"No hero can set off note {note.letter}." for note in quest.notes if not walk.sets_off(note)]
    blocks = [trap.square for trap in quest.traps if trap.kind == "block"]
    if is_sealed_by_blocks(quest, content):
        found.append(f"The quest cannot be finished once a block falls at {listed(map(GRID.name, blocks))}.")
    return found


def is_sealed_by_blocks(quest: Quest, content: Content) -> bool:
    blocks = [trap.square for trap in quest.traps if trap.kind == "block"]
    return bool(blocks) and any(_Walk(quest, content, fallen=blocks).obstacles())


def _misplaced(quest: Quest, content: Content) -> Iterator[str]:
    solid = [*quest.rock, *quest.rubble, *(square for piece in quest.furniture for square in piece.squares)]
    figures = [foe.square for foe in quest.foes] + ([quest.captive.square] if quest.captive else [])
    for things in (figures, [trap.square for trap in quest.traps]):
        for square, count in Counter([*solid, *{*quest.starts, *quest.exits}, *things]).items():
            if count > 1 and (things is figures or square in things):
                yield f"{GRID.name(square)} has two things on it."
    if len(set(quest.starts)) != len(content.heroes):
        yield "Each hero needs a square to start on."
    for door in quest.doors:
        if door.squares[1] not in GRID.sides[door.squares[0]] or door.squares != in_order(*door.squares):
            yield f"The door at {GRID.name(door.squares[0])} does not join two squares side by side."
    if quest.captive and _is_name_taken(quest.captive.name, quest, content):
        yield f"The captive cannot be called {quest.captive.name}, as a hero or a monster may be."
    for foe in quest.foes:
        escapes = any(content.dread_spells[spell].work == "escape" for spell in foe.spells)
        if escapes and (foe.escape is None or foe.escape in solid):
            yield f"{capital(_called(foe))} has the Escape spell, and needs a free square to escape to."
    for note in quest.notes:
        if note.trigger == "search" and content.board.room_of[note.square] == CORRIDOR:
            yield f"Note {note.letter} needs a search for treasure, but is in a corridor."
        if note.trigger == "slay" and all(foe.square != note.square for foe in quest.foes):
            yield f"Note {note.letter} needs a monster slain, but none stands at {GRID.name(note.square)}."
    if quest.needs and not any(quest.needs in kit.items for kit in quest.kits):
        yield f"The quest needs the {quest.needs}, so a hero's kit must have it."


def _is_name_taken(name: str, quest: Quest, content: Content) -> bool:
    """A move says whom it means by name alone. Monsters that would share one are numbered."""
    names = {*content.heroes, *(foe.name for foe in quest.foes)}
    stem, _, number = name.rpartition(" ")
    return name in names or (number.isdecimal() and bool(stem) and stem in {*names, *content.monsters})


def _called(foe: Foe) -> str:
    return f"{foe.name or 'the ' + foe.kind} at {GRID.name(foe.square)}"


class _Walk:
    """All that a party could come to, and to hold. `fallen` are squares that are taken to be blocked."""

    def __init__(self, quest: Quest, content: Content, fallen: Collection[int] = ()) -> None:
        self.quest, self.content, self.board = quest, content, content.board
        furniture = (square for piece in quest.furniture for square in piece.squares)
        self.solid = {*quest.rock, *quest.rubble, *furniture, *fallen}
        self.held = {quest.needs, *(item for hero in content.heroes.values() for item in hero.gear)}
        doors = [door for door in quest.doors if not door.secret]
        while True:
            self.proof = [foe for foe in quest.foes if not self._can_harm(foe)]
            self.barred = self.solid | {foe.square for foe in self.proof}
            self.reached = distances(self.board, doors, self.barred, quest.starts[:1])
            # Nobody can search a room while a monster lives in it.
            alive = (foe.square for foe in quest.foes if foe.square not in self.reached)
            self.guarded = {self.board.room_of[square] for square in alive} - {CORRIDOR}
            secrets = [door for door in quest.doors if door not in doors and self._can_find(door)]
            notes = [note for note in quest.notes if self.sets_off(note)]
            found = {item for note in notes if note.treasure for item in note.treasure.items}
            if found <= self.held and not secrets:
                return
            self.held |= found
            doors += secrets

    def sets_off(self, note: Note) -> bool:
        room = self.board.room_of[note.square]
        if note.trigger == "slay":
            return any(foe.square == note.square and self._can_slay(foe) for foe in self.quest.foes)
        if room == CORRIDOR:
            return note.square in self.reached
        is_entered = not self.reached.keys().isdisjoint(self.board.rooms[room])
        return is_entered and not (note.trigger == "search" and room in self.guarded)

    def obstacles(self) -> Iterator[str]:
        quest, objective = self.quest, self.quest.objective
        if self.reached.keys().isdisjoint(quest.exits):
            yield "No way leads to an exit."
        if any(start not in self.reached for start in quest.starts):
            yield "The heroes start cut off from each other."
        match objective.goal:
            case "slay" | "clear":
                foes = [foe for foe in quest.foes if foe.quarry or objective.goal == "clear"]
                if not foes:
                    remedy = "give a foe `quarry = true`" if quest.foes else "put a monster on the map"
                    yield f"There is nothing to slay: {remedy}."
                yield from (self._why_it_lives(foe) for foe in foes if not self._can_slay(foe))
            case "fetch" if not objective.item or objective.item not in self.held:
                yield f"No note that a hero can set off gives the {objective.item}."
            case "reach" if not any(self.sets_off(n) for n in quest.notes if n.letter == objective.letter):
                yield f"No hero can set off note {objective.letter}."
            case "rescue" if quest.captive is None or quest.captive.square not in self.reached:
                yield "No way leads to a captive."
            case "escape" if not set(quest.starts).isdisjoint(quest.exits):
                yield "There is nothing to escape from: the heroes start at an exit."

    def _can_find(self, door: Door) -> bool:
        sides = (square for square in door.squares if square in self.reached)
        return any(self.board.room_of[square] not in self.guarded for square in sides)

    def _can_harm(self, foe: Foe) -> bool:
        if not foe.only_harmed_by:
            return True
        weapon = self.content.gear[foe.only_harmed_by]
        return weapon.name in self.held and weapon.dice > 0 and any(map(weapon.suits, self.content.heroes))

    def _can_slay(self, foe: Foe) -> bool:
        return foe.square in self.reached and (foe.escape is None or foe.escape in self.reached)

    def _why_it_lives(self, foe: Foe) -> str:
        if foe in self.proof:
            return f"Only the {foe.only_harmed_by} harms {_called(foe)}, and no hero can come to wield it."
        if foe.square in self.reached:
            return f"No way leads to where {_called(foe)} escapes."
        return f"No way leads to {_called(foe)}."
