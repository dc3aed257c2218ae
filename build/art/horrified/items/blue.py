"""The instruments and papers of science."""

from art.kit.modelling import (
    COPPER,
    EBONY,
    GLASS,
    GOLD,
    IRON,
    IVORY,
    LEAF,
    PINE,
    RUBY,
    SANDSTONE,
    STEEL,
    VIOLET,
    WALNUT,
    around,
    box,
    disc,
    glint,
    halo,
    oval,
    polar,
    rod,
    solid,
    washed,
)
from art.palette import INK
from art.svg import circle, ellipse, line, mirrored, placed, rect, shape


def small_skull(bone: str, hollow: str) -> str:
    cranium = shape("M0-5C-6-5-6 1-3 2.5V5H3V2.5C6 1 6-5 0-5z", bone)
    sockets = mirrored(circle(2, -0.5, 1.35, hollow) + line("M1 3.6V5", hollow, 0.5))
    return cranium + sockets + shape("M0 1l.8 1.5h-1.6z", hollow)


def bubbles(colour: str, *spots: tuple[float, float, float]) -> str:
    return "".join(circle(x, y, radius, colour) for x, y, radius in spots)


def anatomy_text() -> str:
    cover = solid("M-17-9H17V11H3Q0 13-3 11H-17z", RUBY)
    page = "M0-9Q7-14 15-11V8Q7 6 0 10z"
    ribs = mirrored(line("M0-7q4-1 4.5 2M0-4q4-1 4.5 2M0-1q3-1 4 2M0-8V4M0 3q3-1 3 2", RUBY.dark, 0.9))
    pages = mirrored(solid(page, IVORY, depth=1))
    plates = placed(small_skull(INK, IVORY.body), -7.6, -3.5, 1.05) + line("M-12 4.5h8", INK, 0.6)
    return placed(cover + pages + plates + placed(ribs, 7.8, -1), 0, -1.5, 0.98, -8)


def centrifuge() -> str:
    tube = solid("M-2.2 0H2.2V11A2.2 2.2 0 0 1-2.2 11z", GLASS, rect(-3, 5, 6, 9, RUBY.body), 0.7, 0.8)
    arms = mirrored(placed(tube + rod("M-2.5 0h5", GOLD, 1.2, 0.7), 7, -9, turn=-38)) + rod(
        "M-7-9.5H7", GOLD, 1.8
    )
    stand = rod("M0-12V8", STEEL, 2.4) + solid("M-8 14Q-7 8-3 7H3Q7 8 8 14z", COPPER)
    gear = around(rect(-1, -5.4, 2, 3, GOLD.body, stroke=INK, stroke_width=0.6), 8) + solid(
        disc(0, 0, 3.8), GOLD, circle(0, 0, 1, INK)
    )
    whirl = line("M-13-12q4-4 10-3.5M13-12q-4-4-10-3.5", "#ffffff", 0.9, opacity=0.8)
    return placed(
        whirl + stand + arms + placed(gear, 0, 3) + solid(disc(0, -11, 2.2), COPPER, depth=0.7), -1, 0.5
    )


def kite() -> str:
    quarters = shape("M0-13V-3H10zM0-3V13L-10-3z", RUBY.body) + line("M0-13V13M-10-3H10", WALNUT.dark, 0.9)
    sail = solid("M0-13L10-3L0 13L-10-3z", IVORY, quarters, 1)
    bow = solid("M-2.6-1.8L2.6 1.8V-1.8L-2.6 1.8z", GOLD, depth=0.3, ink=0.6)
    tail = (
        line("M-4 6Q-5 15-10 13T-15 5", IVORY.body, 0.9)
        + placed(bow, -6, 12, turn=30)
        + placed(bow, -13, 10, turn=-30)
    )
    spark = shape("M-9-16l-5 8h3l-2 6 6-8h-3l3-6z", "#ffe36a", stroke=INK, stroke_width=0.6)
    return tail + spark + placed(sail, 3, -4, 1.02, 34)


def analysis() -> str:
    arm = rod("M1-6C-13-6-13 8-4 11", EBONY._replace(body=IRON.body), 3.2)
    foot = solid("M-12 15Q-11 10-5 10H1Q5 11 5 15z", GOLD)
    tube = (
        solid(box(-1.6, 4, 3.2, 5), STEEL, depth=0.6)
        + solid(box(-3, -9, 6, 14), GOLD)
        + solid(box(-2.4, -13, 4.8, 4), STEEL, depth=0.7)
    )
    stage = rod("M-8 5.5H7", STEEL, 1.7) + line("M0 3.6h5", RUBY.light, 1.2)
    return placed(
        arm + foot + stage + placed(tube, 0, -5.5, 0.92, -20) + solid(disc(-6.5, -3.5, 2.6), GOLD, depth=0.8),
        1,
        0,
    )


