"""All the talk that there is: signals, peeking, breaking the Silence and pointing."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.silence import is_heard_by_all
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.games.heart_of_darkness.stats import called, subject
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import capital, counted, listed
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, GOLD, HEADING, HEIGHT, LAMP, MUTED, SMALL
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, Scroller, split_across
from tabletop.tables.heart_of_darkness.layout import AREAS, SEATS_BUTTON
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.heart_of_darkness.seats import seats_dialog
from tabletop.tables.heart_of_darkness.survivors import button_row
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.peeking import peek_button
from tabletop.tables.table import Seating

_SIGNALS = {verbs.NEXT: "I want to go next", verbs.NOT_NEXT: "Not next"}


def order_panel(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    """All signals on one panel. A lone person's signal also settles it, as the bots have given theirs."""
    # It lies over the hand, and so makes way for one who peeks.
    bottom = HEIGHT if seating.peeking is None else BOARD.bottom - 8
    panel = Panel("panel", AREAS.picker.move_to(bottom=bottom)).raised(4)
    panel.solid = True
    settle = decision.moves[0]
    alone = sum(player.seat in seating.people for player in view.waiting) == 1
    for index, player in enumerate(view.waiting):
        row = centred(232, 65 + (index - (len(view.waiting) - 1) / 2) * 29, 440, 27)
        if player.protagonist:
            panel.add(ART.face(player.protagonist, (row.x, row.y, 27, 27)))
        panel.add(Label(subject(content, player), BODY, (row.x + 33, row.y, 150, 27), "left"))
        cells = FRect(row.x + 186, row.y, 152, 27), FRect(row.x + 344, row.y, 96, 27)
        if player.seat not in seating.people:
            words = f"signals: {_SIGNALS[player.signal]}" if player.signal else "does not mind"
            panel.add(Label(words, BODY.coloured(LAMP if player.signal else MUTED), cells[0].union(cells[1])))
            continue
        for (signal, words), cell in zip(_SIGNALS.items(), cells, strict=True):
            move = Move(player.seat, verbs.SIGNAL, verbs.NOTHING if player.signal == signal else signal)
            intent = Intent(move, then=(lambda match: iter([settle])) if alone else None)
            look: Look = "chosen" if player.signal == signal else "plain"
            panel.add(Button(words, cell, partial(seating.commit, intent), look=look, key=str(move)))
    begin = Button(
        "Either" if alone else "Begin",
        (464, 22, 138, 50),
        partial(seating.commit, Intent(settle)),
        look="primary",
        key=str(settle),
    )
    return panel.holding(begin, Label("Chance settles a tie.", SMALL, (460, 78, 146, 36)))


def player_buttons(content: Content, view: Island, viewer: int | None, seating: Seating) -> Iterator[Node]:
    """One person with several protagonists has the deciding hand on show, and may look at the others."""
    if not view.is_silent or view.phase == "interlude":
        return
    for player in (each for each in view.living if each.seat in seating.people):
        row, words = button_row(view, player.seat), "Break the Silence"
        if player.seat != viewer or seating.peeking is not None:
            (peek, row), words = split_across(row, 2, 4), "Speak"
            yield peek_button(player.seat, peek, seating)
        button = Button(words, row, partial(_ask_first, content, player, seating), key=f"speak {player.seat}")
        yield button.explained(
            partial(tip, "Break the Silence", "Speak, at the price of curses. It asks first.")
        )


def _ask_first(content: Content, player: Player, seating: Seating) -> None:
    numbers, move = content.numbers, Move(player.seat, verbs.BREAK_SILENCE)
    curses = counted(numbers.breach_curses, "curse")
    words = f"{subject(content, player)} draws {curses}, and may then speak. Nobody may answer."
    if len(player.curses) + numbers.breach_curses >= numbers.deadly_curses:
        words += f"\n**That makes {numbers.deadly_curses} curses, which is deadly.**"
    if seating.allows(Intent(move)):
        seating.open(
            message(
                "Break the Silence?",
                words,
                ("Keep silent", None),
                ("Break it", partial(seating.commit, Intent(move))),
            )
        )


