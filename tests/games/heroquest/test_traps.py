import pytest

from tabletop.games.heroquest.quests.quest import FurnitureTrap, Treasure
from tabletop.games.heroquest.state import Trap
from tests.games.heroquest.scenario import chest, door, foe, hero, note, scenario, squares, trap

rule = pytest.mark.rule
NEEDLE = FurnitureTrap(2, "A needle darts from the lock.")


def hidden(kind, *heroes, **parts):
    """A trap at F10, in the corridor."""
    return scenario(*(heroes or [hero("Elf", "E10")]), traps=[trap(kind, "F10")], **parts)


def found(kind, *heroes, **parts):
    game = hidden(kind, *heroes, **parts)
    name = game.whose_turn
    return game.play("search-traps").until(name)


def open_pits(names):
    return lambda state: state.dungeon.traps.extend(Trap("pit", each, sprung=True) for each in squares(names))


@rule("HQ-34", "HQ-35", "HQ-39")
def test_a_hidden_pit_wounds_ends_the_turn_and_stays():
    game = hidden("pit", hero("Elf", "E10"), hero("Dwarf", "D10"), dice="33 33")
    assert game.traps == {}

    game.walk("H10")

    assert (game.at("Elf"), game["Elf"].body, game.whose_turn, game.traps) == (
        "F10",
        5,
        "Dwarf",
        {"F10": "pit"},
    )
    assert game.play("roll").refusal("disarm Dwarf to F10") == "HQ-39"


@rule("HQ-73", "HQ-G10")
def test_one_who_steps_on_an_open_pit_falls_in_and_walks_out_on_a_later_turn():
    game = scenario(hero("Elf", "E10"), prepare=open_pits("F10"), dice="33 11").play("roll")
    assert game.refusal("move Elf to G10") == "HQ-13"

    game.walk("F10")

    assert (game["Elf"].body, game.whose_turn) == (5, "Barbarian")
    assert game.wait_for("Elf").walk("H10")["Elf"].body == 5


@rule("HQ-A04", "HQ-33")
def test_a_walk_goes_round_a_found_trap_which_stays_armed():
    game = scenario(hero("Elf", "K8"), traps=[trap("pit", "L8")], dice="33").play("search-traps")

    assert game.walk("M8").state.turn.steps == 2
    assert game.walk("L8")["Elf"].body == 5


@rule("HQ-36", "HQ-G12")
def test_a_pit_is_searched_as_a_room_of_its_own():
    doors = [door("F9-F10", secret=True), door("H10-H11", secret=True)]
    game = scenario(hero("Elf", "F10"), prepare=open_pits("F10"), doors=doors, dice="[Gem]")

    assert game.play("search-treasure")["Elf"].gold == 35
    assert game.until("Elf").refusal("search-treasure") == "HQ-26"
    assert game.play("search-doors").dungeon.doors == doors[:1]


@rule("HQ-G12")
def test_a_search_of_a_pit_draws_a_card_whatever_its_room_holds():
    game = scenario(
        hero("Elf", "K8"), prepare=open_pits("K8"), notes=[note("P8", "search", Treasure(500))], dice="[Gem]"
    )

    assert game.play("search-treasure")["Elf"].gold == 35


@rule("HQ-37", "HQ-G13")
def test_a_pit_costs_a_die_though_a_hero_keeps_one():
    game = scenario(
        hero("Wizard", "K8"), prepare=open_pits("K8 L8"), foes=[foe("Goblin", "L8", body=2)], dice="S  S W"
    )

    game.play("attack Wizard to Goblin 1").until("Zargon").play("attack Goblin 1 to Wizard")

    assert (game.dice("attack"), game.dice("defend"), game["Goblin 1"].body) == ([1, 1], [1], 1)


@rule("HQ-37")
def test_the_dice_of_one_in_a_pit_read_as_numbers():
    game = scenario(hero("Dwarf", "K8"), prepare=open_pits("K8 L8"), foes=[foe("Goblin", "L8")])

    assert [str(game.defence(name)) for name in ("Dwarf", "Goblin 1")] == ["1", "0"]


@rule("HQ-38", "HQ-40", "HQ-G10")
@pytest.mark.parametrize("kind", ["pit", "block", "spear"])
@pytest.mark.parametrize("shield", "WB")
def test_any_shield_clears_a_jump_and_the_move_goes_on(kind, shield):
    game = found(kind, dice="22" + shield).play("roll", "jump Elf to G10")

    assert (game.at("Elf"), game.state.turn.steps, game["Elf"].body, game.traps) == (
        "G10",
        2,
        6,
        {"F10": kind},
    )


@rule("HQ-38", "HQ-40")
@pytest.mark.parametrize(("kind", "dice"), [("pit", ""), ("block", "SWW"), ("spear", "S")])
def test_a_skull_springs_the_trap_that_is_jumped(kind, dice):
    game = found(kind, dice="22 S" + dice).play("roll", "jump Elf to G10")

    assert (game.at("Elf"), game["Elf"].body) == ("F10", 5)


@rule("HQ-38", "HQ-G10")
def test_a_jump_needs_two_steps_and_a_free_square_beyond():
    tired = found("pit", hero("Elf", "D10"), dice="11").walk("E10")
    crowded = found("pit", hero("Elf", "E10"), hero("Dwarf", "G10"), dice="33").play("roll")

    assert tired.refusal("jump Elf to G10") == crowded.refusal("jump Elf to H10") == "HQ-38"
    assert crowded.refusal("jump Elf to G10") == "HQ-G10"


