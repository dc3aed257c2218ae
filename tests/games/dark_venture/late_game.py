"""Positions late in the day, crowded with cards and scenes, from which even aimless play sometimes wins."""

from random import Random

from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    ISLE,
    NUMBERS,
    figure,
    player,
    scenario,
)

CARDS = {
    role: [card for card in CONTENT.character_of if CONTENT.is_a(card, role)]
    for role in ("hero", "follower", "enemy")
}
LONE_PLACES = [
    name for name, place in CONTENT.locations.items() if not place.partner and name not in (CROSSROADS, FORD)
]


def late_game(seed):
    random = Random(seed)
    count = 1 + seed % 3
    mode = "solo" if count == 1 else ("competitive", "co-op")[seed // 3 % 2]
    heroes, followers, enemies = (random.sample(cards, 6) for cards in CARDS.values())
    items, resources = random.sample(CONTENT.decks["items"], 15), random.sample(CONTENT.decks["resources"], 9)
    places, quests = random.sample(LONE_PLACES, 6), random.sample(CONTENT.decks["side"], 6)
    road = [FORD, *places[3:]]
    players = [
        player(
            heroes[seat],
            random.choice([CROSSROADS, FORD]),
            holding=items[seat:9:3] + resources[seat::3],
            hand=[places[seat], enemies[seat], *items[9 + seat :: 3]],
            quests=quests[seat::3],
            follower=followers[seat],
            points=(NUMBERS.days["short"].target(mode, count) or 5) - 2,
        )
        for seat in range(count)
    ]
    npcs = [figure(name, random.choice(road), health=5) for name in (*enemies[3:], followers[3])]
    return scenario(
        *players,
        mode=mode,
        npcs=npcs,
        road=road,
        isle=list(ISLE),
        round=5,
        dice=random.choices(range(1, 7), k=200),
        scenes=True,
    ).match
