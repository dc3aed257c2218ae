"""What is laid out on the floor: stairs, doors, furniture, traps and notes."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from tabletop.games import game_named
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.heroscribe.plan import STAIRWAY
from tabletop.games.heroquest.quests.layout import facings
from tabletop.games.heroquest.quests.quest import MARK, Door, Furniture, Gate, Quest, Scenery
from tabletop.games.heroquest.state import RUBBLE, SEEN, TRAPS_SOUGHT, TRODDEN, Adventure, Trap
from tabletop.games.heroquest.vocabulary import door_name
from tabletop.rules.words import listed
from tabletop.scene.node import Node, around, centred
from tabletop.scene.shapes import Box, Label, Picture, disc
from tabletop.scene.theme import BLOOD, INK, WHITE, Style
from tabletop.scene.tips import tip
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.figures import SCALE, Figure, foot_of
from tabletop.tables.heroquest.layout import SQUARE, middle_of, rect_of
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.heroquest.searches import search_marks, searchers_of

_TURNS = {"south": 0, "west": 90, "north": 180, "east": 270}
_UPRIGHT = ("chest", "throne")  # drawn from the front, as the figures are, and so never turned
_OUTWARD = {"south": (0, 1), "west": (-1, 0), "north": (0, -1), "east": (1, 0)}
_TRAPS = {
    "pit": ("A pit trap", "It costs Body, and ends the turn. Go round it, jump it or disarm it."),
    "block": ("A falling block", "It may crush a hero, and then fills the square. Jump it or disarm it."),
    "spear": ("A spear trap", "It may wound a hero, once. Go round it, jump it or disarm it."),
    "furniture": ("Trapped furniture", "Disarm it from a square beside it, before you search for treasure."),
}
_OPEN_PIT = ("An open pit", "Jump it by dragging a hero beyond it. Falling in costs Body, and ends the turn.")
_PAVING = "#6b6470"
_UNKNOWN = 0.87  # how solid the parts of Zargon's map are


class Doorway(Picture):
    """A shut door is easier to drop on than it is to hit: the darkness behind it counts too."""

    def __init__(self, door: Door, dark: list[int]) -> None:
        one, other = door.squares
        name = f"{'secret-' * door.secret}door-{'open' if door.open else 'closed'}"
        super().__init__(_tile(name), around(rect_of(one, other).center, SQUARE))
        self.angle = 90 if other == one + 1 else 0
        leaf = self.area.inflate((-SQUARE * 0.56, 0) if self.angle else (0, -SQUARE * 0.56))
        self._reach = [leaf, *(rect_of(square).move(-self.pos) for square in dark)]
        if not door.open:
            self.targets = (door_name(door),)
            title = "A secret door" if door.secret else "A door"
            self.explain = partial(tip, title, "Drag a hero onto it to open it. That is not an action.")

    def contains(self, point: Vector2) -> bool:
        return bool(self.targets) and any(rect.collidepoint(point) for rect in self._reach)


def lying(content: Content, view: Adventure) -> Iterator[Node]:
    """All but the doors."""
    dungeon = view.dungeon
    yield from _corrected_walls(content, view)
    yield from search_marks(content, view)
    if dungeon.stairs:
        words = "Once the objective is met, bring every hero here."
        yield Picture(_tile("stairs"), rect_of(*dungeon.stairs)).explained(partial(tip, "The stairs", words))
    for square in dungeon.exits:
        if square not in dungeon.stairs:
            mark = Box(rect_of(square).inflate(-10, -10), "#ffe9b030", "#ffe9b0b0", 12, 3)
            yield mark.explained(partial(tip, "The way out", "Heroes leave the dungeon here."))
    yield from map(_gate, dungeon.gates)
    for square, marks in enumerate(dungeon.marks):
        if marks & SEEN and marks & RUBBLE:
            yield Picture(_tile("rubble"), rect_of(square))
    for piece in dungeon.furniture:
        yield _furniture(piece, is_searched=bool(searchers_of(content, view, piece.squares[0])))
    for scenery in dungeon.scenery:
        yield from (
            each.explained(partial(tip, scenery.name, "It is only scenery."))
            for each in _scenery(content, scenery)
        )
    yield from map(_trap, dungeon.traps)
    for note in dungeon.notes:
        yield _letter(note.letter, note.square).explained(partial(tip, f"Note {note.letter}", note.text))
    for remains in dungeon.remains:
        words = listed([*remains.gear, f"{remains.gold} gold"])
        pack = ART.token_picture("loot", around(middle_of(remains.square), 46))
        yield pack.explained(partial(tip, f"The {remains.hero}'s pack", f"{words}. Come here to take it."))


def doors(view: Adventure) -> Iterator[Node]:
    dungeon = view.dungeon
    known = {door.squares for door in dungeon.doors}
    yield from (_blank_wall(*squares) for squares in dungeon.walls if squares not in known)
    for door in dungeon.doors:
        yield Doorway(door, [square for square in door.squares if not dungeon.marks[square] & SEEN])


def unexplored(view: Adventure, quest: Quest) -> Iterator[Node]:
    """What only Zargon's map shows."""
    for node in _unexplored(view, quest):
        node.alpha, node.targets = _UNKNOWN, ()
        yield node


