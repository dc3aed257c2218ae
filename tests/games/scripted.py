"""What the scenarios of every game share."""

import pytest

from tabletop.rules.moves import IllegalMove


def without(things, taken):
    rest = list(things)
    for thing in taken:
        rest.remove(thing)
    return rest


class Scripted:
    """Plays through the gate, as a player does, and checks after each move that no piece is lost."""

    def __init__(self, match):
        assert match.audit() == []
        self.match = match
        self.events = []

    @property
    def state(self):
        return self.match.view(None)

    @property
    def decision(self):
        return self.match.decision

    @property
    def outcome(self):
        return self.match.outcome

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def targets(self, piece):
        """Where the open decision lets this piece go."""
        return {move.target for move in self.decision.moves if move.piece == piece}

    def play(self, *moves):
        for move in moves:
            self.match.play(move, self.events.append)
            assert self.match.audit() == []

    def refusal(self, move):
        """The rule that refuses the move, which must change nothing."""
        before = self.match.digest()
        with pytest.raises(IllegalMove) as refused:
            self.match.play(move)
        assert refused.value.reason
        assert self.match.digest() == before
        return refused.value.rule
