"""In the Heart of Darkness, as the rules layer sees it."""

from collections.abc import Callable, Mapping

from tabletop.games.heart_of_darkness import asides, secrets, setup
from tabletop.games.heart_of_darkness.audit import audit
from tabletop.games.heart_of_darkness.campaign import interlude, judged
from tabletop.games.heart_of_darkness.content import SEATS, Content
from tabletop.games.heart_of_darkness.goals import is_won
from tabletop.games.heart_of_darkness.loading import load_content
from tabletop.games.heart_of_darkness.rounds import advance_step, spawn_step
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Phase
from tabletop.games.heart_of_darkness.stats import called
from tabletop.games.heart_of_darkness.turns import actions_step, setup_step
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow
from tabletop.rules.edition import Edition
from tabletop.rules.game import Game
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.options import Options

_STEPS: dict[Phase, Callable[[Ordeal], Flow]] = {
    "setup": setup_step,
    "spawn": spawn_step,
    "actions": actions_step,
    "advance": advance_step,
    "interlude": interlude,
}


class HeartOfDarkness(Game[Island, Content]):
    name = "heart-of-darkness"
    title = "In the Heart of Darkness"
    player_counts = range(1, SEATS + 1)
    aside_verbs = asides.VERBS
    state_type = Island
    turn_rule = "HD-G22"
    undo_rule = "HD-A01"

    @classmethod
    def read_content(cls, edition: Edition) -> Content:
        return load_content(edition)

    def variants(self) -> list[Options]:
        scenarios = range(1, len(self.content.campaign.scenarios) + 1)
        levels = (
            {"variant": "western-shores", "difficulty": name} for name in self.content.numbers.difficulties
        )
        return [{}, *levels, *({"scenario": number} for number in scenarios)]

    def read_options(self, players: int, options: Mapping[str, object]) -> Options:
        return setup.read_options(self.content, players, options)

    def set_up(self, players: int, options: Options, chance: Chance) -> Island:
        return setup.set_up(self.content, setup.first_terms(self.content, players, options), chance)

    def next_flow(self, play: Ordeal) -> Flow:
        return judged(play, _STEPS[play.state.phase](play))

    def aside_flow(self, play: Ordeal, move: Move) -> Flow:
        return judged(play, asides.play_aside(play, move))

    def refuse_aside(self, state: Island, move: Move) -> Refusal:
        return asides.refuse_aside(move)

    def hide(self, state: Island, seat: int | None) -> None:
        secrets.hide(state, seat)

    def redeal(self, state: Island, seat: int | None, chance: Chance) -> None:
        secrets.redeal(self.content, state, seat, chance)

    def seat_names(self, state: Island) -> list[str]:
        return [called(self.content, player) for player in state.players]

    def empty_seats(self, state: Island) -> list[int]:
        return [player.seat for player in state.players if not player.seated]

    def is_decided(self, state: Island) -> bool:
        if state.phase == "interlude":
            return state.scenario == len(self.content.campaign.scenarios)
        return state.darkness > self.content.numbers.darkness_limit or is_won(self.content, state)

    def audit(self, state: Island) -> list[str]:
        return audit(state, self.content)
