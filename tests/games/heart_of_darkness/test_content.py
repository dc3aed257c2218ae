"""The box, the rulebook's lists, and the odds that a table shows."""

import shutil
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from tabletop.assets import BOARDS
from tabletop.games.heart_of_darkness.loading import load_content
from tabletop.games.heart_of_darkness.outlook import roll_for
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError
from tabletop.rules.moves import parse_move
from tests.games.heart_of_darkness.scenario import BLANK, CONTENT, GAME, HIT, player, scenario
from tests.games.rulebook import entry_in, rule_ids

entry = partial(entry_in, GAME.name)


def test_the_rulebook_gives_each_rule_once():
    ids = [f"HD-{number:02}" for number in range(1, 148)]
    for letter, count in {"G": 35, "A": 7, "W": 5, "C": 5}.items():
        ids += [f"HD-{letter}{number:02}" for number in range(1, count + 1)]

    assert sorted(rule_ids(GAME.name)) == sorted(ids)


def test_the_rulebooks_lists_agree_with_the_box():
    for kind in (CONTENT.protagonists, CONTENT.cards, CONTENT.quests, CONTENT.curses, CONTENT.events):
        for card in kind.values():
            assert card.text in entry(card.name)
    for each in CONTENT.protagonists.values():
        assert f"Strength {each.strength}, sanity {each.sanity}." in entry(each.name)
    for quest in CONTENT.quests.values():
        assert f"Begin: {quest.begin_text} Complete: {quest.task_text}" in entry(quest.name)
    for plan in CONTENT.campaign.scenarios:
        assert plan.story in entry(plan.name)
    for ending in CONTENT.campaign.endings:
        assert not ending.won or f"{ending.hope} hope and {ending.hope_per_player} more" in entry(ending.name)


@pytest.mark.parametrize(
    ("file", "right", "wrong", "complaint"),
    [
        ("board", 'paths = ["Cliffs"]', 'paths = ["Cliffs", "Cave"]', "no such path back"),
        ("places", '"Stranded Ship"', '"Stranded Shop"', "did you mean Stranded Ship"),
        ("quests", 'at = "Ruins"', 'at = "Causeway"', "cannot name 'Causeway'"),
        ("curses", "combat =", "kombat =", "kombat"),
        ("loot", '"Knife"', '"Axe"', "listed twice"),
        ("loot", '"Knife"', '"Fog"', "both called Fog"),
        ("campaign", '["Revolver"]', '["Shotgun"]', "more cards than there are"),
    ],
)
def test_a_mistake_in_the_box_is_named(file, right, wrong, complaint, tmp_path):
    path = shutil.copytree(BOARDS / GAME.name, tmp_path / "box") / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong, 1), encoding="utf-8")

    with pytest.raises(ContentError, match=complaint):
        load_content(Edition(path.parent))


@pytest.mark.rule("HD-G02")
@pytest.mark.parametrize(
    ("text", "kind", "chance"),
    [
        ("fight Knife", "slain", "131/243"),
        ("play Snare", "trap-made", "65/81"),
        ("play Dawn", "darkness", "1/3"),
    ],
)
def test_the_odds_shown_are_those_of_playing_every_roll(text, kind, chance):
    def position(dice=()):
        soldier = player("Soldier", "Cave", "Knife", "Snare", "Dawn")
        return scenario(soldier, creatures={"Crawler 1": "Cave", "Crawler 2": "Cave"}, darkness=2, dice=dice)

    roll, passes = roll_for(CONTENT, position().match.view(0), parse_move(text, 0)), []
    for dice in product([HIT, BLANK, BLANK], repeat=roll.dice + roll.rerolls):
        game = position(dice)
        game.play(text)
        passes.append(len(game.told(kind)) == roll.needed)

    assert roll.chance(CONTENT) == Fraction(sum(passes), len(passes)) == Fraction(chance)
