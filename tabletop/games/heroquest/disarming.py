"""Disarming a found trap (HQ-46 to HQ-49, HQ-G04, HQ-G11)."""

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.content import BLACK_SHIELD, GRID, SKULL, Content
from tabletop.games.heroquest.moving import check_reach
from tabletop.games.heroquest.sight import is_adjacent
from tabletop.games.heroquest.state import Adventure, Hero, Trap
from tabletop.games.heroquest.stats import with_power
from tabletop.games.heroquest.telling import roll_combat
from tabletop.games.heroquest.traps import NAMES, spring
from tabletop.games.heroquest.walking import Walk
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def squares_of(state: Adventure, trap: Trap) -> tuple[int, ...]:
    """Those of its furniture, or its own."""
    pieces = state.dungeon.furniture if trap.kind == "furniture" else []
    return next((piece.squares for piece in pieces if piece.squares[0] == trap.square), (trap.square,))


def disarm_odds(content: Content, hero: Hero) -> float:
    return odds_against(content, _slip(content, hero)[1])


def odds_against(content: Content, face: str) -> float:
    """That one combat die shows anything else."""
    die = content.numbers.combat_die
    return 1 - die.count(face) / len(die)


def _slip(content: Content, hero: Hero) -> tuple[str, str]:
    """The rule for this hero, and the face that springs the trap."""
    return ("HQ-49", BLACK_SHIELD) if content.heroes[hero.name].disarms else ("HQ-48", SKULL)


def _trap_named(actor: Actor, name: str) -> Trap | None:
    return next((trap for trap in actor.dungeon.traps if GRID.names[trap.square] == name), None)


def _is_equipped(actor: Actor) -> bool:
    return actor.content.heroes[actor.hero.name].disarms or bool(
        with_power(actor.content, actor.hero, "disarm")
    )


def _candidates(actor: Actor) -> list[Move]:
    if not actor.dungeon.traps or not _is_equipped(actor):
        return []
    squares = dict.fromkeys(trap.square for trap in actor.dungeon.traps)
    return [actor.move(verbs.DISARM, actor.hero.name, GRID.names[square]) for square in squares]


def _check(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_piece(move) or actor.check_action():
        return refusal
    if not _is_equipped(actor):
        return Refusal("HQ-47", f"{actor.who} needs a tool kit to disarm a trap.")
    if (trap := _trap_named(actor, move.target)) is None:
        return Refusal("HQ-47", "No trap has been found there.")
    if trap.sprung:
        return Refusal("HQ-39", "An open pit cannot be disarmed.")
    if trap.kind != "furniture":
        return actor.check_walk() or check_reach(actor, trap.square)
    if any(
        is_adjacent(actor.content, actor.state, actor.hero.square, each)
        for each in squares_of(actor.state, trap)
    ):
        return None
    return Refusal("HQ-G04", f"{actor.who} must stand beside the furniture to disarm it.")


def _disarm(actor: Actor, move: Move) -> Flow:
    play, hero, turn, trap = actor.play, actor.hero, actor.turn, _trap_named(actor, move.target)
    assert trap is not None
    if trap.kind != "furniture":
        walk = Walk(play, hero, turn, f"creeps up on the trap at {move.target}")
        if not walk.along(actor.routes.to(trap.square), to_disarm=True):
            return no_questions()
    actor.act(verbs.DISARM)
    rule, slip = _slip(actor.content, hero)
    if roll_combat(play, rule, hero, 1, "disarm", slip):
        spring(play, hero, turn, trap)
    else:
        actor.dungeon.traps.remove(trap)
        play.tell(
            Event("disarmed", rule, f"{actor.who} disarms the {NAMES[trap.kind]}.", trap.kind, move.target)
        )
    return no_questions()


DISARM = Action[Actor](_candidates, _check, _disarm)
