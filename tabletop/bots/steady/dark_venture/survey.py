"""What one player knows, and what time and health are worth to that player now."""

from functools import cache
from math import exp

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.weights import USUAL, Taste
from tabletop.games.dark_venture.cards import can_draw
from tabletop.games.dark_venture.content import D6, Content, DeckName
from tabletop.games.dark_venture.day import target, turns_to_score
from tabletop.games.dark_venture.dice import Roll
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.secrets import every_card
from tabletop.games.dark_venture.state import Figure, Player, World
from tabletop.rules.moves import Move

MEAN_FACE = (len(D6) + 1) / 2


@cache
def chance(roll: Roll) -> float:
    return roll.chance


def mean(roll: Roll) -> float:
    return roll.dice * MEAN_FACE + roll.plus


def fall_chance(health: float, wounds: float) -> float:
    """`wounds` are a forecast, and the dice may do better or worse."""
    if wounds <= 0:
        return 0
    return 1 / (1 + exp((health - wounds) / (weights.SPREAD + weights.SPREAD_GROWTH * wounds)))


class Survey:
    def __init__(self, content: Content, view: World, player: Player, taste: Taste = USUAL) -> None:
        self.taste = taste
        self.content, self.view, self.player, self.seat = content, view, player, player.seat
        self.hero = view.hero(self.seat)
        self.party = with_companion(view, self.hero)
        is_acting = view.is_turn_of(self.seat)
        self.ap = view.turn.ap if is_acting else 0
        self.later_turns = turns_to_score(content, view, self.seat) - is_acting
        self.later_ap = self.later_turns * content.numbers.action_points
        self.future = min(weights.MOST_FUTURE, self.later_turns / self.taste.full_future)
        self.care = min(1, weights.LAST_CARE + self.later_turns / self.taste.careful_turns)
        self.is_helping = view.mode == "co-op" and player.points >= (target(content, view) or 0)
        self.qp = weights.SATED if self.is_helping else 1
        self.others = [other for other in view.players if other is not player]
        self.rivals = self.others if view.mode == "competitive" else []
        self.npcs: dict[str, list[Figure]] = {}
        for figure in view.figures.values():
            if figure.seat is None:
                self.npcs.setdefault(figure.at, []).append(figure)
        self._seen: set[str] = set()

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.seat, verb, piece, target)

    def called(self, card: str) -> str:
        return called(self.content, card)

    def of(self, seat: int) -> "Survey":
        """Another player's position, as far as this one can see it."""
        return Survey(self.content, self.view, self.view.players[seat], self.taste)

    def share(self, deck: DeckName, label: str) -> float:
        """The chance that a card drawn from a deck has this label."""
        if not can_draw(self.view, deck):
            return 0
        self._seen = self._seen or set(every_card(self.view))
        unseen = [card for card in self.content.decks[deck] if card not in self._seen]
        cards = unseen if self.view.decks[deck].pile else self.view.decks[deck].discards
        labels = self.content.labels
        return sum(label in labels[card] for card in cards) / len(cards) if label else 1

    def health_worth(self, health: float) -> float:
        """Each point is worth less than the one before."""
        health = max(0, min(health, self.hero.max_health))
        return (
            self.taste.health
            * self.care
            * health
            * (1 - self.taste.health_fade * health / self.hero.max_health / 2)
        )

    def healing(self, health: float, amount: float) -> float:
        return self.health_worth(health + amount) - self.health_worth(health)

    def harm(self, health: float, wounds: float, risk: float, ap: float) -> float:
        """What wounds cost. A hero who falls loses the rest of the turn, but wakes with half its health."""
        lost = (
            min(self.player.points, self.content.numbers.fall_points) + self.taste.fall + ap * self.taste.ap
        )
        fallen = self.healing(health, self.hero.max_health / 2 - health) - lost
        # Falling must never look like a cure.
        return -risk * min(fallen, -self.taste.fall) - (1 - risk) * self.healing(health, -wounds)
