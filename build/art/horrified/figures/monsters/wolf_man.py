"""The Wolf Man as folklore has him: a wolf's head and haunches, in what is left of a man's clothes."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, claw
from art.kit.figures.brush import (
    LINEN,
    darker,
    folds,
    form,
    haze,
    mass,
    strands,
    strokes,
    trinket,
    tube,
)
from art.kit.figures.character import Character
from art.kit.figures.face import GULLET, WHITE, worn
from art.palette import INK
from art.svg import circle, ellipse, inked, mirrored, placed, shape

FUR, PAW, PALE_FUR, BREECHES = "#6c462e", "#8c6440", "#d4b48c", "#34405c"


def _head() -> str:
    ear = mass(
        "M10 -30Q20 -50 36 -57Q42 -36 32 -16z",
        FUR,
        shape("M19 -29L33 -48Q35 -34 29 -22z", "#40202c"),
        depth=2,
    )
    ruff = mass(
        "M0 -38L20 -34L36 -22L48 -12L41 -9L54 6L44 7L53 25L41 22L43 42L31 36"
        "L26 54L17 48L0 66L-17 48L-26 54L-31 36"
        "L-43 42L-41 22L-53 25L-44 7L-54 6L-41 -9L-48 -12L-36 -22L-20 -34z",
        darker(FUR, 0.3),
        mirrored(strands("M32 -8Q40 -2 46 4M32 10Q40 16 45 22M28 24Q34 30 37 36M18 36Q22 42 23 48", FUR)),
    )
    cheek = shape("M10 8Q24 8 40 0V40H0z", PALE_FUR) + haze(16, -4, 18, 13, INK, 0.9)
    skull = mass(
        "M0 -36L5 -42L8 -35Q28 -32 32 -12L40 2L33 3L38 16L29 15L29 27L18 24"
        "H-18L-29 27L-29 15L-38 16L-33 3L-40 2"
        "L-32 -12Q-28 -32 -10 -35L-4 -43z",
        FUR,
        mirrored(cheek + strands("M3 -14Q4 -24 8 -31M12 -18Q16 -25 22 -27M24 9Q29 11 33 14", FUR)),
    )
    eye = (
        inked("M7 0L26 -11Q26 2 16 2z", "#ffc820", 1.4)
        + haze(17, -2, 11, 8, "#fff08a", 0.7)
        + ellipse(17, -2.4, 2, 2.8, INK)
        + circle(19.5, -4.5, 0.9, "#ffffff")
        + mass("M3 0Q12 -14 31 -19L27 -13L30 -12Q16 -8 3 0z", darker(FUR, 0.55), depth=1)
    )
    jaw = mass("M-20 18Q-20 44 -9 53L0 57L9 53Q20 44 20 18z", PALE_FUR, depth=2)
    gullet = inked("M-17 20Q-16 42 -7 48H7Q16 42 17 20z", GULLET) + ellipse(0, 41, 7, 6, "#c8485c")
    teeth = inked(
        "M9 24L13 39L17 21zM0 25L2 31L4.5 25L7 31L9 25zM7 48L11 36L13 43zM0 48L2 44L4 48L5.5 44L7 48z",
        WHITE,
        0.7,
    )
    muzzle = mass(
        "M-6 -2Q0 -5 6 -2Q10 6 19 12Q24 22 14 25Q6 28 0 24Q-6 28 -14 25Q-24 22 -19 12Q-10 6 -6 -2z",
        "#b8906a",
        strokes(
            "M-7 2Q0 -3 7 2M-10 7Q0 0 10 7M0 16Q0 20 0 26M-17 13Q-13 13 -11 17M17 13Q13 13 11 17",
            "#38201c",
            1.5,
        ),
        depth=2,
    )
    nose = inked("M-9 11Q0 6 9 11Q8 18 0 20Q-8 18 -9 11z", "#1c1620") + strokes(
        "M-6 11Q-2 9 3 10", "#c8d0e8", 1.8
    )
    return (
        ruff
        + mirrored(ear)
        + skull
        + mirrored(eye)
        + placed(jaw + gullet + mirrored(teeth) + muzzle + nose, 1)
    )


def wolf_man() -> Character:
    hairs = "".join(
        f"M{x + y % 5} {y}Q{x + y % 5 + 1} {y + 2} {x + y % 5} {y + 5}"
        for x in range(-48, 48, 6)
        for y in range(-104, 0, 7)
    )
    pelt = strands(hairs, FUR, 0.7)
    shank = form(tube((23, -33, 6), (15, -17, 4), (21, -4, 3.6)), FUR, pelt)
    foot = trinket("M16 -6Q26 -9 31 -2L35 1L29 0L29 2L24 0L23 2L16 0z", FUR)
    breeches = form(
        "M-13 -58H13Q26 -48 30 -33L25 -35L24 -27L20 -31L15 -26Q8 -38 0 -40"
        "Q-8 -38 -16 -27L-19 -32L-25 -27L-25 -34"
        "L-30 -32Q-26 -48 -13 -58z",
        BREECHES,
        folds("M4 -48Q14 -44 20 -33M-4 -48Q-14 -44 -19 -33"),
    )
    tail = form("M-10 -50Q-30 -44 -34 -56L-37 -50L-45 -60Q-50 -42 -40 -34L-43 -31Q-24 -26 -8 -42z", FUR, pelt)
    bib = shape("M-14 -92H14L12 -74L8 -76L6 -64L3 -67L0 -56L-3 -67L-6 -64L-8 -76L-12 -74z", PALE_FUR)
    trunk = form(
        "M-12 -104Q-30 -102 -27 -84Q-16 -68 -13 -54H13Q16 -68 27 -84Q30 -102 12 -104z", FUR, bib, pelt
    )
    shirt = form(
        "M14 -101Q28 -102 32 -88L27 -89L27 -82L23 -83L18 -58L15 -65L11 -56L11 -70L8 -72Q14 -84 14 -101z",
        LINEN,
        folds("M20 -92Q20 -78 15 -66"),
        depth=2,
    )
    drawing = (
        tail
        + mirrored(shank + foot)
        + arm((-24, -88), (-39, -82), (-38, -100), FUR, claw(PAW, WHITE, other_way=True), "", 6.4, pelt)
        + trunk
        + breeches
        + mirrored(shirt)
        + arm((26, -86), (41, -70), (29, -62), FUR, claw(PAW, WHITE), "", 6.4, pelt)
        + worn(_head(), 1, -110, 8)
    )
    return Character(drawing, ("#0f1430", "#7ca0c0"), skylines.PINES, (1, -110), 2)
