"""Quests as people write them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests import pieces
from tabletop.games.heroquest.quests.check import doubts, faults
from tabletop.games.heroquest.quests.quest import Door, Foe, FurnitureTrap, Gate, Stats, Trap, Treasure
from tabletop.games.heroquest.quests.reader import parse_quest, read_quest
from tabletop.rules.files import ContentError
from tests.games.heroquest.quests.example import CONTENT, EXAMPLE, PAGE, changed, example, squares

MAP = re.search(r"'''\n(.*?)\n'''", EXAMPLE, re.DOTALL)[1]
LAST_LINE = "damage = 1"
CROSSING = """\
     A   B   C   D   E   F
   +-D---------------------+
 1 |in  in  in  in D .  out|
   |   +-----O---------+---+
 2 | . |cap  .   .   B |
   +---+               |
 3     | A   1   1   . |
       |               |
 4     |boo boo boo che|
       +---------------+"""


def problems(*changes):
    with pytest.raises(ContentError) as refused:
        example(*changes)
    return refused.value.problems


@pytest.mark.rule("HQ-G09")
def test_the_map_and_the_tables_become_a_quest():
    quest = example()
    assert quest.stairs == quest.starts == quest.exits == squares("B2 C2 B3 C3")
    assert quest.doors == (Door(squares("E3 F3")), Door(squares("C4 C5"), secret=True))
    assert quest.traps == (Trap("pit", *squares("G3")),)
    king = Foe("Goblin", *squares("I3"), "The Rat King", "", Stats(10, 2, 1, 2, 1), ("Fear",), quarry=True)
    assert king in quest.foes and len(quest.foes) == 4
    tomb, chest = quest.furniture
    assert (tomb.kind, tomb.squares) == ("Tomb", squares("D5 E5 D6 E6 D7 E7"))
    assert chest.trap == FurnitureTrap(1, "It is a very large mousetrap.")
    assert [(note.letter, note.trigger, note.treasure) for note in quest.notes] == [
        ("A", "reveal", None),
        ("B", "search", Treasure(100, ("Helmet",))),
    ]
    rooms = {square for room in "ABG" for square in CONTENT.board.rooms[room]}
    assert set(quest.rock) == set(GRID.squares) - rooms


@pytest.mark.rule("HQ-G09")
def test_a_quest_may_do_without_stairs():
    tables = '[captive]\nname = "Pim"\nfigure = "Captive Woman"\n[scenery]\nWell = ["d2"]\n[furniture.E4]'
    quest = example((MAP, CROSSING), ("[furniture.B9]", tables))
    assert (quest.stairs, quest.starts, quest.exits) == ((), squares("A1 B1 C1 D1"), squares("F1"))
    assert quest.gates == (Gate(0, "north"),)
    assert quest.doors == (Door(squares("C1 C2"), open=True), Door(squares("D1 E1")))
    assert quest.rubble == squares("G1 A3")
    assert [foe.square for foe in quest.foes] == list(squares("C3 D3"))
    assert (quest.captive.name, quest.captive.figure) == ("Pim", "captive-woman")
    assert quest.scenery[0].squares == squares("D2")
    assert quest.furniture[0].facing == "north"


def test_case_spaces_and_spelling_out_are_forgiven():
    sloppy = example(
        ('wandering = "Goblin"', 'Wandering = "  goblin "'),
        ("|sta sta  .   . D", "|STA Sta  .   . d"),
        ("| A  gob", "|a   GOB"),
        ("[notes.A]", "[Notes.a]"),
        ('["Fear"]', '"FEAR"'),
        ("body = 2", "body = 2.0"),
        ("gold = 100", 'gold = " 100"'),
        ("[furniture.B9]", '[furniture." b9"]'),
        ("grain, and", "grain,    and"),
    )
    assert sloppy == example()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    accent = ("The Rat King", "Le Café")
    path = tmp_path / "my quête.toml"
    path.write_bytes(changed(accent).replace("\n", " \r\n").encode(encoding))
    assert read_quest(path, CONTENT) == example(accent)


def test_every_problem_is_told_at_once_as_the_page_shows():
    told = problems(("gob", "gbo"), ("Fear", "Feer"))
    assert len(told) == 2 and "\n".join(told) in PAGE


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("version = 1", "", "the line `version = 1` is missing"),
        ('name = "The Rat King"', "name = The Rat King", "line 2"),
        ("wandering", "wondering", "wondering: there is no such key; did you mean wandering?"),
        ("wandering", 'Name = "Rats"\nwandering', "Name: this is given twice"),
        ('opening = "', '# "', "opening: this is missing"),
        (
            'ending = "The grain is safe. The miller frames the receipt."',
            "ending = 3",
            "ending: expected text",
        ),
        ('goal = "slay"', 'goal = "fetch"', "objective.item: this is missing"),
        ("body = 2", "body = 0", "foes.1.body: expected a number from 1 to 20, not 0"),
        ("body = 2", 'escape = "Z99"', "foes.1.escape: expected a square from A1 to Z19"),
        ("body = 2", 'escape = "M9"', "foes.1.escape: M9 is solid rock"),
        ("quarry = true", 'quarry = "maybe"', "foes.1.quarry: expected true or false"),
        ('"The Rat King"\nbody', '"Heir to Rats"\nbody', 'foes.1.name: a name cannot have the word "to"'),
        ("[foes.1]", "[foes.2]", "line 12, I3: there is no [foes.1]"),
        ("[foes.1]", "[foes.2]", "foes.2: a foe goes by a number that is on the map"),
        ("[foes.1]", "[[foes]]", "foes: expected a table"),
        ("[notes.A]", "[notes.C]", "notes.C: C must be on the map once, not 0 times"),
        ("[notes.A]", '[notes.A]\nat = "G4"', "notes.A.at: A is on the map already"),
        ('["Helmet"]', '["Helmut"]', "notes.B.items: 'Helmut' is not known; did you mean Helmet?"),
        ("[furniture.B9]", "[furniture.B8]", "the map has no furniture at 'B8'"),
        (
            "[furniture.B9]",
            '[furniture.D5]\nfacing = "east"',
            "'east' is not known; choose from south, north",
        ),
        (LAST_LINE, "", "furniture.B9.damage: this is missing"),
        (LAST_LINE, LAST_LINE + '\n[kit]\nWizzard = "Staff"', "did you mean Wizard?"),
        ("ske", "cap", "captive.name: this is missing"),
        ("B   C   D", "B  C   D", "line 8: a map begins with its columns' letters"),
        (" 4 |", " 5 |", "line 14: expected row 4, not 5"),
        (" 9 |", "20 |", "rows go from 1 to 19"),
        (" 4 |", "   |", "line 14: a row of squares begins with its number"),
        (" 4 | .   . ", " 4 |\t.   . ", "line 14: use spaces in a map, not tabs"),
        ("gob  . |\n   +", "gob  . | orc\n   +", "line 14: 'orc' is not under any column's letter"),
        (". D .  pit", ".   .  pit", "line 12, E3: the board has a wall on its east side"),
        (". D .  pit", ". D . |pit", "line 12, F3: the board has no wall on its east side"),
        (". D .  pit", ". X .  pit", "E3: 'x' on its east side should be a wall, D, S, O or a space"),
        ("1 |", "1 D", "I3: the door on its east side needs floor on both sides"),
        ("ske", "   ", "a room is all floor or all rock, but D8 is blank"),
        (" 7 | .   .  tom", " 7 | .   .   . ", "D5: 'tom' must fill 2 by 3 squares"),
        ("sta sta  .   . D", " .   .   .   . D", "B2: 'sta' must fill 2 by 2 squares"),
        ("ske", "in ", "map: it needs stairs (sta), or in for each hero"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, problem):
    told = problems((old, new))
    assert any(problem in each for each in told), told
    assert all(each.startswith("rats.toml: ") for each in told) and len(told) <= 2


def test_a_missing_file_is_a_problem_like_any_other(tmp_path):
    with pytest.raises(ContentError, match=r"none\.toml cannot be read"):
        read_quest(tmp_path / "none.toml", CONTENT)


def test_the_page_draws_the_real_board_and_names_every_word():
    board = (
        PAGE[PAGE.index("## The board") :]
        .split("```")[1]
        .strip("\n")
        .replace(" .   .   .   . ", "in  in  in  in ", 1)
    )
    head = EXAMPLE[: EXAMPLE.index("[foes.1]")]
    quest = parse_quest(head.replace(MAP, board), CONTENT, "board.toml")
    assert not quest.rock and not quest.rubble
    assert all(f"`{word}`" in PAGE for word in pieces.WORDS)


JUNK = st.sampled_from(
    ["", " ", "\n", "1", "²", "D", "[", '"', "-1", "sta", "[]", "{}", "1e999", "[[1]]", "é"]
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, len(EXAMPLE)), st.integers(0, 8), JUNK), min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused_and_nothing_else(cuts):
    text = EXAMPLE
    for place, length, junk in cuts:
        text = text[:place] + junk + text[place + length :]
    try:
        quest = parse_quest(text, CONTENT, "rats.toml")
    except ContentError as error:
        told = error.problems
    else:
        told = faults(quest, CONTENT) + doubts(quest, CONTENT)
    assert all(each and "\n" not in each for each in told)


def test_a_second_table_for_one_piece_of_furniture_keeps_its_trap():
    tables = '[furniture.D5]\ntrap = "Gas."\ndamage = 2\n[furniture.E7]\nfacing = "north"\n[furniture.B9]'
    tomb = example(("[furniture.B9]", tables)).furniture[0]

    assert (tomb.trap, tomb.facing) == (FurnitureTrap(2, "Gas."), "north")


def test_remarks_and_the_names_of_scenery_are_text_like_any_other():
    remarks = ("wandering", 'remarks = ["Tread\\u0000softly.", " "]\nwandering')
    quest = example(remarks, ("[objective]", '[scenery]\n"Old\\u0000well" = "D2"\n[objective]'))

    assert (quest.remarks, quest.scenery[0].name) == (("Tread softly.",), "Old well")
    assert problems(("wandering", "remarks = [{ a = 1 }]\nwandering")) == [
        "rats.toml: remarks: expected text in quotes, not {'a': 1}."
    ]
