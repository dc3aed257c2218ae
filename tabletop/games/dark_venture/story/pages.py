"""The storybook as a player sees it. Everything here works on a view."""

from dataclasses import dataclass

from tabletop.assets import slug
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story import content as data
from tabletop.games.dark_venture.story import menus
from tabletop.games.dark_venture.story.content import LEAVE, Choice, Page, Passage
from tabletop.games.dark_venture.story.reader import Reader
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, counted


@dataclass(frozen=True)
class ChoiceView:
    move: Move
    label: str
    cost: str  # "1 AP", or nothing
    test: str  # "2d6 + MIND, 9 or more", or nothing
    odds: float | None  # of passing the test
    hint: str  # what comes of it, as far as the page tells
    refusal: Refusal | None


@dataclass(frozen=True)
class PageView:
    entry: str
    rule: str
    title: str
    picture: str
    prose: str
    place: str
    seat: int
    actor: str  # whose choices and odds these are
    choices: tuple[ChoiceView, ...]
    actors: tuple[str, ...] = ()  # all who could choose, the actor among them


def page_heading(content: Content, entry: str) -> tuple[str, str]:
    """The title and picture for a "page" or "story" event, whose target is an entry or a location."""
    page = content.story.pages.get(entry)
    return (page.title, page.picture or slug(page.place)) if page else (entry, slug(entry))


def open_page(content: Content, view: World, actor: str = "") -> PageView | None:
    """The page that is being chosen from, for `actor` if that character may choose."""
    marks = view.story.bookmarks
    if not marks or marks[0].stage != "choosing" or not (party := menus.readers(content, view, marks[0])):
        return None
    page = content.story.pages[marks[0].entry]
    able = [each for each in party if any(menus.check_choice(each, page, one) is None for one in page.choice)]
    reader = next((each for each in able if each.actor.name == actor), (able or party)[0])
    choices = menus.open_choices(reader, page) + ([] if page.must_choose else [LEAVE])
    return _view(reader, page, choices, able or [reader])


def pages_here(content: Content, view: World, seat: int) -> list[PageView]:
    """The pages whose choices are actions now: one for each of the seat's characters that has any."""
    found: dict[tuple[str, str], tuple[Reader, Page, list[Choice]]] = {}
    for reader, page, choice in menus.lasting_choices(content, view, seat):
        if menus.check_open(reader, page, choice) is None:
            found.setdefault((page.entry, reader.actor.name), (reader, page, []))[2].append(choice)
    return [_view(reader, page, choices, [reader]) for reader, page, choices in found.values()]


def _view(reader: Reader, page: Page, choices: list[Choice], able: list[Reader]) -> PageView:
    content, prose = reader.content, page.says
    title, picture = page_heading(content, page.entry)
    if shown := reader.story.portal.shows:
        # DV-X24: its entry is read before it is placed.
        location = content.locations[shown]
        title, picture = page_heading(content, shown)
        prose = content.story.pages[location.scene or location.ways[-1].page].says
    views = tuple(_choice_view(reader, page, choice) for choice in choices)
    actors = tuple(each.actor.name for each in able)
    return PageView(
        page.entry,
        page.rule,
        title,
        picture,
        prose,
        reader.mark.place,
        reader.seat,
        reader.actor.name,
        views,
        actors,
    )


def _choice_view(reader: Reader, page: Page, choice: Choice) -> ChoiceView:
    costs = (
        (ap := menus.ap_cost(reader, choice)) and f"{ap} AP",
        choice.blood and f"{choice.blood} health",
        choice.pay and counted(choice.pay, "resource"),
        choice.give and _one(choice.give),
    )
    test, odds = "", None
    # A choice may lead straight to a page that opens with a roll.
    rolling: Passage = choice
    if not choice.roll and isinstance(choice.then, str):
        rolling = reader.content.story.pages[choice.then]
    if roll := rolling.roll:
        test = " + ".join([f"{roll.dice}d6", *(stat.upper() for stat in roll.plus)])
        if roll.at_least:
            test, odds = f"{test}, {roll.at_least} or more", menus.roll_for(reader, rolling).chance
    refusal = None if choice is LEAVE else menus.check_choice(reader, page, choice)
    cost = ", ".join(each for each in costs if isinstance(each, str) and each)
    return ChoiceView(menus.move_for(reader, choice), choice.label, cost, test, odds, _hint(choice), refusal)


def _one(thing: str) -> str:
    return thing if thing == "armour" else f"{'an' if thing[0].lower() in 'aeiou' else 'a'} {thing}"


def _hint(choice: Choice) -> str:
    parts = [capital(_gists(choice))]
    for name, branch in (("Pass", choice.success), ("Fail", choice.failure)):
        if branch and (gist := _gists(branch) or (branch.go and "get away") or (branch.then and "read on")):
            parts.append(f"{name}: {gist}")
    return " ".join(f"{part}." for part in parts if part)


def _gists(passage: Passage) -> str:
    return ", ".join(dict.fromkeys(filter(None, map(_gist, passage.effects))))


def _gist(effect: data.Effect) -> str:
    match effect:
        case data.Score():
            return f"+{effect.qp} QP"
        case data.Hurt():
            return f"{effect.dice}d6 damage"
        case data.Heal():
            return f"heal {effect.dice}d6"
        case data.Change():
            return f"{effect.by:+} {effect.attribute.upper() if effect.attribute else 'to an attribute'}"
        case data.Item():
            return "loot to pick up" if effect.loose else _one(effect.kind or "item")
        case data.Resources():
            return counted(effect.count, "resource")
        case data.Summon():
            return f"{_one(effect.card or effect.faction)} {'attacks' if effect.aggressive else 'comes'}"
        case data.Actions():
            return f"+{effect.ap} AP"
        case data.Travel():
            return f"go to any {effect.tag} location" if effect.tag else "go anywhere"
        case data.Unique() | data.Mark():
            return effect.gist
    return _PLAIN_GISTS.get(type(effect), "")


_PLAIN_GISTS: dict[type, str] = {
    data.Follower: "a follower",
    data.Quest: "a heroic quest",
    data.Chart: "lay a new location",
    data.Restock: "search everywhere again",
}
