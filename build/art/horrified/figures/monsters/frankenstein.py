"""The made man as the novel has him: huge, yellow-skinned and black-lipped, with long black hair."""

from art.horrified.figures import skylines
from art.kit.figures.body import OPEN, arm, hand, shoe, stance
from art.kit.figures.brush import (
    LEATHER,
    STEEL,
    cord,
    folds,
    form,
    haze,
    mass,
    oval,
    stitches,
    strokes,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import BROAD, GRIMACE, SQUARE, Face, head, neck, worn
from art.svg import line, placed, shape

SKIN, GRAFT, HAIR, GREATCOAT = "#cfc684", "#98a88c", "#1e1c2c", "#4c5238"


def _head() -> str:
    face = Face(
        SKIN,
        HAIR,
        SQUARE,
        "#d8d8a0",
        BROAD,
        GRIMACE,
        frown=4.6,
        bushiness=4.6,
        stare=0.8,
        lined=True,
        flush="#6a5a78",
    )
    seam = "M-6 -36Q-2 -20 4 -12M28 -14Q14 -22 2 -16M-26 8Q-12 8 -10 18T-14 34"
    grafts = shape("M-26 8Q-12 8 -10 18T-14 34H-30z", GRAFT) + shape(
        "M-6 -36Q-3 -24 2 -16Q14 -22 28 -14V-40z", "#c8a088"
    )
    hollows = haze(-8, 2, 15, 12, "#2c1838", 0.9) + haze(17, 2, 12, 12, "#2c1838", 0.9)
    black_lips = placed(line(GRIMACE, "#241828", 2.6), 6, 23.5)
    behind = mass("M-28 -28Q-46 10 -44 52L-36 44L-32 58L-22 46H24L32 56L36 42L43 48Q44 4 28 -30z", HAIR)
    locks = mass(
        "M-22 40L-27 28L-33 38C-42 -10 -34 -46 2 -46C34 -46 40 -14 33 30L28 18Q30 -18 14 -31Q4 -34 -4 -31"
        "Q-14 -20 -15 -6L-18 -15Q-25 8 -22 40z",
        HAIR,
        strokes(
            "M-4 -38Q-26 -32 -29 4M-10 -42Q-30 -36 -33 -10M12 -40Q30 -32 32 -4M-26 0Q-29 12 -27 24",
            "#5c6494",
            2,
        ),
    )
    throat = neck(SKIN, 16) + stitches("M-16 45Q0 56 16 46", 1.1)
    return (
        behind
        + throat
        + head(
            face, locks, black_lips, grafts + hollows + haze(-24, 10, 24, 46, "#1c2430", 0.7) + stitches(seam)
        )
    )


def _chain(x: float, y: float, links: int) -> str:
    rings = (oval(x, y + link * 4.6, 0.4 if link % 2 else 2, 3) for link in range(links))
    return "".join(cord(ring, STEEL, 1, 0.5) for ring in rings)


def frankenstein() -> Character:
    chest = form(
        "M-16 -98H16L18 -52H-18z",
        SKIN,
        shape("M1 -78L18 -90V-50H0z", GRAFT),
        folds("M-14 -72Q-6 -67 0 -72M2 -72Q8 -67 15 -72"),
        stitches("M-12 -88L1 -78L14 -88M1 -78L0 -54", 0.6),
    )
    patch = trinket("M-25 -50l9 -1l1 10l-9 1z", "#8a6a44") + stitches("M-25 -50l9 -1l1 10", 0.35)
    greatcoat = form(
        "M-10 -102Q-30 -102 -32 -88Q-22 -66 -28 -24L-22 -29L-19 -21L-14 -28L-9 -24Q-7 -60 -13 -92z"
        "M10 -102Q30 -102 32 -88Q22 -66 28 -22L23 -28L18 -22L15 -29L10 -26Q9 -60 14 -92z",
        GREATCOAT,
        folds("M-18 -78Q-16 -50 -19 -24M19 -78Q17 -50 20 -26", 2),
        patch,
    )
    pelt = form(
        "M-10 -104Q-28 -106 -37 -90L-31 -91L-31 -84L-25 -87L-22 -79L-18 -84L-12 -74z"
        "M10 -104Q28 -106 37 -90L31 -91L31 -84L25 -87L22 -79L18 -84L13 -74z",
        "#7a6250",
        folds(
            "M-18 -100Q-24 -96 -27 -89M-15 -96Q-19 -90 -19 -85M18 -100Q24 -96 27 -89M16 -96Q19 -90 19 -85", 1
        ),
    )
    drawing = (
        stance("#3a3440", shoe(LEATHER, 8), 17, 9)
        + chest
        + form("M-16 -56H16V-42H-16z", "#3a3440")
        + cord("M-14 -56Q0 -52 14 -56M2 -54l-2 11M2 -54l4 9", "#c8a868", 1.8)
        + greatcoat
        + _chain(-43, -50, 7)
        + _chain(44, -62, 5)
        + arm((-27, -88), (-38, -72), (-37, -53), GREATCOAT, hand(SKIN), STEEL, 8)
        + arm((27, -88), (39, -77), (36, -61), GREATCOAT, hand(GRAFT, OPEN, True), STEEL, 8)
        + pelt
        + worn(_head(), y=-114, tilt=7)
    )
    return Character(drawing, ("#141c28", "#88b890"), skylines.MILL, (0, -114))
