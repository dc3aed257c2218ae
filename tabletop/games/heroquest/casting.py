"""A hero's spells (HQ-24)."""

from collections.abc import Iterator

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.blows import parry
from tabletop.games.heroquest.content import Spell
from tabletop.games.heroquest.exploring import open_door, shut_door
from tabletop.games.heroquest.harm import hurt
from tabletop.games.heroquest.magic import check_effect, tell_cast, work_on
from tabletop.games.heroquest.sight import monsters_in_sight
from tabletop.games.heroquest.state import Delve, Hero, Monster
from tabletop.games.heroquest.stats import called, check_harm, is_undead, with_power
from tabletop.games.heroquest.telling import roll_combat
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Move, Refusal


def _has_second_spell(actor: Actor) -> bool:
    deeds = actor.turn.deeds
    return (
        len(deeds) == 1
        and deeds[0] in actor.content.spells
        and bool(with_power(actor.content, actor.hero, "second-spell"))
    )


def _candidates(actor: Actor) -> Iterator[Move]:
    if not actor.hero.spells or (actor.turn.deeds and not _has_second_spell(actor)):
        return
    friends = [hero for hero in actor.state.heroes if hero.square in actor.sight]
    for name in dict.fromkeys(actor.hero.spells):
        spell = actor.content.spells[name]
        for figure in friends if spell.target == "hero" else actor.in_sight:
            yield actor.move(verbs.CAST, name, figure.name)
        if spell.work == "genie":
            shut = (door for door in actor.dungeon.doors if not door.open)
            yield from (actor.move(verbs.CAST, name, verbs.door_name(door)) for door in shut)


def _check(actor: Actor, move: Move) -> Refusal | None:
    deeds = actor.turn.deeds
    if refusal := actor.check_action(bool(deeds) and move.piece not in deeds and _has_second_spell(actor)):
        return refusal
    if move.piece not in actor.hero.spells:
        return Refusal("HQ-24", f"{actor.who} has no such spell left in this quest.")
    spell = actor.content.spells[move.piece]
    if spell.work == "genie" and shut_door(actor.play, move.target):
        return None
    if (target := _target(actor, spell, move)) is None:
        return Refusal(
            "HQ-63", f"{spell.name} is cast on a {spell.target}{' or a shut door' * (spell.work == 'genie')}."
        )
    return (
        actor.check_aim("HQ-24", target)
        or check_effect(actor.content, target, spell)
        or _check_use(actor, spell, target)
    )


def _target(actor: Actor, spell: Spell, move: Move) -> Hero | Monster | None:
    return actor.state.hero(move.target) if spell.target == "hero" else actor.state.monster(move.target)


def _check_use(actor: Actor, spell: Spell, target: Hero | Monster) -> Refusal | None:
    if spell.effect == "asleep" and isinstance(target, Monster) and is_undead(actor.content, target):
        return Refusal("HQ-63", "The undead never sleep.")
    if spell.effect == "courage" and not monsters_in_sight(actor.content, actor.state, target.square):
        return Refusal("HQ-A06", f"Courage would lapse at once, as {called(target)} sees no monster.")
    return None if spell.effect else check_harm(target, spell.name)


def _cast(actor: Actor, move: Move) -> Flow:
    play, hero, spell = actor.play, actor.hero, actor.content.spells[move.piece]
    actor.act(spell.name)
    if target := _target(actor, spell, move):
        cast_on(play, hero, spell, target)
    elif door := shut_door(play, move.target):
        hero.spells.remove(spell.name)
        tell_cast(play, "HQ-24", hero, spell, " on a door", move.target, door.squares)
        open_door(play, "HQ-63", hero, door, "The door swings open.")
    return no_questions()


def cast_on(play: Delve, hero: Hero, spell: Spell, target: Hero | Monster) -> None:
    hero.spells.remove(spell.name)
    tell_cast(
        play,
        "HQ-24",
        hero,
        spell,
        "" if target is hero else f" on {called(target)}",
        target.name,
        [target.square],
    )
    if spell.work == "genie":
        skulls = roll_combat(play, "HQ-63", hero, spell.amount, "attack")
        hurt(play, "HQ-19", target, skulls and skulls - parry(play, "HQ-19", target), hero)
    else:
        work_on(play, hero, spell, target)


CAST = Action[Actor](_candidates, _check, _cast)
