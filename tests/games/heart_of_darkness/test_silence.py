from itertools import islice

import pytest

from soak.wandering import wander
from tabletop.games.heart_of_darkness.outlook import may_speak
from tabletop.games.heart_of_darkness.vocabulary import PRIVATE_TOPICS
from tabletop.rules.match import Match
from tests.games.heart_of_darkness.late_game import late_game
from tests.games.heart_of_darkness.scenario import CONTENT, GAME, Scenario, player, scenario

rule = pytest.mark.rule


def three(*cards, curses=(), **fields):
    soldier = player("Soldier", "Village", *(cards or ["Knife", "Pit"]), traps=1)
    priest = player("Priest", "Village", "Dawn", curses=list(curses))
    return scenario(soldier, priest, player("Doctor", "Cave"), **fields)


def speakers(game):
    return [each.seat for each in game.state.players if may_speak(game.state, each)]


def hand(game, owner, seen_by):
    held = game.match.view(seen_by).players[owner]
    return held.cards + held.curses


@rule("HD-20", "HD-G27")
def test_others_see_only_how_many_cards_and_curses_and_may_say_nothing():
    game = three(curses=["Mute"])

    assert hand(game, 1, None) == hand(game, 1, 0) == hand(game, 1, 3) == ["?", "?"]
    assert (hand(game, 1, 1), game.refusal("point to Cave")) == (["Dawn", "Mute"], "HD-20")


@rule("HD-21", "HD-22", "HD-23", "HD-A04")
def test_a_breach_costs_two_curses_and_lets_one_player_speak_until_the_next_action():
    game = three()
    game.play("2: break-silence", "2: point radio parts", "2: point to Lighthouse")
    assert (speakers(game), len(game.seat(2).curses)) == ([2], 2)

    game.play("discard Pit")
    assert (speakers(game), game.state.players[2].points_at) == ([], "Lighthouse")
    game.end_round()
    game.end_round()
    assert game.state.players[2].points_at == ""


@rule("HD-24")
def test_outside_the_actions_phase_the_freedom_lasts_for_the_phase():
    game = Scenario(Match.new(GAME, 2, 1, {}))
    game.play("1: break-silence")
    game.play(game.decision.suggested)
    assert speakers(game) == [1]

    game.play(game.decision.suggested)
    assert speakers(game) == []


def test_a_whistle_is_one_message_with_no_curse():
    game = three("Whistle")
    game.play("play Whistle", "point help")

    assert (speakers(game), game.me.curses, game.me.points_at) == ([], [], "help")


@rule("HD-A05")
def test_open_hands_and_a_lone_player_have_no_silence():
    for game in (three(open_hands=True), scenario(player("Soldier", "Cave", "Knife", "Pit"))):
        assert (hand(game, 0, None), game.refusal("break-silence")) == (["Knife", "Pit"], "HD-G27")
        assert 0 in speakers(game)


@rule("HD-25", "HD-A01")
def test_a_discard_tells_nothing_and_can_be_undone_but_a_played_card_cannot():
    games = [three("Knife", "Stimulant"), three("Axe", "Stimulant")]
    seen = [game.match.watch(game.decision.moves[-3], 1) for game in games]
    assert seen[0] == seen[1] and seen[0][0].event.kind == "discarded"
    assert games[0].match.undo_refusal() is None

    games[0].play("play Stimulant")
    assert games[0].match.undo_refusal().rule == "HD-A01"


@rule("HD-49", "HD-50", "HD-51", "HD-52")
def test_cards_and_traps_pass_both_ways_once_both_agree():
    game = three(curses=["Frail"])
    assert game.refusal("trade Soldier to Doctor") == "HD-49"
    game.play("trade Soldier to Priest", "1: agree", "give Knife to Priest", "give Pit to Priest")
    assert (game.refusal("give Bayonet to Priest"), game.refusal("give Frail to Soldier")) == (
        "HD-51",
        "HD-G21",
    )

    game.play("give Trap to Priest", "give Dawn to Soldier", "0: agree", "give Pit to Soldier", "1: agree")
    assert game.me.cards == ["Knife", "Pit"]
    game.play("0: agree")

    assert (game.me.cards, game.seat(1).cards, game.seat(1).traps, game.actions) == (
        ["Dawn", "Pit"],
        ["Knife"],
        1,
        3,
    )


