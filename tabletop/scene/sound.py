"""Sounds. With no sound device, the program is simply silent."""

import contextlib
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from tabletop.assets import SPRITES

_CHANNELS = 24
_FADE_IN, _FADE_OUT = 2000, 500  # milliseconds


def takes_of(effect: str) -> list[Path]:
    """An effect that is heard often has several files, which are played in turn."""
    return sorted((SPRITES / "common" / "sounds").glob(f"{effect}-[0-9].ogg"))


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
        if not silent:
            with contextlib.suppress(pygame.error):
                # At any rate but the files' own, each would be resampled apart and a loop would not join up.
                pygame.mixer.init(44_100, buffer=512, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                self._works = True

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._volume, self._ambience_volume = effects, ambience
        if self._ambience:
            self._ambience.set_volume(ambience)

    def play(self, effect: str, loudness: float = 1) -> None:
        """An empty name is silence."""
        if not (effect and self._works and self._volume):
            return
        if effect not in self._effects:
            self._effects[effect] = cycle([Sound(path) for path in takes_of(effect)])
        if (sound := next(self._effects[effect], None)) and (channel := sound.play()):
            channel.set_volume(self._volume * loudness)

    def surround_with(self, game: str) -> None:
        """Fade to this game's ambience, or with no game to silence."""
        if game == self._game or not self._works:
            return
        if self._ambience:
            # SDL will not fade a channel out before its fade in has made a sound.
            is_heard = self._channel and self._channel.get_volume()
            self._ambience.fadeout(_FADE_OUT) if is_heard else self._ambience.stop()
        self._game, self._ambience = game, Sound(ambience_of(game)) if game else None
        if self._ambience:
            self._ambience.set_volume(self._ambience_volume)
            self._channel = self._ambience.play(loops=-1, fade_ms=_FADE_IN)
