"""Quick choices among many like moves, by judging a sketch of each result instead of playing it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.appraisal import Appraisal
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.hits import DECLINE
from tabletop.games.horrified.sharing import holder_and_item
from tabletop.games.horrified.state import Hero, State
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK, Picking


def best_sendings(appraisal: Appraisal, state: State, moves: Iterable[Move], most: int) -> list[Move]:
    """Of moves that put a hero or a monster somewhere."""

    def worth(move: Move) -> float:
        # Danger counts only where the turn must end.
        judge = appraisal.standing if state.actions > (move.verb == "jump") else appraisal.worth
        if hero := state.hero(move.piece):
            return judge(_with(state, replace(hero, space=move.target)))
        return judge(replace(state, monsters=state.monsters | {move.piece: SpaceId(move.target)}))

    return sorted(moves, key=worth, reverse=True)[:most]


def best_pass(appraisal: Appraisal, state: State, moves: Iterable[Move]) -> list[Move]:
    """The best pass to or from the deciding hero, if it gains enough. So passing comes to an end."""
    worths: dict[object, tuple[float, Move]] = {}
    for move in moves:
        holder, name = holder_and_item(move.piece)
        giver, taker, item = state.hero(holder), state.hero(move.target), appraisal.content.items[name]
        assert giver and taker
        kind = holder, move.target, item.colour, item.strength
        if move.seat in (giver.seat, taker.seat) and kind not in worths:
            after = _with(state, _without(giver, [name]), replace(taker, items=sorted([*taker.items, name])))
            worths[kind] = appraisal.worth(after), move
    if not worths:
        return []
    worth, best = max(worths.values(), key=lambda each: each[0])
    return [best] if worth > appraisal.worth(state) + weights.PASS else []


def defence(appraisal: Appraisal, state: State, hero: Hero, picking: Picking) -> Move:
    """Give up the items that are least missed, or else fall."""
    items, lost = appraisal.content.items, list(picking.picked)

    def standing(*more: str) -> float:
        return appraisal.standing(_with(state, _without(hero, [*lost, *more])))

    for _ in picking.suggestion():
        lost.append(max((name for name in _without(hero, lost).items if items[name].colour), key=standing))
    if not picking.picked and state.terror + 1 < appraisal.content.numbers.terror_limit:
        fallen = replace(_with(state, replace(hero, space=None)), terror=state.terror + 1)
        if appraisal.standing(fallen) + weights.YIELDING > standing():
            return Move(hero.seat, DECLINE)
    more = lost[len(picking.picked) :]
    return Move(hero.seat, PICK, more[0]) if more else Move(hero.seat, CONFIRM)


def _with(state: State, *changed: Hero) -> State:
    heroes = list(state.heroes)
    for hero in changed:
        heroes[hero.seat] = hero
    return replace(state, heroes=heroes)


def _without(hero: Hero, lost: Sequence[str]) -> Hero:
    items = list(hero.items)
    for name in lost:
        items.remove(name)
    return replace(hero, items=items)
