"""Dragging, clicking and the keys, at the table of Horrified."""

import pygame
import pytest

from tabletop.app.match.hud import RULE_LINK
from tabletop.games.horrified.sharing import held
from tabletop.scene.theme import LEGAL
from tabletop.tables.horrified.handles import pile
from tabletop.tables.parts.map import TABLE
from tests.app.following import assert_picture_is_the_view
from tests.app.players import Clicks, Keys, Mouse
from tests.app.seating import make, press, seated, town
from tests.games.horrified.scenario import hero

every_way = pytest.mark.parametrize("hands", [Mouse, Clicks, Keys])


def carry_the_mayor(person, to):
    end = person.at_target(to, "Mayor")
    person.carry(person.at_piece("Mayor"), end)
    return end


def test_a_long_drag_shows_its_cost_and_walks_the_path():
    person = seated()

    end = carry_the_mayor(person, "Camp")
    assert "Walk: 3 actions" in person.reads()
    person.up(end)

    assert (town(person).space_of("Mayor"), town(person).actions) == ("Camp", 2)


def test_just_the_spaces_within_reach_glow():
    person = seated(actions=1)

    person.click(person.at_piece("Mayor"))

    glowing = {node.targets[0] for node in person.nodes() if node.glow == LEGAL}
    assert glowing == {"Fountain", "Barn", "Tower", "East Bridge"}


@every_way
def test_villagers_come_along_unless_left(hands):
    person = seated(person=hands(), villagers={"Maria": "Theatre", "Fritz": "Theatre"})

    press(person, "along: Fritz")
    make(person, "Mayor", "Inn")

    assert town(person).villagers == {"Maria": "Inn", "Fritz": "Theatre"}


@every_way
def test_a_villager_is_guided(hands):
    person = seated(person=hands(), villagers={"Maria": "Barn"})

    make(person, "Maria", "Theatre")

    assert (town(person).villagers, town(person).actions) == ({"Maria": "Theatre"}, 4)


@every_way
def test_items_are_shared_for_one_action(hands):
    person = seated(hero("Mayor", holding=["Dart", "Wine"]), hero("Courier", "Theatre"), person=hands())

    make(person, held("Mayor", "Dart"), "Courier")
    make(person, held("Mayor", "Wine"), "Courier")

    assert (town(person).hero("Courier").items, town(person).actions) == (["Dart", "Wine"], 4)


@every_way
def test_a_perk_is_played_onto_the_table(hands):
    person = seated(hero("Mayor", perks=["Late into the Night"]), person=hands())

    make(person, held("Mayor", "Late into the Night"), TABLE)

    assert town(person).actions == 7


def test_one_click_picks_up_a_whole_pile():
    person = seated(hero("Mayor", "Barn"), lying=["Pitchfork", "Torch", "Rifle"])

    make(person, pile("Barn"))

    assert (town(person).hero("Mayor").items, person.presses) == (["Pitchfork", "Rifle", "Torch"], 1)


def test_a_turn_of_walking_taking_and_smashing_is_five_presses():
    person = seated(lying=["Rifle"], cards=["Reincarnated Soul"], actions=6)

    make(person, "Mayor", "Barn")
    make(person, pile("Barn"))
    make(person, "Mayor", "Dungeon")
    make(person, held("Mayor", "Rifle"), "Dracula")
    if not town(person).monster_discards:
        press(person, "End turn")

    assert "Dungeon" not in town(person).tasks["Dracula"].standing
    assert town(person).monster_discards == ["Reincarnated Soul"]
    assert person.presses <= 5


def test_a_barred_action_is_greyed_and_gives_its_reason():
    person = seated()
    assert (person.find("Move").look, person.find("Pick up").look) == ("plain", "barred")

    person.point(person.find("Pick up").screen_rect().center)
    person.watch()
    tip = person.reads()
    press(person, "Pick up")

    assert f"Not now. {person.screen.refusal.reason}" in tip
    assert not person.match.history


def test_a_bad_drop_flies_back_and_links_to_its_rule():
    person = seated()

    person.gesture("Mayor", "Lagoon")
    assert person.screen.table.air.children
    person.watch()
    refusal = person.screen.refusal

    assert refusal.reason in person.reads()
    assert_picture_is_the_view(person)
    press(person, RULE_LINK)
    assert person.dialog.chapter.has(refusal.rule)


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_the_cheapest_item_to_lose_is_preselected(hands):
    person = seated(
        hero("Mayor", "Abbey", holding=["Rifle", "Kite"]),
        person=hands(throw_dice_for_me=True), cards=["Reincarnated Soul"], dice=["hit", "blank"],
    )  # fmt: skip

    press(person, "End turn")
    person.key(pygame.K_RETURN)

    assert town(person).hero("Mayor").items == ["Rifle"]


@pytest.mark.parametrize(
    "upset",
    [
        lambda person: person.send(pygame.WINDOWFOCUSLOST),
        lambda person: person.app.stage.resize((1600, 900), (1600, 900)),
        lambda person: person.key(pygame.K_ESCAPE),
        lambda person: person.send(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=3),
    ],
    ids=["lost focus", "resize", "escape", "right click"],
)
def test_an_upset_drag_puts_the_piece_back(upset):
    person = seated()

    end = carry_the_mayor(person, "Inn")
    upset(person)
    person.up(end)
    person.watch()

    assert not person.match.history and not person.dialog
    assert_picture_is_the_view(person)
    make(person, "Mayor", "Barn")
    assert town(person).space_of("Mayor") == "Barn"


@pytest.mark.parametrize(
    ("size", "density"), [((1280, 720), 1.5), ((1280, 720), 2), ((1000, 1100), 1), ((1700, 560), 1.5)]
)
def test_clicks_land_where_things_are_drawn(size, density):
    person = seated(person=Mouse(size, density))
    spot = person.points(person.find("End turn").screen_rect().move(5, 0).midleft)
    pixel = round(spot[0] * density), round(spot[1] * density)
    before = person.photograph().get_at(pixel)

    person.send(pygame.MOUSEMOTION, pos=spot)
    assert person.photograph().get_at(pixel) != before
    make(person, "Mayor", "Barn")

    assert town(person).space_of("Mayor") == "Barn"


def test_the_board_zooms_about_the_pointer_and_pans_and_still_takes_a_drag():
    person = seated()
    world, at = person.screen.table.camera.world, person.at_piece("Mayor")
    under_pointer, fit = world.from_screen(at), world.scale

    person.point(at)
    person.send(pygame.MOUSEWHEEL, precise_y=2)
    person.watch()
    assert world.scale > 1.5 * fit
    assert world.to_screen(under_pointer).distance_to(at) < 1
    person.drag((300, 100), (340, 130))
    assert world.to_screen(under_pointer).distance_to(at + (40, 30)) < 1
    make(person, "Mayor", "Fountain")
    assert town(person).space_of("Mayor") == "Fountain"

    for _ in range(3):
        person.key(pygame.K_MINUS)
    person.watch()
    assert (world.scale, world.pos.x) == (fit, 0)


def test_the_threat_view_keeps_a_selection_that_is_half_made():
    person = seated(hero("Mayor", "Barn"), lying=["Pitchfork", "Torch"])
    press(person, "Pick up", "pick 0: Pitchfork")

    person.key(pygame.K_t)
    press(person, "Confirm")

    assert town(person).hero("Mayor").items == ["Torch"]
