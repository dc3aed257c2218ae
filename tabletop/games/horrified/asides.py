"""What any player may do between two actions: play a perk, or concede."""

from functools import lru_cache

from tabletop.games.horrified.ending import lose
from tabletop.games.horrified.perks import check_perk, play_perk
from tabletop.games.horrified.state import Night, State
from tabletop.rules.decision import Flow, Offer
from tabletop.rules.moves import CONCEDE, Move, Refusal

PLAY = "play"


@lru_cache(256)
def _asides_of(seat: int, *perks: str) -> tuple[Move, ...]:
    return *(Move(seat, PLAY, perk) for perk in dict.fromkeys(perks)), Move(seat, CONCEDE)


def offer_asides(night: Night) -> Offer:
    def candidates() -> list[Move]:
        moves: list[Move] = []
        for hero in night.state.heroes:
            moves += _asides_of(hero.seat, *hero.perks)
        return moves

    def check(move: Move) -> Refusal | None:
        return check_perk(night, move) if move.verb == PLAY else None

    return Offer(candidates, check)


def play_aside(night: Night, move: Move) -> Flow:
    if move.verb == CONCEDE:
        lose(night, "HO-G21", "The heroes gave up the town.")
    yield from play_perk(night, move)


def refuse_aside(state: State, move: Move) -> Refusal:
    if move.verb == CONCEDE:
        return Refusal("HO-G21", "Answer the open question first; you can concede between actions.")
    if state.phase == "monster":
        return Refusal("HO-18", "Perks are played in a hero phase, not while the monsters act.")
    return Refusal("HO-18", "Finish what you have begun; perks are played between actions.")
