"""Walking, fighting, casting and shopping at the HeroQuest table."""

from pathlib import Path

import pygame
import pytest

from tabletop.app.rulebook import Rulebook
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import FurnitureTrap
from tabletop.games.heroquest.reach import Reach
from tabletop.games.heroquest.state import Trap
from tabletop.scene.pieces import Card
from tabletop.scene.theme import LAMP
from tabletop.tables.heroquest.gestures import SMITH
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.stops import piece_key
from tests.app.eyes.sight import cut_short
from tests.app.players import Keys
from tests.app.seating import make, press
from tests.games.heroquest.scenario import CONTENT, chest, door, foe, hero, note, scenario, trap
from tests.games.heroquest.test_campaign import armoury
from tests.tables.dungeon import at_table, carry_over, drag_along, in_dungeon, walked, where

FAR_ORC = [foe("Orc", "P12")]


def in_reach(person):
    return {node.targets[0] for node in person.nodes() if getattr(node, "in_reach", False)}


def rich(name, square):
    return hero(name, square, gold=500)


def aim_at(person, piece, target):
    person.down(start := person.at_piece(piece))
    person.point(start + (8, 0))
    person.watch()
    person.point(person.at_target(target, piece))


def test_picking_a_hero_up_rolls_the_move_and_shows_the_squares_in_reach():
    person = in_dungeon(hero("Elf", "K8"), foes=FAR_ORC, dice="11")

    carry_over(person, "Elf", "")

    assert person.match.history == ["0: roll"]
    assert person.screen.hand.held == "Elf"
    assert person.screen.table.tray.showing == ("1", "1")
    assert in_reach(person) == {"L8", "M8", "K9", "K10", "L9"}


@pytest.mark.parametrize(("way", "body"), [("L8 M8 M9 M10", 6), ("K9 K10 L10 M10", 5)])
def test_a_hero_walks_the_way_that_was_drawn(way, body):
    person = in_dungeon(hero("Elf", "K8"), foes=FAR_ORC, traps=[trap("pit", "K10")], dice="33 SSS")

    drag_along(person, "Elf", way)

    assert person.match.view(None).hero("Elf").body == body
    assert where(person, "Elf") == ("M10" if body == 6 else "K10")


def test_a_hero_dropped_on_a_monster_that_is_out_of_reach_goes_nearer():
    person = in_dungeon(hero("Elf", "K8"), foes=[foe("Orc", "P8")], dice="11")

    aim_at(person, "Elf", "Orc 1")
    assert "Too far to attack" in person.reads()
    person.up(person.screen.pointer)
    person.watch()

    assert where(person, "Elf") == "M8"


def test_doubling_back_shortens_the_way():
    person = in_dungeon(hero("Elf", "K8"), foes=FAR_ORC, dice="33")

    drag_along(person, "Elf", "L8 M8 N8 M8 M9")

    assert (where(person, "Elf"), person.match.view(None).turn.steps) == ("M9", 3)


def test_a_drawn_way_stops_when_a_monster_comes_into_sight():
    person = in_dungeon(hero("Elf", "B10"), foes=[foe("Orc", "A17")], dice="33")

    drag_along(person, "Elf", "A10 B10 A10")

    assert "Orc 1" in person.reads()
    assert person.match.view(None).turn.steps == 5


def test_a_drop_on_a_distant_monster_walks_up_and_attacks_with_the_odds_shown():
    person = in_dungeon(hero("Barbarian", "K8"), foes=[foe("Goblin", "N8")], dice="22 SSW W")

    aim_at(person, "Barbarian", "Goblin 1")
    assert "Broadsword: 3 dice against 1, 81% to slay" in person.reads()
    person.up(person.screen.pointer)
    person.watch()

    assert person.match.history == ["0: roll", "0: move Barbarian to M8", "0: attack Barbarian to Goblin 1"]
    assert person.match.view(None).turn.hero != "Barbarian", "a spent turn ends itself"


def test_the_attack_stays_in_view_while_the_defence_is_in_the_tray():
    person = in_dungeon(hero("Barbarian", "K8"), foes=[foe("Orc", "L8")], dice="SWW BW")

    person.click(person.at_target("Orc 1", "Barbarian"))
    person.watch()

    tray = person.screen.table.tray
    assert tray.showing == ("black-shield", "white-shield")
    assert [
        node.name.rpartition("/")[2] for node in tray.walk() if "/dice/" in getattr(node, "name", "")
    ] == [
        "skull",
        "white-shield",
        "white-shield",
    ]


def test_a_drop_on_a_door_walks_up_and_opens_it():
    person = in_dungeon(hero("Elf", "M10"), doors=[door("J10-K10")], foes=FAR_ORC, dice="22")

    make(person, "Elf", "J10-K10")

    assert person.match.history[1:] == ["0: move Elf to K10", "0: open Elf to J10-K10"]


def test_a_drop_beyond_a_found_trap_jumps_it():
    person = in_dungeon(hero("Elf", "C10"), traps=[trap("pit", "E10")], dice="33 W")
    press(person, "Traps")

    drag_along(person, "Elf", "G10")

    assert person.match.history[2:] == ["0: move Elf to D10", "0: jump Elf to F10", "0: move Elf to G10"]


def test_no_jump_is_shown_over_a_monster_that_stands_on_the_trap():
    game = scenario(hero("Elf", "C10"), foes=[foe("Orc", "E10")], dice="33").play("roll")
    view = game.match.view(None)
    view.dungeon.traps.append(Trap("spear", GRID.numbers["E10"]))

    def jumps():
        return [GRID.names[square] for square in Reach(CONTENT, view, view.hero("Elf"), 3).jumps]

    assert jumps() == []
    view.dungeon.monsters.clear()
    assert jumps() == ["F10"]


