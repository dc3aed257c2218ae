"""The soul item (DV-A084, DV-A092, DV-X25, DV-G32)."""

from tabletop.games.dark_venture.cards import draw
from tabletop.games.dark_venture.figures import place
from tabletop.games.dark_venture.inventory import gain, put_down, spend
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.story.conditions import soul_item
from tabletop.games.dark_venture.story.placing import dig_for_a_hero
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.rules.decision import Flow


def hide_soul(scene: Scene) -> Flow:
    play, state = scene.play, scene.state
    places = [each for each in state.places if not state.figures_at(each)] or scene.other_places()
    at = yield from scene.send("", places, "story-place", "Where has the burglar gone?")
    card = dig_for_a_hero(scene)
    burglar = place(play, card, at, scene.rule) if card else None
    if item := draw(play, "items"):
        state.marks[item], scene.story.soul_seeker = "soul", scene.seat
        if burglar:
            yield from gain(play, burglar, item, scene.rule)
        else:
            put_down(play, item, at, scene.rule)
        scene.tell(f"{subject(scene.content, item)} is the soul item.")


def give_soul(scene: Scene) -> None:
    item = soul_item(scene)
    assert item is not None
    scene.story.soul_seeker = None
    spend(scene.play, scene.actor, item, scene.rule)
