"""A hero's figures, the marks left on the board, and the conditions, which alone are round."""

from collections.abc import Iterator

from art.kit.gear import signs
from art.kit.gear.materials import AMBER, FROST, OAK, ROCK, SAPPHIRE, dyed
from art.kit.gear.signs import bold, medal, stroked
from art.kit.gear.vessels import chest, pack, scroll
from art.kit.modelling import GOLD, IRON, IVORY, LEAF, RUBY, STEEL, VIOLET, box, disc, flame, oval, star
from art.kit.pieces import tokens
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, inked, line, mirrored, placed, shape


def gold() -> str:
    stamp = line(disc(3, 3, 12.4), GOLD.dark, 1.4) + placed(shape(star(4, 10, 3.6), GOLD.dark), 3, 3)
    return bold(disc(-6, -6, 15), AMBER) + bold(disc(3, 3, 17.5), GOLD, stamp)


def searched(thing: str) -> str:
    return placed(thing, -2, -3) + placed(signs.tick(), 10, 12, 1.05)


def spikes() -> str:
    points = "".join(
        bold(f"M{x - 6} 12L{x} {top}L{x + 6} 12z", STEEL) for x, top in ((-12, -12), (12, -12), (0, -19))
    )
    return points + bold(box(-19, 10, 38, 7, 2), RUBY)


def door() -> str:
    boards = line("M-4-16V20M4-16V20", OAK.dark, 1.3)
    return bold("M-17 19V-2A17 17 0 0 1 17-2V19z", ROCK) + bold(
        "M-11 19V-2A11 11 0 0 1 11-2V19z", OAK, boards
    )


def scream() -> str:
    face = bold("M0-22C22-22 19 0 11 10Q8 23 0 23T-11 10C-19 0-22-22 0-22z", IVORY)
    return (
        face
        + mirrored(placed(shape(oval(0, 0, 4.4, 5.8), INK), 7.4, -7, turn=-20))
        + shape(oval(0, 10, 4.2, 8), INK)
    )


def evil_eye() -> str:
    return (
        bold("M-23 0Q0-26 23 0Q0 26-23 0z", IVORY) + bold(disc(0, 0, 10), RUBY) + shape(oval(0, 0, 3, 8), INK)
    )


def whirlwind() -> str:
    return stroked("M-17-15H17M-12-5H14M-5 5H11M-3 15H3", "#ffffff", 5.4)


def boulder() -> str:
    cracks = line("M-19-2L-5-5L3-20M-5-5L4 6L20 2M4 6L0 20", ROCK.dark, 2)
    return bold("M-20 6L-15-13L3-20L17-11L21 8L10 19H-11z", ROCK._replace(body="#c8c0b0"), cracks)


def mist() -> str:
    return stroked("".join(f"M-17 {y}q6-7 12 0t12 0q5-6 10-2" for y in (-11, 1, 13)), "#ffffff", 4.4)


def through_a_wall() -> str:
    wall = bold(box(-9, -22, 16, 44, 1), ROCK, line("M-9-11H7M-9 11H7M-1-22v11M-1 11v11", INK, 1.3))
    return wall + bold("M-22-4.4H7V-13L23 0L7 13V4.4H-22z", IVORY)


def flexed_arm() -> str:
    arm = "M-21 5Q-13-6-2 0Q2 2 4 5Q7-2 5-8H-3Q-7-20 4-21Q12-22 14-14Q23 4 19 16Q0 23-21 17z"
    return bold(arm, dyed("#ffd0a0"), line("M4 5Q-2 12-12 9", "#a8604a", 1.6))


def objective() -> str:
    return signs.spark() + circle(0, 0, 5, INK) + inked(disc(0, 0, 4.4), RUBY.body, 0.6)


def conditions() -> dict[str, str]:
    """Those that harm are rimmed in iron, and those that help in gold."""
    return {
        "sleep": medal(dyed("#3448a8"), signs.slumber(), IRON),
        "fear": medal(dyed("#4c6418"), scream(), IRON),
        "command": medal(VIOLET, evil_eye(), IRON),
        "tempest": medal(dyed("#3c5c70"), whirlwind(), IRON),
        "courage": medal(dyed("#a01828"), placed(flame(0.9), 0, 21, 2)),
        "rock-skin": medal(dyed("#6c4420"), boulder()),
        "swift-wind": medal(SAPPHIRE, signs.wing()),
        "veil": medal(dyed("#188c98"), mist()),
        "pass-through-rock": medal(LEAF, through_a_wall()),
        "strength": medal(dyed("#d05414"), flexed_arm()),
    }


def sprites() -> Iterator[Sprite]:
    figures = {
        "body": signs.heart(),
        "mind": signs.brain(FROST._replace(body="#84c4fc", dark="#2858b4")),
        "gold": gold(),
        "attack": signs.blade(),
        "defend": signs.buckler(),
        "move": signs.stride(),
    }
    marks = {
        "searched-treasure": searched(placed(chest(metal=GOLD), scale=0.54)),
        "searched-traps": searched(spikes()),
        "searched-doors": searched(door()),
        "trap": signs.warning(dyed("#ff6a3c")),
        "note": placed(scroll(), scale=0.56),
        "objective": objective(),
        "loot": placed(pack(), scale=0.58),
    }
    yield from tokens("heroquest", figures | marks | conditions())
