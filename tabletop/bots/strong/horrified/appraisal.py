"""What a position is worth: the `network`'s opinion of its `features`, in points of the chance of winning."""

from msgspec.msgpack import Encoder
from msgspec.structs import replace

from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.features import Features
from tabletop.bots.strong.horrified.network import Network
from tabletop.bots.strong.outlook import Worth
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.prices import bonus
from tabletop.games.horrified.state import State

POINTS = 100.0  # for a sure win
_NEARLY_WON = 5 * POINTS  # above any opinion of the network
VICTORY = 2 * _NEARLY_WON
_ENDED = 0  # on the clock, which otherwise shows 1 more than the actions left
_freeze = Encoder().encode


class Appraisal:
    """It lasts for one decision."""

    def __init__(self, content: Content, view: State) -> None:
        self.content = content
        self._features, self._network = Features(content, view), Network()
        self._layers: dict[bytes, tuple[list[int], int]] = {}
        self._opinions: dict[tuple[bytes, int], float] = {}

    def worth(self, state: State) -> float:
        """In a monster phase, it is as if the rest of that did no harm."""
        if state.phase == "monster":
            state = self._next_turn(state)
        elif self._is_win_in_reach(state):
            return _NEARLY_WON + state.actions
        return self._worth(state, 1 + state.actions)

    def worth_if_ended(self, state: State) -> float:
        return self._worth(state, _ENDED)

    def worth_so_far(self, state: State) -> Worth:
        if not state.actions:
            return Worth(self.worth(state), None)
        now = self.worth_if_ended(state)
        return Worth(now, self.worth(state) - now)

    def worth_of_loss(self, state: State) -> float:
        return _points(0, -self._features.work(state).left / weights.WORK_SCALE)

    def _is_win_in_reach(self, state: State) -> bool:
        """Whether the active hero can walk to the last monster, and defeat it, with the actions left."""
        if len(state.monsters) > 1:
            return False
        hero, work, (lair,) = state.active_hero, self._features.work(state), state.monsters.values()
        (is_armed,) = work.holding(tuple(hero.items), bonus(self.content, hero)).armed
        steps = self.content.lit_paths.distances(hero.space or self.content.hospital)
        return is_armed and work.chores[0].is_complete and steps.get(lair, state.actions) < state.actions

    def _worth(self, state: State, clock: int) -> float:
        """Many lines of play reach the same position, with more or fewer actions left."""
        pieces = state.heroes, state.monsters, state.villagers, state.lying, state.tasks
        key = _freeze((pieces, state.active, state.terror, state.dawns, state.frenzy))
        if (key, clock) not in self._opinions:
            if key not in self._layers:
                town, heroes, work_left = self._features.describe(state)
                self._layers[key] = self._network.first_layer(town, heroes), work_left
            layer, work_left = self._layers[key]
            win, gain = self._network.judge(layer, clock)
            self._opinions[key, clock] = _points(win, gain - work_left / weights.WORK_SCALE)
        return self._opinions[key, clock]

    def _next_turn(self, state: State) -> State:
        heroes, seat = state.heroes.copy(), (state.active + 1) % len(state.heroes)
        hero = heroes[seat] = replace(heroes[seat], space=heroes[seat].space or self.content.hospital)
        return replace(state, heroes=heroes, active=seat, actions=self.content.badges[hero.name].actions)


def _points(win: float, margin: float) -> float:
    return POINTS * (win + weights.MARGIN_SHARE * margin)
