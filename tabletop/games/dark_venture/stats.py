"""What a character's numbers come to, and whom it will fight. All of it works on a view."""

from collections.abc import Iterable
from math import ceil

from tabletop.games.dark_venture.content import STATS, Content, Modifier, Stat
from tabletop.games.dark_venture.state import Figure, World


def is_usable(state: World, item: str) -> bool:
    """DV-G32."""
    return state.marks.get(item) != "soul"


def companion(state: World, figure: Figure) -> Figure | None:
    """The follower of a player's hero, if it is here and awake."""
    if figure.seat is None:
        return None
    player = state.players[figure.seat]
    if figure.name != player.hero or not player.follower:
        return None
    follower = state.figures[player.follower]
    return follower if follower.at == figure.at and not follower.unconscious else None


def bonus(content: Content, state: World, figure: Figure, modifier: Modifier) -> int:
    """From its card, its items and its follower."""
    total = content.character_of[figure.name].modifiers.get(modifier, 0)
    for card in figure.items:
        item = content.item_of[card]
        if modifier in item.modifiers and (card in figure.equipped if item.slot else is_usable(state, card)):
            total += item.modifiers[modifier]
            if modifier == ("attack" if item.slot == "weapon" else "armour"):
                total += state.upgrades.get(card, 0)
    if follower := companion(state, figure):
        total += content.character_of[follower.name].aura.get(modifier, 0)
    return total


def own_attribute(content: Content, figure: Figure, stat: Stat) -> int:
    """As printed, with its permanent changes."""
    return content.character_of[figure.name].attributes[STATS.index(stat)] + figure.changes.get(stat, 0)


def attribute(content: Content, state: World, figure: Figure, stat: Stat) -> int:
    """With every bonus that counts now."""
    boost = figure.boosts.get(stat, 0) if is_fighting(state, figure) else 0
    return max(0, own_attribute(content, figure, stat) + bonus(content, state, figure, stat) + boost)


def attack_bonus(content: Content, state: World, figure: Figure, target: Figure | None = None) -> int:
    total = bonus(content, state, figure, "attack")
    if target:
        faction = content.character_of[target.name].faction
        for card in figure.equipped:
            total += content.item_of[card].bane.get(faction, 0)
            total += state.banes.get(card, 0) if faction == "Bohmerk" else 0
    return total


def armour(content: Content, state: World, figure: Figure, attacker: Figure | None = None) -> int:
    pierced = bonus(content, state, attacker, "pierce") if attacker else 0
    return max(0, bonus(content, state, figure, "armour") - pierced)


def slots(content: Content, state: World, figure: Figure) -> int:
    """DV-18, DV-G11."""
    if state.is_hero(figure):
        return content.numbers.hero_slots
    return content.numbers.other_slots if content.character_of[figure.name].weapon_holding else 0


def slots_filled(content: Content, items: Iterable[str]) -> int:
    kinds = [content.item_of[card].kind for card in items]
    resources = kinds.count("resource")
    return len(kinds) - resources + ceil(resources / content.numbers.resources_per_slot)


def has_room(content: Content, state: World, figure: Figure, item: str, instead_of: str = "") -> bool:
    room = slots(content, state, figure)
    if len(figure.items) < room:
        return True
    items = [card for card in figure.items if card != instead_of]
    return slots_filled(content, [*items, item]) <= room


def is_fighting(state: World, figure: Figure) -> bool:
    combat = state.combat
    return combat is not None and (figure.name in combat.party or figure.name in combat.foes)


def opponents(state: World, figure: Figure) -> list[Figure]:
    """The other side of the combat that it is in."""
    if state.combat is None or not is_fighting(state, figure):
        return []
    names = state.combat.foes if figure.name in state.combat.party else state.combat.party
    return [state.figures[name] for name in names]


def can_fight(figure: Figure) -> bool:
    return not figure.unconscious and not figure.protected


def is_abroad(figure: Figure) -> bool:
    """Whether it is an NPC on the map, awake and free."""
    return figure.seat is None and bool(figure.at) and can_fight(figure)


def is_aggressive(content: Content, figure: Figure, seat: int | None = None) -> bool:
    """DV-20: toward that player, or with None toward anyone."""
    temper = content.character_of[figure.name].temper
    if figure.seat is not None or temper == "inert":
        return False
    has_grudge = figure.grudge is not None and seat in (None, figure.grudge)
    return temper == "aggressive" or figure.riled or bool(figure.enraged) or has_grudge


def is_hostile(content: Content, npc: Figure, figure: Figure) -> bool:
    """Whether an NPC would start combat with a player's character (DV-G14)."""
    if figure.seat is None or not (can_fight(npc) and is_aggressive(content, npc, figure.seat)):
        return False
    is_kin = content.character_of[npc.name].faction == content.character_of[figure.name].faction
    return not is_kin or bool(npc.enraged) or npc.grudge == figure.seat


def is_guarding(content: Content, guard: Figure, other: Figure) -> bool:
    """The Eggman Soldier and his King, while both are NPCs in one location (DV-G21)."""
    is_his = content.character_of[guard.name].guards == content.kind_of(other.name)
    return is_his and guard.seat is other.seat is None and guard.at == other.at


def kill_points(content: Content, figure: Figure) -> int:
    """DV-G04, DV-G15, DV-G27. The storybook has its own rewards for some."""
    card, numbers = content.character_of[figure.name], content.numbers
    if figure.seat is not None or card.role != "enemy" or card.temper == "inert" or not figure.bounty:
        return 0
    return numbers.mighty_points if card.health >= numbers.mighty_health else numbers.kill_points
