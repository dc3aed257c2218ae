"""What happens when a location is laid (DV-23, DV-X03)."""

from tabletop.games.dark_venture.cards import dig, draw, fetch
from tabletop.games.dark_venture.figures import go, place
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.land import cell_name, free_cells, lay
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import Cell, Venture
from tabletop.games.dark_venture.story.content import EGG_KING, SOLDIER
from tabletop.games.dark_venture.story.reader import Scene, ask
from tabletop.games.dark_venture.story.state import Bookmark, Role
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move
from tabletop.rules.picking import PICK


def lay_held(play: Venture, seat: int, location: str, cells: list[Cell], rule: str) -> Flow:
    """Lay a location that the story holds, in one of `cells` unless it lies apart."""
    cell = None
    if not play.content.locations[location].apart:
        by_name = {cell_name(each): each for each in cells}
        moves = [Move(seat, PICK, location, name) for name in by_name]
        nearest = Move(
            seat, PICK, location, cell_name(min(cells, key=lambda each: abs(each[0]) + abs(each[1])))
        )
        move = yield from ask(
            moves, "story-cell", f"Where does {called(play.content, location)} go?", rule, nearest
        )
        cell = by_name[move.target]
    play.state.story.release("locations", location)
    lay(play, location, cell, rule)


def lay_at_the_edge(play: Venture, seat: int, location: str, rule: str) -> Flow:
    """DV-X24: in any empty cell that touches the main map."""
    cells = free_cells(play.state, play.state.map, pair=bool(play.content.locations[location].partner))
    return lay_held(play, seat, location, cells, rule)


def lay_partner(play: Venture, seat: int, location: str, rule: str) -> Flow:
    return lay_held(
        play, seat, play.content.locations[location].partner, free_cells(play.state, [location]), rule
    )


def lay_anywhere(scene: Scene, location: str) -> Flow:
    """A scene lays a location that it holds, as if its reader had played it."""
    yield from lay_at_the_edge(scene.play, scene.seat, location, scene.rule)
    note(scene.state, scene.seat, "lay", location)
    yield from read_placement(scene.play, scene.seat, location)


def read_placement(play: Venture, seat: int, name: str) -> Flow:
    content, state, location = play.content, play.state, play.content.locations[name]
    if location.partner and (partner := fetch(play, "locations", location.partner, hands=True)):
        state.story.hold("locations", partner)
        yield from lay_partner(play, seat, name, location.rule)
    if location.placing:
        scene = Scene(
            content, state, Bookmark("placed", seat, name), state.hero(seat), play, name, location.rule
        )
        _PLACINGS[location.placing](scene)


def dig_for_a_hero(scene: Scene) -> str | None:
    return dig(scene.play, "characters", lambda card: scene.content.is_a(card, "hero"))


def _hex_a_hero(scene: Scene) -> None:
    """DV-L4."""
    if card := dig_for_a_hero(scene):
        scene.say(scene.content.locations[scene.heading].prologue, "page")
        hexed = place(scene.play, card, scene.actor.at, scene.rule)
        hexed.protected, hexed.at = True, ""
        scene.story.roles["hexed"] = Role(card, scene.seat)
        scene.play.tell(Event("removed", scene.rule, "The vision fades.", card, scene.actor.at))


def _hold_court(scene: Scene) -> None:
    """DV-L5, DV-X18."""
    play, outpost = scene.play, scene.heading
    king = scene.state.figures.get(EGG_KING)
    if king and king.seat is None:
        go(play, [king], outpost, scene.rule)
    elif not king and (card := fetch(play, "characters", EGG_KING, hands=True)):
        place(play, card, outpost, scene.rule)
    else:
        return
    scene.say(scene.content.locations[outpost].prologue, "page")
    if soldier := fetch(play, "characters", SOLDIER, hands=True):
        place(play, soldier, outpost, scene.rule)
    if captive := draw(play, "characters"):
        place(play, captive, outpost, scene.rule).protected = True
        scene.story.roles["captive"] = Role(captive, scene.seat)


_PLACINGS = {"hex-a-hero": _hex_a_hero, "hold-court": _hold_court}
