"""The whole table of Horrified, put together from its parts."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect
from pygame.typing import Point

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.hits import DECLINE
from tabletop.games.horrified.sharing import holder_and_item
from tabletop.games.horrified.state import State
from tabletop.games.horrified.steering import DONE
from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat
from tabletop.rules.game import Game
from tabletop.rules.moves import Move
from tabletop.rules.words import counted
from tabletop.scene.dice.tray import Tray
from tabletop.scene.node import Node
from tabletop.scene.shapes import Panel
from tabletop.scene.sound import Speaker
from tabletop.scene.tips import tip
from tabletop.scene.tweens import Script, Tween
from tabletop.tables.horrified import bar, looks, night, supply
from tabletop.tables.horrified.acting import SOUNDS, Acting
from tabletop.tables.horrified.board import Board
from tabletop.tables.horrified.gestures import ACTION, Meanings
from tabletop.tables.horrified.heroes import hero_panels
from tabletop.tables.horrified.looks import ART
from tabletop.tables.horrified.mats import Mat, mats_for
from tabletop.tables.horrified.threats import THREATS, Threats
from tabletop.tables.intents import Intent, Slot, leading_picks
from tabletop.tables.parts import layout
from tabletop.tables.table import Seating, Table

_DICE = "A red burst is a hit. A bolt sets off the monster's power. A blank does nothing."


class HorrifiedTable(Table[State]):
    areas = layout.AREAS
    lens = THREATS
    sounds = SOUNDS

    def __init__(self, game: Game[State, Content], players: Sequence[str], speaker: Speaker) -> None:
        super().__init__()
        self._game, self._content, self._players = game, game.content, players
        self._panels = self.add(Node())
        self.tray = self.add(Tray(layout.TRAY, {"horrified/dice": game.content.numbers.die}, speaker))
        self.tray.explain = partial(tip, "The monsters' dice", _DICE)
        self.camera = self._board = self.add(Board(game.content))
        self.add(Panel("frame", layout.BOARD.inflate(14, 14)))
        self._lying = self.add(Node())
        self.add(self.fan)
        self._night = self.add(Node())
        self._threats = self._board.notes.add(Threats(game, self._board))
        self._acting = Acting(game.content, self._board, self.pieces, self.air, self._arrange)
        self._mats: list[Mat] = []
        self._part: int | None = None  # of the monster card, or None if none was drawn
        self._staying: list[str] = []

    @property
    def covers_log(self) -> bool:
        return self.view.phase == "monster" and self._part is not None

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._threats.is_reckoning

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._threats.is_reckoning:
            self._threats.reckon()

    def show(self, view: State) -> Tween:
        self._part = night.WAITING if view.phase == "monster" and view.monster_discards else None
        tween = self._arrange(view, None)
        if self.lens_on and view.phase == "hero" and not self._game.is_decided(view):
            self._threats.show(view, {spot.kind: spot.pos for spot, _ in self.pieces.placed})
        return tween

    def _arrange(self, view: State, leave_for: Point | None) -> Tween:
        content, self.view = self._content, view
        self._leave_behind(name for name in self._staying if name in view.villagers and view.phase == "hero")
        self.kept.next_view()
        heroes = hero_panels(content, view, self._players, self.kept)
        self._mats = mats_for(content, view, self.kept)
        for layer in (self._panels, self._night):
            layer.clear()
        self._threats.put_away()
        self._panels.holding(*heroes, *self._mats, *supply.fixtures(content, view, self.kept))
        if self._part is not None and view.phase == "monster":
            card = content.cards[view.monster_discards[-1]]
            self._night.add(night.night_panel(content, card, list(view.monsters), self._part))
        spots = [*self._board.spots(view), *supply.spots(content, view, self._lying)]
        spots += [self._board.turn_marker(spot) for spot in spots if spot.kind == view.active_hero.name]
        spots += supply.fan_spots(content, view, self.fan)
        for panel in heroes:
            spots += panel.spots(self._lying)
        for mat in self._mats:
            spots += [*mat.spots(self._lying), *mat.board_spots(self._board)]
        return self.pieces.arrange(spots, leave_for)

    def _leave_behind(self, villagers: Iterable[str]) -> None:
        self._staying = sorted(villagers)
        self._meanings = Meanings(self._content, self.view, self._staying)

    def perform(self, beat: Beat[State]) -> Tween:
        self._part = night.part_after(beat.event, self._part)
        return Script(self._acting.act(beat, narrated=self.is_narrated(beat)))

    def is_narrated(self, beat: Beat[State]) -> bool:
        return beat.view.phase == "monster"

    def thrower(self, beat: Beat[State]) -> int:
        return beat.view.active

    def show_route(self, piece: str, route: Sequence[str]) -> None:
        self._board.show_trail(self.view.space_of(piece), route)

    def face(self, seat: int, rect: FRect) -> Node:
        return ART.face(self.view.heroes[seat].name, rect)

    def likeness(self, name: str) -> Node:
        if name in self._content.items:
            return looks.item_token(self._content, name).explained(
                partial(looks.item_tip, self._content, name)
            )
        badge = ART.face(name, (0, 0, 48, 48))
        badge.anchor = (0.5, 0.5)
        return badge.explained(partial(looks.figure_tip, self._content, name))

    def summary(self, won: bool) -> str:
        view = self.view
        return (
            f"{len(view.line_up) - len(view.tasks)} of {len(view.line_up)} monsters defeated, "
            f"{counted(len(view.rescued), 'villager')} saved and {len(view.fallen)} lost.\n"
            f"Terror stood at {view.terror}, with {counted(len(view.monster_deck), 'monster card')} left."
        )

    def targets_for(self, piece: str) -> Sequence[str]:
        on_mats = (target for mat in self._mats for target in mat.targets_for(piece))
        return [*self._meanings.targets_for(piece), *on_mats]

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        for mat in self._mats:
            if (intents := mat.intents(decision, piece, target)) is not None:
                return intents
        return self._meanings.intents(decision, piece, target)

    def default_piece(self, decision: Decision) -> str:
        if decision.topic == ACTION:
            return self.view.active_hero.name
        pieces = {move.piece for move in decision.moves if move.target}
        return pieces.pop() if len(pieces) == 1 else ""

    def buttons_for(self, decision: Decision, plan: Sequence[Move]) -> Sequence[str]:
        """Before a walk, the switches of the villagers who would come or stay against the plan."""
        is_walk = plan[0].verb == "move" and len(plan) > 1
        villagers = self.view.villagers_at(self.view.active_hero.space) if is_walk else []
        coming = [move.piece for move in leading_picks(plan[1:])]
        wrong = [f"along: {name}" for name in villagers if (name in coming) == (name in self._staying)]
        return [*wrong, *super().buttons_for(decision, plan)]

    def picked_as(self, decision: Decision, piece: str) -> str | None:
        holder, item = holder_and_item(piece)
        if item in self._content.items:
            return (
                item if holder == self.view.heroes[decision.seat].name and decision.topic != "take" else None
            )
        return piece if decision.picking and piece in decision.picking.pool else None

    def way_out_label(self, move: Move) -> str:
        return "Be defeated" if move.verb == DECLINE else super().way_out_label(move)

    def slots(self, decision: Decision) -> list[Slot]:
        return bar.slots(self._content, self.view) if decision.topic == ACTION else []

    def hint(self, decision: Decision) -> str:
        if decision.topic == ACTION and self.view.actions:
            left = counted(self.view.actions, "action")
            return f"{left} left. Drag your hero to move, or use whatever glows."
        if decision.moves[-1].verb == DONE and decision.topic != "scarabs":
            return f"{decision.prompt.rpartition(': ')[2]} **Drag, or press Done.**"
        return decision.prompt

    def is_spent(self, decision: Decision) -> bool:
        return decision.topic == ACTION and not self.view.actions

    def controls(self, decision: Decision | None, seating: Seating) -> Node:
        def toggle(name: str) -> None:
            self._leave_behind({name} ^ set(self._staying))
            seating.renew_gestures()

        villagers = self.view.villagers_at(self.view.active_hero.space)
        may_walk = (
            decision and decision.topic == ACTION and decision.seat in seating.people and self.view.actions
        )
        return bar.escort_switches(villagers, self._staying, toggle) if may_walk and villagers else Node()
