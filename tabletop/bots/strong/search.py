"""Planning the turn: a beam search over imagined matches, an action at a time.

A gamble is worth the mean of its outcomes. Its line goes on from the most typical one, and carries the
difference as its `luck`, so that no plan looks good merely because the imagined dice were kind.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tabletop.bots.strong.outlook import Outlook, Worth
from tabletop.rules.chance import Chance
from tabletop.rules.match import Match
from tabletop.rules.moves import Move

_HASTE = 0.01  # for each action, so that of two lines as good the shorter is played
_SEEDS = 1 << 62


@dataclass(slots=True)
class _Line:
    match: Match[Any]
    worth: Worth
    luck: float = 0.0
    first: Move | None = None

    @property
    def value(self) -> float:
        return self.worth.now + self.luck

    @property
    def promise(self) -> float:
        return self.value + (self.worth.to_come or 0.0)


def best_move(match: Match[Any], outlook: Outlook[Any, Any], moves: Sequence[Move], chance: Chance) -> Move:
    """Of `moves`, the one that begins the best line. Only what the seat knows can affect it."""
    seeds = [chance.below(_SEEDS) for _ in range(outlook.samples)]
    values = _Search(outlook, seeds[1:]).values(match.imagine(outlook.seat, seeds[0]), moves)
    return max(values, key=values.__getitem__)


class _Search:
    def __init__(self, outlook: Outlook[Any, Any], seeds: Sequence[int]) -> None:
        self.outlook = outlook
        self.seeds = seeds  # every gamble is tried with the same ones, so that luck favours none
        self.positions = 0
        self._twins: dict[Match[Any], list[Match[Any]]] = {}

    def values(self, start: Match[Any], moves: Sequence[Move]) -> dict[Move, float]:
        """The value of the best line that was found for each first move."""
        outlook = self.outlook
        values: dict[Move, float] = {}
        seen: set[bytes] = set()
        lines = self._openings(start, moves)
        while True:
            open_lines = []
            for line in sorted(lines, key=lambda line: -line.promise):
                assert line.first is not None
                values[line.first] = max(line.value, values.get(line.first, line.value))
                position = line.match.trail.checkpoints[-1].position
                if line.worth.to_come is not None and position not in seen:
                    seen.add(position)
                    open_lines.append(line)
            if not open_lines or self._is_spent:
                return values
            lines = [longer for line in open_lines[: outlook.beam] for longer in self._extended(line)]

    @property
    def _is_spent(self) -> bool:
        return self.positions >= self.outlook.positions

    def _openings(self, start: Match[Any], moves: Sequence[Move]) -> list[_Line]:
        lines = []
        for move in moves:
            if self.outlook.is_rest(move):
                after = [_Line(start, Worth(self._judged(start).worth.now + _HASTE, None))]
            else:
                after = list(self._after(start, move))
            for line in after:
                line.first = move
                line.luck += self.outlook.favour(move)
            lines += after
        return lines

    def _extended(self, line: _Line) -> Iterator[_Line]:
        for move in () if self._is_spent else self._moves(line.match):
            if not (self.outlook.is_rest(move) or self._is_spent):
                for longer in self._after(line.match, move):
                    longer.first = line.first
                    longer.luck += line.luck - _HASTE
                    yield longer

    def _after(self, before: Match[Any], move: Move) -> Iterator[_Line]:
        """The pauses to which the move leads, one for each way of answering the questions on the way."""
        if throws := self.outlook.throws(before.imagined.state, move):
            yield _typical([(each.chance, self._outcome(before, move, each.faces)) for each in throws])
            return
        match = before.copy()
        is_gamble = self._play(match, move)
        while not self._is_pause(match):
            answers = self._moves(match)
            if len(answers) > 1 and not is_gamble:
                for answer in answers:
                    yield from self._after(match, answer)
                return
            is_gamble |= self._play(match, answers[0])
        line = self._judged(match)
        if is_gamble and self.seeds:
            outcomes = [line, *(self._outcome(twin, move) for twin in self._twins_of(before))]
            line = _typical([(1 / len(outcomes), outcome) for outcome in outcomes])
        yield line

    def _outcome(self, before: Match[Any], move: Move, faces: Sequence[str] = ()) -> _Line:
        match = before.copy()
        self._play(match, move, faces)
        while not self._is_pause(match):
            self._play(match, self._moves(match)[0])
        return self._judged(match)

    def _twins_of(self, match: Match[Any]) -> list[Match[Any]]:
        if match not in self._twins:
            self._twins[match] = [match.imagine(self.outlook.seat, seed) for seed in self.seeds]
        return self._twins[match]

    def _play(self, match: Match[Any], move: Move, faces: Sequence[str] = ()) -> bool:
        """Gives whether chance or a secret had a part in it."""
        self.positions += 1
        play = match.imagined
        play.position.chance.script = list(faces)
        match.take(move)
        return play.revealed is not None

    def _moves(self, match: Match[Any]) -> Sequence[Move]:
        assert match.decision is not None
        return self.outlook.moves(match.imagined.state, match.decision)

    def _is_pause(self, match: Match[Any]) -> bool:
        return match.decision is None or self.outlook.is_pause(match.imagined.state, match.decision)

    def _judged(self, match: Match[Any]) -> _Line:
        state = match.imagined.state
        if match.outcome:
            return _Line(match, Worth(self.outlook.judge_ending(state, match.outcome), None))
        return _Line(match, self.outlook.judge(state))


def _typical(outcomes: Sequence[tuple[float, _Line]]) -> _Line:
    mean = sum(chance * line.promise for chance, line in outcomes)
    typical = min((line for _, line in outcomes), key=lambda line: abs(line.promise - mean))
    typical.luck = mean - typical.promise
    return typical
