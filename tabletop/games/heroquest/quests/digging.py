"""The plan of a random dungeon: rooms joined one by one, through a wall or along a corridor."""

from collections.abc import Iterator

from tabletop.games.heroquest.content import CORRIDOR, GRID, Board
from tabletop.games.heroquest.quests.layout import block, in_order
from tabletop.games.heroquest.quests.quest import Door
from tabletop.rules.chance import Chance
from tabletop.rules.grid import OPEN, Edge, spread

SMALLEST_ENTRANCE = 12  # squares
PASSAGE_LENGTHS = range(3, 9)
LATEST_ROOMS = 2  # new rooms lead off these, so that the dungeon goes deep
MOST_TRIES = 200  # as a corrected board may have rooms that no passage reaches
PASSAGE_ODDS, SECRET_ODDS = 3, 6  # one in so many


class Plan:
    """Every room can be reached, as each is joined to one that could be."""

    def __init__(self, board: Board, size: int, chance: Chance) -> None:
        self.board, self.chance = board, chance
        large = [room for room, squares in board.rooms.items() if len(squares) >= SMALLEST_ENTRANCE]
        self.rooms = [chance.choice(large)]
        self.corridor: list[int] = []
        self.doors: list[Door] = []
        for _ in range(MOST_TRIES):
            if len(self.rooms) == min(size, len(board.rooms)):
                break
            if not self._dig_from(chance.choice(self.rooms[-LATEST_ROOMS:])):
                self._dig_from(chance.choice(self.rooms))
        if len(self.rooms) < 2:
            raise ValueError("a random dungeon needs rooms that lie side by side, or a short way apart.")
        self._add_short_cut()

    @property
    def floor(self) -> list[int]:
        return [*(square for room in self.rooms for square in self.board.rooms[room]), *self.corridor]

    @property
    def doorways(self) -> set[int]:
        return {square for door in self.doors for square in door.squares}

    def _dig_from(self, room: str) -> bool:
        room_of, chance = self.board.room_of, self.chance
        through = [edge for edge in self._walls(room) if self._is_new(edge[1])]
        if through and chance.below(PASSAGE_ODDS):
            inside, beyond = chance.choice(through)
            # The first door is never secret, so that there is always somewhere to go.
            self._hang(inside, beyond, secret=bool(self.doors) and not chance.below(SECRET_ODDS))
            self.rooms.append(room_of[beyond])
            return True
        ways_out = [edge for edge in self._walls(room) if room_of[edge[1]] == CORRIDOR]
        return bool(ways_out) and self._dig_passage(*chance.choice(ways_out))

    def _dig_passage(self, inside: int, outside: int) -> bool:
        board = self.board
        routes = spread(board.walls.joined, [OPEN] * len(GRID.squares), [outside], PASSAGE_LENGTHS[-1])
        ends = [
            (square, beyond)
            for square, steps in routes.steps.items()
            for beyond in GRID.sides[square]
            if steps in PASSAGE_LENGTHS and self._is_new(beyond)
        ]
        if not ends:
            return False
        end, beyond = self.chance.choice(ends)
        for square in (outside, *routes.to(end)):
            self.corridor += [each for each in self._full_width(square) if each not in self.corridor]
        self._hang(inside, outside)
        self._hang(end, beyond)
        self.rooms.append(board.room_of[beyond])
        return True

    def _full_width(self, square: int) -> list[int]:
        """Where the corridor is two squares wide, both are dug."""
        for corner in (square, square - 1):
            above = corner - GRID.columns
            for squares in (block(self.board, each, 2, 2) for each in (corner, above) if each >= 0):
                if square in squares:
                    return [corner, corner + 1]
        return [square]

    def _add_short_cut(self) -> None:
        room_of = self.board.room_of
        joined = [{room_of[square] for square in door.squares} for door in self.doors]
        edges = [
            (inside, beyond)
            for room in self.rooms
            for inside, beyond in self._walls(room)
            if room_of[beyond] in self.rooms[1:] and room != self.rooms[0]
            if {room, room_of[beyond]} not in joined
        ]
        if edges:
            self._hang(*self.chance.choice(edges), secret=True)

    def _walls(self, room: str) -> Iterator[Edge]:
        """From each of its squares that has no door yet, to the square outside."""
        doorways = self.doorways
        for square in self.board.rooms[room]:
            for other in GRID.sides[square]:
                if self.board.room_of[other] != room and not {square, other} & doorways:
                    yield square, other

    def _is_new(self, square: int) -> bool:
        return self.board.room_of[square] not in (CORRIDOR, *self.rooms)

    def _hang(self, square: int, other: int, secret: bool = False) -> None:
        self.doors.append(Door(in_order(square, other), secret))
