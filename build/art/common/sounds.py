"""Synthesise the knocks of dice: `python -m art.common.sounds`, from build/.

A knock is a burst of noise that sets a few damped resonances ringing.
"""

import math
import random
import struct
import wave
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[3] / "sprites" / "common" / "sounds"
RATE = 44_100
SECONDS = 0.11
BURST_SECONDS = 0.0007
PEAK = 0.8 * 32_767


@dataclass(frozen=True)
class Resonance:
    pitch: float  # hertz
    decay: float  # seconds to fall to 1/e
    loudness: float


KNOCKS = {
    # On the wooden rim, on its corner, and on another die.
    "knock-1": (Resonance(310, 0.016, 0.7), Resonance(840, 0.010, 1), Resonance(2300, 0.005, 0.7)),
    "knock-2": (Resonance(420, 0.013, 0.6), Resonance(1180, 0.008, 1), Resonance(3100, 0.004, 0.7)),
    "knock-3": (Resonance(1900, 0.005, 0.6), Resonance(3400, 0.006, 1), Resonance(5600, 0.003, 0.6)),
}


def burst(chance: random.Random) -> list[float]:
    return [
        chance.uniform(-1, 1) * math.exp(-at / RATE / BURST_SECONDS) for at in range(round(SECONDS * RATE))
    ]


def scaled(samples: list[float], peak: float) -> list[float]:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def ring(strike: list[float], resonance: Resonance) -> list[float]:
    """A two-pole resonator."""
    kept = math.exp(-1 / (resonance.decay * RATE))
    feedback = 2 * kept * math.cos(math.tau * resonance.pitch / RATE)
    samples = [0.0, 0.0]
    for push in strike:
        samples.append(push + feedback * samples[-1] - kept**2 * samples[-2])
    return scaled(samples[2:], resonance.loudness)


def knock(name: str) -> list[float]:
    strike = burst(random.Random(name))
    voices = [strike, *(ring(strike, resonance) for resonance in KNOCKS[name])]
    return scaled([sum(moment) for moment in zip(*voices, strict=True)], PEAK)


def write(path: Path, samples: list[float]) -> None:
    with wave.open(str(path), "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(RATE)
        sound.writeframes(struct.pack(f"{len(samples)}h", *map(round, samples)))


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for each in KNOCKS:
        write(FOLDER / f"{each}.wav", knock(each))
