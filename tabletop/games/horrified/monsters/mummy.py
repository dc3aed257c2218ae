"""The Mummy (HO-64 to HO-68)."""

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.content import Colour, MonsterCard, SpaceId
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import Cost, OneItem, Price, Total, bonus, check_colour
from tabletop.games.horrified.state import Night, Task
from tabletop.games.horrified.steering import ask_or_finish
from tabletop.games.horrified.walking import walk_toward
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted

RING = 6
EMPTY = 0
SPOTS = ("Centre", *(f"Spot {number}" for number in range(1, RING + 1)))
SCARABS = {f"Scarab {number}": number for number in range(1, RING + 1)}
SOLVED = list(range(RING + 1))


def joined(spot: int, other: int) -> bool:
    """HO-64: a spot of the ring is joined to its two neighbours, and to the centre, which is spot 0."""
    return spot != other and (0 in (spot, other) or (spot - other) % RING in (1, RING - 1))


class Tablet(Task, tag="Mummy"):
    spots: list[int]  # the scarab on each spot
    face_down: list[int] = []


class Mummy(Monster[Tablet], frozen=True, tag="Mummy"):
    task_type = Tablet
    events = ("soul",)
    task_rule = "HO-65"
    defeat_rule = "HO-66"
    mark = "Soul sign"

    place: SpaceId
    colour: Colour
    defeat: Cost

    def places(self) -> list[SpaceId]:
        return [self.place]

    def new_task(self, chance: Chance) -> Tablet:
        low, high = SOLVED[1 : RING // 2 + 1], SOLVED[RING // 2 + 1 :]
        chance.shuffle(low)
        chance.shuffle(high)
        return Tablet([EMPTY, *high, *low])

    def is_possible(self, task: Tablet) -> bool:
        return sorted(task.spots) == SOLVED and task.face_down == [
            n for n in SOLVED[1:] if n in task.face_down
        ]

    def is_complete(self, task: Tablet) -> bool:
        return task.spots == SOLVED and not task.face_down

    def advance_price(self, turn: Turn) -> Price | Refusal:
        return self.check_place(turn, self.place) or OneItem(
            turn.content,
            f"a {self.colour} item",
            self.task_rule,
            check_item=lambda item: check_colour(item, self.colour, self.task_rule),
            gain=lambda item: item.strength,
        )

    def advance(self, turn: Turn, items: list[str]) -> Flow:
        self.spend(turn, items)
        tablet = self.task(turn.state)
        for left in range(turn.content.items[items[0]].strength + bonus(turn.content, turn.hero), 0, -1):
            gap = SPOTS[tablet.spots.index(EMPTY)]
            move = yield from ask_or_finish(
                turn.hero.seat,
                [
                    each
                    for name in SCARABS
                    for each in (turn.move("slide", name, gap), turn.move("turn", name))
                ],
                lambda move: self._check_scarab_move(tablet, move),
                topic="scarabs",
                prompt=f"Slide each scarab toward its own number: {counted(left, 'move')} left.",
                rule=self.task_rule,
            )
            if move is None:
                return
            self._move_scarab(turn.night, tablet, move)
            if self.is_complete(tablet):
                self.report(turn.night, "HO-66", "Every scarab is in its place, and the curse is broken.")
                return

    def _check_scarab_move(self, tablet: Tablet, move: Move) -> Refusal | None:
        scarab = SCARABS.get(move.piece)
        if scarab is None or move.verb not in ("slide", "turn"):
            return Refusal(self.task_rule, "Move a scarab, or be done with the tablet first.")
        if move.verb == "turn":
            return (
                None if scarab in tablet.face_down else Refusal(self.task_rule, f"{move.piece} is face up.")
            )
        if scarab in tablet.face_down:
            return Refusal(self.task_rule, "A face-down scarab must be turned up before it can slide.")
        gap = tablet.spots.index(EMPTY)
        if move.target != SPOTS[gap] or not joined(tablet.spots.index(scarab), gap):
            return Refusal(self.task_rule, "A scarab slides along one groove, into the empty spot.")
        return None

    def _move_scarab(self, night: Night, tablet: Tablet, move: Move) -> None:
        scarab = SCARABS[move.piece]
        if move.verb == "turn":
            tablet.face_down.remove(scarab)
            self.report(night, self.task_rule, f"{move.piece} is turned face up.")
        else:
            tablet.spots[tablet.spots.index(scarab)] = EMPTY
            tablet.spots[SPOTS.index(move.target)] = scarab
            where = "the centre" if move.target == SPOTS[0] else move.target.lower()
            self.report(night, self.task_rule, f"{move.piece} slides to {where}.")

    def defeat_price(self, turn: Turn) -> Price:
        return Total(turn.content, self.defeat, bonus(turn.content, turn.hero), self.defeat_rule)

    def power(self, night: Night, figure: str) -> Flow:
        tablet = self.task(night.state)
        if face_up := [scarab for scarab in SCARABS.values() if scarab not in tablet.face_down]:
            tablet.face_down = sorted([*tablet.face_down, face_up[0]])
            self.report(night, "HO-67", f"Scarab {face_up[0]} is turned face down.")
        return no_questions()

    def event(self, night: Night, card: MonsterCard) -> Flow:
        if hero := self.marked_hero(night, "HO-68"):
            tomb = night.state.monsters[self.name]
            yield from walk_toward(night, hero.name, [tomb], card.steps, "HO-G18", "is pulled")
