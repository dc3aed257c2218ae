"""The pages of the campaign: a scenario's opening, and the interlude after it."""

from functools import partial

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Result
from tabletop.rules.decision import Decision
from tabletop.rules.words import counted, listed
from tabletop.scene.comfort import magnified_sheet
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node
from tabletop.scene.pictures import band
from tabletop.scene.shapes import Label, Panel, Picture, column
from tabletop.scene.theme import BODY, GOLD, HEADING, MUTED
from tabletop.scene.widgets import Button, Scroller
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import clear_board
from tabletop.tables.parts.pages import SAVED, framed
from tabletop.tables.table import Seating

_STORY = BODY._replace(face="italic", size=19)
_SHAPE = 220 / 640
_LEAST_PICTURE = 60


def opening(content: Content, number: int) -> Dialog:
    scenario = content.scenario(number)
    dialog = Dialog((720, 468), f"{number}. {scenario.name}")
    dialog.panel.add(_picture(number, 640, 220)).pos.update(40, 72)
    dialog.panel.add(Label(scenario.story, _STORY, (44, 298, 632, 96)))
    dialog.answer_with([("Begin", None)])
    return dialog


def interlude(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    assert view.results
    number, result = len(view.results), view.results[-1]
    past, coming = content.scenario(number), content.scenario(number + 1)
    sheet = magnified_sheet(clear_board().inflate(-12, -4))
    page = sheet.add(Panel("panel", sheet.area).raised(8))
    page.solid = True
    width, height = page.size
    story = page.add(Scroller((28, 12, width - 42, height - 76)))
    inner, heading = story.sheet.size.x, HEADING.sized(21).coloured(GOLD)
    lines = [
        (f"{past.name}: {'won' if result.won else 'lost'}", heading),
        (past.won if result.won else past.lost, _STORY),
        (_score(view, result), BODY.coloured(MUTED)),
    ]
    before = story.append(column(inner, lines, align="centre"))
    after = column(inner, [(f"{number + 1}. {coming.name}", heading), (coming.story, _STORY)], align="centre")
    if (spare := story.size.y - before.size.y - after.size.y - 17) >= _LEAST_PICTURE:
        story.append(_picture(number + 1, inner, min(spare, inner * _SHAPE)), gap=8)
    story.append(after, gap=8)
    go_on = decision.moves[0]
    press = partial(seating.commit, Intent(go_on))
    page.holding(
        Label(SAVED, BODY.coloured(MUTED), (28, height - 60, width - 210, 46), "left"),
        Button("Go on", (width - 174, height - 60, 146, 46), press, look="primary", key=str(go_on)),
    )
    return sheet


def _score(view: Island, result: Result) -> str:
    causes = {
        counted(result.quests, "quest"): result.quests,
        f"{counted(result.survivors, 'player')} who never died": result.survivors,
        "the win": result.won,
    }
    earned = listed(cause for cause, counts in causes.items() if counts) if result.hope else ""
    brought = f"**{result.hope} hope**, for {earned}." if earned else "It brings **no hope**."
    return f"{brought} The campaign has {outlook.total_hope(view) or 'none'} so far."


def _picture(number: int, width: float, height: float) -> Node:
    name = f"{ART.folder}/scenarios/{number}"
    return framed(Picture(name, (0, 0, width, height), crop=band(height / width / _SHAPE), radius=6))
