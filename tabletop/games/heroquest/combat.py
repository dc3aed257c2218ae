"""A hero's attack, with a weapon in hand or thrown (HQ-17 to HQ-23)."""

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.belongings import lose, the
from tabletop.games.heroquest.blows import strike
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.state import Monster
from tabletop.games.heroquest.stats import (
    Blow,
    able_weapons,
    best_blow,
    blow_with,
    check_harm,
    reaches,
    usable,
    weapons,
)
from tabletop.games.heroquest.telling import tell
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_DIAGONAL = 2  # steps
NO_SUCH_MONSTER = Refusal("HQ-17", "Choose a monster that is on the board.")


def check_attack_left(actor: Actor) -> Refusal | None:
    """A Heroic Brew is used up by the second attack, so it is never wasted."""
    return actor.check_action(is_repeat=actor.turn.deeds == [verbs.ATTACK] and "brew" in actor.hero.effects)


def spend_attack(actor: Actor) -> None:
    if actor.turn.deeds:
        del actor.hero.effects["brew"]
    actor.turn.second_blow = ""
    actor.act(verbs.ATTACK)


def _second_blow(actor: Actor, monster: Monster) -> Blow | None:
    """Of a weapon that attacks twice, against any monster of the right kind."""
    name, hero = actor.turn.second_blow, actor.hero
    if not name or name not in hero.gear or check_harm(monster, name):
        return None
    blow = blow_with(actor.content, actor.state, hero, actor.content.gear[name], monster)
    is_near = reaches(actor.content, actor.state, blow.weapon, hero.square, monster.square)
    return blow if is_near and blow.attacks > 1 else None


def _attacks(actor: Actor) -> list[Move]:
    if check_attack_left(actor) and not actor.turn.second_blow:
        return []
    shoots, here = any(gear.ranged for gear in usable(actor.content, actor.hero)), actor.hero.square
    near = [each for each in actor.in_sight if shoots or GRID.distance(here, each.square) <= _DIAGONAL]
    return [actor.move(verbs.ATTACK, actor.hero.name, monster.name) for monster in near]


def _check_attack(actor: Actor, move: Move) -> Refusal | None:
    monster = actor.state.monster(move.target)
    if refusal := actor.check_piece(move) or (
        None if monster and _second_blow(actor, monster) else check_attack_left(actor)
    ):
        return refusal
    if monster is None:
        return NO_SUCH_MONSTER
    able = able_weapons(actor.content, actor.state, actor.hero, monster, actor.hero.square)
    return None if any(able) else _why_not(actor, monster)


def _why_not(actor: Actor, monster: Monster) -> Refusal:
    content, hero = actor.content, actor.hero
    arms = weapons(content, hero)
    if any(reaches(content, actor.state, weapon, hero.square, monster.square) for weapon in arms):
        refusal = check_harm(monster, "its bane")
    else:
        refusal = actor.check_aim("HQ-21", monster) if any(weapon.ranged for weapon in arms) else None
    if refusal is None and monster.square in GRID.corners[hero.square]:
        return Refusal("HQ-17", f"{actor.who} has no weapon that reaches across that corner.")
    return refusal or Refusal("HQ-17", f"{actor.who} is not next to {monster.name}.")


def _attack(actor: Actor, move: Move) -> Flow:
    monster = actor.state.monster(move.target)
    assert monster is not None
    if blow := _second_blow(actor, monster):
        actor.turn.second_blow = ""
    else:
        blow = best_blow(actor.content, actor.state, actor.hero, monster)
        assert blow is not None
        spend_attack(actor)
        actor.turn.second_blow = blow.weapon.name if blow.attacks > 1 else ""
    means = f" with {the(blow.weapon.name)}" if blow.weapon.name else ""
    tell(actor.play, "attacked", "HQ-17", actor.hero, f"attacks {monster.name}{means}", monster.name)
    return strike(actor.play, actor.hero, monster, blow)


def _missiles(actor: Actor) -> list[str]:
    return [weapon.name for weapon in usable(actor.content, actor.hero) if weapon.thrown]


def _throws(actor: Actor) -> list[Move]:
    return [actor.move(verbs.THROW, name, each.name) for name in _missiles(actor) for each in actor.in_sight]


def _check_throw(actor: Actor, move: Move) -> Refusal | None:
    if refusal := check_attack_left(actor):
        return refusal
    if move.piece not in _missiles(actor):
        return Refusal("HQ-63", f"{actor.who} has no such weapon to throw.")
    if (monster := actor.state.monster(move.target)) is None:
        return NO_SUCH_MONSTER
    return actor.check_aim("HQ-21", monster) or check_harm(monster, move.piece)


def _throw(actor: Actor, move: Move) -> Flow:
    monster = actor.state.monster(move.target)
    assert monster is not None
    spend_attack(actor)
    blow = blow_with(actor.content, actor.state, actor.hero, actor.content.gear[move.piece], monster)
    lose(actor.content, actor.hero, move.piece)
    text = f"{actor.who} throws {the(move.piece)} at {monster.name}."
    actor.play.tell(Event("threw", "HQ-21", text, move.piece, monster.name))
    return strike(actor.play, actor.hero, monster, blow)


ATTACK = Action[Actor](_attacks, _check_attack, _attack)
THROW = Action[Actor](_throws, _check_throw, _throw)
