"""How things stand: the way to win, the round, the darkness, the decks and the hand that is on show."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.goals import Aim
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.rules.words import counted, listed
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Label, Panel, icon
from tabletop.scene.theme import CREAM, GOLD, HEADING, MUTED, SMALL
from tabletop.scene.tips import tip
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.handles import DISCARD_PILE, in_hand
from tabletop.tables.heart_of_darkness.layout import (
    DECK_SCALE,
    DISCARDS,
    FAN,
    GOAL,
    LOOT_DECK,
    SPAWN_DECK,
    STATUS,
)
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.heart_of_darkness.survivors import hand_cards
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.art import card_place
from tabletop.tables.parts.checklist import checklist_line
from tabletop.tables.parts.fanning import fanned
from tabletop.tables.parts.pages import titled_parchment
from tabletop.tables.parts.track import track, track_mark

_DARKNESS_COLOURS = ("#4f6a52", "#4a5a56", "#474a5c", "#463a62", "#432a62", "#3a1a56", "#260e3a")
_SILENCE = "Nobody may say or show anything about the game. Watch each other's moves instead."


def fixtures(content: Content, view: Island, kept: Kept) -> Iterator[Node]:
    goal = view.scenario, list(outlook.checklist(content, view))
    yield kept.made(goal, _goal, content, *goal)
    status = outlook.phase_title(view), list(_status_lines(content, view))
    yield kept.made(status, _status, *status)
    yield kept.made(view.darkness, _darkness_track, content, view.darkness)
    counts = len(view.spawns.pile), len(view.loot.pile), len(view.loot.discards)
    yield kept.made(counts, _piles, *counts)


def _darkness_track(content: Content, darkness: int) -> Node:
    limit = content.numbers.darkness_limit
    words = f"A fallen gate, a crawler at the Heart or a death raises it. Above {limit}, you lose."
    panel = track(f"Darkness {min(darkness, limit)} of {limit}", _levels(content), _DARKNESS_COLOURS)
    return panel.explained(partial(ART.token_tip, "darkness", f"Darkness: {darkness}", words))


def _piles(spawns: int, loot: int, discarded: int) -> Node:
    spawning = "One card for each player is drawn at the start of every round."
    looting = "Weapons, traps, rituals, items, quests and radio parts."
    discarding = f"{counted(discarded, 'card')}, face down. Drag a card here to discard it, for free."
    discards = card_place(DISCARDS, DECK_SCALE)
    discards.targets = (DISCARD_PILE,)
    discards.add(icon("down", centred(discards.size.x / 2, 24, 20), MUTED))
    discards.add(Label("Discard", SMALL, (0, 38, discards.size.x, 18)))
    return Node().holding(
        ART.deck("spawn", spawns, SPAWN_DECK, DECK_SCALE).explained(partial(tip, "Spawn deck", spawning)),
        ART.deck("loot", loot, LOOT_DECK, DECK_SCALE).explained(partial(tip, "Loot deck", looting)),
        discards.explained(partial(tip, "Discards", discarding)),
    )


def spots(content: Content, view: Island, layer: Node) -> Iterator[Spot]:
    mark = track_mark(_levels(content), view.darkness)
    yield Spot("darkness", "", partial(ART.token, "darkness"), layer, mark, 0.62)


def fan_spots(content: Content, player: Player, layer: Node) -> Iterator[Spot]:
    hand = hand_cards(content, player)
    for (card, back), (pos, scale, angle) in zip(hand, fanned(len(hand), FAN), strict=True):
        yield Spot(
            f"{card} in the fan, {back}",
            "fan",
            partial(looks.card, content, card, back),
            layer,
            pos,
            scale,
            angle,
            piece=in_hand(player.seat, card) if content.kind_of_card(card) else "",
            explain=partial(looks.card_tip, content, card),
        )


def _levels(content: Content) -> range:
    return range(1, content.numbers.darkness_limit + 1)


def _goal(content: Content, number: int | None, aims: Sequence[Aim]) -> Node:
    scenario = content.scenario(number)
    title = scenario.name if number else "To escape"
    page = titled_parchment(GOAL, title, 18, 37)
    step = min(46, (GOAL.height - 52) / len(aims))
    for index, aim in enumerate(aims):
        line = FRect(15.5, 43 + index * step, GOAL.width - 27.5, step)
        page.add(checklist_line(aim.text, line, 16, done=aim.done))
    return page.explained(
        partial(tip, title, f"{scenario.story}\nYou win when all of these hold at once.".strip())
    )


def _status(title: str, lines: Sequence[tuple[str, str, str]]) -> Node:
    panel = Panel("panel", STATUS).raised(4)
    panel.add(Label(title, HEADING.coloured(GOLD), (12, 10, STATUS.width - 24, 21)))
    step = min(31, (STATUS.height - 42) / len(lines))
    for index, (token, words, more) in enumerate(lines):
        row = panel.add(Node((12, 33 + index * step, STATUS.width - 24, step)))
        row.add(ART.token_picture(token, centred(12, step / 2, min(24, step))))
        row.add(Label(words, SMALL.sized(15.5).coloured(CREAM), (29, 0, row.size.x - 29, step), "left"))
        row.explain = partial(ART.token_tip, token, words, more)
    return panel


def _status_lines(content: Content, view: Island) -> Iterator[tuple[str, str, str]]:
    yield (
        ("silence", "The Silence holds", _SILENCE)
        if view.is_silent and view.phase != "interlude"
        else ("speech", "Speak freely", "There is no Silence to keep.")
    )
    if view.events:
        yield (
            "darkness",
            listed(view.events),
            "\n".join(f"**{name}:** {content.events[name].text}" for name in view.events),
        )
    if view.tide:
        words = "It turns at the end of every round. Coming in, it sweeps the tidal locations."
        yield f"tide-{view.tide}", f"{view.tide.capitalize()} tide", words
    if view.results is not None:
        words = "Quests, survivors and wins bring hope. The campaign's ending depends on it."
        yield "hope", f"Scenario {view.scenario}: {outlook.total_hope(view)} hope", words
    words = "Each replaces one who dies. If one is needed and none is left, you lose."
    yield "body", f"{counted(len(view.reserve), 'survivor')} in reserve", words
    if calls := [f"{player.protagonist}: {player.points_at}" for player in view.living if player.points_at]:
        yield "speech", calls[-1], "\n".join(calls)
