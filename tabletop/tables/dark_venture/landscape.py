"""The land that the players lay, the isle, and all that stands or lies there."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import copysign

from pygame import FRect, Vector2

from tabletop.games.dark_venture import land
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.scene import pictures
from tabletop.scene.arrangement import Spot
from tabletop.scene.camera import Backdrop, Camera
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Frame, Node, around, centred
from tabletop.scene.shapes import Box, disc
from tabletop.scene.theme import INK, LAMP, WHITE
from tabletop.scene.tweens import Tween, motion, together
from tabletop.tables.dark_venture import signs
from tabletop.tables.dark_venture.flags import Flag
from tabletop.tables.dark_venture.ground import GROWING, Ground
from tabletop.tables.dark_venture.handles import SEA
from tabletop.tables.dark_venture.layout import LAND
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.dark_venture.pawns import item_spot, pawn_spot
from tabletop.tables.dark_venture.plan import Plan, plan_of
from tabletop.tables.keeping import Kept

_MOST_ZOOM = 5
_SLIDING = 700  # units a second
_SEA = (170, 240)


class Patch(Node):
    """Where something may be dropped. It shows only while it glows."""

    def __init__(self, target: str, rect: FRect, *, is_empty: bool) -> None:
        super().__init__(rect)
        self.targets, self._is_empty = (target,), is_empty

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if not self.glow:
            return
        size, scale = frame.pixels(self.size - (6, 6)), frame.scale
        fill = self.glow + ("50" if self._is_empty else "20")
        canvas.put_centred(
            pictures.rounded_box(size, round(9 * scale), fill, self.glow, 3 * scale), *frame.middle(self.size)
        )
        if self._is_empty:
            side = min(44, min(self.size) - 12)
            plus = pictures.picture("common/icons/plus", frame.pixels(Vector2(side, side)))
            canvas.put_centred(pictures.tinted(plus, self.glow), *frame.middle(self.size))


class Landscape(Camera):
    """Its layers, from the back: the ground, patches, a trail, standees, signs and loose items."""

    def __init__(self, content: Content) -> None:
        super().__init__(LAND, Backdrop(f"{ART.folder}/void", LAND.size), _MOST_ZOOM)
        self._sheet = self.world.add(Node())
        self._watched: object = None
        self._aside = 0.0  # how far it is to slide, to be seen beside the book
        self._content = content
        self._ground = self._sheet.add(Ground())
        self._patches, self._trail, self._standing, self._signs, self._loose = (
            self._sheet.add(Node()) for _ in range(5)
        )
        self.plan = Plan(Vector2(), Vector2(), {})

    def lay_out(self, view: World, flags: Sequence[Flag], seat: int, kept: Kept, *, with_tags: bool) -> Tween:
        """`flags` mark where quests can be advanced, and the scenes marked are those left for `seat`."""
        self.plan = plan = plan_of(view)
        self._patches.clear()
        self._signs.clear()
        cells = {land.cell_name(cell): plan.empty_cell(cell) for cell in land.free_cells(view, view.map)}
        self._patches.add(kept.made(cells, _empty_cells, cells))
        for place, rect in plan.lands.items():
            here = [each._replace(places=[place]) for each in flags if place in each.places]
            self._patches.add(_shade(view, place, rect))
            patch = self._patches.add(Patch(place, rect, is_empty=False))
            patch.explain = partial(signs.place_tip, self._content, place, here)
            shown = (
                place,
                rect,
                here,
                signs.notes_of(self._content, view, place, seat),
                plan.token_side,
                with_tags,
            )
            self._signs.add(kept.made(shown, signs.signs_on, self._content, *shown))
        sea = FRect((0, 0), _SEA).move_to(midright=Vector2(LAND.width, LAND.height / 2) * plan.spread)
        self._signs.add(self._boat(view) if view.isle else Patch(SEA, sea, is_empty=True))
        growth = self._ground.grow(plan.lands, view.isle)
        return together(growth, motion(GROWING, self._show_signs)) if growth else together()

    def watch(self, place: str, *, whole: bool) -> None:
        """A map too large to read whole is shown about this place. Until that moves, the view is free."""
        plan = self.plan
        middle = plan.window_on(place).center
        whole = whole or plan.can_be_read_whole
        watched = (plan.size, plan.origin) if whole else (plan.spread, middle)
        is_new_sheet = self._watched is None or self._sheet.scale != 1 / plan.spread
        if watched != self._watched:
            self._watched, self._sheet.scale = watched, 1 / plan.spread
            self.look_at(Vector2(middle) / plan.spread, 1 if whole else plan.spread)
        if is_new_sheet:
            self.settle()

    def make_way(self, place: str, width: float) -> bool:
        """Slide until this place shows beside a page so wide. True if the page is to lie on the left."""
        plan, half = self.plan, LAND.width / 2
        rect = plan.lands.get(place, plan.cell((0, 0)))
        x = (rect.centerx / plan.spread - self.middle.x) * self.zoom
        clear = width - half + min(rect.width * self.zoom / plan.spread / 2 + 10, half / 2)
        self._aside = round(copysign(max(0, clear - abs(x)), x + 1) / self.zoom) if width else 0
        return x + 1 >= 0

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._sheet.pos.x != self._aside

    def update(self, dt: float) -> None:
        super().update(dt)
        step = self.world.size.x if comfort.reduced_motion else _SLIDING * dt
        self._sheet.pos.move_towards_ip((self._aside, 0), step)

    def show_all(self) -> None:
        super().show_all()
        self._aside = self._sheet.pos.x = 0

    def spots(self, view: World) -> Iterator[Spot]:
        content, plan = self._content, self.plan
        for place in view.places:
            figures = sorted(view.figures_at(place), key=lambda figure: figure.seat is None)
            items = view.ground.get(place, [])
            crowd = plan.crowd(place, len(figures), beside_a_heap=bool(items))
            for figure, (pos, scale) in zip(figures, crowd, strict=True):
                yield pawn_spot(content, view, figure, self._standing, pos, scale)
            for item, pos in zip(items, plan.heap(place, len(items)), strict=True):
                yield item_spot(content, view, item, place, self._loose, pos, plan.token_side)

    def show_trail(self, route: Sequence[str]) -> None:
        self._trail.clear()
        for here, there in pairwise(map(self.plan.clearing, route)):
            count = round(here.distance_to(there) / 14)
            for index in range(1, count + 1):
                self._trail.add(disc(around(here.lerp(there, index / count), 9), WHITE, INK, 1.5))

    def _show_signs(self, progress: float) -> None:
        """They are laid out for the lands' new places, and so wait for them."""
        self._signs.alpha = self._patches.alpha = float(progress == 1)

    def _boat(self, view: World) -> Node:
        isle = self.plan.lands[view.isle[0]]
        fare = self._content.numbers.boat_fare
        words = (
            f"For {fare} AP it sails between the isle and the Crossroads or any water. Drag your hero across."
        )
        boat = ART.token_picture("boat", centred(isle.left - 4, isle.bottom, 46)).raised()
        return boat.explained(partial(ART.token_tip, "boat", "The boat", words))


def _empty_cells(cells: Mapping[str, FRect]) -> Node:
    layer = Node()
    for name, room in cells.items():
        layer.holding(
            Box(room.inflate(-14, -14), "#c8a0ff0c", "#c8a0ff30", 9), Patch(name, room, is_empty=True)
        )
    return layer


def _shade(view: World, place: str, rect: FRect) -> Node:
    """A crowded land is dimmed, so that its standees show. The active hero's is edged with lamplight."""
    figures = view.figures_at(place)
    is_home = any(figure.name == view.active.hero for figure in figures)
    return Box(
        rect,
        f"{INK}{min(len(figures), 3) * 36:02x}",
        LAMP if is_home else INK + "50",
        5 * is_home,
        1 + is_home,
    )
