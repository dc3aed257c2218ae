"""The active player's choice of what to do next."""

from functools import cache

from tabletop.games.horrified import errands, tasks
from tabletop.games.horrified.abilities import SPECIALS, special_verb
from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.asides import offer_asides
from tabletop.games.horrified.state import Night
from tabletop.rules.actions import Action
from tabletop.rules.decision import Decision, Flow, Offer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted

END_TURN = "end-turn"
COMMON = {
    "move": errands.MOVE,
    "guide": errands.GUIDE,
    "pick-up": errands.PICK_UP,
    "share": errands.SHARE,
    "advance": tasks.ADVANCE,
    "defeat": tasks.DEFEAT,
}
_FREE = {"share": errands.SHARE}  # once it has begun


@cache
def _actions_of(ability: str) -> dict[str, Action[Turn]]:
    special = special_verb(ability)
    return {**COMMON, special: SPECIALS[special]} if special else COMMON


def begin_turn(night: Night, seat: int) -> None:
    """HO-10, HO-47."""
    state, hero = night.state, night.state.heroes[seat]
    state.active, state.phase = seat, "hero"
    state.actions = night.content.badges[hero.name].actions
    night.tell(Event("turn", "HO-09", f"The {hero.name}'s turn.", hero.name))
    if hero.space is None:
        hero.space = night.content.hospital
        night.tell(
            Event("entered", "HO-47", f"The {hero.name} recovers at the {hero.space}.", hero.name, hero.space)
        )


def take_action(night: Night) -> Flow:
    """One action, or the end of the hero phase (HO-10, HO-G12)."""
    state, hero = night.state, night.state.heroes[night.state.active]
    assert hero.space is not None
    turn = Turn(night, state, night.content, hero, hero.space)
    actions = _actions_of(night.content.badges[hero.name].ability)
    affordable = actions if state.actions else _FREE if state.sharing else {}

    def candidates() -> list[Move]:
        moves: list[Move] = []
        for action in affordable.values():
            moves += action.candidates(turn)
        moves.append(Move(hero.seat, END_TURN))
        return moves

    def check(move: Move) -> Refusal | None:
        if action := affordable.get(move.verb):
            return action.check(turn, move)
        if move.verb == END_TURN:
            return None
        if move.verb in actions:
            return Refusal("HO-10", f"The {hero.name} has no actions left. Play a perk, or end the turn.")
        if move.verb in SPECIALS:
            return Refusal("HO-27", f"The {hero.name} does not have that ability.")
        return Refusal("HO-10", f"That is not one of the {hero.name}'s actions.")

    if state.actions:
        prompt = f"{counted(state.actions, 'action')} left. Act, or end the turn."
    else:
        prompt = "No actions left. Play a perk, or end the turn."
    move = yield Decision(hero.seat, "action", prompt, "HO-10", Offer(candidates, check), offer_asides(night))
    if move.verb == END_TURN:
        state.phase, state.actions, state.sharing = "monster", 0, False
    else:
        yield from actions[move.verb].perform(turn, move)
