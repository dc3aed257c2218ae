"""Searching for treasure, secret doors and traps (HQ-26 to HQ-33, HQ-36, HQ-65, HQ-69, HQ-G12)."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.actor import Actor
from tabletop.games.heroquest.belongings import find
from tabletop.games.heroquest.content import CORRIDOR, GRID
from tabletop.games.heroquest.exploring import consult, read_notes
from tabletop.games.heroquest.harm import hurt
from tabletop.games.heroquest.sight import is_marked
from tabletop.games.heroquest.state import DOORS_SOUGHT, TRAPS_SOUGHT
from tabletop.games.heroquest.stats import is_in_pit
from tabletop.games.heroquest.summoning import wander_in
from tabletop.games.heroquest.traps import NAMES, hidden_traps, spring
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_SEARCHED = "a search was made"


def _scope(actor: Actor) -> Collection[int]:
    """For treasure and secret doors, a pit is a room of its own."""
    return [actor.hero.square] if is_in_pit(actor.state, actor.hero) else actor.area


def _place(actor: Actor) -> str:
    here = actor.hero.square
    return GRID.names[here] if is_in_pit(actor.state, actor.hero) else actor.content.board.room_of[here]


def _tell_search(actor: Actor, rule: str, sought: str, squares: Collection[int], words: str) -> None:
    route = tuple(GRID.names[square] for square in squares)
    actor.play.tell(
        Event("searched", rule, f"{actor.who} searches for {words}.", actor.hero.name, sought, route)
    )


def _check_treasure(actor: Actor, move: Move) -> Refusal | None:
    if refusal := actor.check_action():
        return refusal
    if (place := _place(actor)) == CORRIDOR:
        return Refusal("HQ-26", "A corridor cannot be searched for treasure.")
    if place in actor.hero.searched:
        return Refusal("HQ-26", f"{actor.who} has already searched here for treasure.")
    scope = _scope(actor)
    if guard := next((monster for monster in actor.dungeon.monsters if monster.square in scope), None):
        return Refusal("HQ-65", f"Nobody can search for treasure while {guard.name} is in the room.")
    return None


def _search_treasure(actor: Actor, move: Move) -> Flow:
    play, hero, dungeon = actor.play, actor.hero, actor.dungeon
    actor.act(move.verb)
    _tell_search(actor, "HQ-26", "treasure", _scope(actor), "treasure")
    room = () if is_in_pit(actor.state, hero) else actor.area
    for trap in (*dungeon.traps, *hidden_traps(play, _SEARCHED)):
        if trap.kind == "furniture" and trap.square in room:
            dungeon.marks[trap.square] |= TRAPS_SOUGHT
            dungeon.traps += [] if trap in dungeon.traps else [trap]
            spring(play, hero, actor.turn, trap)
            return no_questions()
    hero.searched.append(_place(actor))
    notes = [note for note in consult(play).notes if note.trigger == "search" and note.square in room]
    if unread := [note for note in notes if note not in dungeon.notes]:
        read_notes(play, unread, hero)
        return no_questions()
    return _draw_card(actor)


def _draw_card(actor: Actor) -> Flow:
    play, hero = actor.play, actor.hero
    card = actor.content.treasure[play.roll(actor.dungeon.deck, 1)[0]]
    if card.is_reward:
        actor.dungeon.deck.remove(card.name)
    play.tell(Event("drew", "HQ-27", card.text, card.name, hero.name))
    find(play, "HQ-29", hero, card.gold, [card.gear] if card.gear else [])
    if card.damage:
        actor.turn.is_over = True
        hurt(play, "HQ-30", hero, card.damage)
    if card.wandering:
        yield from wander_in(play, hero)


def _check_search(
    actor: Actor, rule: str, squares: Collection[int], mark: int, sought: str
) -> Refusal | None:
    if is_marked(actor.state, squares, mark):
        return Refusal("HQ-A06", f"This place has already been searched for {sought}.")
    return actor.check_calm(rule)


def _begin_search(actor: Actor, move: Move, squares: Collection[int], mark: int) -> None:
    actor.act(move.verb)
    for square in squares:
        actor.dungeon.marks[square] |= mark


def _check_doors(actor: Actor, move: Move) -> Refusal | None:
    return actor.check_action() or _check_search(actor, "HQ-31", _scope(actor), DOORS_SOUGHT, "secret doors")


def _search_doors(actor: Actor, move: Move) -> Flow:
    dungeon, scope = actor.dungeon, set(_scope(actor))
    known = [door.squares for door in dungeon.doors]
    secret = [
        door for door in consult(actor.play, _SEARCHED).doors if door.secret and door.squares not in known
    ]
    found = sorted(
        (door for door in secret if not scope.isdisjoint(door.squares)), key=lambda door: door.squares
    )
    _begin_search(actor, move, scope, DOORS_SOUGHT)
    _tell_search(
        actor, "HQ-31", "doors", sorted(scope), "secret doors" if found else "secret doors, and finds none"
    )
    for door in found:
        dungeon.doors.append(replace(door, open=False))
        dungeon.walls = [wall for wall in dungeon.walls if wall != door.squares]
        text = f"{actor.who} finds a secret door."
        actor.play.tell(Event("door-found", "HQ-32", text, actor.hero.name, verbs.door_name(door)))
    return no_questions()


def _check_traps(actor: Actor, move: Move) -> Refusal | None:
    return actor.check_action() or _check_search(actor, "HQ-33", actor.area, TRAPS_SOUGHT, "traps")


def _search_traps(actor: Actor, move: Move) -> Flow:
    found = [trap for trap in hidden_traps(actor.play, _SEARCHED) if trap.square in actor.area]
    _begin_search(actor, move, actor.area, TRAPS_SOUGHT)
    _tell_search(actor, "HQ-33", "traps", actor.area, "traps" if found else "traps, and finds none")
    for trap in sorted(found, key=lambda trap: trap.square):
        actor.dungeon.traps.append(trap)
        name = GRID.names[trap.square]
        where = f"in the furniture at {name}" if trap.kind == "furniture" else f"at {name}"
        text = f"{actor.who} finds a {NAMES[trap.kind]} {where}."
        actor.play.tell(Event("trap-found", "HQ-33", text, trap.kind, name))
    return no_questions()


def _plainly(verb: str) -> Callable[[Actor], list[Move]]:
    return lambda actor: [Move(actor.hero.seat, verb)]


SEARCH_TREASURE = Action[Actor](_plainly(verbs.SEARCH_TREASURE), _check_treasure, _search_treasure)
SEARCH_DOORS = Action[Actor](_plainly(verbs.SEARCH_DOORS), _check_doors, _search_doors)
SEARCH_TRAPS = Action[Actor](_plainly(verbs.SEARCH_TRAPS), _check_traps, _search_traps)
