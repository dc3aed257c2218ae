"""What items and followers are worth, quests apart."""

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture.content import Modifiers
from tabletop.games.dark_venture.story.content import SLEEPING_THIEF


def _modifiers_worth(survey: Survey, modifiers: Modifiers) -> float:
    return survey.future * sum(survey.taste.modifiers[name] * amount for name, amount in modifiers.items())


def _in_use(survey: Survey, card: str) -> float:
    item = survey.content.item_of[card]
    upgrade: Modifiers = {"attack" if item.slot == "weapon" else "armour": survey.view.upgrades.get(card, 0)}
    return _modifiers_worth(survey, item.modifiers) + _modifiers_worth(survey, upgrade)


def improvement(survey: Survey, card: str) -> float:
    """What the hero gains by equipping an item in place of what it wears."""
    item_of = survey.content.item_of
    worn = [
        each for each in survey.hero.equipped if item_of[each].slot == item_of[card].slot and each != card
    ]
    return _in_use(survey, card) - sum(_in_use(survey, each) for each in worn)


def item_worth(survey: Survey, card: str) -> float:
    """In the hero's pack."""
    item, view = survey.content.item_of[card], survey.view
    if card == SLEEPING_THIEF or (view.marks.get(card) == "soul" and view.story.soul_seeker == survey.seat):
        return weights.DELIVERY * survey.qp * survey.taste.patience * bool(survey.later_turns)
    if view.marks.get(card) == "meteor" and "hexed" in view.story.roles:
        return survey.taste.hex * survey.taste.in_hand
    if item.kind == "resource":
        return survey.taste.resource * item.worth * survey.care
    if item.use and item.use.effect == "hasten":
        return (item.use.amount - 1) * survey.taste.ap
    spare = survey.taste.spare * survey.care
    if item.slot:
        gain = improvement(survey, card)
        return gain if card in survey.hero.equipped else max(spare, gain * survey.taste.in_hand)
    return max(spare, _in_use(survey, card) or weights.KEEPSAKE * item.worth * survey.care)


def follower_worth(survey: Survey, card: str) -> float:
    character = survey.content.character_of[card]
    health = survey.view.figures[card].health if card in survey.view.figures else character.health
    gifts: Modifiers = {**character.aura, "free_moves": character.modifiers.get("free_moves", 0)}
    return survey.future * (survey.taste.follower + survey.taste.follower_health * health) + _modifiers_worth(
        survey, gifts
    )


def recruit_worth(survey: Survey, card: str) -> float:
    """It would replace any follower that the player has."""
    former = survey.player.follower
    return follower_worth(survey, card) - (follower_worth(survey, former) if former else 0)
