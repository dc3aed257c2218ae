"""Everything that is laid on the board, with its size in squares."""

from collections.abc import Callable, Iterator
from random import Random

from art.effects import effect
from art.heroquest.dungeon import doors, furniture, hazards
from art.heroquest.dungeon.stonework import SQUARE
from art.sprite import Sprite
from art.svg import filtered, placed, tag

TILES: dict[tuple[int, int], tuple[Callable[[Random], str], ...]] = {
    (3, 2): (furniture.table, furniture.alchemists_bench, furniture.sorcerers_table),
    (2, 3): (furniture.tomb, furniture.torture_rack),
    (3, 1): (furniture.bookcase, furniture.cupboard, furniture.fireplace, furniture.weapons_rack),
    (2, 2): (hazards.stairs,),
    (1, 1): (
        furniture.chest, furniture.chest_open, furniture.throne, furniture.scenery,
        hazards.rubble, hazards.fallen_block, hazards.pit,
        hazards.trap_pit, hazards.trap_block, hazards.trap_spear,
        doors.door_closed, doors.door_open, doors.secret_door_closed, doors.secret_door_open, doors.door_exit,
    ),
}  # fmt: skip
CLEAR_OF_WALLS = 0.96
# It falls evenly on all sides, since a tile may be turned.
SHADOW = effect("underfoot", tag("feDropShadow", dx=0, dy=0, stdDeviation=2, flood_color="#04050c"))


def sprites() -> Iterator[Sprite]:
    for (columns, rows), drawings in TILES.items():
        width, height = columns * SQUARE, rows * SQUARE
        for draw in drawings:
            slug = draw.__name__.replace("_", "-")
            drawing = placed(draw(Random(slug)), scale=1 if columns == 1 else CLEAR_OF_WALLS)
            body = SHADOW + filtered(drawing, "underfoot")
            yield Sprite(f"heroquest/tiles/{slug}", (width, height), body, 2.5, (-width / 2, -height / 2))
