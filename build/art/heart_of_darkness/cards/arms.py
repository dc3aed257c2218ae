"""Weapons and tools, each lying along the x axis and pointing right."""

from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    GUNMETAL,
    HEMP,
    LEATHER,
    OLD_BRASS,
    OXBLOOD,
    rope,
)
from art.kit.modelling import STEEL, WALNUT, box, disc, rod, solid
from art.palette import INK
from art.svg import circle, line, placed, shape


def knife() -> str:
    grind = shape("M-8 3H26Q40 2 50-7V12H-8z", "#ffffff", opacity=0.7) + line("M-4-3H18", STEEL.dark, 1.6)
    blade = solid("M-10-7H24Q34-3 50-8Q42 8 22 8H-10z", STEEL._replace(body="#a4b6c4"), grind)
    grooves = line("M-36-4q3 4 0 9M-30-5q-2 4 1 9M-23-5q2 5-1 9M-17-5v9", BONE.dark, 0.8)
    grip = solid("M-12-5.5H-34Q-43-5-44 3L-40 9Q-34 4-28 6Q-20 4-12 6z", BONE, grooves)
    rivets = "".join(solid(disc(x, 0, 1.3), OLD_BRASS, depth=0.4, ink=0.5) for x in (-33, -20))
    return blade + grip + rivets + solid(box(-13, -11, 4.4, 24, 2), OLD_BRASS)


def revolver() -> str:
    barrel = solid("M4-14H37L39-19H43V-14H45V-6H14L8 0H4z", GUNMETAL, line("M8-11.6H44", GUNMETAL.light, 0.7))
    chequers = line("M-34 10l14 8M-32 5l14 8M-30 0l14 8M-36 15l14 8", WALNUT.dark, 0.6)
    grip = solid("M-24-3L-14 3Q-21 12-19 25Q-28 29-36 24Q-35 8-24-3z", WALNUT, chequers)
    hammer = solid("M-17-11Q-20-17-27-18L-26-15Q-22-13-22-7z", GUNMETAL, depth=0.7)
    body = solid("M-26-1Q-20-5-17-15H9V2L4 6H-16Q-20 0-26-1z", GUNMETAL)
    flutes = line("M-4-9.6H5M-4-5H5M-4-.6H5", GUNMETAL.dark, 1.9)
    cylinder = solid(box(-12, -13, 17, 15.4, 2.4), STEEL._replace(body="#94a6b6"), flutes)
    guard = rod("M-13 6Q-14 15-5 15T2 6", GUNMETAL, 1.4) + rod("M-7 6Q-9 10-5 12", OLD_BRASS, 1.2, 0.6)
    lanyard = rod(disc(-29, 29.5, 2.6), OLD_BRASS, 0.9, 0.6)
    return lanyard + guard + hammer + barrel + grip + body + cylinder + circle(-15, 1.6, 1, OLD_BRASS.light)


def shotgun() -> str:
    barrels = solid(box(-10, -8, 62, 4.6), GUNMETAL) + solid(box(-10, -4, 62, 4.6), GUNMETAL)
    grain = line("M-58 8Q-44 2-32 1M-56 14Q-46 8-38 6", WALNUT.dark, 0.6) + line("M-61 1l3 20", INK, 4)
    stock = solid("M-20-5L-33-1L-38-2L-61 2L-58 20L-36 8Q-32 11-29 6L-20 3z", WALNUT, grain)
    forend = solid("M-6 0H24Q23 5 18 5H-6z", WALNUT)
    scrolls = line("M-19-1q2-4 4-1t4-1 3 2", OLD_BRASS.dark, 0.7)
    lock = solid("M-22-4Q-16-9-6-8.4V5H-22z", OLD_BRASS, scrolls)
    fittings = rod("M-18-6q0-5-5-6M-23 5q0 7 6 6t5-6M-18 5l1 3", GUNMETAL, 1.3, 0.7)
    return fittings + barrels + stock + forend + lock + circle(49, -9, 1, OLD_BRASS.light)


def axe() -> str:
    """The edge is downwards."""
    binding = line("M-42-6l-2 12M-38-6l-2 12M-34-6l-2 12M-30-6l-2 12", HEMP.light, 2)
    haft = solid("M30-3H-4Q-28-7-46-2L-52-3L-51 7Q-30-1-4 3H30z", LEATHER._replace(body="#a8703c"), binding)
    edge = shape("M2 19Q22 25 38 17V34H2z", STEEL.body) + line("M15 4l3 5M22 8v5", OXBLOOD.dark, 0.6)
    return haft + solid("M12-10H27V3Q28 14 36 23Q20 32 4 24Q12 14 12 3z", OXBLOOD, edge, 1.6)


def bayonet() -> str:
    blade = solid("M-6-3.4H50L64 0L50 3.6H-6z", STEEL, line("M0-.4H42", STEEL.dark, 1.5), 0.9)
    guard = rod(disc(-7, 8, 3.4), GUNMETAL, 1.5) + rod("M-7 4V-7q0-5 5-5", GUNMETAL, 2)
    grip = solid(box(-28, -3.6, 20, 7.2, 2), LEATHER, line("M-22 0h.1M-14 0h.1", OLD_BRASS.light, 2))
    return blade + grip + solid(box(-32, -4.4, 6, 8.4, 2), GUNMETAL) + guard


def harpoon() -> str:
    head = solid("M58 0L38-10L43-2H34V2H43L38 10z", STEEL)
    shaft = rod("M-56 0H8", DRIFTWOOD, 4.4) + rod("M6 0H38", GUNMETAL, 2.2)
    return rope("M2 0C-4 20-22 4-30 16S-50 22-62 30", 1.8) + shaft + rope("M-1-3v6M2-3v6M5-3v6", 2) + head


def hammer() -> str:
    head = solid("M14-13H23V-6L22 4Q21 13 12 18Q16 10 15 4L14-6z", GUNMETAL._replace(body="#8496a6"))
    return rod("M-22 0H16", HEMP, 4) + head


def spanner() -> str:
    return solid("M-22-2.4H10Q14-11 25-6L18-3V3L25 6Q14 11 10 2.4H-22q-3-2.4 0-4.8z", STEEL, depth=0.9)


def cartridge() -> str:
    bullet = solid("M3-2.6Q10-2 10 0T3 2.6z", STEEL, depth=0.6, ink=0.7)
    return bullet + solid("M-7-3.4h1.6v.7H4V2.7H-5.4v.7H-7z", OLD_BRASS, depth=0.7, ink=0.7)


def dynamite() -> str:
    """Three sticks standing on the origin."""
    sticks = "".join(
        solid(box(x, -26 - rise, 7, 26 + rise, 2), OXBLOOD) for x, rise in ((-10, 0), (3, 0), (-3.5, 2))
    )
    return line("M0-28q0-6 5-6", HEMP.light, 1) + sticks + rope("M-10-19H10M-10-7H10", 1.8)


def stake(height: float) -> str:
    """Upright, sharpened at the top."""
    whittled = placed(shape("M-5-1H5V11L2 9L0 12L-2 9L-5 11z", BONE.light), 0, -height)
    return solid(f"M-3.4 0V{10 - height}L0 {-height}L3.4 {10 - height}V0z", HEMP, whittled, 1, 0.8)
