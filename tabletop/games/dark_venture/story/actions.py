"""The choices that stay on offer where a character stands, as actions of a turn (DV-X05)."""

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import Venture, World
from tabletop.games.dark_venture.story import menus, reading
from tabletop.games.dark_venture.story.conditions import is_flagged
from tabletop.rules.decision import Flow
from tabletop.rules.moves import Move, Refusal


def candidates(content: Content, state: World, seat: int) -> list[Move]:
    moves = []
    for figure in state.party(seat):
        reader = None
        for page, choice in content.story.lasting[figure.at] if figure.at and not figure.unconscious else ():
            if is_flagged(state.story, seat, choice):  # most are not, and then need no reader
                reader = reader or menus.reader_at(content, state, figure)
                if menus.check_open(reader, page, choice) is None:
                    moves.append(menus.move_for(reader, choice))
    return moves


def check(content: Content, state: World, move: Move) -> Refusal | None:
    found = menus.find_choice(content, state, move)
    return menus.check_choice(*found) if found else Refusal("DV-X05", "No page offers that choice here.")


def perform(play: Venture, move: Move) -> Flow:
    found = menus.find_choice(play.content, play.state, move)
    assert found is not None
    reader, page, choice = found
    play.state.story.bookmarks.insert(0, reader.mark)
    return reading.take(play, reader, page, choice)
