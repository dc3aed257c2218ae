"""Making monsters, and finding room on the board for a figure that appears."""

from itertools import count

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.paths import nearest_free, taken
from tabletop.games.heroquest.quests.quest import Foe
from tabletop.games.heroquest.state import FURNISHED, RUBBLE, Delve, Figure, Monster
from tabletop.games.heroquest.telling import tell


def as_placed(play: Delve, foe: Foe) -> Monster:
    monster = new_monster(play, foe.kind, foe.name)
    if foe.stats:
        monster.move, monster.attack, monster.defend = foe.stats.move, foe.stats.attack, foe.stats.defend
        monster.body = monster.full_body = foe.stats.body
        monster.mind = foe.stats.mind
    spells = play.content.dread_spells
    monster.spells = [name for name in foe.spells if spells[name].work != "escape" or foe.escape is not None]
    monster.square = monster.origin = foe.square
    monster.figure, monster.only_harmed_by, monster.quarry = foe.figure, foe.only_harmed_by, foe.quarry
    return monster


def new_monster(play: Delve, kind: str, name: str = "") -> Monster:
    """Monsters are numbered as they appear, so that a name says nothing of those still hidden."""
    dungeon, card = play.state.dungeon, play.content.monsters[kind]
    in_use = {*dungeon.named, *play.content.heroes, dungeon.captive.name if dungeon.captive else ""}
    if not name or name in in_use:
        name = next(each for number in count(1) if (each := f"{name or kind} {number}") not in in_use)
    dungeon.named.append(name)
    return Monster(
        name=name,
        kind=kind,
        move=card.move,
        attack=card.attack,
        defend=card.defend,
        body=card.body,
        full_body=card.body,
        mind=card.mind,
    )


def bring_in(play: Delve, rule: str, monster: Monster) -> None:
    if find_room_for(play, monster):
        play.state.dungeon.monsters.append(monster)
        tell(play, "appeared", rule, monster, f"appears at {GRID.names[monster.square]}")


def find_room_for(play: Delve, figure: Figure) -> bool:
    """A drawn map may have two things on one square."""
    if figure.square in taken(play.state) or play.state.dungeon.marks[figure.square] & (RUBBLE | FURNISHED):
        if not (free := nearest_free(play.content, play.state, figure.square)):
            return False
        figure.square = free[0]
    return True
