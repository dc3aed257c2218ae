"""How a fight is likely to go, and what it would bring."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.survey import Survey, fall_chance, mean
from tabletop.games.dark_venture.dice import attack_roll, damage, first_strike_roll
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import can_fight, is_fighting, is_guarding, is_hostile, kill_points
from tabletop.games.dark_venture.story.fights import HOST_POINTS


class Fighter(NamedTuple):
    name: str
    health: float
    blow: float  # its mean damage


class Fight(NamedTuple):
    """To the end, as one hero would find it."""

    wounds: float
    spoils: float  # less what its follower suffers
    foes: tuple[str, ...] = ()

    def risk(self, health: float) -> float:
        return fall_chance(health, self.wounds)

    def worth(self, survey: Survey, health: float, ap: float = 0) -> float:
        risk = self.risk(health)
        return (1 - risk) * self.spoils - survey.harm(health, self.wounds, risk, ap)


def fighters(survey: Survey, side: Sequence[Figure], against: Sequence[Figure]) -> list[Fighter]:
    content, view = survey.content, survey.view
    target = min(against, key=lambda figure: figure.health)

    def blow(figure: Figure) -> float:
        if content.character_of[figure.name].temper == "inert":
            return 0
        # A tonic that was drunk beforehand counts only once the fight is on.
        tonic = 0 if is_fighting(view, figure) else figure.boosts.get("power", 0)
        total = round(mean(attack_roll(content, view, figure, target))) + tonic
        return damage(content, view, figure, target, total)

    return [Fighter(figure.name, figure.health, blow(figure)) for figure in side]


def wounds_taken(ours: Sequence[Fighter], theirs: Sequence[Fighter], lead: float) -> float:
    """By our whole side, which kills the most pressing foe first. `lead` is its chance of first strike."""
    blow = max(1, sum(each.blow for each in ours) / len(ours))
    # With several on our side, a foe may get its blow in between theirs.
    rounds, total = (1 - 1 / len(ours)) / 2 - lead, 0.0
    for foe in sorted(theirs, key=lambda foe: -foe.blow / max(1, foe.health)):
        rounds += max(1, foe.health / blow + weights.OVERKILL) / len(ours)
        total += foe.blow * max(0, rounds)
    return total


def outcome(
    survey: Survey, ours: Sequence[Fighter], theirs: Sequence[Fighter], lead: float, spoils: float
) -> Fight:
    """NPCs strike whoever has least health, so the weaker shield the hero."""
    wounds = wounds_taken(ours, theirs, lead)
    waste = weights.OVERKILL * max((foe.blow for foe in theirs), default=0)
    for each in sorted(ours, key=lambda each: each.health):
        if each.name == survey.hero.name:
            return Fight(wounds, spoils, tuple(foe.name for foe in theirs))
        if each.name == survey.player.follower:
            spoils -= survey.taste.follower_health * survey.future * min(wounds, each.health)
        # The fight goes on longer without those who fall.
        wounds = max(0, wounds - each.health - waste) * len(ours) / (len(ours) - 1 or 1)
    return Fight(0, spoils)


def spite(survey: Survey, seat: int) -> float:
    """What a rival's loss of 1 QP is worth: most if it is the one to beat."""
    points = survey.view.players[seat].points
    is_foremost = points == max(other.points for other in survey.others)
    return survey.taste.spite / len(survey.others) * (1 if is_foremost else survey.taste.patience**2)


def bounty(survey: Survey, foe: Figure) -> float:
    """What beating it brings, quests apart."""
    content, view = survey.content, survey.view
    if foe.seat is not None:
        if not view.is_hero(foe):
            return 0
        prize = 0 if foe.seat in survey.player.beaten else content.numbers.rival_points
        return prize + spite(survey, foe.seat) * content.numbers.fall_points
    if view.story.plays("thief", foe.name):
        return weights.DELIVERY * survey.taste.in_hand
    if view.story.soul_seeker == survey.seat and any(view.marks.get(item) == "soul" for item in foe.items):
        return weights.DELIVERY * survey.taste.in_hand
    points = HOST_POINTS if view.story.plays("host", foe.name) else kill_points(content, foe)
    drops = content.character_of[foe.name].drops == "items"
    return (
        points * survey.qp
        + (drops + len(foe.items)) * survey.taste.card * survey.taste.in_hand * survey.future
    )


def forecast(survey: Survey, foes: Sequence[Figure], party: Sequence[Figure] = ()) -> Fight:
    """Before first strike. The party is the hero's own, unless another is given."""
    content, view, party = survey.content, survey.view, party or survey.party
    edge = first_strike_roll(content, view, party[0]).plus - first_strike_roll(content, view, foes[0]).plus
    lead = max(0, min(1, 1 / 2 + weights.FIRST_STRIKE * edge))
    spoils = sum(bounty(survey, foe) for foe in foes)
    return outcome(survey, fighters(survey, party, foes), fighters(survey, foes, party), lead, spoils)


def is_threat(survey: Survey, npc: Figure) -> bool:
    return any(is_hostile(survey.content, npc, each) for each in survey.party)


def with_guards(survey: Survey, npc: Figure) -> list[Figure]:
    here = survey.npcs.get(npc.at, ())
    return [npc, *(each for each in here if can_fight(each) and is_guarding(survey.content, each, npc))]


def newcomer(survey: Survey, card: str, at: str) -> Figure:
    """A character of the hand, as it would be once played. Its starting items are left out."""
    health = survey.content.character_of[card].health
    return Figure(card, at, health, health, bounty=survey.view.mode == "competitive")
