import re

from tabletop.assets import BOARDS


def rulebook(game):
    return (BOARDS / game / "rules.md").read_text(encoding="utf-8")


def rule_ids(game):
    return re.findall(r"^- \*\*([A-Z]{2}-[A-Z]?\d+)\*\* ", rulebook(game), re.MULTILINE)
