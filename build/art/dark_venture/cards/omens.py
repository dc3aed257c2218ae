"""The omens, which grow worse as the day goes on."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons
from art.dark_venture.cards.horizons import (
    BLIGHT,
    DUSK,
    EMBERS,
    MIDNIGHT,
    NOON,
    SUNSET,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BLAZE, ORCHID, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    STONE,
    actor,
    bird,
    puddle,
)
from art.dark_venture.tokens.markers import keep
from art.kit.gear.materials import (
    ROSE,
    bead,
)
from art.kit.modelling import (
    GOLD,
    IVORY,
    LEAF,
    RUBY,
    box,
    disc,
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
    flagstones,
    rubble,
    shown,
    wall,
)
from art.kit.sorcery import billows, comet, neon, rings, sparkles
from art.kit.stage import backdrop, backlit, tinted
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, line, placed, shape


def a_star_falls(random: Random) -> list[str]:
    return [
        horizons.peaks(random, SUNSET),
        comet(84, 46, 1.1, 32, ACID.dark, ACID.body),
        sparkles(random, 56, 28, 26, ACID.light),
    ]


def green_dew(random: Random) -> list[str]:
    grass = "".join(
        placed(
            shape("M-3 0Q-2-40 14-70Q4-36 4 0z", "#1c6040"),
            x,
            92,
            random.uniform(0.6, 1.2),
            random.uniform(-24, 10),
        )
        for x in range(0, 140, 11)
    )
    drops = "".join(
        bead(x, y, size, ACID) + eyeball(x, y, size * 0.56, BLAZE.body)
        for x, y, size in ((34, 50, 9), (64, 30, 13), (96, 26, 8), (118, 48, 6))
    )
    return [
        backdrop("#381868", "#e888a0"),
        grass,
        solid("M-2 92Q34 10 128 36Q48 34 14 92z", LEAF, depth=2),
        drops,
    ]


def the_birds_leave(random: Random) -> list[str]:
    flock = "".join(
        placed(
            bird(VOID),
            104 - rank * 17 + side * rank * 3,
            28 + rank * 3 + side * rank * 7,
            1.15 - rank * 0.1,
            60,
        )
        for rank in range(6)
        for side in (-1, 1)
    )
    return [
        horizons.dunes(random, SUNSET._replace(zenith="#d84890", middle="#ff98b8", horizon="#ffe8d0")),
        flock,
    ]


def a_humming_underfoot(random: Random) -> list[str]:
    crack = "M22 70L46 62L54 66L70 54L80 62L114 56L86 68L72 66L58 76L46 68z"
    return [
        horizons.sky(random, MIDNIGHT),
        horizons.ground(random, DUSK, 38),
        rings(68, 64, 74, ACID.body, 0.34),
        halo(68, 60, 44, ACID.body),
        shape(crack, ACID.light),
        neon(crack, ACID.body, 0.7),
        rubble(random, 68, 44, 44, STONE, 10),
    ]


def two_shadows(random: Random) -> list[str]:
    shadows = tinted(actor("Kesh Quickhand", 26, 80, 0.46, -10), "#702c30") + tinted(
        actor("Dhargon Harrower", 104, 84, 0.54, 10), VOID
    )
    return [
        wall(random, "#c87038"),
        halo(68, 44, 80, "#ffd070"),
        shadows,
        flagstones(76, "#883838"),
        actor("Kesh Quickhand", 62, 88, 0.44),
    ]


def the_wells_boil(random: Random) -> list[str]:
    courses = line("M18 69H66M18 77H66M32 61v8M52 61v8M42 69v8M60 69v8M30 77v8M52 77v8", STONE.dark, 0.8)
    well = solid(box(18, 60, 48, 25, 3), STONE, courses, 2)
    geyser = solid(
        "M24 61Q34 44 30 22H56Q50 44 60 61Q58 76 53 64H34Q28 80 24 61z",
        ACID,
        line("M38 30V56M47 34V52", ACID.light, 1.4),
    )
    froth = (
        billows(random, 20, 9, ACID.light, ACID.body, 24, 62) + bead(10, 34, 3, ACID) + bead(76, 34, 4, ACID)
    )
    roof = shown(solid("M-26 8L-12-7H12L26 8z", BLAZE), 78, 11, 0.8, 28)
    return [
        horizons.spires(random, MIDNIGHT),
        halo(42, 40, 50, ACID.body),
        puddle(70, 84, 50, ACID),
        well,
        geyser,
        froth,
        roof,
        actor("Bohmerk Slog", 102, 86, 0.44),
    ]


def a_scent_on_the_wind(random: Random) -> list[str]:
    snout = (
        "M-4 60Q24 66 34 44L32 14L48 28L58 12L66 30Q84 36 112 38Q118 48 106 52L100 58L96 52"
        "L90 59L86 53L74 56L98 66Q70 76 52 64Q30 84-4 74z"
    )
    head = (
        washed(snout, BLAZE.light, BLAZE.body, BLAZE.body + "40")
        + shape("M62 38L76 42Q66 48 62 38z", VOID)
        + circle(111, 41, 3.6, VOID)
    )
    return [
        horizons.thicket(random, DUSK),
        head,
        neon("M0 46Q20 52 26 36M4 82Q40 86 54 72M120 46q10 4 4 12t6 14", BLAZE.body, 0.6),
    ]


def the_sun_blinks(random: Random) -> list[str]:
    ball = disc(68, 38, 22)
    eye = eyeball(68, 41, 24, RUBY.body) + solid("M40 10H96V36Q68 46 40 36z", BLAZE, depth=2, ink=1.6)
    return [
        horizons.peaks(random, EMBERS),
        halo(68, 38, 60, "#ffb040"),
        placed(solid(star(14, 35, 23), GOLD), 68, 38),
        clipped(ball, eye),
        line(ball, INK, 1.2),
    ]


def the_sky_splits(random: Random) -> list[str]:
    tear = "M14 14L40 10L52 2L70 8L92 2L100 10L126 12L98 20L84 18L70 26L52 18L40 20z"
    return [
        horizons.ruins(random, NOON),
        washed("M56 16H84L98 80H42z", ORCHID.body, ORCHID.light + "90"),
        shape(tear, VOID),
        neon(tear, ORCHID.body, 0.8),
        rings(70, 80, 40, ORCHID.light, 0.16),
        tinted(actor("Dhargon Collector", 70, 68, 0.28), VOID, 0.8),
    ]


def the_hunting_horn(random: Random) -> list[str]:
    pipe = rod("M12 66C40 86 70 70 58 50S20 56 44 64Q66 68 78 48", ORCHID, 6)
    bell = solid(
        "M72 50Q84 34 80 14L110 48Q90 44 79 56z", ORCHID, line("M78 40L90 50M81 30L98 47", ACID.body, 1.4), 2
    )
    mouth = placed(
        solid(oval(0, 0, 24, 7), ROSE)
        + shape(oval(0, 0, 19, 4.4), VOID)
        + shape("M-15-3l3 5l3-6l3 6l3-6l3 6l3-6l3 6l3-6l3 6l3-5z", IVORY.body),
        95,
        31,
        turn=49,
    )
    return [
        horizons.shards(random, EMBERS),
        rings(100, 26, 44, "#ffd070"),
        shown(pipe + bell + mouth + bead(12, 66, 4, GOLD), 0, 0, 1),
    ]


def the_ground_heaves(random: Random) -> list[str]:
    maw = "M32 72C38 34 98 34 104 72Q68 88 32 72z"
    teeth = shape(
        "M30 40H106V54L96 66L92 50L84 62L78 46L70 60L62 46L54 62L48 50L40 66L30 56zM36 84"
        "L44 68L52 80L60 68L68 82L76 68L84 80L92 68L100 84z",
        IVORY.body,
        stroke=INK,
        stroke_width=0.6,
    )
    hill = solid("M-4 92Q18 76 28 40C40 2 96 2 108 40Q118 76 140 92z", LEAF, depth=4) + placed(
        keep(), 84, 9, 0.36, 16
    )
    return [
        horizons.sky(random, BLIGHT),
        hill,
        washed(maw, VOID, RUBY.dark),
        clipped(maw, teeth),
        line(maw, INK, 1.4),
        eyes_in_the_dark(68, 32, 2.4, "#ffd038"),
        rubble(random, 68, 86, 58),
    ]


def the_queen_descends(random: Random) -> list[str]:
    queen = backlit(tinted(actor("Dhargon Brood Queen", 68, 136, 0.88), VOID, 0.72), ORCHID.light)
    return [
        backdrop("#180840", "#a838b8"),
        stars(random, 136, 80, 70),
        halo(68, 34, 60, ACID.body, 0.6),
        queen,
        horizons.ridge(random, 90, 14, "#08040f", 7),
    ]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        a_star_falls, green_dew, the_birds_leave, a_humming_underfoot, two_shadows, the_wells_boil,
        a_scent_on_the_wind, the_sun_blinks, the_sky_splits, the_hunting_horn, the_ground_heaves,
        the_queen_descends,
    )  # fmt: skip
