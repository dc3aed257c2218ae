"""Loot on its way between the deck, the hands and the discards."""

from bisect import insort
from collections.abc import Sequence

from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.secrets import (
    confide,
    forget_hand,
    memory_of,
    note_gone,
    note_held,
    show,
)
from tabletop.games.heart_of_darkness.state import Ordeal, Player
from tabletop.games.heart_of_darkness.stats import subject
from tabletop.games.heart_of_darkness.vocabulary import DISCARD
from tabletop.rules.decision import Asking, Decision, Flow, ask_privately, one_of
from tabletop.rules.decks import Deck, transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted, listed

_LEAST_MISSED_FIRST = ("trap", "item", "ritual", "weapon", "quest", "radio", "curse")


def restock(play: Ordeal, deck: Deck, name: str, count: int = 1) -> None:
    """HD-90, HD-G30."""
    if deck.needs_discards(count):
        for memory in play.state.memories:
            memory.discards = [card for card in memory.discards if card not in deck.discards]
        deck.shuffle_discards_under(play.chance("a deck was shuffled"))
        play.tell(Event("reshuffled", "HD-G30", f"The {name} discards are shuffled into a new deck.", name))


def draw_loot(play: Ordeal, player: Player, count: int, into: list[str], rule: str) -> None:
    deck = play.state.loot
    restock(play, deck, "loot", count)
    cards = sorted(play.draw(deck.pile, "a card") for _ in range(min(count, len(deck.pile))))
    into[:] = sorted(into + cards)
    who = subject(play.content, player)
    play.tell(Event("drew", rule, f"{who} draws {counted(len(cards), 'loot card')}.", "", player.protagonist))
    if cards:
        confide(play, player, rule, f"{who} finds {listed(cards)}.")


def discard_unseen(play: Ordeal, player: Player, card: str, source: list[str], rule: str) -> None:
    """HD-25."""
    state = play.state
    if source is player.cards:
        forget_hand(state, player, source)
    transfer([card], source, state.loot.discards)
    insort(memory_of(state, player).discards, card)
    who = subject(play.content, player)
    play.tell(Event("discarded", rule, f"{who} discards a card.", "", player.protagonist))
    confide(play, player, rule, f"It was {card}.", card)


def take_out(play: Ordeal, player: Player, card: str, destination: list[str]) -> None:
    """From the hand, for all to see."""
    show(play)
    transfer([card], player.cards, destination)
    note_gone(play.state, player, card)


def discard_seen(play: Ordeal, cards: list[str]) -> None:
    state = play.state
    state.common.discards = sorted(state.common.discards + cards)
    transfer(cards, cards, state.loot.discards)


def lay_down(play: Ordeal, player: Player, card: str, target: str = "") -> None:
    """HD-67, HD-68: it lies face up until `put_away`."""
    if play.content.cards[card].kind == "personal":
        assert play.state.turn is not None
        play.state.turn.use(card)
        play.state.in_play.append(card)
    else:
        take_out(play, player, card, play.state.in_play)
    play.tell(Event("played", "HD-67", f"{subject(play.content, player)} plays {card}.", card, target))


def put_away(play: Ordeal, player: Player, *, keep: bool = False) -> None:
    """HD-66, HD-67, HD-69."""
    state = play.state
    [card] = state.in_play
    is_personal = play.content.cards[card].kind == "personal"
    if is_personal:
        state.in_play.clear()
    elif keep:
        transfer([card], state.in_play, player.cards)
        note_held(play, player, [card])
    else:
        discard_seen(play, state.in_play)
    play.tell(Event("put-away", "HD-67", "", card, player.protagonist if keep or is_personal else ""))


def least_missed(content: Content, cards: Sequence[str]) -> str:
    """A card to suggest for a discard. Of one kind, a spare copy goes first."""
    return min(
        cards, key=lambda card: (_LEAST_MISSED_FIRST.index(content.kind_of_card(card)), -cards.count(card))
    )


def discard_question(
    play: Ordeal, player: Player, cards: Sequence[str], topic: str, prompt: str, rule: str
) -> Decision:
    return one_of(
        [Move(player.seat, DISCARD, card) for card in dict.fromkeys(cards)],
        topic=topic,
        prompt=prompt,
        refusal=Refusal(rule, f"That cannot be discarded now. {prompt}"),
        suggested=Move(player.seat, DISCARD, least_missed(play.content, cards)),
    )


def choose_loot(play: Ordeal, player: Player, topic: str, prompt: str, rule: str) -> Asking[str]:
    """Everyone can count the hand, so it tells nothing that a last card goes unasked."""
    if len(player.cards) == 1:
        return player.cards[0]
    move = yield from ask_privately(lambda: discard_question(play, player, player.cards, topic, prompt, rule))
    return move.piece


def discard_one(play: Ordeal, player: Player, topic: str, prompt: str, rule: str) -> Flow:
    card = yield from choose_loot(play, player, topic, prompt, rule)
    discard_unseen(play, player, card, player.cards, rule)
