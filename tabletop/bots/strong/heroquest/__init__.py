"""How `strong` plays HeroQuest: it searches a hero's turn in a fight, and an `appraisal` judges the result.

The unexplored dungeon is imagined empty, so looking ahead has nothing to say about exploring.
"""

from collections.abc import Sequence

from tabletop.bots.steady import heroquest as steady
from tabletop.bots.steady.heroquest import zargon
from tabletop.bots.steady.heroquest.danger import dangers
from tabletop.bots.steady.heroquest.deeds import deeds
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.bots.strong.heroquest import weights
from tabletop.bots.strong.heroquest.appraisal import Appraisal
from tabletop.bots.strong.heroquest.survey import DoggedSurvey
from tabletop.bots.strong.outlook import Outlook, Throw, Worth
from tabletop.games.heroquest.content import GRID, SKULL, WHITE_SHIELD, Content
from tabletop.games.heroquest.state import ROCK, Adventure
from tabletop.games.heroquest.stats import attack_odds, best_blow, defend_dice
from tabletop.games.heroquest.vocabulary import ATTACK, END_TURN, MOVE
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move

_PAUSES = ("turn", "zargon", "armoury")
_SAFEST, _BY_DOORS, _VANTAGES = 3, 4, 5  # how many squares of each sort are tried


class DungeonOutlook(Outlook[Adventure, Content]):
    # Every first move is followed, as a square from which to strike looks bad until the blow has fallen.
    beam, positions, victory = 20, 400, 50.0
    appraisal: Appraisal
    _habit: Move

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        content, view = self.content, self.view
        if decision.topic == "zargon":
            return [zargon.command(content, view, zargon.STYLES["hard"])]
        if decision.topic != "turn":
            return self.moves(view, decision)
        survey = DoggedSurvey(content, view, decision)
        if flight := survey.flight():
            return [flight]
        habit = self._habit = steady.take_turn(survey)
        if habit.verb not in (ATTACK, MOVE, END_TURN) or not self._is_worth_a_search(survey):
            return [habit]
        self.appraisal = Appraisal(survey)
        return list(dict.fromkeys([habit, *self._tactics(survey, may_walk=True), survey.move(END_TURN)]))

    def favour(self, move: Move) -> float:
        return weights.HABIT * (move == self._habit)

    def moves(self, state: Adventure, decision: Decision) -> Sequence[Move]:
        if decision.topic != "turn":
            return [steady.decide(self.content, state, decision)]
        survey = DoggedSurvey(self.content, state, decision)
        return self._tactics(survey, may_walk=survey.hero.square == self.appraisal.survey.hero.square)

    def is_pause(self, state: Adventure, decision: Decision) -> bool:
        return decision.topic in _PAUSES

    def judge(self, state: Adventure) -> Worth:
        if not state.is_underway:
            return Worth(self.victory * (1 if state.dungeon.is_met else -1), None)
        turn, view = state.turn, self.view
        is_open = turn and (state.round, state.played) == (view.round, view.played)
        return Worth(self.appraisal.worth(state), 0.0 if is_open else None)

    def throws(self, state: Adventure, move: Move) -> Sequence[Throw]:
        hero, monster = state.hero(move.piece), state.monster(move.target)
        if move.verb != ATTACK or not (hero and monster and state.turn) or state.turn.second_blow:
            return ()
        blow = best_blow(self.content, state, hero, monster)
        assert blow is not None
        odds, most = attack_odds(self.content, state, blow.dice, monster), min(blow.dice, monster.body)
        parries = defend_dice(self.content, state, monster)
        return [
            Throw(chance, [SKULL] * harm + [WHITE_SHIELD] * (blow.dice - harm + parries * bool(harm)))
            for harm, chance in enumerate([*odds[:most], sum(odds[most:])])
        ]

    def _is_worth_a_search(self, survey: Survey) -> bool:
        """Spells are left to `steady`, with the walk to where they are cast."""
        number = self.view.round
        if not survey.foes or number % weights.BOLD_ROUNDS == 0 or number >= weights.RECKLESS_ROUND:
            return False
        if survey.dungeon.marks[survey.hero.square] & ROCK:
            return False
        best = None if survey.turn.deeds else max(deeds(survey), key=lambda deed: deed.worth, default=None)
        return best is None or best.move.verb == ATTACK

    def _tactics(self, survey: Survey, *, may_walk: bool) -> list[Move]:
        squares = self._squares(survey) if may_walk and survey.landings else []
        walks = (survey.move(MOVE, survey.hero.name, GRID.names[square]) for square in squares)
        return [*survey.offered(ATTACK), *walks]

    def _squares(self, survey: Survey) -> list[int]:
        """The safest, those that hold or flank a door, and those from which to strike."""
        apart, doorways, joined = self.appraisal.apart, self.appraisal.doorways, survey.walls.joined
        costs = dangers(
            survey, [square for square in survey.landings if not survey.dungeon.marks[square] & ROCK]
        )
        squares = sorted(costs, key=lambda square: costs[square] + weights.ADVANCE * apart.get(square, 0))
        by_doors = [each for each in squares if each in doorways or not doorways.isdisjoint(joined[each])]
        by_doors.sort(key=lambda square: (square not in doorways, apart.get(square, 0)))
        blows = [] if survey.turn.deeds else [deed for deed in deeds(survey) if deed.move.verb == ATTACK]
        vantages = [square for square in squares if any(blow.works_from(survey, square) for blow in blows)]
        return list(dict.fromkeys([*vantages[:_VANTAGES], *squares[:_SAFEST], *by_doors[:_BY_DOORS]]))
