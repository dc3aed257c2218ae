import pytest

from tabletop.games.dark_venture.story.content import CROSSROADS
from tests.games.dark_venture.scenario import FORD, MAUD, TORS, ULM, figure, player
from tests.games.dark_venture.storybook import (
    BOW,
    PIP,
    STERN,
    entering,
    with_a_rival,
)

HATCH, PRESS = "open-the-hatch", "press-the-button"
BOON = [6, 5, 4, 4]


def at_the_console(*players, **fields):
    game = entering(STERN, *(players or with_a_rival()), **fields)
    game.choose(HATCH, "climb-in", "use-the-console")
    return game


@pytest.mark.rule("DV-A074", "DV-X10")
def test_declining_the_console_costs_nothing_and_keeps_the_ladder():
    game = entering(STERN)
    ap = game.ap
    game.choose(HATCH, "climb-in")

    game.leave()

    assert (game.ap, game.choices) == (ap, set())
    game.walk(CROSSROADS, STERN)
    assert "climb-in" in game.choices


@pytest.mark.rule("DV-A099", "DV-X10")
def test_the_first_press_is_free_and_the_third_is_the_last():
    game = at_the_console(dice=[2] * 12)
    ap = game.ap

    game.choose(PRESS, PRESS)
    game.leave()
    game.choose(PRESS)

    assert (game.ap, game.points, len(game.state.ground[STERN]), game.choices) == (ap - 2, 3, 3, set())


@pytest.mark.rule("DV-A099", "DV-X10")
@pytest.mark.parametrize("away", [lambda game: game.end_round(), lambda game: game.walk(CROSSROADS, STERN)])
def test_the_console_dies_with_the_turn_or_when_it_is_left(away):
    game = at_the_console()
    game.leave()

    away(game)

    assert not game.choices & {PRESS, "climb-in"}


@pytest.mark.rule("DV-A099")
def test_the_console_is_only_for_those_who_climbed_in():
    game = at_the_console(player(follower=figure(PIP, STERN)))
    game.leave()

    assert game.offered("choose") == {(TORS, PRESS)}


@pytest.mark.rule("DV-A099", "DV-G26")
@pytest.mark.parametrize(("die", "health", "seat"), [(2, 19, 0), (1, 10, 1)])
def test_up_to_7_heals_or_ends_the_turn(die, health, seat):
    game = at_the_console(player(MAUD, health=10), player(ULM), dice=[1, 2, 2, 2, die, 4, 5])

    game.choose(PRESS)

    assert (game.points, game.hero.health, game.state.turn.seat) == (1, health, seat)


