"""What `steady` does in set positions of In the Heart of Darkness."""

import pytest

from tabletop.bots.simulation import next_move
from tests.bots.playing import STEADY, play_turn
from tests.games.heart_of_darkness.scenario import CONTENT, HIT, ROSE, player, scenario

PART = "Radio Part"
DONE = ["The Miner's Map", "The Captain's Log"]


class TestTheIsland:
    def test_kills_the_crawler_that_would_break_a_gate(self):
        game = scenario(
            player(at="Old Well"),
            creatures={"Crawler 1": "Eastern Gate"},
            gates={"Eastern Gate": 2},
            dice=[HIT],
        )
        play_turn(game)
        game.end_round()
        assert game.told("slain") and "Eastern Gate" in game.state.gates

    def test_sets_a_trap_for_the_creature_that_its_loot_will_lure(self):
        game = scenario(player(at="Village", traps=1), creatures={"Devourer 1": "Harbor"})
        assert play_turn(game)[:2] == ["set-trap", "loot"]
        assert not game.state.creatures

    def test_keeps_away_from_a_hunter_when_one_blow_would_kill(self):
        game = scenario(player(ROSE, "Harbor"), creatures={"Guardian": "Harbor"}, guardian_health=7)
        play_turn(game)
        game.end_round()
        assert not game.told("hurt")

    @pytest.mark.parametrize("start", ["Causeway", "Tide Pools"])
    def test_is_off_the_flats_before_the_tide_comes_in(self, start):
        game = scenario(player(ROSE, start), western=True)
        assert "loot" in play_turn(game)
        assert not CONTENT.locations[game.me.location].tidal

    def test_goes_back_for_the_radio_parts_of_the_dead(self):
        dying = player("Priest", "Harbor", PART, PART, PART, sanity_damage=2)
        game = scenario(dying, creatures={"Crawler 1": "Harbor"})
        game.play("end-turn")
        play_turn(game)
        assert game.me.cards.count(PART) >= 3


class TestTheWayToWin:
    def test_begins_a_quest_and_pays_for_it(self):
        game = scenario(player("Doctor", "West Tunnel", "The Miner's Map", "Charm"))
        play_turn(game)
        assert game.me.completed == ["The Miner's Map"]

    def test_works_at_a_site(self):
        game = scenario(player(at="West Tunnel"), scenario=1, sites=["Ruins", "Cave"])
        play_turn(game)
        assert game.state.sites == ["Cave"]

    @pytest.mark.parametrize(("completed", "hails"), [([], False), (DONE, True)])
    def test_hails_only_when_the_quests_are_done(self, completed, hails):
        game = scenario(player("Doctor", "Lighthouse", PART, PART, PART, completed=completed))
        assert ("hail" in play_turn(game)) == hails

    def test_boards_the_boat(self):
        game = scenario(player(at="Old Well", completed=DONE), round=5, hailed_in=3, boat_ready=True)
        play_turn(game)
        assert game.outcome.won


class TestSignals:
    def picking(self, *players):
        game = scenario(*players, turn=None, creatures={"Devourer 1": "Cave"})
        while (move := next_move(game.match, STEADY, range(len(players)))).verb == "signal":
            game.play(move)
        assert move.verb == "next-turn"
        return [each.signal for each in game.state.seated]

    def test_the_stronger_asks_to_fight_first(self):
        signals = self.picking(player(ROSE, "Cave"), player("Soldier", "Cave"), player(at="Village"))
        assert signals == ["not-next", "next", ""]

    def test_the_one_who_can_hail_asks_to_go_first(self):
        assert self.picking(player(), player("Priest", "Cliffs", PART, PART, PART)) == ["", "next"]


class TestTrades:
    def offered(self, *gives):
        """Seat 0 is a person. Gives the bot's answer."""
        game = scenario(player("Doctor", "Harbor", "Knife"), player("Priest", "Harbor", "Revolver", PART))
        game.play("trade Doctor to Priest")
        game.play(STEADY.choose(game.match), *gives, "agree")
        return STEADY.choose(game.match).verb

    def test_pools_radio_parts_in_one_hand(self):
        game = scenario(
            player("Soldier", "Harbor", PART, PART), player("Priest", "Harbor", PART, "Axe", "Dawn", "Knife")
        )
        assert play_turn(game).count("trade") == 1
        assert max(game.seat(seat).cards.count(PART) for seat in (0, 1)) >= 3

    @pytest.mark.parametrize("gives", [["give Revolver to Doctor"], [f"give {PART} to Doctor"], []])
    def test_accepts_a_sensible_offer_even_for_nothing_in_return(self, gives):
        assert self.offered(*gives) == "agree"

    def test_will_not_split_the_parts_that_it_could_hail_with(self):
        game = scenario(player("Doctor", "Harbor"), player("Priest", "Harbor", PART, PART, PART))
        game.play("trade Doctor to Priest", "agree", f"give {PART} to Doctor", "agree")
        assert STEADY.choose(game.match).verb == "decline"

    def test_does_not_ask_again_when_it_is_turned_down(self):
        game = scenario(player("Doctor", "Harbor", PART, PART), player("Priest", "Harbor", "Knife", "Axe"))
        game.play("trade Doctor to Priest", "decline")
        assert "trade" not in play_turn(game)


class TestPointers:
    def after_turn(self, pointer, *cards, at="Old Well", **fields):
        partner = player("Priest", "Harbor", points_at=pointer, pointed_in=1)
        game = scenario(player("Soldier", at, *cards), partner, loot=["Charm"] * 2, **fields)
        play_turn(game)
        return game

    @pytest.mark.parametrize(("pointer", "place"), [("East Tunnel", "East Tunnel"), ("help", "Harbor")])
    def test_goes_where_it_is_asked(self, pointer, place):
        assert self.after_turn("").me.location != place
        assert self.after_turn(pointer).me.location == place

    @pytest.mark.parametrize(
        ("need", "card"),
        [
            ("weapons", "Shotgun"),
            ("healing", "Bandage"),
            ("radio parts", PART),
            ("quests", "The Sexton's Book"),
        ],
    )
    def test_brings_what_is_called_for(self, need, card):
        assert card not in self.after_turn("", card).seat(1).cards
        assert card in self.after_turn(need, card).seat(1).cards

    def test_sees_to_the_gates(self):
        position = {"at": "Village", "gates": {"Eastern Gate": 2}}
        assert not self.after_turn("", **position).told("repaired")
        assert self.after_turn("gates", **position).told("repaired")

    def test_hails_early_when_the_call_is_to_escape(self):
        assert not self.after_turn("", PART, PART, PART, at="Cliffs").told("hailed")
        assert self.after_turn("escape", PART, PART, PART, at="Cliffs").told("hailed")

    def test_whistles_for_the_last_radio_part(self):
        game = self.after_turn("", PART, PART, "Whistle")
        assert game.me.points_at == "radio parts" and not game.me.curses