def company_buttons(content: Content, view: Island, seating: Seating) -> Iterator[Node]:
    """With open hands there is no banner to point from, so there is a button, if bots are listening."""
    people = [player for player in view.seated if player.seat in seating.people]
    place, symbol = SEATS_BUTTON, "people"
    if not view.is_silent and 0 < len(people) < len(view.seated):
        (place, beside), symbol = split_across(SEATS_BUTTON, 2, 4), ""
        teller = next((player for player in people if player is view.active), people[0])
        tell = partial(_open_pointing, content, view, teller, seating)
        yield Button("Tell the bots", beside, tell, key=f"point {teller.seat}")
    yield Button(
        "Join or leave", place, lambda: seating.open(seats_dialog(content, view, seating)), symbol=symbol
    )


def speech_banner(content: Content, view: Island, seating: Seating) -> Node:
    """Who may speak and until when. It lies over the log, as on the map it would hide figures."""
    speakers = [player for player in view.seated if outlook.may_speak(view, player)]
    if not (speakers and view.is_silent):
        return Node()
    banner = Box(AREAS.log, "#14111e", LAMP, 8, 3).raised(4)
    banner.solid = True
    pointers = [each for each in speakers if each.seat in seating.people and is_heard_by_all(view, each)]
    room = FRect(46, 6, banner.size.x - 54, banner.size.y - (46 if pointers else 12))
    banner.add(ART.token_picture("speech", centred(25, room.centery, 32)))
    banner.add(Label(_who_may_speak(content, view, speakers), BODY.sized(18), room, "left"))
    row = FRect(9, banner.size.y - 37, banner.size.x - 18, 28)
    for player, cell in zip(pointers, split_across(row, len(pointers) or 1, 4), strict=False):
        point = partial(_open_pointing, content, view, player, seating)
        words = "Point" if len(pointers) <= 2 else ""
        button = banner.add(Button(words, cell, point, key=f"point {player.seat}", spare=22))
        button.explain = partial(tip, "Point", "Point the others, bots too, at a place or a need.")
        if player.protagonist:
            button.add(
                ART.face(player.protagonist, centred(cell.width - 18 if words else cell.width / 2, 14, 22))
            )
    return banner


def _who_may_speak(content: Content, view: Island, speakers: Sequence[Player]) -> str:
    names: dict[str, list[str]] = {}
    for player in speakers:
        names.setdefault(outlook.may_speak(view, player), []).append(called(content, player))
    return " ".join(
        f"**{'Everyone' if len(who) == len(view.seated) > 2 else capital(listed(who))}** may speak, {until}."
        for until, who in names.items()
    )


def _open_pointing(content: Content, view: Island, player: Player, seating: Seating) -> None:
    needs = [Move(player.seat, verbs.POINT, need) for need in verbs.NEEDS]
    places = [
        Move(player.seat, verbs.POINT, "", place) for place in sorted(content.paths(view.western).neighbours)
    ]
    dialog = Dialog(room((920, 296 + 38 * math.ceil(len(places) / 5))), "Point the others at something")
    dialog.scroller = page = dialog.panel.add(Scroller(dialog.body))
    for title, moves in (("A need", needs), ("A place", places)):
        page.append(Label(title, HEADING.coloured(GOLD), (0, 0, page.sheet.size.x, 24)), gap=8)
        says = {move: dialog.closing(partial(seating.commit, Intent(move))) for move in moves}
        page.flow(
            (
                Button(capital(move.piece or move.target), (0, 0, 163, 33), say, key=str(move))
                for move, say in says.items()
            ),
            across=5,
            gap=5,
        )
    dialog.answer_with([("Close", None)])
    seating.open(dialog)
