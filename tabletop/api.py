"""The public contract. These classes wrap the private ones so as to offer nothing more."""

import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from tabletop import bots, games
from tabletop.rules import match as rules
from tabletop.rules.chance import fresh_seed
from tabletop.rules.moves import Move
from tabletop.storage.saves import Sitting, read_save, write_save

GAMES = tuple(games.GAMES)


class Decision(msgspec.Struct, frozen=True):
    seat: int
    prompt: str
    moves: tuple[Move, ...]
    asides: tuple[Move, ...]


class Outcome(msgspec.Struct, frozen=True):
    won: bool
    winners: tuple[int, ...]
    reason: str


class Match:
    """A game in progress, from `new_match` or `load`."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._match = sitting.match

    def __copy__(self) -> "Match":
        return Match(replace(self._sitting, match=self._match.copy()))

    def __deepcopy__(self, memo: object) -> "Match":
        return self.__copy__()

    @property
    def decision(self) -> Decision | None:
        """Who must decide what, or None once the game is over."""
        asked = self._match.decision
        return Decision(asked.seat, asked.prompt, asked.moves, asked.asides) if asked else None

    @property
    def outcome(self) -> Outcome | None:
        ended = self._match.outcome
        return Outcome(ended.won, ended.winners, ended.reason) if ended else None

    @property
    def history(self) -> list[str]:
        """The text of every move so far."""
        return list(self._match.history)

    def play(self, move: Move | str) -> None:
        """Make a move, or the move with that text. Raises IllegalMove, and then changes nothing."""
        self._match.play(move)

    def undo(self) -> None:
        """Take back one move. Raises IllegalMove if there is none, or if it showed something new."""
        self._match.undo()

    def view(self, seat: int | None) -> dict[str, Any]:
        """What `seat` knows, or with None what everyone does, as plain data."""
        view: dict[str, Any] = msgspec.json.decode(
            msgspec.json.encode(self._match.view(seat), order="sorted")
        )
        return view

    def imagine(self, seat: int | None, seed: int) -> "Match":
        """A separate match in which all that `seat` does not know is dealt afresh from `seed`."""
        return Match(Sitting.of_people(self._match.imagine(seat, _seed(seed))))

    def digest(self) -> str:
        """A hash of the position, secrets included, and of the open decision."""
        return self._match.digest()

    def save(self, path: str | os.PathLike[str]) -> None:
        write_save(Path(path), self._sitting)


class Bot:
    def __init__(self, player: bots.Bot) -> None:
        self._player = player

    def choose(self, match: Match, seat: int | None = None) -> Move | None:
        """A move or aside of the deciding seat; with `seat`, an aside of that seat or None."""
        if seat is None:
            return self._player.choose(match._match)
        return self._player.choose_aside(match._match, seat)


def new_match(game: str, players: int = 2, seed: int | None = None, **options: object) -> Match:
    """Raises a ValueError that names a bad game or option."""
    return Match(
        Sitting.of_people(rules.Match.new(games.game_named(str(game)), players, _seed(seed), options))
    )


def load(path: str | os.PathLike[str]) -> Match:
    """Raises a LoadError that names what is wrong with the file."""
    sitting = read_save(Path(path))
    if sitting.notice:
        logging.getLogger("tabletop").warning("%s: %s", path, sitting.notice)
    return Match(sitting)


def bot(name: str, seed: int | None = None) -> Bot:
    """Raises a ValueError for an unknown name."""
    return Bot(bots.bot_named(str(name), _seed(seed)))


def _seed(seed: int | None) -> int:
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, int):
        raise ValueError(f"seed must be a whole number, not {seed!r}.")
    return seed
