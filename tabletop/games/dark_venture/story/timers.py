"""What the storybook does as turns and rounds go by."""

from tabletop.games.dark_venture.state import Venture
from tabletop.games.dark_venture.story import pond, thief
from tabletop.games.dark_venture.story.state import Portal


def start_round(play: Venture) -> None:
    if play.state.story.thief_wakes == play.state.round:
        thief.wake(play)


def end_round(play: Venture) -> None:
    pond.rise(play)


def end_turn(play: Venture) -> None:
    story = play.state.story
    story.console.users = []
    story.portal = Portal()
