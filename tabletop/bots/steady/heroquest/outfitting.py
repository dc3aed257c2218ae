"""Who should carry what, and what to buy. Each deal makes the party stronger, so the dealing ends."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.games.heroquest.content import Content, Gear
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.games.heroquest.vocabulary import BUY, DONE, GIVE, RETIRE, SELL, owned, purse, thing_of
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move

_KITS_KEPT = 4096
_LEAST_GAIN = 0.01


@lru_cache(_KITS_KEPT)
def _strength(content: Content, hero: str, names: tuple[str, ...]) -> float:
    card, reach = content.heroes[hero], weights.REACH
    gear = [each for each in map(content.item, names) if each.suits(hero)]
    armour: dict[str, float] = {}
    for each in gear:
        if each.slot:
            worth = weights.DEFEND_DIE * each.defend - weights.SLOWED * bool(each.move_dice)
            armour[each.slot] = max(worth, armour.get(each.slot, 0))

    def in_hand(weapon: Gear) -> float:
        return weapon.dice + reach["diagonal"] * weapon.diagonal - weapon.two_handed * armour.get("arm", 0)

    total = sum(armour.values()) + max((in_hand(each) for each in gear if not each.ranged), default=0)
    total += reach["ranged"] * any(each.ranged for each in gear)
    total += reach["twice"] * any(each.twice_against for each in gear) / card.attack
    total += reach["undead"] * any(each.undead_dice for each in gear) * card.body
    total += sum(weights.BODY_POINT * each.body / card.body for each in gear)
    total += sum(weights.MIND_POINT * each.mind / card.mind for each in gear)
    potions = sum(each.power == "heal" for each in gear)
    # A caster has a cure already.
    total += sum(weights.FIRST_CURE / card.body / 2 ** (n + 2 * bool(card.picks)) for n in range(potions))
    keepsakes = dict.fromkeys(each for each in gear if each.power not in (None, "heal") or each.potion)
    for_spells = sum(each.power in ("store-spell", "second-spell") for each in keepsakes)
    return total + weights.KEEPSAKE * (len(keepsakes) - potions + for_spells * card.mind)


def gain(content: Content, hero: Hero, item: str) -> float:
    return _strength(content, hero.name, (*hero.gear, item)) - _strength(content, hero.name, tuple(hero.gear))


def loss(content: Content, hero: Hero, item: str) -> float:
    rest = list(hero.gear)
    rest.remove(item)
    return _strength(content, hero.name, tuple(hero.gear)) - _strength(content, hero.name, tuple(rest))


def _best_gift(content: Content, view: Adventure, giver: Hero, gifts: Iterable[Move]) -> Move | None:
    best, chosen = _LEAST_GAIN, None
    for move in gifts:
        item, receiver = thing_of(giver.name, move.piece), view.hero(move.target)
        if receiver and item in giver.gear:
            change = gain(content, receiver, item) - loss(content, giver, item)
            if change > best:
                best, chosen = change, move
    return chosen


def share(survey: Survey) -> Move | None:
    if survey.turn.roll is not None:
        return None
    return _best_gift(survey.content, survey.view, survey.hero, survey.offered(GIVE))


def shop(content: Content, view: Adventure, decision: Decision) -> Move:
    seat = decision.seat
    # Only the first seat ends a campaign, so that a partner never does it for a person.
    if seat == 0 and _has_had_enough(view):
        return Move(seat, RETIRE)
    own = [hero for hero in view.heroes if hero.seat == seat]
    gifts = [move for move in decision.moves if move.verb == GIVE]
    for hero in own:
        if gift := _best_gift(content, view, hero, gifts):
            return gift
    for hero in own:
        for item in hero.gear:
            if item in content.armoury and loss(content, hero, item) <= 0:
                return Move(seat, SELL, owned(hero.name, item))
    if wish := max(_wishes(content, view, own), default=None):
        _, item, name = wish
        if (buy := Move(seat, BUY, item, name)) in decision.moves:
            return buy
        lender = next(hero for hero in own if hero.gold and hero.name != name)
        return Move(seat, GIVE, owned(lender.name, purse(lender.gold)), name)
    return Move(seat, DONE)


def _has_had_enough(view: Adventure) -> bool:
    results = view.results or []
    failures = sum(result.quest == view.number for result in results)
    return failures >= weights.MOST_FAILURES or (failures > 0 and len(results) >= weights.MOST_QUESTS)


def _wishes(content: Content, view: Adventure, own: list[Hero]) -> Iterator[tuple[float, str, str]]:
    """What this seat's gold could buy for any hero, each with its worth for the price."""
    gold = sum(hero.gold for hero in own)
    for hero in view.heroes:
        for item, gear in content.armoury.items():
            is_affordable = gear.price <= gold if hero in own else hero.gold < gear.price <= hero.gold + gold
            if is_affordable and (worth := gain(content, hero, item)) >= weights.WORTH_BUYING:
                yield worth / gear.price, item, hero.name
