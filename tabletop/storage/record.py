"""The record of finished games. Each has a file of its own, so that writing one never harms another."""

import hashlib
import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tabletop.storage import disk
from tabletop.storage.lock import locked
from tabletop.storage.saves import LoadError, Sitting, encode, read_as
from tabletop.storage.scribe import Job, wait_for_writes

VERSION = 1

Kind = Literal["played", "bots", "played on"]


class Result(Struct, frozen=True):
    """What the record adds to the game's last save, under the key `result`."""

    version: int
    ended_at: datetime
    kind: Kind
    won: bool  # by a person; or, with none at the table, by the players
    players: list[str]
    set_up: str


class _Stamp(Struct):
    version: int


class _Stamped(Struct):
    result: _Stamp


class _Recorded(Struct):
    game: str
    ending: str
    result: Result


@dataclass(frozen=True)
class Entry:
    path: Path
    game: str
    ending: str
    result: Result


@dataclass
class Record:
    entries: list[Entry] = field(default_factory=list)  # newest first
    faults: list[str] = field(default_factory=list)  # each names a file that cannot be read, and why

    def of(self, game: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.game == game]


@dataclass
class Score:
    wins: int = 0
    games: int = 0


def record_folder() -> Path:
    return disk.user_folder() / "record"


def identify(sitting: Sitting) -> None:
    """A save from a program has no identity, and is known by how it began each time that it is opened."""
    match = sitting.match
    if sitting.identity:
        return
    if match.history and sitting.played_on_from is None:
        beginning = msgspec.json.encode((match.game.name, match.origin), order="sorted")
        sitting.identity = hashlib.sha256(beginning).hexdigest()[:16]
    else:
        sitting.identity = secrets.token_hex(8)


def entering(sitting: Sitting, set_up: str, *, replacing: bool = True) -> Job:
    """A game that is taken back and ended again keeps only its latest ending."""
    path = record_folder() / f"{sitting.match.game.name}-{sitting.identity}.json"
    return partial(_enter, path, encode(sitting), _result(sitting, set_up), replacing)


def read_record() -> Record:
    wait_for_writes()
    record = Record()
    for path in sorted(record_folder().glob("*.json")):
        try:
            record.entries.append(_read(path))
        except LoadError as error:
            record.faults.append(str(error))
    record.entries.sort(key=lambda entry: entry.result.ended_at.replace(tzinfo=None), reverse=True)
    return record


def score_of(entries: Iterable[Entry]) -> Score:
    """Only games that people played from their beginning count."""
    results = [entry.result for entry in entries if entry.result.kind == "played"]
    return Score(sum(result.won for result in results), len(results))


def scores_by_set_up(entries: Collection[Entry]) -> dict[str, Score]:
    """The most played first."""
    set_ups = dict.fromkeys(entry.result.set_up for entry in entries if entry.result.kind == "played")
    scores = {each: score_of(entry for entry in entries if entry.result.set_up == each) for each in set_ups}
    return dict(sorted(scores.items(), key=lambda pair: -pair[1].games))


def _enter(path: Path, save: bytes, result: Result, replacing: bool) -> None:
    if path.exists() and not replacing:
        return
    with locked(path.parents[1]):
        if path.exists():
            try:
                _read(path)
            except LoadError:
                disk.replace(path, path.with_stem(f"{path.stem}-unread-{secrets.token_hex(2)}"))
        keys = msgspec.json.decode(save, type=dict[str, msgspec.Raw])
        disk.write_whole(path, msgspec.json.encode({**keys, "result": result}))


def _read(path: Path) -> Entry:
    try:
        recorded = read_as(path, _Recorded)
    except LoadError:
        _refuse_newer(path, read_as(path, _Stamped).result.version)  # it may have any shape
        raise
    _refuse_newer(path, recorded.result.version)
    return Entry(path, recorded.game, recorded.ending, recorded.result)


def _refuse_newer(path: Path, version: int) -> None:
    if version > VERSION:
        raise LoadError(f"{path.name} was recorded by a newer Tabletop. Update to read it.")


def _result(sitting: Sitting, set_up: str) -> Result:
    match, outcome, empty = sitting.match, sitting.match.outcome, sitting.match.empty_seats()
    assert outcome is not None
    seats = {index: seat for index, seat in enumerate(sitting.seats) if index not in empty}
    people = {index for index, seat in seats.items() if not seat.bot}
    kind: Kind = "bots" if not people else "played" if sitting.played_on_from is None else "played on"
    if people == {match.game_master}:
        won = not outcome.won
    else:
        won = not people.isdisjoint(outcome.winners) if people else outcome.won
    names = [
        seat.called(index) for index, seat in seats.items() if index != match.game_master or not seat.bot
    ]
    return Result(VERSION, datetime.now(), kind, won, names, set_up)
