"""The way back: checkpoints, the steps since, and how far undo may go."""

from dataclasses import dataclass, field

from msgspec import Struct

from tabletop.rules.moves import Move


class Redeal(Struct, frozen=True):
    """The step that `imagine` adds."""

    seat: int | None
    seed: int


Step = Move | Redeal


class Checkpoint(Struct, frozen=True, gc=False):
    position: bytes
    after: int  # how many of the trail's steps came before it


@dataclass
class Trail:
    """A generator cannot be copied, so a position inside a flow is a checkpoint and the steps since.

    Only what undo can reach is kept, so that no cost grows with the length of the game.
    """

    stop: str  # why undo goes no further
    checkpoints: list[Checkpoint] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    sealed: int = 0  # the steps that cannot be undone

    @property
    def recent_steps(self) -> list[Step]:
        return self.steps[self.checkpoints[-1].after :]

    def add(self, step: Step) -> int:
        """Gives how many steps there now are since the last checkpoint."""
        self.steps.append(step)
        return len(self.steps) - self.checkpoints[-1].after

    def mark(self, position: bytes) -> None:
        if self.checkpoints and self.checkpoints[-1].after == len(self.steps):
            self.checkpoints.pop()
        self.checkpoints.append(Checkpoint(position, len(self.steps)))

    def seal(self, stop: str) -> None:
        last = self.checkpoints[-1]
        if last.after:
            self.steps, self.checkpoints = self.steps[last.after :], [Checkpoint(last.position, 0)]
        self.sealed = len(self.steps)
        self.stop = stop

    def step_back(self) -> None:
        self.steps.pop()
        if self.checkpoints[-1].after > len(self.steps):
            self.checkpoints.pop()

    def copy(self) -> "Trail":
        return Trail(self.stop, list(self.checkpoints), list(self.steps), self.sealed)
