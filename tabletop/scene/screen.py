"""One screen of the app: its tree, and the pointer, keys, pad, tips and dialogs that go with it."""

from collections.abc import Callable, Iterable, Iterator

import pygame
from pygame import FRect, Vector2

from tabletop.scene.dialog import Dialog
from tabletop.scene.focus import next_stop, stop_beyond, stop_toward
from tabletop.scene.gamepad import Pad
from tabletop.scene.keyboard import Keyboard
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label
from tabletop.scene.sound import Speaker
from tabletop.scene.theme import HEIGHT, INK, WHITE, WIDTH
from tabletop.scene.tips import add_footnote, place_beside, small_print, with_small_print
from tabletop.scene.tweens import Together, Tween
from tabletop.scene.widgets import Scroller, TextField

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
DRAG_BEGINS = 6  # units that the pointer moves before a press is no longer a click
_TIP_DELAY = 0.4
_NOWHERE = (-1, -1)
_PAGING = {pygame.K_PAGEUP: 6, pygame.K_PAGEDOWN: -6, pygame.K_HOME: 1e6, pygame.K_END: -1e6}
_LINES = {pygame.K_UP: 1, pygame.K_DOWN: -1}  # when there is nothing else to step to
_ARROWS = {
    pygame.K_LEFT: (next_stop, -1),
    pygame.K_RIGHT: (next_stop, 1),
    pygame.K_TAB: (next_stop, 1),
    pygame.K_UP: (stop_beyond, -1),
    pygame.K_DOWN: (stop_beyond, 1),
}
_SIDEWAYS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
_PAD_KEYS = {
    Pad.LEFT: pygame.K_LEFT,
    Pad.RIGHT: pygame.K_RIGHT,
    Pad.UP: pygame.K_UP,
    Pad.DOWN: pygame.K_DOWN,
    Pad.LB: pygame.K_TAB,
    Pad.RB: pygame.K_TAB,
    Pad.A: pygame.K_RETURN,
    Pad.B: pygame.K_ESCAPE,
    Pad.RIGHT_CLICK: pygame.K_r,
}
_PAD_SCROLLS = {Pad.PUSH: 1.5, Pad.PULL: -1.5}


