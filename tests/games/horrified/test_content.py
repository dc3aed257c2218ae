"""The figures of the published game, written out a second time."""

from collections import Counter

import pytest

from tests.games.horrified.scenario import CONTENT, hero, scenario

# Space | lit paths | water paths
BOARD = """
Cave | Camp | Lagoon
Camp | Cave, West Bridge | -
Precinct | Fountain | -
Inn | Fountain | -
Barn | Theatre | -
Dungeon | Tower | -
West Bridge | Camp, Fountain, Mansion | Lagoon, River
Fountain | West Bridge, Precinct, Inn, Theatre | -
Theatre | Fountain, Barn, Tower, East Bridge | -
Tower | Theatre, Dungeon, Docks | -
Docks | Tower | Waterfront
East Bridge | Theatre, Shop | River, Waterfront
Mansion | West Bridge, Abbey, Lamp | -
Abbey | Mansion, Crypt | Lagoon
Crypt | Abbey | -
Lamp | Mansion, Museum, Church, Shop | -
Museum | Lamp | -
Shop | Lamp, East Bridge, Laboratory | -
Church | Lamp, Hospital, Graveyard | -
Hospital | Church | -
Graveyard | Church | -
Laboratory | Shop, Institute | -
Institute | Laboratory | Waterfront
Lagoon | - | Cave, Abbey, West Bridge
River | - | West Bridge, East Bridge
Waterfront | - | East Bridge, Docks, Institute
"""
# Item | strength | place | copies
RED = """
Dart | 2 | Inn | 2
Shovel | 2 | Graveyard | 2
Fire Poker | 3 | Mansion | 2
Knife | 3 | Docks | 2
Pitchfork | 4 | Barn | 2
Bear Trap | 4 | Shop | 1
Speargun | 4 | Institute | 1
Rapier | 5 | Theatre | 2
Torch | 5 | Barn | 2
Pistol | 6 | Precinct | 2
Rifle | 6 | Barn | 1
Silver Cane | 6 | Shop | 1
"""
YELLOW = """
Flower | 2 | Docks | 2
Garlic | 2 | Inn | 2
Wine | 2 | Church | 2
Mirrored Box | 3 | Mansion | 2
Stake | 3 | Abbey | 2
Tablet | 3 | Museum | 1
Canopic Jar | 3 | Museum | 1
Tarot Deck | 3 | Camp | 1
Violin | 3 | Camp | 1
Crucifix | 4 | Church | 2
Wolfsbane | 4 | Camp | 2
Charm | 4 | Camp | 1
Scroll of Thoth | 4 | Museum | 1
"""
BLUE = """
Anatomy Text | 1 | Institute | 2
Centrifuge | 1 | Laboratory | 2
Kite | 1 | Tower | 2
Analysis | 2 | Institute | 2
Experiment | 2 | Laboratory | 2
Research | 2 | Tower | 2
Searchlight | 2 | Precinct | 1
Telescope | 2 | Mansion | 1
Camera | 3 | Laboratory | 1
Cosmic Ray Diffuser | 3 | Tower | 1
Nebularium | 3 | Tower | 1
Fossil | 3 | Camp | 1
Monocane Mixture | 3 | Inn | 1
Rotenone | 3 | Institute | 1
"""
# Villager | enters at | safe at
VILLAGERS = """
Dr. Cranley | Laboratory | Precinct
Dr. Reed | Institute | Camp
Prof. Pearson | Cave | Museum
Maleva | Camp | Shop
Fritz | Tower | Institute
Maria | Barn | Camp
Wilbur & Chick | Shop | Dungeon
Renfield | Docks | Hospital
Elizabeth | Mansion | Tower
Lucy | Theatre | Mansion
"""
# Hero | actions | start
HEROES = """
Archaeologist | 4 | Docks
Courier | 4 | Shop
Mayor | 5 | Theatre
Scientist | 4 | Institute
Explorer | 3 | Camp
Inspector | 4 | Precinct
Professor | 4 | Hospital
"""
# Perk | copies
PERKS = """
Break of Dawn | 2
Late into the Night | 2
Overstock | 2
Rush | 2
Taxi Ride | 2
Hurry | 1
Repel | 1
Special Delivery | 1
Conduct an Investigation | 1
Visit from the Detective | 1
Brandish Crucifix | 1
Show of Force | 1
Hunter Becomes Prey | 1
Power of the Ancients | 1
Mob Justice | 1
"""
# Card | copies | items | whose event | strikes, with Z for frenzy | move | dice
CARDS = """
Former Employer | 1 | 3 | Dr. Cranley | I Z | 1 | 2
The Ichthyologist | 1 | 3 | Dr. Reed | C Z | 1 | 2
Egyptian Expert | 1 | 3 | Prof. Pearson | M Z | 2 | 2
Fortune Teller | 1 | 3 | Maleva | W Z | 1 | 2
Hurried Assistant | 1 | 3 | Fritz | F B Z | 1 | 2
The Innocent | 1 | 3 | Maria | F B Z | 1 | 3
The Delivery | 1 | 3 | Wilbur & Chick | F B Z | 1 | 3
Worried Fiancee | 1 | 3 | Elizabeth | F B Z | 1 | 2
Insane Survivor | 1 | 3 | Renfield | D Z | 2 | 2
The Enthralled | 1 | 3 | Lucy | D Z | 2 | 1
On the Move | 2 | 3 | - | Z | 3 | 2
Form of the Bat | 1 | 2 | Dracula | M B I | 1 | 2
Sunrise | 1 | 0 | Dracula | I F Z | 1 | 2
Hypnotic Gaze | 1 | 2 | Dracula | M I C | 1 | 2
Thief | 3 | 2 | Invisible Man | M C F | 1 | 3
The Hunt Is On | 3 | 2 | Wolf Man | C D Z | 1 | 2
Reincarnated Soul | 3 | 0 | Mummy | W D I | 1 | 2
The Meeting | 3 | 2 | Frankenstein | C W I | 2 | 1
Retreat to the Lagoon | 1 | 0 | Creature | W B Z | 1 | 3
Retreat to the River | 1 | 0 | Creature | W B Z | 1 | 3
Retreat to the Waterfront | 1 | 0 | Creature | W B Z | 1 | 3
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def written(entries, *columns):
    return [
        [
            entry.name,
            *(str(column(entry) if callable(column) else getattr(entry, column)) for column in columns),
        ]
        for entry in entries
    ]


@pytest.mark.rule("HO-82")
def test_the_board():
    spaces = CONTENT.spaces.values()
    paths = {space.name: [set(space.lit_paths), set(space.water_paths)] for space in spaces}

    assert paths == {name: [set(each.split(", ")) - {"-"} for each in kinds] for name, *kinds in rows(BOARD)}
    assert [sum(len(kinds[kind]) for kinds in paths.values()) / 2 for kind in (0, 1)] == [23, 8]
    assert {space.name for space in spaces if space.water} == {"Lagoon", "River", "Waterfront"}
    assert CONTENT.lit_paths.distance("Graveyard", "Dungeon") == 7


@pytest.mark.rule("HO-82")
@pytest.mark.parametrize(
    ("colour", "table"), [("red", RED), ("yellow", YELLOW), ("blue", BLUE)], ids=["red", "yellow", "blue"]
)
def test_the_items(colour, table):
    items = [item for item in CONTENT.items.values() if item.colour == colour]

    assert written(items, "strength", "place", "count") == rows(table)
    assert sum(item.count for item in items) == 20


@pytest.mark.rule("HO-82")
def test_the_heroes_villagers_and_perks():
    assert written(CONTENT.badges.values(), "actions", "start") == rows(HEROES)
    assert written(CONTENT.villagers.values(), "enters", "safe") == rows(VILLAGERS)
    assert written(CONTENT.perks.values(), "count") == rows(PERKS)


@pytest.mark.rule("HO-82")
def test_the_monster_cards():
    def owner(card):
        return card.villager or card.monster or "-"

    def symbols(card):
        return " ".join("Z" if symbol == "frenzy" else symbol[0] for symbol in card.strikes)

    cards = CONTENT.cards.values()

    assert written(cards, "count", "items", owner, symbols, "move", "dice") == rows(CARDS)
    assert sum(card.count * card.items for card in cards) == 58


@pytest.mark.rule("HO-03", "HO-63")
def test_the_frenzy_numbers_and_the_river():
    order = ["Dracula", "Mummy", "Frankenstein", "Creature", "Wolf Man", "Invisible Man"]

    assert [(monster.frenzy, name) for name, monster in CONTENT.monsters.items()] == list(enumerate(order, 1))
    assert "".join(colour[0] for colour in CONTENT.monsters["Creature"].river) == "rybrbyrbybyrbrybyrb"


@pytest.mark.rule("HO-G01", "HO-40")
def test_attacks_roll_3_hits_1_power_and_2_blanks_in_6():
    game = scenario(
        hero("Mayor", "Inn"), monsters={"Creature": "Inn"}, cards=["Thief"], all_drawn=["monster_deck"]
    )
    for seed in range(2000):
        game.match.imagine(None, seed).play("end-turn", game.events.append)

    faces = Counter(face for event in game.told("rolled") for face in event.faces)
    expected = {"hit": 3000, "power": 1000, "blank": 2000}
    assert faces.total() == 6000
    # Fair dice stay under 13.8 in 999 trials of 1,000: chi-squared with 2 degrees of freedom.
    assert sum((faces[face] - count) ** 2 / count for face, count in expected.items()) < 13.8
