"""Landmarks in the face of a cliff."""

from random import Random

from art.dark_venture.lands.parts import (
    BASALT,
    BLOOD,
    BONE,
    CREAM,
    GLOOM,
    MAGENTA,
    ORANGE,
    STONE,
    TIMBER,
    YOLK,
    blob,
    cascade,
    crag,
    etched,
    knoll,
    limb,
    mass,
    pond,
    robed,
    stuff,
    trinket,
)
from art.kit.gear.valuables import crystal
from art.kit.modelling import box, disc, halo, oval
from art.palette import INK
from art.svg import circle, flipped, inked, line, mirrored, placed, rect, repeated


def singing_mine(random: Random) -> str:
    cliff = crag(
        random, "M-100 2L-92-58L-72-72L-62-110L-22-128L30-124L64-104L74-70L94-54L102 2Q0 12-100 2z", "#c08058"
    )
    lips = mass(
        "M-66-44Q-38-104-12-94L0-88L12-94Q38-104 66-44Q46 8 0 8T-66-44z",
        "#d83858",
        etched("M-30-90l4 12M30-90l-4 12M-40-8l6-8M40-8l-6-8"),
        4,
    )
    gems = halo(0, -40, 50, MAGENTA) + repeated(
        crystal(stuff(MAGENTA)),
        (-26, -20, 0.5, -22),
        (26, -20, 0.55, 20),
        (-8, -30, 0.42, -5),
        (9, -30, 0.34, 8),
    )
    teeth = "".join(trinket(box(x, -82, 12, 18 + abs(x + 6) / 5, 3), CREAM) for x in range(-36, 36, 12))
    throat = mass(
        "M-52-44Q-30-80 0-76Q30-80 52-44Q36-10 0-10T-52-44z",
        GLOOM,
        rect(-60, -90, 120, 90, GLOOM) + gems + teeth,
        1,
    )
    sleepers = "".join(f"M{-9 - step * 3} {-26 + step * 9}h{18 + step * 6}" for step in range(6))
    rails = limb(sleepers, TIMBER, 3) + mirrored(limb("M5-30L19 22", STONE, 2.2))
    note = limb("M4 0V-17q8 2 7 9", YOLK, 1.8) + trinket(oval(0, 0, 5, 3.8), YOLK)
    shut_eyes = mirrored(line("M14-108q12 8 26 2", INK, 2.4))
    return (
        cliff
        + shut_eyes
        + lips
        + throat
        + rails
        + repeated(note, (82, -96, 1.2, 12), (-84, -94, 1.1, -14), (64, -122, 0.8))
    )


def amber_hive(random: Random) -> str:
    cells = ""
    for column in range(-3, 4):
        for row in range(6):
            x, y = column * 25.5, -row * 29 - column % 2 * 14.5
            fill = random.choice([YOLK, ORANGE, "#ffb028", "#ffb028", "#70300c"])
            sleeper = (
                placed(robed("#a04810"), 0, 11, 0.58, random.uniform(-14, 14), opacity=0.85)
                if fill == YOLK
                else line("M-9-1l4-7h7", CREAM, 1.5, opacity=0.6)
            )
            cells += placed(inked("M-14 0l7-12h14l7 12-7 12h-14z", fill, 1) + sleeper, x, y)
    comb = mass(
        "M-80 0L-86-44L-68-72V-100L-40-116L-14-136H16L42-116L66-104L70-72L86-44L80 0z", "#e09828", cells, 4
    )
    honey = mass(blob(random, 0, 4, 88, 12), "#ffb028", depth=2) + limb(
        "M-38-60v22M13-30V2M52-74v20M-64-22V0", YOLK, 4.4
    )
    wings = repeated(trinket(oval(0, -11, 6, 12), "#e0f4ff"), (0, -6, 1, -20), (3, -6, 1, 28))
    bee = (
        wings
        + inked("M15-3l11 3-11 3z", GLOOM)
        + mass(oval(2, 0, 16, 11), YOLK, line("M-2-12v24M8-12v24", GLOOM, 5), 2)
        + trinket(disc(-15, 0, 7), BASALT)
        + circle(-17, -1, 3, BLOOD)
    )
    return (
        comb
        + honey
        + placed(bee, 76, -108, 1, -14)
        + placed(flipped(bee), -80, -84, 0.85, 10)
        + placed(bee, 74, -20, 0.8, 8)
    )


def _rope_bridge(span: float, sag: float) -> str:
    """Seen from the side, with its two ends level with the origin."""
    half = span / 2
    hangers = [(half * step / 7, sag * (1 - (step / 7) ** 2)) for step in range(-6, 7)]
    ropes = "".join(f"M{-half} {y}q{half} {sag * 2} {span} 0" for y in (0, -14)) + "".join(
        f"M{x:.1f} {y:.1f}v-14" for x, y in hangers[::2]
    )
    planks = "".join(f"M{x - 3:.1f} {y:.1f}h6" for index, (x, y) in enumerate(hangers) if index not in (4, 8))
    return limb(ropes, BONE, 1) + limb(planks, ORANGE, 3.4) + mirrored(limb(f"M{half} 3v-22", TIMBER, 3.4))


def hatchet_waterfall(random: Random) -> str:
    cliff = crag(random, "M-70-10L-66-112L-40-126H40L68-110L72-10z", "#58487c")
    edge = line("M-34-84Q0-52 34-84", CREAM, 6, opacity=0.6)
    hatchet = mass(
        "M-12-138H12Q8-104 34-86Q0-48-34-86Q-8-104-12-138z", "#c8c8dc", edge + etched("M-2-130l3 14-4 10")
    )
    bank = "M52 0L56-30L50-56L74-64L100-56L104-4Q80 8 52 0z"
    banks = mirrored(crag(random, bank, "#c07848") + knoll(random, "M48-55Q70-74 102-56Q76-46 48-55z"))
    falls = cascade(-28, -124, -8, 26) + cascade(28, -124, -8, 26)
    return (
        cliff
        + pond(random, 0, 76, 20, "#3890e0")
        + falls
        + hatchet
        + banks
        + placed(_rope_bridge(116, 16), 0, -54)
    )
