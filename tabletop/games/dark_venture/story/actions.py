"""The choices that stay on offer where a character stands, as actions of a turn (DV-X05)."""

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import Venture, World
from tabletop.games.dark_venture.story import menus, reading
from tabletop.rules.decision import Flow
from tabletop.rules.moves import Move, Refusal


def candidates(content: Content, state: World, seat: int) -> list[Move]:
    return [
        menus.move_for(reader, choice)
        for reader, page, choice in menus.lasting_choices(content, state, seat)
        if menus.check_open(reader, page, choice) is None
    ]


def check(content: Content, state: World, move: Move) -> Refusal | None:
    found = menus.find_choice(content, state, move)
    return menus.check_choice(*found) if found else Refusal("DV-X05", "No page offers that choice here.")


def perform(play: Venture, move: Move) -> Flow:
    found = menus.find_choice(play.content, play.state, move)
    assert found is not None
    reader, page, choice = found
    play.state.story.bookmarks.insert(0, reader.mark)
    return reading.take(play, reader, page, choice)
