"""The end of a quest, and of a campaign (HQ-60, HQ-61, HQ-71, HQ-G05)."""

from typing import NoReturn

from tabletop.games.heroquest.exploring import consult
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH
from tabletop.games.heroquest.setup import new_hero
from tabletop.games.heroquest.state import Delve, Hero, Result, Verdict
from tabletop.games.heroquest.stats import full_body
from tabletop.games.heroquest.telling import tell
from tabletop.rules.events import Event
from tabletop.rules.play import Outcome

_ENDINGS: dict[Verdict, tuple[str, str]] = {
    "won": ("HQ-60", "The quest is won."),
    "lost": ("HQ-G05", "Every hero has fallen."),
    "given-up": ("HQ-71", "The heroes have given up the quest."),
}


def end_quest(play: Delve, verdict: Verdict) -> None:
    state, (rule, reason) = play.state, _ENDINGS[verdict]
    if verdict == "won":
        state.dungeon.ending = consult(play, "the quest's ending was read").ending
        play.tell(Event("story", "HQ-05", state.dungeon.ending, "ending"))
    if state.results is None:
        _end(play, verdict == "won", reason, rule)
    fallen = [hero.name for hero in state.heroes if hero.fate == "dead"]
    state.results.append(Result(state.number, verdict, state.round, fallen))
    play.tell(Event("quest-ended", rule, reason, verdict))
    if verdict == "won" and state.number == CAMPAIGN_LENGTH:
        _end(play, True, "The last quest is won, and the campaign with it.", "HQ-A13")
    state.number += verdict == "won"
    state.phase, state.ready, state.turn, state.horde = "armoury", [], None, None
    for place, hero in enumerate(state.heroes):
        state.heroes[place] = _rested(play, hero, verdict)
        if hero.fate == "dead":
            tell(play, "recruited", "HQ-71", hero, "is mourned, and another takes up the name", "")


def _rested(play: Delve, hero: Hero, verdict: Verdict) -> Hero:
    """A quest's own things are left behind, as is its prize if it must be played again."""
    content, fresh = play.content, new_hero(play.content, hero.name, hero.seat)
    if hero.fate != "dead":
        prize = play.state.dungeon.objective.item if verdict != "won" else ""
        kept = [name for name in hero.gear if name in content.gear or content.item(name).potion]
        fresh.gear, fresh.gold = [name for name in kept if name != prize], hero.gold
        fresh.body = full_body(content, fresh)
    return fresh


def concede(play: Delve) -> None:
    if play.state.phase == "armoury":
        _end(play, False, "The heroes have given up the campaign.", "HQ-A02")
    end_quest(play, "given-up")


def _end(play: Delve, won: bool, reason: str, rule: str) -> NoReturn:
    play.end(Outcome(won, tuple(range(play.state.players)) if won else (), reason, rule))
