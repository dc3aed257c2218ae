"""What a seat may do out of turn: signal, speak, point, join, leave or concede."""

from collections.abc import Iterator

from tabletop.games.heart_of_darkness.goals import Decided
from tabletop.games.heart_of_darkness.seats import change_seat, check_join, check_leave
from tabletop.games.heart_of_darkness.silence import (
    break_silence,
    check_breach,
    check_point,
    may_speak,
    point,
)
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player
from tabletop.games.heart_of_darkness.stats import subject
from tabletop.games.heart_of_darkness.vocabulary import (
    BREAK_SILENCE,
    JOIN,
    LEAVE,
    NEEDS,
    NEXT,
    NOT_NEXT,
    NOTHING,
    POINT,
    SIGNAL,
    SIGNALS,
)
from tabletop.rules.decision import Flow, Offer
from tabletop.rules.events import Event
from tabletop.rules.moves import CONCEDE, Move, Refusal

VERBS = frozenset({SIGNAL, BREAK_SILENCE, POINT, JOIN, LEAVE, CONCEDE})
_SAID = {
    NEXT: "wants to go next",
    NOT_NEXT: "does not want to go next",
    NOTHING: "does not mind who goes next",
}
_NOT_PICKING = Refusal("HD-38", "Signals are given between turns, while the next player is being picked.")


def offer_asides(play: Ordeal) -> Offer:
    state, content = play.state, play.content

    def candidates() -> Iterator[Move]:
        for player in state.players:
            seat = player.seat
            if not player.seated:
                yield Move(seat, JOIN)
                continue
            if state.turn is None:
                yield from (Move(seat, SIGNAL, signal) for signal in SIGNALS)
            if may_speak(state, player):
                yield from (Move(seat, POINT, need) for need in NEEDS)
                yield from (Move(seat, POINT, "", place) for place in content.paths(state.western).neighbours)
            yield from (Move(seat, verb) for verb in (BREAK_SILENCE, LEAVE, CONCEDE))

    def check(move: Move) -> Refusal | None:
        player = state.players[move.seat]
        if move.verb == JOIN:
            return check_join(state, player)
        if not player.seated:
            return Refusal("HD-144", "That seat is empty. Join the game first.")
        if move.verb == POINT:
            return check_point(content, state, move)
        if move.verb == SIGNAL:
            return _check_signal(state, player, move.piece)
        if move.verb == BREAK_SILENCE:
            return check_breach(state, player)
        return check_leave(state, player) if move.verb == LEAVE else None

    return Offer(candidates, check)


def _check_signal(state: Island, player: Player, signal: str) -> Refusal | None:
    if state.phase != "actions" or state.turn:
        return _NOT_PICKING
    if player.has_played:
        return Refusal("HD-36", "You have had your turn in this round.")
    if signal not in SIGNALS:
        return Refusal("HD-38", "You may signal only that you want to go next, or that you do not.")
    if signal == (player.signal or NOTHING):
        return Refusal("HD-38", "That is your signal already.")
    return None


def play_aside(play: Ordeal, move: Move) -> Flow:
    player = play.state.players[move.seat]
    if move.verb == CONCEDE:
        raise Decided("HD-A02", "The survivors gave up hope.")
    if move.verb == SIGNAL:
        player.signal = "" if move.piece == NOTHING else move.piece
        text = f"{subject(play.content, player)} {_SAID[move.piece]}."
        play.tell(Event("signalled", "HD-38", text, player.protagonist, move.piece))
    elif move.verb == BREAK_SILENCE:
        break_silence(play, player)
    elif move.verb == POINT:
        point(play, move)
    else:
        change_seat(play, player)
    yield from ()


def refuse_aside(move: Move) -> Refusal:
    if move.verb == SIGNAL:
        return _NOT_PICKING
    rule = {CONCEDE: "HD-A02", JOIN: "HD-G35", LEAVE: "HD-G35"}.get(move.verb, "HD-G27")
    return Refusal(rule, "Answer the open question first; that is done between actions.")
