"""How `steady` plays HeroQuest.

A hero is `fighting` while a monster is near, weighing `deeds` against `danger`. Otherwise the party is
`exploring`: it picks one of its `errands` and goes there by `travel`. Gear is shared by `outfitting`.
`zargon` plays the monsters, and `sorcery` their spells. Every matter of judgement is in `weights`.
"""

from tabletop.bots.steady.heroquest import outfitting, zargon
from tabletop.bots.steady.heroquest.exploring import explore, out_of_rock, step_off
from tabletop.bots.steady.heroquest.fighting import fight
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.state import ROCK, Adventure
from tabletop.games.heroquest.vocabulary import END_TURN, USE
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def decide(content: Content, view: Adventure, decision: Decision) -> Move:
    match decision.topic:
        case "turn":
            return take_turn(Survey(content, view, decision))
        case "step-off":
            return step_off(Survey(content, view, decision))
        case "zargon":
            return zargon.command(content, view, zargon.STYLES[view.difficulty])
        case "armoury":
            return outfitting.shop(content, view, decision)
    return decision.suggested or decision.moves[-1]


def interrupt(content: Content, view: Adventure, decision: Decision, seat: int) -> Move | None:
    """Never: a potion is best kept until the rules ask for it."""
    return None


def take_turn(survey: Survey) -> Move:
    if survey.dungeon.marks[survey.hero.square] & ROCK:
        return out_of_rock(survey)
    for move in survey.offered(USE):
        if survey.content.item(move.piece).power == "revive":
            return move
    if survey.foes:
        return fight(survey) or survey.move(END_TURN)
    return outfitting.share(survey) or explore(survey) or survey.move(END_TURN)
