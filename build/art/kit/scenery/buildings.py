"""Parts of buildings. We see each one's front and its right side, which falls back to the upper right."""

from art.kit.scenery.lights import doorway, window
from art.kit.scenery.materials import (
    BEAM,
    DARK_STONE,
    MARBLE,
    PLASTER,
    PLUM,
    SHADOW,
    STONE,
    TILE,
    box,
    rod,
    shaded,
    surface,
)
from art.palette import INK, MOON, mix
from art.svg import filtered, inked, line, placed, shape

SLOPE = 0.25  # how far a side wall climbs for each unit that it falls back


def rim_lit(*parts: str) -> str:
    """Lights go on afterwards: a glow inside the filter would be given a rim too."""
    return filtered("".join(parts), "rim")


def _side(width: float, height: float, depth: float, colour: str, texture: str) -> str:
    outline = f"M{width / 2} 0l{depth} {-depth * SLOPE}v{-height}l{-depth} {depth * SLOPE}z"
    return surface(outline, shaded(colour), texture)


def block(width: float, height: float, depth: float, colour: str = STONE, texture: str = "ashlar") -> str:
    """A building with a flat roof."""
    back = f"l{depth} {-depth * SLOPE}h{width}l{-depth} {depth * SLOPE}z"
    roof = inked(f"M{-width / 2} {-height}{back}", mix(colour, SHADOW, 0.35), 1)
    front = surface(box(0, 0, width, height), colour, texture)
    return _side(width, height, depth, colour, texture) + roof + front


def gabled(
    width: float, height: float, pitch: float, depth: float, colour: str, roof: str, texture: str = ""
) -> str:
    """A building with its gable towards us, under a sagging roof `pitch` high."""
    half, peak, climb = width / 2, -height - pitch, depth * SLOPE
    front = surface(f"M{-half + 1} 0L{-half} {-height}L0 {peak}L{half} {-height}V0z", colour, texture)
    sag = -height - pitch * 0.42
    ridge = f"M0 {peak - 2}q{depth / 2} 0 {depth} {-climb}"
    back = f"Q{half * 0.5 + depth} {sag - climb} {half + depth + 4} {2 - height - climb}"
    tiles = surface(
        f"{ridge}{back}L{half + 4} {3 - height}Q{half * 0.5} {sag} 0 {peak - 2}z", roof, "shingles"
    )
    right_verge = f"Q{half * 0.5} {sag} {half + 3} {2 - height}"
    verge = f"M{-half - 3} {2 - height}Q{-half * 0.5} {sag} 0 {peak - 1}{right_verge}"
    eaves = line(verge, SHADOW, 4, opacity=0.4, transform="translate(0 3)")
    return _side(width, height, depth, colour, texture) + front + eaves + tiles + rod(verge, roof, 1.8)


def hipped_roof(y: float, width: float, height: float, inset: float, colour: str) -> str:
    half = width / 2
    left = f"M{-half} {y}q{inset * 0.7} {-height * 0.3} {inset} {-height}"
    right = f"H{half - inset}q{inset * 0.3} {height * 0.7} {inset} {height}z"
    return surface(left + right, colour, "shingles") + rod(f"M{-half} {y}h{width}", DARK_STONE, 1.4)


def chimney(x: float, y: float, height: float = 18) -> str:
    stack = surface(box(x, y, 6, height), DARK_STONE, "bricks", 1)
    return stack + inked(box(x, y - height + 1, 8, 2.5), STONE, 1)


def smoke(x: float, y: float, colour: str = MOON) -> str:
    return shape(f"M{x} {y}c-6 -8 6 -9 2 -15s8 -9 17 -8c-10 3 -9 6 -9 10s-10 6 -10 13z", colour, opacity=0.25)


def house(
    width: float = 38, height: float = 28, roof: str = TILE, colour: str = PLASTER, lit: bool = True
) -> str:
    """A half-timbered house."""
    half, pitch, depth = width / 2, width * 0.62, width * 0.55
    frame = f"M{1 - half} {-height}H{half - 1}M{1 - half} {-height * 0.72}H{half - 1}"
    braces = "".join(f"M{half * x} {-height}l{x * 3} {height * 0.28}" for x in (-0.7, -0.25, 0.25, 0.7))
    body = rim_lit(
        chimney(depth * 0.7, -height - pitch * 0.7),
        gabled(width, height, pitch, depth, colour, roof),
        line(frame + braces, BEAM, 1.4),
    )
    if not lit:
        return body + shape(box(-half * 0.45, -7, 6, 9) + box(half * 0.4, 0, 8, 14), INK)
    panes = window(-half * 0.45, -6) + window(0, -height - 3, 6, 9) + window(half + depth / 2, -11, 5, 9)
    return body + panes + doorway(half * 0.4, 0, 9, 15)


