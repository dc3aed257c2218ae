"""What sounds are made of: noise, filters, envelopes, resonances and rooms. Times are in seconds."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
Chance = np.random.Generator
Mode = tuple[float, float, float]  # hertz, the time to fall to 1/e, and loudness

_FADE = 0.02


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def strength(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def band(wave: Wave, low: float, high: float, steepness: int = 2) -> Wave:
    """Filters the wave as a ring, so that a loop stays a loop."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    kept = ((1 + (low / hertz) ** (2 * steepness)) * (1 + (hertz / high) ** (2 * steepness))) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * kept, len(wave))


def noise(chance: Chance, seconds: float, low: float, high: float, steepness: int = 2) -> Wave:
    wave = band(chance.standard_normal(round(seconds * RATE)), low, high, steepness)
    return wave / strength(wave)


def wander(chance: Chance, seconds: float, hertz: float) -> Wave:
    """Drifts between 0 and 1 at about this rate, and ends where it began."""
    drift: Wave = np.tanh(noise(chance, seconds, hertz / 4, hertz, 4))
    return (1 + drift) / 2


def faded(wave: Wave) -> Wave:
    """A wave that is cut off clicks."""
    return wave * np.minimum(1, np.arange(len(wave))[::-1] / (_FADE * RATE))


def struck(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    at = times(len(wave) / RATE)
    return faded(wave * (1 - np.exp(-at / attack)) * np.exp(-at / decay))


def swelling(wave: Wave, crest: float = 0.5) -> Wave:
    """Rises from nothing and falls to nothing. `crest` is the part of the way at which it is loudest."""
    part = np.interp(np.linspace(0, 1, len(wave)), (0, crest, 1), (0, 0.5, 1))
    shape: Wave = np.sin(np.pi * part) ** 2
    return wave * shape


def glide(seconds: float, *pitches: float) -> Wave:
    """A pitch for each moment, passing evenly through these."""
    return np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches)))


def tone(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return mix((0, loudness * np.sin(number * phase)) for number, loudness in enumerate(harmonics, 1))


def rush(chance: Chance, pitch: Wave, width: float = 0.5) -> Wave:
    """Noise about a moving pitch, `width` octaves to each side: air, cloth or water."""
    centres = np.exp2(np.arange(np.log2(pitch.min()) - width, np.log2(pitch.max()) + 2 * width, width))
    spread = 2 ** (width / 2)
    return mix(
        (
            0,
            noise(chance, len(pitch) / RATE, centre / spread, centre * spread, 3)
            * np.exp(-((np.log2(pitch / centre) / width) ** 2)),
        )
        for centre in centres
    )


def ring(modes: Sequence[Mode], attack: float = 0.0004) -> Wave:
    """A struck thing is heard as the few pitches at which it rings, each dying at its own rate."""
    return mix(
        (0, loudness * struck(np.sin(2 * np.pi * pitch * times(7 * decay + _FADE)), decay, attack))
        for pitch, decay, loudness in modes
    )


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each part is the time at which a wave begins, and the wave."""
    placed = [(round(at * RATE), wave) for at, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def chord(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def through(wave: Wave, body: Wave) -> Wave:
    """The wave as it sets a body or a room ringing."""
    length = len(wave) + len(body)
    padded = 1 << length.bit_length()
    response = np.fft.rfft(body / np.linalg.norm(body), padded)
    return np.fft.irfft(np.fft.rfft(wave, padded) * response, padded)[:length]


def in_room(chance: Chance, wave: Wave, seconds: float, wet: float) -> Wave:
    """With echoes that last this long, and lose their treble first."""
    echoes = chord(
        struck(noise(chance, seconds, 120, 1400), seconds / 7, 0.01),
        0.6 * struck(noise(chance, seconds, 1400, 6000), seconds / 12, 0.01),
    )
    return mix([(0, wave), (0.014, wet * through(wave, echoes))])


def looped(wave: Wave, seconds: float) -> Wave:
    """Whatever runs over the end is heard at the beginning."""
    length = round(seconds * RATE)
    turns: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return turns
