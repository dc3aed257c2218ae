"""The hooks through which the shared flows reach any monster."""

from bisect import insort
from typing import Annotated, ClassVar, Generic

from msgspec import Meta

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Figure, MonsterCard, SpaceId
from tabletop.games.horrified.prices import Price
from tabletop.games.horrified.state import Hero, Night, State, Task, TaskT
from tabletop.games.horrified.supply import discard_items
from tabletop.rules.chance import Chance
from tabletop.rules.content import Entry, Positive
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal
from tabletop.rules.words import capital, listed


class Monster(Entry, Generic[TaskT], frozen=True, tag_field="name"):
    """A monster's entry in monsters.toml, with its rules as methods. Its task lives in the state."""

    task_type: ClassVar[type[Task]]
    events: ClassVar[tuple[str, ...]]  # the monster card events that it resolves
    task_rule: ClassVar[str]
    defeat_rule: ClassVar[str]
    mark: ClassVar[str | None] = None  # what its event puts on a hero

    title: str
    frenzy: Positive
    figures: Annotated[tuple[Figure, ...], Meta(min_length=1)]
    goal: str
    task_text: str
    defeat_text: str
    power_text: str

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def task(self, state: State) -> TaskT:
        task: TaskT = state.tasks[self.name]
        return task

    # Every monster gives these.

    def places(self) -> list[SpaceId]:
        """The spaces that its task names."""
        raise NotImplementedError

    def new_task(self, chance: Chance) -> TaskT:
        raise NotImplementedError

    def is_possible(self, task: TaskT) -> bool:
        raise NotImplementedError

    def is_complete(self, task: TaskT) -> bool:
        raise NotImplementedError

    def advance_price(self, turn: Turn) -> Price | Refusal:
        """What the unfinished task takes from this hero here, or why this is not the place."""
        raise NotImplementedError

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        """The hero still holds the items, as some tasks keep them and some discard them."""
        raise NotImplementedError

    def defeat_price(self, turn: Turn) -> Price:
        raise NotImplementedError

    def power(self, night: Night, figure: str) -> Flow:
        raise NotImplementedError

    def event(self, night: Night, card: MonsterCard) -> Flow:
        raise NotImplementedError

    # Only some monsters change these.

    def workplaces(self, state: State) -> list[SpaceId]:
        """Its task is advanced nowhere but in some of these."""
        return self.places()

    def price_of_advance(self, turn: Turn) -> Price | Refusal:
        if self.is_complete(self.task(turn.state)):
            return Refusal("HO-21", f"That task is complete. {self.defeat_text}")
        return self.advance_price(turn)

    def price_of_defeat(self, turn: Turn) -> Price | Refusal:
        """HO-22."""
        if not self.is_complete(self.task(turn.state)):
            return Refusal("HO-22", f"{capital(self.title)} cannot be defeated yet. {self.goal} first.")
        if (space := turn.state.monsters[self.name]) != turn.here:
            return Refusal("HO-22", f"To defeat {self.title}, be in the same space: now the {space}.")
        return self.defeat_price(turn)

    def named_items(self) -> list[str]:
        """The items that its entry names."""
        return []

    def kept_items(self, task: TaskT) -> list[str]:
        """HO-24: the items that lie on its mat."""
        return []

    def gifts(self, task: TaskT) -> list[str]:
        """The items that its task has brought into the game."""
        return []

    def halts(self, state: State, figure: str) -> list[SpaceId]:
        """The spaces that end any walk of this figure."""
        return []

    def arrive(self, night: Night, figure: str) -> bool:
        """What follows when the figure comes to a space. True if it was taken away again."""
        return False

    # Helps for the hooks.

    def check_place(self, turn: Turn, place: SpaceId) -> Refusal | None:
        if turn.here != place:
            return Refusal(self.task_rule, f"{self.goal} at the {place}; the {turn.hero.name} is not there.")
        return None

    def spend(self, turn: Turn, items: list[str]) -> None:
        discard_items(turn.night, items, turn.hero.items)
        text = f"The {turn.hero.name} uses {listed(items)}."
        turn.night.tell(Event("spent", "HO-24", text, turn.hero.name, self.name))

    def report(self, night: Night, rule: str, text: str) -> None:
        """Tell of a change on the mat."""
        night.tell(Event("mat", rule, text, self.name))

    def marked_hero(self, night: Night, rule: str) -> Hero | None:
        """The first hero to be given the mark keeps it. One who is off the board is not given it."""
        state, active = night.state, night.state.active_hero
        assert self.mark is not None
        holder = next((hero for hero in state.heroes if self.mark in hero.marks), None)
        if holder is None and active.space:
            holder = active
            insort(active.marks, self.mark)
            night.tell(
                Event("marked", rule, f"The {active.name} gets the {self.mark}.", self.mark, active.name)
            )
        return holder
