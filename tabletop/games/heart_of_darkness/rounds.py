"""The Spawn and Advance phases, one card or one creature to a flow."""

from tabletop.games.heart_of_darkness.content import GUARDIAN, KINDS, Content, Kind, Spawn, SpawnEvent
from tabletop.games.heart_of_darkness.creatures import (
    clear_sprung_traps,
    is_hunter,
    next_step,
    supply,
    take_step,
)
from tabletop.games.heart_of_darkness.curses import feel
from tabletop.games.heart_of_darkness.hands import restock
from tabletop.games.heart_of_darkness.harm import damage_gate, hurt
from tabletop.games.heart_of_darkness.silence import hush
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Phase
from tabletop.games.heart_of_darkness.stats import the
from tabletop.games.heart_of_darkness.tide import sweep, turn_tide
from tabletop.games.heart_of_darkness.vocabulary import PLACE
from tabletop.rules.decision import Asking, Flow, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def enter_phase(play: Ordeal, phase: Phase, text: str) -> None:
    clear_sprung_traps(play)
    hush(play)
    play.state.phase = phase
    play.tell(Event("phase", "HD-18", text, phase))


def begin_round(play: Ordeal) -> None:
    """HD-26."""
    play.state.spawns_due = len(play.state.seated)
    enter_phase(play, "spawn", f"Round {play.state.round}. The island stirs.")


def band(content: Content, darkness: int) -> int:
    """Which of a spawn card's bands counts, from 0 at the top (HD-27, HD-G03)."""
    return (darkness >= content.numbers.middle_band) + (darkness >= content.numbers.bottom_band)


def spawn_step(play: Ordeal) -> Flow:
    state, content = play.state, play.content
    restock(play, state.spawns, "spawn", min(1, state.spawns_due))
    if not (state.spawns_due and state.spawns.pile):
        enter_phase(play, "actions", "The survivors act.")
        return
    card = play.draw(state.spawns.pile, "a spawn card")
    state.spawns_due -= 1
    for memory in state.memories:
        while card in memory.spawns:
            memory.spawns.remove(card)
    if card in content.events:
        _begin_event(play, content.events[card])
    else:
        yield from _spawn(play, content.spawns[card])


def _begin_event(play: Ordeal, event: SpawnEvent) -> None:
    """HD-35, HD-G34."""
    state = play.state
    state.events.append(event.name)
    play.tell(Event("spawn-card", "HD-35", f"{event.name}: {event.text}", event.name))
    if event.effect == "tremor" and state.gates:
        order = play.content.map_order
        damage_gate(play, min(state.gates, key=lambda gate: (state.gates[gate], order[gate])), event.name)
    elif event.effect == "wave":
        sweep(play)


def _spawn(play: Ordeal, card: Spawn) -> Flow:
    """HD-28 to HD-34."""
    state, content = play.state, play.content
    state.spawns.discards.append(card.name)
    play.tell(Event("spawn-card", "HD-27", "", card.name, card.at))
    wanted = card.bands[band(content, state.darkness)]
    kind = wanted if supply(content, state, wanted) else (yield from _substitute(play, wanted, card.at))
    if kind:
        creature = supply(content, state, kind)[0]
        state.creatures[creature] = card.at
        if kind == "guardian":
            state.guardian_health = state.darkness
        text = f"{'The' if creature == GUARDIAN else 'A'} {kind} rises at {the(card.at)}."
        play.tell(Event("spawned", "HD-28", text, creature, card.at))
    if wanted == "guardian" != kind:
        state.guardian_health = state.darkness
        play.tell(Event("renewed", "HD-33", f"The Guardian's health is now {state.darkness}.", GUARDIAN))


def _substitute(play: Ordeal, wanted: Kind, location: str) -> Asking[Kind | None]:
    """HD-32, HD-G25."""
    state = play.state
    seat = max(state.seated, key=lambda player: (player.last_turn, -player.seat)).seat
    kinds = [kind for kind in reversed(KINDS) if supply(play.content, state, kind)]
    if not kinds:
        return None
    moves = [Move(seat, PLACE, kind, location) for kind in kinds]
    move = yield from choose(
        moves,
        topic="substitute",
        prompt=f"The supply has no {wanted}. Choose what rises at {the(location)} instead.",
        refusal=Refusal("HD-32", "Choose a kind of creature that is still in the supply."),
        suggested=moves[0],
    )
    return kinds[moves.index(move)]


def advance_order(content: Content, state: Island) -> list[str]:
    """HD-98, HD-G14."""
    on_board = [creature for creature in content.creatures if creature in state.creatures]
    return sorted(
        on_board,
        key=lambda each: (KINDS.index(content.creatures[each]), content.map_order[state.creatures[each]]),
    )


def begin_advance(play: Ordeal) -> None:
    """HD-97."""
    state = play.state
    state.advancing = advance_order(play.content, state)
    enter_phase(play, "advance", "The creatures advance.")
    for player in state.living:
        if not state.is_clear(player.location):
            hurt(play, player, "sanity", "HD-97", "the horror so close")


def advance_step(play: Ordeal) -> Flow:
    state, content = play.state, play.content
    if state.advancing:
        creature = state.advancing.pop(0)
        if is_hunter(content, creature) and not state.players_at(state.creatures[creature]):
            for player in state.living:
                feel(play, player, "scent")
        take_step(play, creature, next_step(content, state, creature))
    else:
        _end_round(play)
    yield from ()


def _end_round(play: Ordeal) -> None:
    state = play.state
    clear_sprung_traps(play)
    for event in list(state.events):
        state.events.remove(event)
        state.spawns.discards.append(event)
        play.tell(Event("event-over", "HD-G10", "", event))
    turn_tide(play)
    if state.hailed_in == state.round - 1:
        state.boat_ready = True
        play.tell(Event("boat-ready", "HD-138", "The boat is ready.", "", play.content.places.harbor))
    for player in state.players:
        player.has_played = False
        if player.pointed_in < state.round:
            player.points_at = ""
    state.round += 1
    begin_round(play)
