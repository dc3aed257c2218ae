"""Nothing that the heroes are offered, refused or told depends on the unexplored dungeon."""

import pytest

from soak.wandering import wander
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import FurnitureTrap, Objective, Treasure
from tabletop.games.heroquest.vocabulary import door_name
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tests.games.heroquest.scenario import (
    CONTENT,
    GAME,
    chest,
    door,
    foe,
    hero,
    note,
    scenario,
    squares,
    trap,
)

HALL = {"doors": [door("J10-K10")], "furniture": [chest("P8")], "foes": [foe("Orc", "K12")]}
HAUNTED = {
    "doors": [door("J10-K10"), door("P10-Q10", secret=True), door("E9-E10"), door("F10-G10")],
    "furniture": [chest("P8", trap=FurnitureTrap(1, "Ouch.")), chest("G3")],
    "foes": [foe("Orc", "H3"), foe("Goblin", "J10"), foe("Orc", "K12"), foe("Gargoyle", "Q10", quarry=True)],
    "traps": [trap("pit", "P12"), trap("block", "I10")],
    "notes": [note("P9", "search", Treasure(50)), note("J10", "reveal")],
    "rubble": squares("J9"),
    "rock": CONTENT.board.rooms["H"],
    "ending": "Quite another ending.",
}


def every_answer(match):
    """To each verb with each thing that it might name, hidden or not."""
    seat, name = match.decision.seat, match.view(None).turn.hero
    targets = [*GRID.names, *map(door_name, HAUNTED["doors"]), "Orc 1", "Orc 2", "Goblin 1", "Gargoyle 1"]
    pieces = [*((verb, name) for verb in ("move", "jump", "disarm", "open", "attack")), ("cast", "Genie")]
    return [match.refusal(Move(seat, verb, piece, target)) for verb, piece in pieces for target in targets]


def test_two_dungeons_that_differ_only_in_the_unexplored_look_and_answer_the_same():
    heroes = hero("Wizard", "K10", "Tool Kit", spells=list(CONTENT.spells)), hero("Dwarf", "L12")
    plain, haunted = (scenario(*heroes, dice="33 SS WW 22", **parts) for parts in (HALL, HAUNTED))
    moves = [
        "cast Pass Through Rock to Wizard",
        "roll",
        "move Wizard to M9",
        "end-turn",
        "attack Dwarf to Orc 1",
    ]

    for move in [*moves, "roll", "move Dwarf to N12", "end-turn", "search-traps"]:
        plain.play(move), haunted.play(move)

        assert plain.state == haunted.state == haunted.match.view(0)
        assert plain.events == haunted.events
        for part in ("prompt", "moves", "asides"):
            assert getattr(plain.decision, part) == getattr(haunted.decision, part)
        assert every_answer(plain.match) == every_answer(haunted.match)
        assert plain.match.undo_refusal() == haunted.match.undo_refusal()
        assert plain.match.imagine(0, 1).digest() == haunted.match.imagine(0, 1).digest()
    assert plain.match.view(1) != haunted.match.view(1)


@pytest.mark.parametrize("quest", [2, 6, 9, "random"])
def test_in_real_quests_each_answer_is_that_of_an_empty_dungeon(quest):
    match = Match.new(GAME, 1, 5, {"quest": quest})
    for count, move in enumerate(wander(match, 5)):
        if count % 20 == 0 and match.decision.topic == "turn":
            assert every_answer(match) == every_answer(match.imagine(0, 1))
        match.play(move)
    assert count > 10


def test_monsters_are_numbered_as_they_appear():
    game = scenario(hero("Elf", "K10"), **HAUNTED)

    assert game.monsters == {"Orc 1": "K12"}


def test_zargon_sees_the_whole_map():
    game = scenario(hero("Elf", "K10"), **HAUNTED)

    assert game.match.view(1).dungeon.quest.traps == tuple(HAUNTED["traps"])
    assert game.match.imagine(1, 1).view(1) == game.match.view(1)


def test_an_imagined_dungeon_is_empty_and_cannot_be_cleared():
    parts = HAUNTED | {"foes": [foe("Goblin", "J10"), foe("Mummy", "L10")]}
    game = scenario(hero("Elf", "K10", "Holy Water"), objective=Objective("clear", "Slay all."), **parts)
    imagined = game.match.imagine(0, 1)

    imagined.play("open Elf to J10-K10")
    imagined.play("use Holy Water to Mummy 1")

    dungeon = imagined.view(None).dungeon
    assert (dungeon.monsters, dungeon.notes, dungeon.is_met, len(dungeon.doors)) == ([], [], False, 1)
