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
from tabletop.scene.theme import CREAM, GOLD, HEADING, SMALL, TITLE
from tabletop.scene.widgets import Button, split_across, switch
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.parts.casting import CastingSetup, choice_card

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
        self._chosen: dict[str, Any] = {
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
        chosen = self._chosen
        return {
            "protagonists": self.cast(players, Chance.seeded(~seed)),
            "variant": "western-shores" if chosen["way"] == "Western Shores" else "basic",
            "campaign": chosen["way"] == "The campaign",
            "scenario": chosen["scenario"] if chosen["way"] == "One scenario" else None,
            "difficulty": chosen["difficulty"],
            "open_hands": chosen["open_hands"],
        }

    def game_choices(self, rect: FRect) -> Node:
        area, chosen = Node(rect), self._chosen
        levels = {name: name.capitalize() for name in ("easy", "normal", "hard")}
        hands = {False: "The Silence", True: "Open hands"}
        advice = (
            "Open hands are for learning: all may talk."
            if chosen["open_hands"]
            else "Hands stay hidden, and nobody may talk."
        )
        area.holding(
            Label("The game", TITLE.coloured(GOLD), (4, 0, 150, 34), "left"),
            switch(
                "difficulty",
                (160, 0, 340, 34),
                levels,
                chosen["difficulty"],
                partial(self._set, "difficulty"),
            ),
            switch("hands", (530, 0, 300, 34), hands, chosen["open_hands"], partial(self._set, "open_hands")),
            Label(advice, SMALL.sized(16).coloured(CREAM), (846, 0, rect.width - 850, 34), "left"),
        )
        return area.holding(
            *map(self._way_card, _WAYS, split_across((0, 42, rect.width, rect.height - 42), len(_WAYS)))
        )

    def _way_card(self, way: str, rect: FRect) -> Node:
        name, crop, words = _WAYS[way]
        number, scenarios = self._chosen["scenario"], self._content.campaign.scenarios
        inside = FRect(7, 7, rect.width - 14, 120)
        parts: list[Node] = [
            Picture(f"{ART.folder}/{name or f'scenarios/{number}'}", inside, crop=crop, radius=4),
            Label(way, HEADING.sized(20).coloured(GOLD), (10, 134, rect.width - 20, 26)),
            Label(
                words or f"{number}. {scenarios[number - 1].name}",
                SMALL.sized(17).coloured(CREAM),
                (16, 162, rect.width - 32, 62 if words else 24),
                top=True,
            ),
        ]
        if not words:
            for index, cell in enumerate(split_across((30, 196, rect.width - 60, 32), len(scenarios)), 1):
                pick = partial(self._pick_scenario, index)
                parts.append(
                    Button(
                        str(index),
                        cell,
                        pick,
                        look="chosen" if index == number else "plain",
                        key=f"scenario {index}",
                    )
                )
        return choice_card(
            way, rect, partial(self._set, "way", way), parts, chosen=way == self._chosen["way"]
        )

    def _pick_scenario(self, number: int) -> None:
        self._chosen["scenario"] = number
        self._set("way", "One scenario")

    def _set(self, name: str, value: object) -> None:
        self._chosen[name] = value
        self.changed()
