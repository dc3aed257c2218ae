"""From the menu to the ending, with saves and settings, by the mouse and by the keys."""

import pygame
import pytest

from tabletop.app.match.screen import MatchScreen
from tabletop.app.menu import Menu
from tabletop.games import GAMES
from tabletop.scene.sound import Speaker
from tabletop.storage import shelf
from tabletop.storage.log import log_path, start_log
from tabletop.storage.saves import read_save, write_save
from tabletop.storage.scribe import wait_for_writes
from tabletop.storage.settings import load_settings
from tests.app.players import Keys, Mouse
from tests.app.seating import at_the_menu, press, town


@pytest.fixture(params=[Mouse, Keys])
def person(request):
    return at_the_menu(request.param)


def play_a_turn(person):
    press(person, "Together", "Start")
    wait_for_writes()  # or the first move might overtake this autosave
    press(person, "End turn")
    return person.match


def test_quick_start_seats_a_person_first_beside_a_bot(person):
    assert not person.find("Continue")

    press(person, "Quick start")

    assert sorted(person.screen.company.names) == ["Bot", "You"]
    assert person.screen.company.names[person.match.decision.seat] == "You"


@pytest.mark.parametrize(
    ("way", "players"),
    [("One hero", ["You"]), ("Several heroes", ["You", "You"]), ("Bot partners", ["You", "Bot", "Bot"])],
)
def test_solo(person, way, players):
    press(person, "Solo", f"solo: {way}")
    person.press("Start")

    assert person.screen.company.names == players


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["Quick start", "Solo", "Together"])
def test_a_game_begun_from_the_menu_can_be_saved_and_opened(game, way, tmp_path):
    person = at_the_menu(Mouse)
    press(person, f"box: {game}", way, *["Start"] * (way != "Quick start"))

    write_save(tmp_path / "save.json", person.screen.sitting)

    assert len(read_save(tmp_path / "save.json").seats) == len(person.match.seat_names())


def test_set_up_takes_names_heroes_bots_and_monsters(person):
    press(person, "Together")
    person.step_to("name 0") if isinstance(person, Keys) else person.press("name 0")
    person.type("Zoë!")
    person.key(pygame.K_BACKSPACE)
    press(person, "hero 0 right", "Add a person", "seat 1: Steady", "Mummy", "Dracula", "Wolf Man")
    person.press("Start")

    assert person.screen.company.names == ["Zoë", "Bot", "Player 3"]
    assert town(person).heroes[0].name == "Archaeologist"
    assert set(town(person).line_up) == {"Creature", "Mummy", "Wolf Man"}


def test_a_challenging_game_at_random_has_four_monsters(person):
    press(person, "Together")
    level = next(node.key for node in person.nodes() if node.key.lower().startswith("level: challenging"))

    press(person, level, "monsters: At random", "Start")

    assert len(town(person).line_up) == 4


def test_continue_resumes_a_killed_game_with_its_log(person):
    match = play_a_turn(person)
    person.key(pygame.K_l)
    story = person.reads()

    later = at_the_menu(type(person))
    press(later, "Continue")
    later.key(pygame.K_l)

    assert later.match.digest() == match.digest()
    assert "Monster card" in story
    assert later.reads() == story


def test_a_named_save_is_loaded(person):
    press(person, "Together", "Start", "Menu", "Save as")
    digest = person.match.digest()
    person.type("Before dusk")
    press(person, "Save", "OK", "End turn", "Menu", "Main menu", "Load")
    assert "Before dusk" in person.reads()

    press(person, next(shelf.saves_folder().glob("save-*")).name)

    assert person.match.digest() == digest


def test_a_damaged_save_names_the_cause_and_offers_the_one_before(person):
    play_a_turn(person)
    path = shelf.unfinished("horrified").path
    cut = path.read_bytes()[:300]
    path.write_bytes(cut)

    press(person, "Menu", "Main menu", "Continue")
    assert "cut short" in person.reads()
    press(person, "Open that one")

    assert (person.match.history, path.read_bytes()) == ([], cut)


def test_an_unexpected_error_is_logged_and_shown_kindly_with_the_game_saved(person, home, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(home / ("long-name-" * 9)))
    start_log()
    match = play_a_turn(person)

    with person.app.surviving_errors():
        raise KeyError("lost")

    assert "Your game is saved" in person.reads() and "KeyError" not in person.reads()
    assert not any(getattr(node, "is_cut", False) for node in person.nodes())
    assert "KeyError" in log_path().read_text(encoding="utf-8")
    press(person, "OK", "Continue")
    assert person.match.digest() == match.digest()


def test_settings_last(person):
    press(person, "Settings", "pace: Slow", "volume: Off", "Done")
    person.key(pygame.K_F11)

    stored = load_settings()
    assert (stored.pace, stored.volume, stored.full_screen) == ("slow", 0, True)


def test_conceding_is_only_in_the_pause_menu_and_leads_to_a_rematch(person):
    press(person, "Together", "Start")
    first = person.match
    assert not person.find("Concede") and not person.find("Quit")

    person.key(pygame.K_ESCAPE)
    press(person, "Concede", "Concede")
    assert person.dialog.title == "Defeat" and first.outcome.reason in person.reads()
    press(person, "Rematch")

    assert isinstance(person.screen, MatchScreen) and not person.match.outcome
    assert person.match.origin.options == first.origin.options


def test_quitting_from_the_pause_menu(person):
    press(person, "Quick start", "Menu", "Quit")

    assert not person.app.running


def test_escape_leaves_the_set_up(person):
    press(person, "Solo")

    person.key(pygame.K_ESCAPE)

    assert isinstance(person.screen, Menu)


def test_with_no_sound_device_it_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")

    Speaker().play("knock")

    assert pygame.mixer.get_init() is None
