"""Each location's landmark, with the colours of its soil and its sky."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from art.dark_venture.lands import cliffs, dwellings, invasion, waters, wilds
from art.dark_venture.lands.parts import ACID, CREAM, MAGENTA, ORANGE, SKY_BLUE, YOLK


class Sky(NamedTuple):
    colours: tuple[str, str, str]  # from the zenith to the horizon
    orb: str
    starry: bool = False


SUNSET = Sky(("#48187c", "#d83888", "#ffb040"), YOLK)
EMBERS = Sky(("#300c38", "#b02838", "#ff8424"), ORANGE)
NOON = Sky(("#ff7830", "#ffb848", "#fff0b0"), CREAM)
BILE = Sky(("#201850", "#387868", "#c8f050"), CREAM)
MIDNIGHT = Sky(("#0c0828", "#281868", "#7838b8"), ACID, starry=True)
MOONRISE = Sky(("#101040", "#284898", "#78c8e8"), CREAM, starry=True)
ORCHID = Sky(("#280c58", "#8830c0", "#ff90d0"), ORANGE, starry=True)
STORM = Sky(("#100c24", "#383060", "#9080b8"), SKY_BLUE)
LAGOON = Sky(("#3830a0", "#38a0d0", "#ffe0b0"), MAGENTA)


class Place(NamedTuple):
    draw: Callable[[Random], str]
    soil: str
    sky: Sky
    horizon: float = 44  # how far above the landmark's foot it lies in a picture
    island: bool = False
    junction: bool = False  # its picture shows the roads

    @property
    def slug(self) -> str:
        return self.draw.__name__.replace("_", "-")

    def landmark(self) -> str:
        return self.draw(Random(self.slug))


PLACES = (
    Place(dwellings.crossroads, "#8c48a8", SUNSET, 30, junction=True),
    Place(waters.glasswater_ford, "#286870", NOON),
    Place(waters.drowned_belfry, "#4868a0", MOONRISE, 56),
    Place(waters.leech_market, "#486030", BILE),
    Place(waters.mirror_mere, "#306858", MIDNIGHT, 106),
    Place(waters.weeping_colossus, "#387060", LAGOON),
    Place(dwellings.moth_inn, "#684878", MIDNIGHT),
    Place(dwellings.hanging_tower, "#4078a8", LAGOON, 22),
    Place(dwellings.tooth_mill, "#a85878", EMBERS),
    Place(dwellings.blind_observatory, "#282860", MIDNIGHT, 20),
    Place(dwellings.candle_library, "#782840", STORM),
    Place(wilds.clockwork_orchard, "#887830", ORCHID, 54),
    Place(wilds.lanterncap_wood, "#142840", MIDNIGHT),
    Place(wilds.leviathan_ribs, "#b85030", SUNSET),
    Place(cliffs.singing_mine, "#683058", MOONRISE),
    Place(wilds.mask_tree, "#403048", EMBERS, 26),
    Place(wilds.varpen_barrow, "#284860", MOONRISE),
    Place(wilds.salt_throne, "#b05898", ORCHID, 50),
    Place(wilds.thunder_stones, "#283068", STORM, 20),
    Place(cliffs.amber_hive, "#587830", LAGOON),
    Place(wilds.rust_garden, "#884030", NOON),
    Place(invasion.dhargon_starship_bow, "#384030", BILE),
    Place(invasion.dhargon_starship_stern, "#483030", EMBERS),
    Place(invasion.deathbed_isle_forge, "#585070", STORM, island=True),
    Place(invasion.deathbed_isle_crater, "#585070", ORCHID, island=True),
    Place(dwellings.egg_outpost, "#907838", SUNSET),
    Place(cliffs.hatchet_waterfall, "#307068", NOON),
    Place(waters.poison_pond, "#304828", ORCHID, 54),
    Place(invasion.ruined_chapel, "#402068", BILE),
)
