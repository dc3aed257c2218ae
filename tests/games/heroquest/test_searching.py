import pytest

from tabletop.games.heroquest.quests.quest import Treasure
from tests.games.heroquest.scenario import CONTENT, chest, door, foe, hero, note, scenario, squares, trap

rule = pytest.mark.rule
GATE = door("J10-K10", open=True)


@rule("HQ-26")
def test_each_hero_searches_each_room_once_and_no_corridor():
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "P8"), hero("Wizard", "E10"), dice="[Gem][Gem]")

    game.play("search-treasure", "end-turn", "search-treasure", "end-turn")

    assert game.refusal("search-treasure") == "HQ-26"
    assert game.until("Elf").refusal("search-treasure") == "HQ-26"
    assert (game["Elf"].gold, game["Dwarf"].gold) == (35, 35)


@rule("HQ-65")
def test_a_monster_in_the_room_forbids_a_search_for_treasure_but_one_outside_does_not():
    guarded = scenario(hero("Elf", "K10"), foes=[foe("Orc", "P8")])
    watched = scenario(hero("Elf", "K10"), foes=[foe("Orc", "H10")], doors=[GATE], dice="[Gem]")

    assert guarded.refusal("search-treasure") == "HQ-65"
    assert watched.play("search-treasure")["Elf"].gold == 35


@rule("HQ-27")
def test_special_treasure_is_found_once_and_then_cards_are_drawn():
    hoard = note("P12", "search", Treasure(100, ("Orc's Bane",), (4,)))
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "P8"), notes=[hoard], dice="[Gold 15]")

    game.play("search-treasure", "end-turn", "search-treasure")

    assert (game["Elf"].gold, game["Elf"].gear) == (
        100,
        ["Shortsword", "Orc's Bane", "Potion of Healing (4)"],
    )
    assert [event.target for event in game.told("drew")] == ["Dwarf"]


@rule("HQ-A14")
def test_an_artifact_that_a_hero_holds_is_not_found_again():
    hoard = note("P12", "search", Treasure(items=("Orc's Bane", "Helmet")))
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "P8", "Orc's Bane", "Helmet"), notes=[hoard])

    assert game.play("search-treasure")["Elf"].gear == ["Shortsword", "Helmet"]


@rule("HQ-29", "HQ-63")
@pytest.mark.parametrize(
    ("card", "count", "gold"),
    [
        ("Gold 15", 2, 15),
        ("Gold 25", 2, 25),
        ("Gem", 2, 35),
        ("Jewels", 2, 50),
        ("Potion of Healing", 3, 0),
        ("Potion of Strength", 1, 0),
        ("Potion of Defense", 1, 0),
        ("Heroic Brew", 1, 0),
    ],
)
def test_a_reward_goes_on_the_sheet_and_its_card_stays_out(card, count, gold):
    game = scenario(hero("Elf", "K8"), dice=f"[{card}]").play("search-treasure")

    assert (game["Elf"].gold, game["Elf"].gear[1:]) == (gold, [] if gold else [card])
    assert (len(game.dungeon.deck), game.dungeon.deck.count(card)) == (23, count - 1)


@rule("HQ-30", "HQ-63")
@pytest.mark.parametrize("card", ["Arrow Hazard", "Hole Hazard"])
def test_a_hazard_wounds_ends_the_turn_and_goes_back(card):
    game = scenario(hero("Elf", "K8"), dice=f"[{card}] 11").play("search-treasure")

    assert (game["Elf"].body, game.whose_turn, game.dungeon.deck.count(card)) == (5, "Barbarian", 2)
    assert game.until("Elf").walk("M8").at("Elf") == "M8"


@rule("HQ-28", "HQ-30", "HQ-G16")
def test_a_wandering_monster_comes_as_near_as_it_can_and_attacks_at_once():
    game = scenario(hero("Elf", "K8"), wandering="Zombie", dice="[Wandering Monster] SS WB").play(
        "search-treasure"
    )
    assert (game.decision.seat, game.offered("place")) == (1, {"L8", "K9"})

    game.play("place Zombie 1 to K9")

    assert (game.monsters, game["Elf"].body, game.whose_turn) == ({"Zombie 1": "K9"}, 5, "Elf")
    assert game.dungeon.deck == CONTENT.treasure_deck() and game.dungeon.deck.count("Wandering Monster") == 6


@rule("HQ-70")
def test_a_wandering_monster_with_no_room_beside_the_searcher_waits():
    game = scenario(
        hero("Elf", "K8"),
        hero("Dwarf", "L8"),
        furniture=[chest("K9"), chest("L9")],
        dice="[Wandering Monster]",
    )

    game.play("search-treasure")

    assert (game.monsters, game.told("attacked")) == ({"Orc 1": "M8"}, [])
    assert game.until("Zargon").offered("attack") == {"Dwarf"}


@rule("HQ-31", "HQ-32")
def test_a_search_finds_the_secret_doors_of_the_area_and_they_are_shut():
    doors = [door("J10-K10", secret=True), door("E9-E10", secret=True)]
    game = scenario(hero("Elf", "K10"), doors=doors)
    assert game.dungeon.doors == [] and game.refusal("open Elf to J10-K10") == "HQ-06"

    game.play("search-doors")

    assert game.dungeon.doors == doors[:1] and "J10" not in game.seen
    assert "E10" in game.play("open Elf to J10-K10").seen


@rule("HQ-31")
def test_a_secret_door_across_a_corridor_is_a_wall_until_it_is_found():
    game = scenario(hero("Elf", "E10"), doors=[door("E10-F10", secret=True)])
    assert game.dungeon.walls == [squares("E10 F10")] and "F10" not in game.seen

    game.play("search-doors", "open Elf to E10-F10")

    assert game.dungeon.walls == [] and "J10" in game.seen


@rule("HQ-31", "HQ-33")
def test_a_monster_in_sight_forbids_a_search_for_doors_or_traps():
    game = scenario(hero("Elf", "K10"), hero("Dwarf", "J10"), foes=[foe("Orc", "C10")], doors=[GATE])

    assert (game.refusal("search-doors"), game.refusal("search-traps")) == ("HQ-31", "HQ-33")


@rule("HQ-33", "HQ-69", "HQ-G04")
def test_a_search_marks_the_traps_of_the_area_only():
    traps = [trap("pit", "K10"), trap("spear", "E10"), trap("block", "A3")]
    game = scenario(hero("Elf", "J10"), hero("Dwarf", "P8"), traps=traps, doors=[GATE])

    assert game.play("search-traps").traps == {"E10": "spear"}
    assert game.play("end-turn", "search-traps").traps == {"E10": "spear", "K10": "pit"}


@rule("HQ-A06")
def test_a_place_is_searched_once_for_traps_and_once_for_doors():
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "P8"), hero("Wizard", "P9"))

    game.play("search-traps", "end-turn", "search-doors", "end-turn")

    assert game.refusal("search-traps") == game.refusal("search-doors") == "HQ-A06"
