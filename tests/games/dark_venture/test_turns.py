"""The phases of a turn, the hand, the map and the boat."""

import pytest

from tabletop.games.dark_venture.state import Turn
from tabletop.rules.moves import parse_move
from tests.games.dark_venture.scenario import (
    CRATER,
    CROSSROADS,
    FORD,
    FORGE,
    INN,
    ISLE,
    MINE,
    THRONE,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)

BOW = "Dhargon Starship Bow"
SEVEN_CARDS = [MINE, THRONE, "Horse", "Little Wick", "Prism Sword", "Arc Lance", "Owl's Milk"]


def turn_start(*players, **fields):
    return scenario(*players, phase="turn-start", **fields)


@pytest.mark.rule("DV-01", "DV-02", "DV-G07")
def test_a_turn_is_two_draws_then_three_ap_then_quest_points():
    game = turn_start(player(quests=["Wet Your Boots"]), player(ULM), top=[MINE, "Horse"])

    assert game.refusal(f"move {TORS} to {FORD}") == "DV-G07"
    assert game.refusal("draw resources") == "DV-G07"
    game.play("draw locations", "draw characters")
    assert (game.me.cards, game.ap) == ([MINE, "Horse"], 3)

    game.walk(FORD)
    assert game.me.points == 0
    game.play("end-turn")
    assert game.me.points == 1
    assert (game.decision.seat, game.decision.topic, game.ap) == (1, "draw", 3)


@pytest.mark.rule("DV-02", "DV-04", "DV-G07")
def test_ap_run_out_and_are_not_saved():
    game = scenario(player(), player(ULM))
    assert game.refusal(f"move {TORS} to {INN}") == "DV-04"
    assert game.refusal(f"move {ULM} to {FORD}") == "DV-17"
    assert game.decision.suggested is None

    game.walk(FORD, INN, FORD)
    assert game.refusal(f"move {TORS} to {INN}") == "DV-02"
    assert str(game.decision.suggested) == "0: end-turn"

    game.end_round()
    game.end_round()
    assert (game.state.round, game.ap) == (3, 3)


@pytest.mark.rule("DV-G07")
def test_the_hand_limit_does_not_count_quests():
    game = scenario(player(hand=SEVEN_CARDS, quests=["First Blood"]), player(ULM))
    game.play("end-turn")

    assert game.refusal("discard First Blood") == "DV-G07"
    game.play("discard Horse")
    assert (len(game.me.cards), game.decision.seat) == (6, 1)
    assert game.state.decks["characters"].discards == ["Horse"]


@pytest.mark.rule("DV-G07", "DV-G24")
def test_an_empty_deck_is_rebuilt_and_one_with_no_discards_is_not_offered():
    game = turn_start(all_drawn=["locations", "items"], discards=[MINE], top=["Horse"])

    assert game.offered("draw") == {("locations", ""), ("characters", "")}
    game.play("draw locations")

    assert game.me.cards == [MINE, "Horse"]
    assert game.decision.topic == "action"


@pytest.mark.rule("DV-03", "DV-G05", "DV-G08")
def test_a_location_is_played_next_to_an_own_character():
    game = scenario(player(hand=[MINE], follower=figure("Horse", INN)))

    assert game.targets(MINE) == {"0,-1", "0,1", "-1,0", "2,-1", "3,0", "2,1"}
    assert game.refusal(f"play {MINE} to 1,1") == "DV-G08"
    assert game.refusal(f"play {THRONE} to 0,1") == "DV-G05"
    game.play(f"play {MINE} to 0,1")
    assert (game.state.map[MINE], game.ap, game.me.cards) == ((0, 1), 2, [])

    game.walk(MINE)
    assert game.hero.at == MINE


