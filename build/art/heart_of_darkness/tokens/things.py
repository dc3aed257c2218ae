"""Things that lie on the island or come to it. Each is centred on the origin and about 44 across."""

from art.kit.modelling import (
    COPPER,
    GLASS,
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
    rod,
    solid,
)
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect, shape


def trap() -> str:
    jaw = "M2 13C20 13 25-6 15-19L8-17L14-12L6-8L14-4L6 1L12 4L4 6z"
    springs = solid(box(-21, 14, 42, 6, 3), IRON, ink=1.4)
    rust = circle(17, 2, 4, COPPER.dark, opacity=0.6)
    return springs + mirrored(solid(jaw, STEEL, rust, ink=1.5)) + solid(disc(0, 13, 6), COPPER, ink=1.4)


def body() -> str:
    flap = line("M-8-4Q0 1 8-4", INK, 1.2) + solid(box(-2, -4, 4, 5), GOLD)
    pack = solid(box(-8, -9, 16, 17, 4), WALNUT._replace(body="#a86c38"), flap, ink=1.5)
    boot = solid("M-3-6H3V3H6Q10 4 9 8H-3z", WALNUT, ink=1.4)
    folds = line("M-5-8Q0-5 5-8M-8 0Q0 4 8 0M-7 8Q0 11 7 8", IVORY.dark, 1.2)
    stain = shape("M0-5q5-2 6 2q1 4-3 4q-5 1-3-6z", RUBY.dark)
    sheet = "M0-24C9-24 8-14 5-12Q13-11 11-2L8 17Q4 15 0 17Q-4 15-8 17L-11-2Q-13-11-5-12C-8-14-9-24 0-24z"
    fallen = mirrored(placed(boot, 4, 16, 0.9)) + solid(sheet, IVORY, folds + stain, ink=1.6)
    return placed(pack, 11, -12, turn=14) + placed(fallen, -2, 2.5, 0.92, -62)


def boat() -> str:
    smoke = solid("M-2-15Q-4-22-10-20Q-15-24-19-20Q-23-16-17-15Q-12-13-9-15z", IVORY, ink=1.1)
    funnel = solid("M-6-14H3L4 0H-5z", GOLD, rect(-7, -15, 12, 4, INK), ink=1.4)
    windows = "".join(rect(x, -1.5, 3, 3, "#1c4f94") for x in (-11, -5, 1, 7))
    cabin = solid("M-14 5V-4H5V-8H12V5z", IVORY, windows, ink=1.4)
    hull = solid(
        "M-22 4H8L22.5 0Q20 12 14 17H-16Q-22 12-22 4z", RUBY, line("M-22 6H8L22 2", IVORY.body, 2), ink=1.6
    )
    wake = rod("M-20 18" + "q5-4 10 0" * 4, GLASS._replace(dark="#3f9fe0"), 2.6)
    return smoke + funnel + cabin + hull + wake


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
