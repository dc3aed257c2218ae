"""Sets up only the pieces that a test is about. The rest stay in the decks."""

from tabletop.games import game_named
from tabletop.games.heart_of_darkness import stats
from tabletop.games.heart_of_darkness.state import Island, Player, Turn
from tabletop.rules.chance import Chance
from tabletop.rules.decks import Deck
from tabletop.rules.match import Match, Origin
from tabletop.rules.play import Position
from tests.games.scripted import Scripted, without

GAME = game_named("heart-of-darkness")
CONTENT = GAME.content
HIT, BLANK = "hit", "blank"
ROSE, VINCE = "Madam Rose", "Explorer Vince"
# Crawlers far from where most tests happen, so that a new round disturbs little.
QUIET_SPAWNS = ("Lighthouse I", "Cliffs I", "North Tunnel I", "Ritual Cabin I")


def player(name="Doctor", at="Village", *cards, **fields):
    fields = {key: sorted(value) if isinstance(value, list) else value for key, value in fields.items()}
    return Player(0, seated=True, protagonist=name, location=at, cards=sorted(cards), **fields)


def scenario(*players, loot=(), curses=(), spawns=QUIET_SPAWNS, dice=(), gates=(), all_drawn=(), **fields):
    """The first player is about to act, unless `turn=None`.

    `loot`, `curses` and `spawns` are drawn first, in order; `dice` are rolled first, and then blanks.
    The pile of a deck named in `all_drawn` holds nothing else. `gates` maps gates to their damage, or to
    None if destroyed. `fields` are any others of the state.
    """
    players = list(players) or [player()]
    western = fields.get("western", False)
    held = [card for each in players for card in each.cards + each.quests + each.completed]
    decks = {}
    for name, box, elsewhere, top in (
        ("loot", CONTENT.loot_deck(western), held + fields.get("bequeathed", []), loot),
        ("curses", CONTENT.curse_deck(), [curse for each in players for curse in each.curses], curses),
        ("spawns", CONTENT.spawn_deck(western), fields.get("events", []), spawns),
    ):
        rest = without(box, [*elsewhere, *top])
        decks[name] = Deck([*reversed(top)], rest) if name in all_drawn else Deck([*rest, *reversed(top)])
    damage = dict.fromkeys(CONTENT.places.gates, 0) | dict(gates)
    cast = [each.protagonist for each in players] + fields.get("fallen", [])
    usual = {
        "players": players + [Player(0) for _ in range(4 - len(players))],
        "western": False,
        "difficulty": "normal",
        "open_hands": False,
        "scenario": None,
        "results": None,
        "darkness": 1,
        "gates": {gate: amount for gate, amount in damage.items() if amount is not None},
        "reserve": sorted(without(CONTENT.protagonists, cast)),
        "phase": "actions",
        "tide": "low" if western else None,
    }
    state = Island(**usual | decks | fields)
    for seat, each in enumerate(state.players):
        each.seat = seat
    if "turn" not in fields:
        players[0].has_played, players[0].last_turn = True, 1 + max(each.last_turn for each in players)
        state.turn = Turn(0, stats.allowance(CONTENT, state, players[0]))
    origin = Origin(len(players), GAME.read_options(len(players), {}), 0)
    return Scenario(Match.at(GAME, origin, Position(state, Chance(0, [*dice, *[BLANK] * 60]))))


def next_round(*spawns, players=None, **fields):
    """Plays the Spawn phase of the next round with these cards on top."""
    game = scenario(*(players or [player()]), spawns=spawns, **fields)
    game.end_round()
    return game


class Scenario(Scripted):
    @property
    def me(self):
        return self.seat(0)

    @property
    def actions(self):
        return self.state.turn.actions_left

    @property
    def dice(self):
        """How many dice each roll had."""
        return [len(event.faces) for event in self.told("rolled")]

    def seat(self, seat):
        """As that player knows it."""
        return self.match.view(seat).players[seat]

    def stat(self, stat, seat=0):
        return stats.current(CONTENT, self.state, self.seat(seat), stat)

    def walk(self, *locations):
        self.play(*(f"move {self.state.active.protagonist} to {location}" for location in locations))

    def end_round(self):
        """Everyone who is left does nothing, until the next round's first decision."""
        began = self.state.round
        while self.decision and self.state.round == began and self.state.phase == "actions":
            self.play(self.decision.suggested or "end-turn")
