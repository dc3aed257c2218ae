"""Horrified, as the rules layer sees it."""

from collections.abc import Mapping
from itertools import pairwise

from tabletop.games.horrified import asides, setup
from tabletop.games.horrified.audit import audit
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.hero_phase import take_action
from tabletop.games.horrified.loading import load_content
from tabletop.games.horrified.monster_phase import monster_phase
from tabletop.games.horrified.monsters.roster import AnyTask
from tabletop.games.horrified.state import Night, State, Town
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow
from tabletop.rules.edition import Edition
from tabletop.rules.game import Game
from tabletop.rules.moves import CONCEDE, Move, Refusal
from tabletop.rules.options import Options


class Horrified(Game[State, Content]):
    name = "horrified"
    title = "Horrified"
    player_counts = range(1, 6)
    aside_verbs = frozenset({asides.PLAY, CONCEDE})
    state_type = Town[AnyTask]
    turn_rule = "HO-08"
    undo_rule = "HO-G23"

    @classmethod
    def read_content(cls, edition: Edition) -> Content:
        return load_content(edition, cls.player_counts[-1])

    def variants(self) -> list[Options]:
        names = list(self.content.monsters)
        return [{}, *({"monsters": pair} for pair in pairwise(names))]

    def read_options(self, players: int, options: Mapping[str, object]) -> Options:
        return setup.read_options(self.content, players, options)

    def set_up(self, players: int, options: Options, chance: Chance) -> State:
        return setup.set_up(self.content, players, options, chance)

    def next_flow(self, play: Night) -> Flow:
        return take_action(play) if play.state.phase == "hero" else monster_phase(play)

    def aside_flow(self, play: Night, move: Move) -> Flow:
        return asides.play_aside(play, move)

    def refuse_aside(self, state: State, move: Move) -> Refusal:
        return asides.refuse_aside(state, move)

    def hide(self, state: State, seat: int | None) -> None:
        """Everyone can tell what is left in the face-down piles, and nobody knows its order."""
        for pile in _face_down(state):
            pile.sort()

    def redeal(self, state: State, seat: int | None, chance: Chance) -> None:
        self.hide(state, seat)
        for pile in _face_down(state):
            chance.shuffle(pile)

    def seat_names(self, state: State) -> list[str]:
        return [f"the {hero.name}" for hero in state.heroes]

    def is_decided(self, state: State) -> bool:
        return not state.tasks or state.terror >= self.content.numbers.terror_limit

    def audit(self, state: State) -> list[str]:
        return audit(state, self.content)


def _face_down(state: State) -> tuple[list[str], ...]:
    return state.bag, state.perk_deck, state.monster_deck
