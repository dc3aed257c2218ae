"""The moves that `strong` thinks of before it looks ahead. It plans as `steady` does, and knows more."""

from collections.abc import Iterable

from tabletop.bots.steady.dark_venture import turn
from tabletop.bots.steady.dark_venture.answers import answer
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.aims import KeenAims, survey_of
from tabletop.bots.strong.dark_venture.battle import KeenBattle
from tabletop.bots.strong.dark_venture.drawing import draw
from tabletop.bots.strong.dark_venture.plans import KeenPlanner
from tabletop.bots.strong.dark_venture.timeline import put_back
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def ideas(content: Content, view: World, decision: Decision) -> list[Option]:
    """The best first, each with its reason."""
    if decision.topic == "hero":
        found = [_become(view, move) for move in decision.moves]
    else:
        survey = survey_of(content, view, decision.seat)
        found = list(_own_ideas(survey, decision)) or answer(survey, decision)
    return sorted(found, key=lambda option: -option.score)


def _become(view: World, move: Move) -> Option:
    worth = weights.HEROES.get(move.piece, (0, 0))[view.mode == "competitive"]
    return Option(move, worth, f"Plays as {move.piece}, the likelier of these heroes to score well")


def _own_ideas(survey: Survey, decision: Decision) -> Iterable[Option]:
    if survey.view.story.timeline:
        return put_back(survey, decision)
    match decision.topic:
        case "draw":
            return draw(KeenAims(survey), decision)
        case "action":
            return turn.act(KeenAims(survey), decision, KeenPlanner)
        case "battle":
            return KeenBattle(KeenAims(survey)).options(decision.moves)
    return ()
