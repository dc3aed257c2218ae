"""Where the party goes next. Every hero works it out from the leader's square, so all agree."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tabletop.bots.steady.heroquest import weights
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.games.heroquest.sight import monsters_in_sight
from tabletop.games.heroquest.state import DOORS_SOUGHT, ROCK, SEEN, TRODDEN, Hero


class Errand(NamedTuple):
    kind: Literal["go", "loot", "door", "home"]
    squares: list[int]


def leader(survey: Survey) -> Hero:
    """The first to play of those who are fit to meet what is behind a door."""
    return max(survey.company, key=lambda hero: min(hero.body, weights.STURDY))


def is_searched(survey: Survey, room: str) -> bool:
    return any(room in hero.searched for hero in survey.view.heroes)


def is_fit_to_search(survey: Survey, hero: Hero) -> bool:
    """A treasure card may be a wound or a monster, which is risked if the quest may depend on it."""
    dungeon = survey.dungeon
    if not dungeon.is_met and dungeon.objective.goal in ("fetch", "reach"):
        return hero.body >= min(weights.FIT_TO_SEARCH, max(each.body for each in survey.company))
    return survey.is_greedy and hero.body >= weights.FIT_TO_SEARCH


def next_errand(survey: Survey) -> Errand | None:
    """None if there is nothing left to try, and no way home."""
    steps = survey.steps_from([leader(survey).square])
    for choices in _by_urgency(survey, steps):
        reachable = [
            (min(near), index, errand)
            for index, errand in enumerate(choices)
            if (near := [steps[square] for square in errand.squares if square in steps])
        ]
        if reachable:
            kind, squares = min(reachable)[-1]
            return Errand(kind, [square for square in squares if square in steps])
    return None


def _by_urgency(survey: Survey, steps: dict[int, int]) -> Iterator[Iterable[Errand]]:
    dungeon, marks, captive = survey.dungeon, survey.dungeon.marks, survey.dungeon.captive
    home = [Errand("home", dungeon.exits)]
    if survey.is_beaten:
        yield home
    yield (Errand("go", [remains.square]) for remains in dungeon.remains)
    if captive and captive.fate == "bound":
        yield [Errand("go", [captive.square])]
    is_done = (
        dungeon.is_met or dungeon.objective.goal == "escape" or (captive and captive.fate == "following")
    )
    if any(is_fit_to_search(survey, hero) for hero in survey.company):
        furnished = [piece.squares[0] for piece in dungeon.furniture]
        near = (room for room in _unsearched(survey) if any(square in room.squares for square in furnished))
        yield (room for room in near if not is_done or _is_near(room, steps))
    if is_done:
        yield home
    joined = survey.walls.joined
    dark = (square for square in steps if any(not marks[each] & (SEEN | ROCK) for each in joined[square]))
    doors = (
        door for door in dungeon.doors if not door.open and not all(map(steps.__contains__, door.squares))
    )
    yield [*(Errand("door", list(door.squares)) for door in doors), *(Errand("go", [each]) for each in dark)]
    # Stuck: so a secret door, or a treasure or a note in some place that was passed by.
    floor = [square for square in steps if not dungeon.trap_at(square)]
    unsought = (square for square in floor if not marks[square] & DOORS_SOUGHT)
    yield (
        Errand("go", [each]) for each in unsought if not monsters_in_sight(survey.content, survey.view, each)
    )
    if dungeon.objective.goal in ("fetch", "reach") and not dungeon.is_met:
        yield _unsearched(survey)
        yield (Errand("go", [square]) for square in floor if not marks[square] & TRODDEN)
    yield home


def _unsearched(survey: Survey) -> Iterator[Errand]:
    guarded = [survey.content.board.room_of[monster.square] for monster in survey.dungeon.monsters]
    for room, squares in survey.content.board.rooms.items():
        if survey.dungeon.marks[squares[0]] & SEEN and not is_searched(survey, room) and room not in guarded:
            yield Errand("loot", list(squares))


def _is_near(errand: Errand, steps: dict[int, int]) -> bool:
    return any(steps.get(square, weights.DETOUR) < weights.DETOUR for square in errand.squares)
