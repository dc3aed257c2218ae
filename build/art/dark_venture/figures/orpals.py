"""The orpals: lumpy, one-eyed and the colour of clay."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, VIOLET, patch
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    SOOT,
    STEEL,
    cord,
    darker,
    folds,
    form,
    haze,
    lighter,
    mass,
    oval,
    strokes,
    trinket,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY, eyeball, maw, skull, tusks
from art.kit.figures.outlines import bands, cracks, spots
from art.kit.figures.physique import AT_EASE, CROUCHED, KNOCK_KNEED, Physique
from art.kit.figures.weapons import IRON, round_shield
from art.palette import INK, LAMP
from art.svg import inked, line, mirrored, placed, rect

CLAY = "#e8843c"


def _lumps(clay: str) -> str:
    return spots(darker(clay, 0.18), (-56, -110, 56, 0), 90, 1.8) + spots(
        lighter(clay, 0.25), (-56, -110, 56, 0), 50, 1.3
    )


def _head(clay: str, iris: str, mouth: str, scowl: float = 0, sleepy: bool = False) -> str:
    outline = (
        "M-34 -6Q-44 -22 -30 -30Q-26 -44 -8 -37Q10 -46 22 -35Q42 -34 36 -10Q44 8 35 22Q34 42 8 41"
        "Q-8 46 -22 38Q-40 32 -35 14Q-42 2 -34 -6z"
    )
    warts = spots(darker(clay, 0.22), (-34, -38, 34, 38), 22) + haze(3, -4, 27, 24, darker(clay, 0.7), 0.8)
    brow = mass(
        f"M-19 {-15 - scowl}Q3 {scowl * 3 - 31} 25 {-15 - scowl}V{-23 - scowl}"
        f"Q3 {scowl * 3 - 40} -19 {-23 - scowl}z",
        darker(clay, 0.25),
        depth=2,
    )
    bag = strokes("M-11 10Q3 19 17 10", darker(clay, 0.6), 1.6)
    ears = mirrored(
        mass(
            "M32 -6Q52 -16 50 -2Q48 12 34 12z", clay, strokes("M38 4Q42 -4 47 -5", darker(clay), 2.4), depth=2
        )
    )
    return (
        ears
        + mass(outline, clay, warts, bag)
        + eyeball(3, -5, 15, iris, clay if sleepy else "")
        + brow
        + placed(mouth, 3)
    )


def ulm_the_unbowed() -> Character:
    body = Physique(CLAY, -84, -46, 22, 16, 7, 0.56, 38)
    mouth = strokes("M-17 26Q0 30 17 23M-6 35Q0 37 6 34", INK, 2.4) + inked("M-12 27l2 -7l4 8z", IVORY, 0.9)
    cloth = form(
        "M-36 -150Q-10 -156 6 -149T46 -150L36 -141L45 -130Q20 -126 4 -130T-36 -128z",
        VIOLET,
        patch((-22, -140), LIME),
        patch((26, -139), "#f8d848", -12),
        folds("M-8 -152Q-4 -142 -9 -130M10 -148Q14 -138 10 -130"),
    )
    lid = round_shield(18, STEEL, line(oval(0, 0, 10, 10), IRON, 0.8)) + cord("M-6 1Q0 -9 6 1", SOOT, 2.6)
    drawing = (
        cloth
        + cord("M-36 -154L-28 -50", LEATHER, 2.6)
        + body.legs(CLAY, stance=AT_EASE, markings=_lumps(CLAY))
        + body.trunk(CLAY, _lumps(CLAY), body.muscles(), body.baldric(VIOLET))
        + body.kilt(VIOLET, -26, patch((-10, -36), LIME), rags=0)
        + body.belt()
        + body.arm((-38, -64), (-12, -70), bracer=LEATHER, markings=_lumps(CLAY))
        + body.arm((36, -64), (36, -52), markings=_lumps(CLAY))
        + placed(lid, 35, -52)
        + body.head(_head(CLAY, "#2c88e0", mouth, 1))
    )
    return body.character(drawing, ("#282060", "#88d8f8"), skylines.MESAS, 0.86)


def wanderer() -> Character:
    body, rags = Physique(CLAY, -72, -34, 25, 17, 8, 0.58, 14), "#6c6480"
    drawing = (
        body.legs(CLAY, stance=KNOCK_KNEED)
        + form(oval(-3, -80, 27, 22), rags, patch((-17, -92), "#a89860"))
        + body.trunk(rags, patch((9, -46), "#a89860"))
        + body.kilt(rags, -20, rags=8, flare=4)
        + mirrored(
            body.arm((41, -42), (42, -9), markings=_lumps(CLAY))
            + form(tufted(42, -8, 10, 8, 6, 1.2), CLAY, line("M37 -7v6M42 -6v6M47 -7v6", INK, 0.6))
        )
        + body.head(_head(CLAY, "#c83020", maw(22, 21, 15, 4, -7), 4), 10)
    )
    return body.character(drawing, ("#301858", "#b088f0"), skylines.MESAS)


def bonepicker() -> Character:
    clay = "#d0a058"
    body = Physique(clay, -62, -36, 17, 14, 5, 0.54, 22)
    bones = "".join(
        placed(
            cord("M0 0V-24", IVORY, 3) + trinket(oval(-2, -25, 3, 3) + oval(2, -25, 3, 3), IVORY),
            x,
            -104,
            turn=turn,
        )
        for x, turn in ((-34, -24), (-4, 20), (-12, 2))
    )
    weave = bands(darker(LEATHER), -104, -50, 5, 2) + line(
        "M-34 -110L-30 -50M-22 -110V-50M-10 -110L-13 -50", darker(LEATHER), 0.8
    )
    basket = form("M-44 -108H4L-4 -52H-36z", "#a87840", weave) + cord("M-45 -108H5", "#c89858", 3.4)
    tongs = cord("M-3 10L3 -34Q10 -44 3 -54M3 10L-3 -34Q-10 -44 -3 -54", IRON, 1.8) + placed(
        skull("#1a1024"), 0, -58, 0.24
    )
    drawing = (
        bones
        + placed(skull("#1a1024"), -23, -115, 0.28, -12)
        + basket
        + body.legs(clay, stance=CROUCHED)
        + body.trunk(clay, _lumps(clay), body.baldric())
        + body.kilt("#485c38", -20)
        + body.arm((-28, -44), (-14, -46))
        + body.arm((31, -44), (39, -58), tongs, 4)
        + body.head(_head(clay, "#88c020", maw(24, 20, 11, 5, 7), sleepy=True), -10)
    )
    return Character(drawing, ("#38103c", "#f05888"), skylines.RUINS, (0, -82), 1.55)


def colossus() -> Character:
    clay, stone = "#c06838", "#a8a0b8"
    body = Physique(clay, -72, -30, 34, 29, 11.5, 0.74, 20)
    courses = bands(darker(stone), -92, -30, 8, 2, 1) + inked("M-3 -56v-10q4 -7 8 0v10z", LAMP, 1)
    turret = mass(
        "M-14 -34L-12 -74L-16 -76V-88H-9V-82H-3V-89H4V-80L10 -78L12 -68L16 -66L17 -34z",
        stone,
        courses,
        depth=3,
    )
    trees = "".join(
        placed(
            rect(-2, -10, 4, 14, LEATHER) + mass(tufted(0, -17, 10, 11, 7), "#48a838", depth=3),
            x,
            y,
            turn=x / 2,
        )
        for x, y in ((-27, -36), (28, -36))
    )
    turf = mass(
        "M-33 -22Q-30 -44 0 -44Q30 -46 34 -22Q26 -32 18 -29Q6 -36 -6 -31Q-20 -34 -33 -22z", "#78c038", depth=2
    )
    fissures = cracks("M-20 -58l7 8l-3 8l6 6M18 -50l-4 8l6 5M-44 -50l5 6l-2 8M42 -48l-4 7l4 6", clay)
    drawing = (
        body.legs(clay, stance=((21, 21, 0.55), (21, 21, 0.55)))
        + body.trunk(clay, _lumps(clay), fissures)
        + body.kilt("#589030", -16, flare=2)
        + mirrored(
            body.arm((44, -46), (43, -20), markings=_lumps(clay) + fissures)
            + form(tufted(39, -74, 12, 6, 9, 1.4), "#78c038")
        )
        + body.head(
            turret
            + trees
            + _head(clay, GOLD, strokes("M-20 31Q0 20 20 31", INK, 3) + tusks(13, 29, 11), sleepy=True)
            + turf
        )
    )
    return Character(drawing, ("#203060", "#f8d868"), skylines.MESAS, (0, -100), 1.2)
