"""People who are met in the storybook but have no card. Each has its feet on the origin."""

from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    BLOOD,
    BONE,
    CREAM,
    GLOOM,
    ORANGE,
    SKY_BLUE,
    TIMBER,
    TURF,
    limb,
)
from art.kit.figures.body import OPEN, hand
from art.kit.figures.brush import DEFINITIONS, LEATHER, STEEL
from art.kit.figures.face import BUTTON, FAIR, GASP, GAUNT, GRIMACE, HOOKED, SMIRK, SQUARE, TAN, Face, head
from art.kit.figures.hair import cropped
from art.kit.figures.headgear import beard, forelock, pointed_hat
from art.kit.figures.physique import CROUCHED, KNOCK_KNEED, LUNGING, Physique
from art.kit.figures.weapons import sword
from art.kit.modelling import disc
from art.svg import circle, shape


def thief() -> str:
    body, cloth = Physique(FAIR, -78, -46, 15, 10, 4.8, 0.56), "#386860"
    face = Face(FAIR, GLOOM, GAUNT, nose=HOOKED, mouth=SMIRK, frown=3, gaze=2)
    mask = shape("M-30-10Q0-16 30-10V8Q0 4-30 9z", GLOOM)
    arms = body.arm((-34, -84), (-36, -106), sword(34, 3.8), 20, sleeve=cloth)
    arms += body.arm((28, -62), (44, -68), sleeve=cloth, hand=hand(FAIR, OPEN))
    figure = (
        body.cape(BASALT, -26, 44, 20)
        + body.legs(BASALT, LEATHER, LUNGING)
        + body.trunk(cloth, body.baldric())
    )
    return DEFINITIONS + figure + body.belt() + arms + body.head(head(face, cropped(GLOOM), markings=mask), 8)


def hexed(skin: str, cloth: str, hair: str) -> str:
    body = Physique(skin, -76, -40, 18, 12, 5.6, 0.56)
    face = Face(skin, hair, SQUARE, mouth=GRIMACE, frown=-3.5, stare=1.25, gaze=2, flush=skin)
    arms = "".join(
        body.arm((side * 34, -64), (side * 44, -84), bracer=hair, hand=hand(skin, OPEN, side < 0))
        for side in (-1, 1)
    )
    figure = body.legs(cloth, hair, CROUCHED) + body.trunk(cloth, body.baldric(hair)) + body.kilt(cloth, -26)
    return DEFINITIONS + figure + body.belt(hair) + arms + body.head(head(face, forelock(hair)))


def prisoner() -> str:
    body = Physique(TAN, chest=15, waist=12, head_scale=0.62)
    face = Face(TAN, TIMBER, nose=BUTTON, mouth=GASP, frown=-3, stare=1.3)
    legs = body.legs(BASALT, LEATHER, ((6, 5, 0.54), (6, 5, 0.54)))
    coils = limb("M-17-82l34 3M-18-74l36 3M-17-66l34 2M-15-56l30-3M-10-14h20M-10-9h20", BONE, 3)
    return DEFINITIONS + legs + body.trunk(SKY_BLUE) + coils + body.head(head(face, forelock(ORANGE)))


def warlock() -> str:
    skin, cloth = "#d8f4f8", "#68b8e0"
    body = Physique(skin, head_scale=0.56)
    face = Face(
        skin, CREAM, GAUNT, iris=SKY_BLUE, nose=HOOKED, frown=-2, bushiness=5, lined=True, flush=SKY_BLUE
    )
    arms = "".join(
        body.arm((side * 32, -66), (side * 50, -76), sleeve=cloth, hand=hand(skin, OPEN, side < 0))
        for side in (-1, 1)
    )
    wound = limb(disc(0, -62, 9), CREAM, 1.6) + circle(0, -62, 8, GLOOM)
    figure = body.cape("#3878b8", -14) + body.robe(cloth, skin, rags=9) + arms + wound
    return DEFINITIONS + figure + body.head(head(face, pointed_hat(cloth, skin), beard(CREAM, 56)))


def thrall() -> str:
    skin = "#a8c890"
    body = Physique(skin, -80, -46, 20, 13, 6.2, 0.58)
    face = Face(skin, GLOOM, SQUARE, iris=ACID, mouth=GASP, frown=-2, stare=0.7, lined=True, flush=TURF)
    arms = body.arm((-28, -54), (-30, -32), sword(40), -140, bracer=LEATHER) + body.arm(
        (28, -54), (30, -32), hand=hand(skin, OPEN)
    )
    figure = body.legs(BASALT, LEATHER, KNOCK_KNEED) + body.trunk(skin, body.muscles(), body.baldric())
    return (
        DEFINITIONS
        + figure
        + body.kilt(BLOOD, -30)
        + body.belt()
        + arms
        + body.pauldron(STEEL)
        + body.head(head(face))
    )
