"""What `strong` knows of Dark Venture and HeroQuest that `steady` does not."""

import pytest

from tabletop.bots import bot_named
from tabletop.bots.advice import advise
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.bots.strong.dark_venture.ideas import ideas
from tabletop.bots.strong.dark_venture.throws import throws
from tabletop.bots.strong.heroquest import DungeonOutlook
from tabletop.bots.strong.heroquest.survey import DoggedSurvey
from tabletop.games import game_named
from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.games.dark_venture.story.menus import paid_flag
from tabletop.games.dark_venture.story.state import Story
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import Captive, Objective
from tabletop.rules.match import Match
from tests.games.dark_venture import storybook
from tests.games.dark_venture.scenario import (
    CONTENT,
    FORD,
    FORGE,
    INN,
    MAUD,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)
from tests.games.heroquest import scenario as dungeon
from tests.games.heroquest.scenario import foe, hero


def choice(game, bot="strong"):
    return bot_named(bot, 0).choose(game.match)


def play_while(game, goes_on):
    while game.decision and goes_on(move := choice(game)):
        game.play(move)


class TestDarkVenture:
    @pytest.mark.parametrize(("name", "short", "gambles"), [(TORS, 2, True), (MAUD, 1, False)])
    def test_in_the_last_turn_it_gambles_only_if_the_sure_qp_would_lose(self, name, short, gambles):
        points = CONTENT.numbers.days["short"].target("solo", 1) - short
        game = storybook.entering(FORD, player(name, points=points), round=6, ap=1)

        assert (choice(game).target == "smash-him-out") == gambles
        assert (choice(game, "steady").target == "smash-him-out") != gambles

    def test_a_test_is_weighed_by_its_exact_odds_with_faces_that_bring_each_fate(self):
        game = storybook.entering(FORD)
        smash = next(move for move in game.decision.moves if move.target == "smash-him-out")

        failure, success = throws(CONTENT, game.state, smash)

        assert (failure.chance, success.chance) == pytest.approx((21 / 36, 15 / 36))
        for throw, points in ((failure, 0), (success, 2)):
            game = storybook.entering(FORD, dice=throw.faces)
            game.play(smash)
            assert game.points == points

    def test_draws_locations_rather_than_chase_a_long_shot(self):
        game = scenario(
            player(quests=["Giant-Killer"], hand=["Moth Inn"]),
            road=[],
            scenes=True,
            phase="draw",
            turn=Turn(0, draws=2, ap=3),
        )

        assert (choice(game).piece, choice(game, "steady").piece) == ("locations", "characters")

    def test_a_new_timeline_takes_the_hero_off_the_isle_and_leaves_the_invader_there(self):
        game = storybook.entering(FORGE, npcs=[figure("Bohmerk Terror", INN)], top=["The Mapmaker"], ap=2)
        game.choose("go-inside", "stand-and-watch", "take-a-new-timeline")

        play_while(game, lambda move: move.verb == "pick")

        assert game.hero.at in game.state.map
        assert game.figure("Bohmerk Terror").at in game.state.isle

    def test_a_location_is_worth_less_laid_where_a_rival_may_get_to_it_first(self):
        road = ["Mask Tree", "Salt Throne", "Singing Mine"]
        told = Story(flags=sorted(flag for place in road for flag in (place, paid_flag(place))))

        def laying(rival_at):
            players = player(hand=["Rust Garden"]), player(ULM, rival_at)
            game = scenario(*players, road=road, scenes=True, story=told, turn=Turn(0, ap=1))
            found = ideas(CONTENT, game.match.view(0), game.decision)
            return next((idea.score for idea in found if idea.move.verb == "play"), 0)

        assert laying(road[-1]) > laying(CROSSROADS) + 0.2

    def test_a_hint_gives_the_reason_that_strong_had(self):
        game = storybook.entering(FORGE, ap=2)
        game.choose("go-inside", "stand-and-watch", "take-a-new-timeline")
        play_while(game, lambda move: move.piece != TORS)

        assert advise(bot_named("strong", 0), game.match, 0).why.endswith(
            "to be well placed for what is next."
        )


def objective_met(state):
    state.dungeon.is_met = True


class TestHeroQuest:
    def test_the_last_hero_runs_for_the_stairs_once_the_objective_is_met(self):
        heroes = hero("Barbarian", "D3", body=2), *(hero(name, None) for name in ("Dwarf", "Elf", "Wizard"))
        game = dungeon.scenario(*heroes, foes=[foe("Gargoyle", "E3")], dice="33", prepare=objective_met)
        game.play(choice(game))

        assert choice(game, "steady").verb == "attack"
        assert advise(bot_named("strong", 0), game.match, 0).why.startswith("Runs for the stairs")
        game.play(choice(game))
        assert game.match.outcome.won

    def test_every_square_that_is_tried_is_followed_on_to_its_blow(self):
        """With fewer lines the safe squares crowd the others out, and it fights worse than `steady`."""
        match, tried = Match.new(game_named("heroquest"), 1, 1, {"quest": "random"}), []
        while decision := match.decision:
            if decision.topic == "turn":
                outlook = DungeonOutlook(dungeon.CONTENT, match.view(0), 0)
                tried.append(len(outlook.first_moves(decision)))
            match.play(bot_named("steady", 0).choose(match))

        assert 10 <= max(tried) <= DungeonOutlook.beam

    def test_keeps_away_from_a_bound_captive_while_there_is_a_fight(self):
        captive, rescue = Captive("Mira", GRID.numbers["L9"]), Objective("rescue", "Save her.")
        game = dungeon.scenario(
            hero("Barbarian", "K8"), foes=[foe("Orc", "M10")], captive=captive, objective=rescue, dice="33"
        )
        game.play("roll")
        usual, dogged = (each(dungeon.CONTENT, game.state, game.decision) for each in (Survey, DoggedSurvey))

        assert dungeon.named({*usual.landings} - {*dogged.landings}) == {"L8", "K9", "M9", "L10"}

    def test_risks_no_treasure_card_on_the_way_home(self):
        def searches(bot):
            parts = {"furniture": [dungeon.chest("P12")], "prepare": objective_met}
            game = dungeon.scenario(hero("Barbarian", "K8"), **parts)
            game.play("search-traps")
            game.play("end-turn")
            game.wait_for("Barbarian")
            return choice(game, bot).verb == "search-treasure"

        assert searches("steady") and not searches("strong")
