import pytest

from tabletop.games.dark_venture.story.content import CROSSROADS
from tests.games.dark_venture.scenario import FORD, FORGE, INN, ISLE, MINE, THRONE, TORS, ULM, figure, player
from tests.games.dark_venture.storybook import CHAPEL, PIP, entering, only, tale, with_a_rival

SWORD, JEWEL, STAFF, BEACON = "Prism Sword", "Dimensional Jewel", "Solar Staff", "Temporal Beacon 1"
DANCE = {"hail-the-dancers", "snatch-the-artifact", "stay-hidden"}


@pytest.mark.rule("DV-L8", "DV-A071", "DV-X14", "DV-X05")
@pytest.mark.parametrize("choice", sorted(DANCE))
def test_the_dance_goes_on_until_any_one_choice_is_taken(choice):
    game = entering(CHAPEL, player(changes={"luck": -4}), **only())
    game.leave()
    game.walk(CROSSROADS, CHAPEL)
    assert game.choices == DANCE

    game.choose(choice)
    game.walk(CROSSROADS, CHAPEL)

    assert (game.decision.topic, game.choices, game.pages_read.count("071")) == ("action", set(), 2)


@pytest.mark.rule("DV-A077", "DV-X15", "DV-X16")
@pytest.mark.parametrize(("die", "damage"), [(5, 8), (4, 12)])
@pytest.mark.parametrize(
    ("armour", "is_lost"),
    [("Tactical Vest", True), ("Leather Body Armour 1", True), ("Dhargon Carapace", False)],
)
def test_hailing_the_dancers_sets_off_the_blast(die, damage, armour, is_lost):
    game = entering(CHAPEL, player(wearing=[armour], holding=["Leather Body Armour 2"]), dice=[die, 4, 4, 4])

    game.choose("hail-the-dancers")

    assert (game.rolls[0], game.hero.health, game.points) == ((1, 3, 8), 34 - damage, 1)
    assert (armour not in game.hero.items) == is_lost
    assert {"Leather Body Armour", "Rift Crystal"} <= set(game.kinds(game.hero.items))


@pytest.mark.rule("DV-X15", "DV-X16")
@pytest.mark.parametrize("die", [1, 6])
def test_the_blast_never_kills_and_pays_with_no_crystal(die):
    game = entering(CHAPEL, player(health=2), dice=[die, 6, 6, 6], all_drawn=["items"])

    game.choose("hail-the-dancers")

    assert (game.hero.health, game.hero.items, game.points) == (1, [], 1)


@pytest.mark.rule("DV-A080", "DV-A087", "DV-X16")
def test_a_snatched_artifact_burns_and_becomes_one_of_the_three_that_are_in_the_deck():
    game = entering(CHAPEL, dice=[5, 2, 3], discards=[JEWEL])
    deck = len(game.state.decks["items"].pile)

    game.choose("snatch-the-artifact")
    assert game.offered("pick") == {(SWORD, ""), (STAFF, "")}
    game.play(f"pick {STAFF}")

    assert (game.rolls[0], game.hero.health, game.points, game.hero.items) == ((1, 3, 8), 29, 2, [STAFF])
    assert len(game.state.decks["items"].pile) == deck - 1


@pytest.mark.rule("DV-A087", "DV-X15", "DV-G26")
def test_an_actor_that_the_artifact_kills_earns_the_qp_and_drops_the_reward():
    game = entering(CHAPEL, player(follower=figure(PIP, health=3)), dice=[4, 2, 2], discards=[JEWEL, STAFF])

    game.choose("snatch-the-artifact", by=PIP)

    assert (game.points, game.me.follower, game.state.ground) == (2, "", {CHAPEL: [SWORD]})
    assert game.hero.health == 34


@pytest.mark.rule("DV-A080", "DV-A098", "DV-X21")
def test_a_fumble_lets_in_two_wanderers_from_anywhere_who_spare_not_even_an_orpal():
    rival = player(hand=["Orpal Wanderer 2"])
    game = entering(CHAPEL, player(ULM), rival, dice=[4], discards=["Orpal Wanderer 1"], **only("Horse"))

    game.choose("snatch-the-artifact")

    assert (game.points, game.seat(1).cards) == (3, ["Horse"])
    assert game.state.combat.foes == ["Orpal Wanderer 1", "Orpal Wanderer 2"]


@pytest.mark.rule("DV-A098")
@pytest.mark.parametrize(("actor", "health"), [(TORS, 34), (PIP, 5)])
def test_the_wanderers_go_for_the_actor_and_not_for_the_weakest(actor, health):
    wanderers_first = [1, 1, 1, 2, 6, 6, 6, 5]
    game = entering(CHAPEL, player(follower=PIP, health=health), dice=[1, *wanderers_first])

    game.choose("snatch-the-artifact", by=actor)

    assert [event.target for event in game.told("attacked")] == [actor, actor]


