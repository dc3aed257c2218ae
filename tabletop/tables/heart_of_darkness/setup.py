"""Choosing protagonists and what to play, before a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.games.heart_of_darkness.content import Content
from tabletop.rules.chance import Chance
from tabletop.rules.game import Game
from tabletop.rules.options import Options
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label, Picture
from tabletop.scene.theme import CREAM, SMALL
from tabletop.scene.widgets import Button, Look, split_across, switch
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.parts.casting import CastingSetup
from tabletop.tables.parts.choices import captioned, card_cells, choice_card, heading

# Each with its picture, the part of it to show, and what it is.
_WAYS = {
    "The island": (
        "board-basic",
        (0.3, 0.28, 0.6, 0.36),
        "Complete a quest for each player, hail the boat by radio, and all reach the Harbor.",
    ),
    "Western Shores": (
        "board-western-shores",
        (0, 0.22, 0.5, 0.3),
        "The same escape, with our own tidal flats: rich at low tide, and deadly at high.",
    ),
    "The campaign": (
        "scenarios/5",
        (0.08, 0, 0.84, 1),
        "Our own story in five scenarios, saved between evenings. Its ending depends on your hope.",
    ),
    "One scenario": ("", (0.08, 0, 0.84, 1), ""),
}


def set_up_words(game: Game[Any, Content], options: Options) -> str:
    way = "The island" if options["variant"] == "basic" else "Western Shores"
    if options["campaign"] or options["scenario"]:
        way = "The campaign" if options["campaign"] else f"Scenario {options['scenario']}"
    return f"{way}, {options['difficulty']}{', open hands' * options['open_hands']}"


class IslandSetup(CastingSetup):
    art = ART
    anyone = "Anyone"

    def __init__(self, game: Game[Any, Content], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._content = game.content
        self.chosen = {
            "way": "The island",
            "difficulty": "normal",
            "open_hands": False,
            "scenario": 1,
        }

    def roles(self, players: int) -> dict[str, str]:
        return {
            name: f"Strength {entry.strength}, sanity {entry.sanity}. {entry.text}"
            for name, entry in self._content.protagonists.items()
        }

    def options(self, players: int, seed: int) -> dict[str, object]:
        chosen = self.chosen
        return {
            "protagonists": self.cast(players, Chance.seeded(~seed)),
            "variant": "western-shores" if chosen["way"] == "Western Shores" else "basic",
            "campaign": chosen["way"] == "The campaign",
            "scenario": chosen["scenario"] if chosen["way"] == "One scenario" else None,
            "difficulty": chosen["difficulty"],
            "open_hands": chosen["open_hands"],
        }

    def game_choices(self, rect: FRect) -> Node:
        area, chosen = Node(rect), self.chosen
        levels = {name: name.capitalize() for name in ("easy", "normal", "hard")}
        hands = {False: "The Silence", True: "Open hands"}
        advice = (
            "Open hands are for learning: all may talk."
            if chosen["open_hands"]
            else "Hands stay hidden, and nobody may talk."
        )
        area.holding(
            heading("The game"),
            switch(
                "difficulty",
                (160, 0, 340, 34),
                levels,
                chosen["difficulty"],
                lambda value: self.choose(difficulty=value),
            ),
            switch(
                "hands",
                (530, 0, 300, 34),
                hands,
                chosen["open_hands"],
                lambda value: self.choose(open_hands=value),
            ),
            Label(advice, SMALL.sized(16).coloured(CREAM), (846, 0, rect.width - 850, 34), "left"),
        )
        return area.holding(*map(self._way_card, _WAYS, card_cells(rect, len(_WAYS))))

    def _way_card(self, way: str, rect: FRect) -> Node:
        name, crop, words = _WAYS[way]
        number, scenarios = self.chosen["scenario"], self._content.campaign.scenarios
        inside = FRect(7, 7, rect.width - 14, 120)
        picture = Picture(f"{ART.folder}/{name or f'scenarios/{number}'}", inside, crop=crop, radius=4)
        parts = captioned(
            picture, way, words or f"{number}. {scenarios[number - 1].name}", 62 if words else 24
        )
        if not words:
            for index, cell in enumerate(split_across((30, 196, rect.width - 60, 32), len(scenarios)), 1):
                pick = partial(self.choose, way="One scenario", scenario=index)
                look: Look = "chosen" if index == number else "plain"
                parts.append(Button(str(index), cell, pick, look=look, key=f"scenario {index}"))
        return choice_card(way, rect, partial(self.choose, way=way), parts, chosen=way == self.chosen["way"])
