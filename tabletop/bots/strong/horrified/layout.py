"""The features that the network is shown, in order. Each is a whole number from 0 to its `top`.

`features.py` works them out. The trainer in build/trainer/ takes its layout from here, so any change
to this file needs a new training.
"""

from typing import NamedTuple

# The Bride counts as a monster of her own, whose task is her dial.
FIGURES = ("Dracula", "Mummy", "Frankenstein", "Creature", "Wolf Man", "Invisible Man", "Bride")
ABILITIES = ("none", "collect", "study", "lead", "jump-to-hero", "jump-to-monster", "jump-anywhere")
EFFECTS = ("dawn", "actions", "overstock", "rush", "taxi", "hurry", "repel", "deliver", "gather", "drive")
SLOT_STRENGTHS = (1, 2, 3)
SPACES, PILES, COFFINS = 26, 15, 4

# For each figure: the most that is told of its task, and the work in each step of it. An action is about 2.
LONGEST = (4, 20, 11, 19, 6, 5, 8)
WORK = (15, 3, 3, 3, 10, 12, 3)
DEFEAT_WORK = 20

NEAR = 8  # a nearness is this less the actions that it takes to get there
FAR = 12  # no way counts as longer
FADE = (16, 11, 8, 5, 3, 2, 1, *[0] * (FAR - 6))  # what is left of a pull, by the length of the way
RIVER_ITEMS = 3  # of each colour, that are counted toward the river


class Feature(NamedTuple):
    name: str
    top: int
    is_ordered: bool = True


def _of_figure(figure: str, longest: int) -> list[Feature]:
    return [
        Feature(f"{figure}: at large, and then ready to be defeated", 2),
        Feature(f"{figure}: steps left of the task", longest),
        Feature(f"{figure}: steps that the heroes cannot pay for", longest),
        Feature(f"{figure}: space", SPACES, is_ordered=False),
        Feature(f"{figure}: frenzied", 1),
        Feature(f"{figure}: events to come", 3),
        Feature(f"{figure}: closeness to its prey", 5),
    ]


def _of_hero_and_figure(figure: str, longest: int) -> list[Feature]:
    return [
        Feature(f"{figure}: steps of the task that the hand pays for", longest),
        Feature(f"{figure}: the hand pays for the defeat", 1),
        Feature(f"{figure}: nearness to the task", NEAR),
        Feature(f"{figure}: the same, with something to pay", NEAR),
        Feature(f"{figure}: pull of the task", 24),
        Feature(f"{figure}: nearness to a defeat that is paid for", NEAR + 1),
        Feature(f"{figure}: its closeness to the hero", 5),
    ]


TOWN = (
    Feature("0 once the turn is ended, or else 1 more than the actions left", 7),
    Feature("players", 5, is_ordered=False),
    Feature("monster cards", 30),
    Feature("items that they will bring", 19),
    Feature("villagers that they will bring", 10),
    Feature("terror", 6),
    Feature("monster phases to be skipped", 1),
    Feature("work left", 40),
    Feature("work left, less what there is time for", 30),
    Feature("perks held", 6),
    Feature("items held", 24),
    *(each for pair in zip(FIGURES, LONGEST, strict=True) for each in _of_figure(*pair)),
    Feature("red strength lacking", 30),
    Feature("yellow strength lacking", 32),
    Feature("red strength on the board", 16),
    Feature("yellow strength on the board", 12),
    Feature("items on the board", 28),
    *(
        Feature(f"slots of {strength} {state}", 2)
        for strength in SLOT_STRENGTHS
        for state in ("free", "with no item held", "with none on the board either")
    ),
    *[Feature("a coffin stands", 1)] * COFFINS,
    *[Feature("items in a pile", 5)] * PILES,
    Feature("closeness of Frankenstein to the Bride", FAR),
    Feature("villagers", 6),
    Feature("their steps to safety", 20),
    Feature("villagers a step from it", 2),
    Feature("villagers with no hero", 5),
    Feature("dice against villagers in the next phase", 16),
    Feature("dice against villagers later", 20),
)

HERO = (
    Feature("ability", len(ABILITIES) - 1, is_ordered=False),
    Feature("items", 12),
    Feature("red strength", 24),
    Feature("yellow strength", 18),
    *(Feature(f"{colour} items", 5) for colour in ("red", "yellow", "blue")),
    *(Feature(f"items for a slot of {strength}", 3) for strength in SLOT_STRENGTHS),
    Feature("the Cure", 1),
    *(Feature(f"perks: {effect}", 2) for effect in EFFECTS),
    Feature("Hunted", 1),
    Feature("the Soul", 1),
    Feature("turns to wait", 4, is_ordered=False),
    Feature("space", SPACES, is_ordered=False),
    Feature("nearness to another hero", NEAR),
    *(each for pair in zip(FIGURES, LONGEST, strict=True) for each in _of_hero_and_figure(*pair)),
    *(Feature(f"pull of all {kind} on the board", 24) for kind in ("items", "red", "yellow", "rare items")),
    Feature("pull of the best pile", 24),
    Feature("pull of the best pile of rare items", 16),
    Feature("items within reach", 6),
    Feature("shortness of the quickest rescue", FAR),
    Feature("pull of all rescues", 14),
    Feature("villagers here", 3),
    Feature("nearness to a villager", NEAR),
    Feature("dice against the hero in the next phase", 20),
    Feature("the same, with too few items to cancel them", 16),
    Feature("dice against the hero later", 24),
)
