"""What a hero could do with the turn's action in a fight, and what each is worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.danger import is_idle
from tabletop.bots.steady.heroquest.odds import death, hurt_to_hero, stays_under, wounds
from tabletop.bots.steady.heroquest.survey import Survey, can_harm, cures, stamina
from tabletop.games.heroquest.content import BLACK_SHIELD, Content, Gear, Spell
from tabletop.games.heroquest.sight import has_line, monsters_in_sight
from tabletop.games.heroquest.state import Figure, Hero, Monster
from tabletop.games.heroquest.stats import (
    attack_odds,
    blow_with,
    burn_odds,
    check_harm,
    damage_odds,
    full_body,
    is_helpless,
    is_undead,
    reaches,
    usable,
    weapons,
)
from tabletop.games.heroquest.vocabulary import ATTACK, CAST, USE
from tabletop.rules.moves import Move


class Deed(NamedTuple):
    worth: float
    move: Move
    target: Figure
    weapon: Gear | None = None  # without one, it needs only a line of sight

    def works_from(self, survey: Survey, square: int) -> bool:
        content, view, aim = survey.content, survey.view, self.target.square
        if self.target is survey.hero:
            return True
        if square not in survey.walls.in_sight(aim):
            return False
        if self.weapon:
            return reaches(content, view, self.weapon, square, aim)
        return has_line(content, view, aim, square)


def menace(content: Content, monster: Monster) -> float:
    """The Body that it takes in a turn."""
    return hurt_to_hero(content, monster.attack, weights.USUAL_DEFENCE)


def worth(content: Content, monster: Monster) -> float:
    total = weights.PRESENCE + weights.MENACE * menace(content, monster) + weights.SPELL * len(monster.spells)
    return total * (weights.QUARRY if monster.quarry else 1)


def _harm(content: Content, monster: Monster, odds: Sequence[float]) -> float:
    progress = wounds(odds, monster.body) / monster.body
    return worth(content, monster) * (progress + weights.FINISH * (death(odds, monster.body) - progress))


def deeds(survey: Survey) -> Iterator[Deed]:
    """From wherever the hero might stand."""
    reserve = weights.RESERVE * (weights.LAST_STAND if _is_last_stand(survey) else 1)
    spells = [survey.content.spells[name] for name in dict.fromkeys(survey.hero.spells)]
    for monster in survey.foes:
        yield from _blows(survey, monster)
        yield from _uses(survey, monster, reserve)
        for spell in spells:
            if spell.target == "monster" and (gain := _curse(survey, spell, monster) - reserve) > 0:
                yield Deed(gain, survey.move(CAST, spell.name, monster.name), monster)
    for spell in spells:
        for friend in survey.company if spell.target == "hero" else ():
            if (gain := _blessing(survey, spell, friend, reserve)) > 0:
                yield Deed(gain, survey.move(CAST, spell.name, friend.name), friend)


def _is_last_stand(survey: Survey) -> bool:
    content = survey.content
    if any(monster.quarry or monster.spells or monster.full_body >= weights.TOUGH for monster in survey.foes):
        return True
    loss = sum(menace(content, monster) for monster in survey.foes)
    return sum(stamina(content, hero) for hero in survey.company) < weights.FAILING * loss


def _blows(survey: Survey, monster: Monster) -> Iterator[Deed]:
    content, view, hero = survey.content, survey.view, survey.hero
    move = survey.move(ATTACK, hero.name, monster.name)
    for weapon in weapons(content, hero):
        if not check_harm(monster, weapon.name):
            blow = blow_with(content, view, hero, weapon, monster)
            odds = attack_odds(content, view, blow.dice * blow.attacks, monster)
            yield Deed(_harm(content, monster, odds), move, monster, weapon)


def _uses(survey: Survey, monster: Monster, reserve: float) -> Iterator[Deed]:
    content, hero = survey.content, survey.hero
    for gear in usable(content, hero):
        if not gear.power or gear.name in survey.dungeon.spent or check_harm(monster, gear.name):
            continue
        move = survey.move(USE, gear.name, monster.name)
        if gear.power == "banish" and is_undead(content, monster) and monster.body > 1:
            yield Deed(worth(content, monster) - reserve, move, monster)
        elif gear.power == "pierce":
            dice = blow_with(content, survey.view, hero, gear, monster).dice
            odds = damage_odds(content.numbers.combat_die, dice, 0, BLACK_SHIELD)
            yield Deed(_harm(content, monster, odds) - reserve * weights.LAST_STAND, move, monster, gear)


def _curse(survey: Survey, spell: Spell, monster: Monster) -> float:
    content = survey.content
    if spell.effect:
        if is_idle(monster) or (spell.effect == "asleep" and is_undead(content, monster)):
            return 0
        # A sleeper loses more than one turn, and its defence.
        turns = stays_under(content, monster) * monster.body if spell.resisted else 1
        return worth(content, monster) * weights.LULL * turns
    if check_harm(monster, spell.name):
        return 0
    is_blow = spell.work == "genie"
    odds = attack_odds(content, survey.view, spell.amount, monster) if is_blow else burn_odds(content, spell)
    return _harm(content, monster, odds) * weights.ARMOUR * monster.defend


def _blessing(survey: Survey, spell: Spell, friend: Hero, reserve: float) -> float:
    content = survey.content
    if spell.work == "heal":
        return weights.HEALING if needs_healing(survey, friend) else 0
    if spell.effect in friend.effects or is_helpless(friend):
        return 0
    if spell.effect == "rock-skin":
        is_engaged = any(monster.square in survey.walls.joined[friend.square] for monster in survey.foes)
        return weights.ROCK_SKIN * is_engaged
    if spell.effect == "courage":
        seen = monsters_in_sight(content, survey.view, friend.square)
        toughest = max((monster.body for monster in seen if can_harm(friend, monster)), default=0)
        is_fighter = friend is not survey.hero and friend.body > weights.LOW_BODY
        return weights.COURAGE * toughest - reserve if is_fighter and toughest > 1 else 0
    return 0


def needs_healing(survey: Survey, friend: Hero) -> bool:
    """A cure does most at 0 Body, so it is cast sooner only on a hero who would have none then."""
    content, hero = survey.content, survey.hero
    if friend.body > weights.LOW_BODY or cures(content, friend) or friend.body == full_body(content, friend):
        return False
    return stamina(content, hero) - weights.CURE > friend.body + 1
