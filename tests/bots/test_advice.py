"""Each kind of sentence that a hint may give, held against what the move then does."""

from itertools import product

import pytest

from tabletop.bots import Bot, bot_named
from tabletop.bots.advice import advise
from tabletop.bots.simulation import play_on
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.games import GAMES, game_named
from tabletop.games.horrified.monsters.dracula import Coffins
from tabletop.games.horrified.monsters.frankenstein import Humanity
from tabletop.games.horrified.monsters.mummy import Tablet
from tabletop.rules.match import Match
from tabletop.rules.moves import parse_move
from tabletop.rules.words import a_chance
from tests.games.dark_venture import scenario as venture
from tests.games.heart_of_darkness import scenario as island
from tests.games.heroquest import scenario as dungeon
from tests.games.horrified import scenario as town

FAR = {"Dracula": "Institute"}
FULL = [dial.full for dial in town.CONTENT.monsters["Frankenstein"].dials]


class Wilful(Bot):
    """Makes the given moves, and then plays as `steady` does."""

    def __init__(self, moves):
        super().__init__(0)
        self.moves = list(moves)

    def _decide(self, match, decision):
        return (
            parse_move(self.moves.pop(0), decision.seat)
            if self.moves
            else bot_named("steady", 0).choose(match)
        )


def hint(game, *moves):
    """The advice is also followed."""
    advice = advise(Wilful(moves), game.match, game.decision.seat)
    game.play(*advice.moves)
    return advice.why


