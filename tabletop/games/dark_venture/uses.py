"""Using an item, as an action or as a battle turn."""

from collections.abc import Iterator

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import NOT_HELD, Actor
from tabletop.games.dark_venture.cards import can_draw, discard, draw_to_hand
from tabletop.games.dark_venture.content import MEAT, Content, Use
from tabletop.games.dark_venture.death import settle
from tabletop.games.dark_venture.dice import Roll, throw
from tabletop.games.dark_venture.errands import gather
from tabletop.games.dark_venture.figures import go, with_companion, withdraw
from tabletop.games.dark_venture.fortunes import change, heal, hurt, note
from tabletop.games.dark_venture.handling import SOUL_BOUND
from tabletop.games.dark_venture.inventory import gain, lift
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import is_usable, opponents
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_PEACEFUL = ("hasten", "snare", "scout", "gather")
_SNARED = "snared"
_AIMS = {
    "heal": "It heals one of your own characters here, who must be hurt.",
    "blast": "It is thrown at a foe, in combat.",
    "rift": "It leads to another location in play.",
}


def _targets(state: World, figure: Figure, use: Use) -> list[str]:
    match use.effect:
        case "heal":
            own = (each for each in state.figures_at(figure.at) if each.seat == figure.seat)
            return [each.name for each in own if each.health < each.max_health and not each.unconscious]
        case "blast":
            return [foe.name for foe in opponents(state, figure)]
        case "rift":
            return [place for place in state.places if place != figure.at]
    return [""]


def uses(content: Content, state: World, seat: int, figure: Figure) -> Iterator[Move]:
    for item in figure.items:
        if use := content.item_of[item].use:
            yield from (Move(seat, verbs.USE, item, target) for target in _targets(state, figure, use))


def check_use(content: Content, state: World, figure: Figure, move: Move) -> Refusal | None:
    """For an item that the character holds."""
    use = content.item_of[move.piece].use
    if use is None:
        return Refusal("DV-09", "That item has no use of its own.")
    if not is_usable(state, move.piece):
        return SOUL_BOUND
    if state.combat and use.effect in _PEACEFUL:
        return Refusal("DV-G12", "That cannot be used in combat.")
    if move.target not in _targets(state, figure, use):
        return Refusal("DV-09", _AIMS.get(use.effect, "That item needs no target."))
    if use.effect == "snare" and _SNARED in state.turn.used:
        return Refusal("DV-G17", "A trap may be used only once in a turn.")
    if use.effect == "snare" and not state.piles[MEAT]:
        return Refusal("DV-X01", "The Meat pile is empty.")
    if use.effect in ("scout", "gather") and not can_draw(
        state, "locations" if use.effect == "scout" else "resources"
    ):
        return Refusal("DV-G24", "There is nothing left for it to draw.")
    return None


def use_item(play: Venture, figure: Figure, move: Move) -> Flow:
    content, state, item = play.content, play.state, move.piece
    use = content.item_of[item].use
    assert use
    if use.effect != "snare":
        lift(state, item)
        discard(play, item)
    note(state, figure.seat, "use", item)
    text = f"{subject(content, figure.name)} uses {called(content, item)}."
    play.tell(Event("used", "DV-09", text, item, figure.name))
    match use.effect:
        case "heal":
            amount = throw(play, figure, Roll(use.dice), "DV-09", "to heal")
            heal(play, state.figures[move.target], amount, "DV-09")
        case "blast":
            foe = state.figures[move.target]
            hurt(play, foe, throw(play, figure, Roll(use.dice), "DV-09", "for damage"), "DV-09")
            settle(play, foe, figure)
        case "boost":
            figure.boosts[use.stat] = figure.boosts.get(use.stat, 0) + use.amount
        case "train":
            change(play, figure, use.stat, use.amount, "DV-09")
        case "rift":
            figures = with_companion(state, figure)
            for each in figures:
                withdraw(state, each)
            go(play, figures, move.target, "DV-G22", "rifted")
        case "hasten":
            state.turn.ap += use.amount
        case "snare":
            state.turn.used.append(_SNARED)
            yield from gain(play, figure, state.piles[MEAT].pop(), "DV-33")
        case "scout":
            for _ in range(use.amount):
                draw_to_hand(play, state.active, "locations", "DV-09")
        case "gather":
            for _ in range(use.amount):
                yield from gather(play, figure, "DV-09")


def _uses(actor: Actor) -> Iterator[Move]:
    for figure in actor.party.values():
        yield from uses(actor.content, actor.state, actor.seat, figure)


def _check(actor: Actor, move: Move) -> Refusal | None:
    if (holder := actor.holder(move.piece)) is None:
        return NOT_HELD
    return actor.check_ap() or check_use(actor.content, actor.state, holder, move)


def _use(actor: Actor, move: Move) -> Flow:
    holder = actor.holder(move.piece)
    assert holder
    actor.spend()
    return use_item(actor.play, holder, move)


USE = Action(_uses, _check, _use)
