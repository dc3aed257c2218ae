"""Going on foot, and by the boat."""

from collections.abc import Sequence

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor, ByCharacter
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.figures import go, with_companion
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.land import harbours
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.stats import bonus, companion
from tabletop.games.dark_venture.story import bridge
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Refusal

_FREE_MOVE = "free-move"


def move_cost(content: Content, state: World, figures: Sequence[Figure]) -> int:
    """DV-04, DV-G08. The Horse's free move (DV-G21) is one that it takes part in."""
    free = sum(bonus(content, state, figure, "free_moves") for figure in figures)
    return 0 if state.turn.used.count(_FREE_MOVE) < free else 1


def sail_cost(content: Content, state: World, figures: Sequence[Figure]) -> int:
    """DV-G09."""
    saved = sum(bonus(content, state, figure, "sailing") for figure in figures)
    return max(1, content.numbers.boat_fare - saved)


def _steps(actor: Actor, figure: Figure) -> list[str]:
    if not actor.turn.ap and move_cost(actor.content, actor.state, with_companion(actor.state, figure)):
        return []
    return actor.near[figure.at]


def _check_walk(actor: Actor, figures: Sequence[Figure], to: str) -> Refusal | None:
    content, state = actor.content, actor.state
    if not actor.turn.ap and (refusal := actor.check_ap(move_cost(content, state, figures))):
        return refusal
    if to not in actor.near[figures[0].at]:
        if (to in state.isle) != (figures[0].at in state.isle) and to in state.places:
            return Refusal("DV-G09", "Only the boat goes between the isle and the main map.")
        return Refusal("DV-04", "A move goes to a location that is next to this one.")
    for figure in figures:
        if refusal := bridge.check_leaving(content, state, figure, to):
            return refusal
    return None


def _walk(actor: Actor, figures: Sequence[Figure], to: str) -> Flow:
    if cost := move_cost(actor.content, actor.state, figures):
        actor.spend(cost)
    else:
        actor.turn.used.append(_FREE_MOVE)
    go(actor.play, figures, to, "DV-04")
    return no_questions()


def _check_alone(actor: Actor, figure: Figure, to: str) -> Refusal | None:
    if companion(actor.state, figure) is None:
        return Refusal("DV-G08", "Only a hero who is with its follower can leave it behind.")
    return _check_walk(actor, [figure], to)


def _check_sail(actor: Actor, figure: Figure, to: str) -> Refusal | None:
    content, state = actor.content, actor.state
    if not state.isle:
        return Refusal("DV-G09", "There is no boat until the isle is in play.")
    if to not in harbours(content, state, figure.at):
        return Refusal("DV-G09", "The boat goes between the isle and the Crossroads or a location by water.")
    return actor.check_ap(sail_cost(content, state, with_companion(state, figure)))


def _sail(actor: Actor, figure: Figure, to: str) -> Flow:
    figures = with_companion(actor.state, figure)
    actor.spend(sail_cost(actor.content, actor.state, figures))
    note(actor.state, actor.seat, "sail", to)
    go(actor.play, figures, to, "DV-G09", "sailed")
    return no_questions()


MOVE = ByCharacter(
    verbs.MOVE,
    lambda actor, figure, to: _check_walk(actor, with_companion(actor.state, figure), to),
    lambda actor, figure, to: _walk(actor, with_companion(actor.state, figure), to),
    _steps,
).action
MOVE_ALONE = ByCharacter(
    verbs.MOVE_ALONE,
    _check_alone,
    lambda actor, figure, to: _walk(actor, [figure], to),
    lambda actor, figure: actor.near[figure.at] if companion(actor.state, figure) else [],
).action
SAIL = ByCharacter(
    verbs.SAIL, _check_sail, _sail, lambda actor, figure: harbours(actor.content, actor.state, figure.at)
).action
