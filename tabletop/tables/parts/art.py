"""One game's folder of sprites, as nodes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2
from pygame.typing import RectLike

from tabletop.assets import SPRITES, slug
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE, Standee, Token
from tabletop.scene.shapes import Box, Label, Panel, Picture, disc
from tabletop.scene.theme import BRASS, INK, WHITE, Style
from tabletop.scene.tips import tip

CARD_TEXT = (13, 130, 134, 84)  # where it goes on a face

_PORTRAIT = (240, 150)
_FACE = (64 / 240, 10 / 150, 112 / 240, 112 / 150)
_FACE_LINE = 68 / 150
_PLAIN = (BRASS, "#596378")
_CARDS_TO_A_LAYER = 8


@dataclass(frozen=True)
class Art:
    folder: str
    # For each figure, the colour of its base and a darker one that cream lettering can stand on.
    colours: Mapping[str, tuple[str, str]]

    def colour_of(self, figure: str) -> str:
        return self.colours.get(figure, _PLAIN)[0]

    def standee(self, figure: str) -> Standee:
        return Standee(f"{self.folder}/standees/{slug(figure)}")

    def portrait(self, figure: str, rect: RectLike, radius: float = 0) -> Picture:
        """As much of the portrait as fits the box, keeping the face in view."""
        box = FRect(rect)
        scale = max(box.width / _PORTRAIT[0], box.height / _PORTRAIT[1])
        across, down = box.width / scale / _PORTRAIT[0], box.height / scale / _PORTRAIT[1]
        top = min(1 - down, max(0, _FACE_LINE - down / 2))
        crop = ((1 - across) / 2, top, across, down)
        return Picture(f"{self.folder}/portraits/{slug(figure)}", box, crop=crop, radius=radius)

    def face(self, figure: str, rect: RectLike) -> Node:
        """A round badge, ringed in the colour of the standee's base."""
        badge = disc(rect, self.colour_of(figure), INK, 1)
        inside = badge.area.inflate(-badge.size.x * 0.13, -badge.size.y * 0.13)
        name = f"{self.folder}/portraits/{slug(figure)}"
        return badge.holding(Picture(name, inside, crop=_FACE, radius=inside.width / 2))

    def name_ribbon(self, words: str, rect: RectLike) -> Node:
        """In the colour of the figure with that name, if there is one."""
        ribbon = Panel("ribbon-white", rect, tint=self.colours.get(words, _PLAIN)[1]).raised(2)
        width, height = ribbon.size
        band = (height * 0.45, height * 0.1, width - height * 0.9, height * 0.72)
        return ribbon.holding(Label(words, Style("title", height * 0.56, "#fff6e0"), band))

    def token(self, name: str, number: int | None = None) -> Token:
        """One of tokens/, unless the name has a folder of its own."""
        return Token(f"{self.folder}/{name if '/' in name else f'tokens/{name}'}", number)

    def token_picture(self, name: str, rect: RectLike) -> Picture:
        return Picture(f"{self.folder}/tokens/{name}", rect)

    def token_tip(self, name: str, title: str, words: str) -> Node:
        return tip(title, words, enlarged(self.token(name), 2))

    def figure_tip(self, figure: str, title: str, words: str) -> Node:
        note = tip(title, words, self.portrait(figure, (0, 0, 236, 148), 5))
        note.rule = figure
        return note

    def card_face(self, kind: str, picture: str, title: str) -> Node:
        """All but the text, which has the room from y 128 to 217. Its `rule` is its title."""
        face = Node(((0, 0), CARD_SIZE))
        face.rule = title
        return face.holding(
            Picture(f"{self.folder}/{picture}", (12, 36, 136, 90)),
            Picture(f"{self.folder}/cards/{kind}-frame", ((0, 0), CARD_SIZE)),
            Label(
                title, Style("bold", 17 if len(title) < 19 else 15, "#fff3d6"), (10, 11, 140, 19)
            ).outlined(),
        )

    def first_drawn(self, folder: str, *names: str) -> str:
        """The slug of the first that has a picture there, or else of the last."""
        return _first_drawn(f"{self.folder}/{folder}", names)

    def card_back(self, kind: str) -> str:
        return f"{self.folder}/cards/{kind}-back"

    def deck(self, kind: str, count: int, middle: Vector2, scale: float) -> Node:
        """A face-down pile, as thick as it is deep, with the number of cards on top."""
        pile = card_place(middle, scale)
        pile.key, top = f"{kind} deck", pile.area
        for _ in range(-(-count // _CARDS_TO_A_LAYER)):
            pile.add(Box(top, "#b9a67c", INK, 4, 0.8))
            top = top.move(-0.6, -1.4)
        if count:
            pile.add(Picture(self.card_back(kind), top))
        style = Style("title", max(15, top.height * 0.26), WHITE)
        line = (top.x, top.bottom - style.size * 1.4, top.width, style.size * 1.2)
        return pile.holding(Label(str(count), style, line).outlined())


def card_place(middle: Vector2, scale: float) -> Node:
    """The outline on the table where a pile lies."""
    size = Vector2(CARD_SIZE) * scale
    return Box(centred(middle.x, middle.y, size.x, size.y), "#00000050", "#c9a25a60", 5)


def enlarged(node: Node, scale: float) -> Node:
    node.scale = scale
    return node


def enlarged_card(card: Node, words: str) -> Node:
    """The tip of a card."""
    return tip("", words, enlarged(card, 1.45))


@lru_cache(maxsize=1024)
def _first_drawn(folder: str, names: tuple[str, ...]) -> str:
    slugs = [slug(name) for name in names if name]
    return next((name for name in slugs if (SPRITES / folder / f"{name}.webp").exists()), slugs[-1])
