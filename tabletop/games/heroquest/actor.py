"""What a hero's actions work on, and the limits that they share (HQ-09, HQ-10)."""

from collections.abc import Collection

from tabletop.games.heroquest.paths import hero_routes, taken
from tabletop.games.heroquest.sight import area, blockers, walls
from tabletop.games.heroquest.state import ROCK, Delve, Figure, Hero, Turn
from tabletop.games.heroquest.stats import called, subject
from tabletop.rules.grid import Routes
from tabletop.rules.moves import Move, Refusal


class Actor:
    """The hero whose turn it is. What is worked out here holds only until the move is made."""

    def __init__(self, play: Delve, hero: Hero, turn: Turn) -> None:
        self.play, self.state, self.content = play, play.state, play.content
        self.dungeon = play.state.dungeon
        self.hero, self.turn = hero, turn
        self.sight = sight = walls(self.content, self.state).in_sight(hero.square)
        self.in_sight = [monster for monster in self.dungeon.monsters if monster.square in sight]
        self.taken = taken(self.state, hero)
        self._blockers: dict[int, list[Figure]] = {}
        self._routes: Routes | None = None
        self._area: Collection[int] | None = None

    @property
    def who(self) -> str:
        return subject(self.hero)

    @property
    def routes(self) -> Routes:
        if self._routes is None:
            self._routes = hero_routes(self.content, self.state, self.hero, self.turn.steps)
        return self._routes

    @property
    def area(self) -> Collection[int]:
        if self._area is None:
            self._area = area(self.content, self.state, self.hero.square)
        return self._area

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.hero.seat, verb, piece, target)

    def check_piece(self, move: Move) -> Refusal | None:
        if move.piece in (self.hero.name, ""):
            return None
        return Refusal("HQ-08", f"It is the {self.hero.name}'s turn.")

    def check_walk(self) -> Refusal | None:
        if self.turn.move_is_over:
            return Refusal("HQ-10", "A move cannot go on after the action.")
        if self.turn.roll is None:
            return Refusal("HQ-11", "Roll to move first.")
        return None if self.turn.steps else Refusal("HQ-11", f"{self.who} has no movement left.")

    def check_action(self, is_repeat: bool = False) -> Refusal | None:
        if self.turn.deeds and not is_repeat:
            return Refusal("HQ-09", f"{self.who} has already acted in this turn.")
        if self.dungeon.marks[self.hero.square] & ROCK:
            return Refusal("HQ-63", f"{self.who} is inside solid rock, and must come out first.")
        return None

    def check_calm(self, rule: str) -> Refusal | None:
        if self.in_sight:
            return Refusal(rule, f"That cannot be done while {self.in_sight[0].name} is in sight.")
        return None

    def check_aim(self, rule: str, target: Figure) -> Refusal | None:
        if target.square not in self.sight:
            return Refusal(rule, f"{self.who} cannot see {called(target)}.")
        if target.square not in self._blockers:
            self._blockers[target.square] = blockers(self.state, self.hero.square, target.square)
        if between := self._blockers[target.square]:
            return Refusal("HQ-23", f"{subject(between[0])} is in the way.")
        return None

    def act(self, deed: str) -> None:
        """An action ends a move that has begun."""
        finish_move(self.hero, self.turn)
        self.turn.deeds.append(deed)
        self.hero.has_acted = True


def finish_move(hero: Hero, turn: Turn) -> None:
    if turn.has_walked and not turn.move_is_over:
        turn.move_is_over, turn.steps = True, 0
        hero.effects.pop("mist", None)
        hero.effects.pop("through-rock", None)
