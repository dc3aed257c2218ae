import pytest

from tabletop.games.heroquest.state import ROCK
from tests.games.heroquest.scenario import CONTENT, door, foe, hero, named, scenario, squares

pytestmark = pytest.mark.rule("HQ-63")
rule = pytest.mark.rule


def wizard(*others, at="K8", **parts):
    return scenario(hero("Wizard", at, spells=list(CONTENT.spells)), *others, **parts)


@rule("HQ-24")
def test_a_spell_needs_line_of_sight_and_is_cast_once():
    game = wizard(hero("Elf", "L8"), foes=[foe("Orc", "N8"), foe("Orc", "N10")], dice="5")
    assert game.refusal("cast Rock Skin to Dwarf") == "HQ-24"
    assert game.refusal("cast Fire of Wrath to Orc 1") == "HQ-23"
    assert game.refusal("cast Fire of Wrath to Elf") == game.refusal("cast Rock Skin to Orc 2") == "HQ-63"

    game.play("cast Fire of Wrath to Orc 2")

    assert game.refusal("cast Rock Skin to Elf") == "HQ-09"
    assert game.until("Wizard").refusal("cast Fire of Wrath to Orc 2") == "HQ-24"


def test_the_genie_attacks_with_five_dice():
    game = wizard(foes=[foe("Gargoyle", "P9")], dice="SSSWW BWWWW")

    assert game.play("cast Genie to Gargoyle 1")["Gargoyle 1"].body == 1


@rule("HQ-G15")
def test_the_genie_opens_any_known_door_even_out_of_sight():
    game = wizard(doors=[door("E3-F3"), door("I3-J3")], foes=[foe("Orc", "H2")])
    assert game.refusal("cast Genie to I3-J3") == "HQ-63"

    assert game.play("cast Genie to E3-F3").monsters == {"Orc 1": "H2"}


def test_swift_wind_doubles_the_dice_of_the_next_move():
    game = wizard(hero("Dwarf", "P8", "Plate Mail"), dice="11 1")

    game.play("cast Swift Wind to Dwarf", "end-turn", "roll").until("Dwarf").play("roll")

    assert game.dice("move") == [2, 1]


def test_tempest_costs_a_monster_one_turn():
    game = wizard(foes=[foe("Orc", "P8"), foe("Goblin", "P12")])

    game.play("cast Tempest to Orc 1").until("Zargon")

    assert game.refusal("move Orc 1 to L8") == "HQ-51"
    assert "L8" in game.until("Zargon").offered("move", "Orc 1")


@pytest.mark.parametrize("spell", ["Heal Body", "Water of Healing"])
@pytest.mark.parametrize(("before", "after"), [(1, 5), (5, 7)])
def test_healing_restores_four_body_at_most(spell, before, after):
    game = wizard(hero("Dwarf", "P8", body=before))

    assert game.offered("cast", spell) == {"Dwarf"}
    assert game.play(f"cast {spell} to Dwarf")["Dwarf"].body == after


@rule("HQ-G15")
def test_pass_through_rock_ignores_walls_for_one_move_and_shows_each_room_entered():
    game = wizard(at="J8", foes=[foe("Orc", "P12")], dice="22 11")

    game.play("cast Pass Through Rock to Wizard").walk("M8")

    assert (game.at("Wizard"), game.monsters) == ("K8", {"Orc 1": "P12"})
    assert named(CONTENT.board.rooms["K"]) <= game.seen
    assert game.until("Wizard").play("roll").refusal("move Wizard to J8") == "HQ-13"


def test_one_who_passes_through_rock_stops_short_of_a_monster_behind_the_wall():
    game = wizard(at="J8", foes=[foe("Orc", "K8")], dice="22")

    game.play("cast Pass Through Rock to Wizard").walk("L8")

    assert (game.at("Wizard"), game.state.turn.steps, game.monsters) == ("J8", 4, {"Orc 1": "K8"})


