"""The side quests that ask for a walk."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons
from art.dark_venture.cards.horizons import (
    DUSK,
    EMBERS,
    LAGOON,
    MIDNIGHT,
    NOON,
    SUNSET,
    VENOM,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, ORCHID, PLUMWOOD, TEAL, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    STONE,
    actor,
    bird,
    boulder,
    carving,
    door,
    footprints,
    puddle,
    signpost,
)
from art.dark_venture.tokens.markers import keep
from art.kit.gear import armour, arms, signs
from art.kit.gear.materials import (
    BRONZE,
    FROST,
    OAK,
    SAPPHIRE,
    VELLUM,
    bead,
    dyed,
)
from art.kit.modelling import (
    COPPER,
    GOLD,
    IVORY,
    LEAF,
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
    washed,
)
from art.kit.scenery.sky import stars
from art.kit.settings import (
    eyes_in_the_dark,
    rubble,
    shown,
    wall,
)
from art.kit.sorcery import billows, rings
from art.kit.stage import backdrop, mist, streaks, tinted
from art.kit.stage_props import candle, foam
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, inked, line, mirrored, placed, shape


def wet_your_boots(random: Random) -> list[str]:
    fish = solid(
        "M-18 0Q-4-16 14-2L24-10V10L14 2Q-4 16-18 0z", BLAZE, line("M-4-7q4 7 0 14", BLAZE.dark)
    ) + eyeball(-10, -2, 3, INK)
    boots = shown(armour.boot(), 34, 52, 0.7) + shown(armour.boot(), 54, 56, 0.7)
    return [
        horizons.shore(random, LAGOON),
        boots,
        placed(foam(), 50, 78, 1.1),
        shown(fish, 106, 58, 1, 36),
        rings(86, 40, 12, "#ffffff"),
    ]


def a_roof_for_an_hour(random: Random) -> list[str]:
    roof = solid("M22 34L72 4L118 40L112 44L71 14L27 40z", BLAZE, depth=2)
    house = (
        solid(
            "M34 92L32 36L71 12L108 40L102 92z",
            PINE,
            line("M34 44H104M42 34V92M94 34V92M72 12V30", WALNUT.body, 3.4),
            3,
        )
        + roof
    )
    return [
        horizons.thicket(random, MIDNIGHT),
        streaks(random, 60, -4, 12),
        house,
        placed(door(dyed("#ffc040")), 67, 88, 0.76, 4),
        halo(68, 64, 42, "#ffc040", 0.7),
    ]


def call_of_the_wild(random: Random) -> list[str]:
    trunk = solid(
        "M40 90Q54 76 50 40L30 16L36 12L60 28L68 4L78 28L102 12L106 18L86 42Q82 76 98 90z", PLUMWOOD, depth=3
    )
    mouth = inked(oval(68, 65, 10, 14), "#280820") + shape(
        "M60 56l3 7l3-10l3 9l3-9l3 9l2-6Q68 46 60 56z", IVORY.body
    )
    return [
        horizons.thicket(random, VENOM),
        rings(68, 64, 60, "#f0ffa0"),
        trunk,
        billows(random, 9, 11, ACID.body, LEAF.body, 22, 116),
        mouth,
        eyeball(60, 41, 5, BLAZE.body),
        eyeball(76, 41, 5, BLAZE.body),
    ]


def old_stones(random: Random) -> list[str]:
    drum = solid("M-16-36L-6-42L2-35L16-40V34H-16z", STONE, placed(carving(11), 0, -26), 3) + solid(
        box(-22, 32, 44, 10, 2), STONE
    )
    return [
        horizons.ruins(random, NOON),
        shown(boulder(), 28, 84, 0.9),
        shown(drum, 76, 60, 1.05, -70),
        rubble(random, 60, 85, 44, STONE),
    ]


def the_view_from_above(random: Random) -> list[str]:
    tubes = "".join(
        solid(box(x, -half, 24, 2 * half, 1.4), metal)
        for x, half, metal in ((-38, 4, GOLD), (-18, 6, COPPER), (2, 8, PLUMWOOD))
    ) + solid(box(24, -10, 7, 20, 2), GOLD)
    crag = solid("M10 92L26 72L70 68L82 76L70 92z", BASALT, depth=3)
    return [
        horizons.clouds(random, NOON),
        crag,
        rod("M54 40L40 72M54 40L66 70M54 40V72", OAK, 2.4),
        shown(tubes, 58, 34, 1.15, -14),
        glint(95, 24, 7),
        placed(bird(VOID), 114, 54, 0.7),
    ]


def whistle_in_the_dark(random: Random) -> list[str]:
    watchers = (
        (22, 20, 1.4, ACID),
        (102, 16, 1, BLAZE),
        (114, 52, 1.7, ORCHID),
        (18, 60, 1.1, RUBY),
        (56, 10, 0.7, TEAL),
        (104, 78, 0.8, ACID),
    )
    return [
        backdrop("#0c0418", VOID),
        *(eyes_in_the_dark(x, y, size, glow.body) for x, y, size, glow in watchers),
        placed(candle(), 66, 80, 2),
    ]


def there_and_back(random: Random) -> list[str]:
    trail = line(oval(68, 74, 54, 11), "#fff0b0", 2.4, stroke_dasharray="4 5") + solid(
        "M74 79L88 85L74 91z", GOLD
    )
    return [horizons.peaks(random, DUSK), trail, shown(signpost(), 68, 76, 1.02)]


def itchy_feet(random: Random) -> list[str]:
    boots = shown(armour.boot(BLAZE, IVORY), 52, 54, 0.62, 26) + shown(
        armour.boot(BLAZE, IVORY), 98, 50, 0.62, -24
    )
    return [
        horizons.dunes(random, VENOM),
        footprints(6, 80, 4, "#e8ff70"),
        line("M8 40H32M14 50H28M4 60H22", "#ffffff", 1.2, opacity=0.7),
        boots,
    ]


def house_calls(random: Random) -> list[str]:
    def knocker(mouth: str) -> str:
        face = (
            solid(star(9, 15, 11), GOLD) + solid(disc(0, 0, 10.5), GOLD) + mirrored(eyeball(4.4, -3, 3, INK))
        )
        return placed(rod(disc(0, 15, 8), BRONZE, 2.6) + face + line(mouth, INK, 1.3), 0, -42)

    doors = placed(door(TEAL) + knocker("M-5 3q5 6 10 0"), 36, 90, 1.15) + placed(
        door(RUBY) + knocker("M-5 7q5-6 10 0"), 100, 90, 1.15
    )
    return [wall(random, "#a85828"), doors]


def beating_the_bounds(random: Random) -> list[str]:
    stone = solid(
        "M48 84L50 28Q68 4 86 28L88 84z", STONE, line("M68 24V44M61 31L68 24L75 31", STONE.dark, 2.4), 3
    )
    briar = "M30 84Q50 70 90 66M46 62Q70 62 90 46M88 80Q104 80 108 62"
    thorns = line(briar, ACID.body, 7, stroke_dasharray="0.8 6", stroke_linecap="butt")
    return [
        horizons.thicket(random, SUNSET),
        stone,
        thorns,
        rod(briar, LEAF, 2.6),
        bead(58, 61, 3.4, BLAZE),
        bead(78, 68, 3, BLAZE),
        bead(108, 61, 3.6, BLAZE),
    ]


def beyond_the_edge(random: Random) -> list[str]:
    coast = shape("M0 60Q30 50 40 64T80 70L60 92H0z", "#90c070") + line(
        "M20 78Q60 76 92 56", RUBY.body, 1.4, stroke_dasharray="2 3"
    )
    chart = solid("M-4 44H84Q110 40 104 16Q134 34 120 64Q110 84 84 92H-4z", VELLUM, coast, 2) + solid(
        "M104 16Q88 22 92 36Q102 34 108 30z", dyed("#c09858")
    )
    return [
        backdrop(VOID, "#503890"),
        stars(random, 136, 60, 40),
        eyes_in_the_dark(58, 20, 1.6, ACID.body),
        chart,
        placed(keep(), 30, 52, 0.5),
        mist(42, "#e0c8ff", 0.7),
        billows(random, 84, 12, "#e8d8ff", "#7858b0", 104, 140),
    ]


def dowser(random: Random) -> list[str]:
    jets = mirrored(
        solid("M0 0Q4-52 30-46Q44-40 44-22Q34-42 22-34Q10-24 8 0z", FROST)
        + solid("M4 0Q20-28 40-10Q24-16 14 0z", SAPPHIRE)
        + placed(signs.bold(signs.DROP, FROST), 48, -12, 0.24)
    )
    return [
        horizons.dunes(random, EMBERS),
        puddle(68, 80, 42, SAPPHIRE),
        placed(jets, 68, 80),
        shown(arms.staff(bead(0, 0, 9, ACID)), 68, 41, 0.72),
    ]


def sea_legs(random: Random) -> list[str]:
    wave = solid(
        "M-4 92V66C24 62 24 14 66 14Q92 16 90 36Q74 24 64 38C56 62 100 74 140 62V92z",
        ORCHID,
        line("M18 52Q34 12 66 14Q92 16 90 36", "#ffffff", 8)
        + line("M20 76Q40 60 44 40M40 82Q54 74 52 60", ORCHID.light),
        3,
    )
    oar = rod("M0-50V20", OAK, 4) + solid(
        "M-3 14H3L9 28V52Q0 57-9 52V28z", OAK, line("M-10 44H10", BLAZE.body, 5)
    )
    return [horizons.shore(random, NOON), wave, shown(oar, 100, 46, 0.78, 28), placed(foam(), 86, 82, 0.7)]


def a_stranger_comes(random: Random) -> list[str]:
    road = washed("M62 56H74L120 92H16z", "#ffd070", "#d86838")
    shadow = shape("M64 62H72L80 76L78 80L92 84L78 86L76 92H60L58 86L44 84L58 80L56 76z", VOID, opacity=0.8)
    return [
        horizons.sky(random, SUNSET),
        circle(68, 46, 26, "#fff0a0"),
        horizons.ground(random, SUNSET, 57),
        road,
        shadow,
        tinted(actor("Old Nine-Eyes", 68, 63, 0.3), VOID, 0.9),
    ]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        wet_your_boots, a_roof_for_an_hour, call_of_the_wild, old_stones, the_view_from_above,
        whistle_in_the_dark, there_and_back, itchy_feet, house_calls, beating_the_bounds, beyond_the_edge,
        dowser, sea_legs, a_stranger_comes,
    )  # fmt: skip
