"""Gear and gold: gaining, losing and giving them, and what becomes of a dead hero's."""

from collections.abc import Iterable, Iterator

from tabletop.games.heroquest.content import GRID, Content, flat_potion
from tabletop.games.heroquest.goals import abandon_hope
from tabletop.games.heroquest.quests.quest import Treasure
from tabletop.games.heroquest.sight import in_area
from tabletop.games.heroquest.state import Adventure, Delve, Hero, Monster, Remains
from tabletop.games.heroquest.stats import called, full_body
from tabletop.games.heroquest.telling import tell_of
from tabletop.games.heroquest.vocabulary import GIVE, owned, purse, thing_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move


def gain(content: Content, hero: Hero, item: str) -> None:
    before = full_body(content, hero)
    hero.gear.append(item)
    hero.body += full_body(content, hero) - before


def lose(content: Content, hero: Hero, item: str) -> None:
    """The Body that a thing gave goes with it, though never the last point."""
    before = full_body(content, hero)
    hero.gear.remove(item)
    hero.body = max(min(hero.body, 1), hero.body - before + full_body(content, hero))


def find(play: Delve, rule: str, hero: Hero, gold: int, items: Iterable[str], verb: str = "finds") -> None:
    if gold:
        hero.gold += gold
        tell_of(play, "found", rule, hero, f"{verb} {purse(gold)}", purse(gold))
    for item in items:
        gain(play.content, hero, item)
        tell_of(play, "found", rule, hero, f"{verb} {the(item)}", item)


def find_treasure(play: Delve, hero: Hero, treasure: Treasure) -> None:
    """There is one of each artifact, however often a quest is played (HQ-A14)."""
    state, content = play.state, play.content
    new = [item for item in treasure.items if not (content.item(item).artifact and is_held(state, item))]
    find(play, "HQ-27", hero, treasure.gold, [*new, *map(flat_potion, treasure.healing)])


def is_held(state: Adventure, item: str) -> bool:
    return any(item in hero.gear for hero in state.heroes)


def the(item: str) -> str:
    """Borin's Armor needs no article, but the Wizard's Staff is any wizard's."""
    return item if "'s " in item and not item.startswith("Wizard") else f"the {item}"


def _purses(content: Content, hero: Hero) -> dict[str, int]:
    return {purse(gold): gold for gold in (*content.numbers.purses, hero.gold) if 0 < gold <= hero.gold}


def gifts(content: Content, giver: Hero, receivers: list[Hero]) -> Iterator[Move]:
    for thing in (*dict.fromkeys(giver.gear), *_purses(content, giver)):
        piece = owned(giver.name, thing)
        for other in receivers:
            if other is not giver:
                yield Move(giver.seat, GIVE, piece, other.name)


def can_part_with(content: Content, giver: Hero, piece: str) -> bool:
    thing = thing_of(giver.name, piece)
    return thing in giver.gear or thing in _purses(content, giver)


def give(play: Delve, rule: str, giver: Hero, piece: str, receiver: Hero) -> None:
    thing = words = thing_of(giver.name, piece)
    if thing in giver.gear:
        lose(play.content, giver, thing)
        gain(play.content, receiver, thing)
        words = the(thing)
    else:
        gold = _purses(play.content, giver)[thing]
        giver.gold -= gold
        receiver.gold += gold
    text = f"The {giver.name} gives {words} to {called(receiver)}."
    play.tell(Event("gave", rule, text, thing, receiver.name))


def claim_remains(play: Delve) -> None:
    """HQ-57, HQ-58, HQ-G06. The nearest hero takes all, and can hand things on."""
    for remains in list(play.state.dungeon.remains):
        present = in_area(play.content, play.state, remains.square)
        if heroes := [figure for figure in present if isinstance(figure, Hero)]:
            nearest = min((GRID.distance(hero.square, remains.square), i) for i, hero in enumerate(heroes))
            play.state.dungeon.remains.remove(remains)
            find(play, "HQ-57", heroes[nearest[1]], remains.gold, remains.gear, "takes up")
        elif any(isinstance(figure, Monster) for figure in present):
            lose_remains(play, "HQ-58", remains)


def lose_remains(play: Delve, rule: str, remains: Remains) -> None:
    dungeon = play.state.dungeon
    dungeon.remains.remove(remains)
    play.tell(Event("lost", rule, f"All that the {remains.hero} carried is lost for good.", "", remains.hero))
    goal, item = dungeon.objective.goal, dungeon.objective.item
    if goal == "fetch" and item in remains.gear and not is_held(play.state, item):
        abandon_hope(play, f"With it goes {the(item)}.")
