"""What is drawn: only what changed, no secret, and no text cut short."""

import pygame
import pytest

from tabletop.app.headless import show_table
from tabletop.app.rulebook.book import book_of
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.games.horrified.sharing import held
from tabletop.rules.match import Match
from tabletop.scene.shapes import Label
from tabletop.storage.saves import Sitting
from tabletop.tables import TITLES
from tabletop.tables.horrified import cards, looks, night
from tabletop.tables.parts.map import TABLE
from tests.app.players import Mouse
from tests.app.seating import press, seated
from tests.games.horrified.scenario import CONTENT, GAME, hero
from tests.scene.afresh import painting_afresh


def pixels(surface):
    return hash(pygame.image.tobytes(surface, "RGB"))


def cut_short(root, *, tips=True):
    """The words of every label that does not fit, on cards and in tips too."""
    cut = set()
    for node in root.walk():
        if isinstance(node, Label) and node.is_cut:
            cut.add(node.words)
        if hasattr(node, "face") and hasattr(node.face, "walk"):
            cut |= cut_short(node.face, tips=False)
        if tips and node.explain:
            cut |= cut_short(node.explain(), tips=False)
    return cut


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


def test_no_text_is_cut_on_a_card_or_in_its_tip():
    figures = list(CONTENT.monster_of)
    nodes = [cards.perk_tip(CONTENT, name, "Archaeologist") for name in CONTENT.perks]
    nodes += [looks.item_tip(CONTENT, name) for name in CONTENT.items]
    nodes += [looks.figure_tip(CONTENT, name) for name in (*figures, *CONTENT.badges, *CONTENT.villagers)]
    for card in CONTENT.cards.values():
        nodes += [cards.monster_card_tip(CONTENT, card, figures)]
        nodes += [night.night_panel(CONTENT, card, present, 0) for present in (figures, [])]

    assert set().union(*map(cut_short, nodes)) == set()


@pytest.mark.parametrize(
    ("players", "monsters"),
    [
        (1, "dracula,creature"),
        (2, "mummy,frankenstein"),
        (3, "wolf-man,invisible-man"),
        (4, "dracula,mummy,frankenstein"),
        (3, "creature,wolf-man,invisible-man"),
        (5, "dracula,creature,mummy,wolf-man"),
        (5, "frankenstein,invisible-man,mummy,dracula"),
    ],
)
def test_no_text_is_cut_at_the_table(players, monsters):
    person, match = Mouse(), Match.new(GAME, players, 2, {"monsters": monsters})
    bot, cut, asked = bot_named("steady", 2), set(), set()
    while decision := match.decision:
        if decision.prompt not in asked or len(match.history) % 40 == 0:
            cut |= cut_short(show_table(person.app, Sitting.of_people(match)).root, tips=not asked)
            asked.add(decision.prompt)
        play_on(match, bot, 1)
    show_table(person.app, Sitting.of_people(match)).update(0)

    assert cut | cut_short(person.screen.root) == set()


@pytest.mark.parametrize("count", [5, 6, 7])
def test_no_name_is_cut_in_a_selection(count):
    names = [item.name for item in CONTENT.items.values() if item.count]
    cut = set()
    for start in range(0, len(names), count):
        holding = (names * 2)[start : start + count]
        person = seated(hero("Mayor", "Camp", holding=holding))
        press(person, "Advance")
        cut |= cut_short(person.screen.picker.build(), tips=False)

    assert cut == set()


def test_no_text_is_cut_in_the_menus():
    person = Mouse()
    person.app.show_menu()
    chapters = [chapter.title for chapter in book_of("horrified").chapters]
    tour = ["Rules", *chapters, "Close", "Settings", "Done", "Solo", "Back", "Together"]
    tour += [
        *["hero 0 right"] * 7,
        *["Add a bot"] * 3,
        "Back",
        "Quick start",
        "Menu",
        "Save as",
        "Save",
        "OK",
    ]
    tour += ["Menu", "Concede", "Play on", "Menu", "Main menu", "Load"]
    cut = set()

    for key in tour:
        press(person, key)
        cut |= cut_short(person.screen.root, tips=False)

    assert cut == set()


@pytest.mark.parametrize("name", TITLES)
def test_a_zoomed_table_at_3840x2160_is_not_drawn_afresh_on_every_frame(name):
    person = Mouse((3840, 2160))
    person.app.sit_down(Sitting.of_people(Match.new(game_named(name), 4, 5, {})))
    person.watch()
    person.point((600, 200))
    person.send(pygame.MOUSEWHEEL, precise_y=3)
    person.watch()

    assert person.app.stage.paint().blits == person.app.stage.paint().blits
