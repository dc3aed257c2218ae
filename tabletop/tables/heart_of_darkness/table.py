"""The whole table of In the Heart of Darkness, put together from its parts."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.secrets import sees_hand
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import subject
from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat
from tabletop.rules.game import Game
from tabletop.rules.moves import Move
from tabletop.rules.options import Options
from tabletop.rules.words import counted
from tabletop.scene.dialog import Dialog
from tabletop.scene.dice.tray import Tray
from tabletop.scene.node import Node
from tabletop.scene.shapes import Panel
from tabletop.scene.sound import Speaker
from tabletop.scene.tips import tip
from tabletop.scene.tweens import Script, Tween, pause
from tabletop.tables.heart_of_darkness import acting, affairs, bar, spreads, stories, talk
from tabletop.tables.heart_of_darkness.gestures import ACTION, Meanings
from tabletop.tables.heart_of_darkness.island import IslandMap
from tabletop.tables.heart_of_darkness.layout import AREAS
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.heart_of_darkness.survivors import survivor_panel
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.parts import layout
from tabletop.tables.parts.peeking import SIGN, look_away
from tabletop.tables.table import Answer, Lens, Seating, Table

_DICE = "Each heart is a hit. A test needs one, and in combat each kills a creature."
_OWN_PANEL = ("order", "interlude")
_LABELS = {verbs.KEEP: "Keep them", verbs.HEAL: "Heal sanity", verbs.LIFT: "Lift a curse"}


class IslandTable(Table[Island]):
    has_hands = True
    secrecy_rule = "HD-G27"
    areas = AREAS
    sounds = acting.SOUNDS
    lens = Lens("Routes", "Shows each creature's whole way to what it is after, as things stand.", pygame.K_t)

    def __init__(self, game: Game[Island, Content], players: Sequence[str], speaker: Speaker) -> None:
        super().__init__()
        self._content, self._players = game.content, players
        self._panels = self.add(Node())
        self.tray = self.add(Tray(layout.TRAY, {f"{ART.folder}/dice": game.content.numbers.die}, speaker))
        self.tray.explain = partial(tip, "Your dice", _DICE)
        self.camera = self._map = self.add(IslandMap(game.content))
        self.add(Panel("frame", layout.BOARD.inflate(14, 14)))
        self._lying = self.add(Node())
        self.add(self.fan)

    def show(self, view: Island) -> Tween:
        content, self.view = self._content, view
        self._meanings = Meanings(content, view)
        self.kept.next_view()
        panels = [
            survivor_panel(content, view, each, self._players[each.seat], self.kept) for each in view.seated
        ]
        self._panels.clear()
        self._panels.holding(*panels, *affairs.fixtures(content, view, self.kept))
        self._map.lay_ground(view, whole_routes=self.lens_on)
        spots = [*self._map.spots(view), *affairs.spots(content, view, self._lying)]
        spots += [
            self._map.turn_marker(spot)
            for spot in spots
            if view.active and spot.kind == view.active.protagonist
        ]
        for panel in panels:
            spots += panel.spots(self._lying)
        # One's own hand is the one to have before one; everyone else's is the active player's.
        own = view.players[self.viewer] if self.viewer is not None else None
        if holder := (own if view.is_silent else None) or view.active or own:
            spots += affairs.fan_spots(content, holder, self.fan)
        return self.pieces.arrange(spots)

    def perform(self, beat: Beat[Island]) -> Tween:
        def act() -> Iterator[Tween]:
            if beat.event.kind == "phase":
                self._map.show_all()
            yield acting.flourish(self._content, beat, self.pieces, self.air)
            yield self.show(beat.view)
            yield pause(acting.reading_time(beat))

        return Script(act())

    def is_narrated(self, beat: Beat[Island]) -> bool:
        return acting.is_narrated(beat)

    def thrower(self, beat: Beat[Island]) -> int:
        assert beat.view.turn is not None
        return beat.view.turn.seat

    def show_route(self, piece: str, route: Sequence[str]) -> None:
        player = self.view.player_of(piece)
        self._map.show_trail(player.location if player else None, route)

    def face(self, seat: int, rect: FRect) -> Node:
        protagonist = self.view.players[seat].protagonist
        return ART.face(protagonist, rect) if protagonist else Node()

    def opening(self) -> Dialog | None:
        return stories.opening(self._content, self.view.scenario) if self.view.scenario else None

    def summary(self, won: bool) -> str:
        view, scenario = self.view, self._content.scenario(self.view.scenario)
        if view.results is not None:
            wins = sum(result.won for result in view.results)
            return f"{wins} of {len(view.results)} scenarios won, with {outlook.total_hope(view)} hope."
        figures = (
            f"Round {view.round}, darkness {view.darkness}: {counted(view.quests_completed, 'quest')} "
            f"completed, and {len(view.fallen) or 'nobody'} dead."
        )
        return (scenario.won if won else scenario.lost) or figures

    def concession(self) -> str:
        if self.view.results is None:
            return super().concession()
        if self.view.phase == "interlude":
            return "The whole campaign ends here, and is lost."
        return "This scenario is lost, and brings no hope for its survivors. The campaign is not given up."

    def without_cast(self, options: Options) -> Options:
        return options | {"protagonists": None}

    def targets_for(self, piece: str) -> Sequence[str]:
        return self._meanings.targets_for(piece)

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        return self._meanings.intents(decision, piece, target)

    def default_piece(self, decision: Decision) -> str:
        if decision.topic == ACTION:
            return self.view.players[decision.seat].protagonist
        return decision.moves[0].piece if decision.topic == "push" else ""

    def buttons_for(self, decision: Decision, plan: Sequence[Move]) -> Sequence[str]:
        move = plan[0]
        return {
            verbs.POINT: [str(move), f"point {move.seat}"],
            verbs.JOIN: [str(move), "Join or leave"],
            verbs.LEAVE: [str(move), "Join or leave"],
            verbs.BREAK_SILENCE: ["Break it", f"speak {move.seat}"],
            verbs.SIGNAL: [str(move)],
            verbs.HAIL: [] if self.sees(move.seat) else [f"peek {move.seat}"],
        }.get(move.verb) or super().buttons_for(decision, plan)

    def slots(self, decision: Decision) -> list[Slot]:
        player = self.view.players[decision.seat]
        if decision.topic != ACTION or not player.protagonist:
            return []
        is_armed = self.sees(player.seat) and any(
            move.verb == verbs.FIGHT and move.piece for move in decision.moves
        )
        return list(bar.slots(self._content, self.view, player, is_armed=is_armed))

    def is_spent(self, decision: Decision) -> bool:
        return decision.topic == ACTION and self.view.turn is not None and not self.view.turn.actions_left

    def sees(self, seat: int) -> bool:
        return sees_hand(self.view, self.viewer, seat)

    def is_private(self, decision: Decision) -> bool:
        return decision.topic in verbs.PRIVATE_TOPICS and decision.topic != "proposal"

    def concerned(self, decision: Decision) -> list[int]:
        if decision.topic in _OWN_PANEL:
            return [
                player.seat
                for player in (self.view.waiting if decision.topic == "order" else self.view.seated)
            ]
        return [decision.seat]

    def hint(self, decision: Decision) -> str:
        if decision.topic != ACTION:
            return decision.prompt
        if not self.sees(decision.seat):
            return f"{decision.prompt} Hold **{decision.seat + 1}** to peek."
        playable = (move.piece for move in decision.moves if move.verb == verbs.PLAY)
        if quest := next((card for card in playable if card in self._content.quests), None):
            return f"You can begin **{quest}** now: drag it onto the island."
        return decision.prompt

    def answers(self, decision: Decision) -> list[Answer]:
        """Both answers to a trade are always shown, as a curse may forbid one of them."""
        if decision.topic in ("proposal", "trade"):
            return [
                Answer(verb.capitalize(), Move(decision.seat, verb), verb == verbs.AGREE)
                for verb in (verbs.AGREE, verbs.DECLINE)
            ]
        if decision.topic == "tarot":
            return [Answer(_LABELS[verbs.KEEP], Move(decision.seat, verbs.KEEP), is_suggested=True)]
        if decision.topic in verbs.PRIVATE_TOPICS or decision.topic in _OWN_PANEL:
            return []
        return [
            Answer(_answer_label(decision, move), move, move == decision.suggested)
            for move in decision.moves[:6]
        ]

    def controls(self, decision: Decision | None, seating: Seating) -> Node:
        content, view = self._content, self.view
        controls = Node().holding(
            *talk.player_buttons(content, view, self.viewer, seating),
            *talk.company_buttons(content, view, seating),
        )
        if decision and set(self.concerned(decision)) & set(seating.people):
            controls.add(self._question(decision, seating))
        return controls.holding(talk.speech_banner(content, view, seating))

    def _question(self, decision: Decision, seating: Seating) -> Node:
        content, view = self._content, self.view
        if decision.topic == "order":
            return talk.order_panel(content, view, decision, seating)
        if decision.topic == "interlude":
            return stories.interlude(content, view, decision, seating)
        if not self.is_private(decision):
            return Node()
        if not self.sees(decision.seat):
            peekers = {
                seat: view.players[seat].protagonist
                for seat in (view.trade.seats if view.trade else [decision.seat])
                if seat in seating.people
            }
            who = (
                "These two trade"
                if view.trade
                else f"{subject(content, view.players[decision.seat])} must choose"
            )
            return look_away(who, ART.token_picture("silence", SIGN), peekers, seating)
        if view.trade:
            return spreads.trade_spread(content, view, view.trade, seating)
        return spreads.choice_spread(content, view, decision, seating)


def _answer_label(decision: Decision, move: Move) -> str:
    named = move.target if decision.topic in ("hit", "push") else move.piece
    return _LABELS.get(move.verb) or named[:1].upper() + named[1:]
