"""What a table or a bot wants to know about a view. Nothing here changes it.

Each function takes the content and a view, and goes only by what the view holds.
"""

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.campaign import ending_reached, hope_needed, total_hope
from tabletop.games.heart_of_darkness.content import Content, Task
from tabletop.games.heart_of_darkness.creatures import Step, next_step
from tabletop.games.heart_of_darkness.dice import Roll, card_roll, combat_roll, stat_roll
from tabletop.games.heart_of_darkness.goals import Aim, checklist
from tabletop.games.heart_of_darkness.looting import loot_yield, nearest_creatures
from tabletop.games.heart_of_darkness.quests import open_site
from tabletop.games.heart_of_darkness.rounds import advance_order, band
from tabletop.games.heart_of_darkness.silence import may_speak
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.tide import is_flooded
from tabletop.games.heart_of_darkness.trading import holdings
from tabletop.rules.moves import Move

__all__ = [
    "Aim", "Roll", "Step", "band", "checklist", "ending_reached", "holdings", "hope_needed", "is_flooded",
    "loot_yield", "may_speak", "nearest_creatures", "next_step", "next_steps", "phase_title", "roll_for",
    "total_hope",
]  # fmt: skip

_PHASES = {"spawn": "Spawn", "actions": "Actions", "advance": "Advance"}


def next_steps(content: Content, view: Island) -> dict[str, Step]:
    """In the order of advance, each as things stand: an earlier creature may yet break a gate or kill."""
    return {creature: next_step(content, view, creature) for creature in advance_order(content, view)}


def roll_for(content: Content, view: Island, move: Move) -> Roll | None:
    """The dice that an action would roll, if any. `Roll.chance` gives the exact odds."""
    player = view.players[move.seat]
    if not player.protagonist:
        return None
    if move.verb == verbs.FIGHT:
        return combat_roll(content, view, player, move.piece if move.piece in content.cards else "")
    if move.verb == verbs.PLAY and move.piece in content.cards:
        return card_roll(content, view, player, content.cards[move.piece])
    task = _task_of(content, view, move)
    return stat_roll(content, view, player, task.test) if task and task.test else None


def _task_of(content: Content, view: Island, move: Move) -> Task | None:
    if move.verb == verbs.WORK:
        return open_site(content, view, view.players[move.seat].location)
    quest = content.quests.get({verbs.COMPLETE: move.piece, verbs.PAY: move.target}.get(move.verb, ""))
    return quest.task if quest else None


def phase_title(view: Island) -> str:
    if view.phase in _PHASES:
        return f"Round {view.round}: {_PHASES[view.phase]}"
    return "Starting hands" if view.phase == "setup" else "Between scenarios"
