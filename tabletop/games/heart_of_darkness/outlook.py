"""What a table or a bot wants to know about a view. Nothing here changes it.

Each function takes the content and a view, and goes only by what the view holds.
"""

from msgspec.structs import replace

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.campaign import total_hope
from tabletop.games.heart_of_darkness.content import Content, Modifier, Task
from tabletop.games.heart_of_darkness.creatures import Step, next_step
from tabletop.games.heart_of_darkness.dice import Roll, card_roll, combat_roll, stat_roll
from tabletop.games.heart_of_darkness.goals import Aim, checklist
from tabletop.games.heart_of_darkness.looting import loot_yield, nearest_creatures
from tabletop.games.heart_of_darkness.quests import open_site
from tabletop.games.heart_of_darkness.rounds import advance_order, band
from tabletop.games.heart_of_darkness.silence import may_speak
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import free_uses
from tabletop.games.heart_of_darkness.tide import is_flooded
from tabletop.games.heart_of_darkness.trading import holdings
from tabletop.rules.moves import Move

__all__ = [
    "Aim", "Roll", "Step", "action_cost", "band", "checklist", "holdings",
    "is_flooded", "loot_yield", "may_speak", "nearest_creatures", "next_step", "next_steps", "phase_title",
    "roll_for", "route_of", "total_hope",
]  # fmt: skip

_FREE_VERBS = (verbs.LOOT, verbs.SET_TRAP, verbs.HAIL)
_WAIVERS: dict[str, Modifier] = {
    verbs.MOVE: "free_moves",
    verbs.TUNNEL: "free_tunnels",
    verbs.TRADE: "free_trades",
    verbs.REPAIR: "free_repairs",
}
_PHASES = {"spawn": "Spawn", "actions": "Actions", "advance": "Advance"}


def next_steps(content: Content, view: Island) -> dict[str, Step]:
    """In the order of advance, each as things stand: an earlier creature may yet break a gate or kill."""
    return {creature: next_step(content, view, creature) for creature in advance_order(content, view)}


def route_of(content: Content, view: Island, creature: str) -> list[str]:
    """The creature's whole way to what it is after, if nobody moved and no gate held it."""
    view = replace(view, creatures=dict(view.creatures))
    route: list[str] = []
    while (step := next_step(content, view, creature)).to not in (view.creatures[creature], *route):
        view.creatures[creature] = step.to
        route.append(step.to)
    return route


def action_cost(content: Content, view: Island, verb: str, times: int = 1) -> int:
    """The main actions that the active player would spend on doing this so many times."""
    player, turn = view.active, view.turn
    if player is None or turn is None or verb in _FREE_VERBS:
        return 0
    if verb == verbs.WORK and (site := open_site(content, view, player.location)):
        return site.actions
    waiver = _WAIVERS.get(verb)
    return max(0, times - (free_uses(content, view, player, turn, waiver) if waiver else 0))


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