def experiment() -> str:
    brew = washed("M-14 1q7-3 14 0t14 0V16H-14z", "#c8f56a", "#3fa83e") + bubbles(
        "#f2ffd0", (-4, 7, 1.5), (2, 4, 1), (4, 9, 1.2)
    )
    flask = solid(
        "M-3.4-12H3.4V-4L12 10Q13 14 9 14H-9Q-13 14-12 10L-3.4-4z",
        GLASS,
        brew + line("M-3-1l-6 11", "#ffffff", 1.1),
        1,
    )
    lip = solid(box(-5, -13.5, 10, 2.6, 1.2), GLASS, depth=0.6)
    fumes = bubbles("#c8f56a", (6, -15, 2), (10, -11.5, 1.4), (11.5, -15.5, 1))
    return halo(-2, 5, 18, "#c8f56a", 0.6) + placed(flask + lip, -2.5, 0, 0.98, 6) + fumes


def research() -> str:
    writing = line("M-6-9h10M-6-6h12M-6-3h7", WALNUT.dark, 0.8) + line(
        "M-6 1v8h11M-5 7l3-4 2 2 4-5", RUBY.body, 0.9
    )
    sheet = box(-9, -13, 18, 25)
    papers = placed(solid(sheet, SANDSTONE), -4, 0, turn=-16) + placed(
        solid(sheet, IVORY, writing, 0.9), -3, 1, turn=-3
    )
    quill = solid("M2 6C2-4 8-14 17-16C16-11 14-9 12-8L14-7C11-2 7 0 4 1z", RUBY, depth=0.9)
    return papers + quill + line("M1 8Q6-6 14-13", INK, 0.8)


def searchlight() -> str:
    beam = washed("M-6-2L-12-19H12L6-2z", "#fff6c000", "#fff6c0cc", "#fffbe6")
    drum = solid(
        "M-7.5-2H7.5V7Q7 12 0 12T-7.5 7z", COPPER, line("M-8 4q8 3 16 0M-8 7q8 3 16 0", COPPER.dark, 0.8)
    )
    lens = solid(oval(0, -2, 8.5, 3.8), GOLD) + ellipse(0, -2.2, 6.4, 2.3, "#ffffff")
    stand = rod("M-5 5V13M-11 14.5H1", STEEL, 2.4)
    return stand + placed(beam + drum + lens, -1, -1.5, turn=48) + solid(disc(-5, 3.5, 1.9), STEEL, depth=0.6)


def telescope() -> str:
    legs = rod("M-2 0L-10 15M-2 0L3 14M-2 0L-3.5 15", PINE, 1.5, 0.8)
    draws = solid(box(-16, -2, 9, 4), GOLD, depth=0.8) + solid(box(-9, -3.2, 10, 6.4), GOLD)
    barrel = solid(box(0, -4.2, 13, 8.4), RUBY) + solid(box(12, -5, 4, 10, 1), GOLD, depth=0.9)
    return legs + placed(draws + barrel, -0.5, -4, turn=-27) + glint(-10, -11, 3.4) + glint(-3, -14, 2)


def camera() -> str:
    winder = solid(box(-12, -11, 6, 4), GOLD, depth=0.7) + solid(box(-3, -12.5, 9, 5), STEEL, depth=0.8)
    case = solid(box(-15, -8, 28, 19, 2.5), PINE, rect(-16, -3.5, 30, 10, WALNUT.dark))
    lens = (
        solid(disc(-1, 1.5, 8), STEEL)
        + solid(disc(-1, 1.5, 5.2), EBONY, halo(0, 3, 5, "#5fb0f0"), 0.6)
        + circle(-2.8, -0.3, 1.3, "#fff")
    )
    return placed(winder + case + lens, 0, 0, turn=-8) + halo(10, -12, 9, "#ffffff") + glint(10, -12, 6)


