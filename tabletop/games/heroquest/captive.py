"""A captive, who is freed and then follows the heroes unbidden (HQ-A08)."""

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.goals import way_out
from tabletop.games.heroquest.harm import take_off
from tabletop.games.heroquest.paths import floor, taken
from tabletop.games.heroquest.sight import in_area, is_adjacent, walls
from tabletop.games.heroquest.state import Captive, Delve, Hero, Monster
from tabletop.games.heroquest.telling import tell, tell_walk
from tabletop.rules.grid import Routes, spread

_AT_HEEL = 2  # steps behind a hero, which leaves the squares beside the heroes to them


def free_captive(play: Delve) -> None:
    state, captive = play.state, play.state.dungeon.captive
    if captive is None or captive.fate != "bound":
        return
    present = {type(figure) for figure in in_area(play.content, state, captive.square)}
    is_reached = any(is_adjacent(play.content, state, hero.square, captive.square) for hero in state.standing)
    if is_reached or (Hero in present and Monster not in present):
        captive.fate = "following"
        tell(play, "freed", "HQ-A08", captive, "is free, and will follow the heroes")


def follow(play: Delve) -> None:
    state, captive = play.state, play.state.dungeon.captive
    if captive is None or captive.fate != "following":
        return
    routes = _routes(play, captive, captive.move)
    if _runs_out(play, captive, routes):
        return
    joined, occupied = walls(play.content, state).joined, taken(state, captive)
    behind = spread(joined, floor(state), [hero.square for hero in state.standing]).steps
    exposed = {side for monster in state.dungeon.monsters for side in joined[monster.square]}
    doorways = {square for door in state.dungeon.doors for square in door.squares}

    def distaste(square: int) -> tuple[bool, int, bool, int]:
        lag = max(_AT_HEEL, behind.get(square, len(GRID.squares)))
        return square in exposed, lag, square in doorways, routes.steps[square]

    free = [square for square in routes.steps if square not in occupied and not state.dungeon.trap_at(square)]
    if route := routes.to(min(free, key=distaste, default=captive.square)):
        captive.square = route[-1]
        tell_walk(play, "HQ-A08", captive, route, "follows")


def follow_the_last_out(play: Delve) -> None:
    captive = play.state.dungeon.captive
    if captive and captive.fate == "following" and not play.state.standing:
        limit = captive.move if play.state.dungeon.monsters else None
        _runs_out(play, captive, _routes(play, captive, limit))


def _routes(play: Delve, captive: Captive, limit: int | None) -> Routes:
    ground = floor(play.state, play.state.dungeon.monsters)
    return spread(walls(play.content, play.state).joined, ground, [captive.square], limit)


def _runs_out(play: Delve, captive: Captive, routes: Routes) -> bool:
    square = next((square for square in routes.steps if square in play.state.dungeon.exits), None)
    if square is None:
        return False
    captive.square = square
    if route := routes.to(square):
        tell_walk(play, "HQ-A08", captive, route)
    captive.fate = "left"
    take_off(play, "left", "HQ-A08", captive, f"{captive.name} escapes by {way_out(play.state)}.")
    return True
