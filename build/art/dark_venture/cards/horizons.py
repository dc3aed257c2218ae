"""The skies and the country that lie behind the subject of a picture."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from art.dark_venture.cards.materials import VOID
from art.dark_venture.lands.vistas import planet
from art.kit.modelling import halo, oval, washed
from art.kit.scenery.materials import through
from art.kit.scenery.nature import bare_tree, reeds
from art.kit.scenery.sky import stars
from art.kit.settings import archway, flagstones, wall
from art.kit.sorcery import billows, comet
from art.kit.stage import HEIGHT, WIDTH, Scene, backdrop, illustrations, motes, tinted, water
from art.palette import mix
from art.sprite import Sprite
from art.svg import line, placed, shape

PICTURES = "dark-venture/pictures"
ZOOM = 3.75
HORIZON = 68


class Light(NamedTuple):
    zenith: str
    middle: str
    horizon: str
    ground: str

    def haze(self, nearness: float) -> str:
        """The colour of land, from the horizon at 0 to the foreground at 1."""
        return mix(self.middle, self.ground, 0.35 + nearness * 0.65)


SUNSET = Light("#48147c", "#e8486c", "#ffc048", "#381050")
NOON = Light("#e85818", "#ffa830", "#fff4a0", "#8c2c38")
VENOM = Light("#103c40", "#48a030", "#e8ff70", "#102c2c")
DUSK = Light("#200c50", "#7830c0", "#f888d0", "#200c44")
MIDNIGHT = Light("#0c0828", "#282878", "#5898d8", "#100c30")
LAGOON = Light("#203c8c", "#20a8b8", "#d0ffd0", "#143450")
EMBERS = Light("#280820", "#a81c30", "#ff8828", "#28081c")
BLIGHT = Light("#401470", "#9048b0", "#c8f850", "#28143c")

Land = Callable[[Random, Light], str]


def small(sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """There are so many pictures that each is rendered a little smaller than another game's."""
    return (replace(sprite, zoom=ZOOM) for sprite in sprites)


def pictures(*scenes: Scene) -> Iterator[Sprite]:
    return small(illustrations(PICTURES, *scenes))


def sky(random: Random, light: Light) -> str:
    bars = "".join(
        f"M{random.uniform(-20, WIDTH):.0f} {random.uniform(26, 58):.0f}h{random.uniform(16, 44):.0f}"
        for _ in range(7)
    )
    wash = backdrop(
        light.zenith, mix(light.zenith, light.middle, 0.6), light.middle, light.horizon, light.horizon
    )
    orb = planet(random.uniform(6, 12), light.horizon, ringed=random.random() < 0.5)
    world = placed(orb, random.choice([20, 32, 104]), random.uniform(12, 26))
    return wash + stars(random, WIDTH, 36, 20) + world + line(bars, light.horizon, 1.8, opacity=0.3)