def cosmic_ray_diffuser() -> str:
    arcs = mirrored(line("M4-11l5-4 1 4 6-2M5-7l5 1-1 3 6 1", "#fff3a0", 1.3))
    rings = "".join(
        solid(oval(0, y, radius, 1.9), COPPER, depth=0.8, ink=0.8)
        for y, radius in ((6, 7.5), (2, 6), (-2, 4.5))
    )
    base = solid("M-8 15L-6 9H6L8 15z", STEEL, bubbles(RUBY.body, (-3, 12, 1), (0.5, 12, 1)))
    globe = solid(disc(0, -9.5, 5.8), VIOLET._replace(body="#c890ff"), halo(0, -9.5, 6, "#ffffff", 1))
    return placed(halo(0, -9, 16, "#e8c8ff") + arcs + rod("M0-5V10", STEEL, 2) + base + rings + globe, -1, 0)


def nebularium() -> str:
    stars = (
        glint(-3, -3, 2.6) + glint(4, 2, 1.8) + bubbles("#ffffff", (3, -5, 0.5), (-5, 3, 0.5), (0, 6, 0.4))
    )
    cloud = halo(-1, 1, 9, "#ff7ad0") + line("M-6 2C-3-6 7-3 3 2C1 4-3 2 0 0", "#ffe0f6", 0.8)
    globe = solid(disc(0, 0, 10), VIOLET._replace(body=VIOLET.dark), cloud + stars, 1)
    orbit = placed(rod("M-9.5-3C-26 5 26 7 9.5-3", GOLD, 1.4, 0.7), turn=-22)
    stand = rod("M0 10V15", GOLD, 2.4) + solid("M-7 19Q-6 14.5 0 14.5T7 19z", GOLD, depth=0.9)
    return placed(stand + rod(disc(0, 0, 11), GOLD, 1.3, 0.7) + globe + orbit, -1, -4)


def fossil() -> str:
    whorl = [(12.5 * 0.955**step, 215 - step * 20) for step in range(46)]
    spiral = ["{} {}".format(*polar(radius, angle)) for radius, angle in whorl]
    ribs = "".join(
        placed(line(f"M0 {-radius:.2f}q1 1 0 {radius * 0.5:.2f}", IVORY.dark, radius * 0.08), turn=angle)
        for radius, angle in whorl
    )
    shell = solid(f"M{'L'.join(spiral[:19])}z", IVORY, ribs) + line("M" + "L".join(spiral), INK, 0.9)
    rock = solid(
        "M-16-5L-10-15L3-16L14-11L16 1L9 12L-3 16L-14 10z", WALNUT._replace(body="#a06c3c"), depth=1.8
    )
    return placed(rock + placed(shell, 1.5, -1, 1.12), -1, -0.5)


def monocane_mixture() -> str:
    draught = washed("M-12 0H12V15H-12z", "#ffb0d8", "#d0287a") + bubbles(
        "#ffe6f2", (-4, 6, 1.4), (-1, 10, 0.9)
    )
    outline = "M-3-12H3V-6.5A10.5 10.5 0 1 1-3-6.5z"
    bottle = solid(outline, GLASS, draught + line("M-7 1q1-4 4-5", "#ffffff", 1.3), 1)
    vanishing = line(disc(0, 3.6, 13), "#ffffff", 0.8, stroke_dasharray="2 2.4", opacity=0.85)
    cork = solid("M-2.4-11L-3.2-17H3.2L2.4-11z", PINE, depth=0.8) + rod("M-3.6-11.5h7.2", GLASS, 1.5, 0.7)
    return placed(vanishing + bottle + cork, -1.5, -0.5, 0.96, 16)


def rotenone() -> str:
    bones = line("M-4 0H5M-2-2.6v5.2M.5-2.2v4.4M3-1.5v3", INK, 0.9) + shape(
        "M-3.6-3Q-9 0-3.6 3zM4.5 0l3-2.6v5.2z", INK
    )
    label = rect(-11, -3.5, 22, 11, IVORY.body) + placed(bones, 0, 2, 1.1)
    jar = solid("M-6-11H6V-9Q10.5-8 10.5-4V11Q10.5 14 7 14H-7Q-10.5 14-10.5 11V-4Q-10.5-8-6-9z", LEAF, label)
    lid = solid(
        box(-7.5, -15, 15, 5, 1), COPPER, line("M-4-15v5M-1-15v5M2-15v5M5-15v5", COPPER.dark, 0.6), 0.8
    )
    return placed(jar + lid, -2, 0, turn=-7)


PICTURES = (
    anatomy_text, centrifuge, kite, analysis, experiment, research, searchlight, telescope, camera,
    cosmic_ray_diffuser, nebularium, fossil, monocane_mixture, rotenone,
)  # fmt: skip
