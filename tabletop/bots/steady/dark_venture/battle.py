"""Battle turns, and whether to join another's fight."""

from collections.abc import Iterator

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.aims import Aims
from tabletop.bots.steady.dark_venture.encounters import kill_ticks
from tabletop.bots.steady.dark_venture.gear import item_worth
from tabletop.bots.steady.dark_venture.journeys import Journeys
from tabletop.bots.steady.dark_venture.odds import Fighter, bounty, fighters, forecast, outcome
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.survey import MEAN_FACE, Survey, chance, fall_chance, mean
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.dice import Roll, attack_roll, flee_roll
from tabletop.games.dark_venture.stats import armour, opponents
from tabletop.games.dark_venture.story.pond import THROW, throw_roll
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


class Battle:
    """As it stands for the character whose battle turn it is. The foes strike next."""

    def __init__(self, aims: Aims) -> None:
        self.aims, self.survey, view = aims, aims.survey, aims.survey.view
        assert view.combat
        self.figure = view.figures[view.combat.order[0]]
        foes = opponents(view, self.figure)
        friends = opponents(view, foes[0])
        self.ours, self.theirs = fighters(self.survey, friends, foes), fighters(self.survey, foes, friends)
        self.prizes = {
            foe.name: bounty(self.survey, foe) + aims.gain(kill_ticks(aims, [foe])) for foe in foes
        }

    def options(self, moves: tuple[Move, ...]) -> Iterator[Option]:
        survey, figure = self.survey, self.figure
        content, view = survey.content, survey.view
        for move in moves:
            if move.verb == verbs.ATTACK:
                foe = view.figures[move.target]
                roll = attack_roll(content, view, figure, foe)
                roll = Roll(roll.dice, roll.plus - armour(content, view, foe, figure))
                yield self._strike(move, roll, f"Attacks {survey.called(foe.name)}", 0)
            elif move.verb == THROW:
                yield self._hurl(move, throw_roll(content, view, figure))
            elif move.verb == verbs.FLEE and figure is survey.hero:
                yield self._flee(move)
            elif move.verb == verbs.USE and (use := content.item_of[move.piece].use):
                if use.effect == "blast":
                    yield self._hurl(move, Roll(use.dice))
                elif use.effect == "heal" and move.target == survey.hero.name:
                    yield self._heal(move, use.dice * MEAN_FACE)
                elif use.effect == "rift" and figure is survey.hero:
                    worth = self._refuge(move.target) - survey.taste.ap
                    yield Option(move, worth, f"Uses {survey.called(move.piece)}, to escape")

    def _fought_out(self, theirs: list[Fighter], health: float) -> float:
        survey = self.survey
        ours = [each._replace(health=health) if each.name == survey.hero.name else each for each in self.ours]
        fight = outcome(survey, ours, theirs, 0, sum(self.prizes[foe.name] for foe in theirs))
        return fight.worth(survey, health, survey.ap)

    def _strike(self, move: Move, roll: Roll, does: str, price: float) -> Option:
        health = self.survey.hero.health
        foe = next(foe for foe in self.theirs if foe.name == move.target)
        others = [each for each in self.theirs if each is not foe]
        kills = chance(roll._replace(needed=round(foe.health)))
        wounded = foe._replace(health=max(1, foe.health - mean(roll)))
        worth = kills * (self.prizes[foe.name] + self._fought_out(others, health))
        worth += (1 - kills) * self._fought_out([*others, wounded], health)
        why = f"with a {kills:.0%} chance to fell it" if kills else "to wear it down"
        return Option(move, worth - price, f"{does}, {why}")

    def _hurl(self, move: Move, roll: Roll) -> Option:
        called = self.survey.called
        does = f"Throws {called(move.piece)} at {called(move.target)}"
        return self._strike(move, roll, does, item_worth(self.survey, move.piece))

    def _heal(self, move: Move, amount: float) -> Option:
        survey, hero = self.survey, self.survey.hero
        worth = self._fought_out(self.theirs, min(hero.max_health, hero.health + amount))
        worth += survey.healing(hero.health, amount) - item_worth(survey, move.piece)
        return Option(move, worth, f"Uses {survey.called(move.piece)}, to stay standing")

    def _refuge(self, place: str) -> float:
        arrival = Journeys(self.aims).arrival(place)
        toll = arrival.fight.worth(self.survey, self.survey.hero.health) if arrival.fight else 0
        return min(0, toll) + arrival.worth * (1 - self.survey.taste.patience)

    def _flee(self, move: Move) -> Option:
        """It keeps trying until it is away or falls."""
        survey, hero = self.survey, self.survey.hero
        odds = chance(flee_roll(survey.content, survey.view, hero))
        away = self._refuge(move.target) - survey.ap * survey.taste.ap
        volley = sum(foe.blow for foe in self.theirs)
        worth, caught = 0.0, 1.0
        for failures in range(weights.FLIGHT_TRIES):
            wounds = failures * volley
            escapes = caught * odds * (1 - fall_chance(hero.health, wounds))
            worth += escapes * (away - survey.harm(hero.health, wounds, 0, 0))
            caught -= escapes
        worth -= caught * survey.harm(hero.health, hero.health, 1, survey.ap)
        return Option(move, worth, f"Flees from a costly fight, with a {odds:.0%} chance")


def join(survey: Survey, decision: Decision) -> list[Option]:
    """It joins if the players as a whole would come off better."""
    view = survey.view
    assert view.combat
    party, foes = ([view.figures[name] for name in side] for side in (view.combat.party, view.combat.foes))
    allies = [survey.of(each.seat) for each in party if each.seat is not None and view.is_hero(each)]
    allies = allies if view.mode == "co-op" else []

    def worth(member: Survey, with_us: bool) -> float:
        fight = forecast(member, foes, party + survey.party if with_us else party)
        share = weights.SHARED_KILL if with_us else 1
        return fight._replace(spoils=fight.spoils * share).worth(member, member.hero.health, member.ap)

    gain = worth(survey, True) + sum(worth(ally, True) - worth(ally, False) for ally in allies)
    why = "as it will go better with more" if allies else "for a chance of the kill"
    return [
        Option(survey.move(verbs.AGREE), gain, f"Joins the fight, {why}"),
        Option(survey.move(verbs.DECLINE), 0, "Keeps out of a fight that would cost more than it brings"),
    ]
