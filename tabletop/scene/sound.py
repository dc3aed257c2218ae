"""Sounds. With no sound device, the program is simply silent."""

import contextlib

import pygame

from tabletop.assets import SPRITES


class Speaker:
    def __init__(self, *, silent: bool = False) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._works = False
        if not silent:
            with contextlib.suppress(pygame.error):
                pygame.mixer.init(buffer=512)
                self._works = True

    def play(self, name: str, loudness: float = 1) -> None:
        if not (self._works and self.volume):
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(SPRITES / f"{name}.wav")
        if channel := self._sounds[name].play():
            channel.set_volume(self.volume * loudness)
