"""What a match leaves on the disk: its autosave, and at its end its place in the record."""

from pathlib import Path

from tabletop.rules.words import counted
from tabletop.storage import record
from tabletop.storage.saves import Sitting
from tabletop.storage.scribe import Scribe
from tabletop.storage.shelf import Autosave
from tabletop.tables import TITLES


class Saving:
    """It takes the match down at once, and leaves the disk to the scribe. With no scribe, nothing is kept."""

    def __init__(self, scribe: Scribe | None, sitting: Sitting, opened_from: Path | None) -> None:
        self._scribe, self._sitting = scribe, sitting
        record.identify(sitting)
        self._autosave = Autosave(sitting, opened_from)
        self.save()
        self._record(replacing=False)

    def save(self) -> None:
        if self._scribe:
            self._scribe.write(self._autosave, self._autosave.job())

    def moved(self) -> None:
        self.save()
        self._record(replacing=True)

    def _record(self, *, replacing: bool) -> None:
        sitting, match = self._sitting, self._sitting.match
        if self._scribe and match.outcome:
            chosen = TITLES[match.game.name].set_up_words(match.game, match.origin.options)
            set_up = f"{chosen}, {counted(match.origin.players, 'player')}"
            self._scribe.write((self, "record"), record.entering(sitting, set_up, replacing=replacing))
