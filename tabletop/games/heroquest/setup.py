"""The options of a new game, and its first position (HQ-01, HQ-G01)."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import msgspec

from tabletop.games.heroquest.audit import audit
from tabletop.games.heroquest.belongings import gain
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, RANDOM, choose_quest
from tabletop.games.heroquest.quests.owned import own_quest
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.state import Adventure, Difficulty, Dungeon, Hero, HouseRules
from tabletop.rules.chance import Chance
from tabletop.rules.files import ContentError, converted, read_document
from tabletop.rules.options import Options, read_choice, read_switch, refuse_unknown

DIFFICULTIES: tuple[str, ...] = get_args(Difficulty)
SWITCHES: tuple[str, ...] = HouseRules.__struct_fields__


def read_options(content: Content, players: int, given: Mapping[str, object]) -> Options:
    options: Options = {
        "quest": _read_quest(given.get("quest", 1)),
        "difficulty": read_choice("difficulty", given.get("difficulty", DIFFICULTIES[0]), DIFFICULTIES),
        "campaign": read_switch("campaign", given.get("campaign", False)),
        "heroes": _read_seats(content, players, given.get("heroes")),
        **{switch: read_switch(switch, given.get(switch, False)) for switch in SWITCHES},
    }
    refuse_unknown(given, options)
    if options["campaign"] and options["quest"] != 1:
        raise ValueError("quest cannot be chosen in a campaign, which plays them all in order.")
    if isinstance(options["quest"], dict):
        _check_own_quest(content, players, options)
    return options


def gather(content: Content, given: Mapping[str, object]) -> Mapping[str, object]:
    """A quest's file is read once, here. From then on the options hold the quest itself."""
    value = given.get("quest")
    word = os.fsdecode(value).strip() if isinstance(value, str | os.PathLike) else ""
    if not word or word.lower() == RANDOM or word.lstrip("-").isdecimal():
        return given
    try:
        return {**given, "quest": own_quest(read_document(Path(word)), content)}
    except ContentError as error:
        raise ContentError("That quest cannot be played.", *error.problems) from error


def _read_quest(value: object) -> object:
    if isinstance(value, Quest | dict):
        return msgspec.to_builtins(_as_quest(value))
    word = str(value).strip().lower() if type(value) is int or isinstance(value, str) else ""
    if word in map(str, range(1, CAMPAIGN_LENGTH + 1)):
        return int(word)
    if word != RANDOM:
        raise ValueError(f"quest must be 1 to {CAMPAIGN_LENGTH}, {RANDOM} or a file's path, not {value!r}.")
    return RANDOM


def _as_quest(value: object) -> Quest:
    return converted(value, Quest, "quest")


def _check_own_quest(content: Content, players: int, options: Options) -> None:
    """One from a save may be damaged, and a rematch or a replay would begin from it."""
    quest = _as_quest(options["quest"])
    strangers = [f"there is no hero {kit.hero!r:.40}" for kit in quest.kits if kit.hero not in content.heroes]
    if problems := strangers or audit(adventure_in(content, quest, players, options), content):
        raise ValueError(f"quest cannot be played: {problems[0]}.")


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


def set_up(content: Content, players: int, options: Options, chance: Chance) -> Adventure:
    which = options["quest"]
    quest = (
        _as_quest(which)
        if isinstance(which, dict)
        else choose_quest(content, which, options["difficulty"], chance)
    )
    return adventure_in(content, quest, players, options)


def adventure_in(content: Content, quest: Quest, players: int, options: Options) -> Adventure:
    heroes = {
        name: new_hero(content, name, seat)
        for name, seat in zip(content.heroes, options["heroes"], strict=True)
    }
    for kit in () if options["campaign"] else quest.kits:
        for item in kit.items:
            gain(content, heroes[kit.hero], item)
    return Adventure(
        players=players,
        heroes=list(heroes.values()),
        dungeon=new_dungeon(content, quest),
        number=options["quest"] if isinstance(options["quest"], int) else 0,
        difficulty=options["difficulty"],
        house=HouseRules(*(options[switch] for switch in SWITCHES)),
        results=[] if options["campaign"] else None,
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
