"""The quests of the Western Shores."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards import arms
from art.heart_of_darkness.cards.faces import wraith
from art.heart_of_darkness.cards.island import (
    actor,
    bubbles,
    cavern,
    crags,
    glare,
    planks,
    swell,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    HEMP,
    LEATHER,
    OLD_BRASS,
    OXBLOOD,
    PALLOR,
    PITCH,
    SERGE,
    SICK,
    tendril,
)
from art.heart_of_darkness.cards.things import OPEN_HAND, bell, coin, skull, storm_lantern
from art.kit.modelling import Material, box, glint, halo, oval, raised, rod, solid, washed
from art.kit.scenery.materials import arch
from art.kit.scenery.nature import reeds, rock
from art.kit.scenery.props import barrel, sailing_boat
from art.kit.stage import WIDTH, backdrop, beam, streaks, tinted, water
from art.kit.stage_props import foam
from art.palette import INK, MOON
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, shape


def the_salt_psalter(random: Random) -> list[str]:
    cross = solid("M-2-19H4V-9H13V-3H4V17H-2V-3H-11V-9H-2z", OLD_BRASS, depth=0.8, ink=0.7)
    cover = solid(
        box(-22, -28, 44, 56, 3),
        OXBLOOD,
        line(box(-15, -23, 32, 46), OLD_BRASS.body) + line("M-18-28V28", OXBLOOD.dark, 1.4),
        2,
    )
    crust = "".join(
        placed(
            inked("M0-4L3 0L0 3L-3 0z", "#f4fbf8", 0.3),
            x + random.uniform(-7, 7),
            y + random.uniform(-5, 5),
            random.uniform(0.6, 1.3),
            random.uniform(0, 90),
        )
        for x, y in ((-18, 24), (16, 26), (-17, -24))
        for _ in range(9)
    )
    psalter = solid(box(-18, -25, 45, 56, 2), BONE) + cover + cross + rod("M20 0h7", OLD_BRASS, 4) + crust
    weed = "".join(line(f"M{x} 92q-7-12 0-22t-2-{14 + x % 17}", "#1c5c48", 3) for x in (8, 18, 112, 126))
    return [
        backdrop("#2c8488", "#0a2434")
        + beam("M46 0H90L112 90H24z", "#e8fff0", "b0")
        + weed
        + crags(random, 90, 12, "#0c2830"),
        halo(68, 44, 48, "#fffbe6") + placed(raised(psalter, 2), 66, 44, 1.1, -9) + bubbles(random, 26),
    ]


def the_last_harpoon(random: Random) -> list[str]:
    trail = washed("M20 92Q70 76 86 58H96Q96 78 84 92z", "#a8b464", "#141c14")
    blades = "".join(
        f"M{x} 64q0-16 {random.uniform(-7, 7):.1f} {-random.uniform(16, 36):.1f}"
        for x in range(WIDTH)
        if not 78 < x < 112
    )
    thicket = line(blades, "#50543c", 0.7)
    return [
        backdrop("#303848", "#c8a888", "#c8a888") + halo(40, 34, 44, "#fff0d0"),
        tinted(actor("Crawler", 96, 63, 0.32), "#28302c", 0.5)
        + turf(random, 60, "#40482c", "#10140e")
        + trail,
        thicket + placed(reeds(random, 30), 126, 92),
        placed(raised(arms.harpoon(), 2), 46, 50, 0.95, -42) + glint(80, 19, 5),
    ]


def the_tide_tables(random: Random) -> list[str]:
    def phase(step: int) -> str:
        lit = f"M0-6A6 6 0 0 1 0 6A{abs(step - 2) * 2.6 + 0.1:.1f} 6 0 0 {int(step > 2)} 0-6z"
        return placed(circle(0, 0, 6.6, "#24344c") + shape(lit, "#fffbe6"), -36 + step * 18, -19)

    grid = line(
        "".join(f"M{x}-8V28" for x in range(-45, 46, 18)) + "M-45-8H45M-45 10H45M-45 28H45", BONE.dark, 0.6
    )
    tide = line("M-45 14q9-22 18-4t18 0t18 0t18 0t18 0", "#24587c", 1.8)
    correction = line(
        "M8-12C4-34 34-32 28-16Q24-6 10-11M-8 16l16 9M8 16l-16 9M12 22Q22-14 36 2", "#c82020", 1.8
    )
    sheet = solid(
        "M-50-31H50V26L43 33H-50z",
        BONE,
        grid + tide + "".join(map(phase, range(5))) + correction + circle(18, -19, 6, "#c82020"),
    )
    return [
        planks(random, 0, SERGE, 15) + halo(60, 40, 70, MOON, 0.5),
        placed(raised(sheet, 2), 64, 45, 1.05, -5),
        raised(rod("M104 58L130 82", LEATHER, 3.4) + solid("M106 57L96 51L103 60z", OLD_BRASS, ink=0.7))
        + circle(94, 56, 2, "#c82020"),
    ]


def false_lights(random: Random) -> list[str]:
    headland = shape("M-2 62L30 60L46 66L42 74L54 82L52 92H-2z", PITCH)
    gibbet = rod("M12 64V10H44M12 22L24 10", DRIFTWOOD, 3)
    return [
        backdrop("#0a1020", "#304458") + shape("M38 34L140 14V76z", "#ffd070", opacity=0.25),
        placed(sailing_boat(), 104, 74, 0.72, -22) + swell(random, 70, 11, "#244858", "#0a1824"),
        placed(rock(random, 22, 20), 76, 86)
        + placed(foam(), 82, 82, 0.6)
        + swell(random, 85, 14, "#183848", "#0a1824"),
        headland + gibbet + placed(storm_lantern(), 38, 37, 0.8) + streaks(random, 50, -6, 12),
    ]


def the_smugglers_toll(random: Random) -> list[str]:
    kerchief = solid("M-10-3C-12-17 12-17 10-3Q0-8-10-3L-17 4L-16-3L-21-4L-11-7z", OXBLOOD, ink=0.7)
    ribs = mirrored(line("M0 15V40M1 18q5-1 7 2M1 23q5-1 7 2M1 28q4-1 6 2M1 33q3-1 5 2", BONE.body, 1.5))
    lapel = solid(
        "M5 10L11 7L13 13Q20 14 21 22L23 42H5Q10 24 5 10z",
        SERGE,
        line("M13 13L11 22M17 24v18", INK, 0.6),
        1,
        0.7,
    )
    coat = shape("M-9 10H9V42H-9z", PITCH) + ribs + mirrored(lapel + circle(11, 30, 1.2, OLD_BRASS.body))
    smuggler = coat + skull("#80e8f0") + kerchief
    palm = rod("M60 60L74 70L90 62", BONE, 3) + rod(
        "M90 62l10 2 9-4M90 62l10-1 8-5M90 62l3-7", BONE, 1.6, 0.7
    )
    return [
        backdrop("#0c1c2c", "#1c5060")
        + halo(84, 46, 54, "#60c8d8")
        + water(random, 70, "#1c5060", "#08141c"),
        cavern(random, "#081018") + palm + placed(smuggler, 44, 32, 1.5, 5),
        halo(100, 48, 22, "#ffd060") + coin(99, 56) + coin(101, 45, 40) + coin(97, 33, -50),
        placed(barrel(), 116, 92, 1.7) + placed(barrel(), 14, 94, 2),
    ]


def the_widow_s_nets(random: Random) -> list[str]:
    mesh = line(
        "".join(f"M{x} 8q14 40 44 76M{x + 44} 8q-14 40-44 76" for x in range(10, 136, 8)), HEMP.light, 0.6
    )
    hanging = "M52 14Q90 24 128 14V74Q90 86 54 74z"
    tear = "M88 30L94 35L101 33L102 41L109 45L104 51L107 60L98 60L93 70L88 62L78 63L80 55L73 48L79 44L79 35z"
    floats = "".join(solid(oval(x, y, 3.4, 2.4), OXBLOOD, ink=0.6) for x, y in ((62, 16), (80, 19), (98, 19)))
    shawl = solid(
        "M6 92Q6 62 18 52Q14 30 30 28Q44 28 42 46L38 54Q50 64 48 92z",
        Material("#6c6c84", "#20202e", PITCH),
        line("M18 52Q24 66 40 64M16 68l-2 20", "#6c6c84", 0.6),
        1.6,
    )
    face = inked("M33 35Q41 34 40 41L43 46L40 47Q40 53 34 52Q30 44 33 35z", PALLOR.body, 0.6) + line(
        "M36 41l3 .6", INK, 0.9
    )
    return [
        backdrop("#242c44", "#8898a0") + water(random, 58, "#486474", "#182430"),
        clipped(hanging, mesh)
        + line(hanging, HEMP.body, 1.2)
        + rod("M52 92V8M129 92V8", DRIFTWOOD, 3)
        + floats,
        shape(tear, PITCH, stroke=HEMP.light, stroke_width=0.8) + glare(92, 49, 1.4),
        shawl
        + face
        + line("M50 64Q64 72 76 60", HEMP.light, 0.7)
        + placed(solid(OPEN_HAND, PALLOR, ink=2.4), 50, 65, 0.24, 72),
    ]


def the_sunken_choir(random: Random) -> list[str]:
    nave = "".join(line(arch(x, 96, 44, 72, 0.3), "#0c3440", 4) for x in (24, 68, 112))
    choir = ((16, 54, 0.8), (120, 54, 0.8), (40, 52, 1.05), (96, 52, 1.05), (68, 56, 1.35))
    return [
        backdrop("#101828", "#101828") + swell(random, 9, 10, "#38948c", "#0c3848", "#06141e") + nave,
        halo(68, 50, 60, "#80e8d0", 0.6) + placed(bell(), 68, 8, 0.48, 10),
        "".join(placed(wraith("#bcf0dc"), *singer) for singer in choir) + bubbles(random, 34),
    ]


def bones_of_the_whale(random: Random) -> list[str]:
    ribs = "".join(
        placed(
            solid("M-2 0C-24 10-22 44-10 58C-16 40-15 14 3 4z", BONE, depth=1, ink=0.8),
            x,
            80 - 58 * size,
            size,
        )
        for x, size in ((40, 0.95), (56, 1.08), (72, 1.1), (90, 1.02), (106, 0.88), (120, 0.7), (131, 0.5))
    )
    spine = "".join(
        placed(
            solid("M-4-3H-1L1-8L3-3H4V3H-4z", BONE, depth=0.7, ink=0.7),
            x,
            17 + ((x - 66) / 13) ** 2 * 1.3,
            1,
            (x - 66) * 0.7,
        )
        for x in range(34, 136, 8)
    )
    jaw = rod("M33 50Q22 74 3 75", BONE, 3.4)
    baleen = line("M8 62v11M12 57v15M16 53v17M20 50v17M24 48v15", BONE.dark, 1)
    hollows = shape("M27 36q6-3 6 3t-7 3z", PITCH) + line("M24 36Q12 46 6 60M30 28l-1 5", BONE.dark, 0.8)
    cranium = (
        baleen + jaw + solid("M36 24Q12 24 2 68Q12 50 26 48Q34 54 38 46Q42 34 36 24z", BONE, hollows, 1.6)
    )
    return [
        backdrop("#181c34", "#584c6c", "#a88c88")
        + water(random, 60, "#484c68", "#242838")
        + turf(random, 76, "#484038", "#181414"),
        halo(68, 56, 42, SICK, 0.8) + tendril(60, 80, -50, 36, -280) + tendril(76, 80, 50, 38, 280),
        shape("M48 80Q48 44 66 42T86 80z", PITCH) + ribs + glare(64, 56, 1.1) + spine + cranium,
    ]


def sprites() -> Iterator[Sprite]:
    return weathered(
        "pictures", the_salt_psalter, the_last_harpoon, the_tide_tables, false_lights, the_smugglers_toll,
        the_widow_s_nets, the_sunken_choir, bones_of_the_whale,
    )  # fmt: skip
