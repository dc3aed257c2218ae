"""A rival's hand and quests change no pixel, and nothing of a peek outlasts it."""

import pygame
import pytest

from tests.app.players import Mouse
from tests.games.dark_venture.scenario import CONTENT, FORD, FORGE, MINE, THRONE, TORS, ULM, player, scenario
from tests.games.dark_venture.storybook import entering
from tests.tables.island import end_peek, hold_peek
from tests.tables.test_island_secrets import assert_alike, both, frame_by_frame, tour
from tests.tables.venture import do, push, sitting_at

# The same backs, with fronts that allow and mark different things.
SECRETS = (
    {"hand": [MINE, "Prism Sword", "Horse"], "quests": ["Giant-Killer", "Mudlark"]},
    {"hand": ["Dhargon Starship Bow", "Smelting Kiln", "Egg King"], "quests": ["Lightning Rod", "Dowser"]},
)
OTHERS = ({"hand": [THRONE], "quests": ["Wanted"]}, {"hand": ["Mask Tree"], "quests": ["Pest Control"]})
TOPS = (["Arc Lance", "Amber Hive"], ["Glass Dagger", "Tooth Mill"])


def twins(position=scenario, more=(), **fields):
    """Two tables of people, which differ in nothing but what lies face down."""
    return [
        sitting_at(
            position(
                player(**own | {"hand": [*own["hand"], *more]}), player(ULM, **other), top=top, **fields
            ),
            Mouse(),
        )
        for own, other, top in zip(SECRETS, OTHERS, TOPS, strict=True)
    ]


def test_a_turn_looks_the_same_whatever_the_hands_and_quests():
    pair = twins()
    tour(pair)

    both(pair, lambda person: person.point(person.screen.table.fan.children[1].screen_rect().midtop), 0.5)
    both(pair, lambda person: person.point((1150, 150)), 0.5)
    both(pair, lambda person: person.carry(person.at_piece(TORS), person.at_target(FORD, TORS)))


def test_drawing_looks_the_same_whatever_is_drawn():
    pair = twins()
    both(pair, lambda person: person.press("End turn"))
    frame_by_frame(pair)

    for deck in ("items", "locations"):
        both(pair, lambda person, deck=deck: person.gesture(deck, ""))
        frame_by_frame(pair)

    assert len(pair[0].match.view(1).players[1].cards) == 3


def test_a_secret_question_gives_the_pieces_on_the_map_nothing_to_do():
    person = twins(more=["Royal Spoon", "Solar Staff", "Dawn Spear", "Salted Gaff"])[0]
    push(person, "End turn")

    assert person.match.decision.topic == "hand-limit"
    assert not person.screen.hand.gestures.legal(TORS, FORD)


def test_a_piece_goes_back_when_its_drop_is_refused_at_the_last(monkeypatch):
    person = twins()[0]
    standee = person.screen.table.pieces.node(TORS)
    home = standee.pos.copy()
    assert person.screen.hand.gestures.legal(TORS, FORD)
    monkeypatch.setattr(person.screen, "allows", lambda intent: False)

    do(person, TORS, FORD)

    assert standee.pos == home and not person.screen.table.air.children


def test_the_hand_limit_looks_the_same_whatever_the_hand_holds():
    pair = twins(more=["Royal Spoon", "Solar Staff", "Dawn Spear", "Salted Gaff"])
    both(pair, lambda person: push(person, "End turn"))

    assert pair[0].match.decision.topic == "hand-limit"
    tour(pair)


def test_a_new_destiny_looks_the_same_whatever_the_quests():
    def destiny(*players, **fields):
        game = entering(FORGE, *players, **fields)
        game.choose("go-inside", "stand-and-watch", "take-a-new-destiny")
        return game

    pair = twins(destiny)

    assert pair[0].match.decision.topic == "story-quests"
    tour(pair)


def test_a_peek_shows_one_seat_and_leaves_nothing_behind():
    pair = twins()
    for person in pair:
        hold_peek(person, 0)
    words = pair[0].reads()
    assert "Giant-Killer" in words and "Wanted" not in words
    assert MINE in {node.piece for node in pair[0].nodes()}

    both(pair, lambda person: end_peek(person, 0))


def test_a_tap_opens_the_hand_for_one_move():
    person = twins()[0]

    push(person, "peek 0")
    do(person, MINE, "0,1")

    assert MINE in person.match.view(None).map and "Giant-Killer" not in person.reads()


@pytest.mark.parametrize("seat", [0, 1])
def test_one_person_sees_their_own_secrets_and_never_a_bots(seat):
    pair = [
        sitting_at(scenario(*[player(**SECRETS[0]), player(ULM, **other)][:: 1 - 2 * seat]), bots=[1 - seat])
        for other in OTHERS
    ]

    assert CONTENT.quests["Giant-Killer"].tasks[0].words in pair[0].reads()
    assert_alike(pair)
    both(pair, lambda person: person.send(pygame.KEYDOWN, key=pygame.K_2 - seat, mod=0))
