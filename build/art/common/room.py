"""The games room behind the menu. The middle is left calm for the title, the boxes and the buttons."""

import random
from collections.abc import Iterator

from art.common import props
from art.common.ornament import blurred, diamond, fade, inset, stud, textured, vignette
from art.common.table import SCREEN
from art.effects import glow, gradient, noise
from art.palette import BRASS, BRASS_DARK, INK, LAMP, MOON
from art.sprite import Sprite
from art.svg import (
    circle,
    clipped,
    ellipse,
    filtered,
    flipped,
    inked,
    line,
    mirrored,
    placed,
    rect,
    shape,
    tag,
)

WIDTH, HEIGHT = SCREEN
MIDDLE = WIDTH / 2
SHELF = 470
LANCET = "M-58 0V-190Q-58 -262 0 -300Q58 -262 58 -190V0z"


def wallpaper() -> str:
    leaf = shape("M0 -17Q7 -8 0 3zM0 5Q5 -7 13 -4Q14 2 9 2Q5 0 0 8zM0 8Q6 10 0 18z", "#6a5488", opacity=0.16)
    sprig = mirrored(leaf)
    repeat = placed(sprig, 16, 22) + placed(sprig, 48, 66)
    pattern = tag("pattern", repeat, id="damask", width=64, height=88, patternUnits="userSpaceOnUse")
    return inset(SCREEN, 0, "#191426", 0) + pattern + inset(SCREEN, 0, "url(#damask)", 0)


def sunk_panel(x: float, y: float, width: float, height: float) -> str:
    recess = rect(x, y, width, height, "#0d0708", opacity=0.38)
    shaded = line(f"M{x} {y + height}V{y}h{width}", "#0a0506", 3, opacity=0.8)
    lit = line(f"M{x} {y + height}h{width}V{y}", "#8a5c36", 1.3, opacity=0.45)
    return recess + shaded + lit + placed(carved_arch(width / 2 - 13, height - 26), x + width / 2, y + 13)


def carved_arch(half_width: float, height: float) -> str:
    arch = f"M{-half_width} {height}V78Q{-half_width} 26 0 0Q{half_width} 26 {half_width} 78V{height}z"
    lights = f"M0 {height}V104Q0 76 {half_width / 2} 62Q{half_width} 76 {half_width} 104"
    petals = "".join(placed(circle(0, -7.5, 6.5, "#0d0708"), turn=90 * petal) for petal in range(4))
    rosette = placed(petals, 0, 42, opacity=0.55) + circle(0, 42, 2.6, BRASS, opacity=0.4)

    def cut(colour: str, width: float) -> str:
        return line(arch, colour, width) + mirrored(line(lights, colour, width * 0.7))

    chisel = placed(cut("#b07c4a", 1.4), 1.2, 1.2, opacity=0.28) + placed(cut("#0d0708", 2.2), opacity=0.7)
    return shape(arch, "#6b4226", opacity=0.18) + chisel + rosette


def rail(y: float, height: float) -> str:
    shadow = rect(0, y + height, WIDTH, 14, "url(#under)")
    highlight = rect(0, y + 1, WIDTH, 1.4, "#94643a", opacity=0.5)
    return shadow + rect(-2, y, WIDTH + 4, height, "#38211a", stroke=INK, stroke_width=1.2) + highlight


def panelling() -> str:
    boards = rect(0, 150, WIDTH, HEIGHT - 150, "#32201a")
    upright_grain = noise("upright", ".2 .004", (0.05, 0.02, 0.01), 2.2, -0.75)
    upright_grain += placed(textured(SCREEN, "upright", 0.36), 0, 150)
    columns = [MIDDLE - 70 + 164 * step for step in range(-4, 5)]
    panels = "".join(sunk_panel(x, 184, 140, 256) + sunk_panel(x, 530, 140, 210) for x in columns)
    beads = "".join(shape(diamond(x, 157, 3, 3), BRASS, opacity=0.3) for x in range(8, WIDTH, 16))
    return boards + upright_grain + panels + rail(148, 17) + beads + rail(-2, 14)


