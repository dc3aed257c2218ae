"""The Invisible Man's mat: the evidence, pinned up by where it came from."""

from collections.abc import Sequence

from pygame import FRect

from tabletop.games.horrified.monsters.invisible_man import Evidence, InvisibleMan
from tabletop.scene.node import centred
from tabletop.scene.shapes import Label
from tabletop.scene.text import width_of
from tabletop.scene.theme import WRITING
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat

_PLACE = WRITING.sized(14)


class InvisibleManMat(TaskMat[InvisibleMan, Evidence]):
    sign = "evidence"

    def task_places(self) -> Sequence[str]:
        return [self.monster.place]

    def draw_task(self, room: FRect) -> None:
        notes = list(zip(self.monster.evidence, self.task.items, strict=True))
        half = (len(notes) + 1) // 2
        side = min(32, room.height / 2)
        for y, row in ((room.centery - side / 2, notes[:half]), (room.centery + side / 2, notes[half:])):
            widths = [side + width_of(place, _PLACE) + 6 for place, _ in row]
            x = room.centerx - sum(widths) / 2
            for (place, item), width in zip(row, widths, strict=True):
                self.add(ART.token_picture("evidence", centred(x + side / 2, y, side)))
                self.add(Label(place, _PLACE, (x + side + 1, y - 8, width - side, 16), "left"))
                if item:
                    self.lay_item(item, (x + side / 2, y), side - 1)
                x += width
