"""The pictures that open and close a game: the box lid and the two endings."""

from collections.abc import Iterator
from random import Random

from art.effects import gradient
from art.horrified.figures.cast import figure
from art.horrified.scenery.places import place
from art.kit.covers import ENDING, LID, Pose, covers, posed
from art.kit.scenery.buildings import house, tower
from art.kit.scenery.grading import tinted, wash
from art.kit.scenery.lights import halo, street_lamp
from art.kit.scenery.materials import PLUM, SLATE, TILE
from art.kit.scenery.nature import bare_tree, bush, pine
from art.kit.scenery.props import cross, fence, grave
from art.kit.scenery.sky import bats, cloud, hills, moon, stars, vignette
from art.palette import INK, LAMP
from art.sprite import Sprite
from art.svg import circle, line, placed, shape


def _cast(*poses: Pose) -> str:
    return posed(figure, poses, shadow=(44, 7))


def _landmarks(*poses: Pose) -> str:
    return posed(place, poses)


def _forest(random: Random, width: int, y: float, height: float, colour: str) -> str:
    return "".join(
        placed(pine(random, height * random.uniform(0.6, 1), colour), x, y + random.uniform(0, 6))
        for x in range(0, width + 7, 7)
    )


def _rooftops(random: Random, width: int, y: float, scale: float, lit: bool = True) -> str:
    row = ""
    for x in range(0, width + 20, round(56 * scale)):
        roof = random.choice([TILE, SLATE, PLUM])
        home = house(random.uniform(32, 42), random.uniform(26, 42), roof, lit=lit)
        building = tower(roof=roof, lit=lit) if random.random() < 0.18 else home
        row += placed(building, x, y + random.uniform(-3, 3), scale)
    return row


def _town(random: Random, lit: bool) -> str:
    """The same view in both endings."""
    return _rooftops(random, ENDING[0], 212, 0.42, lit) + _landmarks(
        ("Dungeon", 604, 224, 0.72),
        ("Mansion", 30, 224, 0.66),
        ("Church", 116, 230, 0.72),
        ("Inn", 528, 232, 0.62),
    )


def _birds(random: Random) -> str:
    bird = line("M-7 -2q4 -3 7 2q3 -5 7 -2", "#4a3454", 1.3)
    return "".join(
        placed(bird, x, 70 + random.uniform(-22, 22), random.uniform(0.6, 1.1), random.uniform(-18, 18))
        for x in (118, 142, 160, 186, 470, 492, 520)
    )


def ending_won() -> str:
    random = Random("dawn")
    width, height = ENDING
    sky = wash("daybreak", 0, (width, 200), "#35508c", "#a87c9c", "#f8ac74", "#ffe2a0")
    ray = shape("M0 0l-28 -420h56z", "#fff2c8", opacity=0.13)
    rays = "".join(placed(ray, turn=turn) for turn in range(-80, 81, 16))
    sun = placed(rays + halo(0, 0, 260, "#ffd890") + circle(0, 0, 58, "#fff6d4"), 320, 140)
    clouds = "".join(
        placed(cloud(span, "#ffd8b8", 0.6), x, y)
        for x, y, span in ((80, 104, 190), (230, 40, 130), (550, 112, 170))
    )
    country = hills(random, width, 184, 44, "#b4849c") + _forest(random, width, 194, 28, "#6c6080")
    meadow = wash("meadow", 196, (width, 104), "#7c7c68", "#586c48")
    town = tinted(_town(random, lit=True), "sunlit", 1.22, 1.04, 0.92) + halo(320, 190, 220, LAMP, 0.6, 0.3)
    knoll = gradient("knoll", "#94a04c", "#2c4838") + shape("M0 268Q320 222 640 268V300H0z", "url(#knoll)")
    flowers = "".join(
        circle(
            random.uniform(0, width),
            random.uniform(270, height),
            1.2,
            random.choice([LAMP, "#fff", "#f4a8b8"]),
        )
        for _ in range(90)
    )
    hedges = "".join(placed(bush(random, 56, "#3c6440"), x, 304) for x in (8, 52, 596, 634))
    heroes = _cast(
        ("Professor", 172, 280, 0.92),
        ("Inspector", 468, 280, 0.92),
        ("Explorer", 244, 284, 1.02),
        ("Courier", 396, 284, 1.02),
        ("Mayor", 320, 290, 1.14),
    )
    foreground = knoll + flowers + placed(fence(70), 84, 272, 1.3) + placed(fence(70), 560, 272, 1.3) + hedges
    return sky + sun + clouds + _birds(random) + country + meadow + town + foreground + heroes


