"""What the hero whose turn it is can see at a glance."""

from functools import cached_property

from tabletop.bots.steady.heroquest import weights
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.paths import known_routes
from tabletop.games.heroquest.sight import walls
from tabletop.games.heroquest.state import Adventure, Hero, Monster
from tabletop.games.heroquest.stats import with_power
from tabletop.games.heroquest.vocabulary import MOVE, ROLL
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def cures(content: Content, hero: Hero) -> int:
    """How many times the hero could come back from 0 Body."""
    spells = sum(content.spells[name].work == "heal" for name in hero.spells)
    return spells + sum(content.item(name).power == "heal" for name in hero.gear)


def stamina(content: Content, hero: Hero) -> int:
    return hero.body + weights.CURE * cures(content, hero)


def can_harm(hero: Hero, monster: Monster) -> bool:
    return not monster.only_harmed_by or monster.only_harmed_by in hero.gear


class Survey:
    def __init__(self, content: Content, view: Adventure, decision: Decision) -> None:
        hero = view.hero(view.turn.hero) if view.turn else None
        assert view.turn and hero
        self.content, self.view, self.decision = content, view, decision
        self.dungeon, self.turn, self.hero = view.dungeon, view.turn, hero
        self.walls = walls(content, view)
        self._offered: dict[str, list[Move]] = {}
        for move in decision.moves:
            self._offered.setdefault(move.verb, []).append(move)

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.hero.seat, verb, piece, target)

    def offered(self, verb: str) -> list[Move]:
        return self._offered.get(verb, [])

    def may(self, verb: str, piece: str = "", target: str = "") -> Move | None:
        move = self.move(verb, piece, target)
        return move if move in self.offered(verb) else None

    def may_at(self, verb: str, square: int) -> Move | None:
        return self.may(verb, self.hero.name, GRID.names[square])

    @property
    def roll(self) -> Move | None:
        return self.may(ROLL)

    @cached_property
    def landings(self) -> list[int]:
        """Where the hero can walk to, and meet no known trap. Never into the unknown, even through rock."""
        trapped = [trap.square for trap in self.dungeon.traps]
        squares = (GRID.numbers[move.target] for move in self.offered(MOVE))
        return [square for square in squares if square not in trapped and square in self.steps]

    @cached_property
    def steps(self) -> dict[int, int]:
        """From the hero to every known square, as if no monster were in the way."""
        return self.steps_from([self.hero.square])

    def steps_from(self, squares: list[int]) -> dict[int, int]:
        return known_routes(self.content, self.view, squares, through_monsters=True).steps

    @cached_property
    def company(self) -> list[Hero]:
        """This hero, and those who are not cut off from them."""
        return [hero for hero in self.view.standing if hero.square in self.steps]

    @cached_property
    def foes(self) -> list[Monster]:
        """The monsters that the party has to fight, and can."""
        if not self.dungeon.monsters:
            return []
        foes = [monster for monster in self.dungeon.monsters if monster.square in self.steps]
        if self.dungeon.is_met or self.is_beaten:
            apart = self.steps_from([hero.square for hero in self.company])
            foes = [monster for monster in foes if apart[monster.square] <= weights.IGNORED]
        return foes if any(can_harm(hero, monster) for hero in self.company for monster in foes) else []

    @cached_property
    def is_beaten(self) -> bool:
        """Whether it is time to give the quest up."""
        view, dungeon = self.view, self.dungeon
        least = weights.SPENT if view.results is None else weights.PRUDENT
        is_spent = sum(stamina(self.content, hero) for hero in view.standing) <= least
        return not dungeon.is_met and (dungeon.is_hopeless or is_spent or view.round >= weights.WEARY_ROUND)

    @property
    def is_patient(self) -> bool:
        """Whether to wait for another hero, who may be a person's and never come."""
        return self.view.round % weights.PATIENT_ROUNDS > 0

    @property
    def is_greedy(self) -> bool:
        """Whether treasure is still worth a risk."""
        return True

    @cached_property
    def disarmer(self) -> Hero | None:
        """The best at it."""
        content = self.content
        skilled = [hero for hero in self.company if content.heroes[hero.name].disarms]
        return next(
            iter(skilled or (each for each in self.company if with_power(content, each, "disarm"))), None
        )
