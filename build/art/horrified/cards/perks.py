"""The perks that help the heroes on their way."""

from collections.abc import Iterator
from random import Random

from art.horrified.cards import extras, props
from art.horrified.cards.town import actor, landmark, rooftops
from art.horrified.items import blue, red, yellow
from art.kit import stage_props
from art.kit.modelling import IVORY, LAPIS, LEAF, RUBY, WALNUT, halo, oval, raised, solid, washed
from art.kit.scenery.lights import street_lamp
from art.kit.scenery.sky import bats, cloud, hills, moon, stars
from art.kit.stage import (
    backdrop,
    backlit,
    beam,
    cobbles,
    illustrations,
    mist,
    motes,
    rays,
    streaks,
    tinted,
    water,
)
from art.palette import INK, LAMP
from art.sprite import Sprite
from art.svg import circle, ellipse, inked, line, placed, shape


def break_of_dawn(random: Random) -> list[str]:
    sun = rays(80, 58, "#fff0b8", 0.3) + halo(80, 58, 75, "#ffe9a0", 1) + circle(80, 58, 24, "#fffbe6")
    ridge = shape("M-2 90V74L28 60L62 90z", "#1c1428")
    return [
        backdrop("#5a4a94", "#f08a6a", "#ffc45e", "#ffc45e"),
        sun,
        placed(cloud(70, "#ffd9c0"), 108, 30) + placed(cloud(56, "#ffc0b0"), 44, 16),
        hills(random, 136, 72, 14, "#c8686a"),
        rooftops(random, 82, "#6a3656", 0.8),
        placed(bats(random, 3, 50, 16), 116, 14, 0.6),
        ridge + placed(extras.cockerel(), 29, 61, 1.15),
    ]


def late_into_the_night(random: Random) -> list[str]:
    covers = ((34, RUBY), (29, LEAF), (31, LAPIS))
    books = "".join(
        placed(props.book(width, cover), 106 + step % 2 * 3, 82 - step * 6)
        for step, (width, cover) in enumerate(covers)
    )
    return [
        backdrop("#0c1030", "#243468"),
        stars(random, 136, 70, 60),
        rooftops(random, 76, "#0e1330"),
        halo(46, 42, 62, LAMP, 0.5) + placed(raised(props.clock(), 2), 46, 42, 1.08),
        backdrop(WALNUT.body, WALNUT.dark, top=79) + line("M0 79H136"),
        books + placed(stage_props.candle(), 106, 62, 1.25),
        placed(blue.anatomy_text(), 76, 78, 0.72),
    ]


def overstock(random: Random) -> list[str]:
    top_shelf = (blue.experiment, yellow.canopic_jar, blue.camera, yellow.wine, blue.rotenone, yellow.garlic)
    wares = "".join(placed(ware(), 13 + step * 22, 16, 0.62) for step, ware in enumerate(top_shelf))
    spilling = (
        (red.pitchfork, 50, 42, -62),
        (red.rifle, 88, 44, -8),
        (yellow.crucifix, 69, 40, -8),
        (yellow.violin, 44, 54, -90),
        (blue.telescope, 92, 56, 0),
        (blue.monocane_mixture, 60, 55, -20),
        (yellow.scroll_of_thoth, 78, 56, 10),
    )
    heap = "".join(placed(ware(), x, y, 0.9, turn) for ware, x, y, turn in spilling)
    return [
        backdrop("#3a2018", "#6a3a20", "#2a1610"),
        rays(68, 58, LAMP, 0.14),
        tinted(wares + props.shelf(25), "#3a2018", 0.3),
        halo(68, 52, 60, "#ffd070", 1),
        heap + placed(stage_props.packing_case(66, 29), 68, 91),
        placed(yellow.mirrored_box(), 17, 77, 0.95) + placed(blue.nebularium(), 120, 74, 0.95),
        motes(random, 14, "#fff0b8"),
    ]


def rush(random: Random) -> list[str]:
    echoes = "".join(
        placed(tinted(actor("Courier", x, 22, 0.62, 16), "#bff4f0"), opacity=faint)
        for x, faint in ((48, 0.16), (72, 0.32))
    )
    return [
        backdrop("#0e3048", "#1f8a98", "#9fe6d8"),
        rooftops(random, 70, "#17566c", 1.5),
        cobbles(random, 74, "#1c5060", "#0c2030"),
        halo(94, 42, 56, "#e8fff0"),
        streaks(random, 46, 44, 0, "#ffffff"),
        echoes + backlit(actor("Courier", 98, 22, 0.62, 16), "#ffffff"),
    ]


