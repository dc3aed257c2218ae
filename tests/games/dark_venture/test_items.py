"""Searching, inventories, trading, resources and crafting."""

import pytest

from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.stats import slots
from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    FORGE,
    ISLE,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)

PIP = "Pip the Lamplighter"
SIX = ["Arc Lance", "Beetle Plate", "Mirror Shield", "Folding Coracle", "Prism Sword", "Solar Staff"]
METAL = ["Metal 1", "Metal 2"]


def at_the_forge(*holding, **fields):
    return scenario(player(at=FORGE, holding=holding), isle=ISLE, **fields)


@pytest.mark.rule("DV-10", "DV-22", "DV-G11")
def test_a_search_can_be_tried_again_until_it_finds_an_item():
    game = scenario(dice=[3, 4], top=["Prism Sword"])

    game.play(f"search {TORS}")
    assert (game.hero.items, game.state.searched) == ([], [])
    game.play(f"search {TORS}")

    assert (game.hero.items, game.state.searched, game.ap) == (["Prism Sword"], [CROSSROADS], 1)
    assert game.rolls == [(1, 4, 8)] * 2
    assert game.refusal(f"search {TORS}") == "DV-22"


@pytest.mark.rule("DV-G24")
def test_a_search_that_could_give_nothing_is_not_offered():
    assert scenario(all_drawn=["items"]).refusal(f"search {TORS}") == "DV-G24"
    assert scenario(player(follower="Horse")).refusal("search Horse") == "DV-10"


@pytest.mark.rule("DV-G25")
@pytest.mark.parametrize("dropped", ["Arc Lance", "Tactical Vest"])
def test_with_no_slot_free_the_find_or_another_item_is_left_lying(dropped):
    game = scenario(player(holding=SIX), dice=[6], top=["Tactical Vest"])
    game.play(f"search {TORS}")

    assert game.decision.suggested.piece == "Folding Coracle"
    game.play(f"drop {dropped}")
    assert game.state.ground == {CROSSROADS: [dropped]}
    assert set(game.hero.items) == {*SIX, "Tactical Vest"} - {dropped}


@pytest.mark.rule("DV-08", "DV-19", "DV-G11")
def test_dropping_is_free_and_picking_up_is_not():
    game = scenario(player(wearing=["Prism Sword"]), ground={FORD: ["Arc Lance"]})

    game.play("drop Prism Sword")
    assert (game.hero.items, game.hero.equipped, game.ap) == ([], [], 3)
    assert game.refusal(f"take Arc Lance to {TORS}") == "DV-08"
    game.play(f"take Prism Sword to {TORS}")
    assert (game.hero.items, game.hero.equipped, game.ap) == (["Prism Sword"], [], 2)


@pytest.mark.rule("DV-18", "DV-G11")
def test_the_slots_of_an_inventory():
    def may_take(item, name, **fields):
        game = scenario(player(**fields), ground={CROSSROADS: [item]})
        return (item, name) in game.offered("take")

    assert may_take("Tactical Vest", TORS, holding=SIX[:5])
    assert not may_take("Tactical Vest", TORS, holding=SIX)
    assert may_take("Ore 1", TORS, holding=[*SIX[:5], "Wood 1", "Meat 1"])
    assert not may_take("Ore 1", TORS, holding=[*SIX[:5], "Wood 1", "Meat 1", "Ore 2"])
    assert may_take("Tactical Vest", PIP, follower=figure(PIP, holding=SIX[:2]))
    assert not may_take("Tactical Vest", PIP, follower=figure(PIP, holding=SIX[:3]))
    assert not may_take("Ore 1", "Horse", follower="Horse")


@pytest.mark.rule("DV-41")
def test_an_egg_has_no_inventory():
    game = scenario(npcs=[figure("Dhargon Egg 1", FORD), figure("Dhargon Collector 1", FORD)])

    assert [slots(CONTENT, game.state, npc) for npc in game.state.figures_at(FORD)] == [0, 3]


