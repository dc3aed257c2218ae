"""Each hero's sheet: name, player, Body, Mind, dice, gold and gear."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tabletop.games.heroquest import stats
from tabletop.games.heroquest.content import Content, Gear
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.games.heroquest.vocabulary import owned
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import ALARM, CREAM, GOLD, HEADING, LAMP, SMALL, WHITE, Style
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.layout import LEFT, column
from tabletop.tables.parts.readings import token_reading

_FATES = {"left": "has left", "dead": "dead"}
_NUMBERS = {
    "body": "At 0 the hero dies, unless healed at once.",
    "mind": "Dice for shaking off a spell. Any 6 does it.",
    "attack": "Dice against an adjacent monster. Each skull hits.",
    "defend": "Each white shield cancels a skull.",
    "gold": "Spent in the armoury, between quests.",
}
_LOW_BODY = 2
_GEAR = FRect(10, 79, 196, 52)
_GEAR_ROWS = (
    (5, 1, 38),
    (14, 2, 25),
    (999, 3, 17),
)  # for up to so many things: the rows, and each one's side


def sheet_rect(view: Adventure, hero: Hero) -> FRect:
    return column(LEFT, len(view.heroes), LEFT.height)[view.heroes.index(hero)]


def purse_rect(view: Adventure, hero: Hero) -> FRect:
    sheet = sheet_rect(view, hero)
    return FRect(sheet.right - 72, sheet.y + 29, 64, 22)


class Sheet(Panel):
    shadow = 4.0

    def __init__(self, content: Content, view: Adventure, hero: Hero, player: str) -> None:
        super().__init__("panel", sheet_rect(view, hero))
        self._content, self._view, self._hero = content, view, hero
        self.targets = (hero.name,)
        is_active = view.turn is not None and view.turn.hero == hero.name
        face = self.add(ART.face(hero.name, (8, 8, 44, 44)))
        face.explain = partial(looks.figure_tip, content, view, hero)
        fate = "" if view.phase == "armoury" else _FATES.get(hero.fate, "")
        face.alpha = 0.4 if fate else 1
        self.holding(
            Label(hero.name, HEADING.coloured(GOLD if is_active else CREAM), (57, 9, 110, 20), "left"),
            Label(
                fate or player, SMALL.sized(15.5).coloured(ALARM if fate else CREAM), (57, 30, 86, 20), "left"
            ),
        )
        gold = purse_rect(view, hero).move(-self.pos)
        self._number(gold.inflate(-4, -2), "gold", str(hero.gold))
        if hero.spells:
            spells = self.add(Node((self.size.x - 46, 9, 38, 20)))
            spells.add(ART.token_picture("note", (0, 0, 19, 19)))
            spells.add(Label(str(len(hero.spells)), Style("title", 15), (19, 0, 20, 20), "left"))
            spells.explain = partial(ART.token_tip, "note", "Spells to cast", "\n".join(hero.spells))
        self._numbers()
        self._gear()
        if is_active:
            self.add(Box(self.area, None, LAMP, 8, 2.5))

    def _numbers(self) -> None:
        content, view, hero = self._content, self._view, self._hero
        numbers = {
            "body": f"{hero.body}/{stats.full_body(content, hero)}",
            "mind": str(stats.mind(content, hero)),
            "attack": str(stats.attack_dice(content, view, hero)),
            "defend": str(stats.defend_dice(content, view, hero)),
        }
        x = 10
        for token, value in numbers.items():
            width = 66 if token == "body" else 44
            is_low = token == "body" and hero.body <= _LOW_BODY
            self._number(FRect(x, 54, width, 22), token, value, alarming=is_low)
            x += width

    def _number(self, rect: FRect, token: str, value: str, *, alarming: bool = False) -> None:
        self.add(token_reading(ART, token, value, _NUMBERS[token], rect, alarming=alarming))

    def _gear(self) -> None:
        carried = Counter(self._hero.gear)
        rows, side = next((rows, side) for most, rows, side in _GEAR_ROWS if len(carried) <= most)
        abreast = max(-(-len(carried) // rows), int(_GEAR.width // (side + 1)))
        top = _GEAR.centery - rows * (side + 1) / 2
        for index, (name, count) in enumerate(carried.items()):
            row, place = divmod(index, abreast)
            slot = Box(
                (_GEAR.x + place * _GEAR.width / abreast, top + row * (side + 1), side, side),
                "#4a4058",
                "#c9a25a60",
                5,
            )
            slot.add(looks.item_picture(name, slot.area))
            if count > 1:
                slot.add(
                    Label(str(count), Style("bold", 14, WHITE), (side - 12, side - 14, 12, 14)).outlined()
                )
            slot.piece = owned(self._hero.name, name)
            slot.targets = (slot.piece,)
            how = _how(self._view, self._hero, self._content.item(name))
            self.add(slot).explain = partial(looks.gear_tip, self._content, name, how)


def sheets(content: Content, view: Adventure, players: Sequence[str], kept: Kept) -> Iterator[Sheet]:
    for index, hero in enumerate(view.heroes):
        is_active, player = view.turn is not None and view.turn.hero == hero.name, players[hero.seat]
        basis = replace(hero, square=0), stats.is_in_pit(view, hero), index, is_active, player, view.phase
        yield kept.made(basis, Sheet, content, view, hero, player)


def _how(view: Adventure, hero: Hero, gear: Gear) -> str:
    if view.phase == "armoury":
        return "Drag it to another hero, or to the smith to sell it."
    if gear.potion or gear.power == "return":
        return f"Drag it onto the {hero.name} to use it, or onto another hero to give it."
    if gear.thrown or gear.power in ("banish", "pierce", "hold"):
        return "Drag it onto a monster to use it, or onto a hero to give it."
    if gear.power == "revive":
        return "Drag it onto a dead hero's sheet."
    return "It works by itself. Drag it onto a hero to give it."
