"""An estimate of what a choice will bring, going by the data of its scene. It works on a view."""

from operator import mul
from typing import NamedTuple

from tabletop.games.dark_venture.content import D6, Content
from tabletop.games.dark_venture.dice import Roll
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.story import content as data
from tabletop.games.dark_venture.story import menus
from tabletop.games.dark_venture.story.conditions import check_condition
from tabletop.games.dark_venture.story.content import Choice, Page, Passage, Way
from tabletop.games.dark_venture.story.reader import Reader
from tabletop.games.dark_venture.story.state import Bookmark
from tabletop.rules.moves import Move

_MEAN_FACE = (len(D6) + 1) / 2
_RESOURCE = 0.5  # of a card
_PAGES_AHEAD = 4


class Worth(NamedTuple):
    """Each is an expected value."""

    qp: float = 0
    damage: float = 0
    healing: float = 0
    cards: float = 0  # gained, less those given up
    attributes: float = 0
    danger: float = 0  # enemies that come
    ap: float = 0  # spent, less those gained
    falls: float = 0  # the chance that the actor reaches 0 health

    def plus(self, other: "Worth", chance: float = 1) -> "Worth":
        return Worth._make([mine + chance * theirs for mine, theirs in zip(self, other, strict=True)])

    @property
    def value(self) -> float:
        """All of it in QP, roughly. Later choices are taken to be the best by this."""
        return float(sum(map(mul, self, _RATES)))


_RATES = Worth(qp=1, damage=-0.07, healing=0.05, cards=0.4, attributes=0.8, danger=-0.3, ap=-0.35, falls=-2)


def worth(content: Content, view: World, move: Move) -> Worth:
    """Of a `choose` move. Leaving a page is worth nothing."""
    found = menus.find_choice(content, view, move)
    return _choice(found[0], found[2], (found[1].entry,)) if found else Worth()


def worth_of_entering(content: Content, view: World, figure: Figure, place: str) -> Worth:
    """For a player's character. The location need not be on the map yet."""
    assert figure.seat is not None
    reader = Reader(
        content, view, Bookmark("entered", figure.seat, place, [figure.name], came_from=figure.at), figure
    )
    entry = menus.greeting_page(reader) or menus.entry_page([reader])
    return _page(reader, content.story.pages[entry], ()) if entry else Worth()


def _is_likely_open(reader: Reader, gate: Way | Choice, read: tuple[str, ...]) -> bool:
    """`read` are the pages that will have been read by then."""

    def is_set(flag: str) -> bool:
        return flag.removesuffix("@") in read or reader.story.has(flag, reader.seat)

    return all(map(is_set, gate.needs)) and not any(map(is_set, gate.unless))


def _page(reader: Reader, page: Page, read: tuple[str, ...]) -> Worth:
    is_new, read = not reader.story.has(page.entry), (*read, page.entry)
    opening = _passage(reader, page, read) if is_new or not page.once else Worth()
    # A page's own effects may bring about what its choices wait for.
    is_prepared = is_new and bool(page.effects)
    choices = [
        _choice(reader, choice, read)
        for choice in page.choice
        if _is_likely_open(reader, choice, read)
        and (is_prepared or check_condition(reader, choice.when) is None)
        and menus.check_means(reader, page, choice) is None
    ]
    if not page.must_choose:
        choices.append(Worth())
    return opening.plus(max(choices, key=lambda each: each.value, default=Worth()))


def _choice(reader: Reader, choice: Choice, read: tuple[str, ...]) -> Worth:
    given = bool(choice.give) + _RESOURCE * choice.pay
    return Worth(damage=choice.blood, cards=-given, ap=menus.ap_cost(reader, choice)).plus(
        _passage(reader, choice, read)
    )


def _passage(reader: Reader, passage: Passage, read: tuple[str, ...]) -> Worth:
    total = Worth()
    for effect in passage.effects:
        total = total.plus(_effect(reader, effect))
    if passage.roll:
        totals = menus.roll_for(reader, passage).totals()
        fates = [(passage.branch(rolled), chance) for rolled, chance in totals.items()]
        for branch in passage.branches:
            chance = sum(chance for fate, chance in fates if fate is branch)
            total = total.plus(_passage(reader, branch, read), chance)
    for way in passage.ways:
        if _is_likely_open(reader, way, read) and check_condition(reader, way.when) is None:
            if way.page not in read and len(read) <= _PAGES_AHEAD:
                total = total.plus(_page(reader, reader.content.story.pages[way.page], read))
            break
    return total


def _effect(reader: Reader, effect: data.Effect) -> Worth:
    actor = reader.actor
    match effect:
        case data.Score():
            return Worth(qp=effect.qp)
        case data.Hurt():
            falls = 0 if effect.spare else Roll(effect.dice, 0, actor.health).chance
            return Worth(damage=effect.dice * _MEAN_FACE, falls=falls)
        case data.Heal():
            return Worth(healing=min(effect.dice * _MEAN_FACE, actor.max_health - actor.health))
        case data.Change():
            return Worth(attributes=effect.by)
        case data.Item() | data.Treasure():
            return Worth(cards=1, ap=effect.loose)
        case data.Follower() | data.Quest() | data.Chart():
            return Worth(cards=1)
        case data.Resources():
            return Worth(cards=_RESOURCE * effect.count)
        case data.Summon():
            return Worth(danger=effect.count)
        case data.Actions():
            return Worth(ap=-effect.ap)
        case data.Unique():
            return Worth(qp=effect.leads_to_qp, danger=effect.enemies)
    return Worth()
