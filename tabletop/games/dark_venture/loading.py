"""Reading boards/dark-venture/, and checking that its files agree with each other."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import get_args

from tabletop.games.dark_venture.content import (
    HAND_DECKS,
    HOURS,
    ISLE_FORGE,
    MEAT,
    METAL,
    SEATS,
    WOODEN_SHIELD,
    Character,
    Content,
    Craft,
    Faction,
    Item,
    Length,
    Numbers,
    Omen,
    Quest,
)
from tabletop.games.dark_venture.story.content import SLEEPING_THIEF
from tabletop.games.dark_venture.story.loading import check_storybook, load_storybook
from tabletop.rules.content import check_names
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError


def load_content(edition: Edition) -> Content:
    content = Content(
        numbers=edition.read("numbers", Numbers),
        characters=edition.entries("characters", Character),
        items=edition.entries("items", Item),
        quests=edition.entries("quests", Quest),
        omens=edition.entries("omens", Omen),
        story=load_storybook(edition),
    )
    if problems := [*_unknown_names(content), *_unplayable(content)]:
        raise ContentError(*problems)
    return content


def _unknown_names(content: Content) -> Iterator[str]:
    characters = content.characters
    items = [item.name for item in content.items.values() if item.source == "items"]
    labels = sorted({"", *(label for labels in content.labels.values() for label in labels)})
    for character in characters.values():
        yield from check_names("characters", character.name, character.items, items)
        yield from check_names(
            "characters", character.name, [character.becomes, character.guards], characters
        )
    for quest in content.quests.values():
        yield from check_names("quests", quest.name, [task.what for task in quest.tasks], labels)
    for omen in content.omens.values():
        yield from check_names("omens", omen.name, omen.brings, characters)
    classes = sorted({word for item in content.items.values() for word in (item.kind, *item.classes)})
    yield from check_storybook(
        content.story, characters=characters, factions=get_args(Faction), items=content.items, classes=classes
    )


def _unplayable(content: Content) -> Iterator[str]:
    numbers = content.numbers
    cards = Counter([*content.locations, *content.character_of, *content.item_of, *content.quests])
    yield from (f"Two cards are both called {name}." for name, count in cards.items() if count > 1)
    yield from (f'{name} cannot be named in a move, for its " to ".' for name in cards if " to " in name)
    if sum(content.is_a(card, "hero") for card in content.character_of) < SEATS * numbers.heroes_offered:
        yield f"characters.toml: there are too few heroes for {SEATS} players."
    for name in (METAL, MEAT, WOODEN_SHIELD, SLEEPING_THIEF):
        if name not in content.items or content.items[name].source != "pile":
            yield f'items.toml: there must be {name}, with source = "pile".'
    for craft in get_args(Craft):
        if not any(craft in item.crafts for item in content.items.values()):
            yield f"items.toml: some item must be able to {craft}."
    if ISLE_FORGE not in content.locations:
        yield f"locations.toml: there must be a {ISLE_FORGE}."
    if not set(numbers.first_hand) <= set(HAND_DECKS):
        yield f"numbers.toml: first_hand may have only {', '.join(HAND_DECKS)}."
    for length in get_args(Length):
        if length not in numbers.days:
            yield f"numbers.toml: there must be a days.{length}."
    rounds_in_an_hour = ceil(max((day.rounds for day in numbers.days.values()), default=0) / len(HOURS))
    for hour in HOURS:
        if sum(omen.hour == hour for omen in content.omens.values()) < rounds_in_an_hour:
            yield f"omens.toml: the longest day needs {rounds_in_an_hour} omens for the {hour}."
