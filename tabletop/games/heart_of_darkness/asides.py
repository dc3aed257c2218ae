"""What a seat may do out of turn: signal, speak, point, join, leave or concede."""

from functools import lru_cache

from tabletop.games.heart_of_darkness.goals import Decided
from tabletop.games.heart_of_darkness.seats import change_seat, check_join, check_leave
from tabletop.games.heart_of_darkness.silence import (
    break_silence,
    check_breach,
    check_point,
    check_voice,
    is_heard_by_all,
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
from tabletop.rules.graph import Graph
from tabletop.rules.moves import CONCEDE, Move, Refusal

VERBS = frozenset({SIGNAL, BREAK_SILENCE, POINT, JOIN, LEAVE, CONCEDE})
_SAID = {
    NEXT: "wants to go next",
    NOT_NEXT: "does not want to go next",
    NOTHING: "does not mind who goes next",
}
_NOT_PICKING = Refusal("HD-38", "Signals are given between turns, while the next player is being picked.")


@lru_cache(16)
def _pointings(seat: int, paths: Graph[str]) -> tuple[Move, ...]:
    needs = [Move(seat, POINT, need) for need in NEEDS]
    return *needs, *(Move(seat, POINT, "", place) for place in paths.neighbours)


def offer_asides(play: Ordeal) -> Offer:
    state, paths = play.state, play.content.paths(play.state.western)
    places = paths.neighbours
    heard: set[int] = set()  # as found by the listing, since each of them has many things to point at

    def candidates() -> list[Move]:
        moves = []
        for player in state.players:
            seat = player.seat
            if not player.seated:
                moves.append(Move(seat, JOIN))
                continue
            if state.turn is None and not player.has_played:
                moves += [Move(seat, SIGNAL, signal) for signal in SIGNALS]
            if is_heard_by_all(state, player):
                heard.add(seat)
                moves += _pointings(seat, paths)
            else:
                moves.append(Move(seat, BREAK_SILENCE))
            moves += Move(seat, LEAVE), Move(seat, CONCEDE)
        return moves

    def check(move: Move) -> Refusal | None:
        player, verb = state.players[move.seat], move.verb
        if verb == POINT and move.seat in heard:
            return check_point(places, player, move)
        if verb == JOIN:
            return check_join(state, player)
        if not player.seated:
            return Refusal("HD-144", "That seat is empty. Join the game first.")
        if verb == POINT:
            return check_voice(state, player) or check_point(places, player, move)
        if verb == SIGNAL:
            return _check_signal(state, player, move.piece)
        if verb == BREAK_SILENCE:
            return check_breach(state, player)
        return check_leave(state, player) if verb == LEAVE else None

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
