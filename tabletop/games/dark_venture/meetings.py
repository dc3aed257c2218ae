"""Dealing with NPCs in peace: recruiting, taming, and the Royal Request."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor, ByCharacter
from tabletop.games.dark_venture.content import MEAT, WOOD
from tabletop.games.dark_venture.dice import passes, recruit_roll
from tabletop.games.dark_venture.figures import enlist
from tabletop.games.dark_venture.fortunes import score
from tabletop.games.dark_venture.inventory import spend, spendable
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import is_aggressive, is_guarding
from tabletop.games.dark_venture.story import fights
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Refusal
from tabletop.rules.picking import Picking, Wanted, pick_several

_BAIT = (WOOD, MEAT)


def _check_approach(actor: Actor, figure: Figure, name: str, rule: str) -> Refusal | None:
    npc = actor.state.figures.get(name)
    if npc is None or npc.seat is not None or npc.at != figure.at:
        return Refusal(rule, "That needs an NPC in the same location.")
    if npc.protected:
        return Refusal("DV-G31", f"{actor.who(npc)} is not free.")
    if npc.unconscious:
        return Refusal("DV-G14", f"{actor.who(npc)} is unconscious.")
    return actor.check_ap()


def _check_follower(actor: Actor, figure: Figure, name: str, rule: str) -> Refusal | None:
    if figure is not actor.hero:
        return Refusal(rule, "Only your hero can gain a follower.")
    if refusal := _check_approach(actor, figure, name, rule):
        return refusal
    npc = actor.state.figures[name]
    if is_aggressive(actor.content, npc, actor.seat):
        return Refusal(rule, f"{actor.who(npc)} is AGGRESSIVE.")
    return None


def _check_recruit(actor: Actor, figure: Figure, name: str) -> Refusal | None:
    if refusal := _check_follower(actor, figure, name, "DV-G16"):
        return refusal
    content, state, npc = actor.content, actor.state, actor.state.figures[name]
    if content.character_of[name].role == "enemy":
        return Refusal("DV-G16", "Only a follower or a hero can be recruited.")
    if any(is_guarding(content, npc, other) for other in state.figures_at(npc.at)):
        return Refusal("DV-G21", f"{actor.who(npc)} will not leave his King.")
    return actor.check_once(f"{verbs.RECRUIT} {name}", "DV-G16")


def _recruit(actor: Actor, hero: Figure, name: str) -> Flow:
    """DV-G16."""
    npc = actor.state.figures[name]
    actor.spend()
    actor.turn.used.append(f"{verbs.RECRUIT} {name}")
    roll = recruit_roll(actor.content, actor.state, hero, npc)
    if passes(actor.play, hero, roll, "DV-G16", f"to recruit {called(actor.content, name)}"):
        enlist(actor.play, actor.seat, npc, "DV-17")
    return no_questions()


def _check_tame(actor: Actor, figure: Figure, name: str) -> Refusal | None:
    if refusal := _check_follower(actor, figure, name, "DV-G17"):
        return refusal
    if not actor.content.is_a(name, "Beast"):
        return Refusal("DV-G17", "Only a Beast can be tamed.")
    if not all(spendable(actor.content, actor.state, figure, kind) for kind in _BAIT):
        return Refusal("DV-G17", "Taming takes 1 Wood and 1 Meat.")
    return None


def _tame(actor: Actor, hero: Figure, name: str) -> Flow:
    actor.spend()
    for kind in _BAIT:
        spend(actor.play, hero, spendable(actor.content, actor.state, hero, kind)[0], "DV-G17")
    enlist(actor.play, actor.seat, actor.state.figures[name], "DV-G17")
    return no_questions()


@dataclass
class _Tribute(Wanted):
    count: int

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        return self.check_whole([*picked, piece]) if len(picked) == self.count else None

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        is_right = len(picked) == self.count
        return None if is_right else Refusal("DV-G21", f"The King asks for {self.count} resources.")

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        return list(left[: self.count - len(picked)])


def _check_tribute(actor: Actor, figure: Figure, name: str) -> Refusal | None:
    content, count = actor.content, actor.content.numbers.request_resources
    if refusal := _check_approach(actor, figure, name, "DV-G21"):
        return refusal
    if not content.character_of[name].makes_request or fights.king_is_silent(actor.state):
        return Refusal("DV-G21", f"{actor.who(actor.state.figures[name])} has made no request.")
    if actor.player.paid_king:
        return Refusal("DV-G21", "You have answered the Royal Request already.")
    if len(spendable(content, actor.state, figure, "resource")) < count:
        return Refusal("DV-G21", f"The King asks for {count} resources.")
    return None


def _pay_tribute(actor: Actor, figure: Figure, _: str) -> Flow:
    content, state, count = actor.content, actor.state, actor.content.numbers.request_resources
    held = spendable(content, state, figure, "resource")
    held.sort(key=lambda card: (card in state.marks, content.item_of[card].worth))
    given: list[str] | None = held[:count]
    if len(held) > count and len({(content.kind_of(card), card in state.marks) for card in held}) > 1:
        picking = Picking(tuple(held), _Tribute(count), "DV-G21")
        prompt = f"Choose {count} resources for the King."
        given = yield from pick_several(actor.seat, picking, topic="tribute", prompt=prompt)
    if given:
        actor.spend()
        actor.player.paid_king = True
        for card in given:
            spend(actor.play, figure, card, "DV-G21")
        score(actor.play, actor.seat, content.numbers.request_points, "DV-G21")


def _npcs(actor: Actor, figure: Figure) -> list[str]:
    return [npc.name for npc in actor.company[figure.name] if npc.seat is None]


RECRUIT = ByCharacter(verbs.RECRUIT, _check_recruit, _recruit, _npcs).action
TAME = ByCharacter(verbs.TAME, _check_tame, _tame, _npcs).action
TRIBUTE = ByCharacter(verbs.TRIBUTE, _check_tribute, _pay_tribute, _npcs).action
