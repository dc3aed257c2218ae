"""The sound files, measured as the mixer decodes them, and the speaker on SDL's dummy device."""

import math
from array import array
from itertools import pairwise

import pygame
import pytest

from tabletop.assets import SPRITES
from tabletop.games import GAMES
from tabletop.scene.sound import Speaker, ambience_of

EFFECTS = sorted((SPRITES / "common" / "sounds").glob("*.ogg"))
AMBIENCES = sorted({*SPRITES.glob("*/ambience.ogg"), *map(ambience_of, GAMES)})
RATE = 44_100
MOMENT = RATE // 10


@pytest.fixture
def speaker():
    pygame.mixer.quit()
    yield Speaker()
    pygame.mixer.quit()


def ears(path):
    samples = array("h", pygame.mixer.Sound(path).get_raw())
    return samples[0::2], samples[1::2]


def decibels(level):
    return 20 * math.log10(max(level, 0.5) / 2**15)


def peak(samples):
    return decibels(max(max(samples), -min(samples)))


def loudness(samples):
    return decibels(math.hypot(*samples) / math.sqrt(len(samples)))


def moments(samples, step):
    return [loudness(samples[start : start + MOMENT]) for start in range(0, len(samples), step)]


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_an_effect_is_heard_at_once_and_neither_clips_nor_clicks(speaker, path):
    samples, _ = ears(path)

    assert peak(samples) < -2
    assert -34 < max(moments(samples, MOMENT // 4)) < -12
    assert peak(samples[:MOMENT]) > -40
    assert peak(samples[:1]) < -30 and peak(samples[-20:]) < -60


@pytest.mark.parametrize("path", AMBIENCES, ids=lambda path: path.parent.name)
def test_an_ambience_is_quiet_and_joins_up_with_itself(speaker, path):
    for samples in ears(path):
        levels = moments(samples, RATE // 2)
        steps_nearby = [
            abs(a - b) for side in (samples[-MOMENT:], samples[:MOMENT]) for a, b in pairwise(side)
        ]

        assert len(samples) >= 30 * RATE and peak(samples) < -12
        assert min(levels) > -52 and max(levels) < -24
        assert abs(samples[0] - samples[-1]) <= max(steps_nearby)
        assert abs(loudness(samples[-MOMENT:]) - loudness(samples[:MOMENT])) < 4


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in (*EFFECTS, *AMBIENCES)) < 2_500_000


def test_takes_are_played_in_turn_at_the_volume_of_the_effects(speaker):
    speaker.set_volumes(0.5, 1)

    for _ in range(3):
        speaker.play("door")

    first, second, third = (channel.get_sound() for channel in playing())
    assert first is third is not second
    assert {channel.get_volume() for channel in playing()} == {0.5}


@pytest.mark.parametrize("stay", [0, 200])
def test_an_ambience_has_its_own_volume_and_ends_when_it_is_left(speaker, stay):
    speaker.set_volumes(0, 1)
    speaker.surround_with("horrified")
    speaker.surround_with("horrified")
    speaker.play("door")
    speaker.set_volumes(0, 0.25)
    speaker.catch_up()

    (channel,) = playing()
    assert channel.get_sound().get_volume() == 0.25

    pygame.time.wait(stay)
    speaker.surround_with("")
    deadline = pygame.time.get_ticks() + 5000
    while playing() and pygame.time.get_ticks() < deadline:
        pygame.time.wait(20)
    assert not playing()
