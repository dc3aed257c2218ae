"""What spells and potions do to a figure, whoever's they are, and how it wears off (HQ-72, HQ-G15)."""

from collections.abc import Iterable

from tabletop.games.heroquest.belongings import lose, the
from tabletop.games.heroquest.content import GRID, Content, Effect, Gear, Spell
from tabletop.games.heroquest.harm import heal, hurt
from tabletop.games.heroquest.sight import monsters_in_sight
from tabletop.games.heroquest.state import AnyFigure, Captive, Delve, Hero, Monster
from tabletop.games.heroquest.stats import EFFECTS, check_harm, full_body, mind, subject
from tabletop.games.heroquest.telling import roll_plain, tell, tell_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal

_SHAKEN_OFF: tuple[Effect, ...] = ("asleep", "dread", "commanded", "afraid")
_LOSES_THE_TURN: tuple[Effect, ...] = ("held", "asleep", "dread", "commanded")
_ADDS_UP: tuple[Effect, ...] = ("strength", "defence")


def check_effect(content: Content, figure: AnyFigure, source: Spell | Gear) -> Refusal | None:
    """Nothing is spent on a figure to whom it could do nothing (HQ-A06)."""
    if source.effect in figure.effects and source.effect not in _ADDS_UP:
        return Refusal("HQ-A06", f"{subject(figure)} is already {EFFECTS[source.effect]}.")
    heals = source.work == "heal" if isinstance(source, Spell) else source.power == "heal"
    if heals and figure.body == full_body(content, figure):
        return Refusal("HQ-A06", f"{subject(figure)} is not wounded.")
    return None


def affect(play: Delve, figure: AnyFigure, effect: Effect, amount: int = 0) -> None:
    figure.effects[effect] = figure.effects.get(effect, 0) + amount
    tell(play, "affected", "HQ-63", figure, f"is {EFFECTS[effect]}", effect)


def recover(play: Delve, rule: str, figure: AnyFigure, effect: Effect) -> None:
    del figure.effects[effect]
    tell(play, "recovered", rule, figure, f"is no longer {EFFECTS[effect]}", effect)


def passes_mind_roll(play: Delve, figure: Hero | Monster) -> bool:
    rolls = roll_plain(play, "HQ-72", figure, mind(play.content, figure), "mind")
    return any(roll >= play.content.numbers.mind_roll for roll in rolls)


def tell_cast(
    play: Delve, rule: str, caster: AnyFigure, spell: Spell, at: str, target: str, squares: Iterable[int]
) -> None:
    route = tuple(GRID.names[square] for square in (caster.square, *squares))
    play.tell(Event("cast", rule, f"{subject(caster)} casts {spell.name}{at}.", spell.name, target, route))


def work_on(play: Delve, caster: AnyFigure, spell: Spell, figure: AnyFigure) -> None:
    if spell.work == "heal" and isinstance(figure, Hero):
        heal(play, "HQ-63", figure, spell.amount)
    elif spell.work == "burn":
        _burn(play, caster, spell, figure)
    elif spell.effect and not isinstance(figure, Captive):
        if spell.resisted and passes_mind_roll(play, figure):
            tell(play, "recovered", "HQ-72", figure, "shakes off the spell", spell.effect)
        else:
            affect(play, figure, spell.effect, spell.amount)


def _burn(play: Delve, caster: AnyFigure, spell: Spell, figure: AnyFigure) -> None:
    damage = 0
    if not check_harm(figure, spell.name):
        rolls = roll_plain(play, "HQ-63", figure, spell.saves, "save")
        damage = spell.amount - sum(roll >= play.content.numbers.saving_roll for roll in rolls)
    hurt(play, "HQ-63", figure, damage, caster)


def drink(play: Delve, hero: Hero, name: str) -> None:
    potion = play.content.item(name)
    lose(play.content, hero, name)
    tell_of(play, "drank", "HQ-66", hero, f"drinks {the(name)}", name)
    if potion.effect:
        affect(play, hero, potion.effect, potion.amount)
    else:
        heal(play, "HQ-66", hero, potion.amount or sum(roll_plain(play, "HQ-66", hero, 1, "heal")))


def comes_round(play: Delve, figure: Hero | Monster) -> bool:
    """At the start of its turn. Gives whether it may take that turn."""
    if not figure.effects:
        return True
    for effect in _SHAKEN_OFF:
        if effect in figure.effects and passes_mind_roll(play, figure):
            recover(play, "HQ-72", figure, effect)
    hindrance = next((effect for effect in _LOSES_THE_TURN if effect in figure.effects), None)
    figure.effects.pop("held", None)
    if hindrance:
        tell(play, "skipped", "HQ-G15", figure, f"is {EFFECTS[hindrance]}, and misses a turn", hindrance)
    return hindrance is None


def lapse_courage(play: Delve, hero: Hero) -> None:
    if "courage" in hero.effects and not monsters_in_sight(play.content, play.state, hero.square):
        recover(play, "HQ-63", hero, "courage")
