"""Objects that the illustrations share, each drawn about its own origin."""

from art.heart_of_darkness.cards.materials import (
    BONE,
    EMBER,
    GUNMETAL,
    LEATHER,
    OLD_BRASS,
    PITCH,
    SERGE,
    VERDIGRIS,
)
from art.kit.modelling import Material, box, disc, flame, halo, oval, rod, solid, washed
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, shape

OPEN_HAND = (
    "M-9 60L-8.5 18Q-13 13-16 6L-25-4Q-26-10-20.5-8L-12-1L-14.5-26Q-12-31-9-26.5L-5.5-10L-4.5-32"
    "Q-1.5-36.5 1.2-32L1.6-10L6-28Q9-32 11.2-27L8.5-7L15-19Q18.5-21.5 19.3-17L14 2"
    "Q13 12 9 18L11 60z"
)
RUNES = (
    "M-2-3Q3 0-2 3M2-1v2", "M-2 1Q-1-3 0 0T2-1M0 3h.1", "M-2-3V1Q0 4 2 1V-3M0-1h.1",
    "M0-3V-1M-2 1a2 2 0 1 1 2 2", "M-2 3Q0-8 2 3M0 2h.1", "M2-3Q-3 0 2 3M-2-3h.1", "M-2-2H2M0-2V2q-1 2-2 0",
)  # fmt: skip


def open_hand(skin: Material, marks: str = "", sleeve: Material = SERGE) -> str:
    """The palm is on the origin, with the fingers up."""
    creases = line(
        "M-11 1Q-2 4-2 15M-7-3Q2 1 12 0M-12-15h4M-3.6-18h4M4.6-15l4 1M12-9l3.4 1.4", skin.dark, 0.6
    )
    cuff = solid("M-12 27H13L16 70H-14z", sleeve, line("M-13 33H14M-4 36l-2 20", sleeve.dark, 1))
    return solid(OPEN_HAND, skin, creases + marks, 1.5) + cuff


def rune_ring(radius: float, colour: str) -> str:
    count = round(radius * 0.62)
    letters = "".join(
        placed(placed(line(RUNES[step % len(RUNES)], colour, 0.8), 0, 5 - radius), turn=step * 360 / count)
        for step in range(count)
    )
    circles = disc(0, 0, radius) + disc(0, 0, radius - 10)
    return line(circles, colour, 3.4, opacity=0.25) + line(circles, colour, 0.9) + letters


def storm_lantern(light: str = EMBER) -> str:
    """About 50 tall, with the flame on the origin."""
    globe = "M-6-13H6Q15 2 7 13H-7Q-15 2-6-13z"
    glass = washed(globe, light, "#fffbe6", light) + placed(flame(0), 0, 11, 0.7) + line(globe, INK, 0.8)
    wires = line("M-10-4L9 8M10-4L-9 8", INK, 0.6) + line("M-12-16C-16-42 16-42 12-16", GUNMETAL.light, 1)
    tubes = mirrored(rod("M5-18Q14-19 14-10V10Q14 15 9 16", VERDIGRIS, 2))
    ends = solid("M-8-12L-4-23H4L8-12z", VERDIGRIS) + solid("M-8 12H8L13 17V23H-13V17z", VERDIGRIS)
    return halo(0, 2, 46, light) + glass + wires + tubes + ends


def bottle(glass: Material, contents: str = "") -> str:
    """Stands on the origin, 66 tall."""
    outline = "M-11 0Q-14 0-14-3V-36Q-14-43-5-46L-4-60H4L5-46Q14-43 14-36V-3Q14 0 11 0z"
    cork = solid(box(-3.4, -67, 6.8, 8, 1), LEATHER._replace(body="#c09860"), depth=0.7, ink=0.8)
    lip = solid(box(-5.4, -61, 10.8, 3.4, 1.4), glass, depth=0.6, ink=0.8)
    shine = line("M-10.5-8V-35Q-10-40-5-42", "#ffffff", 1.3, opacity=0.6)
    return cork + solid(outline, glass, contents, 2) + shine + lip


def boot(hide: Material = LEATHER) -> str:
    """The heel stands on the origin, and the toe points right."""
    eyelets = line("M9-38l6 2M9-33l6 2M10-28l6 1M12-22l6-2M16-18l5-3M21-15l4-4", BONE.body, 1.1)
    seams = line("M-12-18Q0-18 2-4M31-15Q27-10 29-4M6-42V-24Q8-14 18-11", hide.dark, 0.9)
    upper = "M-10-44H15Q13-24 22-19Q30-16 37-15Q44-12 43-4H-11Q-14-14-9-24z"
    sole = solid("M-12-5H44Q45 0 40 0H14L5-2V1H-11z", GUNMETAL._replace(body="#30303c"), depth=0.6)
    return solid(upper, hide, seams + eyelets, 2) + sole


def coin(x: float, y: float, turn: float = 0) -> str:
    face = solid(oval(0, 0, 4.4, 3), OLD_BRASS, line("M-1.6 0h3.2M0-1.2v2.4", OLD_BRASS.dark, 0.7), 0.6, 0.6)
    return placed(face, x, y, turn=turn)


def skull(stare: str = PITCH) -> str:
    cranium = solid("M-5 12V7Q-10 6-9 1C-14-16 14-16 9 1Q10 6 5 7V12z", BONE, ink=0.8)
    half = shape(oval(4, 0, 2.9, 2.6) + "M0 3L1.6 6.4H0z", PITCH) + circle(4, 0, 1, stare)
    return cranium + mirrored(half + line("M0 9v3M2.6 9v3", INK, 0.5))


def bell() -> str:
    """Hangs from the origin, 50 tall."""
    bands = line("M-14 14Q0 17 14 14M-20 37Q0 42 20 37", VERDIGRIS.dark, 1) + halo(-5, 22, 14, OLD_BRASS.body)
    waist = solid("M-24 44Q-14 36-13 18Q-13 4 0 4T13 18Q14 36 24 44Q0 51-24 44z", VERDIGRIS, bands, 2.2)
    return rod(disc(0, 1, 3.6), VERDIGRIS, 2) + solid(disc(3, 49, 4), GUNMETAL) + waist


def open_book(left: str, right: str) -> str:
    """`left` and `right` are drawn about the middles of the pages."""
    cover = solid("M-39-20H39L41 25H5Q0 28-5 25H-41z", LEATHER)
    leaves = inked("M0 24Q16 19 38 23L36-21H0z", BONE.dark, 0.6)
    page = solid("M0-19Q14-27 35-23L36 20Q16 16 0 23z", BONE, halo(0, 0, 14, BONE.dark, 0.6), ink=0.7)
    return cover + mirrored(leaves + page) + placed(left, -18, -2) + placed(right, 18, -2)


def handwriting() -> str:
    return "".join(
        line(f"M-12 {y}q12-2 24 0", "#4a3c30", 0.9, stroke_dasharray=f"{5 + y % 3} 2 3 2 7 2")
        for y in range(-14, 16, 4)
    )


def wanderer(coat: str = PITCH) -> str:
    """A small figure from behind, 30 tall, holding out a light to the right."""
    legs = line("M-2-10L-3 0M2-10L3.4 0", coat, 2.4) + line("M3-20L7-16L11-17", coat, 1.8)
    body = shape("M-4-22H4L6-8Q0-6-7-8zM-5.5-26L-2.6-27L-2-30H2L2.6-27L5.5-26z" + disc(0, -24.5, 2.5), coat)
    return halo(11, -13, 15, EMBER) + legs + body + inked(box(9.4, -16, 3.2, 5, 1), "#fff0b8", 0.6)
