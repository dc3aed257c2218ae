"""Moving along paths and through tunnels."""

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.curses import gain_curses, note_deed
from tabletop.games.heart_of_darkness.stats import the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def go(actor: Actor, location: str, kind: str, rule: str) -> None:
    """HD-46, HD-48."""
    play, player = actor.play, actor.player
    player.location, actor.turn.moved = location, True
    if play.witness:
        text = f"{actor.who} goes to {the(location)}."
        play.tell(Event(kind, rule, text, player.protagonist, location, (location,)))
    note_deed(play, player, "enter")
    if location == actor.content.places.heart and not actor.bonus("heart_ward"):
        gain_curses(play, player, 1, "HD-48")


def _check_own(actor: Actor, move: Move) -> Refusal | None:
    if move.piece != actor.player.protagonist:
        return Refusal("HD-45", "You can move only your own protagonist.")
    return None


def _steps(actor: Actor) -> list[Move]:
    seat, name = actor.player.seat, actor.player.protagonist
    near = actor.paths.neighbours[actor.here] if actor.can_afford("free_moves") else ()
    return [Move(seat, verbs.MOVE, name, location) for location in near]


def _check_step(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_actions(free="free_moves") or _check_own(actor, move):
        return refusal
    if move.target not in actor.paths.neighbours[actor.here]:
        return Refusal("HD-45", f"No path leads straight there from {the(actor.here)}.")
    return None


def _step(actor: Actor, move: Move) -> Flow:
    actor.spend(free="free_moves")
    go(actor, move.target, "moved", "HD-45")
    return no_questions()


def _jumps(actor: Actor) -> list[Move]:
    tunnels = actor.content.places.tunnels
    if actor.here not in tunnels or not actor.can_afford("free_tunnels"):
        return []
    return [actor.move(verbs.TUNNEL, actor.player.protagonist, to) for to in tunnels if to != actor.here]


def _check_jump(actor: Actor, move: Move) -> Refusal | None:
    """HD-47, HD-G19. A curse is secret, so it is the reason only when no public one applies."""
    tunnels = actor.content.places.tunnels
    if actor.here not in tunnels:
        return Refusal("HD-47", f"There is no tunnel at {the(actor.here)}.")
    if refusal := (
        actor.check_actions(free="free_tunnels") or actor.check_clear() or actor.check_once_here(verbs.TUNNEL)
    ):
        return refusal
    for event in actor.state.events:
        if "no_tunnels" in actor.content.events[event].modifiers:
            return Refusal("HD-G10", f"The {event} has closed the tunnels for this round.")
    leads_there = move.target in tunnels and move.target != actor.here and move.target in actor.paths
    if actor.bonus("no_tunnels") and (leads_there or not move.target):
        return Refusal("HD-G11", "A curse keeps you out of the tunnels.", secret=True)
    if not leads_there:
        return Refusal("HD-47", "A tunnel leads only to another tunnel.")
    return _check_own(actor, move)


def _jump(actor: Actor, move: Move) -> Flow:
    actor.spend(free="free_tunnels")
    actor.use_here(verbs.TUNNEL)
    go(actor, move.target, "tunnelled", "HD-47")
    note_deed(actor.play, actor.player, "tunnel")
    return no_questions()


MOVE = Action(_steps, _check_step, _step)
TUNNEL = Action(_jumps, _check_jump, _jump)
