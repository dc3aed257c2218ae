"""The monsters' mats, a file each."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.tables.horrified.mats.creature import CreatureMat
from tabletop.tables.horrified.mats.dracula import DraculaMat
from tabletop.tables.horrified.mats.frankenstein import FrankensteinMat
from tabletop.tables.horrified.mats.invisible_man import InvisibleManMat
from tabletop.tables.horrified.mats.mat import Mat, TaskMat
from tabletop.tables.horrified.mats.mummy import MummyMat
from tabletop.tables.horrified.mats.wolf_man import WolfManMat
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.layout import RIGHT, column

__all__ = ["Mat", "mats_for"]

_MATS: dict[str, Callable[[Content, State, Any, FRect], TaskMat[Any, Any]]] = {
    "Dracula": DraculaMat,
    "Mummy": MummyMat,
    "Frankenstein": FrankensteinMat,
    "Creature": CreatureMat,
    "Wolf Man": WolfManMat,
    "Invisible Man": InvisibleManMat,
}


def mats_for(content: Content, view: State, kept: Kept) -> list[Mat]:
    mats = []
    for name, rect in zip(view.line_up, column(RIGHT, len(view.line_up), RIGHT.height), strict=True):
        make: Callable[[Content, State, Any, FRect], Mat] = _MATS[name] if name in view.tasks else Mat
        basis = name, view.tasks.get(name), view.frenzy == name
        mats.append(kept.made(basis, make, content, view, content.monsters[name], rect))
        mats[-1].view = view
    return mats