class TestHorrified:
    def test_gathering_names_the_job_that_the_items_then_pay_for(self):
        game = town.scenario(
            town.hero("Mayor", "Precinct"), monsters=FAR, tasks=[Coffins(["Crypt"])], lying=["Pistol"]
        )
        assert hint(game) == "Gathers the Pistol for the Crypt's coffin."
        assert game.hero("Mayor").items == ["Pistol"]

    def test_an_item_that_no_job_needs_is_only_a_shield(self):
        game = town.scenario(town.hero("Mayor", "Tower"), monsters=FAR, lying=["Kite"])
        assert hint(game, "pick-up Tower") == "Gathers the Kite, which can cancel a hit."

    def test_a_walk_is_for_what_is_done_at_its_end(self):
        game = town.scenario(
            town.hero("Mayor", "Theatre", holding=["Rifle"]), monsters=FAR, tasks=[Coffins(["Dungeon"])]
        )
        assert hint(game) == (
            "Heads for the Dungeon, and there spends the Rifle on the Dungeon's coffin, "
            "which completes that task."
        )
        assert (game.where("Mayor"), game.task("Dracula").standing) == ("Dungeon", [])

    def test_a_task_that_goes_on_is_not_called_complete(self):
        game = town.scenario(town.hero("Mayor", "Dungeon", holding=["Rifle"]), monsters=FAR)
        assert hint(game) == "Spends the Rifle on the Dungeon's coffin."

    def test_a_walk_that_ends_short_says_what_it_comes_nearer_to(self):
        hero = town.hero("Mayor", "Theatre", holding=["Rifle"])
        game = town.scenario(hero, monsters=FAR, tasks=[Coffins(["Dungeon"])], actions=1)
        assert hint(game, "move Mayor to Tower") == (
            "Goes to the Tower, nearer to the Dungeon, "
            "where the Mayor can spend items on the Dungeon's coffin."
        )

    def test_no_more_items_are_named_than_the_job_can_take(self):
        game = town.scenario(
            town.hero("Mayor", "Inn"), monsters={"Invisible Man": "Cave"}, lying=["Garlic"] * 2
        )
        assert hint(game, "pick-up Inn", "pick Garlic", "pick Garlic", "confirm") == (
            "Gathers 2 items, among them the Garlic for the evidence against the Invisible Man."
        )

    def test_a_spare_item_that_a_job_could_take_is_more_than_a_shield(self):
        hero = town.hero("Mayor", "Precinct", holding=["Rifle", "Silver Cane"])
        game = town.scenario(hero, monsters=FAR, tasks=[Coffins(["Crypt"])], lying=["Pistol"])
        assert hint(game, "pick-up Precinct") == "Gathers the Pistol for the Crypt's coffin."

    def test_a_villager_who_is_left_behind_is_not_on_the_way_to_safety(self):
        game = town.scenario(town.hero("Mayor", "Cave"), monsters=FAR, villagers={"Maria": "Cave"}, actions=1)
        words = hint(game, "move Mayor to Camp", "confirm")
        assert game.where("Maria") == "Cave" and "Maria" not in words

    def test_a_lesson_at_a_full_dial_is_for_the_walk(self):
        game = town.scenario(
            town.hero("Mayor", "Inn", holding=["Garlic"]),
            monsters={"Frankenstein": "Inn", "Bride": "Cave"},
            tasks=[Humanity([FULL[0], 0])],
        )
        assert hint(game, "advance Frankenstein") == "Spends the Garlic for the chance to walk Frankenstein."

    @pytest.mark.parametrize(
        ("bride", "words"),
        [
            ("Fountain", "to meet the Bride, which wins the game"),
            ("Theatre", "1 step from the meeting with the Bride that defeats them both"),
        ],
    )
    def test_a_meeting(self, bride, words):
        game = town.scenario(
            town.hero("Mayor", "Inn", holding=["Garlic"]),
            monsters={"Frankenstein": "Inn", "Bride": bride},
            tasks=[Humanity(list(FULL))],
        )
        game.advance("Frankenstein", "Garlic")
        assert hint(game, "send Frankenstein to Fountain") == f"Sends Frankenstein to the Fountain, {words}."
        assert bool(game.outcome) == (bride == "Fountain")

    def test_an_item_that_comes_to_the_hero_is_taken(self):
        heroes = town.hero("Mayor", "Theatre"), town.hero("Courier", "Theatre", holding=["Rifle"])
        game = town.scenario(*heroes, monsters=FAR, tasks=[Coffins(["Crypt"])])
        assert hint(game, "share Courier's Rifle to Mayor") == (
            "Takes the Rifle from the Courier, as the Mayor can use it for the Crypt's coffin."
        )

    def test_flight(self):
        game = town.scenario(town.hero("Mayor", "Theatre"), monsters={"Dracula": "Theatre"}, actions=1)
        assert hint(game, "move Mayor to Tower") == "Goes to the Tower, to get clear of Dracula."

    @pytest.mark.parametrize(
        ("others", "result"), [({}, "wins the game"), ({"Mummy": "Cave"}, "leaves 1 to go")]
    )
    def test_a_defeat(self, others, result):
        hero = town.hero("Mayor", "Institute", holding=["Charm", "Crucifix", "Crucifix", "Wolfsbane"])
        game = town.scenario(hero, monsters=FAR | others, tasks=[Coffins([])])
        assert hint(game, "defeat Dracula") == f"Defeats Dracula, which {result}."
        assert bool(game.outcome) == (not others)

    @pytest.mark.parametrize(("at", "words"), [("Cave", "Walks"), ("Camp", "Brings")])
    def test_a_rescue(self, at, words):
        game = town.scenario(town.hero("Mayor", "Cave"), monsters=FAR, villagers={"Maria": "Cave"})
        first = "move Mayor to Camp" if at == "Cave" else "guide Maria to Camp"
        assert hint(game, first) == f"{words} Maria to safety at the Camp."
        assert game.state.rescued == ["Maria"]

    def test_a_pass(self):
        heroes = town.hero("Mayor", "Theatre", holding=["Rifle"]), town.hero("Courier", "Theatre")
        game = town.scenario(*heroes, monsters=FAR, tasks=[Coffins(["Crypt"])])
        assert hint(game, "share Mayor's Rifle to Courier") == (
            "Passes the Rifle to the Courier, who can use it for the Crypt's coffin."
        )

    def test_a_perk_is_for_what_it_then_does(self):
        hero = town.hero("Mayor", "Theatre", holding=["Rifle"], perks=["Taxi Ride"])
        game = town.scenario(hero, monsters=FAR, tasks=[Coffins(["Cave"])])
        assert hint(game, "play Taxi Ride") == (
            "Plays Taxi Ride, and so takes the Mayor to the Cave, "
            "where the Mayor can spend items on the Cave's coffin."
        )
        assert game.where("Mayor") == "Cave"

    def test_the_scarabs_are_as_far_from_solved_as_it_says(self):
        hero = town.hero("Mayor", "Museum", holding=["Charm"])
        game = town.scenario(
            hero, monsters={"Mummy": "Dungeon"}, tasks=[Tablet([0, 1, 2, 3, 4, 5, 6], face_down=[1, 2])]
        )
        assert hint(game, "advance Mummy") == "Spends the Charm on the Mummy's scarabs."
        assert hint(game) == "Turns Scarab 1 face up, which leaves the tablet 1 move from solved."
        assert hint(game) == "Turns Scarab 2 face up, which solves the tablet."

    def test_ending_the_turn_counts_the_steps_to_the_nearest_monster(self):
        game = town.scenario(town.hero("Mayor", "Theatre"), monsters={"Dracula": "Dungeon", "Mummy": "Cave"})
        assert hint(game, "end-turn") == "Ends the turn, with the Mayor 2 steps from the nearest monster."


