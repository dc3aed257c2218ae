"""Render the drawings whose SVG has changed: `python -m art [MODULE_PREFIX ...]`, from build/."""

import hashlib
import importlib
import io
import sys
from collections.abc import Iterator
from pathlib import Path

import resvg_py
from PIL import Image

from art.sprite import Sprite

SOURCE = Path(__file__).resolve().parent
SPRITES = SOURCE.parent.parent / "sprites"


def sprites(prefixes: list[str]) -> Iterator[Sprite]:
    for path in sorted(SOURCE.rglob("[!_]*.py")):
        name = ".".join(path.relative_to(SOURCE).with_suffix("").parts)
        if not prefixes or name.startswith(tuple(prefixes)):
            module = importlib.import_module(f"art.{name}")
            yield from getattr(module, "sprites", list)()


def render(sprite: Sprite) -> bool:
    """Each picture carries the fingerprint of its SVG, so that an unchanged one is left alone."""
    svg = sprite.svg()
    fingerprint = hashlib.sha256(svg.encode()).hexdigest().encode()
    path = SPRITES / f"{sprite.name}.webp"
    if path.exists() and fingerprint in path.read_bytes():
        return False
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(io.BytesIO(bytes(png))).save(path, quality=88, xmp=fingerprint)
    return True


if __name__ == "__main__":
    for each in sprites(sys.argv[1:]):
        if render(each):
            print(each.name, flush=True)
