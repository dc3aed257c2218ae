"""An answer for each kind of question that the rules ask."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tabletop.bots.steady.horrified import pooling, scarabs, weights
from tabletop.bots.steady.horrified.herding import Herding
from tabletop.bots.steady.horrified.perks import Perks
from tabletop.bots.steady.horrified.plans import Planner
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.bots.steady.wishes import as_suggested, first_offered
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.hero_phase import END_TURN
from tabletop.games.horrified.hits import DECLINE
from tabletop.games.horrified.monsters.mummy import Tablet
from tabletop.games.horrified.steering import DONE
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK


def answer(survey: Survey, decision: Decision) -> Move:
    return _ANSWERS.get(decision.topic, _as_suggested)(survey, decision)


def _as_suggested(survey: Survey, decision: Decision) -> Move:
    return as_suggested(decision)


def _toward(survey: Survey, decision: Decision, selection: Sequence[str]) -> Move | None:
    """The next step to that selection, unless what is picked already rules it out."""
    assert decision.picking is not None
    wanted, picked = Counter(selection), Counter(decision.picking.picked)
    if picked - wanted or decision.picking.wanted.check_whole(selection):
        return None
    picks = [survey.move(PICK, piece) for piece in wanted - picked]
    return first_offered(decision, picks or [survey.move(CONFIRM)])


def _act(survey: Survey, decision: Decision) -> Move:
    if survey.state.sharing:
        passes = (each.move(decision.seat, "share") for each in pooling.requests(survey))
        if move := first_offered(decision, passes):
            return move
    planner, end_turn = Planner(survey), survey.move(END_TURN)
    move = first_offered(decision, planner.wishes()) or end_turn
    return Perks(planner, is_turn_ending=move == end_turn).choose(decision.asides) or move


def _escort(survey: Survey, decision: Decision) -> Move:
    """The position has not changed since the step was chosen, so planning again tells where it goes."""
    wishes = Planner(survey).wishes()
    to = next((SpaceId(move.target) for move in wishes if move.verb == "move"), survey.here)
    picks = [survey.move(PICK, name) for name in survey.followers if _should_follow(survey, name, to)]
    return first_offered(decision, picks) or survey.move(CONFIRM)


def _should_follow(survey: Survey, villager: str, to: SpaceId) -> bool:
    """Toward safety always; the other way only if it would be dangerous to stay."""
    content, here = survey.content, survey.here
    steps = survey.travel.on_foot[content.villagers[villager].safe]
    if steps[to] <= steps[here]:
        return True
    return len(survey.state.heroes_at(here)) == 1 and any(
        content.paths_of(figure).distance(space, here) <= weights.STRAYING
        for figure, space in survey.state.monsters.items()
    )


def _pay(survey: Survey, decision: Decision) -> Move:
    """Planning again tells which job was begun, where two monsters have one in the same space."""
    for plan in Planner(survey).plans(survey.state.actions):
        payment = plan.errand.payment if plan.errand and plan.space == survey.here else ()
        if payment and (move := _toward(survey, decision, [item.name for item in payment])):
            return move
    return _as_suggested(survey, decision)


def _defend(survey: Survey, decision: Decision) -> Move:
    """Give up the least useful items, unless they are worth far more than a step of terror."""
    assert decision.picking is not None
    items, cost = survey.content.items, survey.budget.cost_of_losing
    usable = [name for name in decision.picking.left if items[name].colour]
    usable.sort(key=lambda name: (cost(name), items[name].strength))
    losses = usable[: len(decision.picking.suggestion())]
    is_last_step = survey.state.terror + 1 >= survey.content.numbers.terror_limit
    if not is_last_step and sum(map(cost, losses)) > survey.danger.terror * weights.STUBBORN:
        return survey.move(DECLINE)
    return _toward(survey, decision, [*decision.picking.picked, *losses]) or _as_suggested(survey, decision)


def _scarabs(survey: Survey, decision: Decision) -> Move:
    tablet = next(task for task in survey.state.tasks.values() if isinstance(task, Tablet))
    return scarabs.best_move(tablet, decision.moves)


def _best_or_done(survey: Survey, moves: Iterable[Move], gain: Callable[[Move], float]) -> Move:
    """Being done gains nothing, and wins a tie."""
    done = survey.move(DONE)
    return max([done, *moves], key=lambda move: 0 if move == done else gain(move))


def _herd(survey: Survey, decision: Decision) -> Move:
    herding = Herding(survey)
    return _best_or_done(survey, decision.moves, lambda move: herding.gain(move.piece, SpaceId(move.target)))


def _travel(survey: Survey, decision: Decision) -> Move:
    planner = Planner(survey)
    own = [move for move in decision.moves if move.piece == survey.hero.name]
    return _best_or_done(survey, own, lambda move: planner.travel_gain(SpaceId(move.target)))


def _deliver(survey: Survey, decision: Decision) -> Move:
    wishes = (each.move(decision.seat, "deliver") for each in pooling.deliveries(survey))
    return first_offered(decision, wishes) or survey.move(DONE)


def _route(survey: Survey, decision: Decision) -> Move:
    if decision.moves[0].piece not in survey.state.monsters:
        return _as_suggested(survey, decision)
    herding = Herding(survey)
    return max(decision.moves, key=lambda move: herding.gain(move.piece, SpaceId(move.target)))


_ANSWERS: dict[str, Callable[[Survey, Decision], Move]] = {
    "action": _act,
    "escort": _escort,
    "advance": _pay,
    "defeat": _pay,
    "defend": _defend,
    "scarabs": _scarabs,
    "route": _route,
    "deliver": _deliver,
    **dict.fromkeys(("teach", "repel", "drive"), _herd),
    **dict.fromkeys(("rush", "taxi", "hurry", "gather"), _travel),
}
