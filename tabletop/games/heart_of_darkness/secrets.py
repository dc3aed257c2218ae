"""Who knows which cards. A re-deal fills in the blanks of a view, so it can depend on nothing else."""

from collections import Counter
from collections.abc import Collection

from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Memory, Ordeal, Player
from tabletop.rules.chance import Chance
from tabletop.rules.decks import HIDDEN, deal_hidden, masked
from tabletop.rules.events import Event


def sees_hand(state: Island, seat: int | None, owner: int) -> bool:
    """HD-53, HD-G27."""
    trading = state.trade is not None and seat in state.trade.seats and owner in state.trade.seats
    return seat == owner or trading or not state.is_silent


def hide(state: Island, seat: int | None) -> None:
    own = Memory() if seat is None else state.players[seat].memory
    common = state.common
    for player in state.players:
        if player.protagonist and not sees_hand(state, seat, player.seat):
            known = Counter(common.hands[player.seat]) | Counter(own.hands[player.seat])
            player.cards, player.curses = masked(player.cards, known), masked(player.curses, known)
        if player.seat != seat:
            player.memory = Memory()
    for body in state.bodies:
        if state.is_silent and (seat is None or seat != body.known_to):
            body.cards = [HIDDEN] * len(body.cards)
    if state.turn and not sees_hand(state, seat, state.turn.seat):
        state.drawn = [HIDDEN] * len(state.drawn)
    if state.trade and state.is_silent and seat not in state.trade.seats:
        state.trade.passing = ([], [])
    discarded = Counter(common.discards + own.discards)
    for deck in (state.loot, state.curses):
        deck.pile, deck.discards = [HIDDEN] * len(deck.pile), masked(deck.discards, discarded)
    foreseen = common.spawns + own.spawns
    state.spawns.pile = [card if card in foreseen else HIDDEN for card in state.spawns.pile]


def redeal(content: Content, state: Island, seat: int | None, chance: Chance) -> None:
    hide(state, seat)
    for box, pile, heaps in card_places(content, state):
        deal_hidden(box, [pile, *heaps], chance)
    for heap in (*_loot_heaps(state), *_curse_heaps(state)):
        heap.sort()


def card_places(content: Content, state: Island) -> list[tuple[list[str], list[str], list[list[str]]]]:
    """For each deck: all of its cards, its pile, and every other list that holds some."""
    resolving = [card for card in state.in_play if content.kind_of_card(card) != "personal"]
    return [
        (content.loot_deck(state.western), state.loot.pile, [*_loot_heaps(state), resolving]),
        (content.curse_deck(), state.curses.pile, _curse_heaps(state)),
        (content.spawn_deck(state.western), state.spawns.pile, [state.spawns.discards, state.events]),
    ]


def _loot_heaps(state: Island) -> list[list[str]]:
    held = [heap for player in state.players for heap in (player.cards, player.quests, player.completed)]
    return [state.loot.discards, state.drawn, state.bequeathed, *held, *(body.cards for body in state.bodies)]


def _curse_heaps(state: Island) -> list[list[str]]:
    return [state.curses.discards, *(player.curses for player in state.players)]


def memory_of(state: Island, player: Player) -> Memory:
    """Where what this player alone would see is remembered."""
    return player.memory if state.is_silent else state.common


def forget_hand(state: Island, player: Player, cards: Collection[str]) -> None:
    """Any of `cards` may have left the hand unseen, so nobody else can be sure of them."""
    for memory in state.memories:
        if known := memory.hands[player.seat]:
            memory.hands[player.seat] = [card for card in known if card not in cards]


def note_gone(state: Island, player: Player, card: str) -> None:
    """Everyone saw this card leave the hand."""
    for memory in state.memories:
        if card in memory.hands[player.seat]:
            memory.hands[player.seat].remove(card)


def note_held(play: Ordeal, player: Player, cards: list[str]) -> None:
    """Everyone has seen that the hand holds these."""
    known = play.state.common.hands
    known[player.seat] = sorted((Counter(known[player.seat]) | Counter(cards)).elements())


def show(play: Ordeal) -> None:
    """A card is turned up. Under the Silence that tells the others something, so it cannot be undone."""
    if play.state.is_silent:
        play.reveal("a card was shown")


def confide(play: Ordeal, player: Player, rule: str, text: str, card: str = "") -> None:
    seen_by = (player.seat,) if play.state.is_silent else None
    play.tell(Event("saw", rule, text, card, player.protagonist, seen_by=seen_by))
