"""How many dice a test or a combat rolls, and the roll itself."""

from fractions import Fraction
from typing import NamedTuple

from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.content import BLANK, HIT, Card, Content, Modifier, Stat
from tabletop.games.heart_of_darkness.curses import feel
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.games.heart_of_darkness.stats import bonus, current, health
from tabletop.rules.events import Event
from tabletop.rules.odds import hit_odds
from tabletop.rules.words import counted


class Roll(NamedTuple):
    """`needed` is the hits that pass the test, or that clear the location."""

    stat: Stat
    modifier: Modifier | None
    dice: int
    needed: int = 1
    rerolls: int = 0

    def chance(self, content: Content, hits: int | None = None) -> Fraction:
        """Of at least that many hits, or else of those needed."""
        odds = hit_odds(content.numbers.die, HIT, self.dice, self.rerolls)
        return sum(odds[self.needed if hits is None else hits :], Fraction(0))


def stat_roll(
    content: Content,
    state: Island,
    player: Player,
    stat: Stat,
    modifier: Modifier | None = None,
    extra: int = 0,
) -> Roll:
    """HD-58, HD-59."""
    extra += bonus(content, state, player, modifier) if modifier else 0
    return Roll(stat, modifier, max(1, current(content, state, player, stat) + extra))


def card_roll(content: Content, state: Island, player: Player, card: Card) -> Roll | None:
    """HD-70, HD-75."""
    if card.kind == "trap":
        return stat_roll(content, state, player, "strength", "trap", card.dice)
    return stat_roll(content, state, player, "sanity", "ritual", card.dice) if card.kind == "ritual" else None


def combat_roll(content: Content, state: Island, player: Player, weapon: str = "") -> Roll:
    """HD-63."""
    roll = stat_roll(
        content, state, player, "strength", "combat", content.cards[weapon].dice if weapon else 0
    )
    needed = sum(health(state, creature) for creature in state.creatures_at(player.location))
    return roll._replace(needed=needed, rerolls=bonus(content, state, player, "rerolls"))


def roll_hits(actor: Actor, roll: Roll, rule: str) -> int:
    """A miss is rerolled unasked while a hit is still of use, as that can do no harm (HD-A07)."""
    if roll.modifier:
        feel(actor.play, actor.player, roll.modifier)
    faces = _throw(actor, roll.dice, "rolls", rule)
    if faces.count(HIT) < roll.needed and (again := min(roll.rerolls, faces.count(BLANK))):
        faces += _throw(actor, again, "rerolls", "HD-A07")
    return faces.count(HIT)


def _throw(actor: Actor, dice: int, verb: str, rule: str) -> tuple[str, ...]:
    faces = actor.play.roll(actor.content.numbers.die, dice)
    text = f"{actor.who} {verb} {counted(dice, 'die', 'dice')}: {counted(faces.count(HIT), 'hit')}."
    actor.play.tell(Event("rolled", rule, text, actor.player.protagonist, faces=faces))
    return faces
