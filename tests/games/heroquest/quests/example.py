"""The quest that docs/quests.md teaches with, for tests to change."""

import re
from pathlib import Path

from tabletop.assets import BOARDS
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.loading import load_content
from tabletop.games.heroquest.quests.reader import parse_quest
from tabletop.rules.edition import Edition

CONTENT = load_content(Edition(BOARDS / "heroquest"))
PAGE = (Path(__file__).parents[4] / "docs" / "quests.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def changed(*changes):
    """The example's text, with each (old, new) replaced once."""
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def example(*changes):
    return parse_quest(changed(*changes), CONTENT, "rats.toml")


def squares(names):
    return tuple(GRID.numbers[name] for name in names.split())
