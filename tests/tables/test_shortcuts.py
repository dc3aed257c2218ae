"""What a table leaves undone for the sake of speed changes nothing that a player meets."""

import pytest

from tabletop.app.headless import headless_app, show_table
from tabletop.bots import bot_named
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node
from tabletop.scene.tips import labels_on
from tabletop.storage.saves import Sitting
from tabletop.tables import TITLES
from tabletop.tables.intents import CLICK, Intent
from tabletop.tables.keeping import Kept

_OPTIONS = {"dark-venture": {"mode": "co-op"}}


def screens_along_a_game(name, moves, every):
    """The one screen, at every so many of `steady`'s moves."""
    match, bot = Match.new(game_named(name), 2, 1, _OPTIONS.get(name, {})), bot_named("steady", 1)
    screen = show_table(headless_app((1280, 720)), Sitting.of_people(match))
    while match.decision and len(match.history) < moves:
        screen.director.commit(Intent(bot.choose(match)))
        screen.director.skip()
        if match.decision and len(match.history) % every == 0:
            yield screen


def writing_on(table):
    """With the tips, and without the last dice."""
    table.tray.visible = False
    nodes = [table, *(node.explain() for node in table.walk() if node.explain)]
    return sorted(label.words for node in nodes for label in labels_on(node))


@pytest.mark.parametrize("name", TITLES)
def test_kept_panels_say_what_fresh_ones_would(name):
    for screen in screens_along_a_game(name, 60, every=20):
        fresh = show_table(headless_app((1280, 720)), screen.sitting)

        assert writing_on(screen.table) == writing_on(fresh.table)


@pytest.mark.parametrize("name", TITLES)
def test_the_targets_that_glow_are_all_those_that_the_gate_allows(name):
    for screen in screens_along_a_game(name, 48, every=8):
        table, gestures, decision = screen.table, screen.hand.gestures, screen.match.decision
        for piece in {node.piece for node in table.walk() if node.piece}:
            allowed = [
                target
                for target in (CLICK, *table.targets_for(piece))
                if any(
                    not (intent.on_request or gestures.refusal(intent))
                    for intent in table.intents(decision, piece, target)
                )
            ]

            assert gestures.targets(piece) == [target for target in allowed if target != CLICK]
            assert bool(gestures.any_intent(piece)) == bool(allowed)


def test_a_panel_is_made_again_only_when_its_basis_or_the_text_size_changes(monkeypatch):
    kept = Kept()

    def show(*bases):
        kept.next_view()
        return [kept.made(basis, Node) for basis in bases]

    one, twin, other = show(1, 1, 2)
    assert one is not twin
    assert [node in (one, twin, other) for node in show(3, 1)] == [False, True]
    assert show(2) != [other]

    before = show(1)
    monkeypatch.setattr(comfort, "text_scale", 1.5)
    assert show(1) != before
