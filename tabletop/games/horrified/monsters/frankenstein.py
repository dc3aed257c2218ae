"""Frankenstein and the Bride (HO-69 to HO-74)."""

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Colour, Figure, MonsterCard, SpaceId
from tabletop.games.horrified.ending import raise_terror, vanquish
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import OneItem, Price, bonus, check_colour
from tabletop.games.horrified.state import Night, State, Task
from tabletop.games.horrified.steering import steer
from tabletop.games.horrified.walking import walk_toward
from tabletop.rules.chance import Chance
from tabletop.rules.content import Entry, Positive
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal
from tabletop.rules.words import capital, counted


class Dial(Entry, frozen=True):
    colour: Colour
    full: Positive


class Humanity(Task, tag="Frankenstein"):
    dials: list[int]  # his, then hers


class Frankenstein(Monster[Humanity], frozen=True, tag="Frankenstein"):
    task_type = Humanity
    events = ("seek",)
    task_rule = "HO-70"
    defeat_rule = "HO-71"

    figures: tuple[Figure, Figure]
    dials: tuple[Dial, Dial]

    def places(self) -> list[SpaceId]:
        return []

    def new_task(self, chance: Chance) -> Humanity:
        return Humanity([0, 0])

    def is_possible(self, task: Humanity) -> bool:
        return len(task.dials) == 2 and all(
            0 <= at <= dial.full for at, dial in zip(task.dials, self.dials, strict=True)
        )

    def is_complete(self, task: Humanity) -> bool:
        return task.dials == [dial.full for dial in self.dials]

    def raised(self, task: Humanity, index: int, strength: int) -> int:
        """HO-G15: a dial stops at full."""
        return min(self.dials[index].full, task.dials[index] + strength)

    def workplaces(self, state: State) -> list[SpaceId]:
        return [state.monsters[figure.name] for figure in self.figures]

    def price_of_advance(self, turn: Turn) -> Price | Refusal:
        """HO-G15: allowed with full dials too, for the walk."""
        index = self._figure_here(turn)
        if index is None:
            him, her = (figure.called for figure in self.figures)
            return Refusal(self.task_rule, f"To teach {him} or {her}, be in the same space.")
        dial = self.dials[index]
        room = dial.full - self.task(turn.state).dials[index]
        return OneItem(
            turn.content,
            f"a {dial.colour} item",
            self.task_rule,
            check_item=lambda item: check_colour(item, dial.colour, self.task_rule),
            gain=lambda item: min(room, item.strength + bonus(turn.content, turn.hero)),
        )

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        index, dials = self._figure_here(turn), self.task(turn.state).dials
        assert index is not None
        figure, full = self.figures[index], self.dials[index].full
        strength = turn.content.items[items[0]].strength + bonus(turn.content, turn.hero)
        self.spend(turn, items)
        dials[index] = self.raised(self.task(turn.state), index, strength)
        self.report(
            turn.night, self.task_rule, f"{capital(figure.called)}'s humanity is {dials[index]} of {full}."
        )
        prompt = f"You may walk {figure.called} up to {counted(strength, 'step')}."
        steps = {figure.name: strength}
        yield from steer(turn.night, turn.hero.seat, steps, topic="teach", prompt=prompt, rule=self.task_rule)

    def price_of_defeat(self, turn: Turn) -> Price | Refusal:
        return Refusal(self.defeat_rule, f"{self.title} are defeated by meeting, once both dials are full.")

    def power(self, night: Night, figure: str) -> Flow:
        return self._seek(night, 1, "HO-73")

    def event(self, night: Night, card: MonsterCard) -> Flow:
        return self._seek(night, card.steps, "HO-82")

    def halts(self, state: State, figure: str) -> list[SpaceId]:
        return [state.monsters[other.name] for other in self.figures if other.name != figure]

    def arrive(self, night: Night, figure: str) -> bool:
        """HO-71, HO-72."""
        state = night.state
        space = state.monsters[figure]
        if [space] != self.halts(state, figure):
            return False
        if self.is_complete(self.task(state)):
            night.tell(Event("met", "HO-71", f"{self.title} meet at the {space}, and are at peace.", figure))
            vanquish(night, self)
        else:
            night.tell(Event("met", "HO-72", f"{self.title} meet too soon, at the {space}!", figure))
            raise_terror(night)
            state.monsters.update({each.name: each.start for each in self.figures})
            night.tell(Event("jumped", "HO-72", "They flee to where they started.", figure))
        return True

    def _figure_here(self, turn: Turn) -> int | None:
        spaces = [turn.state.monsters[figure.name] for figure in self.figures]
        return spaces.index(turn.here) if turn.here in spaces else None

    def _seek(self, night: Night, steps: int, rule: str) -> Flow:
        him, her = self.figures
        return walk_toward(night, her.name, [night.state.monsters[him.name]], steps, rule)
