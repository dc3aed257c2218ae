"""A hero's turn with no monster near: search where you stand, and go on with the party's errand."""

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.deeds import needs_healing
from tabletop.bots.steady.heroquest.errands import Errand, is_fit_to_search, is_searched, leader, next_errand
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.bots.steady.heroquest.travel import SAFE, head_for, next_trap
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import CORRIDOR, GRID
from tabletop.games.heroquest.disarming import squares_of
from tabletop.games.heroquest.paths import hero_ground
from tabletop.games.heroquest.sight import area, is_marked
from tabletop.games.heroquest.state import SEEN, TRAPS_SOUGHT, Hero, Trap
from tabletop.games.heroquest.stats import is_in_pit
from tabletop.rules.grid import spread
from tabletop.rules.moves import CONCEDE, Move


def explore(survey: Survey) -> Move | None:
    errand = next_errand(survey)
    if errand is None or survey.view.round >= weights.LAST_ROUND:
        abandon = survey.move(verbs.ABANDON, survey.hero.name)
        is_alone = len(survey.company) < len(survey.view.standing) or survey.dungeon.is_met
        return abandon if is_alone and abandon in survey.decision.asides else survey.move(CONCEDE)
    # An action would end a move that has begun.
    if survey.turn.has_walked:
        return _go(survey, errand) or _act(survey, errand)
    return _act(survey, errand) or _go(survey, errand)


def step_off(survey: Survey) -> Move:
    """From under a fallen block, to the side that the way home is on."""
    home = survey.steps_from(survey.dungeon.exits or survey.dungeon.starts)
    return min(survey.decision.moves, key=lambda move: home.get(GRID.numbers[move.target], len(GRID.squares)))


def out_of_rock(survey: Survey) -> Move:
    """For a hero whom a person has left inside it, in mid-move."""
    marks = survey.dungeon.marks
    ways_out = (move for move in survey.offered(verbs.MOVE) if marks[GRID.numbers[move.target]] & SEEN)
    return next(ways_out, survey.decision.moves[-1])


def _go(survey: Survey, errand: Errand) -> Move | None:
    if (trap := _trapped_furniture(survey)) and survey.disarmer is survey.hero:
        beside = [each for square in squares_of(survey.view, trap) for each in survey.walls.joined[square]]
        return head_for(survey, [square for square in beside if square in survey.steps])
    if errand.kind == "door":
        return _to_door(survey, errand.squares[0])
    if errand.kind == "home":
        return _to_exit(survey, errand.squares)
    if errand.kind == "loot" and survey.hero.square in errand.squares and survey.turn.deeds:
        return head_for(survey, [square for square in errand.squares if not _is_doorway(survey, square)])
    return head_for(survey, errand.squares)


def _is_doorway(survey: Survey, square: int) -> bool:
    return any(square in door.squares for door in survey.dungeon.doors)


def _to_door(survey: Survey, square: int) -> Move | None:
    """One hero opens it, once all are near and with an action in hand for whatever is there."""
    hero, turn, is_opener = survey.hero, survey.turn, survey.hero is _opener(survey, square)
    if not (is_opener and hero.square == square):
        move = head_for(survey, [square], keep_off=() if is_opener else [square])
        # Another hero opens it only if there is no stepping aside.
        if move or hero.square != square or turn.has_walked:
            return move
    is_gathered = all(survey.steps[each.square] <= weights.GATHERED for each in survey.company)
    is_ready = is_gathered or not (survey.is_patient or turn.has_walked)
    return next(iter(survey.offered(verbs.OPEN)), None) if is_ready and not turn.deeds else None


def _opener(survey: Survey, square: int) -> Hero:
    """The leader, unless a friend has crossed a trap ahead of them, and may have no room to let them by."""
    first = leader(survey)
    if not survey.dungeon.traps:
        return first
    steps = spread(survey.walls.joined, hero_ground(survey.view, first), [square]).steps
    ahead = [hero for hero in survey.company if hero.square in steps]
    return first if first in ahead else min(ahead, key=lambda hero: steps[hero.square], default=first)


def _to_exit(survey: Survey, exits: list[int]) -> Move | None:
    dungeon, captive = survey.dungeon, survey.dungeon.captive
    if survey.hero.square in exits:
        is_escorting = captive and captive.fate == "following" and not survey.is_beaten
        return None if is_escorting else survey.may(verbs.LEAVE)
    for move in survey.offered(verbs.USE):
        if survey.content.item(move.piece).power == "return" and dungeon.starts[0] in exits and not captive:
            sight = survey.walls.in_sight(survey.hero.square)
            is_far = min(survey.steps[square] for square in exits) >= weights.FAR_FROM_HOME
            if is_far and all(hero.square in sight for hero in survey.view.standing):
                return move
    return head_for(survey, exits)


def _act(survey: Survey, errand: Errand) -> Move | None:
    if survey.turn.deeds:
        return None
    for move in survey.offered(verbs.CAST):
        friend = survey.view.hero(move.target)
        if friend and survey.content.spells[move.piece].work == "heal" and needs_healing(survey, friend):
            return move
    squares = area(survey.content, survey.view, survey.hero.square)
    if (search := survey.may(verbs.SEARCH_TRAPS)) and not is_marked(survey.view, squares, SAFE):
        return search
    if is_in_pit(survey.view, survey.hero):
        return None
    trap = _trapped_furniture(survey)
    if trap and survey.disarmer is survey.hero:
        return survey.may_at(verbs.DISARM, trap.square)
    if _is_worth_searching(survey, errand, trap) and (search := survey.may(verbs.SEARCH_TREASURE)):
        return search
    if errand.kind == "home" or (not survey.turn.has_walked and _needs_action_later(survey, errand)):
        return None
    return survey.may(verbs.SEARCH_DOORS)


def _needs_action_later(survey: Survey, errand: Errand) -> bool:
    """For what is behind a door, or to disarm a trap on the way."""
    if errand.kind == "door" and survey.hero.square in errand.squares:
        return True
    if survey.disarmer is not survey.hero or not survey.dungeon.traps:
        return False
    trap = next_trap(survey, survey.steps_from(errand.squares), weights.DETOUR)
    return trap is not None and not trap.sprung


def _is_worth_searching(survey: Survey, errand: Errand, trap: Trap | None) -> bool:
    """Once in each room that is furnished, and in bare ones only for a hero in good health."""
    hero, room = survey.hero, survey.content.board.room_of[survey.hero.square]
    if room == CORRIDOR or is_searched(survey, room) or not is_fit_to_search(survey, hero):
        return False
    if trap and survey.disarmer and survey.is_patient:
        return False
    if errand.kind == "loot" and hero.square in errand.squares:
        return True
    is_safe = bool(survey.dungeon.marks[hero.square] & TRAPS_SOUGHT)
    is_entrance = room == survey.content.board.room_of[survey.dungeon.starts[0]]
    return is_safe and errand.kind != "home" and hero.body > weights.STURDY and not is_entrance


def _trapped_furniture(survey: Survey) -> Trap | None:
    """In the hero's room, while it still guards something."""
    room_of = survey.content.board.room_of
    room = room_of[survey.hero.square]
    if room == CORRIDOR or is_searched(survey, room):
        return None
    traps = (trap for trap in survey.dungeon.traps if trap.kind == "furniture")
    return next((trap for trap in traps if room_of[trap.square] == room), None)
