"""Where the pictures, sounds and game content are."""

import re
from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and the frozen program carry them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
BOARDS = _ROOT / "boards"


@lru_cache(1024)
def slug(name: str) -> str:
    """A name as it is written in file names and options: "Wolf Man" is wolf-man."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
