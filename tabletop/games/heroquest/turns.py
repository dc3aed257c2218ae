"""The heroes' turns, one move to a flow (HQ-08, HQ-09, HQ-15)."""

from functools import cache

from tabletop.games.heroquest import casting, combat, disarming, items, moving, searching
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor, finish_move
from tabletop.games.heroquest.asides import offer_asides
from tabletop.games.heroquest.captive import follow
from tabletop.games.heroquest.harm import fall
from tabletop.games.heroquest.magic import comes_round
from tabletop.games.heroquest.state import OFF_BOARD, ROCK, Delve, Hero, Turn
from tabletop.games.heroquest.zargon import begin_zargon
from tabletop.rules.actions import Action, offer_actions
from tabletop.rules.decision import Decision, Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted

ACTIONS: dict[str, Action[Actor]] = {
    verbs.ROLL: moving.ROLL,
    verbs.MOVE: moving.MOVE,
    verbs.JUMP: moving.JUMP,
    verbs.OPEN: moving.OPEN,
    verbs.ATTACK: combat.ATTACK,
    verbs.THROW: combat.THROW,
    verbs.CAST: casting.CAST,
    verbs.USE: items.USE,
    verbs.SEARCH_TREASURE: searching.SEARCH_TREASURE,
    verbs.SEARCH_DOORS: searching.SEARCH_DOORS,
    verbs.SEARCH_TRAPS: searching.SEARCH_TRAPS,
    verbs.DISARM: disarming.DISARM,
    verbs.GIVE: items.GIVE,
    verbs.LEAVE: moving.LEAVE,
}
_NEED_STEPS = {verbs.MOVE, verbs.JUMP}
_NEED_THE_ACTION = {verbs.SEARCH_TREASURE, verbs.SEARCH_DOORS, verbs.SEARCH_TRAPS, verbs.DISARM}
_NEED_A_FOE = {verbs.ATTACK, verbs.THROW}
_NEED_CALM = {verbs.SEARCH_DOORS, verbs.SEARCH_TRAPS, verbs.GIVE}


@cache
def _worth_listing(has_steps: bool, has_acted: bool, sees_a_foe: bool) -> list[str]:
    barred = _NEED_CALM if sees_a_foe else _NEED_A_FOE
    barred = barred.union(() if has_steps else _NEED_STEPS, _NEED_THE_ACTION if has_acted else ())
    return [verb for verb in ACTIONS if verb not in barred]


def _refuse_verb(actor: Actor, move: Move) -> Refusal:
    return Refusal("HQ-15", "A hero cannot do that on a turn.")


def heroes_step(play: Delve) -> Flow:
    state, turn = play.state, play.state.turn
    if turn is None:
        _begin_next_turn(play)
        return
    hero = state.hero(turn.hero)
    assert hero is not None
    if not turn.is_over:
        actor = Actor(play, hero, turn)
        listed = _worth_listing(turn.steps > 0, bool(turn.deeds), bool(actor.in_sight))
        offer = offer_actions(ACTIONS, actor, actor.move(verbs.END_TURN), _refuse_verb, listed)
        if not (turn.deeds or turn.has_walked) or any(_could_matter(actor, move) for move in offer.moves):
            move = yield Decision(hero.seat, "turn", _prompt(actor), "HQ-09", offer, offer_asides(play))
            if move.verb != verbs.END_TURN:
                yield from ACTIONS[move.verb].perform(actor, move)
                return
    _end_turn(play, hero, turn)


def _could_matter(actor: Actor, move: Move) -> bool:
    """HQ-A05: what could as well be done on the next turn does not keep this one open."""
    if move.verb == verbs.USE:
        return actor.content.item(move.piece).power != "return"
    if move.verb == verbs.LEAVE:
        return actor.turn.has_walked
    return move.verb not in (verbs.GIVE, verbs.END_TURN)


def _prompt(actor: Actor) -> str:
    turn = actor.turn
    walk = (
        "roll to move"
        if turn.roll is None
        else f"move up to {counted(turn.steps, 'square')}" * bool(turn.steps)
    )
    deed = "attack again" if turn.second_blow else "take an action" * (not turn.deeds)
    return f"{actor.who} may {' or '.join(filter(None, (walk, deed))) or 'finish the turn'}."


def _end_turn(play: Delve, hero: Hero, turn: Turn) -> None:
    finish_move(hero, turn)
    play.state.turn = None
    if hero.square != OFF_BOARD and play.state.dungeon.marks[hero.square] & ROCK:
        fall(
            play, "HQ-63", hero, f"The {hero.name} stops in solid rock, and is lost for good.", with_gear=True
        )


def _begin_next_turn(play: Delve) -> None:
    state = play.state
    if state.played == len(state.heroes):
        follow(play)
        begin_zargon(play)
        return
    hero = state.heroes[state.played]
    state.played += 1
    hero.shield_slung = False
    if hero.square != OFF_BOARD and comes_round(play, hero):
        state.turn = Turn(hero.name)
        play.tell(Event("turn", "HQ-08", f"It is the {hero.name}'s turn.", hero.name))