def night_view() -> str:
    chance = random.Random(3)
    stars = "".join(
        circle(chance.uniform(-58, 58), chance.uniform(-290, -90), chance.uniform(0.4, 1.1), MOON)
        for _ in range(36)
    )
    craters = "".join(
        circle(x, y, size, "#b4ced6") for x, y, size in ((-8, -6, 5), (9, 8, 3.5), (7, -13, 2.5))
    )
    moon = circle(0, 0, 100, "url(#moon-glow)") + circle(0, 0, 26, "#eef5ea") + craters
    far_hill = shape("M-60 -66Q-20 -98 20 -74T60 -76V0H-60z", "#2b4666")
    keep = shape("M2 -40V-98l7-20l7 20v16h12v-34l8-24l8 24V-40z", "#141c36")
    lights = rect(34, -108, 3.5, 7, LAMP, 1.5) + rect(7.5, -90, 3, 6, LAMP, 1.5)
    near_hill = shape("M-60 -30Q-10 -36 8 -58Q36 -70 60 -52V0H-60z", "#141c36")
    bat = mirrored(shape("M0 -2l2-3l1 3Q9 -9 17 -4Q12 -3 12 1Q7 -1 6 4Q2 2 0 6z", INK))
    sky = rect(-60, -300, 120, 300, "url(#night-sky)") + stars + placed(moon, 20, -208)
    return sky + far_hill + keep + lights + near_hill + placed(bat, -24, -150, 0.8, -14)


def window() -> str:
    surround = line(LANCET, INK, 21) + line(LANCET, "#41435e", 17) + line(LANCET, "#5f6a88", 7)
    tracery = "M0 0V-186Q0 -236 38 -262M0 -186Q0 -236 -38 -262M-58 -62H58M-58 -124H58"
    glazing = clipped(LANCET, night_view() + line(tracery, "#11121f", 3.6)) + line(LANCET, INK, 2.4)
    sill = inked("M-76 0H76V10L70 16H-70L-76 10z", "#41435e") + line("M-74 1.5H74", MOON, 1.4, opacity=0.6)
    return circle(0, -160, 260, "url(#moon-glow)", opacity=0.3) + surround + glazing + sill


def curtain() -> str:
    cloth = inked("M0 0H78C74 90 52 210 16 270C30 320 36 370 32 440Q16 448 0 440z", "#561422")
    folds = "M60 0C56 100 40 200 11 268M38 0C38 100 24 200 6 266M16 0Q18 140 2 250M10 282Q22 360 19 440"
    sheen = placed(line(folds, "#9c3040", 2.4, opacity=0.55), 6)
    tie = line("M-2 278Q10 280 19 268", INK, 6) + line("M-2 278Q10 280 19 268", BRASS, 3.6)
    return cloth + line(folds, "#2a0812", 5, opacity=0.7) + sheen + tie


def moonbeam() -> str:
    beam = shape("M60 110L140 110L520 470L130 470L40 390z", MOON)
    return blurred(beam, 14, opacity=0.055)


def bracket() -> str:
    corbel = inked("M-11 0H11V12Q11 22 6 27Q6 36 0 40Q-6 36 -6 27Q-11 22 -11 12z", "#3c2416")
    return corbel + line("M-4 4V18M4 4V18", "#1a0e09", 1.2)


