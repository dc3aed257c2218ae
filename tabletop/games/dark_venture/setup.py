"""The options, the decks, the choice of heroes and the first deal (DV-G06)."""

from bisect import insort
from collections.abc import Mapping
from typing import get_args

from tabletop.games.dark_venture.asides import with_asides
from tabletop.games.dark_venture.cards import dig, shuffle_back, tell_drawn
from tabletop.games.dark_venture.content import HAND_DECKS, Content, DeckName, Length, cards_of
from tabletop.games.dark_venture.figures import place
from tabletop.games.dark_venture.quests import refill
from tabletop.games.dark_venture.state import Player, Turn, Venture, World
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.games.dark_venture.vocabulary import BECOME
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow, one_of
from tabletop.rules.decks import Deck
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.options import Options, read_choice, refuse_unknown


def modes(players: int) -> tuple[str, ...]:
    """The default first."""
    return ("solo",) if players == 1 else ("competitive", "co-op")


def read_options(players: int, options: Mapping[str, object]) -> Options:
    refuse_unknown(options, ("mode", "length"))
    return {
        "mode": read_choice("mode", options.get("mode", modes(players)[0]), modes(players)),
        "length": read_choice("length", options.get("length", "short"), get_args(Length)),
    }


def full_piles(content: Content) -> dict[str, list[str]]:
    """DV-26."""
    return {item.name: cards_of(item)[::-1] for item in content.items.values() if item.source == "pile"}


def set_up(content: Content, players: int, options: Options, chance: Chance) -> World:
    """DV-24, DV-25."""
    decks = {name: Deck(chance.shuffled(cards)) for name, cards in content.decks.items()}
    characters, offered = decks["characters"].pile, content.numbers.heroes_offered
    heroes = [card for card in characters if content.is_a(card, "hero")][: players * offered]
    characters[:] = [card for card in characters if card not in heroes]
    first = chance.below(players)
    return World(
        mode=options["mode"],
        length=options["length"],
        players=[
            Player(seat, {deck: [] for deck in HAND_DECKS}, heroes[seat::players]) for seat in range(players)
        ],
        first=first,
        turn=Turn(first),
        decks=decks,
        piles=full_piles(content),
        map={CROSSROADS: (0, 0)},
    )


def hero_step(play: Venture) -> Flow:
    state, player = play.state, play.state.active
    if player.hero:
        _deal(play)
        return
    moves = [Move(player.seat, BECOME, hero) for hero in player.offered]
    refusal = Refusal("DV-G06", "First choose one of the heroes that you were dealt.")
    question = one_of(moves, topic="hero", prompt="Choose your hero.", refusal=refusal, suggested=moves[0])
    player.hero = (yield with_asides(state, question)).piece
    others, player.offered = [card for card in player.offered if card != player.hero], []
    for card in others:
        shuffle_back(play, card)
    place(play, player.hero, CROSSROADS, "DV-G06", seat=player.seat)
    state.turn = Turn((player.seat + 1) % len(state.players))


def _deal(play: Venture) -> None:
    state = play.state
    for seat in state.seats_from(state.first):
        for deck, count in play.content.numbers.first_hand.items():
            for number in range(count):
                _deal_card(play, state.players[seat], deck, is_first=number == 0)
        refill(play, state.players[seat], "DV-G06")
    state.phase = "round-start"


def _deal_card(play: Venture, player: Player, deck: DeckName, is_first: bool) -> None:
    """One of the locations is from the expansion (DV-G04)."""
    locations = play.content.locations
    card = dig(play, deck, lambda card: deck != "locations" or locations[card].expansion == is_first)
    if card:
        insort(player.hand[deck], card)
        tell_drawn(play, player, deck, card, "DV-G06")
