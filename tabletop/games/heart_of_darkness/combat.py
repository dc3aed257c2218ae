"""Combat against all the creatures in a location."""

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.content import GUARDIAN
from tabletop.games.heart_of_darkness.creatures import are_alike, is_hunter, wound
from tabletop.games.heart_of_darkness.curses import note_deed
from tabletop.games.heart_of_darkness.dice import combat_roll, roll_hits
from tabletop.games.heart_of_darkness.hands import lay_down, put_away
from tabletop.games.heart_of_darkness.playing import check_held, playable_cards
from tabletop.games.heart_of_darkness.stats import health, the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Asking, Flow, choose
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


def _fights(actor: Actor) -> list[Move]:
    if actor.state.is_clear(actor.here) or not actor.turn.actions_left:
        return []
    return [actor.move(verbs.FIGHT, weapon) for weapon in ("", *playable_cards(actor))]


def _check(actor: Actor, move: Move) -> Refusal | None:
    if actor.state.is_clear(actor.here):
        return Refusal("HD-60", f"There is no creature to fight at {the(actor.here)}.")
    if refusal := actor.check_actions() or actor.check_once_here(verbs.FIGHT, "HD-61"):
        return refusal
    if not move.piece:
        return None
    if move.piece not in actor.content.cards or actor.content.cards[move.piece].effect != "strike":
        return Refusal("HD-62", "Only a weapon can be played in combat, and only one.")
    return check_held(actor, move.piece)


def _fight(actor: Actor, move: Move) -> Flow:
    """HD-60 to HD-66, HD-G18."""
    play, state, player, weapon = actor.play, actor.state, actor.player, move.piece
    actor.spend()
    actor.use_here(verbs.FIGHT)
    actor.tell("fought", "HD-60", f"fights at {the(actor.here)}")
    note_deed(play, player, "combat")
    if weapon:
        lay_down(play, player, weapon, actor.here)
    creatures_before = len(state.creatures)
    hits = roll_hits(actor, combat_roll(actor.content, state, player, weapon), "HD-63")
    for left in range(hits, 0, -1):
        if not state.is_clear(actor.here):
            wound(play, (yield from _choose_victim(actor, left)), 1, "HD-64")
    if len(state.creatures) < creatures_before:
        note_deed(play, player, "kill")
    if weapon:
        put_away(play, player, keep=actor.content.cards[weapon].sturdy and hits > 0)


def _choose_victim(actor: Actor, hits: int) -> Asking[str]:
    state, content = actor.state, actor.content
    # A hunter that the hits can kill is the best use of them, and a guardian that they cannot the worst.
    creatures = sorted(
        state.creatures_at(actor.here),
        key=lambda each: (health(state, each) > hits, not is_hunter(content, each), each != GUARDIAN),
    )
    if are_alike(content, state, creatures) or hits >= sum(health(state, each) for each in creatures):
        return creatures[0]
    moves = [actor.move(verbs.ASSIGN, verbs.A_HIT, creature) for creature in creatures]
    move = yield from choose(
        moves,
        topic="hit",
        prompt=f"{counted(hits, 'hit')} left. Choose a creature to strike.",
        refusal=Refusal("HD-64", f"A hit goes to a creature at {the(actor.here)}."),
        suggested=moves[0],
    )
    return move.target


FIGHT = Action(_fights, _check, _fight)
