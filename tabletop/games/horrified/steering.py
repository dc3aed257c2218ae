"""Optional moves that a perk or a task hands to a player."""

from collections.abc import Mapping, Sequence

from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.state import Night
from tabletop.games.horrified.walking import check_space, check_walk, jump, reach, walk
from tabletop.rules.decision import Asking, Check, Decision, Offer
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, listed

DONE = "done"


def ask_or_finish(
    seat: int, candidates: Sequence[Move], check: Check, *, topic: str, prompt: str, rule: str
) -> Asking[Move | None]:
    """One of the candidates, or None once the player is done or nothing else is possible."""
    done = Move(seat, DONE)
    offer = Offer(lambda: [*candidates, done], lambda move: None if move.verb == DONE else check(move))
    if offer.moves == (done,):
        return None
    move = yield Decision(seat, topic, prompt, rule, offer)
    return None if move == done else move


def steer(
    night: Night, seat: int, steps: Mapping[str, int | None], *, topic: str, prompt: str, rule: str
) -> Asking[str | None]:
    """Move one of the pieces up to its steps, or anywhere if that is None. Gives the piece that moved."""
    state, content = night.state, night.content

    def check(move: Move) -> Refusal | None:
        if move.piece not in steps:
            return Refusal(rule, f"Only {listed(map(content.called, steps), 'or')} can be moved now.")
        if (limit := steps[move.piece]) is not None:
            return check_walk(state, content, move, limit, rule)
        if move.target == state.space_of(move.piece):
            return Refusal(rule, f"{capital(content.called(move.piece))} is at the {move.target} already.")
        return check_space(content, move.piece, move.target)

    moves = [Move(seat, "send", piece, space) for piece in steps for space in content.spaces]
    move = yield from ask_or_finish(seat, moves, check, topic=topic, prompt=prompt, rule=rule)
    if move is None:
        return None
    limit, to = steps[move.piece], SpaceId(move.target)
    if limit is None:
        jump(night, move.piece, to, rule, "goes")
    else:
        walk(night, move.piece, reach(state, content, move.piece, limit)[to], rule)
    return move.piece
