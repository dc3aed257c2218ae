"""Passers-by and animals for the illustrations, each drawn about its own origin."""

from art.kit.modelling import GOLD, RUBY, Material, halo, oval, solid
from art.palette import INK
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape

SCALES = Material("#9fdca8", "#2f8a66", "#123c3a")
FIN = Material("#ffc080", "#d9733e", "#7a2e1e")
PROFILE = "M-3-3Q0-5.5 3-3L3.3-1L4.6.8L3.3 1.2Q3.6 4 1 4L0 6L-4 4z"
TOP_HAT = "M-6.5-3Q-4-2.5-3.5-3.5L-4-10H4L3.5-3.5Q4-2.5 6.5-3Q5-1 0-1.5Q-5-1-6.5-3z"
CAP = "M-4.5-1Q-6-7 0-6Q4-6 4-3.5L7.5-2z"
BUN = "M3-3Q0-7-4-4Q-9-6-9-2Q-8 1-5 0L-3 3z"


def running_man(scarf: str = RUBY.body, hat: str = TOP_HAT) -> str:
    """In full stride to the right, about 46 tall."""
    front_leg = "M-3-22L3-23L12-17Q13-16 12.6-14L11-4.5L15.5-3Q16-1.5 15-1.5H8.4L8-13L-2-16z"
    back_leg = "M-4-22L2-18L-5-9Q-6-8-8-8.5L-17-11L-19.5-7Q-21-7-20.5-9L-19-14L-8.5-13z"
    coat = "M3-36Q8-35 8.5-31Q6-25 3-20Q-2-16-9-17L-7-19Q-14-17-19-22Q-8-22-4-27Q-1-34 3-36z"
    arms = (
        "M4-34L11-28.5L16.5-32Q19.5-33.5 19-30.5L11-24.5L3-29z"
        "M3-35L2-30L-5.5-30.5L-9.5-25.5Q-12-24-12-27L-7-34z"
    )
    head = placed(shape(PROFILE, INK) + shape(hat, INK), 8, -39, 0.85, 8)
    muffler = shape("M8.5-34Q0-40-5-37T-15-40l2.5 2-2 2q5 3 9.5 1.5T7-32z", scarf)
    return "".join(shape(part, INK) for part in (front_leg, back_leg, coat, arms)) + head + muffler


def running_woman(shawl: str) -> str:
    legs = line("M7-12L12-3l3 .2M-7-12L-16-9l-.5 3", INK, 1.9)
    gown = "M4-35Q9-34 8-29L4-24Q11-19 12-11Q6-7 0-10Q-6-7-10-12Q-16-12-20-18Q-8-17-1-25Q0-33 4-35z"
    arms = line("M5-32L11-28L18-31M3-33L-5-31L-8-25", INK, 2)
    head = placed(shape(PROFILE, INK) + shape(BUN, INK), 7.5, -38, 0.8, 8)
    wrap = shape("M8-33Q2-38-4-35T-15-35Q-10-28-4-30T7-30z", shawl)
    return legs + shape(gown, INK) + arms + head + wrap


def townsman(hat: str) -> str:
    """Head and shoulders, with a fist raised to (9, -7)."""
    shoulders = shape("M-10 22Q-10 7-3 4H1Q7 6 8 22z", INK) + line("M3 9L10 3L9-7", INK, 3)
    return shoulders + shape(PROFILE, INK) + shape(hat, INK)


def sleepwalker() -> str:
    """From the head to the knees, reaching to the right."""
    hair = shape("M3-3Q0-7-4-4Q-8 2-13 9Q-8 10-6 7Q-6 11-9 14Q-2 11-1 2z", INK)
    gown = shape("M-4 5H1Q6 9 4 13L2 18Q8 26 7 36H-16Q-8 27-4 18Q-6 10-4 5z", INK)
    arms = line("M0 8L9 10L16 8.5l2.5 1.5M0 8L8 13L15 13l2.5 1.5", INK, 1.7)
    return hair + gown + arms + shape(PROFILE, INK) + ellipse(2, -0.6, 0.8, 0.5, "#ffd0b0")


def swimmer() -> str:
    """The Creature from the side, gliding to the right."""
    web = solid(
        "M0-2L9-8L7-3L12-1L7 1L10 6L0 2z", FIN, line("M0 0L9-8M0 0L12-1M0 0L10 6", SCALES.dark), 0.6, 0.7
    )
    far_leg = solid("M-8-4L-26-11L-42-6L-41-3L-26-4L-10 4z", SCALES._replace(body=SCALES.dark), ink=0.7)
    near_leg = solid("M-4-4Q-18-2-25 5L-42 5V8L-24 12L-4 5z", SCALES, ink=0.7)
    feet = placed(web, -40, -4.5, turn=172) + placed(web, -40, 6.5, 1.1, 182)
    crest = solid(
        "M-12-3L-15-11Q-8-8-7-16Q-1-11 3-19Q7-12 13-18Q15-12 20-9z",
        FIN,
        line("M-4-5l-3-11M4-6V-18M12-7V-17", FIN.dark, 0.6),
        ink=0.7,
    )
    belly = line("M-8 6Q8 11 22 6", "#b5cf8e", 5)
    scales = line("M-6-3q-2 2 0 3M0-5q-2 2 0 3M6-6q-2 2 0 3M3-1q-2 2 0 3M-3 0q-2 2 0 3", SCALES.dark, 0.6)
    trunk = solid("M-12-3Q6-12 23-8V6Q6 12-12 5z", SCALES, belly + scales, ink=0.7)
    frill = solid("M26-8L18-17L17-11L10-10L14-5L9-1L16 1L15 7L26 4z", FIN, ink=0.7)
    skull = solid("M20-6Q26-15 35-9Q40-5 40-1L31 0L38 3Q30 9 21 3z", SCALES, ink=0.7)
    face = inked("M30-7l6 2q-4 4-6-2z", "#ffe36a", 0.5) + shape(
        "M32 0l1 2 1-2 1.5 2 1-2.3 1.5 2 1-2.5z", "#ffffff"
    )
    lure = (
        line("M28-11Q36-22 43-14", SCALES.body, 1.1)
        + halo(44, -13, 12, "#e8ff90")
        + circle(44, -13, 1.8, "#f6ffc8")
    )
    arm = placed(web, 33, 15, 0.9, 5) + solid("M9 2Q12-3 16 2L22 11L34 13V17L19 16z", SCALES, ink=0.7)
    return feet + far_leg + crest + near_leg + trunk + frill + lure + skull + face + arm


