"""The list of saves: opening, replaying, renaming and deleting one, and what is said when it is damaged."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.app.match.dialogs import Naming
from tabletop.app.replay.opening import replay_file
from tabletop.app.shell import Shell
from tabletop.app.thumbnails import Thumbnail
from tabletop.games import game_named
from tabletop.rules.words import first_sentence
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Answer, Dialog, message
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Label, column, icon
from tabletop.scene.theme import ALARM, BODY, CREAM, GOLD, MUTED, STRONG
from tabletop.scene.widgets import Button, Scroller
from tabletop.storage import shelf
from tabletop.storage.saves import LoadError, Summary, read_save
from tabletop.tables import TITLES

_ROW_HEIGHT = 116
_ACTION = (130, 36)
_MOST_ACTIONS = 3
_THUMBNAIL = (9, 9, 174, 98)
_TEXT_LEFT = 198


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
    scroller: Scroller

    def __init__(self, shell: Shell, changed: Callable[[], None]) -> None:
        """It calls `changed` when a save has been renamed or deleted."""
        super().__init__(room((1014, 680)), "Saved games")
        self._shell, self._changed = shell, changed
        self._build()

    @property
    def has_work(self) -> bool:
        return any(thumbnail.is_wanted for thumbnail in self._thumbnails)

    def work(self) -> None:
        next(thumbnail for thumbnail in self._thumbnails if thumbnail.is_wanted).develop()

    def _build(self) -> None:
        self.reset()
        self.scroller = self.panel.add(Scroller(self.body))
        self._thumbnails: list[Thumbnail] = []
        saves = shelf.list_saves()
        for listed in saves:
            self.scroller.append(self._row(listed), gap=10)
        self.first_focus = saves[0].path.name if saves else ""
        if not saves:
            words = "No games have been saved yet. Every game saves itself as you play."
            self.panel.add(Label(words, BODY.sized(19).coloured(MUTED), self.body))
        self.answer_with([("Close", None)])

    def _row(self, listed: shelf.Listed) -> Node:
        path, summary = listed.path, _readable(listed)
        width = self.scroller.sheet.size.x - _ACTION[0] - 6
        lines = _describe(listed, width - _TEXT_LEFT - 14)
        row = Node((0, 0, self.scroller.sheet.size.x, max(_ROW_HEIGHT, lines.size.y + 16)))
        load = partial(open_save, self._shell, path)
        button = row.add(Button("", (0, 0, width, row.size.y), self.closing(load), key=path.name))
        button.add(lines).pos.update(_TEXT_LEFT, (row.size.y - lines.size.y) / 2)
        actions: list[tuple[str, Callable[[], None]]] = [("Delete", partial(self._ask_to_delete, listed))]
        if summary:
            self._thumbnails.append(button.add(Thumbnail(path, _THUMBNAIL)))
            replay, rename = partial(replay_file, self._shell, path), partial(self._ask_name, path, summary)
            actions = [("Replay", replay), ("Rename", rename), *actions]
        else:
            button.add(icon("warning", centred(_TEXT_LEFT / 2, row.size.y / 2, 44), ALARM))
        for index, (words, press) in enumerate(actions, _MOST_ACTIONS - len(actions)):
            row.add(Button(words, ((width + 6, 40 * index), _ACTION), press, key=f"{words} {path.name}"))
        return row

    def _ask_name(self, path: Path, summary: Summary) -> None:
        def rename(title: str) -> None:
            self._alter("Not renamed", partial(shelf.rename, path, title))

        words = "The name is only for this list. The game stays as it is."
        self._shell.screen.open(Naming("Rename this save", words, "Rename", summary.title, rename))

    def _ask_to_delete(self, listed: shelf.Listed) -> None:
        words = f"**{_title(listed)}**, saved on {_date(listed)}, will be gone for good."
        delete = partial(self._alter, "Not deleted", partial(shelf.delete, listed.path))
        self._shell.screen.open(message("Delete this save?", words, ("Keep it", None), ("Delete", delete)))

    def _alter(self, failure: str, alter: Callable[[], None]) -> None:
        screen, scrolled = self._shell.screen, -self.scroller.sheet.pos.y
        try:
            alter()
        except (LoadError, OSError) as error:
            screen.open(message(failure, f"{error.strerror}." if isinstance(error, OSError) else str(error)))
            return
        focus = screen.focus
        self._changed()
        self._build()
        self.scroller.show_from(scrolled)
        screen.focus = focus if any(stop.key == focus for stop in screen.stops()) else "Close"


def _readable(listed: shelf.Listed) -> Summary | None:
    return listed.summary if listed.summary and listed.summary.game in TITLES else None


def _title(listed: shelf.Listed) -> str:
    summary = _readable(listed)
    return (summary.title or game_named(summary.game).title) if summary else listed.path.name


def _date(listed: shelf.Listed) -> str:
    return f"{listed.saved_at.day} {listed.saved_at:%B %Y, %H:%M}"


def _describe(listed: shelf.Listed, width: float) -> Node:
    lines = [(_title(listed), STRONG.sized(21).coloured(GOLD))]
    if summary := _readable(listed):
        players = ", ".join(seat.called(index) for index, seat in enumerate(summary.seats[: summary.players]))
        notes = [_date(listed), game_named(summary.game).title if summary.title else "Autosave"]
        if summary.played_on_from is not None:
            notes.append(f"Played on from move {summary.played_on_from:,} of a replay")
        lines += [(players, BODY.coloured(CREAM)), (" · ".join(notes), BODY.sized(16).coloured(MUTED))]
        if summary.ending:
            lines.append((f"Finished. {first_sentence(summary.ending)}", BODY._replace(face="italic")))
    else:
        lines += [
            ("Cannot be opened. Press to see why.", BODY.coloured(ALARM)),
            (_date(listed), BODY.coloured(MUTED)),
        ]
    return column(width, lines)
