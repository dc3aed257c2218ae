"""A hero's steps, and whatever they bring to light."""

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import (
    KNOWN,
    lay_out,
    new_sights,
    notes_due,
    put,
    put_near,
    read_notes,
)
from tabletop.games.heroquest.magic import lapse_courage
from tabletop.games.heroquest.paths import floor, hero_ground, taken
from tabletop.games.heroquest.sight import walls
from tabletop.games.heroquest.state import ROCK, RUBBLE, TRODDEN, Delve, Hero, Turn
from tabletop.games.heroquest.stats import subject
from tabletop.games.heroquest.telling import tell_walk
from tabletop.games.heroquest.traps import spring, tread
from tabletop.games.heroquest.vocabulary import MOVE
from tabletop.rules.decision import Flow, choose
from tabletop.rules.moves import Move, Refusal


class Walk:
    """It is told in legs, so that the dungeon lights up as the hero goes."""

    def __init__(self, play: Delve, hero: Hero, turn: Turn, purpose: str = "") -> None:
        self.play, self.hero, self.turn = play, hero, turn
        self.purpose = purpose
        self.leg: list[int] = []
        self.last_free = hero.square
        self.is_startled = False

    def along(self, route: list[int], to_disarm: bool = False) -> bool:
        """Stops at a trap, or on the first free square after a new sight. Gives whether it got there."""
        hero, turn = self.hero, self.turn
        set_out(turn)
        for square in route:
            if "through-rock" in hero.effects and not self._can_enter(square):
                break
            turn.steps -= 1
            hero.square = square
            self.leg.append(square)
            self.arrive(is_wary=to_disarm and square == route[-1])
            if turn.is_over or (self.is_startled and self.last_free == square):
                break
        self.finish()
        return hero.square == route[-1] and not turn.is_over

    def arrive(self, is_wary: bool = False) -> None:
        """One who is wary does not set off the square's trap."""
        play, hero = self.play, self.hero
        is_new = not play.state.dungeon.marks[hero.square] & TRODDEN
        trap = tread(play, hero.square)
        notes = notes_due(play, hero) if is_new else []
        if sights := new_sights(play, hero):
            self._tell_leg()
            self.is_startled |= lay_out(play, sights)
            notes = notes_due(play, hero)
        if notes:
            self._tell_leg()
            read_notes(play, notes, hero)
            self.is_startled = True
        if "courage" in hero.effects:
            self._tell_leg()
            lapse_courage(play, hero)
        if trap and not is_wary:
            self._tell_leg()
            spring(play, hero, self.turn, trap)
            self.is_startled = True
        if hero.square not in taken(play.state, hero):
            self.last_free = hero.square

    def finish(self) -> None:
        self._tell_leg()
        if self.hero.square != self.last_free:
            put(self.play, "placed", "HQ-G10", self.hero, self.last_free, "goes back to the last free square")

    def _can_enter(self, square: int) -> bool:
        """One who passes through rock sets out over squares that nobody has seen (HQ-G15)."""
        marks = self.play.state.dungeon.marks
        if not marks[square] & KNOWN:
            self._tell_leg()
            self.is_startled |= lay_out(self.play, [square]) or bool(marks[square] & ROCK)
        return bool(hero_ground(self.play.state, self.hero)[square])

    def _tell_leg(self) -> None:
        if self.leg:
            tell_walk(self.play, "HQ-11", self.hero, self.leg, self.purpose)
            self.leg, self.purpose = [], ""


def set_out(turn: Turn) -> None:
    """After the action, a step gives up any second attack or spell."""
    turn.has_walked, turn.second_blow = True, ""
    if turn.deeds and turn.deeds[-1] != MOVE:
        turn.deeds.append(MOVE)


def is_under_rubble(play: Delve, hero: Hero) -> bool:
    return not hero.fate and bool(play.state.dungeon.marks[hero.square] & RUBBLE)


def step_off(play: Delve, hero: Hero, turn: Turn) -> Flow:
    """HQ-42, HQ-G08."""
    ground, occupied = floor(play.state), taken(play.state, hero)
    sides = walls(play.content, play.state).joined[hero.square]
    moves = [
        Move(hero.seat, MOVE, hero.name, GRID.names[side])
        for side in sides
        if ground[side] and side not in occupied
    ]
    if not moves:
        put_near(play, "placed", "HQ-G08", hero, hero.square, "scrambles clear of the block")
        return
    move = yield from choose(
        moves,
        topic="step-off",
        prompt=f"{subject(hero)} must step off the fallen block. Nobody will pass it again.",
        refusal=Refusal("HQ-42", "Step off the block, to a free square beside it."),
    )
    turn.steps = 1
    Walk(play, hero, turn, f"steps off the block to {move.target}").along([GRID.numbers[move.target]])
