"""Joining and leaving in mid-game."""

from functools import partial

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import subject
from tabletop.rules.moves import Move
from tabletop.scene.dialog import Dialog
from tabletop.scene.shapes import Label
from tabletop.scene.theme import BODY, MUTED
from tabletop.scene.widgets import Button
from tabletop.tables.table import Seating


def seats_dialog(content: Content, view: Island, seating: Seating) -> Dialog:
    dialog = Dialog((640, 400), "Join or leave")
    for player in view.players:
        y, seat = 78 + 48 * player.seat, player.seat
        words = (
            f"**{subject(content, player)}** ({seating.players[seat]})" if player.seated else "An empty seat"
        )
        dialog.panel.add(Label(words, BODY.sized(19), (36, y, 280, 38), "left"))
        join, leave = Move(seat, verbs.JOIN), Move(seat, verbs.LEAVE)
        if player.changing:
            words = f"{'Leaves' if player.seated else 'Joins'} after this turn"
            dialog.panel.add(Label(words, BODY.coloured(MUTED), (320, y, 284, 38)))
        elif player.seated:
            go = dialog.closing(partial(seating.change_seat, leave, False))
            dialog.panel.add(Button("Leave", (466, y, 138, 38), go, key=str(leave)))
        else:
            person, bot = (dialog.closing(partial(seating.change_seat, join, bot)) for bot in (False, True))
            dialog.panel.add(Button("Join", (320, y, 138, 38), person, symbol="person", key=str(join)))
            dialog.panel.add(
                Button("Add a bot", (466, y, 138, 38), bot, symbol="bot", key=f"{join} as a bot")
            )
    words = (
        "The number of players sets the actions in a turn, the spawns in a round and the quests to complete."
    )
    dialog.panel.add(Label(words, BODY.coloured(MUTED), (36, 274, 568, 44)))
    dialog.answer_with([("Close", None)])
    return dialog
