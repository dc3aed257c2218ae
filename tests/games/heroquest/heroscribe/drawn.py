"""HeroScribe files of our own making, written in a few words."""

from pathlib import Path

import pytest

from tabletop.games import game_named
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.heroscribe.importing import Import
from tabletop.games.heroquest.quests.check import faults
from tabletop.games.heroquest.quests.owned import check_quest
from tabletop.rules.files import Document

CONTENT = game_named("heroquest").content
# Stairs in the top left room, and a door to the room on its right.
TWO_ROOMS = "Stairway B2, Door E3 rightward"
FANS = Path(__file__).parents[5] / "shared" / "quests"
needs_fans = pytest.mark.skipif(not FANS.is_dir(), reason="the fans' quests are not beside the project")


def xml(pieces=TWO_ROOMS, *notes, speech="Down you go.", more="", name="Café Below"):
    """A piece is an id, a square or "left/top", and perhaps a rotation."""
    lines = []
    for piece in filter(None, pieces.split(", ")):
        name_of, place, *rotation = piece.split()
        left, top = place.split("/") if "/" in place else (n + 1 for n in GRID.place(GRID.numbers[place]))
        turned = "".join(f' rotation="{each}"' for each in rotation)
        lines.append(f'<object id="{name_of}" left="{left}" top="{top}"{turned}/>')
    return "\n".join(
        [
            '<?xml version="1.0"?>',
            f'<quest name="{name}" region="Europe" width="1" height="1">',
            *("<board>", *lines, more, "</board>"),
            f"<speech>{speech}</speech>",
            *(f"<note>{note}</note>" for note in notes),
            "</quest>",
        ]
    )


def dark(left, top, width, height):
    return f'<dark left="{left}" top="{top}" width="{width}" height="{height}"/>'


def understood(text):
    return Import(Document("cafe.xml", text), CONTENT)


def built(text, **changes):
    """Every quest that these tests build must be one that can be finished."""
    found = understood(text)
    quest, _ = found.build(found.usual_choices()._replace(**changes))
    assert faults(quest, CONTENT) == []
    return quest


def report(text):
    return check_quest(Document("cafe.xml", text), CONTENT)


def warned(text):
    return "\n".join(report(text).warnings)


def names(squares):
    return " ".join(GRID.names[square] for square in squares)
