"""The Dhargon Starship: the console, its boons and the host (DV-A075, DV-A099, DV-A103)."""

from tabletop.games.dark_venture.cards import dig, draw, shuffle_back
from tabletop.games.dark_venture.figures import go, place
from tabletop.games.dark_venture.fortunes import cut_turn_short
from tabletop.games.dark_venture.inventory import put_down
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.games.dark_venture.story.reader import Scene, one_of_each
from tabletop.games.dark_venture.story.state import Bookmark, Role
from tabletop.rules.decision import Flow

MOST_BANE = 2
CARGO = 2
HOST_MIND = 1
HOST_HEALTH = 18


def wake_console(scene: Scene) -> None:
    scene.story.console.users = [each.name for each in scene.party]


def press_button(scene: Scene) -> None:
    scene.story.console.presses += 1


def end_turn(scene: Scene) -> None:
    cut_turn_short(scene.state, scene.seat)


def bless_weapons(scene: Scene) -> None:
    banes = scene.state.banes
    for item in (item for each in scene.party for item in each.items if scene.content.is_a(item, "weapon")):
        banes[item] = min(MOST_BANE, banes.get(item, 0) + 1)
        scene.tell(f"{subject(scene.content, item)} has +{banes[item]} attack against bohmerk.")


def refill_actions(scene: Scene) -> None:
    if scene.state.is_turn_of(scene.seat):
        turn = scene.state.turn
        turn.ap = max(turn.ap, scene.content.numbers.action_points)
        scene.tell(f"The turn has {turn.ap} AP again.")


def place_item(scene: Scene) -> Flow:
    """One copy of each kind in the deck is laid face up, so that the question rests on no secret."""
    play, content, story, deck = scene.play, scene.content, scene.story, scene.state.decks["items"]
    if not deck.pile:
        deck.shuffle_discards_under(play.chance("a pile was shuffled"))
    play.reveal("a deck was looked through")
    shown = one_of_each(content, sorted(deck.pile))
    for item in shown:
        deck.pile.remove(item)
        story.hold("items", item)
    best = max(shown, key=lambda item: content.item_of[item].worth)
    kept = yield from scene.pick(shown, "story-card", "Which item does the ship make?", best)
    for item in shown:
        if item != kept:
            story.release("items", item)
            shuffle_back(play, item)
    places = [scene.actor.at, *scene.other_places()]
    at = yield from scene.send(kept, places, "story-place", f"Where does {called(content, kept)} appear?")
    story.release("items", kept)
    put_down(play, kept, at, scene.rule)


def place_resources(scene: Scene) -> Flow:
    at = yield from scene.send("", scene.other_places(), "story-place", "Where does the cargo land?")
    for _ in range(CARGO):
        if resource := draw(scene.play, "resources"):
            put_down(scene.play, resource, at, scene.rule)


def send_character(scene: Scene) -> Flow:
    state = scene.state
    if awake := [each.name for each in state.party(scene.seat) if not each.unconscious]:
        figure = state.figures[(yield from scene.pick(awake, "story-card", "Who is sent away?"))]
        places = [each for each in state.places if each != figure.at]
        prompt = f"Where does {called(scene.content, figure.name)} arrive?"
        to = yield from scene.send(figure.name, places, "story-place", prompt)
        go(scene.play, [figure], to, scene.rule, "rifted", unseen=True)


def hand_over_boon(scene: Scene) -> Flow:
    """DV-X11: the other player's hero reads the same choices, and nothing else."""
    state = scene.state
    seats = {state.players[seat].hero: seat for seat in state.seats_from(scene.seat)[1:]}
    hero = yield from scene.pick(list(seats), "story-card", "Whom does the ship obey?")
    mark = Bookmark("choosing", seats[hero], state.figures[hero].at, [hero], scene.heading, hero)
    scene.story.bookmarks.insert(0, mark)


def wake_host(scene: Scene) -> None:
    content = scene.content

    def fits(card: str) -> bool:
        return content.character_of[card].weapon_holding and not content.is_a(card, "Ghost")

    if card := dig(scene.play, "characters", fits):
        host = place(scene.play, card, scene.actor.at, scene.rule, enraged="game")
        host.health = host.max_health = HOST_HEALTH
        host.changes["mind"] = HOST_MIND - own_attribute(content, host, "mind")
        scene.story.roles["host"] = Role(card, scene.seat)
        scene.tell(f"{subject(content, card)} is AGGRESSIVE, with MIND {HOST_MIND} and {HOST_HEALTH} health.")
