"""A user's folder as the first release wrote it. Every later one must open it whole, so never rewrite it."""

import json
import shutil
from pathlib import Path

import pytest

from tabletop import GAMES
from tabletop.app.headless import headless_app
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.rules.match import Match
from tabletop.storage.content import read_collection
from tabletop.storage.record import read_record
from tabletop.storage.saves import encode, read_save
from tabletop.storage.settings import Settings, load_settings
from tabletop.storage.shelf import list_saves

FOLDER = Path(__file__).with_name("release-1")
every_save = pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("saves/*.json")))


@pytest.fixture(autouse=True)
def installed(home):
    shutil.copytree(FOLDER, home, dirs_exist_ok=True)


def like(old, new):
    """`new` without the keys that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: like(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


def test_there_is_a_save_of_each_game_and_from_the_middle_of_each_campaign():
    matches = [read_save(listed.path).match for listed in list_saves()]

    assert {match.game.name for match in matches} == set(GAMES)
    campaigns = {each.game.name: each.view(None) for each in matches if each.origin.options.get("campaign")}
    assert {name: len(view.results) for name, view in campaigns.items()} == {
        "heart-of-darkness": 2,
        "heroquest": 2,
    }


@every_save
def test_a_save_loses_nothing_and_its_history_leads_to_its_position(name, home):
    sitting, stored = read_save(home / "saves" / name), json.loads((FOLDER / "saves" / name).read_bytes())
    match, origin = sitting.match, sitting.match.origin

    assert not sitting.notice
    assert like(stored, json.loads(encode(sitting))) == stored
    replayed = Match.new(match.game, origin.players, origin.seed, origin.options)
    for move in match.history:
        replayed.play(move)
    assert replayed.digest() == match.digest()


@every_save
def test_a_save_comes_to_the_table_and_play_goes_on(name, home):
    app, sitting = headless_app((640, 360)), read_save(home / "saves" / name)
    made = len(sitting.match.history)

    app.sit_down(sitting, home / "saves" / name)
    app.update(0)
    assert not app.screen.dialogs
    play_on(sitting.match, bot_named("steady", 1), 20)

    assert len(sitting.match.history) > made and sitting.match.audit() == []


def test_the_settings_are_kept():
    assert load_settings() == Settings(
        pace="fast",
        throw_dice_for_me=True,
        full_screen=True,
        text_size=125,
        reduced_motion=True,
        volume=35,
        ambience=0,
        lessons_played=["horrified"],
    )


def test_the_record_is_kept_with_its_game():
    record = read_record()
    [entry] = record.entries

    assert (record.faults, entry.game, entry.result.players) == ([], "dark-venture", ["Zoë"])
    assert read_save(entry.path).match.outcome.reason == entry.ending


def test_the_users_content_is_still_used():
    own = read_collection()

    assert own.faulty == []
    assert [each.document.name for each in own.files if each.is_quest] == ["cave.xml", "rats.toml"]
    assert own.game("horrified").content.items["Dart"].strength == 5
