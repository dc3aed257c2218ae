"""Who knows which cards. A re-deal fills in the blanks of a view, so it can depend on nothing else."""

from collections.abc import Iterator

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.chance import Chance
from tabletop.rules.decks import HIDDEN


def hide(state: World, seat: int | None) -> None:
    """DV-G06."""
    for deck in state.decks.values():
        deck.pile = [HIDDEN] * len(deck.pile)
    for player in state.players:
        if state.mode == "competitive" and player.seat != seat:
            for cards in player.hand.values():
                cards[:] = [HIDDEN] * len(cards)
            for held in player.quests:
                held.name = HIDDEN


def every_card(state: World) -> Iterator[str]:
    """Wherever it is."""
    for deck in state.decks.values():
        yield from deck.pile
        yield from deck.discards
    for player in state.players:
        yield from player.offered
        yield from player.cards
        yield from (held.name for held in player.quests)
    for figure in state.figures.values():
        yield figure.name
        yield from figure.items
    for heaps in (state.piles, state.ground, state.story.held):
        for heap in heaps.values():
            yield from heap
    yield from state.places


def redeal(content: Content, state: World, seat: int | None, chance: Chance) -> None:
    hide(state, seat)
    seen = set(every_card(state))
    for deck, box in content.decks.items():
        unseen = chance.shuffled([card for card in box if card not in seen])
        for player in state.players:
            if HIDDEN in (cards := player.hand.get(deck, [])):
                cards[:] = sorted(unseen.pop() for _ in cards)
            for held in player.quests:
                if held.name == HIDDEN and held.kind == deck:
                    held.name = unseen.pop()
        state.decks[deck].pile = unseen
