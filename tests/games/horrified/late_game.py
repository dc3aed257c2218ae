"""Positions that random play would hardly reach: full hands, crowded streets and tasks all but done."""

from random import Random

from tabletop.games.horrified.monsters.creature import Boat
from tabletop.games.horrified.monsters.dracula import Coffins
from tabletop.games.horrified.monsters.frankenstein import Humanity
from tabletop.games.horrified.monsters.invisible_man import Evidence
from tabletop.games.horrified.monsters.mummy import Tablet
from tabletop.games.horrified.monsters.wolf_man import Slots
from tabletop.games.horrified.setup import perks_for
from tabletop.rules.chance import Chance
from tabletop.rules.content import copies
from tabletop.rules.match import Match
from tabletop.rules.play import Position
from tests.games.horrified.scenario import CONTENT, GAME, hero, scenario, without

ON_MATS = ["Kite", "Research", "Research", "Fossil", "Garlic", "Torch", "Telescope", "Camera"]
NEARLY_DONE = {
    "Dracula": ("Cave", Coffins(["Cave"])),
    "Mummy": ("Museum", Tablet([1, 0, 2, 3, 4, 5, 6], [3])),
    "Frankenstein": ("Shop", Humanity([9, 8])),
    "Creature": ("Camp", Boat(17)),
    "Wolf Man": ("Laboratory", Slots([None, *ON_MATS[:4], None])),
    "Invisible Man": ("Precinct", Evidence([*ON_MATS[4:], None])),
}


def late_game(seed):
    """Each monster waits where its task is done, with a hero beside it."""
    random = Random(seed)
    players = 2 + seed % 4
    monsters = {name: NEARLY_DONE[name][0] for name in random.sample(list(NEARLY_DONE), 2 + seed % 3)}
    places = list(monsters.values()) * players
    items, perks = without(copies(CONTENT.items.values()), ON_MATS), perks_for(CONTENT, players)
    random.shuffle(items)
    random.shuffle(perks)
    heroes = [
        hero(name, places[seat], holding=items[:48][seat::players], perks=perks[:16][seat::players])
        for seat, name in enumerate(random.sample(list(CONTENT.badges), players))
    ]
    cards = copies(CONTENT.cards.values())
    waiting = [card for card in CONTENT.cards.values() if card.villager][seed % 2 :: 2]
    villagers = {card.villager: CONTENT.villagers[card.villager].enters for card in waiting}
    deck = without(cards, [card.name for card in waiting])
    random.shuffle(deck)
    tasks = [NEARLY_DONE[name][1] for name in monsters]
    game = scenario(
        *heroes,
        monsters=monsters,
        tasks=tasks,
        villagers=villagers,
        cards=deck[:12],
        all_drawn=["monster_deck"],
    )
    state, chance = game.state, Chance.seeded(seed)
    GAME.redeal(state, None, chance)
    return Match.at(GAME, game.match.origin, Position(state, chance))
