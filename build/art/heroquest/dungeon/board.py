"""The board: floors under torchlight, and a wall wherever two squares belong to different places."""

import tomllib
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path
from random import Random

from art.effects import effect, glow, noise
from art.heroquest.dungeon import stonework
from art.heroquest.dungeon.floors import FLOORS, flagstones
from art.heroquest.dungeon.paving import Room
from art.heroquest.dungeon.stonework import SQUARE, chipped, oblong, shrunk, stone, strewn, weathered
from art.kit.modelling import IRON, around, disc, halo, rod, solid
from art.kit.scenery.grading import blended
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, filtered, line, placed, rect, shape, tag

BOARD_FILE = Path(__file__).resolve().parents[4] / "boards" / "heroquest" / "board.toml"
CORRIDOR = "."
WALL = 12
WALL_STONE = "#b0a498"
GLOOM = "#9c98c0"  # what is left of white, far from any torch
CORRIDOR_TORCH_GAP = 4

Square = tuple[int, int]
Plan = dict[Square, str]
Torch = tuple[complex, complex]  # the corner of the grid at which it hangs, and the way that it faces


def read_plan() -> Plan:
    rows = tomllib.loads(BOARD_FILE.read_text(encoding="utf-8"))["rows"]
    return {(x, y): place for y, row in enumerate(rows) for x, place in enumerate(row)}


def _walls(plan: Plan) -> list[tuple[complex, complex]]:
    """Each length of wall, as the corner at which it starts and its heading, east or south."""
    columns, rows = max(plan)
    return [
        (complex(x, y), heading)
        for x, y in product(range(columns + 2), range(rows + 2))
        for heading, beyond in ((1 + 0j, (x, y - 1)), (1j, (x - 1, y)))
        if plan.get((x, y)) != plan.get(beyond)
    ]


