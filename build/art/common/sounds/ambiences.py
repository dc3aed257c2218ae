"""The air of each game: a bed of noise that joins up with itself, and things heard now and then."""

from collections.abc import Callable, Iterable

import numpy as np

from art.common.sounds.synth import (
    Chance,
    Wave,
    band,
    gain,
    glide,
    in_room,
    looped,
    mix,
    noise,
    rush,
    strength,
    swelling,
    times,
    tone,
    wander,
)
from art.common.sounds.things import bell, chime, drop, drum, jingle, note, snap

SECONDS = 40


def _bed(make: Callable[[], Wave], decibels: float) -> Wave:
    """Made afresh for each ear, so that it seems to lie all around."""
    ears: Wave = np.stack([looped(make(), SECONDS) for _ in range(2)], axis=1)
    return ears / strength(ears) * gain(decibels)


def _afar(chance: Chance, parts: Iterable[tuple[float, Wave]], side: float, decibels: float) -> Wave:
    """Mostly echo. `side` runs from 0 at the left to 1 at the right, and `decibels` is the peak."""
    dry = mix(parts)
    ears: Wave = np.stack(
        [looped(in_room(chance, dry, 2.6, 0.9), SECONDS) * share**0.5 for share in (1 - side, side)], axis=1
    )
    return ears / float(np.abs(ears).max()) * gain(decibels)


def _wind(chance: Chance, lowest: float, octaves: float, width: float) -> Wave:
    """A gust is both louder and higher."""
    gusts = wander(chance, SECONDS, 0.16)
    return _bed(lambda: rush(chance, lowest * 2 ** (octaves * gusts), width) * (0.35 + gusts), 0)


def _insects(chance: Chance, pitch: float, chirps: int, decibels: float) -> Wave:
    """`chirps` to the loop, each of a few beats of the wings."""
    at = times(SECONDS)

    def make() -> Wave:
        chirping = np.maximum(0, np.sin(2 * np.pi * (chirps * at / SECONDS + chance.random()))) ** 2
        song = noise(chance, SECONDS, pitch * 0.97, pitch * 1.03, 12) * np.sin(np.pi * 28 * at) ** 2
        chorus: Wave = song * chirping * wander(chance, SECONDS, 0.12) ** 2
        return chorus

    return _bed(make, decibels)


def _drone(chance: Chance, notes: str, decibels: float) -> Wave:
    """Each pitch is rounded to a whole number of cycles in the loop."""

    def make() -> Wave:
        pitches = [
            round((note(name) + chance.uniform(-0.3, 0.3)) * SECONDS) / SECONDS for name in notes.split()
        ]
        return mix(
            (0, tone(glide(SECONDS, pitch, pitch), (1, 0.3, 0.12)) * wander(chance, SECONDS, 0.1))
            for pitch in pitches
        )

    return _bed(make, decibels)


def village(chance: Chance) -> Wave:
    """Night wind, crickets, an owl and the church clock."""
    calls = ((0, 0.45), (1.1, 0.14), (1.4, 0.75))
    owl = mix((at, swelling(tone(glide(lasts, 390, 430, 415, 370), (1, 0.08)), 0.3)) for at, lasts in calls)
    clock = [(24 + 2.6 * stroke, bell(note("D4"), 1.1)) for stroke in range(2)]
    return (
        _wind(chance, 150, 1.3, 0.55) * gain(-4)
        + _insects(chance, 4200, 68, -21)
        + _afar(chance, [(9, owl)], 0.2, 10)
        + _afar(chance, clock, 0.7, 13)
    )


def island(chance: Chance) -> Wave:
    """Surf, the jungle's insects, and a drum inland that beats like a heart."""

    def breaker() -> Wave:
        return swelling(rush(chance, glide(10, 200, 520, 800, 1100, 1500), 1.1), 0.3) * glide(10, 1, 1, 0.3)

    starts = (0, 7.4, 16.1, 23.5, 32.2)
    heart = [
        (18 + 1.5 * beat + after, force * np.sin(np.pi * (beat + 1) / 7) * drum(chance, note("D2")))
        for beat in range(6)
        for after, force in ((0, 1), (0.34, 0.6))
    ]
    return (
        _bed(lambda: mix((at, chance.uniform(0.7, 1) * breaker()) for at in starts), 0)
        + _bed(lambda: noise(chance, SECONDS, 70, 320), -6)
        + _insects(chance, 3300, 21, -20)
        + _insects(chance, 5200, 110, -25)
        + _afar(chance, heart, 0.4, 12)
    )


def dungeon(chance: Chance) -> Wave:
    """A draught under stone, a torch, dripping water and a chain."""

    def torch() -> Wave:
        return mix(
            (chance.uniform(0, SECONDS), chance.random() ** 3 * snap(chance, 900, 4500, 0.002))
            for _ in range(260)
        )

    def drips(count: int, pitch: float) -> list[tuple[float, Wave]]:
        return [
            ((index + chance.uniform(0, 0.6)) * SECONDS / count, drop(pitch * chance.uniform(0.85, 1.2)))
            for index in range(count)
        ]

    return (
        _wind(chance, 110, 1, 0.7) * gain(-4)
        + _drone(chance, "D2 A2", -8)
        + _bed(torch, -25)
        + _afar(chance, drips(9, 950), 0.15, 9)
        + _afar(chance, drips(5, 1400), 0.85, 5)
        + _afar(chance, [(27, jingle(chance, 14, 1.3, 900))], 0.7, 6)
    )


def wasteland(chance: Chance) -> Wave:
    """A thin wind over an uneasy chord, chimes in a ruin, and thunder a long way off."""
    tune = ((5, "A5"), (5.7, "D5"), (7.1, "Eb5"), (30, "D5"), (30.5, "Bb5"), (32, "A5"))
    thunder = swelling(noise(chance, 7, 45, 170, 3) * (0.2 + wander(chance, 7, 5)), 0.2)
    return (
        _wind(chance, 170, 1.2, 0.8) * gain(-3)
        + _wind(chance, 520, 0.8, 0.14) * gain(-12)
        + _drone(chance, "D2 A2 F3 E4", -4)
        + _afar(chance, [(at, chime(note(name), 0.7)) for at, name in tune], 0.75, 9)
        + _afar(chance, [(16, band(thunder, 40, 400))], 0.3, 11)
    )


AMBIENCES = {
    "horrified": village,
    "heart-of-darkness": island,
    "heroquest": dungeon,
    "dark-venture": wasteland,
}
