"""Silhouettes of the island for the sides of a portrait, 240 wide and 150 high."""

import math


def _palm(x: int, top: int, lean: int) -> str:
    crown = x + lean
    outline = f"M{x - 3} 150Q{x - 3} {top + 30} {crown - 1} {top}h2Q{x + 2} {top + 30} {x + 4} 150z"
    for degrees in (-20, 15, 50, 125, 165, 200):
        reach, lift = 30 * math.cos(math.radians(degrees)), 20 * math.sin(math.radians(degrees))
        outline += f"M{crown} {top}q{reach * 0.7:.1f} {-lift - 12:.1f} {reach:.1f} {12 - lift:.1f}"
        outline += f"Q{crown + reach * 0.6:.1f} {top - lift - 2:.1f} {crown} {top}z"
    return outline


def _dead_tree(x: int, side: int) -> str:
    turns = (
        (8, -50), (-4, -30), (-14, -22), (16, 14), (4, -26), (-6, -24), (10, 22), (0, 24), (16, -14),
        (6, -20), (-2, 23), (-18, 20), (2, 26), (18, -8), (12, -14), (-9, 18), (-20, 13), (8, 48),
    )  # fmt: skip
    return f"M{x} 150" + "".join(f"l{across * side} {down}" for across, down in turns) + "z"


PALMS = _palm(12, 44, 14) + _palm(44, 92, -6) + _palm(228, 36, -14) + _palm(198, 96, 5)
DEAD_TREES = _dead_tree(6, 1) + _dead_tree(234, -1)
WRECK = (
    "M0 150V96L16 101L24 66L37 70L31 106L44 110L62 40L65 41L49 112L74 120L60 150z"
    "M176 150Q178 112 196 92Q186 118 187 150zM196 150Q196 100 220 72Q205 108 207 150z"
    "M216 150Q216 96 240 62V74Q226 108 228 150z"
)
STONES = (
    "M2 150L6 70H0L2 56L54 52L56 66H48L53 150H37L35 67L20 68L19 150z"
    "M180 150L186 104L196 98L200 150zM210 150L214 52L226 38L236 56L238 150z"
)
CROSSES = (
    "M16 150L20 84L4 82L5 75L21 77L22 58H29L28 78L44 80L43 87L27 85L25 150z"
    "M190 150L186 116L176 118V113L186 111L185 100H190L191 110L201 108V113L192 115L196 150z"
    "M216 150L222 78L206 74L208 68L223 71L225 52L231 53L229 73L240 76V82L228 79L224 150z"
)
STOCKADE = "".join(
    f"M{x} 150V{top}l5 -14l5 14V150z"
    for x, top in (
        (0, 70),
        (12, 84),
        (24, 76),
        (36, 104),
        (48, 118),
        (194, 112),
        (206, 82),
        (218, 92),
        (230, 66),
    )
)
RADIO_MAST = (
    "M8 150L26 22H29L47 150H43L27.5 40L12 150zM14 118L37 90L21 66L22 64L40 90L17 118L44 146L42 148z"
    "M12 34H43V36H12z" + _palm(226, 52, -10)
)
