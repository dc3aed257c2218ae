"""Choosing heroes and monsters before a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.assets import slug
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.setup import FIRST_GAME, LEVELS, heroes_for
from tabletop.rules.chance import Chance
from tabletop.rules.game import Game
from tabletop.rules.options import Options
from tabletop.rules.words import counted, listed
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Label
from tabletop.scene.theme import CREAM, GOLD, HEADING, SMALL
from tabletop.scene.widgets import split_across, switch
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.casting import CastingSetup
from tabletop.tables.parts.choices import card_cells, choice_card, heading


def set_up_words(game: Game[Any, Content], options: Options) -> str:
    monsters = game.content.monsters.values()
    return f"Against {listed(each.title for each in monsters if slug(each.name) in options['monsters'])}"


class HorrifiedSetup(CastingSetup):
    art = ART
    anyone = "Any hero"

    def __init__(self, game: Game[Any, Content], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._content = game.content
        self._monsters = [name for name in self._content.monsters if slug(name) in FIRST_GAME]
        self._level = len(self._monsters)
        self._at_random = False

    def roles(self, players: int) -> dict[str, str]:
        badges = (self._content.badges[name] for name in heroes_for(self._content, players))
        return {badge.name: f"{counted(badge.actions, 'action')}. {badge.text}" for badge in badges}

    def options(self, players: int, seed: int) -> dict[str, object]:
        chance = Chance.seeded(~seed)
        chosen = [] if self._at_random else self._monsters
        others = [name for name in self._content.monsters if name not in chosen]
        chance.shuffle(others)
        return {"heroes": self.cast(players, chance), "monsters": (chosen + others)[: self._level]}

    def game_choices(self, rect: FRect) -> Node:
        area = Node(rect)
        levels = {count: f"{level}: {count}" for count, level in LEVELS.items()}
        area.add(heading("Monsters"))
        area.add(switch("level", (160, 0, 420, 34), levels, self._level, self._set_level))
        area.add(
            switch(
                "monsters",
                (604, 0, 240, 34),
                {False: "Chosen", True: "At random"},
                self._at_random,
                self._set_random,
            )
        )
        area.add(
            Label(self._advice(), SMALL.sized(16).coloured(CREAM), (860, 0, rect.width - 864, 34), "right")
        )
        cells = card_cells(rect, len(self._content.monsters))
        return area.holding(*map(self._monster_card, self._content.monsters.values(), cells))

    def _advice(self) -> str:
        left = self._level - (0 if self._at_random else len(self._monsters))
        if left:
            return f"{counted(left, 'monster')} will be drawn at random."
        return "Dracula and the Creature make a good first game."

    def _monster_card(self, monster: Monster[Any], rect: FRect) -> Node:
        chosen = monster.name in self._monsters and not self._at_random
        pictures = split_across((7, 7, rect.width - 14, 100), len(monster.figures), 0)
        portraits = [
            ART.portrait(figure.name, place, 4)
            for figure, place in zip(monster.figures, pictures, strict=True)
        ]
        for portrait in portraits:
            portrait.tint = None if chosen else "#8c88a0"
        words = f"{monster.task_text} {monster.defeat_text}"
        parts = [
            *portraits,
            ART.name_ribbon(monster.name, centred(rect.width / 2, 108, rect.width - 14, 30)),
            Label(monster.goal, HEADING.sized(14).coloured(GOLD), (10, 125, rect.width - 20, 18)),
            Label(
                words,
                SMALL.sized(15.5).coloured(CREAM),
                (12, 145, rect.width - 24, rect.height - 153),
                top=True,
            ),
        ]
        return choice_card(monster.name, rect, partial(self._toggle, monster.name), parts, chosen=chosen)

    def _set_level(self, level: int) -> None:
        self._level, self._monsters = level, self._monsters[:level]
        self.changed()

    def _set_random(self, at_random: bool) -> None:
        self._at_random = at_random
        self.changed()

    def _toggle(self, name: str) -> None:
        """One more than the level allows raises the level; at the top, it takes the oldest one's place."""
        if self._at_random:
            self._at_random, self._monsters = False, []
        if name in self._monsters:
            self._monsters.remove(name)
            self._level = max(min(LEVELS), self._level - 1)
        else:
            self._monsters = [*self._monsters, name][-max(LEVELS) :]
            self._level = max(self._level, len(self._monsters))
        self.changed()
