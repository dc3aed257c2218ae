"""Card frames of dressed stone with a dyed banner, and backs like a vault's door."""

from collections.abc import Iterator
from random import Random

from art.heroquest.tokens.markers import boulder, evil_eye, spikes
from art.kit.cards import CARD, FIELD, aged_sheet, card, pierced
from art.kit.gear import signs
from art.kit.gear.materials import AMBER, FROST, ROCK, SAPPHIRE, bead, dyed
from art.kit.gear.valuables import gem, skull
from art.kit.gear.vessels import chest, coin
from art.kit.modelling import (
    EBONY,
    GOLD,
    IRON,
    RUBY,
    Material,
    around,
    disc,
    flame,
    glint,
    halo,
    raised,
    rod,
    solid,
    washed,
)
from art.palette import INK, mix
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, rect, shape

KINDS = {
    "air": ("#3c7890", signs.stroked("M-18-5H7a7 7 0 1 0-7-8M-14 6H11a6 6 0 1 1-6 7", "#ffffff", 4.6)),
    "earth": ("#4c6428", boulder()),
    "fire": ("#b03c14", placed(flame(0.9), 0, 21, 2)),
    "water": ("#2450a8", signs.bold(signs.DROP, FROST)),
    "dread": ("#48205c", evil_eye()),
    "gear": ("#505868", signs.blade()),
    "artifact": ("#8c2460", signs.spark(points=4)),
    "treasure": ("#94661c", placed(gem(SAPPHIRE), 0, 0, 0.6)),
    "hazard": ("#841820", spikes()),
}


def stonework(colour: str) -> str:
    random = Random(colour)
    blocks = ""
    for row in range(14):
        for x in range(row % 2 * -16, 160, 32):
            face = mix(colour, random.choice([INK, "#ffe8c0"]), random.uniform(0, 0.14))
            blocks += rect(x + 0.6, row * 16 + 0.6, 30.8, 14.8, face, 1.6)
            blocks += line(f"M{x + 2} {row * 16 + 1.6}h28", "#ffe8c0", 0.7, opacity=0.22)
    return clipped(CARD, shape(CARD, mix(colour, INK, 0.7)) + blocks) + line(CARD, INK, 1.6)


def ironwork(metal: Material) -> str:
    bracket = solid("M-3-3H17L13 2H2V13L-3 17z", metal, depth=0.8, ink=0.7) + bead(0, 0, 1.7, GOLD)
    top = mirrored(placed(bracket, -73, -105))
    return rod(FIELD, metal, 1.6, 0.6) + placed(top + placed(top, turn=180), 80, 112)


def frame(colour: str, sign: str) -> str:
    cloth = dyed(colour)
    banner = washed("M7 7H153V34H7z", mix(colour, cloth.light, 0.25), colour, cloth.dark)
    hem = line("M12 31.4H148", GOLD.body, 0.6, stroke_dasharray="2 1.6", opacity=0.7)
    jambs = washed("M7 34H153V128H7z", cloth.dark, colour)
    face = stonework("#4a4650") + clipped(FIELD, jambs + banner + hem + aged_sheet("#8a5020"))
    rails = rod("M8 34.8H152M8 127.2H152", GOLD, 1.3, 0.5)
    return pierced(face) + rails + ironwork(IRON) + placed(raised(signs.medal(cloth, sign), 2), 138, 48, 0.46)


def hoard() -> str:
    coins = "".join(
        coin(x, y)
        for x, y in ((-2, -14), (-12, -9), (9, -10), (-22, -4), (0, -6), (20, -4), (-10, -2), (11, -2))
    )
    sparkle = glint(-18, -20, 5) + glint(20, -16, 4)
    return halo(0, -6, 60, "#ffc040", 1) + placed(
        chest(metal=GOLD, hoard=halo(0, -8, 34, "#ffd870", 1) + coins) + sparkle, 0, 2, 0.84
    )


def horned_skull() -> str:
    horn = solid("M12-14Q30-14 27-36Q44-12 19 2z", EBONY._replace(body="#5c4c68"))
    glare = mirrored(halo(9, 7, 9, "#ff5030", 1))
    return halo(0, 0, 60, "#e03c78", 1) + mirrored(horn) + placed(skull(stare="#ffd070"), 0, 6, 0.7) + glare


def back(stone: str, light: str, metal: Material, device: str) -> str:
    voussoir = solid("M-9-43L-11.4-56H11.4L9-43z", dyed(mix(stone, ROCK.body, 0.5)), depth=1, ink=0.8)
    recess = circle(0, 0, 42, INK) + clipped(disc(0, 0, 42), device) + rod(disc(0, 0, 42), metal, 3)
    portal = raised(around(voussoir, 15), 2) + recess + bead(0, -50, 4.4, RUBY)
    gloom = washed("M0 120H160V224H0z", INK + "00", INK + "c0", INK + "e0")
    cresset = (
        halo(0, -8, 30, light) + placed(flame(0), 0, 0, 0.8) + inked("M-6-1H6L2 6L0 18L-2 6z", IRON.dark, 0.9)
    )
    lit = clipped(CARD, halo(80, 90, 110, light, 0.75) + gloom)
    return (
        stonework(stone)
        + lit
        + placed(portal, 80, 90)
        + placed(mirrored(placed(cresset, 57)), 80, 158)
        + ironwork(metal)
    )


def sprites() -> Iterator[Sprite]:
    for kind, (colour, sign) in KINDS.items():
        yield card(f"heroquest/cards/{kind}-frame", frame(colour, sign))
    yield card("heroquest/cards/treasure-back", back("#5c4430", AMBER.body, GOLD, hoard()))
    yield card("heroquest/cards/dread-back", back("#342844", "#b040d0", IRON, horned_skull()))
