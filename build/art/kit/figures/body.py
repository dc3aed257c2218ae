"""Arms, hands, legs and clothes that figures share. The feet are at y = 0 and the shoulders near -90."""

import math

from art.kit.figures.brush import LAMPLIGHT, LINEN, SHADOW, SOOT, folds, form, strokes, trinket, tube
from art.palette import INK
from art.svg import Point, flipped, inked, line, mirrored, placed, rect, shape, tag

# A hand is its outline and its creases, reaching along x from the wrist with the thumb on top.
Hand = tuple[str, str]
FIST: Hand = (
    "M-1 -2.6L2 -3.4Q4 -5.5 6.5 -4Q9 -3.8 8.6 -1.5Q9.5 1 8 3.4Q5 5 2 3.4L-1 2.6z",
    "M5 -2L8.6 -1.7M5.4 0H8.8M5.2 2H8.4M2.5 -1.5Q5 -1.6 6.4 -3.8",
)
OPEN: Hand = (
    "M-1 -2.5L2 -3.5L5 -7Q7 -7.5 6.5 -5.5L5.5 -3.3L11.5 -4Q13 -3 11.5 -2L12.8 -1.3"
    "Q13.5 0 12 .5Q13 2 11.5 2.4Q11.5 4.3 9 4.2L3 3.8L-1 2.5z",
    "M7 -1.6L11.5 -2M7 .4H12M7 2.2L11.5 2.4",
)
# The knuckle, the two joints and the talon's point of each finger, from the little finger to the thumb.
_TALONS: tuple[tuple[Point, Point, Point, Point], ...] = (
    ((4, 2.4), (8, 7), (12, 7.6), (16, 5.6)),
    ((5, 1.4), (11, 4.6), (15.4, 3.4), (18.6, 0)),
    ((5.5, 0), (12, 1.2), (15.6, -1.2), (17, -5.6)),
    ((5, -1.6), (10.4, -2.2), (12.8, -4.8), (12.8, -9)),
    ((1.5, -1.5), (3, -6), (5, -8.4), (9, -10)),
)


def _reaching(drawing: str, start: Point, end: Point, size: float = 1) -> str:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return placed(drawing, *end, size, angle)


def _turned_over(drawing: str, wanted: bool) -> str:
    return tag("g", drawing, transform="scale(1 -1)") if wanted else drawing


def hand(skin: str, pose: Hand = FIST, other_way: bool = False) -> str:
    outline, creases = pose
    return _turned_over(trinket(outline, skin, line(creases, INK, 0.4)), other_way)


def claw(skin: str, nails: str, other_way: bool = False, web: str = "") -> str:
    """A hand with hooked fingers, and skin of the colour `web` between them."""
    drawing = trinket("M2 0L5 -8.4Q8 -4 12.8 -4.8L15.6 -1.2L15.4 3.4L12 7.6L7 6z", web) if web else ""
    for knuckle, middle, last, point in _TALONS:
        drawing += inked(tube((*last, 1.05), (*point, 0.05)), nails, 0.4)
        drawing += form(tube((*knuckle, 1.6), (*middle, 1.5), (*last, 1.1)), skin, depth=0.8, ink=0.45)
    back = shape("M-1 -2.8L3 -3.2L7 -2.4Q8.5 1 5.5 4L2 3.6L-1 2.8z", skin)
    sinews = strokes("M1 -1Q4 -1 8 -1M1 .2Q4 .6 8 1.6M1 1.4Q4 2 6.5 3.6", SHADOW, 0.5, 0.5)
    return _turned_over(drawing + back + sinews + line("M-1 -2.8H.4M-1 2.8L3 3.9", INK, 0.5), other_way)


def arm(
    shoulder: Point,
    elbow: Point,
    wrist: Point,
    sleeve: str,
    end: str,
    cuff: str = LINEN,
    girth: float = 5,
    markings: str = "",
) -> str:
    """`end` is the hand; an empty `cuff` leaves the wrist bare."""
    outline = tube(
        (*shoulder, girth * 1.05), (*elbow, girth * 1.05), (*wrist, girth * (0.72 if cuff else 0.55))
    )
    creases = _reaching(folds("M-3 -4Q-1 0 -4 4M1 -4Q3 0 1 3M-9 -3Q-7 0 -10 3", 0.9), shoulder, elbow)
    if cuff:
        end += trinket("M-2.5 -4.2L.5 -4Q1.3 0 .5 4L-2.5 4.2z", cuff)
    limb = form(outline, sleeve, markings, creases, depth=girth * 0.5, ink=0.25)
    limb += line(outline.partition("A")[0], INK, 0.8)  # the round of the shoulder is only a seam
    at_wrist = _reaching(end, elbow, wrist, 0.5 + girth * 0.11)
    return limb + at_wrist


