"""How long the game is, and what it takes to win (DV-G01 to DV-G03)."""

from typing import NoReturn

from tabletop.games.dark_venture.content import HOURS, Content, Hour
from tabletop.games.dark_venture.names import seat_name
from tabletop.games.dark_venture.state import Player, Venture, World
from tabletop.rules.play import Outcome
from tabletop.rules.words import capital, listed


def rounds(content: Content, state: World) -> int:
    return content.numbers.days[state.length].rounds


def rounds_left(content: Content, state: World) -> int:
    """Counting this one."""
    return rounds(content, state) - state.round + 1


def hour(content: Content, state: World) -> Hour:
    return HOURS[(state.round - 1) * len(HOURS) // rounds(content, state)]


def turns_to_score(content: Content, state: World, seat: int) -> int:
    """How many of a player's Quest Points phases are still to come."""
    order = state.seats_from(state.first)
    is_late = state.phase in ("quests", "discard", "growth", "round-end")
    has_played = state.phase != "heroes" and order.index(seat) < order.index(state.turn.seat) + is_late
    return rounds_left(content, state) - has_played


def target(content: Content, state: World) -> int | None:
    return content.numbers.days[state.length].target(state.mode, len(state.players))


def is_target_met(content: Content, state: World) -> bool:
    if not state.players[0].points:  # as is usual, and this is asked before every step
        return False
    needed = target(content, state)
    return needed is not None and all(player.points >= needed for player in state.players)


def standing(state: World, player: Player) -> tuple[int, int, int]:
    """The greater wins a competitive game."""
    return player.points, player.heroic_done, state.figures[player.hero].health if player.hero else 0


def win(play: Venture) -> NoReturn:
    seats = tuple(player.seat for player in play.state.players)
    who = "The hero has" if len(seats) == 1 else "The heroes have"
    play.end(Outcome(True, seats, f"{who} won renown enough before nightfall.", "DV-G03"))


def nightfall(play: Venture) -> NoReturn:
    if play.state.mode == "competitive":
        _crown(play, play.state.players, "Night falls.", "DV-G02")
    play.end(Outcome(False, (), "Night fell with the quest points still wanting.", "DV-G03"))


def concede(play: Venture, seat: int) -> NoReturn:
    state = play.state
    if state.mode == "competitive":
        rivals = [player for player in state.players if player.seat != seat]
        _crown(play, rivals, f"{capital(seat_name(play.content, state.players[seat]))} concedes.", "DV-T02")
    play.end(Outcome(False, (), "The venture was given up.", "DV-T02"))


def _crown(play: Venture, players: list[Player], why: str, rule: str) -> NoReturn:
    best = max(standing(play.state, player) for player in players)
    winners = [player for player in players if standing(play.state, player) == best]
    who = capital(listed(seat_name(play.content, player) for player in winners))
    reason = f"{why} {who} {'wins' if len(winners) == 1 else 'share the win'}."
    play.end(Outcome(True, tuple(player.seat for player in winners), reason, rule))
