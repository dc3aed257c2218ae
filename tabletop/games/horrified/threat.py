"""Who is in danger in the coming monster phase, going by the cards not yet seen and never their order."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tabletop.games.horrified.content import FRENZY, Content, SpaceId
from tabletop.games.horrified.monster_phase import monster_phase
from tabletop.games.horrified.state import State
from tabletop.games.horrified.strikes import prey
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Decision
from tabletop.rules.events import Event
from tabletop.rules.game import Game
from tabletop.rules.moves import Move
from tabletop.rules.odds import Fork, every_way, roll_odds
from tabletop.rules.picking import CONFIRM, PICK
from tabletop.rules.play import GameOver, Play, Position

Night = tuple[set[str], float]  # who is attacked in it, and how likely it is


def headings(view: State, content: Content) -> dict[str, dict[str, tuple[SpaceId, ...]]]:
    """For each monster's figure, the persons that it would go for now, with a route to each."""
    found = {}
    for figure, start in view.monsters.items():
        routes = content.paths_of(figure).reach(start, len(content.spaces))
        found[figure] = {person: routes[space] for person, space in prey(view, content, figure).items()}
    return found


def attack_odds(game: Game[State, Content], view: State) -> dict[str, float]:
    """Each person's chance of being attacked, if the hero phase ended now."""
    return odds_over(view, nights(game, view))


def nights(game: Game[State, Content], view: State) -> Iterator[Night]:
    """The real monster phase, run for every card and every roll.

    A tie goes each way equally often, and a hero who can cancel hits does.
    """
    return every_way(lambda fork: _attacked(game, view, fork))


def odds_over(view: State, all_nights: Iterable[Night]) -> dict[str, float]:
    odds = dict.fromkeys(view.persons(), 0.0)
    for attacked, probability in all_nights:
        for person in attacked & odds.keys():
            odds[person] += probability
    return odds


class _LastAttack(Exception):
    """Its dice cannot change who is attacked, so they need not be followed."""


class _Rehearsal(Play[State, Content]):
    fork: Fork

    def roll(self, die: Sequence[str], count: int) -> tuple[str, ...]:
        return self.fork.among(roll_odds(tuple(die), count))


def _attacked(game: Game[State, Content], view: State, fork: Fork) -> set[str]:
    state = game.copy(view)
    game.hide(state, None)
    strikes_left = 0
    if state.monster_deck and not state.dawns:
        card = fork.among(Counter(state.monster_deck))
        state.monster_deck.remove(card)
        state.monster_deck.append(card)
        strikes_left = sum(each in (FRENZY, *state.monsters) for each in game.content.cards[card].strikes)
    attacked: set[str] = set()

    def witness(event: Event) -> None:
        nonlocal strikes_left
        if event.kind == "struck":
            strikes_left -= 1
        elif event.kind == "attacked":
            attacked.add(event.target)
            if not strikes_left:
                raise _LastAttack

    night = _Rehearsal(Position(state, Chance.seeded(0)), game.content)
    night.fork, night.witness = fork, witness
    flow = monster_phase(night)
    with contextlib.suppress(StopIteration, GameOver, _LastAttack):
        decision = next(flow)
        while True:
            decision = flow.send(_answer(decision, fork))
    return attacked


def _answer(decision: Decision, fork: Fork) -> Move:
    if decision.picking is None:
        return fork.among(dict.fromkeys(decision.moves, 1))
    more = decision.picking.suggestion()
    return Move(decision.seat, PICK, more[0]) if more else Move(decision.seat, CONFIRM)
