"""The ways that a move's roll can fall, so that the search need not sample them."""

from collections.abc import Callable, Hashable

from tabletop.bots.strong.outlook import Throw
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.dice import Roll, collect_roll, recruit_roll, search_roll
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story.menus import find_choice, roll_for
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.rules.moves import Move

_MIDDLING = ("3", "4") * 2  # for any damage or healing that follows


def throws(content: Content, state: World, move: Move) -> list[Throw]:
    """None, unless the move begins with a test."""
    if move.verb == CHOOSE and (found := find_choice(content, state, move)) and found[2].roll:
        reader, _, choice = found
        return _by_fate(roll_for(reader, choice), choice.branch)
    if move.verb == verbs.SEARCH:
        roll = search_roll(content, state, state.figures[move.piece])
    elif move.verb == verbs.COLLECT:
        roll = collect_roll(content, state, state.figures[move.piece])
    elif move.verb == verbs.RECRUIT:
        roll = recruit_roll(content, state, state.figures[move.piece], state.figures[move.target])
    else:
        return []
    return _by_fate(roll, lambda total: total >= roll.needed)


def _by_fate(roll: Roll, fate_of: Callable[[int], Hashable]) -> list[Throw]:
    found: dict[Hashable, Throw] = {}
    for total, chance in roll.totals().items():
        face, higher = divmod(total - roll.plus, roll.dice)
        faces = [str(face + (die < higher)) for die in range(roll.dice)]
        alike = found.get(fate_of(total), Throw(0, [*faces, *_MIDDLING]))
        found[fate_of(total)] = alike._replace(chance=alike.chance + chance)
    return list(found.values())