class TestHeartOfDarkness:
    def test_a_fight_gives_the_share_of_rolls_that_clear_the_place(self):
        def position(dice=()):
            return island.scenario(island.player(at="Village"), creatures={"Crawler 1": "Village"}, dice=dice)

        die, probe = island.CONTENT.numbers.die, position()
        words = hint(probe, "fight")
        cleared = []
        for faces in product(die, repeat=len(next(event.faces for event in probe.events if event.faces))):
            (game := position(faces)).play("fight")
            cleared.append(not game.state.creatures)
        assert (
            words == f"Fights Crawler 1, with {a_chance(sum(cleared) / len(cleared))} to clear the Village."
        )

    def test_a_loot_draws_as_many_as_it_says(self):
        game = island.scenario(island.player(at="Village"))
        assert hint(game, "loot") == "Loots 1 card, in search of radio parts and quests."
        assert len(game.state.players[0].cards) == 1

    def test_a_walk_is_for_what_is_done_at_its_end(self):
        game = island.scenario(island.player(at="Old Well"), gates={"Eastern Gate": 2})
        assert hint(game, "move Doctor to Eastern Gate", "repair") == (
            "Heads for the Eastern Gate, and there repairs the gate, which has 2 damage."
        )
        assert game.state.gates["Eastern Gate"] == 1

    def test_a_trap_is_said_to_be_in_the_path_of_one_that_then_walks_into_it(self):
        game = island.scenario(island.player(at="Village", traps=1), creatures={"Devourer 1": "Harbor"})
        assert hint(game, "set-trap") == "Sets a trap in the path of Devourer 1."
        game.end_round()
        assert "Devourer 1" not in game.state.creatures

    def test_a_walk_does_not_promise_what_is_then_left_undone(self):
        game = island.scenario(island.player(at="Old Well"))
        assert hint(game, "move Doctor to Village", "end-turn") == "Goes to the Village, a place to loot."

    def test_a_trade_says_which_way_a_card_goes(self):
        game = island.scenario(
            island.player("Doctor", "Village", "Radio Part"),
            island.player("Engineer", "Village", "Radio Part"),
        )
        game.play("trade Doctor to Engineer", "agree")
        assert hint(game, "give Radio Part to Doctor") == (
            "Asks the Engineer for Radio Part, to pool the radio parts."
        )
        assert (
            hint(game, "agree") == "Proposes a trade to the Engineer, in which Radio Part would change hands."
        )
        assert hint(game, "give Radio Part to Engineer") == (
            "Takes Radio Part out of the offer, so that the Engineer keeps it."
        )

    def test_the_hail(self):
        game = island.scenario(island.player("Doctor", "Lighthouse", *["Radio Part"] * 3))
        assert hint(game, "hail") == "Hails the boat, so that everyone can escape from the Harbor."
        assert game.state.hailed_in is not None

    def test_a_card_does_what_it_says(self):
        game = island.scenario(island.player("Doctor", "Village", "Stimulant"))
        actions = game.state.turn.actions_left
        assert hint(game, "play Stimulant") == "Plays Stimulant: take 2 more actions this turn."
        assert game.state.turn.actions_left == actions + 2


