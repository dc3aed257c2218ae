import pytest

from tabletop.games.dark_venture.story.content import CROSSROADS, SLEEPING_THIEF
from tests.games.dark_venture.scenario import CRATER, FORGE, ISLE, MAUD, TORS, ULM, player
from tests.games.dark_venture.storybook import (
    CHAMPION,
    KESH,
    PIP,
    PLENTY,
    entering,
    meeting_the_hexed_hero,
    only,
    stopping_the_thief,
    tale,
    with_a_rival,
)

BEAR, EGG = "Six-Armed Bear", "Dhargon Egg"
NEST = only("Horse", BEAR, f"{EGG} 1", f"{EGG} 2", f"{EGG} 3")


@pytest.mark.rule("DV-L3", "DV-X03")
def test_the_forge_fetches_the_crater_and_hexes_nobody():
    game = tale(player(hand=[FORGE]))

    game.play(f"play {FORGE}")

    assert (game.state.isle, list(game.state.figures)) == ([FORGE, CRATER], [TORS])
    game.sail(FORGE)
    assert game.pages_read == ["066"]


@pytest.mark.rule("DV-L4", "DV-23")
def test_the_crater_fetches_the_forge_and_sets_an_equipped_hero_aside():
    game = tale(player(hand=[CRATER]), top=["Horse", MAUD])

    game.play(f"play {CRATER}")

    assert game.state.isle == [CRATER, FORGE]
    assert [(event.piece, event.target) for event in game.told("appeared")] == [(MAUD, CROSSROADS)]
    assert (game.figure(MAUD).at, game.kinds(game.figure(MAUD).equipped)) == ("", ["Notched Sword"])


@pytest.mark.rule("DV-A066", "DV-A086", "DV-X07")
def test_the_window_is_offered_until_someone_goes_inside():
    game = entering(FORGE, **only())
    assert game.choices == {"go-inside", "look-through-the-window", "cross-the-island"}
    game.choose("look-through-the-window")
    assert game.choices == {"go-inside", "cross-the-island"}
    game.leave()
    game.sail(CROSSROADS)
    game.sail(FORGE)

    game.choose("look-through-the-window", "go-inside", "step-between-them")
    game.sail(CROSSROADS)
    game.sail(FORGE)

    assert game.choices == {"cross-the-island"}


@pytest.mark.rule("DV-A072", "DV-X07")
def test_nobody_can_walk_away_from_the_knife():
    game = entering(FORGE)
    game.choose("go-inside")

    assert game.choices == {"step-between-them", "stand-and-watch"}
    assert game.refusal("choose to leave-it-be") == "DV-A072"


@pytest.mark.rule("DV-A066", "DV-A086", "DV-X08")
@pytest.mark.parametrize("first", [(), ("look-through-the-window",)])
def test_crossing_the_island_is_one_move_for_hero_and_follower(first):
    game = entering(FORGE, player(follower=PIP), **NEST)
    ap = game.ap

    game.choose(*first, "cross-the-island")

    assert (game.hero.at, game.figure(PIP).at, game.ap) == (CRATER, CRATER, ap - 1)
    assert game.pages_read.count("081") == 1


@pytest.mark.rule("DV-A068", "DV-X19")
def test_the_thief_wounds_the_actor_and_is_knocked_out():
    game = stopping_the_thief(dice=[3, 4, 6, 5])

    thief = game.figure(KESH)
    assert (game.hero.health, thief.health) == (34 - 7, 34 - 11)
    assert thief.unconscious and thief.equipped == ["Glass Dagger"]
    assert game.state.ground == {FORGE: [SLEEPING_THIEF]}


@pytest.mark.rule("DV-A068")
def test_the_knife_leaves_the_actor_standing():
    game = stopping_the_thief(dice=[6, 6], health=5)

    assert (game.hero.health, game.hero.unconscious) == (1, False)


@pytest.mark.rule("DV-A068", "DV-X19")
def test_the_thief_is_picked_up_for_1_ap_and_handed_over_free_for_4_qp():
    game = stopping_the_thief()
    ap = game.ap
    game.play(f"take {SLEEPING_THIEF} to {TORS}")
    assert game.refusal(f"choose {TORS} to hand-over-the-thief")
    game.sail(CROSSROADS)

    game.choose("hand-over-the-thief")

    assert (game.points, game.ap, game.hero.items) == (4, ap - 1 - 2, [])
    assert KESH in game.state.decks["characters"].discards
    game.end_round()
    game.end_round()
    assert KESH not in game.state.figures


@pytest.mark.rule("DV-A068", "DV-X19")
def test_a_carried_thief_wakes_in_the_second_round_after_and_is_beaten_for_good():
    game = stopping_the_thief(**CHAMPION)
    game.play(f"take {SLEEPING_THIEF} to {TORS}")
    game.sail(CROSSROADS)
    game.end_round()
    assert not game.told("combat-began")

    game.end_round()

    assert [event.target for event in game.told("combat-began")] == [CROSSROADS]
    assert (game.state.round, game.points, game.state.ground) == (3, 0, {CROSSROADS: [SLEEPING_THIEF]})
    game.end_round()
    game.end_round()
    game.play(f"take {SLEEPING_THIEF} to {TORS}")
    game.choose("hand-over-the-thief")
    assert game.points == 4


@pytest.mark.rule("DV-A068")
def test_a_thief_left_lying_wakes_with_a_grudge_against_that_player():
    game = stopping_the_thief()
    game.sail(CROSSROADS)

    game.end_round()
    game.end_round()

    thief = game.figure(KESH)
    assert (thief.at, thief.unconscious, thief.grudge, game.state.ground) == (FORGE, False, 0, {})


