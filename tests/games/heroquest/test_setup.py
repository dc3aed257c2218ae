import pytest

import tabletop
from tabletop.games.heroquest.quests.quest import Kit
from tests.games.heroquest.scenario import CONTENT, door, foe, muster, named

rule = pytest.mark.rule


@rule("HQ-01")
@pytest.mark.parametrize(
    ("players", "seats"), [(1, [0, 0, 0, 0]), (2, [0, 0, 1, 1]), (3, [0, 0, 1, 2]), (4, [0, 1, 2, 3])]
)
def test_the_players_share_four_heroes_and_zargon_sits_after_them(players, seats):
    game = muster(players)

    assert [hero.name for hero in game.state.heroes] == ["Barbarian", "Dwarf", "Elf", "Wizard"]
    assert [hero.seat for hero in game.state.heroes] == seats
    assert game.match.seat_names()[players:] == ["Zargon"]


def test_the_players_may_say_who_plays_whom():
    game = muster(2, {"heroes": "1,0,1,0"})

    assert game.match.seat_names() == ["the Dwarf and the Wizard", "the Barbarian and the Elf", "Zargon"]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("quest", 0),
        ("quest", 11),
        ("quest", True),
        ("quest", None),
        ("quest", "nowhere.toml"),
        ("difficulty", "easy"),
        ("heroes", [0, 0, 0, 0]),
        ("heroes", [0, 1, 2, 1]),
        ("heroes", 7),
        ("wide_figures", "maybe"),
        ("monsters", "orc"),
    ],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(ValueError, match=option):
        tabletop.new_match("heroquest", 2, 1, **{option: value})


def test_a_campaign_starts_with_its_first_quest():
    with pytest.raises(ValueError, match="quest cannot be chosen"):
        tabletop.new_match("heroquest", 2, 1, quest=3, campaign=True)


@rule("HQ-02")
def test_only_the_entrance_room_is_laid_out():
    game = muster(doors=[door("E3-F3"), door("F2-F1")], foes=[foe("Orc", "G3")])

    assert game.seen == named(CONTENT.board.rooms["A"])
    assert (game.dungeon.doors, game.monsters) == ([door("E3-F3")], {})
    assert [game.at(hero.name) for hero in game.state.heroes] == ["B2", "C2", "B3", "C3"]


@rule("HQ-25")
def test_the_wizard_picks_an_element_then_the_elf_and_the_wizard_has_the_rest():
    game = muster(4)
    assert game.decision.seat == 3

    game.play("choose Air")
    assert game.decision.seat == 2
    assert game.refusal("choose Air") == "HQ-25"
    game.play("choose Water")

    elements = CONTENT.elements
    assert game["Elf"].spells == elements["Water"]
    assert sorted(game["Wizard"].spells) == sorted(elements["Air"] + elements["Earth"] + elements["Fire"])


@rule("HQ-08", "HQ-05")
def test_the_heroes_fix_their_order_and_zargon_follows_them():
    game = muster(foes=[foe("Orc", "E4")])
    game.play("choose Fire", "choose Earth", "swap Wizard to Barbarian", "begin")

    turns = []
    for _ in range(6):
        turns.append(game.whose_turn)
        game.play("end-turn")

    assert turns == ["Wizard", "Dwarf", "Elf", "Barbarian", "Zargon", "Wizard"]
    assert game.told("story")[0].text == "Down you go."


@rule("HQ-A14", "HQ-G17")
def test_a_quest_played_alone_has_its_kit_and_a_campaign_starts_with_nothing():
    kits = [Kit("Dwarf", ("Helmet",))]
    alone, campaign = muster(kits=kits), muster(options={"campaign": True}, kits=kits)

    assert alone["Dwarf"].gear == ["Shortsword", "Helmet"]
    assert campaign["Dwarf"].gear == ["Shortsword"]
    assert [hero.gold for hero in campaign.state.heroes] == [0] * 4


@rule("HQ-63")
def test_the_spell_ring_holds_a_second_cast_of_the_spell_named():
    game = muster(kits=[Kit("Elf", ("Spell Ring",))])

    game.play("choose Fire", "choose Earth", "choose Rock Skin", "begin").wait_for("Elf")
    game.play("cast Rock Skin to Elf").until("Elf").play("cast Rock Skin to Dwarf").until("Elf")

    assert game.refusal("cast Rock Skin to Wizard") == "HQ-24"
