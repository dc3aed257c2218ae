"""The tokens that lie at a location: loot, tasks, traps, bodies, quests and what the players point at."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import the
from tabletop.rules.words import counted
from tabletop.scene.node import Node
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.gestures import lure_warning
from tabletop.tables.heart_of_darkness.handles import fixture
from tabletop.tables.heart_of_darkness.looks import ART


class MapToken(NamedTuple):
    kind: str
    make: Callable[[], Node]
    explain: Callable[[], Node]
    piece: str = ""
    target: str = ""


def tokens_at(content: Content, view: Island, location: str) -> Iterator[MapToken]:
    scenario, token = content.scenario(view.scenario), partial(_token, location)
    if location in content.places.loot:
        explain = partial(_loot_tip, content, view, location)
        yield MapToken(
            f"loot at {location}", partial(ART.token, "loot"), explain, fixture(verbs.LOOT, location)
        )
    if location in view.sites:
        words = "The scenario needs this done. Here, click to do it."
        yield token("pointer", scenario.site_text, words, fixture(verbs.WORK, location))
    if location == content.places.lighthouse and view.hailed_in is None and scenario.goal.escape:
        words = f"Here, with {content.numbers.radio_parts} radio parts in one hand, click to hail the boat."
        yield token("radio", "Radio", words, fixture(verbs.HAIL, location))
    if traps := view.traps.get(location):
        words = "It kills what walks in here, or wounds the Guardian."
        yield token("trap", "Trap", words, number=traps if traps > 1 else None)
    for body in (each for each in view.bodies if each.location == location):
        words = f"Here, click to recover {counted(len(body.cards), 'card')}, for 1 action."
        yield token(
            "body", f"Body of {body.protagonist}", words, fixture(verbs.RECOVER, location, body.protagonist)
        )
    for player in view.living:
        name = player.protagonist
        for quest in player.quests:
            if content.quests[quest].task.at == location:
                explain = partial(looks.card_tip, content, quest)
                yield MapToken(f"{quest} of {name}", partial(_owned, "quest", name), explain, quest, quest)
        if player.points_at == location:
            explain = partial(ART.token_tip, "speech", name, f"Points at {the(location)}.")
            yield MapToken(f"pointer of {name}", partial(_owned, "speech", name), explain)


def _token(
    location: str, picture: str, title: str, words: str, piece: str = "", number: int | None = None
) -> MapToken:
    make, explain = partial(ART.token, picture, number), partial(ART.token_tip, picture, title, words)
    return MapToken(f"{title} {number} at {location}", make, explain, piece)


def _loot_tip(content: Content, view: Island, location: str) -> Node:
    words = "Here, click to draw loot, for free. The noise lures the nearest creature one step."
    warning = lure_warning(content, view, location)
    return ART.token_tip("loot", "Loot", f"{words}\n**{warning}.**" if warning else words)


def _owned(picture: str, protagonist: str) -> Node:
    return ART.token(picture).holding(ART.face(protagonist, (22, 20, 30, 30)))
