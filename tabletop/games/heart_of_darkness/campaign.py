"""How a game ends; or in a campaign, how a scenario is scored and leads to the next."""

from tabletop.games.heart_of_darkness.asides import offer_asides
from tabletop.games.heart_of_darkness.content import Content, Ending
from tabletop.games.heart_of_darkness.goals import Decided, check_victory
from tabletop.games.heart_of_darkness.seats import change_announced_seats
from tabletop.games.heart_of_darkness.setup import Terms, set_up
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Result
from tabletop.games.heart_of_darkness.vocabulary import CONTINUE
from tabletop.rules.decision import Flow, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.play import Outcome


def judged(play: Ordeal, flow: Flow) -> Flow:
    """A win is looked for once the flow has run, so that a loss during it comes first (HD-G23)."""
    try:
        yield from flow
        check_victory(play.content, play.state)
    except Decided as decided:
        if play.state.results is None or play.state.phase == "interlude":
            _end(play, decided.won, decided.reason, decided.rule)
        else:
            _score(play, play.state.results, decided)


def total_hope(state: Island) -> int:
    return sum(result.hope for result in state.results or ())


def hope_needed(state: Island, ending: Ending) -> int:
    """Hope is earned by all who play, so leaving before the end must not lower the mark."""
    players = max([len(state.seated), *(result.players for result in state.results or ())])
    return ending.hope + ending.hope_per_player * players


def ending_reached(content: Content, state: Island) -> Ending:
    """The ending that the hope so far would bring (HD-C03)."""
    return next(each for each in content.campaign.endings if total_hope(state) >= hope_needed(state, each))


def _end(play: Ordeal, won: bool, reason: str, rule: str) -> None:
    winners = tuple(player.seat for player in play.state.seated) if won else ()
    play.end(Outcome(won, winners, reason, rule))


def _score(play: Ordeal, results: list[Result], decided: Decided) -> None:
    """HD-143, HD-G28. Those who give up do not count as survivors."""
    state, campaign = play.state, play.content.campaign
    quests, worth = state.quests_completed, campaign.hope
    survivors = 0 if decided.rule == "HD-A02" else sum(not player.deaths for player in state.living)
    hope = quests * worth.quest + survivors * worth.survivor + decided.won * worth.win
    results.append(Result(decided.won, decided.reason, quests, survivors, hope, len(state.seated)))
    state.phase, state.turn, state.trade, state.advancing = "interlude", None, None, []
    for player in state.players:
        player.speaks_until = ""
    play.tell(Event("scenario-ended", "HD-143", f"{decided.reason} It brings {hope} hope."))
    if len(results) == len(campaign.scenarios):
        ending = ending_reached(play.content, state)
        _end(play, ending.won, f"{ending.name}. {ending.story}", "HD-C03")
    change_announced_seats(play)


def interlude(play: Ordeal) -> Flow:
    """HD-142, HD-C04."""
    state, content = play.state, play.content
    number = len(state.results or ()) + 1
    name = content.scenario(number).name
    go_on = Move(state.seated[0].seat, CONTINUE)
    decision = one_of(
        [go_on],
        topic="interlude",
        prompt=f"You have {total_hope(state)} hope. Next comes {name}.",
        refusal=Refusal("HD-142", "The next scenario has not begun."),
        suggested=go_on,
    )
    decision.aside_offer = offer_asides(play)
    yield decision
    cast = {player.seat: player.protagonist for player in state.seated}
    terms = Terms(cast, state.western, state.difficulty, state.open_hands, number, state.results)
    play.start_over(set_up(content, terms, play.chance("a scenario was set up")))
    play.tell(Event("scenario-began", "HD-142", f"Scenario {number}: {name}."))
