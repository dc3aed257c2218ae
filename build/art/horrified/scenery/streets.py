"""The landmarks of the town's streets and squares."""

from random import Random

from art.kit.scenery.buildings import (
    battlements,
    block,
    chimney,
    columns,
    dome,
    gabled,
    hipped_roof,
    house,
    pediment,
    rim_lit,
    smoke,
    spire,
    steps,
)
from art.kit.scenery.lights import (
    COLD_BLUE,
    WHITE,
    barred,
    doorway,
    halo,
    lantern,
    street_lamp,
    window,
    windows,
)
from art.kit.scenery.materials import (
    BEAM,
    BRICK,
    COPPER,
    DARK_STONE,
    MARBLE,
    PLASTER,
    PLUM,
    SLATE,
    STONE,
    TILE,
    TIMBER,
    box,
    rod,
    shaded,
    surface,
)
from art.kit.scenery.nature import bush
from art.kit.scenery.props import barrel, crate, pumpkin, railings
from art.kit.scenery.sky import bat
from art.palette import BLOOD, BRASS, BRASS_LIGHT, INK, LAMP, MOON, PARCHMENT
from art.svg import circle, ellipse, inked, line, mirrored, placed, rect, shape


def precinct(random: Random) -> str:
    cells = placed(block(44, 32, 12, DARK_STONE) + battlements(-32, 47, DARK_STONE), 36)
    station = block(68, 54, 12, "#66789e", "bricks") + hipped_roof(-54, 78, 20, 14, SLATE)
    shield = inked("M0 -12q5 4 11 3q2 16 -11 22q-13 -6 -11 -22q6 1 11 -3z", BRASS_LIGHT, 1.1)
    star = shape("M0 -7l2 5h5.5l-4.3 3.4 1.6 5.4 -4.8 -3.2 -4.8 3.2 1.6 -5.4 -4.3 -3.4h5.5z", SLATE)
    badge = placed(shield + star, 0, -54)
    front = barred(-22, -32, 10, 14) + barred(22, -32, 10, 14) + doorway(0, -3, 15, 25)
    lamps = mirrored(
        line("M21 0v-14", INK, 2) + lantern(21, -17, 1.35, COLD_BLUE) + halo(21, 3, 26, COLD_BLUE, 0.6, 0.4)
    )
    walls = rim_lit(cells, placed(chimney(20, -66) + station + steps(30, 2), -20))
    bars = barred(34, -11, 10, 14) + barred(49, -11, 10, 14)
    return walls + placed(badge + front + lamps, -20) + bars + placed(bush(random, 16), -62, 1)


def inn(random: Random) -> str:
    tankard = inked("M-5 -4h8v10h-8z", LAMP, 0.7) + line("M3 -2q5 0 3 5h-3", LAMP, 1.3)
    froth = inked("M-6 -3q-1 -4 3 -3q2 -3 4 0q4 -1 3 3z", WHITE, 0.6)
    board = surface(box(0, 10, 21, 20), "#245040") + rect(-9, -8.5, 18, 17, "none", stroke=BRASS)
    bracket = rod("M-42 -54h-30M-42 -45l-9 -9", TIMBER, 1.6) + line("M-68 -54v6M-54 -54v6", INK, 1)
    sign = bracket + halo(-61, -38, 24, strength=0.5) + placed(board + tankard + froth, -61, -39, turn=3)
    taproom = placed(house(50, 50) + windows((-13, 0, 13), -24, 7, 10), -19)
    wing = placed(house(34, 30, "#7a4a34"), 35, -1)
    barrels = placed(barrel(), -51, 1) + placed(barrel(), -62, 2, 0.9) + placed(bush(random, 14), 66, 0)
    return smoke(0, -88) + sign + taproom + wing + barrels


def fountain(random: Random) -> str:
    spray = "#c4ecff"
    basin = surface("M-44 -13v10c10 11 78 11 88 0v-10z", STONE, "ashlar")
    pool = ellipse(0, -13, 44, 10, MARBLE, stroke=INK, stroke_width=1.2) + ellipse(0, -13, 38, 7, "#4fa4d0")
    stem = surface("M-9 -12q7 -8 5 -24l2 -28h4l2 28q-2 16 5 24z", MARBLE)
    bowls = surface("M-26 -41h52q-6 11 -26 11t-26 -11zM-14 -62h28q-3 8 -14 8t-14 -8z", MARBLE)
    brims = ellipse(0, -41, 25, 2.5, "#7cc8ec") + ellipse(0, -62, 13, 1.8, "#7cc8ec")
    jets = "M0 -64q2 -32 12 -16M13 -62q7 2 8 20M25 -41q8 3 9 27M16 -39q4 6 4 28M0 -64q0 -26 9 -3"
    falls = mirrored(line(jets, spray, 3, opacity=0.35) + line(jets, spray, 1.1, stroke_dasharray="7 2.5"))
    hedges = mirrored(placed(bush(random, 24), 56, -4) + placed(street_lamp(40), 66, 2))
    return hedges + halo(0, -40, 58, COLD_BLUE, 0.45) + rim_lit(basin, pool, stem, bowls) + brims + falls


