"""Why a hero walks to a square."""

from tabletop.bots.steady.heroquest.danger import dangers
from tabletop.bots.steady.heroquest.deeds import deeds
from tabletop.bots.steady.heroquest.errands import Errand, next_errand
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.bots.strong.heroquest.survey import DoggedSurvey
from tabletop.games.heroquest import goals
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.state import DOORS_SOUGHT, ROCK, SEEN
from tabletop.games.heroquest.stats import called
from tabletop.rules.words import counted


def aim_words(survey: Survey) -> str:
    """What the hero is bound for: the nearest foe, or the party's errand."""
    if survey.foes:
        return min(survey.foes, key=lambda monster: survey.steps[monster.square]).name
    errand = next_errand(survey)
    return _errand_words(survey, errand) if errand else ""


def walk_words(survey: DoggedSurvey, square: int) -> str:
    hero, steps = survey.hero, survey.steps_from([square])
    if survey.dungeon.marks[hero.square] & ROCK:
        return f"takes {called(hero)} out of the rock, where stopping would be the end"
    if survey.foes:
        return _in_a_fight(survey, square, steps)
    errand = next_errand(survey)
    if errand is None or not (left := [steps[each] for each in errand.squares if each in steps]):
        return f"walks on, {_company_words(survey, steps)}"
    aim, before = _errand_words(survey, errand), survey.steps_from(errand.squares).get(hero.square, 0)
    if min(left) >= before:
        return (
            f"steps aside, {counted(min(left), 'step')} from {aim}"
            if min(left)
            else f"changes square, having already reached {aim}"
        )
    return f"comes within {counted(min(left), 'step')} of {aim}" if min(left) else f"goes to {aim}"


def _company_words(survey: Survey, steps: dict[int, int]) -> str:
    apart = [
        (steps[each.square], called(each))
        for each in survey.company
        if each is not survey.hero and each.square in steps
    ]
    return f"{counted(min(apart)[0], 'step')} from {min(apart)[1]}" if apart else "with no other hero near"


def _in_a_fight(survey: DoggedSurvey, square: int, steps: dict[int, int]) -> str:
    hero = survey.hero
    flight = survey.flight()
    if flight and flight == survey.may_at(verbs.MOVE, square):
        return f"runs for {goals.way_out(survey.view)}, as one hero who gets out wins the quest"
    possible = [] if survey.turn.deeds else [each for each in deeds(survey) if each.target is not hero]
    if within := [deed for deed in possible if deed.works_from(survey, square)]:
        move, target = max(within, key=lambda deed: deed.worth)[1:3]
        does = {verbs.ATTACK: "attack", verbs.CAST: f"cast {move.piece} on"}.get(
            move.verb, f"use the {move.piece} on"
        )
        return f"moves to where {called(hero)} can {does} {called(target)}"
    danger = dangers(survey, [hero.square, square])
    if danger[square] < danger[hero.square]:
        safety = "the monsters can do less harm" if danger[square] else "no monster in view can reach"
        return f"takes {called(hero)}, who has {hero.body} Body, to where {safety}"
    foes = [(steps[each.square], each.name) for each in survey.foes if each.square in steps]
    if not foes:
        return f"walks on, {_company_words(survey, steps)}"
    apart, foe = min(foes)
    in_doorway = any(door.open and square in door.squares for door in survey.dungeon.doors)
    does = f"{'holds the doorway' if in_doorway else 'moves to a square'} {counted(apart, 'step')} from {foe}"
    if survey.turn.deeds:
        return f"{does}, with the action spent"
    blows = (deed for deed in possible if deed.move.verb == verbs.ATTACK)
    squares = [hero.square, *survey.landings]
    could_strike = any(deed.works_from(survey, each) for deed in blows for each in squares)
    return f"{does}, {'rather than rush in' if could_strike else 'as no square in reach allows an attack'}"


def _errand_words(survey: Survey, errand: Errand) -> str:
    dungeon, square = survey.dungeon, errand.squares[0]
    if errand.kind != "go":
        return {
            "home": goals.way_out(survey.view),
            "door": "the next closed door",
            "loot": "a room that nobody has searched for treasure",
        }[errand.kind]
    if any(remains.square == square for remains in dungeon.remains):
        return "what a fallen hero left"
    if dungeon.captive and dungeon.captive.fate == "bound" and dungeon.captive.square == square:
        return dungeon.captive.name
    if any(not dungeon.marks[each] & (SEEN | ROCK) for each in survey.walls.joined[square]):
        return "the edge of the unexplored dark"
    if not dungeon.marks[square] & DOORS_SOUGHT:
        return "a place that has not been searched for secret doors"
    return "a square that nobody has trodden yet"
