"""HeroQuest, as the rules layer sees it."""

from collections.abc import Callable, Mapping

from tabletop.games.heroquest import asides, setup
from tabletop.games.heroquest.armoury import armoury_step
from tabletop.games.heroquest.audit import audit
from tabletop.games.heroquest.belongings import claim_remains
from tabletop.games.heroquest.captive import free_captive
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.dying import at_deaths_door
from tabletop.games.heroquest.endings import end_quest
from tabletop.games.heroquest.goals import judge_objective, verdict
from tabletop.games.heroquest.loading import HEROES, load_content
from tabletop.games.heroquest.magic import lapse_courage
from tabletop.games.heroquest.muster import arrive, muster_step
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, RANDOM
from tabletop.games.heroquest.state import OFF_BOARD, Adventure, Delve, Hero, Phase
from tabletop.games.heroquest.turns import heroes_step
from tabletop.games.heroquest.walking import is_under_rubble, step_off
from tabletop.games.heroquest.zargon import zargon_step
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow
from tabletop.rules.edition import Edition
from tabletop.rules.game import Game
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.options import Options
from tabletop.rules.words import listed

_STEPS: dict[Phase, Callable[[Delve], Flow]] = {
    "arrival": arrive,
    "muster": muster_step,
    "heroes": heroes_step,
    "zargon": zargon_step,
    "armoury": armoury_step,
}


def _dying(state: Adventure) -> Hero | None:
    for hero in state.heroes:
        if not hero.body and not hero.fate:
            return hero
    return None


def _next_step(play: Delve) -> Flow:
    """A life in the balance comes first, then a hero under a fallen block, then the quest's end."""
    state = play.state
    if state.is_underway:
        if dying := _dying(state):
            return (yield from at_deaths_door(play, dying))
        if state.turn and (hero := state.hero(state.turn.hero)) and is_under_rubble(play, hero):
            return (yield from step_off(play, hero, state.turn))
        if ending := verdict(state):
            return end_quest(play, ending)
    return (yield from _STEPS[state.phase](play))


def _settled(play: Delve, flow: Flow) -> Flow:
    """After each flow comes whatever follows from where the figures now stand."""
    yield from flow
    state = play.state
    if state.is_underway and not _dying(state):
        claim_remains(play)
        free_captive(play)
        for hero in state.heroes:
            if hero.effects:
                lapse_courage(play, hero)
        judge_objective(play)


class HeroQuest(Game[Adventure, Content]):
    name = "heroquest"
    title = "HeroQuest"
    player_counts = range(1, HEROES + 1)
    aside_verbs = asides.VERBS
    state_type = Adventure
    turn_rule = "HQ-08"
    undo_rule = "HQ-A01"
    game_master = True

    @classmethod
    def read_content(cls, edition: Edition) -> Content:
        return load_content(edition)

    def variants(self) -> list[Options]:
        dungeons = ({"quest": RANDOM, "difficulty": name} for name in setup.DIFFICULTIES)
        return [*({"quest": number + 1} for number in range(CAMPAIGN_LENGTH)), *dungeons]

    def gather(self, options: Mapping[str, object]) -> Mapping[str, object]:
        return setup.gather(self.content, options)

    def read_options(self, players: int, options: Mapping[str, object]) -> Options:
        return setup.read_options(self.content, players, options)

    def set_up(self, players: int, options: Options, chance: Chance) -> Adventure:
        return setup.set_up(self.content, players, options, chance)

    def next_flow(self, play: Delve) -> Flow:
        return _settled(play, _next_step(play))

    def aside_flow(self, play: Delve, move: Move) -> Flow:
        return _settled(play, asides.play_aside(play, move))

    def refuse_aside(self, state: Adventure, move: Move) -> Refusal:
        return asides.refuse_aside(move)

    def hide(self, state: Adventure, seat: int | None) -> None:
        if seat != state.zargon:
            state.dungeon.quest = None
            for monster in state.dungeon.lurking:
                monster.square = OFF_BOARD

    def redeal(self, state: Adventure, seat: int | None, chance: Chance) -> None:
        """The treasure deck has no order, and what is unexplored is imagined empty."""
        self.hide(state, seat)

    def seat_names(self, state: Adventure) -> list[str]:
        played = [
            [
                f"the {name}"
                for name in self.content.heroes
                if (hero := state.hero(name)) and hero.seat == seat
            ]
            for seat in range(state.players)
        ]
        return [*("the heroes" if len(names) == HEROES else listed(names) for names in played), "Zargon"]

    def is_decided(self, state: Adventure) -> bool:
        """Never, as the ending is a step of its own, which a flow can start from."""
        return False

    def audit(self, state: Adventure) -> list[str]:
        return audit(state, self.content)
