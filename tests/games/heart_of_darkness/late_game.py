"""Positions near the end, from which even aimless play sometimes wins."""

from random import Random

from tests.games.heart_of_darkness.scenario import BLANK, CONTENT, HIT, player, scenario

QUESTS = [quest.name for quest in CONTENT.quests.values() if not quest.western]
CURSES = list(CONTENT.curses)


def late_game(seed):
    random = Random(seed)
    cards = random.sample([card.name for card in CONTENT.cards.values() if card.count], 12)
    quests, curses = random.sample(QUESTS, 6), random.sample(CURSES, 3)
    players = [
        player(
            name,
            random.choice(["Swamp", "Village"] if seat == 0 else ["Harbor", "Swamp"]),
            *cards[seat::3],
            completed=[quests[seat]],
            quests=[quests[seat + 3]],
            curses=[curses[seat]],
            traps=1,
        )
        for seat, name in enumerate(random.sample(list(CONTENT.protagonists), 1 + seed % 3))
    ]
    return scenario(
        *players,
        spawns=(),
        dice=random.choices([HIT, BLANK], k=60),
        creatures={"Guardian": "Swamp", "Crawler 1": "Swamp", "Devourer 1": "Old Well"},
        guardian_health=4,
        darkness=6,
        round=9,
        hailed_in=7,
        boat_ready=True,
    ).match
