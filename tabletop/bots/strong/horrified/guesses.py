"""Quick choices among many like moves, by judging a sketch of each result instead of playing it."""

from collections.abc import Iterable, Sequence
from math import inf

from msgspec.structs import replace

from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.appraisal import POINTS, Appraisal
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.hits import DECLINE
from tabletop.games.horrified.sharing import holder_and_item
from tabletop.games.horrified.state import Hero, State
from tabletop.games.horrified.walking import halts
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK, Picking


def worth_of_sending(appraisal: Appraisal, state: State, piece: str, to: SpaceId) -> float:
    """Of a hero or a monster. A meeting is either the end of the couple or a step of terror."""
    if hero := state.hero(piece):
        return appraisal.worth(with_heroes(state, replace(hero, space=to)))
    if to in halts(state, appraisal.content, piece):
        couple = appraisal.content.monster_of[piece]
        return inf if couple.is_complete(couple.task(state)) else -inf
    return appraisal.worth(replace(state, monsters=state.monsters | {piece: to}))


def best_sendings(appraisal: Appraisal, state: State, moves: Iterable[Move], most: int) -> list[Move]:
    """A move that names no piece leaves everything where it is."""

    def worth(move: Move) -> float:
        if not move.piece:
            return appraisal.worth(state)
        return worth_of_sending(appraisal, state, move.piece, SpaceId(move.target))

    return sorted(moves, key=worth, reverse=True)[:most]


def kind_of(content: Content, state: State, name: str) -> object:
    """Items of one kind serve alike. Where one came from matters only as evidence."""
    item = content.items[name]
    return item.colour, item.strength, "Invisible Man" in state.tasks and item.place


def best_pass(appraisal: Appraisal, state: State, moves: Iterable[Move]) -> list[Move]:
    """The best pass to or from the deciding hero, if it gains enough. So passing comes to an end."""
    worths: dict[object, tuple[float, Move]] = {}
    for move in moves:
        holder, name = holder_and_item(move.piece)
        giver, taker = state.hero(holder), state.hero(move.target)
        assert giver and taker
        kind = holder, move.target, kind_of(appraisal.content, state, name)
        if move.seat in (giver.seat, taker.seat) and kind not in worths:
            richer = replace(taker, items=sorted([*taker.items, name]))
            worths[kind] = appraisal.worth(with_heroes(state, _without(giver, [name]), richer)), move
    if not worths:
        return []
    worth, best = max(worths.values(), key=lambda each: each[0])
    return [best] if worth > appraisal.worth(state) + POINTS * weights.PASS_GAIN else []


def defence(appraisal: Appraisal, state: State, hero: Hero, picking: Picking) -> Move:
    """Give up the items that are least missed, or else fall."""
    items, lost = appraisal.content.items, list(picking.picked)

    def worth(*more: str) -> float:
        return appraisal.worth(with_heroes(state, _without(hero, [*lost, *more])))

    for _ in picking.suggestion():
        lost.append(max((name for name in _without(hero, lost).items if items[name].colour), key=worth))
    if not picking.picked and state.terror + 1 < appraisal.content.numbers.terror_limit:
        fallen = replace(with_heroes(state, replace(hero, space=None)), terror=state.terror + 1)
        if appraisal.worth(fallen) > worth():
            return Move(hero.seat, DECLINE)
    more = lost[len(picking.picked) :]
    return Move(hero.seat, PICK, more[0]) if more else Move(hero.seat, CONFIRM)


def with_heroes(state: State, *changed: Hero) -> State:
    heroes = list(state.heroes)
    for hero in changed:
        heroes[hero.seat] = hero
    return replace(state, heroes=heroes)


def _without(hero: Hero, lost: Sequence[str]) -> Hero:
    items = list(hero.items)
    for name in lost:
        items.remove(name)
    return replace(hero, items=items)
