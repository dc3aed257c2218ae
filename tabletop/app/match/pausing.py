"""What the pause menu and the ending offer, and doing it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.app.match.dialogs import Ending, Naming, PauseMenu
from tabletop.app.match.players import PlayersDialog
from tabletop.app.preferences import SettingsDialog
from tabletop.app.replay.opening import replay
from tabletop.app.rulebook import Rulebook
from tabletop.app.shell import Shell
from tabletop.rules.chance import fresh_seed
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE, Move
from tabletop.scene.dialog import Answer, Dialog, message
from tabletop.storage import shelf
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.intents import Intent
from tabletop.tables.table import Table


def pause_menu(
    shell: Shell,
    sitting: Sitting,
    table: Table[Any],
    commit: Callable[[Intent], None],
    reseat: Callable[[list[Seat]], None],
) -> Dialog:
    def opening(make: Callable[[], Dialog]) -> Callable[[], None]:
        return lambda: shell.screen.open(make())

    over = sitting.match.outcome is not None
    entries: list[Answer] = [
        ("Resume", None),
        ("Save as", opening(partial(_ask_name, shell, sitting))),
        ("Players", opening(partial(PlayersDialog, sitting, table, reseat))),
        ("Replay", partial(replay, shell, sitting)),
        ("Rules", opening(partial(Rulebook, sitting.match.game))),
        ("Settings", opening(partial(SettingsDialog, shell))),
        ("Rematch", partial(_rematch, shell, sitting, table))
        if over
        else ("Concede", opening(partial(_concede, sitting, table, commit))),
        ("Main menu", shell.show_menu),
        ("Quit", shell.quit),
    ]
    return PauseMenu(entries, table, returning=("Replay", "Rules", "Settings"))


def ending(shell: Shell, sitting: Sitting, table: Table[Any]) -> Dialog:
    outcome = sitting.match.outcome
    assert outcome is not None
    if table.people and outcome.won and not set(table.people) & set(outcome.winners):
        outcome = replace(outcome, won=False)  # a bot has beaten them
    answers: list[Answer] = [
        ("Rematch", partial(_rematch, shell, sitting, table)),
        ("See the table", None),
        ("Replay", partial(replay, shell, sitting)),
        ("Main menu", shell.show_menu),
    ]
    return Ending(sitting.match.game.name, outcome, table.summary(outcome.won), answers)


def _ask_name(shell: Shell, sitting: Sitting) -> Dialog:
    words = "The game saves itself after every move. A named save keeps this moment to come back to."
    return Naming("Save this game", words, "Save", "", partial(_save_as, shell, sitting))


def _save_as(shell: Shell, sitting: Sitting, title: str) -> None:
    try:
        shelf.save_as(sitting, title)
    except OSError as error:
        shell.screen.open(message("Not saved", f"The save could not be written: {error.strerror}."))
    else:
        shell.screen.open(message("Saved", f"You will find **{title}** under Load, in the main menu."))


def _concede(sitting: Sitting, table: Table[Any], commit: Callable[[Intent], None]) -> Dialog:
    empty = sitting.match.empty_seats()
    seat = next((index for index, seat in enumerate(sitting.seats) if not (seat.bot or index in empty)), 0)
    move = Move(seat, CONCEDE)
    if refusal := sitting.match.refusal(move):
        return message("Not just now", refusal.reason)
    return message(
        "Concede?",
        table.concession(),
        ("Play on", None),
        ("Concede", partial(commit, Intent(move))),
    )


def _rematch(shell: Shell, sitting: Sitting, table: Table[Any]) -> None:
    """For those who are at the table now, who may not be those who began."""
    old, empty = sitting.match, sitting.match.empty_seats()
    seats = [seat for index, seat in enumerate(sitting.seats) if index not in empty]
    players, options = old.origin.players, old.origin.options
    if old.game_master is None and empty != list(range(players, len(sitting.seats))):
        players, options = len(seats), table.without_cast(options)
    match = Match.new(old.game, players, fresh_seed(), options)
    shell.sit_down(Sitting(match, seats + [Seat()] * len(empty)))
