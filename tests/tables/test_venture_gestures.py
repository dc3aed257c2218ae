"""What dragging, clicking and the keys do at the table of Dark Venture."""

import pygame
import pytest

from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.story.content import POND
from tabletop.rules.moves import parse_move
from tabletop.tables.dark_venture.fighting import TO_THE_END
from tabletop.tables.dark_venture.handles import HAND
from tabletop.tables.dark_venture.layout import LAND
from tests.app.following import assert_picture_is_the_view, follow
from tests.app.players import Clicks, Keys, Mouse
from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    FORGE,
    INN,
    ISLE,
    MAUD,
    MINE,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)
from tests.games.dark_venture.test_story_pond_and_outpost import SLOG, about_to_throw
from tests.tables.venture import aim, do, glowing, push, sitting_at

BANDIT, PIP, SWORD, STAFF = "Ditch Bandit 1", "Pip the Lamplighter", "Prism Sword", "Solar Staff"
APPLE, CRYSTAL, ARMOUR = (
    next(card for card in CONTENT.item_of if CONTENT.kind_of(card) == kind)
    for kind in ("Marsh Apple Extract", "Rift Crystal", "Tactical Vest")
)
LANDS = [name for name, place in CONTENT.locations.items() if not place.partner and name != CROSSROADS]


def errands():
    hero = player(
        hand=[MINE, STAFF, ARMOUR, BANDIT],
        wearing=[SWORD],
        holding=[APPLE, "Royal Spoon", "Wood 1", "Wood 2"],
        follower=figure("Eggman Soldier"),
        health=9,
    )
    game = scenario(
        hero,
        player(ULM, holding=["Arc Lance"]),
        mode="co-op",
        npcs=[figure(PIP)],
        ground={CROSSROADS: ["Ore 1"]},
        turn=Turn(0, ap=20),
    )
    return game, [
        f"play {MINE} to 0,1",
        f"play {BANDIT} to {INN}",
        f"take Ore 1 to {TORS}",
        f"give {APPLE} to Eggman Soldier",
        f"use {APPLE} to {TORS}",
        f"equip {STAFF} to {TORS}",
        f"play {ARMOUR} to {TORS}",
        f"equip {ARMOUR} to {TORS}",
        "trade Royal Spoon to Arc Lance",
        "1: agree",
        f"drop {SWORD}",
        f"carve {TORS}",
        "collect Eggman Soldier",
        f"recruit {TORS} to {PIP}",
        f"move-alone {TORS} to {FORD}",
    ]


def smithing():
    hero = player(hand=[FORGE], wearing=[SWORD], holding=["Ore 1", "Ore 2", "Metal 1", "Metal 2", CRYSTAL])
    return scenario(hero, turn=Turn(0, ap=20)), [
        f"play {FORGE}",
        f"sail {TORS} to {FORGE}",
        f"upgrade {SWORD}",
        f"smelt {TORS}",
        f"smelt {TORS}",
        f"forge {TORS}",
        f"use {CRYSTAL} to {INN}",
    ]


def brawling():
    hero = player(holding=[SWORD, APPLE, CRYSTAL], health=30, changes={"speed": 9})
    game = scenario(hero, npcs=[figure("Horse", health=90, max_health=90)], turn=Turn(0, ap=20))
    return game, [
        f"attack {TORS} to Horse",
        f"equip {SWORD} to {TORS}",
        f"use {APPLE} to {TORS}",
        f"use {CRYSTAL} to {INN}",
        f"move {TORS} to {FORD}",
        f"move {TORS} to {CROSSROADS}",
        f"attack {TORS} to Horse",
        f"attack {TORS} to Horse",
        f"flee {TORS} to {FORD}",
    ]


@pytest.mark.parametrize("hands", [Mouse, Clicks, Keys])
@pytest.mark.parametrize("position", [errands, smithing, brawling])
def test_every_kind_of_action_can_be_made(hands, position):
    game, texts = position()
    person, plan = sitting_at(game, hands(pace="instant")), [parse_move(text, 0) for text in texts]

    follow(person, plan)

    assert person.match.history == list(map(str, plan))
    assert_picture_is_the_view(person)


def test_a_location_card_lights_the_cells_beside_the_hero_and_becomes_land():
    game = scenario(player(hand=[MINE]))
    person = sitting_at(game)

    person.click(person.at_piece(MINE))
    assert glowing(person) == {"0,-1", "0,1", "-1,0"}
    person.click(person.at_target("0,1", MINE))
    person.watch()

    assert game.state.map[MINE] == (0, 1)
    assert LAND.contains(next(node for node in person.nodes() if node.targets == (MINE,)).screen_rect())


def test_a_card_is_drawn_by_a_click_on_its_deck_or_by_dragging_it_to_the_hand():
    game = scenario(phase="draw", turn=Turn(0, draws=2, ap=3))
    person = sitting_at(game)

    do(person, "items")
    do(person, "locations", HAND)

    assert person.match.history == ["0: draw items", "0: draw locations"]