def _room_torches(squares: list[Square]) -> list[Torch]:
    """A facing pair. They hang between squares, where no door can be."""
    (left, top), (right, bottom) = min(squares), max(squares)
    columns, rows = right + 1 - left, bottom + 1 - top
    if columns > rows or (columns == rows and left % 2 == top % 2):
        spots = [left + columns // 2] if columns < 6 else [left + 1, right]
        return [torch for x in spots for torch in ((complex(x, top), 1j), (complex(x, bottom + 1), -1j))]
    return [(complex(left, top + rows // 2), 1), (complex(right + 1, bottom + 1 - rows // 2), -1)]


def _corridor_torches(plan: Plan) -> list[Torch]:
    """Along the walls that face south or east on to a corridor."""
    torches: list[Torch] = []
    for (x, y), place in plan.items():
        for facing, (across, down) in ((1j, (1, 0)), (1 + 0j, (0, 1))):
            beside = plan.get((x - across, y - down))
            behind = (plan.get((x - down, y - across)), plan.get((x - 1, y - 1)))
            clear = all(abs(complex(x, y) - corner) >= CORRIDOR_TORCH_GAP for corner, _ in torches)
            if place == beside == CORRIDOR and CORRIDOR not in behind and clear:
                torches.append((complex(x, y), facing))
    return torches


def _flames(torches: list[Torch]) -> list[complex]:
    return [corner * SQUARE + facing * 12 for corner, facing in torches]


def _torch(corner: complex, facing: complex) -> str:
    foot, (head,) = corner * SQUARE, _flames([(corner, facing)])
    bracket = rod(f"M{foot.real} {foot.imag}L{head.real} {head.imag}", IRON, 3)
    tongue = "M-3.5 0Q-5-5 1-8.5Q0-4 3.5 0z"
    fire = around(shape(tongue, "#f8701c"), 6) + placed(around(shape(tongue, "#ffd050"), 5, 20), scale=0.68)
    cresset = (
        solid(disc(0, 0, 6), IRON) + halo(0, 0, 26, "#ffb040", 0.8) + fire + circle(0, 0, 2.4, "#fffbe6")
    )
    return bracket + placed(cresset, head.real, head.imag)


def _floor(place: str, squares: list[Square]) -> str:
    random = Random(place)
    if place == CORRIDOR:
        return "".join(placed(flagstones(Room(random, 1, 1)), x * SQUARE, y * SQUARE) for x, y in squares)
    (left, top), (right, bottom) = min(squares), max(squares)
    room = Room(random, right + 1 - left, bottom + 1 - top)
    return placed(FLOORS[place](room), left * SQUARE, top * SQUARE)


def _extent(squares: list[Square]) -> str:
    return "".join(stonework.outline(oblong(x * SQUARE, y * SQUARE, SQUARE, SQUARE)) for x, y in squares)


def _lit_floor(place: str, squares: list[Square], torches: list[Torch]) -> str:
    """No torch shines through a wall."""
    extent = _extent(squares)
    shaded = _extent([(x, y) for x, y in squares if (x + y) % 2])
    lip = placed(line(extent, stonework.CHALK, 1.4, opacity=0.22), 2.2, 2.2)
    joints = shape(shaded, INK, opacity=0.13) + lip + line(extent, INK, 3, opacity=0.78)
    flames = _flames(torches)
    light = shape(extent, GLOOM) + "".join(circle(at.real, at.imag, 250, "url(#torchlight)") for at in flames)
    pools = "".join(circle(at.real, at.imag, 110, "url(#pool)") for at in flames)
    lit = _floor(place, squares) + joints + blended(light, "multiply") + blended(pools, "color-dodge")
    return clipped(extent, lit)


def _masonry(random: Random, walls: list[tuple[complex, complex]]) -> str:
    """Three blocks to a square, and a pier wherever walls meet or turn."""
    blocks = ""
    for start, heading in walls:
        cuts = (0, random.uniform(17, 25), random.uniform(39, 47), SQUARE)
        for near, far in pairwise(cuts):
            block = shrunk(oblong(near, -WALL / 2, far - near, WALL), 0.55)
            corners = [start * SQUARE + corner * heading for corner in chipped(random, block, 2)]
            blocks += stone(corners, weathered(random, WALL_STONE, 0.24), 1.6)
    ends = [
        [start + heading * end for start, heading in walls for end in (0, 1) if heading == way]
        for way in (1, 1j)
    ]
    for corner in dict.fromkeys(each * SQUARE for each in ends[0] if each in ends[1]):
        pier = chipped(random, oblong(corner.real - 9, corner.imag - 9, 18, 18), 3)
        blocks += stone(pier, WALL_STONE, 2, 1.3) + stone(
            shrunk(oblong(corner.real - 9, corner.imag - 9, 18, 18), 5), "#c4b8a8"
        )
    return blocks


def board(plan: Plan, size: tuple[int, int]) -> str:
    random = Random("board")
    places = {place: [square for square in plan if plan[square] == place] for place in plan.values()}
    torches = {
        place: _corridor_torches(plan) if place == CORRIDOR else _room_torches(squares)
        for place, squares in places.items()
    }
    paints = glow("torchlight", "#fff0c8", 1.5) + glow("pool", "#b06820", 0.75)
    floors = "".join(_lit_floor(place, squares, torches[place]) for place, squares in places.items())
    wear = strewn(random, *size, 170, stonework.fissure) + strewn(random, *size, 3600, stonework.pock)
    grime = noise("grime", ".035", (0.08, 0.04, 0.08), 0.75, -0.3) + filtered(rect(0, 0, *size, INK), "grime")
    walls = _walls(plan)
    course = "".join(
        f"M{start.real * SQUARE} {start.imag * SQUARE}l{heading.real * SQUARE} {heading.imag * SQUARE}"
        for start, heading in walls
    )
    soften = effect("soften", tag("feGaussianBlur", stdDeviation=4), margin=0)
    shadow = soften + filtered(placed(line(course, INK, WALL + 11, opacity=0.72), 1.5, 2.5), "soften")
    stones = line(course, INK, WALL + 2.4) + _masonry(random, walls)
    fires = "".join(_torch(*torch) for hung in torches.values() for torch in hung)
    return paints + floors + wear + shadow + stones + grime + fires


def sprites() -> Iterator[Sprite]:
    plan = read_plan()
    columns, rows = max(plan)
    size = ((columns + 1) * SQUARE, (rows + 1) * SQUARE)
    yield Sprite("heroquest/board", size, board(plan, size), zoom=2)
