"""Positions near the stairs, full of gear, spells and traps, from which even aimless play sometimes wins."""

from random import Random

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import Captive, FurnitureTrap, Objective
from tests.games.heroquest.scenario import CONTENT, chest, door, foe, hero, note, scenario, trap

OBJECTIVES = [
    Objective("reach", "Search the room.", letter="Z"),
    Objective("slay", "Slay Vaul."),
    Objective("rescue", "Free Mira."),
]


def late_game(seed):
    random = Random(seed)
    names = random.sample(list(CONTENT.heroes), 4)
    living = [
        hero(
            name,
            square,
            *random.sample(list(CONTENT.gear), 7),
            body=3,
            spells=random.sample(list(CONTENT.spells), 4),
        )
        for name, square in zip(names, ["D3", "C4"][: 1 + seed % 2], strict=False)
    ]
    dread = tuple(random.sample(list(CONTENT.dread_spells), 4))
    return scenario(
        *living,
        *(hero(name, None) for name in names[len(living) :]),
        players=1 + seed % 4,
        objective=OBJECTIVES[seed % 3],
        doors=[door("E3-F3", open=True), door("A3-B3", secret=True)],
        foes=[
            foe(
                "Dread Sorcerer",
                "H3",
                body=1,
                name="Vaul",
                spells=dread,
                escape=GRID.numbers["A5"],
                quarry=True,
            )
        ],
        captive=Captive("Mira", GRID.numbers["F2"]),
        traps=[trap(kind, square) for kind, square in (("pit", "D2"), ("spear", "E3"), ("block", "G4"))],
        furniture=[chest("E2", trap=FurnitureTrap(1, "A needle darts from the lock."))],
        notes=[note("E2", "search", letter="Z")],
        referee=seed % 5 == 4,
    ).match