@pytest.mark.rule("DV-A098", "DV-G14")
def test_a_wanderer_that_was_killed_in_this_turn_comes_back_ready_to_fight():
    wanderer = figure("Orpal Wanderer 1", health=1)
    game = tale(player(), road=[CHAPEL], npcs=[wanderer], dice=[6, 6], **only())
    game.play(f"attack {TORS} to {wanderer.name}")
    game.follow_suggestions()
    game.walk(CHAPEL)

    game.choose("snatch-the-artifact")

    assert [event.target for event in game.told("combat-began")] == [CROSSROADS, CHAPEL]


@pytest.mark.rule("DV-A085", "DV-A091", "DV-X16")
@pytest.mark.parametrize("left", [[SWORD], [BEACON], [JEWEL], [STAFF], [SWORD, BEACON, JEWEL, STAFF]])
def test_the_dancers_leave_one_treasure_lying(left):
    game = entering(CHAPEL, discards=left, all_drawn=["items"])

    game.choose("stay-hidden")

    [found] = game.state.ground[CHAPEL]
    assert found in left and len(game.state.decks["items"].pile) == len(left) - 1
    assert (game.rolls, game.points, game.hero.items) == ([(2, 6, 9)], 2, [])


def at_the_portal(*players, top=(MINE, THRONE, INN), **fields):
    game = entering(CHAPEL, *players, dice=[1, 2], top=top, all_drawn=["locations"], **fields)
    game.choose("stay-hidden")
    return game


@pytest.mark.rule("DV-A085", "DV-A094", "DV-X24")
def test_the_portal_shows_one_of_three_locations_and_the_first_trip_pays():
    game = at_the_portal(player(follower=PIP), top=[MINE, THRONE, INN, FORD])
    ap = game.ap

    game.choose("look-through-the-portal")
    assert game.offered("pick") == {(MINE, ""), (THRONE, ""), (INN, "")}
    game.play(f"pick {MINE}")
    assert game.page.title == MINE and "crystals sing" in game.page.prose
    game.choose("make-it-real")
    game.play(f"pick {MINE} to -1,0")
    assert game.points == 0
    game.choose("step-through")

    assert (game.hero.at, game.figure(PIP).at, game.ap, game.points) == (MINE, MINE, ap - 1, 2)
    assert (game.page.entry, len(game.state.decks["locations"].pile)) == ("mine", 3)


@pytest.mark.rule("DV-A094", "DV-X24", "DV-X05")
def test_a_declined_location_goes_back_and_the_portal_waits_for_the_next_turn():
    game = at_the_portal(*with_a_rival(), top=[FORGE, MINE, THRONE, INN, FORD])
    game.choose("look-through-the-portal")
    game.play(f"pick {FORGE}")

    game.choose("let-it-drift-away")

    assert (game.state.isle, len(game.state.decks["locations"].pile), game.choices) == ([], 5, set())
    game.end_round()
    assert game.choices == {"look-through-the-portal"}


@pytest.mark.rule("DV-A094", "DV-X24")
def test_the_portal_lays_the_isle_apart_and_the_free_trip_ends_with_the_turn():
    game = at_the_portal(*with_a_rival(), top=ISLE)
    game.choose("look-through-the-portal")
    game.play(f"pick {FORGE}")
    game.choose("make-it-real")
    game.leave()
    assert (game.state.isle, game.choices) == (ISLE, {"step-through"})

    game.end_round()

    assert not game.choices, "and there is no location left to draw"


@pytest.mark.rule("DV-A094")
def test_only_a_hero_looks_and_only_the_games_first_trip_pays():
    game = at_the_portal(
        player(follower=PIP), player(ULM), top=[MINE, THRONE, INN, FORD, "Tooth Mill", "Amber Hive"]
    )
    assert game.refusal(f"choose {PIP} to look-through-the-portal")
    for hero in (TORS, ULM):
        if hero == ULM:
            game.end_turn()
            game.walk(CHAPEL)
        game.choose("look-through-the-portal")
        game.follow_suggestions()
        game.choose("make-it-real")
        game.follow_suggestions()
        game.choose("step-through")
        game.leave()
        assert game.figure(hero).at != CHAPEL

    assert [each.points for each in game.state.players] == [2, 0]


@pytest.mark.rule("DV-A094")
def test_a_follower_that_steps_through_alone_is_not_the_first_hero():
    game = at_the_portal(player(follower=PIP))
    game.choose("look-through-the-portal")
    game.play(f"pick {MINE}")
    game.choose("make-it-real")
    game.follow_suggestions()
    game.leave()
    game.play(f"move-alone {TORS} to {CROSSROADS}")

    game.choose("step-through", by=PIP)

    assert (game.figure(PIP).at, game.points) == (MINE, 0)
