"""People who stand in the way."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, fumes, patch
from art.kit.figures.body import claw
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    STEEL,
    cord,
    darker,
    folds,
    form,
    haze,
    mass,
    oval,
    stitches,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    TAN,
)
from art.kit.figures.fiends import IVORY, ember, eyeball, skull
from art.kit.figures.outlines import bands, cracks, gleam, shaggy, spots, symmetric
from art.kit.figures.physique import AT_EASE, CROUCHED, Physique
from art.kit.figures.weapons import IRON, RUST, haft, round_shield, witchfire
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect


def ditch_bandit() -> Character:
    body, sack, cloth = Physique(TAN, -68, -40, 18, 14, 5.6, 0.56, 34), "#d0b478", "#585c38"
    mud = spots("#4c3420", (-40, -46, 40, 0), 40, 2.2)
    holes = (
        inked(oval(-10, -2, 10, 9) + oval(16, -2, 9, 8), INK)
        + eyeball(-9, -2, 5.6, "#603010", INK)
        + eyeball(16, -2, 5, "#603010", INK)
    )
    mask = mass(
        "M-28 -22L-40 -46L-14 -36Q4 -40 18 -36L40 -48L31 -20Q38 20 18 34L32 52L12 46L2 56"
        "L-8 46L-30 52L-16 34Q-36 18 -28 -22z",
        sack,
        folds("M-24 -28Q-18 -22 -12 -22M26 -28Q20 -22 14 -22", 2),
        stitches("M-14 18Q4 28 20 16", 1.3),
        holes,
    )
    sickle = haft(8, 8) + form(
        "M-2 -8C22 -14 18 -44 -12 -42C10 -36 10 -20 -2 -14z",
        RUST,
        line("M-12 -42C10 -36 10 -20 -2 -14", STEEL, 3),
        depth=1.5,
    )
    swag = form(
        "M-14 -76C-10 -116 -56 -118 -54 -80Q-52 -56 -24 -62z",
        "#8c5c88",
        patch((-42, -82), LIME),
        folds("M-18 -78Q-28 -92 -40 -100"),
        depth=5,
    )
    loot = trinket(
        "M-35 -102V-110Q-43 -112 -43 -122H-25Q-25 -112 -32 -110V-102z",
        GOLD,
        gleam(-39, -121, 9, 1.4),
    ) + studs((-47, -54), (-43, -44), radius=2.6)
    drawing = (
        loot
        + swag
        + body.legs("#484058", "#4c3420", CROUCHED, mud)
        + body.trunk(cloth, mud)
        + body.kilt(cloth, -26, mud)
        + body.belt()
        + body.arm((-30, -50), (-20, -66), sleeve=cloth)
        + body.arm((30, -52), (38, -68), sickle, sleeve=cloth)
        + body.head(mask + cord("M-17 34Q0 40 19 34", LEATHER, 3), 7)
    )
    return body.character(drawing, ("#202818", "#a8c858"), skylines.FRONDS)


def toll_knight() -> Character:
    plate = "#a89890"
    body, rust = Physique(plate, -82, -40, 20, 20, 6, 0.52, 38), spots(RUST, (-44, -96, 44, 0), 60, 2.6)
    slot = (
        mass("M-20 -12H24V10H-20z", GOLD, rect(-14, -4, 32, 6, INK, 2), depth=2)
        + ember(-5, -1, "#ffe070", 1.5)
        + ember(10, -1, "#ffe070", 1.5)
    )
    helm = mass(
        "M-27 -32Q0 -42 29 -32L32 36Q0 46 -30 36z",
        plate,
        spots(RUST, (-30, -36, 30, 40), 16, 4),
        gleam(-17, -30, 50, 3),
        line("M-8 20v10M2 21v10M12 20v10", INK, 2),
    )
    feather = mass("M0 -38Q-4 -66 22 -64Q42 -58 40 -36Q30 -54 16 -52Q8 -48 6 -38z", "#e83848", depth=2)
    pole = form(
        "M-3 -76H3V62H-3z",
        LINEN,
        line("".join(f"M-5 {y}l10 -6" for y in range(-70, 70, 16)), "#e02838", 7, stroke_linecap="butt"),
        depth=1.5,
    )
    shell = round_shield(
        17,
        "#589040",
        line("M-6 -9H6L11 0L6 9H-6L-11 0zM6 -9L10 -16M-6 -9L-10 -16M6 9L10 16M-6 9L-10 16", INK, 0.9),
        rim="#c0b060",
    )
    drawing = (
        body.legs(plate, IRON, AT_EASE, rust)
        + body.trunk(plate, rust)
        + form(
            oval(1, -54, 28, 24),
            plate,
            rust,
            gleam(-13, -72, 22),
            line("M2 -80Q6 -54 2 -30", INK, 0.7),
            line("M-30 -46Q0 -32 30 -46", LEATHER, 5),
            studs((4, -39), radius=4),
            depth=6,
        )
        + body.arm((-34, -62), (-44, -66), pole, bracer=IRON, markings=rust)
        + body.arm((35, -64), (38, -52), markings=rust)
        + placed(shell, 38, -50)
        + mirrored(body.pauldron(RUST, plate))
        + body.head(feather + helm + slot)
    )
    return body.character(drawing, ("#182850", "#78b8f8"), skylines.RUINS)


def ash_cultist() -> Character:
    robe, coal, brick = "#9894a0", "#ff6820", "#a05040"
    body = Physique(coal, -72, -44, 17, 12, 5.8, 0.52, 36)
    mortar = bands(darker(brick), -54, 30, 11, 0, 1.4) + line(
        "".join(f"M{x + y % 2 * 8} {y}v11" for y in range(-54, 30, 11) for x in (-18, -2, 14)),
        darker(brick),
        1.2,
    )
    hearth = (
        inked("M-16 28V2Q2 -20 20 2V28z", INK)
        + haze(2, 28, 22, 16, coal, 1)
        + ember(-6, 5, coal)
        + ember(11, 5, coal)
    )
    chimney = mass("M-19 -48H21L30 34H-28z", brick, mortar, haze(0, -50, 40, 24, INK, 0.8)) + mass(
        "M-25 -60H27V-47H-25z", SOOT, depth=2
    )
    cowl = mass("M-32 24Q0 40 34 24L42 46L0 64L-40 46z", darker(robe, 0.25))
    drawing = (
        fumes(0, -120, "#b8b0c4", 1.05)
        + body.robe(
            robe, SOOT, haze(0, 0, 60, 30, INK, 0.9), spots(coal, (-30, -18, 30, -2), 14, 0.9), rags=7
        )
        + body.belt(SOOT, coal)
        + body.arm(
            (-31, -56),
            (-40, -68),
            witchfire(-1, -10, coal, 0.8),
            sleeve=robe,
            bracer=SOOT,
            hand=claw(coal, "#ffe060", True),
        )
        + body.arm(
            (29, -52),
            (37, -52),
            witchfire(4, -4, coal, 0.8),
            sleeve=robe,
            bracer=SOOT,
            hand=claw(coal, "#ffe060"),
        )
        + body.head(chimney + hearth + cowl)
    )
    return Character(drawing, ("#380c18", "#ff8058"), skylines.MESAS, (0, -97), 1.55)


def hollow_magus() -> Character:
    robe, skin = "#28488c", "#c8b8e0"
    body = Physique(skin, -102, -58, 23, 14, 6, 0.46, 42)
    eyes = mirrored(
        inked("M4 0Q12 -9 21 -3Q13 5 4 0z", INK)
        + ember(12, -2, "#88f8ff", 1.8)
        + line("M12 5V20", darker(GOLD), 1.4)
    )
    mask = mass(
        symmetric("M0 -36Q28 -34 26 4Q22 30 8 42L0 58"),
        GOLD,
        eyes,
        line("M0 -14V15M-5 16H5M-8 27H8", INK, 1.5),
        gleam(-13, -28, 18, 3),
        cracks("M10 -36l-3 9l5 6", GOLD),
    )
    corona = mass(shaggy(0, -6, 34, 38, 16, 1.6), ORANGE, haze(0, -6, 52, 56, "#ffe890", 1), depth=2)
    hole = (
        inked(oval(0, -79, 14, 14), "#0c0628")
        + spots("#ffffff", (-9, -88, 9, -70), 10, 0.45)
        + cord(oval(0, -79, 14, 14), GOLD, 1.8)
    )
    moon = haze(0, -79, 13, 13, "#c8f0ff", 0.9) + trinket(
        oval(0, -79, 6.4, 6.4), "#f4f8e8", circle(2, -81, 1.6, STEEL), circle(-2, -76, 1.1, STEEL)
    )
    drawing = (
        body.cape("#481878", -3, 50, 50, 4)
        + body.robe(robe, GOLD, flare=14)
        + body.belt(VIOLET)
        + hole
        + moon
        + body.arm((-38, -80), (-42, -96), sleeve=robe, bracer=GOLD, hand=claw(skin, SOOT, True))
        + body.arm(
            (35, -74),
            (41, -84),
            witchfire(2, -12, LIME, 1.1) + placed(skull(LIME, IVORY), 2, -16, 0.26),
            sleeve=robe,
            bracer=GOLD,
            hand=claw(skin, SOOT),
        )
        + mirrored(body.pauldron(GOLD, VIOLET, GOLD))
        + body.head(corona + mask)
    )
    return Character(drawing, ("#180838", "#d060f0"), skylines.CRYSTALS, (0, -113), 1.6)
