"""The options of a new game, and its first position (HO-01 to HO-08)."""

from collections.abc import Mapping

from tabletop.assets import slug
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import Hero, State, Town
from tabletop.rules.chance import Chance
from tabletop.rules.content import copies
from tabletop.rules.options import Options, read_names, refuse_unknown

FIRST_GAME = ("dracula", "creature")
LEVELS = {2: "Novice", 3: "Standard", 4: "Challenging"}  # HO-02


def heroes_for(content: Content, players: int) -> list[str]:
    """HO-G02."""
    return [badge.name for badge in content.badges.values() if players > 1 or badge.solo]


def perks_for(content: Content, players: int) -> list[str]:
    return copies(perk for perk in content.perks.values() if players > 1 or perk.solo)


def read_options(content: Content, players: int, options: Mapping[str, object]) -> Options:
    refuse_unknown(options, ("monsters", "heroes"))
    monsters = read_names("monsters", options.get("monsters", FIRST_GAME), content.monsters)
    if len(monsters) not in LEVELS:
        raise ValueError(f"monsters must name {min(LEVELS)} to {max(LEVELS)} monsters, not {len(monsters)}.")
    if options.get("heroes") in (None, "random"):
        return {"monsters": monsters, "heroes": None}
    heroes = read_names("heroes", options["heroes"], content.badges)
    if len(heroes) != players:
        raise ValueError(f"heroes must name one hero for each player: {players}, not {len(heroes)}.")
    if heroes[0] not in map(slug, heroes_for(content, players)):
        raise ValueError(f"heroes cannot be the {heroes[0]} alone, whose ability needs company (HO-G02).")
    return {"monsters": monsters, "heroes": heroes}


def set_up(content: Content, players: int, options: Options, chance: Chance) -> State:
    shuffled = chance.shuffled
    monsters = [each for each in content.monsters.values() if slug(each.name) in (options["monsters"] or ())]
    named = [name for wanted in options["heroes"] or () for name in content.badges if slug(name) == wanted]
    names = named or shuffled(heroes_for(content, players))[:players]
    perks, bag = shuffled(perks_for(content, players)), shuffled(copies(content.items.values()))
    heroes = [
        Hero(name, seat, content.badges[name].start, perks=[perks.pop()]) for seat, name in enumerate(names)
    ]
    lying = sorted(bag.pop() for _ in range(content.numbers.starting_items))
    first = chance.below(players)
    return Town(
        heroes=heroes,
        line_up=[monster.name for monster in monsters],
        tasks={monster.name: monster.new_task(chance) for monster in monsters},
        monsters={figure.name: figure.start for monster in monsters for figure in monster.figures},
        frenzy=monsters[0].name,
        terror=content.numbers.solo_terror if players == 1 else 0,
        active=first,
        actions=content.badges[names[first]].actions,
        bag=bag,
        lying=lying,
        perk_deck=perks,
        monster_deck=shuffled(copies(content.cards.values())),
    )
