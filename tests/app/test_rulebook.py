"""The rulebook as it is shown, searched, and opened from the table."""

import re

import pygame
import pytest

from tabletop.app.headless import show_table
from tabletop.app.match.dialogs import Log
from tabletop.app.replay.reel import Reel
from tabletop.app.rulebook import Rulebook
from tabletop.app.rulebook.book import book_of
from tabletop.assets import BOARDS, SPRITES
from tabletop.games import game_named
from tabletop.games.horrified.sharing import held
from tabletop.rules.events import Event
from tabletop.scene.gamepad import Pad
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Picture
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES
from tabletop.tables.heroquest.looks import spell_card
from tabletop.tables.stops import piece_key
from tests.app.eyes.sight import cut_short
from tests.app.games_so_far import ISLAND, sitting_of
from tests.app.players import Gamepad, Keys, Mouse
from tests.app.seating import at_the_menu, press, seated
from tests.games.horrified.scenario import hero

every_game = pytest.mark.parametrize("name", TITLES)


def marked_and_in_view(book):
    """The words of the passage that is marked, if all of it is on the page."""
    [row] = [row for row in book.scroller.sheet.children if any(each.depth < 0 for each in row.children)]
    assert book.scroller.screen_rect().inflate(2, 2).contains(row.screen_rect())
    return " ".join(node.words for node in row.walk() if hasattr(node, "words"))


