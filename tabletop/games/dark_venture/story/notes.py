"""What the story has left on the map, for a player to see. Everything here works on a view."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story import menus
from tabletop.games.dark_venture.story.bridge import PLANKS
from tabletop.games.dark_venture.story.conditions import FRAGMENTS, PRESSES
from tabletop.games.dark_venture.story.content import BRIDGE_DOWN, BRIDGE_SAFE, CROSSROADS, POND, WATERFALL
from tabletop.games.dark_venture.story.reader import Reader
from tabletop.games.dark_venture.story.state import Bookmark
from tabletop.rules.words import counted

_CRATER, _PORTAL, _CONSOLE = "101", "094", "099"  # the entries whose places have notes


class Note(NamedTuple):
    token: Literal["plank", "portal", "story", "unconscious", "water"]
    title: str
    words: str


def has_scene(content: Content, view: World, seat: int, place: str) -> bool:
    """Whether the place's page would still have something for that player's characters."""
    if not view.players[seat].hero:
        return False
    party = view.party(seat)
    mark = Bookmark("entered", seat, place, [each.name for each in party])
    readers = [Reader(content, view, mark, each) for each in party]
    if menus.greeting_page(readers[0]):
        return True
    page = content.story.pages.get(menus.entry_page(readers))
    if page is None:
        return False
    # A path to the other half of a pair is always open, and is no news.
    choices = [choice for reader in readers for choice in menus.open_choices(reader, page)]
    return not view.story.has(page.entry) or any(not choice.go or choice.unless for choice in choices)


def notes_at(content: Content, view: World, place: str) -> list[Note]:
    notes = [*_errands(content, view, place), *_machines(content, view, place)]
    if place == WATERFALL:
        notes.append(_bridge(content, view))
    if place == POND:
        for each in view.story.pond:
            words = f"{subject(content, each.card)} rises at the end of round {each.after_round}."
            notes.append(Note("water", "Under the pond", words))
    return notes


def _bridge(content: Content, view: World) -> Note:
    story = view.story
    if story.has(BRIDGE_DOWN):
        title, words = "The bridge is down", "Nobody can cross it."
    elif story.has(BRIDGE_SAFE):
        title, words = "The bridge is safe", "All but Horses cross it freely."
    else:
        title, words = "The rope bridge", f"It has lost {story.bridge.broken_planks} of {PLANKS} planks."
    for name, bank in story.bridge.banks.items():
        where = f"across from the {bank.side} bank" if bank.across else f"on the {bank.side} bank"
        words += f" {subject(content, name)} is {where}."
    return Note("plank", title, words)


def _errands(content: Content, view: World, place: str) -> Iterator[Note]:
    story = view.story
    if place == CROSSROADS and (thief := story.roles.get("thief")):
        when = f" It wakes at the start of round {story.thief_wakes}." if story.thief_wakes else ""
        words = f"Bring the thief, {called(content, thief.figure)}, here unconscious.{when}"
        yield Note("unconscious", "A reward for the thief", words)
    soul = next((item for item, mark in view.marks.items() if mark == "soul"), None)
    if soul and story.soul_seeker is not None:
        seeker, holder = view.players[story.soul_seeker].hero, view.holder(soul)
        if place == WATERFALL:
            yield Note(
                "story",
                "The hollow master",
                f"{subject(content, seeker)} must bring {called(content, soul)} here.",
            )
        elif (holder and holder.at == place) or soul in view.ground.get(place, ()):
            yield Note("story", "The soul item", f"{subject(content, soul)} is wanted at the {WATERFALL}.")
    role = story.roles.get("hexed")
    hexed = view.figures.get(role.figure) if role else None
    if role and hexed and hexed.protected and place == (hexed.at or content.story.pages[_CRATER].place):
        found = sum(view.marks.get(item) == "meteor" for each in view.party(role.seat) for item in each.items)
        helper = called(content, view.players[role.seat].hero)
        who = subject(content, hexed.name)
        words = f"{who} needs {FRAGMENTS} meteor fragments, and {helper} has {found}."
        yield Note("story", "The hexed hero", words)


def _machines(content: Content, view: World, place: str) -> Iterator[Note]:
    story, pages = view.story, content.story.pages
    if story.has(_PORTAL) and place == pages[_PORTAL].place:
        words = "Once a turn, a hero may look through it for 1 AP."
        if story.portal.travellers:
            words = f"For this turn it leads to {called(content, story.portal.leads_to)}."
        yield Note("portal", "The portal", words)
    presses = PRESSES - story.console.presses
    if story.console.users and presses and place == pages[_CONSOLE].place:
        yield Note(
            "story", "The console", f"It has {counted(presses, 'press', 'presses')} left, in this turn only."
        )