def ridge(random: Random, y: float, height: float, colour: str, step: int = 9) -> str:
    crest = [
        (x + random.uniform(-2, 2), y - height * random.uniform(0.1, 1) * (0.35 if x // step % 2 else 1))
        for x in range(-step, WIDTH + 2 * step, step)
    ]
    return shape(through(crest) + f"V{HEIGHT}H-9z", colour)


def ground(random: Random, light: Light, y: float = 74) -> str:
    brow = f"M0 {y}Q34 {y - random.uniform(0, 6):.1f} 68 {y}T{WIDTH} {y - 1}"
    scuffs = "".join(
        f"M{random.uniform(0, WIDTH):.0f} {random.uniform(y + 4, HEIGHT):.0f}h{random.uniform(2, 8):.0f}"
        for _ in range(14)
    )
    return washed(f"{brow}V{HEIGHT}H0z", light.haze(0.6), light.ground) + line(
        brow + scuffs, light.horizon, 0.6, opacity=0.45
    )


def _skyline(random: Random, light: Light, outline: str, count: int = 7) -> str:
    """Two rows of one silhouette, which stands on the origin, about 40 tall."""
    rows = ""
    for nearness, size in ((0, 0.6), (0.6, 1)):
        for step in range(count):
            x = (step + random.random()) * WIDTH / count
            # Low in the middle, where the subject stands.
            scale = size * (0.45 + abs(x - WIDTH / 2) / 80) * random.uniform(0.8, 1.1)
            rows += placed(shape(outline, light.haze(nearness)), x, 77, scale, random.uniform(-6, 6))
    return sky(random, light) + rows + ground(random, light)


def peaks(random: Random, light: Light) -> str:
    return (
        sky(random, light)
        + ridge(random, HORIZON, 30, light.haze(0), 13)
        + ridge(random, 76, 18, light.haze(0.4))
        + ground(random, light)
    )


def dunes(random: Random, light: Light) -> str:
    return (
        sky(random, light)
        + shape("M0 60Q24 50 50 64Q96 46 136 62V90H0z", light.haze(0))
        + ground(random, light, 70)
        + ground(random, light, 80)
    )


def toadstools(random: Random, light: Light) -> str:
    return _skyline(random, light, "M-4 0Q-1-14-3-27Q-12-25-18-28C-14-46 14-46 18-28Q12-25 3-27Q1-14 5 0z", 5)


def spires(random: Random, light: Light) -> str:
    return _skyline(random, light, "M-9 0V-16h3V-30C-14-36-3-40 0-52C3-40 14-36 6-30V-20h3v-4h3v4h3V0z")


def shards(random: Random, light: Light) -> str:
    return _skyline(
        random, light, "M-6 0L-18-18L-17-26L-10-22L-5-12L-6-38L0-48L6-37L4-10L12-28L18-30L18-22L7 0z"
    )


def graves(random: Random, light: Light) -> str:
    return _skyline(
        random, light, "M-2.4 0V-20H-9V-25H-2.4V-33H2.4V-25H9V-20H2.4V0zM10 0V-11a6 6 0 0 1 12 0V0z", 5
    )


def ruins(random: Random, light: Light) -> str:
    return _skyline(random, light, "M-18 0V-3h2V-36h-3v-4h14v4h-3V-3h2V0zM2 0V-3h2V-18l3-6l5 7V-3h2V0z", 4)


def thicket(random: Random, light: Light) -> str:
    trees = "".join(placed(bare_tree(random, random.uniform(50, 76)), x, 78) for x in (4, 24, 110, 132))
    return (
        sky(random, light)
        + ridge(random, HORIZON, 12, light.haze(0), 4)
        + tinted(trees, light.haze(0.8))
        + ground(random, light)
    )


def shore(random: Random, light: Light) -> str:
    return (
        sky(random, light)
        + ridge(random, 62, 12, light.haze(0), 16)
        + water(random, 61, mix(light.horizon, "#20a8c8", 0.6), light.zenith)
    )


def marsh(random: Random, light: Light) -> str:
    rushes = "".join(placed(reeds(random, random.uniform(26, 44)), x, 92) for x in (4, 14, 26, 108, 120, 132))
    return shore(random, light) + tinted(rushes, light.ground) + motes(random, 10, light.horizon)


def clouds(random: Random, light: Light) -> str:
    return (
        sky(random, light)
        + billows(random, 70, 11, light.horizon, light.middle)
        + billows(random, 88, 14, light.horizon, light.zenith)
    )


def starfall(random: Random, light: Light) -> str:
    falling = "".join(
        comet(random.uniform(x, x + 20), random.uniform(12, 50), random.uniform(0.14, 0.3), 130)
        for x in (4, 30, 84, 110)
    )
    return dunes(random, light) + falling


def cave(random: Random, light: Light) -> str:
    teeth = ridge(random, 90, 26, light.haze(0.5), 6) + ridge(random, 92, 14, light.ground, 5)
    return (
        backdrop(light.ground, light.zenith, light.ground)
        + halo(68, 48, 80, light.middle)
        + placed(teeth, WIDTH, HEIGHT - 4, turn=180)
        + teeth
    )


def hall(random: Random, light: Light) -> str:
    windows = "".join(archway(x, 30, 13, light.haze(0.2), light.middle, light.horizon) for x in (18, 118))
    return wall(random, light.haze(0.5), 13) + windows + flagstones(HORIZON, light.haze(0.3))


def hold(random: Random, light: Light) -> str:
    """Inside a starship."""
    ribs = "".join(
        line(oval(68, 56, size, size), light.haze(0.3), 5)
        + line(oval(68, 56, size, size), light.horizon, 1.4, stroke_dasharray="3 9")
        for size in (38, 56, 74)
    )
    return (
        backdrop(VOID, light.zenith)
        + ribs
        + flagstones(72, light.haze(0.3))
        + motes(random, 8, light.horizon)
    )
