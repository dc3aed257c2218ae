"""What the monsters could do to a hero on Zargon's next turn."""

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.odds import hurt_to_hero
from tabletop.bots.steady.heroquest.survey import Survey, stamina
from tabletop.games.heroquest.paths import floor
from tabletop.games.heroquest.state import Monster
from tabletop.games.heroquest.stats import defend_dice, is_helpless
from tabletop.rules.grid import spread


def is_idle(monster: Monster) -> bool:
    return is_helpless(monster) or "held" in monster.effects


def dangers(survey: Survey, squares: list[int]) -> dict[int, float]:
    """The cost of ending the turn on each square. No more can attack than there are sides to attack from."""
    content, view, hero, joined = survey.content, survey.view, survey.hero, survey.walls.joined
    ground = floor(view, [each for each in view.party if each is not hero])
    defence = defend_dice(content, view, hero)
    threats = [
        (
            hurt_to_hero(content, monster.attack, defence),
            spread(joined, ground, [monster.square], monster.move),
        )
        for monster in sorted(survey.dungeon.monsters, key=lambda monster: -monster.attack)
        if not is_idle(monster)
    ]
    frailty = weights.WOUND + weights.LAST_WOUND / stamina(content, hero)
    costs = {}
    for square in squares:
        hurts, sides = [], set()
        for hurt, (steps, before) in threats:
            # A side that is reached through the hero's own square is not reached at all.
            if open_sides := [
                side for side in joined[square] if side in steps and before.get(side) != square
            ]:
                hurts.append(hurt)
                sides.update(open_sides)
        costs[square] = frailty * sum(hurts[: len(sides)])
    return costs
