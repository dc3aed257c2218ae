"""Reading boards/heroquest/, and checking that its files agree with each other."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from tabletop.games.heroquest.content import (
    COLUMNS,
    PLAIN_DIE,
    ROWS,
    SKULL,
    Board,
    Content,
    FurnitureKind,
    Gear,
    HeroCard,
    MonsterCard,
    Numbers,
    Spell,
    TreasureCard,
)
from tabletop.rules.content import Entry, by_name, check_names
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError

HEROES = 4

_Row = Annotated[str, Meta(pattern=f"^[.A-Z]{{{COLUMNS}}}$")]
# The aims that each side's rules know for each kind of spell.
_HERO_AIMS = {"linger": ("hero", "monster"), "heal": ("hero",), "burn": ("monster",), "genie": ("monster",)}
_DREAD_AIMS = {
    "linger": ("hero", "heroes-here"),
    "burn": ("hero", "heroes-here", "room", "line"),
    "rust": ("gear",),
    "escape": ("self",),
    "summon": ("self",),
}


class _Board(Entry, frozen=True):
    rows: Annotated[list[_Row], Meta(min_length=ROWS, max_length=ROWS)]
    furniture: list[FurnitureKind]


class _Heroes(Entry, frozen=True):
    heroes: Annotated[list[HeroCard], Meta(min_length=HEROES, max_length=HEROES)]


class _Spells(Entry, frozen=True):
    spells: list[Spell]
    dread_spells: list[Spell]


def load_content(edition: Edition) -> Content:
    board, spells = edition.read("board", _Board), edition.read("spells", _Spells)
    content = Content(
        numbers=edition.read("numbers", Numbers),
        board=Board(board.rows),
        furniture=by_name("board", board.furniture),
        heroes=by_name("heroes", edition.read("heroes", _Heroes).heroes),
        monsters=edition.entries("monsters", MonsterCard),
        gear=edition.entries("gear", Gear),
        spells=by_name("spells", spells.spells),
        dread_spells=by_name("spells", spells.dread_spells),
        treasure=edition.entries("treasure", TreasureCard, key="cards"),
    )
    if problems := [*_unknown_names(content), *_unplayable(content)]:
        raise ContentError(*problems)
    return content


def _unknown_names(content: Content) -> Iterator[str]:
    for hero in content.heroes.values():
        yield from check_names("heroes", hero.name, hero.gear, content.gear)
    for gear in content.gear.values():
        yield from check_names("gear", gear.name, gear.users, content.heroes)
        yield from check_names("gear", gear.name, [gear.twice_against], content.monsters)
    for spell in content.dread_spells.values():
        for band in spell.bands:
            yield from check_names("spells", spell.name, band.monsters, content.monsters)
    for card in content.treasure.values():
        yield from check_names("treasure", card.name, [card.gear], content.gear)


def _unplayable(content: Content) -> Iterator[str]:
    if SKULL not in content.numbers.combat_die:
        yield "numbers.toml: combat_die needs a skull, or no blow could land."
    if not any(card.count and not card.is_reward for card in content.treasure.values()):
        yield "treasure.toml: the deck needs a card that goes back in, or it would run out."
    if sum(bool(hero.picks) for hero in content.heroes.values()) > len(content.elements):
        yield "spells.toml: there must be an element for each hero who picks one."
    for gear in content.gear.values():
        if gear.potion and not (gear.effect or gear.power == "heal"):
            yield f'gear.toml: {gear.name} is a potion, so it needs an effect or power = "heal".'
    for spells, aims in ((content.spells, _HERO_AIMS), (content.dread_spells, _DREAD_AIMS)):
        for spell in spells.values():
            if spell.target not in aims.get(spell.work, ()):
                yield f"spells.toml: {spell.name} cannot {spell.work} with target = {spell.target!r}."
            if spell.work == "linger" and not spell.effect:
                yield f"spells.toml: {spell.name} needs an effect."
            if spell.work == "summon" and all(band.up_to < len(PLAIN_DIE) for band in spell.bands):
                yield f"spells.toml: {spell.name} needs a band for every roll of the die."
