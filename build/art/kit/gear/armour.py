"""Things that are worn, or held in the way of a blow."""

from art.kit.gear.materials import HIDE, OAK, bead
from art.kit.modelling import GOLD, IRON, RUBY, STEEL, Material, around, box, disc, oval, rod, solid
from art.palette import INK
from art.svg import inked, line, mirrored, placed, shape

HEATER = "M0-39Q14-31 32-33C35 4 24 27 0 41C-24 27-35 4-32-33Q-14-31 0-39z"
JERKIN = "M-11-35Q0-25 11-35L27-31Q21-14 25-6L20 16L27 37Q0 44-27 37L-20 16L-25-6Q-21-14-27-31z"
SHIRT = "M-11-35Q0-27 11-35L27-30L42-6L30 2L22-9L21 14L27 36Q0 43-27 36L-21 14L-22-9L-30 2L-42-6L-27-30z"


def shield(field: Material, device: str = "", rim: Material = STEEL) -> str:
    rivets = mirrored("".join(bead(x, y, 1.4, GOLD) for x, y in ((28, -29), (27, 0), (16, 24))))
    return (
        solid(HEATER, rim, depth=1.6, ink=1.3) + placed(solid(HEATER, field, device, 2.4), scale=0.8) + rivets
    )


def round_shield(wood: Material = OAK, paint: str = "", rim: Material = IRON) -> str:
    boards = line("".join(f"M{x}-40V40" for x in range(-25, 30, 10)), wood.dark, 1)
    face = solid(disc(0, 0, 36), wood, paint + boards, 3) + rod(disc(0, 0, 35), rim, 4.4)
    return face + around(bead(0, -35, 1.5, STEEL), 10) + bead(0, 0, 10, rim)


def helmet(metal: Material = STEEL, trim: Material = GOLD, plume: Material = RUBY) -> str:
    crest = solid("M-3-28C-8-48 26-50 36-22Q28-30 25-26Q18-36 4-28z", plume)
    hollow = inked("M-24 0H24V32H-24z", "#1c1626")
    cheeks = mirrored(solid("M28 2Q31 22 27 31L9 40V21Q20 19 20 8z", metal) + bead(21, 27, 1.5, trim))
    dome = solid("M-28 4C-30-20-12-28 0-33C12-28 30-20 28 4z", metal, depth=3)
    bands = solid("M-3-31L0-35L3-31L4.4 20L0 26L-4.4 20z", trim) + solid("M-30-2Q0-7 30-2V6Q0 1-30 6z", trim)
    return placed(
        crest + hollow + cheeks + dome + bands + mirrored(bead(12, 0, 1.4, metal) + bead(23, 1, 1.4, metal)),
        0,
        2,
    )


def belt(y: float, half: float, hide: Material = HIDE) -> str:
    return solid(box(-half, y, 2 * half, 7, 1.4), hide) + rod(box(-4, y - 0.4, 8, 7.8, 1.4), GOLD, 1.6, 0.6)


def mail_shirt(metal: Material = STEEL) -> str:
    rings = "".join(f"M{-46 + row % 2 * 2.5} {row * 3.6 - 36:.1f}" + "q2.5 4.4 5 0" * 19 for row in range(21))
    shirt = solid(SHIRT, metal._replace(body="#aab8cc"), line(rings, IRON.dark, 0.8), 2.6)
    return shirt + rod("M-11-35Q0-24 11-35", HIDE, 3.4) + belt(10, 22.5)


def cuirass(metal: Material = STEEL, trim: Material = IRON, device: str = "") -> str:
    skirt = "".join(
        solid(f"M{-half + 3} {y}H{half - 3}L{half} {y + 9}Q0 {y + 16} {-half} {y + 9}z", metal)
        for half, y in ((27, 27), (24, 20), (21, 13))
    )
    keel = shape("M0-30H30V24H0z", metal.dark, opacity=0.3) + line("M0-26V22", metal.light, 1)
    breast = solid("M-11-34Q0-26 11-34L24-30Q29-2 18 16L0 22L-18 16Q-29-2-24-30z", metal, keel + device, 2.4)
    lames = solid("M25-20L41-17L42-6Q33-2 27-8z", metal) + solid("M16-34Q41-40 42-15Q24-10 16-34z", metal)
    shoulder = lames + rod("M17-33Q24-11 41-15", trim, 1.8, 0.6) + bead(30, -26, 1.8, trim)
    return skirt + breast + mirrored(shoulder) + rod("M-11-34Q0-24 11-34", trim, 3)


def bracer(hide: Material = HIDE, metal: Material = GOLD) -> str:
    lacing = line("M-5-16L5-8L-5 0L5 8L-5 16M5-16L-5-8L5 0L-5 8L5 16", "#fff0d0", 1.2)
    sleeve = solid("M-17-28Q0-21 17-28L11 30Q0 35-11 30z", hide, line("M0-26V34", INK, 2.4) + lacing, 2.4)
    rims = rod(oval(0, -28, 16.4, 4.6), metal, 3) + rod("M-11 29Q0 35 11 29", metal, 3.4)
    studs = mirrored("".join(bead(11 - step * 1.4, step * 14 - 14, 1.6, STEEL) for step in range(3)))
    return inked(oval(0, -28, 17, 5), hide.dark) + sleeve + rims + studs


def cloak(cloth: Material, lining: Material, marks: str = "") -> str:
    inside = inked("M0-20L22 36H-22z", lining.dark) + shape("M0-6L12 36H-12z", INK, opacity=0.5)
    folds = line("M13-8Q22 10 25 36M19-10Q29 8 32 30", cloth.dark, 1.2)
    side = solid("M0-18L15-22Q29-14 30 6Q32 22 39 34Q28 41 15 39Q11 6 0-14z", cloth, folds + marks, 2)
    hood = solid("M0-43Q19-34 18-19Q8-11 0-13Q-8-11-18-19Q-19-34 0-43z", cloth, depth=2)
    face = inked("M0-35Q11-28 9-21L0-15L-9-21Q-11-28 0-35z", INK) + line(
        "M0-35Q11-28 9-21L0-15L-9-21Q-11-28 0-35", lining.body, 1.4
    )
    return (
        inside
        + mirrored(side + rod("M1-13Q11 6 15 38", lining, 2, 0.5))
        + hood
        + face
        + bead(0, -12, 3.8, GOLD)
    )


def boot(hide: Material = HIDE, cuff: Material = OAK) -> str:
    """Its toe points right."""
    creases = line("M-16 8q8 4 16 0M-2 14q4-5 9-3", hide.dark, 1.2) + line("M-26 33H40", hide.dark, 9)
    upper = solid(
        "M-20-28H8Q4-4 8 8Q16 16 28 17Q37 21 35 35H-2L-7 31V35H-22Q-25 18-18 6z", hide, creases, 2.6, 1.3
    )
    return (
        upper + solid("M-24-36H13L10-17Q-6-13-22-18z", cuff, ink=1.3) + placed(belt(0, 13, cuff), -6, 1, 1, 4)
    )
