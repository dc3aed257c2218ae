import pytest

from tabletop.games.heroquest.paths import known_routes
from tabletop.games.heroquest.quests.quest import Treasure
from tabletop.games.heroquest.state import RUBBLE
from tests.games.heroquest.scenario import (
    CONTENT,
    chest,
    door,
    foe,
    hero,
    named,
    note,
    scenario,
    squares,
    trap,
)

rule = pytest.mark.rule


@rule("HQ-11", "HQ-12")
def test_a_hero_moves_up_to_the_roll_along_rows_and_columns():
    game = scenario(hero("Elf", "K8"), dice="11")
    assert game.refusal("move Elf to K9") == "HQ-11"

    game.play("roll")

    assert game.offered("move") == {"L8", "M8", "K9", "K10", "L9"}
    assert game.refusal("move Elf to M9") == game.refusal("roll") == "HQ-11"
    game.walk("L9")
    assert (game.at("Elf"), game.state.turn.steps, len(game.told("walked")[0].route)) == ("L9", 0, 2)


@rule("HQ-13", "HQ-14")
def test_a_hero_passes_heroes_but_not_monsters_and_stops_on_neither():
    game = scenario(hero("Elf", "E10"), hero("Dwarf", "F10"), foes=[foe("Orc", "D10")], dice="11")

    game.play("roll")

    assert game.offered("move") == {"G10"}
    assert game.refusal("move Elf to F10") == game.refusal("move Elf to D10") == "HQ-14"
    assert game.refusal("move Elf to C10") == "HQ-13"
    assert game.refusal("move Dwarf to G10") == "HQ-08"


@rule("HQ-G01")
@pytest.mark.parametrize("is_open", [False, True])
def test_furniture_blocks_the_way_unless_the_table_says_not(is_open):
    game = scenario(
        hero("Elf", "K8"), furniture=[chest("L8")], dice="11", options={"open_furniture": is_open}
    )

    game.play("roll")

    assert game.offered("move") == {"K9", "K10", "L9"} | ({"L8", "M8"} if is_open else set())


@rule("HQ-09", "HQ-10", "HQ-A05")
def test_an_action_ends_a_move_that_has_begun_and_with_it_the_turn():
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "L10"), doors=[door("J10-K10")], dice="33 33")

    game.walk("K9").play("search-traps")
    assert game.whose_turn == "Dwarf"

    game.walk("K10").play("search-doors")
    assert game.refusal("move Dwarf to K11") == "HQ-10"
    assert game.refusal("search-treasure") == "HQ-09"
    game.play("open Dwarf to J10-K10")
    assert game.whose_turn == "Barbarian"


@rule("HQ-09", "HQ-A04")
def test_a_hero_may_roll_then_act_then_move_in_stages():
    game = scenario(hero("Elf", "K8"), dice="12")

    game.play("roll", "search-traps").walk("L8", "L9", "K9")

    assert (game.at("Elf"), game.whose_turn) == ("K9", "Barbarian")


@rule("HQ-15")
def test_there_are_six_actions_and_no_other():
    game = scenario(
        hero("Dwarf", "K8", spells=["Rock Skin"]),
        traps=[trap("spear", "L8")],
        dice="11 [Wandering Monster] WWW",
    )
    game.play("search-traps").until("Dwarf").play("roll")
    calm = {move.verb for move in game.decision.moves}
    game.play("search-treasure").until("Dwarf")

    actions = (calm | {move.verb for move in game.decision.moves}) - {"roll", "move", "jump", "end-turn"}
    assert actions | {"search-traps"} == {
        "attack",
        "cast",
        "search-treasure",
        "search-doors",
        "search-traps",
        "disarm",
    }
    assert game.refusal("sing") == "HQ-15"


@rule("HQ-03", "HQ-A04")
def test_a_corridor_is_laid_out_as_it_is_seen_and_the_walk_stops_at_a_monster():
    game = scenario(
        hero("Elf", "C10"), foes=[foe("Orc", "J8"), foe("Orc", "A5")], rubble=squares("A3"), dice="66"
    )
    assert game.monsters == {}
    assert "A10" in game.seen and "A9" not in game.seen

    game.walk("A10")

    assert game.monsters == {"Orc 1": "A5"}
    assert game.dungeon.marks[squares("A3")[0]] & RUBBLE
    assert "A19" in game.seen and "A2" not in game.seen


@rule("HQ-A04")
def test_a_new_sight_stops_the_walk_with_the_rest_of_the_move_in_hand():
    game = scenario(hero("Elf", "J9"), hero("Dwarf", "J13"), foes=[foe("Orc", "B10")], dice="33")

    game.walk("J12")

    assert (game.at("Elf"), game.state.turn.steps, game.monsters) == ("J10", 5, {"Orc 1": "B10"})


