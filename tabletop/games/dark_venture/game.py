"""Dark Venture, as the rules layer sees it."""

from collections.abc import Callable, Mapping

from tabletop.games.dark_venture import asides, day, muster, rounds, secrets, setup, turns
from tabletop.games.dark_venture.audit import audit
from tabletop.games.dark_venture.combat import combat_step
from tabletop.games.dark_venture.content import SEATS, Content
from tabletop.games.dark_venture.death import first_dying, settle
from tabletop.games.dark_venture.loading import load_content
from tabletop.games.dark_venture.names import seat_name
from tabletop.games.dark_venture.state import Phase, Venture, World
from tabletop.games.dark_venture.story import reading
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.edition import Edition
from tabletop.rules.game import Game
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.options import Options

# A step that never asks anything is a plain function.
_STEPS: dict[Phase, Callable[[Venture], Flow | None]] = {
    "heroes": setup.hero_step,
    "round-start": rounds.start_round,
    "turn-start": turns.start_turn,
    "draw": turns.draw_step,
    "actions": turns.action_step,
    "quests": turns.quest_step,
    "discard": turns.discard_step,
    "growth": rounds.grow,
    "round-end": rounds.end_round,
}


class DarkVenture(Game[World, Content]):
    name = "dark-venture"
    title = "Dark Venture"
    player_counts = range(1, SEATS + 1)
    aside_verbs = asides.VERBS
    state_type = World
    turn_rule = "DV-01"
    undo_rule = "DV-T01"

    @classmethod
    def read_content(cls, edition: Edition) -> Content:
        return load_content(edition)

    def variants(self) -> list[Options]:
        return [{}, {"length": "long"}]

    def read_options(self, players: int, options: Mapping[str, object]) -> Options:
        return setup.read_options(players, options)

    def set_up(self, players: int, options: Options, chance: Chance) -> World:
        return setup.set_up(self.content, players, options, chance)

    def next_flow(self, play: Venture) -> Flow:
        """All that an action has set going is settled, the most pressing first, before the turn goes on."""
        state = play.state
        if state.combat:
            yield from combat_step(play, state.combat)
        elif reading.is_open(state):
            yield from reading.read(play)
        elif dying := first_dying(state):
            settle(play, dying)
        elif state.brewing:
            muster.begin_brewing(play)
        elif day.is_target_met(play.content, state):
            day.win(play)
        elif state.threats:
            muster.ambush(play)
        else:
            yield from _STEPS[state.phase](play) or no_questions()

    def aside_flow(self, play: Venture, move: Move) -> Flow:
        yield from no_questions()
        day.concede(play, move.seat)

    def refuse_aside(self, state: World, move: Move) -> Refusal:
        return asides.NOT_NOW

    def hide(self, state: World, seat: int | None) -> None:
        secrets.hide(state, seat)

    def redeal(self, state: World, seat: int | None, chance: Chance) -> None:
        secrets.redeal(self.content, state, seat, chance)

    def seat_names(self, state: World) -> list[str]:
        return [seat_name(self.content, player) for player in state.players]

    def is_decided(self, state: World) -> bool:
        """Never, as every ending comes from a step of its own."""
        return False

    def audit(self, state: World) -> list[str]:
        return audit(state, self.content)
