"""The options of a new game, and its first position (HQ-01, HQ-G01)."""

import os
from collections.abc import Mapping
from typing import get_args

from tabletop.assets import slug
from tabletop.games.heroquest.belongings import gain
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, RANDOM, choose_quest
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.state import Adventure, Difficulty, Dungeon, Hero, HouseRules
from tabletop.rules.chance import Chance
from tabletop.rules.options import Options, read_choice, read_names, read_switch, refuse_unknown

DIFFICULTIES: tuple[str, ...] = get_args(Difficulty)
SWITCHES: tuple[str, ...] = HouseRules.__struct_fields__


def read_options(content: Content, players: int, given: Mapping[str, object]) -> Options:
    options: Options = {
        "quest": _read_quest(given.get("quest", 1)),
        "difficulty": read_choice("difficulty", given.get("difficulty", DIFFICULTIES[0]), DIFFICULTIES),
        "campaign": read_switch("campaign", given.get("campaign", False)),
        "heroes": _read_seats(content, players, given.get("heroes")),
        "order": _read_order(content, given.get("order")),
        **{switch: read_switch(switch, given.get(switch, False)) for switch in SWITCHES},
    }
    refuse_unknown(given, options)
    if options["campaign"] and options["quest"] != 1:
        raise ValueError("quest cannot be chosen in a campaign, which plays them all in order.")
    return options


def _read_quest(value: object) -> int | str:
    """A file is not opened here, as a save carries its quest and must load without it."""
    word = str(value).strip() if type(value) is int or isinstance(value, str | os.PathLike) else ""
    if word in map(str, range(1, CAMPAIGN_LENGTH + 1)):
        return int(word)
    if not word or word.lstrip("-").isdecimal():
        raise ValueError(f"quest must be 1 to {CAMPAIGN_LENGTH}, {RANDOM} or a file's path, not {value!r}.")
    return RANDOM if word.lower() == RANDOM else word


def _read_seats(content: Content, players: int, value: object) -> list[int]:
    count = len(content.heroes)
    if value is None:
        return [place * players // count for place in range(count)]
    parts = value.split(",") if isinstance(value, str) else value if isinstance(value, list | tuple) else ()
    seats = [str(part).strip() for part in parts]
    if len(seats) != count or set(seats) != set(map(str, range(players))):
        raise ValueError(
            f"heroes must give a seat to each of {', '.join(content.heroes)}, "
            f"using every seat from 0 to {players - 1}, not {value!r}."
        )
    return [int(seat) for seat in seats]


def _read_order(content: Content, value: object) -> list[str] | None:
    if value is None:
        return None
    names = read_names("order", value, content.heroes)
    if len(names) != len(content.heroes):
        raise ValueError(f"order must name all {len(content.heroes)} heroes, not {len(names)}.")
    return names


def set_up(content: Content, players: int, options: Options, chance: Chance) -> Adventure:
    try:
        quest = choose_quest(content, options["quest"], options["difficulty"], chance)
    except ValueError as error:
        raise ValueError(f"That quest cannot be played. {error}") from error
    return adventure_in(content, quest, players, options)


def adventure_in(content: Content, quest: Quest, players: int, options: Options) -> Adventure:
    heroes = {
        name: new_hero(content, name, seat)
        for name, seat in zip(content.heroes, options["heroes"], strict=True)
    }
    for kit in () if options["campaign"] else quest.kits:
        for item in kit.items:
            gain(content, heroes[kit.hero], item)
    order = options["order"] or [slug(name) for name in heroes]
    return Adventure(
        players=players,
        heroes=sorted(heroes.values(), key=lambda hero: order.index(slug(hero.name))),
        dungeon=new_dungeon(content, quest),
        number=options["quest"] if isinstance(options["quest"], int) else 0,
        difficulty=options["difficulty"],
        house=HouseRules(*(options[switch] for switch in SWITCHES)),
        results=[] if options["campaign"] else None,
        keeps_order=options["order"] is not None,
    )


def new_hero(content: Content, name: str, seat: int) -> Hero:
    hero = Hero(name=name, seat=seat, body=content.heroes[name].body)
    for item in content.heroes[name].gear:
        gain(content, hero, item)
    return hero


def new_dungeon(content: Content, quest: Quest) -> Dungeon:
    return Dungeon(
        quest=quest,
        title=quest.name,
        opening=quest.opening,
        objective=quest.objective,
        wandering=quest.wandering,
        starts=list(quest.starts),
        deck=content.treasure_deck(),
        picture=quest.picture,
        remarks=list(quest.remarks),
        refereed=quest.referee or bool(quest.remarks),
    )
