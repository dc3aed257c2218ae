"""Where each location lies. The lands shrink as the map grows, until they are as small as can be read."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect, Vector2

from tabletop.games.dark_venture.state import Cell, World
from tabletop.scene.node import centred
from tabletop.tables.dark_venture.layout import LAND

_MARGIN = 30  # all round, for dropping a card on the empty cells
_LARGEST = 250
_SMALLEST = (104, 82)
_READABLE_SPREAD = 1.2
_WIDEST = 1.3  # a tall map has lands this much wider than high, for their names and standees
_STRAIT = 44
_STANDEE_HEIGHT = 212


@dataclass(frozen=True)
class Plan:
    """Measures are in the landscape's own units."""

    origin: Vector2  # the corner of cell 0,0
    size: Vector2  # of one land
    lands: dict[str, FRect]
    spread: float = 1  # how many times larger it is than the camera
    shore: float = 0  # where the sea round the isle begins

    def cell(self, cell: Cell) -> FRect:
        return FRect(self.origin + self.size.elementwise() * Vector2(cell), self.size)

    def empty_cell(self, cell: Cell) -> FRect:
        """As much of it as shows, short of the isle."""
        return self.cell(cell).clip(0, 0, self.shore or LAND.width * self.spread, LAND.height * self.spread)

    @property
    def can_be_read_whole(self) -> bool:
        return self.spread <= _READABLE_SPREAD

    @property
    def token_side(self) -> float:
        return min(34, max(19, self.size.y * 0.2))

    def clearing(self, place: str) -> Vector2:
        land = self.lands[place]
        return Vector2(land.centerx, land.bottom - max(23, land.height * 0.2))

    def heap(self, place: str, count: int) -> Iterator[Vector2]:
        """Where each loose item goes: up the left edge, and the rest along the top from the right."""
        land, side = self.lands[place], self.token_side
        upright = min(count, int((land.height - 18 - side) / (side * 0.8)))
        for index in range(upright):
            yield land.bottomleft + Vector2(side / 2 + 2, -18 - side * (0.5 + 0.8 * index))
        step = min(side, (land.width - 2.5 * side) / max(1, count - upright - 1))
        for index in range(count - upright):
            yield land.topright + Vector2(-side / 2 - 2 - index * step, side / 2 + 2)

    def window_on(self, place: str) -> FRect:
        """As much as the camera shows of a large map: about this place, but with little that is empty."""
        first, *rest = self.lands.values()
        whole = first.unionall(rest).inflate(2 * _MARGIN, 2 * _MARGIN)
        window = centred(*self.lands.get(place, first).center, *LAND.size)
        for axis, (least, most) in enumerate(((whole.left, whole.right), (whole.top, whole.bottom))):
            spare = most - least - window.size[axis]
            window[axis] = least + (spare / 2 if spare < 0 else min(spare, max(0, window[axis] - least)))
        return window

    def crowd(self, place: str, count: int, *, beside_a_heap: bool) -> Iterator[tuple[Vector2, float]]:
        """Where each standee goes, and its scale. Rows behind stand higher, to show their faces."""
        land, at = self.lands[place], self.clearing(place)
        height = max(56, land.height * 0.54) * (1 if count <= 2 else 0.9 if count <= 4 else 0.78)
        width, taken = height * 0.58, self.token_side * beside_a_heap
        abreast = max(min(5, int((land.width - taken) / width / 0.85)), -(-count // 3))
        for index in range(count):
            row, along = divmod(index, abreast)
            in_row = min(abreast, count - row * abreast)
            step = min(width * 1.04, (land.width - taken - width - 4) / max(1, in_row - 1))
            aside = land.width * 0.2 if count == 1 else taken / 2  # alone, it lets the landmark show
            x = at.x + aside + (along - (in_row - 1) / 2) * step
            yield Vector2(x, at.y - row * height * 0.36), height / _STANDEE_HEIGHT


def plan_of(view: World) -> Plan:
    xs, ys = zip(*view.map.values(), strict=True) if view.map else ((0,), (0,))
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    strait, wide, tall = _STRAIT * bool(view.isle), columns + bool(view.isle), max(rows, len(view.isle))
    least = Vector2(wide * _SMALLEST[0] + strait + 2 * _MARGIN, tall * _SMALLEST[1] + 2 * _MARGIN)
    spread = max(1, least.x / LAND.width, least.y / LAND.height)
    room = FRect((0, 0), Vector2(LAND.size) * spread).inflate(-2 * _MARGIN, -2 * _MARGIN)
    across = min(_LARGEST, (room.width - strait) / wide)
    down = min(across, room.height / tall)
    size = Vector2(round(min(across, down * _WIDEST)), round(down))
    whole = centred(*room.center, wide * size.x + strait, rows * size.y)
    origin = Vector2(round(whole.x) - min(xs) * size.x, round(whole.y) - min(ys) * size.y)
    offshore = min(room.right + _MARGIN / 2, whole.right + 2 * _STRAIT) - size.x
    plan = Plan(origin, size, {}, spread, (offshore - _MARGIN / 2) * bool(view.isle))
    plan.lands.update({place: plan.cell(cell) for place, cell in view.map.items()})
    for index, place in enumerate(view.isle):
        plan.lands[place] = FRect((round(offshore), round(room.centery + (index - 1) * size.y)), size)
    return plan
