"""What a figure is called, how many dice it rolls, and the odds of a blow."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.heroquest.content import (
    BLACK_SHIELD,
    GRID,
    PLAIN_DIE,
    SKULL,
    WHITE_SHIELD,
    Content,
    Effect,
    Gear,
    Power,
    Spell,
)
from tabletop.games.heroquest.sight import has_line, is_adjacent, walls
from tabletop.games.heroquest.state import Adventure, AnyFigure, Figure, Hero, Monster
from tabletop.rules.moves import Refusal
from tabletop.rules.odds import hit_odds
from tabletop.rules.words import capital

# Each effect in a player's words.
EFFECTS: dict[Effect, str] = {
    "swift": "swift",
    "through-rock": "able to pass through rock",
    "mist": "veiled in mist",
    "rock-skin": "skinned in rock",
    "courage": "full of courage",
    "strength": "full of strength",
    "defence": "braced for a blow",
    "brew": "ready to strike twice",
    "held": "held fast",
    "asleep": "asleep",
    "dread": "frozen with dread",
    "commanded": "under Zargon's command",
    "afraid": "afraid",
}
HELPLESS: tuple[Effect, ...] = ("asleep", "dread")
BARE_HANDS = Gear("", "")


class Blow(NamedTuple):
    weapon: Gear
    dice: int
    attacks: int = 1


def called(figure: Figure) -> str:
    return f"the {figure.name}" if isinstance(figure, Hero) else figure.name


def subject(figure: Figure) -> str:
    return f"The {figure.name}" if isinstance(figure, Hero) else capital(figure.name)


class _Outfit(NamedTuple):
    usable: tuple[Gear, ...]
    weapons: tuple[Gear, ...]
    worn: tuple[Gear, ...]
    potions: tuple[str, ...]
    body: int
    mind: int


@lru_cache(256)
def _with_gear(content: Content, hero: str, names: tuple[str, ...]) -> _Outfit:
    card = content.heroes[hero]
    carried = [content.item(name) for name in dict.fromkeys(names)]
    gear = tuple(each for each in carried if each.suits(hero))
    armour = sorted((each for each in gear if each.slot), key=lambda each: (each.defend, not each.move_dice))
    return _Outfit(
        usable=gear,
        weapons=(*(each for each in gear if each.dice), BARE_HANDS),
        worn=tuple({each.slot: each for each in armour}.values()),
        potions=tuple(each.name for each in carried if each.potion),
        body=card.body + sum(each.body for each in gear),
        mind=card.mind + sum(each.mind for each in gear),
    )


def usable(content: Content, hero: Hero) -> tuple[Gear, ...]:
    """One of each kind."""
    return _with_gear(content, hero.name, tuple(hero.gear)).usable


def potions(content: Content, hero: Hero) -> tuple[str, ...]:
    """One of each kind."""
    return _with_gear(content, hero.name, tuple(hero.gear)).potions


def with_power(content: Content, hero: Hero, power: Power) -> Gear | None:
    return next((gear for gear in usable(content, hero) if gear.power == power), None)


def full_body(content: Content, figure: AnyFigure) -> int:
    if isinstance(figure, Hero):
        return _with_gear(content, figure.name, tuple(figure.gear)).body
    return figure.full_body


def mind(content: Content, figure: Hero | Monster) -> int:
    if isinstance(figure, Hero):
        return _with_gear(content, figure.name, tuple(figure.gear)).mind
    return figure.mind


def is_undead(content: Content, monster: Monster) -> bool:
    return content.monsters[monster.kind].undead


def is_helpless(figure: Figure) -> bool:
    return not figure.effects.keys().isdisjoint(HELPLESS)


def is_in_pit(state: Adventure, figure: Figure) -> bool:
    trap = state.dungeon.trap_at(figure.square)
    return trap is not None and trap.sprung


def worn(content: Content, hero: Hero) -> list[Gear]:
    """HQ-G17: the best piece for each part of the body, and of two as good the lighter."""
    best = _with_gear(content, hero.name, tuple(hero.gear)).worn
    return [gear for gear in best if not (hero.shield_slung and gear.slot == "arm")]


def move_dice(content: Content, hero: Hero) -> int:
    slowed = [gear.move_dice for gear in worn(content, hero) if gear.move_dice]
    return min(slowed, default=content.numbers.move_dice) * (2 if "swift" in hero.effects else 1)


def _hampered(state: Adventure, figure: Figure, dice: int) -> int:
    """HQ-37, HQ-G13."""
    least = 1 if isinstance(figure, Hero) else 0
    return max(least, dice - 1) if is_in_pit(state, figure) else dice


def defend_dice(content: Content, state: Adventure, figure: AnyFigure) -> int:
    if is_helpless(figure):
        return 0
    if isinstance(figure, Hero):
        dice = content.heroes[figure.name].defend + sum(gear.defend for gear in worn(content, figure))
    else:
        dice = figure.defend
    effects = figure.effects
    return _hampered(state, figure, dice + effects.get("rock-skin", 0) + effects.get("defence", 0))


def shield_face(figure: Figure) -> str:
    return BLACK_SHIELD if isinstance(figure, Monster) else WHITE_SHIELD


def blow_with(
    content: Content, state: Adventure, hero: Hero, weapon: Gear, target: Figure | None = None
) -> Blow:
    """HQ-18, HQ-G17."""
    monster = target if isinstance(target, Monster) else None
    dice = max(weapon.dice, weapon.undead_dice if monster and is_undead(content, monster) else 0)
    least = content.numbers.unarmed_dice if state.house.weapon_dice else content.heroes[hero.name].attack
    dice = max(dice, least) + hero.effects.get("courage", 0) + hero.effects.get("strength", 0)
    dice = min(dice, hero.effects.get("afraid", dice))
    is_double = monster is not None and weapon.twice_against == monster.kind
    return Blow(weapon, _hampered(state, hero, dice), 1 + is_double)


def weapons(content: Content, hero: Hero) -> tuple[Gear, ...]:
    return _with_gear(content, hero.name, tuple(hero.gear)).weapons


def reaches(content: Content, state: Adventure, weapon: Gear, start: int, end: int) -> bool:
    """HQ-17, HQ-21, HQ-G03."""
    if is_adjacent(content, state, start, end):
        return not weapon.ranged
    if weapon.ranged:
        is_barred = state.house.no_close_shots and end in GRID.corners[start]
        return not is_barred and has_line(content, state, start, end)
    return weapon.diagonal and walls(content, state).is_open_corner(start, end)


def check_harm(target: Figure, means: str) -> Refusal | None:
    if isinstance(target, Monster) and target.only_harmed_by not in ("", means):
        return Refusal("HQ-63", f"Only the {target.only_harmed_by} can harm {target.name}.")
    return None


def able_weapons(
    content: Content, state: Adventure, hero: Hero, target: Figure, start: int
) -> Iterator[Gear]:
    """Those that reach the target from `start`, and can harm it."""
    for weapon in weapons(content, hero):
        if reaches(content, state, weapon, start, target.square) and not check_harm(target, weapon.name):
            yield weapon


def best_blow(
    content: Content, state: Adventure, hero: Hero, target: Figure, start: int | None = None
) -> Blow | None:
    """From `start`, or from where the hero stands."""
    able = able_weapons(content, state, hero, target, hero.square if start is None else start)
    return max([blow_with(content, state, hero, weapon, target) for weapon in able], key=_worth, default=None)


def _worth(blow: Blow) -> tuple[int, bool, bool]:
    return blow.dice * blow.attacks, not blow.weapon.two_handed, blow.weapon.power == "reroll"


def close_blow(content: Content, state: Adventure, hero: Hero, target: Figure | None = None) -> Blow:
    """The best against something adjacent."""
    close = [weapon for weapon in weapons(content, hero) if not weapon.ranged]
    return max((blow_with(content, state, hero, weapon, target) for weapon in close), key=_worth)


def attack_dice(content: Content, state: Adventure, figure: Hero | Monster) -> int:
    """Against something adjacent, as on the figure's sheet."""
    if isinstance(figure, Hero):
        return close_blow(content, state, figure).dice
    return _hampered(state, figure, figure.attack)


def attack_odds(content: Content, state: Adventure, dice: int, target: AnyFigure) -> tuple[float, ...]:
    """The chance of 0, 1, ... damage from one attack with that many dice."""
    defence = defend_dice(content, state, target)
    return damage_odds(content.numbers.combat_die, dice, defence, shield_face(target))


@cache
def damage_odds(die: tuple[str, ...], attack: int, defence: int, shield: str) -> tuple[float, ...]:
    odds = [0.0] * (attack + 1)
    for skulls, hit in enumerate(hit_odds(die, SKULL, attack)):
        for shields, parried in enumerate(hit_odds(die, shield, defence)):
            odds[max(0, skulls - shields)] += float(hit * parried)
    return tuple(odds)


def burn_odds(content: Content, spell: Spell) -> tuple[float, ...]:
    """The chance of 0, 1, ... damage to one victim of a spell that burns."""
    die = tuple("save" if int(face) >= content.numbers.saving_roll else "" for face in PLAIN_DIE)
    odds = [0.0] * (spell.amount + 1)
    for saves, chance in enumerate(hit_odds(die, "save", spell.saves)):
        odds[max(0, spell.amount - saves)] += float(chance)
    return tuple(odds)
