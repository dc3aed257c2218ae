"""What the Heart sends: the Crawler is low and wide, the Devourer round, and the Guardian tall."""

import math

from art.heart_of_darkness.figures import skylines
from art.heart_of_darkness.figures.hardship import BONE, DRIED_BLOOD, WITCHLIGHT, stains, tatters
from art.kit.figures.body import claw
from art.kit.figures.brush import darker, folds, form, haze, oval, strands, strokes, trinket, tube
from art.kit.figures.character import Character
from art.palette import INK
from art.svg import Point, circle, ellipse, flipped, inked, line, mirrored, placed, shape


def _ember(x: float, y: float, radius: float) -> str:
    light = haze(x, y, radius * 3.2, radius * 3.2, WITCHLIGHT, 0.8)
    return light + circle(x, y, radius, WITCHLIGHT) + circle(x, y, radius * 0.5, "#ffffff")


def _stilt(hip: Point, knee: Point, foot: Point, colour: str) -> str:
    shin = (knee[0] + (foot[0] - knee[0]) * 0.9, (knee[1] + foot[1]) / 2)
    thigh = form(tube((*hip, 3.4), (*knee, 2.2)), colour, depth=1.6)
    point = form(
        tube((*knee, 2.8), (*shin, 2.2), (*foot, 0.3)), colour, haze(*foot, 12, 20, BONE, 1), depth=1.4
    )
    spur = trinket(f"M{knee[0] - 2.4} {knee[1]}l3.4 -8l1.6 8q-2.5 3 -5 0z", BONE)
    return thigh + point + spur


def _crawler_mask() -> str:
    """Almost a person's face, with too many eyes."""
    sockets = ((7, -3, 4.8), (11.5, -11, 2.4), (4.5, -13, 2.4))
    eyes = "".join(
        ellipse(x, y, size, size * 1.15, INK) + _ember(x, y, size * 0.36) for x, y, size in sockets
    )
    tears = strokes("M7 0Q9 8 7 15M10 0Q12 4 11 9", INK, 1.6, 0.8)
    teeth = line("M-3 10v3M0 9v4M3 10v3M-2 23v-3M2 23v-3", BONE, 1.3)
    mouth = shape("M-5 11Q0 6 5 11L4 22Q0 26 -4 22z", INK) + teeth
    fangs = mirrored(trinket("M9 10Q22 20 7 33Q13 21 5 17z", "#b8b48c"))
    crack = line("M-1 -21l2 5l-2 4l1 4M-1 4l1 -2l1 2", INK, 0.6)
    outline = "M0 -21C20 -21 19 0 13 8Q9 14 7 24Q0 30 -7 24Q-9 14 -13 8C-19 0 -20 -21 0 -21z"
    return fangs + form(outline, BONE, mirrored(tears + eyes), mouth, crack)


def crawler() -> Character:
    moss = "#55702a"
    segments = ((21, -84, 6), (15, -80, 9), (9, -72, 13), (4, -61, 17), (0, -48, 21))
    back = "".join(
        placed(
            mirrored(trinket(f"M{half - 4} -5l9 -7l-5 11z", BONE))
            + form(oval(0, 0, half, half * 0.7), moss, mirrored(_ember(half / 2, -half / 3, half / 14))),
            x, y, turn=x * 1.6,
        )
        for x, y, half in segments
    )  # fmt: skip
    legs = (
        _stilt((10, -52), (33, -79), (54, -22), darker(moss))
        + _stilt((12, -42), (42, -62), (52, -1), darker(moss, 0.25))
        + _stilt((12, -34), (36, -44), (39, 1), moss)
        + _stilt((8, -26), (26, -27), (23, 3), moss)
    )
    drawing = back + mirrored(legs) + placed(_crawler_mask(), 0, -35, 1.05, -12)
    return Character(drawing, ("#1c2a12", "#d0e098"), skylines.PALMS, (0, -33), 2.0)


