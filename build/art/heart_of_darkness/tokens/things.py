"""Things that lie on the island or come to it. Each is centred on the origin and about 44 across."""

from art.kit.modelling import (
    COPPER,
    GOLD,
    IRON,
    IVORY,
    PINE,
    RUBY,
    SLATE,
    STEEL,
    WALNUT,
    Material,
    box,
    disc,
    halo,
    oval,
    rod,
    solid,
)
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect, shape


def trap() -> str:
    """Its jaws stand open on either side of the plate, and it is chained down."""
    teeth = "".join(
        placed(solid("M15-4L5.5 0L15 4z", STEEL, depth=0.8, ink=1.2), turn=turn) for turn in (-46, -14, 18)
    )
    band = "M0 17A17 17 0 0 0 8.5-14.7"
    rust = line(band, COPPER.body, 2.4, stroke_dasharray="0 9 4 13 3 30", opacity=0.8)
    jaw = placed(
        placed(teeth + rod(band, STEEL._replace(body=IRON.light), 4, 1.3) + rust, 0, -17), 0, 13, turn=7
    )
    chain = "".join(rod(oval(x, y, 3.2, 2), IRON, 1.5, 0.9) for x, y in ((9, 19), (14, 19.5), (19, 18)))
    spring = rod("M0 15L-17 13Q-23 17-17 20L0 18", COPPER, 2.2, 1.1)
    plate = rod("M0 13V5", IRON, 2.4) + solid(oval(0, 5, 6, 2.6), RUBY, depth=0.8, ink=1.2)
    return (
        chain
        + spring
        + plate
        + mirrored(jaw)
        + solid(disc(0, 15, 5.4), COPPER, circle(0, 15, 1.6, INK), ink=1.4)
    )


def body() -> str:
    """A skull, beside the pack that is still there for the taking."""
    straps = line("M-5-14V12M6-14V12", WALNUT.dark, 2) + line("M-13-3Q0 4 13-3", INK, 1.3)
    pack = solid(box(-12, -13, 24, 27, 6), WALNUT._replace(body="#b8783c"), straps, ink=1.6)
    blanket = solid(box(-14, -19, 28, 9, 4.4), RUBY, line("M-6-19v9M7-19v9", INK, 1.4), ink=1.5)
    buckle = solid(box(3.5, -2, 5, 5), GOLD, depth=0.6)
    ends = mirrored(
        solid("M16-2q3-5 5.5-1.5q1 2-1 3.5q2 1.5 1 3.5q-2.5 3.5-5.5-1.5z", IVORY, depth=0.6, ink=1.2)
    )
    bone = rod("M-17 0H17", IVORY, 3.4, 1.2) + ends
    sockets = mirrored(shape(oval(5.4, -1, 3.7, 4), INK)) + shape("M0 3L2.2 7.5H-2.2z", INK)
    cracks = line("M-3.4 10v5M0 10v5M3.4 10v5M3-14l-2 4 3 2", INK, 1.1)
    outline = "M0-14C-15-14-16 3-8 8L-7 14H7L8 8C16 3 15-14 0-14z"
    skull = solid(outline, IVORY, sockets + cracks, 1.6, 1.6)
    return (
        placed(pack + blanket + buckle, 7, -2, 0.98, 10)
        + placed(bone, 0, 16, 0.95, -6)
        + placed(skull, -8, 5, 1, -12)
    )


def boat() -> str:
    """The trawler that comes for the survivors, with her lamps lit."""
    navy = Material("#8cb4d8", "#3c6490", "#1c3050")
    rigging = line("M-20 2L9-19L21-2", INK, 2) + line("M-20 2L9-19L21-2", IVORY.body, 0.7)
    lamp = halo(9, -17, 7, "#ffd070") + inked(disc(9, -18, 2.4), "#ffe27a", 1)
    funnel = solid("M-14-15H-8L-7.5-5H-13.5z", RUBY, rect(-15, -13, 8, 2, IVORY.body), 0.8, 1.2)
    windows = "".join(inked(box(x, -4.5, 3.6, 4.4), "#ffc860", 0.7) for x in (-12.5, -7, -1.5))
    cabin = solid(box(-15, -7, 19.5, 13), IVORY, windows, ink=1.3) + rod("M-16-7.5H6", WALNUT, 1.8)
    paint = line("M-22 5Q4 8 23-1", IVORY.body, 2.4) + shape("M-22 13Q0 15 22 10V20H-22z", RUBY.body)
    ports = "".join(inked(disc(x, y, 1.4), "#ffc860", 0.6) for x, y in ((2, 9.4), (8, 8.2), (14, 6.4)))
    hull = solid("M-21 3Q4 6 22.5-3Q21 11 13 18H-15Q-21 12-21 3z", navy, paint + ports, ink=1.5)
    ring = rod(disc(-11, 8, 3), IVORY, 2, 0.7) + line(
        disc(-11, 8, 3), RUBY.body, 2, stroke_dasharray=".1 4.6"
    )
    sea = Material("#ffffff", "#7cd0d0", "#2c7c84")
    wake = solid("M-22 18" + "q5.5-4 11 0" * 4 + "Q19 22 12 22H-12Q-19 22-22 18z", sea, depth=0.9, ink=1.1)
    return rigging + rod("M9 3V-17", PINE, 2) + lamp + funnel + cabin + hull + ring + wake


