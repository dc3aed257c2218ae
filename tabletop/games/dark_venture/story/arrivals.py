"""Noting what the storybook must read, once the action that caused it is over (DV-23)."""

from tabletop.games.dark_venture.land import around
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story.content import WATERFALL
from tabletop.games.dark_venture.story.state import SIDES, Bank, Bookmark


def placed(state: World, seat: int, place: str) -> None:
    state.story.bookmarks.append(Bookmark("placed", seat, place))


def entered(state: World, seat: int, figures: list[str], came_from: str) -> None:
    """`came_from` is empty unless they came on foot."""
    story, place = state.story, state.figures[figures[0]].at
    left(state, figures)
    if place == WATERFALL and came_from:
        story.bridge.banks |= {name: Bank(side_towards(state, came_from)) for name in figures}
    story.bookmarks.append(Bookmark("entered", seat, place, list(figures), came_from=came_from))


def left(state: World, figures: list[str]) -> None:
    """They have no more use of the console (DV-X10), and stand on neither bank."""
    story = state.story
    story.console.users = [name for name in story.console.users if name not in figures]
    for name in figures:
        story.bridge.banks.pop(name, None)


def side_towards(state: World, neighbour: str) -> str:
    """Of the waterfall."""
    return SIDES[around(state.map[WATERFALL]).index(state.map[neighbour])]
