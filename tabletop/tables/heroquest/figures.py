"""The standees of heroes, captives and monsters, which wear their wounds and what ails them."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from tabletop.assets import slug
from tabletop.games.heroquest import stats
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.state import Adventure, AnyFigure, Hero, Monster
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Standee
from tabletop.scene.shapes import Label, Picture, disc
from tabletop.scene.theme import CREAM, INK, LAMP, WHITE, Style
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.layout import SQUARE, middle_of
from tabletop.tables.heroquest.looks import ART

SCALE = 0.48
_HEIGHT = 166.67
_FOOT = Vector2(0, 15)  # from the middle of its square
_SHARING = ((0, 0), (-13, -7), (13, -7), (0, -14))  # heroes may share the way out
_MENACE = "#e0301cf0"  # dark iron would be lost on a dark floor
_NUMBER = Style("title", 31, WHITE)


class Figure(Standee):
    def __init__(self, figure: str) -> None:
        super().__init__(f"{ART.folder}/standees/{slug(figure)}", _HEIGHT)

    def contains(self, point: Vector2) -> bool:
        """Its head lies over the square behind, which must stay easy to drop on."""
        middle = self.size.elementwise() * Vector2(self.anchor) - _FOOT / SCALE
        return centred(middle.x, middle.y, SQUARE / SCALE).collidepoint(point)

    def dress(self, content: Content, view: Adventure, figure: AnyFigure) -> None:
        self.clear()
        if isinstance(figure, Monster):
            self.aura = _MENACE
        if isinstance(figure, Monster) and (number := figure.name.rpartition(" ")[2]).isdigit():
            badge = centred(22, 138, 38)
            self.holding(disc(badge, INK, CREAM, 2), Label(number, _NUMBER.sized(27), badge.inflate(14, 0)))
        full = stats.full_body(content, figure)
        if figure.body < full or (full > 1 and not isinstance(figure, Hero)):
            heart = centred(108, 136, 54)
            self.holding(
                ART.token_picture("body", heart), Label(str(figure.body), _NUMBER, heart.move(0, -2))
            )
        for index, effect in enumerate(figure.effects):
            self.add(ART.token_picture(looks.EFFECT_TOKENS[effect], centred(112, 34 + 30 * index, 46)))
        if isinstance(figure, Monster) and figure.quarry:
            self.add(ART.token_picture("objective", centred(20, 30, 48)))
        if view.turn and view.turn.hero == figure.name:
            self.add(Picture("common/pip", centred(66, -8, 36, 42)).raised())

    def brandish(self, token: str) -> None:
        """Until it is dressed again."""
        badge = centred(66, 0, 66)
        self.holding(disc(badge, INK, LAMP, 4), ART.token_picture(token, badge.inflate(-14, -14)))


def foot_of(square: int) -> Vector2:
    return middle_of(square) + _FOOT


def spots(content: Content, view: Adventure, layer: Node) -> Iterator[Spot]:
    sharers: Counter[int] = Counter()
    for figure in view.figures:
        foot = foot_of(figure.square) + _SHARING[sharers[figure.square] % len(_SHARING)]
        sharers[figure.square] += 1
        is_movable = isinstance(figure, Hero) or (isinstance(figure, Monster) and view.phase == "zargon")
        yield Spot(
            figure.name,
            looks.figure_of(figure),
            partial(Figure, looks.figure_of(figure)),
            layer,
            foot,
            SCALE,
            depth=foot.y + (SQUARE / 2 if view.turn and view.turn.hero == figure.name else 0),
            piece=figure.name if is_movable else "",
            targets=(figure.name, GRID.names[figure.square]),
            explain=partial(looks.figure_tip, content, view, figure),
        )
