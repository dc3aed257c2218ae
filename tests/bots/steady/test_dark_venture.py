"""What `steady` does in set positions of Dark Venture, and the reasons that it gives."""

import pytest

from tabletop.bots.steady.dark_venture import options
from tabletop.games.dark_venture.day import target
from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.story.content import CROSSROADS, WATERFALL
from tests.games.dark_venture.scenario import (
    CONTENT,
    FORD,
    FORGE,
    INN,
    ISLE,
    MAUD,
    MINE,
    THRONE,
    TORS,
    ULM,
    VESPER,
    figure,
    player,
    scenario,
)
from tests.games.dark_venture.storybook import BOW, KESH, entering, stopping_the_thief, tale

SIXES = [6] * 12
I_AM_FIRST = [6, 6, 1, 1]
TERROR, WOLF = "Bohmerk Terror", "Thistle Wolf"


def advice(game):
    return options(game.match.game.content, game.match.view(game.decision.seat), game.decision)[0]


def play_turn(game):
    """Up to the end of the turn, which is left unplayed. Gives the moves."""
    moves = []
    while game.decision and (move := advice(game).move).verb != "end-turn":
        game.play(move)
        moves.append(move)
    return moves


def scored(game):
    play_turn(game)
    game.play("end-turn")
    return [event.piece for event in game.told("quest-scored")]


def verbs(moves):
    return [move.verb for move in moves]


class TestQuests:
    def test_heads_for_the_place_that_a_quest_names_and_says_so(self):
        game = scenario(player(quests=["Forty Winks"]))
        assert advice(game).why == "Heads for the Moth Inn, for Forty Winks"
        assert scored(game) == ["Forty Winks"]

    def test_lays_a_location_to_end_its_turn_there(self):
        game = scenario(player(hand=[THRONE, MINE], quests=["Whistle in the Dark"]))
        assert scored(game) == ["Whistle in the Dark"]

    def test_orders_its_actions_so_that_two_quests_are_done(self):
        game = scenario(player(hand=[MINE], quests=["Whistle in the Dark", "Itchy Feet"]), round=6)
        assert sorted(scored(game)) == ["Itchy Feet", "Whistle in the Dark"]

    def test_sets_out_for_a_place_that_is_more_than_a_turn_away(self):
        road = [FORD, INN, THRONE, MINE]
        game = scenario(player(quests=["The Buried Star"], wearing=["Ogre's Tooth"]), road=road)
        play_turn(game)
        assert game.hero.at == THRONE

    def test_plays_the_enemy_that_it_must_kill(self):
        game = scenario(player(MAUD, hand=[WOLF, "Toll Knight"], quests=["Trophy Hunter"]), dice=SIXES[:2])
        assert "Trophy Hunter" in scored(game)

    def test_crafts_for_a_quest(self):
        smith = player(at=FORGE, holding=["Ore 1", "Ore 2"], quests=["The Smith's Apprentice"])
        assert scored(scenario(smith, isle=ISLE)) == ["The Smith's Apprentice"]

    def test_swaps_a_hopeless_quest_and_not_one_that_is_done(self):
        game = scenario(player(at=FORD, quests=["Wet Your Boots", "Into the Crucible"]), turn=Turn(0))
        assert [str(move) for move in play_turn(game)] == ["0: swap Into the Crucible"]

    @pytest.mark.parametrize(
        ("quest", "deck"),
        [
            ("A Stranger Comes", "characters"),
            ("The Buried Star", "items"),
            ("The Mapmaker", "locations"),
        ],
    )
    def test_draws_from_the_deck_that_a_quest_needs(self, quest, deck):
        hand = [MINE, THRONE, "Tooth Mill"]
        game = scenario(player(hand=hand, quests=[quest]), phase="draw", turn=Turn(0, 2, 3))
        assert advice(game).move.piece == deck

    def test_keeps_the_card_that_a_quest_needs_at_the_hand_limit(self):
        hand = [MINE, THRONE, "Tooth Mill", "Mask Tree", "Prism Sword", WOLF, "Toll Knight"]
        for quest, discarded in (("Trophy Hunter", "Toll Knight"), ("Wanted", WOLF)):
            game = tale(player(hand=hand, quests=[quest]))
            game.play("end-turn")
            assert advice(game).move.piece == discarded


class TestScenes:
    def test_lays_a_location_and_plays_its_scene(self):
        game = tale(player(hand=["Tooth Mill"]), road=[], ap=2, dice=SIXES)
        assert verbs(play_turn(game)) == ["play", "move", "choose"]
        assert game.points == 2

    @pytest.mark.parametrize(("hero", "choice"), [(MAUD, "smash-him-out"), (VESPER, "read-his-lips")])
    def test_takes_a_risk_only_at_good_odds(self, hero, choice):
        assert advice(entering(FORD, player(hero))).move.target == choice

    @pytest.mark.parametrize(("health", "choice"), [(34, "eat-of-the-heart"), (14, "lie-about-the-tide")])
    def test_pays_in_blood_only_when_it_has_some_to_spare(self, health, choice):
        assert advice(entering("Leviathan Ribs", player(VESPER, health=health), ap=3)).move.target == choice

    def test_grows_the_map_sideways_as_a_screen_is_wide(self):
        assert advice(tale(player(hand=["Tooth Mill"]), road=[], ap=2)).move.target in ("1,0", "-1,0")

    def test_does_not_climb_in_and_out_of_the_starship_for_ever(self):
        game = entering(BOW, ap=1)
        game.choose("go-inside", "climb-out")
        assert advice(game).move.target == "leave-it-be"

    def test_carries_the_thief_to_the_crossroads(self):
        game = stopping_the_thief()
        game.end_round()
        play_turn(game)
        assert "DV-A068" in [event.rule for event in game.told("scored")]

    def test_crosses_the_bridge_for_a_quest(self):
        nimble = player(KESH, quests=["Forty Winks"])
        game = scenario(nimble, road=[WATERFALL, INN], scenes=True, dice=SIXES)
        game.walk(WATERFALL)
        assert scored(game) == ["Forty Winks"]


