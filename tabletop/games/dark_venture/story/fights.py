"""Where the storybook has a say in a combat."""

from tabletop.games.dark_venture.content import STATS
from tabletop.games.dark_venture.dice import Roll, throw
from tabletop.games.dark_venture.fortunes import change, score
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.games.dark_venture.story import pond, thief
from tabletop.games.dark_venture.story.arrivals import left
from tabletop.games.dark_venture.story.content import POND, WARDS
from tabletop.games.dark_venture.story.reader import pick
from tabletop.rules.decision import Flow

HOST_POINTS = 3
DRAINED_ON = 1


def struck(play: Venture, attacker: Figure, target: Figure) -> Flow:
    """The host's blow may take an attribute point (DV-A103, DV-X26)."""
    content, state = play.content, play.state
    is_warded = any(content.kind_of(item) in WARDS for item in target.equipped)
    is_dead = not target.health and not state.is_hero(target)
    if not state.story.plays("host", attacker.name) or is_warded or is_dead:
        return
    stats = [stat for stat in STATS if own_attribute(content, target, stat) > 1]
    if throw(play, target, Roll(1), "DV-A103", "against the parasite") == DRAINED_ON and stats:
        seat = state.turn.seat if target.seat is None else target.seat
        prompt = f"Which attribute does {called(content, target.name)} lose a point of?"
        name = yield from pick(seat, stats, "story-option", prompt, "DV-A103", stats[-1])
        change(play, target, next(stat for stat in stats if stat == name), -1, "DV-A103")


def spares(play: Venture, figure: Figure) -> bool:
    """A beaten thief is knocked out for good (DV-X19)."""
    is_thief = play.state.story.plays("thief", figure.name) and figure.seat is None
    if is_thief:
        thief.knock_out(play, figure)
    return is_thief


def killed(play: Venture, fallen: Figure, killer: Figure | None) -> int | None:
    """The QP that the storybook has paid for it, or None if the usual reward is due."""
    story = play.state.story
    was_host = story.plays("host", fallen.name)
    story.roles = {part: role for part, role in story.roles.items() if role.figure != fallen.name}
    left(play.state, [fallen.name])
    if was_host and killer and killer.seat is not None:
        score(play, killer.seat, HOST_POINTS, "DV-A103")
        return HOST_POINTS
    if fallen.at == POND and play.content.is_a(fallen.name, "Bohmerk"):
        return pond.sink(play, fallen, killer)
    return None


def king_is_silent(state: World) -> bool:
    """He makes his Royal Request only once the captive's fate is settled (DV-X18)."""
    return "captive" in state.story.roles
