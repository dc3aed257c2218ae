"""Every character in the deck, by name."""

from collections.abc import Callable, Iterator

from art.dark_venture.figures import (
    adventurers,
    beasts,
    bohmerk,
    dhargon,
    eggmen,
    ghosts,
    mystics,
    orpals,
    varpen,
    villains,
    wayfarers,
)
from art.dark_venture.figures.framing import ACID, enemy_standee, follower_standee, hero_standee, portrait
from art.kit.figures.brush import DEFINITIONS
from art.kit.figures.character import Character
from art.kit.figures.mounting import likenesses
from art.sprite import Sprite

Drawing = Callable[[], Character]

ENEMY_GLINT = "#ff5a28"
PORTRAIT_ZOOM = 3

# The drawing and the colour of the base.
HEROES: dict[str, tuple[Drawing, str]] = {
    "Maud Ironwake": (adventurers.maud_ironwake, "#20b0a8"),
    "Sister Vesper": (mystics.sister_vesper, "#a060f0"),
    "Old Nine-Eyes": (mystics.old_nine_eyes, "#ff8c20"),
    "Kesh Quickhand": (adventurers.kesh_quickhand, "#f858a8"),
    "Grumm of the Moss": (beasts.grumm_of_the_moss, "#48a840"),
    "Pale Duchess": (mystics.pale_duchess, "#e4e4f8"),
    "Ulm the Unbowed": (orpals.ulm_the_unbowed, "#b87848"),
    "Sskarra Dawnspear": (varpen.sskarra_dawnspear, "#ffd838"),
    "Tors the Weird": (adventurers.tors_the_weird, "#b0d838"),
    "Ether Rider": (mystics.ether_rider, "#4080f8"),
    "Ir'rak the Feared": (varpen.irrak_the_feared, "#e83038"),
}
# These three give the drawing and the height of the arch, which tells how big the character is.
FOLLOWERS: dict[str, tuple[Drawing, float]] = {
    "Horse": (beasts.horse, 156),
    "Pip the Lamplighter": (wayfarers.pip_the_lamplighter, 168),
    "Brother Toad": (beasts.brother_toad, 134),
    "Orla Shieldbearer": (wayfarers.orla_shieldbearer, 162),
    "Mumbling Apprentice": (wayfarers.mumbling_apprentice, 172),
    "Little Wick": (ghosts.little_wick, 134),
    "Eggman Soldier": (eggmen.soldier, 148),
}
ENEMIES: dict[str, tuple[Drawing, float]] = {
    "Orpal Wanderer": (orpals.wanderer, 148),
    "Orpal Bonepicker": (orpals.bonepicker, 164),
    "Orpal Colossus": (orpals.colossus, 176),
    "Thistle Wolf": (beasts.thistle_wolf, 146),
    "Lantern Hog": (beasts.lantern_hog, 148),
    "Six-Armed Bear": (beasts.six_armed_bear, 176),
    "Drowned Bellringer": (ghosts.drowned_bellringer, 176),
    "Weeping Veil": (ghosts.weeping_veil, 172),
    "Ditch Bandit": (villains.ditch_bandit, 156),
    "Toll Knight": (villains.toll_knight, 170),
    "Ash Cultist": (villains.ash_cultist, 172),
    "Hollow Magus": (villains.hollow_magus, 176),
    "Varpen Legionary": (varpen.legionary, 170),
    "Varpen Warlord": (varpen.warlord, 176),
    "Addled Eggman": (eggmen.addled, 152),
}
INVADERS: dict[str, tuple[Drawing, float]] = {
    "Dhargon Egg": (dhargon.egg, 134),
    "Dhargon Collector": (dhargon.collector, 174),
    "Dhargon Harrower": (dhargon.harrower, 176),
    "Dhargon Brood Queen": (dhargon.brood_queen, 176),
    "Bohmerk Glut": (bohmerk.glut, 128),
    "Bohmerk Slog": (bohmerk.slog, 154),
    "Bohmerk Terror": (bohmerk.terror, 176),
    "Egg King": (eggmen.king, 176),
}


def figure(name: str) -> str:
    """Full length and without a backdrop: the feet at the origin, at most 155 tall and 115 wide."""
    draw, _ = {**HEROES, **FOLLOWERS, **ENEMIES, **INVADERS}[name]
    return DEFINITIONS + draw().drawing


def _standees() -> Iterator[tuple[str, Character, str]]:
    for name, (draw, colour) in HEROES.items():
        yield name, draw(), hero_standee(draw(), colour)
    for name, (draw, height) in FOLLOWERS.items():
        yield name, draw(), follower_standee(draw(), height)
    for name, (draw, height) in (ENEMIES | INVADERS).items():
        yield name, draw(), enemy_standee(draw(), height, ACID if name in INVADERS else ENEMY_GLINT)


def sprites() -> Iterator[Sprite]:
    for name, character, standee in _standees():
        yield from likenesses("dark-venture", name, standee, portrait(character), portrait_zoom=PORTRAIT_ZOOM)
