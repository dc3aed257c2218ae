"""Finds faults of layout from the tree alone, in the window's pixels."""

from itertools import combinations
from typing import NamedTuple

import pygame
from pygame import FRect

from tabletop.scene.camera import Camera
from tabletop.scene.node import Frame, Node
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label, Panel, Shape
from tabletop.scene.widgets import Button, Scroller

SLACK = 1.5  # units, as few letters fill the box of their ink


class Seen(NamedTuple):
    node: Node
    frame: Frame
    window: FRect  # all of it that can ever show: a list may be scrolled, and a board panned
    clip: FRect  # what shows now
    within: tuple[Node, ...]

    @property
    def rect(self):
        return self.placed(self.node.area)

    @property
    def inks(self):
        return [self.placed(ink.inflate(-2 * SLACK, -2 * SLACK)) for _, ink in self.node.placed_lines()]

    @property
    def is_loose(self):
        """On a board or a piece, where things may lie on one another."""
        return any(isinstance(each, Camera) or each.piece for each in (*self.within, self.node))

    def placed(self, box):
        x, y, scale = self.frame.x, self.frame.y, self.frame.scale
        return FRect(x + box.x * scale, y + box.y * scale, box.width * scale, box.height * scale)


def survey(node, frame, window, clip, within=()):
    """Everything that is drawn, in the order that it is drawn."""
    yield (seen := Seen(node, frame, window, clip, within))
    if node.clips:
        clip, window = clip.clip(seen.rect), window.clip(seen.rect)
        if isinstance(node, Scroller):
            window = FRect(window.x, -1e6, window.width, 2e6)
        elif isinstance(node, Camera):
            window = FRect(-1e6, -1e6, 2e6, 2e6)
    for child in node.in_order():
        if child.visible and child.alpha > 0:
            yield from survey(child, child.frame_in(frame), window, clip, (*within, node))


def faults(root, frame, size):
    """`frame` is that of the root's parent, and `size` the window's."""
    window = FRect((0, 0), size).inflate(1, 1)
    seen = list(survey(root, root.frame_in(frame), window, window))
    labels = {index: each for index, each in enumerate(seen) if isinstance(each.node, Label)}
    inks = {index: each.inks for index, each in labels.items()}
    shown = {
        index: [ink.clip(seen[index].clip) for ink in lines if ink.colliderect(seen[index].clip)]
        for index, lines in inks.items()
    }
    shown = {index: lines for index, lines in shown.items() if lines}
    found = {
        *_clipped(seen, inks),
        *_overlapping(seen, shown),
        *_covered(seen, shown),
        *_astray(seen),
    }
    for card in (each.node for each in seen if isinstance(each.node, Card) and each.node.face):
        found |= faults(card.face, Frame(0, 0, 1), card.size)
    return found


def _clipped(seen, inks):
    backings = {each.node: each.rect for each in seen if isinstance(each.node, Panel | Box | Button)}
    for index, lines in inks.items():
        each = seen[index]
        button = next((node for node in each.within if isinstance(node, Button)), None)
        backing = backings.get(each.node.parent) or backings.get(button, each.window)
        if each.node.is_cut:
            yield f"cut short: {each.node.words!r}"
        elif not all(each.window.contains(ink) for ink in lines):
            yield f"clipped: {each.node.words!r}"
        elif not all(backing.contains(ink) for ink in lines):
            yield f"spills off its panel: {each.node.words!r}"


def _overlapping(seen, shown):
    """Words that lie on a panel or a piece of their own may hide others, but not mingle with them."""
    bounds = {index: inks[0].unionall(inks) for index, inks in shown.items()}
    for lower, upper in combinations(shown, 2):
        if bounds[lower].colliderect(bounds[upper]):
            shared = [
                ink.clip(other) for ink in shown[lower] for other in shown[upper] if ink.colliderect(other)
            ]
            between = [each.rect for each in seen[lower:upper] if isinstance(each.node, Shape)]
            if not all(any(rect.contains(part) for rect in between) for part in shared):
                yield f"overlap: {seen[lower].node.words!r} and {seen[upper].node.words!r}"


def _covered(seen, shown):
    """No button, nor the banner, may lie on words that are in a fixed place, or on another button."""
    buttons = {
        index: [each.rect.clip(each.clip).inflate(-3, -3)]
        for index, each in enumerate(seen)
        if isinstance(each.node, Button) and each.rect.colliderect(each.clip)
    }
    banners = {
        index: [each.rect]
        for index, each in enumerate(seen)
        if any(child.key == "banner" for child in each.node.children)
    }
    for upper, (cover,) in (buttons | banners).items():
        for lower, parts in (shown | buttons).items():
            if lower < upper and (hit := cover.collidelist(parts)) >= 0 and not seen[lower].is_loose:
                is_laid_aside = any(
                    each.node.solid and each.rect.colliderect(parts[hit]) for each in seen[lower:upper]
                )
                if not is_laid_aside:
                    yield f"covered: {_name(seen[lower].node)!r} by {seen[upper].node.key or 'the banner'!r}"
    for lower, (banner,) in banners.items():
        for each in seen[lower:]:
            if (
                (each.node.solid or isinstance(each.node, Button))
                and each.node is not seen[lower].node
                and each.rect.clip(each.clip).inflate(-6, -6).colliderect(banner)
            ):
                yield f"covered: the banner by {_name(each.node)!r}"


def _astray(seen):
    """A card in the hand may hang over the edge of the screen."""
    for each in seen:
        is_off = each.node.on_click and not each.window.contains(each.rect)
        if is_off or (each.node.piece and not each.window.collidepoint(each.rect.center)):
            yield f"off screen: {_name(each.node)!r}"


def _name(node):
    return getattr(node, "words", "") or node.key or node.piece or type(node).__name__


def cut_short(root, *, tips=True):
    """The words of every label that does not fit, on cards and in tips too."""
    cut = set()
    for node in root.walk():
        if isinstance(node, Label) and node.is_cut:
            cut.add(node.words)
        if hasattr(node, "face") and hasattr(node.face, "walk"):
            cut |= cut_short(node.face, tips=False)
        if tips and node.explain:
            cut |= cut_short(node.explain(), tips=False)
    return cut


def pixels(surface):
    return hash(pygame.image.tobytes(surface, "RGB"))
