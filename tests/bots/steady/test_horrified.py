"""What `steady` does in set positions of Horrified."""

from itertools import permutations
from time import process_time

import pytest

from tabletop.bots.steady.horrified.scarabs import moves_needed
from tabletop.games.horrified.monsters.creature import Boat
from tabletop.games.horrified.monsters.dracula import Coffins
from tabletop.games.horrified.monsters.frankenstein import Humanity
from tabletop.games.horrified.monsters.invisible_man import Evidence
from tabletop.games.horrified.monsters.mummy import Tablet
from tabletop.games.horrified.monsters.wolf_man import Slots
from tabletop.games.horrified.setup import copies
from tests.bots.playing import STEADY, play_turn
from tests.games.horrified.scenario import CONTENT, hero, scenario

FAR_DRACULA = {"Dracula": "Institute"}
NO_COFFINS = [Coffins([])]


def answer_questions(game):
    while game.decision and game.decision.topic != "action":
        game.play(STEADY.choose(game.match))


def interrupt(game, seat):
    """Gives the perk that the seat played, if any."""
    move = STEADY.choose_aside(game.match, seat)
    if move:
        game.play(move)
        answer_questions(game)
    return move and move.piece


def steps_between(game, piece, other):
    return CONTENT.lit_paths.distance(game.where(piece), game.where(other))


class TestTasks:
    def test_walks_to_a_coffin_and_smashes_it_without_waste(self):
        game = scenario(hero("Mayor", "Theatre", holding=["Dart", "Rifle", "Torch"]), monsters=["Dracula"])
        play_turn(game)
        assert "Dungeon" not in game.task("Dracula").standing
        assert game.hero("Mayor").items == ["Dart", "Torch"]

    def test_rows_with_the_colour_that_goes_furthest(self):
        game = scenario(hero("Mayor", "Camp", holding=["Dart", "Kite"]), monsters={"Creature": "Institute"})
        game.play("advance Creature")
        answer_questions(game)
        assert game.task("Creature").mark == 3

    def test_spends_its_only_blue_item_on_the_last_mark(self):
        game = scenario(
            hero("Mayor", "Fountain", holding=["Kite"]), monsters={"Creature": "Institute"}, tasks=[Boat(18)]
        )
        play_turn(game)
        assert game.task("Creature").mark == 19

    def test_knows_the_shortest_solution_of_every_scarab_opening(self):
        openings = [[0, *high, *low] for high in permutations([4, 5, 6]) for low in permutations([1, 2, 3])]
        lengths = [moves_needed(Tablet(spots)) for spots in openings]
        assert [lengths.count(moves) for moves in range(11, 16)] == [2, 12, 12, 6, 4]

    def test_wastes_no_scarab_move(self):
        game = scenario(
            hero("Mayor", "Museum", holding=["Charm", "Crucifix", "Crucifix", "Wolfsbane"]),
            monsters={"Mummy": "Dungeon"},
            tasks=[Tablet([0, 4, 5, 6, 1, 2, 3], face_down=[1])],
        )
        needed = moves_needed(game.task("Mummy"))
        verbs = play_turn(game)
        assert game.task("Mummy") == Tablet([0, 1, 2, 3, 4, 5, 6])
        assert verbs.count("slide") + verbs.count("turn") == needed

    def test_teaches_the_bride_and_sends_her_away_from_frankenstein(self):
        game = scenario(
            hero("Mayor", "Theatre", holding=["Camera"]),
            monsters={"Frankenstein": "Shop", "Bride": "Theatre"},
        )
        play_turn(game)
        assert game.task("Frankenstein").dials == [0, 3]
        assert steps_between(game, "Bride", "Frankenstein") >= 4

    def test_brings_the_couple_together_once_both_are_ready(self):
        game = scenario(
            hero("Mayor", "Theatre", holding=["Camera"]),
            monsters={"Frankenstein": "Shop", "Bride": "Theatre"},
            tasks=[Humanity([11, 6])],
        )
        play_turn(game)
        assert game.outcome.won

    def test_brews_the_cure_and_takes_it_to_the_wolf_man(self):
        game = scenario(
            hero("Mayor", "Laboratory", holding=["Camera", "Rifle"]),
            monsters={"Wolf Man": "Lamp"},
            tasks=[Slots(["Kite", "Kite", "Research", "Research", "Fossil", None])],
        )
        play_turn(game)
        assert game.outcome.won

    def test_fetches_the_missing_evidence_rather_than_other_items(self):
        game = scenario(
            hero("Mayor", "Fountain"),
            monsters={"Invisible Man": "Graveyard"},
            tasks=[Evidence([None, "Torch", "Telescope", "Camera", "Analysis"])],
            lying=["Garlic", "Violin", "Kite"],
        )
        play_turn(game)
        assert all(game.task("Invisible Man").items)

    def test_leaves_a_pile_to_the_partner_who_is_nearer(self):
        def takes(partner_at):
            heroes = hero("Mayor", "Theatre"), hero("Scientist", partner_at)
            game = scenario(
                *heroes, monsters={"Dracula": "Dungeon"}, lying=["Pistol", "Silver Cane"], actions=3
            )
            play_turn(game)
            return game.hero("Mayor").items

        assert takes(partner_at="Shop") == ["Pistol"]
        assert takes(partner_at="Precinct") == ["Silver Cane"]

    def test_pools_items_to_pay_for_a_defeat(self):
        game = scenario(
            hero("Mayor", "Inn", holding=["Garlic"]),
            hero("Courier", "Inn", holding=["Wine", "Wine", "Kite"]),
            monsters={"Dracula": "Fountain"},
            tasks=NO_COFFINS,
            actions=3,
        )
        play_turn(game)
        assert game.outcome.won
        assert game.hero("Courier").items == ["Kite"]

    def test_finishes_a_payment_that_someone_else_began(self):
        game = scenario(hero("Mayor", "Cave", holding=["Dart", "Pitchfork", "Rifle"]))
        game.play("advance Dracula", "pick Dart")
        answer_questions(game)
        assert game.hero("Mayor").items == ["Rifle"]


