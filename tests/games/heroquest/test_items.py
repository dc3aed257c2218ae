import pytest

from tabletop.games.heroquest import stats
from tests.games.heroquest.scenario import CONTENT, foe, hero, scenario

pytestmark = pytest.mark.rule("HQ-63")
rule = pytest.mark.rule


@rule("HQ-66", "HQ-G14")
def test_potions_are_drunk_at_any_time_several_at_once_and_heal_no_further_than_full():
    potions = ["Potion of Healing", "Potion of Healing (2)", "Potion of Healing", "Potion of Healing"]
    game = scenario(hero("Elf", "K8"), hero("Dwarf", "L8", *potions, body=1), dice="3 6")

    assert game.play("drink Potion of Healing to Dwarf")["Dwarf"].body == 4
    assert game.play("drink Potion of Healing (2) to Dwarf")["Dwarf"].body == 6
    assert game.play("drink Potion of Healing to Dwarf")["Dwarf"].body == 7

    assert (game.whose_turn, game.state.turn.deeds) == ("Elf", [])
    assert game.refusal("drink Potion of Healing to Dwarf") == "HQ-A06"
    assert game.refusal("drink Potion of Healing to Elf") == "HQ-66"


def test_only_a_heros_own_player_makes_them_drink():
    game = scenario(hero("Elf", "K8", "Heroic Brew"), players=4)

    assert (
        game.refusal("0: drink Heroic Brew to Elf") == game.refusal("4: drink Heroic Brew to Elf") == "HQ-A07"
    )


@rule("HQ-A05")
def test_a_potion_does_not_keep_a_spent_turn_open():
    game = scenario(
        hero("Elf", "K8", "Potion of Healing", "Ring of Return", body=2), hero("Dwarf", "P8"), dice="11"
    )

    assert game.walk("M8").play("search-traps").whose_turn == "Dwarf"


def test_a_potion_of_strength_adds_two_dice_to_one_attack():
    game = scenario(hero("Elf", "K8", "Potion of Strength"), foes=[foe("Orc", "L8")], dice="WWWW WW")

    game.play("drink Potion of Strength to Elf", "attack Elf to Orc 1").until("Elf").play(
        "attack Elf to Orc 1"
    )

    assert game.dice("attack") == [4, 2]


@rule("HQ-A07")
def test_a_potion_of_defense_is_offered_when_skulls_are_rolled_and_adds_two_dice_once():
    foes = [foe("Goblin", square) for square in ("L8", "K9", "M9", "L10")]
    game = scenario(
        hero("Elf", "L9", "Potion of Defense"), foes=foes, dice="WW  SW WW  SS WWWW  SW WW"
    ).until("Zargon")

    assert game.play("attack Goblin 1 to Elf").decision.topic == "zargon"
    assert game.play("attack Goblin 2 to Elf").decision.seat == 0
    game.play("decline", "attack Goblin 3 to Elf", "use Potion of Defense", "attack Goblin 4 to Elf")

    assert (game.dice("defend"), game["Elf"].gear) == ([2, 4, 2], ["Shortsword"])


def test_a_heroic_brew_gives_two_attacks_once():
    game = scenario(
        hero("Elf", "L9", "Heroic Brew"), foes=[foe("Orc", "L8"), foe("Orc", "K9")], dice="WW WW WW"
    )

    game.play("drink Heroic Brew to Elf", "attack Elf to Orc 1", "attack Elf to Orc 2")

    assert game.refusal("attack Elf to Orc 1") == "HQ-09"
    assert game.until("Elf").play("attack Elf to Orc 1").refusal("attack Elf to Orc 1") == "HQ-09"


@rule("HQ-G15")
def test_a_potion_of_speed_doubles_one_move_and_does_not_add_to_swift_wind():
    game = scenario(hero("Elf", "K8", "Potion of Speed", spells=["Swift Wind"]), dice="1111 11")

    game.play("drink Potion of Speed to Elf")
    assert game.refusal("cast Swift Wind to Elf") == "HQ-A06"

    assert game.play("roll").until("Elf").play("roll").dice("move") == [4, 2]


@rule("HQ-A11")
def test_holy_water_destroys_one_of_the_undead_in_place_of_an_attack():
    game = scenario(hero("Wizard", "K8", "Holy Water"), foes=[foe("Mummy", "N9"), foe("Orc", "K9")])
    assert game.refusal("use Holy Water to Orc 1") == "HQ-63"

    game.play("use Holy Water to Mummy 1")

    assert (list(game.monsters), game["Wizard"].gear) == (["Orc 1"], ["Dagger"])
    assert game.refusal("attack Wizard to Orc 1") == "HQ-09"


def test_orcs_bane_attacks_twice_but_only_against_orcs():
    foes = [foe("Orc", "L8"), foe("Orc", "K9"), foe("Goblin", "M9")]
    game = scenario(hero("Elf", "L9", "Orc's Bane"), foes=foes, dice="WW WW WW")

    assert game.play("attack Elf to Orc 1").offered("attack") == {"Orc 1", "Orc 2"}
    assert game.play("attack Elf to Orc 2").offered("attack") == set()
    assert game.until("Elf").play("attack Elf to Goblin 1").offered("attack") == set()