def cockerel() -> str:
    tail = "M-4-12Q-10-30-22-22Q-14-23-11-17Q-20-20-24-10Q-17-15-11-12Q-19-10-18-2Q-14-8-7-7z"
    body = "M-8-12Q0-13 2-20Q2-28 7-28L14-31L10-26.5L15-26L9-24Q14-10 4-5H-2Q-8-7-8-12z"
    comb = shape("M2-25q-4-2-1-4q-1-4 3-3q2-4 4 0l-1 4zM9-24q4 2 2 5q-3 0-2-5z", RUBY.body)
    return comb + shape(tail, INK) + shape(body, INK) + line("M-1-6V0h3M3-6L5 0h2", INK, 1.1)


def pigeon() -> str:
    feathers = Material("#ffffff", "#e6ecf5", "#97a3c4")
    quills = line("M-3-8L-24-25M-4-6L-24-17M-5-4L-20-9M-1-10L-20-29", feathers.dark, 0.6)
    wing = solid(
        "M6-2Q6-20-8-26L-28-35Q-28-29-24-27Q-29-24-23-20Q-27-15-20-13Q-23-8-15-7Q-15-1-6 1z",
        feathers,
        quills,
        ink=0.8,
    )
    body = solid(
        "M-14 1Q2-4 12-8Q16-16 23-12Q26-10 25-6Q22 12 2 12L-14 9L-32 15Q-36 8-33 1z",
        feathers,
        line("M-16 4H-33M-16 7l-16 3", feathers.dark, 0.6) + halo(17, -2, 8, "#5ac0b0"),
        2,
        0.8,
    )
    face = inked("M24.5-10L31-7L24.5-6z", GOLD.body, 0.6) + circle(20.5, -9.5, 1.1, INK)
    return placed(wing, 8, -3, 0.85, 38) + body + wing + face + line("M2 12l1 5M6 11l-2 6", "#e0704a", 1.2)


def fish(colour: str) -> str:
    return shape("M8 0Q1-6-5-1L-9-4V4L-5 1Q1 6 8 0zM-1-3l1-3 3 3z", colour) + circle(4.6, -0.6, 0.6, INK)


def vampire_bat() -> str:
    hide = Material("#7a4a78", "#35203f", "#170e22")
    fingers = line("M30-27Q50-20 62 2M30-27Q42-8 43 12M30-27Q28-4 23 17M4-4L18-8L30-27l-1-5", INK, 1.5)
    wing = (
        solid(
            "M3-7L17-10L30-28Q58-27 64 4Q52-3 43 14Q32 5 23 19Q12 11 4 24z",
            hide,
            halo(36, 4, 26, "#c22632", 0.6),
        )
        + fingers
    )
    ear = solid("M2-12Q5-24 12-27Q14-14 9-7z", hide, shape("M6-11L11-21L10-10z", RUBY.dark), ink=0.8)
    eye = halo(4.5, -7, 6, "#ff3a2a") + shape("M1.5-6L8-10Q7-4 1.5-6z", "#ffd85e")
    half = eye + shape("M1.5-.5H4.5L3 5.5z", "#ffffff") + line("M3 22l2 6", INK, 1.4)
    trunk = solid(oval(0, 9, 8, 15), hide) + solid(
        "M0-14Q11-14 10-4L12 0L7 2Q0 12-7 2L-12 0L-10-4Q-11-14 0-14z", hide
    )
    return mirrored(wing + ear) + trunk + inked("M-6-1Q0 1 6-1Q0 12-6-1z", RUBY.dark, 0.6) + mirrored(half)


def dorsal_fin() -> str:
    spines = line("M-10 0L-21-9M-4 0L-14-17M2 0L-4-22M8 0L6-18", FIN.dark, 0.8)
    fin = solid("M-18 2L-22-10Q-15-8-15-18Q-8-14-4-23Q0-16 7-19Q14-10 16 2z", FIN, spines, ink=0.8)
    scales = line("M-12 1q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0", SCALES.dark, 0.6)
    return fin + solid("M-24 5Q0-11 24 5Q0 8-24 5z", SCALES, scales, ink=0.8)
