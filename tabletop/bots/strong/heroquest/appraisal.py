"""What a fight is worth to the heroes, once the rest of them have struck and Zargon has answered."""

from collections.abc import Sequence

from tabletop.bots.steady.heroquest.danger import is_idle
from tabletop.bots.steady.heroquest.deeds import worth
from tabletop.bots.steady.heroquest.odds import chance_to_walk, death, wounds
from tabletop.bots.steady.heroquest.survey import Survey, can_harm, stamina
from tabletop.bots.strong.heroquest import weights
from tabletop.games.heroquest.content import CORRIDOR
from tabletop.games.heroquest.paths import floor, hero_ground
from tabletop.games.heroquest.state import TRAPS_SOUGHT, TRODDEN, Adventure, Hero, Monster
from tabletop.games.heroquest.stats import (
    attack_dice,
    attack_odds,
    is_helpless,
    is_in_pit,
    move_dice,
    weapons,
)
from tabletop.rules.grid import spread

_CHANCED = bytes(marks & (TRODDEN | TRAPS_SOUGHT) == TRODDEN for marks in range(256))
_LONG_WALK = 9


def _added(odds: Sequence[float], more: Sequence[float], chance: float) -> list[float]:
    """The odds of each total of damage, with one more blow that may not come."""
    total = [each * (1 - chance) for each in odds] + [0.0] * (len(more) - 1)
    for damage, first in enumerate(odds):
        for extra, second in enumerate(more):
            total[damage + extra] += first * second * chance
    return total


