import re
from pathlib import Path

import pytest

import tabletop
from tabletop.games import game_named
from tests.games.rulebook import rule_ids, rulebook

pytestmark = pytest.mark.parametrize("game", tabletop.GAMES)


def test_it_has_every_rule_that_the_code_cites(game):
    ids = rule_ids(game)
    sources = [path.read_text(encoding="utf-8") for path in Path(tabletop.__file__).parent.rglob("*.py")]
    cited = set(re.findall(rf"{ids[0][:2]}-[A-Z]?\d+", "".join(sources)))

    assert cited and cited <= set(ids)


def test_it_uses_only_the_markup_that_the_app_shows(game):
    title, *body = filter(None, rulebook(game).splitlines())

    assert title == f"# {game_named(game).title}"
    assert sum(line.startswith("## ") for line in body) <= 17
    for line in body:
        words = re.sub(r" ?!\[[^]]*\]\([\w/-]+\)", "", line)
        assert re.fullmatch(r"|## [\w ']{1,22}|(- )?(\*\*)?\w[^|`#_\[]*", words), line
        assert line.count("**") % 2 == 0, line
