"""What a drop would do, with its odds, in a few words."""

from collections.abc import Sequence

from tabletop.games.heroquest import stats
from tabletop.games.heroquest.content import SKULL, Content, Spell
from tabletop.games.heroquest.disarming import disarm_odds, odds_against
from tabletop.games.heroquest.state import Adventure, AnyFigure, Hero
from tabletop.games.heroquest.vocabulary import DISARM
from tabletop.rules.words import counted, percent


def attack_words(content: Content, view: Adventure, dice: int, target: AnyFigure) -> str:
    against = f"{counted(dice, 'die', 'dice')} against {stats.defend_dice(content, view, target)}"
    return f"{against}, {_harm(stats.attack_odds(content, view, dice, target), target)}"


def blow_words(content: Content, view: Adventure, blow: stats.Blow, target: AnyFigure) -> str:
    twice = ", twice" if blow.attacks > 1 else ""
    return f"{blow.weapon.name or 'Attack'}{twice}: {attack_words(content, view, blow.dice, target)}"


def spell_words(content: Content, view: Adventure, spell: Spell, target: AnyFigure | None) -> str:
    if target and spell.work == "genie":
        return f"{spell.name}: {attack_words(content, view, spell.amount, target)}"
    if target and spell.work == "burn":
        return f"{spell.name}: {_harm(stats.burn_odds(content, spell), target)}"
    if target and spell.work == "heal":
        return f"{spell.name}: {min(spell.amount, stats.full_body(content, target) - target.body)} Body"
    return f"Cast {spell.name}"


def trap_words(content: Content, hero: Hero, verb: str) -> str:
    return percent(disarm_odds(content, hero) if verb == DISARM else odds_against(content, SKULL))


def _harm(odds: Sequence[float], target: AnyFigure) -> str:
    wound, slay = sum(odds[1:]), sum(odds[target.body :])
    if target.body == 1:
        return f"{percent(slay)} to slay"
    return f"{percent(wound)} to wound" + (f", {percent(slay)} to slay" if slay else "")
