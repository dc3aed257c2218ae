"""What dragging the hero whose turn it is, or the party's flag, may mean."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from tabletop.games.heroquest import paths, sight, stats
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import Door
from tabletop.games.heroquest.state import SEEN, Monster
from tabletop.rules.decision import Decision
from tabletop.rules.grid import Routes
from tabletop.rules.moves import Move
from tabletop.rules.words import counted
from tabletop.tables.heroquest import aiming
from tabletop.tables.heroquest.orders import March, StandingOrders, takes_orders
from tabletop.tables.heroquest.walking import Walker
from tabletop.tables.intents import Intent


class Heroics:
    def __init__(self, walker: Walker, decision: Decision, orders: StandingOrders) -> None:
        self.content, self.view, self.hero = walker.content, walker.state, walker.hero
        self.walker, self.decision, self._orders = walker, decision, orders
        self._roll = Move(self.hero.seat, verbs.ROLL)
        self._doors = {verbs.door_name(door): door for door in self.view.dungeon.doors if not door.open}

    def intents(self, target: str) -> list[Intent]:
        """What can be done at once, or else set out for, or else refused."""
        if monster := self.view.monster(target):
            near, verb = self._attacks(monster, self.walker.stops) or self._approach(monster), verbs.ATTACK
        elif door := self._doors.get(target):
            near, verb = self._openings(door, self.walker.stops), verbs.OPEN
        elif (square := GRID.square(target)) is not None and square != self.hero.square:
            near, verb = self._at_square(square), verbs.MOVE
        else:
            return []
        refused = Intent(self._move(verb, target))
        if near or self._roll not in self.decision.moves:
            return [*near, *self.marches([self.hero.name], target), refused]
        return [*self.marches([self.hero.name], target), Intent(self._roll, "Roll the move")]

    def along(self, intent: Intent, passed: Sequence[str]) -> Intent:
        """By the way that was drawn, if that way will do."""
        squares = [GRID.numbers[name] for name in passed if name in GRID.numbers]
        way, target = self.walker.dragged(squares), passed[-1]
        if intent.order or intent.first.verb != verbs.MOVE or not way or way[-1] not in self.walker.stops:
            return intent
        drawn = []
        if monster := self.view.monster(target):
            drawn = self._attacks(monster, way[-1:], way)
        elif door := self._doors.get(target):
            drawn = self._openings(door, way[-1:], way)
        elif GRID.names[way[-1]] == target:
            drawn = [self._walk(way)]
        return next(iter(drawn), intent)

    def marches(self, heroes: Sequence[str], target: str) -> list[Intent]:
        """An order, whose first move is the first step of the hero whose turn it is."""
        door, square = self._doors.get(target), GRID.square(target)
        goal = [each for each in (door.squares if door else [square]) if each in self._known.steps]
        if not (heroes and takes_orders(self.view, self.hero) and goal) or self.view.dungeon.trap_at(goal[0]):
            return []
        goal = [min(goal, key=self._known.steps.__getitem__)]
        way = self._known.to(goal[0])
        is_home = not door and goal[0] in self.view.dungeon.exits
        march = March(self.content, heroes, self.view.dungeon.exits if is_home else goal, door)
        traps = sum(self.view.dungeon.trap_at(each) is not None for each in way)
        label = f"{'All go' if len(heroes) > 1 else 'Go'} {'and open it' if door else 'there'}"
        label += f": {counted(len(way), 'square')}" if way else ""
        label += f", jumping {counted(traps, 'trap')}" if traps else ""
        route = tuple(map(GRID.name, way))
        return [Intent(self._set_out(way), label, route=route, order=partial(self._orders.give, march))]

    @cached_property
    def _known(self) -> Routes:
        return paths.known_routes(self.content, self.view, [self.hero.square])

    def _set_out(self, way: Sequence[int]) -> Move:
        if self._roll in self.decision.moves:
            return self._roll
        reach = self.walker.stops
        stop = next((square for square in reversed(way) if square in reach), None)
        return (
            Move(self.hero.seat, verbs.END_TURN) if stop is None else self._move(verbs.MOVE, GRID.names[stop])
        )

    def _move(self, verb: str, target: str) -> Move:
        return Move(self.hero.seat, verb, self.hero.name, target)

    def _walk(self, way: Sequence[int]) -> Intent:
        is_in_rock = not self.view.dungeon.marks[way[-1]] & SEEN
        words = f"{GRID.names[way[-1]]}: {len(way)} of {counted(self.walker.steps, 'step')}"
        return self.walker.intent(way, f"{words}, into the dark: rock is death" if is_in_rock else words)

    def _attacks(self, monster: Monster, starts: Collection[int], way: Sequence[int] = ()) -> list[Intent]:
        """From where the hero stands if possible, as that keeps the move for afterwards."""
        content, view, hero = self.content, self.view, self.hero
        blows = {
            start: blow for start in starts if (blow := stats.best_blow(content, view, hero, monster, start))
        }
        if not blows:
            return []
        start = min(blows, key=lambda each: (each != hero.square, -blows[each].dice * blows[each].attacks))
        attack, words = (
            self._move(verbs.ATTACK, monster.name),
            partial(aiming.blow_words, content, view, blows[start], monster),
        )
        if self.view.turn and self.view.turn.deeds and attack not in self.decision.moves:
            return [Intent(attack)]
        return [self.walker.intent(way or self.walker.routes.to(start), words, attack, aim=monster.name)]

    def _approach(self, monster: Monster) -> list[Intent]:
        """One that is out of reach is closed in on."""
        steps = paths.known_routes(self.content, self.view, [monster.square]).steps
        stops = [square for square in self.walker.stops if square in steps]
        nearest = min(stops, key=steps.__getitem__, default=self.hero.square)
        way = self.walker.routes.to(nearest)
        return [self.walker.intent(way, "Too far to attack: go nearer")] if way else []

    def _openings(self, door: Door, starts: Collection[int], way: Sequence[int] = ()) -> list[Intent]:
        opening = self._move(verbs.OPEN, verbs.door_name(door))
        return [
            self.walker.intent(way or self.walker.routes.to(start), "Open the door", opening)
            for start in starts
            if start in door.squares
        ][:1]

    def _at_square(self, square: int) -> list[Intent]:
        walker, name = self.walker, GRID.names[square]
        intents = self._disarmings(square)
        if self.view.dungeon.trap_at(square) and square in walker.routes.steps:
            route = tuple(map(GRID.name, walker.routes.to(square)))
            disarm = Intent(
                self._move(verbs.DISARM, name), f"Disarm it: {self._chance(verbs.DISARM)}", route=route
            )
            intents += [
                disarm,
                replace(walker.intent(walker.routes.to(square), "Step into the trap"), inviting=False),
            ]
        elif square in walker.stops:
            intents.append(self._walk(walker.routes.to(square)))
        if way := walker.jumps.get(square):
            intents.append(walker.intent(way, f"Jump the trap: {self._chance(verbs.JUMP)}"))
        return intents

    def _disarmings(self, square: int) -> list[Intent]:
        """Of the trapped furniture on that square, from the nearest square beside it."""
        content, view, walker = self.content, self.view, self.walker
        piece = next((each for each in view.dungeon.furniture if square in each.squares), None)
        if piece is None or not any(trap.square == piece.squares[0] for trap in view.dungeon.traps):
            return []
        disarm, words = (
            self._move(verbs.DISARM, GRID.names[piece.squares[0]]),
            f"Disarm it: {self._chance(verbs.DISARM)}",
        )
        beside = (
            start
            for start in walker.stops
            if any(sight.is_adjacent(content, view, start, each) for each in piece.squares)
        )
        start = next(beside, None)
        return [] if start is None else [walker.intent(walker.routes.to(start), words, disarm)]

    def _chance(self, verb: str) -> str:
        return aiming.trap_words(self.content, self.hero, verb)