class Appraisal:
    def __init__(self, survey: Survey) -> None:
        content, view = survey.content, survey.view
        self.content, self.survey, self.joined = content, survey, survey.walls.joined
        prey = [monster for monster in survey.foes if can_harm(survey.hero, monster)] or survey.foes
        self.apart = survey.steps_from([monster.square for monster in prey])
        self._worths = {monster.name: weights.KILL * worth(content, monster) for monster in survey.foes}
        # Wounds count against the Body that is left, as the quickest kill spares the most blows.
        self._bodies = {monster.name: monster.body for monster in survey.foes}
        later = (hero for hero in view.heroes[view.played :] if hero in survey.company)
        self._later = {hero.name: self._arms(hero) for hero in later if not is_helpless(hero)}
        self._cures = {hero.name: stamina(content, hero) - hero.body for hero in view.standing}
        self.doorways = {square for door in view.dungeon.doors if door.open for square in door.squares}
        self._odds: dict[tuple[int, str], Sequence[float]] = {}

    def _arms(self, hero: Hero) -> tuple[int, int, bool]:
        """Dice to attack and to move, and whether the hero can strike from afar."""
        content = self.content
        shoots = any(weapon.ranged for weapon in weapons(content, hero))
        return attack_dice(content, self.survey.view, hero), move_dice(content, hero), shoots

    def worth(self, state: Adventure) -> float:
        monsters = [monster for monster in state.dungeon.monsters if monster.name in self._worths]
        total = -weights.HIDDEN_TRAP * state.dungeon.marks.translate(_CHANCED).count(1)
        hero = state.hero(self.survey.hero.name)
        assert hero is not None
        total -= weights.ADVANCE * self.apart.get(hero.square, 0) + weights.IN_PIT * is_in_pit(state, hero)
        hurts = self._follow_ups(state, monsters)
        for monster in monsters:
            left = (monster.body - wounds(hurts[monster.name], monster.body)) / self._bodies[monster.name]
            alive = 1 - death(hurts[monster.name], monster.body)
            total -= self._worths[monster.name] * (left + weights.FINISH * (alive - left))
        return total - self._reprisals(state, monsters, hurts)

    def _blow(self, state: Adventure, dice: int, victim: Hero | Monster) -> Sequence[float]:
        if (dice, victim.name) not in self._odds:
            self._odds[dice, victim.name] = attack_odds(self.content, state, dice, victim)
        return self._odds[dice, victim.name]

    def _follow_ups(self, state: Adventure, monsters: list[Monster]) -> dict[str, Sequence[float]]:
        """The odds of each monster's wounds, if every later hero goes for the best that is in reach."""
        hurts: dict[str, Sequence[float]] = {monster.name: [1.0] for monster in monsters}
        taken = {each.square for each in state.party}
        for hero in state.standing:
            if hero.name not in self._later or not monsters:
                continue
            dice, pace, shoots = self._later[hero.name]
            steps = spread(self.joined, hero_ground(state, hero), [hero.square], _LONG_WALK).steps
            taken.discard(hero.square)
            best, side, blow = 0.0, hero.square, None
            for monster in monsters:
                sides = [
                    (steps[at], at) for at in self.joined[monster.square] if at in steps and at not in taken
                ]
                if shoots and hero.square in self.survey.walls.in_sight(monster.square):
                    sides.append((0, hero.square))
                if sides and can_harm(hero, monster):
                    far, at = min(sides)
                    chance = weights.FOLLOW_UP * chance_to_walk(pace, far)
                    before = hurts[monster.name]
                    after = _added(before, self._blow(state, dice, monster), chance)
                    harm = wounds(after, monster.body) - wounds(before, monster.body)
                    gain = harm / self._bodies[monster.name] * self._worths[monster.name]
                    if gain > best:
                        best, side, blow = gain, at, (monster.name, after)
            taken.add(side)
            if blow:
                hurts[blow[0]] = blow[1]
        return hurts

    def _reprisals(
        self, state: Adventure, monsters: list[Monster], hurts: dict[str, Sequence[float]]
    ) -> float:
        """Each monster, the nearest first, goes for the weakest hero who has a side free."""
        ground, cost = floor(state, state.party), 0.0
        heroes = sorted(state.standing, key=lambda hero: hero.body)
        sides = [(hero, side) for hero in heroes for side in self.joined[hero.square] if ground[side]]
        ways = []
        for monster in monsters:
            if not is_idle(monster):
                steps = spread(self.joined, ground, [monster.square], monster.move).steps
                if reached := [(hero, side) for hero, side in sides if side in steps]:
                    ways.append((min([steps[side] for _, side in reached]), monster, reached))
                cost += (1 - death(hurts[monster.name], monster.body)) * self._sorcery(monster, heroes)
        # How likely each square is to be free, as the monster that would stand there may be dead.
        free = {monster.square: death(hurts[monster.name], monster.body) for monster in monsters}
        damage: dict[str, Sequence[float]] = {hero.name: [1.0] for hero in heroes}
        for _, monster, reached in sorted(ways, key=lambda way: way[0]):
            waiting = 1 - death(hurts[monster.name], monster.body)
            free[monster.square] = min(1.0, free[monster.square] + waiting)
            for hero, side in reached:
                if (chance := min(waiting, free.get(side, 1.0))) > 0:
                    waiting -= chance
                    if not (side == monster.square and self._makes_room(monster)):
                        free[side] = free.get(side, 1.0) - chance
                    blow = self._blow(state, monster.attack, hero)
                    damage[hero.name] = _added(damage[hero.name], blow, chance)
        return cost + sum([self._harm(hero, damage[hero.name]) for hero in heroes])

    def _sorcery(self, caster: Monster, heroes: list[Hero]) -> float:
        """A caster with nobody in sight must first come near, and may be slain before it casts."""
        if not caster.spells:
            return 0
        sight = self.survey.walls.in_sight(caster.square)
        seen = [
            weights.YET_TO_HIDE if hero.name in self._later else 1 for hero in heroes if hero.square in sight
        ]
        summons = any(self.content.dread_spells[name].work == "summon" for name in caster.spells)
        return max(seen, default=0) * (weights.SUMMONING if summons else weights.SORCERY)

    def _makes_room(self, monster: Monster) -> bool:
        is_narrow = monster.square in self.doorways or self.content.board.room_of[monster.square] == CORRIDOR
        return is_narrow or monster.body > 1

    def _harm(self, hero: Hero, odds: Sequence[float]) -> float:
        life, cost, total = hero.body + self._cures.get(hero.name, 0), 0.0, 0.0
        for chance in odds[1:]:
            if life > 0:
                cost += weights.WOUND + weights.FRAILTY / life + weights.DEATH * (life == 1)
            life -= 1
            total += chance * cost
        return total * (weights.YET_TO_PLAY if hero.name in self._later else 1)
