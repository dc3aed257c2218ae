"""The Creature's mat: the river, and the boat on its way to the lair."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from tabletop.games.horrified.monsters.creature import Boat, Creature
from tabletop.scene.node import around
from tabletop.scene.shapes import Box, Picture
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat

_ROWS = 3


class CreatureMat(TaskMat[Creature, Boat]):
    sign = "boat"

    def task_places(self) -> Sequence[str]:
        return [self.monster.place]

    def draw_task(self, room: FRect) -> None:
        river, mark = self.monster.river, self.task.mark
        *marks, lair = _winding(room, len(river) + 2)
        side = min(19, room.height / _ROWS - 4)
        for here, there in pairwise([*marks, lair]):
            reach = around(here, side).union(around(there, side))
            self.add(Box(reach, "#5f93ad", radius=side / 2))
        for number, (colour, at) in enumerate(zip(river, marks[1:], strict=True), 1):
            dot = self.add(Picture(f"horrified/items/blank-{colour}", around(at, side)))
            dot.alpha = 0.3 if number < mark else 1
        self.add(ART.token_picture("lair", around(lair, side + 9)))
        words = f"At mark {mark} of {len(river)}. {self.monster.task_text}"
        explain = partial(ART.token_tip, "boat", "The boat", words)
        self.lay("boat", partial(ART.token, "boat"), marks[mark] - (0, 3), side + 11, explain=explain)


def _winding(room: FRect, count: int) -> list[Vector2]:
    """Points along a river that doubles back at the end of each row."""
    across = -(-count // _ROWS)
    points = []
    for index in range(count):
        row, place = divmod(index, across)
        place = across - 1 - place if row % 2 else place
        points.append(
            Vector2(room.x + (place + 0.5) * room.width / across, room.y + (row + 0.5) * room.height / _ROWS)
        )
    return points