@pytest.mark.rule("DV-G08")
def test_a_player_who_is_hemmed_in_plays_anywhere_on_the_edge():
    ring = {CROSSROADS: (0, 0), FORD: (1, 0), INN: (-1, 0), THRONE: (0, 1), "Mask Tree": (0, -1)}
    game = scenario(player(hand=[MINE]), map=ring)

    assert game.targets(MINE) == {"2,0", "-2,0", "0,2", "0,-2", "1,1", "1,-1", "-1,1", "-1,-1"}


@pytest.mark.rule("DV-G29", "DV-X03")
def test_the_starship_needs_room_for_its_other_half():
    names = [
        CROSSROADS,
        FORD,
        INN,
        THRONE,
        "Mask Tree",
        "Tooth Mill",
        "Amber Hive",
        "Rust Garden",
        "Mirror Mere",
    ]
    cells = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2), (-1, 2), (-1, 1), (-1, 0), (0, -1)]
    game = scenario(player(hand=[MINE, BOW]), map=dict(zip(names, cells, strict=True)))

    assert game.targets(MINE) == {"0,1"}
    assert game.refusal(f"play {BOW} to 0,1") == "DV-X03"
    assert "0,3" in game.targets(BOW)


@pytest.mark.rule("DV-G29")
def test_the_isle_needs_no_cell_and_nothing_attaches_to_it():
    game = scenario(player(hand=[FORGE]), scenes=True)
    assert game.refusal(f"play {FORGE} to 0,1") == "DV-G29"
    game.play(f"play {FORGE}")
    assert sorted(game.state.isle) == sorted(ISLE)

    marooned = scenario(player(at=FORGE, hand=[MINE]), road=(), isle=ISLE)
    assert marooned.targets(MINE) == {"0,1", "0,-1", "1,0", "-1,0"}


@pytest.mark.rule("DV-G09", "DV-X04")
def test_the_boat():
    assert scenario().refusal(f"sail {TORS} to {FORGE}") == "DV-G09"
    assert scenario(player(at=INN), isle=ISLE).offered("sail") == set()
    game = scenario(player(follower="Little Wick"), isle=ISLE)
    assert game.refusal(f"move {TORS} to {FORGE}") == "DV-G09"

    game.play(f"sail {TORS} to {CRATER}")
    assert (game.hero.at, game.figure("Little Wick").at, game.ap) == (CRATER, CRATER, 1)
    assert game.refusal(f"sail {TORS} to {FORD}") == "DV-02"
    game.walk(FORGE)

    back = scenario(player(at=FORGE), isle=ISLE)
    assert back.offered("sail") == {(TORS, CROSSROADS), (TORS, FORD)}


@pytest.mark.rule("DV-G08", "DV-17")
def test_hero_and_follower_share_ap_and_move_together_or_apart():
    game = scenario(player(follower="Little Wick"))

    def places():
        return game.hero.at, game.figure("Little Wick").at, game.ap

    game.walk(FORD)
    assert places() == (FORD, FORD, 2)
    game.play(f"move-alone {TORS} to {INN}")
    assert places() == (INN, FORD, 1)
    game.play(f"move Little Wick to {CROSSROADS}")
    assert places() == (INN, CROSSROADS, 0)


@pytest.mark.rule("DV-05", "DV-G10", "DV-G30", "DV-16")
def test_a_character_is_played_anywhere_as_an_equipped_npc_once_a_turn():
    game = scenario(player(hand=["Ether Rider", "Horse"]))

    assert game.targets("Ether Rider") == {CROSSROADS, FORD, INN}
    game.play(f"play Ether Rider to {CROSSROADS}")

    rider = game.figure("Ether Rider")
    assert (rider.seat, game.kinds(rider.equipped), game.ap) == (None, ["Notched Sword"], 2)
    assert game.state.combat is None
    assert game.refusal(f"play Horse to {INN}") == "DV-G10"


