"""Which deck to draw from. A choice of good scenes is worth more than a long shot for a quest."""

from collections.abc import Iterator

from tabletop.bots.steady.dark_venture.aims import Aims
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.turn import drawn
from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.plans import KeenJourneys
from tabletop.games.dark_venture.content import HAND_DECKS, DeckName
from tabletop.games.dark_venture.vocabulary import DRAW
from tabletop.rules.decision import Decision


def draw(aims: Aims, decision: Decision) -> Iterator[Option]:
    for deck in HAND_DECKS:
        if aims.survey.move(DRAW, deck) in decision.moves:
            gain, quest = aims.draw_gain(deck)
            yield drawn(aims.survey, deck, _worth(aims, deck), weights.QUEST_DRAW * gain, quest)


def _worth(aims: Aims, deck: DeckName) -> float:
    """Quests apart."""
    survey, content = aims.survey, aims.survey.content
    hand, worths = survey.player.hand[deck], survey.taste.draws[deck]
    if deck == "locations":
        journeys = KeenJourneys(aims)
        scenes = (journeys.scene(card) for card in hand if not content.locations[card].apart)
        stock = sum(max(0, min(1, scene / weights.GOOD_SCENE)) for scene in scenes)
        return worths[min(round(stock), len(worths) - 1)]
    worth, future = worths[min(len(hand), len(worths) - 1)], min(1, survey.future)
    if deck == "items":
        return worth * future
    is_lonely = not survey.player.follower and all(content.is_a(card, "enemy") for card in hand)
    # Among rivals an enemy pays QP, even in the last turn.
    return worth * (1 if survey.rivals else future) + weights.WANT_OF_FOLLOWER * is_lonely * future
