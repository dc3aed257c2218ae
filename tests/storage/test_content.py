"""Corrections to the games, the folder that holds them, and the saves that carry them."""

import json
import re

import pytest

import tabletop
from tabletop import cli
from tabletop.assets import BOARDS
from tabletop.games import GAMES, game_named
from tabletop.rules.files import Document, read_document
from tabletop.rules.match import Match
from tabletop.storage.content import content_folder, keep, read_collection
from tabletop.storage.saves import LoadError, Sitting, read_save, write_save
from tests.damage import damaged
from tests.games.heroquest.heroscribe.drawn import TWO_ROOMS, xml
from tests.games.heroquest.quests.example import EXAMPLE
from tests.storage.own import DART, EXAMPLES, correct, put


def corrected(text, game="horrified"):
    correct(text, game)
    collection = read_collection()
    assert [each.report.errors for each in collection.faulty] == []
    return collection.game(game).content


def errors(text, game="horrified"):
    correct(text, game)
    return [error.removeprefix("mine.toml: ") for error in read_collection().files[0].report.errors]


def test_an_entry_is_corrected_by_name_and_the_rest_is_kept():
    content, box = corrected(f"{DART}[numbers]\nterror_limit = 9"), game_named("horrified").content
    dart = content.items["Dart"]

    assert (dart.strength, dart.place, dart.colour, content.numbers.terror_limit) == (
        5,
        "Graveyard",
        "red",
        9,
    )
    assert (list(content.items), content.cards) == (list(box.items), box.cards)
    assert box.items["Dart"].strength == 2


def test_case_spaces_and_encoding_do_not_count():
    typed = 'Version = 1.0\nGame =\xa0" HORRIFIED"\n[[Items]]\n'
    typed += 'Name = " dart "\nSTRENGTH = 5.0\nplace = "graveyard "'
    put("mine.toml", f'{typed}\ncolour = "Red"\ncount = "2"'.replace("\n", "\r\n"), "utf-16")

    assert read_collection().game("horrified").content.items == corrected(DART).items


def test_entries_are_added_and_removed():
    added = '[[items]]\nname = "Shovle"\ncolour = "blue"\nstrength = 1\nplace = "Inn"\ncount = 1\n'
    items = corrected(f'{added}[[items]]\nname = "Knife"\nremove = true').items

    assert "Shovle" in items and "Knife" not in items
    assert read_collection().files[0].report.warnings == [
        "mine.toml: items.Shovle is added as a new entry; did you mean Shovel?"
    ]


def test_a_whole_file_is_replaced():
    cards = '[[treasure]]\nname = "Dust"\ntext = "Cough."\ncount = 2\ndamage = 1'

    assert corrected(f'replace = ["treasure"]\n{cards}', "heroquest").treasure_deck() == ["Dust", "Dust"]


@pytest.mark.parametrize("game", GAMES)
def test_every_file_of_a_box_may_replace_itself(game):
    files = sorted(path for path in (BOARDS / game).glob("*.toml") if path.stem != "lesson")
    text = f"replace = {json.dumps([path.stem for path in files])}\n"
    for path in files:
        body = path.read_text(encoding="utf-8").replace("version = 1", "")
        text += f"[{path.stem}]\n" + re.sub(r"(?m)^(\[\[?)(?=[a-z])", rf"\1{path.stem}.", body)
    corrected(text, game)

    mine, box = (Match.new(each, 2, 5, {}) for each in (read_collection().game(game), game_named(game)))
    assert mine.digest() == box.digest()


