"""Reading boards/horrified/, and checking that its files agree with each other."""

from collections import Counter
from collections.abc import Iterator

from tabletop.games.horrified.content import (
    FRENZY,
    Badge,
    Content,
    Item,
    MonsterCard,
    Numbers,
    Perk,
    Space,
    SpaceId,
    Villager,
)
from tabletop.games.horrified.monster_phase import TOWN_EVENTS
from tabletop.games.horrified.monsters.roster import AnyMonster
from tabletop.games.horrified.setup import heroes_for, perks_for
from tabletop.rules.content import Entry, by_name, check_names, copies, one_way_paths
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError


class _Board(Entry, frozen=True):
    size: tuple[int, int]
    hospital: SpaceId
    spaces: list[Space]


class _Monsters(Entry, frozen=True):
    monsters: list[AnyMonster]


def load_content(edition: Edition, most_players: int) -> Content:
    board = edition.read("board", _Board)
    monsters = edition.read("monsters", _Monsters).monsters
    content = Content(
        numbers=edition.read("numbers", Numbers),
        board_size=board.size,
        hospital=board.hospital,
        spaces=by_name("board", board.spaces),
        items=edition.entries("items", Item),
        badges=edition.entries("heroes", Badge),
        villagers=edition.entries("villagers", Villager),
        perks=edition.entries("perks", Perk),
        cards=edition.entries("cards", MonsterCard),
        monsters=by_name("monsters", sorted(monsters, key=lambda monster: monster.frenzy)),
    )
    # The paths can only be followed once every name on them is known.
    if problems := [
        *(list(_unknown_names(content)) or _bad_paths(content)),
        *_unplayable(content, most_players),
    ]:
        raise ContentError(*problems)
    return content


def _unknown_names(content: Content) -> Iterator[str]:
    spaces = content.spaces
    land = [space.name for space in spaces.values() if not space.water]
    yield from check_names("board", "hospital", [content.hospital], land)
    for space in spaces.values():
        yield from check_names("board", space.name, space.lit_paths, land)
        yield from check_names("board", space.name, space.water_paths, spaces)
    for item in content.items.values():
        yield from check_names("items", item.name, [item.place], land)
    for badge in content.badges.values():
        yield from check_names("heroes", badge.name, [badge.start], land)
    for villager in content.villagers.values():
        yield from check_names("villagers", villager.name, [villager.enters, villager.safe], land)
    for perk in content.perks.values():
        yield from check_names("perks", perk.name, [perk.monster], content.monsters)
    for monster in content.monsters.values():
        yield from check_names("monsters", monster.name, monster.places(), land)
        yield from check_names("monsters", monster.name, monster.named_items(), content.items)
        yield from check_names(
            "monsters", f"the figure of {monster.name}", [monster.figures[0].name], [monster.name]
        )
        for figure in monster.figures:
            yield from check_names("monsters", figure.name, [figure.start], spaces if figure.swims else land)
    for card in content.cards.values():
        owner = content.monsters.get(card.monster or "")
        swims = owner is not None and owner.figures[0].swims
        yield from check_names("cards", card.name, [card.monster], content.monsters)
        yield from check_names("cards", card.name, [card.villager], content.villagers)
        yield from check_names("cards", card.name, [card.place], spaces if swims else land)
        yield from check_names("cards", card.name, card.strikes, [*content.figures, FRENZY])
        yield from check_names("cards", card.name, [card.event], owner.events if owner else TOWN_EVENTS)


def _bad_paths(content: Content) -> Iterator[str]:
    spaces = content.spaces.values()
    one_way = [
        *one_way_paths({space.name: space.lit_paths for space in spaces}),
        *one_way_paths({space.name: space.water_paths for space in spaces}),
    ]
    yield from one_way
    if not one_way and not (content.lit_paths.is_connected() and content.all_paths.is_connected()):
        yield "board.toml: some spaces cannot be reached from the others."


def _unplayable(content: Content, most_players: int) -> Iterator[str]:
    for item in content.items.values():
        if item.count and not (item.colour and item.place):
            yield f"items.toml: {item.name} is in the bag, so it needs a colour and a place."
    for card in content.cards.values():
        needed = (card.event == "villager", card.event == "withdraw")
        if (bool(card.villager), bool(card.place)) != needed:
            yield f"cards.toml: the villager or place of {card.name} does not fit its event."
    arrivals = Counter(card.villager for card in content.cards.values() for _ in range(card.count))
    for villager in content.villagers:
        if arrivals[villager] > 1:
            yield f"cards.toml: {villager} can enter only once, but is on {arrivals[villager]} cards."
    if content.numbers.solo_terror >= content.numbers.terror_limit:
        yield "numbers.toml: solo_terror must be below terror_limit."
    if len(copies(content.items.values())) < content.numbers.starting_items:
        yield "items.toml: there are too few items to start a game."
    if len(content.badges) < most_players or not heroes_for(content, 1):
        yield f"heroes.toml: there are too few heroes for 1 to {most_players} players."
    if len(perks_for(content, most_players)) < most_players or not perks_for(content, 1):
        yield "perks.toml: there are too few perks to start a game."
