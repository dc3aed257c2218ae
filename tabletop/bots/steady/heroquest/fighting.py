"""A hero's turn in a fight: the best deed, and the best square to end on."""

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.danger import dangers, is_idle
from tabletop.bots.steady.heroquest.deeds import Deed, deeds, worth
from tabletop.bots.steady.heroquest.survey import Survey, can_harm
from tabletop.bots.steady.heroquest.travel import cross_trap
from tabletop.games.heroquest.state import Monster
from tabletop.games.heroquest.stats import is_in_pit
from tabletop.games.heroquest.vocabulary import ATTACK, DRINK, MOVE, USE
from tabletop.rules.moves import CONCEDE, Move


def fight(survey: Survey) -> Move | None:
    if survey.view.round >= weights.LAST_ROUND:
        return survey.move(CONCEDE)
    # A roll binds the hero to nothing, so it comes first.
    if move := _hold(survey) or survey.roll:
        return move
    hero, here = survey.hero, survey.hero.square
    prey = [monster for monster in survey.foes if can_harm(hero, monster)] or survey.foes
    apart = survey.steps_from([monster.square for monster in prey])
    footing = _footing(survey, apart)
    squares = sorted(footing, key=lambda square: -footing[square])
    # Whoever acts before moving may then go to the best square.
    after = footing[here if survey.turn.has_walked else squares[0]]
    best, square, chosen = footing[squares[0]], squares[0], None
    for deed in sorted(deeds(survey), key=lambda deed: -deed.worth):
        if deed.worth + footing[squares[0]] <= best:
            break
        is_offered = deed.move in survey.offered(deed.move.verb)
        if deed.worth + after > best and is_offered and deed.works_from(survey, here):
            best, square, chosen = deed.worth + after, here, deed
        for each in () if survey.turn.deeds else squares:
            if deed.worth + footing[each] <= best:
                break
            if each != here and deed.works_from(survey, each):
                best, square, chosen = deed.worth + footing[each], each, deed
    if square != here:
        return survey.may_at(MOVE, square)
    if chosen:
        return _potion(survey, chosen) or chosen.move
    is_fit = hero.body >= weights.STURDY or _is_bold(survey)
    return cross_trap(survey, apart) if is_fit and not survey.turn.deeds else None


def _is_bold(survey: Survey) -> bool:
    return survey.view.round % weights.BOLD_ROUNDS == 0


def _footing(survey: Survey, apart: dict[int, int]) -> dict[int, float]:
    """How good each square in reach is to end the turn on."""
    hero, here = survey.hero, survey.hero.square
    caution = weights.BOLDNESS if _is_bold(survey) else 1
    footing = {
        square: -caution * danger - weights.ADVANCE * apart.get(square, 0)
        for square, danger in dangers(survey, [here, *survey.landings]).items()
    }
    footing[here] += weights.STIR - weights.IN_PIT * is_in_pit(survey.view, hero)
    for door in survey.dungeon.doors if hero.body >= weights.STURDY else ():
        near, far = sorted(door.squares, key=lambda square: apart.get(square, 0))
        if door.open and far in footing and _is_threatened(survey, apart.get(near, 0)):
            footing[far] += caution * weights.DOORWAY
    return footing


def _is_threatened(survey: Survey, steps: int) -> bool:
    """Whether more than one monster is coming, so that a doorway is worth holding."""
    return sum(monster.move >= steps and not is_idle(monster) for monster in survey.foes) > 1


def _hold(survey: Survey) -> Move | None:
    """The Rod of Telekinesis costs no action."""
    content = survey.content
    targets = {
        move: monster
        for move in survey.offered(USE)
        if content.item(move.piece).power == "hold"
        if (monster := survey.view.monster(move.target)) and monster.body >= weights.TOUGH
        if not is_idle(monster)
    }
    return max(targets, key=lambda move: worth(content, targets[move]), default=None)


def _potion(survey: Survey, deed: Deed) -> Move | None:
    if deed.move.verb != ATTACK or survey.turn.deeds:
        return None
    if not (isinstance(deed.target, Monster) and deed.target.body >= weights.TOUGH):
        return None
    for name in survey.hero.gear:
        move = survey.move(DRINK, name, survey.hero.name)
        if survey.content.item(name).effect in ("strength", "brew") and move in survey.decision.asides:
            return move
    return None