def _mask(colour: str, mouth: str) -> str:
    face = inked("M-7 -7q7 3 14 0q2 15 -7 17q-9 -2 -7 -17z", colour, 0.9)
    return face + mirrored(ellipse(3.2, -1.5, 1.8, 1.1, INK)) + shape(mouth, INK)


def theatre(random: Random) -> str:
    wine = "#8c4460"
    turrets = mirrored(
        placed(block(22, 50, 0, wine, "bricks") + dome(-50, 12, BRASS) + rod("M0 -62v-6", BRASS, 1), 48)
    )
    front = surface("M-38 0v-62h9q5 -22 29 -22t29 22h9v62z", wine, "bricks")
    cornice = rod("M-38 -62h9q5 -22 29 -22t29 22h9", BRASS, 1.6)
    comedy = placed(_mask(BRASS_LIGHT, "M-4 3q4 2 8 0q-4 8 -8 0z"), -9, -62, 1.25, -15)
    tragedy = placed(_mask(MOON, "M-3.5 7q3.5 -8 7 0q-3.5 -2 -7 0z"), 9, -60, 1.25, 15)
    foyer = inked(box(0, 0, 46, 27), "#ffdf94") + mirrored(
        inked("M23 0v-27h-23q3 14 17 18l-2 9z", "#c42a3c", 0.8)
    )
    marquee = inked("M-42 -44h84l-3 18h-78z", BLOOD) + inked(box(0, -31, 70, 8), "#fff2c8", 0.7)
    playbill = line("M-29 -35h14m4 0h22m4 0h14", BLOOD, 1.6)
    bulbs = "".join(circle(x, y, 1.2, "#fff6d8") for x in range(-36, 37, 6) for y in (-41.7, -28.3))
    bill = inked(box(0, 0, 12, 17), PARCHMENT, 0.8) + line("M-3.5 -5h7M-2.5 -2.5h5", BEAM, 0.8)
    posters = mirrored(placed(bill + placed(bat(), 0, -11, 0.3), 49, -8, turn=random.uniform(-3, 3)))
    carpet = halo(0, 3, 56, flat=0.35) + shape("M-10 0h20l7 12h-34z", BLOOD)
    lights = halo(0, -32, 58, strength=0.7) + foyer + marquee + playbill + bulbs + windows((-48, 48), -31)
    return carpet + rim_lit(turrets, front, cornice) + posters + lights + comedy + tragedy


def mansion(random: Random) -> str:
    mauve = "#8a7fa0"
    wings = block(112, 42, 10, mauve, "bricks") + hipped_roof(-42, 122, 21, 11, PLUM)
    cresting = placed(railings(96, 6), 0, -63) + chimney(-38, -60, 16) + chimney(38, -60, 16)
    centre = (
        block(30, 66, 0, "#a196b2", "bricks")
        + hipped_roof(-66, 38, 21, 10, PLUM)
        + spire(-87, 8, 9, DARK_STONE)
    )
    porch = columns((-13, 13), -3, 21) + pediment(-24, 40, 9) + steps(42, 2)
    panes = (
        windows((-45, -28, 45), -8, 8, 12)
        + windows((-45, 28, 45), -26, 8, 11)
        + windows((-32, 32), -47, 7, 10)
    )
    unlit = window(28, -8, 8, 12, SLATE) + window(-28, -26, 8, 11, SLATE)
    lights = panes + unlit + window(0, -44, 10, 16) + window(0, -71, 6, 8) + doorway(0, -4, 12, 18)
    return rim_lit(cresting, wings, centre, porch) + lights + mirrored(placed(bush(random, 18), 63, 2))


def lamp(random: Random) -> str:
    iron = "#2c3450"
    homes = placed(house(roof=SLATE, colour=STONE), -54, -8, 0.7) + placed(house(colour=STONE), 44, -8, 0.7)
    post = surface("M-8 -6l2 -12 3 -4 1 -46h4l1 46 3 4 2 12z", iron) + line("M-5 -19h10M-3 -40h6", BRASS, 1.5)
    arms = mirrored(rod("M1 -46q12 -2 12 -11q0 -7 7 -6q4 1 4 5M2 -53q6 0 5 -5", iron, 1.4))
    flames = lantern(-24, -50, 1.3) + lantern(24, -50, 1.3) + lantern(0, -77, 2.4)
    flowers = mirrored(placed(bush(random, 12), 22, 1))
    return (
        homes
        + halo(0, 6, 76, flat=0.4)
        + halo(0, -66, 62, strength=0.7)
        + steps(36)
        + post
        + arms
        + flames
        + flowers
    )


