import pytest

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.goals import progress
from tabletop.games.heroquest.quests.quest import Captive, Objective, Treasure
from tests.games.heroquest.scenario import door, foe, hero, note, scenario, squares, trap

rule = pytest.mark.rule
DEAD = [hero(name, None) for name in ("Barbarian", "Dwarf", "Wizard")]
RESCUE = Objective("rescue", "Bring Mira out.")


@rule("HQ-59", "HQ-60", "HQ-G05")
def test_the_quest_is_won_when_the_quarry_is_slain_and_the_last_hero_reaches_the_stairs():
    foes = [foe("Goblin", "E3", name="Snik", quarry=True), foe("Orc", "P8")]
    game = scenario(
        hero("Elf", "D3"), foes=foes, objective=Objective("slay", "Slay Snik."), dice="SS W 11", players=2
    )
    assert progress(game.state) == "Still alive: Snik."

    game.play("attack Elf to Snik")
    assert game.dungeon.is_met and game.outcome is None
    game.walk("C3")

    assert (game.outcome.won, game.outcome.winners, game.outcome.rule) == (True, (0, 1), "HQ-60")
    assert game.told("story")[-1].text == "Up you come."


@rule("HQ-59")
@pytest.mark.parametrize(("others", "is_met"), [([], True), ([foe("Orc", "P8")], False)])
def test_to_clear_a_dungeon_the_unseen_must_be_slain_too(others, is_met):
    game = scenario(
        hero("Elf", "D3"),
        foes=[foe("Goblin", "E3"), *others],
        objective=Objective("clear", "Slay all."),
        dice="SS W",
    )

    assert game.play("attack Elf to Goblin 1").dungeon.is_met == is_met


@rule("HQ-59")
def test_a_thing_is_fetched_by_carrying_it_out():
    prize = note("E4", "search", Treasure(items=("Old Crown",)))
    game = scenario(
        hero("Elf", "D3"), notes=[prize], objective=Objective("fetch", "Fetch it.", "Old Crown"), dice="11"
    )

    game.play("search-treasure", "give Elf's Old Crown to Dwarf").walk("C3")

    assert game.outcome.won


@rule("HQ-59")
def test_a_way_is_found_by_setting_off_its_note():
    game = scenario(hero("Elf", "E10"), notes=[note("G10", "enter", letter="Z")], dice="33")

    assert not game.walk("F10").dungeon.is_met
    assert game.walk("G10").dungeon.is_met


@rule("HQ-59", "HQ-G05")
def test_an_escape_needs_no_stairs_and_its_exit_is_hidden_until_seen():
    game = scenario(
        hero("Elf", "B10"),
        *DEAD,
        stairs=(),
        exits=squares("A12"),
        objective=Objective("escape", "Get out."),
        dice="33",
    )
    assert game.dungeon.exits == [] and game.refusal("leave") == "HQ-G05"

    assert game.walk("A10", "A12").outcome.won


@rule("HQ-60", "HQ-G05")
def test_heroes_may_leave_one_by_one_and_the_dead_are_not_waited_for():
    game = scenario(
        hero("Elf", "B2"),
        hero("Dwarf", "E4"),
        hero("Wizard", None),
        hero("Barbarian", None),
        notes=[note("E4", "search", letter="Z")],
        dice="33",
    )

    game.play("leave", "search-treasure").until("Dwarf")
    assert [event.piece for event in game.told("turn")] == ["Dwarf", "Dwarf"]

    assert game.walk("C3").outcome.won


@rule("HQ-71", "HQ-G05")
def test_to_leave_with_the_objective_unmet_is_to_give_up():
    game = scenario(hero("Elf", "D3"), *DEAD, dice="11").play("search-traps").walk("B3")

    game.play("leave")

    assert (game.outcome.won, game.outcome.rule) == (False, "HQ-71")


@rule("HQ-G05")
def test_the_quest_is_lost_when_all_are_dead():
    game = scenario(hero("Elf", "K8", body=1), *DEAD, traps=[trap("pit", "L8")], dice="11").walk("L8")

    assert (game.outcome.won, game.outcome.winners, game.outcome.reason) == (
        False,
        (),
        "Every hero has fallen.",
    )


@rule("HQ-G08")
def test_only_a_hero_who_is_cut_off_may_be_abandoned():
    doors = [door("A3-B3"), door("E3-F3")]
    game = scenario(hero("Elf", "A3"), doors=doors, traps=[trap("block", "A4")], dice="33 WWW")
    assert game.refusal("abandon Elf") == "HQ-G08"

    game.walk("A5").play("move Elf to A5", "abandon Elf")

    assert game["Elf"].fate == "dead"


@rule("HQ-A02", "HQ-G08")
def test_the_heroes_may_concede_and_zargon_may_not():
    game = scenario(hero("Elf", "K8"), players=2)

    assert game.refusal("2: concede") == "HQ-A02"
    assert game.play("0: concede").outcome.reason == "The heroes have given up the quest."


def prisoner(square, **fields):
    return Captive("Mira", GRID.numbers[square], **fields)


@rule("HQ-A08")
def test_a_captive_is_freed_when_the_guard_is_slain_and_follows_the_heroes():
    game = scenario(
        hero("Elf", "K8"), foes=[foe("Goblin", "L8")], captive=prisoner("M9"), objective=RESCUE, dice="SSW 33"
    )
    game.until("Zargon")
    assert (game.at("Mira"), game.dungeon.captive.fate) == ("M9", "bound")
    assert game.play("move Goblin 1 to L9").wait_for("Zargon").refusal("attack Goblin 1 to Mira") == "HQ-52"

    game.play("move Goblin 1 to L8", "end-turn", "attack Elf to Goblin 1").walk("K12").until("Elf")

    assert GRID.distance(game["Mira"].square, game["Elf"].square) == 2


@rule("HQ-A08", "HQ-59")
def test_a_captive_runs_out_when_the_stairs_are_in_reach():
    game = scenario(captive=prisoner("E4"), objective=RESCUE)

    game.play(*["end-turn"] * 4)

    assert game.dungeon.captive.fate == "left" and game.outcome.won


@rule("HQ-A08")
def test_a_slow_captive_follows_the_last_hero_out_if_nothing_stirs():
    game = scenario(hero("Elf", "B2"), *DEAD, captive=prisoner("E4", move=1), objective=RESCUE)

    assert game.play("leave").outcome.won


@rule("HQ-A08")
def test_a_captive_can_be_killed_and_the_quest_lost_with_her():
    game = scenario(
        hero("Elf", "K8"),
        foes=[foe("Orc", "P8")],
        captive=prisoner("L8", body=2),
        objective=RESCUE,
        dice="SSS WB",
    )

    game.until("Zargon").play("move Orc 1 to M8", "attack Orc 1 to Mira")

    assert (game.dungeon.captive.fate, game.dungeon.is_hopeless) == ("dead", True)