class TestAbilities:
    @pytest.mark.parametrize(
        ("name", "monsters"),
        [("Explorer", FAR_DRACULA), ("Courier", FAR_DRACULA), ("Inspector", {"Dracula": "Camp"})],
    )
    def test_jumps_to_shorten_the_way(self, name, monsters):
        heroes = hero(name, "Hospital", holding=["Rifle"]), hero("Mayor", "Camp")
        game = scenario(*heroes, monsters=monsters, tasks=[Coffins(["Cave"])])
        assert "jump" in play_turn(game)
        assert game.task("Dracula").standing == []

    def test_the_archaeologist_collects_from_next_door(self):
        game = scenario(hero("Archaeologist", "Fountain"), lying=["Pistol", "Dart"], actions=2)
        assert play_turn(game) == ["collect", "collect"]

    def test_the_professor_leads_a_distant_villager_home(self):
        game = scenario(hero("Professor"), villagers={"Elizabeth": "Fountain"})
        play_turn(game)
        assert game.state.rescued == ["Elizabeth"]

    def test_the_scientist_counts_her_bonus(self):
        game = scenario(hero("Scientist", "Tower", holding=["Torch"]))
        play_turn(game)
        assert "Dungeon" not in game.task("Dracula").standing


class TestSafety:
    def test_fetches_a_villager_and_escorts_her_to_safety(self):
        game = scenario(hero("Mayor", "Tower"), monsters=FAR_DRACULA, villagers={"Lucy": "Theatre"})
        play_turn(game)
        assert game.state.rescued == ["Lucy"]

    def test_does_not_end_the_turn_beside_a_monster(self):
        game = scenario(hero("Mayor", "Fountain"), monsters={"Dracula": "Fountain"}, actions=3)
        play_turn(game)
        assert steps_between(game, "Mayor", "Dracula") == 3

    def test_cancels_a_hit_with_the_item_that_it_needs_least(self):
        game = scenario(
            hero("Mayor", "Crypt", holding=["Dart", "Pitchfork", "Camera"]),
            monsters=["Dracula"],
            cards=["Fortune Teller"],
            dice=["hit"],
        )
        game.end_turn()
        answer_questions(game)
        assert game.hero("Mayor").items == ["Dart", "Pitchfork"]

    def test_gives_up_anything_rather_than_lose_the_game(self):
        game = scenario(
            hero("Mayor", "Crypt", holding=["Charm", "Wine"]),
            monsters=["Dracula"],
            tasks=NO_COFFINS,
            cards=["Fortune Teller"],
            dice=["hit", "hit"],
            terror=6,
        )
        game.end_turn()
        answer_questions(game)
        assert game.outcome is None
        assert game.hero("Mayor").items == []

    def test_gives_a_spare_item_to_a_partner_who_has_none(self):
        blues = ["Kite", "Kite", "Camera", "Fossil"]
        game = scenario(hero("Mayor", "Inn", holding=blues), hero("Courier", "Inn"), monsters=FAR_DRACULA)
        play_turn(game)
        assert game.hero("Courier").items == ["Kite"]


