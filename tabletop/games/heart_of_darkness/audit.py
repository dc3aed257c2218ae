"""Whether a state could have come from play. A save that fails this is damaged."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from tabletop.games.heart_of_darkness.content import GUARDIAN, SEATS, Content
from tabletop.games.heart_of_darkness.secrets import card_places
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.trading import goods
from tabletop.games.heart_of_darkness.vocabulary import NEEDS
from tabletop.rules.audit import differences, first_found, strangers


def audit(state: Island, content: Content) -> list[str]:
    steps = (_bad_terms, _strangers, _miscounts, _contradictions)
    return first_found(*(step(state, content) for step in steps))


def _bad_terms(state: Island, content: Content) -> Iterator[str]:
    if [player.seat for player in state.players] != list(range(SEATS)) or not state.seated:
        yield "the seats are impossible"
    if state.difficulty not in content.numbers.difficulties:
        yield f"there is no difficulty {state.difficulty!r}"
    if (state.scenario or 0) > len(content.campaign.scenarios):
        yield f"there is no scenario {state.scenario}"
    is_between = state.phase == "interlude"
    if is_between if state.results is None else state.scenario != len(state.results) + (not is_between):
        yield "the scenario does not match the campaign"


def _strangers(state: Island, content: Content) -> Iterator[str]:
    locations = content.paths(state.western).neighbours
    places = [*(each.location for each in state.living), *(body.location for body in state.bodies)]
    yield from strangers(
        ("location", [*places, *state.creatures.values(), *state.traps], locations),
        ("gate", state.gates, content.places.gates),
        ("creature", state.creatures, content.creatures),
        ("advancing creature", state.advancing, state.creatures),
        ("sprung trap", state.sprung, state.traps),
        ("site", state.sites, [site.at for site in content.scenario(state.scenario).sites]),
        ("body", [body.protagonist for body in state.bodies], state.fallen),
        (
            "quest",
            [quest for each in state.players for quest in each.quests + each.completed],
            content.quests,
        ),
        ("event", state.events, content.events),
        ("item", state.turn.prepared if state.turn else (), content.cards),
        ("place or need", [each.points_at for each in state.players], ["", *locations, *NEEDS]),
    )


def _miscounts(state: Island, content: Content) -> Iterator[str]:
    cast = [*(player.protagonist for player in state.living), *state.reserve, *state.fallen]
    yield from differences(cast, list(content.protagonists))
    for box, pile, heaps in card_places(content, state):
        yield from differences(chain(pile, *heaps), box)
    if any(damage >= content.numbers.gate_strength for damage in state.gates.values()):
        yield "a gate stands with more damage than it can hold"
    if bool(state.guardian_health) != (GUARDIAN in state.creatures):
        yield "the guardian's health does not match the board"


def _contradictions(state: Island, content: Content) -> Iterator[str]:
    for player in state.players:
        if not player.protagonist and (player.location or player.hand_size or player.owes_discard):
            yield f"player {player.seat + 1} has a hand or a place, but no protagonist"
        if (player.protagonist and not player.seated) or (player.owes_discard and not player.cards):
            yield f"seat {player.seat + 1} is impossible"
        held = player.cards + player.curses
        if any(
            Counter(known) - Counter(held)
            for memory in state.memories
            if (known := memory.hands[player.seat])
        ):
            yield f"someone remembers a card that player {player.seat + 1} does not hold"
    if state.active and not (state.phase == "actions" and state.active.seated):
        yield "a turn is under way that cannot be"
    if trade := state.trade:
        traders = [state.players[seat] for seat in trade.seats]
        is_open = state.active is traders[0] is not traders[1] and trade.deciding in trade.seats
        if not is_open or any(
            not trader.protagonist or Counter(passing) - Counter(goods(trader))
            for trader, passing in zip(traders, trade.passing, strict=True)
        ):
            yield "the trade is impossible"
