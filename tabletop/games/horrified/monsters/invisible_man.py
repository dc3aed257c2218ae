"""The Invisible Man (HO-79 to HO-81)."""

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Item, MonsterCard, SpaceId
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import Cost, OneItem, Price, Total, bonus
from tabletop.games.horrified.state import Night, Task
from tabletop.games.horrified.supply import discard_items, pile_at
from tabletop.games.horrified.walking import hunt, jump
from tabletop.rules.chance import Chance
from tabletop.rules.content import Positive
from tabletop.rules.decision import Flow, choose, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, listed


class Evidence(Task, tag="Invisible Man"):
    items: list[str | None]


class InvisibleMan(Monster[Evidence], frozen=True, tag="Invisible Man"):
    task_type = Evidence
    events = ("steal",)
    task_rule = "HO-79"
    defeat_rule = "HO-80"

    place: SpaceId
    evidence: tuple[SpaceId, ...]
    stalk: Positive
    defeat: Cost

    def places(self) -> list[SpaceId]:
        return [self.place, *self.evidence]

    def new_task(self, chance: Chance) -> Evidence:
        return Evidence([None] * len(self.evidence))

    def is_possible(self, task: Evidence) -> bool:
        return len(task.items) == len(self.evidence)

    def is_complete(self, task: Evidence) -> bool:
        return all(task.items)

    def kept_items(self, task: Evidence) -> list[str]:
        return [item for item in task.items if item]

    def missing(self, task: Evidence) -> list[SpaceId]:
        return [place for place, item in zip(self.evidence, task.items, strict=True) if not item]

    def advance_price(self, turn: Turn) -> Price | Refusal:
        if refusal := self.check_place(turn, self.place):
            return refusal
        missing = self.missing(self.task(turn.state))
        asks = f"an item from the {listed(missing, 'or')}"

        def check(item: Item) -> Refusal | None:
            if item.place not in missing:
                return Refusal(self.task_rule, f"The {item.name} is no new evidence. It takes {asks}.")
            return None

        return OneItem(turn.content, asks, self.task_rule, check)

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        item = turn.content.items[items[0]]
        turn.hero.items.remove(item.name)
        self.task(turn.state).items[self.evidence.index(item.place)] = item.name
        text = f"The {turn.hero.name} hands in the {item.name}, from the {item.place}."
        self.report(turn.night, self.task_rule, text)
        return no_questions()

    def defeat_price(self, turn: Turn) -> Price:
        return Total(turn.content, self.defeat, bonus(turn.content, turn.hero), self.defeat_rule)

    def power(self, night: Night, figure: str) -> Flow:
        state = night.state
        villagers = night.content.lit_paths.closest(state.monsters[figure], sorted(state.villagers.values()))
        yield from hunt(night, figure, villagers, self.stalk, "HO-81", "stalks")

    def event(self, night: Night, card: MonsterCard) -> Flow:
        """HO-G09, HO-G19."""
        state, content = night.state, night.content
        piles = {space: pile_at(state, content, space) for space in content.spaces}
        most = max(map(len, piles.values()))
        if not most:
            return
        moves = [Move(state.active, "send", self.name, space) for space in piles if len(piles[space]) == most]
        move = yield from choose(
            moves,
            topic="theft",
            prompt=f"Choose which of the biggest piles {self.title} steals.",
            refusal=Refusal("HO-37", f"{capital(self.title)} goes to a pile with the most items."),
            suggested=min(
                moves, key=lambda move: sum(content.items[item].strength for item in piles[move.target])
            ),
        )
        loot = piles[move.target]
        jump(night, self.name, SpaceId(move.target), "HO-82", "sneaks")
        discard_items(night, loot, state.lying)
        night.tell(Event("stole", "HO-82", f"He steals {listed(loot)}.", self.name, move.target))
