import json
import subprocess
import sys

import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage import record, shelf
from tabletop.storage.record import Score, read_record, record_folder, score_of, scores_by_set_up
from tabletop.storage.saves import LoadError, Seat, Sitting, read_save

PERSON, BOT = Seat(), Seat(bot="steady")
RECORD_TWENTY = """
from tests.storage.test_record import conceded, note

for _ in range(20):
    note(conceded())
"""


def conceded(name="horrified", seats=(PERSON, BOT), players=2, **more):
    sitting = Sitting(Match.new(game_named(name), players, 1, {}), list(seats), **more)
    record.identify(sitting)
    match = sitting.match
    while "0: concede" not in map(str, match.decision.asides):
        match.play(match.decision.suggested or match.decision.moves[0])
    match.play("0: concede")
    return sitting


def note(sitting, set_up="Plain"):
    record.entering(sitting, set_up)()
    return read_record().entries[0]


def test_a_game_that_is_taken_back_counts_once_by_its_latest_ending():
    sitting = conceded()
    note(sitting)

    sitting.match.undo()
    play_on(sitting.match, bot_named("steady", 1), 999)
    note(sitting)

    [entry] = read_record().entries
    assert (entry.ending, entry.result.won) == (sitting.match.outcome.reason, sitting.match.outcome.won)


def test_only_games_that_people_played_from_the_beginning_count():
    for set_up in ("Rare", "Usual", "Usual"):
        note(conceded(), set_up)
    note(conceded(seats=(BOT, BOT)), "Watched")
    note(conceded("heart-of-darkness", (BOT, BOT, PERSON, PERSON)), "Watched beside empty seats")
    note(conceded(played_on_from=0), "Usual")
    entries = read_record().entries

    assert [entry.result.kind for entry in entries] == ["played on", "bots", "bots", *["played"] * 3]
    assert score_of(entries) == Score(0, 3)
    assert list(scores_by_set_up(entries).items()) == [("Usual", Score(0, 2)), ("Rare", Score(0, 1))]


@pytest.mark.parametrize(("seats", "won"), [((BOT, PERSON), True), ((PERSON, PERSON), False)])
def test_a_person_who_is_only_zargon_wins_when_the_heroes_lose(seats, won):
    assert note(conceded("heroquest", seats, players=1)).result.won is won


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"game"', "newer"])
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(damage):
    sitting = conceded()
    path = note(sitting).path
    if damage == "newer":
        damage = path.read_bytes().replace(b'"result":{"version":1', b'"result":{"version":2')
    path.write_bytes(damage)
    assert read_record().entries == [] and path.name in read_record().faults[0]

    note(sitting)

    assert len(read_record().entries) == len(read_record().faults) == 1
    assert damage in [each.read_bytes() for each in record_folder().iterdir()]


def test_a_newer_record_is_called_so_whatever_its_shape():
    path = note(conceded()).path
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"result": {"version": 2}}))

    assert "newer Tabletop" in read_record().faults[0]


def test_a_save_cannot_name_a_file_outside_the_record():
    path = shelf.save_as(conceded(), "Odd")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"identity": "../settings"}))

    with pytest.raises(LoadError, match="identity"):
        read_save(path)


def test_two_programs_at_once_lose_no_game(request):
    command = [sys.executable, "-c", RECORD_TWENTY]
    programs = [subprocess.Popen(command, cwd=request.config.rootpath) for _ in range(2)]

    assert [program.wait() for program in programs] == [0, 0]
    assert score_of(read_record().entries) == Score(0, 40)
