"""One attack, from the first roll to the wound (HQ-18, HQ-19, HQ-53)."""

from tabletop.games.heroquest.belongings import the
from tabletop.games.heroquest.harm import hurt
from tabletop.games.heroquest.magic import drink
from tabletop.games.heroquest.state import AnyFigure, Delve, Hero, Monster
from tabletop.games.heroquest.stats import (
    Blow,
    attack_dice,
    called,
    close_blow,
    defend_dice,
    is_helpless,
    shield_face,
    subject,
)
from tabletop.games.heroquest.telling import roll_combat, tell
from tabletop.games.heroquest.vocabulary import DECLINE, USE
from tabletop.rules.decision import Asking, Flow, one_of
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


def wield(hero: Hero, blow: Blow) -> None:
    hero.effects.pop("courage", None)
    hero.effects.pop("strength", None)
    hero.shield_slung |= blow.weapon.two_handed


def strike(play: Delve, hero: Hero, monster: Monster, blow: Blow, pierces: bool = False) -> Flow:
    skulls = roll_combat(play, "HQ-18", hero, blow.dice, "attack")
    wield(hero, blow)
    shields = parry(play, "HQ-19", monster) if skulls and not pierces else 0
    name = blow.weapon.name
    could_tell = skulls < blow.dice and 0 <= skulls - shields < monster.body
    if blow.weapon.power == "reroll" and name not in play.state.dungeon.spent and could_tell:
        prompt = f"Roll one attack die again with {the(name)}? It works once a quest."
        if (yield from _offer(hero, [name], "reroll", prompt, is_wise=monster.full_body > 1)):
            play.state.dungeon.spent.append(name)
            second_try = roll_combat(play, "HQ-A07", hero, 1, "reroll")
            shields += parry(play, "HQ-19", monster) if second_try and not skulls else 0
            skulls += second_try
    hurt(play, "HQ-19", monster, skulls - shields, hero)


def parry(play: Delve, rule: str, figure: AnyFigure) -> int:
    dice = defend_dice(play.content, play.state, figure)
    shields = roll_combat(play, rule, figure, dice, "defend", shield_face(figure))
    if dice:
        figure.effects.pop("defence", None)
    return shields


def assail(play: Delve, attacker: Monster | Hero, victim: AnyFigure) -> Flow:
    """Zargon's attack, with a monster or a hero whom he commands."""
    tell(play, "attacked", "HQ-53", attacker, f"attacks {called(victim)}", victim.name)
    skulls = roll_combat(play, "HQ-53", attacker, attack_dice(play.content, play.state, attacker), "attack")
    if isinstance(attacker, Hero):
        wield(attacker, close_blow(play.content, play.state, attacker))
    if skulls and isinstance(victim, Hero) and not is_helpless(victim):
        yield from _brace(play, victim, skulls)
    hurt(play, "HQ-53", victim, skulls and skulls - parry(play, "HQ-53", victim))


def _brace(play: Delve, hero: Hero, skulls: int) -> Flow:
    while potions := [name for name in hero.gear if play.content.item(name).effect == "defence"]:
        prompt = f"{subject(hero)} faces {counted(skulls, 'skull')}. Drink {the(potions[0])} first?"
        is_wise = skulls >= min(hero.body, defend_dice(play.content, play.state, hero) + 1)
        if not (potion := (yield from _offer(hero, potions, "defence", prompt, is_wise))):
            return
        drink(play, hero, potion)


def _offer(hero: Hero, items: list[str], topic: str, prompt: str, is_wise: bool) -> Asking[str]:
    """Gives the item to use, if any."""
    moves = [*(Move(hero.seat, USE, item) for item in dict.fromkeys(items)), Move(hero.seat, DECLINE)]
    refusal = Refusal("HQ-A07", f"First say whether to use {the(items[0])}.")
    answer = yield one_of(
        moves, topic=topic, prompt=prompt, refusal=refusal, suggested=moves[0 if is_wise else -1]
    )
    return answer.piece