@rule("HQ-G10")
@pytest.mark.parametrize(("face", "square", "body"), [("W", "G10", 6), ("S", "E10", 5)])
def test_an_occupied_pit_can_be_jumped_but_not_entered(face, square, body):
    game = scenario(
        hero("Elf", "E10"), hero("Dwarf", "F10"), prepare=open_pits("F10"), dice="33" + face
    ).play("roll")
    assert game.refusal("move Elf to F10") == "HQ-14"

    game.play("jump Elf to G10")

    assert (game.at("Elf"), game["Elf"].body) == (square, body)


@rule("HQ-41", "HQ-42", "HQ-43")
def test_a_falling_block_wounds_and_seals_its_square():
    game = hidden("block", dice="33 SSW 66").walk("H10")
    assert (game["Elf"].body, game.dice("defend"), game.offered("move")) == (4, [], {"E10", "G10"})

    game.play("move Elf to G10")

    assert game.whose_turn == "Barbarian"
    game.wait_for("Elf").play("roll")
    assert game.refusal("move Elf to F10") == "HQ-43"
    assert game.refusal("jump Elf to E10") == "HQ-38"


@rule("HQ-G08")
def test_with_no_free_square_beside_the_block_the_nearest_will_do():
    game = hidden("block", hero("Elf", "D10"), hero("Dwarf", "E10"), hero("Wizard", "G10"), dice="33 WWW")

    assert game.walk("I10").at("Elf") == "D10"


@rule("HQ-44", "HQ-68", "HQ-G10")
@pytest.mark.parametrize(("face", "body", "turn"), [("S", 5, "Barbarian"), ("W", 6, "Elf"), ("B", 6, "Elf")])
def test_a_spear_wounds_on_a_skull_and_is_then_gone(face, body, turn):
    game = hidden("spear", dice="33" + face + "33").walk("H10")

    assert (game["Elf"].body, game.whose_turn, game.traps) == (body, turn, {})
    assert game.wait_for("Elf").walk("G10", "E10").dice("trap") == [1]


@rule("HQ-G10")
def test_one_who_is_stopped_on_an_occupied_square_goes_back():
    game = hidden("spear", hero("Elf", "C10"), hero("Dwarf", "F10"), hero("Wizard", "E10"), dice="33 S")

    assert game.walk("H10").at("Elf") == "D10"


def trapped_chest(*heroes, **parts):
    return scenario(
        *heroes, furniture=[chest("L8", trap=NEEDLE)], notes=[note("L8", "search", Treasure(80))], **parts
    )


@rule("HQ-45", "HQ-68", "HQ-G12", "HQ-G04")
@pytest.mark.parametrize("is_found", [False, True])
def test_an_armed_chest_springs_on_a_search_for_treasure_which_does_not_count(is_found):
    game = trapped_chest(hero("Elf", "P12"))
    if is_found:
        assert game.play("search-traps").until("Elf").traps == {"L8": "furniture"}

    game.play("search-treasure")

    assert (game["Elf"].body, game["Elf"].gold, game.whose_turn) == (4, 0, "Barbarian")
    assert (game.told("sprung")[0].text, game.traps) == (NEEDLE.text, {})
    assert game.wait_for("Elf").play("search-treasure")["Elf"].gold == 80


@rule("HQ-46", "HQ-G04")
def test_a_chest_is_disarmed_from_beside_it_and_searched_on_a_later_turn():
    game = trapped_chest(hero("Dwarf", "N8"), dice="33 S").play("search-traps").until("Dwarf")
    assert game.refusal("disarm Dwarf to L8") == "HQ-G04"

    game.walk("M8").play("disarm Dwarf to L8")

    assert game.whose_turn == "Barbarian"
    game.wait_for("Dwarf").play("search-treasure")
    assert (game["Dwarf"].body, game["Dwarf"].gold) == (7, 80)


@rule("HQ-47", "HQ-G11")
def test_disarming_needs_a_kit_a_found_trap_and_the_steps_to_reach_it():
    assert found("pit", dice="33").play("roll").refusal("disarm Elf to F10") == "HQ-47"
    assert (
        hidden("pit", hero("Dwarf", "E10"), dice="33").play("roll").refusal("disarm Dwarf to F10") == "HQ-47"
    )

    game = found("pit", hero("Dwarf", "C10"), dice="11")
    assert game.refusal("disarm Dwarf to F10") == game.play("roll").refusal("disarm Dwarf to F10") == "HQ-11"


@rule("HQ-48", "HQ-49", "HQ-G11")
@pytest.mark.parametrize(
    ("name", "gear", "springs_on"),
    [("Wizard", ["Tool Kit"], "S"), ("Dwarf", [], "B"), ("Dwarf", ["Tool Kit"], "B")],
)
@pytest.mark.parametrize("face", "SWB")
def test_one_die_disarms_or_springs_the_trap(name, gear, springs_on, face):
    game = found("pit", hero(name, "D10", *gear, body=3), dice="33" + face)

    game.play("roll", f"disarm {name} to F10")

    assert (game[name].body, game.traps) == ((2, {"F10": "pit"}) if face == springs_on else (3, {}))
    assert (game.at(name), game.whose_turn) == ("F10", "Barbarian")
