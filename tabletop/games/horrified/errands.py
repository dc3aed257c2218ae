"""The everyday actions: Move, Guide, Pick up and Share."""

from collections.abc import Iterable, Iterator

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.sharing import check_pass, holder_and_item, pass_item, passes
from tabletop.games.horrified.supply import has_pile, pile_at
from tabletop.games.horrified.walking import arrive, check_step, walk
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import AtLeastOne, Picking, Wanted, pick_several
from tabletop.rules.words import capital, counted, listed


def _moves(turn: Turn) -> list[Move]:
    seat, name = turn.hero.seat, turn.hero.name
    return [Move(seat, "move", name, space) for space in turn.content.lit_paths.neighbours[turn.here]]


def _check_move(turn: Turn, move: Move) -> Refusal | None:
    paths, name, to = turn.content.lit_paths, turn.hero.name, move.target
    if move.piece != name:
        return Refusal("HO-11", f"It is the {name}'s turn, so only the {name} can move.")
    if to in paths.neighbours[turn.here]:
        return None
    if to in paths and (steps := paths.distance(turn.here, SpaceId(to))) > turn.state.actions:
        left = counted(turn.state.actions, "action")
        return Refusal("HO-10", f"The {to} is {steps} steps away, and the {name} has {left} left.")
    return check_step(turn.content, name, turn.here, to)


def _move(turn: Turn, move: Move) -> Flow:
    """HO-11, HO-14."""
    night, hero, to = turn.night, turn.hero, SpaceId(move.target)
    followers: list[str] | None = []
    if villagers := turn.state.villagers_at(turn.here):
        picking = Picking(tuple(villagers), Wanted(), "HO-14")
        prompt = f"Choose who comes along to the {to}."
        followers = yield from pick_several(hero.seat, picking, topic="escort", prompt=prompt)
    if followers is None:
        return
    turn.spend_action()
    for piece in (hero.name, *followers):
        turn.state.put(piece, to)
    company = f" with {listed(followers)}" if followers else ""
    night.tell(Event("walked", "HO-11", f"The {hero.name} walks to the {to}{company}.", hero.name, to, (to,)))
    for villager in followers:
        arrive(night, villager)


def _guidings(turn: Turn) -> Iterator[Move]:
    near = turn.content.lit_paths.neighbours[turn.here]
    for villager, space in sorted(turn.state.villagers.items()):
        if space == turn.here:
            yield from [turn.move("guide", villager, to) for to in near]
        elif space in near:
            yield turn.move("guide", villager, turn.here)


def _check_guide(turn: Turn, move: Move) -> Refusal | None:
    start, name = turn.state.villagers.get(move.piece), turn.hero.name
    if start is None:
        return Refusal("HO-15", f"Guide needs a villager in the {name}'s space, or next to it.")
    if turn.content.lit_paths.distance(start, turn.here) > 1:
        return Refusal(
            "HO-15", f"The {name} is too far from {move.piece}: guide from the same space or the next."
        )
    if refusal := check_step(turn.content, move.piece, start, move.target):
        return refusal
    if turn.here not in (start, move.target):
        return Refusal(
            "HO-15", f"From there, {move.piece} can only be guided to the {name}, at the {turn.here}."
        )
    return None


def _guide(turn: Turn, move: Move) -> Flow:
    turn.spend_action()
    walk(turn.night, move.piece, (SpaceId(move.target),), "HO-15", "is guided")
    return no_questions()


def _pick_ups(turn: Turn) -> list[Move]:
    return [turn.move("pick-up", turn.here)] if has_pile(turn.state, turn.content, turn.here) else []


def _check_pick_up(turn: Turn, move: Move) -> Refusal | None:
    if move.piece and move.piece != turn.here:
        return Refusal("HO-19", f"The {turn.hero.name} must be at the {move.piece} to pick up its items.")
    if not has_pile(turn.state, turn.content, turn.here):
        return Refusal("HO-19", f"There are no items at the {turn.here}.")
    return None


def take_items(turn: Turn, move: Move) -> Flow:
    """HO-19: any number of the items in the space that the move names."""
    hero, pile = turn.hero, pile_at(turn.state, turn.content, move.piece)
    taken: list[str] | None = pile
    if len(pile) > 1:
        picking = Picking(tuple(pile), AtLeastOne(Refusal("HO-19", "Choose at least one item.")), "HO-19")
        prompt = f"Choose the items to take from the {move.piece}."
        taken = yield from pick_several(hero.seat, picking, topic="take", prompt=prompt)
    if taken is not None:
        turn.spend_action()
        transfer(taken, turn.state.lying, hero.items)
        turn.night.tell(
            Event("took", "HO-19", f"The {hero.name} takes {listed(taken)}.", hero.name, move.piece)
        )


def _shares(turn: Turn) -> Iterable[Move]:
    company = turn.state.heroes_at(turn.here)
    return passes(turn.hero.seat, "share", company) if len(company) > 1 else ()


def _check_share(turn: Turn, move: Move) -> Refusal | None:
    company = turn.state.heroes_at(turn.here)
    if len(company) < 2:
        return Refusal("HO-20", f"Share needs another hero at the {turn.here}, with the {turn.hero.name}.")
    if not any(hero.items for hero in company):
        return Refusal("HO-20", "Nobody here has an item to share.")
    if refusal := check_pass(turn.state, move, "HO-20"):
        return refusal
    for name in (holder_and_item(move.piece)[0], move.target):
        if turn.state.space_of(name) != turn.here:
            return Refusal(
                "HO-20", f"{capital(turn.content.called(name))} is not at the {turn.here} to share."
            )
    return None


def _share(turn: Turn, move: Move) -> Flow:
    """HO-20, HO-G20: the first pass costs the action, and the rest belong to it."""
    if not turn.state.sharing:
        turn.spend_action()
        turn.state.sharing = True
    pass_item(turn.night, move, "HO-20")
    return no_questions()


MOVE = Action(_moves, _check_move, _move)
GUIDE = Action(_guidings, _check_guide, _guide)
PICK_UP = Action(_pick_ups, _check_pick_up, take_items)
SHARE = Action(_shares, _check_share, _share)
