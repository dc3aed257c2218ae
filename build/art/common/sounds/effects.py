"""The short sounds: what is handled at the table, what happens in the story, and the tunes."""

from collections.abc import Callable
from typing import NamedTuple

from art.common.sounds.synth import (
    Chance,
    Wave,
    chord,
    glide,
    in_room,
    mix,
    noise,
    ring,
    rush,
    struck,
    swelling,
    through,
    wander,
)
from art.common.sounds.things import (
    bell,
    chime,
    drop,
    drum,
    harp,
    horn,
    jingle,
    metal,
    note,
    pulses,
    snap,
    thud,
    wood,
)

# At the table


def knock(chance: Chance) -> Wave:
    return wood(chance, chance.uniform(320, 620), 0.013)


def button(chance: Chance) -> Wave:
    return mix([(0, wood(chance, 520, 0.007)), (0.035, 0.3 * wood(chance, 700, 0.005))])


def refusal(chance: Chance) -> Wave:
    """Two dull notes, falling, like a shake of the head."""
    taps = [
        ring([(pitch, 0.05, 1), (pitch * 2, 0.03, 0.4), (pitch * 3.9, 0.012, 0.2)]) for pitch in (262, 208)
    ]
    return in_room(chance, mix(zip((0, 0.12), taps, strict=True)), 0.25, 0.12)


def _paper(chance: Chance, seconds: float, *pitches: float) -> Wave:
    return rush(chance, glide(seconds, *pitches), 0.8) * (0.4 + wander(chance, seconds, 70))


def card_draw(chance: Chance) -> Wave:
    slide = swelling(_paper(chance, 0.2, 1400, 3600), 0.7)
    return mix([(0, 0.5 * slide), (0.17, snap(chance, 1200, 6000, 0.006))])


def card_play(chance: Chance) -> Wave:
    slap = chord(snap(chance, 500, 4500, 0.012), 0.9 * thud(150, 0.018))
    return mix([(0, 0.16 * swelling(_paper(chance, 0.1, 2400, 1200), 0.8)), (0.08, slap)])


def shuffle(chance: Chance) -> Wave:
    riffle = mix(
        (0.5 * (card / 28) ** 0.8, chance.uniform(0.4, 1) * snap(chance, 900, 5500, 0.004))
        for card in range(28)
    )
    squared = 0.35 * swelling(_paper(chance, 0.2, 2600, 1300))
    return mix([(0, swelling(riffle, 0.6)), (0.5, squared), (0.72, 0.6 * wood(chance, 240, 0.012))])


def page(chance: Chance) -> Wave:
    lifted = swelling(_paper(chance, 0.3, 3200, 1700, 900), 0.35) * (0.3 + wander(chance, 0.3, 22))
    return mix([(0, lifted), (0.25, 0.7 * struck(noise(chance, 0.16, 300, 2600), 0.025, 0.006))])


def item(chance: Chance) -> Wave:
    rustle = 0.1 * swelling(_paper(chance, 0.12, 1100, 2200))
    return mix([(0, rustle), (0.07, wood(chance, 430, 0.014)), (0.13, 0.35 * wood(chance, 560, 0.01))])


def coins(chance: Chance) -> Wave:
    return in_room(chance, chord(jingle(chance, 11, 0.45, 2700), 0.5 * thud(170, 0.02)), 0.3, 0.15)


# In the story


def _step(chance: Chance, pitch: float, decay: float) -> Wave:
    """The heel, and then the sole on grit."""
    heel = chord(thud(pitch * chance.uniform(0.9, 1.1), decay), 0.55 * snap(chance, 180, 1300, decay * 0.7))
    sole = struck(noise(chance, 0.14, 700, 3800) * wander(chance, 0.14, 160), 0.025, 0.006)
    return mix([(0, heel), (0.04, 0.22 * sole)])


def footsteps(chance: Chance) -> Wave:
    steps = [(at, force * _step(chance, 125, 0.018)) for at, force in ((0, 1), (0.19, 0.7), (0.37, 0.85))]
    return in_room(chance, mix(steps), 0.35, 0.18)


