"""Taking cards from the decks, and putting them back.

A card that these give is nowhere. The caller must put it somewhere before it asks anyone anything.
"""

from bisect import insort
from collections.abc import Callable

from tabletop.games.dark_venture.content import DeckName
from tabletop.games.dark_venture.names import A_CARD_OF, called, subject
from tabletop.games.dark_venture.state import Player, Venture, World
from tabletop.rules.events import Event


def can_draw(state: World, deck: DeckName) -> bool:
    return bool(state.decks[deck].pile or state.decks[deck].discards)


def _reshuffle(play: Venture, deck: DeckName) -> None:
    """DV-30, DV-G07."""
    play.state.decks[deck].shuffle_discards_under(play.chance("a pile was shuffled"))
    rule = "DV-30" if deck == "resources" else "DV-G07"
    play.tell(Event("reshuffled", rule, "The discards are shuffled into a new deck.", deck))


def draw(play: Venture, deck: DeckName) -> str | None:
    """DV-G24."""
    cards = play.state.decks[deck]
    if cards.needs_discards(1):
        _reshuffle(play, deck)
    return play.draw(cards.pile, A_CARD_OF[deck]) if cards.pile else None


def _take_topmost(cards: list[str], fits: Callable[[str], bool]) -> str | None:
    card = next(filter(fits, reversed(cards)), None)
    if card:
        cards.remove(card)
    return card


def draw_first(play: Venture, deck: DeckName, fits: Callable[[str], bool]) -> str | None:
    """The first card that fits. The discards are shuffled in if only they have one."""
    play.reveal("a deck was looked through")
    cards = play.state.decks[deck]
    card = _take_topmost(cards.pile, fits)
    if card is None and any(map(fits, cards.discards)):
        _reshuffle(play, deck)
        card = _take_topmost(cards.pile, fits)
    return card


def dig(play: Venture, deck: DeckName, fits: Callable[[str], bool]) -> str | None:
    """Draw until a card fits, and shuffle the rest back."""
    card = draw_first(play, deck, fits)
    play.shuffle(play.state.decks[deck].pile)
    return card


def fetch(play: Venture, deck: DeckName, kind: str, discards: bool = True, hands: bool = False) -> str | None:
    """A copy of a named card. A player who loses it from their hand draws another (DV-G24)."""
    fits = set(play.content.cards_called(kind)).__contains__
    cards = play.state.decks[deck]
    card = _take_topmost(cards.pile, fits) or (_take_topmost(cards.discards, fits) if discards else None)
    play.shuffle(cards.pile)
    if card is None and hands:
        for player in play.state.players:
            if card := _take_topmost(player.hand[deck], fits):
                text = f"{subject(play.content, player.hero)} gives up {called(play.content, card)}."
                play.tell(Event("nothing", "DV-G24", text))
                draw_to_hand(play, player, deck, "DV-G24")
                break
    return card


def draw_to_hand(play: Venture, player: Player, deck: DeckName, rule: str) -> None:
    if card := draw(play, deck):
        insort(player.hand[deck], card)
        tell_drawn(play, player, deck, card, rule)


def tell_drawn(play: Venture, player: Player, deck: DeckName, card: str, rule: str) -> None:
    if not play.witness:
        return
    text = f"{subject(play.content, player.hero)} draws {A_CARD_OF[deck]}."
    play.tell(Event("drew", rule, text, player.hero, deck))
    seen_by = (player.seat,) if play.state.mode == "competitive" else None
    play.tell(Event("saw", rule, f"It is {called(play.content, card)}.", card, player.hero, seen_by=seen_by))


def show(play: Venture) -> None:
    """A card is turned up. That tells rivals something, so it cannot be undone."""
    if play.state.mode == "competitive":
        play.reveal("a card was shown")


def take_from_hand(play: Venture, player: Player, card: str) -> None:
    show(play)
    player.hand[play.content.deck_of[card]].remove(card)


def discard(play: Venture, card: str) -> None:
    """To its deck's discards, or else to its own pile (DV-X01, DV-G33). It becomes an ordinary card again."""
    state = play.state
    for notes in (state.upgrades, state.banes, state.marks):
        notes.pop(card, None)
    if deck := play.content.deck_of.get(card):
        state.decks[deck].discards.append(card)
    else:
        state.piles[play.content.kind_of(card)].append(card)


def shuffle_back(play: Venture, card: str) -> None:
    discard(play, card)
    if name := play.content.deck_of.get(card):
        deck = play.state.decks[name]
        deck.pile.append(deck.discards.pop())
        play.shuffle(deck.pile)
