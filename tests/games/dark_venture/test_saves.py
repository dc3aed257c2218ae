from pathlib import Path

import pytest

import tabletop
from soak.wandering import wander
from tabletop.games.dark_venture.state import Combat, Threat
from tests.games.dark_venture.scenario import CROSSROADS, FORD, GAME, INN, TORS, figure, player, scenario


def test_a_combat_saved_in_format_1_plays_to_the_end_of_the_day():
    match = tabletop.load(Path(__file__).with_name("format-1.json"))
    view = match.view(None)
    assert (view["round"], len(view["players"]), bool(view["combat"])) == (5, 3, True)

    for move in wander(match, 1):
        match.play(move)

    assert match.outcome.winners


DAMAGE = {
    "seats are impossible": lambda state: state.threats.append(Threat("Horse", 3)),
    "cannot be co-op": lambda state: setattr(state, "mode", "co-op"),
    "no round 7": lambda state: setattr(state, "round", 7),
    "more omens than rounds": lambda state: state.omens.extend(["Green Dew", "A Star Falls"]),
    "a pile is missing": lambda state: state.piles.pop("Meat"),
    "is missing": lambda state: state.decks["items"].pile.pop(),
    "too many": lambda state: state.hero(0).items.append("Arc Lance"),
    "among the items": lambda state: state.decks["items"].pile.append(state.decks["side"].pile.pop()),
    "no location in play": lambda state: setattr(state.hero(0), "at", "Mask Tree"),
    "map is in pieces": lambda state: state.map.update({INN: (5, 5)}),
    "map is impossible": lambda state: state.map.update({INN: (0, 0)}),
    "characters of player 1": lambda state: setattr(state.players[0], "follower", "Horse"),
    "while unconscious": lambda state: setattr(state.hero(0), "unconscious", True),
    "cannot have that equipped": lambda state: state.hero(0).equipped.append("Ore 1"),
    "holds too much": lambda state: state.figures["Horse"].items.append(state.hero(0).items.pop()),
    "combat is impossible": lambda state: setattr(state, "combat", Combat(CROSSROADS, [TORS], ["Horse"])),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_audit_finds_a_damaged_position(fault):
    game = scenario(player(holding=["Ore 1"]), npcs=[figure("Horse", FORD)])
    state = GAME.thaw(game.match.trail.checkpoints[-1].position).state
    DAMAGE[fault](state)

    assert fault in GAME.audit(state)[0]
