"""The map: darkness, gates, tide, figures, and each creature's next step. Measures are in its own units."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2
from pygame.typing import Point

from tabletop.games import game_named
from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import GUARDIAN, Content
from tabletop.games.heart_of_darkness.creatures import Step
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import the
from tabletop.rules.words import listed
from tabletop.scene.arrangement import Spot
from tabletop.scene.camera import Backdrop
from tabletop.scene.node import Node, around, centred
from tabletop.scene.shapes import Box, Label, Picture, disc, icon
from tabletop.scene.theme import CREAM, INK, WHITE, Style
from tabletop.scene.tips import tip
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.handles import fixture
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.heart_of_darkness.tokens import tokens_at
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.map import Map

_BOAT_WATER = (225, 35)  # from the Harbor
_DARKNESS_PICTURES = 7
_HEIGHTS = {"crawler": 96, "devourer": 122, "guardian": 130}  # of their standees
_STEP_SYMBOLS = {"move": "right", "batter": "warning", "attack": "defeat"}
_NEXT = {
    "move": "It will go to {}.",
    "batter": "It will batter the gate.",
    "attack": "It will attack.",
    "stay": "It will stay.",
}


class IslandMap(Map):
    def __init__(self, content: Content) -> None:
        super().__init__(
            BOARD,
            f"{ART.folder}/board-basic",
            content.board_size,
            places={name: location.at for name, location in content.locations.items()},
            explain=lambda name: partial(self._location_tip, name),
            watery=[name for name, location in content.locations.items() if location.tidal],
        )
        self.content = content
        self._is_corrected = content.locations != game_named(ART.folder).content.locations

    def lay_ground(self, view: Island, *, whole_routes: bool) -> None:
        """All that lies flat on the map."""
        content, locations = self.content, self.content.paths(view.western).neighbours
        self.backdrop.name = f"{ART.folder}/board-{'western-shores' if view.western else 'basic'}"
        self.show_only(locations)
        if self._is_corrected:
            self.chart(locations, {})
        self.ground.clear()
        darkness = min(view.darkness, _DARKNESS_PICTURES)
        self.ground.add(Backdrop(f"{ART.folder}/darkness-{darkness}", content.board_size))
        for name in locations:
            if outlook.is_flooded(content, view, name):
                self.ground.add(Picture(f"{ART.folder}/flood", around(self.at(name), 120).inflate(100, 0)))
        for creature, at in sorted(view.creatures.items()) if whole_routes else ():
            colour = ART.colour_of(content.creatures[creature].title())
            self.ground.add(self.dots(at, outlook.route_of(content, view, creature), colour))

    def spots(self, view: Island) -> Iterator[Spot]:
        steps = outlook.next_steps(self.content, view)
        for name in self.content.paths(view.western).neighbours:
            yield from self._figure_spots(view, name, steps)
            yield from self._token_spots(view, name)
        yield from map(partial(self._gate_spot, view), self.content.places.gates)
        if view.hailed_in is not None:
            harbor = self.at(self.content.places.harbor)
            pos, words = (
                (harbor + (150, 20), "It is ready.")
                if view.boat_ready
                else (harbor + _BOAT_WATER, "It is on its way.")
            )
            explain = partial(ART.token_tip, "boat", "The boat", words)
            yield Spot("boat", "", partial(ART.token, "boat"), self.standing, pos, 2.2, explain=explain)

    def _figure_spots(self, view: Island, location: str, steps: dict[str, Step]) -> Iterator[Spot]:
        content = self.content
        names = [*(player.protagonist for player in view.players_at(location)), *view.creatures_at(location)]
        for name, (pos, shrink) in zip(names, self.crowd(location, len(names)), strict=True):
            figure, explain = name, partial(looks.protagonist_tip, content, name)
            if name in steps:
                next_step = f"**Next:** {_NEXT[steps[name].kind].format(the(steps[name].to))}"
                figure, explain = (
                    content.creatures[name].title(),
                    partial(looks.creature_tip, content, name, next_step),
                )
            yield Spot(
                name,
                location,
                partial(ART.standee, figure),
                self.standing,
                pos,
                0.7 * shrink,
                depth=1000 + pos.y,
                piece=name,
                targets=(name, location),
                explain=explain,
            )
            if name in steps and steps[name].kind != "stay":
                height = _HEIGHTS[content.creatures[name]] * shrink
                yield self._step_spot(view, name, steps[name], pos - (0, height))
            if name == GUARDIAN:
                health = partial(ART.token, "hit", view.guardian_health)
                yield Spot(
                    f"health {view.guardian_health}", "", health, self.standing, pos + (26, -8), 1, depth=2600
                )

    def _gate_spot(self, view: Island, gate: str) -> Spot:
        damage, limit = view.gates.get(gate), self.content.numbers.gate_strength
        words = "Destroyed: it holds nothing back."
        if damage is not None:
            words = f"Damage {damage} of {limit}. If it falls, darkness rises. Here, click to repair it."
        return Spot(
            f"{gate} {damage}",
            gate,
            partial(_gate, damage, limit),
            self.standing,
            self.at(gate) + (0, -8),
            1,
            piece=fixture(verbs.REPAIR, gate),
            targets=("", gate),
            explain=partial(tip, gate, words),
        )

    def _token_spots(self, view: Island, location: str) -> Iterator[Spot]:
        """Tokens gather to the left of the plaza, and then beside its name."""
        ribbon = self.ribbon_of(location)
        places: list[Point] = [
            self.at(location) + (-74, 2),
            (ribbon.right + 14, ribbon.centery),
            (ribbon.left - 14, ribbon.centery),
        ]
        for index, token in enumerate(tokens_at(self.content, view, location)):
            pos = Vector2(places[index % len(places)]) - (0, 40 * (index // len(places)))
            pos.x = min(self.world.size.x - 26, max(26, pos.x))
            yield Spot(
                token.kind, location, token.make, self.standing, pos, 1.05,
                depth=2500, piece=token.piece, targets=(token.target, location), explain=token.explain,
            )  # fmt: skip

    def _step_spot(self, view: Island, creature: str, step: Step, over: Vector2) -> Spot:
        """A sign over the creature: an arrow to where it will go, or what it will do instead."""
        way = self.at(step.to) - self.at(view.creatures[creature])
        angle = round(Vector2(1, 0).angle_to(way)) if step.kind == "move" else 0
        make = partial(_step_sign, step.kind, angle, ART.colour_of(self.content.creatures[creature].title()))
        return Spot(f"{creature} will {step.kind} {angle}", "", make, self.standing, over, 1, depth=2700)

    def _location_tip(self, name: str) -> Node:
        places, location = self.content.places, self.content.locations[name]
        notes = {
            "Entering brings a curse. A crawler that gets here raises the darkness.": name == places.heart,
            "A tunnel: for 1 action, go straight to any other.": name in places.tunnels,
            "For 1 action, a trap card needs no test here.": name == places.sure_trap,
            "For 1 action, a ritual needs no test here.": name == places.sure_ritual,
            "Replacements for the dead come out of hiding here.": name == places.refuge,
            "The boat comes here.": name == places.harbor,
            "Tidal: rich loot at low tide, and the sea sweeps it when the tide comes in.": location.tidal,
        }
        paths = [each for each in location.paths if self.is_shown(each)]
        return tip(
            name, "\n".join([*(note for note, holds in notes.items() if holds), f"Paths: {listed(paths)}."])
        )


def _gate(damage: int | None, limit: int) -> Node:
    gate = Picture(f"{ART.folder}/gate-{'destroyed' if damage is None else min(damage, 2)}", (0, 0, 120, 100))
    gate.anchor = (0.5, 0.88)
    if damage:
        badge = gate.add(disc(centred(8, 22, 62, 34), "#a31f2e", CREAM, 2.5))
        badge.add(Label(f"{damage}/{limit}", Style("title", 24, WHITE), badge.area))
    return gate


def _step_sign(kind: str, angle: float, colour: str) -> Node:
    sign = disc((0, 0, 42, 42), colour, INK, 3).raised()
    sign.anchor = (0.5, 0.5)
    ahead = Vector2(5 if kind == "move" else 0, 0).rotate(angle)
    sign.add(icon(_STEP_SYMBOLS[kind], around(sign.area.center + ahead, 28), INK)).angle = angle
    if kind == "move":  # without a shaft, a turned chevron reads as a tick
        sign.add(Box(centred(21, 21, 26, 5), INK, radius=2)).angle = angle
    return sign
