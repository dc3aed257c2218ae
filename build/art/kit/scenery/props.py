"""The small things that stand about a place."""

from art.kit.scenery.lights import halo, lantern, window
from art.kit.scenery.materials import BEAM, STONE, TIMBER, arch, box, rod, surface
from art.kit.scenery.nature import ripple
from art.palette import BRASS, INK, PARCHMENT
from art.svg import circle, inked, line, placed, shape


def grave() -> str:
    return surface(arch(0, 0, 12, 18), STONE, edge=1) + line("M-3 -11h6M-3 -8h6M-2 -5h4", INK, 0.7)


def cross(colour: str = STONE) -> str:
    return surface("M-2 0v-15h-6v-4.5h6v-6h4v6h6v4.5h-6v15z", colour, edge=1)


def barrel() -> str:
    staves = surface("M-4.5 0q-3 -6.5 0 -13h9q3 6.5 0 13z", TIMBER, "planks", 1)
    return staves + line("M-5.5 -3.5h11M-5.5 -9.5h11", INK, 0.9)


def crate() -> str:
    return surface(box(0, 0, 12, 11), "#98724a", edge=1) + line("M-6 0l12 -11M-6 -11l12 11", BEAM, 0.9)


def pumpkin() -> str:
    rind = inked("M0 -7c8 -3 8 8 0 7c-8 1 -8 -10 0 -7z", "#d9732e", 0.8) + line("M0 -7l1 -2.5", INK, 1.3)
    return rind + line("M-1 -7q-3 3.5 0 7M1 -7q3 3.5 0 7", "#8a3a1c", 0.6)


def haystack() -> str:
    straw = line("M-8 -3l2 -7M-2 -2l1 -8M5 -3l-1 -7M-3 -12l2 -6M4 -12l-2 -5M10 -2l-2 -6", "#7a5424", 0.7)
    return surface("M-14 0q1 -17 14 -22q13 5 14 22q-14 3 -28 0z", "#d4a84c") + straw


def scarecrow() -> str:
    frame = rod("M0 0v-22M-11 -17l22 -1", TIMBER, 1.2)
    coat = inked("M-9 -19h18l-1 5 -4 -1 1 9 -3 -2 -2 3 -2 -3 -3 2 1 -9 -4 1z", "#6a4a58", 0.8)
    return frame + coat + placed(pumpkin(), 0, -19, 0.8) + inked("M-7 -24l4 -1 3 -7 3 7 4 1z", BEAM, 0.7)


def railings(width: int, height: float = 15) -> str:
    bars = "".join(f"M{x} 0v{-height}m-1 2l1 -3 1 3" for x in range(-width // 2, width // 2 + 1, 5))
    return line(f"{bars}M{-width / 2} -3h{width}M{-width / 2} {4 - height}h{width}", INK, 1.1)


def fence(width: int, colour: str = TIMBER) -> str:
    posts = "".join(f"M{x} 0l{x % 3 - 1} -11" for x in range(-width // 2, width // 2 + 1, 10))
    return rod(f"M{-width / 2} -4h{width}M{-width / 2} -8l{width} -1", colour, 1) + rod(posts, colour, 1.4)


def wheel(x: float, radius: float) -> str:
    spokes = "".join(
        placed(line(f"M{-radius} 0H{radius}", BRASS, 0.9), turn=turn) for turn in (0, 45, 90, 135)
    )
    tyre = circle(0, 0, radius, BEAM, stroke=INK, stroke_width=3) + circle(0, 0, radius, "none", stroke=BRASS)
    return placed(tyre + spokes + circle(0, 0, 1.5, INK), x, -radius)


def wagon(colour: str, roof: str) -> str:
    shafts = rod("M20 -12l15 10", TIMBER, 1.5) + rod("M-10 -46v-9", STONE, 2.5)
    body = surface("M-20 -10l-3 -29h46l-3 29z", colour, "planks")
    top = surface("M-27 -37q2 -11 27 -11t27 11q-27 -4 -54 0z", roof)
    trim = line("M-20 -19h40M-22 -35q22 -3 44 0", BRASS, 1.2)
    return shafts + body + top + trim + wheel(-12, 8.5) + wheel(13, 7) + window(-8, -22) + window(8, -22)


def rowing_boat() -> str:
    inside = inked("M-20 -7q20 -7 41 -2q-20 8 -41 2z", BEAM, 1) + line("M-6 -10l-2 5M7 -10l-1 5", TIMBER, 2)
    hull = surface("M-20 -7q20 5 41 -2q-4 10 -13 10h-20q-6 -1 -8 -8z", TIMBER)
    return ripple(0, 0, 26) + inside + hull + rod("M-2 -7l-13 11", "#b08a5a", 1)


def sailing_boat() -> str:
    rigging = line("M0 -8V-74M0 -70L34 -16M0 -70L-27 -14", INK, 0.7) + rod("M0 -8V-74", TIMBER, 1.4)
    sails = surface("M-2 -68q-20 20 -23 48l23 1zM3 -62q19 18 24 42q-12 -3 -24 1z", "#e0dcc8", edge=1)
    seams = line("M-2 -52h-11M-2 -36h-18M3 -46h11M3 -33h18", INK, 0.5, opacity=0.4)
    hull = surface("M-29 -16q30 7 63 -2q-6 18 -18 18h-34q-9 -4 -11 -16z", "#7a3c30")
    strakes = line("M-27 -12q29 7 58 -2", PARCHMENT, 1.2) + line("M-24 -6q26 5 51 -1", INK, 0.6)
    pennant = shape("M0 -75l13 3 -13 3z", "#c72c3a")
    return ripple(0, 0, 34) + rigging + sails + seams + hull + strakes + pennant + lantern(-28, -22, 0.7)


def buoy(colour: str = "#c8403c") -> str:
    cage = rod("M-4 -6l3 -13h2l3 13M-3 -12h6", PARCHMENT, 0.8)
    float_ = surface("M-8 0l2 -7h12l2 7q-8 3 -16 0z", colour, edge=1)
    reflection = halo(0, 4, 16, strength=0.6, flat=0.4)
    return reflection + ripple(0, 1, 13) + placed(cage + float_ + lantern(0, -23, 0.7), turn=7)
