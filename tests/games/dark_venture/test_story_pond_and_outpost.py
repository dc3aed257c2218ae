import pytest

from tabletop.games.dark_venture.state import Combat
from tabletop.games.dark_venture.story.content import CROSSROADS, EGG_KING, GLUT, POND, SOLDIER, THROWN
from tabletop.games.dark_venture.story.state import Role, Story
from tests.games.dark_venture.scenario import FORD, MAUD, TORS, ULM, figure, player
from tests.games.dark_venture.storybook import CHAMPION, OUTPOST, entering, only, tale, with_a_rival

GLUT_1, GLUT_2, SLOG, TERROR = f"{GLUT} 1", f"{GLUT} 2", "Bohmerk Slog 1", "Bohmerk Terror"
FIRST_STRIKE_AND_BLOW = [1] * 6
TALK, KNIGHT = "talk-him-round", "Toll Knight"


@pytest.mark.rule("DV-L7", "DV-A069", "DV-X20")
def test_two_gluts_rise_once_and_each_rolls_for_its_mood():
    game = entering(POND, player(**CHAMPION), dice=[3, 4], discards=[GLUT_2], **only(GLUT_1))

    assert (game.npcs(POND), game.state.combat.foes) == ([GLUT, GLUT], [GLUT_2])
    game.follow_suggestions()
    game.walk(CROSSROADS, POND)
    assert (game.npcs(POND), game.pages_read) == ([GLUT], ["069"])


def killing_at_the_pond(bohmerk, luck_dice, bounty=True, **fields):
    game = tale(
        *with_a_rival(at=POND, **CHAMPION),
        road=[POND],
        npcs=[figure(bohmerk, POND, bounty=bounty)],
        dice=[*FIRST_STRIKE_AND_BLOW, *luck_dice],
        **fields,
    )
    game.play(f"attack {TORS} to {bohmerk}")
    game.follow_suggestions()
    return game


@pytest.mark.rule("DV-A069", "DV-X20", "DV-G04")
@pytest.mark.parametrize(
    ("bohmerk", "bounty", "points"), [(GLUT_1, True, 1), (TERROR, True, 1), (GLUT_1, False, 0)]
)
def test_on_10_a_bohmerk_stays_dead_for_1_qp(bohmerk, bounty, points):
    game = killing_at_the_pond(bohmerk, [2, 2], bounty)

    assert (game.rolls[-1], game.points) == ((2, 6, 10), points)
    assert game.state.decks["characters"].discards == [bohmerk]


@pytest.mark.rule("DV-A069", "DV-X20", "DV-G23")
@pytest.mark.parametrize(("bohmerk", "risen"), [(GLUT_1, GLUT_1), (SLOG, GLUT_2)])
def test_on_9_it_pays_nothing_and_is_back_as_a_glut_when_the_next_round_ends(bohmerk, risen):
    game = killing_at_the_pond(bohmerk, [1, 2], discards=[GLUT_2])

    game.end_round()
    assert (game.points, game.npcs(POND)) == (0, [])
    game.end_round()

    assert (game.figure(risen).at, game.figure(risen).health, game.npcs(POND)) == (POND, 14, [GLUT])


@pytest.mark.rule("DV-X20")
def test_a_bohmerk_that_an_npc_kills_is_just_discarded():
    npcs = [figure(MAUD, POND), figure(GLUT_1, POND, health=1)]

    game = tale(road=[POND], npcs=npcs, brewing=[Combat(POND, [MAUD], [GLUT_1])])

    assert (game.state.decks["characters"].discards, game.state.story.pond, game.points) == ([GLUT_1], [], 0)


def about_to_throw(foe, at=POND, potion="Foxbone Tincture 1", dice=()):
    hero = player(at=at, holding=[potion])
    game = tale(hero, road=[at], npcs=[foe], dice=[6, 6, 1, 1, *dice])
    game.play(f"attack {TORS} to {foe.name}")
    return game


@pytest.mark.rule("DV-A069", "DV-X15")
@pytest.mark.parametrize("kind", THROWN)
def test_a_thrown_potion_does_4d6_and_power_and_a_survivor_heals_1d6(kind):
    game = about_to_throw(figure(SLOG, POND), potion=f"{kind} 1", dice=[1, 2, 3, 4, 5])

    game.play(f"throw {kind} 1 to {SLOG}")

    assert (game.figure(SLOG).health, game.hero.items) == (24 - (10 + 3) + 5, [])


@pytest.mark.rule("DV-A069")
def test_a_potion_that_kills_brings_the_roll_for_luck():
    game = about_to_throw(figure(GLUT_1, POND), dice=[3, 3, 3, 2, 6, 6])

    game.play(f"throw Foxbone Tincture 1 to {GLUT_1}")

    assert (game.npcs(POND), game.points, game.told("healed")) == ([], 1, [])


