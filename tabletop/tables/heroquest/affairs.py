"""How things stand: the objective, the monsters on the board, and the cards of whoever acts."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from tabletop.games.heroquest import goals, stats
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.state import Adventure, Monster
from tabletop.games.heroquest.vocabulary import owned
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, CREAM, GOLD, HEADING, SMALL, STRONG, WINE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.layout import DECK_SCALE, FAN, FOES, GOAL, TREASURE_DECK
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.art import enlarged_card
from tabletop.tables.parts.fanning import fanned
from tabletop.tables.parts.pages import titled_parchment

_MOST_FOES = 6
_FOE_ROW = 28
_IN_HAND = ("banish", "revive", "return", "pierce", "hold")  # the powers that a player chooses to use
_HAND = FRect(FAN.topleft, (FAN.width - 58, FAN.height))
_MOST_FANNED = 4
_ELEMENTS = {"Air": "#2c6474", "Earth": "#3c6428", "Fire": "#983418", "Water": "#24488c"}
_PLAIN, _DREAD = "#484454", "#4c2470"


def fixtures(content: Content, view: Adventure, zargon: str, kept: Kept) -> Iterator[Node]:
    dungeon = view.dungeon
    yield kept.made((view.number, dungeon.title, goals.progress(view)), _goal, view)
    foes = dungeon.title, dungeon.monsters, dungeon.traps, view.round, view.phase, zargon
    yield kept.made(foes, _foes, content, view, zargon)
    words = "A search for treasure draws one. Gold and potions stay out, so the deck grows more dangerous."
    deck = ART.deck("treasure", len(dungeon.deck), TREASURE_DECK, DECK_SCALE)
    yield deck.explained(partial(tip, "Treasure deck", words))


class _Held(NamedTuple):
    piece: str
    name: str
    card: Callable[[], Card]
    picture: str
    colour: str
    how: str

    def tile(self) -> Node:
        return looks.tile(self.name, self.picture, self.colour)

    def tip(self) -> Node:
        return enlarged_card(self.card(), self.how)


def hand(content: Content, view: Adventure, layer: Node) -> Iterator[Spot]:
    """In a fan, or as rows of tiles if the cards would hide each other's names."""
    held = list(_held(content, view))
    is_fan = len(held) <= _MOST_FANNED
    places = fanned(len(held), _HAND) if is_fan else _racked(len(held))
    for each, (pos, scale, angle) in zip(held, places, strict=True):
        kind, make = (f"card {each.piece}", each.card) if is_fan else (f"tile {each.piece}", each.tile)
        yield Spot(kind, "fan", make, layer, pos, scale, angle, piece=each.piece, explain=each.tip)


def _held(content: Content, view: Adventure) -> Iterator[_Held]:
    """The active hero's spells and things to use; or, on his turn, Zargon's spells."""
    if view.phase == "zargon":
        for monster in view.dungeon.monsters:
            for name in monster.spells:
                card = partial(looks.spell_card, content, name, dread=True)
                picture, how = looks.spell_picture(name, dread=True), f"{monster.name} casts it."
                yield _Held(owned(monster.name, name), name, card, picture, _DREAD, how)
    elif hero := view.hero(view.turn.hero) if view.turn else None:
        for name in hero.spells:
            how = "Drag it onto its target. Casting is the turn's action, and the spell is then spent."
            colour = _ELEMENTS.get(content.spells[name].element, _PLAIN)
            card = partial(looks.spell_card, content, name)
            yield _Held(name, name, card, looks.spell_picture(name), colour, how)
        for gear in dict.fromkeys(stats.usable(content, hero)):
            if gear.potion or gear.thrown or gear.power in _IN_HAND:
                how = f"Drag it onto {f'the {hero.name}' if gear.potion else 'its target'}."
                picture, card = looks.gear_picture(gear.name), partial(looks.gear_card, gear)
                yield _Held(owned(hero.name, gear.name), gear.name, card, picture, _PLAIN, how)


