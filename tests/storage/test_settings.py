import json

import pytest

from tabletop.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def path(home):
    return home / "settings.json"


def test_settings_start_at_their_defaults_and_are_kept():
    assert load_settings() == Settings()

    save_settings(Settings(pace="fast", volume=0))

    assert load_settings() == Settings(pace="fast", volume=0)


def test_a_value_that_cannot_be_used_does_not_spoil_the_others(path):
    path.write_text('{"pace": "warp", "volume": "30", "full_screen": true}', encoding="utf-8-sig")

    assert load_settings() == Settings(volume=30, ambience=30, full_screen=True)


def test_what_a_newer_release_stored_is_kept(path):
    path.write_text('{"version": 2, "theme": "dusk"}')

    save_settings(Settings(volume=10))

    assert json.loads(path.read_text()).items() >= {"version": 2, "theme": "dusk", "volume": 10}.items()


@pytest.mark.parametrize("text", ["", '{"pace": "fa', "[]"])
def test_a_damaged_file_gives_the_defaults_and_is_set_aside(path, text):
    path.write_text(text)

    assert load_settings() == Settings()
    save_settings(Settings(volume=10))

    assert (load_settings().volume, path.with_suffix(".damaged").read_text()) == (10, text)


def test_a_file_with_one_volume_keeps_the_ambience_as_quiet(path):
    path.write_text('{"version": 1, "volume": 0}')

    assert load_settings() == Settings(volume=0, ambience=0)
