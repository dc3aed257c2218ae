"""The three ages of a bohmerk, which eats and so grows."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, droplet, limb
from art.kit.figures.body import claw
from art.kit.figures.brush import LEATHER, cord, darker, form, haze, lighter, oval, strokes, studs
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY, eyeball, maw
from art.kit.figures.outlines import spots
from art.svg import Point, clipped, line, placed


def _slime(outline: str, colour: str, *markings: str) -> str:
    bubbles = spots(lighter(colour, 0.4), (-54, -130, 54, 0), 60, 1.4) + spots(
        darker(colour, 0.2), (-54, -130, 54, 0), 44, 2.4
    )
    return form(outline, colour, bubbles, haze(0, 4, 80, 30, darker(colour, 0.6), 0.8), *markings, depth=6)


def _stalk(root: Point, tip: Point, radius: float, colour: str, iris: str = ORANGE) -> str:
    bend = root[0] * 0.8 + tip[0] * 0.2, root[1] * 0.35 + tip[1] * 0.65
    lid = form(oval(tip[0], tip[1] - 0.6, radius + 1.2, radius + 1.4), colour, depth=1)
    return (
        limb(colour, (*root, radius * 0.6), (*bend, radius * 0.34), (*tip, radius * 0.34))
        + lid
        + eyeball(*tip, radius, iris)
    )


def _mouth(x: float, y: float, half: float, drop: float, turn: float = 0, smile: float = 0) -> str:
    return placed(maw(0, half / 0.6, drop / 0.6, max(4, round(half / 3.4)), smile), x, y, 0.6, turn)


def glut() -> Character:
    blob = "M-40 0Q-46 -5 -35 -9C-42 -44 -22 -60 0 -60C24 -60 42 -44 35 -9Q48 -5 41 0Q0 4 -40 0z"
    tongue = limb("#f06890", (2, -18, 6), (12, -12, 6), (15, -2, 3.4)) + line(
        "M6 -17Q13 -12 14 -5", darker("#f06890"), 0.7
    )
    drawing = (
        _stalk((-10, -54), (-22, -77), 8, LIME)
        + _stalk((10, -54), (19, -81), 9.5, LIME)
        + _slime(blob, LIME, strokes("M-26 -44Q-20 -55 -8 -56", "#ffffff", 2.4, 0.7))
        + _mouth(0, -41, 29, 30, smile=5)
        + tongue
        + droplet(-22, -14, "#d8ffc0")
    )
    return Character(drawing, ("#30105c", "#b868f8"), skylines.TOADSTOOLS, (0, -53), 1.45)


def slog() -> Character:
    hide = "#68b838"
    slug = (
        "M-56 -2Q-44 -10 -40 -28Q-32 -56 -8 -56C-8 -84 6 -98 22 -96C46 -94 48 -62 44 -36"
        "Q42 -14 52 -4Q40 4 26 0Q8 4 -8 0Q-34 4 -56 -2z"
    )
    warts = studs(
        (-30, -36),
        (-20, -46),
        (-18, -28),
        (-36, -18),
        (-7, -38),
        (2, -80),
        (-22, -13),
        colour="#d0d848",
        radius=3.2,
    )
    drawing = (
        _stalk((12, -90), (0, -111), 6.4, hide, VIOLET)
        + _stalk((28, -90), (37, -110), 7, hide, VIOLET)
        + limb(hide, (38, -52, 5), (48, -54, 3.6))
        + placed(claw(hide, IVORY), 46, -54, 0.75, -70)
        + _slime(slug, hide, line("M-56 -5Q0 -12 54 -6", lighter(hide), 3))
        + warts
        + _mouth(22, -77, 18, 19, 5, 4)
        + _mouth(22, -40, 17, 20, -7, -8)
        + limb(hide, (0, -54, 6), (-9, -44, 4.6), (-6, -36, 3.6))
        + placed(claw(hide, IVORY), -6, -37, 0.8, 70)
        + droplet(34, -52, "#d8ffc0", 0.8)
    )
    return Character(drawing, ("#481428", "#ff8868"), skylines.FRONDS, (18, -80), 1.5)


def terror() -> Character:
    ooze = "#40b050"
    tower = (
        "M-54 0Q-58 -8 -42 -14Q-30 -30 -34 -50Q-24 -66 -30 -86"
        "C-40 -118 -16 -132 4 -130C32 -130 40 -108 30 -86"
        "Q26 -68 35 -52Q32 -30 44 -14Q60 -8 54 0Q0 5 -54 0z"
    )
    spokes = "".join(placed(cord("M0 -15V15", "#b88848", 1.8), turn=turn) for turn in (0, 45, 90, 135))
    wheel = spokes + cord(oval(0, 0, 16, 16), LEATHER, 3.6) + studs((0, 0), colour=LEATHER, radius=3.6)
    stalks = (
        ((-18, -118), (-36, -136), 6),
        ((-4, -124), (-12, -146), 6.5),
        ((12, -124), (16, -145), 5.4),
        ((24, -114), (41, -132), 7),
        ((-28, -44), (-49, -56), 5.4),
    )
    drawing = (
        "".join(_stalk(root, tip, radius, ooze, "#f03030") for root, tip, radius in stalks)
        + limb(ooze, (-24, -74, 10), (-46, -80, 7), (-52, -100, 4), (-44, -112, 0.6))
        + limb(ooze, (24, -70, 10), (47, -72, 7), (53, -92, 4), (46, -104, 0.6))
        + _slime(tower, ooze, haze(0, -112, 40, 34, LIME, 0.9))
        + placed(wheel, 30, -29, turn=12)
        + clipped("M0 -60H14Q12 -34 24 -24Q36 -24 60 -12V4H0z", _slime(tower, ooze))
        + line("M14 -44Q14 -32 24 -24Q32 -24 39 -21", darker(ooze, 0.7), 1.2)
        + _mouth(1, -111, 26, 29, -4, 3)
        + _mouth(-11, -68, 14, 14, 14)
        + _mouth(18, -62, 9, 11, -20)
        + _mouth(-14, -32, 17, 17, -8, -6)
        + eyeball(4, -46, 4.4, "#f03030", ooze)
        + eyeball(20, -76, 3.4, "#f03030")
        + droplet(-45, -68, LIME)
        + droplet(47, -58, LIME)
    )
    return Character(drawing, ("#280838", "#f050b0"), skylines.RUINS, (0, -112), 1.4)