def _ring_of_teeth(rx: float, ry: float, count: int, length: float, colour: str) -> str:
    teeth = ""
    for index in range(count):
        angle, reach = math.tau * (index + 0.5) / count, length * (1 - 0.35 * (index * 5 % 3) / 2)
        tooth = inked(f"M2 -2.6Q{-reach / 2:.1f} -3 {-reach:.1f} 1Q-3 2.6 2 2.6z", colour, 0.6)
        tooth += strokes(f"M2 1.6Q-3 1.8 {-reach:.1f} 1", "#6a4a3a", 1.2, 0.5)
        teeth += placed(tooth, rx * math.cos(angle), ry * math.sin(angle), turn=math.degrees(angle))
    return teeth


def _maw() -> str:
    puckers = line(oval(0, 0, 31, 39), DRIED_BLOOD, 5, stroke_dasharray=".7 4.3", stroke_linecap="butt")
    return (
        form(oval(0, 0, 32, 40), "#c8605c", puckers)
        + inked(oval(0, 0, 27, 35), "#5c0e1c", 0.8)
        + inked(oval(0, 1, 18, 24), "#2c0612", 0.8)
        + ellipse(0, 2, 10, 13, INK)
        + _ember(0, 2, 2.6)
        + _ring_of_teeth(9.5, 13, 9, 5, "#8c8468")
        + _ring_of_teeth(17.5, 24, 14, 7.5, "#c4bc98")
        + _ring_of_teeth(26.5, 34.5, 20, 12, "#f6f0d8")
    )


def devourer() -> Character:
    flesh = "#6c1c2a"
    spines = "".join(
        placed(trinket("M-4 -42Q-3 -52 3 -59Q2 -50 4 -42z", BONE), 0, -84, turn=turn) for turn in (8, 27, 46)
    )
    haunch = form(tube((12, -44, 9), (24, -25, 5.4), (15, -4, 3.6)), darker(flesh, 0.3))
    toes = trinket("M9 -6H21L29 1L21 -1L20 2L15 -1L10 2z", BONE)
    forelimb = form(tube((30, -86, 9), (48, -60, 4.4), (41, -22, 2.6)), flesh, folds("M42 -62Q46 -58 51 -60"))
    body = form(
        "M-4 -132Q14 -138 24 -126Q40 -122 40 -104Q47 -90 39 -74Q38 -54 26 -44Q22 -28 4 -30Q-16 -26 -23 -42"
        "Q-38 -50 -38 -70Q-47 -86 -39 -102Q-40 -122 -22 -125Q-16 -134 -4 -132z",
        flesh,
        mirrored(folds("M4 -128Q24 -126 34 -108M32 -56Q26 -40 8 -35", 2)),
        mirrored(strokes("M40 -92Q36 -90 33 -84M40 -82Q36 -80 33 -74M38 -72Q34 -70 30 -64", BONE, 1.8)),
        stains((-26, -112), (24, -42), colour="#d8a090"),
        depth=5,
    )
    tongue = form(
        tube((2, -56, 5), (8, -44, 5), (0, -32, 4), (7, -21, 2.6), (4, -12, 0.6)), "#b8708c", depth=2
    )
    slaver = strokes("M-14 -50Q-16 -38 -14 -24M18 -54Q20 -44 19 -34", WITCHLIGHT, 2, 0.9)
    limbs = spines + haunch + toes + forelimb + placed(claw(flesh, BONE), 41, -24, 1.2, 98)
    drawing = mirrored(limbs) + body + placed(_maw(), 0, -83, turn=-5) + tongue + slaver
    return Character(drawing, ("#220c12", "#b8bc80"), skylines.DEAD_TREES, (0, -86), 1.3)


