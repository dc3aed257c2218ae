"""The special actions on the heroes' badges (HO-27)."""

from collections.abc import Collection, Iterator

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.errands import take_items
from tabletop.games.horrified.supply import has_pile
from tabletop.games.horrified.walking import check_space, check_step, jump, walk
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Move, Refusal


def special_verb(ability: str) -> str | None:
    """The verb of an ability that is an action."""
    verb = ability.partition("-")[0]
    return verb if verb in SPECIALS else None


def _collections(turn: Turn) -> list[Move]:
    return [turn.move("collect", space) for space in turn.content.lit_paths.neighbours[turn.here]]


def _check_collect(turn: Turn, move: Move) -> Refusal | None:
    if move.piece not in turn.content.lit_paths.neighbours[turn.here]:
        return Refusal("HO-27", f"The {turn.hero.name} collects items that lie just one space away.")
    if not has_pile(turn.state, turn.content, move.piece):
        return Refusal("HO-27", f"There are no items at the {move.piece}.")
    return None


def _landings(turn: Turn) -> tuple[Collection[SpaceId], str]:
    """Where this hero may jump, and the same in words."""
    match turn.content.badges[turn.hero.name].ability:
        case "jump-to-hero":
            return [hero.space for hero in turn.state.heroes if hero.space], "to another hero's space"
        case "jump-to-monster":
            return turn.state.monsters.values(), "to a monster that is elsewhere on land"
        case _:
            return turn.content.lit_paths.neighbours, "to another land space"


def _jumps(turn: Turn) -> list[Move]:
    seat, name, spaces = turn.hero.seat, turn.hero.name, dict.fromkeys(_landings(turn)[0])
    return [Move(seat, "jump", name, space) for space in spaces if space != turn.here]


def _check_jump(turn: Turn, move: Move) -> Refusal | None:
    spaces, where = _landings(turn)
    if move.piece != turn.hero.name or move.target == turn.here or move.target not in spaces:
        return Refusal("HO-27", f"The {turn.hero.name} can only jump {where}.")
    return check_space(turn.content, move.piece, move.target)


def _jump(turn: Turn, move: Move) -> Flow:
    turn.spend_action()
    jump(turn.night, move.piece, SpaceId(move.target), "HO-27")
    return no_questions()


def _leadings(turn: Turn) -> Iterator[Move]:
    for person, space in turn.state.persons().items():
        if person != turn.hero.name:
            for to in turn.content.lit_paths.neighbours[space]:
                yield Move(turn.hero.seat, "lead", person, to)


def _check_lead(turn: Turn, move: Move) -> Refusal | None:
    start = turn.state.space_of(move.piece)
    if start is None or move.piece == turn.hero.name or move.piece in turn.state.monsters:
        return Refusal(
            "HO-27", f"The {turn.hero.name} can only move another hero or a villager on the board."
        )
    return check_step(turn.content, move.piece, start, move.target)


def _lead(turn: Turn, move: Move) -> Flow:
    turn.spend_action()
    walk(turn.night, move.piece, (SpaceId(move.target),), "HO-27", "is directed")
    return no_questions()


SPECIALS = {
    "collect": Action(_collections, _check_collect, take_items),
    "jump": Action(_jumps, _check_jump, _jump),
    "lead": Action(_leadings, _check_lead, _lead),
}
