"""Searching, collecting and resting."""

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor, ByCharacter
from tabletop.games.dark_venture.cards import can_draw, draw
from tabletop.games.dark_venture.dice import Roll, collect_roll, passes, rest_roll, search_roll, throw
from tabletop.games.dark_venture.fortunes import heal, note
from tabletop.games.dark_venture.inventory import gain
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import Figure, Venture
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Refusal


def _check_possible(actor: Actor, figure: Figure, roll: Roll, rule: str) -> Refusal | None:
    return None if roll.is_possible else Refusal(rule, f"{actor.who(figure)} cannot make the roll: {roll}.")


def _check_search(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    if figure.at in actor.state.searched:
        return Refusal("DV-22", "This location has been searched.")
    if not can_draw(actor.state, "items"):
        return Refusal("DV-G24", "There are no items left to find.")
    return actor.check_ap() or _check_possible(
        actor, figure, search_roll(actor.content, actor.state, figure), "DV-10"
    )


def _search(actor: Actor, figure: Figure, _: str) -> Flow:
    """DV-10, DV-G11."""
    play, state = actor.play, actor.state
    actor.spend()
    if passes(play, figure, search_roll(actor.content, state, figure), "DV-10", "to search"):
        state.searched.append(figure.at)
        note(state, actor.seat, "search", figure.at)
        actor.tell("searched", "DV-22", figure, f"has searched {called(actor.content, figure.at)}", figure.at)
        if item := draw(play, "items"):
            yield from gain(play, figure, item, "DV-G11")


def _check_collect(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    if not can_draw(actor.state, "resources"):
        return Refusal("DV-31", "There is nothing to collect until a resource is spent or discarded.")
    return actor.check_ap()


def _collect(actor: Actor, figure: Figure, _: str) -> Flow:
    """DV-29."""
    actor.spend()
    if passes(actor.play, figure, collect_roll(actor.content, actor.state, figure), "DV-29", "to collect"):
        yield from gather(actor.play, figure, "DV-29")


def gather(play: Venture, figure: Figure, rule: str) -> Flow:
    if resource := draw(play, "resources"):
        note(play.state, figure.seat, "collect", resource)
        yield from gain(play, figure, resource, rule)


def _check_rest(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    """The unhurt may rest too, as a quest may ask for it."""
    return actor.check_once(verbs.REST, "DV-G15") or actor.check_ap()


def _rest(actor: Actor, figure: Figure, _: str) -> Flow:
    actor.spend()
    actor.turn.used.append(verbs.REST)
    note(actor.state, actor.seat, "rest", figure.at)
    roll = rest_roll(actor.content, actor.state, figure)
    heal(actor.play, figure, throw(actor.play, figure, roll, "DV-G15", "to rest"), "DV-G15")
    return no_questions()


SEARCH = ByCharacter(verbs.SEARCH, _check_search, _search).action
COLLECT = ByCharacter(verbs.COLLECT, _check_collect, _collect).action
REST = ByCharacter(verbs.REST, _check_rest, _rest).action
