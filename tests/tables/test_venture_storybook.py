"""The storybook at the table: its pages, its dice, its results and its smaller questions."""

import pygame
import pytest

from tabletop.games.dark_venture.story import pages
from tabletop.rules.moves import Move
from tabletop.tables.dark_venture.book import CLOSE, GO_ON
from tests.app.eyes.sight import cut_short
from tests.app.following import assert_picture_is_the_view, follow, settle
from tests.app.players import Keys, Mouse
from tests.games.dark_venture.scenario import CONTENT, FORD, FORGE, MAUD, TORS, ULM, figure, player
from tests.games.dark_venture.storybook import BOW, CHAPEL, PIP, STERN, entering, tale
from tests.games.dark_venture.test_story_stranger import offered_the_gifts
from tests.tables.venture import do, push, sitting_at

WATERFALL = "Hatchet Waterfall"
HIDE = f"0: choose {TORS} to stay-hidden"


def test_a_page_gives_the_scene_and_each_choice_with_its_odds():
    game = entering(CHAPEL)

    words = sitting_at(game).reads()

    assert game.page.title in words and game.page.prose in words
    assert all(choice.label in words for choice in game.page.choices)
    assert "2d6 + LUCK, 9 or more" in words and "97%" in words


def test_the_page_leaves_the_tray_and_its_own_location_in_view():
    person = sitting_at(entering(CHAPEL, road=[CHAPEL, FORD]))
    person.watch()

    page = person.find(HIDE).parent.screen_rect()
    land = next(node for node in person.nodes() if node.targets == (CHAPEL,)).screen_rect()

    assert page.collidelist([land, person.screen.table.tray.screen_rect()]) == -1


def test_the_dice_wait_for_the_player_and_the_result_stays_until_they_go_on():
    game = entering(CHAPEL, dice=[1, 1])
    person = sitting_at(game, Mouse())

    person.press(HIDE)
    person.watch()
    assert person.screen.director.awaiting_throw
    settle(person)

    result = CONTENT.story.pages["091"].says
    assert person.screen.table.tray.showing == ("1", "1")
    assert result in person.reads() and "gains 2 QP" in person.reads()
    person.key(pygame.K_RETURN)
    assert result not in person.reads() and not person.find(GO_ON)


def test_reaching_for_a_piece_closes_a_finished_page():
    person = sitting_at(entering(CHAPEL, player(hand=[FORD]), road=[CHAPEL]))
    push(person, HIDE)
    assert person.find(GO_ON)

    person.click(person.at_piece(FORD))

    assert not person.find(GO_ON)


def test_undo_closes_the_page_that_the_move_opened():
    game = tale(road=[CHAPEL])
    person = sitting_at(game)
    do(person, TORS, CHAPEL)
    prose = game.page.prose

    push(person, "Undo")

    assert prose not in person.reads()


def test_the_follower_can_be_named_to_choose():
    person = sitting_at(entering(CHAPEL, player(follower=PIP)))

    push(person, f"actor: {PIP}", f"0: choose {PIP} to stay-hidden")

    assert person.match.history[-1] == f"0: choose {PIP} to stay-hidden"


def test_a_bookmark_opens_a_page_that_lasts_and_closing_it_is_no_move():
    game = entering(WATERFALL)
    game.leave()
    person, made = sitting_at(game), len(game.match.history)
    [page] = pages.pages_here(CONTENT, game.state, 0)

    push(person, f"page {page.entry}")
    assert person.find(str(page.choices[0].move))
    push(person, CLOSE)

    assert page.prose not in person.reads() and len(game.match.history) == made


def strangers_gift():
    game = entering(
        FORGE,
        player(quests=["Mudlark"], follower=PIP),
        player(ULM),
        road=[FORD, BOW, STERN],
        npcs=[figure(MAUD, FORD)],
        ground={FORD: ["Arc Lance"]},
    )
    game.choose("go-inside", "stand-and-watch")
    return game


def ships_boon():
    game = entering(STERN, player(follower=PIP), player(ULM), dice=[6, 6, 6, 6])
    game.choose("open-the-hatch", "climb-in", "use-the-console")
    if "press-the-button" in game.choices:
        game.choose("press-the-button")
    return game


@pytest.mark.parametrize("hands", [Mouse, Keys])
@pytest.mark.parametrize(
    ("position", "choice"),
    [
        *((strangers_gift, f"take-a-new-{gift}") for gift in ("timeline", "destiny", "identity")),
        *(
            (ships_boon, boon)
            for boon in (
                "improve-me",
                "make-me-something",
                "drop-the-cargo",
                "send-one-of-us-away",
                "obey-someone-else",
            )
        ),
    ],
)
def test_the_smaller_questions_can_be_answered_otherwise_than_as_suggested(hands, position, choice):
    game = position()
    rehearsal, plan = game.match.copy(), [Move(0, "choose", TORS, choice)]
    rehearsal.play(plan[0])
    while (decision := rehearsal.decision).topic.startswith("story-"):
        plan.append(next(move for move in decision.moves if move != decision.suggested))
        rehearsal.play(plan[-1])
    person, cut = sitting_at(game, hands(pace="instant")), set()

    follow(person, plan, after_each=lambda: cut.update(cut_short(person.screen.root, tips=False)))

    assert game.match.digest() == rehearsal.digest() and cut == set()
    assert_picture_is_the_view(person)


def test_the_banner_says_what_a_die_must_show_before_it_is_thrown():
    person = sitting_at(entering(CHAPEL, dice=[1, 1, 1, 1]))

    person.press(HIDE)
    person.watch()

    assert person.screen.director.awaiting_throw
    assert f"{TORS} rolls LUCK, and needs 3." in person.reads()


def test_in_a_new_timeline_a_card_is_put_back_with_one_drag():
    game = offered_the_gifts(player(), player(ULM), road=[FORD], ground={FORD: ["Arc Lance"]})
    game.choose("take-a-new-timeline")
    game.play(f"pick {FORD} to 0,1")
    person = sitting_at(game)

    do(person, ULM, FORD)
    do(person, "Arc Lance", FORGE)

    assert (game.figure(ULM).at, game.state.ground) == (FORD, {FORGE: ["Arc Lance"]})