def _racked(count: int) -> Iterator[tuple[Vector2, float, float]]:
    abreast = -(-count // 2)
    step = Vector2(looks.TILE) + (5, 4)
    scale = min(1, _HAND.width / abreast / step.x)
    for index in range(count):
        row, along = divmod(index, abreast)
        across = (along - (abreast - 1) / 2) * step.x * scale
        yield Vector2(_HAND.centerx + across, _HAND.top + (row + 0.5) * step.y), scale, 0


def _goal(view: Adventure) -> Node:
    dungeon, inner = view.dungeon, GOAL.width - 28
    return (
        titled_parchment(GOAL, looks.quest_title(view), 17, 53)
        .holding(
            Label(dungeon.objective.text, WRITING.sized(16.5), (14, 57, inner, 76)),
            ART.token_picture("objective", centred(25, 160, 26)),
            Label(
                goals.progress(view), STRONG.sized(15).coloured(WINE), (42, 134, GOAL.width - 54, 52), "left"
            ),
        )
        .explained(partial(tip, dungeon.title, dungeon.opening))
    )


def _foes(content: Content, view: Adventure, zargon: str) -> Node:
    panel, monsters = Panel("panel", FOES).raised(4), view.dungeon.monsters
    is_active = view.phase == "zargon"
    panel.holding(
        ART.face(looks.ZARGON, (9, 9, 38, 38)),
        Label("Zargon", HEADING.coloured(GOLD if is_active else CREAM), (53, 9, 90, 20), "left"),
        Label(f"Round {view.round}" if view.round else "", SMALL, (140, 10, 80, 19), "right"),
        Label(f"{zargon}, {view.difficulty}", SMALL.coloured(CREAM), (53, 28, 168, 19), "left"),
        Box((13, 52, FOES.width - 26, 1), "#c9a25a60"),
    )
    shown = monsters if len(monsters) <= _MOST_FOES else monsters[: _MOST_FOES - 1]
    for index, monster in enumerate(shown):
        panel.add(
            _foe(content, view, monster, FRect(10, 56 + index * _FOE_ROW, FOES.width - 20, _FOE_ROW - 1))
        )
    if more := len(monsters) - len(shown):
        panel.add(
            Label(f"and {more} more", SMALL, (10, 56 + len(shown) * _FOE_ROW, FOES.width - 20, _FOE_ROW))
        )
    if not monsters:
        wandering, inner = view.dungeon.wandering, FOES.width - 24
        panel.holding(
            Picture(
                looks.quest_picture(view.dungeon.picture), (12, 60, inner, 96), crop=looks.SCENE, radius=5
            ),
            Label("No monster is on the board.", BODY.sized(16), (12, 160, inner, 22)),
            ART.face(looks.standee_of("", wandering), (14, 188, 36, 36)),
            Label(
                f"Wandering monster:\n**{wandering}**", SMALL.sized(15.5), (57, 186, inner - 45, 40), "left"
            ),
        )
    return panel


def _foe(content: Content, view: Adventure, monster: Monster, rect: FRect) -> Node:
    row = Box(rect, "#1a1526", radius=5).explained(partial(looks.figure_tip, content, view, monster))
    row.targets = (monster.name,)
    row.add(ART.face(looks.figure_of(monster), (0, 0, rect.height, rect.height)))
    row.add(Label(monster.name, BODY.sized(14), (30, 0, 93, rect.height + 1), "left"))
    numbers = {
        "body": monster.body,
        "attack": stats.attack_dice(content, view, monster),
        "defend": stats.defend_dice(content, view, monster),
    }
    for index, (token, value) in enumerate(numbers.items()):
        x = 123 + 30 * index
        row.add(ART.token_picture(token, (x, 5, 17, 17)))
        row.add(Label(str(value), Style("title", 14), (x + 15, 4, 16, 19)))
    return row
