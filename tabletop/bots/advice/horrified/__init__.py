"""The words of a hint in Horrified."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, TypeAlias

from tabletop.bots.advice.choice import Choice, Line
from tabletop.bots.advice.horrified import purposes
from tabletop.bots.advice.horrified.purposes import standing_words, the_items
from tabletop.bots.steady.horrified import scarabs
from tabletop.bots.steady.horrified.budget import shields
from tabletop.bots.steady.horrified.herding import Herding
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.hero_phase import END_TURN
from tabletop.games.horrified.hits import DECLINE
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.monsters.mummy import Tablet
from tabletop.games.horrified.prices import OneItem, OneOfEach, Total
from tabletop.games.horrified.sharing import holder_and_item
from tabletop.games.horrified.state import State
from tabletop.games.horrified.steering import DONE
from tabletop.games.horrified.walking import halts
from tabletop.rules.picking import CANCEL
from tabletop.rules.words import counted, first_sentence, listed, uncapital

TownChoice: TypeAlias = Choice[State, Content]

_TRAVEL = ("move", "jump")
_DEEDS = ("pick-up", "collect", "advance", "defeat", "guide", "share")  # that are worth a journey
_AT_ONCE = ("dawn", "actions", "overstock")  # perks that ask nothing more


def leads_on(choice: TownChoice) -> bool:
    move, after = choice.move, choice.after
    if move.verb == PLAY:
        return choice.content.perks[move.piece].effect not in _AT_ONCE
    return (
        move.verb in _TRAVEL
        and after is not None
        and after.actions > 0
        and after.rescued == choice.view.rescued
    )


def why(line: Line[State, Content]) -> str:
    first = line[0]
    move, survey = first.move, _survey(first)
    if move.verb in _TRAVEL:
        return _journey(line)
    if move.verb == PLAY and len(line) > 1 and line[1].move.verb not in (DONE, PLAY):
        return f"plays {move.piece}, and so {why(line[1:])}"
    if first.moves[-1].verb == CANCEL:
        return f"backs out, with {counted(first.view.actions, 'action')} still to spend"
    return (_BY_TOPIC.get(first.decision.topic) or _BY_VERB[move.verb])(survey, first)


def _survey(choice: TownChoice) -> Survey:
    return Survey(choice.content, choice.view, choice.view.heroes[choice.move.seat])


def _journey(line: Line[State, Content]) -> str:
    survey = _survey(line[0])
    legs = list(takewhile(lambda choice: choice.move.verb in _TRAVEL, line))
    to, deed = SpaceId(legs[-1].move.target), next(iter(line[len(legs) :]), None)
    safe = {name: survey.content.villagers[name].safe for name in legs[-1].picked}
    if saved := [name for name in safe if safe[name] == to]:
        return f"walks {listed(saved)} to safety at the {to}"
    if deed and deed.move.verb in _DEEDS:
        return f"heads for the {to}, and there {why([deed])}"
    steps = survey.travel.on_foot
    for name in safe:
        if steps[to][safe[name]] < steps[survey.state.villagers[name]][safe[name]]:
            return f"walks {name} to the {to}, on the way to safety at the {safe[name]}"
    return f"goes to the {to}, {purposes.place_words(survey, to)}"


def _perk(survey: Survey, choice: TownChoice) -> str:
    perk, cards = survey.content.perks[choice.move.piece], len(survey.state.monster_deck)
    if perk.effect == "dawn":
        return f"plays {perk.name}, to skip the next monster phase, with {counted(cards, 'card')} left"
    return f"plays {perk.name}: {uncapital(first_sentence(perk.text))}"


def _gather(survey: Survey, choice: TownChoice) -> str:
    items = choice.picked or purposes.pile_at(survey.content, survey.state, choice.move.piece)
    return f"gathers {purposes.use_of(survey, items)}"


def _monster_paid_for(choice: TownChoice) -> Monster[Any]:
    """Once the selection is open, only its price tells."""
    monsters, picking = choice.content.monsters, choice.decision.picking
    if picking is None:
        return monsters[choice.move.piece]
    price = picking.wanted
    assert isinstance(price, OneItem | OneOfEach | Total)
    return next(each for each in monsters.values() if price.rule in (each.task_rule, each.defeat_rule))


def _spend(survey: Survey, choice: TownChoice) -> str:
    content, view, after, monster = survey.content, survey.state, choice.after, _monster_paid_for(choice)
    if "defeat" in (choice.decision.topic, choice.move.verb):
        return f"defeats {monster.title}, {_one_fewer(view)}"
    kept = after.heroes[choice.move.seat].items if after else survey.hero.items
    spent = choice.picked or [name for name in survey.hero.items if name not in kept]
    does = f"spends {the_items(spent)}" if spent else "works"
    figure = next((each.name for each in monster.figures if view.monsters[each.name] == survey.here), None)
    task = after.tasks.get(monster.name) if after else None
    if figure and len(monster.figures) > 1 and task == monster.task(view):  # the dial is full (HO-G15)
        return f"{does} for the chance to walk {content.called(figure)}"
    finishes = task is not None and monster.is_complete(task) and not monster.is_complete(monster.task(view))
    work = purposes.task_words(content, monster.name, survey.here, figure)
    return f"{does} on {work}{', which completes that task' * finishes}"


def _one_fewer(view: State) -> str:
    left = len(view.tasks) - 1
    return f"which leaves {left} to go" if left else "which wins the game"


def _pass(survey: Survey, choice: TownChoice) -> str:
    (holder, item), taker = holder_and_item(choice.move.piece), survey.state.hero(choice.move.target)
    assert taker is not None
    theirs = survey.of(taker)
    jobs = [*(gap.job for gap in theirs.budget.gaps), *theirs.jobs]
    job = next((job for job in jobs if purposes.serves(theirs, job, item)), None)
    use = f"for {purposes.job_words(survey.content, job)}" if job else "to cancel a hit"
    if taker is survey.hero:
        return f"takes the {item} from the {holder}, as the {taker.name} can use it {use}"
    whose = "" if holder == survey.hero.name else f"{holder}'s "
    return f"passes the {whose}{item} to the {taker.name}, who can use it {use}"


def _send(survey: Survey, choice: TownChoice) -> str:
    content, state, piece, to = survey.content, survey.state, choice.move.piece, SpaceId(choice.move.target)
    if hero := state.hero(piece):
        return f"takes the {piece} to the {to}, {purposes.place_words(survey.of(hero), to)}"
    if piece in state.villagers:
        return _guide(survey, piece, to)
    sends, paths, active = (
        f"sends {content.called(piece)} to the {to}",
        content.paths_of(piece),
        state.active_hero,
    )
    if meeting := _meeting(survey, piece, to):
        return f"{sends}, {meeting}"
    at = active.space if state.phase == "hero" and state.actions else None
    is_nearer = at and paths.distance(to, at) < paths.distance(state.monsters[piece], at)
    if is_nearer and Herding(survey).is_wanted(piece):
        return f"{sends}, nearer to the {active.name}, who has items to spend on that monster"
    persons = [(paths.distance(to, space), content.called(name)) for name, space in state.persons().items()]
    steps, person = min(persons, default=(0, "nobody"))
    return (
        f"{sends}, {counted(steps, 'step')} from the nearest person"
        if steps
        else f"{sends}, face to face with {person}"
    )


def _meeting(survey: Survey, figure: str, to: SpaceId) -> str:
    """For Frankenstein and the Bride, when that is what the move is about."""
    content, state = survey.content, survey.state
    couple, apart = content.monster_of[figure], content.paths_of(figure).distance
    is_ready = couple.is_complete(couple.task(state))
    for space in halts(state, content, figure):
        other = next(content.called(each.name) for each in couple.figures if each.name != figure)
        if to == space:
            result = f", {_one_fewer(state)}" if is_ready else " too soon, which raises the terror"
            return f"to meet {other}{result}"
        if is_ready and apart(to, space) < apart(state.monsters[figure], space):
            return f"{counted(apart(to, space), 'step')} from the meeting with {other} that defeats them both"
    return ""


def _guide(survey: Survey, villager: str, to: SpaceId) -> str:
    safe, steps = survey.content.villagers[villager].safe, survey.content.lit_paths.distance
    if to == safe:
        return f"brings {villager} to safety at the {safe}"
    if heroes := survey.state.heroes_at(to):
        return f"brings {villager} to the {heroes[0].name}, who can walk them to safety at the {safe}"
    return f"brings {villager} to the {to}, {counted(steps(to, safe), 'step')} from safety at the {safe}"


def _rest(survey: Survey, choice: TownChoice) -> str:
    if choice.decision.topic == "deliver":
        kept = counted(len(survey.hero.items), "item")
        return f"passes nothing more, and leaves the {survey.hero.name} {kept}"
    does = "ends the turn" if choice.move.verb == END_TURN else "leaves everyone where they stand"
    if not survey.state.actions and choice.move.verb == END_TURN:
        return f"{does}, as the {survey.hero.name} has no actions left"
    if survey.hero.space is None:
        return f"{does}, as the {survey.hero.name} is off the board"
    return f"{does}, with the {survey.hero.name} {standing_words(survey.content, survey.state, survey.here)}"


def _escort(survey: Survey, choice: TownChoice) -> str:
    if choice.picked:
        havens = listed(dict.fromkeys(f"the {survey.content.villagers[name].safe}" for name in choice.picked))
        return f"takes {listed(choice.picked)} along, who will be safe at {havens}"
    standing = standing_words(survey.content, survey.state, survey.here)
    return f"leaves {listed(survey.followers)} at the {survey.here}, {standing}"


def _defend(survey: Survey, choice: TownChoice) -> str:
    if choice.moves[-1].verb == DECLINE:
        return f"lets the {survey.hero.name} fall, which raises the terror but keeps every item"
    return f"gives up {the_items(choice.picked)}, so that the {survey.hero.name} is not defeated"


def _victim(survey: Survey, choice: TownChoice) -> str:
    content, name = survey.content, choice.move.piece
    spared = listed(content.called(move.piece) for move in choice.decision.moves if move != choice.move)
    hero = survey.state.hero(name)
    hits = shields(content, hero) if hero else 0
    holding = f", who can cancel {counted(hits, 'hit')}," if hits else ""
    return f"puts {content.called(name)}{holding} in harm's way, and spares {spared}"


def _theft(survey: Survey, choice: TownChoice) -> str:
    saved = listed(f"the {move.target}" for move in choice.decision.moves if move != choice.move)
    return f"gives up the items at the {choice.move.target}, to keep those at {saved}"


def _scarab(survey: Survey, choice: TownChoice) -> str:
    move = choice.move
    state = choice.after or survey.state
    left = scarabs.moves_needed(next(task for task in state.tasks.values() if isinstance(task, Tablet)))
    does = {"slide": f"slides {move.piece}", "turn": f"turns {move.piece} face up"}.get(
        move.verb, "stops here"
    )
    if left:
        return f"{does}, which leaves the tablet {counted(left, 'move')} from solved"
    return f"{does}, which solves the tablet"


def _slot(survey: Survey, choice: TownChoice) -> str:
    others = listed(move.piece for move in choice.decision.moves if move != choice.move)
    return f"fills {choice.move.piece} of the Wolf Man's cure, and leaves {others} for another item"


_Words: TypeAlias = Callable[[Survey, TownChoice], str]
_BY_TOPIC: dict[str, _Words] = {
    "take": _gather,
    "advance": _spend,
    "defeat": _spend,
    "escort": _escort,
    "defend": _defend,
    "victim": _victim,
    "gaze": _victim,
    "theft": _theft,
    "scarabs": _scarab,
    "slot": _slot,
}
_BY_VERB: dict[str, _Words] = {
    PLAY: _perk,
    END_TURN: _rest,
    DONE: _rest,
    **dict.fromkeys(("pick-up", "collect"), _gather),
    **dict.fromkeys(("advance", "defeat"), _spend),
    **dict.fromkeys(("share", "deliver"), _pass),
    **dict.fromkeys(("guide", "lead", "send"), _send),
}
