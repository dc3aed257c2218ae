"""Things that sound, of which both the effects and the ambiences are built."""

import numpy as np

from art.common.sounds.synth import (
    RATE,
    Chance,
    Wave,
    chord,
    faded,
    glide,
    mix,
    noise,
    ring,
    struck,
    times,
    tone,
    wander,
)

_STEPS = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
# A church bell's hum, prime, minor third, fifth and upper partials: pitch, decay and loudness, as ratios.
_BELL = (
    *((0.5, 1, 0.5), (1, 0.8, 0.8), (1.004, 0.7, 0.4), (1.19, 0.6, 0.7), (1.5, 0.35, 0.3)),
    *((2, 0.45, 0.9), (2.51, 0.2, 0.3), (3.01, 0.18, 0.35), (4.17, 0.1, 0.2), (5.43, 0.06, 0.1)),
)
_PLATE = (1, 1.59, 2.14, 2.65, 3.16, 4.06)
_HIGHEST = 12_000


def note(name: str) -> float:
    """The pitch of a note such as A4, F#3 or Bb2."""
    step = _STEPS[name[0]] + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + step / 12))


def snap(chance: Chance, low: float, high: float, decay: float) -> Wave:
    """The noise of one thing meeting another."""
    return struck(noise(chance, 7 * decay + 0.03, low, high), decay, 0.0004)


def thud(pitch: float, decay: float) -> Wave:
    """A skin or a body drops in pitch as it slackens. Its harmonics carry it on small speakers."""
    falling = pitch * (1 + 0.8 * np.exp(-times(7 * decay) / (decay / 3)))
    return struck(tone(falling, (1, 0.45, 0.2)), decay, 0.002)


def wood(chance: Chance, pitch: float, decay: float) -> Wave:
    pitch *= chance.uniform(0.95, 1.05)
    body = ring([(pitch, decay, 0.8), (pitch * 2.7, decay * 0.6, 1), (pitch * 6.3, decay * 0.3, 0.5)])
    return chord(body, 0.3 * snap(chance, pitch, 7000, 0.002))


def metal(chance: Chance, pitch: float, decay: float) -> Wave:
    modes = [
        (pitch * ratio * chance.uniform(0.98, 1.02), decay / ratio**0.7, chance.uniform(0.5, 1) / ratio)
        for ratio in _PLATE
        if pitch * ratio < _HIGHEST
    ]
    return chord(ring(modes), 0.25 * snap(chance, 2000, 9000, 0.002))


def jingle(chance: Chance, count: int, seconds: float, pitch: float) -> Wave:
    """Coins or links of chain, thick at first and then settling."""
    return mix(
        (
            seconds * part**1.4,
            (1 - 0.7 * part) * metal(chance, pitch * chance.uniform(0.8, 1.3), chance.uniform(0.03, 0.09)),
        )
        for part in (0, *chance.random(count - 1))
    )


def bell(pitch: float, decay: float) -> Wave:
    return ring([(pitch * ratio, decay * lasts, loudness) for ratio, lasts, loudness in _BELL], 0.002)


def chime(pitch: float, decay: float) -> Wave:
    return ring([(pitch, decay, 1), (pitch * 1.003, decay, 0.3), (pitch * 4, decay / 5, 0.16)], 0.002)


def harp(pitch: float, decay: float) -> Wave:
    """A string plucked a fifth of the way along."""
    return ring([(pitch * n, decay / n**0.8, np.sin(n * np.pi / 5) / n**1.5) for n in range(1, 10)], 0.002)


def horn(chance: Chance, pitch: float, seconds: float, brightness: float) -> Wave:
    """Two players, never quite in tune. Brass grows brighter as it grows louder."""
    at = times(seconds + 0.2)
    breath = (1 - np.exp(-at / 0.03)) * np.exp(-at / 3 - np.maximum(0, at - seconds) / 0.05)
    players = [
        pitch * (tuning - 0.02 * np.exp(-at / 0.025) + 0.004 * wander(chance, len(at) / RATE, 6))
        for tuning in (0.9965, 0.9995)
    ]
    harmonics = [
        part * breath * (brightness * breath) ** (n - 1) * tone(player * n) / n**0.5
        for player, part in zip(players, (1, 0.55), strict=True)
        for n in range(1, 13)
    ]
    return faded(chord(*harmonics))


def drum(chance: Chance, pitch: float) -> Wave:
    skin = ring([(pitch, 0.3, 1), (pitch * 1.5, 0.24, 0.6), (pitch * 1.98, 0.18, 0.4)], 0.002)
    return chord(skin, 0.3 * snap(chance, 80, 900, 0.025))


def drop(pitch: float) -> Wave:
    """A bubble rises in pitch as it nears the surface."""
    return struck(tone(glide(0.12, pitch, pitch * 1.9)), 0.018)


def pulses(rate: Wave) -> Wave:
    """Single clicks, so many a second: a hinge that sticks and slips, or a throat."""
    return np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
