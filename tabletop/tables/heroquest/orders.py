"""Orders that run over several turns while no monster is on the board. Each step is an ordinary move."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from tabletop.games.heroquest import paths, sight
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import CORRIDOR, GRID, Content
from tabletop.games.heroquest.quests.quest import Door
from tabletop.games.heroquest.reach import Reach
from tabletop.games.heroquest.state import DOORS_SOUGHT, TRAPS_SOUGHT, Adventure, Hero
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import capital, listed
from tabletop.tables.heroquest.walking import Walker
from tabletop.tables.table import Orders

SURPRISES = frozenset(
    {
        "appeared",
        "sprung",
        "wounded",
        "note",
        "trap-found",
        "door-found",
        "opened",
        "objective",
        "quest-ended",
    }
)
_SEARCHES = {verbs.SEARCH_TRAPS: TRAPS_SOUGHT, verbs.SEARCH_DOORS: DOORS_SOUGHT}


class Order(ABC):
    words: str

    def __init__(self, content: Content, heroes: Sequence[str]) -> None:
        self.content, self.heroes = content, list(heroes)

    @abstractmethod
    def next_move(self, view: Adventure, hero: Hero, decision: Decision) -> Move | None:
        """For one of its heroes. None once it has been carried out, or cannot be."""

    def company(self, view: Adventure) -> list[Hero]:
        return [hero for hero in view.standing if hero.name in self.heroes]


class March(Order):
    """To a square, to the way out, or to a door, which is opened once everyone is there."""

    def __init__(
        self, content: Content, heroes: Sequence[str], goal: Collection[int], door: Door | None = None
    ) -> None:
        super().__init__(content, heroes)
        self._goal, self._door = goal, door
        who = "the party" if len(heroes) > 1 else f"the {heroes[0]}"
        self.words = f"{capital(who)} is on the way{' to the door' * bool(door)}."

    def next_move(self, view: Adventure, hero: Hero, decision: Decision) -> Move | None:
        places = self._places(view)
        if any(self._can_come_nearer(view, each, places[each.name]) for each in self.company(view)):
            if not self._can_come_nearer(view, hero, places[hero.name]):
                return _end_turn(hero)
            return self.step(view, hero, decision, places[hero.name])
        door = self._door
        if door is None or not any(each.square in door.squares for each in self.company(view)):
            return None
        # A party opens it on a fresh turn, so that its leader is ready for what is behind.
        is_fresh = view.turn is not None and view.turn.roll is None and not view.turn.deeds
        if hero.square in door.squares and (is_fresh or len(self.heroes) == 1):
            return Move(hero.seat, verbs.OPEN, hero.name, verbs.door_name(door))
        return _end_turn(hero)

    def step(self, view: Adventure, hero: Hero, decision: Decision, goal: Collection[int]) -> Move:
        """A trap is jumped only where no way leads round it."""
        if (roll := Move(hero.seat, verbs.ROLL)) in decision.moves:
            return roll
        walker, away = Walker(self.content, view, hero), self._away(view, goal)
        ways = walker.jumps | {square: walker.routes.to(square) for square in walker.stops}
        nearest = min(ways, key=lambda square: (away.get(square, len(GRID.squares)), len(ways[square])))
        return walker.intent(ways[nearest], "").first if ways[nearest] else _end_turn(hero)

    def _away(self, view: Adventure, goal: Collection[int]) -> dict[int, int]:
        return paths.known_routes(self.content, view, goal).steps

    def _places(self, view: Adventure) -> dict[str, Collection[int]]:
        """The first in the order of play gets the nearest square. The way out has room for all."""
        company = self.company(view)
        if set(self._goal) <= set(view.dungeon.exits):
            return {hero.name: self._goal for hero in company}
        others = {each.square for each in view.party if each not in company}
        free = [each for each in self._away(view, self._goal) if each not in others]
        free = [each for each in free if not view.dungeon.trap_at(each)]
        return {hero.name: free[index : index + 1] or [hero.square] for index, hero in enumerate(company)}

    def _can_come_nearer(self, view: Adventure, hero: Hero, goal: Collection[int]) -> bool:
        away = self._away(view, goal)
        if hero.square not in away:
            return False
        reach = Reach(self.content, view, hero, steps=len(GRID.squares))
        return any(away.get(each, len(away)) < away[hero.square] for each in (*reach.stops, *reach.jumps))


class Search(Order):
    """For traps first, as treasure may be trapped. Each hero there does what is next."""

    words = "The party is searching."

    def __init__(self, content: Content, heroes: Sequence[str], square: int) -> None:
        super().__init__(content, heroes)
        self._square, self._wants_treasure = square, True

    def next_move(self, view: Adventure, hero: Hero, decision: Decision) -> Move | None:
        if not any(self.left_for(view, each) for each in self.company(view)):
            return None
        verb = next(iter(self.left_for(view, hero)), "")
        if (search := Move(hero.seat, verb)) in decision.moves:
            self._wants_treasure = verb != verbs.SEARCH_TREASURE
            return search
        # One who could search, but for something other than having acted, would wait for ever.
        return None if verb and view.turn and not view.turn.deeds else _end_turn(hero)

    def left_for(self, view: Adventure, hero: Hero) -> list[str]:
        area = sight.area(self.content, view, self._square)
        if hero.square not in area:
            return []
        own = sight.area(self.content, view, hero.square)
        shared = [square for square in area if square in own]
        left = [verb for verb, mark in _SEARCHES.items() if not sight.is_marked(view, shared, mark)]
        room = self.content.board.room_of[self._square]
        is_trapped = any(trap.kind == "furniture" and trap.square in area for trap in view.dungeon.traps)
        if self._wants_treasure and room != CORRIDOR and room not in hero.searched and not is_trapped:
            left.append(verbs.SEARCH_TREASURE)
        return left

    def label(self, view: Adventure) -> str:
        things = {
            verbs.SEARCH_TRAPS: "traps",
            verbs.SEARCH_DOORS: "secret doors",
            verbs.SEARCH_TREASURE: "treasure",
        }
        left = {verb for hero in self.company(view) for verb in self.left_for(view, hero)}
        return listed(things[verb] for verb in things if verb in left) if left else ""


class StandingOrders(Orders):
    """A hero follows one order at a time: the latest."""

    def __init__(self) -> None:
        self.view: Adventure | None = None
        self._orders: list[Order] = []

    @property
    def words(self) -> str:
        return self._orders[-1].words if self._orders else ""

    def give(self, order: Order) -> None:
        for other in self._orders:
            other.heroes = [hero for hero in other.heroes if hero not in order.heroes]
        self._orders = [*(other for other in self._orders if other.heroes), order]

    def next_move(self, decision: Decision) -> Move | None:
        view = self.view
        if view is None or view.turn is None or decision.topic != "turn" or view.dungeon.monsters:
            self.halt()
            return None
        hero = view.hero(view.turn.hero)
        order = next((each for each in self._orders if view.turn.hero in each.heroes), None)
        if hero is None or order is None:
            return None
        move = order.next_move(view, hero, decision) if takes_orders(view, hero) else None
        if move is None:
            self._orders.remove(order)
        return move

    def halt(self) -> None:
        self._orders = []


def takes_orders(view: Adventure, hero: Hero) -> bool:
    """A walk through rock can be deadly, so it is never made without the player."""
    return not view.dungeon.monsters and "through-rock" not in hero.effects


def _end_turn(hero: Hero) -> Move:
    return Move(hero.seat, verbs.END_TURN)
