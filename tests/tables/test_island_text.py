"""No text of In the Heart of Darkness is cut short."""

import pytest

from soak.wandering import wander
from tabletop.app.headless import show_table
from tabletop.app.match.dialogs import Ending
from tabletop.games.heart_of_darkness.state import Result
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE
from tabletop.rules.play import Outcome
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.heart_of_darkness import looks, stories
from tests.app.eyes.sight import cut_short
from tests.app.players import Mouse
from tests.app.seating import press
from tests.games.heart_of_darkness.scenario import CONTENT, GAME, ROSE, VINCE, player
from tests.tables.island import hold_peek, on_island

LONGEST_NAMES = (VINCE, ROSE, "Stowaway", "Engineer")


def test_cards_tips_and_stories():
    nodes = [looks.card_tip(CONTENT, name) for name in (*CONTENT.cards, *CONTENT.quests, *CONTENT.curses)]
    nodes += [looks.spawn_card(CONTENT, name, 0) for name in (*CONTENT.spawns, *CONTENT.events)]
    nodes += [looks.protagonist_tip(CONTENT, name) for name in CONTENT.protagonists]
    nodes += [stories.opening(CONTENT, number) for number in range(1, 6)]
    summaries = [words for scenario in CONTENT.campaign.scenarios for words in (scenario.won, scenario.lost)]
    for ending in CONTENT.campaign.endings:
        outcome = Outcome(ending.won, (), f"{ending.name}. {ending.story}", "HD-C03")
        nodes += [Ending(GAME.name, outcome, summary, [("Yes", None), ("No", None)]) for summary in summaries]

    assert set().union(*map(cut_short, nodes)) == set()


@pytest.mark.parametrize("won", [False, True])
def test_interludes(won):
    cut = set()
    for number in range(1, 5):
        results = [Result(won, "", 4, 4, 12)] * number
        person = on_island(player(), turn=None, phase="interlude", scenario=number, results=results)
        cut |= cut_short(person.screen.root, tips=False)

    assert cut == set()


@pytest.mark.parametrize(
    ("players", "options"),
    [(1, {"scenario": 5}), (2, {"campaign": True}), (3, {"variant": "western-shores"}), (4, {})],
)
def test_the_table_at_every_sort_of_question(players, options):
    person, match, cut, asked = Mouse(), Match.new(GAME, players, 2, options), set(), set()
    for move in wander(match, 2):
        decision = match.decision
        if decision.prompt not in asked or len(match.history) % 40 == 0:
            show_table(person.app, Sitting(match, [Seat(f"Bartholomew {seat}") for seat in range(4)]))
            cut |= cut_short(person.screen.root, tips=not asked)
            person.screen.seating.toggle_peek(decision.seat)
            person.screen.refresh()
            cut |= cut_short(person.screen.root, tips=False)
            asked.add(decision.prompt)
        if move.verb != CONCEDE:
            match.play(move)

    assert cut == set()


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_panels_and_dialogs_with_everyone_talking(players):
    limits = ("action", "message", "action", "action")
    talkers = [
        player(name, speaks_until=until, points_at="Old Military Complex", curses=[curse])
        for name, until, curse in zip(LONGEST_NAMES, limits, ("Lame", "Mute", "Dread", "Frail"), strict=True)
    ]
    person = on_island(*talkers[:players], western=True, events=list(CONTENT.events)[:players])
    hold_peek(person, 0)
    cut = cut_short(person.screen.root)

    for key in ["point 0", "Close"] * (players > 1) + ["Join or leave", "Close", "Menu", "Concede"]:
        press(person, key)
        cut |= cut_short(person.screen.root, tips=False)

    assert cut == set()