def _unexplored(view: Adventure, quest: Quest) -> Iterator[Node]:
    dungeon, marks = view.dungeon, view.dungeon.marks
    if quest.stairs and not dungeon.stairs:
        yield Picture(_tile("stairs"), rect_of(*quest.stairs))
    yield from (Picture(_tile("rubble"), rect_of(each)) for each in quest.rubble if not marks[each] & SEEN)
    for piece in quest.furniture:
        if not marks[piece.squares[0]] & SEEN:
            yield _furniture(piece, is_searched=False)
        if piece.trap and not marks[piece.squares[0]] & TRAPS_SOUGHT:
            yield _trap(Trap("furniture", piece.squares[0]))
    for trap in quest.traps:
        if not marks[trap.square] & (TRODDEN | TRAPS_SOUGHT):
            yield _trap(Trap(trap.kind, trap.square))
    known = {door.squares for door in dungeon.doors}
    yield from (Doorway(door, []) for door in quest.doors if door.squares not in known)
    for note in quest.notes:
        if note not in dungeon.notes:
            yield _letter(note.letter, note.square).explained(partial(tip, f"Note {note.letter}", note.text))
    hidden = [
        (foe.name or foe.kind, looks.standee_of(foe.figure, foe.kind), foe.square) for foe in quest.foes
    ]
    hidden += [(each.name, looks.figure_of(each), each.square) for each in dungeon.lurking]
    if quest.captive:
        hidden.append((quest.captive.name, quest.captive.figure, quest.captive.square))
    for name, picture, square in hidden:
        if not marks[square] & SEEN:
            standee = Figure(picture).explained(partial(ART.figure_tip, picture, name, "Not yet revealed."))
            standee.pos, standee.scale = foot_of(square), SCALE
            yield standee


def _tile(name: str) -> str:
    return f"{ART.folder}/tiles/{name}"


def _furniture(piece: Furniture, *, is_searched: bool) -> Node:
    place, name = rect_of(*piece.squares), ART.first_drawn("tiles", piece.kind.replace("'", ""), "scenery")
    size = place.size[::-1] if piece.facing in ("east", "west") else place.size
    picture = Picture(
        _tile("chest-open" if name == "chest" and is_searched else name), centred(*place.center, *size)
    )
    picture.angle = 0 if name in _UPRIGHT else _TURNS[piece.facing]
    return picture


def _scenery(content: Content, scenery: Scenery) -> Iterator[Node]:
    """Furniture and stairs that an import has made scenery keep their looks, but faintly."""
    name, squares = scenery.name, scenery.squares
    if name.startswith(MARK):
        yield from (_letter(name.removeprefix(MARK), square) for square in squares)
    elif squares and (name in content.furniture or name == STAIRWAY):
        kind = content.furniture.get(name)
        piece = Furniture(name, squares, facings(kind, squares)[0]) if kind else Furniture("Stairs", squares)
        picture = _furniture(piece, is_searched=False)
        picture.alpha = _UNKNOWN
        yield picture
    else:
        yield from (Picture(_tile("scenery"), rect_of(square)) for square in squares)


def _gate(gate: Gate) -> Node:
    outward = Vector2(_OUTWARD[gate.side])
    picture = Picture(_tile("door-exit"), around(middle_of(gate.square) + outward * SQUARE / 2, SQUARE))
    picture.angle = _TURNS[gate.side]
    return picture


def _blank_wall(one: int, other: int) -> Node:
    middle, size = rect_of(one, other).center, (12, SQUARE) if other == one + 1 else (SQUARE, 12)
    return Box(centred(*middle, *size), "#a39a92", INK, 2, 1.5).raised(2)


def _corrected_walls(content: Content, view: Adventure) -> Iterator[Node]:
    """The floor is painted with the box's walls, which the board's owner may have moved."""
    rooms, painted, marks = (
        content.board.room_of,
        game_named(ART.folder).content.board.room_of,
        view.dungeon.marks,
    )
    for one in GRID.squares if rooms != painted else ():
        for other in (each for each in GRID.sides[one] if each > one and (marks[one] | marks[each]) & SEEN):
            if rooms[one] != rooms[other] and painted[one] == painted[other]:
                yield _blank_wall(one, other)
            elif rooms[one] == rooms[other] and painted[one] != painted[other]:
                yield Box(
                    rect_of(one, other).scale_by(*((0.2, 1) if other == one + 1 else (1, 0.2))), _PAVING
                )


def _trap(trap: Trap) -> Node:
    place = rect_of(trap.square)
    if trap.kind == "furniture":
        picture = ART.token_picture("trap", place.inflate(-22, -22))
    else:
        picture = Picture(_tile("pit" if trap.sprung else f"trap-{trap.kind}"), place)
    return picture.explained(partial(tip, *(_OPEN_PIT if trap.sprung else _TRAPS[trap.kind])))


def _letter(letter: str, square: int) -> Node:
    """A scroll in the corner of the square, with the letter on its seal."""
    place = rect_of(square)
    scroll = ART.token_picture("note", (place.right - 42, place.bottom - 42, 38, 38)).raised(2)
    seal = scroll.add(disc((17, 17, 22, 22), BLOOD, INK, 1.5))
    seal.add(Label(letter[:1], Style("title", 16, WHITE), seal.area))
    return scroll
