"""The app without its window: events and time go in, and a picture comes out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from tabletop.app.coach.screen import CoachedScreen
from tabletop.app.disk_watch import DiskWatch
from tabletop.app.dropping import take_file
from tabletop.app.help import ControlsDialog
from tabletop.app.match.screen import MatchScreen
from tabletop.app.menu import Menu
from tabletop.scene.camera import ZOOM_KEYS
from tabletop.scene.comfort import comfort
from tabletop.scene.dialog import message
from tabletop.scene.gamepad import Gamepads, Pad
from tabletop.scene.originals import foresee
from tabletop.scene.screen import Screen
from tabletop.scene.sound import Speaker
from tabletop.scene.stage import Stage
from tabletop.scene.widgets import TextField
from tabletop.storage.log import log, log_path
from tabletop.storage.saves import Sitting
from tabletop.storage.scribe import Scribe, wait_for_writes
from tabletop.storage.settings import Settings, SettingsFile

# Held down, any other key counts once: a repeated Enter or E would end turn after turn.
_REPEATING = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_BACKSPACE),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, *ZOOM_KEYS),
}


class App:
    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        self.settings, self.speaker = settings, speaker
        self.stage = Stage(Screen())
        self.running = True
        self.scribe, self._settings_file = Scribe(), SettingsFile(settings)
        self.disk = DiskWatch(self.scribe)
        self.unsaved: dict[str, Screen] = {}
        self._has_told_of_newer_settings = False
        self._keys_down: set[int] = set()
        self._pads = Gamepads(self._pad_pressed, lambda control: self.screen.pad_released(control))
        self._apply_settings()

    @property
    def screen(self) -> Screen:
        return self.stage.screen

    @property
    def is_busy(self) -> bool:
        return self.screen.is_busy or self.stage.is_unfinished or self._pads.is_repeating

    def update(self, dt: float) -> None:
        self._pads.update(dt)
        self.screen.update(dt)
        self.disk.update(self.screen)

    def show(self, screen: Screen) -> None:
        self._keep_if_unsaved()
        self.unsaved = {game: table for game, table in self.unsaved.items() if table is not screen}
        self.screen.put_away()
        screen.pointer, screen.by_keys = self.screen.pointer, self.screen.by_keys
        screen.speaker, self.stage.screen = self.speaker, screen
        self.speaker.surround_with(screen.ambience)

    def show_menu(self) -> None:
        self._keep_if_unsaved()
        self.show(Menu(self))

    def _keep_if_unsaved(self) -> None:
        if isinstance(table := self.screen, MatchScreen) and not table.match.outcome:
            wait_for_writes()
            if self.scribe.failure:
                self.unsaved[table.match.game.name] = table

    def sit_down(self, sitting: Sitting, opened_from: Path | None = None) -> None:
        screen = MatchScreen if sitting.lesson_step is None else CoachedScreen
        self.show(screen(self, sitting, opened_from))
        foresee("common/parchment")
        self.unsaved.pop(sitting.match.game.name, None)

    def settings_changed(self) -> None:
        self._apply_settings()
        self.scribe.write(self._settings_file, self._settings_file.job(self.settings))
        if not self._has_told_of_newer_settings and self._settings_file.is_newer:
            self._has_told_of_newer_settings = True
            words = "They hold until you quit. The stored ones are a newer Tabletop's, and stay as they are."
            self.screen.open(message("Settings not saved", words))

    def _apply_settings(self) -> None:
        self.speaker.set_volumes(self.settings.volume / 100, self.settings.ambience / 100)
        comfort.reduced_motion = self.settings.reduced_motion
        if comfort.text_scale != self.settings.text_size / 100:
            comfort.text_scale = self.settings.text_size / 100
            self.screen.text_resized()

    def quit(self) -> None:
        self.running = False
        self.screen.put_away()
        self.scribe.retry()
        wait_for_writes()

    def handle(self, event: pygame.Event) -> None:
        if self._is_unwanted_repeat(event):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            take_file(self, Path(event.file))
        elif event.type == pygame.KEYDOWN and _toggles_full_screen(event):
            self.settings.full_screen = not self.settings.full_screen
            self.settings_changed()
        elif event.type == pygame.KEYDOWN and self._asks_for_controls(event):
            self._toggle_controls()
        else:
            self._pads.handle(event)
            self.stage.handle(event)

    def _pad_pressed(self, control: Pad) -> None:
        self._toggle_controls() if control is Pad.BACK else self.screen.pad(control)

    def _asks_for_controls(self, event: pygame.Event) -> bool:
        """The question mark is known by what it types, as its key differs from land to land."""
        if getattr(event, "unicode", "") == "?":
            return not isinstance(self.screen.focused(), TextField)
        return bool(event.key == pygame.K_F1)

    def _toggle_controls(self) -> None:
        screen = self.screen
        if screen.dialogs and isinstance(screen.dialogs[-1], ControlsDialog):
            screen.close_dialog()
        else:
            screen.open(ControlsDialog(screen.table if isinstance(screen, MatchScreen) else None))

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        match event.type:
            case pygame.KEYDOWN if event.key in self._keys_down:
                return event.key not in _REPEATING
            case pygame.KEYDOWN:
                self._keys_down.add(event.key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
        return False

    @contextmanager
    def surviving_errors(self) -> Iterator[None]:
        """A match is saved after every move, so going back to the menu loses nothing."""
        try:
            yield
        except Exception:
            log.exception("Unexpected error")
            playing = isinstance(self.screen, MatchScreen)
            self.screen.put_away()
            self.stage.screen = Screen()  # a table that has failed is not one to come back to
            self.show_menu()
            wait_for_writes()
            words = "Something went wrong in Tabletop, and it was not your doing."
            if playing and not (self.scribe.failure or self.scribe.has_lost_a_job):
                words += " Your game is saved: choose **Continue** to go on with it."
            self.disk.try_folder()  # the log keeps quiet if it cannot be written
            self.screen.open(
                message("Sorry", f"{words}\nThe details are in {log_path().name}, in {log_path().parent}")
            )


def _toggles_full_screen(event: pygame.Event) -> bool:
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT))
