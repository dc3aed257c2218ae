"""The second half of a double click must not press whatever has appeared under the pointer."""

from tabletop.rules.moves import Move

_DOUBLE_CLICK = 0.4


class DoubleClicks:
    def __init__(self) -> None:
        self._since_end_turn = self._since_answer = self._since_move = _DOUBLE_CLICK
        self._last_answer: Move | None = None

    @property
    def is_timing(self) -> bool:
        return min(self._since_end_turn, self._since_answer) < _DOUBLE_CLICK

    @property
    def has_just_moved(self) -> bool:
        return self._since_move < _DOUBLE_CLICK

    def update(self, dt: float) -> None:
        self._since_end_turn += dt
        self._since_answer += dt
        self._since_move += dt

    def moved(self) -> None:
        self._since_move = 0

    def may_end_turn(self) -> bool:
        """Presses in quick succession end one turn, as that cannot be undone."""
        since, self._since_end_turn = self._since_end_turn, 0
        return since >= _DOUBLE_CLICK

    def may_answer(self, move: Move) -> bool:
        """The next player's button may lie where the last one's did."""
        last = self._last_answer
        if last and last.seat != move.seat and last.verb == move.verb and self._since_answer < _DOUBLE_CLICK:
            return False
        self._last_answer, self._since_answer = move, 0
        return True
