"""The guided first games, played through the interface."""

import pygame
import pytest
from msgspec.structs import replace

from tabletop import cli
from tabletop.app.coach import lesson
from tabletop.app.coach.bubble import LEAVE, ONWARD, WORDS
from tabletop.app.coach.lesson import PUPIL, first_game, lesson_of
from tabletop.app.coach.pointing import SCREEN
from tabletop.games import GAMES
from tabletop.storage.content import read_collection
from tabletop.storage.saves import read_save, write_save
from tabletop.storage.settings import load_settings
from tests.app.players import Clicks, Gamepad, Keys, Mouse
from tests.app.pupil import begin_lesson, bubble, go_to, obey, pauses, rest

QUICK = {"pace": "instant", "reduced_motion": True}


def script(game):
    return [move for step in lesson_of(game).steps for move in step.moves]


def step_with(game, move):
    return next(index for index, step in enumerate(lesson_of(game).steps) if move in step.moves)


def pupil_at(game, move, kind=Mouse):
    """At the start of the step that has this move."""
    sitting, person = first_game(game), kind(**QUICK)
    sitting.lesson_step = step_with(game, move)
    for step in lesson_of(game).steps[: sitting.lesson_step]:
        for each in step.moves:
            sitting.match.play(each)
    person.app.sit_down(sitting)
    rest(person)
    return person


def said(person):
    return "\n".join(node.words for node in bubble(person).walk() if hasattr(node, "words"))


@pytest.mark.parametrize("game", GAMES)
def test_the_game_does_what_each_step_says(game):
    match = first_game(game).match
    for number, step in enumerate(lesson_of(game).steps, 1):
        events = []
        for move in step.moves:
            assert move in map(str, (*match.decision.moves, *match.decision.asides)), f"Step {number}"
            match.play(move, events.append)
        log = " ".join(event.text for event in events if event.text and event.is_seen_by(PUPIL))
        assert [words for words in step.brings if words not in log] == [], f"Step {number}: {log}"
    assert match.decision, "The game should go on after the lesson."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("kind", "text_size"), [(Mouse, 150), (Keys, 100)])
def test_a_lesson_is_finished_by_doing_only_what_is_pointed_at(game, kind, text_size):
    person, seen = begin_lesson(kind(**QUICK, text_size=text_size), game), set()
    for step in pauses(person):
        easel, place = person.screen.easel, bubble(person).screen_rect()
        assert easel.lit, f"Step {step + 1} points at nothing."
        assert step in seen or len(easel.subjects(easel.remark.look)) == len(easel.remark.look), easel.remark
        seen.add(step)
        assert SCREEN.contains(place)
        assert place.collidelist(easel.lit) < 0, easel.remark
        assert "Do it for me" not in said(person)

    assert seen == set(range(len(lesson_of(game).steps)))
    assert person.match.history[: len(script(game))] == script(game)
    assert bubble(person) is None
    assert load_settings().lessons_played == [game]


@pytest.mark.parametrize("kind", [Gamepad, Clicks])
def test_a_pad_or_two_clicks_follow_a_lesson_too(kind):
    person = begin_lesson(kind(**QUICK), "horrified")

    go_to(person, step_with("horrified", "1: end-turn"))

    assert person.match.history == script("horrified")[: len(person.match.history)]
    assert person.match.history[-1] == "0: end-turn"


@pytest.mark.parametrize("game", GAMES)
def test_every_step_comes_back_from_a_save_and_can_be_left(game, home):
    sitting, person = first_game(game), Keys(**QUICK, throw_dice_for_me=True)
    for index, step in enumerate(lesson_of(game).steps):
        sitting.lesson_step = index
        write_save(home / "lesson.json", sitting)
        person.app.sit_down(read_save(home / "lesson.json"))
        rest(person)
        assert next(node.words for node in bubble(person).walk() if node.key == WORDS) == step.words

        person.press(LEAVE if person.find(LEAVE) else ONWARD)
        rest(person)

        assert bubble(person) is None
        assert person.screen.usher.ghost.way is None
        assert person.screen.sitting.lesson_step is None
        assert person.screen.director.awaiting_throw or not person.screen.director.bot_must_decide
        for move in step.moves:
            sitting.match.play(move)


