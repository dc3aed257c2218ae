"""A combat, one battle turn to a flow."""

from collections.abc import Iterator

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.asides import with_asides
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.death import settle
from tabletop.games.dark_venture.dice import attack_roll, damage, flee_roll, passes, throw
from tabletop.games.dark_venture.figures import go, with_companion, withdraw
from tabletop.games.dark_venture.fortunes import hurt
from tabletop.games.dark_venture.handling import check_equip, equips
from tabletop.games.dark_venture.inventory import equip
from tabletop.games.dark_venture.land import neighbours
from tabletop.games.dark_venture.muster import invite, roll_first_strike
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Combat, Figure, Venture, World
from tabletop.games.dark_venture.stats import is_aggressive, is_hostile, opponents
from tabletop.games.dark_venture.story import bridge, fights, pond
from tabletop.games.dark_venture.uses import check_use, use_item, uses
from tabletop.rules.decision import Decision, Flow, Offer, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def combat_step(play: Venture, combat: Combat) -> Flow:
    state = play.state
    if not combat.party or not combat.foes:
        for name in (*combat.party, *combat.foes):
            withdraw(state, state.figures[name])
        state.combat = None
        play.tell(Event("combat-ended", "DV-G12", "The fight is over.", target=combat.at))
    elif combat.invited:
        yield from invite(play, combat)
    elif not combat.order:
        roll_first_strike(play, combat)
    else:
        figure = state.figures[combat.order[0]]
        if figure.seat is not None:
            yield from _battle_turn(play, figure, figure.seat)
        elif play.content.character_of[figure.name].temper != "inert":
            yield from _npc_turn(play, figure)
        if figure.name in combat.order:
            combat.order.append(combat.order.pop(0))


def _strike(play: Venture, figure: Figure, target: Figure) -> Flow:
    """DV-12, DV-13."""
    content, state = play.content, play.state
    if play.witness:
        text = f"{subject(content, figure.name)} attacks {called(content, target.name)}."
        play.tell(Event("attacked", "DV-12", text, figure.name, target.name))
    total = throw(play, figure, attack_roll(content, state, figure, target), "DV-12", "to attack")
    hurt(play, target, damage(content, state, figure, target, total), "DV-13")
    yield from fights.struck(play, figure, target)
    settle(play, target, figure)


def _npc_turn(play: Venture, npc: Figure) -> Flow:
    """DV-G12, DV-G14, DV-G27. It spares its own faction while there is anyone else to strike."""
    content, state = play.content, play.state
    foes = opponents(state, npc)
    if is_aggressive(content, npc):
        foes = [foe for foe in foes if foe.seat is None or is_hostile(content, npc, foe)] or foes
    foes = [foe for foe in foes if foe.name == npc.prey] or foes
    if len(foes) == 1:
        return (yield from _strike(play, npc, foes[0]))
    least = min(foe.health for foe in foes)
    moves = [Move(state.turn.seat, verbs.ATTACK, npc.name, foe.name) for foe in foes if foe.health == least]
    move = yield from choose(
        moves,
        topic="target",
        prompt=f"Whom does {called(content, npc.name)} attack?",
        refusal=Refusal("DV-G27", "An NPC attacks one of those with the least health."),
        suggested=moves[0],
    )
    yield from _strike(play, npc, state.figures[move.target])


def _battle_turn(play: Venture, figure: Figure, seat: int) -> Flow:
    """DV-G12."""
    content, state = play.content, play.state
    offer = Offer(
        lambda: _battle_moves(content, state, figure, seat),
        lambda move: _check_battle_move(content, state, figure, move),
    )
    # The weakest first, but an egg can wait.
    foe = min(
        opponents(state, figure),
        key=lambda foe: (content.character_of[foe.name].temper == "inert", foe.health),
    )
    move = Move(seat, verbs.ATTACK, figure.name, foe.name)
    if len(offer.moves) > 1:
        prompt = f"{subject(content, figure.name)} may attack, use or equip an item, or flee."
        move = yield with_asides(state, Decision(seat, "battle", prompt, "DV-G12", offer, suggested=move))
    if move.verb == verbs.ATTACK:
        yield from _strike(play, figure, state.figures[move.target])
    elif move.verb == verbs.USE:
        yield from use_item(play, figure, move)
    elif move.verb == verbs.EQUIP:
        equip(play, figure, move.piece, "DV-G12")
    elif move.verb == verbs.FLEE:
        _flee(play, figure, move.target)
    else:
        yield from pond.throw(play, figure, move)
        for foe in opponents(state, figure):
            settle(play, foe, figure)


def _battle_moves(content: Content, state: World, figure: Figure, seat: int) -> Iterator[Move]:
    yield from (Move(seat, verbs.ATTACK, figure.name, foe.name) for foe in opponents(state, figure))
    yield from (Move(seat, verbs.FLEE, figure.name, to) for to in neighbours(state, figure.at))
    yield from uses(content, state, seat, figure)
    yield from equips(content, seat, figure, figure.items)
    yield from pond.throws(content, state, figure)


def _check_battle_move(content: Content, state: World, figure: Figure, move: Move) -> Refusal | None:
    if move.verb == pond.THROW:
        return pond.check_throw(content, state, figure, move)
    if move.verb in (verbs.USE, verbs.EQUIP):
        if move.piece not in figure.items:
            return Refusal("DV-G12", f"{subject(content, figure.name)} does not hold that.")
        return (check_use if move.verb == verbs.USE else check_equip)(content, state, figure, move)
    if move.verb not in (verbs.ATTACK, verbs.FLEE):
        return Refusal("DV-G12", "A battle turn is to attack, to use or equip an item, or to flee.")
    if move.piece != figure.name:
        return Refusal("DV-11", f"This battle turn is for {called(content, figure.name)}.")
    if move.verb == verbs.ATTACK:
        is_foe = any(foe.name == move.target for foe in opponents(state, figure))
        return None if is_foe else Refusal("DV-G27", "Attack a character on the other side of this combat.")
    if move.target not in neighbours(state, figure.at):
        return Refusal("DV-G13", "You can flee only to a location that is next to this one.")
    if bridge.needs_crossing(state, figure, move.target):
        return Refusal("DV-G27", "There is no fleeing over the bridge.")
    return None


def _flee(play: Venture, figure: Figure, to: str) -> None:
    """DV-G13, DV-G26."""
    state = play.state
    if not passes(play, figure, flee_roll(play.content, state, figure), "DV-G13", "to flee"):
        return
    figures = [each for each in with_companion(state, figure) if not bridge.needs_crossing(state, each, to)]
    for each in figures:
        withdraw(state, each)
    if state.is_hero(figure) and state.is_turn_of(figure.seat):
        state.turn.fled = True
    go(play, figures, to, "DV-G13", "fled")
