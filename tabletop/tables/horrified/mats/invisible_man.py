"""The Invisible Man's mat: the evidence, pinned up by where it came from."""

from collections.abc import Sequence

from pygame import FRect

from tabletop.games.horrified.monsters.invisible_man import Evidence, InvisibleMan
from tabletop.scene.node import centred
from tabletop.scene.shapes import Label
from tabletop.scene.theme import WRITING
from tabletop.scene.widgets import split_across
from tabletop.tables.horrified import looks
from tabletop.tables.horrified.mats.mat import TaskMat


class InvisibleManMat(TaskMat[InvisibleMan, Evidence]):
    sign = "evidence"

    def task_places(self) -> Sequence[str]:
        return [self.monster.place]

    def draw_task(self, room: FRect) -> None:
        """The names are wider than the notes, so they stand above and below by turns."""
        cells = split_across(room.inflate(-8, 0), len(self.task.items), 0)
        side = min(cells[0].width, room.height - 16)
        for index, (place, item) in enumerate(zip(self.monster.evidence, self.task.items, strict=True)):
            x, up = cells[index].centerx, 1 if index % 2 else -1
            y = room.centery + up * 7
            self.add(looks.token_picture("evidence", centred(x, y, side)))
            self.add(Label(place, WRITING.sized(13.5), centred(x, y - up * (side / 2 + 6), 70, 15)))
            if item:
                self.lay_item(item, (x, y), side - 4)