def shoe(colour: str = SOOT, shaft: float = 0) -> str:
    """Points to the right, with the ankle at the origin and a boot's `shaft` above it."""
    top = -1 - shaft
    outline = f"M-4.4 {top}H4.4L3.6 1Q12 2 12 7H-4.5Q-5 3 -3.6 0z"
    gleam = strokes(f"M4 2.5Q8 2.5 10 4.5M-1.5 {top}Q-1.5 -1 -1 3", LAMPLIGHT, 1.1, 0.35)
    return form(outline, colour, gleam, rect(-6, 5.6, 20, 2, INK, opacity=0.7), depth=1.8)


def leg(
    hip: Point, knee: Point, ankle: Point, cloth: str, foot: str, girth: float = 6, markings: str = ""
) -> str:
    outline = tube((*hip, girth * 1.15), (*knee, girth * 0.92), (*ankle, girth * 0.62))
    creases = _reaching(folds("M-2 -5Q1 0 -2 4M3 -4Q5 0 3 4M-20 0Q-12 2 -5 0", 1), hip, knee)
    lean = math.degrees(math.atan2(knee[0] - ankle[0], ankle[1] - knee[1]))
    return form(outline, cloth, markings, creases) + placed(foot, *ankle, turn=lean * 0.6)


def stance(cloth: str, foot: str, spread: float = 12, girth: float = 6) -> str:
    """Two legs planted apart, toes out."""
    near = leg((-6, -52), (-spread * 0.85, -29), (-spread, -7), cloth, flipped(foot), girth)
    return near + leg((6, -52), (spread * 0.95, -29), (spread, -7), cloth, foot, girth)


def coat(colour: str, hem: float, flare: float, waist: float = 13, *markings: str) -> str:
    """Buttoned to the waist, with skirts that part over the legs."""
    outline = (
        f"M-6 -96L-17 -91Q{-waist - 5} -74 {-waist} -60Q{-flare + 2} {hem - 12} {-flare} {hem}"
        f"Q-14 {hem + 4} -6 {hem + 2}L2 -54L9 {hem + 2}Q16 {hem + 3} {flare} {hem - 1}"
        f"Q{flare - 3} {hem - 12} {waist} -60Q{waist + 5} -74 17 -91L6 -96z"
    )
    creases = folds(
        f"M-9 -58Q-13 -48 {-flare * 0.68:g} {hem + 2}M10 -58Q12 -48 {flare * 0.68:g} {hem + 2}"
        "M-14 -76Q-10 -68 -4 -65M15 -76Q12 -68 7 -65"
    )
    return form(outline, colour, creases, line("M2 -80V-54", INK, 0.6), *markings, depth=4.5)


def gown(colour: str, flare: float, *markings: str, waist: float = 9) -> str:
    """A fitted bodice over a skirt that reaches the ground."""
    outline = (
        f"M-6 -95L-15 -90Q{-waist - 6} -76 {-waist} -65C{-flare + 4} -54 {-flare + 4} -24 {-flare} -4"
        f"Q-20 2 -12 -1Q0 3 10 -1Q20 2 {flare} -4C{flare - 4} -24 {flare - 4} -54 {waist} -65"
        f"Q{waist + 7} -76 15 -90L6 -95z"
    )
    pleats = folds("M-6 -62Q-18 -36 -19 0M-2 -58Q-8 -30 -9 0M3 -60Q8 -30 7 0M7 -62Q19 -36 19 0", 2.4)
    return form(outline, colour, *markings, pleats, depth=5)


def shirt_front(lapel: str, tie: str, shirt: str = LINEN) -> str:
    lapels = trinket("M6 -97L13 -91L10 -87L12.5 -85L0 -69Q6 -82 6 -97z", lapel)
    cravat = trinket("M-2 -93H2L1.5 -89.5L3.5 -80L0 -76L-3.5 -80L-1.5 -89.5z", tie)
    collar = trinket("M0 -93L6 -98L7 -93L3.5 -89z", shirt)
    return placed(trinket("M-7 -95H7L6 -80L0 -69L-6 -80z", shirt) + cravat + mirrored(collar + lapels), 1.5)


def belt(colour: str, buckle: str, half: float = 14) -> str:
    strap = trinket(f"M{-half} -63Q0 -60 {half} -63V-58Q0 -55 {-half} -58z", colour)
    return strap + trinket("M-1 -62.5h6v7h-6z", buckle, rect(0.6, -60.8, 2.8, 3.6, SHADOW))