def taxi_ride(random: Random) -> list[str]:
    exhaust = "".join(
        circle(x, y, size, "#c8c4dc", opacity=0.45) for x, y, size in ((17, 72, 3), (10, 69, 5), (2, 64, 7))
    )
    return [
        backdrop("#1a1440", "#5a3c7c", "#a86a8a"),
        stars(random, 136, 40, 30),
        rooftops(random, 52, "#2c2250", 1.5),
        cobbles(random, 66, "#40385c", "#181428"),
        placed(street_lamp(44), 122, 68),
        washed("M108 49L136 38V80L108 55z", "#fff6c040", "#fff6c0c0", "#fff6c020"),
        ellipse(64, 82, 50, 4, INK, opacity=0.7) + exhaust,
        placed(props.taxi(), 60, 75, 1.02, -3),
    ]


def hurry(random: Random) -> list[str]:
    bridge = "M-2 74Q68 50 138 74V92H112Q68 48 24 92H-2z"
    party = (
        (extras.running_man("#3fa8e0", extras.CAP), 26, 68, -10),
        (extras.running_woman("#e9b949"), 66, 63, 0),
        (extras.running_man(), 106, 67, 10),
    )
    return [
        backdrop("#101c44", "#3a64a0", "#8fb8d0"),
        stars(random, 136, 50, 40) + placed(moon(47), 68, 50),
        water(random, 76, "#8fb8d0", "#28507c"),
        "".join(placed(runner, x, y, turn=turn) for runner, x, y, turn in party),
        inked(bridge, "#1a2040") + line("M-2 77Q68 53 138 77", "#4a5a88", 0.8),
        line("M20 92Q68 44 116 92", "#323c68", 3.4, stroke_dasharray="5 1", stroke_linecap="butt"),
        mist(86),
    ]


def special_delivery(random: Random) -> list[str]:
    return [
        backdrop("#28508c", "#6fa8c8", "#f6d8b0"),
        halo(70, 36, 56, "#ffffff", 0.6),
        placed(cloud(90, "#ffffff"), 30, 52) + placed(cloud(70, "#ffffff"), 116, 22),
        hills(random, 136, 82, 14, "#7a90b4"),
        tinted(landmark("Church", 116, 92, 0.42) + landmark("Inn", 18, 93, 0.34), "#46608c", 0.45),
        line("M16 64C2 44 20 46 34 44", "#ffffff", 0.9, stroke_dasharray="2 3"),
        placed(props.parcel(), 70, 74, 1, 10) + placed(extras.pigeon(), 70, 43, 0.95, -6),
    ]


def conduct_an_investigation(random: Random) -> list[str]:
    route = line("M46 80L60 74L76 82L92 75L60 74", RUBY.body, 0.8)
    pins = "".join(
        inked(oval(x, y - 1, 1.5, 1.5), RUBY.body, 0.5) for x, y in ((46, 80), (60, 74), (76, 82), (92, 75))
    )
    chart = (
        solid("M42 70H96L108 88H28z", IVORY, line("M70 70q-8 6 0 9t-4 10", "#7fb0c8", 2) + route, ink=0.7)
        + pins
    )
    lamp = (
        line("M68 0V4") + ellipse(68, 11, 5, 3, "#fffbe6") + solid("M55 11Q58 3 68 3T81 11z", LEAF, ink=0.8)
    )
    return [
        backdrop("#0e1c1c", "#24403a"),
        halo(68, 40, 70, LAMP, 0.7),
        actor("Professor", 24, 34, 0.85, 6) + actor("Mayor", 115, 35, 0.85, -6, left=True),
        actor("Inspector", 64, 39, 0.85),
        solid(oval(68, 88, 76, 22), WALNUT) + chart,
        beam("M56 11H80L116 88H20z", "#ffe9a0", "40") + halo(68, 12, 20, "#fff6c0") + lamp,
        motes(random, 8, "#ffe9a0"),
    ]


def sprites() -> Iterator[Sprite]:
    return illustrations(
        "horrified/perks", break_of_dawn, late_into_the_night, overstock, rush, taxi_ride, hurry,
        special_delivery, conduct_an_investigation,
    )  # fmt: skip
