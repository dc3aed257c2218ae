"""The whole table of Dark Venture, put together from its parts."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from tabletop.games.dark_venture import day
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Player, World
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat, Event
from tabletop.rules.game import Game
from tabletop.rules.moves import Move
from tabletop.rules.words import listed
from tabletop.scene.comfort import comfort
from tabletop.scene.dice.tray import PIPS, Tray
from tabletop.scene.node import Node
from tabletop.scene.shapes import Panel
from tabletop.scene.sound import Speaker
from tabletop.scene.tips import tip
from tabletop.scene.tweens import Script, Tween, pause, together
from tabletop.tables.dark_venture import (
    acting,
    affairs,
    bar,
    cards,
    hints,
    looks,
    questions,
    quests,
    storybook,
)
from tabletop.tables.dark_venture.arena import Arena
from tabletop.tables.dark_venture.book import CLOSE, GO_ON
from tabletop.tables.dark_venture.dashboards import Dashboard, dashboards
from tabletop.tables.dark_venture.fighting import FightOn, battle_buttons
from tabletop.tables.dark_venture.flags import flags_of
from tabletop.tables.dark_venture.gestures import Meanings
from tabletop.tables.dark_venture.handles import ACTION, BATTLE, ON_THE_MAP, PRIVATE
from tabletop.tables.dark_venture.landscape import Landscape
from tabletop.tables.dark_venture.layout import AREAS
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.dark_venture.pawns import Pawn
from tabletop.tables.dark_venture.reading import PROSE, Reading
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.parts import layout
from tabletop.tables.parts.peeking import peek_button
from tabletop.tables.table import Answer, Lens, Seating, Table


class VentureTable(Table[World]):
    has_hands = True
    is_grid = True
    secrecy_rule = "DV-G06"
    areas = AREAS
    sounds = acting.SOUNDS
    lens = Lens(
        "Map", "Shows the whole map and what kind each land is, with no book or fight in the way.", pygame.K_m
    )
    orders: FightOn

    def __init__(self, game: Game[World, Content], players: Sequence[str], speaker: Speaker) -> None:
        super().__init__()
        self._content, self._players = game.content, players
        self.orders, self._reading = FightOn(), Reading(game.content)
        self._has_moved_on = False  # an event has been acted out since it was last at rest
        self._dashboards: list[Dashboard] = []
        self._basis: object = None  # all that it was last laid out from
        self.tray = self.add(Tray(layout.TRAY, PIPS, speaker))
        self.tray.explain = partial(tip, "The dice", "A roll adds an attribute, and must reach a total.")
        self.camera = self._land = self.add(Landscape(game.content))
        self._arena = self.add(Arena(game.content))
        self._panels = self.add(Node())
        self.add(Panel("frame", layout.BOARD.inflate(14, 14)))
        self._lying = self.add(Node())
        self.add(self.fan)

    def show(self, view: World) -> Tween:
        self._reading.come_to_rest(view, has_moved_on=self._has_moved_on)
        self._has_moved_on = False
        return self._lay_out(view)

    @property
    def _holder(self) -> Player:
        """Whose hand and quests are on show: one's own among rivals, and otherwise the active player's."""
        view = self.view
        return (
            view.players[self.viewer]
            if self.viewer is not None and view.mode == "competitive"
            else view.active
        )

    def _lay_out(self, view: World, scene: str = "") -> Tween:
        """`scene` is where something is happening, if not at the active hero."""
        basis = view, self.viewer, self.lens_on, comfort.text_scale, list(self._players)
        if basis == self._basis:  # as after a roll, and on coming to rest
            settling = self.pieces.arrange(spot for spot, _ in self.pieces.placed)
        else:
            self._basis, settling = basis, self._rebuild(view)
        hero = view.figures.get(view.active.hero)
        self._land.watch(scene or (hero.at if hero else ""), whole=self.lens_on)
        return settling

    def _rebuild(self, view: World) -> Tween:
        content, self.view = self._content, view
        self._meanings = Meanings(content, view)
        holder, combat = self._holder, None if self.lens_on else view.combat
        flags, kept = flags_of(content, view, holder), self.kept
        kept.next_view()
        self._dashboards = dashboards(content, view, self._players, holder.seat, kept)
        self._panels.clear()
        self._panels.holding(
            *(each.node for each in self._dashboards),
            *affairs.fixtures(content, view, kept),
            *quests.quest_cards(content, view, holder, flags, kept),
        )
        growth = self._land.lay_out(view, flags, holder.seat, kept, with_tags=self.lens_on)
        self._land.visible, self._arena.visible = combat is None, combat is not None
        fighters = self._arena.stage(view, combat) if combat else []
        fighting = [spot.kind for spot in fighters]
        spots = [
            *fighters,
            *(spot for spot in self._land.spots(view) if spot.kind not in fighting),
            *(spot for each in self._dashboards for spot in each.spots(view, self._lying)),
            affairs.sun_spot(content, view, self._lying),
            *affairs.fan_spots(content, view, holder, self.fan),
        ]
        settling = self.pieces.arrange(spots)
        affairs.name_the_hand(content, self.pieces)
        for spot, node in self.pieces.placed:
            if isinstance(node, Pawn):
                node.dress(content, view, view.figures[spot.kind], spot.scale, in_arena=spot.kind in fighting)
        return together(growth, settling)

    def perform(self, beat: Beat[World]) -> Tween:
        return Script(self._act(beat))

    def _act(self, beat: Beat[World]) -> Iterator[Tween]:
        event, reading = beat.event, self._reading
        yield pause(reading.time_to_read(event))
        reading.follow(beat)
        self._has_moved_on = True
        if event.kind in ("page", "combat-began"):
            self.lens_on = False
        if event.kind == "combat-ended":
            self.orders.halt()
        flourish = acting.flourish(self._content, beat, self.pieces, self.air)
        if event.kind not in acting.NUMBERS:
            yield flourish
            flourish = together()
        yield together(flourish, self._lay_out(beat.view, acting.scene_of(beat)))
        if event.kind in PROSE and reading.leaf and reading.leaf.seat not in self.people:
            yield pause(reading.catch_up())
        elif self.is_narrated(beat):
            yield pause(acting.reading_time(event))

    def line_of(self, event: Event) -> str:
        if event.kind == "first-strike":  # the arena shows the whole order
            return f"{subject(self._content, event.piece)} strikes first."
        return self._reading.line_of(event)

    def stakes(self, event: Event) -> str:
        rolls = event.text.partition(": ")[0]
        return (
            f"{rolls}, and needs {event.needed - event.amount}."
            if event.needed > event.amount
            else f"{rolls}."
        )

    def narration(self) -> Node:
        return storybook.lay_open(self._land, None if self.lens_on else self._reading.leaf, [])

    def is_narrated(self, beat: Beat[World]) -> bool:
        return beat.event.kind in PROSE or self._reading.is_telling or acting.is_narrated(beat)

    def thrower(self, beat: Beat[World]) -> int | None:
        """A player throws for a test. The blows of a combat, and mere amounts, do not wait."""
        figure = beat.view.figures.get(beat.event.piece)
        return figure.seat if figure and beat.event.needed and not beat.view.combat else None

    def show_route(self, piece: str, route: Sequence[str]) -> None:
        figure = self.view.figures.get(piece)
        self._land.show_trail([figure.at, *route] if figure and route else [])

    def face(self, seat: int, rect: FRect) -> Node:
        hero = self.view.players[seat].hero
        return ART.face(hero, rect) if hero else Node()

    def summary(self, won: bool) -> str:
        view, target = self.view, day.target(self._content, self.view)
        scores = listed(
            f"{player.hero or self._players[player.seat]} {player.points}" for player in view.players
        )
        aim = f", of {target} needed" if target else ""
        return f"Quest points in round {view.round}: {scores}{aim}."

    def concession(self) -> str:
        is_contest = self.view.mode == "competitive"
        return "The game ends, and the best of your rivals wins." if is_contest else super().concession()

    def sees(self, seat: int) -> bool:
        return self.view.mode != "competitive" or self.viewer == seat

    def is_private(self, decision: Decision) -> bool:
        return decision.topic in PRIVATE

    def likeness(self, name: str) -> Node:
        return looks.item_token(self._content, name).explained(
            partial(cards.item_tip, self._content, self.view, name)
        )

    def targets_for(self, piece: str) -> Sequence[str]:
        return self._meanings.targets_for(piece)

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        return self._meanings.intents(decision, piece, target)

    def first_focus(self, decision: Decision) -> str:
        return GO_ON if self._reading.is_over and decision.topic == ACTION else ""

    def buttons_for(self, decision: Decision, plan: Sequence[Move]) -> Sequence[str]:
        """Whatever lies over the move's pieces is put away first."""
        move, view = plan[0], self.view
        if self.lens_on != bool(view.combat and move.verb == verbs.USE and move.target in view.places):
            return [self.lens.label]
        if move.verb == CHOOSE:
            return [GO_ON, str(move), *storybook.keys_toward(self._content, view, self._reading, move)]
        return [GO_ON, CLOSE, *super().buttons_for(decision, plan)]

    def deciding(self, decision: Decision) -> str:
        return "" if self.view.players[decision.seat].hero else "a stranger"

    def held_hint(self, decision: Decision, piece: str) -> str:
        return hints.held_hint(self._content, self.view, decision, piece) or super().held_hint(
            decision, piece
        )

    def default_piece(self, decision: Decision) -> str:
        move, hero = decision.suggested, self.view.players[decision.seat].hero
        if move and move.piece and move.target and decision.topic in (BATTLE, "target", *ON_THE_MAP):
            return move.piece
        return hero if decision.topic in (ACTION, *ON_THE_MAP) else ""

    def slots(self, decision: Decision) -> list[Slot]:
        view = self.view
        if (
            decision.topic != ACTION
            or view.phase != "actions"
            or view.turn.seat != decision.seat
            or view.combat
        ):
            return []
        return list(bar.slots(self._content, view, decision, sees_hand=self.sees(decision.seat)))

    def is_spent(self, decision: Decision) -> bool:
        return decision.topic == ACTION and not self.view.turn.ap

    def hint(self, decision: Decision) -> str:
        if self.lens_on and decision.topic not in (ACTION, "draw", *ON_THE_MAP):
            return "Press **Map** again to go back to the question."
        return hints.hint(self.view, decision, sees_hand=self.sees(decision.seat))

    def answers(self, decision: Decision) -> list[Answer]:
        if self.is_spent(decision):
            return [Answer("End turn", self.end_turn(decision), is_suggested=True)]
        return questions.answers(decision)

    def controls(self, decision: Decision | None, seating: Seating) -> Node:
        content, view, controls = self._content, self.view, Node()
        for player, dashboard in zip(view.players, self._dashboards, strict=True):
            may_peek = player.seat in seating.people and (
                not self.sees(player.seat) or seating.peeking is not None
            )
            if may_peek and view.mode == "competitive" and view.phase != "heroes":
                controls.add(peek_button(player.seat, dashboard.peek_place, seating))
        book = storybook.Storybook(content, view, self._land, self._reading, seating)
        controls.add(self.narration() if self.lens_on else book.controls(decision))
        if decision and decision.seat in seating.people:
            controls.holding(*self._question(decision, seating))
        return controls

    def _question(self, decision: Decision, seating: Seating) -> Iterator[Node]:
        content, view = self._content, self.view
        if decision.topic == ACTION and self._holder.seat == decision.seat:
            yield from quests.swap_buttons(content, view, self._holder, seating)
        elif decision.topic == BATTLE:
            yield battle_buttons(content, view, decision, self.orders, seating)
        elif self.is_private(decision) and not self.sees(decision.seat):
            yield questions.in_secret(content, view, decision.seat, seating)
        elif not self.lens_on:
            yield questions.spread(content, view, decision, seating)
