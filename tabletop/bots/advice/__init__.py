"""Hints: a bot's move, with one true sentence of why.

The bot plays on an imagined match, so the advice knows only what the seat does. Each game's `Voice` words it,
from `steady`'s reckoning of the position and from what the move can be seen to do.
"""

from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.bots.advice.choice import Choice, Line, make_choice
from tabletop.bots.bot import Bot
from tabletop.registry import Registry
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.words import capital

_LONGEST_LINE = 8


class Voice(Protocol):
    def leads_on(self, choice: Choice[Any, Any]) -> bool:
        """Whether it is made for the sake of what comes next, as a step on the way is."""

    def why(self, line: Line[Any, Any]) -> str:
        """Of the first choice, as in "gathers red items for the Crypt's coffin"."""


VOICES: Registry[Voice] = Registry(
    __name__,
    {
        "horrified": "horrified",
        "heart-of-darkness": "heart_of_darkness",
        "heroquest": "heroquest",
        "dark-venture": "dark_venture",
    },
)


@dataclass(frozen=True)
class Advice:
    moves: tuple[Move, ...]  # the first, and those that the bot would go on with, as far as they are certain
    why: str


def advise(bot: Bot, match: Match[Any], seat: int) -> Advice:
    """`seat` is the one that decides, or one that may answer in its place."""
    twin, voice = match.imagine(seat, 0), VOICES[match.game.name]
    line = [make_choice(bot, twin, seat)]
    while len(line) < _LONGEST_LINE and line[-1].after and voice.leads_on(line[-1]):
        if twin.decision is None or twin.decision.seat != seat:
            break
        line.append(make_choice(bot, twin, seat))
    moves = tuple(move for choice in line for move in choice.moves)
    return Advice(moves, f"{capital(voice.why(line)).removesuffix('.')}.")
