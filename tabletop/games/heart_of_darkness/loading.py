"""Reading boards/heart-of-darkness/, and checking that its files agree with each other."""

from collections import Counter
from collections.abc import Iterator

from tabletop.games.heart_of_darkness.content import (
    SEATS,
    Campaign,
    Card,
    Content,
    Curse,
    Location,
    Numbers,
    Places,
    Protagonist,
    Quest,
    Scenario,
    Spawn,
    SpawnEvent,
)
from tabletop.rules.content import Entry, by_name, check_names, one_way_paths
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError


class _Board(Entry, frozen=True):
    size: tuple[int, int]
    locations: list[Location]


class _Spawn(Entry, frozen=True):
    spawns: list[Spawn]
    events: list[SpawnEvent]


def load_content(edition: Edition) -> Content:
    board, spawn = edition.read("board", _Board), edition.read("spawn", _Spawn)
    content = Content(
        numbers=edition.read("numbers", Numbers),
        board_size=board.size,
        locations=by_name("board", board.locations),
        places=edition.read("places", Places),
        protagonists=edition.entries("protagonists", Protagonist),
        cards=edition.entries("loot", Card, key="cards"),
        quests=edition.entries("quests", Quest),
        curses=edition.entries("curses", Curse),
        spawns=by_name("spawn", spawn.spawns),
        events=by_name("spawn", spawn.events),
        campaign=edition.read("campaign", Campaign),
    )
    # The paths can only be followed once every name on them is known.
    if problems := [*(list(_unknown_names(content)) or _bad_paths(content)), *_unplayable(content)]:
        raise ContentError(*problems)
    return content


def _unknown_names(content: Content) -> Iterator[str]:
    everywhere, places = list(content.locations), content.places
    island = [location.name for location in content.locations.values() if not location.western]
    boards = {False: island, True: everywhere}
    for location in content.locations.values():
        yield from check_names("board", location.name, location.paths, everywhere)
    for key in ("heart", "start", "refuge", "lighthouse", "harbor", "sure_trap", "sure_ritual"):
        yield from check_names("places", key, [getattr(places, key)], island)
    yield from check_names("places", "gates", places.gates, island)
    yield from check_names("places", "tunnels", places.tunnels, everywhere)
    yield from check_names("places", "loot", places.loot, everywhere)
    personal = [card.name for card in content.cards.values() if card.kind == "personal"]
    for protagonist in content.protagonists.values():
        yield from check_names("protagonists", protagonist.name, [protagonist.item], personal)
    for quest in content.quests.values():
        yield from check_names("quests", quest.name, [*quest.begin.at, quest.task.at], boards[quest.western])
    for curse in content.curses.values():
        yield from check_names("curses", curse.name, [at for cure in curse.cures for at in cure.at], island)
    for spawn in content.spawns.values():
        outside_the_heart = [name for name in boards[spawn.western] if name != places.heart]
        yield from check_names("spawn", spawn.name, [spawn.at], outside_the_heart)
    for scenario in content.campaign.scenarios:
        named = [scenario.start, scenario.goal.gather, *(site.at for site in scenario.sites)]
        named += [lurker.at for lurker in scenario.creatures]
        yield from check_names("campaign", scenario.name, named, boards[scenario.western])
        yield from check_names("campaign", scenario.name, scenario.cards, content.cards)


def _bad_paths(content: Content) -> Iterator[str]:
    one_way = list(one_way_paths({each.name: each.paths for each in content.locations.values()}))
    yield from one_way
    if not one_way and not all(content.paths(western).is_connected() for western in (False, True)):
        yield "board.toml: some locations cannot be reached from the others."


def _unplayable(content: Content) -> Iterator[str]:
    cards = Counter([*content.cards, *content.quests, *content.curses, *content.spawns, *content.events])
    yield from (f"Two kinds of card are both called {name}." for name, count in cards.items() if count > 1)
    for card in content.cards.values():
        if card.kind == "personal" and card.count:
            yield f"loot.toml: {card.name} is personal, so it cannot have a count."
    if len(content.protagonists) < SEATS:
        yield f"protagonists.toml: there are too few protagonists for {SEATS} players."
    if content.numbers.supply.get("guardian") != 1:
        yield "numbers.toml: the supply must hold 1 guardian."
    if "normal" not in content.numbers.difficulties:
        yield "numbers.toml: one of the difficulties must be normal."
    if len(content.loot_deck(False)) < SEATS * content.numbers.starting_draw:
        yield "loot.toml: there are too few cards to start a game."
    if not any(ending.hope == ending.hope_per_player == 0 for ending in content.campaign.endings):
        yield "campaign.toml: one of the endings must need no hope."
    for scenario in content.campaign.scenarios:
        yield from (f"campaign.toml: {scenario.name} {fault}." for fault in _faults(content, scenario))


def _faults(content: Content, scenario: Scenario) -> Iterator[str]:
    numbers = content.numbers
    if Counter(lurker.kind for lurker in scenario.creatures) - Counter(numbers.supply):
        yield "has more creatures than the supply"
    if Counter(scenario.cards * SEATS) - Counter(content.loot_deck(scenario.western)):
        yield f"gives out more cards than there are for {SEATS} players"
    if any(site.cards for site in scenario.sites):
        yield "has a site that costs cards, which only a quest can"
    if scenario.gate_damage >= numbers.gate_strength:
        yield "starts with more damage than a gate can hold"
    if any(
        scenario.darkness + each.darkness > numbers.darkness_limit for each in numbers.difficulties.values()
    ):
        yield "can start with the game already lost"
