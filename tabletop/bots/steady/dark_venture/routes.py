"""How far it is from place to place, in AP. A location in the hand is a place too: it can be laid."""

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture.content import WATERSIDE
from tabletop.games.dark_venture.land import around, cell_name, cells_for, harbours
from tabletop.games.dark_venture.state import Cell
from tabletop.games.dark_venture.story.bridge import check_leaving
from tabletop.games.dark_venture.story.content import BRIDGE_SAFE, CROSSROADS, WATERFALL
from tabletop.games.dark_venture.travel import sail_cost

LAY_AND_ENTER = 2


class Routes:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.view = survey, survey.view
        self.fare = sail_cost(survey.content, self.view, survey.party)
        self.hand = survey.player.hand["locations"]
        self._place_at = {cell: place for place, cell in self.view.map.items()}
        self._exits: dict[str, dict[str, int]] = {}
        self._distances: dict[str, dict[str, float]] = {}

    def exits(self, at: str) -> dict[str, int]:
        """Where one move or one voyage leads, with its cost."""
        if at not in self._exits:
            view = self.view
            if at in view.map:
                near = [self._place_at[cell] for cell in around(view.map[at]) if cell in self._place_at]
            else:
                near = [other for other in view.isle if other != at and at in view.isle]
            by_boat = dict.fromkeys(harbours(self.survey.content, view, at), self.fare)
            self._exits[at] = by_boat | {to: 1 for to in near if self._is_open(at, to)}
        return self._exits[at]

    def _is_open(self, at: str, to: str) -> bool:
        """It counts on no way through the waterfall but a safe bridge."""
        if at != WATERFALL:
            return True
        if self.survey.hero.at != WATERFALL:
            return self.view.story.has(BRIDGE_SAFE)
        return not any(check_leaving(self.survey.content, self.view, each, to) for each in self.survey.party)

    def has_frontier(self, at: str) -> bool:
        """Whether a location could be laid from here, and walked into."""
        view = self.view
        if at == WATERFALL and not view.story.has(BRIDGE_SAFE):
            bank = view.story.bridge.banks.get(self.survey.hero.name)
            if bank is None or not bank.across:
                return False
        if at in view.map:
            return any(cell not in self._place_at for cell in around(view.map[at]))
        return not self.survey.content.locations[at].apart

    def distances(self, start: str) -> dict[str, float]:
        """To each place in play that can be reached, to those in the hand, and to "", one yet to be drawn."""
        if start not in self._distances:
            self._distances[start] = self._measure(start)
        return self._distances[start]

    def _measure(self, start: str) -> dict[str, float]:
        content = self.survey.content
        if start in self.hand:
            back = self.fare if content.locations[start].apart else 1
            far = {place: ap + back for place, ap in self.distances(self.survey.hero.at).items()}
            if self.has_frontier(start):
                far |= {card: LAY_AND_ENTER for card in ("", *self.hand) if not self._is_isle(card)}
            partner = content.locations[start].partner
            return far | {start: 0} | ({partner: 1} if partner else {})
        far = {start: 0}
        frontier = [start]
        for place in frontier:
            for to, cost in self.exits(place).items():
                if far[place] + cost < far.get(to, weights.HOPELESS):
                    far[to] = far[place] + cost
                    frontier.append(to)
        edge = next((far[place] for place in frontier if self.has_frontier(place)), weights.HOPELESS)
        for card in ("", *self.hand):
            far[card] = edge + LAY_AND_ENTER
            if self._is_isle(card):
                quays = (
                    far[place] for place in frontier if place == CROSSROADS or content.is_a(place, WATERSIDE)
                )
                far[card] = min(quays, default=weights.HOPELESS) + 1 + self.fare
            if card and (partner := content.locations[card].partner):
                far.setdefault(partner, far[card] + 1)
        return far

    def _is_isle(self, card: str) -> bool:
        return bool(card) and self.survey.content.locations[card].apart

    def cell_for(self, card: str) -> str:
        """Beside the hero, and near the Crossroads to keep the roads short."""
        survey, view = self.survey, self.view
        if self._is_isle(card):
            return ""
        x, y = view.map.get(survey.hero.at, (0, 0))

        def remoteness(cell: Cell) -> tuple[int, bool, float]:
            # A place with no free side would leave nowhere to lay the next.
            is_hemmed_in = all(each in self._place_at for each in around(cell))
            sprawl = abs(cell[0]) + weights.NORTH_SOUTH * abs(cell[1])
            return abs(cell[0] - x) + abs(cell[1] - y), is_hemmed_in, sprawl

        return cell_name(min(cells_for(survey.content, view, survey.seat, card), key=remoteness))
