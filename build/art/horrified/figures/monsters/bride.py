"""The Bride: sewn together for a wedding, in a torn veil and a wreath of dying roses."""

from art.horrified.figures import skylines
from art.kit.figures.body import OPEN, arm, gown, hand
from art.kit.figures.brush import folds, form, haze, stitches, strokes, trinket
from art.kit.figures.character import Character
from art.kit.figures.face import BUTTON, WORRIED, Face, head, neck, worn
from art.kit.figures.hair import parted, tresses
from art.kit.figures.props import rose
from art.svg import inked, line, shape

SKIN, HAIR, SATIN, ROSE = "#dcd8d4", "#2c2238", "#eee8f0", "#6c3c9c"


def _head() -> str:
    face = Face(
        SKIN, HAIR, iris="#e8c040", nose=BUTTON, mouth=WORRIED, lipstick="#3c2058", frown=3.4, stare=1,
        flush="#7c58c0",
    )  # fmt: skip
    hollows = haze(-8, 1, 15, 13, "#301860", 1) + haze(17, 1, 12, 13, "#301860", 1)
    tears = strokes("M-10 3Q-11 12 -9 21M-6 3Q-6 8 -6 13M18 3Q19 10 18 16", "#301860", 1.5, 0.7)
    seams = stitches("M-24 14Q-14 24 -3 25M14 25Q22 22 27 14M-8 -22Q10 -14 26 -20", 0.75)
    spots = ((-30, -20, 8), (31, -22, 7), (-20, -34, 9), (21, -36, 8.5), (1, -42, 10))
    wreath = "".join(rose(x, y, size, "#e4dcec" if size % 2 else ROSE) for x, y, size in spots)
    throat = neck(SKIN, 8) + stitches("M-9 44Q0 50 8 44", 0.8)
    return throat + head(face, parted(HAIR), wreath, hollows + tears + seams)


def bride() -> Character:
    veil = form(
        "M0 -134Q-22 -134 -26 -112Q-30 -90 -47 -66L-40 -66L-48 -40L-39 -47"
        "L-40 -22L-28 -38H28L38 -18L39 -42L49 -34"
        "L42 -62L48 -60Q30 -88 26 -112Q22 -134 0 -134z",
        "#aca8d4",
        folds(
            "M-22 -110Q-28 -80 -40 -66M-22 -90Q-30 -60 -39 -47M22 -110Q30 -80 42 -62M24 -86Q32 -60 39 -42", 2
        ),
    )
    rents = shape("M-28 2L-22 -18L-18 2zM-6 3L-1 -13L3 3zM14 2L20 -24L24 2z", "#3c3458")
    lace = line("M-26 -36q4 7 8 1q4 8 9 2q4 7 9 0q5 7 9 -1q5 6 9 -2q4 5 8 -2", "#8f86c0", 1)
    lacing = line("M-3 -78L3 -74H-3L3 -70H-3L3 -66M3 -78L-3 -74M3 -74L-3 -70M3 -70L-3 -66", ROSE, 0.7)
    neckline = inked("M-16 -96H16V-87Q6 -84 0 -80Q-6 -84 -16 -87z", SKIN, 0.6)
    sash = trinket("M-10 -67L0 -63L10 -67L11 -63L0 -57L-11 -63z", ROSE)
    stems = line("M-30 -62L-27 -52M-31 -62L-32 -51", "#2c4a34", 1.2)
    bouquet = stems + rose(-35, -44, 4.5, ROSE) + rose(-26, -43, 4.5, ROSE) + rose(-31, -38, 5, "#b02a44")
    drawing = (
        veil
        + worn(tresses(HAIR, 84), tilt=-9)
        + gown(SATIN, 31, haze(0, 4, 60, 44, "#4c4470", 0.9), rents, lace, lacing, neckline, waist=8)
        + sash
        + bouquet
        + arm(
            (-14, -86),
            (-23, -72),
            (-29, -59),
            SKIN,
            hand(SKIN),
            SATIN,
            3.8,
            stitches("M-28 -78L-16 -72", 0.4),
        )
        + arm(
            (14, -86),
            (24, -73),
            (34, -66),
            SKIN,
            hand(SKIN, OPEN),
            SATIN,
            3.8,
            stitches("M25 -82L15 -76", 0.4),
        )
        + worn(_head(), tilt=-9)
    )
    return Character(drawing, ("#140e30", "#7c68c0"), skylines.GRAVES, pale=True)
