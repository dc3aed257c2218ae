"""A picture for each quest of the campaign, colder as the story goes on, and one for a random dungeon."""

from collections.abc import Iterator
from random import Random

from art.heroquest.backdrops import depths, descent, props
from art.heroquest.backdrops.staging import (
    FIRELIGHT,
    STORY,
    archway,
    cast,
    chamber,
    lit,
    torch,
)
from art.heroquest.dungeon.stonework import cobweb
from art.kit.gear import vessels
from art.kit.modelling import (
    halo,
)
from art.kit.scenery.sky import vignette
from art.sprite import Sprite
from art.svg import placed, rect, repeated


def unknown_ways(random: Random) -> str:
    steps = "".join(rect(-44, -9 * step - 8, 88, 7, "#9ccc60", opacity=0.8 - step * 0.1) for step in range(8))
    ways = (
        (130, halo(0, -60, 90, "#a02028") + repeated(props.eyes("#ffd040"), (-14, -84, 1.2), (18, -52, 0.9))),
        (
            320,
            halo(0, -30, 120, "#ffb040")
            + props.hoard(random, 100, 24)
            + placed(vessels.chest(), 0, -34, 0.6),
        ),
        (510, halo(0, -10, 110, "#509040") + steps),
    )
    doors = "".join(placed(archway(random, 92, 132, within), x, 172) for x, within in ways)
    room = (
        chamber(random, STORY, 172)
        + doors
        + placed(cobweb(), 0, 0, 2)
        + cast(("Barbarian", 222, 216, 0.8), ("Wizard", 420, 216, 0.8))
    )
    lights = ((225, 80, 260, FIRELIGHT), (415, 80, 260, FIRELIGHT))
    return lit(room, STORY, "#585078", *lights) + repeated(torch(), (225, 54), (415, 54))


CAMPAIGN = (
    descent.millers_cellar,
    descent.lamplighter,
    descent.ironjaws_hall,
    descent.drowned_library,
    descent.cold_forge,
    depths.house_of_vesk,
    depths.long_way_up,
    depths.first_wardens_barrow,
    depths.ashen_chapel,
    depths.winter_king,
)


def sprites() -> Iterator[Sprite]:
    for name, draw in (*enumerate(CAMPAIGN, 1), ("random", unknown_ways)):
        yield Sprite(
            f"heroquest/quests/{name}", STORY, draw(Random(draw.__name__)) + vignette(*STORY), zoom=2.5
        )
