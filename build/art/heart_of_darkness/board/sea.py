"""The sea, drawn as on an old chart."""

from random import Random

from art.effects import gradient
from art.heart_of_darkness.board.coastline import Coast
from art.heart_of_darkness.board.layout import Island
from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    FOAM,
    MOSS,
    RUST,
    SEA,
    SICK_GREEN,
    rocks,
    tendril,
)
from art.kit.scenery.materials import rod, surface
from art.kit.scenery.nature import ripple
from art.palette import BRASS, INK, mix
from art.svg import Point, circle, filtered, inked, line, placed, rect

DEEP = "#2f5054"
SHALLOWS = "#6c9c8e"


def _rhumb_lines(hub: Point) -> str:
    lines = (
        placed(
            line("M-1800 0H1800", BRASS if point % 2 else BONE, 0.7 if point % 4 else 1.3), turn=point * 11.25
        )
        for point in range(16)
    )
    return placed("".join(lines), *hub, opacity=0.34)


def water(island: Island, coasts: list[Coast], hubs: list[Point]) -> str:
    random = Random("swell")
    sheet = rect(0, 0, island.width, island.height, "url(#sea)")
    shores = "".join(coast.outline for coast in coasts)
    shelves = "".join(line(shores, SHALLOWS, width, opacity=0.2) for width in (150, 104, 68, 40))
    waves = ""
    for _ in range(900):
        x, y = random.uniform(0, island.width), random.uniform(0, island.height)
        if all(coast.inland((x, y)) < -36 for coast in coasts):
            crest = f"M{x - 9:.0f} {y:.0f}" + "q4 2 7 -3q3 5 7 3" * random.randint(1, 2)
            waves += line(crest, FOAM, 0.9, opacity=random.uniform(0.12, 0.4))
    paper = (
        gradient("sea", DEEP, mix(DEEP, SEA, 0.6), DEEP)
        + sheet
        + placed(filtered(sheet, "mottle"), opacity=0.5)
    )
    return paper + placed(shelves, 0, 10) + "".join(map(_rhumb_lines, hubs)) + waves


def compass_rose() -> str:
    """100 in radius."""

    def points(length: float, colour: str, first: float, step: int) -> str:
        point = inked(f"M0 0l-11 -17L0 {-length}z", BONE, 1) + inked(f"M0 0l11 -17L0 {-length}z", colour, 1)
        return "".join(placed(point, turn=first + turn) for turn in range(0, 360, step))

    ticks = "".join(placed(line("M0 -70v-8", INK, 1), turn=turn) for turn in range(0, 360, 5))
    dial = circle(0, 0, 74, DEEP, fill_opacity=0.5, stroke=INK, stroke_width=13)
    dial += circle(0, 0, 74, "none", stroke=BONE, stroke_width=10) + circle(0, 0, 50, "none", stroke=BRASS)
    star = points(58, MOSS, 22.5, 45) + points(72, RUST, 45, 90) + points(100, DARK_SLATE, 0, 90)
    north = inked("M0 -124q8 11 2 19q9 -8 12 1q-8 -1 -10 6h-8q-2 -7 -10 -6q3 -9 12 -1q-6 -8 2 -19z", BRASS, 1)
    return dial + ticks + star + north + circle(0, 0, 8, BRASS, stroke=INK) + circle(0, 0, 3, INK)


def serpent() -> str:
    """About 240 long, with its origin on the waterline."""
    hide = "#4f6c54"
    coils = "M-72 0c16 -26 -22 -44 -4 -68q6 -7 0 -10M-36 0c0 -54 52 -54 52 0M44 0c0 -36 38 -36 38 0"
    spines = line(coils, RUST, 25, stroke_dasharray="3 5", stroke_linecap="butt", transform="translate(2 -3)")
    body = line(coils, INK, 18, stroke_linecap="butt") + line(coils, hide, 15, stroke_linecap="butt")
    scales = line(coils, "#22382c", 9, stroke_dasharray="1.2 4", stroke_linecap="butt")
    belly = line(coils, BONE, 2.5, stroke_dasharray="4 1.5", transform="translate(-3 3)", opacity=0.7)
    frill = inked("M-86 -92l22 -18 -8 16 24 -10 -16 16 22 0 -22 10z", RUST, 1)
    gape = inked("M-116 -90l36 8 -24 26q8 -18 -12 -34z", "#40101c", 0.8)
    fangs = inked(
        "M-117 -89l2 13 4 -12 3 8 3 -6 3 7 3 -6 3 5 2 -4M-106 -57l-1 -11 5 7 1 -8 4 4 1 -7 4 3", BONE, 0.6
    )
    head = (
        gape
        + fangs
        + surface("M-66 -76q-2 -20 -22 -20l-8 2 -22 -1 -3 5 36 8q-6 16 -23 26l6 3q26 -6 36 -23z", hide)
    )
    eye = inked("M-95 -88l12 -5q0 7 -12 5z", SICK_GREEN, 0.8) + line("M-87 -91v3", INK, 1.2)
    tail = surface("M102 0q10 -14 6 -28l-10 -14 14 6 12 -12 -5 21q4 14 -5 27z", hide)
    wash = "".join(
        ripple(x, 1, 19) + rod(f"M{x - 11} 0q5 4 11 1q6 3 11 -1", FOAM, 1.6)
        for x in (-72, -36, 16, 44, 82, 108)
    )
    return spines + body + scales + belly + frill + head + eye + tail + wash


def kraken() -> str:
    """Arms that drag a mast under, about 130 wide."""
    mast = rod("M0 0v-58M-18 -46h36", "#8a765c", 2.4) + surface(
        "M-16 -45h32q4 14 -2 26l-8 -7 -6 8 -7 -9 -8 5z", BONE
    )
    arms = "".join(
        ripple(x, y, 16) + placed(tendril(heading, length, curl, 14), x, y)
        for x, y, heading, length, curl in (
            (-42, 0, -100, 74, 5),
            (40, 2, -80, 84, -5),
            (-14, 16, -110, 48, -5),
        )
    )
    return ripple(0, 0, 24) + placed(mast, turn=16) + arms


def skerries(coast: Coast) -> str:
    """Rocks just off the shore, but for the south-east, where the boat lies."""
    random = Random("skerries")
    reefs = ""
    for x, y in coast.points[len(coast.reaches) // 4 :: 4]:
        x, y = x + random.uniform(-44, 44), y + random.uniform(-36, 56)
        if all(coast.inland((x, y - drop)) < -16 for drop in (0, 22)):
            size = random.uniform(10, 20)
            reefs += ripple(x, y, size) + rocks(random, (x, y, size, size * 0.8), (x + size / 2, y + 2, 8, 5))
    return reefs
