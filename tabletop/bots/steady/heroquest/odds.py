"""The sums that both sides do."""

from collections.abc import Sequence
from functools import cache

from tabletop.games.heroquest.content import PLAIN_DIE, WHITE_SHIELD, Content
from tabletop.games.heroquest.state import Hero, Monster
from tabletop.games.heroquest.stats import damage_odds, mind


def wounds(odds: Sequence[float], body: int) -> float:
    """The Body that a figure can expect to lose."""
    return sum(chance * min(damage, body) for damage, chance in enumerate(odds))


def death(odds: Sequence[float], body: int) -> float:
    return sum(odds[body:])


@cache
def hurt_to_hero(content: Content, attack: int, defence: int) -> float:
    return wounds(damage_odds(content.numbers.combat_die, attack, defence, WHITE_SHIELD), attack)


def stays_under(content: Content, figure: Hero | Monster) -> float:
    """The chance of failing one Mind roll."""
    return ((content.numbers.mind_roll - 1) / len(PLAIN_DIE)) ** mind(content, figure)


@cache
def chance_to_walk(dice: int, steps: int) -> float:
    """Of rolling at least that many."""
    if not dice:
        return float(steps <= 0)
    return sum(chance_to_walk(dice - 1, steps - int(face)) for face in PLAIN_DIE) / len(PLAIN_DIE)
