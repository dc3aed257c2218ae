import pytest

from tabletop.bots import bot_named
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.state import Trap
from tests.games.heroquest.scenario import foe, hero, scenario, squares, trap

rule = pytest.mark.rule


@rule("HQ-50", "HQ-A09")
def test_zargon_plays_each_revealed_monster_in_any_order_one_at_a_time():
    foes = [foe("Orc", "P8"), foe("Goblin", "P12"), foe("Mummy", "G3")]
    game = scenario(hero("Elf", "K8"), foes=foes, players=2).until("Zargon")
    assert (game.decision.seat, {move.piece for move in game.decision.moves}) == (
        2,
        {"Orc 1", "Goblin 1", ""},
    )
    assert game.refusal("move Mummy 1 to G4") == game.refusal("move Elf to K9") == "HQ-50"

    game.play("move Goblin 1 to K9", "move Orc 1 to L8")

    assert game.refusal("attack Goblin 1 to Elf") == "HQ-51"
    assert game.offered("attack", "Orc 1") == {"Elf"}


@rule("HQ-A05")
def test_zargon_is_not_asked_when_he_has_nothing_to_do():
    game = scenario(hero("Elf", "K8"), foes=[foe("Mummy", "G3")])

    game.play(*["end-turn"] * 4)

    assert (game.whose_turn, game.state.round, game.told("zargon")) == ("Elf", 2, [])


@rule("HQ-51")
def test_a_monster_moves_once_up_to_its_move_before_or_after_it_attacks():
    game = scenario(hero("Elf", "B10"), foes=[foe("Mummy", "C10")], dice="WWW WWW").until("Zargon")
    assert game.offered("move") == {"D10", "E10", "F10", "G10"}
    assert game.refusal("move Mummy 1 to H10") == "HQ-51"

    game.play("attack Mummy 1 to Elf")
    assert game.refusal("attack Mummy 1 to Elf") == "HQ-51"
    game.play("move Mummy 1 to E10").wait_for("Zargon").play("move Mummy 1 to C10")
    assert game.refusal("move Mummy 1 to D10") == "HQ-51"

    assert game.play("attack Mummy 1 to Elf").whose_turn == "Elf"


@rule("HQ-52")
def test_monsters_neither_move_nor_attack_diagonally():
    game = scenario(hero("Elf", "L9"), foes=[foe("Mummy", "K8")]).until("Zargon")

    assert game.refusal("attack Mummy 1 to Elf") == "HQ-52"
    assert "M10" in game.offered("move") and "N10" not in game.offered("move")


@rule("HQ-53", "HQ-63")
@pytest.mark.parametrize(
    ("kind", "move", "attack", "defend", "body", "mind"),
    [
        ("Goblin", 10, 2, 1, 1, 1),
        ("Orc", 8, 3, 2, 1, 2),
        ("Abomination", 6, 3, 3, 2, 3),
        ("Skeleton", 6, 2, 2, 1, 0),
        ("Zombie", 5, 2, 3, 1, 0),
        ("Mummy", 4, 3, 4, 2, 0),
        ("Dread Warrior", 7, 4, 4, 3, 3),
        ("Gargoyle", 6, 4, 5, 3, 4),
    ],
)
def test_each_monster_fights_by_its_row_and_white_shields_cancel_its_skulls(
    kind, move, attack, defend, body, mind
):
    game = scenario(hero("Elf", "A1"), foes=[foe(kind, "B1")], dice="SW" + "B" * defend + "S" * attack + "WB")

    game.play(f"attack Elf to {kind} 1").until("Zargon").play(f"attack {kind} 1 to Elf")

    assert game["Elf"].body == 6 - (attack - 1)
    assert (len(game.offered("move")), game[f"{kind} 1"].body, game[f"{kind} 1"].mind) == (move, body, mind)


@rule("HQ-67", "HQ-G03", "HQ-G13")
def test_monsters_pass_monsters_pits_and_traps_but_no_hero():
    game = scenario(
        hero("Elf", "H10"),
        foes=[foe("Orc", "B10"), foe("Goblin", "C10")],
        traps=[trap("spear", "D10"), trap("block", "F10")],
        prepare=lambda state: state.dungeon.traps.append(Trap("pit", squares("E10")[0], sprung=True)),
    ).until("Zargon")
    assert game.refusal("move Orc 1 to I10") == game.refusal("move Orc 1 to C10") == "HQ-67"

    game.play("move Orc 1 to F10", "move Goblin 1 to E10")

    assert (game.monsters, game.traps) == ({"Orc 1": "F10", "Goblin 1": "E10"}, {"E10": "pit"})
    assert game.told("wounded") == []


@rule("HQ-A09")
def test_monsters_keep_to_what_is_laid_out():
    game = scenario(hero("Elf", "H10"), foes=[foe("Orc", "B10")]).until("Zargon")

    assert game.refusal("move Orc 1 to A9") == "HQ-A09"


def left_to_the_computer(*heroes, **parts):
    game, computer = scenario(*heroes, **parts).until("Zargon"), bot_named("steady", 0)
    while game.whose_turn == "Zargon":
        game.play(computer.choose(game.match))
    return game


@rule("HQ-G18")
def test_the_computer_casts_a_spell_that_would_have_an_effect():
    caster = foe("Dread Sorcerer", "P10", spells=("Lightning Bolt",))

    game = left_to_the_computer(hero("Elf", "K10"), hero("Wizard", "L10"), foes=[caster])

    assert (game["Elf"].body, game["Wizard"].body) == (4, 2)


@rule("HQ-G18")
def test_the_computer_attacks_the_weakest_hero_in_reach():
    game = left_to_the_computer(
        hero("Elf", "O8"), hero("Dwarf", "M10", body=2), foes=[foe("Orc", "P8")], dice="WWW"
    )

    assert [event.target for event in game.told("attacked")] == ["Dwarf"]


@rule("HQ-G18")
def test_the_computer_closes_in_or_with_no_route_stays():
    chased = left_to_the_computer(hero("Elf", "A1"), foes=[foe("Mummy", "Z1")])
    walled = scenario(hero("Elf", "K8"), foes=[foe("Mummy", "P8")], rubble=squares("O8 O9 O10 P10")).until(
        "Zargon"
    )

    assert GRID.distance(chased["Elf"].square, chased["Mummy 1"].square) == 25 - 4
    assert bot_named("steady", 0).choose(walled.match).verb == "end-turn"