def shelf() -> str:
    """It runs from wall to wall, so that the ends beyond the boxes can hold ornaments."""
    top = gradient("shelf-top", "#4a2c1a", "#96643a") + rect(0, SHELF - 12, WIDTH, 17, "url(#shelf-top)")
    edge = gradient("shelf-edge", "#5e3920", "#2f1b11") + rect(0, SHELF + 5, WIDTH, 19, "url(#shelf-edge)")
    grain = placed(textured((WIDTH, 36), "grain", 0.45), 0, SHELF - 12)
    lines = (
        line(f"M0 {SHELF - 12}H{WIDTH}M0 {SHELF + 24}H{WIDTH}", INK, 1.4)
        + line(f"M0 {SHELF + 5}H{WIDTH}", "#e0a868", 1.2, opacity=0.7)
        + line(f"M0 {SHELF + 15}H{WIDTH}", BRASS_DARK, 1)
    )
    studs = "".join(stud(x, SHELF + 15, 3.6) for x in range(66, WIDTH, 164))
    brackets = "".join(placed(bracket(), x, SHELF + 24) for x in (66, WIDTH - 66))
    return rect(0, SHELF + 24, WIDTH, 60, "url(#under)") + brackets + top + edge + grain + lines + studs


def high_shelf() -> str:
    plank = rect(-6, 0, 190, 8, "#55331e", 1, stroke=INK, stroke_width=1.2)
    brackets = "".join(placed(bracket(), x, 8, 0.6) for x in (22, 156))
    contents = placed(props.book_row(124, seed=8), 54) + placed(props.hourglass(), 24, scale=0.9)
    return contents + brackets + plank


def cobweb() -> str:
    spokes = "".join(placed(line("M0 0H84", MOON, 0.6), turn=turn) for turn in (92, 114, 136, 158, 180))
    threads = "".join(
        placed(
            line(f"M{reach} 0Q{reach * 0.86} {reach * 0.17} {reach * 0.93} {reach * 0.37}", MOON, 0.5),
            turn=turn,
        )
        for reach in (20, 36, 53, 71)
        for turn in (92, 114, 136, 158)
    )
    return placed(spokes + threads, opacity=0.3)


def sconce() -> str:
    plate = inked("M0 -26Q13 -12 9 4Q6 18 0 30Q-6 18 -9 4Q-13 -12 0 -26z", "url(#brass)", 1.2)
    cup = inked("M-14 -4H14Q11 6 3 8V14H-3V8Q-11 6 -14 -4z", "url(#brass)", 1.1)
    return circle(0, -40, 190, "url(#candlelight)") + plate + placed(props.candle(38, 54), 0, -4, 0.85) + cup


def standing(body: str, x: float, half_width: float, scale: float = 1) -> str:
    shadow = ellipse(x, SHELF - 1, half_width * 1.4, 6, "url(#shade)")
    return shadow + placed(body, x, SHELF - 1, scale)


def ornaments() -> str:
    left = standing(props.book_pile(), 56, 46) + standing(props.die(), 125, 12, 0.62)
    right = circle(1204, 340, 300, "url(#candlelight)") + standing(props.candelabrum(), 1214, 22, 1.1)
    cat = placed(flipped(props.cat()), 66, SHELF - 44, 0.95)
    return left + cat + right + standing(props.die(), 1164, 10, 0.52)


def room() -> str:
    paints = fade("under", "#05030a", (0, 0.75), (1, 0)) + glow("candlelight", "#ff9c40", 0.34)
    wall = wallpaper() + panelling() + textured(SCREEN, "mottle", 0.3)
    pool = ellipse(MIDDLE, 340, 560, 290, "url(#candlelight)")
    dusk = fade("dusk", "#0a0608", (0, 0.42), (0.4, 0.66), (1, 0.84))
    dusk += rect(0, SHELF + 24, WIDTH, HEIGHT - SHELF, "url(#dusk)")
    hangings = (
        placed(window(), 78, 362)
        + placed(curtain(), -22, -2)
        + placed(filtered(props.clock(), "cut"), 1204, 110, 0.95)
        + placed(cobweb(), WIDTH, 12)
        + placed(filtered(high_shelf(), "cut"), 180, 112, 0.72)
        + placed(sconce(), 1060, 106, 0.9)
    )
    gloom = vignette(SCREEN, "#05040c", 0.62)
    return paints + wall + pool + gloom + hangings + dusk + shelf() + moonbeam() + ornaments()


def sprites() -> Iterator[Sprite]:
    yield Sprite("common/room", SCREEN, room(), zoom=2)
