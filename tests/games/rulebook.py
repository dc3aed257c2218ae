import re

from tabletop.assets import BOARDS


def rulebook(game):
    return (BOARDS / game / "rules.md").read_text(encoding="utf-8")


def rule_ids(game):
    return re.findall(r"^- \*\*([A-Z]{2}-[A-Z]?\d+)\*\* ", rulebook(game), re.MULTILINE)


def entry_in(game, name):
    [line] = [line for line in rulebook(game).splitlines() if line.startswith(f"- **{name}**")]
    return line
