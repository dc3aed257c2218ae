"""What a hero can do with places and things."""

from collections.abc import Iterator

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.aims import Aims, Ticks
from tabletop.bots.steady.dark_venture.gear import improvement, item_worth
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.survey import MEAN_FACE, Survey, chance, mean
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.cards import can_draw
from tabletop.games.dark_venture.content import MEAT, METAL, ORE, WOODEN_SHIELD, Use
from tabletop.games.dark_venture.crafting import craft_cost
from tabletop.games.dark_venture.dice import collect_roll, rest_roll, search_roll
from tabletop.games.dark_venture.stats import has_room, is_usable
from tabletop.rules.moves import Move


def keeping(aims: Aims, card: str) -> float:
    """What the hero would lose by parting with an item, quests included."""
    return item_worth(aims.survey, card) - aims.gain(_parting(aims, card))


def _parting(aims: Aims, card: str) -> Ticks:
    worn = aims.ticks("wear", card, -1) if card in aims.survey.hero.equipped else ()
    return aims.ticks("hold", card, -1) + worn


def _with_room(aims: Aims, card: str, step: Step) -> Iterator[Step]:
    """With a full pack, the step begins by dropping what is least missed."""
    survey, hero = aims.survey, aims.survey.hero
    if step.worth <= 0 and not step.ticks:
        return
    if has_room(survey.content, survey.view, hero, card):
        yield step
    elif spare := [each for each in hero.items if has_room(survey.content, survey.view, hero, card, each)]:
        least = min(spare, key=lambda each: keeping(aims, each))
        worth, ticks = step.worth - item_worth(survey, least), step.ticks + _parting(aims, least)
        yield step._replace(move=survey.move(verbs.DROP, least), worth=worth, ticks=ticks, gains=card)


def at_place(aims: Aims, place: str) -> Iterator[Step]:
    survey = aims.survey
    content, view, hero = survey.content, survey.view, survey.hero
    if place not in view.searched and can_draw(view, "items"):
        odds, seeker = max((chance(search_roll(content, view, each)), each is hero) for each in survey.party)
        ticks = aims.ticks("search", place, odds) + aims.lucky_ticks("hold", "items", odds)
        move = survey.move(verbs.SEARCH, survey.party[0 if seeker else -1].name)
        worth = odds * survey.taste.card * survey.care * (1 if seeker else survey.taste.in_hand)
        if odds:
            yield Step(move, f"search {place}", worth, "in the hope of an item", ticks, again=1 - odds)
    if verbs.REST not in view.turn.used:
        ticks, heals = aims.ticks("rest", place), mean(rest_roll(content, view, hero))
        if ticks or hero.health < hero.max_health:
            yield Step(survey.move(verbs.REST, hero.name), verbs.REST, 0, "to heal", ticks, heals=heals)
    yield from loose_items(aims, place)


def loose_items(aims: Aims, place: str) -> Iterator[Step]:
    survey = aims.survey
    for card in survey.view.ground.get(place, ()):
        move = survey.move(verbs.TAKE, card, survey.hero.name)
        step = Step(move, card, item_worth(survey, card), f"to have {survey.called(card)}")
        yield from _with_room(aims, card, step._replace(ticks=aims.ticks("hold", card)))
        if survey.content.item_of[card].slot and is_usable(survey.view, card):
            ticks = aims.ticks("hold", card) + aims.ticks("wear", card)
            yield from _with_room(
                aims, card, step._replace(worth=improvement(survey, card), ticks=ticks, ap=2)
            )


def anywhere(aims: Aims) -> Iterator[Step]:
    survey = aims.survey
    content, view, hero = survey.content, survey.view, survey.hero
    if can_draw(view, "resources"):
        odds = chance(collect_roll(content, view, hero))
        worth = odds * survey.taste.resource * survey.care
        ticks = aims.lucky_ticks("collect", "resources", odds) + aims.lucky_ticks("hold", "resources", odds)
        # Two tries do not make one success sure.
        again = 1 - odds / 2
        yield Step(
            survey.move(verbs.COLLECT, hero.name), verbs.COLLECT, worth, "to lay in stores", ticks, 1, again
        )
    for card in survey.player.hand["items"]:
        yield from _from_hand(aims, card)
    for card in hero.items:
        item = content.item_of[card]
        if not is_usable(view, card):
            continue
        if item.slot and card not in hero.equipped:
            worth, ticks = improvement(survey, card), aims.ticks("wear", card)
            if worth > 0 or ticks:
                yield Step(
                    survey.move(verbs.EQUIP, card, hero.name), item.slot, worth, "to be better armed", ticks
                )
        if item.use:
            yield from _use(aims, card, item.use)


