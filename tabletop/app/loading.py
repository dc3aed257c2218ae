"""Opening a save: the list to choose from, and what is said when one is damaged."""

from functools import partial
from pathlib import Path

from tabletop.app.shell import Shell
from tabletop.games import GAMES, game_named
from tabletop.scene.dialog import Answer, Dialog, message
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label
from tabletop.scene.theme import ALARM, BODY, MUTED, SMALL, STRONG
from tabletop.scene.widgets import Button, Scroller
from tabletop.storage import shelf
from tabletop.storage.saves import LoadError, read_save


def open_save(shell: Shell, path: Path) -> None:
    try:
        shell.sit_down(read_save(path), path)
    except LoadError as error:
        words = f"{error}\nThe file has been left as it is."
        answers: list[Answer] = [("Close", None)]
        if earlier := shelf.earlier_save(path):
            words += " The autosave from just before it can still be opened."
            answers.insert(0, ("Open that one", partial(shell.sit_down, earlier)))
        shell.screen.open(message("This save cannot be opened", words, *answers))


class LoadDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__((760, 600), "Load a game")
        self.scroller = self.panel.add(Scroller((30, 72, 706, 452)))
        saves = shelf.list_saves()
        for listed in saves:
            row = Button(
                "",
                (0, 0, 688, 56),
                self.closing(partial(open_save, shell, listed.path)),
                key=listed.path.name,
            )
            self.scroller.append(row.holding(*_describe(listed)))
        if saves:
            self.first_focus = saves[0].path.name
        else:
            self.panel.add(Label("No games have been saved yet.", BODY.coloured(MUTED), self.panel.area))
        self.answer_with([("Close", None)])


def _describe(listed: shelf.Listed) -> list[Node]:
    summary = listed.summary
    if summary is None or summary.game not in GAMES:
        title, details, colour = listed.path.name, "Cannot be opened. Press to see why.", ALARM
    else:
        players = ", ".join(seat.called(index) for index, seat in enumerate(summary.seats[: summary.players]))
        title, colour = summary.title or "Autosave", MUTED
        details = f"{game_named(summary.game).title}: {players}. {summary.ending or ''}"
    return [
        Label(title, STRONG.sized(19), (16, 7, 480, 22), "left"),
        Label(f"{listed.saved_at:%d %B %Y, %H:%M}", SMALL, (500, 8, 172, 20), "right"),
        Label(details, SMALL.sized(15.5).coloured(colour), (16, 30, 656, 18), "left"),
    ]
