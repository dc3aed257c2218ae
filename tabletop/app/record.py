"""The record of games played: wins by game and by set-up, and each game to replay."""

from functools import partial

from pygame import FRect

from tabletop.app.replay.opening import replay_file
from tabletop.app.shell import Shell
from tabletop.rules.words import counted, first_sentence
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Picture, column
from tabletop.scene.theme import ALARM, BODY, BRASS, CREAM, GOLD, HEADING, MUTED, SEPIA, STRONG
from tabletop.scene.widgets import Button, Look, Scroller, split_across
from tabletop.storage.record import Entry, Score, read_record, record_folder, score_of, scores_by_set_up
from tabletop.tables import TITLES

_SIZE = (1160, 684)
_TABS_HEIGHT = 84
_SET_UPS_WIDTH = 424
_SHADE = "#ffffff10"
_HEADING = HEADING.sized(18).coloured(GOLD)
_NOTE = BODY.sized(16).coloured(MUTED)
_UNCOUNTED = {"bots": "Bots alone, so not counted.", "played on": "Played on from a replay, so not counted."}
_MOST_FAULTS = 4


class RecordDialog(Dialog):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(room(_SIZE), "Games played")
        self._shell, self._record = shell, read_record()
        self.first_focus = f"record: {game}"
        self._show(game)

    def _show(self, game: str) -> None:
        self.reset()
        tabs = FRect(self.body.topleft, (self.body.width, _TABS_HEIGHT))
        below = FRect(tabs.x, tabs.bottom + 12, tabs.width, self.body.height - tabs.height - 12)
        for name, cell in zip(TITLES, split_across(tabs, len(TITLES), 10), strict=True):
            self.panel.add(self._tab(name, cell, is_chosen=name == game))
        entries = self._record.of(game)
        if entries:
            self._list(entries, below)
        else:
            words = f"No game of {TITLES[game].lettering} has been finished yet."
            self.panel.add(Label(words, BODY.sized(19).coloured(MUTED), below))
        if faults := self._record.faults:
            words = f"{counted(len(faults), 'file')} cannot be read"
            self.panel.add(
                Button(
                    words, (30, below.bottom + 14, 260, 36), self._tell_faults, symbol="warning", key="faults"
                )
            )
        self.answer_with([("Close", None)])

    def _tab(self, name: str, cell: FRect, *, is_chosen: bool) -> Node:
        look: Look = "chosen" if is_chosen else "plain"
        colour, score = SEPIA if is_chosen else CREAM, score_of(self._record.of(name))
        lines = [
            (TITLES[name].lettering, STRONG.coloured(colour)),
            (_words_for(score), BODY.coloured(colour)),
        ]
        tab = Button("", cell, partial(self._show, name), look=look, key=f"record: {name}")
        left = 74 if cell.width >= 180 else 8  # a narrow tab has no room for the box
        if left > 8:
            tab.add(Picture(f"{name}/box", (9, 8, 54, 68), radius=3))
        words = tab.add(column(cell.width - left - 8, lines))
        words.pos.update(left, (cell.height - words.size.y) / 2)
        return tab

    def _list(self, entries: list[Entry], area: FRect) -> None:
        """Side by side, or else one after the other."""
        if self.panel.size.x < _SIZE[0]:
            set_ups = games = self.panel.add(Scroller(area))
        else:
            set_ups = self.panel.add(Scroller((area.topleft, (_SET_UPS_WIDTH, area.height))))
            games = self.panel.add(Scroller(area.move(_SET_UPS_WIDTH + 20, 0).clip(area)))
        set_ups.append(column(set_ups.sheet.size.x, [("By set-up", _HEADING)]))
        for set_up, score in scores_by_set_up(entries).items():
            set_ups.append(_score_row(set_up, score, set_ups.sheet.size.x))
        if not set_ups.sheet.children:
            set_ups.append(column(set_ups.sheet.size.x, [("None of these games counts.", _NOTE)]))
        self.scroller = games
        games.append(column(games.sheet.size.x, [("Every game", _HEADING)]), gap=14)
        for entry in entries:
            games.append(self._game_row(entry, games.sheet.size.x))

    def _game_row(self, entry: Entry, width: float) -> Node:
        result = entry.result
        date = f"{result.ended_at.day} {result.ended_at:%B %Y}"
        verdict = f"**{'Won' if result.won else 'Lost'}.** {first_sentence(entry.ending)}"
        lines = [
            (verdict, BODY.sized(18).coloured(GOLD if result.won else ALARM)),
            (result.set_up, BODY),
            (f"{date} · {', '.join(result.players)}. {_UNCOUNTED.get(result.kind, '')}", _NOTE),
        ]
        row = _shaded(width, column(width - 280, lines), left=152)
        middle, replay = row.size.y / 2, partial(replay_file, self._shell, entry.path)
        picture = f"{entry.game}/ending-{'won' if result.won else 'lost'}"
        return row.holding(
            Picture(picture, (9, middle - 31, 132, 62), radius=4),
            Button("Replay", (width - 118, middle - 18, 108, 36), replay, key=f"Replay {entry.path.name}"),
        )

    def _tell_faults(self) -> None:
        faults = self._record.faults
        lines = [f"{fault:.160}" for fault in faults[:_MOST_FAULTS]]
        if len(faults) > _MOST_FAULTS:
            lines.append(f"And {len(faults) - _MOST_FAULTS} more.")
        lines.append(f"Nothing has been deleted. The record is in {record_folder()}")
        self._shell.screen.open(message("Left out of the record", "\n".join(lines)))


def _words_for(score: Score) -> str:
    return f"Won {score.wins} of {score.games}" if score.games else "No results yet"


def _score_row(set_up: str, score: Score, width: float) -> Node:
    lines = column(width - 24, [(set_up, BODY), (_words_for(score), STRONG.coloured(GOLD))])
    row = _shaded(width, lines, left=12)
    bar = row.add(Box((width - 232, row.size.y - 24, 220, 10), "#ffffff30", radius=5))
    if score.wins:
        bar.add(Box((0, 0, bar.size.x * score.wins / score.games, 10), BRASS, radius=5))
    return row


def _shaded(width: float, lines: Node, *, left: float) -> Node:
    lines.pos.update(left, 9)
    return Box((0, 0, width, lines.size.y + 18), _SHADE, radius=6).holding(lines)
