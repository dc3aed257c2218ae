"""The side quests that ask for a fight, or for a friend."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons
from art.dark_venture.cards.horizons import (
    DUSK,
    LAGOON,
    MIDNIGHT,
    NOON,
    SUNSET,
    VENOM,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, ORCHID, PLUMWOOD, TEAL, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    STONE,
    actor,
    carving,
    pit,
    puddle,
    sheet,
)
from art.dark_venture.lands.parts import fumes
from art.kit.gear import armour, arms, signs, valuables, vessels
from art.kit.gear.materials import (
    OAK,
    ROSE,
    bead,
    dyed,
)
from art.kit.modelling import (
    GOLD,
    IVORY,
    PINE,
    RUBY,
    WALNUT,
    box,
    disc,
    glint,
    halo,
    oval,
    rod,
    solid,
    star,
)
from art.kit.settings import (
    archway,
    boards,
    rubble,
    shown,
    torch,
    wall,
)
from art.kit.sorcery import sparkles
from art.kit.stage import mist
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, flipped, inked, line, mirrored, placed, rect, shape


def good_company(random: Random) -> list[str]:
    toast = placed(flipped(vessels.tankard(CHROME, PLUMWOOD)), 44, 52, 0.74, 16) + placed(
        vessels.tankard(), 92, 52, 0.74, -16
    )
    return [
        horizons.hall(random, NOON),
        halo(68, 30, 44, "#fff0b0"),
        shown(toast, 0, 0, 1),
        sparkles(random, 68, 18, 16, count=7),
    ]


def first_blood(random: Random) -> list[str]:
    blade = arms.sword(arms.TAPERED, arms.SWEPT, marks=shape("M-8-30H8V-8Q2-14 0-8T-8-12z", RUBY.body))
    return [
        horizons.ruins(random, LAGOON),
        shown(blade, 74, 38, 1.25, -112),
        shown(signs.bold(signs.DROP, RUBY), 44, 68, 0.52),
    ]


def one_eye_shut(random: Random) -> list[str]:
    hide = dyed("#d07840")
    lashes = line("M57 50l-3 4M63 53l-1 5M73 53l1 5M79 50l3 4", INK, 1.4)
    eye = solid(oval(68, 42, 17, 11), hide, depth=2) + line("M51 42Q68 62 85 42", INK, 2) + lashes
    tusks = placed(mirrored(solid("M12 0Q11-9 18-15Q18-6 21-1z", IVORY)), 68, 74)
    ears = solid(oval(31, 50, 6, 8), hide) + solid(oval(105, 50, 6, 8), hide)
    head = solid(
        "M2 92Q8 80 30 76C24-2 112-2 106 76Q128 80 134 92z",
        hide,
        line("M30 76Q36 88 48 91M106 76Q100 88 88 91", hide.dark, 1.4),
        4,
        1.4,
    )
    jaw = inked("M46 73Q68 66 90 73Q68 86 46 73z", VOID) + solid(oval(72, 81, 6, 7), ROSE) + tusks
    dazed = "".join(
        placed(solid(star(5, 7, 3), GOLD), x, y, turn=x) for x, y in ((26, 22), (56, 8), (102, 16))
    )
    return [
        horizons.peaks(random, LAGOON),
        ears,
        head,
        eye,
        rod("M50 29Q68 21 86 29", BASALT, 3.4),
        jaw,
        dazed,
    ]


def trophy_hunter(random: Random) -> list[str]:
    bristle = dyed("#94485c")
    ear = solid("M10-16L28-30L24-6z", bristle)
    snout = solid(oval(0, 12, 12, 9), ROSE) + mirrored(
        circle(4.4, 12, 2.2, INK)
        + solid("M11 19Q32 20 28-6Q24 10 12 11z", IVORY)
        + line("M6-8l7 6m0-6l-7 6", INK, 1.6)
    )
    head = mirrored(ear) + solid("M0-26L5-20C30-20 28 24 0 26C-28 24-30-20-5-20z", bristle, depth=3) + snout
    return [
        wall(random, "#286058"),
        torch(14, 40),
        torch(122, 40),
        shown(armour.shield(WALNUT, rim=GOLD), scale=1.04),
        shown(head, y=42, scale=1),
    ]


def laid_at_last(random: Random) -> list[str]:
    ghost = clipped("M0 0H136V80H0z", actor("Weeping Veil", 78, 98, 0.56))
    headstone = solid("M18 82V48a14 14 0 0 1 28 0V82z", STONE, placed(carving(4), 32, 52, 0.7), 2)
    return [
        horizons.graves(random, MIDNIGHT),
        headstone,
        halo(78, 52, 42, "#a0f0ff"),
        pit(78, 80, 30, "#48a8c0"),
        ghost,
        mist(84),
    ]


def wanted(random: Random) -> list[str]:
    likeness = clipped(
        box(-20, -24, 40, 40), rect(-20, -24, 40, 40, "#d8b070") + actor("Ditch Bandit", 0, 48, 0.56)
    )
    poster = (
        sheet(56, 76, likeness + line(box(-20, -24, 40, 40), INK))
        + vessels.coin_stack(0, 29, 2, 7)
        + vessels.coin(-14, 29)
        + vessels.coin(14, 29)
    )
    return [
        boards(random),
        halo(68, 44, 70, "#ffb040", 0.6),
        shown(poster, 64, 47, 1.04, -6),
        shown(arms.sword(arms.TAPERED, arms.STUBBY), 96, 14, 0.56, -100),
    ]


def witch_finder(random: Random) -> list[str]:
    cone = solid(
        "M-20 0Q-12-30-4-44Q10-56 26-40Q10-44 8-34L20 0Q0 8-20 0z",
        ORCHID,
        line("M-22-5Q0 3 22-5", BLAZE.body, 6) + glint(-2, -24, 5, GOLD.light),
        3,
    )
    hat = solid(oval(0, 2, 42, 9), ORCHID, depth=2) + cone
    return [
        horizons.toadstools(random, VENOM),
        puddle(68, 80, 46, BASALT),
        fumes(30, 66, "#c0b0d8", 0.8),
        fumes(104, 68, "#c0b0d8", 0.7),
        shown(hat, 66, 70, 1.05, -6),
    ]


def scale_and_claw(random: Random) -> list[str]:
    legs = line("M0-8L7-6L11-12M0 6L8 6L11 13M11-12l3-1m-3 1v-4M11 13l3 1m-3-1l-1 4", ACID.body, 2)
    lizard = mirrored(legs) + shape(
        "M0-23Q7-15 3-11Q9 2 3 12Q0 22 10 21Q-6 28-4 11Q-9 2-3-11Q-7-15 0-23z", ACID.body
    )
    flag = (
        solid("M-22-26H22V26L14 18L8 30L2 20L-8 32L-12 18L-22 24z", RUBY, lizard, 2)
        + rod("M-26-26H26", GOLD, 3)
        + bead(0, -32, 4, GOLD)
    )
    return [
        horizons.peaks(random, NOON),
        rod("M40 86L46 58L78 40", OAK, 4),
        solid("M42 60l1-10l4 6l4-6l-1 10z", PINE),
        shown(flag, 86, 48, 1.05, 24),
        rubble(random, 44, 85, 20),
    ]


def physician_s_taster(random: Random) -> list[str]:
    spoon = (
        rod("M66 64L136 48", CHROME, 5)
        + solid("M16 60Q22 82 48 80T76 60z", CHROME, depth=2)
        + solid(oval(46, 60, 30, 6.4), ACID)
    )
    bubbles = "".join(
        bead(x, y, size, ACID) for x, y, size in ((34, 54, 5), (56, 50, 3.4), (26, 40, 2.6), (60, 34, 2.4))
    )
    return [
        horizons.cave(random, DUSK),
        shown(vessels.potion(vessels.SQUARE, ACID), 100, 30, 0.56, -24),
        halo(44, 44, 40, "#c0ff60"),
        spoon,
        bubbles,
        placed(valuables.skull(ACID), 44, 26, 0.34, -10),
    ]


def a_token_of_esteem(random: Random) -> list[str]:
    parcel = solid(box(38, 40, 56, 42, 2), ORCHID, depth=3) + solid(box(34, 34, 64, 12, 2), ORCHID)
    coils = "M66 82V34C40 6 36 38 66 34C92 38 94 14 82 18Q72 14 92 10"
    snake = (
        rod("M38 62H94", ACID, 5) + rod(coils, ACID, 5) + line(coils, BLAZE.body, 2, stroke_dasharray="0 6")
    )
    head = (
        line("M104 12l7 1l3-3m-3 3l3 3", RUBY.body)
        + solid(oval(97, 11, 8, 5.4), ACID)
        + eyeball(98, 9, 2.6, INK)
    )
    return [horizons.spires(random, SUNSET), halo(66, 50, 48, "#ffe0a0"), parcel, snake, head]


def forty_winks(random: Random) -> list[str]:
    window = (
        archway(96, 32, 22, "#8878b0", "#101450", "#4878c8")
        + halo(98, 30, 20, "#fff8d0")
        + shape("M100 18a12 12 0 1 0 8 19a12 12 0 0 1-8-19z", "#fff4c0")
    )
    bed = (
        rod("M26 92V30", OAK, 7)
        + solid(box(30, 56, 34, 16, 8), IVORY)
        + solid(
            "M52 60Q90 52 140 62V92H30V70H52z",
            TEAL,
            line("M70 56V92M92 56V92M114 56V92M30 76H140", TEAL.light, 1),
            2,
        )
    )
    cap = (
        solid(
            "M15 32Q16 8 34 10Q52 14 52 38Q44 22 37 32z",
            RUBY,
            line("M14 22L40 24M24 10L42 20", IVORY.body, 3),
        )
        + rod("M16 32H37", IVORY, 4)
        + bead(52, 41, 4, IVORY)
    )
    return [wall(random, "#483880"), window, bed, cap]


def pack_rat(random: Random) -> list[str]:
    fur = dyed("#9488a0")
    body = (
        solid("M-24 6Q-22-12 4-10Q18-12 34 2Q20 10 8 8z", fur, depth=2)
        + solid(disc(12, -11, 6), ROSE)
        + eyeball(22, -2, 2.6, INK)
        + circle(34, 2, 2, ROSE.dark)
    )
    rat = (
        rod("M-22 2Q-40 8-46-8M-14 6l-3 7h5M6 6l3 7h5", ROSE, 2)
        + body
        + line("M29 3l7 6M28 3l2 8", IVORY.body, 0.5)
    )
    load = (
        placed(arms.sword(), -24, -14, 0.6, -30)
        + placed(valuables.key(), 32, -16, 0.5, 30)
        + vessels.pack(roll=ACID)
    )
    return [horizons.toadstools(random, SUNSET), shown(rat, 70, 73, 1), shown(load, 58, 37, 0.78, -8)]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        good_company, first_blood, one_eye_shut, trophy_hunter, laid_at_last, wanted, witch_finder,
        scale_and_claw, physician_s_taster, a_token_of_esteem, forty_winks, pack_rat,
    )  # fmt: skip
