"""The pages of the campaign: a scenario's opening, and the interlude after it."""

from functools import partial

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Result
from tabletop.rules.decision import Decision
from tabletop.rules.words import counted, listed
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, BRASS, GOLD, HEADING, MUTED
from tabletop.scene.widgets import Button
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Seating

_STORY = BODY._replace(face="italic", size=19)


def opening(content: Content, number: int) -> Dialog:
    scenario = content.scenario(number)
    dialog = Dialog((720, 480), f"{number}. {scenario.name}")
    dialog.panel.holding(_picture(number, 40, 72), Label(scenario.story, _STORY, (44, 304, 632, 96)))
    dialog.answer_with([("Begin", None)])
    return dialog


def interlude(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    assert view.results
    number, result = len(view.results), view.results[-1]
    past, coming = content.scenario(number), content.scenario(number + 1)
    page = Panel("panel", centred(BOARD.centerx, BOARD.centery + 16, 720, 556)).raised(8)
    page.solid = True
    go_on = decision.moves[0]
    return page.holding(
        Label(
            f"{past.name}: {'won' if result.won else 'lost'}",
            HEADING.sized(21).coloured(GOLD),
            (40, 16, 640, 28),
        ),
        Label(past.won if result.won else past.lost, _STORY, (44, 46, 632, 48)),
        Label(_score(view, result), BODY.coloured(MUTED), (44, 96, 632, 22)),
        _picture(number + 1, 40, 126),
        Label(f"{number + 1}. {coming.name}", HEADING.sized(21).coloured(GOLD), (40, 354, 640, 28)),
        Label(coming.story, _STORY, (44, 384, 632, 92)),
        Label(
            "The campaign is saved. You may stop here, and Continue another evening.",
            BODY.coloured(MUTED),
            (44, 486, 400, 46),
            "left",
        ),
        Button(
            "Go on",
            (480, 486, 200, 46),
            partial(seating.commit, Intent(go_on)),
            look="primary",
            key=str(go_on),
        ),
    )


def _score(view: Island, result: Result) -> str:
    causes = {
        counted(result.quests, "quest"): result.quests,
        f"{counted(result.survivors, 'player')} who never died": result.survivors,
        "the win": result.won,
    }
    earned = listed(cause for cause, counts in causes.items() if counts) if result.hope else ""
    brought = f"**{result.hope} hope**, for {earned}." if earned else "It brings **no hope**."
    return f"{brought} The campaign has {outlook.total_hope(view) or 'none'} so far."


def _picture(number: int, x: float, y: float) -> Node:
    picture = Picture(f"{ART.folder}/scenarios/{number}", (x, y, 640, 220), radius=6)
    return picture.holding(Box(picture.area, None, BRASS, 6, 2))
