"""The words of a hint in In the Heart of Darkness."""

from typing import TypeAlias

from tabletop.bots.advice.choice import Choice, Line
from tabletop.bots.steady import heart_of_darkness as steady
from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.aims import aims, lateness
from tabletop.bots.steady.heart_of_darkness.errand import Errand
from tabletop.bots.steady.heart_of_darkness.plans import Planner
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.games.heart_of_darkness.stats import called, the
from tabletop.rules.moves import Move
from tabletop.rules.words import a_chance, counted, first_sentence, listed, uncapital

IslandChoice: TypeAlias = Choice[Island, Content]

_TRAVEL = (verbs.MOVE, verbs.TUNNEL)
_ERRANDS = {
    verbs.LOOT: "loot",
    verbs.REPAIR: "repair the gate",
    verbs.SET_TRAP: "set a trap",
    verbs.RECOVER: "recover the cards of {piece}",
    verbs.PLAY: "tend {target}",
    verbs.TRADE: "trade with {target}",
    verbs.COMPLETE: "finish {piece}",
    verbs.PAY: "finish {target}",
    verbs.WORK: "work at the site",
    verbs.HAIL: "hail the boat",
    verbs.TUNNEL: "take the tunnel that begins a quest",
}


def leads_on(choice: IslandChoice) -> bool:
    return choice.move.verb in _TRAVEL and choice.after is not None and choice.after.turn is not None


def why(line: Line[Island, Content]) -> str:
    first = line[0]
    survey = Survey(first.content, first.view, first.view.players[first.move.seat])
    if first.move.verb not in _TRAVEL:
        return _action(survey, first.move) if first.decision.topic == "action" else _answer(survey, first)
    legs = [choice.move for choice in line if choice.move.verb in _TRAVEL]
    to, by = legs[-1].target, " by tunnel" * any(leg.verb == verbs.TUNNEL for leg in legs)
    if line[-1].move.verb in (*_TRAVEL, verbs.END_TURN, verbs.DISCARD, verbs.POINT):
        return f"goes to {the(to)}{by}, {_place(survey, to)}"
    return f"heads for {the(to)}{by}, and there {why(line[-1:])}"


def _place(survey: Survey, to: str) -> str:
    """What is gained by standing there rather than here."""
    here, steps = survey.here, survey.steps
    if (late := lateness(survey)) and late[to] < late[here]:
        meeting = min(late, key=late.__getitem__)
        return f"{'' if to == meeting else f'on the way to {the(meeting)}, '}where everyone must meet"
    if _nearest(survey, here) <= 1 < _nearest(survey, to):
        return f"out of harm's way, {_standing(survey, to)}"
    errands = [*aims(survey), *Planner(survey).everyday]
    nearer = [each for each in errands if each.worth > 0 and steps(to, each.at) < steps(here, each.at)]
    if not nearer:
        return _standing(survey, to)
    errand = max(nearer, key=lambda each: each.worth * weights.PATIENCE ** steps(to, each.at))
    # Only what the place offers, as the bot may not take it up.
    way = "" if errand.at == to else f"nearer to {the(errand.at)}, "
    return f"{way}a place to {_errand(survey, errand)}"


def _errand(survey: Survey, errand: Errand) -> str:
    if not (move := errand.move):
        return "begin a quest"
    return _ERRANDS[move.verb].format(piece=_who(survey, move.piece), target=_who(survey, move.target))


def _who(survey: Survey, name: str) -> str:
    """A protagonist takes the article that the game gives them. Any other name is left as it is."""
    protagonist = survey.content.protagonists.get(name)
    return protagonist.called if protagonist else name


def _nearest(survey: Survey, location: str) -> int:
    return min(
        (survey.paths.distance(location, at) for at in survey.crowds), default=len(survey.paths.neighbours)
    )


def _standing(survey: Survey, location: str) -> str:
    if not survey.crowds:
        return "with no creature on the island"
    if location in survey.crowds:
        return f"beside {_creatures(survey, location)}"
    return f"{counted(_nearest(survey, location), 'path')} from the nearest creature"


def _creatures(survey: Survey, location: str) -> str:
    return listed(map(the, survey.crowds[location]))


def _chance(survey: Survey, move: Move) -> str:
    roll = outlook.roll_for(survey.content, survey.state, move)
    return f", with {a_chance(float(roll.chance(survey.content)))}" if roll else ""