def _from_hand(aims: Aims, card: str) -> Iterator[Step]:
    survey, item, held = aims.survey, aims.survey.content.item_of[card], aims.ticks("hold", card)
    play = Step(
        survey.move(verbs.PLAY, card, survey.hero.name), card, item_worth(survey, card), "to carry it", held
    )
    if item.slot:
        worth, worn = improvement(survey, card), aims.ticks("wear", card)
        if worth > 0 or any(aims.needs[tick.need].missing > 0 for tick in worn):
            move = survey.move(verbs.EQUIP, card, survey.hero.name)
            play = Step(move, item.slot, worth, "to be better armed", held + worn)
    yield from _with_room(aims, card, play)
    if item.use and (used := aims.ticks("use", card)):
        yield from _with_room(aims, card, play._replace(worth=0, ticks=used, ap=2))


def _use(aims: Aims, card: str, use: Use) -> Iterator[Step]:
    survey, hero = aims.survey, aims.survey.hero
    ticks = aims.ticks("use", card) + _parting(aims, card)
    step = Step(survey.move(verbs.USE, card), card, -item_worth(survey, card), ticks=ticks)
    match use.effect:
        case "heal" if hero.health < hero.max_health:
            move = survey.move(verbs.USE, card, hero.name)
            yield step._replace(move=move, why="to heal", heals=use.dice * MEAN_FACE)
        case "boost" if aims.ticks("use", card):
            yield step
        case "train":
            yield step._replace(worth=survey.taste.attribute * survey.future, why="to grow stronger")
        case "hasten":
            yield step._replace(worth=0, why="to gain time", ap=1 - use.amount)
        case "scout":
            yield step._replace(
                worth=use.amount * survey.taste.draws["locations"][-2] * survey.care, why="for new places"
            )
        case "gather":
            ticks += aims.lucky_ticks("collect", "resources", use.amount)
            ticks += aims.lucky_ticks("hold", "resources", use.amount)
            yield step._replace(
                worth=use.amount * survey.taste.resource * survey.care, why="to lay in stores", ticks=ticks
            )
        case "snare" if meat := survey.view.piles[MEAT]:
            ticks = aims.ticks("use", card) + aims.ticks("hold", meat[-1])
            yield step._replace(worth=item_worth(survey, meat[-1]), why="for Meat", ticks=ticks)


def craft(aims: Aims, move: Move) -> Iterator[Step]:
    """The step for a legal move, if it is a craft."""
    survey, hero, piles = aims.survey, aims.survey.hero, aims.survey.view.piles
    if move.piece not in (hero.name, *hero.items):
        return
    if move.verb == verbs.SMELT:
        is_precious = all(card in survey.view.marks for card in hero.items if survey.content.is_a(card, ORE))
        ticks = aims.ticks("smelt", piles[METAL][-1])
        if not is_precious:
            yield Step(move, move.verb, survey.taste.resource, "for Metal", ticks, craft_cost(hero, "smelt"))
    elif move.verb == verbs.FORGE:
        ticks = aims.lucky_ticks("forge", "items")
        yield Step(
            move, METAL, survey.taste.card * survey.care, "for a new item", ticks, craft_cost(hero, "forge")
        )
    elif move.verb == verbs.UPGRADE:
        worth = survey.taste.attribute * survey.future * (move.piece in hero.equipped)
        ticks = aims.ticks("upgrade", move.piece)
        yield Step(move, METAL, worth, "to be better armed", ticks, craft_cost(hero, "upgrade"))
    elif move.verb == verbs.CARVE:
        shield = piles[WOODEN_SHIELD][-1]
        ticks = aims.ticks("carve", shield) + aims.ticks("hold", shield)
        yield Step(move, move.verb, item_worth(survey, shield), "to be better armed", ticks)


def gifts(aims: Aims, taker: str, partner: Survey | None) -> Iterator[Step]:
    """To a character in the hero's place. `partner` is its player, if that is an ally."""
    survey = aims.survey
    for card in survey.hero.items:
        if not has_room(survey.content, survey.view, survey.view.figures[taker], card):
            continue
        worth, ticks = -item_worth(survey, card), aims.ticks("give", card)
        if partner:
            worth = worth * survey.qp + partner.qp * (item_worth(partner, card) + _wanted(partner, card))
        if ticks or worth > weights.TRIFLE:
            why = "to help a partner" if partner else ""
            yield Step(
                survey.move(verbs.GIVE, card, taker), verbs.GIVE, worth, why, ticks + _parting(aims, card)
            )


def _wanted(partner: Survey, card: str) -> float:
    """What an item would do for a partner's quests, which are open in a co-op game."""
    content = partner.content
    tasks = [task for held in partner.player.quests for task in content.quests[held.name].tasks]
    return (
        partner.taste.effort
        * weights.HOP
        * sum(
            sum(content.is_a(each, task.what) for each in partner.hero.items) < task.count
            for task in tasks
            if task.do in ("hold", "wear", "use") and content.is_a(card, task.what)
        )
    )
