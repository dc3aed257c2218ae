"""Dropping a file, the import screen, and tables that are laid with corrected content."""

import pygame
import pytest

from tabletop.app.headless import headless_app, photograph, show_table
from tabletop.app.menu import Menu
from tabletop.app.rulebook import Rulebook
from tabletop.games.heroquest.content import GRID
from tabletop.rules.match import Match
from tabletop.storage import shelf
from tabletop.storage.content import content_folder, read_collection
from tabletop.storage.saves import Sitting
from tabletop.tables.heroquest.importing import ACCEPT
from tests.app.players import Keys, Mouse
from tests.app.seating import press
from tests.games.heroquest.heroscribe.drawn import TWO_ROOMS, xml
from tests.games.heroquest.quests.example import EXAMPLE
from tests.storage.own import DART, EXAMPLES, correct, put

QUEST = xml(f"{TWO_ROOMS}, Orc G3, Yeti I3, LetterA H2, DoorIn 0/9 rightward", "A  The floor gives way.")


def drop(person, folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    person.send(pygame.DROPFILE, file=str(folder / name))


def at_menu(kind=Mouse):
    person = kind()
    person.app.show_menu()
    return person


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_a_dropped_quest_is_settled_and_played(tmp_path, kind):
    person = at_menu(kind)
    drop(person, tmp_path, "la cave é.xml", QUEST)
    assert all(words in person.reads() for words in ("Café Below", "Down you go.", "2 monsters", "Yeti"))

    press(person, "Reach", "Wandering monster: right", "Start: right", ACCEPT, "Start")

    dungeon = person.match.view(None).dungeon
    assert (dungeon.objective.goal, dungeon.wandering, GRID.names[dungeon.starts[0]]) == (
        "reach",
        "Goblin",
        "A9",
    )
    assert [path.name for path in content_folder().iterdir()] == ["la cave é.xml"]


def test_the_import_screen_is_the_same_wherever_things_lie(tmp_path):
    pictures = []
    for pieces in (
        f"{TWO_ROOMS}, Door B1, Orc G3, Yeti I3, LetterA H2, DoorIn 0/9 rightward",
        "Stairway K8, Door K7, Door K12, Orc L11, Yeti M9, LetterA N9, DoorIn 9/0",
    ):
        person = at_menu()
        drop(person, tmp_path, "q.xml", xml(pieces, f"A  {pieces}"))
        pictures.append(pygame.image.tobytes(person.photograph(), "RGB"))

    assert pictures[0] == pictures[1]


def test_a_quest_in_the_folder_is_chosen_at_set_up():
    put("rats.toml", EXAMPLE)
    person = at_menu()

    press(person, "box: heroquest", "Together", "Choose a file", "0: rats.toml", ACCEPT, "Start")

    assert person.match.view(None).dungeon.title == "The Rat King"


def test_a_bad_file_is_named_on_the_menu_and_its_problems_can_be_read():
    correct(DART.replace("Graveyard", "Graveyrd"), name="darts.toml")
    (content_folder() / "noise.xml").write_bytes(bytes(range(256)))
    person = at_menu()
    assert "darts.toml and noise.xml" in person.reads()

    press(person, "Content", "0: darts.toml")

    assert "did you mean Graveyard?" in person.reads()


def test_a_dropped_bad_file_is_explained_and_not_kept(tmp_path):
    person = at_menu()
    drop(person, tmp_path, "photo.png", "\x89PNG")

    assert "photo.png" in person.reads() and not content_folder().exists()


def test_dropped_corrections_are_used_once_the_player_agrees(tmp_path):
    person = at_menu()
    drop(person, tmp_path, "darts.toml", f'version = 1\ngame = "horrified"\n{DART}')
    assert not content_folder().exists()

    press(person, "Use them")
    assert isinstance(person.screen, Menu) and "Corrected by darts.toml" in person.reads()
    press(person, "Quick start")

    assert person.match.game.content.items["Dart"].strength == 5


def test_a_drop_never_takes_a_game_away_unasked(tmp_path):
    person = at_menu()
    press(person, "Quick start")
    match = person.match
    drop(person, tmp_path, "q.xml", QUEST)
    press(person, "Stay")
    assert person.match is match

    person.app.show_menu()
    person.send(pygame.DROPFILE, file=str(shelf.list_saves()[0].path))
    assert person.match.game is match.game and person.match is not match


NEWCOMERS = {
    "horrified": EXAMPLES[1].partition('"horrified"')[2]
    + '[[heroes]]\nname = "Nun"\nactions = 4\nstart = "Well"\nability = "none"\ntext = "Prays."',
    "heart-of-darkness": '[[protagonists]]\nname = "Nun"\ncalled = "the Nun"\nstrength = 1\nsanity = 4\n'
    'text = "Prays."\nitem = "Tarot"\nmodifiers = {}\ntale = "Lost."\n'
    '[[board.locations]]\nname = "Heart"\nat = [880, 500]',
}


@pytest.mark.parametrize(("game", "option"), [("horrified", "heroes"), ("heart-of-darkness", "protagonists")])
def test_a_new_figure_on_a_new_map_is_drawn_with_a_stand_in(stand_ins, game, option):
    correct(NEWCOMERS[game], game)
    match, app = Match.new(read_collection().game(game), 1, 1, {option: ["nun"]}), headless_app((1280, 720))
    screen = show_table(app, Sitting.of_people(match))
    photograph(app)
    screen.open(Rulebook(match.game, "Nun"))
    photograph(app)

    assert f"{game}/standees/nun" in stand_ins
    stand_ins.clear()
