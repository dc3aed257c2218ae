"""Dracula's mat: the four coffins."""

from collections.abc import Sequence

from pygame import FRect

from tabletop.games.horrified.monsters.dracula import Coffins, Dracula
from tabletop.scene.node import centred
from tabletop.scene.shapes import Label
from tabletop.scene.theme import WRITING
from tabletop.scene.widgets import split_across
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat


class DraculaMat(TaskMat[Dracula, Coffins]):
    sign = "coffin"

    def task_places(self) -> Sequence[str]:
        return self.task.standing

    def draw_task(self, room: FRect) -> None:
        for place, cell in zip(
            self.monster.coffins, split_across(room, len(self.monster.coffins), 0), strict=True
        ):
            side = min(cell.width, cell.height - 15)
            picture = "coffin" if place in self.task.standing else "coffin-smashed"
            self.add(ART.token_picture(picture, centred(cell.centerx, cell.centery - 7, side)))
            self.add(
                Label(
                    place,
                    WRITING.sized(12.5),
                    centred(cell.centerx, cell.centery + side / 2, cell.width + 6, 15),
                )
            )
