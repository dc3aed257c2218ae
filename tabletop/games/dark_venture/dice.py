"""The rolls that the rules call for, their odds, and the rolling."""

from functools import cache
from typing import NamedTuple

from tabletop.games.dark_venture.content import D6, Content, Modifier, Stat
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import armour, attack_bonus, attribute, bonus
from tabletop.rules.events import Event
from tabletop.rules.odds import roll_odds


@cache
def _sums(dice: int) -> dict[int, float]:
    chances: dict[int, float] = {}
    for faces, ways in roll_odds(D6, dice).items():
        total = sum(map(int, faces))
        chances[total] = chances.get(total, 0) + ways / len(D6) ** dice
    return chances


class Roll(NamedTuple):
    dice: int
    plus: int = 0
    needed: int = 0  # the least total that succeeds, if it can fail

    def __str__(self) -> str:
        plus = f" {'+' if self.plus > 0 else '-'} {abs(self.plus)}" if self.plus else ""
        return f"{self.dice}d6{plus}" + (f", {self.needed} or more" if self.needed else "")

    @property
    def is_possible(self) -> bool:
        return self.dice * len(D6) + self.plus >= self.needed

    def totals(self) -> dict[int, float]:
        """The chance of each."""
        return {total + self.plus: chance for total, chance in _sums(self.dice).items()}

    @property
    def chance(self) -> float:
        return sum(chance for total, chance in self.totals().items() if total >= self.needed)


def _plus(content: Content, state: World, figure: Figure, stat: Stat, modifier: Modifier) -> int:
    return attribute(content, state, figure, stat) + bonus(content, state, figure, modifier)


def search_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-10."""
    return Roll(1, _plus(content, state, figure, "mind", "search"), content.numbers.rolls.search)


def collect_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-29."""
    return Roll(2, _plus(content, state, figure, "luck", "collect"), content.numbers.rolls.collect)


def upgrade_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-37."""
    return Roll(2, _plus(content, state, figure, "mind", "upgrade"), content.numbers.rolls.upgrade)


def flee_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-G13."""
    return Roll(2, _plus(content, state, figure, "speed", "flee"), content.numbers.rolls.flee)


def rest_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-G15."""
    return Roll(1, content.numbers.rest_bonus + bonus(content, state, figure, "rest"))


def recruit_roll(content: Content, state: World, hero: Figure, npc: Figure) -> Roll:
    """DV-G16."""
    numbers, card = content.numbers, content.character_of[npc.name]
    kinship = numbers.kinship if card.faction == content.character_of[hero.name].faction else 0
    needed = numbers.rolls.recruit_hero if card.role == "hero" else numbers.rolls.recruit_follower
    return Roll(2, _plus(content, state, hero, "mind", "recruit") + kinship, needed)


def first_strike_roll(content: Content, state: World, figure: Figure) -> Roll:
    """DV-11."""
    return Roll(2, _plus(content, state, figure, "speed", "first_strike"))


def attack_roll(content: Content, state: World, figure: Figure, target: Figure) -> Roll:
    """DV-12."""
    return Roll(2, attribute(content, state, figure, "power") + attack_bonus(content, state, figure, target))


def damage(content: Content, state: World, figure: Figure, target: Figure, total: int) -> int:
    """DV-13, DV-G12."""
    return max(content.numbers.least_damage, total - armour(content, state, target, figure))


def damage_odds(content: Content, state: World, figure: Figure, target: Figure) -> dict[int, float]:
    """The chance of each amount of damage from one attack."""
    chances: dict[int, float] = {}
    for total, chance in attack_roll(content, state, figure, target).totals().items():
        amount = damage(content, state, figure, target, total)
        chances[amount] = chances.get(amount, 0) + chance
    return chances


def throw(play: Venture, figure: Figure, roll: Roll, rule: str, why: str) -> int:
    """Gives the total. `why` follows the word "rolls", as in "to search"."""
    faces = play.roll(D6, roll.dice)
    total = sum(map(int, faces)) + roll.plus
    if play.witness:
        text = f"{subject(play.content, figure.name)} rolls {why}: {_worked_out(roll, faces, total)}."
        play.tell(Event("rolled", rule, text, figure.name, faces=faces, amount=roll.plus, needed=roll.needed))
    return total


def _worked_out(roll: Roll, faces: tuple[str, ...], total: int) -> str:
    working = " + ".join(faces) + (f" {'+' if roll.plus > 0 else '-'} {abs(roll.plus)}" if roll.plus else "")
    shown = f"{working} = {total}" if roll.plus or roll.dice > 1 else working
    verdict = f", {'enough for' if total >= roll.needed else 'short of'} {roll.needed}" if roll.needed else ""
    return shown + verdict


def passes(play: Venture, figure: Figure, roll: Roll, rule: str, why: str) -> bool:
    return throw(play, figure, roll, rule, why) >= roll.needed