@pytest.mark.rule("DV-A099")
@pytest.mark.parametrize(("total", "loose", "bane", "gluts"), [
    (8, 1, 0, 0), (11, 1, 0, 0), (12, 0, 1, 0), (13, 0, 1, 0), (14, 0, 0, 1), (15, 0, 0, 1),
])  # fmt: skip
def test_the_middle_of_the_consoles_table(total, loose, bane, gluts):
    game = at_the_console(player(holding=["Arc Lance"]), dice=[(total + n) // 4 for n in range(4)])

    game.choose(PRESS)

    state = game.state
    assert (len(state.ground.get(STERN, [])), state.banes.get("Arc Lance", 0)) == (loose, bane)
    assert (game.npcs(STERN), game.points, game.choices) == (["Bohmerk Glut"] * gluts, 1, {PRESS})


@pytest.mark.rule("DV-A099")
def test_weapons_gain_at_most_2_against_bohmerk():
    game = at_the_console(player(wearing=["Arc Lance"], holding=["Royal Spoon", "Ore 1"]), dice=[3] * 12)

    game.choose(PRESS, PRESS, PRESS)

    assert game.state.banes == {"Arc Lance": 2, "Royal Spoon": 2}


@pytest.mark.rule("DV-A099", "DV-X27", "DV-X10")
@pytest.mark.parametrize("dice", [[4, 4, 4, 4], [4, 4, 5, 5]])
def test_16_to_18_flies_unseen_and_refills_the_ap(dice):
    wanderer = figure("Orpal Wanderer 1", FORD)
    game = at_the_console(player(follower=PIP), ap=1, road=[STERN, BOW, FORD], npcs=[wanderer], dice=dice)

    game.choose(PRESS)
    game.play(f"pick {TORS} to {FORD}")

    assert (game.hero.at, game.figure(PIP).at, game.ap, game.points) == (FORD, FORD, 3, 1)
    assert game.page.entry == "ford"
    game.leave()
    assert game.decision.topic == "action" and not game.state.story.console.users


@pytest.mark.rule("DV-A099", "DV-X10")
def test_the_flight_may_land_where_it_began_and_the_console_is_then_dead():
    game = at_the_console(ap=1, dice=[4, 4, 4, 4])

    game.choose(PRESS)
    game.play(f"pick {TORS} to {STERN}")

    assert (game.hero.at, game.ap, game.points, game.page.entry) == (STERN, 3, 1, "095")
    game.leave()
    assert not game.choices


def granted_a_boon(*players, **fields):
    game = at_the_console(*players, dice=BOON * 2, **fields)
    game.choose(PRESS)
    return game


@pytest.mark.rule("DV-A075", "DV-A099")
def test_19_deals_a_quest_pays_1_qp_and_may_raise_an_attribute():
    game = granted_a_boon(player())
    assert "obey-someone-else" not in game.choices

    game.choose("improve-me")
    game.play("pick speed")

    assert ([held.kind for held in game.me.quests], game.points) == (["heroic"], 1)
    assert (game.attribute(TORS, "speed"), game.choices) == (4, {PRESS})


@pytest.mark.rule("DV-A075")
def test_a_boon_puts_any_item_of_the_deck_anywhere():
    game = granted_a_boon(discards=["Arc Lance"])
    deck = len(game.state.decks["items"].pile)

    game.choose("make-me-something")
    assert game.refusal("pick Arc Lance") == "DV-A075"
    game.play("pick Prism Sword")
    assert game.targets("Prism Sword") == {CROSSROADS, STERN, BOW}
    game.play(f"pick Prism Sword to {BOW}")

    assert (game.state.ground, len(game.state.decks["items"].pile)) == ({BOW: ["Prism Sword"]}, deck - 1)


@pytest.mark.rule("DV-A075")
def test_a_boon_drops_2_resources_elsewhere():
    game = granted_a_boon(top=["Ore 1", "Wood 1"])

    game.choose("drop-the-cargo")
    assert game.targets("") == {CROSSROADS, BOW}
    game.play(f"pick to {BOW}")

    assert game.state.ground == {BOW: ["Ore 1", "Wood 1"]}


@pytest.mark.rule("DV-A075", "DV-X27")
@pytest.mark.parametrize(("sent", "pressers"), [(PIP, {TORS}), (TORS, {PIP})])
def test_a_boon_moves_one_character_unseen(sent, pressers):
    game = granted_a_boon(player(follower=PIP), npcs=[figure("Orpal Wanderer 1")])

    game.choose("send-one-of-us-away")
    game.play(f"pick {sent}", f"pick {sent} to {CROSSROADS}")

    assert game.figure(sent).at == CROSSROADS
    assert {piece for piece, target in game.offered("choose") if target == PRESS} == pressers
    if game.page:
        game.leave()
    assert not game.told("combat-began")


@pytest.mark.rule("DV-A075", "DV-X11")
def test_the_boon_is_given_away_once_for_2_qp():
    game = granted_a_boon()

    game.choose("obey-someone-else")
    assert game.decision.seat == 1 and len(game.choices) == 4
    game.choose("improve-me")
    game.play("pick power")

    assert (game.points, game.seat(1).points, game.quests(1), game.attribute(ULM, "power")) == (3, 0, [], 6)
    game.choose(PRESS)
    assert len(game.choices) == 4
