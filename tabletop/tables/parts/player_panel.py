"""The head of a player's panel: a portrait or a badge as there is room, the names, and the actions left."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import FRect

from tabletop.scene.comfort import grown
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import ALARM, CREAM, GOLD, HEADING, LAMP, SMALL
from tabletop.tables.parts.art import Art

_LEAST_PORTRAIT = 70
_TALLEST_PORTRAIT = 132
_NAMES = 49  # the height that the ribbon and the row of actions add
_TEXT = 35
_LONG_NAME = 15


@dataclass(frozen=True)
class Presence:
    figure: str  # none while the player has no figure
    player: str
    text: str
    allowed: int  # actions in a turn
    actions: int | None  # those left, on this player's turn
    explain: Callable[[], Node] = field(compare=False)
    trouble: str = ""  # stands in place of the player's name

    @property
    def is_active(self) -> bool:
        return self.actions is not None


class PlayerPanel(Panel):
    """What a game shows of the player goes below `top`, which leaves it `room_below` if it can."""

    shadow = 4.0

    def __init__(self, art: Art, rect: FRect, presence: Presence, room_below: float) -> None:
        super().__init__("panel", rect)
        self._art, self._presence = art, presence
        spare = rect.height - room_below - _NAMES
        if not presence.figure:
            self.add(Label(presence.player, SMALL.sized(17).coloured(CREAM), (14, 12, rect.width - 28, 44)))
            self.top = 51.0
        else:
            self.top = self._portrait_head(spare) if spare >= _LEAST_PORTRAIT else self._badge_head()
        if presence.is_active:
            self.add(Box(self.area, None, LAMP, 8, 2.5))

    def _portrait_head(self, spare: float) -> float:
        presence, width = self._presence, self.size.x
        has_text = spare >= 80 + _TEXT
        text = min(grown(grown(_TEXT)), spare - 80) * has_text  # larger words also take more lines
        height = min(_TALLEST_PORTRAIT, spare - text)
        picture = self.add(self._art.portrait(presence.figure, (7, 7, width - 14, height), 4))
        picture.explain, picture.tint = presence.explain, "#707088" if presence.trouble else None
        self.add(self._art.name_ribbon(presence.figure, centred(width / 2, height + 9, width - 22, 30)))
        self._status(FRect(13, height + 24, width - 26, 20))
        y = height + _NAMES - 3
        if has_text:
            self.add(Label(presence.text, SMALL, (13, y, width - 26, text - 2), "left"))
            y += text
        self.add(Box((13, y, width - 26, 1), "#c9a25a60"))
        return y + 3

    def _badge_head(self) -> float:
        presence, width = self._presence, self.size.x
        self.add(self._art.face(presence.figure, (8, 8, 42, 42))).explain = presence.explain
        style = HEADING.coloured(GOLD if presence.is_active else CREAM)
        style = style.sized(14) if len(presence.figure) > _LONG_NAME else style
        self.add(Label(presence.figure, style, (55, 9, width - 68, 20), "left"))
        self._status(FRect(55, 29, width - 66, 19))
        return 51

    def _status(self, row: FRect) -> None:
        """The player's name, and a diamond for each action."""
        presence = self._presence
        count = max(1, presence.allowed, presence.actions or 0)
        step = min(row.height * 0.8, row.width * 0.45 / count)
        for index in range(count):
            place = centred(
                row.right - (count - index - 0.5) * step, row.centery, row.height * 0.83, row.height
            )
            self.add(Picture("common/pip" if index < (presence.actions or 0) else "common/pip-spent", place))
        style = SMALL.sized(15.5).coloured(ALARM if presence.trouble else CREAM)
        name = (row.x, row.y, row.width - count * step - 2, row.height)
        self.add(Label(presence.trouble or presence.player, style, name, "left"))
