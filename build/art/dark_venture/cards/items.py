"""Every item and resource, bare and in its picture."""

from collections.abc import Callable, Iterator
from random import Random

from art.dark_venture.cards import curios, horizons, outfits, resources, weapons
from art.dark_venture.cards.horizons import (
    BLIGHT,
    DUSK,
    EMBERS,
    LAGOON,
    MIDNIGHT,
    NOON,
    SUNSET,
    VENOM,
    Land,
    Light,
)
from art.kit.modelling import halo
from art.kit.pieces import bare_item
from art.kit.settings import shown
from art.kit.sorcery import sparkles
from art.kit.stage import illustration, rays
from art.sprite import Sprite
from art.svg import placed

Settings = dict[Callable[[], str], tuple[Land, Light]]

WEAPONS: Settings = {
    weapons.notched_sword: (horizons.ruins, SUNSET),
    weapons.prism_sword: (horizons.shards, DUSK),
    weapons.kingsguard_blade: (horizons.hall, EMBERS),
    weapons.grave_iron_sabre: (horizons.graves, LAGOON),
    weapons.leech_blade: (horizons.marsh, VENOM),
    weapons.solar_staff: (horizons.dunes, DUSK),
    weapons.thorn_staff: (horizons.thicket, SUNSET),
    weapons.glass_dagger: (horizons.spires, DUSK),
    weapons.knotted_club: (horizons.toadstools, LAGOON),
    weapons.dawn_spear: (horizons.peaks, MIDNIGHT),
    weapons.jawbone_crossbow: (horizons.thicket, VENOM),
    weapons.headsman_s_moon: (horizons.spires, MIDNIGHT),
    weapons.meteor_falchion: (horizons.starfall, BLIGHT),
    weapons.hull_shard_sword: (horizons.hold, EMBERS),
    weapons.star_splitter: (horizons.clouds, SUNSET),
    weapons.arc_lance: (horizons.hold, VENOM),
    weapons.salted_gaff: (horizons.shore, SUNSET),
    weapons.stinger_pistol: (horizons.toadstools, DUSK),
    weapons.royal_spoon: (horizons.hall, LAGOON),
}
OTHERS: Settings = {
    outfits.leather_body_armour: (horizons.peaks, LAGOON),
    outfits.tactical_vest: (horizons.ruins, NOON),
    outfits.beetle_plate: (horizons.toadstools, SUNSET),
    outfits.mothwing_cloak: (horizons.thicket, MIDNIGHT),
    outfits.dhargon_carapace: (horizons.hold, LAGOON),
    outfits.pot_lid_buckler: (horizons.spires, VENOM),
    outfits.turtle_shield: (horizons.shore, NOON),
    outfits.mirror_shield: (horizons.hall, DUSK),
    outfits.wooden_shield: (horizons.thicket, NOON),
    outfits.marsh_apple_extract: (horizons.marsh, DUSK),
    outfits.foxbone_tincture: (horizons.thicket, LAGOON),
    outfits.gorgon_berry_tonic: (horizons.ruins, VENOM),
    outfits.troll_sweat_salve: (horizons.cave, VENOM),
    outfits.bottled_noon: (horizons.peaks, DUSK),
    outfits.owl_s_milk: (horizons.toadstools, MIDNIGHT),
    curios.dimensional_jewel: (horizons.shards, MIDNIGHT),
    curios.temporal_beacon: (horizons.ruins, DUSK),
    curios.ogre_s_tooth: (horizons.cave, EMBERS),
    curios.whispering_skull: (horizons.graves, DUSK),
    curios.quicksilver_anklet: (horizons.clouds, LAGOON),
    curios.silver_tongue: (horizons.spires, NOON),
    curios.mending_leech: (horizons.marsh, SUNSET),
    curios.dhargon_eye: (horizons.hold, DUSK),
    curios.firefly_lantern: (horizons.cave, MIDNIGHT),
    curios.dowsing_bone: (horizons.dunes, SUNSET),
    curios.folding_coracle: (horizons.shore, LAGOON),
    curios.dreaming_bedroll: (horizons.clouds, DUSK),
    curios.smelting_kiln: (horizons.peaks, VENOM),
    curios.hammer_anvil: (horizons.hall, NOON),
    curios.small_animal_trap: (horizons.thicket, BLIGHT),
    curios.rift_crystal: (horizons.dunes, MIDNIGHT),
    curios.thunder_gourd: (horizons.clouds, MIDNIGHT),
    curios.mapmaker_s_moth: (horizons.peaks, SUNSET),
    curios.meteor_magnet: (horizons.starfall, LAGOON),
    resources.ore: (horizons.cave, LAGOON),
    resources.wood: (horizons.toadstools, VENOM),
    resources.water: (horizons.dunes, NOON),
    resources.metal: (horizons.shards, EMBERS),
    resources.meat: (horizons.peaks, BLIGHT),
    resources.sleeping_thief: (horizons.spires, SUNSET),
}


def picture(name: str, thing: str, land: Land, light: Light) -> Sprite:
    random = Random(name)
    glory = rays(68, 45, light.horizon, 0.12) + halo(68, 45, 50, light.horizon, 0.7)
    layers = [land(random, light), glory, shown(thing, scale=0.92), sparkles(random, 68, 45, 48, count=5)]
    return illustration(f"{horizons.PICTURES}/{name}", layers)


def sprites() -> Iterator[Sprite]:
    for draw, (land, light) in (WEAPONS | OTHERS).items():
        name, bare = draw.__name__.replace("_", "-"), draw()
        shown_as = bare
        if draw in WEAPONS:
            # Along the diagonal of the square, and of the wider window.
            bare, shown_as = placed(bare, turn=45), placed(bare, scale=1.1, turn=58)
        yield bare_item("dark-venture", name, bare)
        yield from horizons.small([picture(name, shown_as, land, light)])
