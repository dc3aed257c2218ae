"""All the talk that there is: signals, peeking, breaking the Silence and pointing."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.games.heart_of_darkness.stats import called, subject
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import capital, counted, listed
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, GOLD, HEADING, LAMP, MUTED, SMALL
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, split_across
from tabletop.tables.heart_of_darkness.layout import AREAS
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.heart_of_darkness.survivors import button_row
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Seating

_SIGNALS = {verbs.NEXT: "I want to go next", verbs.NOT_NEXT: "Not next"}


def order_panel(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    """All signals on one panel. A lone person's signal also settles it, as the bots have given theirs."""
    panel = Panel("panel", AREAS.picker).raised(4)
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
        "Begin", (464, 22, 138, 50), partial(seating.commit, Intent(settle)), look="primary", key=str(settle)
    )
    return panel.holding(begin, Label("Lots are drawn among the keenest.", SMALL, (460, 78, 146, 36)))


def peek_button(view: Island, seat: int, rect: FRect, seating: Seating, *, named: bool = False) -> Node:
    whose = f"{view.players[seat].protagonist}: " if named else ""
    words = "Hide" if seating.peeking == seat else f"{whose}Peek ({seat + 1})"
    button = Button(words, rect, partial(seating.toggle_peek, seat), symbol="eye", key=f"{whose}peek {seat}")
    button.on_hold = partial(seating.hold_peek, seat)
    how = f"Hold this, or the {seat + 1} key, while the others look away. A tap opens your hand for one move."
    return button.explained(partial(tip, "Peek", how))


def peek_buttons(view: Island, seats: Sequence[int], seating: Seating, rect: FRect) -> Node:
    cells = split_across(rect.inflate(60 * (len(seats) - 1), 0), len(seats))
    return Node().holding(
        *(peek_button(view, seat, cell, seating, named=True) for seat, cell in zip(seats, cells, strict=True))
    )


def player_buttons(content: Content, view: Island, seating: Seating) -> Iterator[Node]:
    for player in view.living:
        if view.is_silent and player.seat in seating.people:
            row = button_row(view, player.seat)
            if seating.must_peek:
                peek, row = split_across(row, 2, 4)
                yield peek_button(view, player.seat, peek, seating)
            ask = partial(_ask_first, content, player, seating)
            button = Button(
                "Speak" if seating.must_peek else "Break the Silence", row, ask, key=f"speak {player.seat}"
            )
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


def speech_banner(content: Content, view: Island, seating: Seating) -> Node:
    """Who may speak and until when. With open hands there is only a button, if bots are listening."""
    speakers = [player for player in view.seated if outlook.may_speak(view, player)]
    pointers = [player for player in speakers if player.seat in seating.people]
    if not speakers or (not view.is_silent and len(pointers) in (0, len(view.seated))):
        return Node()
    if not view.is_silent:
        active = next((player for player in pointers if player is view.active), pointers[0])
        open_it = partial(_open_pointing, content, view, active, seating)
        return Button(
            "Tell the bots", (BOARD.x + 12, BOARD.y + 10, 130, 28), open_it, key=f"point {active.seat}"
        )
    strip = Box(centred(BOARD.centerx, BOARD.y + 28, 640, 40), "#14111ef0", LAMP, 10, 2).raised(4)
    who = capital(listed(called(content, player) for player in speakers))
    room = strip.size.x - 56 - 84 * len(pointers)
    strip.add(ART.token_picture("speech", (8, 4, 32, 32)))
    strip.add(
        Label(
            f"**{who}** may speak, {outlook.may_speak(view, speakers[0])}.",
            BODY.sized(18),
            (46, 2, room, 36),
            "left",
        )
    )
    for index, player in enumerate(pointers):
        open_it = partial(_open_pointing, content, view, player, seating)
        button = strip.add(
            Button(
                "Point", (50 + room + 84 * index, 6, 80, 28), open_it, key=f"point {player.seat}", spare=22
            )
        )
        if player.protagonist:
            button.add(ART.face(player.protagonist, (54, 3, 22, 22)))
    return strip


def _open_pointing(content: Content, view: Island, player: Player, seating: Seating) -> None:
    dialog = Dialog((900, 520), "Point the others at something")
    needs = [Move(player.seat, verbs.POINT, need) for need in verbs.NEEDS]
    places = [
        Move(player.seat, verbs.POINT, "", place) for place in sorted(content.paths(view.western).neighbours)
    ]
    for title, moves, top in (("A need", needs, 70), ("A place", places, 186)):
        dialog.panel.add(Label(title, HEADING.coloured(GOLD), (34, top, 300, 24), "left"))
        for index, move in enumerate(moves):
            row, place = divmod(index, 5)
            box = (32 + 168 * place, top + 28 + 38 * row, 163, 33)
            say = dialog.closing(partial(seating.commit, Intent(move)))
            dialog.panel.add(Button(capital(move.piece or move.target), box, say, key=str(move)))
    dialog.answer_with([("Close", None)])
    seating.open(dialog)
