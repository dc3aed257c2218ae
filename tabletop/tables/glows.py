"""What glows on a table: the pieces that invite a move, the targets that would take one, and the aim."""

from collections.abc import Collection, Iterator
from typing import Any

from tabletop.scene.node import Node
from tabletop.scene.theme import LAMP, LEGAL, WHITE
from tabletop.tables.gestures import Gestures
from tabletop.tables.table import Table


def light(
    table: Table[Any], gestures: Gestures, held: str, targets: Collection[str], aimed: str | None
) -> None:
    for node in _interactive(table):
        target = node.targets[0] if node.targets else None
        if target is not None and target == aimed:
            node.glow = WHITE
        elif target in targets:
            node.glow = LEGAL
        elif held:
            node.glow = WHITE if node.piece == held else None
        else:
            node.glow = LAMP if node.piece and gestures.invites(node.piece) else None


def put_out(table: Table[Any]) -> None:
    for node in _interactive(table):
        node.glow = None


def _interactive(table: Table[Any]) -> Iterator[Node]:
    return (node for node in table.walk() if node.piece or node.targets)
