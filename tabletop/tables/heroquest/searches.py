"""The marks that show what has been searched for, and where."""

from collections.abc import Iterator
from functools import partial

from tabletop.games.heroquest import sight
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.state import DOORS_SOUGHT, SEEN, TRAPS_SOUGHT, Adventure
from tabletop.rules.words import listed
from tabletop.scene.node import Node, around
from tabletop.scene.tips import tip
from tabletop.tables.heroquest.layout import rect_of
from tabletop.tables.heroquest.looks import ART

_SEARCHES = {TRAPS_SOUGHT: ("searched-traps", "traps"), DOORS_SOUGHT: ("searched-doors", "secret doors")}


def searchers_of(content: Content, view: Adventure, square: int) -> list[str]:
    return [hero.name for hero in view.heroes if content.board.room_of[square] in hero.searched]


def search_marks(content: Content, view: Adventure) -> Iterator[Node]:
    """A room has its marks on its top wall. A corridor has a chalk mark on each square."""
    for squares in content.board.rooms.values():
        done = [names for mark, names in _SEARCHES.items() if sight.is_marked(view, squares, mark)]
        if searchers := searchers_of(content, view, squares[0]):
            done.append(("searched-treasure", f"treasure, by the {listed(searchers)}"))
        corner = rect_of(squares[0])
        for index, (token, what) in enumerate(done):
            mark = ART.token_picture(token, around((corner.x + 24 + 27 * index, corner.y - 4), 28))
            mark.depth = 1
            yield mark.explained(partial(tip, "Searched", f"For {what}."))
    for square in content.board.corridor:
        marks = view.dungeon.marks[square]
        for index, (sought, (token, what)) in enumerate(_SEARCHES.items()):
            if marks & sought and marks & SEEN:
                chalk = ART.token_picture(token, (rect_of(square).move(7 + 17 * index, 7).topleft, (16, 16)))
                chalk.alpha = 0.7
                yield chalk.explained(partial(tip, "Searched", f"For {what}."))
