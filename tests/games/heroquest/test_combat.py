import pytest

from tabletop.games.heroquest import stats
from tabletop.games.heroquest.content import BLACK_SHIELD, SKULL, WHITE_SHIELD
from tests.games.heroquest.scenario import CONTENT, chest, door, foe, hero, scenario, squares

rule = pytest.mark.rule
GATE = door("J10-K10", open=True)


@rule("HQ-17")
def test_only_an_adjacent_monster_can_be_attacked():
    foes = [foe("Orc", "K9"), foe("Goblin", "L9"), foe("Zombie", "M10"), foe("Mummy", "J10")]
    game = scenario(hero("Elf", "K10"), hero("Dwarf", "H10"), foes=foes)

    assert game.offered("attack") == {"Orc 1"}
    assert {game.refusal(f"attack Elf to {name} 1") for name in ("Goblin", "Zombie", "Mummy")} == {"HQ-17"}


@rule("HQ-17", "HQ-G03")
@pytest.mark.parametrize(("doors", "targets"), [([GATE], {"Orc 1"}), ([door("J10-K10")], set())])
def test_a_diagonal_attack_needs_an_open_way_round_the_corner(doors, targets):
    game = scenario(
        hero("Elf", "J10", "Longsword"), hero("Dwarf", "K10"), foes=[foe("Orc", "K9")], doors=doors
    )

    assert game.offered("attack") == targets


@rule("HQ-18", "HQ-G01", "HQ-G17")
@pytest.mark.parametrize(
    ("name", "gear", "by_card", "by_weapon"),
    [("Barbarian", ["Dagger"], 3, 1), ("Barbarian", [], 3, 1), ("Elf", ["Dagger", "Broadsword"], 3, 3)],
)
def test_attack_dice_go_by_the_card_or_the_weapon(name, gear, by_card, by_weapon):
    for switch, dice in ((False, by_card), (True, by_weapon)):
        game = scenario(
            hero(name, "K8", gear=gear),
            foes=[foe("Orc", "L8")],
            dice="W" * dice,
            options={"weapon_dice": switch},
        )

        assert game.play(f"attack {name} to Orc 1").dice("attack") == [dice]


@rule("HQ-19", "HQ-20")
def test_black_shields_cancel_skulls_and_a_monster_at_0_body_is_removed():
    game = scenario(
        hero("Barbarian", "K8"),
        hero("Elf", "M8"),
        foes=[foe("Dread Warrior", "L8")],
        dice="SSS BWWS  SS WWSS",
    )

    assert game.play("attack Barbarian to Dread Warrior 1", "end-turn")["Dread Warrior 1"].body == 1
    assert game.play("attack Elf to Dread Warrior 1").monsters == {}


@rule("HQ-64")
def test_the_combat_die_and_the_odds_that_follow_from_it():
    game = scenario(hero("Elf", "K8"), foes=[foe("Goblin", "L8")])

    assert [CONTENT.numbers.combat_die.count(face) for face in (SKULL, WHITE_SHIELD, BLACK_SHIELD)] == [
        3,
        2,
        1,
    ]
    assert stats.attack_odds(CONTENT, game.state, 1, game["Goblin 1"]) == pytest.approx((7 / 12, 5 / 12))
    assert stats.attack_odds(CONTENT, game.state, 1, game["Elf"]) == pytest.approx((7 / 9, 2 / 9))
    assert stats.burn_odds(CONTENT, CONTENT.spells["Ball of Flame"]) == pytest.approx((1 / 9, 4 / 9, 4 / 9))


def shots(start, *others, **parts):
    game = scenario(hero("Elf", start, gear=["Crossbow"]), *others, **parts)
    return {game.monsters[name] for name in game.offered("attack")}


@rule("HQ-21", "HQ-22")
def test_a_line_of_sight_may_graze_a_doorway_but_not_cross_a_wall():
    foes = [foe("Orc", square) for square in ("P10", "L8", "K8", "L12")]

    assert shots("J10", foes=foes, doors=[GATE]) == {"P10", "L8", "L12"}
    assert shots("J10", hero("Dwarf", "P8"), foes=foes, doors=[door("J10-K10")]) == set()


@rule("HQ-23", "HQ-G01")
def test_a_figure_blocks_through_its_centre_or_by_a_switch_its_whole_square():
    foes = [foe("Orc", "N8"), foe("Orc", "N9"), foe("Orc", "M10")]

    assert shots("K8", hero("Dwarf", "L8"), foes=foes) == {"N9", "M10"}
    assert shots("K8", hero("Dwarf", "L8"), foes=foes, options={"wide_figures": True}) == {"M10"}


@rule("HQ-G02")
def test_rubble_blocks_a_shot_and_furniture_does_not():
    foes = [foe("Orc", "N8"), foe("Orc", "K11")]

    assert shots("K8", foes=foes, furniture=[chest("L8")], rubble=squares("K9")) == {"N8"}


@rule("HQ-G02")
def test_a_figure_hides_nothing_behind_it():
    game = scenario(hero("Elf", "B10"), foes=[foe("Orc", "C10"), foe("Orc", "H10")])

    assert game.monsters == {"Orc 1": "C10", "Orc 2": "H10"}