def test_the_keys_open_the_rules_of_a_card_that_cannot_be_played():
    person = in_dungeon(hero("Wizard", "C10", spells=["Ball of Flame"]), person=Keys())
    assert not person.screen.hand.gestures.any_intent("Ball of Flame")

    person.step_to(piece_key("Ball of Flame"))
    person.key(pygame.K_r)

    assert isinstance(person.dialog, Rulebook) and "Ball of Flame" in person.reads()


def test_a_drop_on_trapped_furniture_walks_up_and_disarms_it():
    trapped = chest("N8", trap=FurnitureTrap(1, "A needle."))
    person = in_dungeon(hero("Elf", "P12"), hero("Dwarf", "K8"), furniture=[trapped], dice="22 S")
    press(person, "Traps", "End turn")

    drag_along(person, "Dwarf", "N8")

    assert (where(person, "Dwarf"), person.match.view(None).dungeon.traps) == ("M8", [])


def test_a_spell_draws_its_line_of_sight_and_shows_its_odds():
    person = in_dungeon(hero("Wizard", "K8", spells=["Fire of Wrath"]), foes=FAR_ORC, dice="1")

    aim_at(person, "Fire of Wrath", "Orc 1")

    assert "Fire of Wrath: 67% to slay" in person.reads()
    assert sum(getattr(node, "fill", "") == LAMP for node in person.screen.table.camera.walk()) > 10
    person.up(person.screen.pointer)
    person.watch()
    assert person.match.view(None).dungeon.monsters == []


def test_a_spell_with_no_line_of_sight_says_why():
    wizard, elf = hero("Wizard", "K8", spells=["Fire of Wrath"]), hero("Elf", "L8")
    person = in_dungeon(wizard, elf, foes=[foe("Orc", "M8")])

    make(person, "Fire of Wrath", "Orc 1")

    assert person.match.history == []
    assert "Elf" in person.screen.refusal.reason


def test_a_note_waits_to_be_read():
    person = in_dungeon(hero("Elf", "K8"), notes=[note("P12", "search")])

    press(person, "Treasure")

    assert (person.dialog.title, "Note A." in person.reads()) == ("Note A", True)
    assert not person.dialog.panel.screen_rect().colliderect(BOARD)


def test_a_large_hand_shows_every_name_and_is_cast_from():
    spells = list(CONTENT.spells)
    person = in_dungeon(hero("Wizard", "K8", spells=spells), foes=FAR_ORC, dice="1")
    tiles = person.screen.table.fan.children
    rects = [tile.screen_rect() for tile in tiles]

    assert {tile.piece for tile in tiles} >= set(spells)
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert cut_short(person.screen.table.fan) == set()
    make(person, "Fire of Wrath", "Orc 1")
    assert person.match.view(None).dungeon.monsters == []


def test_a_spell_card_does_not_hide_its_target():
    person = in_dungeon(hero("Wizard", "K8", spells=["Fire of Wrath"]), foes=FAR_ORC, dice="1")

    person.gesture("Fire of Wrath", "Orc 1")
    person.wait(0.2)

    table = person.screen.table
    cards = [node for node in (*table.walk(), *table.air.walk()) if isinstance(node, Card) and node.alpha]
    assert not any(card.screen_rect().colliderect(BOARD) for card in cards)


def test_attacker_and_defender_are_marked_while_their_dice_roll():
    person = in_dungeon(hero("Elf", "K8"), foes=[foe("Orc", "L8", body=3)], dice="11 SS SS")

    def signs(name):
        return {Path(getattr(node, "name", "")).name for node in person.screen.table.pieces.node(name).walk()}

    person.gesture("Elf", "Orc 1")
    while person.screen.director.beat.event.target != "defend":
        person.screen.update(0.1)

    assert ("attack" in signs("Elf"), "defend" in signs("Orc 1")) == (True, True)
    person.watch()
    assert not {"attack", "defend"} & (signs("Elf") | signs("Orc 1"))


def test_the_arrows_go_by_rows_and_columns_while_a_hero_is_held():
    person = in_dungeon(hero("Elf", "M10"), person=Keys(), foes=FAR_ORC, dice="33")
    person.key(pygame.K_RETURN)
    person.screen.focus = "target: M9"

    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN):
        person.key(key)
    person.watch()

    assert walked(person) == ["O8"]


def test_a_person_as_zargon_drops_a_monster_on_a_hero():
    person = in_dungeon(hero("Elf", "K8"), zargon=None, foes=[foe("Orc", "N8")], dice="SSW WS")
    for _ in range(4):
        press(person, "End turn")
        person.wait(0.5)

    make(person, "Orc 1", "Elf")

    assert (where(person, "Orc 1"), person.match.view(None).hero("Elf").body) == ("L8", 5)


def test_gear_is_bought_swapped_and_sold_by_dragging():
    person = at_table(
        armoury(*map(rich, ("Elf", "Dwarf", "Wizard", "Barbarian"), ("B2", "B3", "C2", "C3"))).match
    )

    make(person, "Helmet", "Dwarf")
    make(person, "Dwarf's Helmet", "Elf")
    make(person, "Barbarian's Broadsword", SMITH)
    make(person, "Plate Mail", "Wizard")

    view = person.match.view(None)
    assert [view.hero(name).gold for name in ("Dwarf", "Barbarian", "Wizard")] == [375, 625, 500]
    assert "Helmet" in view.hero("Elf").gear
    assert "Wizard" in person.screen.refusal.reason
