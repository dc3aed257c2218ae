"""The whole table of HeroQuest, put together from its parts."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.state import Adventure
from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat, Event
from tabletop.rules.game import Game
from tabletop.rules.moves import Move
from tabletop.rules.words import counted
from tabletop.scene.dialog import Dialog
from tabletop.scene.dice.tray import PIPS, Tray
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Panel
from tabletop.scene.sound import Speaker
from tabletop.scene.tips import tip
from tabletop.scene.tweens import Script, Tween, pause, together
from tabletop.scene.widgets import split_across
from tabletop.tables.heroquest import (
    acting,
    affairs,
    armoury,
    bar,
    figures,
    looks,
    muster,
    pages,
    prompts,
    referee,
)
from tabletop.tables.heroquest.dungeon import DungeonMap
from tabletop.tables.heroquest.gestures import PARTY, REFEREE, Meanings
from tabletop.tables.heroquest.layout import AREAS, FOES_FOOT
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.heroquest.orders import SURPRISES, StandingOrders
from tabletop.tables.heroquest.sheets import sheets
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.parts import layout
from tabletop.tables.parts.peeking import peek_button
from tabletop.tables.table import Answer, Lens, Seating, Table

_DICE = "Each skull is a hit. Heroes defend with white shields, and monsters with the rarer black ones."
_DICE_HASTE = 1.7


class DungeonTable(Table[Adventure]):
    has_hands = True
    is_grid = True
    bot_pause = 0.15  # Zargon may have a dozen moves in a turn
    secrecy_rule = "HQ-02"
    areas = AREAS
    lens = Lens("Map", "Shows all of the dungeon that you know.", pygame.K_m)
    sounds = acting.SOUNDS
    orders: StandingOrders

    def __init__(self, game: Game[Adventure, Content], players: Sequence[str], speaker: Speaker) -> None:
        super().__init__()
        self._content, self._players = game.content, players
        self.orders = StandingOrders()
        dice = {f"{ART.folder}/dice": game.content.numbers.combat_die, **PIPS}
        self.tray = self.add(Tray(layout.TRAY, dice, speaker))
        self.tray.haste = _DICE_HASTE
        self.tray.explain = partial(tip, "The dice", _DICE)
        self.add(Box(layout.BOARD, "#07070d"))
        self.camera = self._map = self.add(DungeonMap(game.content))
        self._panels = self.add(Node())
        self.add(Panel("frame", layout.BOARD.inflate(14, 14)))
        self.add(self.fan)
        self._scene: object = None  # the quest that the camera is in
        self._followed = ""
        self._clash: dict[str, str] = {}  # who attacks and who defends, each with the token that says so

    # Showing

    def show(self, view: Adventure) -> Tween:
        content, is_shopping = self._content, view.phase == "armoury"
        self.view = self.orders.view = view
        self._meanings = Meanings(content, view, self.orders)
        self.kept.next_view()
        self._panels.clear()
        self._panels.holding(*sheets(content, view, self._players, self.kept))
        self._map.visible = not is_shopping
        if is_shopping:
            self._panels.holding(*armoury.armoury(content, view))
            return self.pieces.arrange([])
        zargon = self._players[view.zargon] if view.zargon in self.people else "The computer"
        self._panels.holding(*affairs.fixtures(content, view, zargon, self.kept), bar.flag(view))
        dawn = self._map.lay_out(view, GRID.squares if view.dungeon.refereed else self._meanings.reach)
        self._point_camera(view)
        spots = [*figures.spots(content, view, self._map.standing), *affairs.hand(content, view, self.fan)]
        settling = self.pieces.arrange(spots)
        for figure in view.figures:
            if isinstance(standee := self.pieces.node(figure.name), figures.Figure):
                standee.dress(content, view, figure)
        return together(dawn, settling)

    @property
    def _wants_whole_map(self) -> bool:
        is_peeking = self.viewer == self.view.zargon and len(self.people) > 1
        return self.lens_on or is_peeking

    def _point_camera(self, view: Adventure) -> None:
        """It goes to each hero once, and otherwise stays where the players put it."""
        hero = self._meanings.hero if self._meanings.hero in view.standing else None
        if self._scene != (scene := (view.number, len(view.results or ()))):
            self._scene = scene
            self._map.begin_at(
                [hero.square] if hero else [each.square for each in view.standing] or view.dungeon.starts
            )
        self._map.stand_back(self._wants_whole_map)
        if self._followed != (followed := f"{view.round} {hero and hero.name}"):
            self._followed = followed
            self._map.follow([hero.square] if hero else [])

    def perform(self, beat: Beat[Adventure]) -> Tween:
        def act() -> Iterator[Tween]:
            if beat.event.kind in SURPRISES:
                self.orders.halt()
            self._note_dice(beat.event)
            self._map.follow(acting.squares_of(beat))
            yield acting.flourish(self._content, beat, self.pieces, self.air, self.people)
            settling = self.show(beat.view)
            self._mark_clash(beat)
            self._map.follow(acting.squares_of(beat))
            yield settling
            yield pause(acting.reading_time(beat.event))

        return Script(act())

    def _note_dice(self, event: Event) -> None:
        """The attacker's dice stay in view while the defender's roll."""
        if event.kind == "rolled" and event.target == "attack":
            self.tray.clear()
            self.tray.add(prompts.attack_strip(event, self.tray.size.x))
        elif event.kind in ("turn", "attacked", "walked", "cast", "searched", "quest-ended"):
            self.tray.clear()

    def _mark_clash(self, beat: Beat[Adventure]) -> None:
        """The dice roll far from the figures, so these show whose they are."""
        event = beat.event
        if event.kind == "attacked":
            self._clash = {event.piece: "attack", event.target: "defend"}
        elif event.kind != "rolled":
            self._clash = {}
        for name, token in self._clash.items():
            if isinstance(standee := self.pieces.node(name), figures.Figure):
                standee.brandish(token)

    def is_narrated(self, beat: Beat[Adventure]) -> bool:
        return acting.is_narrated(beat)

    def thrower(self, beat: Beat[Adventure]) -> None:
        """A quest has hundreds of rolls, and the gesture that causes each is throw enough."""

    def sound_of(self, event: Event) -> str:
        is_prowling = event.kind == "walked" and self.view.monster(event.piece)
        return "prowl" if is_prowling else super().sound_of(event)

    def show_route(self, piece: str, route: Sequence[str]) -> None:
        view, hero = self.view, self._meanings.hero
        is_walker = hero is not None and piece == hero.name
        self._map.show_reach(self._meanings.reach if is_walker else () if piece == PARTY else None)
        self._map.stand_back(self._wants_whole_map or piece == PARTY)
        casters = (each for each in view.dungeon.monsters if verbs.thing_of(each.name, piece))
        mover = view.figure(piece) or next(casters, hero)
        aim = view.figure(route[-1]) if route else None
        walk = [GRID.numbers[name] for name in route if name in GRID.numbers]
        self._map.show_trail(
            [mover.square, *walk] if mover and route else [], aim.square if aim and mover else None
        )

    def face(self, seat: int, rect: FRect) -> Node:
        view = self.view
        heroes = [hero.name for hero in view.heroes if hero.seat == seat]
        active = (
            view.turn.hero if view.turn and view.turn.hero in heroes else next(iter(heroes), looks.ZARGON)
        )
        return ART.face(active, rect)

    def opening(self) -> Dialog:
        return pages.opening(self.view)

    def page_for(self, beat: Beat[Adventure]) -> Dialog | None:
        return pages.page_for(beat)

    def summary(self, won: bool) -> str:
        view, gold = self.view, sum(hero.gold for hero in self.view.heroes)
        if view.results is not None:
            wins = sum(result.verdict == "won" for result in view.results)
            fallen = sum(len(result.fallen) for result in view.results)
            tries, lost = counted(len(view.results), "try", "tries"), counted(fallen, "hero", "heroes")
            return f"{counted(wins, 'quest')} won in {tries}, and {lost} lost."
        slain = len(view.dungeon.named) - len(view.dungeon.monsters) - len(view.dungeon.lurking)
        return f"{counted(view.round, 'round')}, {counted(slain, 'monster')} slain, and {gold} gold in hand."

    def concession(self) -> str:
        if self.view.results is None:
            return "The quest is given up, and the game is lost."
        if self.view.phase == "armoury":
            return "The whole campaign ends here, and is lost."
        return "This quest is given up. The survivors keep what they carry, and may try it again."

    # Gestures

    def targets_for(self, piece: str) -> Sequence[str]:
        return self._meanings.targets_for(piece)

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        return self._meanings.intents(decision, piece, target, self.people)

    def lifting_move(self, decision: Decision, piece: str) -> Move | None:
        hero = self._meanings.hero
        return (
            Move(decision.seat, verbs.ROLL)
            if decision.topic == "turn" and hero and hero.name == piece
            else None
        )

    def along(self, intent: Intent, passed: Sequence[str]) -> Intent:
        return self._meanings.along(intent, passed)

    def default_piece(self, decision: Decision) -> str:
        if decision.topic == "turn" and self.view.turn:
            return self.view.turn.hero
        if decision.topic == "referee":
            return REFEREE if decision.moves[0].target else ""
        return decision.moves[0].piece if decision.topic in ("step-off", "place") else ""

    def buttons_for(self, decision: Decision, plan: Sequence[Move]) -> Sequence[str]:
        move = plan[0]
        if move.verb == verbs.GIVE and move.piece.endswith(" gold"):
            givers = (hero.name for hero in self.view.heroes if verbs.thing_of(hero.name, move.piece))
            return [str(move), *(f"gold {name}" for name in givers)]
        return {
            verbs.LEAVE: ["Leave", str(move)],
            verbs.ABANDON: ["Abandon", str(move)],
            verbs.REFEREE: [str(move), referee.REFEREE_KEY],
        }.get(move.verb, [str(move)])

    def slots(self, decision: Decision) -> list[Slot]:
        return list(bar.slots(self.view, decision)) if decision.topic == "turn" else []

    def is_spent(self, decision: Decision) -> bool:
        turn = self.view.turn
        return decision.topic == "turn" and turn is not None and bool(turn.deeds) and turn.has_walked

    def hint(self, decision: Decision) -> str:
        return prompts.hint(self.view, decision)

    def held_hint(self, decision: Decision, piece: str) -> str:
        return prompts.held_hint(self.view, piece) or super().held_hint(decision, piece)

    def deciding(self, decision: Decision) -> str:
        return f"the {self.view.turn.hero}" if decision.topic == "turn" and self.view.turn else ""

    def answers(self, decision: Decision) -> list[Answer]:
        return prompts.answers(decision)

    def controls(self, decision: Decision | None, seating: Seating) -> Node:
        content, view, controls = self._content, self.view, Node()
        left, right = split_across(FOES_FOOT, 2)
        if (
            view.zargon in seating.people and view.phase != "armoury" and self.viewer != view.zargon
        ) or seating.peeking == view.zargon:
            controls.add(peek_button(view.zargon, left, seating))
        if decision is None:
            return controls
        controls.holding(
            *bar.order_buttons(content, self._meanings, self.orders, decision, seating),
            *referee.referee_button(decision, right, seating),
            *referee.abandon_buttons(view, decision, seating),
        )
        if decision.seat in seating.people:
            controls.holding(*armoury.purses(view, decision, seating))
            if decision.topic in muster.TOPICS:
                controls.add(muster.question(content, view, decision, seating))
            elif items := prompts.listed_items(decision):
                controls.add(referee.item_list(items, seating))
        return controls
