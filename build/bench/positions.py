"""A crowded late-game table of each game."""

from functools import cache
from typing import Any

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.rules.match import Match

_FULLEST: dict[str, dict[str, object]] = {
    "horrified": {"monsters": ["dracula", "creature", "wolf-man", "mummy"]},
    "heart-of-darkness": {"variant": "western-shores"},
    "heroquest": {"quest": 10},
    "dark-venture": {"length": "long"},
}
_SEEDS = range(3)
_LATE = 0.7  # of the way through, which leaves play enough to time


def new_match(name: str, seed: int) -> Match[Any]:
    """With every seat taken, and the options that put most on the table."""
    game = game_named(name)
    return Match.new(game, game.player_counts[-1], seed, _FULLEST.get(name, {}))


@cache
def late_game(name: str) -> tuple[int, list[str]]:
    """The seed and the moves so far, from the longest of a few games between `steady` bots."""
    games = [new_match(name, seed) for seed in _SEEDS]
    for match in games:
        play_on(match, bot_named("steady", 0), 20_000)
    seed = max(_SEEDS, key=lambda seed: len(games[seed].history))
    history = games[seed].history
    return seed, history[: round(len(history) * _LATE)]


def replayed(name: str, seed: int, moves: list[str]) -> Match[Any]:
    match = new_match(name, seed)
    for move in moves:
        match.play(move)
    return match
