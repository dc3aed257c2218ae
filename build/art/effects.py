"""Gradients, glows and textures that any drawing may name, as `url(#brass)` or `filtered(..., "rim")`."""

from art.palette import INK, MOON
from art.svg import rect, tag


def gradient(name: str, *colours: str, slant: float = 0) -> str:
    """Top to bottom, through evenly spaced colours."""
    last = len(colours) - 1
    stops = (tag("stop", offset=index / last, stop_color=colour) for index, colour in enumerate(colours))
    return tag("linearGradient", "".join(stops), id=name, x2=slant, y2=1)


def glow(name: str, colour: str, strength: float) -> str:
    falloff = ((0, 1.0), (0.35, 0.45), (0.7, 0.1), (1, 0.0))
    stops = (tag("stop", offset=at, stop_color=colour, stop_opacity=strength * left) for at, left in falloff)
    return tag("radialGradient", "".join(stops), id=name)


def effect(name: str, steps: str, margin: float = 0.2) -> str:
    size = 1 + 2 * margin
    return tag(
        "filter", steps, id=name, x=-margin, y=-margin, width=size, height=size,
        color_interpolation_filters="sRGB",
    )  # fmt: skip


def noise(name: str, frequency: str, tint: tuple[float, float, float], gain: float, bias: float) -> str:
    """Turns a shape into a patch of tinted noise, to lay over a flat colour."""
    red, green, blue = tint
    matrix = f"0 0 0 0 {red} 0 0 0 0 {green} 0 0 0 0 {blue} {gain} 0 0 0 {bias}"
    steps = (
        tag("feTurbulence", type="fractalNoise", baseFrequency=frequency, numOctaves=3, seed=4)
        + tag("feColorMatrix", values=matrix)
        + tag("feComposite", in2="SourceAlpha", operator="in")
    )
    return effect(name, steps, margin=0)


_RIM_LIGHT = (
    '<feOffset in="SourceAlpha" dx="-1" dy=".8" result="shifted"/>'
    '<feComposite in="SourceAlpha" in2="shifted" operator="out" result="edge"/>'
    f'<feFlood flood-color="{MOON}" flood-opacity=".8"/><feComposite in2="edge" operator="in"/>'
    '<feComposite in2="SourceGraphic" operator="over"/>'
)
_CUT_OUT = '<feDropShadow dx="2" dy="3" stdDeviation="2" flood-color="#04050c" flood-opacity=".65"/>'
_HATCH = rect(0, 0, 1, 3, INK, opacity=0.5)

EFFECTS = "".join(
    [
        gradient("brass", "#f3dc9a", "#b78c45", "#6e4d22", "#c9a25a", slant=0.6),
        gradient("parchment", "#f3e6c2", "#dcc594"),
        gradient("panel", "#262033", "#14111e"),
        gradient("wall", "#8593a8", "#3f4864"),
        gradient("night-sky", "#0f1430", "#28406a", "#6f9bb0"),
        gradient("blood-sky", "#2a0c1c", "#8c1f2e", "#ec7a4a"),
        gradient("pale-sky", "#16203e", "#6f9bb0", "#eef3e2"),
        gradient("dawn-sky", "#1d2046", "#6a4a66", "#f0ae5c"),
        glow("lamp-glow", "#ffb040", 0.8),
        glow("moon-glow", MOON, 0.6),
        glow("shade", "#05060e", 0.9),
        tag(
            "pattern", _HATCH, id="hatch", width=3, height=3,
            patternUnits="userSpaceOnUse", patternTransform="rotate(35)",
        ),
        effect("rim", _RIM_LIGHT, margin=0.05),
        effect("cut", _CUT_OUT),
        effect("blur", tag("feGaussianBlur", stdDeviation=4), margin=0.4),
        noise("grain", ".004 .22", (0.05, 0.02, 0.01), 2.2, -0.75),
        noise("mottle", ".012", (0.02, 0.05, 0.09), 1.5, -0.55),
        noise("stain", ".03", (0.45, 0.28, 0.1), 0.45, -0.17),
        noise("fog", ".004 .016", (0.7, 0.83, 0.9), 0.8, -0.39),
    ]
)  # fmt: skip
