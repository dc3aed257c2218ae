"""Peeking, signals, trades, the Silence, and people who come and go."""

import pygame
import pytest

from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.heart_of_darkness.handles import in_hand
from tabletop.tables.parts.map import TABLE
from tests.app.following import settle
from tests.app.players import Clicks, Keys, Mouse
from tests.app.seating import make, press
from tests.games.heart_of_darkness.scenario import GAME, HIT, ROSE, player
from tests.tables.island import cards_on_show, end_peek, hold_peek, known, on_island

PERSONAL = {"Bag", "Bayonet"}


def two(**position):
    return on_island(
        player("Doctor", "Village", "Knife", "Stimulant"), player("Soldier", "Village", "Snare"), **position
    )


def button(seat, verb, *named):
    return str(Move(seat, verb, *named))


def test_a_key_shows_a_hand_while_it_is_held_even_out_of_turn():
    person = two()

    hold_peek(person, 1)
    assert cards_on_show(person) == {*PERSONAL, "Snare"}
    end_peek(person, 1)
    assert cards_on_show(person) == PERSONAL


def test_the_button_shows_a_hand_while_it_is_held_wherever_it_is_let_go():
    person = two()

    person.down(person.find("peek 0").screen_rect().center)
    person.wait(0.5)
    assert "Knife" in cards_on_show(person)
    person.up((600, 300))
    assert cards_on_show(person) == PERSONAL


@pytest.mark.parametrize("hands", [Mouse, Clicks, Keys])
def test_a_tap_opens_the_hand_for_one_move(hands):
    person = two(person=hands())

    press(person, "peek 0")
    make(person, in_hand(0, "Stimulant"), TABLE)

    assert known(person).cards == ["Knife"]
    assert cards_on_show(person) == PERSONAL


def test_a_second_tap_hides_the_hand():
    person = two()

    press(person, "peek 0", "peek 0")

    assert cards_on_show(person) == PERSONAL


def test_the_dice_still_wait_to_be_thrown_when_the_peek_ends():
    person = two(creatures={"Crawler 1": "Village"}, dice=[HIT])
    hold_peek(person, 0)
    make(person, in_hand(0, "Knife"), "Crawler 1")

    end_peek(person, 0)

    assert person.screen.director.awaiting_throw
    settle(person)
    assert cards_on_show(person) == PERSONAL
    assert not person.match.view(None).creatures


def test_a_peek_while_the_island_moves_shows_the_hand_at_once():
    person = two()
    press(person, "End turn")
    person.key(pygame.K_e)
    person.wait(0.5)
    assert person.screen.director.is_narrating

    hold_peek(person, 1)

    assert "Snare" in cards_on_show(person)


def test_a_trade_opens_both_hands_to_those_two_and_needs_both_to_agree():
    person = on_island(
        player("Doctor", "Village", "Knife"), player("Soldier", "Village", "Snare"), player(ROSE)
    )
    make(person, "Doctor", "Soldier")
    press(person, "Agree", "peek 2")
    assert not cards_on_show(person) & {"Knife", "Snare"}

    press(person, "Doctor: peek 0")
    assert cards_on_show(person) >= {"Knife", "Snare"}
    press(person, button(0, "give", "Knife", "Soldier"), "Agree")
    assert known(person).cards == ["Knife"]

    press(person, "Soldier: peek 1", "Agree")
    assert known(person, 1).cards == ["Knife", "Snare"]
    assert not cards_on_show(person) & {"Knife", "Snare"}


def test_a_double_click_does_not_agree_for_the_partner_too():
    person = two(moves=["trade Doctor to Soldier", "agree", "give Snare to Doctor"])

    person.press("Agree")
    person.wait(0.1)
    person.press("Agree")

    assert person.match.decision.topic == "trade"


@pytest.mark.parametrize("bots", [(), (0,), (1,), (0, 1)])
def test_whoever_signals_for_it_goes_next(bots):
    person = on_island(player(), player("Soldier"), player(ROSE), turn=None, bots=bots)
    person.watch()
    keen = [each.seat for each in person.match.view(None).players if each.signal == "next"]

    person.press(button(2, "signal", "next"))
    if len(bots) < 2:
        person.screen.director.skip()
        person.wait(0.02)
        person.press(button(0, "next-turn"))

    assert person.match.view(None).turn.seat in (2, *keen)


