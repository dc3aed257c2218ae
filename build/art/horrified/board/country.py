"""The land between the spaces, kept dark and calm so that pieces stand out on it."""

import math
from collections.abc import Iterator
from random import Random

from art.effects import gradient
from art.horrified.board.layout import HORIZON, Town
from art.horrified.board.water import depth, extent
from art.kit.scenery.buildings import house, windmill
from art.kit.scenery.lights import window
from art.kit.scenery.nature import NEEDLES, bare_tree, bush, pine, reeds, rock
from art.kit.scenery.props import cross, fence, grave, pumpkin, scarecrow
from art.kit.scenery.sky import bats, cloud, hills, moon, stars
from art.palette import DUSK, mix
from art.svg import Point, ellipse, filtered, line, placed, rect, shape

Standing = tuple[float, str]  # the y at which a thing stands, and its drawing
HAZE = "#27445e"


def sky(town: Town) -> str:
    random = Random("sky")
    night = rect(0, 0, town.width, HORIZON, "url(#night-sky)") + stars(random, town.width, 70, 170)
    clouds = "".join(
        placed(cloud(width, "#56749c", 0.4), x, y)
        for x, y, width in ((210, 34, 190), (450, 22, 130), (850, 40, 150), (1070, 26, 170), (1300, 42, 140))
    )
    full_moon = placed(moon(38) + placed(bats(random, 5, 170, 44), 0, -8), town.width / 2 + 5, 56)
    far = hills(random, town.width, HORIZON - 4, 44, "#3a587a") + hills(
        random, town.width, HORIZON + 6, 28, HAZE
    )
    return night + clouds + full_moon + far


def land(town: Town) -> str:
    random = Random("land")
    paint = gradient("land", HAZE, "#223c48", "#203840", "#1e343c", "#1a2c36")
    ground = rect(0, HORIZON, town.width, town.height - HORIZON, "url(#land)")
    tufts = "".join(
        line(f"M{x:.0f} {y:.0f}l-2 -4m4 4v-6m2 6l2 -4", "#5f8f88", 0.8, opacity=random.uniform(0.1, 0.35))
        for x, y in _scattered(random, town, 1500)
    )
    skyline = "".join(
        placed(
            pine(random, random.uniform(12, 24), mix(HAZE, NEEDLES, 0.3)), x, HORIZON + random.uniform(2, 12)
        )
        for x in range(0, town.width, 5)
    )
    return paint + ground + filtered(ground, "mottle") + skyline + tufts


class Plots:
    """Hands out the ground where a thing would hide no road, water, space or other thing."""

    def __init__(self, town: Town) -> None:
        self.town = town
        self.water = extent(town)
        self.taken: list[tuple[Point, float]] = []

    def claim(self, x: float, y: float, height: float, room: float, shore: float = 9) -> bool:
        foot, crown = (x, y), (x, y - height * 0.7)
        free = (
            all(
                math.hypot((x - at.x) / (92 + room), (y - at.y + 4) / 80) > 1
                for at in self.town.spaces.values()
            )
            and all(math.dist(foot, other) > room + its_room for other, its_room in self.taken)
            and all(road.distance(point) > 18 + room for road in self.town.roads for point in (foot, crown))
            and all(depth(self.water, point) < -shore for point in (foot, crown))
        )
        if free:
            self.taken.append((foot, room))
        return free


def _cottage(random: Random) -> str:
    roof = random.choice(["#2c3654", "#3c3048", "#40343c"])
    walls = house(random.uniform(32, 42), random.uniform(24, 34), roof, "#465068", lit=False)
    return placed(walls + (window(-8, -7) if random.random() < 0.7 else ""), scale=0.52)


def _scattered(random: Random, town: Town, count: int) -> Iterator[Point]:
    for _ in range(count):
        yield random.uniform(0, town.width), random.uniform(HORIZON + 24, town.height + 30)


def _stand(drawing: str, x: float, y: float) -> Standing:
    return y, ellipse(x - 2, y, 18, 5, "url(#shade)", opacity=0.6) + placed(drawing, x, y)


def _near(town: Town, point: Point, reach: float, *names: str) -> bool:
    return any(math.dist(point, (town.spaces[name].x, town.spaces[name].y)) < reach for name in names)


def _wooded(town: Town, x: float, y: float) -> bool:
    edge = min(x, town.width - x, (town.height - y) * 1.5, (y - HORIZON) * 1.2)
    return (
        edge < 75 or math.sin(x / 61 + 1) * math.sin(y / 47) > 0.3 or _near(town, (x, y), 190, "Camp", "Cave")
    )


def _field(random: Random) -> str:
    soil = shape("M-42 12l14 -30q34 -4 70 0l-8 30q-38 5 -76 0z", "#33363a")
    furrows = line("".join(f"M{-39 + row * 2.6} {8 - row * 5.5}h70" for row in range(5)), "#1c222c", 1.8)
    crop = "".join(
        placed(pumpkin(), x + random.uniform(-4, 4), random.uniform(-10, 10), 0.7) for x in range(-28, 32, 9)
    )
    return (
        soil + furrows + placed(placed(fence(70), 6, -18, 0.85) + crop + placed(scarecrow(), 4), opacity=0.6)
    )


def _farms(random: Random, plots: Plots) -> Iterator[Standing]:
    """A mill and a pumpkin field, each on the nearest clear ground south of the Barn."""
    barn = plots.town.spaces["Barn"]
    for drawing, height in ((windmill(), 60), (_field(random), 20)):
        sites = sorted(
            _scattered(random, plots.town, 1500), key=lambda site: math.dist(site, (barn.x, barn.y + 260))
        )
        yield next(_stand(drawing, x, y) for x, y in sites if plots.claim(x, y, height, 38, 36))


def growth(town: Town) -> Iterator[Standing]:
    """Cottages in town, graves by the burial grounds, reeds on the banks and forest all round."""
    random = Random("growth")
    plots = Plots(town)
    yield from _farms(random, plots)
    for x, y in _scattered(random, town, 900):
        if _near(town, (x, y), 175, "Fountain", "Lamp", "Shop", "Theatre") and plots.claim(x, y, 30, 17, 20):
            yield _stand(_cottage(random), x, y)
        elif _near(town, (x, y), 140, "Graveyard", "Crypt") and plots.claim(x, y, 14, 9):
            stone = random.choice([grave(), cross()])
            yield _stand(placed(stone, scale=0.65, turn=random.uniform(-12, 12), opacity=0.6), x, y)
    for x, y in _scattered(random, town, 2200):
        if -7 < depth(plots.water, (x, y)) < -1 and plots.claim(x, y, 0, 6, 0):
            yield y, placed(reeds(random, 20), x, y, 0.7, opacity=0.8)
    for x, y in _scattered(random, town, 4200):
        height = random.uniform(28, 46) * (0.7 + y / 2200)
        if _wooded(town, x, y) and plots.claim(x, y, height, 6):
            needles = mix(random.choice(["#0c1c26", "#0f2628", "#0a1620"]), HAZE, max(0, (240 - y) / 260))
            yield _stand(pine(random, height, needles), x, y)
    for x, y in _scattered(random, town, 420):
        if plots.claim(x, y, 24, 11):
            choices = [
                bush(random, 18, "#1a383a"),
                rock(random, 13, 7, mix(DUSK, NEEDLES, 0.3)),
                bare_tree(random, 34),
            ]
            yield _stand(random.choices(choices, (3, 2, 1))[0], x, y)
