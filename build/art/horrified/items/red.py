"""The weapons. Long ones are drawn upright, then slanted to leave the strength's corner free."""

from art.kit.modelling import (
    EBONY,
    GOLD,
    IRON,
    IVORY,
    PINE,
    STEEL,
    TURQUOISE,
    WALNUT,
    box,
    disc,
    flame,
    glint,
    halo,
    oval,
    rod,
    solid,
    washed,
)
from art.palette import INK
from art.svg import circle, line, mirrored, placed


def slanted(body: str, turn: float = 43) -> str:
    return placed(body, -0.5, -0.5, turn=turn)


def dart() -> str:
    point = solid("M-1.3 9L0 21L1.3 9z", STEEL, depth=0.5)
    barrel = solid("M-1.6-3Q-4.6 5-2 11H2Q4.6 5 1.6-3z", GOLD, line("M-4 3h8M-4 5h8M-4 7h8", GOLD.dark, 0.7))
    barbs = line("M0-6l8-6M0-9l8-6M0-12l8-6", IVORY.dark, 0.5) + line("M0-7l8-6", TURQUOISE.body, 2.2)
    flights = mirrored(solid("M0-2Q8-7 8-13L7-20L0-15z", IVORY, barbs, depth=0.8))
    return slanted(point + flights + rod("M0-16V-2", WALNUT, 1.6) + barrel)


def shovel() -> str:
    shaft = rod("M0-13V5", PINE, 2.8)
    grip = rod("M0-12Q-5-14-4.5-19H4.5Q5-14 0-12", PINE, 2)
    earth = line("M-8 17q3-3 5-1t4 0 7-1", WALNUT.body, 3.5)
    blade = solid("M-7.5 3H7.5V11Q7 17 0 21Q-7 17-7.5 11z", STEEL, earth)
    socket = solid("M-2.2-1H2.2V6L0 12L-2.2 6z", IRON, depth=0.8, ink=0.8)
    return slanted(shaft + grip + blade + socket)


def fire_poker() -> str:
    shaft = rod("M0 8V-10", STEEL, 2.4)
    hook = "M-1.7-8V-16L0-22L1.7-16V-8zM-1-13Q-9-15-9-4Q-6-10-1-9z"
    hot = line(hook, INK, 1.8) + washed(hook, "#fffbe6", "#ffd85e", "#ff9a2e")
    twist = line("M-1.2-4l2.4-1.4M-1.2-1l2.4-1.4M-1.2 2l2.4-1.4", INK, 0.6)
    handle = rod(disc(0, 16.5, 3.6), GOLD, 2) + solid(oval(0, 9, 3, 4.6), GOLD)
    return halo(8, -12, 15, "#ffd85e") + slanted(shaft + twist + hot + handle)


def knife() -> str:
    edge = line("M2 4V-8Q2-14-2.5-18", STEEL.dark, 0.7) + line("M-2 2V-7", STEEL.dark, 1.2)
    blade = solid("M-4 5V-11Q-2-15-4-22Q6-16 5.2-5V5z", STEEL, edge)
    rivets = circle(0, 10.5, 0.9, GOLD.light) + circle(0, 15.5, 0.9, GOLD.light)
    handle = solid("M-3 6H3Q2 12 4 17Q4 21 0 20.5Q-4 20-3 16z", EBONY, rivets)
    return slanted(blade + handle + solid(box(-6.5, 4, 13.5, 3, 1.4), GOLD, depth=0.8)) + glint(3, -11, 3.4)


def pitchfork() -> str:
    tines = rod("M-7-18Q-9-4 0-3Q9-4 7-18M0-21V-3", STEEL, 2.2)
    ferrule = solid("M-1.6-3H1.6L2.4 4H-2.4z", IRON, depth=0.8)
    return slanted(rod("M0 2V20", PINE, 3) + tines + ferrule)


def bear_trap() -> str:
    teeth = "M-3 5C-17 4-19-9-10-16L-5-13L-11-11L-5-7.5L-12-5.5L-5.5-2.5L-9.5 0L-2 1z"
    jaws = mirrored(solid(teeth, STEEL, line("M-3 4C-16 3-17.5-9-10-15", IRON.body, 2.2), depth=0.7))
    chain = "".join(rod(oval(x, y, 2.4, 1.6), STEEL, 0.9, 0.7) for x, y in ((-2, 15), (-6, 14), (-9, 11)))
    base = solid(box(-11, 4.5, 20, 3.6, 1.5), IRON) + solid(disc(0, 4, 3), GOLD)
    pan = rod("M0 3V-2", IRON, 1.4) + solid(oval(0, -2.5, 3.4, 1.5), GOLD, depth=0.6)
    return chain + jaws + pan + base


