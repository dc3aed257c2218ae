"""The tide of the Western Shores, which is our own."""

from tabletop.games.heart_of_darkness.content import GUARDIAN, Content
from tabletop.games.heart_of_darkness.harm import hurt
from tabletop.games.heart_of_darkness.state import Island, Ordeal
from tabletop.games.heart_of_darkness.stats import bonus
from tabletop.rules.events import Event


def is_flooded(content: Content, state: Island, location: str) -> bool:
    return state.tide == "high" and content.locations[location].tidal


def turn_tide(play: Ordeal) -> None:
    """HD-W02."""
    state = play.state
    if state.tide == "high":
        state.tide = "low"
        play.tell(Event("tide", "HD-W02", "The tide goes out."))
    elif state.tide == "low":
        state.tide = "high"
        play.tell(Event("tide", "HD-W02", "The tide comes in."))
        sweep(play)


def sweep(play: Ordeal) -> None:
    """HD-W04."""
    state, content = play.state, play.content
    for location in (each.name for each in content.locations.values() if each.tidal):
        for creature in state.creatures_at(location):
            if creature != GUARDIAN:
                del state.creatures[creature]
                play.tell(Event("swept", "HD-W04", f"The sea takes {creature}.", creature, location))
        for player in state.players_at(location):
            if not bonus(content, state, player, "tide_ward"):
                hurt(play, player, "strength", "HD-W04", "the sea")