@pytest.mark.rule("DV-09", "DV-G11")
def test_equipping_replaces_the_item_of_the_same_sort():
    worn = ["Beetle Plate", "Mirror Shield", "Ogre's Tooth", "Prism Sword"]
    game = scenario(player(wearing=worn, holding=["Arc Lance", "Owl's Milk"]))

    assert game.refusal(f"equip Owl's Milk to {TORS}") == "DV-G11"
    game.play(f"equip Arc Lance to {TORS}")
    assert (game.hero.equipped, game.ap) == (["Arc Lance", *worn[:3]], 2)
    assert "Prism Sword" in game.hero.items


@pytest.mark.rule("DV-06")
def test_giving_to_your_own_follower_needs_no_consent():
    game = scenario(player(wearing=["Prism Sword"], follower=PIP))
    game.play(f"give Prism Sword to {PIP}")

    assert (game.hero.equipped, game.figure(PIP).items, game.ap) == ([], ["Prism Sword"], 2)


@pytest.mark.rule("DV-06", "DV-G11", "DV-G25")
def test_a_trade_needs_consent_and_both_in_one_location():
    apart = scenario(player(holding=["Ore 1"]), player(ULM, FORD))
    assert apart.refusal(f"give Ore 1 to {ULM}") == "DV-G25"

    game = scenario(player(holding=["Ore 1", "Tactical Vest"]), player(ULM, holding=SIX))
    assert game.refusal(f"give Ore 1 to {ULM}") == "DV-G11"
    game.play("trade Ore 1 to Prism Sword")
    assert str(game.decision.suggested) == "1: decline"
    game.play("1: decline")
    assert game.ap == 3
    assert game.refusal("trade Ore 1 to Prism Sword") == "DV-G11"

    game.play("trade Tactical Vest to Prism Sword", "1: agree")
    assert (game.hero.items, game.ap) == (["Ore 1", "Prism Sword"], 2)
    assert "Tactical Vest" in game.figure(ULM).items


@pytest.mark.rule("DV-29")
def test_collecting_by_hero_or_follower():
    game = scenario(player(ULM, follower=PIP), dice=[3, 3, 3, 4, 6, 1], top=["Wood 1", "Ore 1"])
    game.play(f"collect {ULM}", f"collect {ULM}", f"collect {PIP}")

    assert game.rolls == [(2, 4, 11)] * 3
    assert (game.hero.items, game.figure(PIP).items, game.ap) == (["Wood 1"], ["Ore 1"], 0)


@pytest.mark.rule("DV-30", "DV-31", "DV-G33")
def test_nothing_is_collected_until_a_resource_is_spent():
    game = scenario(player(holding=["Water 1"], health=9), all_drawn=["resources"], dice=[1, 6, 6])
    assert game.refusal(f"collect {TORS}") == "DV-31"

    game.play(f"use Water 1 to {TORS}")
    assert game.state.decks["resources"].discards == ["Water 1"]
    game.play(f"collect {TORS}")
    assert game.hero.items == ["Water 1"]


@pytest.mark.rule("DV-34", "DV-35", "DV-X22")
def test_smelting_at_the_forge_is_free():
    game = at_the_forge("Ore 1", turn=Turn(0))
    game.play(f"smelt {TORS}")

    assert (game.kinds(game.hero.items), len(game.state.piles["Metal"])) == (["Metal"], 7)
    assert game.state.decks["resources"].discards == ["Ore 1"]
    assert game.refusal(f"smelt {TORS}") == "DV-35"


def test_a_meteor_fragment_is_smelted_last():
    game = at_the_forge("Ore 1", "Ore 2", marks={"Ore 1": "meteor"})
    game.play(f"smelt {TORS}")

    assert "Ore 1" in game.hero.items


@pytest.mark.rule("DV-32", "DV-G33", "DV-G17")
def test_a_kiln_that_is_held_or_lies_here_smelts_for_one_ap():
    assert scenario(player(holding=["Ore 1"])).refusal(f"smelt {TORS}") == "DV-G33"
    theirs = scenario(player(holding=["Ore 1"]), player(ULM, holding=["Smelting Kiln"]))
    assert theirs.refusal(f"smelt {TORS}") == "DV-G33"
    for game in (
        scenario(player(holding=["Ore 1"], follower=figure(PIP, holding=["Smelting Kiln"]))),
        scenario(player(holding=["Ore 1"]), ground={CROSSROADS: ["Smelting Kiln"]}),
    ):
        game.play(f"smelt {TORS}")
        assert (game.hero.items, game.ap) == (["Metal 1"], 2)


