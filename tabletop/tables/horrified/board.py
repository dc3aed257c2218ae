"""The town, and where pieces stand in it. Measures are in the board's own units."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from tabletop.games import game_named
from tabletop.games.horrified.content import Content, Space, SpaceId
from tabletop.games.horrified.state import State
from tabletop.games.horrified.supply import pile_at
from tabletop.rules.words import listed
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node
from tabletop.scene.shapes import Picture, disc
from tabletop.scene.theme import INK, WHITE
from tabletop.scene.tips import tip
from tabletop.tables.horrified import looks
from tabletop.tables.horrified.handles import pile
from tabletop.tables.horrified.layout import BAG
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.map import Map


class Board(Map):
    def __init__(self, content: Content) -> None:
        spaces = content.spaces
        super().__init__(
            BOARD,
            "horrified/board",
            content.board_size,
            places={name: space.at for name, space in spaces.items()},
            explain=lambda name: partial(self._space_tip, spaces[name]),
            watery=[name for name, space in spaces.items() if space.water],
        )
        self.content = content
        if spaces != game_named("horrified").content.spaces:
            lit = {str(name): space.lit_paths for name, space in spaces.items()}
            self.chart(lit, {name: space.water_paths for name, space in spaces.items()})

    def spots(self, view: State) -> Iterator[Spot]:
        for name in self.content.spaces:
            yield from self._figure_spots(view, SpaceId(name))
            yield from self._item_spots(view, name)
        yield from self._haven_spots(view)

    def _figure_spots(self, view: State, space: SpaceId) -> Iterator[Spot]:
        content = self.content
        monsters = [name for name, at in view.monsters.items() if at == space]
        names = [*(hero.name for hero in view.heroes_at(space)), *monsters, *view.villagers_at(space)]
        for name, (pos, shrink) in zip(names, self.crowd(space, len(names)), strict=True):
            named = content.monster_of[name].name if name in monsters else name
            # A far monster takes a drop, for the sake of its answer, but a glow would promise too much.
            is_far = name in monsters and space != view.active_hero.space
            yield Spot(
                name, space, partial(ART.standee, name), self.standing, pos,
                scale=(0.6 if name in content.villagers else 0.72) * shrink,
                depth=1000 + pos.y,
                piece=name,
                targets=("", named, space) if is_far else (named, space),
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
                pos=self._beside_name(safe, flags[safe]),
                scale=1,
                depth=3000,
                targets=("", safe),
                explain=partial(looks.figure_tip, self.content, name, now),
            )  # fmt: skip

    def _beside_name(self, space: str, nth: int) -> Vector2:
        ribbon, out = self.ribbon_of(space), 44 * nth - 30
        x = ribbon.right + out if ribbon.right < self.world.size.x - 90 else ribbon.left - out
        return Vector2(x, ribbon.centery)

    def _space_tip(self, space: Space) -> Node:
        lines = ["Water: only the Creature may come here."] if space.water else []
        if space.lit_paths:
            lines.append(f"Lit paths lead to the {listed(space.lit_paths)}.")
        if items := [item.name for item in self.content.items.values() if item.place == space.name]:
            lines.append(f"**Found here:** {listed(items)}.")
        return tip(space.name, "\n".join(lines))


def _haven(villager: str) -> Node:
    flag = Node((0, 0, 48, 48))
    flag.anchor = (0.5, 0.5)
    return flag.holding(
        Picture("horrified/tokens/safe", (2, -30, 46, 46)),
        disc((0, 0, 48, 48), WHITE, INK, 2).raised(),
        ART.face(villager, (2, 2, 44, 44)),
    )