def test_the_signals_make_way_for_a_hand_that_is_peeked_at():
    person = two(turn=None)

    hold_peek(person, 1)

    snare = next(card for card in person.screen.table.fan.children if card.piece == in_hand(1, "Snare"))
    assert person.screen.control_at(pygame.Vector2(snare.screen_rect().center)) is snare


def test_breaking_the_silence_asks_first_and_lasts_until_the_next_action():
    person = two(curses=["Frail", "Clumsy"])
    press(person, "speak 1", "Keep silent")
    assert not known(person, 1).curses

    press(person, "speak 1", "Break it")
    assert len(known(person, 1).curses) == 2
    assert "The Soldier may speak, until the next action." in person.reads()

    make(person, "Doctor", "Harbor")
    assert not person.find("point 1")


def test_the_banner_gives_each_speaker_their_own_limit():
    person = on_island(player(speaks_until="message"), player("Soldier", speaks_until="action"))

    assert "The Doctor may speak, for one message. The Soldier may speak, until the next" in person.reads()


def test_with_open_hands_all_cards_show_and_the_bots_can_be_told():
    person = two(open_hands=True, bots=[1])
    assert cards_on_show(person) >= {"Knife", "Snare"}
    assert not person.find("speak 0")

    press(person, "point 0", button(0, "point", "", "Cave"))

    assert known(person).points_at == "Cave"


def test_one_person_has_the_active_hand_on_show_and_may_look_at_the_other():
    person = two(name="Ann")
    assert cards_on_show(person) == {*PERSONAL, "Knife", "Stimulant"}

    press(person, "peek 1")
    assert "Snare" in cards_on_show(person)

    press(person, "peek 1", "End turn")
    assert "Snare" in cards_on_show(person)
    assert not person.find("peek 1")


def at_the_first_signals(*seats, **options):
    person, match = Mouse(pace="instant"), Match.new(GAME, len(seats), 3, options)
    while match.decision.topic != "order":
        match.play(match.decision.suggested)
    person.app.sit_down(Sitting(match, [*seats] + [Seat()] * (4 - len(seats))))
    person.watch()
    return person


def come_back(person):
    press(person, "Menu", "Main menu", "Continue")


def test_those_who_join_and_leave_are_remembered_by_the_save_and_the_rematch():
    person = at_the_first_signals(Seat("Ann"), Seat("Ben"), protagonists=["doctor", "soldier"])
    press(person, "Join or leave", button(2, "join"))
    press(person, "Join or leave", f"{button(3, 'join')} as a bot")
    press(person, "Join or leave", button(0, "leave"))

    come_back(person)
    assert (person.screen.company.people, person.screen.company.bot_seats) == ([1, 2], [3])

    press(person, "Menu", "Concede", "Concede", "Rematch")
    assert person.screen.company.names[:3] == ["Ben", "Player 2", "Bot"]
    assert person.match.empty_seats() == [3]


def test_undo_cannot_give_a_newcomer_the_hand_of_one_who_left():
    person = at_the_first_signals(Seat("Ann"), Seat("Ben"), Seat("Cat"))
    press(person, "Join or leave", button(2, "leave"), "Join or leave", button(2, "join"))

    press(person, "Undo", "Undo")

    assert person.match.empty_seats() == [2, 3]


def test_a_campaign_goes_through_its_interludes_to_its_ending_over_several_evenings():
    person = Mouse(pace="instant")
    person.app.show_menu()
    press(person, "box: heart-of-darkness", "Solo", "The campaign", "Start", "Begin", "Menu", "Concede")
    assert "The campaign is not given up" in person.reads()
    press(person, "Concede")

    for number in range(2, 6):
        come_back(person)
        assert f"{number}. {GAME.content.scenario(number).name}" in person.reads()
        press(person, button(0, "continue"), "Menu", "Concede", "Concede")

    assert person.dialog.title == "Defeat"
    assert GAME.content.campaign.endings[-1].story in person.reads()


def test_the_choices_of_set_up_reach_the_game():
    person = Mouse()
    person.app.show_menu()
    press(person, "box: heart-of-darkness", "Together", "Western Shores", "difficulty: Hard")

    press(person, "hands: Open hands", "Start")

    view = person.match.view(None)
    assert (view.western, view.difficulty, view.open_hands, len(view.seated)) == (True, "hard", True, 2)