@pytest.mark.rule("DV-X01")
def test_an_empty_pile_blocks_its_action():
    assert at_the_forge("Ore 1", all_drawn=["Metal"]).refusal(f"smelt {TORS}") == "DV-X01"
    trapper = scenario(player(holding=["Small Animal Trap 1"]), all_drawn=["Meat"])
    assert trapper.refusal("use Small Animal Trap 1") == "DV-X01"


@pytest.mark.rule("DV-36", "DV-X01")
@pytest.mark.parametrize("found", ["Prism Sword", "Dowsing Bone", "Turtle Shield"])
def test_forging_digs_for_a_sword_a_tool_or_a_shield(found):
    game = at_the_forge(*METAL, top=["Arc Lance", "Tactical Vest", "Ogre's Tooth", found, "Leech Blade"])
    game.play(f"forge {TORS}")

    assert (game.hero.items, game.ap, len(game.state.piles["Metal"])) == ([found], 2, 8)


@pytest.mark.rule("DV-X22")
def test_a_forging_that_finds_nothing_spends_nothing():
    game = at_the_forge(*METAL, top=["Arc Lance"], all_drawn=["items"])
    game.play(f"forge {TORS}")

    assert (game.hero.items, game.ap) == (METAL, 3)


@pytest.mark.rule("DV-37", "DV-38", "DV-X22")
@pytest.mark.parametrize(("dice", "rise"), [((4, 5), 2), ((4, 4), 1)])
def test_an_upgrade_is_once_only_whatever_the_roll(dice, rise):
    game = at_the_forge(*METAL, "Metal 3", "Metal 4", "Prism Sword", "Arc Lance", dice=dice)
    assert game.refusal("upgrade Arc Lance") == "DV-37"
    game.play("upgrade Prism Sword")

    assert (game.state.upgrades, game.rolls, game.ap) == ({"Prism Sword": rise}, [(2, 4, 13)], 3)
    assert game.kinds(game.hero.items).count("Metal") == 2
    assert game.refusal("upgrade Prism Sword") == "DV-38"


@pytest.mark.rule("DV-G33", "DV-G17")
def test_the_hammer_and_anvil_forge_and_upgrade_for_one_ap_each():
    things = ["Hammer & Anvil", *METAL, "Metal 3", "Metal 4", "Ore 1"]
    game = scenario(player(holding=things), top=["Turtle Shield"])
    assert game.refusal(f"smelt {TORS}") == "DV-G33"
    game.play(f"forge {TORS}", "upgrade Turtle Shield")

    assert (game.state.upgrades, game.ap) == ({"Turtle Shield": 1}, 1)


@pytest.mark.rule("DV-33", "DV-G17")
def test_a_trap_gives_meat_once_in_a_turn():
    game = scenario(player(holding=["Small Animal Trap 1"]))
    game.play("use Small Animal Trap 1")

    assert (game.kinds(game.hero.items), game.ap) == (["Meat", "Small Animal Trap"], 2)
    assert len(game.state.piles["Meat"]) == 3
    assert game.refusal("use Small Animal Trap 1") == "DV-G17"


@pytest.mark.rule("DV-G17", "DV-X28")
def test_two_wood_make_a_shield():
    assert scenario(player(holding=["Wood 1"])).refusal(f"carve {TORS}") == "DV-G17"
    game = scenario(player(holding=["Wood 1", "Wood 2"]))
    game.play(f"carve {TORS}")

    assert (game.kinds(game.hero.items), game.ap) == (["Wooden Shield"], 2)


@pytest.mark.rule("DV-G32")
def test_the_soul_item_is_neither_used_nor_equipped():
    def holding(item):
        return scenario(player(holding=[item]), marks={item: "soul"})

    assert holding("Owl's Milk").refusal("use Owl's Milk") == "DV-G32"
    assert holding("Prism Sword").refusal(f"equip Prism Sword to {TORS}") == "DV-G32"
