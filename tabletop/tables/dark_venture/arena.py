"""A combat, which takes the place of the map: the two sides, the order of blows, and the ways out."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.dark_venture import land, stats
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import Combat, Figure, World
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Picture, disc, icon
from tabletop.scene.theme import BRASS, CREAM, GOLD, HEADING, LAMP, MUTED, SMALL, STRONG
from tabletop.scene.tips import tip
from tabletop.scene.widgets import split_across
from tabletop.tables.dark_venture import looks
from tabletop.tables.dark_venture.layout import LAND
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.dark_venture.pawns import pawn_spot

_TOP = FRect(0, 0, LAND.width, 56)
_FOOT = FRect(0, LAND.height - 58, LAND.width, 58)
_SIDES = (FRect(10, 62, 362, 356), FRect(LAND.width - 372, 62, 362, 356))
_PLAQUE = 62
_ABREAST = 3
_SHADE = "#0b0d18d8"


class Arena(Node):
    clips = True

    def __init__(self, content: Content) -> None:
        super().__init__(LAND)
        self._content = content
        self._scene, self._standing = self.add(Node()), self.add(Node())
        self.visible = False

    def stage(self, view: World, combat: Combat) -> list[Spot]:
        """Gives the spots of the fighters."""
        self._scene.clear()
        backdrop = self._scene.add(looks.picture(combat.at, self.area))
        backdrop.tint = "#6c6088"
        self._scene.holding(
            self._order(combat),
            self._ways_out(view, combat),
            disc(centred(LAND.width / 2, 220, 50), _SHADE, BRASS, 2),
            icon("attack", centred(LAND.width / 2, 220, 32), GOLD),
        )
        return [
            spot
            for names, room in zip((combat.party, combat.foes), _SIDES, strict=True)
            for spot in self._side(view, combat, names, room)
        ]

    def _side(self, view: World, combat: Combat, names: Sequence[str], room: FRect) -> Iterator[Spot]:
        rows = 1 if len(names) <= _ABREAST else 2
        abreast = -(-len(names) // rows) or 1
        width, height = min(170, room.width / abreast), room.height / rows
        scale = min((height - _PLAQUE - 8) / 212, (width - 6) / 132, 1.15)
        for index, name in enumerate(names):
            row, along = divmod(index, abreast)
            x = room.centerx + (along - (min(abreast, len(names) - row * abreast) - 1) / 2) * width
            foot = room.y + (row + 1) * height - _PLAQUE - (14 if rows == 1 else 0)
            is_next = combat.order[:1] == [name]
            if is_next:
                self._scene.add(
                    Picture("common/glow", centred(x, foot - 100 * scale, 300 * scale), tint=LAMP)
                )
            plaque = FRect(x - width / 2 + 2, foot, width - 4, _PLAQUE - 2)
            self._scene.add(self._plaque(view, view.figures[name], plaque, is_next=is_next))
            pos = Vector2(x, foot - 6 - 30 * scale)
            yield pawn_spot(self._content, view, view.figures[name], self._standing, pos, scale)

    def _plaque(self, view: World, figure: Figure, rect: FRect, *, is_next: bool) -> Node:
        content = self._content
        plaque = Box(rect, _SHADE, LAMP if is_next else "#c9a25a80", 7, 2.5 if is_next else 1)
        plaque.targets, plaque.explain = ("", figure.name), partial(looks.figure_tip, content, view, figure)
        blow = stats.attribute(content, view, figure, "power") + stats.attack_bonus(content, view, figure)
        middle = rect.width / 2
        if rect.width >= 110:
            plaque.add(
                Label(
                    figure.name,
                    STRONG.sized(15).coloured(GOLD if is_next else CREAM),
                    (3, 2, rect.width - 6, 19),
                )
            )
        return plaque.holding(
            looks.health_bar(figure, FRect(4, 22 if rect.width >= 110 else 12, rect.width - 10, 16)),
            looks.number(
                "power", f"+{blow}" if rect.width >= 110 else blow, FRect(max(2, middle - 46), 40, 46, 16)
            ),
            looks.number("armor", stats.armour(content, view, figure), FRect(middle + 4, 40, 32, 16)),
        )

    def _order(self, combat: Combat) -> Node:
        strip = Box(_TOP, _SHADE)
        strip.add(Label("Combat", HEADING.sized(19).coloured(GOLD), (44, 6, 170, 24), "left"))
        strip.add(Label(combat.at, SMALL.sized(15.5).coloured(CREAM), (44, 30, 170, 19), "left"))
        if not combat.order:
            return strip.holding(Label("First strike decides the order.", SMALL.sized(17), (220, 0, 352, 56)))
        step = min(62, 500 / len(combat.order))
        left = max(262, LAND.width / 2 - step * (len(combat.order) - 1) / 2)
        strip.add(Label("Now", STRONG.coloured(LAMP), (left - 68, 16, 40, 24), "right"))
        for index, name in enumerate(combat.order):
            x, side = left + index * step, min(step - 2, 38) if index else 48
            face = strip.add(ART.face(self._content.kind_of(name), centred(x, 28, side)))
            face.explain = partial(
                tip, name, "Acts next." if index == 1 else "Waits its turn." if index else "Acts now."
            )
            face.add(Box(face.area, None, "#ff5a28" if name in combat.foes else "#8fd8e8", side / 2, 2.5))
            if index and step > 50:
                strip.add(icon("left", centred(x - step / 2 + (index == 1) * 2, 28, 13), MUTED))
        return strip

    def _ways_out(self, view: World, combat: Combat) -> Node:
        strip, places = Box(_FOOT, _SHADE), land.neighbours(view, combat.at)
        if not places:
            return strip.holding(Label("There is nowhere to flee to.", SMALL.sized(17), strip.area))
        row = centred(LAND.width / 2 + 24, 27, 168 * len(places), 44)
        strip.holding(
            icon("flee", centred(row.x - 28, 19, 24), CREAM),
            Label("Flee", SMALL, centred(row.x - 28, 41, 44, 17)),
        )
        for place, cell in zip(places, split_across(row, len(places)), strict=True):
            way = strip.add(Box(cell, "#262033", BRASS, 6))
            way.targets, way.explain = (
                (place,),
                partial(tip, place, "Drag your character here to try to flee."),
            )
            way.holding(
                looks.picture(place, (3, 3, 50, 38), 4),
                Label(place, SMALL.coloured(CREAM), (58, 2, cell.width - 62, 40), "left"),
            )
        return strip
