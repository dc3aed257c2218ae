"""Things that lie or stand on the table: standees, tokens and cards."""

from pygame import Surface, Vector2, transform

from tabletop.scene import pictures
from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Frame, Node, centred
from tabletop.scene.originals import foresee
from tabletop.scene.shapes import Illustrated, Label, Picture, disc, icon
from tabletop.scene.theme import CREAM, INK, LEGAL, WHITE, Style
from tabletop.scene.tweens import Tween, change

CARD_SIZE = (160, 224)
TOKEN_SIZE = 48


class Standee(Picture):
    """Its `pos` is the middle of its base."""

    aura = "#03040cf0"  # parts it from the scenery behind

    def __init__(self, name: str, height: float = 212) -> None:
        super().__init__(name, (0, 0, 132, height))
        self.anchor = (0.5, (height - 30) / height)

    def contains(self, point: Vector2) -> bool:
        """The corners beside the arch belong to whatever shows there."""
        return 8 <= point.y < self.size.y - 4 and abs(point.x - 66) < min(60, 12 + point.y)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        shadow = pictures.cast_shadow(self.surface(frame))
        foot = frame.y + (self.size.y - 4) * frame.scale
        canvas.put(shadow, frame.x - 14 * frame.scale, foot - shadow.height, frame.alpha)
        aura = pictures.halo(self.surface(frame), self.aura, max(2, round(11 * frame.scale)))
        canvas.put_centred(aura, *frame.middle(self.size), frame.alpha)
        canvas.put_centred(aura, *frame.middle(self.size), frame.alpha)
        super().paint(canvas, frame)
        if self.glow == LEGAL:  # to some eyes the glow alone is grey
            sign = disc(centred(66, 14, 52), LEGAL, INK, 5)
            sign.add(icon("down", sign.area.inflate(-16, -16), INK))
            sign.paint_all(canvas, sign.frame_in(frame))


class Token(Picture):
    """Its `pos` is its middle. A number stands in a badge at its corner."""

    anchor = (0.5, 0.5)
    shadow = 2.0

    def __init__(self, name: str, number: int | None = None) -> None:
        super().__init__(name, (0, 0, TOKEN_SIZE, TOKEN_SIZE))
        if number is not None:
            badge = centred(37, 36, 27)
            self.add(disc(badge, INK, CREAM, 1.6))
            self.add(Label(str(number), Style("title", 23, WHITE), badge.inflate(12, -3).move(0, 0.5)))


class Card(Illustrated):
    """Its `pos` is its middle. `turn` runs from 0, face down, to 1, face up. A hidden card has no face."""

    anchor = (0.5, 0.5)
    shadow = 5.0

    def __init__(self, face: Node | None, back: str) -> None:
        super().__init__((0, 0, *CARD_SIZE))
        self.face, self.back = face, back
        self.rule = face.rule if face else ""
        self.turn = 1.0

    def surface(self, frame: Frame) -> Surface:
        # One size serves many scales, so that a card in flight is not laid out afresh for every frame.
        sharp = 2.0 ** max(0, int(frame.scale).bit_length())
        width, height = frame.pixels(self.size)
        size = max(1, round(width * abs(2 * self.turn - 1))), height
        if self.turn < 0.5 or self.face is None:
            return pictures.picture(self.back, size)
        face = self.face.flattened(sharp)
        return drawn.get((face, size), lambda: transform.smoothscale(face, size))

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        canvas.heed(comfort)  # for its face, which is painted on a canvas of its own
        super().paint(canvas, frame)

    def contains(self, point: Vector2) -> bool:
        return super().contains((point - self.size / 2).rotate(-self.angle) + self.size / 2)

    def flip(self, seconds: float = 0.3) -> Tween:
        if self.face and self.turn < 1:
            foresee(*(node.name for node in self.face.walk() if isinstance(node, Picture)))
        return change(self, seconds, turn=1)


class Twin(Node):
    """A second picture of a node, to carry about while the node itself stays as a ghost."""

    def __init__(self, node: Node) -> None:
        super().__init__(((0, 0), node.size))
        self.node, self.anchor = node, node.anchor
        frame = node.screen_frame()
        self.scale = frame.scale
        self.pos = node.to_screen(node.size.elementwise() * Vector2(node.anchor))

    def contains(self, point: Vector2) -> bool:
        return False

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        resting, self.node.angle = self.node.angle, self.angle
        self.node.paint_all(canvas, frame)
        self.node.angle = resting
        canvas.heed(self.node)


def fan(count: int, width: float, spacing: float) -> list[tuple[float, float, float]]:
    """For each card of a hand: how far across from the middle, how far down, and its angle."""
    step = min(spacing, width / max(1, count - 1))
    offsets = [(index - (count - 1) / 2) * step for index in range(count)]
    return [(offset, (offset / 45) ** 2, offset / 22) for offset in offsets]
