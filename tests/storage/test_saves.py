import json
import os
from pathlib import Path
from random import Random

import pytest

import tabletop
from soak.wandering import wander
from tabletop.storage import disk
from tabletop.storage.saves import LoadError, Seat, Sitting, encode, read_save, write_save
from tests.games.horrified.late_game import late_game
from tests.games.horrified.scenario import hero, scenario
from tests.games.wandering import undo_reach

# Written by format 1, halfway through an attack. Every later release must open it, so never rewrite it.
FORMAT_1 = Path(__file__).with_name("format-1.json")
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    2**70,
    1.5,
    "",
    "Nobody",
    "Cure",
    "River",
    "Dracula",
    "monster",
    [],
    {},
    [None],
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoë's game.json"


@pytest.fixture
def save():
    """Two moves on from its checkpoint, as plain data."""
    game = scenario(
        hero("Mayor"), hero("Courier"), monsters=["Dracula", "Mummy", "Creature"], cards=["On the Move"]
    )
    game.play("move Mayor to Barn", "move Mayor to Theatre")
    return json.loads(encode(Sitting.of_people(game.match)))


def opened(path, save, **formatting):
    path.write_text(json.dumps(save, **formatting))
    return read_save(path)


def holder(data, keys):
    for key in keys[:-1]:
        data = data[key]
    return data


def places(data):
    """The keys that lead to each value."""
    keys = data if isinstance(data, dict) else range(len(data))[:2] if isinstance(data, list) else ()
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in places(data[key]))


def assert_refused_or_playable(path):
    try:
        sitting = read_save(path)
    except LoadError as error:
        assert path.name in str(error)
        return
    match = sitting.match
    undo_reach(match)
    for _, move in zip(range(25), wander(match, 0), strict=False):
        match.watch(move, None)
    encode(sitting)


def test_a_save_of_format_1_still_opens():
    sitting = read_save(FORMAT_1)

    assert (sitting.title, sitting.notice) == ("Friday night", "")
    assert sitting.seats == [Seat("Zoë"), Seat(bot="steady"), Seat()]
    match = sitting.match
    replayed = tabletop.new_match("horrified", 3, match.origin.seed, **match.origin.options)
    for move in match.history:
        replayed.play(move)
    assert replayed.digest() == match.digest()
    assert (match.decision.topic, len(match.decision.picking.picked)) == ("defend", 1)
    assert len(undo_reach(match)) == 1


def test_seats_and_title_are_kept(path):
    seats = [Seat("Zoë 🎲", "steady")]

    write_save(path, Sitting(scenario().match, seats, "../a: title?"))

    assert (read_save(path).seats, read_save(path).title) == (seats, "../a: title?")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_again_opens(path, encoding):
    path.write_text(FORMAT_1.read_text(encoding="utf-8"), encoding=encoding)

    assert read_save(path).match.digest() == read_save(FORMAT_1).match.digest()


def test_the_order_of_keys_does_not_change_the_game(path, save):
    plain, sorted_keys = opened(path, save).match, opened(path, save, sort_keys=True, indent=2).match

    plain.play("end-turn")
    sorted_keys.play("end-turn")

    assert sorted_keys.view(None).frenzy == "Mummy"
    assert sorted_keys.digest() == plain.digest()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\0" * 4096, "empty"),
        (b"Dear diary", "not a Tabletop save"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Tabletop save"),
        (b'{"name": "another program"}', "not a Tabletop save"),
        (b"[1, 2]", "not a Tabletop save"),
        (b"[" * 100_000, "not a Tabletop save"),
        (b'{"format": "tabletop-save", "version": 2, "game": []}', "newer"),
        (b'{"format": "tabletop-save"; "version": 1}', "garbled"),
    ],
    ids=range(9),
)
def test_another_kind_of_file_is_refused_with_the_cause_and_left_alone(path, data, cause):
    path.write_bytes(data)

    with pytest.raises(LoadError, match=cause):
        read_save(path)

    assert path.read_bytes() == data


@pytest.mark.parametrize("name", ["missing.json", ".", "nul\0.json"], ids=["missing", "folder", "bad name"])
def test_what_is_no_file_cannot_be_read(tmp_path, name):
    with pytest.raises(LoadError, match="cannot be read"):
        read_save(tmp_path / name)


