"""Whether a state could have come from play. A save that fails this is damaged."""

from collections.abc import Iterator

from tabletop.games.dark_venture.content import HAND_DECKS, Content
from tabletop.games.dark_venture.day import rounds
from tabletop.games.dark_venture.land import distances
from tabletop.games.dark_venture.secrets import every_card
from tabletop.games.dark_venture.setup import full_piles, modes
from tabletop.games.dark_venture.state import Combat, World
from tabletop.games.dark_venture.stats import slots, slots_filled
from tabletop.games.dark_venture.story.audit import faults as story_faults
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.rules.audit import differences, first_found, strangers


def audit(state: World, content: Content) -> list[str]:
    steps = (_bad_terms, _miscounts, _strangers, _bad_players, _bad_figures, story_faults)
    return first_found(*(step(state, content) for step in steps))


def _bad_terms(state: World, content: Content) -> Iterator[str]:
    seats = range(len(state.players))
    named = [state.first, state.turn.seat, *(threat.seat for threat in state.threats)]
    named += [seat for combat in _combats(state) for seat in combat.invited]
    named += [figure.seat for figure in state.figures.values() if figure.seat is not None]
    if [player.seat for player in state.players] != list(seats) or any(seat not in seats for seat in named):
        yield "the seats are impossible"
    if state.mode not in modes(len(seats)):
        yield f"the game cannot be {state.mode}"
    if not 1 <= state.round <= rounds(content, state):
        yield f"there is no round {state.round}"
    has_omen_due = state.phase in ("heroes", "round-start")
    if len(state.omens) > state.round - has_omen_due:
        yield "there are more omens than rounds"
    if state.decks.keys() != content.decks.keys() or state.piles.keys() != full_piles(content).keys():
        yield "a deck or a pile is missing"
    if any(player.hand.keys() != set(HAND_DECKS) for player in state.players):
        yield "a hand is impossible"


def _combats(state: World) -> list[Combat]:
    return [state.combat, *state.brewing] if state.combat else state.brewing


def _miscounts(state: World, content: Content) -> Iterator[str]:
    box = [*content.locations, *content.character_of, *content.item_of, *content.quests]
    cards = list(every_card(state))
    if len(cards) != len(box) or set(cards) != set(box):
        yield from differences(cards, box)


def _strangers(state: World, content: Content) -> Iterator[str]:
    players, figures = state.players, state.figures.values()
    heaps = [(name, deck.pile + deck.discards) for name, deck in state.decks.items()]
    heaps += [heap for player in players for heap in player.hand.items()]
    heaps += [(held.kind, [held.name]) for player in players for held in player.quests]
    heaps += [("characters", player.offered) for player in players]
    for deck, cards in heaps:
        yield from (f"{card!r} is among the {deck}" for card in cards if content.deck_of.get(card) != deck)
    for kind, cards in state.piles.items():
        yield from (f"{card!r} is in the {kind} pile" for card in cards if content.kind_of(card) != kind)
    items = [item for heap in (*state.ground.values(), *(each.items for each in figures)) for item in heap]
    # A new timeline lifts everything to nowhere for a while (DV-A083).
    places = [*state.ground, *state.searched, *(each.at for each in figures)]
    places += [combat.at for combat in _combats(state)]
    yield from strangers(
        ("location", state.places, content.locations),
        ("location in play", places, ["", *state.places]),
        ("character", state.figures, content.character_of),
        ("item", [*items, *(item for each in figures for item in each.kit)], content.item_of),
        ("omen", state.omens, content.omens),
        ("card", [card for player in players for _, card in player.deeds], content.labels),
    )
    if CROSSROADS not in state.map or len(set(state.map.values())) != len(state.map):
        yield "the map is impossible"
    elif len(distances(state, [CROSSROADS])) != len(state.map):
        yield "the map is in pieces"


def _bad_players(state: World, content: Content) -> Iterator[str]:
    for player in state.players:
        owned = sorted(name for name, figure in state.figures.items() if figure.seat == player.seat)
        is_choosing = state.phase == "heroes" and bool(player.offered) and not player.follower
        if owned != sorted(filter(None, (player.hero, player.follower))) or not (player.hero or is_choosing):
            yield f"the characters of player {player.seat + 1} are impossible"
        elif player.hero and state.is_turn_of(player.seat) and state.hero(player.seat).unconscious:
            yield f"player {player.seat + 1} is taking a turn while unconscious"


def _bad_figures(state: World, content: Content) -> Iterator[str]:
    for name, figure in state.figures.items():
        worn = [content.item_of[item].slot for item in figure.equipped if item in figure.items]
        if figure.name != name or figure.health > figure.max_health:
            yield f"{name!r} is impossible"
        if None in worn or len(set(worn)) != len(figure.equipped):
            yield f"{name!r} cannot have that equipped"
        if slots_filled(content, figure.items) > slots(content, state, figure):
            yield f"{name!r} holds too much"
    if combat := state.combat:
        sides = sorted(combat.party + combat.foes)
        there = [figure.name for figure in state.figures_at(combat.at)]
        is_unready = bool(combat.order) and (sorted(combat.order) != sides or bool(combat.invited))
        if is_unready or len(set(sides)) != len(sides) or any(name not in there for name in sides):
            yield "the combat is impossible"