def radio() -> str:
    amber = Material("#fff6d0", "#ffc860", "#c87820")
    filament = line("M0 10V-14M-4-10h8M-4-5.5h8M-4-1h8M-4 3.5h8", "#a82c10", 1.7)
    bulb = solid(
        "M-9 10V-2C-14-16-6-19-2-19L0-22L2-19C6-19 14-16 9-2V10z",
        amber,
        halo(0, -5, 12, "#ffffff") + filament,
        ink=1.6,
    )
    signal = mirrored(rod("M14.5-11Q17-5 14.5 1M19-15Q23-5 19 5", amber, 1.8, 0.8))
    return (
        signal
        + rod("M-6 15v6M0 15v6M6 15v6", GOLD, 1.8)
        + bulb
        + solid(box(-10.5, 8, 21, 8, 2), IRON, ink=1.5)
    )


def quest() -> str:
    paper = Material("#fffbe8", "#ecdcb4", "#b0945c")
    sheet = solid("M-14-15H14V15H-14z", paper, line("M-9-8H9M-9-4H4", WALNUT.body, 1.4), ink=1.5)
    rolls = "".join(
        solid(box(-18, y, 36, 8, 4), paper, line(disc(14, y + 4, 1.8)), ink=1.5) for y in (-21, 11)
    )
    ribbons = solid("M0 7L-8 21L-3 20L0 14L3 20L8 21z", RUBY)
    return (
        sheet + rolls + ribbons + solid(disc(0, 6, 7.4), RUBY, line(disc(0, 6, 4), RUBY.dark, 1.2), ink=1.4)
    )


def loot() -> str:
    lid = solid("M-20-10L-11-19H20L12-10z", PINE, line("M-15-14.5H16", PINE.dark), ink=1.5)
    side = solid("M12-10L20-19V11L12 20z", WALNUT, ink=1.5)
    planks = line("M-12-10V20M-4-10V20M4-10V20", WALNUT.dark)
    front = solid(box(-20, -10, 32, 30), WALNUT._replace(body="#a86c38"), planks, ink=1.6)
    battens = rod("M-17 17L9-7", PINE, 4) + rod(box(-17.5, -7.5, 27, 25), PINE, 4)
    nails = "".join(circle(x, y, 1, INK) for x in (-17.5, 9.5) for y in (-7.5, 17.5))
    return lid + side + front + battens + nails


def tunnel() -> str:
    joints = line("M-21 8H21M-21-2H21M0 0L-17-15M0 0L17-15M0 0L-6-21M0 0L6-21", INK, 1.1)
    stone = SLATE._replace(light="#f0f2e0", body="#b4bab0")
    arch = solid("M-21 19V0A21 21 0 0 1 21 0V19z", stone, joints, ink=1.6)
    steps = shape("M-11 19L-8 15H8L11 19zM-7 13L-5 10H5L7 13z", "#7c9460")
    return (
        arch + inked("M-11.5 19V0A11.5 11.5 0 0 1 11.5 0V19z", INK) + halo(0, 8, 12, "#b4e05a", 0.5) + steps
    )


def pointer() -> str:
    mound = solid("M-21 21Q-11 9 0 21z", SLATE, ink=1.4)
    orange = Material("#ffd890", "#f4802c", "#b0401c")
    flag = solid("M-10-19Q0-22 8-17Q14-14 22-16L14-7L21 2Q12 4 6 0Q-2-3-10 1z", orange, ink=1.6)
    return flag + rod("M-11 17V-19", PINE, 3, 1.2) + mound + solid(disc(-11, -19.5, 2.8), GOLD)
