"""A new timeline lets a player put every piece wherever it would like it (DV-A083)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.steady.dark_venture.weights import HOPELESS
from tabletop.bots.strong.dark_venture.aims import KeenAims
from tabletop.bots.strong.dark_venture.plans import KeenPlanner
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def put_back(survey: Survey, decision: Decision) -> list[Option]:
    """Nothing for a piece that is as well where it was."""
    if decision.topic == "story-card":
        return [_urgency(survey, move) for move in decision.moves]
    if decision.topic != "story-place":
        return []
    piece = decision.moves[0].piece
    if piece == survey.hero.name:
        return [_settle(survey, move) for move in decision.moves]
    return list(_arrange(survey, piece, decision.moves)) if survey.hero.at else []


def _is_rival(survey: Survey, piece: str) -> bool:
    return any(rival.hero == piece for rival in survey.rivals)


def _urgency(survey: Survey, move: Move) -> Option:
    """Its own hero first, then a rival's, then the items."""
    piece = move.piece
    ranks = (piece in survey.content.item_of, _is_rival(survey, piece), piece == survey.hero.name)
    rank = max(number * applies for number, applies in enumerate(ranks, 1))
    return Option(move, rank, f"Picks {survey.called(piece)}, before another player can place it")


def _puts(survey: Survey, move: Move) -> str:
    return f"Puts {survey.called(move.piece)} at {survey.called(move.target)}"


def _settle(survey: Survey, move: Move) -> Option:
    view, party = survey.view, survey.view.party(survey.seat)
    there = replace(view, figures=view.figures | {each.name: replace(each, at=move.target) for each in party})
    settled = Survey(survey.content, there, survey.player, survey.taste)
    planner = KeenPlanner(KeenAims(settled), ())
    return Option(move, planner.idle.score, f"{_puts(survey, move)}, to be well placed for what is next")


def _arrange(survey: Survey, piece: str, moves: tuple[Move, ...]) -> Iterator[Option]:
    content, aims = survey.content, KeenAims(survey)
    routes = aims.routes
    far = routes.distances(survey.hero.at)
    is_foe = piece in content.character_of and content.is_a(piece, "enemy") and not aims.ticks("kill", piece)
    for move in moves:
        way, puts = far.get(move.target, HOPELESS), _puts(survey, move)
        if _is_rival(survey, piece):
            yield Option(move, routes.distances(move.target)[""], f"{puts}, as far from new ground as can be")
        elif is_foe:
            # No invader hunts across the sea.
            is_overseas = (move.target in survey.view.isle) != (survey.hero.at in survey.view.isle)
            yield Option(move, way + HOPELESS * is_overseas, f"{puts}, to have it out of the way")
        elif piece in content.item_of:
            yield Option(move, -way, f"{puts}, to have it at hand")
