"""The way to win, and how a game or a scenario stops."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import the
from tabletop.rules.words import counted


class Decided(Exception):
    """Unwinds the running flow. It ends the match, or in a campaign only the scenario."""

    def __init__(self, rule: str, reason: str, *, won: bool = False) -> None:
        super().__init__(reason)
        self.rule, self.reason, self.won = rule, reason, won


class Aim(NamedTuple):
    text: str
    done: bool
    location: str = ""


def checklist(content: Content, state: Island) -> Iterator[Aim]:
    """The team wins when all of these are done at once (HD-133, HD-134, HD-139, HD-C01)."""
    scenario, places = content.scenario(state.scenario), content.places
    goal = scenario.goal
    for site in scenario.sites:
        where = "" if site.at in scenario.site_text else f" at {the(site.at)}"
        yield Aim(scenario.site_text + where, site.at not in state.sites, site.at)
    if needed := quests_needed(content, state):
        done = min(needed, state.quests_completed)
        yield Aim(f"Complete {counted(needed, 'quest')} ({done} done)", done == needed)
    if goal.guardian:
        yield Aim("Slay the Guardian", state.guardian_slain)
    if goal.rounds:
        yield Aim(f"Last {goal.rounds} rounds ({state.round - 1} done)", state.round > goal.rounds)
    if goal.escape:
        parts = counted(content.numbers.radio_parts, "radio part")
        hailed = state.hailed_in is not None
        yield Aim(f"Hail the boat at {the(places.lighthouse)} with {parts}", hailed, places.lighthouse)
        when = "" if state.hailed_in is None else f", until round {state.hailed_in + 1} ends"
        yield Aim(f"Wait for the boat{when}", state.boat_ready)
    if meeting := places.harbor if goal.escape else goal.gather:
        gathered = {player.location for player in state.living} == {meeting}
        yield Aim(f"Gather every survivor at {the(meeting)}", gathered, meeting)


def quests_needed(content: Content, state: Island) -> int:
    goal = content.scenario(state.scenario).goal
    return goal.quests + goal.quests_per_player * len(state.seated)


def is_won(content: Content, state: Island) -> bool:
    """HD-G23. It is asked after every flow, so the usual answer does not wait for the checklist's words."""
    if state.sites or (content.scenario(state.scenario).goal.escape and not state.boat_ready):
        return False
    return all(aim.done for aim in checklist(content, state)) and bool(state.living)


def check_victory(content: Content, state: Island) -> None:
    if state.phase != "interlude" and is_won(content, state):
        if state.scenario is None:
            raise Decided("HD-139", "The survivors have escaped the island.", won=True)
        raise Decided("HD-C01", f"{content.scenario(state.scenario).name} is won.", won=True)
