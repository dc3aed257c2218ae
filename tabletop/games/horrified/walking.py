"""Moving heroes, villagers and monsters, and what follows from where they arrive."""

from bisect import insort
from collections.abc import Collection

from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Night, State
from tabletop.games.horrified.supply import draw_perk
from tabletop.rules.decision import Asking, Flow, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, counted

Route = tuple[SpaceId, ...]

_FOR_SEVERAL = {"is": "are", "hurries": "hurry"}


def _doing(content: Content, piece: str, how: str) -> str:
    """The start of a sentence, as in "The Mayor walks" or "Wilbur & Chick are guided"."""
    if piece in content.villagers and content.villagers[piece].several:
        how = " ".join(_FOR_SEVERAL.get(word, word) for word in how.split())
    return f"{capital(content.called(piece))} {how}"


def check_space(content: Content, piece: str, space: str) -> Refusal | None:
    if space in content.lit_paths.neighbours:
        return None
    if space not in content.spaces:
        return Refusal("HO-11", f"Choose a space on the board for {content.called(piece)}.")
    if space not in content.paths_of(piece):
        return Refusal("HO-12", "Only the Creature may enter the water.")
    return None


def check_step(content: Content, piece: str, start: SpaceId, to: str) -> Refusal | None:
    """HO-11: one lit path to the next space."""
    if to in content.lit_paths.neighbours[start]:
        return None
    if to == start:
        return Refusal("HO-11", f"{_doing(content, piece, 'is')} at the {start} already.")
    return check_space(content, piece, to) or Refusal(
        "HO-11", f"No lit path leads straight from the {start} to the {to}."
    )


def halts(state: State, content: Content, piece: str) -> list[SpaceId]:
    """The spaces that end any walk of this piece (HO-G14, HO-G18)."""
    if piece in content.villagers:
        return [content.villagers[piece].safe]
    return content.monster_of[piece].halts(state, piece) if piece in content.figures else []


def reach(state: State, content: Content, piece: str, steps: int) -> dict[SpaceId, Route]:
    start = state.space_of(piece)
    return content.paths_of(piece).reach(start, steps, halts(state, content, piece)) if start else {}


def check_walk(state: State, content: Content, move: Move, steps: int, rule: str) -> Refusal | None:
    """A walk of up to `steps` that a player steers."""
    if refusal := check_space(content, move.piece, move.target):
        return refusal
    who, start, to = capital(content.called(move.piece)), state.space_of(move.piece), SpaceId(move.target)
    if start is None:
        return Refusal("HO-G08", f"{who} is not on the board.")
    if to == start:
        return Refusal(rule, f"{who} is at the {to} already.")
    distance = content.paths_of(move.piece).distance(start, to)
    if distance > steps:
        return Refusal(rule, f"The {to} is {counted(distance, 'step')} away, and the limit is {steps}.")
    if halts(state, content, move.piece) and to not in reach(state, content, move.piece, steps):
        return Refusal("HO-G14", f"{who} would have to stop for a meeting on the way.")
    return None


def arrive(night: Night, piece: str) -> bool:
    """What follows from standing here. True if the piece was taken away again."""
    state, content = night.state, night.content
    if piece in state.monsters:
        return content.monster_of[piece].arrive(night, piece)
    if piece in state.villagers and state.villagers[piece] == content.villagers[piece].safe:
        safe = state.villagers.pop(piece)
        insort(state.rescued, piece)
        night.tell(Event("rescued", "HO-16", f"Safe at the {safe}: {piece}.", piece, safe))
        draw_perk(night)
        return True
    return False


def walk(night: Night, piece: str, route: Route, rule: str, how: str = "walks") -> bool:
    if not route:
        return False
    night.state.put(piece, route[-1])
    if night.witness:
        text = f"{_doing(night.content, piece, how)} to the {route[-1]}."
        night.tell(Event("walked", rule, text, piece, route[-1], route))
    return arrive(night, piece)


def jump(night: Night, piece: str, space: SpaceId, rule: str, how: str = "jumps") -> None:
    if night.state.space_of(piece) != space:
        night.state.put(piece, space)
        if night.witness:
            text = f"{_doing(night.content, piece, how)} to the {space}."
            night.tell(Event("jumped", rule, text, piece, space))
        arrive(night, piece)


def route_toward(
    night: Night, piece: str, goals: Collection[SpaceId], steps: int, *, hunting: bool = False
) -> Asking[Route]:
    """A shortest way toward one of `goals`. The active player settles a tie that ends differently.

    A monster that is hunting a person stops on entering a space with anyone (HO-38, HO-G07).
    """
    state, content = night.state, night.content
    start = state.space_of(piece)
    if start is None or not goals:
        return ()
    persons = state.peopled()
    stops = halts(state, content, piece) + (persons if hunting else [])
    ends = content.paths_of(piece).toward(start, goals, steps, stops)
    if len(ends) == 1:
        return ends.popitem()[1]
    moves = [Move(state.active, "send", piece, end) for end in ends]
    move = yield from choose(
        moves,
        topic="route",
        prompt=f"Choose which way {content.called(piece)} goes: the ways are equally short.",
        refusal=Refusal("HO-37", f"{capital(content.called(piece))} must take a shortest way."),
        suggested=min(moves, key=lambda move: move.target in persons),
    )
    return ends[SpaceId(move.target)]


def walk_toward(
    night: Night, piece: str, goals: Collection[SpaceId], steps: int, rule: str, how: str = "walks"
) -> Flow:
    route = yield from route_toward(night, piece, goals, steps)
    walk(night, piece, route, rule, how)


def hunt(
    night: Night, figure: str, goals: Collection[SpaceId], steps: int, rule: str, how: str
) -> Asking[bool]:
    """Walk a monster toward a person. True if a meeting took it away again."""
    route = yield from route_toward(night, figure, goals, steps, hunting=True)
    return walk(night, figure, route, rule, how)
