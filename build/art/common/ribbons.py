"""Ribbons that stretch sideways in three slices."""

from collections.abc import Iterator

from art.common.ornament import stud
from art.effects import gradient
from art.palette import BRASS, INK
from art.sprite import Sprite
from art.svg import inked, line, mirrored, placed, rect


def ribbon(name: str, band: tuple[str, ...], tail: str, fold: str) -> Sprite:
    swallow_tail = inked("M42 8H59L54 18.5L59 29H42z", tail, 1)
    turn = inked("M42 25H49L42 29z", fold, 0.8)
    cloth = gradient("band", *band) + inked("M-49 3H49V25H-49z", "url(#band)", 1)
    hems = line("M-47.5 4.6H47.5", "#fff", 0.6, opacity=0.55) + line(
        "M-47.5 23.4H47.5", fold, 0.5, opacity=0.35
    )
    curl = rect(46, 3.5, 2.5, 21, fold, opacity=0.16)
    body = mirrored(swallow_tail + turn) + cloth + hems + mirrored(curl)
    return Sprite(f"common/{name}", (120, 30), placed(body, 60))


def banner() -> Sprite:
    tail = inked("M94 8H119L111 23.5L119 39H94z", "url(#tail)", 1.1)
    trim = line("M104 11H114M104 36H114", BRASS, 0.6, opacity=0.8)
    turn = inked("M94 35H104L94 39z", "#3a0a14", 0.8)
    cloth = inked("M-104 3H104V35H-104z", "url(#band)", 1.2)
    lines = line("M-101 5.8H101V32.2H-101z", BRASS, 0.8)
    colours = gradient("tail", "#a82434", "#5e111e") + gradient("band", "#2f2742", "#16121f")
    clasp = line("M101 14V24", INK, 1.2) + stud(101, 19, 3.6)
    body = colours + mirrored(tail + trim + turn) + cloth + lines + mirrored(clasp)
    return Sprite("common/banner", (240, 40), placed(body, 120))


def sprites() -> Iterator[Sprite]:
    yield ribbon("ribbon", ("#f7ecce", "#ecdcb4", "#dac28f"), "#b89e6a", "#5f4826")
    yield ribbon("ribbon-white", ("#ffffff", "#f2f2f2", "#d2d2d2"), "#a6a6a6", "#4a4a4a")
    yield banner()