@rule("HQ-04", "HQ-06", "HQ-07")
def test_a_door_opens_in_mid_move_shows_the_whole_room_and_stays_open():
    game = scenario(
        hero("Elf", "I10"),
        doors=[door("J10-K10"), door("P8-Q8")],
        foes=[foe("Orc", "K8")],
        furniture=[chest("P12")],
        dice="22",
    )
    assert game.refusal("open Elf to J10-K10") == "HQ-07"
    game.walk("J10")
    assert game.refusal("move Elf to K10") == "HQ-03"

    game.play("open Elf to J10-K10").walk("L10")

    assert named(CONTENT.board.rooms["K"]) <= game.seen
    assert (game.monsters, game.dungeon.furniture) == ({"Orc 1": "K8"}, [chest("P12")])
    assert game.dungeon.doors == [door("J10-K10", open=True), door("P8-Q8")]
    assert game.state.turn.deeds == []
    assert game.refusal("open Elf to J10-K10") == "HQ-06"


@rule("HQ-06")
def test_monsters_open_no_doors():
    game = scenario(
        hero("Elf", "P10"), hero("Dwarf", "H10"), doors=[door("J10-K10")], foes=[foe("Orc", "K10")]
    )

    game.until("Zargon")

    assert game.refusal("open Orc 1 to J10-K10") == "HQ-50"
    assert game.refusal("move Orc 1 to J10") == "HQ-67"


@rule("HQ-G09")
def test_a_door_across_a_corridor_and_solid_rock_both_hide_what_is_beyond():
    game = scenario(
        hero("Elf", "E10"), doors=[door("E10-F10")], rock=squares("C10"), foes=[foe("Orc", "H10")]
    )
    assert {"D10", "E10"} == {name for name in game.seen if name.endswith("10")}

    game.play("open Elf to E10-F10")

    assert game.monsters == {"Orc 1": "H10"}


@rule("HQ-05")
def test_each_note_is_read_once_when_its_trigger_is_met():
    notes = [
        note("P12", "reveal"),
        note("P8", "enter", Treasure(gold=10), "B"),
        note("L10", "slay", letter="C"),
    ]
    game = scenario(
        hero("Elf", "J10"), doors=[door("J10-K10")], notes=notes, foes=[foe("Goblin", "L10")], dice="33 SS W"
    )

    def letters():
        return "".join(event.piece for event in game.told("note"))

    game.play("open Elf to J10-K10")
    assert letters() == "A"
    game.walk("K12")
    assert (letters(), game.at("Elf"), game["Elf"].gold) == ("AB", "K10", 10)
    game.walk("K11", "K10").play("attack Elf to Goblin 1")
    assert letters() == "ABC"


@rule("HQ-16", "HQ-G07")
def test_gear_and_gold_are_given_within_the_area_at_no_cost():
    game = scenario(hero("Elf", "K8", "Helmet", gold=33), hero("Dwarf", "P12"))

    game.play("give Elf's Helmet to Dwarf", "give Elf's 25 gold to Dwarf", "give Elf's 8 gold to Dwarf")

    assert (game["Dwarf"].gear, game["Dwarf"].gold, game["Elf"].gold) == (["Shortsword", "Helmet"], 33, 0)
    assert game.state.turn.deeds == []
    assert game.refusal("give Elf's Shortsword to Wizard") == "HQ-G07"
    assert game.refusal("give Elf's 5 gold to Dwarf") == game.refusal("give Dwarf's Helmet to Elf") == "HQ-16"


@rule("HQ-16")
def test_nothing_is_given_with_a_monster_in_sight():
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "L8"), foes=[foe("Orc", "P8")])

    assert game.refusal("give Elf's Shortsword to Dwarf") == "HQ-16"


@rule("HQ-A01")
def test_only_steps_over_tried_ground_can_be_taken_back():
    game = scenario(hero("Elf", "K8"), dice="66")

    game.walk("M8")
    assert game.match.undo_refusal().rule == "HQ-A01"
    game.walk("L8").match.undo()

    assert (game.at("Elf"), game.state.turn.steps) == ("M8", 10)


def test_a_known_route_crosses_a_trap_only_where_it_must():
    game = scenario(
        hero("Elf", "K8"), hero("Dwarf", "E10"), traps=[trap("pit", "L8"), trap("pit", "F10")]
    ).play("search-traps", "end-turn", "search-traps")

    routes = known_routes(CONTENT, game.state, squares("K8 E10"))

    assert [routes.steps[square] for square in squares("M8 G10")] == [4, 2]
