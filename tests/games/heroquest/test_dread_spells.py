from collections import Counter

import pytest

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.state import OFF_BOARD
from tests.games.heroquest.scenario import door, foe, hero, scenario, squares

pytestmark = pytest.mark.rule("HQ-63")
rule = pytest.mark.rule


def facing(spell, *heroes, at="P10", foes=(), escape=None, **parts):
    """Zargon's turn, with the sorcerer Vaul and his one spell."""
    caster = foe("Dread Sorcerer", at, name="Vaul", spells=(spell,), escape=escape)
    return scenario(*(heroes or [hero("Barbarian", "L10")]), foes=[caster, *foes], **parts).until("Zargon")


@rule("HQ-54")
def test_a_monster_casts_its_own_spells_once_each_at_a_hero_in_sight():
    game = facing(
        "Ball of Flame", hero("Elf", "N10"), hero("Dwarf", "L10"), foes=[foe("Orc", "K8")], dice="15"
    )
    assert game.offered("cast") == {"Elf"}
    assert {
        game.refusal(f"cast {what}") for what in ("Vaul's Fear to Elf", "Orc 1's Ball of Flame to Elf")
    } == {"HQ-54"}

    game.play("cast Vaul's Ball of Flame to Elf")

    assert game["Elf"].body == 5
    assert game.until("Zargon").refusal("cast Vaul's Ball of Flame to Elf") == "HQ-54"


@rule("HQ-A11", "HQ-G15")
def test_a_cloud_of_dread_freezes_each_hero_in_the_room_who_fails_a_mind_roll():
    heroes = hero("Barbarian", "K8"), hero("Dwarf", "K9"), hero("Elf", "E10")
    game = facing("Cloud of Dread", *heroes, foes=[foe("Goblin", "L8")], dice="11 116  SW  22  61")

    game.play("cast Vaul's Cloud of Dread", "attack Goblin 1 to Barbarian", "end-turn")

    assert (game["Barbarian"].body, game.dice("defend"), game.whose_turn) == (7, [], "Dwarf")
    assert game.until("Barbarian").dice("mind") == [2, 3, 2, 2]


@rule("HQ-A09")
def test_command_lets_zargon_move_and_attack_with_a_hero_until_a_mind_roll():
    game = facing("Command", hero("Barbarian", "L10"), hero("Elf", "K8"), dice="11 12  SSW WS  22  11  16")

    game.play("cast Vaul's Command to Barbarian")
    assert game.refusal("move Barbarian to P8") == "HQ-51"
    game.play("move Barbarian to K9", "attack Barbarian to Elf")

    assert (game["Elf"].body, game.whose_turn) == (5, "Elf")
    assert game.until("Zargon").offered("attack", "Barbarian") == {"Elf"}
    assert game.play("end-turn").whose_turn == "Barbarian"


@rule("HQ-A03")
def test_on_gentle_a_commanded_hero_who_falls_comes_back_free():
    game = facing(
        "Command",
        hero("Barbarian", "L10", body=1),
        foes=[foe("Goblin", "L9")],
        dice="11 12  SS BB",
        options={"difficulty": "gentle"},
    )

    game.play("cast Vaul's Command to Barbarian", "attack Goblin 1 to Barbarian")

    assert (game.at("Barbarian"), game.refusal("attack Barbarian to Dwarf")) == ("B2", "HQ-50")


def test_escape_hides_the_caster_with_its_wounds_until_its_lair_is_found():
    heroes = hero("Elf", "O10"), hero("Dwarf", "E3")
    caster = foe("Dread Sorcerer", "P10", name="Vaul", spells=("Escape",), escape=GRID.numbers["H3"])
    game = scenario(*heroes, foes=[caster], doors=[door("E3-F3")], dice="SW WWW")

    game.play("attack Elf to Vaul").until("Zargon").play("cast Vaul's Escape")

    assert game.monsters == {} and [each.square for each in game.dungeon.lurking] == [OFF_BOARD]
    assert (game.match.view(1).dungeon.lurking[0].square,) == squares("H3")
    game.wait_for("Dwarf").play("open Dwarf to E3-F3")
    assert (game.monsters, game["Vaul"].body) == ({"Vaul": "H3"}, 2)


def test_escape_to_a_square_that_is_laid_out_shows_the_caster_there():
    game = facing("Escape", escape=GRID.numbers["E4"])

    assert game.play("cast Vaul's Escape").monsters == {"Vaul": "E4"}