def battlements(y: float, width: float, colour: str = STONE) -> str:
    """A parapet standing at height `y`."""
    gaps = max(2, round(width / 11))
    step = width / (2 * gaps + 1)
    teeth = f"h{step:.2f}v4h{step:.2f}v-4" * gaps
    return surface(f"M{2 - width / 2} {y + 3}l-2 -3v-9{teeth}h{step:.2f}v9l-2 3z", colour, "ashlar")


def shaft(width: float, height: float, colour: str = STONE) -> str:
    """The tapering body of a round tower."""
    half = width / 2
    body = surface(
        f"M{-half - 2} 0L{-half} {-height}H{half}L{half + 2} 0q{-half} 3 {-width - 4} 0z", colour, "ashlar"
    )
    return body + shape(f"M{half * 0.35} 1V{-height}H{half}L{half + 2} 0z", SHADOW, opacity=0.45)


def spire(y: float, width: float, height: float, colour: str = PLUM) -> str:
    half = width / 2
    right = f"Q{half * 0.3} {y - height * 0.35} {half} {y}"
    outline = f"M{-half} {y}Q{-half * 0.3} {y - height * 0.35} 0 {y - height}{right}q{-half} 3 {-width} 0z"
    shade = shape(f"M0 {y - height}{right}L{half * 0.25} {y + 1}z", SHADOW, opacity=0.4)
    return surface(outline, colour, "shingles") + shade


def tower(width: float = 22, height: float = 56, peak: float = 30, roof: str = PLUM, lit: bool = True) -> str:
    body = rim_lit(shaft(width, height), spire(-height, width + 9, peak, roof))
    return body + (window(-1, 18 - height, 5, 10) if lit else "")


def columns(positions: tuple[float, ...], y: float, height: float, colour: str = MARBLE) -> str:
    return "".join(
        surface(box(x, y, 5.5, height), colour, edge=0.9)
        + line(f"M{x + 1.3} {y}v{-height}", SHADOW, 1.2, opacity=0.4)
        + inked(box(x, y, 8, 2.4) + box(x, y - height + 2.4, 8, 2.4), colour, 0.8)
        for x in positions
    )


def pediment(y: float, width: float, height: float, colour: str = MARBLE) -> str:
    half = width / 2
    gable = surface(f"M{-half} {y - 4}L0 {y - 4 - height}L{half} {y - 4}z", colour)
    recess = shape(f"M{-half * 0.68} {y - 6}L0 {y - height - 0.5}L{half * 0.68} {y - 6}z", shaded(colour))
    return surface(box(0, y, width - 4, 4), colour, edge=1) + gable + recess


def steps(width: float, count: int = 3, colour: str = STONE) -> str:
    return "".join(
        surface(box(0, 2 - 3 * step, width - 7 * step, 3), colour, edge=0.8) for step in range(count)
    )


def dome(y: float, radius: float, colour: str) -> str:
    cap = surface(f"M{-radius} {y}a{radius} {radius} 0 0 1 {2 * radius} 0z", colour)
    ribs = "".join(
        f"M0 {y - radius}Q{radius * share} {y - radius * 0.8} {radius * share} {y}"
        for share in (-0.7, -0.25, 0.25, 0.7)
    )
    return cap + line(ribs, INK, 0.7, opacity=0.6)


def windmill() -> str:
    """Dark, as befits a building that is no space of the board."""
    canvas = inked("M0 -7h8v-24h-8z", "#56607a", 0.8)
    lattice = line("M0 0v-33M4 -7v-24" + "".join(f"M0 {-y}h8" for y in range(11, 31, 4)), INK, 0.7)
    sails = "".join(placed(canvas + lattice, 0, -38, turn=turn) for turn in range(32, 360, 90))
    return shaft(20, 34, "#3c4660") + spire(-34, 26, 16, "#3c3048") + window(0, -4, 4, 7) + sails