def speargun() -> str:
    cord = line("M-1-12C-13-10-4-2-10 2S-8 11-2 9", IVORY.body, 0.9)
    spear = rod("M-1.5 8V-15", STEEL, 1.4) + solid("M-1.5-23L3-12L-1.5-14.5L-6-12z", STEEL, depth=0.7)
    stock = solid("M-.5-8H3.5V9L10 13L8.5 17L3.5 15L2.5 20H-2.5V8H-.5z", TURQUOISE)
    bands = rod("M-3-6H4M-3 1H4", GOLD, 1.3, 0.7)
    return slanted(cord + rod("M4 5q5 1 3 6", GOLD, 0.9, 0.7) + stock + spear + bands, 48)


def rapier() -> str:
    blade = solid("M-1.8 8L-1.3-18L0-24L1.3-18L1.8 8z", STEEL, depth=0.6, ink=0.9)
    guard = rod("M-9 7Q-8 10-4 9H4Q8 8 9 11M-5 9Q-9 18 0 19", GOLD, 1.5)
    cup = solid("M-5.5 9Q-5 2.5 0 2.5T5.5 9z", GOLD)
    grip = rod("M0 10V17", IVORY, 2.6) + solid(disc(0, 19, 2.3), GOLD, depth=0.8)
    return slanted(blade + grip + guard + cup) + glint(9, -10, 4)


def torch() -> str:
    stave = solid("M-3-2H3L1.8 20H-1.8z", PINE)
    windings = line("M-5-1l10-2M-5 2l10-2", WALNUT.body, 0.8)
    rags = solid(box(-4.6, -5, 9.2, 8, 2), IVORY, windings)
    return (
        halo(2, -7, 19, "#ffd85e")
        + placed(stave, 0, 1, turn=32)
        + placed(flame(), 2.5, -1, 0.9, 8)
        + placed(rags, -0.5, 2, 0.9, 32)
    )


def pistol() -> str:
    barrel = solid("M-1-8H15V-10H17.5V-4H-1z", STEEL, depth=0.9) + rod("M3-2.6H11", IRON, 1.1, 0.7)
    grip = solid("M-10-3L-4 0Q-8 5-7 12H-15Q-16 3-10-3z", IVORY, circle(-11, 5, 0.9, GOLD.dark))
    frame = solid("M-11-3Q-9-4-8-9H3V0H-5z", IRON) + rod("M-9-7l-3-3", STEEL, 1.3, 0.7)
    cylinder = solid(box(-6, -9, 8, 7.4, 1.5), STEEL, line("M-3-7h5M-3-4.5h5", IRON.dark, 1), depth=0.8)
    guard = rod("M-5 1Q-4 6 0 4.5Q2 3 1 0", GOLD, 1, 0.7) + line("M-2 0q-1 2 .5 3")
    return placed(guard + barrel + grip + frame + cylinder, 0, 1, turn=-14)


def rifle() -> str:
    barrel = rod("M-1.5 4V-22", STEEL, 1.9)
    stock = solid("M-1-13H2.4L3 6L2.4 9L7 21H-2L-1.4 10L-2.6 5z", PINE, line("M-3 20.4H8", GOLD.dark, 2))
    lock = solid(box(-3.2, -1, 6.4, 7.5), IRON, depth=0.8) + rod("M3 3q5 1 3 6l-3 1", GOLD, 1, 0.7)
    sight = rod("M-5.6 3V-7", GOLD, 2.2) + rod("M-3-10H2.4", GOLD, 1.2, 0.7)
    return slanted(barrel + stock + lock + sight, 52)


def silver_cane() -> str:
    shaft = rod("M0-4V19", EBONY, 3) + line("M-.8-2V16", STEEL.dark, 0.6) + rod("M0 18V21", STEEL, 2.6)
    plumage = line("M-2-12q2 2 4 0M-1-8q2 2 4 0M2-14q1 2 3 0", STEEL.dark, 0.7)
    raven = solid("M-3-4Q-2-9-6-11L-16-11Q-13-16-7-16.5Q-1-22 4-17Q8-12 3-4z", STEEL, plumage)
    face = (
        line("M-15-11.6L-6-13.2", INK, 0.6) + circle(-2.8, -15, 1.3, INK) + circle(-3.1, -15.3, 0.4, "#fff")
    )
    collar = solid(box(-3.8, -5, 7.6, 3), GOLD, depth=0.7)
    return placed(shaft + raven + face + collar, 1.5, 0, turn=32) + glint(12, -13, 3.4)


PICTURES = (
    dart, shovel, fire_poker, knife, pitchfork, bear_trap, speargun, rapier, torch, pistol, rifle,
    silver_cane,
)  # fmt: skip
