"""No words are cut short at the table of Dark Venture."""

import pytest

from tabletop.app.headless import show_table
from tabletop.app.setup import SetupScreen
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games.dark_venture.content import HAND_DECKS
from tabletop.games.dark_venture.story import pages
from tabletop.rules.match import Match
from tabletop.scene.theme import INK
from tabletop.storage.saves import Sitting
from tabletop.tables.dark_venture import book, cards, quests
from tabletop.tables.dark_venture.dashboards import Dashboard
from tabletop.tables.dark_venture.flags import flags_of
from tabletop.tables.dark_venture.reading import Leaf
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.fanning import name_plate
from tests.app.eyes.sight import cut_short
from tests.app.players import Mouse
from tests.games.dark_venture.scenario import CONTENT, GAME, player, scenario
from tests.tables.venture import sitting_at

HEROES = [card for card in CONTENT.character_of if CONTENT.is_a(card, "hero")]


def cut_in(nodes):
    return set().union(*(cut_short(node, tips=False) for node in nodes))


def test_no_text_is_cut_on_a_card():
    names = [*CONTENT.deck_of, *CONTENT.item_of, *CONTENT.omens]

    assert cut_in(cards.card(CONTENT, name) for name in names) == set()


@pytest.mark.parametrize("held", [3, 4, 5])
def test_no_text_is_cut_on_a_quest(held):
    names = list(CONTENT.quests)
    views = [
        scenario(player(quests=(names * 2)[start : start + held])).state
        for start in range(0, len(names), held)
    ]

    for view in views:
        flags = flags_of(CONTENT, view, view.active)
        assert cut_in(quests.quest_cards(CONTENT, view, view.active, flags, Kept())) == set()


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_no_text_is_cut_on_a_dashboard(players):
    boards = []
    for start in range(len(HEROES)):
        follower, *heroes = (HEROES * 2)[start : start + players + 1]
        seats = [
            player(heroes[0], follower=follower, points=21),
            *(player(hero, points=21) for hero in heroes[1:]),
        ]
        view = scenario(*seats, mode="solo" if players == 1 else "co-op", length="long").state
        boards += [
            Dashboard(CONTENT, view, view.active, "Player 1", opened).node for opened in {0, players - 1}
        ]

    assert cut_in(boards) == set()


def test_every_page_shows_its_title_and_its_prose_whole():
    for entry, page in CONTENT.story.pages.items():
        leaf = Leaf(entry, *pages.page_heading(CONTENT, entry), page.place, 0, page.says)

        assert cut_in([book.book_page(leaf, [], on_the_left=True), book.slip(page.says)]) == set()


@pytest.mark.parametrize(
    ("players", "options"), [(1, {}), (3, {"mode": "co-op"}), (4, {"length": "long"})], ids=str
)
def test_no_text_is_cut_at_the_table(players, options):
    person, match = Mouse(), Match.new(GAME, players, 2, options)
    bot, cut, asked = bot_named("random", 2), set(), set()
    while decision := match.decision:
        if decision.topic not in asked or len(match.history) % 60 == 0:
            cut |= cut_short(
                show_table(person.app, Sitting.of_people(match)).root, tips=decision.topic not in asked
            )
            asked.add(decision.topic)
        play_on(match, bot, 1)
    show_table(person.app, Sitting.of_people(match)).update(0)

    assert cut | cut_short(person.screen.root) == set()


def test_the_set_up_starts_the_game_that_was_chosen():
    person = Mouse()
    person.app.show(SetupScreen(person.app, GAME, solo=False))

    person.press("Co-op")
    person.press("A long day")
    assert cut_short(person.screen.root) == set()
    person.press("Start")

    assert person.match.origin.options == {"mode": "co-op", "length": "long"}


def test_every_name_can_be_read_in_a_hand_of_eight():
    names = [name for name, deck in CONTENT.deck_of.items() if deck in HAND_DECKS]
    fan = sitting_at(scenario(player(hand=CONTENT.decks["items"][:8]))).screen.table.fan
    *covered, _ = cards = sorted(fan.children, key=lambda card: card.pos.x)
    shown = (cards[1].pos.x - cards[0].pos.x) / cards[0].scale

    for card, following in zip(covered, cards[1:], strict=True):
        (name,) = (node for node in card.walk() if hasattr(node, "words"))
        assert name.screen_rect().right <= following.screen_rect().left
    assert cut_in(plate for name in names for plate in name_plate(CONTENT.kind_of(name), INK, shown)) == set()
