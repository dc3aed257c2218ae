"""One game in progress, and the one gate that every move goes through."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from tabletop.rules.chance import Chance
from tabletop.rules.decision import Decision, Flow
from tabletop.rules.events import Beat, Event
from tabletop.rules.game import Game
from tabletop.rules.moves import IllegalMove, Move, Refusal, parse_move
from tabletop.rules.options import Options
from tabletop.rules.play import GameOver, Outcome, Play, Position
from tabletop.rules.trail import Redeal, Step, Trail

S = TypeVar("S")

_freeze = msgspec.msgpack.Encoder().encode
# A checkpoint costs a seventh of a move. Where no screen or search will soon go back, they are spaced out.
_UNWATCHED_STEPS = 8


class Origin(Struct, frozen=True):
    """How a match began. With a seed, its history replays it; an imagined match has none."""

    players: int
    options: Options
    seed: int | None


class Match(Generic[S]):
    _play: Play[S, Any]
    _flow: Flow
    decision: Decision | None

    def __init__(self, game: Game[S, Any], origin: Origin, trail: Trail, history: list[str]) -> None:
        self.game = game
        self.origin = origin
        self.trail = trail
        self.history = history
        self._rebuild()

    @classmethod
    def new(cls, game: Game[S, Any], players: int, seed: int, options: Mapping[str, object]) -> "Match[S]":
        """Raises a ValueError that names a bad option."""
        counts = game.player_counts
        if type(players) is not int or players not in counts:
            raise ValueError(
                f"players must be {counts[0]} to {counts[-1]} for {game.title}, not {players!r}."
            )
        chance = Chance.seeded(seed)
        origin = Origin(players, game.read_options(players, game.gather(options)), chance.state)
        return cls.at(game, origin, Position(game.set_up(players, origin.options, chance), chance))

    @classmethod
    def at(cls, game: Game[S, Any], origin: Origin, position: Position[S]) -> "Match[S]":
        """A match that starts from a copy of `position`."""
        trail = Trail(stop="There is no move to take back.")
        trail.mark(_freeze(position))
        return cls(game, origin, trail, history=[])

    @property
    def outcome(self) -> Outcome | None:
        return self._play.position.outcome

    @property
    def game_master(self) -> int | None:
        """The seat that runs the monsters, in a game that has one."""
        return self.origin.players if self.game.game_master else None

    @property
    def imagined(self) -> Play[S, Any]:
        """The live position, for looking ahead. A real match refuses, as it has secrets to keep."""
        if self.origin.seed is not None:
            raise ValueError("Only an imagined match shows its whole position.")
        return self._play

    def view(self, seat: int | None) -> S:
        """What `seat` knows, or with None what everyone does."""
        self.check_seat(seat)
        view = self.game.copy(self._play.state)
        self.game.hide(view, seat)
        return view

    def digest(self) -> str:
        decision = self.decision
        picked = decision and decision.picking and decision.picking.picked
        asked = decision and (decision.prompt, sorted(map(str, decision.moves)), picked)
        return hashlib.sha256(
            msgspec.msgpack.encode((self._play.position, asked), order="sorted")
        ).hexdigest()

    def seat_names(self) -> list[str]:
        return self.game.seat_names(self._play.state)

    def empty_seats(self) -> list[int]:
        return self.game.empty_seats(self._play.state)

    def audit(self) -> list[str]:
        return self.game.audit(self._play.state)

    def refusal(self, move: Move) -> Refusal | None:
        """Why `play` would refuse the move, if it would."""
        decision = self.decision
        if decision is None:
            assert self.outcome is not None
            return Refusal(self.outcome.rule, f"The game is over. {self.outcome.reason}")
        is_aside = move.verb in self.game.aside_verbs
        offer = decision.aside_offer if is_aside else decision.offer
        if offer is None:
            return self.game.refuse_aside(self._play.state, move)
        if move in offer.moves:
            return None
        seats = self.seat_names()
        if move.seat not in range(len(seats)) or not (is_aside or move.seat == decision.seat):
            return Refusal(self.game.turn_rule, f"It is for {seats[decision.seat]} to decide now.")
        return offer.check(move) or Refusal(decision.rule, f"That is not a choice now. {decision.prompt}")

    def play(self, move: Move | str, witness: Callable[[Event], None] | None = None) -> None:
        """Make a move, or raise IllegalMove and change nothing. `witness` hears of every event."""
        if not isinstance(move, Move):
            move = self._read(move)
        if refusal := self.refusal(move):
            raise IllegalMove(refusal.reason, refusal.rule)
        self._play.witness = witness
        self.take(move)
        self._play.witness = None
        self.history.append(str(move))

    def watch(self, move: Move, seat: int | None) -> list[Beat[S]]:
        """Make a move, and give what `seat` saw of it."""
        beats: list[Beat[S]] = []

        def witness(event: Event) -> None:
            if event.is_seen_by(seat):
                beats.append(Beat(event, self.view(seat)))

        self.play(move, witness)
        return beats

    def undo_refusal(self, moves: int = 1) -> Refusal | None:
        """Why this many moves cannot be taken back, if they cannot."""
        trail = self.trail
        return Refusal(self.game.undo_rule, trail.stop) if len(trail.steps) - trail.sealed < moves else None

    def undo(self) -> None:
        if refusal := self.undo_refusal():
            raise IllegalMove(refusal.reason, refusal.rule)
        self.trail.step_back()
        self.history.pop()
        self._rebuild()

    def imagine(self, seat: int | None, seed: int) -> "Match[S]":
        """A separate match that depends only on `seed` and on what `seat` knows."""
        self.check_seat(seat)
        origin = Origin(self.origin.players, self.origin.options, seed=None)
        twin = Match(self.game, origin, self.trail.copy(), history=[])
        twin.take(Redeal(seat, Chance.seeded(seed).state))
        if twin.decision is None or twin.decision.aside_offer:
            # Between flows the re-dealt position says it all, so the real secrets need not be carried along.
            twin.trail = Trail(twin.trail.stop)
            twin.trail.mark(_freeze(twin._play.position))
        return twin

    def copy(self) -> "Match[S]":
        return Match(self.game, self.origin, self.trail.copy(), list(self.history))

    def take(self, step: Step) -> None:
        """Apply a step that has passed the gate. If its flow raises, the step is rolled back."""
        is_due = self.trail.add(step) >= _UNWATCHED_STEPS
        try:
            self._apply(step, marks=is_due or self.origin.seed is None or self._play.witness is not None)
        except BaseException:
            self.trail.step_back()
            self._rebuild()
            raise
        if isinstance(step, Redeal):
            self.trail.seal("An imagined match has no earlier moves.")
        elif self._play.revealed:
            self.trail.seal(f"That cannot be taken back, because {self._play.revealed}.")

    def _read(self, text: object) -> Move:
        seat = self.decision.seat if self.decision else 0
        found = parse_move(text, seat) if isinstance(text, str) else None
        if found is None:
            rule = self.decision.rule if self.decision else self.game.turn_rule
            raise IllegalMove(f"{text!r:.60} is not a move.", rule)
        return found

    def check_seat(self, seat: int | None) -> None:
        seats = range(len(self.seat_names()))
        if seat is not None and (type(seat) is not int or seat not in seats):
            raise ValueError(f"seat must be None or 0 to {seats[-1]}, not {seat!r}.")

    def _rebuild(self) -> None:
        steps = self.trail.recent_steps
        self._play = Play(self.game.thaw(self.trail.checkpoints[-1].position), self.game.content)
        self.decision = None
        if self.outcome is None:
            self._flow = self.game.next_flow(self._play)
            self._run(None, marks=not steps)
        for step in steps:
            self._apply(step, marks=False)

    def _apply(self, step: Step, marks: bool) -> None:
        play = self._play
        play.revealed = None
        if isinstance(step, Redeal):
            play.position.chance = Chance.seeded(step.seed)
            self.game.redeal(play.state, step.seat, play.position.chance)
            if self.decision and (restate := self.decision.restate):
                self.decision = restate()
                self.decision.restate = restate
        elif step.verb in self.game.aside_verbs:
            self._flow = self.game.aside_flow(play, step)
            self._run(None, marks)
        else:
            self._run(step, marks)

    def _run(self, answer: Move | None, marks: bool) -> None:
        """Go on to the next decision or the end. With `marks`, leave a checkpoint before each new flow."""
        while True:
            try:
                self.decision = next(self._flow) if answer is None else self._flow.send(answer)
            except StopIteration:
                if marks:
                    self.trail.mark(_freeze(self._play.position))
                self._flow, answer = self.game.next_flow(self._play), None
                continue
            except GameOver:
                self.decision = None
            return