def test_costs_and_odds_show_while_aiming():
    npcs = [figure(PIP), figure(BANDIT, health=12), figure("Orpal Wanderer 1", FORD)]
    person = sitting_at(scenario(player(MAUD), npcs=npcs, isle=list(ISLE)))

    assert "Recruit: 1 AP, 83% (2d6 + 5, 10 or more)" in aim(person, MAUD, PIP)
    assert "Attack: 1 AP, 8 to 18 damage, 72% to finish it" in aim(person, MAUD, BANDIT)
    assert "Move: 1 AP, into a fight" in aim(person, MAUD, FORD)
    assert "Walk: 2 AP" in aim(person, MAUD, INN)
    assert "Sail: 2 AP" in aim(person, MAUD, FORGE)


def test_a_second_try_at_recruiting_does_not_start_a_fight():
    game = scenario(npcs=[figure(PIP)])
    person = sitting_at(game)

    do(person, TORS, PIP)
    do(person, TORS, PIP)

    assert person.match.history == [f"0: recruit {TORS} to {PIP}"]
    assert person.screen.refusal.rule == "DV-G16"


def test_a_long_walk_stops_at_a_scene():
    game = scenario(scenes=True)
    person = sitting_at(game)

    do(person, TORS, INN)

    assert (game.hero.at, game.decision.topic) == (FORD, "story")


def test_a_quest_marks_its_places_and_is_swapped_by_its_button():
    game = scenario(player(quests=["Mudlark"]))
    person = sitting_at(game)
    ford = next(node for node in person.nodes() if node.targets == (FORD,)).screen_rect()
    letters = [node.screen_rect() for node in person.nodes() if getattr(node, "words", "") == "A"]

    assert [ford.contains(rect) for rect in letters if LAND.contains(rect)] == [True]
    push(person, "0: swap Mudlark")
    assert game.me.quests[0].swapping and "To be swapped" in person.reads()
    push(person, "0: keep Mudlark")
    assert not game.me.quests[0].swapping


def test_a_large_map_follows_the_hero_and_the_lens_shows_all_of_it():
    column = {place: (0, y) for y, place in enumerate([CROSSROADS, *LANDS[:9]])}
    person = sitting_at(scenario(player(at=LANDS[7]), map=column))

    def in_view():
        return {
            node.targets[0] for node in person.nodes() if node.targets and LAND.contains(node.screen_rect())
        }

    assert LANDS[7] in in_view() and CROSSROADS not in in_view()
    person.key(pygame.K_m)
    person.watch()
    assert in_view() >= set(column)


def long_fight(*players, **fields):
    return scenario(*players, npcs=[figure(BANDIT, health=20, max_health=20)], **fields)


def test_one_button_runs_a_combat_to_its_end_and_no_further():
    game = long_fight(player(changes={"speed": 9}))
    game.match.play(f"attack {TORS} to {BANDIT}")
    person = sitting_at(game)
    assert "Combat" in person.reads() and "20 / 20" in person.reads()

    push(person, TO_THE_END)

    assert BANDIT not in game.state.figures and game.decision.topic == "action"
    assert not person.screen.table.orders.words


def test_escape_halts_a_combat_that_is_running():
    game = long_fight(player(changes={"speed": 9}))
    game.match.play(f"attack {TORS} to {BANDIT}")
    person = sitting_at(game, Mouse())

    person.press(TO_THE_END)
    person.key(pygame.K_ESCAPE)
    person.watch()

    assert game.decision.topic == "battle" and game.figure(BANDIT).health == 15


def test_nobody_fights_on_for_a_rival():
    game = scenario(player(changes={"speed": 9}), player(ULM))
    game.match.play(f"attack {TORS} to {ULM}")
    person = sitting_at(game)

    push(person, TO_THE_END)

    assert (game.decision.topic, game.decision.seat) == ("battle", 1)


@pytest.mark.parametrize(("points", "title"), [(9, "Victory"), (0, "Defeat")])
def test_losing_to_a_bot_is_a_defeat(points, title):
    game = scenario(
        player(points=points), player(ULM, points=5), first=1, round=CONTENT.numbers.days["short"].rounds
    )
    person = sitting_at(game, bots=[1])

    push(person, "End turn")

    assert person.dialog.title == title


def test_a_beast_is_tamed_by_dragging_the_hero_onto_it():
    game = scenario(player(holding=["Wood 1", "Meat 1"]), npcs=[figure("Six-Armed Bear")])

    do(sitting_at(game), TORS, "Six-Armed Bear")

    assert (game.me.follower, game.hero.items) == ("Six-Armed Bear", [])


def test_tribute_is_paid_by_dragging_the_hero_onto_the_king_and_picking_two_resources():
    game = scenario(player(holding=["Ore 1", "Wood 1", "Water 1"], hand=["Egg King"]), round=2)
    game.play(f"play Egg King to {CROSSROADS}")
    plan = [f"0: tribute {TORS} to Egg King", "0: pick Ore 1", "0: pick Water 1", "0: confirm"]

    follow(sitting_at(game), [parse_move(text, 0) for text in plan])

    assert (game.hero.items, game.me.points) == (["Wood 1"], 3)


def test_a_potion_is_thrown_at_the_pond_by_dragging_it_onto_a_bohmerk():
    game = about_to_throw(figure(SLOG, POND), dice=[1, 2, 3, 4, 5, 1, 1])

    do(sitting_at(game), "Foxbone Tincture 1", SLOG)

    assert (game.figure(SLOG).health, game.hero.items) == (16, [])
