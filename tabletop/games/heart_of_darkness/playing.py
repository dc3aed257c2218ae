"""Playing a card, with its test or at the location that makes it sure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.content import Card, CardKind
from tabletop.games.heart_of_darkness.curses import gain_curses
from tabletop.games.heart_of_darkness.dice import card_roll, roll_hits
from tabletop.games.heart_of_darkness.effects import USES
from tabletop.games.heart_of_darkness.hands import lay_down, put_away
from tabletop.games.heart_of_darkness.quests import begin_quest, check_begin
from tabletop.games.heart_of_darkness.stats import personal_item, the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow
from tabletop.rules.moves import Move, Refusal


def playable_cards(actor: Actor) -> list[str]:
    return [personal_item(actor.content, actor.player), *dict.fromkeys(actor.player.cards)]


def check_held(actor: Actor, card: str) -> Refusal | None:
    if card in actor.player.cards:
        return None
    if card != personal_item(actor.content, actor.player):
        return Refusal("HD-67", "You can play only a loot card or personal item from your hand.")
    if card in actor.turn.used:
        return Refusal("HD-G07", "A personal item works once in a turn.")
    return None


def _aimed(actor: Actor, verb: str) -> Iterator[Move]:
    for name in playable_cards(actor):
        if (card := actor.content.cards.get(name)) is None:
            yield actor.move(verb, name)
        elif card.effect in USES:
            for target in USES[card.effect].targets(actor, card):
                yield actor.move(verb, name, target)


def _check_target(actor: Actor, card: Card, target: str) -> Refusal | None:
    if card.effect == "strike":
        return Refusal("HD-G29", "A weapon is played only in combat.")
    if card.effect not in USES:
        return Refusal("HD-G29", "A radio part is used only to hail the boat.")
    if target not in USES[card.effect].targets(actor, card):
        return Refusal("HD-G29", f"{card.name} needs {USES[card.effect].needs}.")
    return None


def _check_play(actor: Actor, move: Move) -> Refusal | None:
    if refusal := check_held(actor, move.piece):
        return refusal
    if (card := actor.content.cards.get(move.piece)) is None:
        return check_begin(actor, actor.content.quests[move.piece])
    return _check_target(actor, card, move.target) or actor.check_actions(card.actions)


def _play(actor: Actor, move: Move) -> Flow:
    if (card := actor.content.cards.get(move.piece)) is None:
        begin_quest(actor, move.piece)
    else:
        actor.spend(card.actions)
        yield from _resolve(actor, card, move.target, sure=False)


def _resolve(actor: Actor, card: Card, target: str, *, sure: bool) -> Flow:
    """HD-67 to HD-71, HD-75 to HD-77."""
    play, player = actor.play, actor.player
    lay_down(play, player, card.name, target)
    if sure or _passes_test(actor, card):
        yield from USES[card.effect].resolve(actor, card, target) or ()
    elif card.kind == "ritual" and not actor.bonus("ritual_ward"):
        gain_curses(play, player, 1, "HD-76")
    put_away(play, player)


def _passes_test(actor: Actor, card: Card) -> bool:
    roll = card_roll(actor.content, actor.state, actor.player, card)
    if roll is None:
        return True
    if roll.modifier:
        actor.use_up_preparations(roll.modifier)
    return roll_hits(actor, roll, "HD-70" if card.kind == "trap" else "HD-75") > 0


@dataclass(frozen=True)
class _SurePlay:
    """HD-72, HD-78."""

    verb: str
    kind: CardKind
    rule: str

    def location(self, actor: Actor) -> str:
        places = actor.content.places
        return places.sure_trap if self.kind == "trap" else places.sure_ritual

    def candidates(self, actor: Actor) -> Iterable[Move]:
        return _aimed(actor, self.verb) if actor.here == self.location(actor) else ()

    def check(self, actor: Actor, move: Move) -> Refusal | None:
        if actor.here != self.location(actor):
            return Refusal(self.rule, f"A {self.kind} needs no test only at {the(self.location(actor))}.")
        if refusal := actor.check_actions() or actor.check_clear() or actor.check_once_here(self.verb):
            return refusal
        if move.piece not in actor.player.cards or actor.content.kind_of_card(move.piece) != self.kind:
            return Refusal(self.rule, f"That takes a {self.kind} card from your hand.", secret=True)
        return _check_target(actor, actor.content.cards[move.piece], move.target)

    def perform(self, actor: Actor, move: Move) -> Flow:
        actor.spend()
        actor.use_here(self.verb)
        return _resolve(actor, actor.content.cards[move.piece], move.target, sure=True)

    def action(self) -> Action[Actor]:
        return Action(self.candidates, self.check, self.perform)


PLAY = Action[Actor](lambda actor: _aimed(actor, verbs.PLAY), _check_play, _play)
BUILD = _SurePlay(verbs.BUILD, "trap", "HD-72").action()
INVOKE = _SurePlay(verbs.INVOKE, "ritual", "HD-78").action()
