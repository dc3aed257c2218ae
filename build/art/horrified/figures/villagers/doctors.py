"""The learned villagers: Dr. Cranley, Dr. Reed and Prof. Pearson."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, belt, coat, hand, leg, shirt_front, shoe, stance
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    STEEL,
    cord,
    form,
    mass,
    oval,
    strands,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    BROWN,
    FAIR,
    GAUNT,
    HOOKED,
    ROUND,
    RUDDY,
    SMILE,
    SQUARE,
    WORRIED,
    Face,
    head,
    moustache,
    neck,
    spectacles,
    worn,
)
from art.kit.figures.hair import cropped, sideburns
from art.palette import BLOOD, INK
from art.svg import flipped, line, placed, rect


def cranley() -> Character:
    grey, frock = "#d8d8e0", "#34303f"
    face = Face(RUDDY, grey, ROUND, "#56789c", BROAD, WORRIED, frown=-3, bushiness=4.6, lined=True)
    whiskers = mass(
        "M-27 -18L-19 -16Q-21 6 -9 18Q-8 30 -18 38L-20 33L-28 37L-28 31L-36 30Q-26 12 -27 -18z"
        "M26 -16L29 -18Q29 10 40 26L34 28L34 34L28 32L24 37Q19 28 23 18Q29 6 26 -16z",
        grey,
        strands("M-20 8Q-22 20 -28 29M-15 18Q-16 26 -19 32M29 14Q30 22 33 28", grey, 1.1),
        depth=2,
    )
    top_hat = mass(
        "M-23 -24L-27 -52Q2 -59 30 -52L26 -24z", frock, line("M-28 -30Q2 -35 30 -30", "#7c2434", 7)
    )
    brim = mass("M-38 -25Q0 -28 41 -27Q40 -15 26 -17Q2 -22 -24 -16Q-38 -14 -38 -25z", frock, depth=2)
    monocle = cord(oval(-8, 0, 8.5, 8.5), GOLD, 1.3) + line("M-14 6Q-20 30 -10 48", GOLD, 0.9)
    clasp = line("M-42 -42H-20", INK, 0.6) + studs((-31, -42), radius=2.2)
    bag = cord("M-36 -46q5 -11 10 0", SOOT, 1.4) + form(
        "M-41 -47H-21Q-17 -36 -19 -27H-43Q-45 -36 -41 -47z", "#7c3424"
    )
    waistcoat = form("M-8 -86H10Q18 -62 10 -50L2 -47L-8 -50Q-15 -62 -8 -86z", "#b89448")
    watch = (
        cord("M33 -80v5", GOLD, 0.6) + studs((33, -71), radius=4.4) + studs((33, -71), colour=LINEN, radius=3)
    )
    drawing = (
        stance("#6c6c7c", shoe(), 10, 7)
        + arm((17, -85), (28, -68), (32, -80), frock, hand(RUDDY), girth=5.6)
        + coat(frock, -28, 23, 20)
        + waistcoat
        + studs((2, -66), (2, -60), (2, -54), colour=SOOT)
        + shirt_front(frock, BLOOD)
        + bag
        + clasp
        + watch
        + line("M33 -73v2l2 1", INK, 0.5)
        + arm((-18, -85), (-29, -72), (-31, -57), frock, hand(RUDDY), girth=5.6)
        + worn(head(face, top_hat + brim, whiskers + monocle))
    )
    return Character(drawing, ("#28405c", "#a8d0c8"), skylines.APPARATUS)


def reed() -> Character:
    black, jersey = "#282028", "#f0ead8"
    face = Face(BROWN, black, SQUARE, nose=BROAD, mouth=SMILE, cocked=2, bushiness=3.6, gaze=-1.2)
    stripes = line("".join(f"M-50 {y}Q0 {y + 4} 50 {y}" for y in range(-94, -50, 6)), "#1f6c88", 2.6)
    bag = "M-42 -122Q-46 -100 -41 -92Q-32 -98 -25 -122z"
    mesh = "".join(f"M{x} -124l34 34M{x + 34} -124l-34 34" for x in range(-80, -20, 4))
    hoop = trinket(oval(-33.5, -122, 9, 4), "#6c7468") + cord(oval(-33.5, -122, 9, 4), "#9a6c3c", 1.4)
    net = cord("M-34 0L-26 -120", "#9a6c3c", 2) + trinket(bag, "#dcd8bc", line(mesh, LEATHER, 0.4)) + hoop
    fish = trinket("M26 -50q5 -5 9 0l3 -3v6l-3 -3q-4 5 -9 0z", "#f0843a")
    jar = trinket("M25 -59H38L40 -56V-42H23V-56z", "#9cd8cc", fish) + trinket("M25 -62H38V-58H25z", STEEL)
    waders = form("M-9 -78H10L14 -60V-46H-14V-60z", "#d0a030") + cord(
        "M-7 -77L-10 -92M8 -77L11 -92", LEATHER, 1.8
    )
    drawing = (
        stance("#d0a030", shoe("#2c4440", 16), 13, 7)
        + net
        + jar
        + arm((-16, -86), (-24, -69), (-29, -80), jersey, hand(BROWN, other_way=True), markings=stripes)
        + arm((16, -86), (28, -78), (31, -68), jersey, hand(BROWN), markings=stripes)
        + form("M-6 -96L-18 -91L-13 -56H13L18 -91L6 -96z", jersey, stripes)
        + waders
        + studs((-7, -76), (8, -76))
        + worn(neck(BROWN) + head(face, cropped(black)), tilt=-3)
    )
    return Character(drawing, ("#28586c", "#a0e0d0"), skylines.REEDS)


def pearson() -> Character:
    sandy, suit, straw = "#a8763c", "#a85c3c", "#ecd490"
    face = Face(FAIR, sandy, GAUNT, "#4f7a3c", HOOKED, cocked=3, frown=-1, lined=True, stare=1.1, gaze=1.2)
    crown = mass("M-24 -24V-44Q2 -50 27 -44V-24z", straw, line("M-28 -31Q2 -36 30 -31", "#24505c", 8))
    boater = crown + mass(
        "M-46 -21Q0 -36 48 -23Q46 -17 38 -17Q0 -26 -38 -15Q-45 -16 -46 -21z", straw, depth=2
    )
    goatee = mass(
        "M-1 33Q7 30 15 33Q15 46 8 55Q0 46 -1 33z", sandy, strands("M7 35Q7 44 8 51", sandy), depth=2
    )
    eye = "M26 -83q6 -6 13 0q-7 4 -13 0M31 -84a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0M31 -81v4M34 -81q3 6 5 2"
    glyphs = line(
        eye + "M26 -73" + "l1.6 -1.6l1.6 1.6" * 4 + "M26 -69" + "l1.6 -1.6l1.6 1.6" * 4, LEATHER, 0.7
    )
    scroll = trinket("M23 -91H42V-64H23z", "#f3e0b0") + glyphs + cord("M22 -91H43M22 -64H43", "#d8bc84", 2.6)
    books = "".join(
        trinket(f"M{x} {y}h20v5.5h-20z", cover, rect(x + 2, y + 1.4, 18, 2.6, LINEN))
        for x, y, cover in ((-39, -66, "#24505c"), (-37, -71.5, BLOOD), (-40, -77, "#4a6a34"))
    )
    boot = shoe(LEATHER) + trinket("M-3.6 -18H4L3.6 0H-3.6z", LINEN)
    drawing = (
        leg((-5, -52), (-7, -29), (-7, -7), suit, flipped(boot), 5.6)
        + leg((5, -52), (11, -30), (9, -7), suit, boot, 5.6)
        + arm((15, -86), (27, -78), (33, -92), suit, hand(FAIR), girth=4.4)
        + scroll
        + coat(suit, -44, 16, 11)
        + belt(suit, GOLD, 12)
        + worn(neck(FAIR, 8))
        + shirt_front(suit, "#24505c")
        + arm((-15, -86), (-23, -64), (-30, -59), suit, hand(FAIR), girth=4.4)
        + books
        + worn(
            head(
                face, sideburns(sandy) + boater, goatee + placed(moustache(sandy, 2), 1, 2) + spectacles(SOOT)
            ),
            tilt=6,
        )
    )
    return Character(drawing, ("#5c5470", "#f4cc88"), skylines.PYRAMIDS)
