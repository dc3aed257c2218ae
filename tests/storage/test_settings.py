import json

import pytest

from tabletop.storage.settings import Settings, SettingsFile, load_settings


def save_settings(settings):
    SettingsFile(load_settings()).job(settings)()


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


def test_a_file_of_a_newer_version_is_neither_used_nor_written(path):
    path.write_text(newer := '{"version": 2, "volume": 1}')

    save_settings(Settings(volume=10))

    assert (load_settings(), path.read_text()) == (Settings(), newer)


def test_two_copies_keep_each_others_changes():
    first, second = SettingsFile(load_settings()), SettingsFile(load_settings())

    first.job(Settings(pace="fast", lessons_played=["horrified"]))()
    second.job(Settings(volume=0, lessons_played=["heroquest"]))()

    assert load_settings() == Settings(pace="fast", volume=0, lessons_played=["horrified", "heroquest"])


def test_a_setting_that_a_later_release_added_is_kept(path):
    path.write_text('{"version": 1, "theme": "dusk"}')

    save_settings(Settings(volume=10))

    assert json.loads(path.read_text()).items() >= {"version": 1, "theme": "dusk", "volume": 10}.items()


@pytest.mark.parametrize("text", ["", '{"pace": "fa', "[]"])
def test_a_damaged_file_gives_the_defaults_and_is_set_aside(path, text):
    path.write_text(text)

    assert load_settings() == Settings()
    save_settings(Settings(volume=10))

    assert (load_settings().volume, path.with_suffix(".damaged").read_text()) == (10, text)


def test_a_file_with_one_volume_keeps_the_ambience_as_quiet(path):
    path.write_text('{"version": 1, "volume": 0}')

    assert load_settings() == Settings(volume=0, ambience=0)
