"""Dracula's mat: the four coffins."""

from collections.abc import Sequence

from pygame import FRect

from tabletop.games.horrified.monsters.dracula import Coffins, Dracula
from tabletop.scene.node import centred
from tabletop.scene.shapes import Label
from tabletop.scene.text import width_of
from tabletop.scene.theme import WRITING
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat

_PLACE = WRITING.sized(12.5)
_COFFIN_WIDTH = 0.7  # of its square picture


class DraculaMat(TaskMat[Dracula, Coffins]):
    sign = "coffin"

    def task_places(self) -> Sequence[str]:
        return self.task.standing

    def draw_task(self, room: FRect) -> None:
        """The gaps between the names are alike, so that two long ones do not run together."""
        places = self.monster.coffins
        side = min(room.width / len(places), room.height - 15)
        widths = [max(width_of(place, _PLACE), side * _COFFIN_WIDTH) for place in places]
        gap, x = (room.width - sum(widths)) / len(places), room.x
        for place, width in zip(places, widths, strict=True):
            middle = x + (width + gap) / 2
            picture = "coffin" if place in self.task.standing else "coffin-smashed"
            self.add(ART.token_picture(picture, centred(middle, room.centery - 7, side)))
            self.add(Label(place, _PLACE, centred(middle, room.centery + side / 2, width + gap, 15)))
            x += width + gap
