"""Beginning and completing quests, and the sites of a scenario, which are done in the same way."""

from bisect import insort
from collections.abc import Iterator

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor, only_if
from tabletop.games.heart_of_darkness.content import Content, Quest, Task
from tabletop.games.heart_of_darkness.dice import roll_hits, stat_roll
from tabletop.games.heart_of_darkness.hands import discard_one, discard_unseen, take_out
from tabletop.games.heart_of_darkness.secrets import show
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Asking, Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


def check_begin(actor: Actor, quest: Quest) -> Refusal | None:
    """HD-80, HD-G31."""
    deeds = [*actor.turn.deeds, ("be", actor.here)]
    if actor.here in actor.content.places.gates and actor.state.gates.get(actor.here) != 0:
        deeds.append(("be-at-breach", actor.here))
    if any(quest.begin.is_met_by(deed, location) for deed, location in deeds):
        return None
    return Refusal("HD-80", f"That quest cannot begin yet. {quest.begin_text}")


def begin_quest(actor: Actor, name: str) -> None:
    take_out(actor.play, actor.player, name, actor.player.quests)
    text = f"{actor.who} begins {name}. {actor.content.quests[name].task_text}"
    actor.play.tell(Event("quest-begun", "HD-80", text, name, actor.player.protagonist))


def open_site(content: Content, state: Island, location: str) -> Task | None:
    sites = content.scenario(state.scenario).sites if location in state.sites else ()
    return next((site for site in sites if site.at == location), None)


def _check_task(actor: Actor, task: Task, rule: str) -> Refusal | None:
    """All that everyone can see of whether it can be done."""
    if actor.here != task.at:
        return Refusal(rule, f"That is done at {the(task.at)}.")
    if task.low_tide and actor.state.tide == "high":
        return Refusal("HD-W03", "That must wait for low tide.")
    if actor.player.traps < task.traps:
        return Refusal(rule, f"That takes {counted(task.traps, 'trap')} that you carry.")
    if len(actor.player.cards) < task.cards:
        return Refusal(rule, f"That takes {counted(task.cards, 'loot card')}.")
    return actor.check_clear() or actor.check_actions(task.actions)


def _attempt(actor: Actor, task: Task, rule: str, first_card: str = "") -> Asking[bool]:
    play, player = actor.play, actor.player
    actor.spend(task.actions)
    player.traps -= task.traps
    if first_card:
        show(play)
        discard_unseen(play, player, first_card, player.cards, rule)
    for _ in range(task.cards - 1):
        yield from discard_one(play, player, "price", "Discard another loot card for the quest.", rule)
    if task.test is None:
        return True
    return roll_hits(actor, stat_roll(actor.content, actor.state, player, task.test), "HD-58") > 0


def _check_quest(actor: Actor, name: str, card: str) -> Refusal | None:
    if name not in actor.player.quests:
        return Refusal("HD-82", "You can complete only a quest that you have begun.")
    quest = actor.content.quests[name]
    task = quest.task
    if refusal := _check_task(actor, task, "HD-82"):
        return refusal
    fits = card in actor.player.cards and task.kind in (None, actor.content.kind_of_card(card))
    if (task.cards and not fits) or (card and not task.cards):
        return Refusal("HD-82", f"That is not what the quest asks. {quest.task_text}")
    return None


def _complete(actor: Actor, name: str, card: str) -> Flow:
    """HD-82, HD-83."""
    quest, player = actor.content.quests[name], actor.player
    if (yield from _attempt(actor, quest.task, "HD-82", card)):
        player.quests.remove(name)
        insort(player.completed, name)
        text = f"{actor.who} completes {name}. {quest.text}"
        actor.play.tell(Event("quest-completed", "HD-82", text, name, player.protagonist))


def _completions(actor: Actor) -> Iterator[Move]:
    for quest in actor.player.quests:
        if actor.content.quests[quest].task.at == actor.here:
            yield actor.move(verbs.COMPLETE, quest)


def _payments(actor: Actor) -> Iterator[Move]:
    for quest in actor.player.quests:
        if actor.content.quests[quest].task.at == actor.here:
            yield from (actor.move(verbs.PAY, card, quest) for card in dict.fromkeys(actor.player.cards))


def _check_work(actor: Actor, move: Move) -> Refusal | None:
    if site := open_site(actor.content, actor.state, actor.here):
        return _check_task(actor, site, "HD-C02")
    return Refusal("HD-C02", f"The scenario has nothing to do at {the(actor.here)}.")


def _work(actor: Actor, move: Move) -> Flow:
    site = open_site(actor.content, actor.state, actor.here)
    assert site is not None
    if (yield from _attempt(actor, site, "HD-C02")):
        actor.state.sites.remove(site.at)
        text = f"{actor.content.scenario(actor.state.scenario).site_text} at {the(site.at)}: done."
        actor.play.tell(Event("site-done", "HD-C02", text, actor.player.protagonist, site.at))


COMPLETE = Action[Actor](
    _completions,
    lambda actor, move: _check_quest(actor, move.piece or next(iter(actor.player.quests), ""), ""),
    lambda actor, move: _complete(actor, move.piece, ""),
)
PAY = Action[Actor](
    _payments,
    lambda actor, move: _check_quest(actor, move.target or next(iter(actor.player.quests), ""), move.piece),
    lambda actor, move: _complete(actor, move.target, move.piece),
)
WORK = Action[Actor](only_if(verbs.WORK, lambda actor: actor.here in actor.state.sites), _check_work, _work)
