"""What the arrow keys and the pad step through on a table."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from pygame import FRect

from tabletop.scene.node import Node


class Stop(Node):
    """Stands for a piece, a target or a card."""

    def __init__(self, key: str, node: Node, take: Callable[[], None]) -> None:
        super().__init__()
        self.key, self.node, self.on_click, self.explain = key, node, take, node.explain
        self.rule = node.rule

    def screen_rect(self) -> FRect:
        return self.node.screen_rect()

    def reveal(self, rect: FRect) -> None:
        self.node.reveal(rect)


def piece_key(piece: str) -> str:
    return f"piece: {piece}"


def target_key(target: str) -> str:
    return f"target: {target}"


def target_stops(nodes: Iterable[Node], targets: Collection[str], place: Callable[[str], None]) -> list[Stop]:
    """One for each target, at the first node that stands for it."""
    found: dict[str, Stop] = {}
    for node in nodes:
        if node.targets and (target := node.targets[0]) in targets and target not in found:
            found[target] = Stop(target_key(target), node, partial(place, target))
    return list(found.values())


def piece_stops(nodes: Iterable[Node], take: Callable[[str], None]) -> list[Stop]:
    """One for each piece, at the last node that stands for it."""
    last = {node.piece: node for node in nodes}
    return [Stop(piece_key(piece), node, partial(take, piece)) for piece, node in last.items()]


def is_card(node: Node) -> bool:
    """Whether it has a tip to read and rules to look up, and so is worth a stop even if it cannot be used."""
    return bool(node.rule and node.explain)


def reading_stops(nodes: Iterable[Node]) -> Iterator[Stop]:
    """For cards that are not pieces. They go by their place, which no two share."""
    for node in nodes:
        x, y = node.screen_rect().center
        yield Stop(f"card at {x:.0f}, {y:.0f}", node, lambda: None)
