"""Silhouettes for the sides of a portrait, 240 wide and 150 high; the sitter hides their middle."""


def _pine(x: int, height: int) -> str:
    step, reach = height / 5, height / 11
    up = f"l{reach * 1.6:.1f} {-step:.1f}h{-reach:.1f}" * 5
    down = f"h{-reach:.1f}l{reach * 1.6:.1f} {step:.1f}" * 4
    return f"M{x - reach * 4:.1f} 150{up}h{reach:.1f}l{reach * 1.6:.1f} {step:.1f}{down}z"


def _reed(x: int, top: int, lean: int) -> str:
    stem = f"M{x} 150Q{x} {top + 40} {x + lean} {top}Q{x + 2} {top + 40} {x + 3} 150z"
    leaf = f"M{x} 150q{-lean} -40 {-lean * 3} -58q{lean * 1.5} 24 {lean * 3 + 4} 58z"
    return f"{stem}{leaf}M{x + lean} {top}c5 0 2 22 {-lean / 3:.1f} 22c-4 0 -3 -22 {lean / 3:.1f} -22z"


def _shelf(left: int, floor: int) -> str:
    heights = (20, 24, 17, 22, 25, 19, 23)
    books = "".join(f"M{left + index * 8} {floor}v{-tall}h6.5v{tall}z" for index, tall in enumerate(heights))
    return f"{books}M{left - 3} {floor}h62v4h-62z"


def _bars(left: int) -> str:
    uprights = "".join(f"M{left + step * 13} 150V52l-3 -2l4.5 -12l4.5 12l-3 2V150z" for step in range(5))
    return f"{uprights}M{left - 6} 68v-3h68v3zM{left - 6} 128v-3h68v3z"


CASTLE = (
    "M0 150V96h6V58H3L13 24L23 58H20V80h5v-5h4v5h5V66H32L40 42L48 66H46V104L60 118L70 150z"
    "M170 150L190 122L204 116V84h4v4h4v-4h4v4h4V62h-3L227 34L237 62h-3V100h6V150z"
    "M186 30q7 -7 13 -1l2 -3l2 3q7 -8 15 -3q-6 1 -7 6q-5 -2 -9 4q-4 -5 -9 -2q-2 -4 -7 -4z"
)
PINES = "".join(
    _pine(x, tall) for x, tall in ((8, 128), (34, 92), (56, 60), (188, 64), (210, 98), (234, 134))
)
REEDS = "".join(
    _reed(x, top, lean)
    for x, top, lean in ((8, 36, 6), (22, 62, -5), (38, 48, 7), (52, 88, -6), (196, 76, 6), (228, 34, -7))
)
PYRAMIDS = "M-30 150L32 66L96 150zM150 150L196 96L244 150zM218 150L221 46L226 36L231 46L234 150z"
RUINS = (
    "M0 34H50L56 44H44V50H41V132H46V150H0V132H4V50H0zM16 50V132H29V50z"
    "M190 150V134h4V88l6 5l7 -9V134h12V56l6 -6l8 9V134h7V150z"
)
ROOFTOPS = (
    "M0 150V84L16 62L24 73V60h6V81L36 90V104L52 86L70 108V150zM8 92v11h7V92zM22 92v11h7V92z"
    "M172 150V112L188 94L204 110V64h-3L217 20L233 64h-3V98L240 90V150zM213 72v14h8V72z"
)
TOWN_HALL = (
    "M0 150V104H8V62H5Q8 44 24 40V22h2V40Q42 44 45 62H42V104H64V150zM17 76a8 8 0 1 0 0 -.1z"
    "M180 150V100H174L214 76L250 100V150zM188 106V144h8V106zM204 106V144h8V106zM220 106V144h8V106z"
    "M213 78V44L234 50L215 57V78z"
)
PEAKS = "M0 150V76L22 44L34 64L42 58L84 130V150zM150 150L190 78L198 88L220 40L240 72V150z"
LIBRARY = "".join(_shelf(left, floor) for left in (0, 184) for floor in (34, 70, 106, 142))
APPARATUS = (
    "M4 150V124h12V96H8v-4h8V84H9v-4h7V72H10v-4h6V60a11 11 0 1 1 6 0V68h6v4h-6v8h7v4h-7v8h8v4h-8V124h12V150z"
    "M38 150L50 122V106h8v16L70 150zM196 150V128a18 18 0 0 1 10 -32V62h8V96a18 18 0 0 1 10 32V150z"
    "M208 62V36H240v3H211V62z"
)
RAILINGS = _bars(2) + _bars(184)
GRAVES = (
    "M0 150V128H16V86H4V77H16V62h9V77H37v9H25V130H40V116a11 11 0 0 1 22 0V150z"
    "M176 150V122a10 10 0 0 1 20 0V136H216Q222 100 212 84L196 76L186 60"
    "L198 72L212 76L208 58L198 44L211 55L219 74"
    "L222 48L216 28L225 44L234 32L226 52L226 78L240 64L229 92Q228 120 240 136V150z"
)
MILL = (
    "M10 150L20 78L30 66L40 78L52 150zM27 100v12h7V100z"
    "M30 70L2 44L9 37zM30 70L56 42L63 49zM30 70L58 96L51 103zM30 70L4 98L-3 91z"
    "M160 150L200 84L208 92L226 50L240 72V150z"
)
WAGON = (
    "M0 130V84H-4Q24 56 58 84H54V130H50A12 12 0 1 1 28 130zM16 92v16H32V92zM40 72V56h5V75z"
    + _pine(204, 84)
    + _pine(230, 120)
)
