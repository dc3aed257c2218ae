from collections import Counter

import pytest

from tabletop.games.heroquest.loading import load_content
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError
from tests.games.box import misprinted
from tests.games.heroquest.scenario import CONTENT, muster
from tests.games.rulebook import entry_in, rule_ids, rulebook

rule = pytest.mark.rule


@rule("HQ-63")
def test_the_board_has_22_rooms_and_148_squares_of_corridor():
    board = CONTENT.board

    assert (len(board.room_of), len(board.rooms), len(board.corridor)) == (26 * 19, 22, 148)
    assert Counter(len(squares) for squares in board.rooms.values()) == {
        6: 2,
        12: 3,
        15: 4,
        16: 8,
        20: 4,
        30: 1,
    }


@rule("HQ-63")
def test_the_heroes_are_as_on_their_cards():
    heroes = muster().state.heroes
    cards = [CONTENT.heroes[hero.name] for hero in heroes]

    assert [
        (card.attack, card.defend, hero.body, card.mind, *hero.gear)
        for hero, card in zip(heroes, cards, strict=True)
    ] == [
        (3, 2, 8, 2, "Broadsword"),
        (2, 2, 7, 3, "Shortsword"),
        (2, 2, 6, 4, "Shortsword"),
        (1, 2, 4, 6, "Dagger"),
    ]


def test_the_rulebook_gives_each_rule_once():
    series = {"HQ-": 73, "HQ-A": 14, "HQ-G": 18}

    assert sorted(rule_ids("heroquest")) == [
        f"{prefix}{number:02}" for prefix, count in series.items() for number in range(1, count + 1)
    ]


def test_the_rulebooks_lists_agree_with_the_box():
    book = rulebook("heroquest")
    for each in (*CONTENT.spells.values(), *CONTENT.dread_spells.values()):
        assert f"- **{each.name}** {each.text}" in book
    for gear in CONTENT.gear.values():
        assert f"{gear.price} gold. " * bool(gear.price) + gear.text in entry_in("heroquest", gear.name)
    for card in CONTENT.treasure.values():
        assert f"{card.count} in the deck" in entry_in("heroquest", card.name)
    for each in (*CONTENT.heroes.values(), *CONTENT.monsters.values()):
        figures = f"Attack {each.attack}, Defend {each.defend}, Body {each.body}, Mind {each.mind}"
        assert figures in entry_in("heroquest", each.name)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("heroes", '"Broadsword"', '"Broadswrod"', "did you mean Broadsword?"),
        ("gear", 'twice_against = "Orc"', 'twice_against = "Ork"', "did you mean Orc?"),
        ("gear", 'effect = "swift"', "", "Potion of Speed is a potion"),
        ("spells", "up_to = 6", "up_to = 5", "a band for every roll"),
        ("spells", 'target = "line"', 'target = "gear"', "Lightning Bolt cannot burn"),
        ("treasure", 'gear = "Heroic Brew"', 'gear = "Heroic Stew"', "did you mean Heroic Brew?"),
        ("board", ".AAAABBBBCCC..", ".AAAA", "rows"),
    ],
)
def test_a_fault_in_the_content_is_named(tmp_path, file, old, new, complaint):
    with pytest.raises(ContentError, match=f"{file}.toml: .*{complaint}"):
        load_content(Edition(misprinted("heroquest", file, old, new, tmp_path)))
