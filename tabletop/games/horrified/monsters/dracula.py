"""Dracula (HO-53 to HO-56)."""

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import MonsterCard, SpaceId
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import Cost, Price, Total, bonus
from tabletop.games.horrified.state import Night, Task
from tabletop.games.horrified.walking import jump, walk_toward
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow, choose, no_questions
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import listed


class Coffins(Task, tag="Dracula"):
    standing: list[SpaceId]


class Dracula(Monster[Coffins], frozen=True, tag="Dracula"):
    task_type = Coffins
    events = ("bat", "withdraw", "gaze")
    task_rule = "HO-54"
    defeat_rule = "HO-55"

    coffins: tuple[SpaceId, ...]
    smash: Cost
    defeat: Cost

    def places(self) -> list[SpaceId]:
        return list(self.coffins)

    def new_task(self, chance: Chance) -> Coffins:
        return Coffins(list(self.coffins))

    def is_possible(self, task: Coffins) -> bool:
        return task.standing == [coffin for coffin in self.coffins if coffin in task.standing]

    def is_complete(self, task: Coffins) -> bool:
        return not task.standing

    def advance_price(self, turn: Turn) -> Price | Refusal:
        standing = self.task(turn.state).standing
        if turn.here not in standing:
            return Refusal(self.task_rule, f"There is no coffin here. Go to the {listed(standing, 'or')}.")
        return Total(turn.content, self.smash, bonus(turn.content, turn.hero), self.task_rule)

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        self.spend(turn, items)
        self.task(turn.state).standing.remove(turn.here)
        self.report(turn.night, self.task_rule, f"The coffin at the {turn.here} is smashed.")
        return no_questions()

    def defeat_price(self, turn: Turn) -> Price:
        return Total(turn.content, self.defeat, bonus(turn.content, turn.hero), self.defeat_rule)

    def power(self, night: Night, figure: str) -> Flow:
        hero = night.state.active_hero
        if hero.space:
            jump(night, hero.name, night.state.monsters[figure], "HO-56", "is drawn")
        return no_questions()

    def event(self, night: Night, card: MonsterCard) -> Flow:
        if card.event == "gaze":
            yield from self._gaze(night, card.steps)
        elif to := card.place or night.state.active_hero.space:
            jump(night, self.name, to, "HO-82", "flies")

    def _gaze(self, night: Night, steps: int) -> Flow:
        state, lair = night.state, night.state.monsters[self.name]
        persons = state.persons()
        spaces = night.content.lit_paths.closest(lair, persons.values())
        if not spaces or lair in spaces:
            return
        moves = [Move(state.active, "choose", name) for name, space in persons.items() if space in spaces]
        move = yield from choose(
            moves,
            topic="gaze",
            prompt=f"Choose who is pulled toward {self.title}: they are equally near.",
            refusal=Refusal("HO-G24", f"The gaze falls on one of those nearest to {self.title}."),
            suggested=moves[0],
        )
        yield from walk_toward(night, move.piece, [lair], steps, "HO-G18", "is pulled")