@rule("HQ-G01", "HQ-63")
def test_a_crossbow_shoots_a_diagonal_neighbour_unless_the_table_says_not():
    foes = [foe("Orc", "L9"), foe("Orc", "P8")]

    assert shots("K8", foes=foes) == {"L9", "P8"}
    assert shots("K8", foes=foes, options={"no_close_shots": True}) == {"P8"}


@rule("HQ-63")
@pytest.mark.parametrize(
    ("name", "weapon", "adjacent", "diagonal", "distant"),
    [
        ("Wizard", "Dagger", 1, 0, 0),
        ("Wizard", "Staff", 1, 1, 0),
        ("Elf", "Shortsword", 2, 0, 0),
        ("Elf", "Handaxe", 2, 0, 0),
        ("Elf", "Broadsword", 3, 0, 0),
        ("Elf", "Longsword", 3, 3, 0),
        ("Elf", "Crossbow", 1, 3, 3),
        ("Elf", "Battle Axe", 4, 0, 0),
        ("Elf", "Orc's Bane", 2, 0, 0),
        ("Elf", "Spirit Blade", 3, 0, 0),
        ("Elf", "Fortune's Longsword", 3, 3, 0),
        ("Wizard", "Phantom Blade", 1, 0, 0),
        ("Wizard", "Wizard's Staff", 2, 2, 0),
        ("Elf", "Wizard's Staff", 1, 0, 0),
        ("Wizard", "Longsword", 1, 0, 0),
    ],
)
def test_each_weapon_has_its_dice_and_its_reach(name, weapon, adjacent, diagonal, distant):
    for square, dice in (("L8", adjacent), ("L9", diagonal), ("O10", distant)):
        game = scenario(
            hero(name, "K8", gear=[weapon]),
            foes=[foe("Goblin", square)],
            dice="S" * dice + "W",
            options={"weapon_dice": True},
        )
        if game.offered("attack"):
            game.play(f"attack {name} to Goblin 1")

        assert sum(game.dice("attack")) == dice


@rule("HQ-63", "HQ-G07", "HQ-G17")
@pytest.mark.parametrize(
    ("name", "gear", "defend", "move"),
    [
        ("Dwarf", [], 2, 2),
        ("Dwarf", ["Helmet", "Helmet"], 3, 2),
        ("Dwarf", ["Shield", "Shield"], 3, 2),
        ("Dwarf", ["Chain Mail", "Helmet", "Shield"], 5, 2),
        ("Dwarf", ["Bracers", "Helmet", "Shield"], 5, 2),
        ("Dwarf", ["Bracers", "Chain Mail"], 3, 2),
        ("Dwarf", ["Plate Mail", "Chain Mail", "Helmet", "Shield"], 6, 1),
        ("Dwarf", ["Borin's Armor", "Plate Mail"], 4, 2),
        ("Dwarf", ["Wizard's Cloak"], 2, 2),
        ("Wizard", ["Bracers", "Wizard's Cloak"], 4, 2),
        ("Wizard", ["Helmet", "Shield", "Chain Mail", "Plate Mail", "Borin's Armor"], 2, 2),
    ],
)
def test_armour_adds_defend_dice_and_plate_slows(name, gear, defend, move):
    game = scenario(
        hero(name, "K8", *gear), foes=[foe("Goblin", "L8")], dice="1" * move + "SS" + "W" * defend
    )

    game.play("roll").until("Zargon").play(f"attack Goblin 1 to {name}")

    assert (game.dice("defend"), game.dice("move")) == ([defend], [move])


@rule("HQ-A10", "HQ-G03")
@pytest.mark.parametrize(("weapon", "square", "dice"), [("Battle Axe", "L8", 4), ("Staff", "L9", 2)])
def test_a_weapon_for_two_hands_costs_the_shield_until_the_next_turn(weapon, square, dice):
    game = scenario(hero("Dwarf", "K8", weapon, "Shield"), foes=[foe("Orc", square)], dice="W" * dice)

    assert game.play("attack Dwarf to Orc 1").until("Zargon").defence("Dwarf") == 2
    assert game.until("Dwarf").defence("Dwarf") == 3


@rule("HQ-A10")
def test_of_two_weapons_as_good_the_one_that_keeps_the_shield_is_used():
    game = scenario(
        hero("Barbarian", "K8", gear=["Staff", "Dagger", "Shield"]), foes=[foe("Orc", "L8")], dice="WWW"
    )

    assert game.play("attack Barbarian to Orc 1").defence("Barbarian") == 3


@rule("HQ-63", "HQ-G07")
@pytest.mark.parametrize(("name", "weapon", "dice"), [("Wizard", "Dagger", "S"), ("Elf", "Handaxe", "SW")])
def test_a_thrown_weapon_reaches_what_is_in_sight_and_is_gone(name, weapon, dice):
    game = scenario(hero(name, "K8", gear=[weapon]), foes=[foe("Goblin", "P11")], dice=dice + "W")

    game.play(f"throw {weapon} to Goblin 1")

    assert (game.monsters, game[name].gear) == ({}, [])
    unfit = scenario(hero("Wizard", "K8", "Handaxe"), foes=[foe("Goblin", "P11")])
    assert unfit.refusal("throw Handaxe to Goblin 1") == "HQ-63"
