"""A plan's first move, and why it is made, in a player's words."""

from itertools import pairwise

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.plans import Plan, Planner
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.rules.moves import Move

_DOES = {
    verbs.PLAY: "Plays {piece}",
    verbs.SAIL: "Sails to {target}",
    verbs.SEARCH: "Searches",
    verbs.COLLECT: "Collects",
    verbs.REST: "Rests",
    verbs.TAKE: "Picks up {piece}",
    verbs.EQUIP: "Equips {piece}",
    verbs.USE: "Uses {piece}",
    verbs.DROP: "Drops {piece}",
    verbs.GIVE: "Gives {piece} to {target}",
    verbs.RECRUIT: "Tries to recruit {target}",
    verbs.TAME: "Tames {target}",
    verbs.ATTACK: "Starts a fight",
    verbs.TRIBUTE: "Pays {target}",
    verbs.SMELT: "Smelts",
    verbs.FORGE: "Forges",
    verbs.UPGRADE: "Upgrades {piece}",
    verbs.CARVE: "Makes a shield",
    CHOOSE: "Tries the bridge",
}


def _does(survey: Survey, move: Move) -> str:
    return _DOES[move.verb].format(piece=survey.called(move.piece), target=survey.called(move.target))


def _goal(planner: Planner, plan: Plan, quest: str) -> str:
    """Where the plan does most for a quest."""
    number = [held.name for held, _ in planner.aims.quests].index(quest)
    return max(plan.stages()[1:], key=lambda stage: planner.aims.worths(stage.stance)[number]).stance.at


def _purpose(planner: Planner, plan: Plan) -> tuple[str, str]:
    """The first thing that the plan does for its own sake, and where."""
    for before, after in pairwise(plan.stages()):
        assert after.last
        gain, quest = planner.aims.best_served(before.stance, after.stance)
        if gain > max(weights.FUSS, after.gain - before.gain):
            return f"for {quest}", _goal(planner, plan, quest)
        if after.last.why:
            return after.last.why, after.stance.at
        if after.last.lays:
            return "to go there next", after.stance.at
    lure = planner.strongest_lure(plan.stance, plan.used)[1]
    return (lure.why, lure.at or plan.stance.at) if lure else ("to be better placed", plan.stance.at)


def explain(planner: Planner, plan: Plan) -> tuple[Move, str]:
    first = plan.stages()[1].last
    assert first
    move = first.move
    if move.verb == CHOOSE and not first.to:
        return move, first.why
    why, place = _purpose(planner, plan)
    if move.verb == verbs.MOVE:
        place = place if place in planner.survey.view.places else move.target
        return move, f"Heads for {planner.survey.called(place)}, {why}"
    if move.verb == verbs.DROP:
        why = f"to make room for {planner.survey.called(first.gains)}"
    return move, f"{_does(planner.survey, move)}, {why}"
