"""Walking somewhere when no monster is near: with care, and over traps if need be."""

from collections.abc import Collection

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.paths import hero_routes
from tabletop.games.heroquest.reach import JUMP_STEPS
from tabletop.games.heroquest.state import TRAPS_SOUGHT, TRODDEN, Trap
from tabletop.games.heroquest.vocabulary import DISARM, JUMP, MOVE
from tabletop.rules.moves import Move

SAFE = TRODDEN | TRAPS_SOUGHT


def head_for(survey: Survey, goals: Collection[int], keep_off: Collection[int] = ()) -> Move | None:
    """None once the hero is there, or can get no nearer in this turn."""
    here, marks = survey.hero.square, survey.dungeon.marks
    left = survey.steps_from(list(goals))
    if here not in left:
        return None
    is_in_trap = survey.dungeon.trap_at(here) is not None
    is_in_the_way = not survey.turn.has_walked and (
        _is_landing(survey, left) or (is_in_trap and not left[here])
    )
    makes_way = here in keep_off or is_in_the_way
    if not (left[here] or makes_way):
        return None
    if survey.roll:
        return survey.roll
    routes = hero_routes(survey.content, survey.view, survey.hero, survey.turn.steps)
    # Only the last step may be onto an unsearched square, and only if the hero has taken no such step yet.
    is_wary = survey.turn.has_walked and not marks[here] & TRAPS_SOUGHT
    for square in sorted(survey.landings, key=lambda square: (left[square], routes.steps[square])):
        if left[square] >= left[here] and not makes_way:
            break
        route = routes.to(square)
        if square not in keep_off and all(marks[each] & SAFE for each in (route if is_wary else route[:-1])):
            return survey.may_at(MOVE, square)
    return cross_trap(survey, left)


def _is_landing(survey: Survey, left: dict[int, int]) -> bool:
    """Whether the hero is where a friend who waits to jump a trap would come down."""
    here = survey.hero.square
    for side in survey.walls.joined[here]:
        far = 2 * side - here
        if survey.dungeon.trap_at(side) and left.get(far, 0) > left[here]:
            return any(left.get(friend.square, 0) >= left[far] for friend in survey.company)
    return False


def cross_trap(survey: Survey, left: dict[int, int]) -> Move | None:
    """Deal with a trap that is in the way. `left` has the steps from each square to the goal."""
    here = survey.hero.square
    trap = next_trap(survey, left, survey.turn.steps)
    if trap is None:
        return None
    if not trap.sprung and (disarmer := survey.disarmer):
        if disarmer is survey.hero:
            return survey.may_at(DISARM, trap.square)
        if survey.is_patient and not survey.foes and survey.steps[disarmer.square] <= weights.DETOUR:
            return None
    if trap.square not in survey.walls.joined[here]:
        return None
    beyond = 2 * trap.square - here
    if beyond in survey.walls.joined[trap.square] and left.get(beyond, left[here]) < left[here]:
        if jump := survey.may_at(JUMP, beyond):
            return jump
        if survey.turn.steps < JUMP_STEPS or survey.is_patient:
            return None
    return survey.may_at(MOVE, trap.square)


def next_trap(survey: Survey, left: dict[int, int], steps: int) -> Trap | None:
    square = survey.hero.square
    for _ in range(steps):
        onward = [
            each for each in survey.walls.joined[square] if left.get(each, len(GRID.squares)) < left[square]
        ]
        if not onward:
            return None
        square = min(onward, key=lambda each: survey.dungeon.trap_at(each) is not None)
        if trap := survey.dungeon.trap_at(square):
            return trap
    return None