def ending_lost() -> str:
    random = Random("blood moon")
    width, height = ENDING
    sky = wash("doom", 0, (width, 210), "#16081a", "#54122a", "#b8342e") + stars(random, width, 90, 50)
    blood_moon = placed(moon(88, "#f0684a"), 320, 112) + placed(bats(random, 22, 600, 100), 320, 72)
    clouds = placed(cloud(260, "#2a0c1c", 0.7), 130, 118) + placed(cloud(240, "#2a0c1c", 0.7), 510, 62)
    country = hills(random, width, 184, 44, "#4c1226") + _forest(random, width, 194, 30, "#260c1c")
    ground = wash("waste", 196, (width, 104), "#260c1c", "#6c1c2a", "#260c1c")
    town = tinted(_town(random, lit=False), "benighted", 0.42, 0.16, 0.26)
    knoll = shape("M-2 268Q320 226 642 268V302H-2z", "#140a16", stroke="#8c2430")
    graves = "".join(
        placed(random.choice([grave(), cross()]), x, random.uniform(276, 294), 1.6, random.uniform(-14, 14))
        for x in (40, 76, 566, 602)
    )
    trees = placed(bare_tree(random, 170), 14, 290, turn=10) + placed(
        bare_tree(random, 150), 630, 290, turn=-12
    )
    churchyard = knoll + tinted(trees + graves, "bloodlit", 0.85, 0.36, 0.42)
    rear = _cast(("Mummy", 130, 274, 0.88), ("Frankenstein", 516, 274, 0.9))
    front = _cast(("Wolf Man", 210, 286, 1.15), ("Creature", 432, 286, 1.15), ("Dracula", 320, 294, 1.5))
    monsters = tinted(rear, "lurking", 0.9, 0.58, 0.6) + tinted(front, "looming", 1, 0.8, 0.8)
    return (
        sky + clouds + blood_moon + country + ground + town + churchyard + monsters + vignette(width, height)
    )


def box_lid() -> str:
    """The top 85 units are left calm for the title."""
    random = Random("lid")
    width, height = LID
    sky = wash("storm", 0, LID, "#08081c", "#1c0c38", "#8c1030", "#d0402c", "#d0402c")
    heavens = stars(random, width, 130, 50) + placed(moon(84, "#ffb060"), 150, 174)
    clouds = placed(cloud(150, "#2a0c2c"), 30, 132) + placed(cloud(130, "#2a0c2c"), 276, 118)
    flanks = _cast(("Wolf Man", 64, 366, 1.3), ("Creature", 238, 366, 1.3))
    monsters = tinted(_cast(("Dracula", 150, 366, 2)) + flanks, "backlit", 1, 0.88, 0.92)
    mist = wash("mist", 256, (width, 56), "#28406a00", "#3c5884e0", "#28406a")
    ground = wash("street", 310, (width, 70), "#1c2c48", INK)
    far = _forest(random, width, 312, 34, "#16243c") + _rooftops(random, width, 326, 0.36)
    near = _landmarks(("Church", 44, 358, 0.66), ("Inn", 256, 358, 0.62))
    town = tinted(far + near, "moonlit", 0.85, 0.82, 0.92)
    street = halo(150, 358, 110, flat=0.3) + halo(150, 330, 60, strength=0.7)
    lamps = placed(street_lamp(34), 92, 368) + placed(street_lamp(34), 208, 368)
    heroes = _cast(
        ("Inspector", 122, 369, 0.42), ("Archaeologist", 177, 369, 0.42), ("Mayor", 150, 374, 0.46)
    )
    above = sky + heavens + clouds + placed(bats(random, 8, 270, 26), 150, 108) + monsters
    return above + mist + ground + town + vignette(width, height) + street + lamps + heroes


def sprites() -> Iterator[Sprite]:
    yield from covers("horrified", box_lid(), ending_won(), ending_lost())
