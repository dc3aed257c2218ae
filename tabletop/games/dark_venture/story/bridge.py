"""The rope bridge at the Hatchet Waterfall (DV-A088, DV-X17)."""

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.land import neighbours
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.story.arrivals import side_towards
from tabletop.games.dark_venture.story.content import BRIDGE_DOWN, BRIDGE_SAFE, HORSE, WATERFALL
from tabletop.games.dark_venture.story.reader import Scene, pick
from tabletop.games.dark_venture.story.state import SIDES, Bank
from tabletop.rules.decision import Flow
from tabletop.rules.moves import Refusal
from tabletop.rules.words import counted

PLANKS = 4  # when this many have broken, the bridge is down
NO_HORSES = Refusal("DV-A088", "A Horse cannot cross the rope bridge.")


def needs_crossing(state: World, figure: Figure, to: str) -> bool:
    """Whether the path to a neighbouring location starts on the other bank."""
    bank = state.story.bridge.banks.get(figure.name)
    if figure.at != WATERFALL or bank is None or to not in neighbours(state, WATERFALL):
        return False
    return bank.across == (side_towards(state, to) == bank.side)


def check_leaving(content: Content, state: World, figure: Figure, to: str) -> Refusal | None:
    """A safe bridge needs no roll, so it is crossed on the way."""
    if not needs_crossing(state, figure, to):
        return None
    if state.story.has(BRIDGE_DOWN):
        return Refusal("DV-A088", "That path starts on the other bank, and the bridge is down.")
    if content.is_a(figure.name, HORSE):
        return NO_HORSES
    if state.story.has(BRIDGE_SAFE):
        return None
    return Refusal("DV-X17", f"{subject(content, figure.name)} must cross the bridge first.")


def closed_paths(state: World, hero: Figure) -> list[tuple[str, str]]:
    """With the bridge down, one who walks to the waterfall can only walk back."""
    if WATERFALL not in state.map or not state.story.has(BRIDGE_DOWN):
        return []
    is_there = hero.at == WATERFALL and not hero.unconscious
    ways = neighbours(state, WATERFALL)
    return [(WATERFALL, to) for to in ways if not is_there or needs_crossing(state, hero, to)]


def on_neither_bank(state: World) -> Figure | None:
    """A player's character that is at the waterfall, but did not walk there."""
    if WATERFALL not in state.map:
        return None
    banks = state.story.bridge.banks
    here = state.figures_at(WATERFALL)
    return next((each for each in here if each.seat is not None and each.name not in banks), None)


def choose_bank(play: Venture, figure: Figure) -> Flow:
    state = play.state
    assert figure.seat is not None
    prompt = f"On which side of the waterfall is {called(play.content, figure.name)}?"
    way_out = side_towards(state, neighbours(state, WATERFALL)[0])
    side = yield from pick(figure.seat, SIDES, "story-option", prompt, "DV-X17", way_out)
    state.story.bridge.banks[figure.name] = Bank(side)


def cross(scene: Scene) -> None:
    bank = scene.story.bridge.banks[scene.actor.name]
    bank.across = not bank.across
    scene.tell(
        f"{subject(scene.content, scene.actor.name)} is on the {'far' if bank.across else 'near'} bank."
    )


def break_plank(scene: Scene) -> None:
    bridge = scene.story.bridge
    bridge.broken_planks += 1
    if bridge.broken_planks < PLANKS:
        scene.tell(f"The bridge has lost {counted(bridge.broken_planks, 'plank')} of {PLANKS}.")
    else:
        scene.story.mark(BRIDGE_DOWN)
        scene.tell("The bridge is down, for good.")
