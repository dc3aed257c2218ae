"""What the storybook's choices are worth."""

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.option import Option
from tabletop.bots.steady.dark_venture.survey import Survey, fall_chance
from tabletop.games.dark_venture.story.content import Choice, Page
from tabletop.games.dark_venture.story.menus import find_choice
from tabletop.games.dark_venture.story.worth import Worth, worth, worth_of_entering
from tabletop.rules.moves import Move


def _gains(survey: Survey, expected: Worth, is_hero: bool) -> dict[str, float]:
    """By the words for each."""
    healing = survey.healing(survey.hero.health, expected.healing) if is_hero else 0
    return {
        "for the QP that it may bring": expected.qp * (weights.POACHING if survey.is_helping else 1),
        "for the cards that it may bring": expected.cards * survey.taste.card * survey.care,
        "to grow stronger": expected.attributes * survey.taste.attribute * survey.future * is_hero,
        "to heal": healing,
        "to gain time": -expected.ap * survey.taste.ap,
    }


def _weigh(survey: Survey, expected: Worth, is_hero: bool = True) -> tuple[float, str]:
    health, gains = survey.hero.health, _gains(survey, expected, is_hero)
    attack = expected.danger * survey.taste.stranger_wounds / len(survey.party)
    wounds = attack + expected.damage * is_hero
    risk = max(expected.falls * is_hero, fall_chance(health, wounds) * min(1, expected.danger))
    cost = survey.harm(health, wounds, risk, survey.ap / 2)
    if not is_hero:
        cost += (
            expected.damage * survey.taste.follower_health + expected.falls * survey.taste.follower
        ) * survey.future
    kills = expected.danger * survey.taste.stranger_qp * survey.qp * (1 - risk)
    why = max(gains, key=gains.__getitem__)
    return sum(gains.values()) + kills - cost, why if gains[why] > 0 else "as the least bad choice"


def scene_worth(survey: Survey, place: str) -> float:
    """Of coming to a place, which may be in the hand still."""
    content, view = survey.content, survey.view
    location = content.locations[place]
    if location.placing == "hex-a-hero" and place not in view.isle:
        return survey.taste.hex * survey.qp * min(1, survey.future)
    expected = worth_of_entering(content, view, survey.hero, place)
    if not any(expected):
        return 0
    value = _weigh(survey, expected)[0]
    # The scenes of the core can always be left alone.
    return max(0, value) if location.scene or not expected.danger else value


def _turns_back(survey: Survey, page: Page, choice: Choice) -> bool:
    """Whether it only returns to a page that leads here, so that the two could be read without end."""
    if choice.ap or choice.effects or choice.roll:
        return False
    pages = survey.content.story.pages
    read = [pages[way.page] for way in choice.ways if survey.view.story.has(way.page)]
    return any(way.page == page.entry for each in read for other in each.choice for way in other.ways)


def weigh_choice(survey: Survey, move: Move) -> Option:
    found = find_choice(survey.content, survey.view, move)
    if found is None:
        return Option(move, weights.FUSS, "Leaves it be, as nothing here is worth its price")
    _, page, choice = found
    if _turns_back(survey, page, choice):
        return Option(move, -weights.FUSS, f"Chooses “{choice.label}”, to look again")
    value, why = _weigh(survey, worth(survey.content, survey.view, move), move.piece == survey.hero.name)
    return Option(move, value, f"Chooses “{choice.label}”, {why}")
