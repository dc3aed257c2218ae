"""What each task of a quest still needs, and where that is to be had."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.odds import forecast, is_threat, newcomer, with_guards
from tabletop.bots.steady.dark_venture.survey import Survey, chance
from tabletop.games.dark_venture.content import (
    INVADER,
    INVADERS,
    ISLE_FORGE,
    METAL,
    ORE,
    WOOD,
    DeckName,
    Task,
)
from tabletop.games.dark_venture.dice import collect_roll, recruit_roll, search_roll
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.progress import counted_cards, quarry, suits
from tabletop.games.dark_venture.state import Figure, HeldQuest
from tabletop.games.dark_venture.stats import is_aggressive, is_usable, slots

ANYWHERE = None


class Source(NamedTuple):
    """A card that would count once."""

    card: str
    at: str | None
    effort: float  # once there


class Need(NamedTuple):
    task: Task
    counted: list[str]
    sources: list[Source]
    effort: float = weights.HOPELESS  # for each card that is not among the sources
    deck: DeckName | None = None  # where such a card would be drawn
    luck: float = 0  # the chance of that, at each draw

    @property
    def missing(self) -> int:
        return self.task.count - len(self.counted)


def needs_of(survey: Survey, held: HeldQuest) -> Iterator[Need]:
    content, view = survey.content, survey.view
    for task in content.quests[held.name].tasks:
        counted = counted_cards(content, view, survey.player, held, task)
        if len(counted) < task.count:
            yield from _groundwork(survey, task)
        yield _need(survey, task, counted)


def _groundwork(survey: Survey, task: Task) -> Iterator[Need]:
    """A craft needs its materials first."""
    numbers = survey.content.numbers

    def held(kind: str) -> list[str]:
        return [card for card in survey.hero.items if survey.content.is_a(card, kind)]

    def stock(kind: str, count: int) -> Need:
        return _need(survey, Task("hold", "", kind, count), held(kind))

    if task.do == "carve":
        yield stock(WOOD, numbers.shield_wood)
    elif task.do == "smelt":
        yield stock(ORE, task.count)
    elif task.do in ("forge", "upgrade"):
        short = (numbers.forge_metal if task.do == "forge" else numbers.upgrade_metal) - len(held(METAL))
        if short > 0:
            yield stock(ORE, short)
            yield Need(Task("smelt", "", count=short), [], [], weights.CRAFT_EFFORT)


def _need(survey: Survey, task: Task, counted: list[str]) -> Need:
    content, view, hero = survey.content, survey.view, survey.hero
    need = Need(task, counted, [])
    match task.do:
        case "stand" | "visit" | "rest" | "search":
            return _places(survey, need)
        case "lay" | "introduce":
            deck: DeckName = "locations" if task.do == "lay" else "characters"
            cards = [card for card in survey.player.hand[deck] if content.is_a(card, task.what)]
            return _or_drawn(survey, need, [Source(card, ANYWHERE, 1) for card in cards], deck, 1)
        case "kill" | "beat" | "recruit" | "lead":
            return _characters(survey, need) if need.missing > 0 else need
        case "hold" | "wear" | "use":
            return _items(survey, need)
        case "collect":
            return need._replace(effort=_collecting(survey, task.what))
        case "give":
            takers = [view.hero(other.seat) for other in survey.others]
            takers += [each for each in survey.party[1:] if slots(content, view, each)]
            effort = 1 if any(content.is_a(card, task.what) for card in hero.items) else weights.HOP
            return need._replace(sources=[Source(each.name, each.at, effort) for each in takers])
        case "sail":
            return need._replace(sources=[Source(ISLE_FORGE, ISLE_FORGE, 0)], effort=_sailing_home(survey))
        case "carve":
            return need._replace(effort=1)
        case "smelt" | "forge" | "upgrade":
            tools = [Source(card, ANYWHERE, 1) for card in hero.items]
            tools += [Source(card, ANYWHERE, 2) for card in survey.player.hand["items"]]
            tools = [tool for tool in tools if task.do in content.item_of[tool.card].crafts]
            return need._replace(sources=[*tools, Source(ISLE_FORGE, ISLE_FORGE, weights.CRAFT_EFFORT)])


def _sailing_home(survey: Survey) -> float:
    return survey.content.numbers.boat_fare if survey.hero.at in survey.view.isle else weights.HOPELESS


def _tries(odds: float) -> float:
    return 1 / odds if odds else weights.HOPELESS


def _or_drawn(survey: Survey, need: Need, sources: list[Source], deck: DeckName, effort: float) -> Need:
    """`effort` is what a card takes once it is in the hand."""
    luck = survey.share(deck, need.task.what)
    return Need(
        need.task, need.counted, sources, effort + survey.taste.draw_effort * _tries(luck), deck, luck
    )


def _places(survey: Survey, need: Need) -> Need:
    content, view, task = survey.content, survey.view, need.task
    hand = survey.player.hand["locations"]
    partners = [partner for card in hand if (partner := content.locations[card].partner)]
    places = [place for place in (*view.places, *hand, *partners) if content.is_a(place, task.what)]
    effort = float(task.do == "rest")
    if task.do == "search":
        places = [place for place in places if place not in view.searched]
        effort = _tries(max(chance(search_roll(content, view, each)) for each in survey.party))
    if task.do != "stand":
        places = [place for place in places if place not in need.counted]
    sources = [Source(place, place, effort) for place in places]
    return _or_drawn(survey, need, sources, "locations", effort + weights.HOP)


def _characters(survey: Survey, need: Need) -> Need:
    content, view, task = survey.content, survey.view, need.task
    is_fight = task.do in ("kill", "beat")

    def effort(figure: Figure) -> float:
        if not is_fight:
            is_willing = not is_aggressive(content, figure, survey.seat)
            return _tries(is_willing * chance(recruit_roll(content, view, survey.hero, figure)))
        foes = with_guards(survey, figure) if figure.seat is None else with_companion(view, figure)
        fight, health = forecast(survey, foes), survey.hero.health
        cost = (
            max(0, -fight.worth(survey, health)) / survey.taste.ap
            + fight.risk(health) * weights.LOST_FIGHT_EFFORT
        )
        return cost + (not is_threat(survey, figure))

    sources = [
        Source(each.name, each.at, effort(each)) for each in quarry(content, view, survey.player, task)
    ]
    if task.do == "beat":
        return need._replace(sources=sources)
    hand = [card for card in survey.player.hand["characters"] if suits(content, task, card)]
    sources += [Source(card, ANYWHERE, 1 + effort(newcomer(survey, card, ""))) for card in hand]
    if not is_fight:
        drawn = need._replace(task=Task(task.do, "", task.what or "follower"))
        return _or_drawn(survey, drawn, sources, "characters", survey.taste.recruit_effort)._replace(
            task=task
        )
    need = _or_drawn(survey, need, sources, "characters", 1 + survey.taste.kill_effort)
    if view.mode != "competitive" and task.what in ("enemy", INVADER, *INVADERS):
        return need._replace(effort=min(need.effort, survey.taste.omen_effort))
    return need


def _collecting(survey: Survey, label: str) -> float:
    roll = collect_roll(survey.content, survey.view, survey.hero)
    return _tries(chance(roll) * survey.share("resources", label))


def _items(survey: Survey, need: Need) -> Need:
    content, view, task = survey.content, survey.view, need.task
    then = task.do != "hold"  # the AP to equip or use it
    sources = [Source(card, ANYWHERE, then) for card in survey.hero.items]
    sources += [Source(card, ANYWHERE, 1 + (task.do == "use")) for card in survey.player.hand["items"]]
    sources += [Source(card, place, 1 + then) for place, heap in view.ground.items() for card in heap]
    sources = [
        source
        for source in sources
        if content.is_a(source.card, task.what) and source.card not in need.counted
        if is_usable(view, source.card)
    ]
    if survey.share("resources", task.what):
        return need._replace(sources=sources, effort=_collecting(survey, task.what))
    return _or_drawn(survey, need, sources, "items", 1 + (task.do == "use"))