def test_fear_leaves_one_attack_die_until_a_later_mind_roll():
    game = facing("Fear", hero("Barbarian", "O10"), dice="11 W  61 WWW")

    assert game.play("cast Vaul's Fear to Barbarian").dice("mind") == []
    game.until("Barbarian").play("attack Barbarian to Vaul").until("Barbarian").play(
        "attack Barbarian to Vaul"
    )

    assert game.dice("attack") == [1, 3]


def test_a_firestorm_burns_everyone_else_in_the_room():
    game = facing(
        "Firestorm", hero("Barbarian", "K8"), hero("Elf", "K9"), foes=[foe("Gargoyle", "P8")], dice="11 56 15"
    )

    game.play("cast Vaul's Firestorm")

    assert [game[name].body for name in ("Barbarian", "Elf", "Gargoyle 1", "Vaul", "Dwarf")] == [
        5,
        5,
        1,
        3,
        7,
    ]
    assert facing("Firestorm", hero("Elf", "E10"), at="H10").refusal("cast Vaul's Firestorm") == "HQ-54"


@pytest.mark.parametrize(("is_open", "beyond"), [(False, 7), (True, 5)])
def test_lightning_strikes_every_figure_on_its_line_up_to_a_wall(is_open, beyond):
    heroes = hero("Barbarian", "L10"), hero("Dwarf", "H10"), hero("Elf", "N8"), hero("Wizard", "N9")
    game = facing("Lightning Bolt", *heroes, foes=[foe("Orc", "N10")], doors=[door("J10-K10", open=is_open)])
    assert game.offered("cast") == {"Barbarian", "Elf"}

    game.play("cast Vaul's Lightning Bolt to Barbarian")

    assert [hero.body for hero in game.state.heroes] == [6, beyond, 6, 4]
    assert list(game.monsters) == ["Vaul"]


def test_rust_destroys_a_sword_or_helmet_but_no_artifact():
    game = facing("Rust", hero("Elf", "L10", "Helmet", "Spirit Blade", "Battle Axe", "Shield"))
    assert game.offered("cast") == {"Elf's Shortsword", "Elf's Helmet"}

    game.play("cast Vaul's Rust to Elf's Helmet")

    assert game["Elf"].gear == ["Shortsword", "Spirit Blade", "Battle Axe", "Shield"]


@rule("HQ-72")
def test_a_sleeping_hero_has_no_defence_and_no_turn_until_a_six():
    game = facing("Sleep", dice="11 55 26")

    assert game.play("cast Vaul's Sleep to Barbarian").defence("Barbarian") == 0
    assert game.play("end-turn").whose_turn == "Dwarf"
    assert game.until("Barbarian").defence("Barbarian") == 2


def test_a_tempest_costs_a_hero_one_turn():
    game = facing("Tempest").play("cast Vaul's Tempest to Barbarian", "end-turn")

    assert game.whose_turn == "Dwarf"
    assert game.until("Zargon").play("end-turn").whose_turn == "Barbarian"


@rule("HQ-G16")
@pytest.mark.parametrize(
    ("spell", "rolls", "band"),
    [
        ("Summon Orcs", "13", {"Orc": 4}),
        ("Summon Orcs", "45", {"Orc": 5}),
        ("Summon Orcs", "6", {"Orc": 6}),
        ("Summon Undead", "12", {"Skeleton": 4}),
        ("Summon Undead", "34", {"Skeleton": 3, "Zombie": 2}),
        ("Summon Undead", "56", {"Zombie": 2, "Mummy": 2}),
    ],
)
def test_a_summoned_band_takes_the_nearest_squares_and_acts_from_the_next_turn(spell, rolls, band):
    for roll in rolls:
        game = facing(spell, hero("Elf", "K8"), at="N10", dice=roll).play(f"cast Vaul's {spell}")
        assert {"N9", "M10", "O10", "N11"} <= set(game.monsters.values())
        while game.decision.topic == "place":
            assert (
                game.decision.seat == 1
                and game.refusal(f"place {game.decision.suggested.piece} to K12") == "HQ-G16"
            )
            game.play(game.decision.suggested)

        assert Counter(monster.kind for monster in game.dungeon.monsters[1:]) == band
        assert {move.piece for move in game.decision.moves} == {"Vaul", ""}
        assert {move.piece for move in game.until("Zargon").decision.moves} == {*game.monsters, ""}
