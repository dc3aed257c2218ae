"""What each piece becomes, where the heroes start, and the repairs that make a map playable."""

import pytest

from tabletop.games.heroquest.content import GRID
from tests.games.heroquest.heroscribe.drawn import (
    TWO_ROOMS,
    built,
    dark,
    names,
    report,
    understood,
    warned,
    xml,
)


@pytest.mark.parametrize(
    ("piece", "joins", "secret"),
    [
        ("Door C4", "C4 C5", False),
        ("OpenDoor C4 upward", "C4 C5", False),
        ("Door E2 leftward", "E2 F2", False),
        ("Door A6", "A6 A7", False),
        ("SecretDoor C5", "C4 C5", True),
        ("SecretDoorAlternate C4 upward", "C4 C5", True),
        ("SecretDoor F2 rightward", "E2 F2", True),
        ("SecretDoor E2 leftward", "E2 F2", True),
        ("SecretDoor D3", "D2 D3", True),
    ],
)
def test_a_door_joins_the_squares_that_its_rotation_says(piece, joins, secret):
    (door,) = built(xml(f"Stairway B2, {piece}")).doors

    assert (names(door.squares), door.secret, door.open) == (joins, secret, piece.startswith("Open"))


def test_turning_swaps_width_and_height():
    quest = built(xml(f"{TWO_ROOMS}, Bookcase I2 leftward, Table K8, DoubleBlockedSquare M2 rightward"))

    assert [(names(each.squares), each.facing) for each in quest.furniture] == [
        ("I2 I3 I4", "west"),
        ("K8 L8 M8 K9 L9 M9", "south"),
    ]
    assert names(quest.rubble) == "M2 M3"


def test_a_chest_trap_is_a_chest_or_traps_the_one_under_it():
    quest = built(
        xml(f"{TWO_ROOMS}, TreasureChestTrap I2, TreasureChest I4, TreasureChestTrap I4, TreasureChest E4")
    )

    assert {names(each.squares): bool(each.trap) for each in quest.furniture} == {
        "I2": True,
        "I4": True,
        "E4": False,
    }


def test_expansion_pieces_get_stand_ins_and_each_is_named():
    text = xml(
        f"{TWO_ROOMS}, Orc G2, OgreLord G3, giantwolf G4, DeepPitTrap H3, IceGremlinRoom I2, Unheard I4"
    )
    quest = built(text)

    assert [foe.kind for foe in quest.foes] == ["Orc", "Gargoyle", "Abomination"]
    assert [trap.kind for trap in quest.traps] == ["pit"]
    assert [each.name for each in quest.scenery] == ["IceGremlinRoom", "Unheard"]
    assert all(
        name in warned(text) for name in ("OgreLord", "giantwolf", "DeepPitTrap", "IceGremlinRoom", "Unheard")
    )
    assert report(text).facts.items() >= {"monsters": 1, "doors": 1, "floor_traps": 0}.items()


@pytest.mark.parametrize(
    ("pieces", "first", "exits"),
    [
        ("Stairway C3", "C3", "C3 D3 C4 D4"),
        ("DoorIn 0/10 leftward", "A10", "A10"),
        ("DoorIn 7/0, DoorOut 26/5 rightward", "G1", "Z5"),
        ("DoubleArrowDoor 4/19", "D19", "D19"),
        ("DoorIn C1, Orc D3", "C2", "C2"),
        ("Door 26/3 rightward", "Z3", "Z3"),
        ("Barbarian B2, Dwarf C2, Elf D2, Wizard E2", "B2", "B2 C2 D2 E2"),
        ("Elf A5, Door 26/3 rightward", "A5", "Z3"),
    ],
)
def test_the_start_is_whatever_is_drawn(pieces, first, exits):
    quest = built(xml(pieces))

    assert (GRID.names[quest.starts[0]], names(quest.exits)) == (first, exits)


def test_with_no_start_the_heroes_begin_in_a_corner_that_the_players_may_change():
    text = xml("Orc K8, Door K7")
    starts = understood(text).starts

    assert [GRID.names[built(text, start=start).starts[0]] for start in starts] == ["A1", "Z1", "A19", "Z19"]
    assert "No start is drawn, so the heroes start in the north-west." in warned(text)


def test_a_note_may_say_where_the_heroes_start():
    quest = built(xml(f"{TWO_ROOMS}, LetterA H3", "A The heroes start in this room."))

    assert (GRID.names[quest.starts[0]], names(quest.exits)) == ("H3", "B2 C2 B3 C3")


def test_a_room_that_only_a_rule_reaches_gets_a_secret_door():
    text = xml(f"{TWO_ROOMS}, Orc K3, LetterA H3", "A  The mirror takes you to the next room.")
    added = built(text).doors[1:]

    assert [(GRID.names[door.squares[0]][0], door.secret) for door in added] == [("I", True)]
    assert "a secret passage is added" in warned(text)


def test_a_passage_is_dug_through_rock_if_it_must_be():
    rock = (
        dark(1, 1, 26, 1) + dark(1, 1, 1, 19) + dark(6, 1, 16, 19) + dark(1, 5, 26, 15) + dark(26, 1, 1, 19)
    )
    quest = built(xml("Stairway B2, Orc X3", more=rock))

    assert sum(door.secret for door in quest.doors) == 2


def test_the_authors_door_behind_furniture_is_used_before_another_is_made():
    quest = built(xml("Stairway B2, SecretDoor E3 leftward, Throne E3, Orc G3"))

    assert (len(quest.doors), quest.furniture, quest.scenery[0].name) == (1, (), "Throne")


@pytest.mark.parametrize(
    ("pieces", "warning"),
    [
        ("Orc G3, Goblin G3", "A monster is drawn on top of something else, and is moved aside"),
        ("Orc B2", "A monster is drawn on top"),
        ("PitTrap C3", "A trap is drawn on top"),
        ("Table F2, Table G3", "overlaps another piece"),
        ("Table Y1", "Partly off the board, so only scenery: Table."),
        ("Orc 30/2, Orc 2/-4", "Off the board, so left out: Orc (2)."),
        ("Orc X17", "drawn on solid rock"),
        ("SecretDoor E3 leftward", "the two are played as one"),
        ("Table G2, SpearTrap G2", "played as a trap in it"),
        ("LetterQ G2", "Letters with no note are only shown on the floor: Q."),
    ],
)
def test_nothing_is_changed_in_silence(pieces, warning):
    text = xml(f"{TWO_ROOMS}, {pieces}", more=dark(22, 15, 4, 4))
    built(text)

    assert warning in warned(text)


def test_a_clean_quest_has_no_warnings():
    assert not warned(xml(f"{TWO_ROOMS}, Orc G3", "Wandering monster: Orc"))


@pytest.mark.parametrize(
    ("pieces", "speech", "objective"),
    [
        ("Orc G2, Goblin G3", "", "Slay every monster"),
        ("Orc G2, Gargoyle G3, LetterA H3", "Kill the beast.", "Slay the Gargoyle at the mark A"),
        ("Orc G2, Gargoyle G3, LetterA H3", "Kill all of them.", "Slay every monster"),
        ("Orc G2, LetterB H3", "Find the gold.", "Search the room marked B"),
        ("Orc G2, DoorOut 1/0, Door B1", "", "Leave by the exit"),
        ("LetterB H3", "", "Reach the room marked B"),
        ("", "", "Reach the far end"),
    ],
)
def test_the_usual_objective_follows_the_story(pieces, speech, objective):
    quest = built(xml(f"{TWO_ROOMS}, {pieces}", "B  The chest holds 9 gold.", speech=speech))

    assert quest.objective.text.startswith(objective)
