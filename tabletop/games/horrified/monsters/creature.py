"""The Creature (HO-57 to HO-63)."""

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Colour, Item, MonsterCard, SpaceId
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import OneItem, OneOfEach, Price
from tabletop.games.horrified.state import Night, Task
from tabletop.games.horrified.walking import jump
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Refusal


class Boat(Task, tag="Creature"):
    mark: int = 0  # 0 is the start, before the river's first mark


class Creature(Monster[Boat], frozen=True, tag="Creature"):
    task_type = Boat
    events = ("withdraw",)
    task_rule = "HO-58"
    defeat_rule = "HO-60"

    place: SpaceId
    river: tuple[Colour, ...]
    defeat: tuple[Colour, ...]

    def places(self) -> list[SpaceId]:
        return [self.place]

    def new_task(self, chance: Chance) -> Boat:
        return Boat()

    def is_possible(self, task: Boat) -> bool:
        return 0 <= task.mark <= len(self.river)

    def is_complete(self, task: Boat) -> bool:
        return task.mark == len(self.river)

    def next_mark(self, mark: int, colour: Colour | None) -> int:
        """Where an item of this colour takes the boat; nowhere, if no such mark is ahead."""
        return self.river.index(colour, mark) + 1 if colour in self.river[mark:] else mark

    def advance_price(self, turn: Turn) -> Price | Refusal:
        mark = self.task(turn.state).mark

        def gain(item: Item) -> int:
            return self.next_mark(mark, item.colour) - mark

        def check(item: Item) -> Refusal | None:
            if not gain(item):
                return Refusal("HO-63", f"No mark ahead of the boat matches the {item.name}.")
            return None

        price = OneItem(turn.content, "an item to match a mark ahead", self.task_rule, check, gain)
        return self.check_place(turn, self.place) or price

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        self.spend(turn, items)
        boat = self.task(turn.state)
        boat.mark = self.next_mark(boat.mark, turn.content.items[items[0]].colour)
        where = "the lair" if self.is_complete(boat) else f"mark {boat.mark} of {len(self.river)}"
        self.report(turn.night, self.task_rule, f"The boat reaches {where}.")
        return no_questions()

    def defeat_price(self, turn: Turn) -> Price:
        return OneOfEach(turn.content, self.defeat, self.defeat_rule)

    def power(self, night: Night, figure: str) -> Flow:
        boat = self.task(night.state)
        if boat.mark:  # HO-G15
            boat.mark -= 1
            self.report(
                night,
                "HO-61",
                f"The boat is pushed back to {f'mark {boat.mark}' if boat.mark else 'its start'}.",
            )
        return no_questions()

    def event(self, night: Night, card: MonsterCard) -> Flow:
        assert card.place is not None
        jump(night, self.name, card.place, "HO-82", "slips away")
        return no_questions()
