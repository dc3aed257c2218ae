"""The active player's choice of what to do next."""

from functools import cache

from tabletop.games.horrified import errands, tasks
from tabletop.games.horrified.abilities import SPECIALS, special_verb
from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.asides import offer_asides
from tabletop.games.horrified.state import Night
from tabletop.rules.actions import Action, offer_actions
from tabletop.rules.decision import Decision, Flow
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


def _refuse_verb(turn: Turn, move: Move) -> Refusal:
    name = turn.hero.name
    if move.verb in _actions_of(turn.content.badges[name].ability):
        return Refusal("HO-10", f"The {name} has no actions left. Play a perk, or end the turn.")
    if move.verb in SPECIALS:
        return Refusal("HO-27", f"The {name} does not have that ability.")
    return Refusal("HO-10", f"That is not one of the {name}'s actions.")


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
    offer = offer_actions(affordable, turn, Move(hero.seat, END_TURN), _refuse_verb)
    if state.actions:
        prompt = f"{counted(state.actions, 'action')} left. Act, or end the turn."
    else:
        prompt = "No actions left. Play a perk, or end the turn."
    move = yield Decision(hero.seat, "action", prompt, "HO-10", offer, offer_asides(night))
    if move.verb == END_TURN:
        state.phase, state.actions, state.sharing = "monster", 0, False
    else:
        yield from actions[move.verb].perform(turn, move)
