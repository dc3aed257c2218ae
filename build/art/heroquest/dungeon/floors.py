"""A floor for each room. Every pattern keeps step with the squares, so that they stay easy to count."""

from collections.abc import Callable
from random import Random

from art.heroquest.dungeon import stonework
from art.heroquest.dungeon.paving import MIDDLE, OLD_GOLD, WHOLE, Room, flagstone, grain, grid, middle
from art.heroquest.dungeon.stonework import (
    CHALK,
    SQUARE,
    laid,
    oblong,
    regular,
    shards,
    shrunk,
    stone,
)
from art.kit.modelling import around, halo, star
from art.palette import INK, mix
from art.svg import circle, line, placed, rect, shape


def flagstones(room: Room) -> str:
    tones = ("#858290", "#7c7c8c", "#8c8488", "#787884")
    paving = room.paved("#2c2834", lambda _: flagstone(room.random, room.random.choice(tones)))
    return paving + room.littered(0.25, stonework.moss) + room.littered(0.7, stonework.pebble)


def planks(room: Room) -> str:
    boards = grid(1, 4)
    nails = "".join(circle(x, y, 0.9, INK, opacity=0.6) for x in (5, 59) for y in range(8, SQUARE, 16))
    return room.paved(
        "#5c3c24",
        lambda _: laid(room.random, boards, "#9c6c40", 0.5, 1) + grain(room.random, boards) + nails,
    )


def red_brick(room: Room) -> str:
    def basket(dark: bool) -> str:
        return laid(room.random, grid(2, 5) if dark else grid(5, 2), "#a4523c" if dark else "#b06044")

    return room.paved("#4c302c", basket)


def glazed_tiles(room: Room) -> str:
    petal = shape("M0-3C-13-12-7-20 0-25C7-20 13-12 0-3z", "#8ca8cc")
    flower = around(petal, 4, 45) + around(circle(0, -21, 2.6, OLD_GOLD), 4) + circle(0, 0, 3.5, OLD_GOLD)
    return room.paved(
        "#1c2440", lambda _: flagstone(room.random, "#44649c") + placed(middle(flower), opacity=0.6)
    )


def mossy_cobbles(room: Room) -> str:
    def cobbles(_: bool) -> str:
        return laid(room.random, shards(room.random, shrunk(WHOLE, 1), 4), "#7c8468", 0.7, 3.6)

    return room.paved("#4c5c38", cobbles) + room.littered(2.4, stonework.moss)


def chequered_marble(room: Room) -> str:
    def vein(random: Random) -> str:
        return line(stonework.crack(random, 46), "#888090", 0.7, opacity=0.5)

    paving = room.paved("#282430", lambda dark: flagstone(room.random, "#524c64" if dark else "#b4aca8"))
    return paving + room.littered(4, vein)


def bones_in_earth(room: Room) -> str:
    earth = room.paved(
        "#40281c", lambda dark: laid(room.random, [WHOLE], "#745034" if dark else "#805c3c", 0, 9)
    )
    remains = room.littered(1.8, lambda random: placed(stonework.bone(random), scale=1.6))
    remains += room.littered(0.45, lambda _: placed(stonework.skull(), scale=1.4))
    return (
        earth
        + room.littered(6, lambda random: stonework.pebble(random, 2, "#94785c"))
        + placed(remains, opacity=0.8)
    )


def carpet(room: Room) -> str:
    width, height = room.size
    lozenge = line(star(4, 24, 15), OLD_GOLD, 1.2) + shape(star(4, 10, 4), OLD_GOLD)

    def weave(dark: bool) -> str:
        return rect(0, 0, SQUARE, SQUARE, "#842838" if dark else "#943040") + placed(
            middle(lozenge), opacity=0.5
        )

    def band(inset: float, colour: str, thickness: float, dashes: str = "none") -> str:
        course = stonework.outline(shrunk(oblong(0, 0, width, height), inset))
        return line(course, colour, thickness, stroke_dasharray=dashes, stroke_linejoin="miter")

    border = band(4, "#6c6470", 16) + band(19, OLD_GOLD, 14) + band(19, "#302c58", 11)
    return room.paved(INK, weave) + border + band(19, OLD_GOLD, 4, "0 8")


def carved_sandstone(room: Room) -> str:
    key = "M-20 20V-20H20V12H-12V-12H12V4H-4V-4H4"
    carving = placed(line(key, CHALK, 2, opacity=0.2), 0.8, 0.8) + line(key, "#6c4824", 2, opacity=0.45)
    return room.paved("#543c24", lambda dark: flagstone(room.random, "#b89460") + middle(carving, 180 * dark))


