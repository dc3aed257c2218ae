"""An answer for each kind of question that the rules ask."""

from collections.abc import Callable

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.danger import Danger
from tabletop.bots.steady.heart_of_darkness.hands import card_worths
from tabletop.bots.steady.heart_of_darkness.plans import Planner
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.steady.heart_of_darkness.talk import pointer, signal
from tabletop.bots.steady.heart_of_darkness.threats import Threats
from tabletop.bots.steady.heart_of_darkness.trading import bargain
from tabletop.bots.steady.heart_of_darkness.tricks import Tricks, push_gain
from tabletop.bots.steady.wishes import first_offered
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.outlook import band
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def answer(survey: Survey, decision: Decision) -> Move:
    return _ANSWERS.get(decision.topic, _as_suggested)(survey, decision)


def _as_suggested(survey: Survey, decision: Decision) -> Move:
    return decision.suggested or decision.moves[0]


def _order(survey: Survey, decision: Decision) -> Move:
    return signal(survey, decision) or _as_suggested(survey, decision)


def _act(survey: Survey, decision: Decision) -> Move:
    planner = Planner(survey)
    tricks = Tricks(planner, decision)
    if move := pointer(survey, decision) or tricks.before_planning():
        return move
    plan = next(plan for plan in planner.plans() if plan.move in decision.moves)
    return tricks.before(plan) or plan.move


def _trade(survey: Survey, decision: Decision) -> Move:
    assert survey.state.trade is not None
    return pointer(survey, decision) or bargain(survey, survey.state.trade)


def _discard(survey: Survey, decision: Decision) -> Move:
    cards = survey.player.cards + survey.state.drawn

    def worth_without(move: Move) -> float:
        rest = list(cards)
        rest.remove(move.piece)
        return sum(worth for worth, _ in card_worths(survey, survey.player, rest))

    return max(decision.moves, key=worth_without)


def _hit(survey: Survey, decision: Decision) -> Move:
    worth = Threats(survey).worth
    return max(decision.moves, key=lambda move: worth[move.target])


def _lure(survey: Survey, decision: Decision) -> Move:
    danger = Danger(survey, Threats(survey))
    return min(decision.moves, key=lambda move: danger.of_lure(move.piece, move.target))


def _push(survey: Survey, decision: Decision) -> Move:
    planner = Planner(survey)
    return max(decision.moves, key=lambda move: push_gain(planner, move.piece, move.target))


def _prayer(survey: Survey, decision: Decision) -> Move:
    patient = survey.state.player_of(decision.moves[0].piece)
    assert patient is not None
    fright = Danger(survey, Threats(survey)).healing("sanity", patient)
    verb = verbs.HEAL if fright > weights.CURE * len(patient.curses) else verbs.LIFT
    return first_offered(decision, [survey.move(verb, patient.protagonist)]) or decision.moves[0]


def _tarot(survey: Survey, decision: Decision) -> Move:
    """Buries the worse card, unless it is no worse than a usual one."""
    content, threats = survey.content, Threats(survey)

    def menace(name: str) -> float:
        if name not in content.spawns:
            return 0.0
        card = content.spawns[name]
        kind = card.bands[band(content, survey.state.darkness)]
        if kind == "crawler":
            return threats.crawler_at(card.at)
        return weights.DEVOURER + (kind == "guardian") * weights.GUARDIAN * survey.state.darkness

    deck = content.spawn_deck(survey.state.western)
    usual = sum(map(menace, deck)) / len(deck)
    return max(decision.moves, key=lambda move: menace(move.piece) if move.verb == verbs.BURY else usual)


_ANSWERS: dict[str, Callable[[Survey, Decision], Move]] = {
    "order": _order,
    "action": _act,
    "trade": _trade,
    "hit": _hit,
    "lure": _lure,
    "push": _push,
    "prayer": _prayer,
    "tarot": _tarot,
    **dict.fromkeys(("first-hand", "hand-limit", "greed", "loot-choice", "price"), _discard),
}
