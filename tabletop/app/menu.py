"""The first screen: the games on their shelf."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from pygame import FRect

from tabletop.app.coach.lesson import first_game
from tabletop.app.content import ContentDialog
from tabletop.app.loading import LoadDialog, open_save
from tabletop.app.preferences import SettingsDialog
from tabletop.app.record import RecordDialog
from tabletop.app.rulebook import Rulebook
from tabletop.app.setup import SetupScreen, set_up_quest
from tabletop.app.shell import Shell
from tabletop.rules.chance import fresh_seed
from tabletop.rules.game import Game
from tabletop.rules.match import Match
from tabletop.rules.words import listed
from tabletop.scene.comfort import comfort, grown
from tabletop.scene.node import Node, centred
from tabletop.scene.originals import foresee
from tabletop.scene.screen import Screen
from tabletop.scene.shapes import Box, Label, Picture
from tabletop.scene.text import width_of
from tabletop.scene.theme import ALARM, BODY, GOLD, INK, LAMP, MUTED, SMALL, WIDTH, Style
from tabletop.scene.widgets import Button, Look, split_across
from tabletop.storage import shelf
from tabletop.storage.content import read_collection
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES

_SHELF = 470
_BOX = (246, 312)
_UNLIT = "#c4b8a0"
_DOORS = 670
_WIDEST = WIDTH - 24


class Menu(Screen):
    backdrop = "common/room"

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._own = shell, read_collection()
        played = (save.summary.game for save in shelf.list_saves() if save.summary)
        self._choose(next((name for name in played if name in TITLES), next(iter(TITLES))))

    @property
    def _game(self) -> Game[Any, Any]:
        return self._own.game(self._name)

    def rest(self, seconds: float) -> None:
        self._foresee_table()

    def _foresee_table(self) -> None:
        """Not while the menu opens, as its own pictures come first."""
        foresee(TITLES[self._name].board, Screen.backdrop)

    def text_resized(self) -> None:
        super().text_resized()
        focus = self.focus
        self._choose(self._name)
        self.focus = focus

    def _choose(self, name: str) -> None:
        self._name, self._unfinished = name, shelf.unfinished(name)
        self.page.clear()
        self.page.add(Label("Tabletop", Style("title", 72, GOLD), centred(WIDTH / 2, 74, 600, 90)).outlined())
        width = min(_BOX[0], (_WIDEST + 14) / len(TITLES) - 14)
        height = _BOX[1] * width / _BOX[0]
        row = centred(WIDTH / 2, _SHELF - height / 2, (width + 14) * len(TITLES) - 14, height)
        for each, place in zip(TITLES, split_across(row, len(TITLES), 14), strict=True):
            self.page.add(self._box(each, place))
        self.page.add(Label(TITLES[name].blurb, BODY.sized(20), _row(521, 900, 22)))
        self._ways_to_play()
        self._other_doors()
        self._own_content()

    def _box(self, name: str, place: FRect) -> Node:
        words = TITLES[name].lettering
        lettering = Style("title", 37 if len(words) < 12 else 26, "#fff0c8")
        box = Box(place, INK, radius=4).raised(9)
        box.holding(
            Picture(f"{name}/box", box.area, radius=4),
            Picture("common/box-shade", box.area),
        )
        box.key, box.on_click = f"box: {name}", partial(self._choose, name)
        if name == self._name:
            box.glow = f"{LAMP}50"
        else:
            box.add(Box(box.area, "#05060e70", radius=4))
            lettering = lettering.coloured(_UNLIT)
        return box.holding(Label(words, lettering, (8, 10, place.width - 16, 66)).outlined())

    def _ways_to_play(self) -> None:
        title = TITLES[self._name]
        ways: list[tuple[str, str, str, Callable[[], None]]] = [
            (
                "Quick start",
                "play",
                f"No set-up{', with a bot partner' * title.quick_bots}",
                self._quick_start,
            ),
            ("Solo", "person", title.solo_note, partial(self._set_up, solo=True)),
            ("Together", "people", "Friends at this screen", partial(self._set_up, solo=False)),
        ]
        is_learnt = self._name in self._shell.settings.lessons_played
        learn = ("Learn to play", "guide", "A guided game, in ten minutes", self._learn)
        ways.insert(len(ways) if is_learnt else 0, learn)
        if table := self._shell.unsaved.get(self._name):
            ways.insert(
                0, ("Continue", "save", "The game that you just left", partial(self._shell.show, table))
            )
        elif save := self._unfinished:
            resume = partial(open_save, self._shell, save.path)
            ways.insert(0, ("Continue", "save", f"Your game of {save.saved_at:%d %B, %H:%M}", resume))
        self.focus = ways[0][0]
        for (words, symbol, note, action), cell in zip(ways, _cells([way[0] for way in ways]), strict=True):
            look: Look = "primary" if words == ways[0][0] else "plain"
            self.page.add(Button(words, cell, action, look=look, symbol=symbol))
            below = (cell.x, cell.bottom + 2, cell.width, _DOORS - 18 - cell.bottom)
            self.page.add(Label(note, SMALL.sized(15.5), below, top=True))

    def _other_doors(self) -> None:
        shell = self._shell
        doors: list[tuple[str, str, Callable[[], None]]] = [
            ("Load", "save", lambda: self.open(LoadDialog(shell, partial(self._choose, self._name)))),
            ("Record", "flag", lambda: self.open(RecordDialog(shell, self._name))),
            ("Rules", "book", lambda: self.open(Rulebook(self._game))),
            ("Content", "stairs", self._show_content),
            ("Settings", "gear", lambda: self.open(SettingsDialog(shell))),
            ("Quit", "cross", shell.quit),
        ]
        cells = split_across(_row(_DOORS, 840, 0).inflate(0, 34), len(doors), 10)
        for (words, symbol, action), cell in zip(doors, cells, strict=True):
            self.page.add(Button(words, cell, action, symbol=symbol))
        words = "Press **?** for the controls. An unofficial fan work, with its own art and words."
        self.page.add(Label(words, SMALL.coloured(MUTED), _row(704, 600, 16)))

    def _own_content(self) -> None:
        """Says which files change this game, and names any that are left out."""
        faulty = [each.document.name for each in self._own.faulty]
        used = [each.name for each in self._own.corrections(self._name)]
        if faulty or used:
            names = listed(faulty or used) if len(faulty or used) < 3 else f"{(faulty or used)[0]} and others"
            words = f"Left out, with problems: {names}" if faulty else f"Corrected by {names}"
            note = Button("", _row(132, 620, 0).inflate(0, 30), self._show_content, key="own content")
            self.page.add(note).add(
                Label(words, BODY.coloured(ALARM if faulty else GOLD), note.area.inflate(-20, 0))
            )

    def _show_content(self) -> None:
        self.open(ContentDialog(self._shell, partial(set_up_quest, self._shell)))

    def _learn(self) -> None:
        self._shell.sit_down(first_game(self._name))

    def _quick_start(self) -> None:
        self._foresee_table()
        match = Match.new(self._game, 1 + TITLES[self._name].quick_bots, fresh_seed(), {})
        first = match.decision.seat if match.decision else 0
        # The person sits where play begins, so as not to start by watching.
        seats = [
            Seat("You") if seat == first else Seat(bot="steady") for seat in range(len(match.seat_names()))
        ]
        self._shell.sit_down(Sitting(match, seats))

    def _set_up(self, *, solo: bool) -> None:
        self._shell.show(SetupScreen(self._shell, self._game, solo=solo))


def _cells(ways: list[str]) -> list[FRect]:
    """All alike; but large text leaves no room for that, and its notes take two lines."""
    if comfort.text_scale == 1:
        return split_across(centred(WIDTH / 2, 580, 238 * len(ways), 54), len(ways), 14)
    row = _row(567, 238 * len(ways), 0).inflate(0, 54)
    widths = [width_of(words, Style("title", grown(21))) for words in ways]
    spare = (row.width + 10 - sum(widths)) / len(ways)
    lefts = accumulate((width + spare for width in widths), initial=row.x)
    return [FRect(x, row.y, width + spare - 10, row.height) for x, width in zip(lefts, widths, strict=False)]


def _row(y: float, width: float, height: float) -> FRect:
    """Across the middle of the screen, and as much larger as the text is."""
    return centred(WIDTH / 2, y, min(_WIDEST, grown(width)), grown(height))
