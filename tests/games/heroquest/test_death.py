import pytest

from tabletop.games.heroquest.quests.quest import Objective
from tests.games.heroquest.scenario import door, foe, hero, scenario, trap

rule = pytest.mark.rule


def struck_down(*heroes, dice="", **parts):
    """An orc at L8 takes the Elf's last Body point."""
    game = scenario(*heroes, foes=[foe("Orc", "L8")], dice="SSS BB" + dice, **parts)
    return game.until("Zargon").play("attack Orc 1 to Elf")


def fallen_in_a_pit(*heroes, dice="", **parts):
    """The Elf dies at L10 with nobody by."""
    elf = hero("Elf", "M10", "Helmet", body=1, gold=40)
    gate = door("J10-K10", open=True)
    return scenario(elf, *heroes, traps=[trap("pit", "L10")], doors=[gate], dice="11" + dice, **parts).walk(
        "L10"
    )


@rule("HQ-55", "HQ-G14")
@pytest.mark.parametrize(("cure", "body"), [("use Potion of Healing", 2), ("cast Heal Body to Elf", 4)])
def test_at_0_body_a_hero_may_heal_counting_from_0(cure, body):
    game = struck_down(
        hero("Elf", "K8", "Potion of Healing", body=1, spells=["Heal Body", "Rock Skin"]), dice="2"
    )
    assert (game.decision.topic, game.decision.seat) == ("dying", 0)
    assert game.refusal("cast Rock Skin to Elf") == "HQ-55"

    game.play(cure)

    assert (game["Elf"].body, game.whose_turn) == (body, "Zargon")


@rule("HQ-56")
def test_nobody_elses_potion_or_spell_saves_a_hero():
    game = struck_down(
        hero("Elf", "K8", body=1), hero("Wizard", "K9", "Potion of Healing", spells=["Heal Body"])
    )

    assert game["Elf"].fate == "dead"
    assert game.play("end-turn").whose_turn == "Wizard"


@rule("HQ-G01", "HQ-56")
@pytest.mark.parametrize(
    ("is_strict", "acts", "is_asked"), [(False, True, True), (True, False, True), (True, True, False)]
)
def test_a_switch_bars_the_last_spell_of_one_who_has_acted(is_strict, acts, is_asked):
    elf = hero("Elf", "K8", body=1, spells=["Heal Body"])
    game = scenario(
        elf, foes=[foe("Orc", "L8")], dice="WW" * acts + "SSS BB", options={"strict_healing": is_strict}
    )
    game.play(*["attack Elf to Orc 1"] * acts).until("Zargon").play("attack Orc 1 to Elf")

    assert (game.decision.topic == "dying") == is_asked
    assert game.play(*["decline"] * is_asked)["Elf"].fate == "dead"


@rule("HQ-57")
def test_the_nearest_hero_in_the_room_takes_up_what_the_dead_carried():
    game = struck_down(hero("Elf", "K8", body=1, gold=40), hero("Dwarf", "P12"), hero("Wizard", "K10"))

    assert (game["Wizard"].gear, game["Wizard"].gold, game["Dwarf"].gold) == (["Dagger", "Shortsword"], 40, 0)


@rule("HQ-58", "HQ-G09")
def test_with_only_a_monster_there_it_is_all_lost_and_perhaps_the_quest_too():
    game = struck_down(
        hero("Elf", "K8", "Old Crown", body=1), objective=Objective("fetch", "Fetch it.", "Old Crown")
    )

    assert (game.dungeon.remains, game.dungeon.is_hopeless, game.dungeon.is_met) == ([], True, False)
    assert game.play("0: concede").outcome.rule == "HQ-71"


@rule("HQ-58")
def test_losing_a_quests_own_thing_does_not_matter_unless_it_is_to_be_fetched():
    game = struck_down(
        hero("Elf", "K8", "Old Crown", body=1), objective=Objective("clear", "Go.", "Old Crown")
    )

    assert (game.dungeon.remains, game.dungeon.is_hopeless) == ([], False)


@rule("HQ-G06")
def test_with_nobody_there_it_lies_until_a_hero_comes():
    game = fallen_in_a_pit(hero("Dwarf", "J10"), dice="11")
    assert game["Dwarf"].gold == 0

    game.walk("K10")

    assert (game["Dwarf"].gear, game["Dwarf"].gold) == (["Shortsword", "Shortsword", "Helmet"], 40)


@rule("HQ-G06")
def test_or_until_a_monster_comes():
    game = fallen_in_a_pit(foes=[foe("Orc", "H10")]).wait_for("Zargon")

    assert game.dungeon.remains != []
    assert game.play("move Orc 1 to K10").dungeon.remains == []


@rule("HQ-G06")
def test_in_a_corridor_a_hero_in_sight_is_near_enough():
    game = scenario(
        hero("Elf", "E10", body=1, gold=40), hero("Dwarf", "J10"), traps=[trap("pit", "D10")], dice="11"
    )

    assert game.walk("D10")["Dwarf"].gold == 40


@rule("HQ-G14", "HQ-63")
def test_the_elixir_brings_a_hero_back_beside_its_user_with_what_still_lay_there():
    game = fallen_in_a_pit(hero("Dwarf", "E10", "Elixir of Life"))
    assert game.refusal("use Elixir of Life to Wizard") == "HQ-63"

    game.play("use Elixir of Life to Elf")

    elf = game["Elf"]
    assert (game.at("Elf"), elf.body, elf.gear, elf.gold) == ("D10", 6, ["Shortsword", "Helmet"], 40)
    assert game["Dwarf"].gear == ["Shortsword"] and game.until("Elf").decision.topic == "turn"


@rule("HQ-A03")
def test_on_gentle_a_fallen_hero_returns_at_the_stairs():
    game = struck_down(hero("Elf", "K8", "Helmet", body=1, gear=["Dagger"]), options={"difficulty": "gentle"})

    assert (game.at("Elf"), game["Elf"].body, game["Elf"].gear) == ("B2", 6, ["Dagger"])
