"""Going from place to place, laying new ones, and what draws a hero on."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.bots.steady.dark_venture import encounters, errands, weights
from tabletop.bots.steady.dark_venture.aims import Aims
from tabletop.bots.steady.dark_venture.odds import forecast, is_threat
from tabletop.bots.steady.dark_venture.routes import LAY_AND_ENTER
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.survey import chance
from tabletop.bots.steady.dark_venture.tales import scene_worth
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.cards import can_draw
from tabletop.games.dark_venture.land import neighbours
from tabletop.games.dark_venture.stats import is_usable
from tabletop.games.dark_venture.story import menus
from tabletop.games.dark_venture.story.bridge import needs_crossing
from tabletop.games.dark_venture.story.content import CROSSROADS, SLEEPING_THIEF, WATERFALL
from tabletop.rules.moves import Move


class Lure(NamedTuple):
    """Something for a later turn. With no place, it is a location that is yet to be drawn."""

    at: str
    uses: str
    worth: float
    why: str


class Journeys:
    def __init__(self, aims: Aims) -> None:
        self.aims, self.survey, self.routes = aims, aims.survey, aims.routes
        self._arrivals: dict[str, Step] = {}

    def arrival(self, place: str) -> Step:
        if place not in self._arrivals:
            survey, aims = self.survey, self.aims
            worth, why = self.scene(place), "for its scene"
            if place == CROSSROADS and SLEEPING_THIEF in survey.hero.items:
                worth, why = weights.DELIVERY * survey.qp, "to hand over the thief"
            foes = [npc for npc in survey.npcs.get(place, ()) if is_threat(survey, npc)]
            fight = forecast(survey, foes) if foes else None
            if worth <= 0:
                is_prey = fight and fight.worth(survey, survey.hero.health) > 0
                why = f"to beat {survey.called(foes[0].name)}" if is_prey else ""
            ticks = aims.ticks("visit", place) + encounters.kill_ticks(aims, foes)
            move = survey.move(verbs.MOVE, survey.hero.name, place)
            self._arrivals[place] = Step(move, place, worth, why, ticks, fight=fight, to=place)
        return self._arrivals[place]

    def scene(self, place: str) -> float:
        return scene_worth(self.survey, place)

    def steps_from(self, at: str) -> Iterator[Step]:
        survey, routes, aims = self.survey, self.routes, self.aims
        for to, cost in routes.exits(at).items():
            step = self.arrival(to)
            if (at in survey.view.isle) != (to in survey.view.isle):
                move = survey.move(verbs.SAIL, survey.hero.name, to)
                step = step._replace(move=move, ap=cost, ticks=step.ticks + aims.ticks("sail", to))
            yield step
        for card in routes.hand:
            yield from self._lay(at, card)

    def _lay(self, at: str, card: str) -> Iterator[Step]:
        """Only a plan's first move is made, so only that needs its cell."""
        survey, routes, aims = self.survey, self.routes, self.aims
        move = survey.move(verbs.PLAY, card, routes.cell_for(card) if at == survey.hero.at else "")
        arrival, ticks = self.arrival(card), aims.ticks("lay", card)
        is_isle = survey.content.locations[card].apart
        is_near = routes.has_frontier(at) and not is_isle
        if survey.is_helping and not is_isle:
            yield Step(move, card, weights.PAVING, "for a partner to explore", ticks)
        elif is_near:
            yield Step(move, f"lay {card}", ticks=ticks, lays=card)
        elif ticks or is_isle:
            # The isle is then an AP nearer.
            nearer = (
                arrival.worth * survey.taste.patience ** routes.distances(at)[card] * bool(survey.later_turns)
            )
            yield Step(move, card, nearer * (1 / survey.taste.patience - 1), arrival.why, ticks)
        if is_near:
            yield arrival._replace(move=move, ticks=arrival.ticks + ticks, ap=LAY_AND_ENTER)
        elif is_isle and routes.distances(at)[card] == 1 + routes.fare:
            ticks += arrival.ticks + aims.ticks("sail", card)
            yield arrival._replace(move=move, ticks=ticks, ap=1 + routes.fare)

    def rifts(self) -> Iterator[Step]:
        survey = self.survey
        item_of, far = survey.content.item_of, self.routes.distances(survey.hero.at)
        for card in survey.hero.items:
            use = item_of[card].use
            if use and use.effect == "rift" and is_usable(survey.view, card):
                for place in survey.view.places:
                    if far.get(place, weights.HOPELESS) > 1:
                        step = self.arrival(place)
                        yield step._replace(
                            move=survey.move(verbs.USE, card, place), worth=step.worth - survey.taste.ap
                        )
                return

    def crossings(self, choices: list[Move]) -> Iterator[Step]:
        """Over the bridge, if all who must cross have a fair chance. `choices` are those of the story."""
        survey, view = self.survey, self.survey.view
        if survey.hero.at != WATERFALL:
            return
        tries = {}
        for move in choices:
            found = menus.find_choice(survey.content, view, move)
            is_crossing = found and found[2].roll and not found[2].ap
            if found and is_crossing and chance(menus.roll_for(found[0], found[2])) >= weights.SAFE_CROSSING:
                tries[move.piece] = move
        for to in neighbours(view, WATERFALL):
            waiting = [each.name for each in survey.party if needs_crossing(view, each, to)]
            if waiting and all(name in tries for name in waiting):
                step = self.arrival(to)
                yield step._replace(
                    move=tries[waiting[0]], worth=step.worth - weights.CROSSING * len(waiting)
                )

    def lures(self) -> list[Lure]:
        """The best first."""
        survey, view = self.survey, self.survey.view
        if not survey.later_turns:
            return []
        far = self.routes.distances(survey.hero.at)
        near = [
            place
            for place in (*view.places, *self.routes.hand)
            if far.get(place, weights.HOPELESS) <= weights.SIGHT
        ]
        lures = [lure for place in near for lure in self._lures_at(place) if lure.worth > weights.TRIFLE]
        if survey.is_helping:
            last = view.hero(min(survey.others, key=lambda other: other.points).seat)
            lures.append(Lure(last.at, "", weights.ESCORT, f"to stand by {survey.called(last.name)}"))
        elif can_draw(view, "locations"):
            lures.append(Lure("", "", survey.taste.scene, "to find new ground"))
        return sorted(lures, key=lambda lure: -lure.worth)

    def _lures_at(self, place: str) -> Iterator[Lure]:
        survey = self.survey
        arrival = self.arrival(place)
        toll = arrival.fight.worth(survey, survey.hero.health) if arrival.fight else 0
        if place != survey.hero.at:
            yield Lure(place, place, arrival.worth + toll, arrival.why)
        for step in (*errands.loose_items(self.aims, place), *encounters.with_npcs(self.aims, place)):
            worth = step.worth + (step.fight.worth(survey, survey.hero.health) if step.fight else 0)
            yield Lure(place, step.uses, (worth + min(0, toll)) * survey.taste.patience**step.ap, step.why)
        hexed = survey.view.story.roles.get("hexed")
        if hexed and hexed.seat == survey.seat:
            figure = survey.view.figures[hexed.figure]
            if figure.at == place and figure.protected:
                yield Lure(place, "", survey.taste.hex * survey.qp * survey.taste.patience, "to lift the hex")
