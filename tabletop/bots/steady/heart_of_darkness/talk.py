"""The little that the Silence allows: signals, and pointing."""

from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def signal(survey: Survey, decision: Decision) -> Move | None:
    """The rules do not offer a signal that already stands."""
    wish = _wish(survey) if survey.player.protagonist and not survey.player.has_played else None
    move = survey.move(verbs.SIGNAL, wish) if wish else None
    return move if move in decision.asides else None


def _wish(survey: Survey) -> str | None:
    here = survey.here
    company = [other for other in survey.partners if other.location == here and not other.has_played]
    if survey.can_hail:
        return verbs.NEXT  # the others can make for the boat only once it is hailed
    if here in survey.crowds:
        is_outdone = any(survey.stat("strength", other) > survey.stat("strength") for other in company)
        return verbs.NOT_NEXT if is_outdone else verbs.NEXT
    if company and survey.must_hail and survey.held("radio"):
        return verbs.NEXT  # to talk before the other walks off
    is_failing = min(survey.stat("strength"), survey.stat("sanity")) == 1
    is_hunted = any(near in survey.crowds for near in survey.paths.neighbours[here])
    return verbs.NOT_NEXT if is_failing and is_hunted else None


def message(survey: Survey) -> str | None:
    """The need that is worth calling for, unless that is done already."""
    lacking = survey.content.numbers.radio_parts - len(survey.held("radio"))
    is_collector = survey.must_hail and lacking == 1 and "radio parts" not in survey.calls
    return "radio parts" if is_collector and not survey.player.points_at else None


def pointer(survey: Survey, decision: Decision) -> Move | None:
    """It is given only with a Whistle or in a trade, even where there is no Silence."""
    player = survey.player
    if player.speaks_until != "message" and survey.state.trade is None:
        return None
    need = message(survey)
    move = survey.move(verbs.POINT, need) if need else None
    return move if move in decision.asides else None


def summonses(survey: Survey) -> list[str]:
    """Where partners ask this player to go."""
    places = [other.location if other.points_at == "help" else other.points_at for other in survey.partners]
    gates = survey.state.gates
    if "gates" in survey.calls and any(gates.values()):
        places.append(max(gates, key=gates.__getitem__))
    return [place for place in places if place in survey.paths]
