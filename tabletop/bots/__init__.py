"""Computer players."""

from collections.abc import Callable

from tabletop.bots.bot import Bot, RandomBot
from tabletop.bots.steady import SteadyBot
from tabletop.bots.strong import StrongBot
from tabletop.rules.options import hint

__all__ = ["BOTS", "Bot", "bot_named"]

BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "steady": SteadyBot, "strong": StrongBot}


def bot_named(name: str, seed: int) -> Bot:
    if name not in BOTS:
        raise ValueError(f"There is no bot {name!r}; {hint(name, BOTS)}")
    return BOTS[name](seed)