@pytest.mark.rule("DV-A069")
@pytest.mark.parametrize(
    ("foe", "at", "potion"),
    [(SLOG, FORD, "Foxbone Tincture 1"), (KNIGHT, POND, "Foxbone Tincture 1"), (SLOG, POND, "Owl's Milk")],
)
def test_only_those_potions_are_thrown_only_here_and_only_at_bohmerk(foe, at, potion):
    game = about_to_throw(figure(foe, at), at, potion)

    assert game.refusal(f"throw {potion} to {foe}") == "DV-A069"


def laying_the_outpost(*players, captive=KNIGHT, **fields):
    fields = only(captive) | {"discards": [EGG_KING, SOLDIER]} | fields
    game = tale(*(players or with_a_rival(hand=[OUTPOST])), road=[FORD], **fields)
    game.play(f"play {OUTPOST} to 0,1")
    return game


@pytest.mark.rule("DV-L5", "DV-G31")
def test_the_outpost_brings_the_king_his_soldier_and_an_equipped_captive():
    game = laying_the_outpost(
        player(hand=[OUTPOST]), player(ULM, hand=[EGG_KING]), discards=[SOLDIER], **only(KNIGHT, "Horse")
    )

    [drawn] = game.seat(1).cards
    [captive] = {KNIGHT, "Horse"} - {drawn}
    assert game.npcs(OUTPOST) == sorted([EGG_KING, SOLDIER, captive]) and game.figure(captive).protected
    assert laying_the_outpost().figure(KNIGHT).equipped == ["Turtle Shield"]


@pytest.mark.rule("DV-X18")
def test_a_king_on_the_map_moves_to_the_outpost_with_his_wounds():
    game = laying_the_outpost(npcs=[figure(EGG_KING, FORD, health=9)], discards=[])

    assert (game.npcs(OUTPOST), game.figure(EGG_KING).health) == ([EGG_KING, KNIGHT], 9)


@pytest.mark.rule("DV-X18")
def test_with_no_king_there_is_no_captive_and_no_scene():
    game = laying_the_outpost(discards=[SOLDIER])

    game.walk(OUTPOST)

    assert (game.npcs(OUTPOST), game.pages_read) == ([], [])


@pytest.mark.rule("DV-A070", "DV-X18", "DV-21")
@pytest.mark.parametrize("choice", [TALK, "say-nothing"])
def test_a_dropped_captive_sleeps_until_the_next_round_and_the_king_makes_his_request(choice):
    game = laying_the_outpost(*with_a_rival(hand=[OUTPOST], holding=["Ore 1", "Ore 2"]), dice=[2, 2])
    game.walk(OUTPOST)

    game.choose(choice)

    assert (game.figure(KNIGHT).health, game.figure(KNIGHT).unconscious) == (8, True)
    assert game.offered("tribute") == {(TORS, EGG_KING)}
    game.end_round()
    game.walk(CROSSROADS, OUTPOST)
    assert not game.figure(KNIGHT).unconscious and game.pages_read.count("070") == 1


@pytest.mark.rule("DV-X18")
def test_the_king_is_silent_before_the_scene_and_the_drop_never_heals():
    game = tale(
        player(at=OUTPOST, holding=["Ore 1", "Ore 2"]),
        road=[OUTPOST],
        npcs=[figure(EGG_KING, OUTPOST), figure(KNIGHT, OUTPOST, health=3, protected=True)],
        story=Story(roles={"captive": Role(KNIGHT, 0)}),
    )
    assert game.refusal(f"tribute {TORS} to {EGG_KING}") == "DV-G21"

    game.walk(CROSSROADS, OUTPOST)
    game.choose("say-nothing")

    assert game.figure(KNIGHT).health == 3


@pytest.mark.rule("DV-A070", "DV-G31")
def test_a_saved_captive_fights_the_king_beside_its_rescuer_even_if_it_is_aggressive():
    game = laying_the_outpost(captive=TERROR, dice=[2, 3, 1, 1, 6, 6, 1, 2, 1, 3])
    game.walk(OUTPOST)

    game.choose(TALK)
    game.play("agree")

    assert game.rolls[0] == (2, 4, 9)
    assert (game.state.combat.party, game.state.combat.foes) == ([TERROR, TORS], [EGG_KING, SOLDIER])


@pytest.mark.rule("DV-A070", "DV-G31")
def test_the_captives_fight_runs_to_its_end_with_no_player_in_it():
    game = laying_the_outpost(dice=[2, 3])
    game.walk(OUTPOST)

    game.choose(TALK)
    game.play("decline")

    assert (game.npcs(OUTPOST), game.hero.health, game.decision.topic) == ([EGG_KING, SOLDIER], 34, "action")


@pytest.mark.rule("DV-A070")
@pytest.mark.parametrize(("follower", "may_talk"), [("Brother Toad", False), ("Little Wick", True)])
def test_a_beast_may_talk_to_the_king_only_if_it_is_a_hero(follower, may_talk):
    game = laying_the_outpost(player("Grumm of the Moss", hand=[OUTPOST], follower=follower))

    game.walk(OUTPOST)

    assert ("Grumm of the Moss", TALK) in game.offered("choose")
    assert ((follower, TALK) in game.offered("choose")) == may_talk
