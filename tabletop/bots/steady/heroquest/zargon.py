"""Zargon's turn. `PLAIN` is HQ-G18 to the letter, and each difficulty adds habits to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from msgspec import structs

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.odds import chance_to_walk
from tabletop.bots.steady.heroquest.sorcery import castings, harm
from tabletop.games.heroquest.content import CORRIDOR, GRID, Content
from tabletop.games.heroquest.paths import floor, monster_routes, taken
from tabletop.games.heroquest.sight import walls
from tabletop.games.heroquest.state import Adventure, AnyFigure, Captive, Difficulty, Hero, Monster
from tabletop.games.heroquest.stats import attack_dice, attack_odds, is_helpless, move_dice
from tabletop.games.heroquest.vocabulary import ATTACK, CAST, END_TURN, MOVE, owned
from tabletop.games.heroquest.zargon import pawns
from tabletop.rules.grid import spread
from tabletop.rules.moves import Move

Pawn = Monster | Hero


@dataclass(frozen=True)
class Style:
    aim: Literal["weakest", "healthiest", "best"] = "weakest"
    weighs_spells: bool = False
    teamwork: bool = False  # surrounds, keeps doorways clear, and steps away if it is big or in the way
    wary: bool = False  # always steps away, keeps out of reach until it can strike, and moves to cast


PLAIN = Style()
NORMAL = Style(weighs_spells=True, teamwork=True)
STYLES: dict[Difficulty, Style] = {
    "gentle": Style(aim="healthiest"),
    "normal": NORMAL,
    "hard": replace(NORMAL, aim="best", wary=True),
}


class _Strike(NamedTuple):
    liking: tuple[float, ...]
    square: int
    move: Move


def command(content: Content, view: Adventure, style: Style) -> Move:
    return _Council(content, view, style).next_move()


class _Council:
    def __init__(self, content: Content, view: Adventure, style: Style) -> None:
        assert view.horde
        self.content, self.view, self.style, self.horde = content, view, style, view.horde
        self.walls, self.taken = walls(content, view), taken(view)
        self.doorways = {square for door in view.dungeon.doors if door.open for square in door.squares}
        self.prey = [
            each
            for each in view.party
            if not isinstance(each, Captive) or (each.fate != "bound" and style.aim != "healthiest")
            if "commanded" not in each.effects
        ]
        self.apart = spread(self.walls.joined, floor(view), [each.square for each in self.prey]).steps
        figures = [pawn for pawn in pawns(view) if pawn.square in self.apart]
        self.busy = next((pawn for pawn in figures if pawn.name == self.horde.busy), None)
        self.waiting = sorted((pawn for pawn in figures if pawn is not self.busy), key=self._precedence)
        self._reaches: dict[str, dict[int, int]] = {}

    def next_move(self) -> Move:
        return self._finish() or self._begin() or Move(self.view.zargon, END_TURN)

    def _precedence(self, pawn: Pawn) -> tuple[int, ...]:
        """Nearest first. When wary, the strongest of those who must move get the first choice of squares."""
        steps = self.apart[pawn.square]
        return (
            (steps > 1, -attack_dice(self.content, self.view, pawn), steps) if self.style.wary else (steps,)
        )

    def _finish(self) -> Move | None:
        """What is left of the turn of the figure that stirred last."""
        if (pawn := self.busy) is None:
            return None
        if not self.horde.has_acted:
            strike = self._best_strike(pawn, [pawn.square])
            return strike.move if strike else None
        if not self.horde.has_moved and isinstance(pawn, Monster) and self._steps_away(pawn):
            return self._walk(pawn, self._station(pawn, ideal=weights.STEP_BACK))
        return None

    def _steps_away(self, monster: Monster) -> bool:
        is_narrow = monster.square in self.doorways or self.content.board.room_of[monster.square] == CORRIDOR
        return self.style.wary or (self.style.teamwork and (is_narrow or monster.body > 1))

    def _begin(self) -> Move | None:
        """With teamwork, a monster that cannot strike waits, as another may yet make room for it."""
        for pawn in self.waiting:
            if strike := self._best_strike(pawn, list(self._reach(pawn))):
                return self._walk(pawn, strike.square) or strike.move
            if not self.style.teamwork and (move := self._walk(pawn, self._approach(pawn))):
                return move
        return next(filter(None, (self._walk(pawn, self._approach(pawn)) for pawn in self.waiting)), None)

    def _walk(self, pawn: Pawn, square: int) -> Move | None:
        return None if square == pawn.square else Move(self.view.zargon, MOVE, pawn.name, GRID.names[square])

    def _routes(self, pawn: Pawn) -> dict[int, int]:
        if pawn.name not in self._reaches:
            steps = pawn.move if isinstance(pawn, Monster) else self.horde.rolls[pawn.name]
            self._reaches[pawn.name] = monster_routes(self.content, self.view, pawn, steps).steps
        return self._reaches[pawn.name]

    def _reach(self, pawn: Pawn) -> Iterator[int]:
        """Where it could stop, nearest first."""
        return (square for square in self._routes(pawn) if square == pawn.square or square not in self.taken)

    def _best_strike(self, pawn: Pawn, squares: list[int]) -> _Strike | None:
        return max(self._strikes(pawn, squares), key=lambda strike: strike.liking, default=None)

    def _strikes(self, pawn: Pawn, squares: list[int]) -> Iterator[_Strike]:
        content, view, seat = self.content, self.view, self.view.zargon
        dice, best_blow = attack_dice(content, view, pawn), 0.0
        for victim in self.prey if dice else ():
            if sides := [side for side in self.walls.joined[victim.square] if side in squares]:
                worth = harm(content, view, victim, attack_odds(content, view, dice, victim))
                best_blow, liking = max(best_blow, worth), self._liking(pawn, victim, worth)
                for side in sides:
                    move = Move(seat, ATTACK, pawn.name, victim.name)
                    yield _Strike((0, *liking, *self._placing(pawn, side)), side, move)
        if isinstance(pawn, Monster) and pawn.spells:
            yield from self._spells(pawn, squares, best_blow)

    def _liking(self, pawn: Pawn, victim: AnyFigure, worth: float) -> tuple[float, ...]:
        if self.style.aim == "best":
            stays = pawn.square in self.walls.joined[victim.square]
            return (worth * (weights.FREE_TO_FLEE if stays else 1),)
        if self.style.aim == "weakest":
            return (isinstance(victim, Hero), -victim.body)
        sides = self.walls.joined[victim.square]
        beset = sum(
            each.square in sides and each.name in self._have_stirred for each in self.view.dungeon.monsters
        )
        return (-beset, victim.body)

    @property
    def _have_stirred(self) -> list[str]:
        return [*self.horde.done, *([self.horde.busy] if self.horde.has_acted else [])]

    def _placing(self, pawn: Pawn, square: int) -> tuple[float, ...]:
        """To surround, it takes the side that the others could least get to."""
        steps = self._routes(pawn)[square]
        if not self.style.teamwork:
            return (-steps,)
        wanted = sum(square in self._routes(other) for other in self.waiting if other is not pawn)
        return (not steps, self.view.dungeon.trap_at(square) is None, -wanted, -steps)

    def _spells(self, caster: Monster, squares: list[int], best_blow: float) -> Iterator[_Strike]:
        """From where it stands, or when wary from the nearest square with a spell worth casting."""
        content, view, weighs = self.content, self.view, self.style.weighs_spells
        seen = [self.walls.in_sight(hero.square) for hero in view.standing]
        in_sight = [square for square in squares if any(square in sight for sight in seen)]
        here = [square for square in in_sight if square == caster.square]
        for square in in_sight[: weights.VANTAGES] if self.style.wary else here:
            strikes = [
                _Strike(
                    (1, self._spell_liking(worth, target)), square, self._cast(caster, spell.name, target)
                )
                for worth, spell, target in castings(content, view, structs.replace(caster, square=square))
                if not weighs or worth > max(best_blow, weights.WORTH_CASTING)
            ]
            yield from strikes
            if strikes:
                return

    def _spell_liking(self, worth: float, target: str) -> float:
        if self.style.weighs_spells:
            return worth
        hero = self.view.hero(target)
        return hero.body if hero and self.style.aim == "healthiest" else 0

    def _cast(self, caster: Monster, spell: str, target: str) -> Move:
        return Move(self.view.zargon, CAST, owned(caster.name, spell), target)

    def _approach(self, pawn: Pawn) -> int:
        if not self.style.teamwork or isinstance(pawn, Hero):
            return min(self._reach(pawn), key=lambda square: self.apart.get(square, len(GRID.squares)))
        return self._station(pawn, ideal=1)

    def _station(self, monster: Monster, ideal: int) -> int:
        """A square about `ideal` steps from the heroes, that is in nobody's way."""
        exposure = self._exposure(monster) if self.style.wary else {}

        def cost(square: int) -> float:
            steps = self.apart.get(square, len(GRID.squares))
            if self.style.wary:
                astray = max(0, steps - 1 - monster.move) + weights.DRIFT * steps
            else:
                astray = abs(steps - ideal)
            is_bad = square in self.doorways or self.view.dungeon.trap_at(square) is not None
            return astray + weights.JAM * is_bad + weights.EXPOSURE * exposure.get(square, 0)

        return min(self._reach(monster), key=cost)

    def _exposure(self, monster: Monster) -> dict[int, float]:
        """For each square in its reach, how many blows it could expect there before its next turn."""
        content, view, joined = self.content, self.view, self.walls.joined
        ground = floor(view, [each for each in view.dungeon.monsters if each is not monster])
        exposure = dict.fromkeys(self._reach(monster), 0.0)
        for hero in view.standing:
            if not is_helpless(hero):
                steps, dice = spread(joined, ground, [hero.square]).steps, move_dice(content, hero)
                for square in exposure:
                    if square in steps:
                        exposure[square] += chance_to_walk(dice, steps[square] - 1)
        return exposure