def prowl(chance: Chance) -> Wave:
    drag = 0.07 * swelling(_paper(chance, 0.26, 500, 800))
    steps = [(0, _step(chance, 76, 0.04)), (0.1, drag), (0.34, 0.85 * _step(chance, 70, 0.045))]
    return in_room(chance, mix(steps), 0.6, 0.25)


def door(chance: Chance) -> Wave:
    """The latch, the hinge, and the door against the wall."""
    planks = ring([(310, 0.012, 0.7), (640, 0.012, 1), (1130, 0.009, 0.8), (1870, 0.005, 0.5)])
    slipping = pulses(glide(0.65, 34, 85, 150, 115, 55) * (0.85 + 0.3 * wander(chance, 0.65, 18)))
    latch = chord(0.4 * metal(chance, 1150, 0.02), 0.4 * wood(chance, 260, 0.015))
    stop = chord(0.6 * thud(82, 0.06), 0.4 * wood(chance, 150, 0.035))
    creak = 4 * through(swelling(slipping, 0.45), planks)
    return in_room(chance, mix([(0, latch), (0.06, creak), (0.72, stop)]), 0.7, 0.25)


def _swing(chance: Chance, seconds: float, *pitches: float) -> Wave:
    return swelling(rush(chance, glide(seconds, *pitches), 0.4), 0.55)


def hit(chance: Chance) -> Wave:
    blow = chord(thud(chance.uniform(85, 105), 0.05), 0.6 * snap(chance, 250, 2200, 0.03))
    parts = [
        (0, 0.12 * _swing(chance, 0.12, 600, 1800)),
        (0.1, blow),
        (0.1, 0.3 * snap(chance, 2000, 6000, 0.008)),
    ]
    return in_room(chance, mix(parts), 0.45, 0.2)


def miss(chance: Chance) -> Wave:
    return in_room(chance, _swing(chance, 0.3, 380, 900, 1900, 520), 0.3, 0.12)


def block(chance: Chance) -> Wave:
    clang = chord(metal(chance, 640, 0.13), 0.6 * metal(chance, 1490, 0.09), 0.6 * wood(chance, 190, 0.025))
    return in_room(chance, mix([(0, 0.14 * _swing(chance, 0.1, 600, 1700)), (0.08, clang)]), 0.55, 0.22)


def spell(chance: Chance) -> Wave:
    scale = ("D5", "E5", "G#5", "A#5", "D6", "E6", "G#6", "A#6", "D7")
    sparks = [(0.1 + 0.05 * index, 0.9**index * chime(note(name), 0.14)) for index, name in enumerate(scale)]
    return in_room(chance, mix([(0, 0.4 * _swing(chance, 0.7, 300, 1100, 4800)), *sparks]), 1.2, 0.6)


def trap(chance: Chance) -> Wave:
    """The catch, a moment's silence, and the jaws."""
    jaws = chord(metal(chance, 410, 0.06), 0.8 * snap(chance, 700, 6000, 0.012), 0.9 * thud(105, 0.035))
    parts = [
        (0, 0.35 * metal(chance, 1900, 0.008)),
        (0.12, jaws),
        (0.18, 0.2 * jingle(chance, 6, 0.25, 1700)),
    ]
    return in_room(chance, mix(parts), 0.5, 0.2)


def fall(chance: Chance) -> Wave:
    landings = [
        (at, force * chord(thud(pitch, 0.075), 0.5 * snap(chance, 120, 900, 0.05)))
        for at, force, pitch in ((0.2, 0.6, 88), (0.38, 1, 64), (0.56, 0.25, 80))
    ]
    return in_room(chance, mix([(0, 0.12 * _swing(chance, 0.3, 1100, 350)), *landings]), 0.8, 0.28)


def growl(chance: Chance) -> Wave:
    throat = ring([(170, 0.008, 0.8), (430, 0.005, 1), (860, 0.004, 0.6), (2100, 0.002, 0.3)])
    folds = pulses(glide(0.8, 48, 78, 66, 40) * (0.7 + 0.6 * wander(chance, 0.8, 45)))
    voice = (folds + 0.012 * noise(chance, 0.8, 200, 3000)) * (0.35 + wander(chance, 0.8, 24))
    return in_room(chance, through(swelling(voice, 0.3), throat), 0.6, 0.25)


