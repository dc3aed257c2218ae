"""Bones and grave-clothes, to fit any physique."""

import math

from art.kit.figures.brush import cord, darker, form, oval, trinket
from art.kit.figures.outlines import symmetric
from art.kit.figures.physique import Physique
from art.palette import INK
from art.svg import Point, ellipse, line, mirrored, placed, shape


def _bone(start: Point, end: Point, colour: str, width: float) -> str:
    knobs = "".join(trinket(oval(x, y, width * 0.85, width * 0.85), colour) for x, y in (start, end))
    return cord(f"M{start[0]} {start[1]}L{end[0]} {end[1]}", colour, width) + knobs


def bony_arm(body: Physique, elbow: Point, fist: Point, held: str = "", turn: float = 0) -> str:
    shoulder = math.copysign(body.chest, elbow[0]), body.shoulders + 2
    fingers = "".join(cord(f"M-3.4 {y}H3.4", body.skin, 1.9) for y in (-3.4, -0.6, 2.2))
    bones = _bone(shoulder, elbow, body.skin, 4.2) + _bone(elbow, fist, body.skin, 3.6)
    return bones + placed(held + fingers, *fist, turn=turn)


def bony_legs(body: Physique) -> str:
    knee, ankle = (20, body.hips * 0.58), (19, -5)
    foot = trinket("M15 -5H22L32 -1V1H15z", body.skin, line("M23 -2L28 1M20 -1L23 1", INK, 0.6))
    pelvis = form(
        symmetric("M0 -3Q12 -10 14 -2Q10 6 0 8"), body.skin, mirrored(ellipse(6, 1, 2.4, 2, INK)), depth=1.5
    )
    leg = _bone((8, body.hips + 2), knee, body.skin, 4.6) + _bone(knee, ankle, body.skin, 4) + foot
    return mirrored(leg) + placed(pelvis, 0, body.hips)


def ribcage(body: Physique) -> str:
    top, half = body.shoulders, body.chest
    hollow = shape(oval(0, top + 9, half - 2, 12), "#1a1024")
    ribs = "".join(
        cord(
            f"M0 {top + drop}Q{half - drop / 5} {top + drop + 4} {half - 1 - drop / 4} {top + drop - 2}",
            body.skin,
            2.6,
        )
        for drop in (17, 11.5, 6, 0.5)
    )
    return (
        hollow
        + cord(f"M0 {top}V{body.hips - 2}", body.skin, 3.6)
        + mirrored(ribs)
        + cord(f"M0 {top}v15", body.skin, 3.4)
    )


def wrappings(linen: str, scale: float = 1) -> str:
    turns = "".join(f"M-70 {y + y * 7 % 13}L70 {y - y * 5 % 17}" for y in range(-130, 40, 5))
    return placed(line(turns, darker(linen, 0.55), 0.7), scale=scale)