def rune_circle(room: Room) -> str:
    glow = "#d8b0ff"
    letters = "".join(
        placed(placed(line(stonework.rune(room.random), glow, 1.2), 0, -94, 1.3), turn=turn)
        for turn in range(0, 360, 15)
    )
    rings = "".join(circle(0, 0, radius, "none", stroke=glow, stroke_width=1.6) for radius in (106, 82, 30))
    sigil = placed(rings + letters + line(star(7, 82, 34), glow, 1.3), opacity=0.6)
    return room.paved("#201830", lambda _: flagstone(room.random, "#5c4884")) + room.centred(
        halo(0, 0, 130, "#b070ff", 0.4) + sigil
    )


def iron_plates(room: Room) -> str:
    def rust(random: Random) -> str:
        return halo(0, 0, random.uniform(10, 26), "#b05c28", 0.6)

    rivet = circle(0.5, 0.6, 2.2, INK, opacity=0.5) + circle(0, 0, 1.8, "#a8b0c0")
    rivets = around(placed(rivet, 25, 25) + placed(rivet, 0, 25), 4)
    tread = line("".join(f"M{x - 3} {y - 3}l6 6" for x in (-13, 0, 13) for y in (-13, 0, 13)), "#8490a4", 2)

    def plate(dark: bool) -> str:
        return laid(room.random, [WHOLE], "#606c80", 1.2) + middle(tread, 90 * dark) + middle(rivets)

    return room.paved("#181c28", plate) + room.littered(1.2, rust)


