"""Counting cards, to tell when a partner is likely to hold the radio parts that are lacking."""

from math import comb

from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.strong.heart_of_darkness import weights
from tabletop.games.heart_of_darkness.state import Player
from tabletop.rules.decks import HIDDEN


def pooling_gain(survey: Survey, partner: Player) -> float:
    """Nobody throws a part away, so each that has been drawn unseen is in somebody's hand."""
    content, view = survey.content, survey.state
    enough, mine = content.numbers.radio_parts, len(survey.held("radio"))
    held = {each.seat: len(survey.held("radio", each)) for each in view.living}
    hidden = sum(each.cards.count(HIDDEN) for each in survey.partners)
    if not (survey.must_hail and mine and hidden) or max(held.values()) >= enough or survey.bonus("mute"):
        return 0.0
    parts = [card for card in content.loot_deck(view.western) if content.kind_of_card(card) == "radio"]
    unseen = max(0, len(parts) - sum(held.values()))
    drawn = hidden + view.loot.discards.count(HIDDEN)
    odds = drawn / (drawn + len(view.loot.pile)) * partner.cards.count(HIDDEN) / hidden
    counts = range(min(unseen, partner.cards.count(HIDDEN)) + 1)
    chances = [comb(unseen, more) * odds**more * (1 - odds) ** (unseen - more) for more in counts]

    def gain(theirs: int) -> float:
        if not 0 < theirs < enough:
            return 0.0
        return weights.POOLED if mine + theirs >= enough else weights.GATHERED

    worth = sum(chance * gain(held[partner.seat] + more) for more, chance in enumerate(chances))
    # Whoever has more waits to be found, or else both would chase, and soon ask again.
    return worth / (sum(chances) or 1) / mine**3
