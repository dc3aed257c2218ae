"""Smelting, forging and upgrading, and making a wooden shield."""

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import NOT_HELD, Actor, ByCharacter
from tabletop.games.dark_venture.cards import can_draw, dig
from tabletop.games.dark_venture.content import ISLE_FORGE, METAL, ORE, WOOD, WOODEN_SHIELD, Craft
from tabletop.games.dark_venture.dice import passes, upgrade_roll
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.handling import SOUL_BOUND
from tabletop.games.dark_venture.inventory import gain, spend, spendable
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import is_usable
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_FORGED = frozenset({"sword", "tool", "shield"})
_UPGRADED = frozenset({"sword", "shield"})


def craft_cost(figure: Figure, craft: Craft) -> int:
    """DV-36, DV-X22, DV-G33."""
    return 0 if figure.at == ISLE_FORGE and craft != "forge" else 1


def _check_stock(actor: Actor, figure: Figure, kind: str, count: int, rule: str) -> Refusal | None:
    if len(spendable(actor.content, actor.state, figure, kind)) < count:
        return Refusal(rule, f"{actor.who(figure)} needs {count} {kind} for that.")
    return None


def _check_workshop(actor: Actor, figure: Figure, craft: Craft) -> Refusal | None:
    """DV-34, DV-G33."""
    content, state = actor.content, actor.state
    held = [item for each in actor.party.values() if each.at == figure.at for item in each.items]
    tools = (item for item in (*held, *state.ground.get(figure.at, ())) if is_usable(state, item))
    if figure.at != ISLE_FORGE and not any(craft in content.item_of[item].crafts for item in tools):
        tool = next(item.name for item in content.items.values() if craft in item.crafts)
        return Refusal("DV-G33", f"That is done at the {ISLE_FORGE}, or with the {tool}.")
    return actor.check_ap(craft_cost(figure, craft))


def _pay(actor: Actor, figure: Figure, kind: str, count: int, rule: str) -> None:
    for card in spendable(actor.content, actor.state, figure, kind)[:count]:
        spend(actor.play, figure, card, rule)


def _check_smelt(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    if not actor.state.piles[METAL]:
        return Refusal("DV-X01", "The Metal pile is empty.")
    return _check_stock(actor, figure, ORE, 1, "DV-35") or _check_workshop(actor, figure, "smelt")


def _smelt(actor: Actor, figure: Figure, _: str) -> Flow:
    """DV-32, DV-35."""
    actor.spend(craft_cost(figure, "smelt"))
    _pay(actor, figure, ORE, 1, "DV-35")
    metal = actor.state.piles[METAL].pop()
    note(actor.state, actor.seat, "smelt", metal)
    yield from gain(actor.play, figure, metal, "DV-35")


def _check_forge(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    if not can_draw(actor.state, "items"):
        return Refusal("DV-G24", "There are no items left to forge.")
    count = actor.content.numbers.forge_metal
    return _check_stock(actor, figure, METAL, count, "DV-36") or _check_workshop(actor, figure, "forge")


def _forge(actor: Actor, figure: Figure, _: str) -> Flow:
    """DV-36. What the deck holds is a secret, so it is offered even if it will find nothing (DV-X22)."""
    content = actor.content
    item = dig(actor.play, "items", lambda card: not _FORGED.isdisjoint(content.item_of[card].classes))
    if item is None:
        actor.tell("nothing", "DV-X22", figure, "finds nothing left to forge, and spends nothing")
        return
    actor.spend(craft_cost(figure, "forge"))
    _pay(actor, figure, METAL, content.numbers.forge_metal, "DV-36")
    note(actor.state, actor.seat, "forge", item)
    yield from gain(actor.play, figure, item, "DV-36")


def _upgrades(actor: Actor) -> list[Move]:
    item_of = actor.content.item_of
    held = (item for figure in actor.party.values() for item in figure.items)
    return [
        actor.move(verbs.UPGRADE, item) for item in held if not _UPGRADED.isdisjoint(item_of[item].classes)
    ]


def _check_upgrade(actor: Actor, move: Move) -> Refusal | None:
    if (figure := actor.holder(move.piece)) is None:
        return NOT_HELD
    if _UPGRADED.isdisjoint(actor.content.item_of[move.piece].classes):
        return Refusal("DV-37", "Only a sword or a shield can be upgraded.")
    if move.piece in actor.state.upgrades:
        return Refusal("DV-38", "An item can be upgraded only once.")
    if not is_usable(actor.state, move.piece):
        return SOUL_BOUND
    count = actor.content.numbers.upgrade_metal
    return _check_stock(actor, figure, METAL, count, "DV-37") or _check_workshop(actor, figure, "upgrade")


def _upgrade(actor: Actor, move: Move) -> Flow:
    content, numbers, item = actor.content, actor.content.numbers, move.piece
    figure = actor.holder(item)
    assert figure
    actor.spend(craft_cost(figure, "upgrade"))
    _pay(actor, figure, METAL, numbers.upgrade_metal, "DV-37")
    is_good = passes(actor.play, figure, upgrade_roll(content, actor.state, figure), "DV-37", "to upgrade")
    amount = actor.state.upgrades[item] = numbers.good_upgrade if is_good else numbers.poor_upgrade
    note(actor.state, actor.seat, "upgrade", item)
    text = f"{actor.who(figure)} upgrades {called(content, item)} by {amount}."
    actor.play.tell(Event("upgraded", "DV-37", text, item, figure.name, amount=amount))
    return no_questions()


def _check_carve(actor: Actor, figure: Figure, _: str) -> Refusal | None:
    if not actor.state.piles[WOODEN_SHIELD]:
        return Refusal("DV-G33", "Every wooden shield is in play.")
    return _check_stock(actor, figure, WOOD, actor.content.numbers.shield_wood, "DV-G17") or actor.check_ap()


def _carve(actor: Actor, figure: Figure, _: str) -> Flow:
    """DV-G17."""
    actor.spend()
    _pay(actor, figure, WOOD, actor.content.numbers.shield_wood, "DV-G17")
    shield = actor.state.piles[WOODEN_SHIELD].pop()
    note(actor.state, actor.seat, "carve", shield)
    yield from gain(actor.play, figure, shield, "DV-G17")


SMELT = ByCharacter(verbs.SMELT, _check_smelt, _smelt).action
FORGE = ByCharacter(verbs.FORGE, _check_forge, _forge).action
UPGRADE = Action(_upgrades, _check_upgrade, _upgrade)
CARVE = ByCharacter(verbs.CARVE, _check_carve, _carve).action
