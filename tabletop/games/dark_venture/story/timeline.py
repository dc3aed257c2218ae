"""The new timeline: the whole world is lifted, and laid again a piece at a time (DV-A083, DV-X23)."""

from tabletop.games.dark_venture.figures import provoke
from tabletop.games.dark_venture.inventory import put_down
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Venture
from tabletop.games.dark_venture.story.arrivals import left
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.games.dark_venture.story.placing import lay_at_the_edge, lay_partner
from tabletop.games.dark_venture.story.reader import Scene, ask, pick
from tabletop.games.dark_venture.story.state import Bookmark, Timeline
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move
from tabletop.rules.picking import PICK

RULE = "DV-X23"


def begin(scene: Scene) -> None:
    """The Crossroads would be laid first and the isle apart, so both stay where they are."""
    state, story = scene.state, scene.story
    followers = {player.follower for player in state.players}
    lifted = {name: each.at for name, each in state.figures.items() if each.at and name not in followers}
    left(state, list(state.figures))
    for figure in state.figures.values():
        figure.at = ""
    for place, items in state.ground.items():
        for item in items:
            lifted[item] = place
            story.hold("items", item)
    for location in state.map:
        if location != CROSSROADS:
            story.hold("locations", location)
    state.map, state.ground, state.searched = {CROSSROADS: state.map[CROSSROADS]}, {}, []
    state.threats = []
    story.timeline = Timeline(scene.seat, lifted)
    story.bookmarks.insert(0, Bookmark("timeline", scene.seat, CROSSROADS))
    scene.tell("Everything is lifted off the map.")


def step(play: Venture, seat: int) -> Flow:
    state, timeline = play.state, play.state.story.timeline
    assert timeline is not None
    if locations := state.story.held.get("locations"):
        location = play.chance("a location was drawn").choice(locations)
        yield from lay_at_the_edge(play, seat, location, RULE)
        if play.content.locations[location].partner:
            yield from lay_partner(play, seat, location, RULE)
    elif timeline.lifted:
        yield from _put_back(play, timeline)
    else:
        state.story.timeline = None
        for npc in state.figures.values():
            if npc.seat is None and npc.at:
                provoke(state, npc)


def _put_back(play: Venture, timeline: Timeline) -> Flow:
    content, state, seat = play.content, play.state, timeline.seat
    # Alone, the order makes no difference.
    pieces = list(timeline.lifted)[: 1 if len(state.players) == 1 else None]
    piece = yield from pick(seat, pieces, "story-card", "Which character or item do you put back?", RULE)
    move = yield from ask(
        [Move(seat, PICK, piece, place) for place in state.places],
        "story-place",
        f"Where is {called(content, piece)} in the new timeline?",
        RULE,
        Move(seat, PICK, piece, timeline.lifted[piece]),
    )
    del timeline.lifted[piece]
    timeline.seat = (seat + 1) % len(state.players)
    figure = state.figures.get(piece)
    if figure is None:
        state.story.release("items", piece)
        put_down(play, piece, move.target, RULE)
        return
    for each in [figure] if figure.seat is None else state.party(figure.seat):
        each.at = move.target
        state.story.mark(each.at, each.seat)
        text = f"{subject(content, each.name)} is now at {called(content, each.at)}."
        play.tell(Event("appeared", RULE, text, each.name, each.at))