def _action(survey: Survey, move: Move) -> str:
    content, state, here = survey.content, survey.state, survey.here
    match move.verb:
        case verbs.FIGHT:
            weapon = f" using the {move.piece}" if move.piece else ""
            return f"fights {_creatures(survey, here)}{weapon}{_chance(survey, move)} to clear {the(here)}"
        case verbs.LOOT:
            cards = counted(outlook.loot_yield(content, state, survey.player, here), "card")
            wanted = ["radio parts"] * (survey.must_hail and not survey.can_hail) + ["quests"] * bool(
                survey.quests_left
            )
            return f"loots {cards}, in search of {listed(wanted or ['weapons and cures'])}"
        case verbs.REPAIR:
            return f"repairs the gate, which has {state.gates[here]} damage"
        case verbs.SET_TRAP:
            return f"sets a trap {_trap(survey)}"
        case verbs.RECOVER:
            return f"recovers the cards that {_who(survey, move.piece)} left behind"
        case verbs.HAIL:
            return f"hails the boat, so that everyone can escape from {the(content.places.harbor)}"
        case verbs.COMPLETE | verbs.PAY:
            does = (
                f"pays the {move.piece} toward {move.target}"
                if move.target
                else f"takes the last step of {move.piece}"
            )
            left = f", while {counted(survey.quests_left, 'quest')} must still be done"
            return f"{does}{_chance(survey, move)}{left if survey.quests_left else ''}"
        case verbs.WORK:
            return f"works at {the(here)}, one of the scenario's sites{_chance(survey, move)}"
        case verbs.TRADE:
            pooling = ", to bring the radio parts into one hand" * bool(
                survey.must_hail and survey.held("radio")
            )
            aim = pooling or ", so that cards can pass to whoever needs them"
            return f"talks with {_who(survey, move.target)}{aim}"
        case verbs.PLAY | verbs.BUILD | verbs.INVOKE:
            return _card(survey, move)
        case verbs.DISCARD:
            return f"discards {move.piece}, from a hand of {survey.player.hand_size}"
        case verbs.POINT:
            return _pointing(survey, move)
    spent = state.turn and not state.turn.actions_left
    return f"ends the turn{', as no actions are left' if spent else ''}, {_standing(survey, here)}"


def _trap(survey: Survey) -> str:
    content, state = survey.content, survey.state
    comers = [
        each for each in sorted(state.creatures) if survey.here in outlook.route_of(content, state, each)
    ]
    return f"in the path of {the(comers[0])}" if comers else "for the next creature that comes by"


def _card(survey: Survey, move: Move) -> str:
    if quest := survey.content.quests.get(move.piece):
        return f"begins the quest {quest.name}, which is finished at {the(quest.task.at)}"
    effect = uncapital(first_sentence(survey.content.cards[move.piece].text)).removesuffix(".")
    aim = (
        f" on {_who(survey, move.target) if survey.state.player_of(move.target) else the(move.target)}"
        if move.target
        else ""
    )
    if not effect.startswith("test "):
        return f"plays {move.piece}{aim}: {effect}"
    how = _chance(survey, move) or ", with no test needed,"
    return f"plays {move.piece}{aim}{how} to {effect.partition(' to ')[2]}"


def _pointing(survey: Survey, move: Move) -> str:
    return f"asks the others for {move.piece}, with {len(survey.held('radio'))} in hand already"


def _answer(survey: Survey, choice: IslandChoice) -> str:
    state, move = survey.state, choice.move
    others = [each for each in choice.decision.moves if each != move]
    match move.verb:
        case verbs.SIGNAL:
            return _signal(survey, move)
        case verbs.POINT:
            return _pointing(survey, move)
        case verbs.NEXT_TURN:
            keen = [called(survey.content, each) for each in state.waiting if each.signal == verbs.NEXT]
            asking = f"with {listed(keen)} asking to go next" if keen else "as nobody asks to go next"
            return f"lets the next turn begin, {asking}"
        case verbs.DISCARD:
            return _giving_up(choice, [each.piece for each in others])
        case verbs.ASSIGN:
            return f"puts the hit on {the(move.target)}, {_intent(survey, move.target)}"
        case verbs.LURE:
            return f"lures {the(move.piece)}, {_intent(survey, move.piece)}"
        case verbs.PUSH:
            trapped = (
                "where a trap is set" if move.target in state.traps else _heart_words(survey, move.target)
            )
            return f"pushes {the(move.piece)} to {the(move.target)}, {trapped}"
        case verbs.PLACE:
            return f"puts the {move.piece} at {the(move.target)}, {_heart_words(survey, move.target)}"
        case verbs.BURY:
            return f"buries {move.piece}, so that it is not among the next spawns"
        case verbs.KEEP:
            return f"leaves {listed(each.piece for each in others)} on top, rather than risk an unknown card"
        case verbs.HEAL:
            return f"heals the sanity of {_who(survey, move.piece)}, rather than lift a curse"
        case verbs.LIFT:
            deadly = counted(survey.content.numbers.deadly_curses, "curse")
            return f"lifts a curse from {_who(survey, move.piece)}, as {deadly} would be deadly"
        case verbs.CONTINUE:
            return f"goes on with the campaign, after {counted(len(state.results or ()), 'scenario')}"
    return _bargain(survey, choice)


