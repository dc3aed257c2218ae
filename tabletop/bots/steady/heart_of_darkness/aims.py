"""The errands that win the game: quests, sites, the hail, and the meeting at the end."""

from collections.abc import Iterator
from math import ceil, pow

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.errand import Errand
from tabletop.bots.steady.heart_of_darkness.hands import can_pay, keeping, quest_worth
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Quest, Task
from tabletop.games.heart_of_darkness.dice import stat_roll
from tabletop.games.heart_of_darkness.outlook import is_flooded
from tabletop.games.heart_of_darkness.stats import allowance
from tabletop.rules.moves import Move


def aims(survey: Survey) -> Iterator[Errand]:
    content, state = survey.content, survey.state
    for name in survey.player.quests:
        yield from _completion(survey, content.quests[name])
    for name in survey.held("quest"):
        yield from _beginnings(survey, content.quests[name])
    for site in content.scenario(state.scenario).sites:
        if site.at in state.sites:
            worth = weights.SITE * (1 if survey.is_nearest_to(site.at) else weights.CLAIMED)
            yield _attempt(survey, site, worth, survey.move(verbs.WORK))
    if survey.can_hail:
        is_time = _is_time_to_hail(survey)
        worth = weights.HAIL if is_time else weights.HAIL * weights.EARLY**survey.quests_left
        yield Errand(content.places.lighthouse, worth, survey.move(verbs.HAIL), 0, False, ready=is_time)


def _attempt(survey: Survey, task: Task, worth: float, move: Move) -> Errand:
    if task.test:
        chance = survey.chance(stat_roll(survey.content, survey.state, survey.player, task.test))
        worth *= (1 + chance) / 2  # a failure can be tried again
    return Errand(
        task.at, worth, move, task.actions, ready=not (task.low_tide and survey.state.tide == "high")
    )


def _completion(survey: Survey, quest: Quest) -> Iterator[Errand]:
    player, task = survey.player, quest.task
    if not can_pay(survey, task, player.cards, player.traps):
        return
    worth = quest_worth(survey, player) * survey.urgency("quests")
    move = survey.move(verbs.COMPLETE, quest.name)
    if task.cards:
        kept = keeping(survey, player.cards)
        price = sorted(survey.held(task.kind) if task.kind else player.cards, key=kept.__getitem__)[
            : task.cards
        ]
        move = survey.move(verbs.PAY, price[0], quest.name)
        worth -= 0 if task.kind else sum(kept[card] for card in price)
    yield _attempt(survey, task, worth, move)


def _promise(survey: Survey, quest: Quest, begun_at: str) -> float:
    player = survey.player
    others = [card for card in player.cards if card != quest.name]
    worth = quest_worth(survey, player) * survey.urgency("quests") * weights.BEGINNING
    worth *= pow(weights.PATIENCE, survey.steps(begun_at, quest.task.at) / 2)
    worth *= weights.SECOND_QUEST ** len(player.quests)
    return worth if can_pay(survey, quest.task, others, player.traps) else worth * weights.UNPAID


def _beginnings(survey: Survey, quest: Quest) -> Iterator[Errand]:
    """The card itself is played as soon as the rules allow."""
    content, state, begin = survey.content, survey.state, quest.begin
    if begin.deed == "tunnel":
        tunnels = [each for each in content.places.tunnels if each in survey.paths]
        for at in survey.entrances:
            to = min(
                (each for each in tunnels if each != at), key=lambda each: survey.steps(each, quest.task.at)
            )
            jump = survey.move(verbs.TUNNEL, survey.player.protagonist, to)
            yield Errand(at, _promise(survey, quest, to), jump, 1, leads_to=to)
    elif begin.deed == "loot":
        for at in begin.at:
            ready = not (is_flooded(content, state, at) or survey.has_used(f"{verbs.LOOT} {at}"))
            yield Errand(at, _promise(survey, quest, at), survey.move(verbs.LOOT), ready=ready)
    elif begin.deed in ("kill", "combat"):
        for at in survey.crowds:
            if not begin.at or at in begin.at:
                yield Errand(at, _promise(survey, quest, at))
    else:
        breaches = (gate for gate in content.places.gates if state.gates.get(gate) != 0)
        for at in begin.at or breaches:
            if at != survey.here:
                yield Errand(at, _promise(survey, quest, at), needs_clear=False)


def _is_time_to_hail(survey: Survey) -> bool:
    """The hail brings the worst of the spawns, so it waits until the rest is nearly done."""
    numbers, state = survey.content.numbers, survey.state
    under_way = sum(bool(other.quests) for other in survey.partners)
    is_nearly_done = survey.quests_left <= min(under_way, weights.QUESTS_AFTER_HAIL) and len(
        state.sites
    ) <= bool(survey.partners)
    return is_nearly_done or state.darkness >= numbers.hail_darkness - 1 or "escape" in survey.calls


def lateness(survey: Survey) -> dict[str, float]:
    """What it costs to end the turn at each location, once it is time to meet."""
    content, state = survey.content, survey.state
    meeting = content.places.harbor if survey.goal.escape else survey.goal.gather
    if meeting is None:
        return {}
    pace = allowance(content, state, survey.player)
    is_called = "escape" in survey.calls and not survey.can_hail
    if not is_called and (survey.must_hail or state.sites or _has_quests_to_do(survey)):
        return {}
    turns = [
        ceil(survey.steps(each.location, meeting) / pace) - (not each.has_played) for each in survey.partners
    ]
    rounds = max(0, *turns, state.hailed_in == state.round, survey.quests_left > 0)
    slack = 0 if is_called else rounds * (pace - 1)
    away = {at: survey.steps(at, meeting) for at in survey.paths.neighbours}
    return {
        at: weights.DRIFT * steps + weights.LATE * (max(0, steps - slack) + (steps > slack))
        for at, steps in away.items()
    }


def _has_quests_to_do(survey: Survey) -> bool:
    under_way = sum(bool(other.quests) for other in survey.partners)
    return survey.quests_left > (0 if survey.player.quests else under_way)
