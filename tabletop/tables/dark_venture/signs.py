"""What is written on a land: its name, the flags of quests, and what the story has left there."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story.notes import has_scene, notes_at
from tabletop.rules.words import capital, listed
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import TOKEN_SIZE
from tabletop.scene.shapes import Box, Label
from tabletop.scene.text import width_of
from tabletop.scene.theme import CREAM, INK, SEPIA, STRONG, Style
from tabletop.scene.tips import tip
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.dark_venture.flags import Flag, banner
from tabletop.tables.dark_venture.looks import ART

Note = tuple[str, str, str]  # its token, and the title and words of its tip

_NAMED_IN_FULL, _NAMED_IN_CAPITALS = 160, 210  # the width of a land


def notes_of(content: Content, view: World, place: str, seat: int) -> list[Note]:
    notes: list[Note] = [*notes_at(content, view, place)]
    if not any(note[0] == "story" for note in notes) and has_scene(content, view, seat, place):
        notes.append(("story", "A story waits", "Entering here turns a page of the storybook."))
    if place in view.searched:
        notes.append(("searched", "Searched", "There is nothing more to find here."))
    return notes


def signs_on(
    content: Content,
    place: str,
    rect: FRect,
    flags: Sequence[Flag],
    notes: Sequence[Note],
    side: float,
    with_tags: bool,
) -> Node:
    """The marks, each with this `side`, gather in the top left corner."""
    whole = FRect(0, 0, TOKEN_SIZE, TOKEN_SIZE)
    marks = [banner(each, whole).explained(partial(cards.card_tip, content, each.quest)) for each in flags]
    marks += [
        ART.token_picture(note[0], whole).raised().explained(partial(ART.token_tip, *note)) for note in notes
    ]
    step = min(side + 1, (rect.width - side - 6) / max(1, len(marks) - 1))
    for index, mark in enumerate(marks):
        mark.pos.update(rect.x + 3 + index * step, rect.y + 5)
        mark.scale = side / TOKEN_SIZE
    tags = capital(", ".join(content.locations[place].tags)) if with_tags else ""
    return Node().holding(_name_plate(tags or place, rect), *marks)


def place_tip(content: Content, place: str, flags: Sequence[Flag]) -> Node:
    location = content.locations[place]
    lines = [location.blurb]
    if location.tags:
        lines.append(f"**{capital(listed(location.tags))}.**")
    if flags:
        lines.append(f"For your quests: {listed(each.quest for each in flags)}.")
    return tip(place, "\n".join(lines), looks.picture(place, (0, 0, 236, 130), 5))


def _name_plate(words: str, rect: FRect) -> Node:
    if rect.width < _NAMED_IN_FULL:
        words = words.removeprefix("Dhargon ").removeprefix("Deathbed ")
    is_grand = rect.width >= _NAMED_IN_CAPITALS
    style = Style("title", 16, SEPIA) if is_grand else STRONG.sized(14.5).coloured(SEPIA)
    style = style.sized(min(style.size, int(2 * style.size * (rect.width - 6) / width_of(words, style)) / 2))
    width, height = min(rect.width - 2, width_of(words, style) + 14), 22 if is_grand else 17
    plate = Box(
        centred(rect.centerx, rect.bottom - max(9, rect.height * 0.07), width, height), CREAM, INK, 4, 1
    )
    return plate.holding(Label(words, style, plate.area))
