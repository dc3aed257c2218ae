"""The Wolf Man (HO-75 to HO-78)."""

from bisect import insort

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Colour, Item, MonsterCard, SpaceId
from tabletop.games.horrified.hits import take_hits
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import Cost, OneItem, Price, Total, bonus, check_colour
from tabletop.games.horrified.state import Night, Task
from tabletop.games.horrified.walking import hunt
from tabletop.rules.chance import Chance
from tabletop.rules.content import Positive
from tabletop.rules.decision import Flow, choose
from tabletop.rules.moves import Refusal


def slot_name(strength: int) -> str:
    return f"Slot {strength}"


class Slots(Task, tag="Wolf Man"):
    items: list[str | None]


class WolfMan(Monster[Slots], frozen=True, tag="Wolf Man"):
    task_type = Slots
    events = ("hunt",)
    task_rule = "HO-75"
    defeat_rule = "HO-76"
    mark = "Hunted emblem"

    place: SpaceId
    colour: Colour
    slots: tuple[Positive, ...]
    cure: str
    defeat: Cost

    def places(self) -> list[SpaceId]:
        return [self.place]

    def new_task(self, chance: Chance) -> Slots:
        return Slots([None] * len(self.slots))

    def is_possible(self, task: Slots) -> bool:
        return len(task.items) == len(self.slots)

    def is_complete(self, task: Slots) -> bool:
        return all(task.items)

    def named_items(self) -> list[str]:
        return [self.cure]

    def kept_items(self, task: Slots) -> list[str]:
        return [item for item in task.items if item]

    def gifts(self, task: Slots) -> list[str]:
        return [self.cure] if self.is_complete(task) else []

    def advance_price(self, turn: Turn) -> Price | Refusal:
        def check(item: Item) -> Refusal | None:
            if refusal := check_colour(item, self.colour, self.task_rule):
                return refusal
            if not self._slots_for(turn, item):
                return Refusal(self.task_rule, f"No slot of strength {item.strength} is free.")
            return None

        price = OneItem(turn.content, f"a {self.colour} item that fits a free slot", self.task_rule, check)
        return self.check_place(turn, self.place) or price

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        task, hero, item = self.task(turn.state), turn.hero, turn.content.items[items[0]]
        slots = self._slots_for(turn, item)
        moves = [turn.move("fill", slot) for slot in slots]
        move = yield from choose(
            moves,
            topic="slot",
            prompt=f"Choose a slot for the {item.name}, which may count 1 higher.",
            refusal=Refusal("HO-G05", f"The {item.name} fits a free slot of its own strength, or 1 higher."),
            suggested=moves[0],
        )
        hero.items.remove(item.name)
        task.items[slots[move.piece]] = item.name
        self.report(turn.night, self.task_rule, f"The {hero.name} adds the {item.name} to the brew.")
        if self.is_complete(task):
            insort(hero.items, self.cure)
            self.report(turn.night, "HO-76", f"The {self.cure} is ready, and the {hero.name} takes it.")

    def _slots_for(self, turn: Turn, item: Item) -> dict[str, int]:
        """The first free slot of each strength that the item may count as."""
        fitting: dict[str, int] = {}
        for index, (strength, filled) in enumerate(zip(self.slots, self.task(turn.state).items, strict=True)):
            if not filled and 0 <= strength - item.strength <= bonus(turn.content, turn.hero):
                fitting.setdefault(slot_name(strength), index)
        return fitting

    def defeat_price(self, turn: Turn) -> Price:
        return Total(
            turn.content, self.defeat, bonus(turn.content, turn.hero), self.defeat_rule, also=self.cure
        )

    def power(self, night: Night, figure: str) -> Flow:
        """HO-77, HO-G13."""
        for person, space in night.state.persons().items():
            if space == night.state.monsters[figure]:
                yield from take_hits(night, person, 1)

    def event(self, night: Night, card: MonsterCard) -> Flow:
        hero = self.marked_hero(night, "HO-78")
        if hero and hero.space:
            yield from hunt(night, self.name, [hero.space], card.steps, "HO-G07", "runs")
