import re
from pathlib import Path

import pytest

import tabletop
from tests.games.horrified.scenario import CONTENT
from tests.games.rulebook import rule_ids, rulebook

LINES = [line for line in rulebook("horrified").splitlines() if line]


def entry(name):
    [line] = [line for line in LINES if line.startswith(f"- **{name}**")]
    return line


def test_it_gives_each_rule_once():
    published, ours = [f"HO-{n:02}" for n in range(1, 84)], [f"HO-G{n:02}" for n in range(1, 27)]

    assert sorted(rule_ids("horrified")) == published + ours


def test_it_has_every_rule_that_the_code_cites():
    sources = Path(tabletop.__file__).parent.rglob("*.py")
    cited = {rule for path in sources for rule in re.findall(r"HO-G?\d+", path.read_text(encoding="utf-8"))}

    assert cited and cited <= set(rule_ids("horrified"))


def test_it_uses_only_the_markup_that_the_app_shows():
    title, *body = LINES

    assert title == "# Horrified"
    for line in body:
        assert re.fullmatch(r"## [\w ']{1,22}|(- )?(\*\*)?\w[^|`#_\[]*", line), line
        assert line.count("**") % 2 == 0, line


@pytest.mark.rule("HO-82")
def test_its_lists_agree_with_the_box():
    for badge in CONTENT.badges.values():
        assert f"{badge.actions} actions, starts at the {badge.start}" in entry(badge.name)
    for villager in CONTENT.villagers.values():
        assert re.search(f"at the {villager.enters}, .* safe at the {villager.safe}", entry(villager.name))
    for perk in CONTENT.perks.values():
        assert perk.text.lower() in entry(perk.name).lower()
    for card in CONTENT.cards.values():
        assert f"{card.text} Strike: {', '.join(card.strikes)}; move {card.move}, {card.dice} di" in entry(
            card.name
        )
    for item in CONTENT.items.values():
        if item.count:
            assert f"{item.name} ({'two, ' * (item.count == 2)}{item.colour} {item.strength})" in entry(
                item.place
            )
