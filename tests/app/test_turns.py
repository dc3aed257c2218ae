"""The monster phase, dice, undo, the log and the bots."""

import pygame
import pytest

from tabletop.games.horrified.sharing import held
from tabletop.tables.parts.map import TABLE
from tests.app.following import assert_picture_is_the_view
from tests.app.players import FRAME, Keys, Mouse
from tests.app.seating import make, press, seated, town
from tests.games.horrified.scenario import hero

QUIET = ["Reincarnated Soul"] * 3
LATE = "Late into the Night"


def beside_dracula(person, **position):
    return seated(hero("Mayor", "Abbey"), person=person, cards=QUIET, dice=["blank", "blank"], **position)


def knocks_heard(person):
    heard = []
    person.app.speaker.play = lambda name, loudness=1: heard.append(name)
    return heard


@pytest.mark.parametrize(
    ("hands", "throw"),
    [
        (Mouse, lambda person: person.click((100, 650))),
        (Mouse, lambda person: person.drag((40, 680), (180, 600))),
        (Mouse, lambda person: person.key(pygame.K_RETURN)),
        (Keys, lambda person: person.key(pygame.K_RETURN)),
    ],
    ids=["click", "flick", "enter", "enter after keys"],
)
def test_the_dice_wait_for_a_throw_and_knock_as_they_tumble(hands, throw):
    person = beside_dracula(hands())
    heard = knocks_heard(person)
    press(person, "End turn")
    assert "to throw" in person.reads()
    assert "rolls" not in person.reads()

    throw(person)
    person.wait(2)

    assert any("knock" in name for name in heard)
    person.watch()
    assert person.screen.table.tray.showing == ("blank", "blank")


def test_dice_that_a_table_does_not_narrate_are_still_thrown_by_hand():
    person = beside_dracula(Mouse())
    person.screen.table.is_narrated = lambda beat: False
    person.press("End turn")

    person.key(pygame.K_RIGHT)

    assert person.screen.director.awaiting_throw


def test_a_setting_throws_the_dice():
    person = beside_dracula(Mouse(throw_dice_for_me=True))

    press(person, "End turn")

    assert not person.screen.director.is_acting
    assert person.screen.table.tray.showing == ("blank", "blank")


def test_the_pace_sets_how_long_the_monsters_take():
    def frames(pace):
        person = seated(person=Mouse(pace=pace), cards=QUIET)
        person.press("End turn")
        return next(
            n for n in range(999) if person.screen.update(0.1) or not person.screen.director.is_acting
        )

    assert frames("slow") > frames("normal") > frames("fast") > frames("instant") == 0


@pytest.mark.parametrize("skip", [lambda p: p.press("Skip"), lambda p: p.key(pygame.K_ESCAPE)])
def test_the_monster_phase_is_skipped(skip):
    person = beside_dracula(Mouse())
    person.press("End turn")
    person.wait(0.5)

    skip(person)

    assert not person.screen.director.is_acting and not person.dialog
    assert_picture_is_the_view(person)


def test_a_click_hurries_one_step():
    person = beside_dracula(Mouse())
    person.press("End turn")
    person.wait(0.2)
    told = len(person.screen.director.journal.events)

    person.click((600, 300))
    person.wait(FRAME)

    assert len(person.screen.director.journal.events) == told + 1


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_double_click_ends_one_turn(pace):
    person = seated(person=Mouse(pace=pace), cards=QUIET)

    person.press("End turn")
    person.wait(0.15)
    person.press("End turn")

    assert person.match.history == ["0: end-turn"]


def test_a_double_click_on_an_action_does_not_change_the_pace():
    person = beside_dracula(Mouse())
    person.press("End turn")
    person.wait(0.15)

    person.press("pace: Fast")
    assert person.app.settings.pace == "normal"
    person.wait(0.4)
    person.press("pace: Fast")

    assert person.app.settings.pace == "fast"


def test_a_key_held_down_ends_one_turn_but_an_arrow_repeats():
    person = seated(person=Mouse(pace="instant"), cards=QUIET)
    visited = set()

    for _ in range(3):
        person.send(pygame.KEYDOWN, key=pygame.K_e, mod=0)
        person.watch()
    for _ in range(3):
        person.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
        visited.add(person.screen.focus)

    assert (person.match.history, len(visited)) == (["0: end-turn"], 3)


def test_undo_takes_back_a_whole_gesture():
    person = seated(villagers={"Fritz": "Theatre"})
    make(person, "Mayor", "Barn")
    before = person.match.digest()
    make(person, "Mayor", "Inn")

    press(person, "Undo")

    assert person.match.digest() == before
    assert not any("Inn" in event.text for event in person.screen.director.journal.events)
    assert_picture_is_the_view(person)


def test_the_arrows_scroll_the_log():
    person = seated(person=Mouse(pace="instant", throw_dice_for_me=True), cards=["Thief"] * 3 + QUIET)
    press(person, *["End turn"] * 5, "Log")
    sheet = person.dialog.scroller.sheet
    end = sheet.pos.y

    for _ in person.screen.stops()[1:]:  # each line is a stop, as it opens its rule
        person.key(pygame.K_UP)

    assert sheet.pos.y > end


def test_undo_stops_at_a_draw_and_says_why():
    person = seated(cards=QUIET)
    press(person, "End turn")
    assert person.find("Undo").look == "barred"

    press(person, "Undo")

    assert person.match.history == ["0: end-turn"]
    assert person.match.undo_refusal().reason in person.reads()


def in_a_bots_turn(person):
    return seated(hero("Courier"), hero("Mayor", perks=[LATE]), person=person, bots=[0], cards=QUIET,
                  lying=["Rifle", "Torch", "Bear Trap"])  # fmt: skip


def test_a_bot_plays_its_turn_and_hands_over():
    person = in_a_bots_turn(Mouse())

    person.watch()

    assert town(person).active == 1
    assert "The Mayor (Player 2)" in person.reads()


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_perk_is_played_in_a_bots_turn_and_undone_with_the_bots_moves_since(hands):
    person = in_a_bots_turn(hands())

    person.gesture(held("Mayor", LATE), TABLE)
    assert town(person).actions == 6
    for _ in range(100):
        if len(person.match.history) == 1:
            person.screen.update(0.2)
    assert len(person.match.history) > 1
    person.key(pygame.K_u)

    assert (person.match.history, town(person).hero("Mayor").perks) == ([], [LATE])


def test_bots_wait_while_a_perk_is_pointed_at_but_not_once_the_pointer_has_left_the_window():
    person = in_a_bots_turn(Mouse())

    person.point(person.at_piece(held("Mayor", LATE)))
    person.watch()
    assert not person.match.history
    person.send(pygame.WINDOWLEAVE)
    person.watch()

    assert town(person).active == 1


def test_a_bot_plays_a_perk_in_a_persons_turn():
    mayor = hero("Mayor", "Camp", holding=["Rifle"])
    person = seated(mayor, hero("Courier", perks=[LATE]), bots=[1], actions=1)

    make(person, "Mayor", "Cave")

    assert (town(person).active, town(person).actions) == (0, 2)
    assert LATE in " ".join(event.text for event in person.screen.director.journal.events)