@pytest.mark.parametrize(("way", "fate"), [(["J8"], ""), (["L8"], "dead")])
def test_one_who_stops_in_solid_rock_is_lost_with_all_they_carry(way, fate):
    game = wizard(hero("Elf", "J9"), at="J8", rock=CONTENT.board.rooms["K"], dice="11")
    game.play("cast Pass Through Rock to Wizard").walk("L8")
    assert game.at("Wizard") == "K8" and game.dungeon.marks[squares("K8")[0]] & ROCK

    game.walk(*way)

    assert (game["Wizard"].fate, game.dungeon.remains, game["Elf"].gear) == (fate, [], ["Shortsword"])


def test_rock_skin_adds_a_defend_die_until_the_first_wound():
    foes = [foe("Goblin", "L8"), foe("Goblin", "K9")]
    game = wizard(foes=foes, dice="SS WWS  SS WSS").play("cast Rock Skin to Wizard").until("Zargon")

    assert game.play("attack Goblin 1 to Wizard").defence("Wizard") == 3
    assert game.play("attack Goblin 2 to Wizard").defence("Wizard") == 2


@pytest.mark.parametrize(
    ("spell", "dice", "damage"),
    [
        ("Ball of Flame", "14", 2),
        ("Ball of Flame", "45", 1),
        ("Ball of Flame", "65", 0),
        ("Fire of Wrath", "4", 1),
        ("Fire of Wrath", "5", 0),
    ],
)
def test_fire_burns_less_for_each_five_or_six(spell, dice, damage):
    game = wizard(foes=[foe("Gargoyle", "P9")], dice=dice)

    assert game.play(f"cast {spell} to Gargoyle 1")["Gargoyle 1"].body == 3 - damage


def test_courage_adds_two_dice_to_the_next_attack():
    game = wizard(hero("Elf", "O9"), foes=[foe("Orc", "P9")], dice="WWWW WW")

    game.play("cast Courage to Elf", "end-turn", "attack Elf to Orc 1").until("Elf").play(
        "attack Elf to Orc 1"
    )

    assert game.dice("attack") == [4, 2]


@rule("HQ-A06")
def test_courage_lapses_when_no_monster_is_in_sight():
    game = wizard(hero("Elf", "K10"), doors=[door("J10-K10", open=True)], foes=[foe("Orc", "P10")], dice="33")
    game.play("cast Courage to Elf", "end-turn")

    assert "courage" in game.walk("J10")["Elf"].effects
    assert "courage" not in game.walk("J11", "J10")["Elf"].effects
    assert wizard().refusal("cast Courage to Wizard") == "HQ-A06"


@rule("HQ-72", "HQ-G15")
def test_a_sleeping_monster_neither_acts_nor_defends_until_it_rolls_a_six():
    game = wizard(
        hero("Elf", "O9"), foes=[foe("Abomination", "P9"), foe("Zombie", "K12")], dice="555 SW 123 161"
    )
    assert game.refusal("cast Sleep to Zombie 1") == "HQ-63"

    game.play("cast Sleep to Abomination 1", "end-turn", "attack Elf to Abomination 1").until("Zargon")

    assert (game["Abomination 1"].body, game.dice("defend")) == (1, [])
    assert game.refusal("attack Abomination 1 to Elf") == "HQ-51"
    assert game.until("Zargon").offered("attack", "Abomination 1") == {"Elf"}
    assert game.dice("mind") == [3, 3, 3]


@rule("HQ-72")
def test_sleep_may_be_shaken_off_at_once():
    game = wizard(foes=[foe("Orc", "P9")], dice="26")

    assert game.play("cast Sleep to Orc 1")["Orc 1"].effects == {}


def test_veil_of_mist_passes_monsters_for_one_move():
    game = wizard(at="E10", foes=[foe("Orc", "F10")], dice="11 11")

    game.play("cast Veil of Mist to Wizard", "roll")
    assert game.refusal("move Wizard to F10") == "HQ-14"
    game.walk("G10").wait_for("Wizard").play("roll")

    assert game.refusal("move Wizard to E10") == "HQ-13"
