"""Darkness, damage to gates and protagonists, and death."""

from bisect import insort

from tabletop.games.heart_of_darkness.content import Stat
from tabletop.games.heart_of_darkness.goals import Decided
from tabletop.games.heart_of_darkness.state import Body, Island, Ordeal, Player
from tabletop.games.heart_of_darkness.stats import current, damage, subject, the
from tabletop.rules.events import Event
from tabletop.rules.words import capital


def set_darkness(play: Ordeal, level: int, rule: str) -> None:
    way = "rises" if level > play.state.darkness else "falls"
    play.state.darkness = level
    play.tell(Event("darkness", rule, f"Darkness {way} to {level}."))
    if level > play.content.numbers.darkness_limit:
        raise Decided("HD-131", "Darkness has swallowed the island.")


def raise_darkness(play: Ordeal, rule: str) -> None:
    set_darkness(play, play.state.darkness + 1, rule)


def damage_gate(play: Ordeal, gate: str, by: str) -> None:
    """HD-104 to HD-106."""
    gates = play.state.gates
    gates[gate] += 1
    if gates[gate] < play.content.numbers.gate_strength:
        play.tell(Event("battered", "HD-104", f"{capital(the(by))} damages {the(gate)}.", by, gate))
    else:
        del gates[gate]
        play.tell(Event("breached", "HD-105", f"{capital(the(by))} destroys {the(gate)}.", by, gate))
        raise_darkness(play, "HD-106")


def hurt(play: Ordeal, player: Player, stat: Stat, rule: str, cause: str) -> None:
    _add_damage(player, stat, 1)
    play.tell(
        Event(
            "hurt",
            rule,
            f"{subject(play.content, player)} loses 1 {stat} to {cause}.",
            player.protagonist,
            stat,
        )
    )
    if current(play.content, play.state, player, stat) <= 0:
        die(play, player, "HD-119" if stat == "strength" else "HD-120")


def heal(play: Ordeal, player: Player, stat: Stat, amount: int) -> None:
    amount = min(amount, damage(player, stat))
    _add_damage(player, stat, -amount)
    text = f"{subject(play.content, player)} regains {amount} {stat}."
    play.tell(Event("healed", "HD-G08", text, player.protagonist, stat))


def _add_damage(player: Player, stat: Stat, amount: int) -> None:
    if stat == "strength":
        player.strength_damage += amount
    else:
        player.sanity_damage += amount


def die(play: Ordeal, player: Player, rule: str) -> None:
    """HD-122 to HD-126."""
    state, protagonist, location = play.state, player.protagonist, player.location
    text = f"{subject(play.content, player)} dies at {the(location)}."
    if state.trade and player.seat in state.trade.seats:  # of the curses for breaking the Silence
        first, second = (state.players[seat].protagonist for seat in state.trade.seats)
        state.trade = None
        play.tell(Event("trade-closed", "HD-G21", "The trade is broken off.", first, second))
    if player.curses:
        state.curses.pile += player.curses
        play.shuffle(state.curses.pile)
    state.bodies.append(Body(protagonist, location, player.cards, player.seat))
    insort(state.fallen, protagonist)
    player.deaths += 1
    if state.turn:
        state.turn.use(f"died {protagonist}")  # HD-127
    clear_protagonist(state, player)
    play.tell(Event("died", rule, text, protagonist, location))
    raise_darkness(play, "HD-126")


def clear_protagonist(state: Island, player: Player) -> None:
    """The caller has found a place for the cards."""
    player.protagonist = player.location = player.points_at = ""
    player.speaks_until = ""
    player.strength_damage = player.sanity_damage = player.traps = 0
    player.cards, player.curses, player.owes_discard = [], [], False
    for memory in state.memories:
        memory.hands[player.seat] = []
