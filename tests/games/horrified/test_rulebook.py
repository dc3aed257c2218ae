import re
from functools import partial

import pytest

from tests.games.horrified.scenario import CONTENT
from tests.games.rulebook import entry_in, rule_ids

entry = partial(entry_in, "horrified")


def test_it_gives_each_rule_once():
    published, ours = [f"HO-{n:02}" for n in range(1, 84)], [f"HO-G{n:02}" for n in range(1, 27)]

    assert sorted(rule_ids("horrified")) == published + ours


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
