"""People met on the road, who will come along if asked."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, patch
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    STEEL,
    cord,
    darker,
    form,
    haze,
    mass,
    oval,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BUTTON,
    FAIR,
    GASP,
    GAUNT,
    GRIN,
    OLIVE,
    ROUND,
    TAN,
    Face,
    freckles,
    head,
    neck,
    spectacles,
)
from art.kit.figures.hair import cropped, curls, peaked_cap
from art.kit.figures.headgear import forelock
from art.kit.figures.outlines import bands
from art.kit.figures.physique import AT_EASE, BRACED, KNOCK_KNEED, Physique
from art.kit.figures.props import lantern
from art.kit.figures.weapons import IRON, haft, spear
from art.svg import inked, line, mirrored, placed, rect


def pip_the_lamplighter() -> Character:
    body, wool = Physique(TAN, -42, -24, 13, 13, 5.4, 0.5, 34), "#2c68c0"
    face = Face(TAN, "#402418", ROUND, nose=BUTTON, mouth=GRIN, stare=1.2, frown=-1)
    collar = mass("M-34 22L0 42L36 22L32 50L0 56L-30 50z", ORANGE, depth=3)
    drawing = (
        body.legs(SOOT, LEATHER, AT_EASE)
        + body.kilt(wool, -5, patch((-12, -14), ORANGE), rags=0, flare=13)
        + body.trunk(wool)
        + studs((2, -28), (2, -20), (2, -12), radius=2)
        + body.arm((-22, -28), (-27, -14), sleeve=wool, glove=wool)
        + body.arm(
            (22, -30),
            (32, -40),
            haft(84, 38, width=2.2) + cord("M0 -84Q-2 -100 -22 -94", IRON, 1.6),
            sleeve=wool,
            bracer=ORANGE,
        )
        + haze(10, -112, 40, 40, "#fff0a0", 0.9)
        + placed(lantern(0, 0), 10, -132, 1.25)
        + cord("M32 -86H41", IRON, 1.4)
        + placed(lantern(0, 0), 41, -84, 0.7)
        + body.head(
            head(face, forelock("#402418") + placed(peaked_cap(VIOLET, SOOT), 0, -2, 1.08, -8)) + collar, -5
        )
    )
    return body.character(drawing, ("#201858", "#ffc060"), skylines.SPIRES)


def orla_shieldbearer() -> Character:
    body, hair = Physique(FAIR, -80, -46, 18, 13, 5.8, 0.54), "#e86020"
    face = Face(FAIR, darker(hair, 0.2), ROUND, "#38884c", BUTTON, lipstick="#c86860", frown=3, gaze=1.5)
    planks = line("M12 -100V0M23 -100V0M34 -100V0", darker("#289888"), 0.8)
    window = inked("M23 -66C10 -76 18 -85 23 -78C28 -85 36 -76 23 -66z", "#ffd868", 0.9)
    hinges = mirrored(trinket("M0 -2H20L25 0L20 2H0z", IRON))
    door = form(
        "M1 -2V-74C1 -100 46 -100 46 -74V-2z",
        "#289888",
        planks,
        window,
        placed(hinges, 46, -58),
        placed(hinges, 46, -16),
        depth=4,
    )
    arrow = cord("M32 -38L51 -46", LEATHER, 1.2) + inked("M46 -44l4 -6l5 -1l-3 4l4 2l-5 2z", LINEN, 0.5)
    warrior = (
        body.legs("#584078", LEATHER, BRACED)
        + body.trunk(STEEL, body.baldric())
        + body.kilt("#d8a030", -28, rags=0)
        + body.belt()
        + body.arm((-27, -60), (-30, -74), spear(40, 70), -2, sleeve="#d8a030", bracer=LEATHER)
        + body.head(
            curls(-24, 8, 19, 28, hair)
            + curls(24, 4, 17, 26, hair)
            + neck(FAIR)
            + head(
                face,
                curls(1, -33, 31, 15, hair),
                markings=freckles("#a85020") + placed(freckles("#a85020"), 1, 3),
            ),
            -6,
        )
    )
    drawing = placed(warrior, -11) + door + cord(oval(9, -40, 3.4, 3.4), GOLD, 1.3) + arrow
    return Character(drawing, ("#38205c", "#d8a0f8"), skylines.TOADSTOOLS, (-8, -100), 1.75)


def mumbling_apprentice() -> Character:
    body, gown = Physique(OLIVE, -72, -46, 12, 8, 3.8, 0.48), "#684098"
    face = Face(OLIVE, SOOT, GAUNT, mouth=GASP, frown=-3, stare=1.2, gaze=-1)
    shelf = ((0, 24, "#c03838"), (3, 19, "#2878b8"), (-2, 22, ORANGE), (4, 17, "#389858"), (0, 14, VIOLET))
    books = "".join(
        placed(
            trinket(f"M{-half} -4H{half}V4H{-half}z", colour, rect(6 - half, -2.2, half * 2, 4.4, LINEN)),
            x,
            -112 - level * 8,
            turn=x,
        )
        for level, (x, half, colour) in enumerate(shelf)
    )
    glyphs = (
        (12, -78, "M-2 1a2 2 0 1 1 2 2"),
        (21, -70, "M-4 0Q0 -5 4 0Q0 5 -4 0M0 0v.1"),
        (32, -72, "M0 0a1.4 1.4 0 0 1 2.8 0a3.4 3.4 0 1 1 -3.4 -3.6"),
        (39, -60, "M-4 -1q2 -3 4 0t4 0M-2 3v.1M2 -5v.1"),
        (31, -50, "M-4 -2Q0 7 4 -2Q0 2 -4 -2M0 -4v.1"),
    )
    runes = "".join(
        placed(haze(0, 0, 9, 9, LIME, 0.9) + cord(glyph, "#a0ff48", 1.3, 0.4), x, y, 1.1)
        for x, y, glyph in glyphs
    )
    drawing = (
        body.legs("#d8c060", LEATHER, KNOCK_KNEED, bands("#b03848", -40, -8, 6, 0, 2.6))
        + body.trunk(gown)
        + body.kilt(gown, -28, patch((6, -36), LIME))
        + body.belt()
        + mirrored(body.arm((27, -84), (22, -107), sleeve=gown))
        + body.head(neck(OLIVE, 8) + head(face, cropped(SOOT), spectacles()))
        + books
        + runes
    )
    return Character(drawing, ("#102848", "#68c8e8"), skylines.SPIRES, (0, -97), 1.8)
