"""What the words on a map stand for."""

from collections.abc import Iterator

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.quests.drawing import Drawing
from tabletop.games.heroquest.quests.layout import block, furnish
from tabletop.games.heroquest.quests.quest import Foe, Furniture, Trap, TrapKind
from tabletop.rules.spelling import quoted, suggestion

FLOOR, RUBBLE, STAIRS, START, EXIT, CAPTIVE = ".", "###", "sta", "in", "out", "cap"
STAIRS_SIZE = 2
MONSTERS = {
    "gob": "Goblin",
    "orc": "Orc",
    "abo": "Abomination",
    "ske": "Skeleton",
    "zom": "Zombie",
    "mum": "Mummy",
    "war": "Dread Warrior",
    "gar": "Gargoyle",
    "sor": "Dread Sorcerer",
}
FURNITURE = {
    "tab": "Table",
    "ben": "Alchemist's Bench",
    "alt": "Sorcerer's Table",
    "tom": "Tomb",
    "rac": "Torture Rack",
    "boo": "Bookcase",
    "cup": "Cupboard",
    "fir": "Fireplace",
    "wea": "Weapons Rack",
    "che": "Chest",
    "thr": "Throne",
}
TRAPS: dict[str, TrapKind] = {"pit": "pit", "blo": "block", "spe": "spear"}
WORDS = (FLOOR, RUBBLE, STAIRS, START, EXIT, CAPTIVE, *MONSTERS, *FURNITURE, *TRAPS)


def is_letter(word: str) -> bool:
    """A note's mark."""
    return len(word) == 1 and word.isascii() and word.isalpha()


def is_number(word: str) -> bool:
    """A named foe's mark."""
    return word.isascii() and word.isdecimal()


def check_words(drawing: Drawing, content: Content) -> None:
    for square, word in drawing.words.items():
        if not (word in WORDS or is_letter(word) or is_number(word)):
            drawing.complain(square, f"{quoted(word)} means nothing on a map; {suggestion(word, WORDS)}")
    for legend, box in ((MONSTERS, content.monsters), (FURNITURE, content.furniture)):
        for square, word in drawing.words.items():
            if word in legend and legend[word] not in box:
                drawing.complain(square, f"this game has no {legend[word]}.")
    for squares in drawing.board.rooms.values():
        drawn = [square for square in squares if square in drawing.words]
        if drawn and (blank := [GRID.name(square) for square in squares if square not in drawing.words]):
            drawing.complain(drawn[0], f"a room is all floor or all rock, but {blank[0]} is blank.")


def monsters(drawing: Drawing) -> list[Foe]:
    return [Foe(MONSTERS[word], square) for square, word in drawing.words.items() if word in MONSTERS]


def traps(drawing: Drawing) -> list[Trap]:
    return [Trap(TRAPS[word], square) for square, word in drawing.words.items() if word in TRAPS]


def furniture(drawing: Drawing, content: Content) -> Iterator[Furniture]:
    for word, name in FURNITURE.items():
        if kind := content.furniture.get(name):
            for squares in _blocks(drawing, word, kind.width, kind.height):
                yield furnish(content.board, kind, squares)


def stairs(drawing: Drawing) -> tuple[int, ...]:
    flights = list(_blocks(drawing, STAIRS, STAIRS_SIZE, STAIRS_SIZE))
    for squares in flights[1:]:
        drawing.complain(squares[0], f"a quest has one flight of stairs; mark other ways out with {EXIT}.")
    return flights[0] if flights else ()


def _blocks(drawing: Drawing, word: str, width: int, height: int) -> Iterator[tuple[int, ...]]:
    left = drawing.squares_with(word)
    while left:
        ways = (block(drawing.board, left[0], *size) for size in ((width, height), (height, width)))
        squares = next((way for way in ways if way and set(way) <= set(left)), None)
        if squares:
            yield squares
        else:
            drawing.complain(left[0], f"{quoted(word)} must fill {width} by {height} squares of one room.")
            squares = _patch(drawing, left)
        left = [square for square in left if square not in squares]


def _patch(drawing: Drawing, squares: list[int]) -> tuple[int, ...]:
    """The first square and all that join it, so that one misshapen piece is one problem."""
    patch = squares[:1]
    for square in patch:
        patch += [
            each for each in drawing.board.walls.joined[square] if each in squares and each not in patch
        ]
    return tuple(patch)
