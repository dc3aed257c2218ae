"""Signs for what a protagonist has or may do. Each is centred on the origin and about 44 across."""

from art.kit.modelling import GOLD, IVORY, RUBY, Material, box, disc, glint, halo, solid, star
from art.palette import INK
from art.svg import circle, clipped, line, placed, shape

HEART = "M0 19C-8 11-19 4-19-7C-19-19-4-21 0-10C4-21 19-19 19-7C19 4 8 11 0 19z"
PITCH = Material("#4c4660", "#17131f", "#08070d")
SKY = Material("#bfe8ff", "#3f9fe0", "#1c4f94")
SKIN = Material("#ffe8cc", "#eebc92", "#a86c48")
SICK_GREEN = "#b4e05a"


def strength() -> str:
    wrist = solid("M-9 8H10L11 21H-10z", RUBY, line("M-11 16H12", RUBY.dark, 1.4), ink=1.6)
    palm = solid("M-16-8H17V3Q16 11 8 13H-7Q-16 9-16-8z", RUBY, ink=1.6)
    fingers = "".join(
        solid(box(x, top, 8.4, 16, 4), RUBY, ink=1.5)
        for x, top in ((9, -16), (0.6, -19), (-7.8, -20), (-16.2, -18))
    )
    thumb = solid("M-12 9Q-21 3-19-4Q-18-7-13-7L1-5Q5-3 3 0Q1 3-7 2Q-3 4-2 8", RUBY, ink=1.5)
    return wrist + palm + fingers + thumb


def sanity() -> str:
    opening = "M-17 0Q0-16 17 0Q0 16-17 0z"
    lashes = "".join(
        placed(solid("M-3-12L0-21L3-12z", SKY, ink=1.2), turn=turn) for turn in (-38, 0, 38, 142, 180, 218)
    )
    ball = solid(disc(0, 0, 8), SKY) + circle(0, 0, 3.8, INK) + circle(-2.6, -2.8, 1.7, "#ffffff")
    lids = solid("M-22.5 0Q0-27 22.5 0Q0 27-22.5 0z", SKY, ink=1.6)
    return lashes + lids + shape(opening, "#ffffff") + clipped(opening, ball) + line(opening, INK, 1.3)


def curse() -> str:
    amethyst = Material("#d0a0ff", "#8440d0", "#40187c")
    horned = "M-15-21Q-13-10 0-13Q13-10 15-21Q26-8 17 5Q11 13 0 22Q-11 13-17 5Q-26-8-15-21z"
    rune = "M-10-6Q-9 3 0 3Q9 3 10-6M0 3V14M-4.5 9h9"
    sigil = line(rune, INK, 4.8) + line(rune, "#f6e4ff", 2.8) + solid(disc(0, -4.5, 3.4), IVORY)
    return solid(horned, amethyst, depth=1.8, ink=1.6) + sigil


def darkness() -> str:
    cracks = line("M0-10L-3-3L2 2L-1 9L0 15M-3-3L-10-5M2 2L9-1L12-7", SICK_GREEN, 1.3)
    edge = line(HEART, INK, 7) + line(HEART, "#e4eec4", 4.8)
    return edge + solid(HEART, PITCH, halo(0, 1, 13, SICK_GREEN, 0.45) + cracks)


def hit() -> str:
    clot = Material("#b83a48", "#5c1024", "#240812")
    burst = solid(star(10, 22.5, 15.5), RUBY._replace(body="#f07860"), ink=1.3)
    heart = solid(
        HEART, clot, line("M0-10L3-3L-2 2L1 10M3-3l7-2M-2 2l-7-3", "#e8505c", 1.3), depth=1.8, ink=1.8
    )
    return burst + placed(heart, 0, 0.5, 0.8)


def hope() -> str:
    rays = placed(solid(star(4, 17, 6), GOLD, ink=1.3), turn=45)
    light = Material("#ffffff", "#ffe27a", "#e0a02c")
    return halo(0, 0, 23, "#ffe9a0") + rays + solid(star(4, 22, 7), light, ink=1.4) + glint(0, 0, 9)


def silence() -> str:
    lips = solid(
        "M-22-3Q-12-8-6-14Q-2-14 0-11Q2-14 6-14Q12-8 22-3Q12 9 0 9Q-12 9-22-3z",
        Material("#f4a0a8", "#c84a64", "#7c2040"),
        line("M-22-3Q-8-5 0-2Q8-5 22-3", INK, 1.5),
        ink=1.6,
    )
    nail = shape(box(-2.2, -19, 4.4, 5, 2), "#fff4e8")
    knuckles = line("M4 9v5M9 10v5M14 11v4M-3-4h5M-4 14q6 0 8 4", SKIN.dark, 1.1)
    outline = "M-4-17a4 4 0 0 1 8 0V7Q8 5 9.5 8Q13 7 14 10Q19 9 18 15L16 22H-4Q-11 16-8 10L-4 8z"
    return lips + solid(outline, SKIN, nail + knuckles, ink=1.6)


def speech() -> str:
    bubble = "M0-18C28-18 28 12 0 12H-3Q-8 19-17 20Q-12 15-13 9C-28 1-24-18 0-18z"
    return solid(bubble, IVORY, "".join(circle(x, -3, 3, "#2c3c48") for x in (-10, 0, 10)), 1.8, 1.7)


def _arrow(material: Material) -> str:
    return solid("M0-13L13 2H5V13H-5V2H-13z", material, ink=1.6)


def tide_high() -> str:
    breaker = "M-22 20V8C-16 4-16-20 4-20Q18-20 20-8Q12-13 8-7Q4 4 22 6V20z"
    foam = line("M-12-8Q-7-20 4-20Q18-20 20-8", "#ffffff", 8)
    return solid(breaker, Material("#7cc4f0", "#2468b4", "#143870"), foam, ink=1.6) + placed(
        _arrow(IVORY), -3, 7, 0.85
    )


def tide_low() -> str:
    sand = solid("M-22 19Q-16 3 0 4Q16 3 22 19z", Material("#fff0c0", "#e0c484", "#9c7c48"), ink=1.6)
    shallows = solid(
        "M-22 13" + "q5.5 5 11 0" * 4 + "V21H-22z", Material("#d0fff4", "#5cc0bc", "#2c7c84"), ink=1.4
    )
    return sand + shallows + placed(_arrow(GOLD), 0, -7, 1.08, 180)
