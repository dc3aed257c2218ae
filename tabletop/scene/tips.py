"""The note that enlarges and explains whatever is pointed at."""

from pygame import FRect

from tabletop.scene.comfort import comfort, grown, magnified, room
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Label, Panel, column
from tabletop.scene.theme import BODY, GOLD, HEADING, HEIGHT, SMALL, WIDTH, Style

_PADDING = 16
_WIDTHS = (236, 340, 500)  # of the words: the first at which the tip is low enough
_FOOTNOTES = 76  # the height kept for them
_BANNER = 50  # its height, which a tip keeps below if it can
_WORDS = BODY.sized(16)
_SCREEN = FRect(4, 44, WIDTH - 8, HEIGHT - 48)  # the top line says who must decide, and stays in view


def tip(title: str, words: str = "", picture: Node | None = None) -> Node:
    """`picture` is shown at its own size and scale: above the title, or else beside it."""
    lines = [(line, style) for line, style in ((title, HEADING.coloured(GOLD)), (words, _WORDS)) if line]
    tallest = room(_SCREEN.size, _SCREEN.size).y - 2 * _PADDING - _FOOTNOTES
    panel, shown = Panel("panel", (0, 0, 0, 0)).raised(6), FRect(_PADDING, _PADDING, 0, 0)
    if picture:
        shown.size = picture.size * picture.scale
    if isinstance(picture, Card) and picture.face:
        picture.face.magnification = comfort.text_scale  # with the tip, so its words need grow no more
    text = column(max(_WIDTHS[0], shown.width), lines, align="centre")
    if shown.height + text.size.y <= tallest:
        shown.centerx = _PADDING + text.size.x / 2
        text.pos.update(_PADDING, shown.bottom + 8 * bool(picture))
    else:
        wider = [column(width, lines, align="centre") for width in _WIDTHS]
        text = next((each for each in wider if each.size.y <= tallest), wider[-1])
        text.pos.update(
            shown.right + _PADDING * bool(picture), max(_PADDING, shown.centery - text.size.y / 2)
        )
    if picture:
        panel.rule, picture.anchor = picture.rule, (0.5, 0)
        panel.add(picture).pos.update(shown.midtop)
    panel.size.update(shown.union(text.pos, text.size).inflate(2 * _PADDING, 2 * _PADDING).size)
    return magnified(panel.holding(text), _SCREEN.size)


def add_footnote(note: Node, words: str, style: Style = SMALL) -> None:
    line = note.add(
        Label(words, style, (_PADDING, note.size.y - _PADDING + 6, note.size.x - 2 * _PADDING, 0))
    )
    note.size.y += line.size.y + 4
    magnified(note, _SCREEN.size)


def labels_on(node: Node) -> list[Label]:
    """With those on the faces of cards, which are drawn apart from the tree."""
    faces = [each.face for each in node.walk() if isinstance(each, Card) and each.face and each.turn == 1]
    return [each for root in (node, *faces) for each in root.walk() if isinstance(each, Label)]


def small_print(node: Node) -> list[str]:
    """The words on it that have had no room to reach the text size."""
    if comfort.text_scale == 1 or (isinstance(node, Card) and node.scale >= comfort.text_scale):
        return []
    lines = [label.words for label in labels_on(node) if label.words and not label.is_full_size]
    return [line for line in lines if not line.isdigit()] or lines  # bare numbers would say nothing in a list


def with_small_print(note: Node | None, lines: list[str]) -> Node:
    """The tip, with whichever of these lines it does not say already."""
    if note is None:
        return tip("", "\n".join(lines))
    said = " ".join(label.words for label in labels_on(note)).replace("**", "")
    if unsaid := [line for line in lines if line.replace("**", "") not in said]:
        add_footnote(note, "\n".join(unsaid), _WORDS)
    return note


def place_beside(note: Node, subject: FRect) -> None:
    """On the side with more room; or above, for something along the bottom."""
    box = FRect((0, 0), note.size * note.scale)
    if subject.centery > HEIGHT * 0.8:
        box.midbottom = subject.centerx, subject.top - 8
    elif subject.centerx < WIDTH / 2:
        box.midleft = subject.right + 10, subject.centery
    else:
        box.midright = subject.left - 10, subject.centery
    box.top = max(box.top, grown(_BANNER))
    note.pos.update(box.clamp(_SCREEN).topleft)