def test_the_box_offers_its_lesson_first_until_it_is_played():
    def ways():
        names = ("Continue", "Learn to play", "Quick start")
        return [node.key for node in person.nodes() if node.key in names]

    person = Mouse(**QUICK)
    person.app.show_menu()
    assert (ways(), person.screen.focus) == (["Learn to play", "Quick start"], "Learn to play")

    begin_lesson(person, "horrified").press(LEAVE)
    person.app.show_menu()
    assert ways() == ["Continue", "Quick start", "Learn to play"]

    person.press("box: heroquest")
    assert ways() == ["Learn to play", "Quick start"]


def test_continue_comes_back_to_the_step_that_was_being_read():
    person = begin_lesson(Mouse(**QUICK), "horrified")
    obey(person)
    person.app.show_menu()

    person.press("Continue")
    rest(person)

    assert "Step 2 of" in said(person)


def test_a_lesson_that_was_left_stays_left():
    person = begin_lesson(Mouse(**QUICK), "horrified")
    person.press(LEAVE)
    person.app.show_menu()

    person.press("Continue")
    rest(person)

    assert bubble(person) is None


def test_another_move_is_turned_down_and_the_coach_offers_to_make_the_right_one():
    person = pupil_at("horrified", "0: move Mayor to Barn")

    person.gesture("Mayor", "Fountain")
    rest(person)
    assert person.match.history == []
    assert "Not that just yet" in said(person)

    person.press(ONWARD)
    rest(person)
    assert person.match.history == ["0: move Mayor to Barn"]
    assert "Not that just yet" not in said(person)


def test_any_move_may_be_made_once_the_lesson_is_left():
    person = pupil_at("horrified", "0: move Mayor to Barn")

    person.press(LEAVE)
    person.gesture("Mayor", "Fountain")

    assert person.match.history == ["0: move Mayor to Fountain"]


def test_a_walk_may_be_made_a_step_at_a_time_and_taken_back():
    person = pupil_at("horrified", "0: move Mayor to Theatre")
    walk = person.screen.step

    person.gesture("Mayor", "Theatre")
    rest(person)
    assert (person.screen.step, person.screen.usher.ghost.way.target) == (walk, "Dungeon")
    obey(person)
    assert person.screen.step == walk + 1

    for _ in range(2):
        person.press("Undo")
        rest(person)
    assert (person.screen.step, person.screen.usher.ghost.way.target) == (walk, "Dungeon")


def test_an_order_that_is_cut_short_is_finished_by_the_coach():
    person = pupil_at("heroquest", "0: search-traps")
    search = person.screen.step

    person.press("Search all")
    person.key(pygame.K_ESCAPE)
    rest(person)

    assert person.screen.step == search + 1


def test_a_hero_lifted_too_soon_does_not_roll():
    person = pupil_at("heroquest", "0: search-traps")
    before = list(person.match.history)

    person.click(person.at_piece("Dwarf"))

    assert person.screen.hand.held == "Dwarf"
    assert person.match.history == before


def test_a_hero_dragged_by_another_route_goes_where_the_lesson_means():
    person = pupil_at("heroquest", "0: move Barbarian to E3")

    person.down(person.at_piece("Barbarian"))
    for square in ("B3", "C3", "D3", "E3"):
        person.point(at := person.at_target(square, "Barbarian"))
    person.up(at)

    assert person.match.history[-1] == "0: move Barbarian to E3"


def test_a_lesson_that_the_rules_no_longer_allow_ends_and_the_game_goes_on(monkeypatch):
    stale = replace(lesson_of("horrified"), options={"heroes": ["explorer", "professor"]})
    monkeypatch.setattr(lesson, "lesson_of", lambda game: stale)
    person = begin_lesson(Mouse(**QUICK), "horrified")
    assert "the lesson ends here" in said(person)

    person.press(ONWARD)
    person.gesture("Explorer", "Cave")

    assert len(person.match.history) == 1


def test_corrections_do_not_reach_a_lesson(home):
    (home / "content").mkdir()
    (home / "content" / "mine.toml").write_text(
        'version = 1\ngame = "horrified"\n[numbers]\nstarting_items = 3\n'
    )
    assert read_collection().game("horrified").corrections

    person = begin_lesson(Mouse(**QUICK), "horrified")

    assert person.match.game.corrections == ()


def test_the_play_command_opens_a_guided_save_without_its_coach(home, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "_open_window", lambda sitting, path: opened.append(sitting) or 0)
    write_save(home / "lesson.json", first_game("horrified"))

    cli.main(["play", str(home / "lesson.json")])

    assert [sitting.lesson_step for sitting in opened] == [None]
