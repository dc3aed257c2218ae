"""Whether what the storybook remembers could have come from play."""

from collections.abc import Iterator

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story.content import SLEEPING_THIEF
from tabletop.games.dark_venture.story.state import SIDES


def faults(state: World, content: Content) -> Iterator[str]:
    story, seats = state.story, range(len(state.players))
    held = {deck: story.held.get(deck, []) for deck in ("locations", "characters", "items")}
    for mark in story.bookmarks:
        needs_page = mark.stage in ("opening", "choosing")
        is_lost = mark.place not in (content.locations if story.timeline else state.places)
        if mark.seat not in seats or is_lost or (needs_page and mark.entry not in content.story.pages):
            yield "the storybook is open at an impossible page"
    if any(role.seat not in seats or role.figure not in state.figures for role in story.roles.values()):
        yield "a character of the story is missing"
    if story.soul_seeker not in (None, *seats):
        yield "the soul item is sought by nobody"
    if any(bank.side not in SIDES or name not in state.figures for name, bank in story.bridge.banks.items()):
        yield "the waterfall's banks are impossible"
    is_thief_asleep = not state.piles[SLEEPING_THIEF]
    if (is_thief_asleep and "thief" not in story.roles) or (story.thief_wakes and not is_thief_asleep):
        yield "the thief is impossible"
    if any(each.card not in held["characters"] for each in story.pond):
        yield "a bohmerk under the pond is missing"
    portal = story.portal
    if portal.shows not in ("", *held["locations"]) or (
        portal.travellers and portal.leads_to not in content.locations
    ):
        yield "the portal leads nowhere"
    timeline = story.timeline
    if bool(timeline) != any(mark.stage == "timeline" for mark in story.bookmarks) or (
        timeline
        and (timeline.seat not in seats or not set(timeline.lifted) <= {*state.figures, *held["items"]})
    ):
        yield "the new timeline is impossible"
