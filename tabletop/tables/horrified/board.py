"""The town: its spaces, and where pieces stand in them. Measures are in the board's own units."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import Vector2

from tabletop.games.horrified.content import Content, Space, SpaceId
from tabletop.games.horrified.state import State
from tabletop.games.horrified.supply import pile_at
from tabletop.rules.words import listed
from tabletop.scene import pictures
from tabletop.scene.arrangement import Spot
from tabletop.scene.camera import Camera
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node, centred
from tabletop.scene.shapes import Label, Panel, Picture, disc
from tabletop.scene.text import width_of
from tabletop.scene.theme import INK, SEPIA, WHITE, Style
from tabletop.scene.tips import tip
from tabletop.tables.horrified import looks
from tabletop.tables.horrified.handles import TABLE, pile
from tabletop.tables.horrified.layout import BAG, BOARD

_NAME = Style("title", 23, SEPIA)
_ROW = 4  # standees abreast
_ROW_RISE = 46


class SpaceNode(Node):
    """The patch that a drop counts for. When it glows, a ring lies on its plaza."""

    def __init__(self, space: Space) -> None:
        super().__init__((space.at[0] - 100, space.at[1] - 82, 200, 150))
        self.targets = (space.name,)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if self.glow:
            name = "common/ring-aimed" if self.glow == WHITE else "common/ring"
            ring = pictures.picture(name, frame.pixels(Vector2(240, 130)))
            canvas.put_centred(ring, frame.x + 100 * frame.scale, frame.y + 82 * frame.scale)


class Board(Camera):
    def __init__(self, content: Content) -> None:
        super().__init__(BOARD, "horrified/board", content.board_size)
        self.content = content
        self.targets = (TABLE,)
        for space in content.spaces.values():
            self.world.add(SpaceNode(space)).explained(partial(self._space_tip, space))
        self.trail = self.world.add(Node())
        for space in content.spaces.values():
            self.world.add(_name_ribbon(space))
        self.standing = self.world.add(Node())
        self.notes = self.world.add(Node())

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        super().paint_all(canvas, frame)
        if self.glow:
            edge = pictures.rounded_box(frame.pixels(self.size), 0, None, self.glow, round(14 * frame.scale))
            canvas.put(edge, frame.x, frame.y, 0.75)

    def at(self, space: str) -> Vector2:
        return Vector2(self.content.spaces[space].at)

    def spots(self, view: State) -> Iterator[Spot]:
        for name in self.content.spaces:
            yield from self._figure_spots(view, SpaceId(name))
            yield from self._item_spots(view, name)
        yield from self._haven_spots(view)

    def turn_marker(self, hero: Spot) -> Spot:
        """A diamond over the hero whose turn it is."""
        top = Vector2(hero.pos) - (0, 182 * hero.scale + 6)
        return Spot("turn marker", "", _diamond, self.standing, top, scale=1, depth=4000)

    def dots(self, start: str, route: Sequence[str], colour: str = WHITE, edge: str = INK) -> Node:
        """A dotted line from space to space."""
        line = Node()
        for here, there in pairwise(map(self.at, (start, *route))):
            count = round(here.distance_to(there) / 24)
            for index in range(2, count - 1):
                point = here.lerp(there, index / count)
                line.add(disc(centred(point.x, point.y, 16), colour, edge, 2.5))
        return line

    def _figure_spots(self, view: State, space: SpaceId) -> Iterator[Spot]:
        """In a crowd the rows behind stand higher, so that every face shows."""
        content = self.content
        monsters = [name for name, at in view.monsters.items() if at == space]
        names = [*(hero.name for hero in view.heroes_at(space)), *monsters, *view.villagers_at(space)]
        abreast = _ROW if len(names) <= 3 * _ROW else _ROW + 2
        shrink = 1 if len(names) <= 2 else 0.9 if len(names) == 3 else 0.8
        for index, name in enumerate(names):
            row, place = divmod(index, abreast)
            in_row = min(abreast, len(names) - row * abreast)
            step = min(84, 186 / max(1, in_row - 1))
            x = (place - (in_row - 1) / 2) * step + (42 if len(names) == 1 else 16 if in_row == 2 else 0)
            pos = self.at(space) + (x, 3 - row * _ROW_RISE)
            edge = (in_row - 1) / 2 * step + 44
            pos.x += min(content.board_size[0] - edge, max(edge, self.at(space).x)) - self.at(space).x
            named = content.monster_of[name].name if name in monsters else name
            yield Spot(
                name, space, partial(looks.standee, name), self.standing, pos,
                scale=(0.6 if name in content.villagers else 0.72) * shrink,
                depth=1000 + pos.y,
                piece=name,
                targets=(named, space),
                explain=partial(looks.figure_tip, content, name),
            )  # fmt: skip

    def _item_spots(self, view: State, space: str) -> Iterator[Spot]:
        items = sorted(
            pile_at(view, self.content, space), key=lambda item: looks.item_order(self.content, item)
        )
        step = min(48, 168 / max(1, len(items) - 1))
        how = "In this space, one click picks up the whole pile."
        for index, item in enumerate(items):
            yield Spot(
                item, space, partial(looks.item_token, self.content, item), self.standing,
                pos=self.at(space) + ((index - (len(items) - 1) / 2) * step, 76),
                scale=1,
                depth=100 - index,  # each lies on the next, which leaves every strength showing
                piece=pile(space),
                targets=("", space),
                explain=partial(looks.item_tip, self.content, item, how),
                comes_from=BAG,
            )  # fmt: skip

    def _haven_spots(self, view: State) -> Iterator[Spot]:
        """A flag with each villager's face stands at the place that they want to reach."""
        flags: dict[str, int] = {}
        for name in sorted(view.villagers):
            safe = self.content.villagers[name].safe
            now = f"Now at the {view.villagers[name]}."
            flags[safe] = flags.get(safe, 0) + 1
            yield Spot(
                f"haven of {name}", safe, partial(_haven, name), self.standing,
                pos=self.at(safe) + (_ribbon_width(safe) / 2 - 30 + 44 * flags[safe], 42),
                scale=1,
                depth=3000,
                targets=("", safe),
                explain=partial(looks.figure_tip, self.content, name, now),
            )  # fmt: skip

    def _space_tip(self, space: Space) -> Node:
        lines = ["Water: only the Creature may come here."] if space.water else []
        if space.lit_paths:
            lines.append(f"Lit paths lead to the {listed(space.lit_paths)}.")
        if items := [item.name for item in self.content.items.values() if item.place == space.name]:
            lines.append(f"**Found here:** {listed(items)}.")
        return tip(space.name, "\n".join(lines))


def _ribbon_width(space: str) -> float:
    return width_of(space, _NAME) + 42


def _name_ribbon(space: Space) -> Node:
    width = _ribbon_width(space.name)
    ribbon = Panel(
        "ribbon", centred(space.at[0], space.at[1] + 42, width, 38), "#bfdcf0" if space.water else None
    )
    return ribbon.raised(3).holding(Label(space.name, _NAME, (0, 3, width, 29)))


def _diamond() -> Node:
    diamond = Picture("common/pip", (0, 0, 34, 40)).raised()
    diamond.anchor = (0.5, 0.5)
    return diamond


def _haven(villager: str) -> Node:
    flag = Node((0, 0, 48, 48))
    flag.anchor = (0.5, 0.5)
    return flag.holding(
        Picture("horrified/tokens/safe", (2, -30, 46, 46)),
        disc((0, 0, 48, 48), WHITE, INK, 2).raised(),
        looks.face(villager, (2, 2, 44, 44)),
    )