def test_a_save_cut_anywhere_is_cut_short(path):
    data = FORMAT_1.read_bytes()
    for length in [*range(1, 200), *range(200, len(data), 37)]:
        path.write_bytes(data[:length])

        with pytest.raises(LoadError, match="cut short"):
            read_save(path)


STATE = ("checkpoint", "state")


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        (("game",), "chess", "chess"),
        (("version",), "one", "version"),
        (("seats",), [], "seats"),
        (("history",), [], "history"),
        (("options", "monsters"), ["yeti"], "yeti"),
        (("checkpoint", "chance", "state"), 2**70, "dice"),
        (("checkpoint", "outcome"), {"won": True, "winners": [], "reason": "", "rule": ""}, "after the end"),
        ((*STATE, "terror"), 7, "after the end"),
        ((*STATE, "terror"), "high", "terror"),
        ((*STATE, "active"), 2, "seats"),
        ((*STATE, "actions"), 10, "too many actions"),
        ((*STATE, "dawns"), 3, "too many monster phases"),
        ((*STATE, "bag"), [], "is missing"),
        ((*STATE, "lying"), ["Rifle"], "one 'Rifle' too many"),
        ((*STATE, "frenzy"), "Wolf Man", "frenzy"),
        ((*STATE, "heroes", 0, "space"), "River", "Mayor cannot stand at 'River'"),
        ((*STATE, "heroes", 1, "space"), "", "Courier cannot stand"),
        ((*STATE, "heroes", 1, "marks"), ["Crown"], "Crown"),
        ((*STATE, "tasks", "Creature", "mark"), 20, "mat of Creature"),
    ],
)
def test_an_impossible_save_is_refused_with_the_cause(path, save, keys, value, cause):
    holder(save, keys)[keys[-1]] = value

    with pytest.raises(LoadError, match=cause):
        opened(path, save)


def test_a_game_without_monsters_is_refused(path, save):
    save["checkpoint"]["state"].update(tasks={}, monsters={})

    with pytest.raises(LoadError, match="after the end"):
        opened(path, save)


@pytest.mark.parametrize("seed", [2, 5])
def test_with_any_value_changed_a_save_is_refused_or_playable(path, seed):
    match, random = late_game(seed), Random(seed)
    match.play(match.decision.moves[0])
    text = encode(Sitting.of_people(match.imagine(0, 1) if seed % 2 else match))
    for keys in places(json.loads(text)):
        for value in [..., *random.sample(ODD_VALUES, 5)]:
            save = json.loads(text)
            if value is ...:
                del holder(save, keys)[keys[-1]]
            else:
                holder(save, keys)[keys[-1]] = value
            path.write_text(json.dumps(save))

            assert_refused_or_playable(path)


def test_with_any_byte_changed_a_save_is_refused_or_playable(path):
    random = Random(0)
    for _ in range(400):
        data = bytearray(FORMAT_1.read_bytes())
        data[random.randrange(len(data))] = random.randrange(256)
        path.write_bytes(data)

        assert_refused_or_playable(path)


def test_play_resumes_before_a_move_that_the_rules_now_refuse(path, save):
    save["since"][1] = save["history"][1] = "0: move Mayor to River"

    sitting = opened(path, save)

    assert "move Mayor to River" in sitting.notice
    assert "Only the Creature" in sitting.notice
    assert sitting.match.history == ["0: move Mayor to Barn"]
    assert sitting.match.view(None).space_of("Mayor") == "Barn"


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_write_leaves_the_last_good_save_and_no_litter(path, monkeypatch, owner, step):
    def fail(*arguments):
        raise OSError(28, "No space left on device")

    game = scenario()
    write_save(path, Sitting.of_people(game.match))
    game.end_turn()
    monkeypatch.setattr(owner, step, fail)

    with pytest.raises(OSError, match="No space"):
        write_save(path, Sitting.of_people(game.match))

    assert read_save(path).match.history == []
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_is_held_for_a_moment_is_replaced_after_all(path, monkeypatch):
    holds, replace = [PermissionError()] * 2, Path.replace

    def replace_when_free(source, destination):
        if holds:
            raise holds.pop()
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", replace_when_free)

    disk.write_whole(path, b"whole")

    assert path.read_bytes() == b"whole"
