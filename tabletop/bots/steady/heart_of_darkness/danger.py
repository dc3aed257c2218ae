"""What it costs to be hurt, and to end the turn at each location."""

from collections.abc import Collection

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.hands import parts_worth
from tabletop.bots.steady.heart_of_darkness.survey import Survey, graded
from tabletop.bots.steady.heart_of_darkness.threats import Threats
from tabletop.games.heart_of_darkness.content import GUARDIAN, Stat
from tabletop.games.heart_of_darkness.outlook import nearest_creatures, next_step
from tabletop.games.heart_of_darkness.state import Player

_POINTS = {"strength": weights.WOUND, "sanity": weights.FRIGHT}


class Danger:
    def __init__(self, survey: Survey, threats: Threats) -> None:
        self.survey, self.threats = survey, threats
        state = survey.state
        is_last = not state.reserve or state.darkness == survey.content.numbers.darkness_limit
        dropped = parts_worth(survey, len(survey.held("radio"))) * weights.DROPPED
        self.death = survey.darkness + weights.DEATH + is_last * weights.LAST_LIFE + dropped

    def harm(self, stat: Stat, points: float = 1, player: Player | None = None) -> float:
        """A part of a point is the chance of losing it."""
        left, cost = self.survey.stat(stat, player), 0.0
        while points > 0 and left > 0:
            left -= 1
            cost += min(points, 1) * (graded(_POINTS[stat], left - 1) if left else self.death)
            points -= 1
        return cost

    def healing(self, stat: Stat, player: Player) -> float:
        return graded(_POINTS[stat], self.survey.stat(stat, player) - 1)

    def curse(self) -> float:
        held = len(self.survey.player.curses)
        is_deadly = held + 1 >= self.survey.content.numbers.deadly_curses
        return self.death if is_deadly else graded(weights.CURSE, held)

    def at(self, location: str, cleared: Collection[str] = ()) -> float:
        """Of staying there through the Advance phase, if the creatures of `cleared` are gone."""
        survey, state = self.survey, self.survey.state
        present = [] if location in cleared else survey.crowds.get(location, [])
        blows: float = sum(creature not in self.threats.marches for creature in present)
        if state.tide == "low" and survey.content.locations[location].tidal:
            blows += not survey.bonus("tide_ward")
        comers = self.comers(location, cleared)
        if GUARDIAN in comers and state.guardian_health > survey.content.numbers.trap_damage:
            blows += comers.pop(GUARDIAN)
        fright = self.harm("sanity") if present else 0.0
        trapped = self.harm("strength", blows)
        if not comers:
            return fright + trapped
        catch = sum(self.threats.worth[each] for each in comers if each not in self.threats.marches)
        if location in state.traps:
            return fright + trapped - catch
        untrapped = self.harm("strength", blows + sum(comers.values()))
        return fright + (min(untrapped, trapped + weights.TRAP - catch) if survey.player.traps else untrapped)

    def comers(self, location: str, cleared: Collection[str] = ()) -> dict[str, float]:
        """The creatures that would step in, each with its chance."""
        survey, comers = self.survey, {}
        for near in survey.paths.neighbours[location]:
            if near not in survey.crowds or near in cleared or self._holds(near):
                continue
            for creature in survey.crowds[near]:
                march = self.threats.marches.get(creature)
                if chance := self._hunts_me(near, location) if march is None else march[:1] == [location]:
                    comers[creature] = float(chance)
        return comers

    def _holds(self, gate: str) -> bool:
        """Whether a gate stands there, and outlasts all who batter it."""
        survey, gates = self.survey, self.survey.state.gates
        return (
            gate in gates and gates[gate] + len(survey.crowds[gate]) <= survey.content.numbers.gate_strength
        )

    def _hunts_me(self, lair: str, location: str) -> float:
        """Of equally near prey it takes the last to have played, and those yet to play will move."""
        stayers = [other.location for other in self.survey.partners if other.has_played]
        return weights.DIVERTED if lair in stayers and lair != location else 1.0

    def of_looting(self, location: str) -> float:
        """The creatures that are there will have been killed first."""
        survey = self.survey
        stirred, cost = list(survey.crowds.get(location, ())), 0.0
        for _ in range(1 + survey.bonus("lure")):
            if nearest := nearest_creatures(survey.content, survey.state, location, but=stirred):
                least, creature = min((self.of_lure(each, location), each) for each in nearest)
                stirred.append(creature)
                cost += least
        return cost

    def of_lure(self, creature: str, location: str) -> float:
        survey, state, threats = self.survey, self.survey.state, self.threats
        step = next_step(survey.content, state, creature, lured_to=location)
        if step.kind == "batter":
            breaks = state.gates[state.creatures[creature]] + 1 == survey.content.numbers.gate_strength
            return survey.darkness if breaks else threats.gate_damage
        victims = {other.seat: other for other in survey.partners if other.location == step.to}
        if step.to == location:
            victims[survey.player.seat] = survey.player
        blows = sum(self.harm("strength", 1, victim) for victim in victims.values())
        is_trapped = step.to in state.traps or (step.to == location and survey.player.traps)
        if step.kind == "move" and is_trapped and creature != GUARDIAN:
            return weights.TRAP - threats.worth[creature]
        if creature not in threats.marches:
            return blows + (self.harm("strength") if self._is_cornered(location, step.to) else 0)
        if step.to == survey.content.places.heart:
            return blows + survey.darkness
        return blows + threats.crawler_at(step.to) - threats.worth[creature]

    def _is_cornered(self, location: str, lair: str) -> bool:
        """Whether a hunter lured to `lair` would pounce, as no action is left to get away."""
        survey, state = self.survey, self.survey.state
        is_stuck = location == survey.here and state.turn is not None and not state.turn.actions_left
        is_open = lair not in state.gates and not survey.player.traps and location not in state.traps
        return is_stuck and is_open and lair in survey.paths.neighbours[location]
