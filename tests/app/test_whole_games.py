"""Whole games of every title, through the mouse alone and through the keys alone.

In the first game of each title, every move is made by hand. In the others, a move is passed over if its
like has been made by hand before, and it brings no new kind of event.
"""

import re
from collections import Counter
from itertools import count, cycle

import pytest

from soak.wandering import PATIENCE, wander
from tabletop.app.match.screen import MatchScreen
from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES, play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE, Move, parse_move
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES
from tests.app.following import assert_picture_is_the_view, follow
from tests.app.players import Keys, Mouse

# Between them, the games of Horrified defeat all six monsters.
GAMES_TO_WIN = [
    ("horrified", 2, {"monsters": ["dracula", "creature"]}),
    ("horrified", 3, {"monsters": ["mummy", "wolf-man"]}),
    ("horrified", 4, {"monsters": ["frankenstein", "invisible-man"]}),
    ("heart-of-darkness", 2, {"difficulty": "easy"}),
    ("heart-of-darkness", 1, {"scenario": 4, "difficulty": "easy"}),
    ("heroquest", 2, {"quest": 1}),
    ("dark-venture", 1, {}),
]
GAMES_TO_WANDER = [
    ("horrified", 1, {"monsters": ["dracula", "mummy", "creature"]}),
    ("horrified", 5, {"monsters": ["frankenstein", "creature", "wolf-man", "invisible-man"]}),
    ("heart-of-darkness", 3, {"variant": "western-shores"}),
    ("heart-of-darkness", 2, {"campaign": True, "difficulty": "hard"}),
    ("heroquest", 3, {"campaign": True}),
    ("dark-venture", 2, {"mode": "co-op"}),
]
LAST_STRETCH = 80  # moves, in which every seat has a turn or more


def a_win(name, players, options):
    for seed in count():
        assert seed < 60, "steady never wins this"
        match = Match.new(game_named(name), players, seed, options)
        play_on(match, bot_named("steady", seed), MOST_MOVES)
        if match.outcome.won:
            return match
    return None


def begun_again(played):
    origin = played.origin
    return Match.new(played.game, origin.players, origin.seed, origin.options)


def repeats(played, *, by_mouse):
    """The numbers of the moves that show nothing new. Events are acted out alike for any hands."""
    match, made, told = begun_again(played), Counter(), set()
    enough = 2 if by_mouse else 1  # what the mouse can reach depends on where things lie
    for number, text in enumerate(played.history):
        move, events = parse_move(text, 0), []
        kind = (match.decision.topic, move.verb, re.sub(r" ?\d+", "", move.piece), bool(move.target))
        match.play(move, events.append)
        brought = {(event.kind, event.rule) for event in events if by_mouse}
        if made[kind] >= enough and brought <= told:
            yield number
        made[kind] += 1
        told |= brought


def play_again(person, played, *, in_full=False):
    match, by_mouse = begun_again(played), isinstance(person, Mouse)
    sitting = Sitting(match, [Seat() for _ in match.seat_names()])
    person.app.show(MatchScreen(person.app, sitting, saving=in_full))
    plan = [parse_move(text, 0) for text in played.history]
    passed_over = set() if in_full else set(repeats(played, by_mouse=by_mouse))
    # Laying a second table is most of the cost, and a stray piece would still be there a few gestures later.
    looks = cycle([False] * (3 if by_mouse else 9) + [True])
    follow(person, plan, lambda: next(looks) and assert_picture_is_the_view(person), passed_over)
    assert person.match.digest() == played.digest()
    assert played.outcome.reason in person.reads()


def test_every_title_has_its_games_here():
    assert {name for name, *_ in GAMES_TO_WIN} == {name for name, *_ in GAMES_TO_WANDER} == set(TITLES)


@pytest.mark.parametrize("hands", [Mouse, Keys])
@pytest.mark.parametrize(("name", "players", "options"), GAMES_TO_WIN, ids=str)
def test_a_game_is_won(hands, name, players, options):
    person = hands(pace="instant")
    is_first = (name, players, options) == next(game for game in GAMES_TO_WIN if game[0] == name)

    play_again(person, a_win(name, players, options), in_full=is_first)

    assert person.dialog.title == "Victory"


@pytest.mark.parametrize("hands", [Mouse, Keys])
@pytest.mark.parametrize(("name", "players", "options"), GAMES_TO_WANDER, ids=str)
def test_aimless_moves_can_all_be_made_and_lose(hands, name, players, options):
    played = Match.new(game_named(name), players, 1, options)
    for tries, move in enumerate(wander(played, 1)):
        if move.verb == CONCEDE and tries >= PATIENCE.get(name, MOST_MOVES):
            played.play(Move(0, CONCEDE))  # the pause menu concedes for the first person
        # With nobody to listen, the table offers no way to point.
        unheard = move.verb == "point" and not played.view(None).is_silent
        if move.verb != CONCEDE and not unheard:
            played.play(move)
    person = hands(pace="fast")
    person.drags = False

    play_again(person, played)

    assert person.dialog.title == "Defeat"


@pytest.mark.parametrize("name", TITLES)
def test_a_table_of_bots_plays_to_its_ending(name):
    person = Mouse(pace="instant")
    rehearsal, match = (Match.new(game_named(name), 3, 2, {}) for _ in range(2))
    play_on(rehearsal, bot_named("steady", 0), MOST_MOVES)
    for move in rehearsal.history[:-LAST_STRETCH]:
        match.play(move)
    person.app.sit_down(Sitting(match, [Seat(bot="steady") for _ in match.seat_names()]))

    person.watch()

    assert match.outcome.reason in person.reads()