@pytest.mark.rule("DV-G32", "DV-X28")
def test_with_no_hero_to_dig_for_there_is_no_thief_and_no_hexed_hero():
    game = tale(player(hand=[CRATER]), **only("Horse"))
    game.play(f"play {CRATER}")
    game.sail(FORGE)

    game.choose("go-inside", "step-between-them")

    assert (list(game.state.figures), game.state.ground, game.hero.health) == ([TORS], {}, 32)


@pytest.mark.rule("DV-A081", "DV-X21")
@pytest.mark.parametrize(("beast", "power"), [(BEAR, 4), ("Thistle Wolf", 1)])
def test_the_nest_has_two_eggs_and_a_weakened_beast(beast, power):
    game = entering(CRATER, **only("Horse", beast, f"{EGG} 1", f"{EGG} 2", f"{EGG} 3"))

    assert game.npcs(CRATER) == [EGG, EGG, beast]
    assert game.attribute(beast, "power") == power
    assert (game.figure(beast).health, game.figure(beast).max_health) == (18, 18)


@pytest.mark.rule("DV-A081", "DV-X08", "DV-X21")
def test_the_escape_is_free_and_comes_before_the_combat():
    game = entering(CRATER, dice=[4, 4], **NEST)
    ap = game.ap

    game.choose("run-for-the-forge")

    assert game.rolls == [(2, 3, 11)]
    assert (game.hero.at, game.ap, game.page.entry) == (FORGE, ap, "066")
    game.leave()
    assert not game.told("combat-began")


@pytest.mark.rule("DV-A081", "DV-X21")
def test_after_one_failed_escape_the_beast_attacks_but_the_eggs_do_not():
    game = entering(CRATER, dice=[3, 4], **NEST)

    game.choose("run-for-the-forge")

    assert (game.decision.topic, game.state.combat.foes) == ("battle", [BEAR])


@pytest.mark.rule("DV-X05", "DV-L3")
def test_the_nest_is_met_once_but_the_forge_opens_each_time():
    game = entering(CRATER, player(**CHAMPION), **NEST)
    game.leave()
    game.follow_suggestions()

    game.walk(FORGE)
    game.leave()
    game.walk(CRATER, FORGE)

    assert game.pages_read == ["081", "066", "066"]


@pytest.mark.rule("DV-A101", "DV-G31", "DV-X07")
def test_the_placer_finds_the_hexed_hero_who_cannot_be_attacked_or_recruited():
    game = meeting_the_hexed_hero()
    assert (game.figure(MAUD).at, game.choices) == (CRATER, {"promise-to-help", "refuse"})
    assert game.refusal("choose to leave-it-be") == "DV-A101"

    game.choose("promise-to-help")
    game.leave()

    assert game.refusal(f"attack {TORS} to {MAUD}") == game.refusal(f"recruit {TORS} to {MAUD}") == "DV-G31"


@pytest.mark.rule("DV-A089", "DV-X12")
def test_refusing_discards_the_hexed_hero_and_wakes_the_nest():
    game = meeting_the_hexed_hero()

    game.choose("refuse")

    assert game.pages_read[-2:] == ["089", "081"]
    assert MAUD in game.state.decks["characters"].discards and not game.state.ground


@pytest.mark.rule("DV-L4", "DV-X12")
def test_a_rival_meets_the_nest_and_the_placer_still_meets_the_hexed_hero():
    game = tale(*with_a_rival(hand=[CRATER]), **only(MAUD))
    game.play(f"play {CRATER}")
    game.end_turn()
    game.sail(CRATER)
    game.leave()
    game.end_turn()

    game.sail(FORGE)
    game.choose("cross-the-island", "refuse")

    assert game.pages_read[1:] == ["081", "066", "101", "089"]


@pytest.mark.rule("DV-A082", "DV-A067", "DV-X13")
@pytest.mark.parametrize("follower", [MAUD, ""])
def test_three_fragments_lift_the_hex_for_7_qp(follower):
    game = meeting_the_hexed_hero()
    game.choose("promise-to-help", "sift-the-ash", "sift-the-ash")
    assert game.refusal(f"choose {TORS} to give-three-fragments") == "DV-A082"

    game.choose("sift-the-ash", "give-three-fragments")
    game.choose("take-a-new-follower") if follower else game.leave()

    assert game.rolls == [(2, 6, 8)] * 3
    assert (game.points, game.ap, game.me.follower) == (7, PLENTY - 1 - 2 - 3, follower)
    assert game.kinds(game.state.decks["resources"].discards) == ["Ore"] * 3 and not game.state.marks
    assert (game.figure(MAUD).protected, game.choices) == (False, set())


@pytest.mark.rule("DV-A082", "DV-X05", "DV-X13")
def test_only_the_placer_sifts_and_may_go_on_in_a_later_turn():
    placer = player(KESH, hand=[CRATER], holding=["Ore 1", "Ore 2"])
    game = meeting_the_hexed_hero(placer, player(ULM), dice=[1, 2, 2, 2], **only(MAUD))
    game.choose("promise-to-help", "sift-the-ash")
    game.leave()
    assert not game.state.marks
    game.end_turn()
    game.sail(CRATER)
    game.leave()
    assert not game.choices
    game.end_turn()

    game.choose("sift-the-ash")

    assert list(game.state.marks.values()) == ["meteor"]
    assert game.choices == {"sift-the-ash"}, "plain Ore is no fragment"


@pytest.mark.rule("DV-X13")
def test_with_no_ore_to_be_had_there_is_no_sifting():
    game = meeting_the_hexed_hero(ground={CROSSROADS: sorted(f"Ore {n}" for n in range(1, 10))})

    game.choose("promise-to-help", "sift-the-ash")

    assert (len(game.hero.items), game.choices, game.state.isle) == (1, set(), ISLE[::-1])