def wave(chance: Chance) -> Wave:
    wash = swelling(rush(chance, glide(1.3, 350, 1300, 1700, 2100), 1.1), 0.25)
    bubbles = [(chance.uniform(0.3, 1), 0.5 * drop(chance.uniform(500, 1400))) for _ in range(12)]
    return mix([(0, wash), *bubbles])


# Tunes, all in D so that those which overlap agree


def _spread(voice: Callable[[float, float], Wave], notes: str, apart: float, decay: float) -> Wave:
    return mix((apart * index, voice(note(name), decay)) for index, name in enumerate(notes.split()))


def turn(chance: Chance) -> Wave:
    return in_room(chance, _spread(harp, "A4 D5", 0.09, 0.2), 0.7, 0.25)


def heal(chance: Chance) -> Wave:
    return in_room(chance, _spread(harp, "D4 A4 D5 E5 A5", 0.07, 0.3), 1, 0.4)


def success(chance: Chance) -> Wave:
    tune = chord(_spread(chime, "D5 F#5 A5 D6", 0.09, 0.25), _spread(harp, "D4 A4", 0.27, 0.35))
    return in_room(chance, tune, 1.1, 0.35)


def dread(chance: Chance) -> Wave:
    return in_room(chance, chord(bell(note("D3"), 0.6), 0.8 * drum(chance, note("D2"))), 1.4, 0.35)


def _brass(chance: Chance, score: list[tuple[float, float, str]], brightness: float) -> Wave:
    """Each entry is when a chord begins, how long it lasts, and its notes."""
    return mix(
        (at, horn(chance, note(name), seconds, brightness))
        for at, seconds, notes in score
        for name in notes.split()
    )


def victory(chance: Chance) -> Wave:
    score = [
        *((at, 0.1, "D4 F#4 A4") for at in (0, 0.16, 0.32)),
        (0.48, 0.4, "Bb2 D4 F4 Bb4"),
        (0.96, 0.4, "C3 E4 G4 C5"),
        (1.44, 1.3, "D3 A3 F#4 A4 D5"),
    ]
    drums = [(at, 2 * drum(chance, note(name))) for at, name in ((0.48, "Bb2"), (0.96, "C3"), (1.44, "D2"))]
    sparkle = _spread(chime, "D5 F#5 A5 D6 F#6 A6", 0.08, 0.35)
    return in_room(chance, mix([(0, _brass(chance, score, 0.76)), *drums, (1.44, 0.6 * sparkle)]), 1.8, 0.4)


def defeat(chance: Chance) -> Wave:
    score = [
        (0, 0.6, "D3 F3 A3 F4"),
        (0.7, 0.6, "G2 D3 Bb3 E4"),
        (1.4, 0.6, "A2 E3 A3 C#4"),
        (2.1, 1.3, "D2 A2 F3 D4"),
    ]
    toll = chord(1.3 * bell(note("D3"), 0.7), 2 * drum(chance, note("D2")))
    return in_room(chance, mix([(0, _brass(chance, score, 0.6)), (2.1, toll)]), 2, 0.45)


class Effect(NamedTuple):
    make: Callable[[Chance], Wave]
    loudness: float  # of its loudest tenth of a second, in decibels below full scale
    takes: int = 1  # what is heard often must not be the same each time


EFFECTS = (
    Effect(knock, -22, takes=3),
    Effect(button, -32, takes=2),
    Effect(refusal, -23),
    Effect(card_draw, -26, takes=2),
    Effect(card_play, -25, takes=2),
    Effect(shuffle, -26),
    Effect(page, -28, takes=2),
    Effect(item, -26, takes=2),
    Effect(coins, -23, takes=2),
    Effect(footsteps, -26, takes=3),
    Effect(prowl, -23, takes=2),
    Effect(door, -21, takes=2),
    Effect(hit, -18, takes=3),
    Effect(miss, -23, takes=2),
    Effect(block, -20, takes=2),
    Effect(spell, -20),
    Effect(trap, -19),
    Effect(fall, -19),
    Effect(growl, -21, takes=3),
    Effect(wave, -24),
    Effect(turn, -27),
    Effect(heal, -23),
    Effect(success, -20),
    Effect(dread, -20),
    Effect(victory, -16),
    Effect(defeat, -17),
)
