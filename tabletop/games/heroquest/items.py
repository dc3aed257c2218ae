"""Using holy water and the artifacts that are not simply worn or wielded, and giving things away."""

from collections.abc import Iterable, Iterator

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.belongings import can_part_with, find, gifts, give, lose, the
from tabletop.games.heroquest.blows import strike
from tabletop.games.heroquest.combat import NO_SUCH_MONSTER, check_attack_left, spend_attack
from tabletop.games.heroquest.content import Gear
from tabletop.games.heroquest.exploring import put_at_start, put_near
from tabletop.games.heroquest.harm import slay
from tabletop.games.heroquest.magic import affect, passes_mind_roll
from tabletop.games.heroquest.state import OFF_BOARD, Hero, Monster
from tabletop.games.heroquest.stats import blow_with, check_harm, full_body, is_undead, reaches, usable
from tabletop.games.heroquest.telling import tell
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_AT_A_MONSTER = ("banish", "pierce", "hold")


def _uses(actor: Actor) -> Iterator[Move]:
    for gear in usable(actor.content, actor.hero):
        if gear.power in _AT_A_MONSTER:
            yield from (actor.move(verbs.USE, gear.name, monster.name) for monster in actor.in_sight)
        elif gear.power == "revive":
            yield from (actor.move(verbs.USE, gear.name, hero.name) for hero in actor.state.heroes)
        elif gear.power == "return":
            yield actor.move(verbs.USE, gear.name)


def _check_use(actor: Actor, move: Move) -> Refusal | None:
    gear = actor.content.item(move.piece)
    if gear not in usable(actor.content, actor.hero):
        return Refusal("HQ-63", f"{actor.who} has no such thing to use.")
    if gear.name in actor.dungeon.spent:
        return Refusal("HQ-63", "That works only once a quest.")
    if gear.power in _AT_A_MONSTER:
        monster = actor.state.monster(move.target)
        return _check_on(actor, gear, monster) if monster else NO_SUCH_MONSTER
    if gear.power == "revive":
        is_dead = (hero := actor.state.hero(move.target)) and hero.fate == "dead"
        return None if is_dead else Refusal("HQ-63", "That is only for a dead hero.")
    if gear.power == "return":
        return None
    return (
        Refusal("HQ-66", "A potion is drunk.") if gear.potion else Refusal("HQ-63", "That works by itself.")
    )


def _check_on(actor: Actor, gear: Gear, monster: Monster) -> Refusal | None:
    if gear.power == "hold":
        is_held = "held" in monster.effects
        return (
            Refusal("HQ-A06", f"{monster.name} is already held fast.")
            if is_held
            else actor.check_aim("HQ-21", monster)
        )
    if (
        refusal := check_attack_left(actor)
        or actor.check_aim("HQ-21", monster)
        or check_harm(monster, gear.name)
    ):
        return refusal
    if gear.power == "banish":
        return None if is_undead(actor.content, monster) else Refusal("HQ-63", "That harms only the undead.")
    if reaches(actor.content, actor.state, gear, actor.hero.square, monster.square):
        return None
    return Refusal("HQ-17", f"{actor.who} is not next to {monster.name}.")


def _use(actor: Actor, move: Move) -> Flow:
    gear = actor.content.item(move.piece)
    if gear.power in ("pierce", "hold"):
        actor.dungeon.spent.append(gear.name)
    else:
        lose(actor.content, actor.hero, gear.name)
    monster = actor.state.monster(move.target)
    text = f"{actor.who} uses {the(gear.name)}{f' on {monster.name}' if monster else ''}."
    actor.play.tell(Event("used", "HQ-63", text, gear.name, move.target))
    if monster:
        yield from _use_on(actor, gear, monster)
    elif fallen := actor.state.hero(move.target):
        _revive(actor, fallen)
    else:
        _return_to_start(actor)


def _use_on(actor: Actor, gear: Gear, monster: Monster) -> Flow:
    play, hero = actor.play, actor.hero
    if gear.power == "hold":
        if passes_mind_roll(play, monster):
            tell(play, "recovered", "HQ-72", monster, "tears free", "held")
        else:
            affect(play, monster, "held")
        return
    spend_attack(actor)
    if gear.power == "banish":
        slay(play, monster, hero)
    else:
        yield from strike(
            play, hero, monster, blow_with(actor.content, actor.state, hero, gear, monster), pierces=True
        )


def _revive(actor: Actor, hero: Hero) -> None:
    """HQ-G14."""
    hero.fate, hero.body = "", full_body(actor.content, hero)
    put_near(actor.play, "revived", "HQ-G14", hero, actor.hero.square, "lives again")
    for remains in [each for each in actor.dungeon.remains if each.hero == hero.name]:
        actor.dungeon.remains.remove(remains)
        find(actor.play, "HQ-G14", hero, remains.gold, remains.gear, "has back")


def _return_to_start(actor: Actor) -> None:
    for hero in [hero for hero in actor.state.standing if hero.square in actor.sight]:
        put_at_start(actor.play, "placed", "HQ-63", hero, "is whisked back to the start")


def _gifts(actor: Actor) -> Iterable[Move]:
    area, giver = actor.area, actor.hero
    company = [hero for hero in actor.state.heroes if hero.square in area and hero is not giver]
    return gifts(actor.content, giver, company) if company else ()


def _check_give(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_calm("HQ-16"):
        return refusal
    if not can_part_with(actor.content, actor.hero, move.piece):
        return Refusal("HQ-16", f"{actor.who} has no such thing to give.")
    receiver = actor.state.hero(move.target)
    if receiver is None or receiver is actor.hero or receiver.square == OFF_BOARD:
        return Refusal("HQ-16", "Give it to another hero on the board.")
    if receiver.square not in actor.area:
        return Refusal("HQ-G07", f"The {receiver.name} is not in the same room or corridor.")
    return None


def _give(actor: Actor, move: Move) -> Flow:
    if receiver := actor.state.hero(move.target):
        give(actor.play, "HQ-16", actor.hero, move.piece, receiver)
    return no_questions()


USE = Action[Actor](_uses, _check_use, _use)
GIVE = Action[Actor](_gifts, _check_give, _give)
