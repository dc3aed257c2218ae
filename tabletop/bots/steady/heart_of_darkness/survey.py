"""A position as one player sees it. It lasts for one decision, and works out only what is asked for."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.travel import Routes, routes
from tabletop.games.heart_of_darkness import stats
from tabletop.games.heart_of_darkness.content import HIT, Content, Goal, Modifier, Stat
from tabletop.games.heart_of_darkness.dice import Roll
from tabletop.games.heart_of_darkness.goals import quests_needed
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.rules.graph import Graph
from tabletop.rules.moves import Move
from tabletop.rules.odds import hit_odds


def graded(table: tuple[float, ...], index: int) -> float:
    """The last entry stands for all that would follow it."""
    return table[min(index, len(table) - 1)]


@cache
def _at_least(die: tuple[str, ...], dice: int, rerolls: int) -> tuple[float, ...]:
    tails = accumulate(reversed(hit_odds(die, HIT, dice, rerolls)))
    return (*map(float, reversed(list(tails))), 0.0)


@dataclass
class Survey:
    content: Content
    state: Island
    player: Player

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.player.seat, verb, piece, target)

    def bonus(self, modifier: Modifier) -> int:
        return stats.bonus(self.content, self.state, self.player, modifier)

    def stat(self, stat: Stat, player: Player | None = None) -> int:
        return stats.current(self.content, self.state, player or self.player, stat)

    def chance(self, roll: Roll | None, hits: int = 1) -> float:
        return graded(_at_least(self.content.numbers.die, roll.dice, roll.rerolls), hits) if roll else 1.0

    def has_used(self, what: str) -> bool:
        return self.state.turn is not None and what in self.state.turn.used

    def held(self, kind: str, player: Player | None = None) -> list[str]:
        return [card for card in (player or self.player).cards if self.content.kind_of_card(card) == kind]

    @property
    def here(self) -> str:
        return self.player.location or self.content.places.refuge

    @cached_property
    def item(self) -> str:
        return stats.personal_item(self.content, self.player)

    @cached_property
    def partners(self) -> list[Player]:
        return [other for other in self.state.living if other is not self.player]

    @cached_property
    def calls(self) -> set[str]:
        """What partners point at."""
        return {other.points_at for other in self.partners}

    def urgency(self, *pointers: str) -> float:
        return 1.0 if self.calls.isdisjoint(pointers) else weights.URGED

    @cached_property
    def paths(self) -> Graph[str]:
        return self.content.paths(self.state.western)

    @cached_property
    def crowds(self) -> dict[str, list[str]]:
        """The creatures of each location that has any."""
        return {at: self.state.creatures_at(at) for at in sorted(set(self.state.creatures.values()))}

    @cached_property
    def entrances(self) -> tuple[str, ...]:
        """The tunnels that can be used now."""
        tunnels = () if self.bonus("no_tunnels") else self.content.places.tunnels
        usable = (at for at in tunnels if at in self.paths and at not in self.crowds)
        return tuple(at for at in usable if not self.has_used(f"tunnel {at}"))

    @cached_property
    def routes(self) -> Routes:
        """In this turn."""
        places = self.content.places
        return routes(self.paths, places.heart, places.tunnels, self.entrances)

    @cached_property
    def later_routes(self) -> Routes:
        places = self.content.places
        is_barred = any("no_tunnels" in self.content.curses[each].modifiers for each in self.player.curses)
        return routes(self.paths, places.heart, places.tunnels, () if is_barred else places.tunnels)

    def steps(self, start: str, end: str) -> int:
        return len(self.later_routes[start][end])

    def is_nearest_to(self, location: str) -> bool:
        mine = self.steps(self.here, location)
        return all(mine <= self.steps(other.location, location) for other in self.partners)

    @cached_property
    def goal(self) -> Goal:
        return self.content.scenario(self.state.scenario).goal

    @cached_property
    def quests_left(self) -> int:
        return max(0, quests_needed(self.content, self.state) - self.state.quests_completed)

    @property
    def must_hail(self) -> bool:
        return self.goal.escape and self.state.hailed_in is None

    @property
    def can_hail(self) -> bool:
        return self.must_hail and len(self.held("radio")) >= self.content.numbers.radio_parts

    @cached_property
    def darkness(self) -> float:
        """What one more step of it would cost."""
        steps_left = self.content.numbers.darkness_limit + 1 - self.state.darkness
        return weights.DARKNESS + weights.LAST_DARKNESS / steps_left
