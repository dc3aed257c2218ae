"""What the screens ask of the app that shows them."""

from pathlib import Path
from typing import Protocol

from tabletop.scene.screen import Screen
from tabletop.scene.sound import Speaker
from tabletop.storage.saves import Sitting
from tabletop.storage.scribe import Scribe
from tabletop.storage.settings import Settings


class Shell(Protocol):
    settings: Settings
    speaker: Speaker
    scribe: Scribe
    unsaved: dict[str, Screen]  # by game, a table that was left while it was ahead of its autosave

    @property
    def screen(self) -> Screen: ...

    def show(self, screen: Screen) -> None: ...

    def show_menu(self) -> None: ...

    def sit_down(self, sitting: Sitting, opened_from: Path | None = None) -> None: ...

    def settings_changed(self) -> None: ...

    def quit(self) -> None: ...
