"""The tray in which dice perform what the rules have rolled."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import Vector2
from pygame.typing import RectLike

from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import comfort
from tabletop.scene.dice.cube import draw_dice
from tabletop.scene.dice.geometry import Pose
from tabletop.scene.dice.throw import throw, waiting
from tabletop.scene.node import Frame
from tabletop.scene.originals import original
from tabletop.scene.shapes import Panel
from tabletop.scene.sound import Speaker
from tabletop.scene.tweens import Script, Timed, Tween, pause

PIPS = {"common/dice": tuple("123456")}

_RIM = 11
_EDGES = {3: 34, 5: 28, 10: 22}  # for up to so many dice
_SMALLEST_EDGE = 17
_WIND_UP = 0.02  # seconds before and after a throw is worked out, so that it has a frame to itself
_HEARD_WITHIN = 0.1  # a knock that a skip has jumped over stays silent


class Tray(Panel):
    shadow = 4.0
    haste = 1.0  # for a game with very many rolls

    def __init__(self, rect: RectLike, dice: Mapping[str, Sequence[str]], speaker: Speaker) -> None:
        """Each kind of die is a folder of pictures, with the names of its six faces."""
        super().__init__("tray", rect)
        self._dice, self._speaker = dice, speaker
        self._floor = (self.size.x - 2 * _RIM, self.size.y - 2 * _RIM)
        self._throws, self._is_rolling = 0, False
        self._poses: tuple[Pose, ...] = ()
        self.lay_out(next(iter(dice.values()))[:3])

    @property
    def showing(self) -> tuple[str, ...]:
        return tuple(self._die[pose.top_face()] for pose in self._poses)

    def lay_out(self, faces: Sequence[str]) -> None:
        """The dice that will show these faces, waiting to be thrown."""
        count = len(faces)
        self._folder, self._die = next(pair for pair in self._dice.items() if faces[0] in pair[1])
        self._edge = next((edge for most, edge in _EDGES.items() if count <= most), _SMALLEST_EDGE)
        self._poses = waiting(count, self._floor, self._edge)

    def roll(self, faces: Sequence[str], fling: Vector2 | None = None) -> Tween:
        return Script(self._tumble(faces, fling))

    def _tumble(self, faces: Sequence[str], fling: Vector2 | None) -> Iterator[Tween]:
        self._throws += 1
        self.lay_out(faces)
        yield pause(_WIND_UP)
        sides = [self._die.index(face) for face in faces]
        thrown = throw(sides, self._floor, self._edge, self._throws, (fling.x, fling.y) if fling else None)
        knocks = list(thrown.knocks)
        yield pause(_WIND_UP)

        def show(progress: float) -> None:
            now, self._is_rolling = progress * thrown.seconds, progress < 1 and not comfort.reduced_motion
            self._poses = thrown.at(thrown.seconds if comfort.reduced_motion else now)
            while knocks and knocks[0].time <= now:
                knock = knocks.pop(0)
                if now - knock.time < _HEARD_WITHIN:
                    self._speaker.play("knock", knock.strength)

        yield Timed(thrown.seconds / self.haste, show)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        super().paint(canvas, frame)
        faces = [original(f"{self._folder}/{face}") for face in self._die]
        draw = partial(draw_dice, self._poses, faces, self._floor, self._edge, frame.scale)
        # Each moment of a throw is seen once, and would only push better pictures out of the cache.
        dice = draw() if self._is_rolling else drawn.get((self._folder, repr(self._poses), frame.scale), draw)
        canvas.put_centred(dice, *frame.middle(self.size))
