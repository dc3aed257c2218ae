"""Terror, the frenzy, and the ways that a game ends."""

from typing import Any, NoReturn

from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.state import Night
from tabletop.games.horrified.supply import discard_items
from tabletop.rules.events import Event
from tabletop.rules.play import Outcome
from tabletop.rules.words import capital


def lose(night: Night, rule: str, reason: str) -> NoReturn:
    night.end(Outcome(won=False, winners=(), reason=reason, rule=rule))


def raise_terror(night: Night) -> None:
    state = night.state
    state.terror += 1
    night.tell(Event("terror", "HO-51", f"Terror rises to {state.terror}."))
    if state.terror >= night.content.numbers.terror_limit:
        lose(night, "HO-51", "Terror has overrun the town.")


def pass_frenzy(night: Night) -> None:
    """HO-49. The holder may have just been defeated."""
    state, monsters = night.state, night.content.monsters
    at_large = [name for name in monsters if name in state.tasks]
    higher = [name for name in at_large if monsters[name].frenzy > monsters[state.frenzy].frenzy]
    holder = (higher or at_large)[0]
    if holder != state.frenzy:
        state.frenzy = holder
        night.tell(Event("frenzy", "HO-49", f"The frenzy passes to {monsters[holder].title}.", holder))


def vanquish(night: Night, monster: Monster[Any]) -> None:
    """HO-25, HO-26, HO-50."""
    state = night.state
    kept = monster.kept_items(state.tasks.pop(monster.name))
    discard_items(night, kept, kept)
    for figure in monster.figures:
        del state.monsters[figure.name]
    for hero in state.heroes:
        hero.marks = [mark for mark in hero.marks if mark != monster.mark]
    night.tell(
        Event("vanquished", "HO-25", f"{capital(monster.title)} will trouble the town no more.", monster.name)
    )
    if not state.tasks:
        everyone = tuple(hero.seat for hero in state.heroes)
        night.end(Outcome(won=True, winners=everyone, reason="Every monster is defeated.", rule="HO-50"))
    if state.frenzy == monster.name:
        pass_frenzy(night)