def test_every_problem_is_told_at_once():
    text = f'{DART.replace("Graveyard", "Graveyrd")}color = "red"\n[numbers]\nterror_limit = "x"\n[perk]\n'

    assert errors(f'{text}[[heroes]]\nname = "Mayer"\nremove = true') == [
        "perk: the game has no such file; did you mean perks?",
        "numbers.terror_limit: expected a whole number from 1 to 99, not 'x'.",
        "items.Dart.color: there is no such key; did you mean colour?",
        "heroes.Mayer: there is no such entry to remove; did you mean Mayor?",
        "items: Dart cannot name 'Graveyrd'; did you mean Graveyard?",
    ]


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("horrified", '[[board.spaces]]\nname = "Cave"\nlit_paths = []', "no such path back"),
        ("horrified", "[numbers]\nterror_limit = 2", "solo_terror must be below"),
        ("horrified", '[[perks]]\nname = "Go to Bed"', 'no "to"'),
        ("horrified", 'replace = "numbers"', "numbers.terror_limit: this is missing"),
        ("heart-of-darkness", "[numbers.supply]\nguardian = 0", "must hold 1 guardian"),
        ("heroquest", '[[heroes]]\nname = "Elf"\nremove = true', "there must be 4"),
        ("heroquest", '[[monsters]]\nname = "Mummy"\nremove = true', "Mummy"),
        ("heroquest", '[numbers]\ncombat_die = ["skull"]', "there must be 6"),
        ("heroquest", f"[numbers]\ncombat_die = {['white-shield'] * 6}", "needs a skull"),
        ("heart-of-darkness", '[[loot]]\nname = "Tarot"\ncount = 2', "personal"),
        ("dark-venture", '[[locations]]\nname = "Crossroads"\nremove = true', "Crossroads"),
    ],
)
def test_what_would_make_a_game_unplayable_is_an_error(game, text, why):
    assert why in "\n".join(errors(text, game))
    assert read_collection().game(game) is game_named(game)


@pytest.mark.parametrize("text", EXAMPLES)
def test_the_pages_examples_work(text):
    put("example.toml", text)

    assert [(each.report.errors, each.report.warnings) for each in read_collection().files] == [([], [])]


def test_corrections_apply_in_order_and_a_bad_one_is_left_out():
    correct(DART, name="a.toml")
    correct('[[items]]\nname = "Dart"\nstrength = 1\nplace = "Nowhere"', name="B.toml")
    correct('[[items]]\nname = "Dart"\ncount = 1', name="c.toml")
    put("notes.txt", "Not content.")
    collection = read_collection()
    dart = collection.game("horrified").content.items["Dart"]

    assert [each.document.name for each in collection.faulty] == ["B.toml"]
    assert (dart.strength, dart.count) == (5, 1)


def test_a_kept_quest_never_overwrites_another():
    first, second = Document("q.xml", xml(name="One")), Document("q.xml", xml(name="Two"))
    for document in (first, second, first, second):
        keep(document, replacing=False)

    assert {path.name: read_document(path).text for path in content_folder().iterdir()} == {
        "q.xml": first.text,
        "q 2.xml": second.text,
    }


def test_a_damaged_correction_is_used_or_refused_and_nothing_else():
    checked = [read_collection().check(put("x.txt", damaged(EXAMPLES[0], seed))) for seed in range(40)]

    assert all(error.startswith("x.txt") for each in checked for error in each.report.errors)
    assert 0 < sum(not each.report.errors for each in checked) < 30


