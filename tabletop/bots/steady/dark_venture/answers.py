"""From a question to the options for it."""

from tabletop.bots.steady.dark_venture import turn, weights
from tabletop.bots.steady.dark_venture.aims import Aims, Stance
from tabletop.bots.steady.dark_venture.battle import Battle, join
from tabletop.bots.steady.dark_venture.errands import keeping
from tabletop.bots.steady.dark_venture.gear import follower_worth, improvement, item_worth, recruit_worth
from tabletop.bots.steady.dark_venture.journeys import Journeys
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.routes import Routes
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.steady.dark_venture.tales import scene_worth, weigh_choice
from tabletop.games.dark_venture.stats import has_room
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK

UNWEIGHED = "Takes the usual choice"
_ROUTINE = ("story-cell", "story-option", "target", "trade", "tribute")


def answer(survey: Survey, decision: Decision) -> list[Option]:
    options: list[Option] = []
    if decision.topic == "story":
        options = [weigh_choice(survey, move) for move in decision.moves]
    elif decision.topic == "join-fight":
        options = join(survey, decision)
    # While a new timeline is laid, the heroes are nowhere.
    elif decision.topic not in _ROUTINE and survey.view.story.timeline is None:
        options = _for_quests(Aims(survey, Routes(survey)), decision)
    return options or [Option(_usual(decision), 0, UNWEIGHED)]


def _usual(decision: Decision) -> Move:
    if decision.picking:
        left = decision.picking.suggestion()
        return Move(decision.seat, PICK, left[0]) if left else Move(decision.seat, CONFIRM)
    return decision.suggested or decision.moves[0]


def _for_quests(aims: Aims, decision: Decision) -> list[Option]:
    """The questions on which the quests have a bearing."""
    match decision.topic:
        case "draw":
            return turn.draw(aims, decision)
        case "action":
            return turn.act(aims, decision)
        case "battle":
            return list(Battle(aims).options(decision.moves))
        case "hand-limit":
            return [_discard(aims, move) for move in decision.moves]
        case "make-room":
            return _make_room(aims, decision.moves)
        case "story-quests":
            return [_give_up(aims, move) for move in decision.moves]
        case "story-card":
            return _pick_card(aims, decision.moves)
        case "story-place" if decision.moves[0].piece == aims.survey.hero.name:
            return [_arrive(aims, move) for move in decision.moves]
    return []


def _discard(aims: Aims, move: Move) -> Option:
    survey, card = aims.survey, move.piece
    if card in survey.content.locations:
        worth = max(0, scene_worth(survey, card))
    elif card in survey.content.item_of:
        worth = improvement(survey, card) if survey.content.item_of[card].slot else item_worth(survey, card)
    elif survey.content.is_a(card, "enemy"):
        is_weapon = (
            survey.view.mode == "competitive" and survey.content.character_of[card].temper == "aggressive"
        )
        worth = survey.taste.card * is_weapon
    else:
        worth = recruit_worth(survey, card) * survey.taste.in_hand
    is_needed = any(source.card == card for need in aims.needs if need.missing > 0 for source in need.sources)
    return Option(move, -worth - is_needed, f"Discards {survey.called(card)}, as the card of least use")


def _make_room(aims: Aims, moves: tuple[Move, ...]) -> list[Option]:
    """The last is the new item. One resource of a bundle frees no slot."""
    survey, new = aims.survey, moves[-1].piece
    holder = survey.view.holder(moves[0].piece)
    if holder is not survey.hero:
        return []
    worth = item_worth(survey, new) + aims.gain(aims.ticks("hold", new))
    return [
        Option(moves[-1], -worth, f"Leaves {survey.called(new)}, as the pack holds better"),
        *(
            Option(
                move, -keeping(aims, move.piece), f"Drops {survey.called(move.piece)}, as the least missed"
            )
            for move in moves[:-1]
            if has_room(survey.content, survey.view, holder, new, move.piece)
        ),
    ]


def _give_up(aims: Aims, move: Move) -> Option:
    if move.verb == CONFIRM:
        return Option(move, weights.FUSS, "Keeps the rest, as new quests would be no better")
    return Option(
        move, turn.shortfalls(aims)[move.piece], f"Gives up {move.piece}, as a new quest should be easier"
    )


def _pick_card(aims: Aims, moves: tuple[Move, ...]) -> list[Option]:
    survey, options = aims.survey, []
    content = survey.content
    for move in moves:
        card, name = move.piece, survey.called(move.piece)
        if card in content.locations:
            worth = (
                scene_worth(survey, card) - content.locations[card].apart * aims.routes.fare * survey.taste.ap
            )
            options.append(Option(move, worth, f"Picks {name}, for its scene"))
        elif card in survey.hero.items:
            options.append(Option(move, -keeping(aims, card), f"Gives up {name}, as the least missed"))
        elif card in content.item_of and survey.view.holder(card) is None:
            options.append(Option(move, item_worth(survey, card), f"Picks {name}, as the most useful"))
        elif card in content.character_of and content.is_a(moves[-1].piece, "follower"):
            options.append(
                Option(move, follower_worth(survey, card), f"Picks {name}, as the better follower")
            )
    return options


def _arrive(aims: Aims, move: Move) -> Option:
    survey, arrival = aims.survey, Journeys(aims).arrival(move.target)
    stance = Stance(move.target, aims.ticks("visit", move.target))
    gain, quest = aims.best_served(aims.start, stance)
    toll = min(0, arrival.fight.worth(survey, survey.hero.health)) if arrival.fight else 0
    way_on = min(weights.SIGHT, aims.routes.distances(move.target)[""]) * survey.taste.ap / 2
    why = f"for {quest}" if gain > max(0, arrival.worth) else arrival.why or "to be better placed"
    worth = arrival.worth + toll + sum(aims.worths(stance)) - way_on
    return Option(move, worth, f"Goes to {survey.called(move.target)}, {why}")
