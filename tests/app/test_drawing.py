"""What is drawn: only what changed, and no secret."""

from itertools import pairwise

import pygame
import pytest

from tabletop.games import game_named
from tabletop.games.horrified.sharing import held
from tabletop.rules.match import Match
from tabletop.storage.saves import Sitting
from tabletop.tables import TITLES
from tabletop.tables.parts.map import TABLE
from tests.app.eyes.sight import pixels
from tests.app.players import Mouse
from tests.app.seating import seated
from tests.games.horrified.scenario import hero
from tests.scene.afresh import painting_afresh


def test_partial_redraws_give_the_pixels_of_a_full_one():
    person, window = seated(hero("Mayor", "Mansion"), cards=["Thief"]), pygame.Surface((1280, 720), depth=32)
    steps = [
        lambda: person.carry(person.at_piece("Mayor"), (500, 300)),
        lambda: person.send(pygame.MOUSEWHEEL, precise_y=1),
        lambda: person.key(pygame.K_ESCAPE),
        lambda: person.key(pygame.K_e),
        lambda: person.key(pygame.K_l),
        lambda: person.key(pygame.K_ESCAPE),
    ]
    for step in steps:
        step()
        for dt in (0.03, 0.1, 0.7):
            person.screen.update(dt)
            person.app.stage.draw(window)
            with painting_afresh():
                assert pixels(window) == pixels(person.photograph())


@pytest.mark.parametrize("pointer", [(-1, -1), (100, 60), (1150, 150)])
def test_at_rest_nothing_is_drawn(pointer):
    person, window = seated(), pygame.Surface((1280, 720), depth=32)
    person.point(pointer)
    person.watch()
    assert person.app.stage.draw(window)

    person.wait(0.1)

    assert not person.app.stage.draw(window) and not person.screen.is_busy


def test_in_a_window_the_controls_follow_an_event_by_one_frame_at_most():
    person, window = seated(hero("Mayor", "Mansion"), cards=["Thief"]), pygame.Surface((1280, 720), depth=32)
    screen, behind = person.screen, []
    person.app.stage.draw(window, 0.003)

    screen.end_turn()
    while screen.is_busy:
        screen.update(0.1)
        behind.append(screen._stale)

    assert any(behind) and not behind[-1]
    assert not any(map(all, pairwise(behind)))


def test_the_order_of_the_decks_does_not_show():
    def picture(**order):
        person = seated(hero("Mayor", "Abbey", perks=["Overstock"]), **order)
        person.key(pygame.K_t)
        perk = held("Mayor", "Overstock")
        person.carry(person.at_piece(perk), person.at_target(TABLE, perk))
        return pixels(person.photograph())

    assert picture(cards=["Thief"], bag=["Dart"], perk_deck=["Rush"]) == picture(
        cards=["On the Move"], bag=["Kite"], perk_deck=["Hurry"]
    )


@pytest.mark.parametrize("name", TITLES)
def test_a_zoomed_table_at_3840x2160_is_not_drawn_afresh_on_every_frame(name):
    person = Mouse((3840, 2160))
    person.app.sit_down(Sitting.of_people(Match.new(game_named(name), 4, 5, {})))
    person.watch()
    person.point((600, 200))
    person.send(pygame.MOUSEWHEEL, precise_y=3)
    person.watch()

    assert person.app.stage.paint().blits == person.app.stage.paint().blits
