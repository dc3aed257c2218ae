"""How `strong` plays Dark Venture: it plays its best `ideas` out to the end of the turn, by the real rules.

The ideas come from `steady`'s planner, with truer `weights` and more to go by: `aims`, `plans`, `drawing`,
`battle` and `timeline`. Tests fall by their `throws`, and an `appraisal` judges where they lead.
"""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.appraisal import Appraisal
from tabletop.bots.strong.dark_venture.ideas import ideas
from tabletop.bots.strong.dark_venture.throws import throws
from tabletop.bots.strong.outlook import Outlook, Throw, Worth
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.day import turns_to_score
from tabletop.games.dark_venture.secrets import hide
from tabletop.games.dark_venture.state import Turn, World
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.play import Outcome

_CLOSING = (verbs.SWAP, verbs.KEEP, verbs.END_TURN)


class VentureOutlook(Outlook[World, Content]):
    beam, positions, samples, victory = weights.IDEAS, 150, 3, 6.0

    def __init__(self, content: Content, view: World, seat: int) -> None:
        super().__init__(content, view, seat)
        self._doubts: dict[Move, float] = {}

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        best, *others = ideas(self.content, self.view, decision)
        if not self._is_own_step(self.view, decision) or best.move.verb in _CLOSING:
            return [best.move]
        is_last = turns_to_score(self.content, self.view, self.seat) == 1
        most = weights.LAST_DOUBT if is_last else weights.DOUBT
        self._doubts[best.move] = 0
        for idea in others:
            if idea.score >= 0 and best.score - idea.score < most and idea.move.verb not in _CLOSING:
                self._doubts.setdefault(idea.move, best.score - idea.score)
        return list(self._doubts)[: weights.IDEAS]

    def favour(self, move: Move) -> float:
        return -weights.TRUST * self._doubts[move]

    def moves(self, state: World, decision: Decision) -> Sequence[Move]:
        best = ideas(self.content, _view(state, decision.seat), decision)[0].move
        return [] if decision.topic == "action" and best.verb in _CLOSING else [best]

    def throws(self, state: World, move: Move) -> Sequence[Throw]:
        return throws(self.content, state, move)

    def is_pause(self, state: World, decision: Decision) -> bool:
        return self._is_own_step(state, decision) or not self._is_acting(state)

    def judge(self, state: World) -> Worth:
        if not self._is_acting(state):
            return Worth(Appraisal(self.content, self._cut_short(state), self.seat).worth(self.victory), None)
        appraisal = Appraisal(self.content, _view(state, self.seat), self.seat)
        now = appraisal.worth(self.victory)
        return Worth(now, appraisal.promise(self.victory) - now)

    def judge_ending(self, state: World, outcome: Outcome) -> float:
        worth = Appraisal(self.content, self._cut_short(state), self.seat).worth(stake=0)
        return worth + super().judge_ending(state, outcome)

    def _is_acting(self, state: World) -> bool:
        return state.phase == "actions" and (state.round, state.turn.seat) == (self.view.round, self.seat)

    def _is_own_step(self, state: World, decision: Decision) -> bool:
        is_plain = decision.topic in ("action", "story") and decision.seat == self.seat
        return is_plain and self._is_acting(state) and not (state.story.timeline or state.combat)

    def _cut_short(self, state: World) -> World:
        """The game has run on past the turn, so its clock is put back: all lines are judged at one hour."""
        view = _view(state, self.seat)
        view.round, view.phase, view.turn = self.view.round, "actions", Turn(self.seat)
        hero = view.hero(self.seat)
        if turns_to_score(self.content, view, self.seat) == 1 and hero.unconscious:
            # A hero who falls in the last turn scores no quests.
            view.players[self.seat].quests = []
        if hero.unconscious:
            woken = replace(hero, at=CROSSROADS, health=ceil(hero.max_health / 2), unconscious=False)
            view.figures = view.figures | {hero.name: woken}
        return view


def _view(state: World, seat: int) -> World:
    """The planner counts the cards that it has not seen, so it must not be shown the imagined ones."""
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
