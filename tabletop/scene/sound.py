"""Sounds. With no sound device, the program is simply silent."""

import contextlib
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from tabletop.assets import SPRITES

_EFFECTS = SPRITES / "common" / "sounds"
_CHANNELS = 24
_FADE_IN, _FADE_OUT = 2000, 500  # milliseconds


def takes_of(effect: str) -> list[Path]:
    """An effect that is heard often has several files, which are played in turn."""
    return sorted(_EFFECTS.glob(f"{effect}-[0-9].ogg"))


def ambience_of(game: str) -> Path:
    return SPRITES / game / "ambience.ogg"


class Speaker:
    def __init__(self, *, silent: bool = False) -> None:
        self._volume = self._ambience_volume = 1.0
        self._effects: dict[str, Iterator[Sound]] = {}
        self._game = ""
        self._ambience: Sound | None = None
        self._channel: Channel | None = None  # the ambience's
        self._works = False
        # Decoding takes several frames, so one other thread does that, and all else to do with the ambience.
        self._stagehand = ThreadPoolExecutor(1, "stagehand")
        self._chore: Future[None] | None = None
        if not silent:
            with contextlib.suppress(pygame.error):
                # At any rate but the files' own, each would be resampled apart and a loop would not join up.
                pygame.mixer.init(44_100, buffer=512, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._works = True

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._volume, self._ambience_volume = effects, ambience
        if self._game:
            self._chore = self._stagehand.submit(self._set_ambience_volume)

    def play(self, effect: str, loudness: float = 1) -> None:
        """An empty name is silence."""
        if not (effect and self._works and self._volume):
            return
        if (sound := next(self._takes(effect), None)) and (channel := sound.play()):
            channel.set_volume(self._volume * loudness)

    def surround_with(self, game: str) -> None:
        """Fade to this game's ambience, or with no game to silence."""
        if game != self._game and self._works:
            self._game = game
            self._chore = self._stagehand.submit(self._change_ambience, game)

    def catch_up(self) -> None:
        """Wait for the other thread, as is needed before the mixer is shut down."""
        if self._chore:
            self._chore.result()

    def _takes(self, effect: str) -> Iterator[Sound]:
        if effect not in self._effects:
            self._effects[effect] = cycle([Sound(path) for path in takes_of(effect)])
        return self._effects[effect]

    def _set_ambience_volume(self) -> None:
        if self._ambience:
            self._ambience.set_volume(self._ambience_volume)

    def _change_ambience(self, game: str) -> None:
        if self._ambience:
            # SDL will not fade a channel out before its fade in has made a sound.
            is_heard = self._channel and self._channel.get_volume()
            self._ambience.fadeout(_FADE_OUT) if is_heard else self._ambience.stop()
        self._ambience = Sound(ambience_of(game)) if game else None
        if self._ambience:
            self._set_ambience_volume()
            self._channel = self._ambience.play(loops=-1, fade_ms=_FADE_IN)
            for first_take in _EFFECTS.glob("*-1.ogg"):
                self._takes(first_take.stem.removesuffix("-1"))
