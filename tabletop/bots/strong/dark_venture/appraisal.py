"""What a position in the middle of a turn is worth, and what the rest of the turn should add."""

from collections.abc import Iterator
from math import hypot, tanh

from tabletop.bots.steady.dark_venture.gear import follower_worth, item_worth
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.steady.dark_venture.tales import weigh_choice
from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.aims import KeenAims, survey_of
from tabletop.bots.strong.dark_venture.plans import KeenPlanner
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.day import target, turns_to_score
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story import menus


class _Forecaster(KeenPlanner):
    """With no decision to go by, it trusts a plan's first step as it does the later ones."""

    def _first_steps(self) -> Iterator[Step]:
        return iter(self._steps_at(self.aims.start.at))


class Appraisal:
    def __init__(self, content: Content, view: World, seat: int) -> None:
        self.survey = survey_of(content, view, seat)
        self._planner = _Forecaster(KeenAims(self.survey), ())

    def worth(self, stake: float) -> float:
        """If the turn ended here. `stake` is what a win is worth, and counts in the last turn."""
        gain = self._planner.idle.score
        return self._in_hand() + gain + stake * self._verdict(gain, 0)

    def promise(self, stake: float) -> float:
        """Once the open page is read, and the rest of the turn is played."""
        planner, choices = self._planner, list(_choices(self.survey))
        gain = max([0, *choices]) + max(plan.score for plan in (planner.idle, *planner.plans()))
        return self._in_hand() + gain + stake * self._verdict(gain, self.survey.ap + bool(choices))

    def _in_hand(self) -> float:
        survey, content = self.survey, self.survey.content
        hero, follower = survey.hero, survey.player.follower
        stores = [
            card for card in hero.items if content.is_a(card, "resource") and card not in survey.view.marks
        ]
        full = min(len(stores), weights.STORES)
        worth = survey.player.points * survey.qp + survey.health_worth(hero.health)
        worth += survey.care * (full * weights.AMONG_OMENS.resource + (len(stores) - full) * weights.SURPLUS)
        worth += sum(item_worth(survey, card) for card in hero.items if card not in stores)
        worth += survey.taste.attribute * survey.future * sum(hero.changes.values())
        worth += follower_worth(survey, follower) if follower else 0
        for rival in survey.rivals:
            health = weights.RIVAL_HEALTH * survey.care * survey.view.hero(rival.seat).health
            worth -= (rival.points + health) / len(survey.rivals)
        return worth

    def _verdict(self, gain: float, ap: int) -> float:
        """From -1 for a sure loss to 1 for a sure win. Before the last turn, QP are all that matters."""
        survey, content, view = self.survey, self.survey.content, self.survey.view
        if survey.later_turns or survey.is_helping:
            return 0
        spread = weights.SURE + weights.UNSURE * ap
        # Half a point short of the target is as near to winning as to losing.
        bar = (target(content, view) or 0) - 1 / 2
        if survey.rivals:
            bar, turns = max(
                (rival.points + weights.RIVAL_TURN * turns, turns)
                for rival in survey.rivals
                for turns in [turns_to_score(content, view, rival.seat)]
            )
            spread = hypot(spread, weights.RIVAL_SPREAD * turns)
        return tanh((survey.player.points + gain - bar) / spread / 2)


def _choices(survey: Survey) -> Iterator[float]:
    """The worth of each that the open page offers."""
    content, view = survey.content, survey.view
    for mark in view.story.bookmarks[:1]:
        page = content.story.pages[mark.entry]
        for reader in menus.readers(content, view, mark):
            for choice in page.choice:
                if menus.check_choice(reader, page, choice) is None:
                    yield weigh_choice(survey, menus.move_for(reader, choice)).score