def _is_habit(choice: IslandChoice) -> bool:
    """Whether `steady` would do the same, so that its judgement may be given as the reason."""
    return steady.decide(choice.content, choice.view, choice.decision) == choice.move


def _giving_up(choice: IslandChoice, others: list[str]) -> str:
    does = f"gives up {choice.move.piece}"
    if not others:
        return f"{does}, as there is no other choice"
    kept = listed(dict.fromkeys(others))
    if choice.decision.topic == "lift":
        return f"lifts the curse {choice.move.piece}, rather than {kept}"
    return f"{does}, which is of no more use than {kept}" if _is_habit(choice) else f"{does}, to keep {kept}"


def _heart_words(survey: Survey, location: str) -> str:
    return f"{counted(survey.paths.distance(location, survey.content.places.heart), 'path')} from the Heart"


def _intent(survey: Survey, creature: str) -> str:
    step = outlook.next_step(survey.content, survey.state, creature)
    return {
        "batter": "which until now was set to batter a gate",
        "attack": "which until now was set to attack",
        "move": f"which until now was bound for {the(step.to)}",
    }.get(step.kind, f"which is {_heart_words(survey, survey.state.creatures[creature])}")


def _signal(survey: Survey, move: Move) -> str:
    does = "asks to go next" if move.piece == verbs.NEXT else "asks not to go next"
    if survey.can_hail:
        return f"{does}, with enough radio parts to hail the boat"
    if move.piece == verbs.NEXT and survey.here not in survey.crowds and survey.held("radio"):
        return f"{does}, to trade radio parts before anyone walks off"
    return f"{does}, being {_standing(survey, survey.here)}"


def _partner(survey: Survey) -> Player:
    state = survey.state
    seats = state.trade.seats if state.trade else ()
    return next(each for each in survey.partners if each is state.active or each.seat in seats)


def _passing(survey: Survey, choice: IslandChoice) -> str:
    """One move passes a thing in either direction, or takes it out of the offer."""
    content, move, trade = survey.content, choice.move, survey.state.trade
    taker, partner = survey.state.player_of(move.target), called(content, _partner(survey))
    assert taker is not None and trade is not None
    thing = "a trap" if move.piece == verbs.A_TRAP else move.piece
    if move.piece in trade.passing[trade.seats.index(taker.seat)]:
        return f"takes {thing} out of the offer, so that {called(content, taker)} keeps it"
    does = f"asks {partner} for {thing}" if taker is survey.player else f"offers {thing} to {partner}"
    is_part = move.piece != verbs.A_TRAP and content.kind_of_card(move.piece) == "radio"
    if is_part and survey.held("radio", taker):
        return f"{does}, to pool the radio parts"
    hand = "which is worth more in this hand" if taker is survey.player else "in whose hand it is worth more"
    return f"{does}, {hand}" if _is_habit(choice) else does


def _bargain(survey: Survey, choice: IslandChoice) -> str:
    state, move = survey.state, choice.move
    if move.verb == verbs.GIVE:
        return _passing(survey, choice)
    passing = [thing for things in state.trade.passing for thing in things] if state.trade else []
    partner = called(survey.content, _partner(survey))
    if move.verb == verbs.DECLINE:
        return f"turns {partner} down, and keeps the hand as it is"
    if state.trade is None:
        return f"hears {partner} out, as no card passes unless both agree"
    does = "closes the trade with" if state.trade.agreed else "proposes a trade to"
    return f"{does} {partner}, in which {listed(passing or ['nothing'])} would change hands"
