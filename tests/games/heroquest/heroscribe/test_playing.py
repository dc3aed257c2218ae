"""Whatever is drawn can be finished, and whatever is damaged gets a clear answer."""

from random import Random

import pytest

import tabletop
from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES, play_on
from tabletop.games import game_named
from tabletop.games.heroquest.heroscribe.choices import Choices
from tabletop.games.heroquest.heroscribe.lexicon import lexicon
from tabletop.games.heroquest.heroscribe.sheet import FACINGS
from tabletop.games.heroquest.quests.check import faults
from tabletop.games.heroquest.quests.owned import check_quest
from tabletop.rules.files import read_document
from tabletop.rules.match import Match
from tests.damage import damaged
from tests.games.heroquest.heroscribe.drawn import (
    CONTENT,
    FANS,
    TWO_ROOMS,
    dark,
    needs_fans,
    report,
    understood,
    xml,
)

WORDS = lexicon()
PIECES = [
    *(*WORDS.doors, *WORDS.secret_doors, *WORDS.traps, *WORDS.rubble, *WORDS.furniture, *CONTENT.heroes),
    *(
        "Goblin",
        "Orc",
        "Skeleton",
        "Stairway",
        "TreasureChestTrap",
        "LetterA",
        "LetterB",
        "LetterC",
        "Yeti",
        "Odd",
    ),
]
NOTES = (
    "A  It holds 20 gold.",
    "B: A lever. The chest is trapped, and costs 2 Body.",
    "Wandering monster: Goblin",
)
RICH = xml(
    f"{TWO_ROOMS}, Goblin G3, LetterA H2, LetterB D4, TreasureChest I2", *NOTES, more=dark(1, 5, 26, 15)
)


def scribble(seed):
    """Pieces thrown at a part of the board, with no care for what they land on."""
    chance = Random(seed)
    across, down = chance.choice([(4, 4), (10, 8), (27, 20)])

    def place():
        return chance.randint(0, across), chance.randint(0, down)

    pieces = [
        "{} {}/{} {}".format(chance.choice(PIECES), *place(), chance.choice(list(FACINGS)))
        for _ in range(chance.choice([0, 3, 12, 40]))
    ]
    rock = [dark(*place(), chance.randint(1, 26), chance.randint(1, 19)) for _ in range(chance.randint(0, 5))]
    found = understood(
        xml(", ".join(pieces), *NOTES, more="".join(rock) + dark(1, 1, 26, 19) * (seed % 5 == 0))
    )
    start = chance.choice(found.starts)
    return found.build(Choices(start, chance.choice(found.aims(start)), "Goblin"))[0]


def played_out(quest, seed=1):
    match = Match.new(game_named("heroquest"), 1, seed, {"quest": quest})
    play_on(match, bot_named("steady", seed), MOST_MOVES)
    assert match.audit() == []
    return match.outcome


def test_any_scribble_with_any_choices_can_be_finished():
    assert {
        seed: found for seed in (*range(150), 832, 1093) if (found := faults(scribble(seed), CONTENT))
    } == {}


@pytest.mark.parametrize("seed", range(0, 30, 5))
def test_a_scribble_plays_to_an_ending(seed):
    assert played_out(scribble(seed), seed)


@pytest.mark.parametrize("kind", ["clear", "slay", "reach", "search", "escape"])
def test_each_kind_of_objective_can_be_won_with_a_sealed_room_in_the_way(kind):
    found = understood(
        xml("DoorIn 0/2 leftward, Goblin G3, LetterA H2, Stairway J2", *NOTES, more=dark(1, 5, 26, 15))
    )
    usual = found.usual_choices()
    aim = next(aim for aim in found.aims(found.starts[1]) if aim.kind == kind)

    assert played_out(found.build(usual._replace(start=found.starts[1], aim=aim))[0]).won


def test_a_damaged_file_is_read_or_refused_and_nothing_else():
    reports = [report(damaged(RICH, seed)) for seed in range(300)]

    assert all(error.startswith("cafe.xml: line ") for each in reports for error in each.errors)
    assert 20 < sum(not each.errors for each in reports) < 280


def test_a_match_needs_its_file_no_longer(tmp_path):
    (path := tmp_path / "quest").write_text(RICH, encoding="utf-8")
    match, bot = tabletop.new_match("heroquest", seed=3, quest=path), tabletop.bot("steady", seed=1)
    for _ in range(12):
        match.play(bot.choose(match))
    match.save(tmp_path / "save.json")
    path.unlink()

    loaded = tabletop.load(tmp_path / "save.json")._match
    again = Match.new(loaded.game, 2, loaded.origin.seed, loaded.origin.options)
    for move in loaded.history:
        again.play(move)

    assert again.digest() == loaded.digest() == match.digest()
    assert str(tmp_path) not in (tmp_path / "save.json").read_text(encoding="utf-8")


@needs_fans
@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("aelle-and-cullwych", (18, 17, 4, 10, "Dread Warrior")),
        ("everyones-a-suspect", (13, 20, 5, 6, "Orc")),
        ("enter-the-crypt", (15, 6, 2, 9, "Skeleton")),
        ("ein-eisiger-empfang", (3, 8, 0, 0, "Dread Warrior")),
        ("improved", (3, 12, 0, 0, None)),
    ],
)
def test_a_fans_quest_is_counted_and_played(file, counts):
    facts = check_quest(read_document(FANS / f"{file}.xml"), CONTENT).facts

    assert (
        tuple(facts[key] for key in ("monsters", "doors", "secret_doors", "floor_traps", "wandering"))
        == counts
    )
    assert played_out(FANS / f"{file}.xml")
