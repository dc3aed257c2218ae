"""A match as one JSON file. docs/formats.md describes it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from tabletop.games import GAMES, corrected_game
from tabletop.rules.files import TOO_DEEP, Document, decode_text, excess
from tabletop.rules.game import Game
from tabletop.rules.match import Match, Origin
from tabletop.rules.moves import IllegalMove
from tabletop.rules.options import Options
from tabletop.rules.trail import Redeal
from tabletop.storage.disk import write_whole
from tabletop.storage.scribe import wait_for_writes

T = TypeVar("T")

FORMAT = "tabletop-save"
VERSION = 1
_OPENING = '{"game"'  # tells a save that was cut before its format from a foreign file
# A whole campaign takes under a fiftieth of each.
_MOST_BYTES = 50_000_000
_MOST_PIECES = 1_000_000


class LoadError(Exception):
    """A save cannot be opened. The message names the cause, and the file is untouched."""


YOU = "You"  # one who plays alone, and gave no name


class Seat(Struct, frozen=True):
    name: str = ""
    bot: str | None = None

    def called(self, index: int) -> str:
        if self.bot:
            return f"{self.name}, a bot" if self.name not in ("", YOU) else "Bot"
        return self.name or f"Player {index + 1}"


@dataclass
class Sitting:
    """A match with the people and bots who play it."""

    match: Match[Any]
    seats: list[Seat]
    title: str = ""
    notice: str = ""  # what the players should know about how it loaded
    identity: str = ""  # the same in every save of one game, so that the record counts it once
    played_on_from: int | None = None  # the move of a replay at which it parted from another game
    lesson_step: int | None = None  # while a coach guides the game
    as_read: bytes = field(default=b"", repr=False, compare=False)  # its file, when that was opened

    @classmethod
    def of_people(cls, match: Match[Any]) -> "Sitting":
        """Every player is a person, and a game master is the computer."""
        seats = range(len(match.seat_names()))
        return cls(match, [Seat(bot="steady" if seat == match.game_master else None) for seat in seats])


class _Stamp(Struct):
    format: object = None
    version: object = None


class Summary(Struct, kw_only=True, omit_defaults=True):
    """Enough of a save to list it."""

    game: str
    title: str
    seats: list[Seat]
    players: int
    ending: str | None
    played_on_from: int | None = None


class _Save(Summary, kw_only=True):
    format: str
    version: int
    options: Options
    seed: Annotated[int, Meta(ge=0)] | None
    checkpoint: dict[str, Any]
    since: list[str | Redeal]
    undo_stop: str
    history: list[str]
    corrections: tuple[Document, ...] = ()
    identity: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,32}\Z")] = ""  # it names a file
    lesson_step: int | None = None


def encode(sitting: Sitting) -> bytes:
    match = sitting.match
    save = _Save(
        game=match.game.name,
        title=sitting.title,
        seats=sitting.seats,
        ending=match.outcome.reason if match.outcome else None,
        format=FORMAT,
        version=VERSION,
        players=match.origin.players,
        options=match.origin.options,
        seed=match.origin.seed,
        checkpoint=msgspec.msgpack.decode(match.trail.checkpoints[0].position),
        since=[step if isinstance(step, Redeal) else str(step) for step in match.trail.steps],
        undo_stop=match.trail.stop,
        history=match.history,
        corrections=match.game.corrections,
        identity=sitting.identity,
        played_on_from=sitting.played_on_from,
        lesson_step=sitting.lesson_step,
    )
    return msgspec.json.encode(save)


def write_save(path: Path, sitting: Sitting) -> None:
    write_whole(path, encode(sitting))


def read_summary(path: Path) -> Summary:
    return read_as(path, Summary)


def read_save(path: Path) -> Sitting:
    data = _read_bytes(path)
    save = _decoded(path, data, _Save)
    if save.game not in GAMES:
        raise LoadError(
            f"{path.name} is a save of {save.game!r:.40}, a game that this Tabletop does not have."
        )
    try:
        match = _at_checkpoint(corrected_game(save.game, save.corrections), save)
        notice = _catch_up(match, save)
    except ValueError as error:
        raise LoadError(f"{path.name} is damaged: {error}") from error
    return Sitting(
        match, save.seats, save.title, notice, save.identity, save.played_on_from, save.lesson_step, data
    )


def read_as(path: Path, shape: type[T]) -> T:
    """The keys of a save that `shape` names."""
    return _decoded(path, _read_bytes(path), shape)


def _decoded(path: Path, data: bytes, shape: type[T]) -> T:
    text = decode_text(data)
    if not text.strip(" \r\n\0"):
        raise LoadError(f"{path.name} is damaged: it is empty.")
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text and not _OPENING.startswith(text.lstrip()[: len(_OPENING)]):
            raise LoadError(f"{path.name} is not a Tabletop save.") from error
        if isinstance(error, RecursionError):
            raise LoadError(f"{path.name} is damaged: {TOO_DEEP}") from error
        cause = "it is cut short" if "truncated" in str(error) else f"it is garbled ({error})"
        raise LoadError(f"{path.name} is damaged: {cause}.") from error
    if stamp.format != FORMAT:
        raise LoadError(f"{path.name} is not a Tabletop save.")
    if isinstance(stamp.version, int) and stamp.version > VERSION:
        raise LoadError(
            f"{path.name} was saved by a newer Tabletop (format {stamp.version}). Update to open it."
        )
    if stamp.version != VERSION:
        raise LoadError(f"{path.name} is damaged: its format version is {stamp.version!r:.20}.")
    try:
        if problem := excess(msgspec.json.decode(text), _MOST_PIECES):
            raise ValueError(problem.removesuffix("."))
        return msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError) as error:
        raise LoadError(f"{path.name} is damaged: {error}.") from error


def _read_bytes(path: Path) -> bytes:
    wait_for_writes()
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise LoadError(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise LoadError(f"{str(path)!r} cannot be read: no file can have that name.") from error
    if len(data) > _MOST_BYTES:
        raise LoadError(f"{path.name} is far too large to be a Tabletop save.")
    return data


def _at_checkpoint(game: Game[Any, Any], save: _Save) -> Match[Any]:
    position = msgspec.convert(save.checkpoint, game.position_type)
    if problems := game.audit(position.state):
        raise ValueError(f"{problems[0]}.")
    if position.outcome or game.is_decided(position.state):
        raise ValueError("its position lies after the end of the game.")
    if save.players not in game.player_counts or len(save.seats) != len(game.seat_names(position.state)):
        raise ValueError("its seats do not match its players.")
    if position.chance.state.bit_length() > 64:
        raise ValueError("its dice are impossible.")
    match = Match.at(
        game, Origin(save.players, game.read_options(save.players, save.options), save.seed), position
    )
    match.trail.stop = save.undo_stop
    return match


def _catch_up(match: Match[Any], save: _Save) -> str:
    """Make the moves since the checkpoint. A corrected rule may refuse one, and play resumes before it."""
    history, notice = save.history, ""
    for done, step in enumerate(save.since):
        try:
            if isinstance(step, Redeal):
                match.check_seat(step.seat)
                match.take(step)
            else:
                match.play(step)
        except IllegalMove as refused:
            dropped = sum(isinstance(each, str) for each in save.since[done:])
            history = history[: max(0, len(history) - dropped)]
            notice = f'The rules refuse the saved move "{step!s:.60}": {refused.reason:.200}'
            notice += " Play resumes just before it."
            break
    if len(history) < len(match.trail.steps) - match.trail.sealed:
        raise ValueError("its history lacks the latest moves.")
    match.history = history
    return notice
