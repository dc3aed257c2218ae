"""The varpen: lizard folk, and soldiers to the last egg."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, limb, muzzled_head
from art.kit.figures.brush import GOLD, SOOT, darker, folds, form, haze, mass, oval, strands, studs, trinket
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY
from art.kit.figures.outlines import bands, dagged, gleam, scales, shaggy
from art.kit.figures.physique import BRACED, LUNGING, PLANTED, Physique
from art.kit.figures.weapons import IRON, axe, sabre, spear, sword
from art.palette import INK
from art.svg import inked, line, mirrored, placed, shape

BRONZE = "#c88838"
_BODY_SCALES = (-56, -104, 56, -4)


def _head(skin: str, throat: str, iris: str, snout: float, *markings: str) -> str:
    neck = mass(
        "M-24 0H8Q6 30 16 56H-20Q-28 30 -24 0z",
        skin,
        shape("M-2 20H20V60H0z", throat),
        bands(darker(skin), 34, 60, 7),
    )
    return neck + muzzled_head(skin, throat, iris, snout, scales(skin, (-36, -34, 10, 24), 8), *markings)


def _tail(skin: str, girth: float) -> str:
    joints = ((-4, -46, girth), (-26, -22, girth * 0.9), (-48, -18, girth * 0.55), (-52, -44, 0.4))
    return limb(skin, *joints, markings=scales(skin, (-60, -56, 4, -6)))


def _belly(body: Physique, colour: str) -> str:
    middle = (body.shoulders + body.hips) / 2
    return form(oval(2, middle, body.waist * 0.8, 26), colour, bands(darker(colour), -96, -36, 5), depth=1.5)


def sskarra_dawnspear() -> Character:
    skin, gold, rose = "#ff9040", "#ffe488", "#f0407c"
    body, hide = (
        Physique(skin, -86, -52, 15, 9, 4.8, 0.54, 46),
        scales(skin, _BODY_SCALES) + haze(0, 0, 90, 60, rose, 1),
    )
    quill = mass("M-6 -22Q-11 -46 0 -66Q11 -46 6 -22z", rose, haze(0, -64, 16, 26, gold, 1), depth=2)
    crest = "".join(
        placed(quill, -8, -2, 1 - abs(turn + 30) / 420, turn) for turn in (-120, -94, -68, -42, -16, 10)
    )
    drawing = (
        _tail(rose, 7)
        + body.legs(skin, stance=LUNGING, markings=hide)
        + body.trunk(
            skin, hide, _belly(body, gold), inked("M-20 -82Q0 -74 20 -82V-72Q0 -64 -20 -72z", "#18a0a0", 0.6)
        )
        + body.tabard("#18a0a0", -22, bands(gold, -44, -22, 7, 0, 1.6))
        + body.belt(GOLD, rose)
        + body.arm((-31, -72), (-20, -58), bracer=GOLD, markings=hide)
        + body.arm((30, -68), (44, -76), spear(56, 74, gold, rose), 1, bracer=GOLD, markings=hide)
        + body.head(
            crest
            + _head(skin, gold, "#28c8b8", 44, haze(-24, -20, 36, 30, rose, 0.9))
            + line("M-8 -15l-6 -3M-8 -11l-7 0", INK, 1.4)
        )
    )
    return body.character(drawing, ("#38187c", "#b878f8"), skylines.MESAS, 0.92)


def irrak_the_feared() -> Character:
    skin, red = "#3c3850", "#e82830"
    body, hide = Physique(skin, -82, -48, 20, 12, 6, 0.56, 44), scales("#a8a0d0", _BODY_SCALES)
    ribs = "".join(placed(line("M0 0V-60", darker(red), 1.6), -8, 0, turn=turn) for turn in range(0, 360, 26))
    frill = mass(shaggy(-8, 0, 42, 44, 14, 1.3), red, haze(-8, 0, 48, 48, "#ffc040", 1), ribs)
    scar = line("M-8 -30L8 6M-8 -24l7 -3M2 2l7 -3", "#f8b0b0", 2)
    teeth = "".join(
        inked(f"M{x - 2} {-76 - x * x / 24:.1f}l2 8l2 -8z", IVORY, 0.5) for x in range(-12, 13, 4)
    )
    drawing = (
        _tail(skin, 8)
        + body.legs(skin, stance=BRACED, markings=hide)
        + body.trunk(skin, hide, _belly(body, "#8c84a0"), line("M-10 -68l16 10M-11 -63l13 8", "#f8b0b0", 1.1))
        + body.kilt(red, -32, rags=9, flare=6)
        + body.belt(SOOT, IVORY)
        + body.head(frill + _head(skin, "#8c84a0", "#ffd020", 46) + scar, 5)
        + line("M-14 -84Q0 -68 14 -84", IVORY, 0.7)
        + teeth
        + body.arm((-36, -68), (-45, -84), sabre(34), -6, bracer=red, markings=hide)
        + body.arm((33, -58), (44, -54), sword(80, 3.4), 5, bracer=red, markings=hide)
    )
    return body.character(drawing, ("#400c20", "#ffb838"), skylines.CRYSTALS)


def legionary() -> Character:
    skin = "#58b040"
    body = Physique(skin, -80, -46, 19, 14, 6, 0.52)
    plume = mass(
        "M-44 -6C-62 -52 -10 -78 22 -56L8 -36Q-24 -42 -30 -6z",
        VIOLET,
        strands(
            "M-34 -20Q-42 -24 -48 -26M-24 -36Q-30 -44 -36 -50M-8 -42Q-10 -52 -12 -62M4 -42Q8 -50 10 -58",
            VIOLET,
        ),
    )
    helm = mass(
        "M-38 16C-46 -24 -22 -42 0 -39Q16 -36 26 -19L-10 -22L-12 14L-22 22L-26 10z",
        BRONZE,
        gleam(-22, -30, 22, 3),
        studs((-18, -10), radius=3),
    )
    bolt = shape("M4 -20L-8 2H-1L-4 20L8 -4H1z", GOLD)
    shield = form("M-17 -27H17V27H-17z", VIOLET, bolt, line("M-17 -27H17V27H-17z", BRONZE, 6))
    drawing = (
        _tail(skin, 7)
        + body.legs(skin, stance=PLANTED, markings=scales(skin, _BODY_SCALES))
        + body.trunk(BRONZE, bands(darker(BRONZE, 0.7), -82, -44, 6), gleam(-9, -80, 26))
        + body.kilt(VIOLET, -30, rags=0)
        + body.belt()
        + body.arm((-32, -62), (-42, -70), spear(48, 68), bracer=BRONZE)
        + mirrored(body.pauldron(BRONZE))
        + body.head(plume + _head(skin, "#e0e8a0", ORANGE, 46) + helm)
        + placed(shield, 30, -48, turn=3)
    )
    return body.character(drawing, ("#481818", "#ff9848"), skylines.RUINS, 0.95)


def warlord() -> Character:
    skin = "#c82c38"
    body = Physique(skin, -86, -44, 29, 23, 9.4, 0.66, 36)
    banners = "".join(
        form(
            f"M{x / 2 - 10} -94h20L{x + 12} -10{dagged(x + 12, x - 12, -10, 11)}z",
            colour,
            bands(GOLD, -34, -22, 8, 0, 2),
            folds(f"M{x / 2} -90Q{x} -50 {x} -14"),
        )
        for x, colour in ((-42, VIOLET), (42, "#1c88a8"), (-22, ORANGE), (22, LIME), (0, SOOT))
    )
    ridge = "".join(
        placed(mass("M-7 -26L0 -46L7 -26z", darker(skin), depth=2), -6, 0, turn=turn)
        for turn in (-85, -58, -31, -4)
    )
    medals = "".join(
        trinket(f"M{x - 2} -76h4v7h-4z", colour) + studs((x, -67), radius=2.6)
        for x, colour in ((6, LIME), (12, VIOLET), (18, ORANGE))
    )
    drawing = (
        banners
        + body.legs(skin, stance=PLANTED, markings=scales(skin, _BODY_SCALES))
        + body.trunk(IRON, gleam(-14, -80, 24), medals)
        + body.kilt(GOLD, -26, scales(GOLD), flare=5)
        + body.belt(SOOT)
        + body.arm((45, -64), (33, -50), bracer=GOLD)
        + body.arm((-44, -60), (-38, -50), axe(70, size=0.85), 0, bracer=GOLD)
        + mirrored(body.pauldron(GOLD, IRON, IVORY))
        + body.head(placed(ridge + _head(skin, "#f0c088", LIME, 70), -6), 4)
    )
    return Character(drawing, ("#182810", "#b8d838"), skylines.RUINS, (6, -108), 1.42)
