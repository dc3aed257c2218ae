"""When to talk and trade, and what to pass. The measure is what the two hands are worth together."""

from collections.abc import Iterator
from math import comb

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.hands import hand_worth, need_met_by, parts_worth
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.outlook import holdings
from tabletop.games.heart_of_darkness.state import Player, Trade
from tabletop.games.heart_of_darkness.trading import goods
from tabletop.rules.decks import HIDDEN
from tabletop.rules.moves import Move

Pair = tuple[Player, Player]
Holdings = tuple[list[str], list[str]]


def _worth(survey: Survey, pair: Pair, held: Holdings) -> float:
    return sum(hand_worth(survey, player, things) for player, things in zip(pair, held, strict=True))


def _passes(survey: Survey, pair: Pair, held: Holdings) -> Iterator[tuple[float, str, str]]:
    """Each thing that could pass, with the gain and the one who would take it."""
    before = _worth(survey, pair, held)
    for giver, taker in ((0, 1), (1, 0)):
        for thing in sorted(set(held[giver]) - {HIDDEN}):
            left = list(held[giver])
            left.remove(thing)
            after = _worth(survey, (pair[giver], pair[taker]), (left, [*held[taker], thing]))
            yield after - before, thing, pair[taker].protagonist


def bargain(survey: Survey, trade: Trade) -> Move:
    """Only an empty offer is answered with another, so that no haggling goes on for ever."""
    state = survey.state
    pair = (state.players[trade.seats[0]], state.players[trade.seats[1]])
    held = (sorted(holdings(state, trade, 0).elements()), sorted(holdings(state, trade, 1).elements()))
    if trade.agreed and any(trade.passing):
        loss = _worth(survey, pair, (goods(pair[0]), goods(pair[1]))) - _worth(survey, pair, held)
        return survey.move(verbs.AGREE if loss <= weights.GENEROSITY else verbs.DECLINE)
    gain, thing, taker = max(_passes(survey, pair, held), default=(0.0, "", ""))
    return survey.move(verbs.GIVE, thing, taker) if gain > weights.WORTH_PASSING else survey.move(verbs.AGREE)


def prospect(survey: Survey, partner: Player) -> float:
    """What a talk with that partner is likely to gain."""
    player = survey.player
    pooling = _pooling(survey, partner)
    has_spare_quest = survey.quests_left > 1 and len(player.quests + survey.held("quest")) > 1
    is_asked = any(need_met_by(survey, card) == partner.points_at for card in player.cards)
    if not (is_asked or (has_spare_quest and not partner.quests)):
        return pooling
    passes = _passes(survey, (player, partner), (goods(player), goods(partner)))
    return max(pooling, max((gain for gain, _, _ in passes), default=0.0))


def _pooling(survey: Survey, partner: Player) -> float:
    """The expected gain from bringing radio parts into one hand."""
    mine, known = len(survey.held("radio")), len(survey.held("radio", partner))
    enough = survey.content.numbers.radio_parts
    if not mine or any(len(survey.held("radio", each)) >= enough for each in survey.state.living):
        return 0.0
    unseen, odds, gain = partner.cards.count(HIDDEN), weights.KEPT_PART, 0.0
    for more in range(unseen + 1):
        chance, theirs = comb(unseen, more) * odds**more * (1 - odds) ** (unseen - more), known + more
        apart = parts_worth(survey, mine) + parts_worth(survey, theirs)
        gain += chance * max(0.0, parts_worth(survey, mine + theirs) - apart)
    return gain