@pytest.mark.rule("DV-X28")
def test_an_npc_whose_starting_item_is_not_to_be_had_comes_without_it():
    game = scenario(player(hand=["Toll Knight"], wearing=["Turtle Shield"]))
    game.play(f"play Toll Knight to {INN}")

    assert game.figure("Toll Knight").items == []


@pytest.mark.rule("DV-G10")
def test_no_character_goes_onto_a_rivals_hero_in_the_first_round():
    def players():
        return player(hand=["Thistle Wolf"]), player(ULM, FORD)

    assert scenario(*players()).refusal(f"play Thistle Wolf to {FORD}") == "DV-G10"
    assert FORD in scenario(*players(), round=2).targets("Thistle Wolf")
    assert FORD in scenario(*players(), mode="co-op").targets("Thistle Wolf")


@pytest.mark.rule("DV-G10", "DV-G05")
def test_an_item_goes_from_the_hand_to_the_hero_and_may_be_equipped_at_once():
    game = scenario(player(hand=["Prism Sword", "Tactical Vest"], follower="Pip the Lamplighter"))

    assert game.refusal("play Prism Sword to Pip the Lamplighter") == "DV-G05"
    game.play(f"play Prism Sword to {TORS}", f"equip Tactical Vest to {TORS}")

    assert (game.hero.items, game.hero.equipped) == (["Prism Sword", "Tactical Vest"], ["Tactical Vest"])
    assert game.ap == 1


@pytest.mark.rule("DV-23")
def test_a_location_has_text_when_placed_and_a_scene_when_entered():
    game = scenario(player(hand=[BOW]), road=(), scenes=True)
    game.play(f"play {BOW} to 1,0")
    game.follow_suggestions()
    assert "Dhargon Starship Stern" in game.state.map

    game.walk(BOW)
    assert game.decision.topic == "story"
    assert [event.target for event in game.told("page")] == ["090"]


def test_a_move_can_be_undone_unless_it_showed_rivals_a_card():
    for mode, stop in (("co-op", None), ("competitive", "DV-T01")):
        game = scenario(player(hand=[MINE]), player(ULM), mode=mode)
        game.play(f"play {MINE} to 0,1")
        refusal = game.match.undo_refusal()

        assert (refusal and refusal.rule) == stop


@pytest.mark.rule("DV-G06")
def test_a_refusal_that_rests_on_the_hand_says_so():
    game = scenario(player(hand=[MINE, "Horse", "Owl's Milk"], quests=["Laden"]), player(ULM))
    tries = [f"play {card} to 9,9" for card in (MINE, THRONE, "Horse", "Owl's Milk")]
    tries += [f"equip Owl's Milk to {TORS}", f"equip Arc Lance to {TORS}", "keep Laden", "swap Gleaner"]

    assert all(game.match.refusal(parse_move(text, 0)).secret for text in tries)


@pytest.mark.rule("DV-G25")
def test_hero_and_follower_who_enter_together_open_one_scene_with_one_actor():
    game = scenario(player(follower="Little Wick"), road=["Ruined Chapel"], scenes=True)
    game.walk("Ruined Chapel")

    assert {move.piece for move in game.decision.moves} >= {TORS, "Little Wick"}
    assert [event.target for event in game.told("page")] == ["071"]
    assert len(game.state.story.bookmarks) == 1


def test_what_is_not_listed_with_no_ap_is_not_legal():
    """The listing skips whole kinds of action once the AP are spent."""
    things = ["Ore 1", "Metal 1", "Metal 2", "Notched Sword 1", "Water 1", "Wood 1", "Wood 2"]

    def at_the_forge(ap):
        hero = player(at=FORGE, holding=things, hand=[MINE], quests=["Laden"], follower="Horse", health=5)
        return scenario(hero, isle=ISLE, turn=Turn(0, ap=ap), ground={FORGE: ["Wood 3"]}).decision

    spent = at_the_forge(0)
    assert {move for move in at_the_forge(3).moves if spent.offer.check(move) is None} == set(spent.moves)
