"""Bring each sound to its loudness, and write those that have changed."""

import hashlib
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from art.common.sounds.ambiences import AMBIENCES
from art.common.sounds.effects import EFFECTS
from art.common.sounds.synth import RATE, Chance, Wave, band, faded, gain, strength

SPRITES = Path(__file__).resolve().parents[4] / "sprites"
HIGHEST_PEAK = gain(-4)  # leaves room for the encoder, and for sounds that overlap
AMBIENCE_LOUDNESS = gain(-35)
INAUDIBLE = gain(-66)
MOMENT = RATE // 10


def chance_for(name: str) -> Chance:
    return np.random.default_rng(zlib.crc32(name.encode()))


def levelled(wave: Wave, decibels: float) -> Wave:
    """The ear makes little of the bass, so that is left out of the measure."""
    wave = np.pad(wave, (0, MOMENT))
    energy = np.cumsum(np.pad(band(wave, 120, RATE, 1) ** 2, (1, 0)))
    loudest = float(np.sqrt((energy[MOMENT:] - energy[:-MOMENT]).max() / MOMENT))
    wave = wave * min(gain(decibels) / loudest, HIGHEST_PEAK / float(np.abs(wave).max()))
    return faded(wave[: np.flatnonzero(np.abs(wave) > INAUDIBLE)[-1] + MOMENT // 4])


def from_its_lull(loop: Wave) -> Wave:
    """The encoder's errors differ at the two ends of a file, and are least where the sound is quietest."""
    moments = (loop**2).reshape(-1, MOMENT * loop.shape[1]).sum(axis=1)
    return np.roll(loop, -int(moments.argmin()) * MOMENT - MOMENT // 2, axis=0)


def sounds() -> Iterator[tuple[str, Wave]]:
    for effect in EFFECTS:
        for take in range(1, effect.takes + 1):
            name = f"common/sounds/{effect.make.__name__.replace('_', '-')}-{take}"
            yield name, levelled(effect.make(chance_for(name)), effect.loudness)
    for game, make in AMBIENCES.items():
        loop = from_its_lull(make(chance_for(game)))
        yield f"{game}/ambience", loop * AMBIENCE_LOUDNESS / strength(loop)


def write(path: Path, wave: Wave) -> bool:
    """Ogg gives each file a random number, so an unchanged sound is known by its samples' fingerprint."""
    fingerprint = hashlib.sha256(np.round(wave * 2**15).astype("<i2").tobytes()).hexdigest()
    if path.exists() and fingerprint.encode() in path.read_bytes():
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=0.75) as file:
        file.comment = fingerprint
        # The encoder overruns its stack if it is given a long sound at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return True


if __name__ == "__main__":
    for each, samples in sounds():
        if write(SPRITES / f"{each}.ogg", samples):
            print(each, flush=True)