class TestOwnPerks:
    @pytest.mark.parametrize(
        "perk",
        [
            "Rush",
            "Taxi Ride",
            "Hurry",
            "Conduct an Investigation",
            "Late into the Night",
            "Repel",
            "Show of Force",
            "Brandish Crucifix",
        ],
    )
    def test_plays_the_perk_that_brings_a_win_within_reach(self, perk):
        game = scenario(
            hero("Mayor", "Tower", holding=["Charm", "Wine"], perks=[perk]),
            hero("Courier", "Fountain"),
            monsters={"Dracula": "Fountain"},
            tasks=NO_COFFINS,
            actions=1,
        )
        play_turn(game)
        assert game.outcome.won

    def test_has_the_missing_item_delivered(self):
        game = scenario(
            hero("Mayor", "Crypt", holding=["Charm"], perks=["Special Delivery"]),
            hero("Courier", "Docks", holding=["Wine"]),
            monsters=["Dracula"],
            tasks=NO_COFFINS,
        )
        play_turn(game)
        assert game.outcome.won

    def test_overstocks_while_items_are_lacking(self):
        game = scenario(hero("Mayor", perks=["Overstock"]))
        assert STEADY.choose(game.match).piece == "Overstock"

    @pytest.mark.parametrize("perk", sorted(set(CONTENT.perks) - {"Overstock"}))
    def test_keeps_a_perk_that_would_not_help(self, perk):
        heroes = hero("Mayor", "Cave", perks=[perk]), hero("Courier", "Crypt", holding=["Kite"])
        assert "play" not in play_turn(scenario(*heroes, monsters=FAR_DRACULA))


class TestInterrupting:
    @pytest.mark.parametrize(
        ("holding", "actions", "plays"), [(["Rifle"], 0, True), (["Rifle"], 1, False), ([], 0, False)]
    )
    def test_lends_actions_to_a_hero_who_has_run_out_and_can_use_more(self, holding, actions, plays):
        heroes = hero("Mayor", "Camp", holding=holding), hero("Courier", "Inn", perks=["Late into the Night"])
        game = scenario(*heroes, monsters=FAR_DRACULA, actions=actions)
        assert bool(interrupt(game, 1)) == plays

    @pytest.mark.parametrize("perk", ["Break of Dawn", "Repel", "Brandish Crucifix"])
    @pytest.mark.parametrize(("dracula", "plays"), [("Barn", True), ("Graveyard", False)])
    def test_shields_a_villager_only_from_real_danger(self, perk, dracula, plays):
        heroes = hero("Mayor", "Cave"), hero("Courier", "Cave", perks=[perk])
        game = scenario(
            *heroes, monsters={"Dracula": dracula}, villagers={"Maria": "Barn"}, actions=0, terror=4
        )
        assert bool(interrupt(game, 1)) == plays

    def test_breaks_the_dawn_before_the_deck_runs_out(self):
        heroes = hero("Mayor"), hero("Courier", perks=["Break of Dawn"])
        assert interrupt(scenario(*heroes, all_drawn=["monster_deck"]), 1) == "Break of Dawn"

    def test_delivers_its_own_item_but_not_a_third_heros(self):
        def delivers(courier, scientist):
            game = scenario(
                hero("Mayor", "Crypt", holding=["Charm"]),
                hero("Courier", holding=courier, perks=["Special Delivery"]),
                hero("Scientist", holding=scientist),
                monsters=["Dracula"],
                tasks=NO_COFFINS,
            )
            interrupt(game, 1)
            return "Wine" in game.hero("Mayor").items

        assert delivers(courier=["Wine"], scientist=[])
        assert not delivers(courier=[], scientist=["Wine"])

    def test_takes_a_taxi_itself_and_leaves_the_active_hero_alone(self):
        heroes = hero("Mayor", "Crypt"), hero("Courier", "Crypt", perks=["Taxi Ride"])
        game = scenario(*heroes, monsters=["Dracula"], lying=["Pistol", "Pistol"], actions=0)
        assert interrupt(game, 1) == "Taxi Ride"
        assert (game.where("Mayor"), game.where("Courier")) == ("Crypt", "Precinct")


@pytest.mark.parametrize("name", ["Explorer", "Archaeologist"])
def test_thinking_stays_short_on_a_crowded_board_with_extra_actions(name):
    game = scenario(
        hero(name, "Fountain", perks=["Taxi Ride", "Repel", "Mob Justice"]),
        monsters=["Dracula", "Frankenstein", "Wolf Man", "Invisible Man"],
        lying=copies(CONTENT.items.values()),
        villagers={villager.name: villager.enters for villager in CONTENT.villagers.values()},
        actions=8,
    )
    began = process_time()
    STEADY.choose(game.match)
    assert process_time() - began < 0.5  # loose, for slow machines: an unbounded plan takes seconds
