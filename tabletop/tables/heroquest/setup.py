"""Sharing out the heroes and choosing what to play, before a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, campaign_quest
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.rules.files import Document
from tabletop.rules.game import Game
from tabletop.rules.options import Options
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture, icon
from tabletop.scene.theme import BRASS, CREAM, GOLD, HEADING, INK, LAMP, SMALL
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, split_across, switch
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.importing import ImportScreen
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.parts.choices import captioned, card_cells, choice_card, heading
from tabletop.tables.title import Setup

CAMPAIGN, ONE_QUEST, RANDOM, OWN = "The campaign", "One quest", "A random dungeon", "Your own quest"
_WAYS = {
    CAMPAIGN: "Our own story in ten quests, saved between evenings. Gold and gear carry over.",
    ONE_QUEST: "",
    RANDOM: "A fresh quest every time, as hard as the difficulty that you choose.",
    OWN: "",
}
_OWN_PICTURE = "quest-4"
_DIFFICULTIES = {
    "gentle": "For children: Zargon spreads his blows, and the fallen return.",
    "normal": "Zargon plays to win.",
    "hard": "Zargon plays as well as he can.",
}
_HOUSE_RULES = {
    "wide_figures": "Figures block any line across their square",
    "weapon_dice": "Attack dice go by the weapon alone",
    "strict_healing": "No last healing spell once a hero has acted",
    "open_furniture": "Furniture does not block the way",
    "no_close_shots": "No crossbow shot at a diagonal neighbour",
}


def set_up_words(game: Game[Any, Content], options: Options) -> str:
    quest = options["quest"]
    way = f"Quest {quest}" if isinstance(quest, int) else RANDOM if quest == "random" else quest["name"]
    house_rules = ", house rules" * any(options[name] for name in _HOUSE_RULES)
    return f"{CAMPAIGN if options['campaign'] else way}, {options['difficulty']}{house_rules}"


class DungeonSetup(Setup):
    def __init__(self, game: Game[Any, Content], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._content = game.content
        self._seats: list[int] = []  # of each hero
        self._own: Quest | None = None
        self.chosen = {"way": CAMPAIGN, "quest": 1, "difficulty": "normal"}
        self.chosen |= dict.fromkeys(_HOUSE_RULES, False)

    def options(self, players: int, seed: int) -> dict[str, object]:
        chosen, way = self.chosen, self.chosen["way"]
        return {
            "heroes": self._shared_among(players),
            "campaign": way == CAMPAIGN,
            "quest": {CAMPAIGN: 1, ONE_QUEST: chosen["quest"], RANDOM: "random", OWN: self._own}[way],
            "difficulty": chosen["difficulty"],
            **{name: chosen[name] for name in _HOUSE_RULES},
        }

    def offer(self, quest: Document) -> Dialog:
        return ImportScreen(quest, self._content, self._take_own)

    def seat_choice(self, seat: int, players: int, rect: FRect) -> Node:
        choice, seats = Node(rect), self._shared_among(players)
        for index, (name, card) in enumerate(self._content.heroes.items()):
            row, place = divmod(index, 2)
            cell = split_across((0, row * rect.height / 2, rect.width, rect.height / 2 - 6), 2)[place]
            portrait = choice.add(ART.portrait(name, cell, 5))
            ribbon = centred(cell.width / 2, cell.height - 11, cell.width - 8, 26)
            if seats[index] == seat:
                portrait.holding(Box(portrait.area, None, LAMP, 5, 2), ART.name_ribbon(name, ribbon))
            else:
                portrait.tint = "#404050"
                portrait.add(icon("plus", centred(cell.width / 2, cell.height / 2, 26), CREAM))
            portrait.key, portrait.on_click = f"{name} for {seat}", partial(self._take, index, seat)
            words = f"**Body {card.body}, Mind {card.mind}, attack {card.attack}.** {card.text}"
            portrait.explain = partial(
                tip, name, words + ("" if seats[index] == seat else "\nPress to take this hero.")
            )
        return choice

    def remove_seat(self, seat: int) -> None:
        self._seats = []

    def game_choices(self, rect: FRect) -> Node:
        area, chosen = Node(rect), self.chosen
        levels = {name: name.capitalize() for name in _DIFFICULTIES}
        masters = {False: "Computer as Zargon", True: "A person as Zargon"}
        area.holding(
            heading("The game"),
            switch(
                "difficulty",
                (150, 0, 290, 34),
                levels,
                chosen["difficulty"],
                lambda value: self.choose(difficulty=value),
            ),
            Label(
                _DIFFICULTIES[chosen["difficulty"]],
                SMALL.sized(16).coloured(CREAM),
                (452, 0, 410, 34),
                "left",
            ),
            switch(
                "zargon",
                (rect.width - 376, 0, 376, 34),
                masters,
                self.person_is_game_master,
                self._seat_zargon,
            ),
        )
        *cells, last = card_cells(rect, len(_WAYS) + 1)
        return area.holding(*map(self._way_card, _WAYS, cells), self._house_rules(last))

    def _shared_among(self, players: int) -> list[int]:
        heroes = len(self._content.heroes)
        if set(self._seats) != set(range(players)):
            self._seats = [index * players // heroes for index in range(heroes)]
        return list(self._seats)

    def _take(self, hero: int, seat: int) -> None:
        """Nobody is left without a hero: one who would be gets one in exchange."""
        giver = self._seats[hero]
        if self._seats.count(giver) == 1:
            self._seats[self._seats.index(seat)] = giver
        self._seats[hero] = seat
        self.changed()

    def _way_card(self, way: str, rect: FRect) -> Node:
        number = self.chosen["quest"]
        picture = {
            CAMPAIGN: f"quest-{CAMPAIGN_LENGTH}",
            ONE_QUEST: f"quest-{number}",
            RANDOM: "",
            OWN: _OWN_PICTURE,
        }[way]
        own = self._own.name if self._own else "From HeroScribe, or by you."
        words = _WAYS[way] or (
            own if way == OWN else f"{number}. {campaign_quest(self._content, number).name}"
        )
        choose = self.browse if way == OWN and not self._own else partial(self.choose, way=way)
        scene = Picture(looks.quest_picture(picture), (7, 7, rect.width - 14, 102), radius=4)
        parts = captioned(scene, way, words, 70 if _WAYS[way] else 24)
        if way == ONE_QUEST:
            abreast = -(-CAMPAIGN_LENGTH // 2)
            for index in range(CAMPAIGN_LENGTH):
                row, place = divmod(index, abreast)
                cell = split_across((24, 170 + 33 * row, rect.width - 48, 29), abreast)[place]
                look: Look = "chosen" if index + 1 == number else "plain"
                pick = partial(self.choose, way=ONE_QUEST, quest=index + 1)
                parts.append(Button(str(index + 1), cell, pick, look=look, key=f"quest {index + 1}"))
        if way == OWN:
            parts.append(
                Button("Choose a file", (24, 184, rect.width - 48, 36), self.browse, symbol="search")
            )
        return choice_card(way, rect, choose, parts, chosen=way == self.chosen["way"])

    def _house_rules(self, rect: FRect) -> Node:
        panel = Panel("panel", rect).raised(4)
        panel.add(Label("House rules", HEADING.sized(20).coloured(GOLD), (10, 12, rect.width - 20, 26)))
        for index, (name, words) in enumerate(_HOUSE_RULES.items()):
            row, is_on = panel.add(Node((16, 42 + 39 * index, rect.width - 32, 38))), self.chosen[name]
            box = row.add(Box((0, 8, 22, 22), LAMP if is_on else INK, BRASS, 4))
            if is_on:
                box.add(icon("tick", box.area.inflate(-5, -5), INK))
            row.add(Label(words, SMALL.sized(15.5).coloured(CREAM), (31, 0, row.size.x - 31, 38), "left"))
            row.key, row.on_click = name, partial(self.choose, **{name: not is_on})
        return panel

    def _seat_zargon(self, is_person: bool) -> None:
        self.person_is_game_master = is_person
        self.changed()

    def _take_own(self, quest: Quest) -> None:
        self._own = quest
        self.choose(way=OWN)