class TestSaves:
    def saved(self, tmp_path, game, **options):
        match = Match.new(read_collection().game(game), 2, 4, options)
        write_save(path := tmp_path / "save.json", Sitting.of_people(match))
        return match, path

    def test_a_save_carries_its_corrections_to_another_computer(self, tmp_path):
        file = correct(DART)
        match, path = self.saved(tmp_path, "horrified")
        file.unlink()
        loaded = read_save(path).match

        assert (loaded.digest(), loaded.game.content.items["Dart"].strength) == (match.digest(), 5)

    def test_neither_an_old_save_nor_a_program_is_changed_by_the_folder(self, tmp_path):
        match, path = self.saved(tmp_path, "horrified")
        correct("[numbers]\nstarting_items = 3")

        assert tabletop.new_match("horrified", seed=4).digest() == match.digest()
        assert read_save(path).match.game is game_named("horrified")

    def test_a_save_never_opens_a_file(self, tmp_path):
        _, path = self.saved(tmp_path, "heroquest")
        save = json.loads(path.read_bytes())
        save["options"]["quest"] = str(put("rats.toml", EXAMPLE))
        path.write_text(json.dumps(save))

        with pytest.raises(LoadError, match="quest must be"):
            read_save(path)

    @pytest.mark.parametrize(
        ("extra", "why"),
        [
            ("[" * 60 + "]" * 60, "over 50 deep"),
            ("[" * 9000 + "]" * 9000, "deep"),
            (str([0] * 1_000_001), "pieces"),
        ],
        ids=["deep", "deeper", "many"],
    )
    def test_a_save_has_limits(self, tmp_path, extra, why):
        _, path = self.saved(tmp_path, "horrified")
        path.write_bytes(path.read_bytes()[:-1] + f', "extra": {extra}}}'.encode())

        with pytest.raises(LoadError, match=why):
            read_save(path)

    def test_a_damaged_quest_in_a_save_is_refused_or_can_be_played_again(self, tmp_path):
        _, path = self.saved(tmp_path, "heroquest", quest=put("rats.toml", EXAMPLE))
        save, opened = json.loads(path.read_bytes()), 0
        quest = json.dumps(save["options"]["quest"] | {"rock": [0, 1]})
        save["options"]["quest"] = "HERE"
        for seed in range(200):
            path.write_text(json.dumps(save).replace('"HERE"', damaged(quest, seed)), encoding="utf-8")
            try:
                match = read_save(path).match
            except LoadError:
                continue
            opened += bool(Match.new(match.game, 2, 1, match.origin.options).decision)
        assert 0 < opened < 150


class TestCommands:
    def run(self, capsys, *words):
        status = cli.main(list(map(str, words)))
        return status, *capsys.readouterr()

    def test_check_gives_a_quests_counts_as_json(self, capsys):
        path = put(
            "à la cave.xml", xml(f"{TWO_ROOMS}, Orc G3, PitTrap H3, Yeti I3", "Wandering monster: Fimir")
        )
        status, out, _ = self.run(capsys, "check", path, "--json")

        assert (status, json.loads(out)) == (0, {
            "ok": True,
            "errors": [],
            "warnings": ["à la cave.xml: line 8: Not in the base game, so played as an Abomination: Yeti."],
            "name": "Café Below",
            "wandering": "Abomination",
            **{"monsters": 1, "doors": 1, "secret_doors": 0, "floor_traps": 1},
            "objective": "Slay every monster, and leave by the stairs.",
        })  # fmt: skip

    def test_check_counts_a_quest_of_our_own(self, capsys):
        found = json.loads(self.run(capsys, "check", put("rats.toml", EXAMPLE), "--json")[1])

        assert found.items() >= {"ok": True, "name": "The Rat King", "monsters": 4, "secret_doors": 1}.items()

    @pytest.mark.parametrize("text", ["", "version = 1", "version = 2", 'version = 1\ngame = "chess"', None])
    def test_a_bad_or_missing_file_fails_its_check(self, capsys, tmp_path, text):
        path = tmp_path / "bad.toml" if text is None else put("bad.toml", text)
        status, out, _ = self.run(capsys, "check", path, "--json")

        assert (status, json.loads(out)["ok"], json.loads(out)["errors"][0][:8]) == (1, False, "bad.toml")

    def test_a_bad_quest_is_a_bad_file_and_not_a_wrong_call(self, capsys):
        status, _, err = self.run(
            capsys, "simulate", "heroquest", "--set", f"quest={put('q.txt', '<quest>')}"
        )

        assert status == 1 and "q.txt: line 1" in err

    def test_a_command_plays_with_the_folder_and_says_so(self, capsys):
        correct("[numbers]\nterror_limit = 1\nsolo_terror = 0")
        put("broken.toml", "[[")
        simulate = ("simulate", "horrified", "--bot", "random", "--games", "1", "--seed", "1", "--json")
        status, out, err = self.run(capsys, *simulate)
        (content_folder() / "mine.toml").unlink()

        assert status == 0 and "broken.toml is left out" in err and "corrections in mine.toml" in err
        assert json.loads(out)["mean_moves"] < json.loads(self.run(capsys, *simulate)[1])["mean_moves"]
