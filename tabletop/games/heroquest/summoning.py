"""Monsters that the quest did not place: the wandering one, and those that a spell calls up."""

from tabletop.games.heroquest.blows import assail
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.paths import nearest_free
from tabletop.games.heroquest.placing import bring_in, new_monster
from tabletop.games.heroquest.sight import is_adjacent
from tabletop.games.heroquest.state import Delve, Hero, Monster
from tabletop.games.heroquest.vocabulary import PLACE
from tabletop.rules.decision import Asking, Flow, choose
from tabletop.rules.moves import Move, Refusal


def call_up(play: Delve, rule: str, kinds: list[str], near: int) -> Asking[list[Monster]]:
    """HQ-G16. Zargon is asked only when some of the nearest squares will stay empty."""
    monsters: list[Monster] = []
    for kind in kinds:
        if not (nearest := nearest_free(play.content, play.state, near)):
            break
        monster = new_monster(play, kind)
        moves = [Move(play.state.zargon, PLACE, monster.name, GRID.names[square]) for square in nearest]
        move = yield from choose(
            moves if len(moves) > len(kinds) - len(monsters) else moves[:1],
            topic="place",
            prompt=f"Zargon places {monster.name}.",
            refusal=Refusal("HQ-G16", f"{monster.name} must take one of the nearest free squares."),
            suggested=moves[0],
        )
        monster.square = GRID.numbers[move.target]
        bring_in(play, rule, monster)
        monsters.append(monster)
    return monsters


def wander_in(play: Delve, searcher: Hero) -> Flow:
    """HQ-28, HQ-70."""
    for monster in (yield from call_up(play, "HQ-28", [play.state.dungeon.wandering], searcher.square)):
        if is_adjacent(play.content, play.state, monster.square, searcher.square):
            yield from assail(play, monster, searcher)
