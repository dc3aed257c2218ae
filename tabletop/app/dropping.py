"""A file that is dropped on the window: a quest, corrections or a save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.app.content import faults_of
from tabletop.app.loading import open_save
from tabletop.app.menu import Menu
from tabletop.app.setup import SetupScreen, set_up_quest
from tabletop.app.shell import Shell
from tabletop.games import game_named
from tabletop.scene.dialog import message
from tabletop.storage.content import Checked, keep, place_for, read_collection


def take_file(shell: Shell, path: Path) -> None:
    if path.suffix.lower() == ".json":
        _between_games(shell, path.name, partial(open_save, shell, path))
        return
    checked = read_collection(quests=False).check(path)
    if checked.report.errors:
        shell.screen.open(faults_of(checked))
    elif checked.is_quest:
        _between_games(shell, path.name, partial(_take_quest, shell, checked))
    else:
        words = f"{path.name} will correct every new game of {game_named(checked.game).title}."
        words += " It takes the place of your file of that name." * place_for(checked.document).exists()
        use = partial(_take_corrections, shell, checked)
        shell.screen.open(message("Use these corrections?", words, ("Use them", use), ("Cancel", None)))


def _is_between_games(shell: Shell) -> bool:
    return isinstance(shell.screen, Menu | SetupScreen)


def _between_games(shell: Shell, name: str, action: Callable[[], None]) -> None:
    if _is_between_games(shell):
        action()
    else:
        shell.screen.open(
            message("Leave this game?", f"You can open {name} now.", ("Stay", None), ("Open it", action))
        )


def _take_quest(shell: Shell, checked: Checked) -> None:
    set_up_quest(shell, checked)
    _keep(shell, checked)


def _take_corrections(shell: Shell, checked: Checked) -> None:
    if _keep(shell, checked) and _is_between_games(shell):
        shell.show_menu()


def _keep(shell: Shell, checked: Checked) -> bool:
    try:
        keep(checked.document, replacing=not checked.is_quest)
    except OSError as error:
        words = f"{checked.document.name} could not be copied to your folder: {error.strerror}."
        shell.screen.open(message("Not kept", words))
        return False
    return True