@rule("HD-53", "HD-54", "HD-55", "HD-A06")
def test_a_trade_opens_both_hands_to_those_two_alone_who_remember_them():
    game = three(curses=["Frail"])
    game.play("trade Soldier to Priest", "agree", "give Knife to Priest")
    assert (hand(game, 1, 0), hand(game, 0, 1), speakers(game)) == (
        ["Dawn", "Frail"],
        ["Knife", "Pit"],
        [0, 1],
    )
    assert (hand(game, 0, 2), game.match.view(2).trade.passing) == (["?", "?"], ([], []))

    game.play("2: break-silence", "decline")
    assert (len(game.seat(2).curses), hand(game, 0, 1)) == (2, ["Knife", "Pit"])
    assert game.match.imagine(1, 5).view(0).players[0].cards == ["Knife", "Pit"]
    game.play("discard Pit")
    assert hand(game, 0, 1) == ["?"]


def test_a_mute_player_is_still_asked_but_can_only_decline_which_costs_nothing():
    game = three(curses=["Mute"])
    game.play("trade Soldier to Priest")
    assert list(map(str, game.decision.moves)) == ["1: decline"]

    game.play("decline")

    assert (game.actions, game.refusal("trade Soldier to Priest")) == (4, "HD-G32")


def test_the_doctors_first_trade_is_free():
    game = scenario(player("Doctor"), player("Priest"))
    game.play(*["trade Doctor to Priest", "agree", "decline"] * 2)

    assert game.actions == 3


def question(match):
    decision = match.decision
    return decision and (decision.seat, decision.topic, decision.prompt, decision.asides)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_an_onlooker_gets_depends_on_what_they_do_not_know(seed):
    match = late_game(3 * seed + 2) if seed % 2 else Match.new(GAME, 3, seed, {})
    for step, move in enumerate(islice(wander(match, seed), 120)):
        seat = (None, 0, 1, 2)[step % 4]
        twin = match.imagine(seat, step)
        assert (twin.audit(), twin.view(seat), question(twin)) == ([], match.view(seat), question(match))
        assert twin.imagine(seat, 1).digest() == match.imagine(seat, 1).digest()
        assert twin.decision.suggested in (None, *twin.decision.moves)
        if match.decision.topic not in {*PRIVATE_TOPICS, "action"}:
            assert twin.decision.moves == match.decision.moves

        beats = match.watch(move, seat)
        if match.undo_refusal() is None and twin.refusal(move) is None:
            imagined = twin.watch(move, seat)
            # In the twin the move may lift a curse, which everyone sees and nobody can undo.
            assert twin.undo_refusal() or (imagined, question(twin)) == (beats, question(match))


def test_what_is_drawn_is_told_to_its_owner_alone():
    games = [three(loot=[card]) for card in ("Axe", "Radio Part")]
    for game in games:
        game.play("loot")
    public, other = ([event for event in game.events if event.is_seen_by(1)] for game in games)

    assert public == other and games[0].match.view(1) == games[1].match.view(1)
    assert [(event.seen_by, "Axe" in event.text) for event in games[0].told("saw")] == [((0,), True)]


@rule("HD-54", "HD-A04")
def test_the_talk_of_a_trade_cannot_point_a_third_player_at_anything():
    game = scenario(player(), player("Priest"), player("Soldier", "Cave"))
    game.play("trade Doctor to Priest", "1: agree")

    assert game.refusal("0: point to Lighthouse") == "HD-54"
    game.play("0: break-silence", "0: point to Lighthouse")
    assert game.state.players[0].points_at == "Lighthouse"


@rule("HD-A01")
def test_undo_stops_where_a_hidden_curse_could_have_been_lifted():
    game = scenario(player(at="Cave", curses=["Frail"]), player("Priest"))

    game.walk("Old Military Complex")

    assert game.match.undo_refusal().rule == "HD-A01"


def test_the_digest_does_not_tell_in_which_order_things_were_done():
    one, other = (
        scenario(player("Doctor", "Village", "Stimulant", "Whisky", sanity_damage=1)) for _ in range(2)
    )

    one.play("play Stimulant", "play Whisky", "point to Cave", "point nothing")
    other.play("play Whisky", "play Stimulant")

    assert one.match.digest() == other.match.digest()


@rule("HD-G21", "HD-121")
@pytest.mark.parametrize("seat", [0, 1])
def test_a_trader_who_dies_of_breaking_the_silence_trades_nothing(seat):
    traders = [player("Soldier", "Village", "Knife"), player("Priest", "Village", "Dawn")]
    traders[seat].curses = sorted(
        name for name, curse in CONTENT.curses.items() if "mute" not in curse.modifiers
    )[:3]
    game = scenario(*traders, player("Doctor", "Cave"))
    game.play("trade Soldier to Priest", "agree", "give Knife to Priest", "give Dawn to Soldier", "agree")

    game.play(f"{seat}: break-silence")

    assert game.state.trade is None and game.decision.topic != "trade"
    assert game.state.fallen == [traders[seat].protagonist]
    assert game.seat(1 - seat).cards == traders[1 - seat].cards