@rule("HQ-10")
def test_a_step_between_two_attacks_gives_up_the_second():
    game = scenario(hero("Elf", "K8", "Orc's Bane", "Heroic Brew"), foes=[foe("Orc", "L8")], dice="WW 33")

    game.play("drink Heroic Brew to Elf", "attack Elf to Orc 1").walk("L9")

    assert game.refusal("attack Elf to Orc 1") == "HQ-09"


def test_the_spirit_blade_has_four_dice_against_the_undead():
    game = scenario(hero("Elf", "K8", "Spirit Blade"), foes=[foe("Zombie", "L8")], dice="WWWW")

    assert game.play("attack Elf to Zombie 1").dice("attack") == [4]


def test_a_foe_may_be_proof_against_all_but_one_blade():
    game = scenario(
        hero("Wizard", "K9", "Holy Water", spells=["Ball of Flame", "Genie", "Tempest"]),
        hero("Barbarian", "L8", "Battle Axe", "Spirit Blade"),
        foes=[foe("Mummy", "L9", name="Vaul", only_harmed_by="Spirit Blade")],
        dice="SSWW WWWW",
    )
    assert {str(move) for move in game.decision.moves if move.target == "Vaul"} == {"0: cast Tempest to Vaul"}
    assert game.refusal("attack Wizard to Vaul") == "HQ-63"

    game.play("end-turn", "attack Barbarian to Vaul")

    assert game.monsters == {} and "Spirit Blade" in game.told("attacked")[0].text


@rule("HQ-A07")
def test_fortunes_longsword_rolls_one_die_again_once_a_quest_when_it_could_tell():
    game = scenario(
        hero("Elf", "K8", "Fortune's Longsword"),
        foes=[foe("Orc", "L8", body=3)],
        dice="SWW BB  SWW BW S  SWW BW",
    )
    assert game.play("attack Elf to Orc 1").decision.topic == "turn"

    game.until("Elf").play("attack Elf to Orc 1", "use Fortune's Longsword")

    assert game["Orc 1"].body == 2
    assert game.until("Elf").play("attack Elf to Orc 1").decision.topic == "turn"


def test_the_phantom_blade_allows_no_defence_once_a_quest():
    game = scenario(
        hero("Wizard", "K8", "Phantom Blade"), foes=[foe("Gargoyle", "L8"), foe("Orc", "P8")], dice="S"
    )
    assert game.refusal("use Phantom Blade to Orc 1") == "HQ-23"

    game.play("use Phantom Blade to Gargoyle 1")

    assert (game["Gargoyle 1"].body, game.dice("defend")) == (2, [])
    assert game.until("Wizard").refusal("use Phantom Blade to Gargoyle 1") == "HQ-63"


@rule("HQ-A11")
@pytest.mark.parametrize(("dice", "is_held"), [("55", True), ("16", False)])
def test_the_rod_holds_a_monster_that_fails_a_mind_roll(dice, is_held):
    game = scenario(hero("Dwarf", "K8", "Rod of Telekinesis"), foes=[foe("Orc", "P9")], dice=dice)

    game.play("use Rod of Telekinesis to Orc 1")

    assert game.state.turn.deeds == [] and game.refusal("use Rod of Telekinesis to Orc 1") == "HQ-63"
    assert game.play(*["end-turn"] * 4).whose_turn == ("Dwarf" if is_held else "Zargon")


def test_the_ring_of_return_takes_back_those_whom_the_wearer_sees():
    game = scenario(hero("Elf", "K8", "Ring of Return"), hero("Dwarf", "P12"), hero("Wizard", "E10"))

    game.play("use Ring of Return")

    assert {game.at("Elf"), game.at("Dwarf")} <= {"B2", "C2", "B3"}
    assert (game.at("Wizard"), game["Elf"].gear) == ("E10", ["Shortsword"])


def test_the_ring_of_fortitude_gives_a_body_point_that_goes_with_it():
    game = scenario(hero("Elf", "K8", "Ring of Fortitude"), hero("Dwarf", "L8", body=3))
    assert game["Elf"].body == 7

    game.play("give Elf's Ring of Fortitude to Dwarf")

    assert (game["Elf"].body, game["Dwarf"].body, stats.full_body(CONTENT, game["Dwarf"])) == (6, 4, 8)


def test_the_talisman_adds_a_die_to_mind_rolls():
    game = scenario(
        hero("Elf", "K8"), hero("Barbarian", "L8", "Talisman of Lore", effects={"asleep": 0}), dice="116"
    )

    assert game.play("end-turn").dice("mind") == [3]
    assert game.whose_turn == "Barbarian"


def test_the_wand_casts_two_different_spells_in_a_turn():
    spells = ["Rock Skin", "Rock Skin", "Swift Wind", "Veil of Mist"]
    game = scenario(hero("Wizard", "K8", "Wand of Magic", spells=spells), hero("Elf", "L8"))

    game.play("cast Rock Skin to Wizard")
    assert game.refusal("cast Rock Skin to Elf") == game.refusal("search-traps") == "HQ-09"
    game.play("cast Swift Wind to Elf")

    assert game.refusal("cast Veil of Mist to Elf") == "HQ-09"
