"""Who may speak, and the one thing that they can say to a bot: "look there"."""

from collections.abc import Container

from tabletop.games.heart_of_darkness.curses import gain_curses
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player
from tabletop.games.heart_of_darkness.stats import subject, the
from tabletop.games.heart_of_darkness.vocabulary import NEEDS, NOTHING
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_UNTIL = {
    "": "",
    "action": "until the next action",
    "phase": "until this phase ends",
    "message": "for one message",
}


def may_speak(state: Island, player: Player) -> str:
    """For how long, as the end of "... may speak"; nothing if the player may not."""
    if not player.seated:
        return ""
    if not state.is_silent:
        return "at any time"
    if state.trade and player.seat in state.trade.seats:
        return "until the trade ends"
    return _UNTIL[player.speaks_until]


def is_heard_by_all(state: Island, player: Player) -> bool:
    """HD-54: the talk of a trade is for those two alone."""
    if player.speaks_until or not state.is_silent:
        return player.seated
    return state.trade is not None and player.seat in state.trade.seats and len(state.seated) == 2


def hush(play: Ordeal) -> None:
    """HD-23, HD-24, HD-G33."""
    if speakers := [player for player in play.state.players if player.speaks_until]:
        for player in speakers:
            player.speaks_until = ""
        play.tell(Event("hushed", "HD-23", "The Silence returns."))


def check_breach(state: Island, player: Player) -> Refusal | None:
    if not state.is_silent or state.phase == "interlude":
        return Refusal("HD-G27", "There is no Silence to break.")
    if not player.protagonist:
        return Refusal("HD-G33", "A player with no protagonist cannot break the Silence.")
    if is_heard_by_all(state, player):
        return Refusal("HD-22", f"You may already speak, {may_speak(state, player)}.")
    return None


def break_silence(play: Ordeal, player: Player) -> None:
    """HD-21, HD-22, HD-55."""
    player.speaks_until = "action" if play.state.phase == "actions" else "phase"
    text = f"{subject(play.content, player)} breaks the Silence, and may speak {_UNTIL[player.speaks_until]}."
    play.tell(Event("spoke", "HD-21", text, player.protagonist))
    gain_curses(play, player, play.content.numbers.breach_curses, "HD-21")


def check_voice(state: Island, player: Player) -> Refusal | None:
    """Whether the player may point at all."""
    if is_heard_by_all(state, player):
        return None
    if may_speak(state, player):
        return Refusal("HD-54", "Everyone would see that, and the talk of a trade is private.")
    return Refusal("HD-20", "Under the Silence you may not point anything out.")


def check_point(places: Container[str], player: Player, move: Move) -> Refusal | None:
    if move.target not in places and move.piece not in NEEDS:
        return Refusal("HD-A04", "Point at a location or a need.")
    if (move.piece or move.target) == (player.points_at or NOTHING):
        return Refusal("HD-A04", "That is what you point at already.")
    return None


def point(play: Ordeal, move: Move) -> None:
    """HD-A04."""
    player = play.state.players[move.seat]
    player.points_at = "" if move.piece == NOTHING else move.piece or move.target
    player.pointed_in = play.state.round if player.points_at else 0
    if player.speaks_until == "message":
        player.speaks_until = ""
    said = f"points at {the(move.target)}" if move.target else f"calls for {move.piece}"
    play.tell(Event("pointed", "HD-A04", f"{subject(play.content, player)} {said}.", move.piece, move.target))