def _antler() -> str:
    tines = (
        ((13, -128, 2), (11, -138, 1.5), (14, -148, 0.2)),
        ((23, -131, 2), (24, -141, 1.5), (21, -151, 0.2)),
        ((33, -134, 1.8), (44, -133, 1.3), (51, -141, 0.2)),
        ((19, -129, 1.8), (30, -123, 1.3), (39, -125, 0.2)),
        ((5, -121, 3), (15, -129, 2.6), (35, -133, 2), (38, -151, 0.2)),
    )
    moss = strokes("M30 -131Q31 -122 29 -112M43 -132Q44 -124 43 -116M34 -123Q35 -118 34 -113", "#2c4024", 2)
    return moss + "".join(form(tube(*joints), "#2c2038", depth=1.4, ink=0.5) for joints in tines)


def _guardian_skull() -> str:
    socket = shape("M2.4 -111L11 -117Q12 -107 6 -106z", INK) + _ember(7, -110.6, 1.5)
    hollows = strokes("M9 -104Q5 -101 5 -92M1.4 -98Q2.4 -94 1.2 -91M6 -106Q7 -102 6 -99", INK, 1.3)
    teeth = line("M-3 -89v3M0 -88v3M3 -89v3M0 -127l-1.5 4l2 3l-1 4", INK, 0.5)
    outline = (
        "M0 -127Q11 -127 13 -118L14 -107L8 -101L5 -87L0 -84L-5 -87L-8 -101L-14 -107L-13 -118Q-11 -127 0 -127z"
    )
    return form(outline, BONE, mirrored(socket + hollows), teeth, depth=2.4)


def _caged_heart() -> str:
    hollow = inked("M0 -88Q20 -88 17 -68Q12 -50 0 -45Q-12 -50 -17 -68Q-20 -88 0 -88z", INK, 0.8)
    vessels = line("M-3 -73Q-5 -79 -3 -84M2 -73Q3 -80 8 -82M0 -74V-80", WITCHLIGHT, 2.6)
    muscle = shape("M2 -54C-14 -62 -12 -78 -1 -74C11 -81 14 -64 2 -54z", WITCHLIGHT)
    veins = line("M-1 -74Q3 -66 1 -57M1 -68l5 2M1.6 -65l-5 3", "#4c7a1c", 0.7)
    heart = vessels + muscle + haze(0, -67, 9, 9, "#ffffff", 1) + veins
    ribs = strokes("M19 -80Q13 -85 6 -80M19 -71Q14 -75 8 -70M17 -62Q13 -65 6 -61M12 -53Q9 -57 3 -54", BONE, 3)
    return hollow + haze(0, -67, 30, 30, WITCHLIGHT, 0.9) + heart + mirrored(ribs)


def guardian() -> Character:
    bark = "#3e2860"
    roots = form(tube((12, -24, 6), (22, -7, 4), (36, -3, 2), (45, -7, 0.3)), darker(bark, 0.3), depth=2)
    trunk = form(
        f"M-20 -92L-15 -48Q-17 -22 -28 0{tatters((-28, 0), (28, 0), 12)}Q17 -22 15 -48L20 -92z",
        bark,
        strands("M-9 -48Q-8 -24 -18 0M0 -44Q3 -24 -3 0M9 -48Q8 -24 17 0", "#6a3fa0", 2.2),
        line("M0 -46l-3 10l4 8l-3 12M-3 -36l-6 7M1 -28l7 8", WITCHLIGHT, 0.8),
        depth=4,
    )
    bough = form(tube((24, -92, 5), (39, -70, 3.4), (39, -44, 2.2)), bark, depth=2)
    mantle = form(
        "M0 -116L16 -112L20 -103L35 -108L31 -99L43 -96L34 -90L36 -78L28 -84L25 -72L19 -86L0 -90z",
        "#5a3890",
        strands("M14 -104Q24 -96 26 -80M18 -100Q28 -98 36 -95", "#5a3890"),
    )
    side = bough + placed(claw(bark, BONE, other_way=True), 39, -46, 1.35, 92)
    drawing = (
        mirrored(roots + side + _antler())
        + trunk
        + flipped(mantle)
        + mantle
        + _caged_heart()
        + _guardian_skull()
    )
    return Character(drawing, ("#180e2c", "#b0c48c"), skylines.STONES, (0, -107), 1.7)
