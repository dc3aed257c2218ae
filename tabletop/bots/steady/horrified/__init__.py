"""How `steady` plays Horrified.

The monsters' `wants` are `jobs`. A hero's `budget` says which of them its items pay for, and what is
lacking. That gives `errands`, which `plans` fit into the turn so that it ends out of `danger`.
Every number that is a matter of judgement is in `weights`.
"""

from tabletop.bots.steady.horrified.answers import answer
from tabletop.bots.steady.horrified.perks import Perks
from tabletop.bots.steady.horrified.plans import Planner
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def decide(content: Content, view: State, decision: Decision) -> Move:
    """A move or a perk of the deciding seat."""
    return answer(Survey(content, view, view.heroes[decision.seat]), decision)


def interrupt(content: Content, view: State, decision: Decision, seat: int) -> Move | None:
    """A perk of that seat, if one is worth playing now."""
    planner = Planner(Survey(content, view, view.heroes[seat]))
    return Perks(planner, is_turn_ending=not view.actions).choose(decision.asides)