class TestHeroQuest:
    def test_a_walk_to_strike_ends_where_the_blow_is_legal(self):
        game = dungeon.scenario(dungeon.hero("Barbarian", "M10"), foes=[dungeon.foe("Orc", "P12")], dice="33")
        assert (
            hint(game) == "Rolls to move, to see which squares are in reach, with Orc 1 the nearest monster."
        )
        assert hint(game) == "Moves to where the Barbarian can attack Orc 1."
        assert parse_move("attack Barbarian to Orc 1", 0) in game.decision.moves

    def test_a_blow_gives_its_exact_chance(self):
        """Three dice against one, worked by hand: 3/8 * 5/6 for one skull, and 1/2 for more."""
        game = dungeon.scenario(
            dungeon.hero("Barbarian", "M10"), foes=[dungeon.foe("Goblin", "N10")], dice="WWW"
        )
        assert hint(game, "attack Barbarian to Goblin 1") == "Attacks Goblin 1, with an 81% chance to slay."

    def test_a_retreat_ends_out_of_reach(self):
        game = dungeon.scenario(
            dungeon.hero("Elf", "F10", body=1), foes=[dungeon.foe("Mummy", "G10")], dice="44 WW"
        )
        game.play("roll", "attack Elf to Mummy 1")
        assert hint(game) == "Takes the Elf, who has 1 Body, to where no monster in view can reach."
        assert dungeon.GRID.distance(game["Elf"].square, game["Mummy 1"].square) > game["Mummy 1"].move + 1

    def test_a_cure_names_the_body_that_is_left(self):
        game = dungeon.scenario(
            dungeon.hero("Elf", "K8", spells=["Heal Body"]), dungeon.hero("Dwarf", "L8", body=1)
        )
        assert hint(game) == "Casts Heal Body on the Dwarf, who is down to 1 Body."

    def test_the_way_home_is_named_where_steady_would_stay_for_treasure(self):
        def win(state):
            state.dungeon.is_met = True

        game = dungeon.scenario(
            dungeon.hero("Barbarian", "E3"), dice="33", prepare=win, furniture=[dungeon.chest("D2")]
        )
        assert hint(game, "roll") == "Rolls to move, to head for the stairs."

    def test_a_walk_to_a_door_ends_at_it(self):
        game = Match.new(game_named("heroquest"), 1, 1, {"quest": 1})
        steady = bot_named("steady", 0)
        while (advice := advise(steady, game, 0)).why != "Goes to the next closed door.":
            game.play(advice.moves[0])
        game.play(advice.moves[0])
        assert "open" in [move.verb for move in game.decision.moves]


class TestDarkVenture:
    def test_it_gives_the_reason_that_the_bot_had(self):
        game = venture.scenario(venture.player(health=1))
        assert hint(game, f"rest {venture.TORS}") == "Rests, to heal."
        assert game.state.figures[venture.TORS].health > 1

    @pytest.mark.parametrize(
        ("reason", "words"),
        [("for its scene", "on the way to a scene"), ("to go there next", "to lay a location next")],
    )
    def test_the_purpose_of_a_later_step_is_not_pinned_on_this_place(self, monkeypatch, reason, words):
        game, text = venture.scenario(), f"move {venture.TORS} to {venture.FORD}"
        idea = Option(parse_move(text, 0), 1, f"Heads for the {venture.FORD}, {reason}")
        monkeypatch.setattr("tabletop.bots.advice.dark_venture.ideas", lambda *_: [idea])
        assert hint(game, text) == f"Heads for the {venture.FORD}, {words}."


@pytest.mark.parametrize("name", GAMES)
def test_two_matches_that_the_seat_cannot_tell_apart_get_the_same_advice(name):
    match = Match.new(game_named(name), 2, 4, {})
    play_on(match, bot_named("steady", 0), 30)
    seat = match.decision.seat
    other = match.imagine(seat, 99)
    assert other.view(seat) == match.view(seat) and other.digest() != match.digest()

    advice = advise(bot_named("strong", 0), match, seat)

    assert advice == advise(bot_named("strong", 0), other, seat)
    assert advice.moves[0] == bot_named("strong", 0).choose(match)
