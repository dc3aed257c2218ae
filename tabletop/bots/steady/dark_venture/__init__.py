"""How `steady` plays Dark Venture."""

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.games.dark_venture.story.worth import worth, worth_of_entering
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK

_USUAL = {verbs.TRIBUTE: 3, verbs.RECRUIT: 0.8, verbs.SEARCH: 0.4, verbs.COLLECT: 0.1, verbs.END_TURN: 0.05}


def decide(content: Content, view: World, decision: Decision) -> Move:
    def score(move: Move) -> float:
        if move.verb == CHOOSE:
            return worth(content, view, move).value
        if move.verb == verbs.MOVE and view.turn.ap:
            return worth_of_entering(content, view, view.figures[move.piece], move.target).value
        if move.verb in (verbs.PLAY, verbs.EQUIP) and move.piece in view.active.cards:
            return 0.3 * (move.piece not in content.character_of)
        return _USUAL.get(move.verb, 0)

    if decision.picking:
        left = decision.picking.suggestion()
        return Move(decision.seat, PICK, left[0]) if left else Move(decision.seat, CONFIRM)
    if decision.topic in ("action", "story"):
        return max(decision.moves, key=score)
    return decision.suggested or decision.moves[0]


def interrupt(content: Content, view: World, decision: Decision, seat: int) -> Move | None:
    """The only aside is to concede, which it never does."""
    return None
