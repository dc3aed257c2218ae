"""What each card does, and what it can be aimed at."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.content import GUARDIAN, Card, Effect, Stat
from tabletop.games.heart_of_darkness.creatures import step_to, take_step, within, wound
from tabletop.games.heart_of_darkness.curses import lift_one, note_deed
from tabletop.games.heart_of_darkness.hands import restock
from tabletop.games.heart_of_darkness.harm import heal, set_darkness
from tabletop.games.heart_of_darkness.secrets import confide, memory_of
from tabletop.games.heart_of_darkness.state import Player
from tabletop.games.heart_of_darkness.stats import called, damage, the
from tabletop.games.heart_of_darkness.travel import go
from tabletop.rules.decision import Decision, Flow, ask_privately, choose, one_of
from tabletop.rules.moves import Refusal
from tabletop.rules.words import counted, listed

_NO_TARGET = [""]


@dataclass(frozen=True)
class Use:
    """`targets` is empty when the card would do nothing (HD-G29), and `needs` then says what it takes.

    `resolve` is a flow only if it may ask something.
    """

    resolve: Callable[[Actor, Card, str], Flow | None]
    targets: Callable[[Actor, Card], list[str]] = lambda actor, card: _NO_TARGET
    needs: str = "no target"


def _if(holds: object) -> list[str]:
    return _NO_TARGET if holds else []


def _build(actor: Actor, card: Card, target: str) -> None:
    actor.player.traps += card.amount
    actor.tell("trap-made", "HD-70", f"makes {counted(card.amount, 'trap')}")


def _banishable(actor: Actor, card: Card) -> list[str]:
    return [each for each in within(actor.content, actor.state, actor.here, card.reach) if each != GUARDIAN]


def _banish(actor: Actor, card: Card, creature: str) -> None:
    wound(actor.play, creature, 1, "HD-G08")
    note_deed(actor.play, actor.player, "kill")


def _mendable(actor: Actor, card: Card) -> list[str]:
    return [gate for gate in actor.content.places.gates if actor.state.gates.get(gate)]


def _mend(actor: Actor, card: Card, gate: str) -> None:
    actor.state.gates[gate] = 0
    actor.tell("repaired", "HD-G08", f"mends {the(gate)}", gate)


def _far_places(actor: Actor, card: Card) -> list[str]:
    return [each for each in actor.paths.neighbours if each not in (actor.here, actor.content.places.heart)]


def _least_darkness(actor: Actor) -> int:
    return 1 if actor.state.hailed_in is None else actor.content.numbers.hail_darkness


def _dawn(actor: Actor, card: Card, target: str) -> None:
    set_darkness(actor.play, max(_least_darkness(actor), actor.state.darkness - card.amount), "HD-G08")


def _healing(stat: Stat) -> Use:
    return Use(
        lambda actor, card, target: heal(actor.play, actor.player, stat, card.amount),
        lambda actor, card: _if(damage(actor.player, stat)),
        f"lost {stat} of your own to heal",
    )


def _hasten(actor: Actor, card: Card, target: str) -> None:
    actor.turn.extra += card.amount
    actor.tell("hastened", "HD-G08", f"gains {counted(card.amount, 'action')}")


def _push(actor: Actor, card: Card, creature: str) -> Flow:
    """At a standing gate every way comes to the same."""
    location = actor.state.creatures[creature]
    ways = [near for near in actor.paths.neighbours[location] if near != actor.content.places.heart]
    moves = [actor.move(verbs.PUSH, creature, way) for way in ways]
    move = yield from choose(
        moves[:1] if location in actor.state.gates else moves,
        topic="push",
        prompt=f"Choose where {the(creature)} is driven.",
        refusal=Refusal("HD-G08", "It is pushed along one path, and never into the Heart."),
        suggested=max(moves, key=lambda move: (move.target in actor.state.traps, move.target != actor.here)),
    )
    take_step(actor.play, creature, step_to(actor.state, creature, move.target), attacks=False)


def _whistle(actor: Actor, card: Card, target: str) -> None:
    actor.player.speaks_until = "message"
    actor.tell("spoke", "HD-G29", "may send one message")


def _foresee(actor: Actor, card: Card, target: str) -> Flow:
    play, player, deck = actor.play, actor.player, actor.state.spawns

    def top() -> list[str]:
        return deck.pile[::-1][: card.amount]

    def question() -> Decision:
        keep = actor.move(verbs.KEEP)
        return one_of(
            [*(actor.move(verbs.BURY, each) for each in top()), keep],
            topic="tarot",
            prompt="Put one of the next spawn cards on the bottom, or keep them as they are.",
            refusal=Refusal("HD-G07", "Choose one of the cards that you see, or keep them."),
            suggested=keep,
        )

    restock(play, deck, "spawn", card.amount)
    play.reveal("spawn cards were seen")
    memory = memory_of(actor.state, player)
    memory.spawns = sorted({*memory.spawns, *top()})
    confide(play, player, "HD-G07", f"The next spawn cards are {listed(top())}.")
    move = yield from ask_privately(question)
    if move.verb == verbs.BURY:
        deck.pile.remove(move.piece)
        deck.pile.insert(0, move.piece)
        actor.tell("buried", "HD-G07", "puts a spawn card on the bottom")


def _prepare(actor: Actor, card: Card, target: str) -> None:
    actor.turn.prepared = sorted([*actor.turn.prepared, card.name])


def _patients(is_ill: Callable[[Player], object]) -> Callable[[Actor, Card], list[str]]:
    return lambda actor, card: [
        each.protagonist for each in actor.state.players_at(actor.here) if is_ill(each)
    ]


def _patient(actor: Actor, protagonist: str) -> Player:
    patient = actor.state.player_of(protagonist)
    assert patient is not None
    return patient


def _pray(actor: Actor, card: Card, protagonist: str) -> Flow:
    patient = _patient(actor, protagonist)
    uses = {verbs.LIFT: len(patient.curses), verbs.HEAL: patient.sanity_damage}
    moves = [actor.move(verb, protagonist) for verb, is_needed in uses.items() if is_needed]
    move = yield from choose(
        moves,
        topic="prayer",
        prompt=f"Lift a curse from {called(actor.content, patient)}, or heal sanity.",
        refusal=Refusal("HD-G07", "Either lift a curse or heal sanity."),
        suggested=moves[-1],
    )
    if move.verb == verbs.HEAL:
        heal(actor.play, patient, "sanity", card.amount)
    else:
        yield from lift_one(actor.play, patient)


USES: dict[Effect, Use] = {
    "build": Use(_build),
    "banish": Use(_banish, _banishable, "a crawler or devourer within its reach"),
    "mend": Use(_mend, _mendable, "a damaged gate that still stands"),
    "far-step": Use(
        lambda actor, card, location: go(actor, location, "vanished", "HD-G08"),
        _far_places,
        "another location, and not the Heart",
    ),
    "dawn": Use(
        _dawn,
        lambda actor, card: _if(actor.state.darkness > _least_darkness(actor)),
        "darkness that can fall",
    ),
    "heal-strength": _healing("strength"),
    "heal-sanity": _healing("sanity"),
    "hasten": Use(_hasten),
    "push": Use(
        _push,
        lambda actor, card: within(actor.content, actor.state, actor.here, card.reach),
        "a creature within its reach",
    ),
    "lift-curse": Use(
        lambda actor, card, target: lift_one(actor.play, actor.player),
        lambda actor, card: _if(actor.player.curses),
        "a curse of your own to discard",
    ),
    "whistle": Use(_whistle, lambda actor, card: _if(actor.state.is_silent), "a Silence to pierce"),
    "foresee": Use(_foresee),
    "prepare": Use(_prepare),
    "tend": Use(
        lambda actor, card, name: heal(actor.play, _patient(actor, name), "strength", card.amount),
        _patients(lambda player: player.strength_damage),
        "someone here who has lost strength",
    ),
    "pray": Use(
        _pray,
        _patients(lambda player: player.sanity_damage or player.curses),
        "someone here who is cursed or has lost sanity",
    ),
}
