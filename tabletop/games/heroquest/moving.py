"""A hero's move: the roll, the walk, jumps, doors and the way out."""

from collections.abc import Iterator

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.captive import follow_the_last_out
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import open_door, shut_door
from tabletop.games.heroquest.goals import way_out
from tabletop.games.heroquest.harm import take_off
from tabletop.games.heroquest.paths import hero_routes
from tabletop.games.heroquest.reach import JUMP_STEPS, check_leap, leaps
from tabletop.games.heroquest.state import FURNISHED, RUBBLE, SEEN, Trap
from tabletop.games.heroquest.stats import move_dice
from tabletop.games.heroquest.telling import roll_combat, roll_plain, tell
from tabletop.games.heroquest.walking import Walk, set_out
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


def _check_roll(actor: Actor, move: Move) -> Refusal | None:
    if actor.turn.roll is not None:
        return Refusal("HQ-11", f"{actor.who} has already rolled to move in this turn.")
    if (
        actor.in_sight
        and len(hero_routes(actor.content, actor.state, actor.hero, 1).steps) == 1
        and not _beside_a_way_on(actor)
    ):
        return Refusal("HQ-13", f"{actor.who} is hemmed in.")
    return None


def _beside_a_way_on(actor: Actor) -> bool:
    """A pit with a monster in it is no place to step, but it can be jumped."""
    return any(trap.square in GRID.sides[actor.hero.square] for trap in actor.dungeon.traps)


def _roll(actor: Actor, move: Move) -> Flow:
    hero, turn = actor.hero, actor.turn
    turn.roll = turn.steps = sum(
        roll_plain(actor.play, "HQ-11", hero, move_dice(actor.content, hero), "move")
    )
    hero.effects.pop("swift", None)
    return no_questions()


def _moves(actor: Actor) -> list[Move]:
    seat, name, names = actor.hero.seat, actor.hero.name, GRID.names
    return [Move(seat, verbs.MOVE, name, names[square]) for square in actor.routes.before]


def check_reach(actor: Actor, square: int | None) -> Refusal | None:
    """What is not laid out is refused in the same words, whatever is there."""
    if square in actor.taken:
        return Refusal("HQ-14", "A move must end on an empty square.")
    if square in actor.routes.before:
        return None
    if square is None or not actor.dungeon.marks[square] & SEEN:
        return Refusal("HQ-03", "No known way leads there.")
    if square == actor.hero.square:
        return Refusal("HQ-11", f"{actor.who} is already there.")
    if actor.dungeon.marks[square] & RUBBLE:
        return Refusal("HQ-43", "Fallen stone blocks that square.")
    if actor.dungeon.marks[square] & FURNISHED:
        return Refusal("HQ-G01", "Furniture blocks that square.")
    if needed := hero_routes(actor.content, actor.state, actor.hero, len(GRID.squares)).steps.get(square):
        return Refusal(
            "HQ-11", f"That is {counted(needed, 'step')} away, and {actor.turn.steps} left is too few."
        )
    return Refusal("HQ-13", "A wall, a shut door, a monster or a trap is in the way.")


def _check_move(actor: Actor, move: Move) -> Refusal | None:
    return actor.check_piece(move) or actor.check_walk() or check_reach(actor, GRID.numbers.get(move.target))


def _move(actor: Actor, move: Move) -> Flow:
    route = actor.routes.to(GRID.numbers[move.target])
    Walk(actor.play, actor.hero, actor.turn, f"heads for {move.target}").along(route)
    return no_questions()


def _leaps(actor: Actor) -> dict[str, Trap]:
    found = leaps(actor.content, actor.state, actor.hero.square)
    return {GRID.names[beyond]: trap for beyond, trap in found.items()}


def _jumps(actor: Actor) -> list[Move]:
    return [actor.move(verbs.JUMP, actor.hero.name, beyond) for beyond in _leaps(actor)]


def _check_jump(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_piece(move) or actor.check_walk():
        return refusal
    if (trap := _leaps(actor).get(move.target)) is None:
        return Refusal("HQ-38", "A jump goes from beside a known trap to the square straight beyond it.")
    return check_leap(actor.state, actor.hero, trap, GRID.numbers[move.target], actor.turn.steps)


def _jump(actor: Actor, move: Move) -> Flow:
    play, hero, turn, trap = actor.play, actor.hero, actor.turn, _leaps(actor)[move.target]
    rule, walk = "HQ-38" if trap.kind == "pit" else "HQ-40", Walk(play, hero, turn)
    set_out(turn)
    if roll_combat(play, rule, hero, 1, "jump"):
        hero.square, turn.steps = trap.square, turn.steps - 1
        tell(play, "jumped", rule, hero, "jumps short")
    else:
        hero.square, turn.steps = GRID.numbers[move.target], turn.steps - JUMP_STEPS
        tell(play, "jumped", rule, hero, f"jumps clear, to {move.target}")
    walk.arrive()
    walk.finish()
    return no_questions()


def _doors(actor: Actor) -> Iterator[Move]:
    for door in actor.dungeon.doors:
        if not door.open and actor.hero.square in door.squares:
            yield actor.move(verbs.OPEN, actor.hero.name, verbs.door_name(door))


def _check_open(actor: Actor, move: Move) -> Refusal | None:
    if (door := shut_door(actor.play, move.target)) is None:
        return Refusal("HQ-06", "No shut door is known there.")
    if actor.hero.square not in door.squares:
        return Refusal("HQ-07", f"{actor.who} must stand at the door to open it.")
    return actor.check_piece(move)


def _open(actor: Actor, move: Move) -> Flow:
    if door := shut_door(actor.play, move.target):
        open_door(actor.play, "HQ-07", actor.hero, door, f"{actor.who} opens the door.")
    return no_questions()


def _check_leave(actor: Actor, move: Move) -> Refusal | None:
    if actor.hero.square in actor.dungeon.exits:
        return None
    return Refusal("HQ-G05", f"{actor.who} can leave only by {way_out(actor.state)}.")


def _leave(actor: Actor, move: Move) -> Flow:
    actor.hero.fate = "left"
    take_off(actor.play, "left", "HQ-G05", actor.hero, f"{actor.who} leaves by {way_out(actor.state)}.")
    follow_the_last_out(actor.play)
    return no_questions()


ROLL = Action[Actor](
    lambda actor: [actor.move(verbs.ROLL)] if actor.turn.roll is None else [], _check_roll, _roll
)
MOVE = Action[Actor](_moves, _check_move, _move)
JUMP = Action[Actor](_jumps, _check_jump, _jump)
OPEN = Action[Actor](_doors, _check_open, _open)
LEAVE = Action[Actor](
    lambda actor: [actor.move(verbs.LEAVE)] if actor.hero.square in actor.dungeon.exits else [],
    _check_leave,
    _leave,
)
