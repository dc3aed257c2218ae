"""Sets up only the pieces that a test is about. The rest stay in the decks."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from tabletop.games import game_named
from tabletop.games.dark_venture import stats
from tabletop.games.dark_venture.content import HAND_DECKS
from tabletop.games.dark_venture.game import DarkVenture
from tabletop.games.dark_venture.secrets import every_card
from tabletop.games.dark_venture.setup import full_piles, modes
from tabletop.games.dark_venture.state import Figure, HeldQuest, Player, Turn, World
from tabletop.games.dark_venture.story.content import CROSSROADS, Storybook
from tabletop.rules.chance import Chance
from tabletop.rules.decks import Deck
from tabletop.rules.match import Match, Origin
from tabletop.rules.play import Position
from tests.games.scripted import Scripted

GAME = game_named("dark-venture")
CONTENT = GAME.content
NUMBERS = CONTENT.numbers
# The same game with no scenes, so that the rules beneath them can be tested anywhere.
_BARE = {
    name: replace(place, scene="", ways=(), greeting=None, placing=None)
    for name, place in CONTENT.locations.items()
}
QUIET_GAME = DarkVenture(with_fields(CONTENT, story=Storybook(_BARE, {})))

TORS, ULM, VESPER, MAUD = "Tors the Weird", "Ulm the Unbowed", "Sister Vesper", "Maud Ironwake"
FORD, INN, MINE, THRONE = "Glasswater Ford", "Moth Inn", "Singing Mine", "Salt Throne"
FORGE, CRATER = "Deathbed Isle Forge", "Deathbed Isle Crater"
ISLE = [FORGE, CRATER]


def figure(name, at=CROSSROADS, holding=(), wearing=(), **fields):
    health = CONTENT.character_of[name].health
    fields = {"health": health, "max_health": health} | fields
    return Figure(name, at, items=sorted([*holding, *wearing]), equipped=sorted(wearing), **fields)


def player(hero=TORS, at=CROSSROADS, *, hand=(), quests=(), follower=None, points=0, **fields):
    """`follower` is a figure, or the name of one that is with the hero. `fields` are those of `figure`."""
    follower = figure(follower, at) if isinstance(follower, str) else follower
    seat = Player(
        0,
        {deck: sorted(card for card in hand if CONTENT.deck_of[card] == deck) for deck in HAND_DECKS},
        hero=hero,
        follower=follower.name if follower else "",
        quests=[HeldQuest(name, CONTENT.quests[name].kind) for name in quests],
        points=points,
    )
    return seat, [figure(hero, at, **fields), *filter(None, [follower])]


def scenario(
    *players, npcs=(), road=(FORD, INN), top=(), discards=(), all_drawn=(), dice=(), scenes=False, **fields
):
    """The first player is about to act, with no cards to draw.

    `road` is laid eastward from the Crossroads, unless a whole `map` is given. The cards of `top` are drawn
    first, in order, and a deck named in `all_drawn` holds no others. `dice` are rolled first, and then ones.
    Locations have their scenes only if `scenes` is set. `fields` are any others of the state.
    """
    players = players or [player()]
    figures = {}
    for number, (seat, party) in enumerate(players):
        seat.seat = number
        for each in party:
            each.seat, figures[each.name] = number, each
    usual = {
        "mode": modes(len(players))[0],
        "length": "short",
        "players": [seat for seat, _ in players],
        "first": 0,
        "turn": Turn(0, ap=NUMBERS.action_points),
        "map": {place: (x, 0) for x, place in enumerate([CROSSROADS, *road])},
        "figures": figures | {npc.name: npc for npc in npcs},
        "phase": "actions",
    }
    state = World(**usual | fields, decks={}, piles={})
    _fill_decks(state, top, discards, all_drawn)
    game = GAME if scenes else QUIET_GAME
    origin = Origin(len(players), {"mode": state.mode, "length": state.length}, 0)
    return Scenario(Match.at(game, origin, Position(state, Chance(0, [*map(str, dice), *["1"] * 60]))))


def _fill_decks(state, top, discards, all_drawn):
    elsewhere = {*every_card(state), *top, *discards}
    for name, box in (CONTENT.decks | full_piles(CONTENT)).items():
        rest = [card for card in box if card not in elsewhere]
        if name in all_drawn:
            state.story.held.setdefault("out of the game", []).extend(rest)
            rest = []
        pile = rest + [card for card in reversed(top) if card in box]
        if name in CONTENT.decks:
            state.decks[name] = Deck(pile, [card for card in discards if card in box])
        else:
            state.piles[name] = pile


class Scenario(Scripted):
    @property
    def me(self):
        return self.seat(0)

    @property
    def hero(self):
        return self.state.hero(0)

    @property
    def ap(self):
        return self.state.turn.ap

    @property
    def rolls(self):
        """The dice, the modifier and the target number of each roll."""
        return [(len(event.faces), event.amount, event.needed) for event in self.told("rolled")]

    def seat(self, seat):
        """As that player knows it."""
        return self.match.view(seat).players[seat]

    def figure(self, name):
        return self.state.figures[name]

    def kinds(self, cards):
        return sorted(map(CONTENT.kind_of, cards))

    def quests(self, seat=0):
        return [held.name for held in self.seat(seat).quests]

    def attribute(self, name, stat):
        return stats.attribute(CONTENT, self.state, self.figure(name), stat)

    def offered(self, verb):
        return {(move.piece, move.target) for move in self.decision.moves if move.verb == verb}

    def walk(self, *places):
        self.play(*(f"move {self.state.active.hero} to {place}" for place in places))

    def follow_suggestions(self):
        """Until the next action is to be chosen."""
        while self.decision and self.decision.topic != "action":
            self.play(self.decision.suggested)

    def end_turn(self):
        """And go on to the next player's actions."""
        self.play("end-turn")
        self.follow_suggestions()

    def end_round(self):
        began = self.state.round
        while self.decision and self.state.round == began:
            self.end_turn()
