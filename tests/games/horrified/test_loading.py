import shutil

import pytest

from tabletop.assets import BOARDS
from tabletop.games.horrified.loading import load_content
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError
from tests.games.horrified.scenario import CONTENT


@pytest.fixture
def box(tmp_path):
    return shutil.copytree(BOARDS / "horrified", tmp_path / "box")


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("items", "strength = 2", "strenght = 2", "strenght"),
        ("items", "strength = 2", "strength = -2", "items[0].strength"),
        ("items", 'colour = "red"', 'colour = "green"', "items[0].colour"),
        ("items", 'place = "Inn"', 'place = "Inne"', "Dart cannot name 'Inne'; did you mean Inn?"),
        ("items", 'place = "Inn"', 'place = "River"', "Dart cannot name 'River'"),
        ("items", 'place = "Inn", ', "", "Dart is in the bag"),
        ("items", '"Shovel"', '"Dart"', "Dart is listed twice"),
        ("items", "items = [", "items = [,", "line 4"),
        ("numbers", "version = 1", "version = 2", "version"),
        ("numbers", "version = 1", "", "`version = 1` is missing"),
        ("numbers", "terror_limit = 7", "", "terror_limit"),
        ("numbers", '"power", ', "", "die"),
        ("numbers", "solo_terror = 3", "solo_terror = 7", "solo_terror"),
        ("board", 'lit_paths = ["Camp"]', 'lit_paths = ["Camp", "Inn"]', "Cave has a path to Inn"),
        ("heroes", 'start = "Docks"', 'start = "Dock"', "Archaeologist"),
        ("villagers", 'safe = "Precinct"', 'safe = "Prison"', "Dr. Cranley"),
        ("perks", 'effect = "dawn"', 'effect = "dusk"', "perks[0].effect"),
        ("cards", '["Invisible Man", "frenzy"]', '["Yeti"]', "Former Employer cannot name 'Yeti'"),
        ("cards", 'event = "bat"', 'event = "hunt"', "Form of the Bat"),
        ("cards", 'place = "Crypt"', "", "Sunrise"),
        ("cards", 'villager = "Dr. Reed"', 'villager = "Lucy"', "Lucy can enter only once"),
        ("monsters", 'name = "Mummy"\n', 'name = "Yeti"\n', "monsters[1].name"),
        ("monsters", 'cure = "Cure"', 'cure = "Tonic"', "Wolf Man cannot name 'Tonic'"),
        ("monsters", '{ name = "Mummy"', '{ name = "Imhotep"', "figure of Mummy"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(box, file, old, new, named):
    path = box / f"{file}.toml"
    path.write_text(path.read_text().replace(old, new, 1))

    with pytest.raises(ContentError) as error:
        load_content(Edition(box), most_players=5)

    assert str(error.value).startswith(path.name)
    assert named in str(error.value)


def test_a_missing_file_is_named(box):
    (box / "perks.toml").unlink()

    with pytest.raises(ContentError, match=r"perks\.toml cannot be read"):
        load_content(Edition(box), most_players=5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_a_windows_editor_mean_the_same(box, encoding):
    for path in box.glob("*.toml"):
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")

    assert load_content(Edition(box), most_players=5) == CONTENT