@every_game
def test_every_rule_that_the_source_or_the_content_cites_is_found(name):
    book = book_of(name)
    prefix = game_named(name).turn_rule[:2]
    files = [*(BOARDS.parent / "tabletop").rglob("*.py"), *BOARDS.rglob("*.toml"), *BOARDS.rglob("*.md")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    cited = set(re.findall(rf"\b{prefix}-[A-Z]?\d+", text))

    assert len(cited) > 50
    assert {rule for rule in cited if not book.find(rule)} == set()


@every_game
def test_the_summary_is_illustrated_and_fits_one_page(name):
    book = Rulebook(game_named(name))

    assert book.scroller.sheet.size.y <= book.scroller.size.y
    assert sum(bool(passage.pictures) for passage in book.chapter.passages) >= 5


@every_game
def test_every_picture_exists_and_no_page_is_cut(name):
    chapters = book_of(name).chapters
    sprites = {
        each.sprite for chapter in chapters for passage in chapter.passages for each in passage.pictures
    }

    assert {sprite for sprite in sprites if not (SPRITES / f"{sprite}.webp").exists()} == set()
    for chapter in chapters:
        assert cut_short(Rulebook(game_named(name), chapter.title)) == set()


def test_only_the_pictures_in_view_are_loaded():
    person = at_the_menu(Mouse)
    person.screen.open(Rulebook(game_named(ISLAND), "Knife"))

    person.app.stage.paint()

    shown = {node.name for node in person.nodes() if isinstance(node, Picture)}
    assert f"{ISLAND}/pictures/knife" in shown and f"{ISLAND}/pictures/whistle" not in shown


@every_game
def test_every_card_on_the_table_and_every_line_of_the_log_has_its_rule(name):
    reel, person = Reel(sitting_of(name).match), Mouse()
    reel.wind(len(reel))
    rules, cards = {event.rule for _, event in reel.events}, set()
    for moment in range(0, len(reel), 6):
        match = reel.match_at(moment)
        show_table(person.app, Sitting(match, [Seat("You")] * len(match.seat_names())))
        cards |= {node.rule for node in person.nodes() if isinstance(node, Card) and node.face}

    assert cards and {rule for rule in rules | cards if not book_of(name).find(rule)} == set()


@pytest.mark.parametrize(
    ("name", "published", "ours"),
    [("horrified", "HO-11", "HO-G11"), (ISLAND, "HD-01", "HD-A01"), ("dark-venture", "DV-A068", "DV-X01")],
)
def test_our_own_rules_are_told_from_the_published_ones(name, published, ours):
    book = book_of(name)

    assert not book.find(published).passage.is_ours and book.find(ours).passage.is_ours


def test_a_dread_spell_is_told_from_the_heroes_spell_of_that_name():
    content, book = game_named("heroquest").content, book_of("heroquest")

    cards = [spell_card(content, "Sleep", dread=dread) for dread in (False, True)]

    assert [book.find(card.rule).chapter.title for card in cards] == ["Spells", "Dread spells"]


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_typing_searches_and_a_hit_opens_its_rule(hands):
    person = at_the_menu(hands)
    press(person, "Rules")

    for letter in "COFF red":
        person.key(ord(letter.lower()))
        person.type(letter)
    assert "Found in 1 place" in person.reads()
    press(person, "found 0")

    assert marked_and_in_view(person.dialog).startswith("Advance, at a coffin")


@pytest.mark.parametrize(
    ("query", "first"), [("ho-g11", "HO-G11"), ("rush", "Rush"), ("(2) taxi", "Taxi Ride"), ("\\[+", None)]
)
def test_what_a_search_names_comes_first(query, first):
    assert next((passage.name for _, passage in book_of("horrified").search(query)), None) == first


def test_a_pad_searches_with_its_keyboard_and_may_start_again():
    person = at_the_menu(Gamepad)

    press(person, "Rules", "Search", "key q", "Delete", "key z", "key z", "Done")

    assert "Nothing found" in person.reads() and person.find("Search").value == "Zz"


def test_the_key_that_opens_the_book_is_not_searched_for():
    person = seated()

    person.key(pygame.K_r)
    person.type("r")

    assert person.dialog.search.value == ""


@pytest.mark.parametrize("hands", [Mouse, Keys, Gamepad])
def test_a_card_says_how_to_open_its_rule_and_does(hands):
    person, card = seated(hero("Mayor", "Theatre", perks=["Rush"]), person=hands()), held("Mayor", "Rush")
    person.point(person.at_piece(card)) if hands is Mouse else person.step_to(piece_key(card))
    person.wait(0.5)
    assert f"{'right stick' if hands is Gamepad else 'press R'} for its rules" in person.reads()

    if hands is Mouse:
        person.send(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    else:
        person.tap(Pad.RIGHT_CLICK) if hands is Gamepad else person.key(pygame.K_r)

    assert marked_and_in_view(person.dialog).startswith("**Rush**")


def test_a_face_down_card_does_not_give_its_name_away():
    person = Mouse()
    show_table(person.app, sitting_of(ISLAND, moves=0))
    backs = [node for node in person.nodes() if isinstance(node, Card) and not node.face]

    assert backs and {(card.rule, card.explain().rule) for card in backs} == {("", "")}


def test_a_name_with_no_entry_is_searched_for():
    book = Rulebook(game_named("horrified"), "Bride")

    assert book.search.value == "Bride" and any(node.key == "found 0" for node in book.walk())


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_line_of_the_log_opens_its_rule_and_the_log_is_still_there(hands):
    person = hands()
    person.app.sit_down(sitting_of())
    events = person.screen.director.journal.events

    person.key(pygame.K_l)
    press(person, f"line {len(events) - 2}")
    assert events[-2].rule in marked_and_in_view(person.dialog)
    press(person, "Close")

    assert person.dialog.title == "The story so far"


def test_a_long_log_is_read_a_page_at_a_time():
    person = at_the_menu(Mouse)
    person.screen.open(Log([Event("moved", "HO-11", f"Step {number}.") for number in range(400)], print))
    pages = []

    for turn in ("Earlier", "Earlier", "Later", "Later", "Close"):
        pages.append([int(number) for number in re.findall(r"Step (\d+)", person.reads())])
        press(person, turn)

    assert pages[2] + pages[1] + pages[0] == list(range(400)) and pages[3:] == [pages[1], pages[0]]
