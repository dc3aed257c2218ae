"""Where creatures go, and what happens when they get there."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tabletop.games.heart_of_darkness.content import GUARDIAN, Content, Kind
from tabletop.games.heart_of_darkness.harm import damage_gate, hurt, raise_darkness
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player
from tabletop.games.heart_of_darkness.stats import bonus, health, the
from tabletop.rules.events import Event
from tabletop.rules.words import capital


class Step(NamedTuple):
    """`to` is where it would go: a creature that batters its gate does not get there."""

    kind: Literal["move", "batter", "attack", "stay"]
    to: str


def is_hunter(content: Content, creature: str) -> bool:
    return content.creatures[creature] != "crawler"


def supply(content: Content, state: Island, kind: Kind) -> list[str]:
    """HD-31, HD-G04."""
    return [name for name, each in content.creatures.items() if each == kind and name not in state.creatures]


def are_alike(content: Content, state: Island, creatures: Iterable[str]) -> bool:
    """Whether it comes to the same which of them is chosen."""
    return len({(content.creatures[creature], state.creatures[creature]) for creature in creatures}) == 1


def within(content: Content, state: Island, location: str, reach: int) -> list[str]:
    paths = content.paths(state.western)
    return sorted(name for name, at in state.creatures.items() if paths.distance(location, at) <= reach)


def prey(content: Content, state: Island, location: str) -> Player | None:
    """Whom a hunter at this location heads for (HD-99, HD-100, HD-G14)."""
    paths = content.paths(state.western)

    def remoteness(player: Player) -> tuple[int, int, int]:
        steps = paths.distance(location, player.location) - bonus(content, state, player, "scent")
        return steps, -player.last_turn, -player.seat

    return min(state.living, key=remoteness, default=None)


def next_step(content: Content, state: Island, creature: str, lured_to: str = "") -> Step:
    """What the creature would do if it advanced now (HD-99 to HD-104, HD-G15)."""
    here, goal = state.creatures[creature], lured_to or content.places.heart
    if is_hunter(content, creature):
        if state.players_at(here):
            return Step("attack", here)
        if not lured_to:
            hunted = prey(content, state, here)
            goal = hunted.location if hunted else here
    if goal == here:
        return Step("stay", here)
    paths = content.paths(state.western)
    return step_to(state, creature, min(paths.neighbours[here], key=lambda near: paths.distance(near, goal)))


def step_to(state: Island, creature: str, location: str) -> Step:
    """HD-104, HD-G16."""
    return Step("batter" if state.creatures[creature] in state.gates else "move", location)


def take_step(play: Ordeal, creature: str, step: Step, *, attacks: bool = True) -> None:
    """HD-104 to HD-114, in any phase (HD-147)."""
    state, who = play.state, capital(the(creature))
    if step.kind == "batter":
        damage_gate(play, state.creatures[creature], creature)
    elif step.kind == "attack":
        _attack(play, creature, "HD-111")
    elif step.kind == "move":
        state.creatures[creature] = step.to
        play.tell(
            Event("advanced", "HD-102", f"{who} goes to {the(step.to)}.", creature, step.to, (step.to,))
        )
        if step.to in state.traps:
            _spring_trap(play, creature)
        if attacks and creature in state.creatures:
            _attack(play, creature, "HD-110")
        if state.creatures.get(creature) == play.content.places.heart and not is_hunter(
            play.content, creature
        ):
            del state.creatures[creature]
            play.tell(Event("swallowed", "HD-114", f"{who} feeds the Heart.", creature, step.to))
            raise_darkness(play, "HD-114")


def _attack(play: Ordeal, creature: str, rule: str) -> None:
    for player in play.state.players_at(play.state.creatures[creature]):
        play.tell(Event("attacked", rule, f"{capital(the(creature))} attacks.", creature, player.protagonist))
        hurt(play, player, "strength", rule, the(creature))


def _spring_trap(play: Ordeal, creature: str) -> None:
    state, location = play.state, play.state.creatures[creature]
    state.sprung = sorted({*state.sprung, location})
    play.tell(Event("trapped", "HD-107", f"A trap catches {the(creature)}.", creature, location))
    if creature == GUARDIAN:
        wound(play, creature, play.content.numbers.trap_damage, "HD-108")
    else:
        wound(play, creature, 1, "HD-107")


def clear_sprung_traps(play: Ordeal) -> None:
    """HD-109, HD-G17."""
    state = play.state
    while state.sprung:
        location = state.sprung.pop(0)
        state.traps[location] -= 1
        if not state.traps[location]:
            del state.traps[location]
        play.tell(Event("trap-spent", "HD-109", f"A trap at {the(location)} is used up.", "", location))


def wound(play: Ordeal, creature: str, amount: int, rule: str) -> None:
    """HD-64, HD-65."""
    state, who = play.state, capital(the(creature))
    if amount < health(state, creature):
        state.guardian_health -= amount
        play.tell(Event("wounded", rule, f"{who} has {state.guardian_health} health left.", creature))
        return
    location = state.creatures.pop(creature)
    if creature == GUARDIAN:
        state.guardian_health, state.guardian_slain = 0, True
    play.tell(Event("slain", rule, f"{who} dies.", creature, location))
