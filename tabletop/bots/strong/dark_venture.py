"""How `strong` plays Dark Venture: it tries the best few ideas of `steady` against real scenes and dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.bots.steady.dark_venture import options
from tabletop.bots.steady.dark_venture import weights as usual
from tabletop.bots.steady.dark_venture.aims import Aims
from tabletop.bots.steady.dark_venture.gear import follower_worth, item_worth
from tabletop.bots.steady.dark_venture.plans import Planner
from tabletop.bots.steady.dark_venture.routes import Routes
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.strong.outlook import Outlook, Worth
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.secrets import hide
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.play import Outcome

# In QP, as for `steady`.
DOUBT = 1.5  # how far behind its best an idea may be, and still be tried
TRUST = 0.6  # the share of that which counts against it
RIVAL_HEALTH = 0.04  # a point of it
IDEAS = 3

_CLOSING = (verbs.SWAP, verbs.KEEP, verbs.END_TURN)


class VentureOutlook(Outlook[World, Content]):
    beam, positions, samples, victory = 3, 100, 6, 4.0

    def __init__(self, content: Content, view: World, seat: int) -> None:
        super().__init__(content, view, seat)
        self._doubts: dict[Move, float] = {}

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        best, *others = options(self.content, self.view, decision)
        is_plain = decision.topic in ("action", "story") and self.view.story.timeline is None
        if not (is_plain and self._is_acting(self.view)) or best.move.verb in _CLOSING:
            return [best.move]
        for option in (best, *others):
            if best.score - option.score < DOUBT and option.move.verb not in _CLOSING:
                self._doubts[option.move] = best.score - option.score
        return list(self._doubts)[:IDEAS]

    def favour(self, move: Move) -> float:
        return -TRUST * self._doubts[move]

    def moves(self, state: World, decision: Decision) -> Sequence[Move]:
        best = options(self.content, _view(state, decision.seat), decision)[0].move
        return [] if decision.topic == "action" and best.verb in _CLOSING else [best]

    def is_pause(self, state: World, decision: Decision) -> bool:
        return decision.topic == "action" or not self._is_acting(state)

    def judge(self, state: World) -> Worth:
        view = _view(state, self.seat)
        survey = Survey(self.content, view, view.players[self.seat])
        hero, follower = survey.hero, survey.player.follower
        worth = self._lead(state) * survey.qp + survey.health_worth(hero.health)
        worth += sum(item_worth(survey, item) for item in hero.items)
        worth += usual.ATTRIBUTE * survey.future * sum(hero.changes.values())
        worth += follower_worth(survey, follower) if follower else 0
        if state.mode == "competitive":
            health = sum(view.hero(rival.seat).health for rival in survey.others)
            worth -= RIVAL_HEALTH * survey.care * health / len(survey.others)
        if hero.at:
            # What the quests and the lures are worth, if the turn ends here.
            worth += Planner(Aims(survey, Routes(survey)), ()).idle.score
        return Worth(worth, usual.AP * survey.ap if self._is_acting(state) else None)

    def judge_ending(self, state: World, outcome: Outcome) -> float:
        return self.judge(state).now + super().judge_ending(state, outcome)

    def _is_acting(self, state: World) -> bool:
        return state.phase == "actions" and (state.round, state.turn.seat) == (self.view.round, self.seat)

    def _lead(self, state: World) -> float:
        points = [player.points for player in state.players]
        own = points.pop(self.seat)
        return own - (sum(points) / len(points) if state.mode == "competitive" else 0)


def _view(state: World, seat: int) -> World:
    """`steady` counts the cards that it has not seen, so it must not be shown the imagined ones."""
    players = [
        replace(
            player,
            hand={deck: list(cards) for deck, cards in player.hand.items()},
            quests=[replace(held) for held in player.quests],
        )
        for player in state.players
    ]
    view = replace(state, players=players, decks={name: replace(deck) for name, deck in state.decks.items()})
    hide(view, seat)
    return view