class Screen:
    """Screens rebuild their nodes freely, so the focus and a press are remembered by key."""

    backdrop = "common/wood"  # fills the window, whatever its shape
    has_fields = False  # for typing in, on the page itself
    ambience = ""  # the game whose air is heard
    speaker = Speaker(silent=True)  # until the app shows it
    is_hurried = False  # frames follow one another, as in a window, so work may be spread over them
    rulebook: Callable[[str], Dialog] | None = None  # opened at a node's `rule`

    def __init__(self) -> None:
        self.root = Node((0, 0, WIDTH, HEIGHT))
        self.page = self.root.add(Node(self.root.area))
        self._dialog_layer = self.root.add(Node())
        self.notes = Node()  # drawn over everything, and never picked
        self.dialogs: list[Dialog] = []
        self.pointer = Vector2(_NOWHERE)
        self.focus = ""
        self.by_keys = False  # the keys were used last, so the focus shows
        self.by_pad = False  # and it was a pad that stood in for them
        self._keys_held_by_pad: dict[Pad, int] = {}
        self._focus_behind: list[str] = []
        self._animations = Together()
        self._pressed: tuple[str, Vector2] | None = None
        self._holding: Callable[[bool], None] | None = None
        self._released_at: Vector2 | None = None
        self._pointed_at: Node | None = None
        self._pointed_for = 0.0
        self._small_print: list[str] = []
        self._tip: tuple[object, Node] | None = None
        self._key_opened_dialog = False  # so its letter is not meant for that dialog

    @property
    def is_busy(self) -> bool:
        """Whether time alone will change the picture."""
        has_tip = self._small_print or (self._pointed_at and self._pointed_at.explain)
        waiting_for_tip = has_tip and self._pointed_for < _TIP_DELAY
        working = self.dialogs and self.dialogs[-1].has_work
        return bool(self._animations.running or waiting_for_tip or working)

    @property
    def is_dragging(self) -> bool:
        """Then nothing is being pointed at."""
        return False

    def animate(self, tween: Tween) -> None:
        self._animations.running.append(tween)

    def finish_animations(self) -> None:
        self._animations.finish()

    def update(self, dt: float) -> None:
        self._animations.advance(dt)
        if self.dialogs and self.dialogs[-1].has_work:
            self.dialogs[-1].work()
        self._follow_attention(dt)

    def rest(self, seconds: float) -> None:
        """Time has passed with nothing moving, and so with no updates."""

    def text_resized(self) -> None:
        self.forget_tip()
        for dialog in self.dialogs:
            dialog.text_resized()

    def put_away(self) -> None:
        """Another screen has taken its place, or the app is closing. It may yet be shown again."""

    # Dialogs

    def open(self, dialog: Dialog) -> None:
        self.interrupt()
        self.dialogs.append(self._dialog_layer.add(dialog))
        self._focus_behind.append(self.focus)
        self.focus = dialog.first_focus
        dialog.close, self._key_opened_dialog = self.close_dialog, True
        self.speaker.play(dialog.opening_sound)

    def close_dialog(self) -> None:
        self.dialogs.pop().remove()
        self.focus = self._focus_behind.pop()

    # The pointer

    def nodes_at(self, at: Vector2) -> Iterator[Node]:
        for node in (self.dialogs[-1] if self.dialogs else self.page).under(at):
            yield node
            if node.solid:
                return

    def control_at(self, at: Vector2) -> Node | None:
        """The topmost node that answers the pointer in any way."""
        return _control_among(self.nodes_at(at))

    def point(self, at: Vector2) -> None:
        if self._pressed and not self.is_dragging and (scroller := self._scroller_at(self._pressed[1])):
            scroller.drag(self._pressed[1], at - self.pointer)
        self.by_keys = self.by_keys and at == self.pointer
        self.pointer = at
        if self._released_at and at.distance_to(self._released_at) > DRAG_BEGINS:
            self._released_at = None

    def press(self, at: Vector2) -> None:
        self.pointer, self.by_keys = at, False
        node = self.control_at(at)
        self._let_go_of_hold()
        self._pressed = (node.key if node and node.on_click and not node.on_hold else "", at)
        if node and node.on_hold:
            self._holding = node.on_hold
            node.on_hold(True)

    def release(self, at: Vector2) -> None:
        self._let_go_of_hold()
        pressed, self._pressed, self._released_at = self._pressed, None, at
        node = self.control_at(at)
        if pressed and node and node.on_click and node.key == pressed[0]:
            scrolled = self._scroller_at(at) and at.distance_to(pressed[1]) > DRAG_BEGINS
            if not scrolled:
                self.focus = node.key
                self._click(node)

    def _click(self, node: Node) -> None:
        assert node.on_click
        self.speaker.play(self.dialogs[-1].button_sound if self.dialogs else "button")
        node.on_click()

    def scroll(self, amount: float) -> None:
        for node in self.nodes_at(self.pointer):
            if node.scroll(amount, self.pointer):
                return

    def leave(self) -> None:
        """The pointer has left the window, so it points at nothing. A drag may yet come back."""
        if not self._pressed:
            self.point(Vector2(_NOWHERE))

    def right_click(self) -> None:
        """Opens the rule of what is pointed at, or else lets go of whatever is held."""
        self.by_keys = False
        if self._pressed or not self.look_up():
            self.interrupt()

    def interrupt(self) -> None:
        """The window lost the pointer or changed size, so no press may become a click."""
        self._pressed = None
        self._let_go_of_hold()

    def _let_go_of_hold(self) -> None:
        holding, self._holding = self._holding, None
        if holding:
            holding(False)

    def _scroller_at(self, at: Vector2) -> Scroller | None:
        return next((node for node in self.nodes_at(at) if isinstance(node, Scroller)), None)

    # The keys

    def stops(self) -> list[Node]:
        """What the arrow keys step through."""
        return [node for node in (self.dialogs[-1] if self.dialogs else self.page).walk() if node.on_click]

    def focused(self) -> Node | None:
        return next((stop for stop in self.stops() if stop.key == self.focus), None) if self.focus else None

    def key(self, key: int, modifiers: int) -> None:
        focused, self._key_opened_dialog = self.focused(), False
        if isinstance(focused, TextField) and focused.press(key):
            return
        scroller = self.dialogs[-1].scroller if self.dialogs else None
        if scroller and (key in _PAGING or (key in _LINES and len(self.stops()) == 1)):
            scroller.scroll((_PAGING | _LINES)[key], self.pointer)
        elif key in _ARROWS:
            self._step(key, modifiers, focused)
        elif key in CONFIRM_KEYS:
            self.by_keys = True
            self.confirm(focused)
        elif key == pygame.K_ESCAPE:
            self.close_dialog() if self.dialogs else self.back()
        elif key == pygame.K_r and not isinstance(focused, TextField):
            self.look_up()

    def key_released(self, key: int) -> None:
        """Few screens care."""

    def type(self, letters: str) -> None:
        search = self.dialogs[-1].search if self.dialogs else None
        if search and letters.isalnum() and not self._key_opened_dialog:
            self.focus = search.key
        if isinstance(focused := self.focused(), TextField):
            focused.type(letters)

    def confirm(self, focused: Node | None) -> None:
        if isinstance(focused, TextField) and self.by_pad:
            self.open(Keyboard(focused))
        elif focused is None or isinstance(focused, TextField):
            self._step(pygame.K_TAB, 0, focused)
        elif focused.on_click:
            self._click(focused)

    def back(self) -> None:
        """Escape, with no dialog open."""

    def _step(self, key: int, modifiers: int, focused: Node | None) -> None:
        if stops := self.stops():
            find, step = _ARROWS[key]
            stop = find(
                stops, focused, -step if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT else step
            )
            if self.by_pad and focused and key in _SIDEWAYS:  # a stick points, and its bumpers go round
                stop = stop_toward(stops, focused, _SIDEWAYS[key]) or stop
            self.focus, self.by_keys = stop.key, True
            stop.reveal(stop.screen_rect())

    # The pad

    def pad_keys(self) -> dict[Pad, int]:
        """A pad presses keys, so that it reaches whatever they do."""
        return _PAD_KEYS

    def pad(self, control: Pad) -> None:
        self.by_pad = True
        dialog = self.dialogs[-1] if self.dialogs else None
        if dialog and control in dialog.pad_shortcuts:
            dialog.pad_shortcuts[control]()
        elif key := (_PAD_KEYS if dialog else self.pad_keys()).get(control):
            self._keys_held_by_pad[control] = key
            self.key(key, pygame.KMOD_SHIFT if control is Pad.LB else 0)
        elif control in _PAD_SCROLLS:
            pages = (node for node in (dialog or self.page).walk() if isinstance(node, Scroller))
            if page := (dialog and dialog.scroller) or next(pages, None):
                page.scroll(_PAD_SCROLLS[control], self.pointer)

    def pad_released(self, control: Pad) -> None:
        if key := self._keys_held_by_pad.pop(control, None):
            self.key_released(key)

    # What the player is looking at

    def wants_tips(self) -> bool:
        """A pointer left where it dropped something is not asking, and a tip would hide the result."""
        return self._pressed is None and (self.by_keys or self._released_at is None)

    def look_up(self) -> bool:
        """Open the rulebook at whatever is being looked at. False if that has no rule."""
        for node in filter(None, [self.focused()]) if self.by_keys else self.nodes_at(self.pointer):
            if self.rulebook and (rule := (node.explain and node.explain().rule) or node.rule):
                self.open(self.rulebook(rule))
                return True
            if node.explain or node.on_click:
                break
        return False

    def _follow_attention(self, dt: float) -> None:
        focused = self.focused() if self.by_keys else None
        under = [] if self.by_keys or self.is_dragging else list(self.nodes_at(self.pointer))
        read = focused or next((node for node in under if isinstance(node, Label | Card)), None)
        node = _control_among(under) or read
        self._small_print = small_print(read) if read else []
        if node is not self._pointed_at:
            if self._pointed_at:
                self._pointed_at.hovered = False
            self._pointed_at, self._pointed_for, self._tip = node, 0, None
        self._pointed_for += dt
        for field in self._fields():
            field.show(focused=field.key == self.focus)
        self.notes.clear()
        if focused:
            self._ring(focused.screen_rect())
        if node:
            node.hovered = True
            if (node.explain or self._small_print) and self._pointed_for >= _TIP_DELAY and self.wants_tips():
                place_beside(self.notes.add(self._tip_of(node)), node.screen_rect())

    def _fields(self) -> list[TextField]:
        if not (self.dialogs or self.has_fields):
            return []
        nodes = (self.dialogs[-1] if self.dialogs else self.page).walk()
        return [node for node in nodes if isinstance(node, TextField)]

    def forget_tip(self) -> None:
        """What it tells of may have changed, though its node has not."""
        self._tip = None

    def _tip_of(self, subject: Node) -> Node:
        basis = subject, subject.explain, self._small_print, self.by_pad and self.by_keys
        if self._tip is None or self._tip[0] != basis:
            note = with_small_print(subject.explain() if subject.explain else None, self._small_print)
            if self.rulebook and (note.rule or subject.rule):
                how = "Press the right stick" if basis[-1] else "Right-click or press **R**"
                add_footnote(note, f"{how} for its rules.")
            self._tip = basis, note
        return self._tip[1]

    def _ring(self, rect: FRect) -> None:
        self.notes.add(Box(rect.inflate(10, 10), None, INK, radius=10, thickness=5))
        self.notes.add(Box(rect.inflate(8, 8), None, WHITE, radius=9, thickness=2.5))


def _control_among(nodes: Iterable[Node]) -> Node | None:
    return next((node for node in nodes if node.on_click or node.explain or node.piece), None)
