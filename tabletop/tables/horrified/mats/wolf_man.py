"""The Wolf Man's mat: the slots of the Cure."""

from collections.abc import Sequence

from pygame import FRect

from tabletop.games.horrified.monsters.wolf_man import Slots, WolfMan, slot_name
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.node import around
from tabletop.scene.shapes import Label, Picture
from tabletop.scene.theme import WHITE, Style
from tabletop.scene.widgets import split_across
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats.mat import TaskMat
from tabletop.tables.intents import Intent


class WolfManMat(TaskMat[WolfMan, Slots]):
    sign = "items/cure"

    def task_places(self) -> Sequence[str]:
        return [self.monster.place]

    def draw_task(self, room: FRect) -> None:
        cells = split_across(room, len(self.task.items), 0)
        for strength, item, cell in zip(self.monster.slots, self.task.items, cells, strict=True):
            slot = self.add(ART.token_picture("slot", around(cell.center, cell.width + 2)))
            if item:
                self.lay_item(item, cell.center, cell.width - 2)
                continue
            slot.piece = slot_name(strength)
            slot.add(
                Picture(f"horrified/items/blank-{self.monster.colour}", slot.area.inflate(-9, -9))
            ).alpha = 0.45
            slot.add(Label(str(strength), Style("title", 19, WHITE), slot.area))

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent] | None:
        """Outside the question of which slot, a click on one asks for the item."""
        if piece in map(slot_name, self.monster.slots) and decision.topic != "slot":
            return [Intent(Move(decision.seat, "advance", self.monster.name))]
        return None
