"""Silhouettes of a strange country for the sides of a portrait, 240 wide and 150 high."""


def _toadstool(x: int, top: int, half: int) -> str:
    stem = f"M{x - 5} 150Q{x + 2} {top + 40} {x - 3} {top + 8}h6Q{x + 8} {top + 40} {x + 6} 150z"
    return f"{stem}M{x - half} {top + 12}C{x - half} {top - 12} {x + half} {top - 12} {x + half} {top + 12}z"


def _spire(x: int, top: int) -> str:
    dome = f"L{x - 5} {top + 36}C{x - 20} {top + 24} {x - 2} {top + 18} {x} {top}"
    return f"M{x - 8} 150{dome}C{x + 2} {top + 18} {x + 20} {top + 24} {x + 5} {top + 36}L{x + 8} 150z"


def _shard(x: int, top: int, lean: int) -> str:
    return f"M{x - 7} 150L{x + lean - 8} {top + 16}L{x + lean} {top}l8 14L{x + 8} 150z"


def _frond(x: int, top: int, side: int) -> str:
    up = f"M{x - 7} 150C{x + 14 * side} {top + 50} {x - 22 * side} {top + 10} {x + 4 * side} {top}"
    curl = f"q{16 * side} 0 {12 * side} 16q{-side} -13 {-11 * side} -11"
    return f"{up}{curl}C{x - 10 * side} {top + 16} {x + 26 * side} {top + 50} {x + 7} 150z"


TOADSTOOLS = (
    _toadstool(18, 56, 26) + _toadstool(48, 104, 14) + _toadstool(222, 72, 24) + _toadstool(196, 112, 11)
)
SPIRES = _spire(12, 38) + _spire(38, 76) + _spire(206, 84) + _spire(228, 48)
CRYSTALS = _shard(14, 50, -4) + _shard(28, 84, 14) + _shard(212, 92, -14) + _shard(226, 58, 3)
FRONDS = _frond(14, 52, 1) + _frond(40, 96, 1) + _frond(226, 60, -1) + _frond(202, 102, -1)
MESAS = (
    "M0 150V70H22L28 76L24 92L32 116L44 120L46 100L42 92H58L55 102L62 150z"
    "M182 150L196 118L200 84L192 76L196 66H222L226 76L216 86L222 112L240 104V150z"
)
RUINS = (
    "M4 150V62L10 54L14 62L20 58V70Q38 66 50 84L42 88Q34 78 20 84V150zM44 150V118L50 112L56 120V150z"
    "M190 150L196 104L204 110L208 102L206 150zM218 150V66H214V58H240V66H234V150z"
)
