"""The haunted faces of the illustrations, about 70 tall and centred on the origin."""

from art.heart_of_darkness.cards.materials import PITCH, SERGE
from art.kit.modelling import Material, halo, solid, washed
from art.palette import INK, mix
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape


def gaunt_face(skin: Material, eyes: str, mouth: str) -> str:
    """`eyes` is drawn about the middle of one eye, and `mouth` about the middle of the mouth."""
    hollows = mirrored(
        halo(10, -5, 15, PITCH, 1)
        + ellipse(10.4, -5.4, 8, 6.4, PITCH, opacity=0.45)
        + shape("M22 2Q11 8 13 24L24 14z", skin.dark, opacity=0.6)
    )
    furrows = line("M-10-23Q0-26 10-23M-7-19.5Q0-22 7-19.5", skin.dark, 0.6)
    head = solid(
        "M0-36C18-36 24-22 22-4Q22 14 14 26Q8 37 0 37T-14 26Q-22 14-22-4C-24-22-18-36 0-36z",
        skin,
        hollows + furrows,
        2,
    )
    ear = solid("M21-7Q28-10 26 0Q24 8 20 8z", skin, ink=0.8)
    collar = solid("M11 27L21 24L30 42L46 48V62H0V52z", SERGE, line("M30 42L20 46L24 52L12 62", INK, 0.7))
    neck = inked("M-11 24H11L13 42L0 56L-13 42z", skin.dark, 0.8) + mirrored(collar)
    weariness = line("M5 0Q10 3.4 16 0M6 3Q11 6 15 3M6.4 10Q12 16 11.4 24", skin.dark, 0.7)
    half = (
        weariness
        + placed(eyes, 10, -5)
        + line("M3.4-16Q8-12 18-11", PITCH, 1)
        + line("M3-3Q2.4 4 5 8Q4 11 0 11", INK, 0.7)
    )
    locks = "M-24 6C-36-50 34-54 25 4Q22-16 14-24Q15-18 12-14Q10-24 4-28Q2-20-6-15Q-3-22-5-26Q-18-20-24 6z"
    hair = shape(locks, PITCH) + line("M2-35Q-16-33-22-16M7-34Q19-29 22-16", skin.dark, 0.6)
    return neck + mirrored(ear) + head + mirrored(half) + placed(mouth, 0, 21) + hair


def staring_eye() -> str:
    white = inked("M-6 0Q-1-6.4 6 .6Q0 5-6 0z", "#fffaea", 0.8)
    return white + circle(-0.2, -0.4, 2.2, "#3c6c70") + circle(-0.2, -0.4, 1, PITCH)


def blind_eye(glow: str) -> str:
    return halo(0, 0, 10, glow) + inked("M-6 0Q0-5 6 .6Q0 4-6 0z", "#ffffff", 0.6)


def wraith(colour: str) -> str:
    """A drowned singer with drifting hair, who fades away below. The face is on the origin."""
    deep = mix(colour, "#081420", 0.88)
    robe = washed(
        "M-3 7H3L5 12Q14 13 15 22L18 52H-18L-15 22Q-14 13-5 12z", colour, colour + "90", colour + "00"
    )
    hair = shape("M0-12Q9-13 10-5Q13-1 17-5Q17 3 12 3Q14 9 20 8Q16 14 10 11Q10 19 14 23Q4 20 4 6z", deep)
    face = shape("M0-9Q7-9 6.6-1Q6 7 0 10Q-6 7-6.6-1Q-7-9 0-9z", colour)
    fringe = shape("M0-12Q9-12 8 2Q6-6 0-8z", deep)
    gaze = halo(3, -1, 3.6, deep, 1) + shape("M1.4-1Q3-2.4 4.8-.8Q3 .4 1.4-1z", "#ffffff")
    folds = inked("M0 11L5 9L13 15L8 23L0 19z", "#ffffff", 0.4, opacity=0.75) + line(
        "M9 25L11 42M3 23V40", deep, 0.6, opacity=0.5
    )
    mouth = ellipse(0, 5.8, 1.3, 1.5, deep) + line("M-.8 2.6h1.6", deep, 0.5)
    return mirrored(hair) + robe + face + mirrored(fringe + gaze + folds) + mouth
