"""What `strong` sees at a glance that `steady` does not: when to wait, when to fight on, and when to run."""

from functools import cached_property

from tabletop.bots.steady.heroquest.survey import Survey, stamina
from tabletop.bots.steady.heroquest.weights import WEARY_ROUND
from tabletop.bots.strong.heroquest import weights
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.sight import area
from tabletop.games.heroquest.vocabulary import LEAVE, MOVE
from tabletop.rules.moves import Move


class DoggedSurvey(Survey):
    @property
    def is_patient(self) -> bool:
        """Time costs nothing in a dungeon, and haste costs Body."""
        return self.view.round % weights.PATIENT_ROUNDS > 0

    @cached_property
    def is_beaten(self) -> bool:
        """Outside a campaign there is nothing to save the heroes for, so wounds never turn them back."""
        view = self.view
        return super().is_beaten and (
            view.results is not None or view.dungeon.is_hopeless or view.round >= WEARY_ROUND
        )

    @property
    def is_greedy(self) -> bool:
        """Outside a campaign, treasure is of no use on the way home."""
        captive = self.dungeon.captive
        is_done = self.dungeon.is_met or (captive is not None and captive.fate == "following")
        return self.view.results is not None or not is_done

    @cached_property
    def landings(self) -> list[int]:
        """Monsters leave a captive alone while it is bound, so it is not freed until the fight is over."""
        squares, captive = super().landings, self.dungeon.captive
        if not (captive and captive.fate == "bound" and self.foes and self.is_patient):
            return squares
        cell = area(self.content, self.view, captive.square)
        is_guarded = any(monster.square in cell for monster in self.dungeon.monsters)
        freeing = self.walls.joined[captive.square] if is_guarded else cell
        return [square for square in squares if square not in freeing]

    def flight(self) -> Move | None:
        """From a fight that is going badly, when one hero who gets out would win the quest."""
        if not (self.foes and self._holds_victory()):
            return None
        if sum(stamina(self.content, hero) for hero in self.company) > weights.OUTMATCHED:
            return None
        if move := self.may(LEAVE) or self.roll:
            return move
        left, here = self.steps_from(self.dungeon.exits), self.hero.square
        square = min(self.landings, key=lambda square: left.get(square, len(GRID.squares)), default=here)
        is_clear = here in left and (not left[square] or left[here] - left[square] >= weights.HEAD_START)
        return self.may_at(MOVE, square) if is_clear else None

    def _holds_victory(self) -> bool:
        dungeon = self.dungeon
        if self.view.results is not None or not dungeon.exits:
            return False
        if dungeon.objective.goal == "fetch":
            return dungeon.objective.item in self.hero.gear
        return dungeon.is_met or dungeon.objective.goal == "escape"
