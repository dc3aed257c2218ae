"""What the heroes' players may do out of turn: drink, give a hero up, give a ruling, or concede."""

from collections.abc import Iterator
from functools import partial

from tabletop.games.heroquest.endings import concede
from tabletop.games.heroquest.harm import fall
from tabletop.games.heroquest.magic import check_effect, drink
from tabletop.games.heroquest.paths import cut_off
from tabletop.games.heroquest.referee import RULE, check_ruling, give_ruling, rulings
from tabletop.games.heroquest.state import OFF_BOARD, Delve
from tabletop.games.heroquest.stats import potions
from tabletop.games.heroquest.vocabulary import ABANDON, DRINK, REFEREE
from tabletop.rules.decision import Flow, Offer
from tabletop.rules.moves import CONCEDE, Move, Refusal

VERBS = frozenset({DRINK, ABANDON, REFEREE, CONCEDE})
_RULES = {DRINK: "HQ-A07", ABANDON: "HQ-G08", REFEREE: RULE, CONCEDE: "HQ-A02"}


def offer_asides(play: Delve) -> Offer:
    state, content = play.state, play.content

    def candidates() -> Iterator[Move]:
        if state.is_underway:
            for hero in state.heroes:
                if hero.square != OFF_BOARD:
                    for name in potions(content, hero):
                        yield Move(hero.seat, DRINK, name, hero.name)
            for hero in cut_off(content, state):
                yield Move(hero.seat, ABANDON, hero.name)
        for seat in range(state.players):
            if state.dungeon.refereed:
                yield from rulings(state, seat)
            yield Move(seat, CONCEDE)

    return Offer(candidates, partial(_check, play))


def _check(play: Delve, move: Move) -> Refusal | None:
    state, rule = play.state, _RULES[move.verb]
    if move.seat == state.zargon:
        return Refusal(rule, "That is for the heroes to decide.")
    if move.verb == CONCEDE:
        return None
    if not state.is_underway:
        return Refusal(rule, "That can be done only during a quest.")
    if move.verb == REFEREE:
        return check_ruling(state, move)
    hero = state.hero(move.target if move.verb == DRINK else move.piece)
    if hero is None or hero.square == OFF_BOARD or hero.seat != move.seat:
        return Refusal(rule, "Choose a hero of your own who is on the board.")
    if move.verb == ABANDON:
        is_lost = hero in cut_off(play.content, state)
        return None if is_lost else Refusal(rule, f"The {hero.name} still has a way out.")
    if move.piece not in hero.gear or not (potion := play.content.item(move.piece)).potion:
        return Refusal("HQ-66", f"The {hero.name} has no such potion.")
    return check_effect(play.content, hero, potion)


def refuse_aside(move: Move) -> Refusal:
    return Refusal(_RULES[move.verb], "First answer the question that is open.")


def play_aside(play: Delve, move: Move) -> Flow:
    if move.verb == CONCEDE:
        concede(play)
    elif move.verb == REFEREE:
        yield from give_ruling(play, move)
    elif move.verb == DRINK and (hero := play.state.hero(move.target)):
        drink(play, hero, move.piece)
    elif hero := play.state.hero(move.piece):
        fall(play, "HQ-G08", hero, f"The {hero.name} is cut off, and is given up for dead.")
