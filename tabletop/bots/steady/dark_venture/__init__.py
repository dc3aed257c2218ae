"""How `steady` plays Dark Venture.

Quests have `needs`, which make them `aims` of some worth. `errands`, `encounters` and `journeys` are the
steps that `plans` fit into the `turn`, and `reasons` says why. Fights are judged by `odds` and fought in
`battle`, and scenes are weighed in `tales`. Every matter of judgement is in `weights`.
"""

from tabletop.bots.steady.dark_venture.answers import answer
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def options(content: Content, view: World, decision: Decision) -> list[Option]:
    """The legal moves that are worth a thought, the best first, each with its reason."""
    if decision.topic == "hero":
        # Any hero will do, and the first is a random one.
        return [Option(move, 0, f"Plays as {move.piece}") for move in decision.moves]
    found = answer(Survey(content, view, view.players[decision.seat]), decision)
    return sorted(found, key=lambda option: -option.score)


def decide(content: Content, view: World, decision: Decision) -> Move:
    return options(content, view, decision)[0].move


def interrupt(content: Content, view: World, decision: Decision, seat: int) -> Move | None:
    """Never: the only aside is to concede."""
    return None