def sun_mosaic(room: Room) -> str:
    def ring(radius: float, colour: str, width: float, dashes: str = "none") -> str:
        return circle(0, 0, radius, "none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)

    field = circle(0, 0, 138, "#384878") + ring(132, "#9c4434", 18) + ring(132, OLD_GOLD, 7, "0 17.28")
    rays = placed(shape(star(12, 100, 48), "#b86438"), turn=15) + shape(star(12, 118, 42), OLD_GOLD)
    heart = circle(0, 0, 44, "#9c4434") + circle(0, 0, 36, "#dcb868") + shape(star(8, 30, 14), "#b86438")
    joints = (ring(radius, INK, 0.6) + ring(radius + 3.5, INK, 7, ".6 6.4") for radius in range(7, 140, 7))
    grout = placed("".join(joints), opacity=0.3, stroke_linecap="butt")
    medallion = field + ring(142, OLD_GOLD, 3) + ring(122, OLD_GOLD, 3) + rays + heart + grout
    return room.paved("#746450", lambda _: laid(room.random, grid(4, 4), "#a08c74", 0.4, 1.4)) + room.centred(
        medallion
    )


def flooded(room: Room) -> str:
    def ripples(_: Random) -> str:
        return "".join(
            circle(0, 0, radius, "none", stroke="#c0dcf8", stroke_width=0.9, opacity=2.4 / radius)
            for radius in (5, 11, 19)
        )

    def shimmer(random: Random) -> str:
        return line(f"M0 0q8 {random.uniform(-8, 8):.1f} 16 0t16 0", "#b0d4f4", 1.3, opacity=0.22)

    bed = room.paved("#485868", lambda _: laid(room.random, shards(room.random, WHOLE, 2), "#708494", 1, 4))
    water = rect(0, 0, *room.size, "#205c94", opacity=0.6)
    return bed + water + room.littered(0.7, ripples) + room.littered(4, shimmer)


def straw(room: Room) -> str:
    def wisp(random: Random) -> str:
        return "".join(
            line(f"M{-y} {y}q8 {random.uniform(-3, 3):.1f} 17 {random.uniform(-5, 5):.1f}", tone, 0.9)
            for y, tone in enumerate(("#6c5020", "#d0ac54", "#b08c3c", "#e0c474"))
        )

    return room.paved("#30281c", lambda _: flagstone(room.random, "#84704c")) + room.littered(16, wisp)


def grating(room: Room) -> str:
    holes = "".join(
        rect(x + 0.7, y + 0.7, 9, 9, "#a09080", 2) + rect(x, y, 9, 9, "#303c24", 2)
        for x in range(8, 56, 13)
        for y in range(8, 56, 13)
    )
    return room.paved(INK, lambda _: laid(room.random, [WHOLE], "#74645c", 1) + holes)


def terracotta(room: Room) -> str:
    def octagon(_: bool) -> str:
        dots = around(stone(regular(MIDDLE, MIDDLE, 16, 4), "#384058"), 4)
        return middle(laid(room.random, [regular(0, 0, 34.6, 8, 0.5)], "#bc7c4c") + dots)

    return room.paved("#4c3024", octagon)


def cracked_basalt(room: Room) -> str:
    def ember(random: Random) -> str:
        return halo(0, 0, random.uniform(20, 44), "#ffb030", 1)

    crust = room.paved(
        "none", lambda _: laid(room.random, shards(room.random, shrunk(WHOLE, 0.6), 2), "#54444c", 0.6, 4)
    )
    return rect(0, 0, *room.size, "#a02c18") + room.littered(1.6, ember) + crust


def parquet(room: Room) -> str:
    def panel(dark: bool) -> str:
        boards = grid(1, 6)
        wood = laid(room.random, boards, "#6c4030" if dark else "#845038", 0.3, 0.8) + grain(
            room.random, boards
        )
        inlay = shape(star(4, 9, 3.4), OLD_GOLD, opacity=0.6)
        return middle(placed(wood, -MIDDLE, -MIDDLE) + inlay, 90 * dark)

    return room.paved("#281410", panel)


def grave_slabs(room: Room) -> str:
    def ledger(dark: bool) -> str:
        blade = "M0-19V20M-8-9H8M-3-19h6"
        epitaph = "M-13 6h26M-10 12h20M-13 18h26"
        cut = line("M-21 25V-12q0-13 21-13t21 13V25z" + (blade if dark else epitaph), INK, 1.4, opacity=0.35)
        head = "" if dark else placed(stonework.skull(), 0, -9, 1.3, opacity=0.3)
        return flagstone(room.random, "#68787c") + middle(cut + head)

    return room.paved("#1c2428", ledger) + room.littered(0.5, stonework.moss)


def harlequin(room: Room) -> str:
    def quartered(dark: bool) -> str:
        wedges = [[start, end, complex(MIDDLE, MIDDLE)] for start, end in stonework.sides(WHOLE)]
        olive, buff = wedges[dark::2], wedges[1 - dark :: 2]
        return laid(room.random, olive, "#6c7440", 0.5) + laid(room.random, buff, "#94905c", 0.5)

    return room.paved("#303018", quartered)


def webbed_paving(room: Room) -> str:
    width, height = room.size
    corners = oblong(5, 5, width - 10, height - 10)
    webs = "".join(
        placed(stonework.cobweb(), corner.real, corner.imag, room.random.uniform(1.2, 2), 90 * index)
        for index, corner in enumerate(corners)
    )
    paving = room.paved(
        "#544450", lambda _: laid(room.random, shards(room.random, shrunk(WHOLE, 1), 3), "#846c7c", 0.4)
    )
    return paving + webs


def gilded(room: Room) -> str:
    def boss(_: bool) -> str:
        lozenge = stone(regular(0, 0, 27, 4), "#a47c3c") + stone(regular(0, 0, 12, 4), "#845038")
        return flagstone(room.random, "#84602c") + middle(lozenge)

    return room.paved("#382410", boss) + room.littered(2.5, stonework.coin)


def frosted(room: Room) -> str:
    def rime(_: Random) -> str:
        arm = line("M0 0V-13M-3-11l3 3 3-3M-4-7l4 3.5 4-3.5", "#f0f8ff", 0.8)
        return halo(0, 0, 26, "#e4f0ff", 0.4) + placed(around(arm, 6), opacity=0.5)

    def glaze(_: bool) -> str:
        sheen = shape("M6 40L40 6h10L6 50zM14 58L58 14v4L18 58z", CHALK, opacity=0.1)
        return flagstone(room.random, "#7c98b4") + sheen

    return room.paved(mix("#7c98b4", INK, 0.55), glaze) + room.littered(0.9, rime)


FLOORS: dict[str, Callable[[Room], str]] = {
    "A": planks, "B": red_brick, "C": glazed_tiles, "D": mossy_cobbles, "E": chequered_marble,
    "F": bones_in_earth, "G": carpet, "H": carved_sandstone, "I": rune_circle, "J": iron_plates,
    "K": sun_mosaic, "L": flooded, "M": straw, "N": grating, "O": terracotta, "P": cracked_basalt,
    "Q": parquet, "R": grave_slabs, "S": harlequin, "T": webbed_paving, "U": gilded, "V": frosted,
}  # fmt: skip
