"""A body of any proportions, with the limbs and the clothes that fit it. The feet are at y = 0."""

import math
from dataclasses import dataclass

from art.kit.figures.body import shoe
from art.kit.figures.brush import (
    GOLD,
    LAMPLIGHT,
    LEATHER,
    SHADOW,
    darker,
    folds,
    form,
    haze,
    lighter,
    oval,
    strokes,
    studs,
    trinket,
    tube,
)
from art.kit.figures.character import Character
from art.kit.figures.outlines import between, dagged, gleam, pelt, shaggy, symmetric
from art.palette import INK
from art.svg import Point, flipped, inked, line, mirrored, placed, shape

# For the left leg and then the right: how far out the knee and the ankle are, and the knee's share of
# the hips' height.
Stance = tuple[tuple[float, float, float], tuple[float, float, float]]
PLANTED: Stance = ((16, 19, 0.55), (17, 19, 0.55))
LUNGING: Stance = ((18, 31, 0.5), (25, 23, 0.66))
BRACED: Stance = ((24, 22, 0.64), (17, 29, 0.52))
CROUCHED: Stance = ((27, 20, 0.68), (28, 21, 0.68))
AT_EASE: Stance = ((8, 9, 0.54), (13, 13, 0.56))
KNOCK_KNEED: Stance = ((7, 19, 0.52), (12, 14, 0.56))

TALON = "#f0e6c8"


def _grip(colour: str) -> str:
    """A fist round something upright."""
    outline = "M-4.6 -3.6Q-1 -6.4 3.6 -4.8Q5.8 -3 5 0Q5.8 4.4 2.6 5Q-5.4 6 -5.2 1z"
    return trinket(outline, colour, line("M0 -1.8H5M0 .6H5M0 3H4.6M-3.6 -1Q0 -1 1.4 -4.6", INK, 0.45))


def _capsule(start: Point, end: Point, first: float, middle: float, last: float) -> str:
    return tube((*start, first), (*between(start, end, 0.45), middle), (*end, last))


def paw(colour: str) -> str:
    """A bare, clawed foot that points to the right, with the ankle at the origin."""
    nails = inked("M9 3Q14 3 15 7.4L9 7zM4 4Q8 4 9 8L3.6 7.4z", TALON, 0.5)
    return trinket("M-4 -3H4Q5 1 10 2.4Q12 5 10 7H-4Q-6 4 -4 1z", colour) + nails


