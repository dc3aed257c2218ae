"""How each kind of passage looks on the page."""

from pygame import FRect

from tabletop.app.rulebook.book import Illustration, Passage
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node, centred
from tabletop.scene.originals import original
from tabletop.scene.shapes import Box, Label, Picture, disc
from tabletop.scene.theme import HEADING, STRONG, WINE, WRITING
from tabletop.scene.widgets import split_across

NUMBER_WIDTH = 72

_TEXT = WRITING.sized(18.5)
_CAPTION = WRITING._replace(face="italic", size=16)
_OURS = "#1d4a5c"
_MARGIN = 84  # for a number or a picture, left of the text
_BESIDE = 48  # the height of a picture beside a passage
_STRIP = 96  # and of one in a row of them
_ALONE = 190  # and of one with a row to itself
_BOARD = 0.585  # of the page's width


def row_of(passage: Passage, width: float, text: str = "") -> Node:
    """`text` stands in for the passage's own."""
    text, row = text or passage.text, Node((0, 0, width, 0))
    if passage.kind == "pictures":
        return _strip(passage.pictures, width)
    if passage.kind == "heading":
        row.add(Label(passage.text, HEADING.sized(18).coloured(WINE), (0, 8, width, 0), "left"))
    elif passage.kind == "rule":
        inner = width - _MARGIN - (_MARGIN if passage.pictures else 4)
        label = row.add(Label(text, _TEXT, (_MARGIN, 0, inner, 0), "left"))
        row.add(number_tag(passage.name, is_ours=passage.is_ours))
        if passage.pictures:
            place = FRect(width - NUMBER_WIDTH - 4, 0, NUMBER_WIDTH, min(_BESIDE, max(36, label.size.y)))
            row.add(_Plate(passage.pictures[0].sprite, place))
    elif passage.pictures:
        label = row.add(Label(text, _TEXT, (_MARGIN, 0, width - _MARGIN - 4, 0), "left"))
        label.pos.y = max(0, (_BESIDE - label.size.y) / 2)
        row.add(_Plate(passage.pictures[0].sprite, FRect(2, 0, NUMBER_WIDTH, _BESIDE)))
    elif passage.kind == "paragraph":
        row.add(Label(text, _TEXT, (0, 0, width, 0), "left"))
    else:
        row.add(disc(centred(2 + NUMBER_WIDTH / 2, 11, 6), WINE))
        row.add(Label(text, _TEXT, (_MARGIN, 0, width - _MARGIN - 4, 0), "left"))
    return _closed(row)


def number_tag(words: str, *, is_ours: bool) -> Node:
    """Ours is filled and a published one is not, so that no eye needs the colour."""
    tag = Box((2, 0, NUMBER_WIDTH, 20), _OURS if is_ours else None, _OURS if is_ours else WINE, 10)
    style = STRONG.sized(14.5).coloured("#fff3d6" if is_ours else WINE)
    return tag.holding(Label(words, style, tag.area.inflate(-6, 0)))


def marked(row: Node) -> Node:
    row.add(Box(row.area.inflate(4, 8), "#ffc45e90", WINE, 5)).depth = -1
    return row


def _strip(illustrations: tuple[Illustration, ...], width: float) -> Node:
    count, row = len(illustrations), Node((0, 0, width, 0))
    height = _STRIP if count > 1 else width * _BOARD if "/board" in illustrations[0].sprite else _ALONE
    if all("/tokens/" in each.sprite or "/dice/" in each.sprite for each in illustrations):
        height = _BESIDE + 8
    across = min(width, 190 * count) if count > 1 else width
    cells = split_across(((width - across) / 2, 4, across, height), count, 10)
    for (sprite, caption), cell in zip(illustrations, cells, strict=True):
        row.add(_Plate(sprite, cell))
        if caption:
            row.add(Label(caption, _CAPTION, (cell.x, cell.bottom + 5, cell.width, 0)))
    return _closed(row)


class _Plate(Node):
    """A sprite, as large as fits the box. It is loaded when it scrolls into view, as a chapter has dozens."""

    def __init__(self, sprite: str, place: FRect) -> None:
        super().__init__(place)
        self._sprite = sprite

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if not self.children and FRect((frame.x, frame.y), frame.pixels(self.size)).colliderect(canvas.clip):
            box = FRect(original(self._sprite).get_rect()).fit(self.area)
            self.add(Picture(self._sprite, box, radius=4).raised(1.5))


def _closed(row: Node) -> Node:
    row.size.y = max(child.pos.y + child.size.y for child in row.children)
    return row
