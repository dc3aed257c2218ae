import pytest

from tabletop.games.heroquest.quests.quest import Treasure
from tests.games.heroquest.heroscribe.drawn import TWO_ROOMS, built, names, report, warned, xml

MARKED = f"{TWO_ROOMS}, Orc I4, LetterA 7.5/2.8, LetterB D2, TreasureChest I2"


def notes_of(*notes):
    return built(xml(MARKED, *notes)).notes


@pytest.mark.parametrize(
    "label", ["A  ", "A - ", "A: ", "A. ", "a) ", "(A) ", "A ", "A\n", "<b>A</b>: ", "A\t"]
)
def test_a_note_belongs_to_its_letter(label):
    (note,) = notes_of(f"\n{label}The floor is warm.")

    assert (note.letter, names([note.square]), note.text) == ("A", "G3", "The floor is warm.")
    assert (note.trigger, note.referee) == ("reveal", True)


def test_a_note_may_hold_several_and_a_paragraph_goes_on_from_its_letter():
    quest = built(xml(MARKED, "A cold wind blows.", "B: One.\nMore.\nA: Two.", "Three.", "B: Four.", "Last."))

    assert [note.text for note in quest.notes] == ["Two.\nThree.", "One.\nMore.\nFour."]
    assert quest.remarks == ("A cold wind blows.", "Last.")


def test_a_note_with_no_mark_is_shown_at_the_start():
    text = xml(MARKED, "D - Beware.")

    assert built(text).remarks == ("D - Beware.",)
    assert "Note D has no mark" in warned(text)


@pytest.mark.parametrize(
    ("words", "treasure"),
    [
        ("The chest contains 84 gold coins.", Treasure(84)),
        ("Inside are 1,200 Gold Pieces.", Treasure(1200)),
        ("If a hero searches for treasure, he finds a gem worth two hundred gold.", Treasure(200)),
        ("The chest contains twenty-five gold coins.", Treasure(25)),
        ("The chest contains one thousand two hundred and fifty gold coins.", Treasure(1250)),
        ("The chest contains a hundred and seventeen gold coins.", Treasure(117)),
        ("The chest contains 1 500 gold coins.", Treasure(1500)),
        ("In der Truhe liegen 30 Goldmünzen.", Treasure(30)),
        ("The cupboard holds two healing potions. Each restores 3 Body Points.", Treasure(healing=(3, 3))),
        ("There is a Potion of Healing here.", Treasure(items=("Potion of Healing",))),
        ("The first to search finds a battleaxe worth 450 gold.", Treasure(items=("Battle Axe",))),
        ("The tomb holds 5gp and Borin\u2019s Armour.", Treasure(5, ("Borin's Armor",))),
        ("A hero will find the Wizard's Staff.", Treasure(items=("Wizard's Staff",))),
    ],
)
def test_plain_treasure_is_given_on_a_search(words, treasure):
    (note,) = notes_of(f"A  {words}")

    assert (note.trigger, note.treasure, note.referee, note.text) == ("search", treasure, False, words)


@pytest.mark.parametrize(
    "words",
    [
        "The chest holds a Helmet or a Shield.",
        "If the Elf is here, he finds 50 gold.",
        "Roll a die: the chest contains 10 gold per pip.",
        "The orc wields a Crossbow.",
        "The hermit asks for 20 gold.",
        "The chest does not contain the Spirit Blade.",
    ],
)
def test_anything_else_is_left_to_the_players(words):
    (note,) = notes_of(f"A  {words}")

    assert (note.treasure, note.referee, note.text) == (None, True, words)


def test_a_rule_is_shown_on_sight_and_its_treasure_waits_for_the_search():
    find = "The chest is trapped, and costs 2 Body Points. It contains 70 gold."
    quest = built(xml(MARKED, f"A  The orc is asleep. {find}"))

    assert [(note.trigger, note.text) for note in quest.notes] == [
        ("reveal", "The orc is asleep."),
        ("search", find),
    ]
    assert (quest.notes[1].treasure, quest.furniture[0].trap.damage) == (Treasure(70), 2)


def test_treasure_in_a_corridor_is_found_by_stepping_on_it():
    (note,) = built(xml("Stairway B2, Door B1, Orc H1, LetterA F1", "A  Here lie 5 gold coins.")).notes

    assert (note.trigger, note.treasure) == ("enter", Treasure(5))


@pytest.mark.parametrize(
    ("note", "monster", "is_exact"),
    [
        ("Wandering monster: Mummy.", "Mummy", True),
        ("WANDERING MONSTER IN THIS QUEST - fimir", "Abomination", True),
        ("Wanderng monster: Chaos warrior", "Dread Warrior", True),
        ("Streunendes Monster: Chaoskrieger", "Dread Warrior", True),
        ("The wandering monster for this quest is a Zombie.", "Zombie", True),
        ("Good luck.\nWandering Monster:\nSkeleton", "Skeleton", True),
        ("Wandering Monsters in this Quest: 2 Orcs", "Orc", False),
        ("Wandering monster: Skelton", "Skeleton", False),
        ("Wandering monster: Ice Gremlin", "Goblin", False),
        ("Wandering monster: Chaos Sorcerer", "Dread Sorcerer", False),
        ("Wandering monster: Bob", None, False),
        ("Wandering monster: ", None, False),
    ],
)
def test_the_wandering_monster_in_its_many_spellings(note, monster, is_exact):
    text = xml(MARKED, note)

    assert (report(text).facts["wandering"], built(text).wandering) == (monster, monster or "Orc")
    assert ("wandering monster" not in warned(text)) == is_exact
