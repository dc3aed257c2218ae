"""Horrified's content and the network's layout, written as the C++ header box.h."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, permutations, product
from typing import Any

from tabletop.bots.steady.horrified.scarabs import moves_needed
from tabletop.bots.strong.horrified import layout, network, weights
from tabletop.bots.strong.horrified.tasks import sailing
from tabletop.games.horrified.content import FRENZY, HIT, POWER, Content, SpaceId
from tabletop.games.horrified.monsters.mummy import EMPTY, RING, Tablet
from tabletop.rules.content import copies

COLOURS = ("red", "yellow", "blue")
OFF = -1
_ROW = 32  # spaces in a row of distances, and what the features are padded to a multiple of


def set_of(names: Iterable[str], box: Sequence[str]) -> int:
    """Each name takes the first of its copies that is still free."""
    found = 0
    for name in names:
        found |= next(1 << at for at, each in enumerate(box) if each == name and not found >> at & 1)
    return found


def place_in(names: Iterable[str], name: str | None) -> int:
    return OFF if name is None else list(names).index(name)


def header(content: Content) -> str:
    lines = []
    for declaration, value in (_board(content) | _pieces(content) | _tasks(content) | _network()).items():
        sizes, inner = "", value
        while isinstance(inner, list):
            sizes, inner = f"{sizes}[{len(inner)}]", inner[0]
        lines.append(f"constexpr {declaration}{sizes} = {_spelt(value)};\n")
    return "".join(lines)


def _spelt(value: object) -> str:
    """A list is an array, and a tuple a struct."""
    if isinstance(value, list | tuple):
        return f"{{{', '.join(map(_spelt, value))}}}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _set(members: Iterable[object]) -> int:
    return sum(1 << at for at, is_member in enumerate(members) if is_member)


def _board(content: Content) -> dict[str, object]:
    spaces, graphs = list(map(SpaceId, content.spaces)), (content.lit_paths, content.all_paths)

    def steps(graph: Any, start: str) -> list[int]:
        row = [graph.distance(start, to) if start in graph and to in graph else layout.FAR for to in spaces]
        return row + [layout.FAR] * (_ROW - len(row))

    return {
        "uint8_t STEPS": [[steps(graph, start) for start in spaces] for graph in graphs],
        "Set NEIGHBOURS": [[set_of(each.neighbours.get(at, ()), spaces) for at in spaces] for each in graphs],
        "Set LAND": set_of(content.lit_paths.neighbours, spaces),
        "int HOSPITAL": spaces.index(content.hospital),
        "int PILES": [at for at, space in enumerate(spaces) if content.items_at[space]],
        "int TERROR_LIMIT": content.numbers.terror_limit,
        "int SOLO_TERROR": content.numbers.solo_terror,
        "int STARTING_ITEMS": content.numbers.starting_items,
        "int HIT_FACES": content.numbers.die.count(HIT),
        "int POWER_FACES": content.numbers.die.count(POWER),
    }


def _pieces(content: Content) -> dict[str, object]:
    items, perks, cards = (
        [kinds[name] for name in copies(kinds.values())]
        for kinds in list[dict[str, Any]]((content.items, content.perks, content.cards))
    )
    space, badges = list(content.spaces).index, content.badges.values()
    kinds = sorted({(item.colour, item.strength) for item in items})

    def figure(name: str | None) -> object:
        return "FRENZY" if name == FRENZY else place_in(layout.FIGURES, name)

    def constant(name: str) -> str:
        return name.upper().replace("-", "_")

    return {
        "Item ITEMS": [
            (
                constant(item.colour),
                item.strength,
                space(item.place),
                kinds.index((item.colour, item.strength)),
            )
            for item in items
        ],
        "Set OF_COLOUR": [_set(item.colour == colour for item in items) for colour in COLOURS],
        "Set STRENGTH_BITS": [_set(item.strength & bit for item in items) for bit in (1, 2, 4)],
        "Set ITEMS_AT": [_set(item.place == place for item in items) for place in content.spaces],
        "Set SLOT_ITEMS": [
            _set((item.colour, item.strength) == ("blue", strength) for item in items)
            for strength in (0, *layout.SLOT_STRENGTHS)
        ],
        "Badge BADGES": [(badge.actions, space(badge.start), constant(badge.ability)) for badge in badges],
        "Set SOLO_BADGES": _set(badge.solo for badge in badges),
        "Villager VILLAGERS": [(space(each.enters), space(each.safe)) for each in content.villagers.values()],
        "int VILLAGER_COUNT": len(content.villagers),
        "Perk PERKS": [(constant(perk.effect), perk.amount, figure(perk.monster)) for perk in perks],
        "Set SOLO_PERKS": _set(perk.solo for perk in perks),
        "int DAWN_ITEMS": next(perk.amount for perk in perks if perk.effect == "dawn"),
        "Card CARDS": [
            (
                card.items,
                constant(card.event),
                figure(card.monster),
                place_in(content.villagers, card.villager),
                place_in(content.spaces, card.place),
                card.steps,
                card.move,
                card.dice,
                [*map(figure, card.strikes), *[OFF] * (3 - len(card.strikes))],
            )
            for card in cards
        ],
    }


def _tasks(content: Content) -> dict[str, object]:
    monsters: list[Any] = [content.monster_of[figure] for figure in layout.FIGURES]
    dracula, mummy, couple, creature, wolf, man, _ = monsters
    his, hers = couple.dials
    spaces, few = list(content.spaces), range(layout.RIVER_ITEMS + 1)
    halves = product(permutations(range(RING // 2 + 1, RING + 1)), permutations(range(1, RING // 2 + 1)))

    def sailed(mark: int, red: int, yellow: int, blue: int) -> int:
        return sailing(creature.river[mark:], ("red",) * red + ("yellow",) * yellow + ("blue",) * blue)

    def colours(*names: str) -> list[int]:
        return [COLOURS.index(name) for name in names]

    return {
        "int STARTS": [spaces.index(content.figures[figure].start) for figure in layout.FIGURES],
        "int PLACES": [place_in(spaces, getattr(monster, "place", None)) for monster in monsters],
        "int TASKS": [
            len(dracula.coffins),
            0,
            his.full,
            len(creature.river),
            len(wolf.slots),
            len(man.evidence),
            hers.full,
        ],
        "int TASK_COLOURS": colours("red", mummy.colour, his.colour, "red", wolf.colour, "red", hers.colour),
        "int DEFEAT_COLOURS": colours(
            dracula.defeat.colour,
            mummy.defeat.colour,
            his.colour,
            "red",
            wolf.defeat.colour,
            man.defeat.colour,
            hers.colour,
        ),
        "int DEFEAT_TOTALS": [
            dracula.defeat.total,
            mummy.defeat.total,
            1,
            0,
            wolf.defeat.total,
            man.defeat.total,
            1,
        ],
        "Set COFFINS": set_of(dracula.coffins, spaces),
        "int SMASH": dracula.smash.total,
        "int SCARABS": RING,
        "int TABLETS": [moves_needed(Tablet([EMPTY, *high, *low])) for high, low in halves],
        "uint8_t SAILING": [
            [[[sailed(mark, red, yellow, blue) for blue in few] for yellow in few] for red in few]
            for mark in range(len(creature.river) + 1)
        ],
        "int SLOTS": list(wolf.slots),
        "Set EVIDENCE": set_of(man.evidence, spaces),
        "int STALK": man.stalk,
    }


def _network() -> dict[str, object]:
    found: dict[str, object] = {"int FIRST": network.FIRST, "int SECOND": network.SECOND}
    found |= {f"float {name}": value for name, value in vars(weights).items() if name.isupper()}
    found |= {f"int {name}": list(getattr(layout, name)) for name in ("WORK", "FADE")}
    found |= {f"int {name}": getattr(layout, name) for name in ("DEFEAT_WORK", "NEAR", "FAR", "RIVER_ITEMS")}
    for name, features in {"TOWN": layout.TOWN, "HERO": layout.HERO}.items():
        *starts, rows = accumulate((feature.top + 1 for feature in features), initial=0)
        padding = [0] * (-len(features) % _ROW)
        found[f"int {name}_WIDTH"], found[f"int {name}_ROWS"] = len(features) + len(padding), rows
        found[f"int {name}_STARTS"] = starts + padding
        found[f"uint8_t {name}_TOPS"] = [feature.top for feature in features] + padding
        found[f"bool {name}_ORDERED"] = [feature.is_ordered for feature in features] + padding
    return found
