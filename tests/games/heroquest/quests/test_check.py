"""The check must refuse each way in which a quest cannot be finished."""

import pytest
from msgspec.structs import replace

from tabletop.games.heroquest.quests.check import doubts, faults
from tabletop.games.heroquest.quests.owned import own_quest
from tabletop.games.heroquest.quests.quest import Door
from tabletop.rules.files import read_document
from tests.games.heroquest.quests.example import CONTENT, changed, example, squares

NO_DOOR = (". D .  pit", ". | .  pit")
NO_SECRET_DOOR = ("-S-", "---")
BLADE_ONLY = ("body = 2", 'only_harmed_by = "Spirit Blade"')
BLADE_IN_CHEST = ('"Helmet"', '"Spirit Blade"')
NEEDS_BLADE = ("wandering", 'needs = "Spirit Blade"\nwandering')
BLADE_IN_KIT = ("[objective]", '[kit]\nElf = "Spirit Blade"\n[objective]')
ESCAPES = ('"Fear"', '"Escape"')


def goal(lines):
    return ('goal = "slay"', lines)


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [BLADE_ONLY, BLADE_IN_CHEST],
        [BLADE_ONLY, NEEDS_BLADE, BLADE_IN_KIT],
        [ESCAPES, ("body = 2", 'escape = "C8"')],
        [goal('goal = "clear"')],
        [goal('goal = "fetch"\nitem = "Cheese"'), ('"Helmet"', '"Cheese"')],
        [goal('goal = "reach"\nnote = "b"')],
    ],
)
def test_a_sound_quest_passes(changes):
    quest = example(*changes)
    assert faults(quest, CONTENT) == doubts(quest, CONTENT) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ([NO_DOOR], "No way leads to The Rat King at I3."),
        ([(". D .  pit", ". Dthr pit")], "No way leads to The Rat King at I3."),
        ([(". D .  pit", ". D### pit")], "No way leads to The Rat King at I3."),
        ([("quarry = true", "")], "There is nothing to slay"),
        ([goal('goal = "clear"'), NO_SECRET_DOOR], "No way leads to the Skeleton at D8."),
        ([BLADE_ONLY], "Only the Spirit Blade harms The Rat King at I3"),
        ([BLADE_ONLY, BLADE_IN_CHEST, NO_SECRET_DOOR], "Only the Spirit Blade harms"),
        ([("body = 2", 'only_harmed_by = "Helmet"')], "Only the Helmet harms"),
        ([BLADE_ONLY, ("[notes.A]", '[notes.A]\nitems = "Spirit Blade"')], "Only the Spirit Blade harms"),
        ([NEEDS_BLADE], "a hero's kit must have it"),
        ([ESCAPES], "needs a free square to escape to"),
        ([ESCAPES, ("body = 2", 'escape = "C8"'), NO_SECRET_DOOR], "No way leads to where The Rat King"),
        ([goal('goal = "fetch"\nitem = "Cheese"')], "No note that a hero can set off gives the Cheese."),
        ([goal('goal = "reach"\nnote = "B"'), NO_SECRET_DOOR], "No hero can set off note B."),
        ([goal('goal = "reach"\nnote = "Z"')], "No hero can set off note Z."),
        ([goal('goal = "rescue"')], "No way leads to a captive."),
        ([goal('goal = "escape"')], "the heroes start at an exit"),
        ([("[notes.A]", '[notes.A]\nwhen = "slay"')], "Note A needs a monster slain, but none stands at F2."),
    ],
)
def test_a_broken_quest_fails(changes, fault):
    (found,) = faults(example(*changes), CONTENT)
    assert fault in found


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"exits": squares("M1"), "rock": ()}, "No way leads to an exit."),
        ({"starts": squares("B2 C2 B3 M1"), "rock": ()}, "The heroes start cut off from each other."),
        ({"starts": squares("B2 C2")}, "Each hero needs a square to start on."),
        ({"rubble": squares("I3")}, "I3 has two things on it."),
        ({"rubble": squares("G3")}, "G3 has two things on it."),
        ({"doors": (Door(squares("E3 G3")),)}, "The door at E3 does not join two squares side by side."),
    ],
)
def test_so_does_one_that_no_map_could_show(parts, fault):
    assert faults(replace(example(), **parts), CONTENT) == [fault]


def test_a_secret_door_cannot_be_found_while_a_monster_looks_on_out_of_reach():
    penned = [("sta sta  .   . |", "sta sta thr gob|"), ("sta sta  .   . D", "sta sta  .  thrD")]
    quest = example(*penned, goal('goal = "reach"\nnote = "B"'))
    assert faults(quest, CONTENT) == ["No hero can set off note B."]


def test_what_is_out_of_reach_but_not_needed_is_only_a_doubt():
    quest = example(NO_SECRET_DOOR)
    assert not faults(quest, CONTENT)
    assert doubts(quest, CONTENT) == ["No hero can reach the room at B5.", "No hero can set off note B."]


def test_a_block_that_could_close_the_only_way_is_a_doubt():
    quest = example((". D .  pit", ". Dblo pit"))
    assert not faults(quest, CONTENT)
    assert doubts(quest, CONTENT) == ["The quest cannot be finished once a block falls at F3."]


def test_a_file_that_fails_is_not_played(tmp_path):
    path = tmp_path / "rats.toml"
    path.write_text(changed(NO_DOOR))
    with pytest.raises(ValueError, match=r"rats\.toml: No way leads to The Rat King"):
        own_quest(read_document(path), CONTENT)


@pytest.mark.parametrize(
    ("name", "is_taken"),
    [("Elf", True), ("The Rat King", True), ("Goblin 2", True), ("Goblin", False), ("Prisoner 2", False)],
)
def test_a_captive_needs_a_name_that_no_other_figure_can_have(name, is_taken):
    quest = example(("ske", "cap"), ("[objective]", f'[captive]\nname = "{name}"\n[objective]'))

    fault = f"The captive cannot be called {name}, as a hero or a monster may be."
    assert faults(quest, CONTENT) == [fault] * is_taken
