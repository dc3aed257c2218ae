"""A new match, with any players and options that its game allows."""

from collections.abc import Callable
from random import Random
from typing import Any

from tabletop.games import game_named
from tabletop.games.dark_venture import setup as dark_venture
from tabletop.games.heart_of_darkness import setup as heart_of_darkness
from tabletop.games.heroquest import setup as heroquest
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, RANDOM
from tabletop.games.horrified import setup as horrified
from tabletop.rules.match import Match
from tabletop.rules.options import Options

_CAMPAIGNS = 0.1  # their share, as each is many games long


def any_match(name: str, random: Random) -> Match[Any]:
    game = game_named(name)
    players = random.choice(game.player_counts)
    options = OPTIONS[name](game.content, players, random)
    return Match.new(game, players, random.randrange(10**9), options)


def _horrified(content: Any, players: int, random: Random) -> Options:
    return {
        "monsters": random.sample(list(content.monsters), random.choice(list(horrified.LEVELS))),
        "heroes": random.choice([None, random.sample(horrified.heroes_for(content, players), players)]),
    }


def _heart_of_darkness(content: Any, players: int, random: Random) -> Options:
    campaign = random.random() < _CAMPAIGNS
    scenario = random.choice([None, random.randint(1, len(content.campaign.scenarios))])
    return {
        "variant": random.choice(heart_of_darkness.VARIANTS),
        "difficulty": random.choice(list(content.numbers.difficulties)),
        "scenario": None if campaign else scenario,
        "campaign": campaign,
        "open_hands": random.random() < 0.3,
        "protagonists": random.choice([None, random.sample(list(content.protagonists), players)]),
    }


def _heroquest(content: Any, players: int, random: Random) -> Options:
    campaign = random.random() < _CAMPAIGNS
    quest = RANDOM if random.random() < 0.3 else random.randint(1, CAMPAIGN_LENGTH)
    seats = [*range(players), *random.choices(range(players), k=len(content.heroes) - players)]
    return {
        "quest": 1 if campaign else quest,
        "difficulty": random.choice(heroquest.DIFFICULTIES),
        "campaign": campaign,
        "heroes": random.sample(seats, len(seats)),
        **{switch: random.random() < 0.5 for switch in heroquest.SWITCHES},
    }


def _dark_venture(content: Any, players: int, random: Random) -> Options:
    return {"mode": random.choice(dark_venture.modes(players)), "length": random.choice(["short", "long"])}


OPTIONS: dict[str, Callable[[Any, int, Random], Options]] = {
    "horrified": _horrified,
    "heart-of-darkness": _heart_of_darkness,
    "heroquest": _heroquest,
    "dark-venture": _dark_venture,
}
