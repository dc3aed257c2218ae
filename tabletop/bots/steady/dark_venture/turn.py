"""The draws and the actions of a turn, and the quest that is swapped at its end."""

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.aims import Aims
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.plans import Planner
from tabletop.bots.steady.dark_venture.reasons import explain
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import HAND_DECKS, DeckName
from tabletop.games.dark_venture.names import A_CARD_OF
from tabletop.rules.decision import Decision

_CLOSING = (verbs.DROP, verbs.SWAP, verbs.KEEP, verbs.END_TURN)
_USES = {
    "locations": "to have somewhere new to go",
    "items": "to be better equipped",
    "characters": "to meet or to fight",
}


def draw(aims: Aims, decision: Decision) -> list[Option]:
    survey, options = aims.survey, []
    for deck in HAND_DECKS:
        if survey.move(verbs.DRAW, deck) in decision.moves:
            worths = survey.taste.draws[deck]
            worth = worths[min(len(survey.player.hand[deck]), len(worths) - 1)]
            options.append(drawn(survey, deck, worth, *aims.draw_gain(deck)))
    return options


def drawn(survey: Survey, deck: DeckName, worth: float, gain: float, quest: str) -> Option:
    """`gain` is for the quests, of which `quest` would be served best."""
    why = f"in the hope of one for {quest}" if gain > worth else _USES[deck]
    if deck == "locations" and survey.is_helping:
        worth, why = 0, "to lay for the others"
    return Option(survey.move(verbs.DRAW, deck), worth + gain, f"Draws {A_CARD_OF[deck]}, {why}")


def act(aims: Aims, decision: Decision, planning: type[Planner] = Planner) -> list[Option]:
    options = [_finish(aims)]
    if any(move.verb not in _CLOSING for move in decision.moves):
        planner = planning(aims, decision.moves)
        for plan in sorted(planner.plans(), key=lambda plan: -plan.score)[: weights.SHORTLIST]:
            move, why = explain(planner, plan)
            options.append(Option(move, plan.score - planner.idle.score, why))
    return options


def shortfalls(aims: Aims) -> dict[str, float]:
    """By how much a new quest would be likely to better each one that is held."""
    return {
        held.name: aims.fresh(held.kind) - worth
        for (held, _), worth in zip(aims.quests, aims.worths(aims.start), strict=True)
    }


def _finish(aims: Aims) -> Option:
    survey, short = aims.survey, shortfalls(aims)
    worst = max(short, key=short.__getitem__, default="")
    marked = next((held.name for held in survey.player.quests if held.swapping), "")
    if worst and short[worst] > 0:
        if worst != marked:
            return Option(
                survey.move(verbs.SWAP, worst), 0, f"Swaps {worst}, as a new quest should be easier"
            )
    elif marked:
        return Option(
            survey.move(verbs.KEEP, marked), 0, f"Keeps {marked}, as a new quest would be no better"
        )
    why = "as nothing more is worth doing" if survey.ap else "with no AP left"
    return Option(survey.move(verbs.END_TURN), 0, f"Ends the turn, {why}")
