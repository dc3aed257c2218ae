"""A player's quests, each with its progress, its flag on the map and its button to swap it."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.dark_venture import progress
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.progress import Progress
from tabletop.games.dark_venture.state import HeldQuest, Player, World
from tabletop.rules.decks import HIDDEN
from tabletop.rules.moves import Move
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, CREAM, HEADING, INK, LAMP, MUTED, STRONG, WHITE, WRITING
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.dark_venture.flags import COLOURS, Flag, banner
from tabletop.tables.dark_venture.layout import OMEN, QUESTS
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.checklist import checklist_line
from tabletop.tables.table import Seating

_DONE = "#3f7020"
_GAP, _HEAD, _FOOT, _TASK = 4, 29, 31, 31
_TALLEST = 170
_PICTURED = 42  # the least room for a picture


def quest_cards(
    content: Content, view: World, player: Player, flags: Sequence[Flag], kept: Kept
) -> Iterator[Node]:
    marks = {each.quest: each for each in flags}
    for held, rect in zip(player.quests, _rects(content, view, player), strict=True):
        if held.name == HIDDEN:
            yield _hidden(held, rect)
        else:
            whole, tasks = (
                progress.progress(content, view, player, held),
                progress.task_progress(content, view, player, held),
            )
            shown = held, whole, tasks, marks[held.name], rect
            yield kept.made(shown, _quest_card, content, *shown)


def swap_buttons(content: Content, view: World, player: Player, seating: Seating) -> Iterator[Node]:
    words = "One quest a turn may be swapped for a new one, free, when the turn ends."
    for held, rect in zip(player.quests, _rects(content, view, player), strict=True):
        if held.name != HIDDEN:
            move = Move(player.seat, verbs.KEEP if held.swapping else verbs.SWAP, held.name)
            yield Button(
                move.verb.capitalize(),
                (rect.right - 84, rect.bottom - _FOOT, 76, 24),
                partial(seating.commit, Intent(move)),
                look="chosen" if held.swapping else "plain",
                symbol="undo" if held.swapping else "swap",
                key=str(move),
            ).explained(partial(tip, "Swap a quest", words))


def quest_chip(content: Content, view: World, player: Player, held: HeldQuest, rect: FRect) -> Node:
    """The progress alone, for a dashboard."""
    now = progress.progress(content, view, player, held)
    chip = Box(rect, _DONE if now.is_complete else COLOURS[held.kind], "#c9a25a90", 4, 1)
    chip.add(Label(f"{now.done}/{now.needed}", STRONG.sized(13.5).coloured(WHITE), chip.area))
    return chip.explained(partial(cards.card_tip, content, held.name, f"**Next:** {now.words}."))


def _rects(content: Content, view: World, player: Player) -> Iterator[FRect]:
    """A quest with more tasks gets more of the room."""
    y = QUESTS.top if view.mode == "competitive" else OMEN.bottom + _GAP
    tasks = [1 if held.name == HIDDEN else len(content.quests[held.name].tasks) for held in player.quests]
    spare = QUESTS.bottom - y + _GAP - len(tasks) * (_HEAD + _FOOT + _GAP)
    is_tight = spare < sum(tasks) * _TASK * 0.8
    for count in tasks:
        share = 1 / len(tasks) if is_tight else (count + 0.5) / (sum(tasks) + len(tasks) / 2)
        height = min(_TALLEST, _HEAD + _FOOT + spare * share)
        yield FRect(QUESTS.x, y, QUESTS.width, height)
        y += height + _GAP


def _hidden(held: HeldQuest, rect: FRect) -> Node:
    panel, height = Panel("panel", rect).raised(4), min(96, rect.height - 18)
    return panel.holding(
        Picture(ART.card_back(held.kind), centred(50, rect.height / 2, height * 5 / 7, height)).raised(),
        Label(
            f"{held.kind.capitalize()} quest", HEADING.coloured(CREAM), (92, rect.height / 2 - 22, 132, 22)
        ),
        Label("Secret", BODY.coloured(MUTED), (92, rect.height / 2, 132, 22)),
    )


def _quest_card(
    content: Content, held: HeldQuest, whole: Progress, tasks: Sequence[Progress], mark: Flag, rect: FRect
) -> Node:
    quest, card = content.quests[held.name], Panel("parchment", rect).raised(4)
    card.rule = cards.RULES[held.kind]
    card.holding(
        Box((3, 3, rect.width - 6, _HEAD - 3), COLOURS[held.kind], INK, 4, 1),
        banner(mark, FRect(6, 2, 26, 26)),
        Label(held.name, STRONG.sized(16.5).coloured("#fff3d6"), (32, 5, rect.width - 74, 22), "left"),
        looks.number("qp", quest.points, FRect(rect.width - 41, 6, 36, 20), WHITE),
    )
    room = FRect(11, _HEAD + 1, rect.width - 20, rect.height - _HEAD - _FOOT - 1)
    if room.height >= _PICTURED and len(tasks) == 1:
        card.add(looks.picture(held.name, (10, room.y + 2, 60, room.height - 3), 4))
        room = FRect(76, room.y, room.right - 76, room.height)
    if room.height < len(tasks) * _TASK * 0.75:
        tasks = []
        card.add(Label(whole.words, WRITING.sized(14.5), room.inflate(4, 4), "left"))
    for index, task in enumerate(tasks):
        line = FRect(room.x, room.y + index * room.height / len(tasks), room.width, room.height / len(tasks))
        so_far = f" **({task.done})**" if len(tasks) > 1 and 0 < task.done < task.needed else ""
        card.add(checklist_line(task.words + so_far, line, 15.5, done=task.is_complete))
    words = (
        "Done!"
        if whole.is_complete
        else "To be swapped"
        if held.swapping
        else f"{whole.done} / {whole.needed}"
    )
    card.add(
        looks.meter(
            (10, rect.height - _FOOT + 3, rect.width - 100, 18), whole.done / whole.needed, _DONE, words
        )
    )
    if whole.is_complete:
        card.add(Box(card.area, None, LAMP, 6, 3))
    where = f"\nThe places marked **{mark.letter}** would serve." if mark.places else ""
    words = f"{quest.tale}\nIt scores at the end of your turn.{where}"
    return card.explained(partial(cards.card_tip, content, held.name, words))
