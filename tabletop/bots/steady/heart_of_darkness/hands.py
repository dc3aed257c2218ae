"""What cards are worth to the player who holds them."""

from collections.abc import Sequence

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.survey import Survey, graded
from tabletop.games.heart_of_darkness.content import Quest, Task
from tabletop.games.heart_of_darkness.state import Player
from tabletop.games.heart_of_darkness.stats import hand_limit
from tabletop.games.heart_of_darkness.vocabulary import A_TRAP

_NEEDS_MET = {"strike": "weapons", "heal-strength": "healing", "heal-sanity": "healing"}
_STEPS_TO_A_DEED = {"kill": 2, "tunnel": 2, "be-at-breach": 3}
_STEPS_TO_A_CHANCE_FIGHT = 6


def need_met_by(survey: Survey, card: str) -> str | None:
    content = survey.content
    if card not in content.cards:
        return "quests" if card in content.quests else None
    return (
        "radio parts" if content.cards[card].kind == "radio" else _NEEDS_MET.get(content.cards[card].effect)
    )


def parts_worth(survey: Survey, parts: int) -> float:
    if not survey.must_hail or not parts:
        return 0.0
    lacking = max(0, survey.content.numbers.radio_parts - parts)
    return weights.RADIO_PARTS[max(1, len(weights.RADIO_PARTS) - 1 - lacking)]


def quest_worth(survey: Survey, player: Player) -> float:
    """Of one more quest completed by that player."""
    if not survey.quests_left:
        return weights.SPARE_QUEST
    under_way = sum(bool(other.quests) for other in survey.state.living if other is not player)
    return weights.QUEST * (weights.COVERED if under_way >= survey.quests_left else 1)


def can_pay(survey: Survey, task: Task, cards: Sequence[str], traps: int) -> bool:
    kinds = [survey.content.kind_of_card(card) for card in cards]
    return len(cards) >= task.cards and task.kind in (None, *kinds) and traps >= task.traps


def _steps_to_finish(survey: Survey, quest: Quest, start: str) -> int:
    begin, end = quest.begin, quest.task.at
    if not begin.at:
        return _STEPS_TO_A_DEED.get(begin.deed, 0) + survey.steps(start, end)
    steps = min(survey.steps(start, at) + survey.steps(at, end) for at in begin.at)
    return steps + (_STEPS_TO_A_CHANCE_FIGHT if begin.deed == "combat" else 0)


def _usual_worth(survey: Survey, name: str) -> float:
    card = survey.content.cards.get(name)
    if card is None:
        return weights.UNSEEN_CARD
    if card.kind == "weapon":
        return weights.WEAPON + weights.WEAPON_DIE * (card.dice + card.sturdy)
    return weights.CARDS.get(card.effect, 0.0)


def card_worths(survey: Survey, player: Player, cards: Sequence[str]) -> list[tuple[float, str]]:
    """What each card adds to those before it, with the best first."""
    content, start = survey.content, player.location or survey.here
    quests = sorted(
        (_steps_to_finish(survey, content.quests[card], start), card)
        for card in cards
        if card in content.quests
    )
    worths = []
    for rank, (steps, card) in enumerate(quests, len(player.quests)):
        share = weights.QUEST_CARD * weights.SECOND_QUEST**rank * weights.PATIENCE ** (steps / 3)
        worths.append((quest_worth(survey, player) * share, card))
    tasks = [content.quests[name].task for name in (*player.quests, *(card for _, card in quests[:1]))]
    prices = [
        task.kind or "trap"
        for task in tasks
        if survey.quests_left and (task.kind or task.traps > player.traps)
    ]
    parts = 0
    for worth, card in sorted(
        (_usual_worth(survey, card), card) for card in cards if card not in content.quests
    ):
        kind = content.kind_of_card(card)
        if kind == "radio":
            parts += 1
            worth = parts_worth(survey, parts) - parts_worth(survey, parts - 1)
        elif kind in prices:
            prices = [each for each in prices if each != kind]
            worth += weights.PRICE
        worths.append((worth, card))
    return sorted(worths, reverse=True)


def hand_worth(survey: Survey, player: Player, goods: Sequence[str]) -> float:
    """Of cards and traps, counting only the cards that the hand has room for."""
    cards = [each for each in goods if each != A_TRAP]
    room = max(0, hand_limit(survey.content, survey.state, player) - 1 - len(player.curses))
    kept = card_worths(survey, player, cards)[:room]
    called_for = sum(need_met_by(survey, card) == player.points_at for card in cards)
    traps = len(goods) - len(cards)
    owed = sum(survey.content.quests[name].task.traps for name in player.quests)
    worth = sum(worth for worth, _ in kept) + graded((0.0, 1.0, 1.5), called_for) * weights.CALLED_FOR
    return worth + traps * weights.TRAP + min(traps, owed) * weights.PRICE


def keeping(survey: Survey, cards: Sequence[str]) -> dict[str, float]:
    """What would be lost with one copy of each card."""
    return {card: worth for worth, card in card_worths(survey, survey.player, cards)}