def museum(random: Random) -> str:
    sandstone = "#c4b494"
    hall = block(112, 44, 10, "#8c8478") + surface(box(0, -42, 118, 5), sandstone)
    portico = surface(box(0, -6, 80, 46), shaded(sandstone))
    colonnade = columns((-36, -23, -10, 10, 23, 36), -7, 44, sandstone) + pediment(-51, 94, 22, sandstone)
    banners = mirrored(inked("M44 -39h10v26l-5 -4 -5 4z", COPPER, 0.8) + shape("M49 -34l4 8h-8z", LAMP))
    obelisks = mirrored(
        surface("M61 2l2 -34 3 -5 3 5 2 34z", sandstone) + line("M66 -27v22", INK, 1, stroke_dasharray="1 3")
    )
    sun = circle(0, -63, 3.5, BRASS_LIGHT) + mirrored(shape("M4 -64l15 3 -5 2 -10 -1z", BRASS))
    within = halo(0, -22, 48) + doorway(0, -7, 13, 27)
    return (
        rim_lit(hall, portico)
        + within
        + rim_lit(colonnade, steps(100, 3, sandstone), obelisks)
        + banners
        + sun
    )


def shop(random: Random) -> str:
    walls = rim_lit(chimney(24, -66), gabled(66, 50, 28, 22, "#5c9490", "#7a4a34", "planks"))
    display = halo(-10, -14, 40) + inked(box(-10, -6, 36, 20), "#ffdf94")
    wares = "".join(
        shape(box(x, y, 3.4, random.uniform(4, 7)), random.choice([BLOOD, COPPER, SLATE, PLUM]))
        for x in range(-24, 7, 6)
        for y in (-7, -16)
    )
    stripes = "".join(
        inked(f"M{x * 0.86:.1f} -40h7.7L{x + 9} -27q-4.5 6 -9 0z", PARCHMENT if x % 2 else "#d03a40", 0.7)
        for x in range(-40, 40, 9)
    )
    front = display + wares + line("M-28 -15.5h36", BEAM, 1.2) + doorway(20, 0, 12, 22) + stripes
    goods = (
        placed(crate(), -45, 1)
        + placed(crate(), -57, 1)
        + placed(crate(), -50, -10)
        + placed(barrel(), 56, 0)
    )
    upstairs = windows((-10, 10), -45, 8, 12) + window(44, -28, 6, 10)
    return placed(walls + front + upstairs, -4) + goods + placed(pumpkin(), -36, 5) + placed(pumpkin(), 44, 3)


def hospital(random: Random) -> str:
    white = "#cdd2d6"
    wards = block(116, 38, 10, white, "bricks") + hipped_roof(-38, 126, 15, 12, COPPER)
    centre = gabled(42, 58, 20, 0, "#e4e4dc", COPPER)
    belfry = surface(box(0, -72, 11, 13), white) + dome(-85, 7.5, COPPER)
    heart = shape("M0 7C-13 -2 -6 -11 0 -4C6 -11 13 -2 0 7z", "#d0303c")
    sign = (
        halo(0, -48, 24, WHITE, 0.5) + circle(0, -48, 12, WHITE, stroke=INK) + placed(heart, 0, -47.5, 1.15)
    )
    panes = "".join(windows((-50, -39, -28, 28, 39, 50), y, 6, 10) for y in (-7, -22))
    canopy = surface("M-16 -24l4 -6h24l4 6z", TILE) + line("M-14 -24v24M14 -24v24", INK, 1.2)
    shrubs = mirrored(placed(bush(random, 14), 62, 2))
    return (
        rim_lit(wards, belfry, centre, steps(34, 2)) + panes + doorway(0, -3, 14, 20) + canopy + sign + shrubs
    )


def institute(random: Random) -> str:
    hall = block(110, 32, 10, BRICK, "bricks") + surface(box(0, -30, 116, 5), PLASTER)
    drum = surface(box(0, -35, 62, 16), PLASTER, "ashlar")
    slit = inked("M4 -81q14 8 15 30h-10q0 -20 -9 -30z", "#ffdf94", 0.9)
    tube = surface("M0 -3l32 -1.5v9l-32 -1.5z", BRASS) + inked(box(33, 5.5, 4, 11), BRASS_LIGHT, 0.9)
    observatory = (
        dome(-51, 31, COPPER) + slit + placed(tube, 10, -65, turn=-38) + rod("M-33 -51h66", PLASTER, 2)
    )
    porch = columns((-13, 13), -3, 22) + pediment(-25, 40, 9) + steps(44, 2)
    globes = mirrored(circle(50, -42, 5, BRASS, stroke=INK) + inked(box(50, -35, 6, 3), PLASTER, 0.8))
    panes = windows((-44, -29, 29, 44), -8, 8, 16) + windows((-22, -11, 11, 22), -39, 4, 7)
    shrubs = mirrored(placed(bush(random, 16), 62, 2))
    return rim_lit(hall, drum, observatory, porch, globes) + panes + doorway(0, -4, 12, 19) + shrubs
