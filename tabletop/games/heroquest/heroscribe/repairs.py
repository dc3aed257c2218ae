"""Making a drawn map playable: one thing to a square, and a way to all that matters."""

from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from itertools import pairwise

from msgspec.structs import replace

from tabletop.games.heroquest.content import CORRIDOR, GRID, Board
from tabletop.games.heroquest.heroscribe.plan import Plan
from tabletop.games.heroquest.heroscribe.sheet import Caveat
from tabletop.games.heroquest.quests.layout import distances, in_order
from tabletop.games.heroquest.quests.quest import Door, Furniture, Scenery

PASSAGE = "No door leads to part of the map, so a secret passage is added."
# What a passage costs to make. The author's own doors are used before any is added.
_STEP, _CORRIDOR_ROCK, _FURNITURE, _WALL, _RUBBLE, _ROOM_ROCK = 1, 30, 150, 200, 400, 600


class Site:
    """A plan being built. It changes the plan, and adds a caveat for each change."""

    def __init__(self, plan: Plan, board: Board) -> None:
        self.plan, self.board = plan, board
        self.has_passages = False

    def note(self, text: str) -> None:
        self.plan.caveats.append(Caveat(text))

    @property
    def furnished(self) -> set[int]:
        return {square for piece in self.plan.furniture for square in piece.squares}

    @property
    def solid(self) -> set[int]:
        return self.plan.rock | self.plan.rubble | self.furnished

    def reached(self, start: int) -> dict[int, int]:
        return distances(self.board, self.plan.doors.values(), self.solid, [start])

    def hollow(self, squares: Iterable[int]) -> None:
        """The rock under what is drawn is floor, as is all of a room that has nothing but rock."""
        for square in self.plan.rock.intersection(squares):
            room = self.board.rooms.get(self.board.room_of[square], ())
            self.plan.rock -= {square, *(room if self.plan.rock.issuperset(room) else ())}

    def clear(self, squares: Collection[int]) -> None:
        """For squares that must be walked on."""
        self.hollow(squares)
        if not self.plan.rubble.isdisjoint(squares):
            self.plan.rubble.difference_update(squares)
            self.note("A blocked square lies where the heroes must walk, and is cleared.")
        for piece in [piece for piece in self.plan.furniture if not set(piece.squares).isdisjoint(squares)]:
            self.plan.furniture.remove(piece)
            self._as_scenery(piece, "stands where the heroes must walk")

    def part_furniture(self) -> None:
        taken, kept = set(self.plan.rubble), []
        for piece in self.plan.furniture:
            if taken.isdisjoint(piece.squares):
                kept.append(piece)
                taken.update(piece.squares)
            else:
                self._as_scenery(piece, "overlaps another piece")
        self.plan.furniture = kept

    def _as_scenery(self, piece: Furniture, why: str) -> None:
        self.plan.scenery.append(Scenery(piece.kind, piece.squares))
        self.note(f"A piece of furniture {why}, and is only scenery{', with no trap' * bool(piece.trap)}.")

    def nearest(self, square: int, free: Collection[int]) -> int | None:
        """In the same room or corridor, if it has any."""
        room_of = self.board.room_of
        if square in free:
            return square
        return min(
            free,
            key=lambda each: (room_of[each] != room_of[square], GRID.distance(each, square), each),
            default=None,
        )

    def part_figures(self, kept_free: Collection[int]) -> list[int | None]:
        """Gives where each foe now stands."""
        floor = set(GRID.squares) - self.solid - set(kept_free)
        places = self._spread([trap.square for trap in self.plan.traps], set(floor), "A trap")
        self.plan.traps = [
            replace(trap, square=square)
            for trap, square in zip(self.plan.traps, places, strict=True)
            if square is not None
        ]
        return self._spread([foe.square for foe in self.plan.foes], floor, "A monster")

    def _spread(self, squares: list[int], free: set[int], called: str) -> list[int | None]:
        """Those that fit where they are drawn are placed first, so that no other takes their squares."""
        places: list[int | None] = []
        for square in squares:
            places.append(square if square in free else None)
            free.discard(square)
        for index, square in enumerate(squares):
            if places[index] is None:
                places[index] = self.nearest(square, free)
                free -= {places[index]}
                fate = "left out for want of room" if places[index] is None else "moved aside"
                self.note(f"{called} is drawn on top of something else, and is {fate}.")
        return places

    def connect(self, start: int, places: Iterable[Collection[int]]) -> None:
        """Afterwards some square of each place can be walked to. The nearest is always joined first."""
        waiting = list(places)
        while True:
            reached = self.reached(start)
            waiting = [place for place in waiting if reached.keys().isdisjoint(place)]
            if not waiting:
                return
            self._dig(self._cheapest_way(reached, {square for place in waiting for square in place}))

    def _cheapest_way(self, reached: Collection[int], goals: set[int]) -> list[int]:
        plan, room_of, furnished = self.plan, self.board.room_of, self.furnished
        heap = [(0, square, square) for square in sorted(reached)]
        before: dict[int, int] = {}
        while True:
            cost, square, previous = heappop(heap)
            if square in before:
                continue
            before[square] = previous
            if square in goals:
                break
            for near in GRID.sides[square]:
                rock = _CORRIDOR_ROCK if room_of[near] == CORRIDOR else _ROOM_ROCK
                toll = _STEP + _WALL * self._is_walled(square, near) + rock * (near in plan.rock)
                toll += _RUBBLE * (near in plan.rubble) + _FURNITURE * (near in furnished)
                heappush(heap, (cost + toll, near, square))
        way = [square]
        while before[way[-1]] != way[-1]:
            way.append(before[way[-1]])
        return way

    def _is_walled(self, square: int, other: int) -> bool:
        room_of = self.board.room_of
        return room_of[square] != room_of[other] and in_order(square, other) not in self.plan.doors

    def _dig(self, way: list[int]) -> None:
        walls = [in_order(*step) for step in pairwise(way) if self._is_walled(*step)]
        if (walls or not self.plan.rock.isdisjoint(way)) and not self.has_passages:
            self.has_passages = True
            self.note(PASSAGE)
        self.plan.doors |= {squares: Door(squares, secret=True) for squares in walls}
        self.clear(way)
