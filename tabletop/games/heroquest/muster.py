"""Before the first turn: the entrance, the spells and the order of play (HQ-02, HQ-08, HQ-25, HQ-71)."""

from itertools import permutations

from tabletop.games.heroquest.asides import offer_asides
from tabletop.games.heroquest.belongings import find, is_held
from tabletop.games.heroquest.exploring import consult, lay_out, look_around, new_sights
from tabletop.games.heroquest.state import Delve, Hero
from tabletop.games.heroquest.stats import called, with_power
from tabletop.games.heroquest.telling import tell_of
from tabletop.games.heroquest.vocabulary import BEGIN, CHOOSE, SWAP
from tabletop.games.heroquest.zargon import begin_round
from tabletop.rules.decision import Asking, Flow, no_questions, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import listed


def arrive(play: Delve) -> Flow:
    state, starts = play.state, play.state.dungeon.starts
    _line_up(play)
    state.phase = "muster"
    play.tell(Event("arrived", "HQ-02", f"{state.dungeon.title}."))
    lay_out(play, starts)
    for hero in state.heroes:
        lay_out(play, new_sights(play, hero))
    if (needed := consult(play).needs) and not is_held(state, needed):
        bearer = next(
            (hero for hero in state.heroes if play.content.item(needed).suits(hero.name)), state.heroes[0]
        )
        find(play, "HQ-71", bearer, 0, [needed], "stumbles on")
    return no_questions()


def _line_up(play: Delve) -> None:
    for hero, square in zip(play.state.heroes, play.state.dungeon.starts, strict=False):
        hero.square = square


def muster_step(play: Delve) -> Flow:
    state, cards = play.state, play.content.heroes
    casters = sorted(
        (hero for hero in state.heroes if cards[hero.name].picks), key=lambda hero: cards[hero.name].picks
    )
    if any(not hero.spells for hero in casters):
        yield from _pick_element(play, casters)
    elif hero := next((hero for hero in casters if _has_empty_ring(play, hero)), None):
        yield from _fill_ring(play, hero)
    elif (yield from _settle_order(play)):
        _begin(play)


def _ask(play: Delve, moves: list[Move], topic: str, prompt: str, rule: str, suggested: Move) -> Asking[Move]:
    refusal = Refusal(rule, f"That is not one of the choices. {prompt}")
    decision = one_of(moves, topic=topic, prompt=prompt, refusal=refusal, suggested=suggested)
    decision.aside_offer = offer_asides(play)
    return (yield decision)


def _pick_element(play: Delve, casters: list[Hero]) -> Flow:
    """The first picker is offered what burns, and the second what heals, so that each can save themselves."""
    content, elements = play.content, play.content.elements
    hero = next(hero for hero in casters if not hero.spells)
    left = [
        name for name, spells in elements.items() if all(spells[0] not in each.spells for each in casters)
    ]
    wanted = "burn" if hero is casters[0] else "heal"
    best = max(left, key=lambda name: any(content.spells[spell].work == wanted for spell in elements[name]))
    moves = [Move(hero.seat, CHOOSE, name) for name in left]
    move = yield from _ask(
        play, moves, "element", f"The {hero.name} picks an element.", "HQ-25", moves[left.index(best)]
    )
    hero.spells = list(elements[move.piece])
    tell_of(play, "chose", "HQ-25", hero, f"takes the spells of {move.piece}", move.piece)
    for name in left if hero is casters[-1] else ():
        if name != move.piece:
            casters[0].spells += elements[name]
            tell_of(play, "chose", "HQ-25", casters[0], f"takes the spells of {name}", name)


def _has_empty_ring(play: Delve, hero: Hero) -> bool:
    return bool(with_power(play.content, hero, "store-spell")) and len(set(hero.spells)) == len(hero.spells)


def _fill_ring(play: Delve, hero: Hero) -> Flow:
    moves = [Move(hero.seat, CHOOSE, name) for name in hero.spells]
    best = max(moves, key=lambda move: play.content.spells[move.piece].amount)
    move = yield from _ask(
        play, moves, "spell-ring", f"The {hero.name} names a spell to cast twice.", "HQ-63", best
    )
    hero.spells.insert(hero.spells.index(move.piece), move.piece)
    tell_of(play, "chose", "HQ-63", hero, f"stores {move.piece} in the ring", move.piece)


def _settle_order(play: Delve) -> Asking[bool]:
    heroes, begin = play.state.heroes, Move(0, BEGIN)
    swaps = [Move(0, SWAP, one.name, other.name) for one, other in permutations(heroes, 2)]
    move = yield from _ask(
        play, [begin, *swaps], "order", "Settle the heroes' order, and begin.", "HQ-08", begin
    )
    if move.verb == SWAP:
        one, other = (place for place, hero in enumerate(heroes) if hero.name in (move.piece, move.target))
        heroes[one], heroes[other] = heroes[other], heroes[one]
        _line_up(play)
        play.tell(Event("ordered", "HQ-08", f"The order is {listed(map(called, heroes))}."))
    return move == begin


def _begin(play: Delve) -> None:
    state = play.state
    begin_round(state)
    play.tell(Event("story", "HQ-05", state.dungeon.opening, "opening"))
    play.tell(Event("began", "HQ-59", state.dungeon.objective.text))
    for hero in state.heroes:
        look_around(play, hero)
