import shutil
from collections import Counter

import pytest

from tabletop.assets import BOARDS
from tabletop.games.dark_venture.loading import load_content
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError
from tests.games.dark_venture.scenario import CONTENT
from tests.games.rulebook import rule_ids

NAMED = {
    "Tors the Weird": ("Human", (3, 3, 4, 6), 34),
    "Ether Rider": ("Warlock", (4, 4, 5, 3), 34),
    "Ir'rak the Feared": ("Varpen", (5, 6, 3, 2), 36),
    "Dhargon Egg": ("Dhargon", (0, 0, 0, 0), 8),
    "Dhargon Collector": ("Dhargon", (4, 4, 5, 2), 24),
    "Bohmerk Glut": ("Bohmerk", (2, 2, 1, 2), 14),
    "Bohmerk Slog": ("Bohmerk", (4, 2, 1, 2), 24),
    "Bohmerk Terror": ("Bohmerk", (7, 3, 1, 2), 36),
    "Egg King": ("Eggman", (5, 3, 4, 4), 32),
    "Eggman Soldier": ("Eggman", (3, 3, 2, 3), 18),
    "Orpal Wanderer": ("Orpal", (3, 2, 1, 1), 16),
    "Horse": ("Beast", (2, 5, 1, 2), 20),
}


def tally(expansion):
    """How many cards of the five decks have each label, or are quests of each kind."""
    kinds = CONTENT.locations | CONTENT.character_of | CONTENT.item_of | CONTENT.quests
    counts = Counter()
    for deck, cards in CONTENT.decks.items():
        for card in cards if deck != "resources" else ():
            if kinds[card].expansion == expansion:
                counts.update({deck, *CONTENT.labels.get(card, ())})
    return counts


@pytest.mark.rule("DV-27", "DV-28", "DV-G35")
def test_the_cards_with_the_expansion_mark():
    counts = tally(expansion=True)
    expected = {"locations": 8, "characters": 18, "hero": 3, "follower": 1, "enemy": 14}
    expected |= {"items": 15, "weapon": 7, "armour": 1, "object": 7, "heroic": 9, "side": 12}

    assert {label: counts[label] for label in expected} == expected
    assert sum(item.kind == "resource" and item.expansion for item in CONTENT.item_of.values()) == 34
    assert all(counts[tool] for tool in ("Smelting Kiln", "Hammer & Anvil", "Small Animal Trap"))


@pytest.mark.rule("DV-G19")
def test_the_core_decks():
    counts = tally(expansion=False)
    enemies = [card for card in CONTENT.character_of.values() if card.role == "enemy" and not card.expansion]
    expected = {"locations": 20, "characters": 36, "hero": 8, "follower": 6, "enemy": 22, "Horse": 1}
    expected |= {"items": 48, "weapon": 14, "armour": 8, "potion": 10, "object": 16, "heroic": 16, "side": 28}

    assert {label: counts[label] for label in expected} == expected
    assert min(counts["water"], counts["building"]) >= 4
    assert counts["Orpal Wanderer"] == 3
    assert [sum(card.faction == faction for card in enemies) for faction in ("Beast", "Ghost")] == [3, 2]


@pytest.mark.rule("DV-G20", "DV-14")
def test_the_scale_of_the_cards():
    for card in (card for card in CONTENT.characters.values() if card.name not in NAMED):
        power, *others = card.attributes
        if card.role == "hero":
            assert sum(card.attributes) == 16 and set(card.attributes) <= {2, 3, 4, 5, 6}, card
            assert 32 <= card.health <= 40 and card.weapon_holding, card
        elif card.role == "follower":
            assert set(card.attributes) <= {2, 3, 4} and 16 <= card.health <= 22, card
        else:
            assert (power, card.health) in ((2, 12), (4, 22), (7, 36)) and set(others) <= {1, 2, 3, 4, 5}, (
                card
            )
    for item in CONTENT.items.values():
        assert item.kind != "weapon" or 1 <= item.modifiers["attack"] <= 4, item
        assert item.kind != "armour" or 1 <= item.modifiers["armour"] <= 3, item
    assert sum((card.role, card.faction) == ("hero", "Warlock") for card in CONTENT.characters.values()) >= 2


@pytest.mark.rule("DV-G21", "DV-X02")
def test_the_named_characters():
    cards, counts = CONTENT.characters, tally(expansion=True)
    copies = {
        "Dhargon Collector": 2,
        "Dhargon Egg": 3,
        "Bohmerk Glut": 3,
        "Bohmerk Slog": 2,
        "Bohmerk Terror": 1,
    }

    assert {
        name: (cards[name].faction, cards[name].attributes, cards[name].health) for name in NAMED
    } == NAMED
    assert {name: counts[name] for name in copies} == copies


@pytest.mark.rule("DV-42", "DV-43")
def test_the_expansion_locations_that_count_as_water_and_as_buildings():
    def tagged(tag):
        return {
            name for name, place in CONTENT.locations.items() if place.expansion and CONTENT.is_a(name, tag)
        }

    assert tagged("water") == {
        "Hatchet Waterfall",
        "Poison Pond",
        "Deathbed Isle Forge",
        "Deathbed Isle Crater",
    }
    assert tagged("building") == {"Deathbed Isle Forge", "Egg Outpost"}


@pytest.mark.rule("DV-G18")
def test_quests_pay_on_their_scale_and_say_their_counts():
    for quest in CONTENT.quests.values():
        assert quest.points in {"heroic": (4, 5), "side": (1, 2)}[quest.kind], quest
        assert all(task.count == 1 or str(task.count) in task.words for task in quest.tasks), quest


def test_the_rulebook_gives_each_rule_once():
    ids = [f"DV-{number:02}" for number in range(1, 44)]
    ids += [f"DV-L{number}" for number in range(1, 9)] + [f"DV-A{number:03}" for number in range(66, 104)]
    for letter, count in {"G": 35, "X": 28, "T": 2}.items():
        ids += [f"DV-{letter}{number:02}" for number in range(1, count + 1)]

    assert sorted(rule_ids("dark-venture")) == sorted(ids)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("characters", '["Thorn Staff"]', '["Thorn Stuff"]', "did you mean Thorn Staff"),
        ("characters", 'becomes = "Bohmerk Slog"', 'becomes = "Bohmerk Slug"', "did you mean Bohmerk Slog"),
        ("characters", 'role = "hero"', 'role = "follower"', "too few heroes"),
        ("quests", 'what = "mighty"', 'what = "mightly"', "did you mean mighty"),
        ("quests", "Giant-Killer", "Horse", "Two cards are both called Horse"),
        ("quests", "Giant-Killer", "Death to Giants", "cannot be named in a move"),
        ("omens", 'hour = "dusk"', 'hour = "noon"', "omens for the dusk"),
        ("omens", '"Dhargon Egg"', '"Dragon Egg"', "did you mean Dhargon Egg"),
        ("items", 'name = "Meat"', 'name = "Mutton"', "there must be Meat"),
        ("items", 'crafts = ["smelt"]', "", "able to smelt"),
        ("numbers", "targets = [", "targets = [9, ", "targets"),
    ],
)
def test_a_fault_in_the_files_is_named(tmp_path, file, old, new, message):
    folder = shutil.copytree(BOARDS / "dark-venture", tmp_path / "box")
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    with pytest.raises(ContentError, match=message):
        load_content(Edition(folder))
