"""The controls of a replay, in the room that a table leaves for those of a match."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import FRect

from tabletop.app.match import hud
from tabletop.app.replay.projector import Projector
from tabletop.rules.words import capital
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import BRASS, CREAM, GOLD, INK, STRONG
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, split_across

PLAY, PLAY_ON, SCRUBBER, EYES = "Play or pause", "Play on from here", "scrubber", "Eyes"
_BUTTONS_WIDTH = 216
_COUNT_WIDTH = 170
_MOST_TICKS = 60


class Host(Protocol):
    """The replay screen, as its controls see it."""

    projector: Projector

    def go_to(self, moment: int) -> None: ...
    def step_forward(self) -> None: ...
    def toggle_playing(self) -> None: ...
    def hold_scrubber(self, is_down: bool, /) -> None: ...
    def open_log(self) -> None: ...
    def play_on(self) -> None: ...
    def back(self) -> None: ...


def track_of(bar: FRect) -> FRect:
    """The line along which the scrubber's knob runs."""
    left = bar.x + _BUTTONS_WIDTH + 24
    return FRect(left, bar.centery - 3, bar.right - _COUNT_WIDTH - 12 - left, 6)


class Controls(Node):
    """Built afresh whenever anything changes."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._projector = host, host.projector
        table = host.projector.table
        self.add(hud.banner(table.areas.banner, f"**{self._heading()}.** {self._words()}", None))
        self.add(table.narration())
        self._buttons(table.areas.bar)
        self._scrubber(table.areas.bar)
        if not table.covers_log:
            self.add(hud.log_note(table, host.projector.journal.latest(hud.LOG_LINES), host.open_log))
        self._corner(table.areas.corner)

    def _heading(self) -> str:
        projector = self._projector
        if projector.eyes is None or not self._has_eyes():
            return "Replay"
        return f"As {projector.match.seat_names()[projector.eyes]} saw it"

    def _has_eyes(self) -> bool:
        return self._projector.table.has_hands and len(self._projector.choice_of_eyes) > 1

    def _words(self) -> str:
        projector, match = self._projector, self._projector.match
        if projector.line and (projector.is_acting or not match.outcome):
            return projector.line
        if match.decision is None:
            return match.outcome.reason if match.outcome else ""
        if projector.moment == 0:
            return "Press Play, drag the slider, or step with Left and Right."
        if projector.moment == len(projector.reel):
            return "The game has gone no further."
        seat = match.decision.seat
        who = projector.table.deciding(match.decision) or match.seat_names()[seat]
        return f"{capital(who)} ({projector.names[seat]}) is to play."

    def _buttons(self, bar: FRect) -> None:
        host, projector, reel = self._host, self._projector, self._projector.reel
        now = projector.moment
        buttons: list[tuple[str, str, str, Callable[[], None]]] = [
            ("Turn back", "Page Up, or LT", "skip", partial(host.go_to, reel.turn_before(now))),
            ("Move back", "Left", "left", partial(host.go_to, now - 1)),
            (PLAY, "Space, or X", "" if projector.is_playing else "play", host.toggle_playing),
            ("Next move", "Right", "right", host.step_forward),
            ("Next turn", "Page Down, or RT", "skip", partial(host.go_to, reel.turn_after(now))),
        ]
        cells = split_across((bar.topleft, (_BUTTONS_WIDTH, bar.height)), len(buttons), 4)
        for (name, keys, symbol, press), cell in zip(buttons, cells, strict=True):
            look: Look = "primary" if name == PLAY else "plain"
            button = self.add(
                Button("", cell, press, look=look, key=name).explained(partial(tip, name, keys))
            )
            x, y = button.area.center
            if symbol:
                button.add(icon(symbol, centred(x, y, 18), CREAM)).angle = 180 if name == "Turn back" else 0
            else:
                button.holding(*(Box(centred(x + by, y, 4.5, 15), CREAM, radius=1) for by in (-4, 4)))

    def _scrubber(self, bar: FRect) -> None:
        reel, now = self._projector.reel, self._projector.moment
        left = bar.x + _BUTTONS_WIDTH + 6
        field = self.add(Panel("field", (left, bar.y, bar.right - left, bar.height)))
        track = track_of(bar).move(-field.pos)

        def x_of(moment: int) -> float:
            return track.x + track.width * moment / len(reel)

        field.add(Box(track, "#ffffff38", radius=3))
        field.add(Box((track.topleft, (x_of(now) - track.x, track.height)), BRASS, radius=3))
        if len(reel.turns) <= _MOST_TICKS:
            field.holding(*(Box(centred(x_of(turn), track.centery, 1.5, 12), CREAM) for turn in reel.turns))
        field.add(disc(centred(x_of(now), track.centery, 20), GOLD, INK, 1.5).raised(2))
        count = (track.right + 14, 0, _COUNT_WIDTH - 10, bar.height)
        field.add(Label(f"Move {now:,} of {len(reel):,}", STRONG.sized(16), count))
        grip = field.add(Node((0, 0, track.right + 14, bar.height)))
        words = "Drag it, or press Home, End or a digit. On a pad, use the right stick."
        grip.key, grip.on_hold = SCRUBBER, self._host.hold_scrubber
        grip.explain = partial(tip, "Go to any moment", words)

    def _corner(self, area: FRect) -> None:
        host, projector = self._host, self._projector
        look: Look = "barred" if projector.match.outcome else "plain"
        words = "Begins a new game at this moment, with a save of its own. The original stays as it is."
        play_on = Button(PLAY_ON, (area.topleft, (area.width, 42)), host.play_on, look=look)
        self.add(play_on.explained(partial(tip, PLAY_ON, words)))
        small: list[tuple[str, str, str, Callable[[], None]]] = [
            ("Speed", f"Speed {projector.speed}", "Press for the next speed.", projector.next_speed),
            ("Leave", "Leave", "Escape, or B.", host.back),
        ]
        if self._has_eyes():
            small.insert(1, (EYES, EYES, "Shows what the next seat could see.", projector.next_eyes))
        cells = split_across((area.x, area.y + 45, area.width, area.height - 45), len(small), 4)
        for (key, label, words, press), cell in zip(small, cells, strict=True):
            self.add(Button(label, cell, press, key=key).explained(partial(tip, key, words)))
