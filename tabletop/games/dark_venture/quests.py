"""Dealing, scoring and swapping quests."""

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor
from tabletop.games.dark_venture.cards import discard, draw_first, show, tell_drawn
from tabletop.games.dark_venture.content import QuestKind
from tabletop.games.dark_venture.fortunes import score
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.progress import is_done
from tabletop.games.dark_venture.prospects import Prospects
from tabletop.games.dark_venture.state import HeldQuest, Player, Venture
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def deal_quest(play: Venture, player: Player, kind: QuestKind, rule: str) -> bool:
    """The first that can be done, if there is one (DV-G18)."""
    prospects = Prospects(play.content, play.state, player)
    name = draw_first(play, kind, lambda name: prospects.allow(play.content.quests[name]))
    if name:
        player.quests.append(HeldQuest(name, kind, len(player.deeds)))
        tell_drawn(play, player, kind, name, rule)
    return name is not None


def discard_quest(play: Venture, player: Player, held: HeldQuest) -> None:
    """Face up (DV-G24)."""
    show(play)
    player.quests.remove(held)
    discard(play, held.name)


def refill(play: Venture, player: Player, rule: str) -> None:
    for kind, count in play.content.numbers.quests.items():
        for _ in range(count - sum(held.kind == kind for held in player.quests)):
            deal_quest(play, player, kind, rule)


def quest_points(play: Venture, player: Player) -> None:
    """DV-G18, DV-G34."""
    content, who = play.content, subject(play.content, player.hero)
    for held in [held for held in player.quests if is_done(content, play.state, player, held)]:
        discard_quest(play, player, held)
        player.heroic_done += held.kind == "heroic"
        play.tell(Event("quest-scored", "DV-G18", f"{who} completes {held.name}.", held.name, player.hero))
        score(play, player.seat, content.quests[held.name].points, "DV-G18")
    refill(play, player, "DV-G18")
    for held in [held for held in player.quests if held.swapping]:
        held.swapping = False
        # The new one comes first, so that a quest is never swapped for itself or for nothing.
        if deal_quest(play, player, held.kind, "DV-G34"):
            discard_quest(play, player, held)
            play.tell(
                Event("quest-swapped", "DV-G34", f"{who} gives up {held.name}.", held.name, player.hero)
            )
        else:
            play.tell(Event("nothing", "DV-G18", f"{who} finds no other quest that can still be done."))
    _forget_old_deeds(player)


def _forget_old_deeds(player: Player) -> None:
    oldest = min((held.since for held in player.quests), default=len(player.deeds))
    del player.deeds[:oldest]
    for held in player.quests:
        held.since -= oldest


def _swaps(actor: Actor) -> list[Move]:
    return [Move(actor.seat, verbs.SWAP, held.name) for held in actor.player.quests if not held.swapping]


def _keeps(actor: Actor) -> list[Move]:
    return [actor.move(verbs.KEEP, held.name) for held in actor.player.quests if held.swapping]


def _check_marking(actor: Actor, move: Move) -> Refusal | None:
    for held in actor.player.quests:
        if held.name == move.piece:
            if held.swapping != (move.verb == verbs.SWAP):
                return None
            reason = f"That quest is {'already' if held.swapping else 'not'} to be swapped."
            return Refusal("DV-G34", reason, secret=True)
    return Refusal("DV-G18", "That is not one of your quests.", secret=True)


def _mark(actor: Actor, move: Move) -> Flow:
    """Only one quest is swapped in a turn, so a new mark replaces the old."""
    for held in actor.player.quests:
        held.swapping = move.verb == verbs.SWAP and held.name == move.piece
    did = "will swap a quest at the end of the turn" if move.verb == verbs.SWAP else "will swap no quest"
    actor.tell("swap-marked", "DV-G34", actor.hero, did)
    return no_questions()


SWAP = Action(_swaps, _check_marking, _mark)
KEEP = Action(_keeps, _check_marking, _mark)
