"""What a wound or a dread spell is worth to Zargon."""

from collections.abc import Iterator, Sequence

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.odds import death, stays_under, wounds
from tabletop.bots.steady.heroquest.outfitting import loss
from tabletop.bots.steady.heroquest.survey import cures, stamina
from tabletop.games.heroquest.content import Content, Spell
from tabletop.games.heroquest.dread import aims
from tabletop.games.heroquest.state import Adventure, AnyFigure, Hero, Monster
from tabletop.games.heroquest.stats import attack_dice, burn_odds, is_helpless
from tabletop.games.heroquest.vocabulary import thing_of


def harm(content: Content, view: Adventure, victim: AnyFigure, odds: Sequence[float]) -> float:
    """A wound counts for more the nearer it brings a death."""
    lost, dies = wounds(odds, victim.body), death(odds, victim.body)
    if isinstance(victim, Monster):
        return -lost
    if not isinstance(victim, Hero):
        return weights.CAPTIVE * (lost + dies)
    might = attack_dice(content, view, victim) + weights.SPELL_IN_DICE * len(victim.spells)
    nearer_death = lost / stamina(content, victim) + weights.DEATH_BLOW * dies * (not cures(content, victim))
    worth = weights.ATTRITION * lost + weights.FOCUS * might * nearer_death
    is_needed = any(monster.only_harmed_by in victim.gear for monster in view.dungeon.monsters)
    return worth * (weights.BLADE_BEARER if is_needed else 1)


def castings(content: Content, view: Adventure, caster: Monster) -> Iterator[tuple[float, Spell, str]]:
    """Each spell and target that the caster has from its square, with its worth."""
    for name in dict.fromkeys(caster.spells):
        spell = content.dread_spells[name]
        for target, struck in aims(content, view, caster, spell).items():
            others = [figure for figure in struck if figure.name != caster.name]
            yield _worth(content, view, caster, spell, target, others), spell, target


def _worth(
    content: Content, view: Adventure, caster: Monster, spell: Spell, target: str, struck: list[AnyFigure]
) -> float:
    heroes = [figure for figure in struck if isinstance(figure, Hero)]
    if spell.work == "summon":
        return weights.SUMMONING
    if spell.work == "escape":
        return weights.ESCAPING * (2 * caster.body <= caster.full_body)
    if spell.work == "rust":
        return weights.RUSTING * (1 + loss(content, heroes[0], thing_of(heroes[0].name, target)))
    if spell.work == "burn":
        total = sum(harm(content, view, figure, burn_odds(content, spell)) for figure in struck)
    else:
        total = sum(_affliction(content, view, spell, hero) for hero in heroes)
    is_wasted = spell.target != "hero" and len(heroes) < min(2, len(view.standing))
    return total * (weights.WASTE if is_wasted and caster.body == caster.full_body else 1)


def _affliction(content: Content, view: Adventure, spell: Spell, hero: Hero) -> float:
    """Most against a strong arm and a weak mind."""
    if is_helpless(hero) or "commanded" in hero.effects:
        return 0
    lasts = 1 if spell.effect == "held" else stays_under(content, hero)
    return weights.AFFLICTIONS.get(spell.effect or "", 1) * lasts * attack_dice(content, view, hero) / 2