@dataclass(frozen=True)
class Physique:
    skin: str
    shoulders: float = -86
    hips: float = -50
    chest: float = 18  # this and the next two are half widths
    waist: float = 12
    girth: float = 5.6  # of an arm
    head_scale: float = 0.52
    neck: float = 42  # from the shoulders to the eyes, in a head's units

    @property
    def face(self) -> Point:
        return 0, self.shoulders - self.neck * self.head_scale

    def head(self, drawing: str, tilt: float = 0) -> str:
        return placed(drawing, *self.face, self.head_scale, tilt)

    def character(
        self, drawing: str, sky: tuple[str, str], skyline: str = "", zoom: float = 1, pale: bool = False
    ) -> Character:
        """`zoom` is the size of the head in the portrait."""
        return Character(drawing, sky, skyline, self.face, zoom / self.head_scale, pale)

    def trunk(self, colour: str, *markings: str) -> str:
        top, chest, waist, hips = self.shoulders, self.chest, self.waist, self.hips
        outline = symmetric(
            f"M0 {top - 8}L{chest * 0.4:.1f} {top - 8}Q{chest + 3} {top - 5} {chest + 1} {top + 6}"
            f"Q{max(chest, waist + 5)} {(top + hips) / 2} {waist} {hips - 6}"
            f"L{waist + 1} {hips + 2}L0 {hips + 5}"
        )
        return form(outline, colour, *markings, depth=4.5)

    def muscles(self) -> str:
        breast, wide = self.shoulders + (self.hips - self.shoulders) * 0.36, self.chest * 0.8
        half = strokes(
            f"M0 {breast - 3:.1f}Q{wide / 2:.1f} {breast + 4:.1f} {wide:.1f} {breast - 3:.1f}"
            f"M1 {breast + 6:.1f}Q4 {breast + 7:.1f} 8 {breast + 5:.1f}"
            f"M1 {breast + 11:.1f}Q4 {breast + 12:.1f} 7 {breast + 10:.1f}"
            f"M0 {self.shoulders}Q.5 {breast:.1f} 0 {self.hips}",
            SHADOW, 1.4, 0.55,
        )  # fmt: skip
        return mirrored(haze(wide / 2, breast - 6, wide / 2, 6, LAMPLIGHT, 0.45) + half)

    def legs(self, cloth: str, boots: str = "", stance: Stance = PLANTED, markings: str = "") -> str:
        """Without `boots` the feet are clawed."""
        left, right = (self._leg(cloth, boots, *joints, markings) for joints in stance)
        return flipped(left) + right

    def _leg(self, cloth: str, boots: str, out: float, foot: float, bend: float, markings: str) -> str:
        thick, size = self.girth * 1.15, 0.45 + self.girth / 10
        hip, knee, ankle = (self.waist * 0.45, self.hips), (out, self.hips * bend), (foot, -7 * size)
        limb = form(tube((*hip, thick * 1.25), (*knee, thick), (*ankle, thick * 0.58)), cloth, markings)
        if not boots:
            return limb + placed(paw(self.skin), *ankle, size)
        top, fold = between(knee, ankle, 0.25), between(knee, ankle, 0.5)
        shaft = form(_capsule(ankle, top, thick * 0.66, thick * 0.8, thick * 0.95), boots, depth=2)
        cuff = form(_cuff(top, fold, thick * 1.08, thick * 0.95), lighter(boots, 0.2), depth=1.5)
        return limb + shaft + placed(shoe(boots), *ankle, size) + cuff

    def arm(
        self,
        elbow: Point,
        fist: Point,
        held: str = "",
        turn: float = 0,
        *,
        sleeve: str = "",
        bracer: str = "",
        glove: str = "",
        hand: str = "",
        markings: str = "",
    ) -> str:
        """The fist closes on `held`, which leans by `turn`, unless `hand` gives an open one."""
        girth, size = self.girth, 0.42 + self.girth * 0.11
        shoulder = math.copysign(self.chest - 1, elbow[0]), self.shoulders + 3
        wrist = between(elbow, fist, 0.85)
        upper = _capsule(shoulder, elbow, girth * 1.15, girth * 1.2, girth * 0.8)
        lower = _capsule(elbow, wrist, girth * 0.88, girth * 0.98, girth * 0.62)
        limb = "".join(
            form(part, sleeve or self.skin, markings, depth=girth * 0.5, ink=0.3)
            + line(part.partition("A")[0], INK, 0.8)
            for part in (upper, lower)
        )
        if bracer:
            limb += form(_cuff(between(elbow, wrist, 0.4), wrist, girth * 1.05, girth * 0.8), bracer, depth=2)
        if hand:
            reach = math.degrees(math.atan2(fist[1] - elbow[1], fist[0] - elbow[0]))
            return limb + placed(hand, *wrist, size, reach) + placed(held, *fist, turn=turn)
        grip = placed(_grip(glove or self.skin), scale=size)
        return limb + placed(held + (grip if elbow[0] < 0 else flipped(grip)), *fist, turn=turn)

    def kilt(self, colour: str, hem: float, *markings: str, rags: float = 5, flare: float = 8) -> str:
        top, half = self.hips - 6, self.waist + flare
        edge = dagged(half, -half, hem, rags) if rags else f"Q0 {hem + 6} {-half} {hem}"
        outline = (
            f"M{-self.waist} {top}H{self.waist}Q{half - 2} {(top + hem) / 2} {half} {hem}{edge}"
            f"Q{2 - half} {(top + hem) / 2} {-self.waist} {top}z"
        )
        pleats = "".join(
            f"M{self.waist * share:.1f} {top}"
            f"Q{half * share:.1f} {(top + hem) / 2} {half * share:.1f} {hem + 2}"
            for share in (-0.65, -0.25, 0.3, 0.7)
        )
        return form(outline, colour, *markings, folds(pleats, 1.8), depth=4)

    def robe(self, colour: str, trim: str, *markings: str, rags: float = 0, flare: float = 16) -> str:
        """To the ground, with a band of `trim` down the front and round the hem."""
        front = inked(f"M-3 {self.shoulders - 9}H4L8 4H-6z", trim, 0.6)
        hem = line("M-50 -7Q0 3 50 -7", trim, 3)
        skirt = self.kilt(colour, -2, *markings, front, hem, rags=rags, flare=flare)
        return self.trunk(colour, *markings, front) + skirt

    def cape(self, colour: str, hem: float = -8, left: float = 38, right: float = 38, rags: float = 6) -> str:
        top, middle = self.shoulders - 5, (self.shoulders + hem) / 2
        outline = (
            f"M{-self.chest} {top}H{self.chest}Q{right - 4} {middle - 10} {right} {hem}"
            f"{dagged(right, -left, hem, rags)}Q{6 - left} {middle - 10} {-self.chest} {top}z"
        )
        creases = "".join(
            f"M{x * 0.3:.1f} {top}Q{x * 0.8:.1f} {middle} {x * 0.85:.1f} {hem}"
            for x in (-left, -left * 0.7, right * 0.7, right)
        )
        return form(outline, colour, haze(0, middle, 34, 50, SHADOW, 0.9), folds(creases, 2.2), depth=4)

    def belt(self, colour: str = LEATHER, buckle: str = GOLD) -> str:
        half, y = self.waist + 1.5, self.hips - 8
        strap = trinket(f"M{-half} {y}Q0 {y + 3} {half} {y}v6Q0 {y + 9} {-half} {y + 6}z", colour)
        return strap + studs((1, y + 4.5), colour=buckle, radius=4.2)

    def baldric(self, colour: str = LEATHER) -> str:
        """A strap across the trunk, to go among its markings."""
        ends = (-self.chest, self.shoulders - 6), (self.waist + 4, self.hips - 2)
        rivets = studs(*(between(*ends, share) for share in (0.3, 0.5, 0.7)), radius=1)
        return inked(_cuff(*ends, 2.8, 2.8), colour, 0.6) + rivets

    def pauldron(self, colour: str, trim: str = GOLD, spikes: str = "") -> str:
        """On the right shoulder; flip it for the left."""
        points = trinket("M-1 -7L3 -19L6 -6zM6 -5L17 -13L11 0z", spikes) if spikes else ""
        edge = line("M-9 3Q2 0 13 7", trim, 3)
        plate = form("M-8 3Q-9 -9 2 -8Q13 -6 13 7Q2 1 -8 3z", colour, edge, gleam(-1, -7, 7, 1.6), depth=2)
        lame = trinket("M-4 2H11L13 11Q5 6 -3 8z", darker(colour, 0.2))
        return placed(points + lame + plate, self.chest - 1, self.shoulders, self.girth / 6)

    def mantle(self, colour: str) -> str:
        """A fur across the shoulders."""
        outline = shaggy(0, self.shoulders - 2, self.chest + 5, 8, 17, 1.4)
        return form(
            outline, colour, pelt(colour, (-40, round(self.shoulders) - 14, 40, round(self.shoulders) + 10))
        )

    def amulet(self, gem: str) -> str:
        y = self.shoulders + 12
        chain = line(f"M-10 {y - 16}L1 {y}L11 {y - 16}", GOLD, 1.3)
        return chain + trinket(oval(1, y, 4.6, 4.6), GOLD) + studs((1, y), colour=gem, radius=2.8)

    def tabard(self, colour: str, hem: float, *markings: str) -> str:
        """A strip of cloth that hangs from the belt."""
        top = self.hips - 4
        shadow = shape(f"M-9 {top}h20v5h-20z", SHADOW, opacity=0.4)
        return form(f"M-8 {top}H10L9 {hem - 5}L1 {hem}L-7 {hem - 5}z", colour, *markings, shadow, depth=2)


def _cuff(start: Point, end: Point, first: float, last: float) -> str:
    """A length of limb that is cut square at both ends."""
    return tube((*start, first), (*end, last)).partition("A")[0] + "z"
