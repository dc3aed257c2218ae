"""Getting a replay ready, or saying why there can be none."""

from dataclasses import replace
from pathlib import Path
from time import perf_counter

from tabletop.app.replay.reel import NoReplay, Reel
from tabletop.app.replay.screen import ReplayScreen
from tabletop.app.shell import Shell
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import BODY, BRASS
from tabletop.storage.saves import LoadError, Sitting, read_save

_REFUSED = "This game cannot be replayed"
_SECONDS_A_FRAME = 0.05
_MOVES_AT_ONCE = 20
_BAR = (50, 116, 460, 10)


def replay_file(shell: Shell, path: Path) -> None:
    try:
        sitting = read_save(path)
    except LoadError as error:
        shell.screen.open(message(_REFUSED, f"{error}\nThe file has been left as it is."))
    else:
        replay(shell, sitting)


def replay(shell: Shell, sitting: Sitting) -> None:
    if not sitting.match.history:
        shell.screen.open(message("Nothing to replay yet", "No move has been made in this game."))
        return
    try:
        winding = Winding(shell, replace(sitting, match=sitting.match.copy()), Reel(sitting.match))
    except NoReplay as error:
        _refuse(shell, error)
    else:
        shell.screen.open(winding)
        winding.work()  # a short game is ready before this is ever drawn


def _refuse(shell: Shell, error: NoReplay) -> None:
    shell.screen.open(message(_REFUSED, f"{error}\nThe game itself is unharmed, and can still be loaded."))


class Winding(Dialog):
    """A campaign takes some seconds to play through, and the window must stay alive."""

    def __init__(self, shell: Shell, sitting: Sitting, reel: Reel) -> None:
        super().__init__((560, 220), "Replay")
        self._shell, self._sitting, self._reel = shell, sitting, reel
        self.panel.add(Label(f"Going through {len(reel):,} moves…", BODY.sized(18), (36, 78, 488, 0)))
        self._bar = self.panel.add(Box(_BAR, "#ffffff38", radius=5)).add(Box((0, 0, 0, 10), BRASS, radius=5))
        self.answer_with([("Cancel", None)])

    @property
    def has_work(self) -> bool:
        return True

    def work(self) -> None:
        reel, until = self._reel, perf_counter() + _SECONDS_A_FRAME
        try:
            while not reel.is_wound and perf_counter() < until:
                reel.wind(_MOVES_AT_ONCE)
        except NoReplay as error:
            self.close()
            _refuse(self._shell, error)
        self._bar.size.x = _BAR[2] * reel.wound / len(reel)
        if reel.is_wound:
            self.close()
            self._shell.show(ReplayScreen(self._shell, self._sitting, reel))