class TestGear:
    def test_equips_a_better_weapon_and_not_a_worse(self):
        game = scenario(player(hand=["Prism Sword", "Dawn Spear"], wearing=["Knotted Club"]))
        play_turn(game)
        assert game.hero.equipped == ["Prism Sword"]

    def test_drops_the_least_of_a_full_pack_for_a_better_item(self):
        pack = ["Dawn Spear", "Troll-Sweat Salve", "Bottled Noon", "Firefly Lantern", "Thunder Gourd 1"]
        game = scenario(
            player(hand=["Beetle Plate"], holding=pack, wearing=["Prism Sword"]), turn=Turn(0, ap=1)
        )
        play_turn(game)
        assert "Beetle Plate" in game.hero.equipped and "Prism Sword" in game.hero.equipped

    def test_heals_and_rests_when_badly_hurt(self):
        moves = play_turn(scenario(player(health=4, holding=["Troll-Sweat Salve"])))
        assert {"use", "rest"} <= set(verbs(moves))

    def test_recruits_a_follower(self):
        game = scenario(player(ULM), npcs=[figure("Horse")], dice=SIXES)
        play_turn(game)
        assert game.me.follower == "Horse"


class TestFights:
    @pytest.mark.parametrize(("health", "fights"), [(38, True), (3, False)])
    def test_picks_only_a_fight_that_it_can_win(self, health, fights):
        hunter = player(MAUD, health=health, points=3, wearing=["Prism Sword"], quests=["Trophy Hunter"])
        game = scenario(hunter, npcs=[figure("Lantern Hog")], turn=Turn(0, ap=1))
        assert (advice(game).move.verb == "attack") == fights

    def test_does_not_walk_into_a_foe_that_would_fell_it(self):
        game = scenario(player(points=3, quests=["Wet Your Boots"]), npcs=[figure(TERROR, FORD)])
        play_turn(game)
        assert not game.told("combat-began")

    @pytest.mark.parametrize(("left", "verb"), [(36, "flee"), (3, "attack")])
    def test_flees_a_losing_fight_and_finishes_a_won_one(self, left, verb):
        game = scenario(
            player(KESH, health=12, points=3), npcs=[figure(TERROR, health=left)], dice=I_AM_FIRST
        )
        game.play(f"attack {KESH} to {TERROR}")
        assert advice(game).move.verb == verb

    def test_strikes_the_foe_that_it_can_kill(self):
        npcs = [figure("Orpal Wanderer 1"), figure("Orpal Wanderer 2", health=2)]
        game = scenario(player(MAUD), npcs=npcs, dice=[6, 6, 1, 1, 1, 2])
        game.play(f"attack {MAUD} to Orpal Wanderer 1")
        assert advice(game).why == "Attacks Orpal Wanderer 2, with a 100% chance to fell it"

    def test_drinks_a_tonic_before_a_hard_fight(self):
        slayer = player(MAUD, holding=["Gorgon Berry Tonic 1"], quests=["Giant-Killer"])
        game = scenario(slayer, npcs=[figure("Six-Armed Bear")], round=6, turn=Turn(0, ap=2))
        assert verbs(play_turn(game))[:2] == ["use", "attack"]


class TestOtherPlayers:
    def test_gives_a_partner_the_item_that_its_quest_needs(self):
        giver = player(holding=["Silver Tongue"], wearing=["Ogre's Tooth"])
        game = scenario(giver, player(ULM, quests=["The Buried Star"]), mode="co-op")
        play_turn(game)
        assert "Silver Tongue" in game.figure(ULM).items

    def test_joins_the_fight_of_a_partner_who_needs_it(self):
        game = scenario(player(points=3), player(MAUD), npcs=[figure("Toll Knight")], mode="co-op")
        game.play(f"attack {TORS} to Toll Knight")
        assert advice(game).move.verb == "agree"

    def test_once_it_has_the_target_it_leaves_the_scenes_to_its_partners(self):
        enough = target(CONTENT, scenario(player(), player(ULM), mode="co-op").state)
        game = tale(player(hand=[MINE], points=enough), player(ULM), mode="co-op", ap=3)
        play_turn(game)
        assert MINE in game.state.map and game.points == enough

    def test_sets_an_enemy_on_the_leader(self):
        rivals = player(ULM, FORD, points=2, health=12), player(VESPER, INN, points=9, health=12)
        game = scenario(player(hand=[TERROR]), *rivals, round=2, turn=Turn(0, ap=1), searched=[CROSSROADS])
        assert advice(game).why == "Plays the Bohmerk Terror, to hinder Sister Vesper"
        assert advice(game).move.target == INN
