"""The Ruined Chapel: the blast, and the portal (DV-A077, DV-A094, DV-X24)."""

from tabletop.games.dark_venture.cards import draw, shuffle_back
from tabletop.games.dark_venture.figures import go
from tabletop.games.dark_venture.inventory import spend
from tabletop.games.dark_venture.story.content import FLIMSY_ARMOUR
from tabletop.games.dark_venture.story.placing import lay_anywhere
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.rules.decision import Flow

GLIMPSES = 3


def ruin_armour(scene: Scene) -> None:
    for item in list(scene.actor.equipped):
        if scene.content.kind_of(item) in FLIMSY_ARMOUR:
            spend(scene.play, scene.actor, item, scene.rule)


def look_through_portal(scene: Scene) -> Flow:
    story = scene.story
    story.portal.used = True
    drawn = [card for _ in range(GLIMPSES) if (card := draw(scene.play, "locations"))]
    for card in drawn:
        story.hold("locations", card)
    story.portal.shows = yield from scene.pick(
        drawn, "story-card", "Which place do you look at more closely?"
    )
    for card in drawn:
        if card != story.portal.shows:
            story.release("locations", card)
            shuffle_back(scene.play, card)


def close_portal(scene: Scene) -> None:
    portal = scene.story.portal
    scene.story.release("locations", portal.shows)
    shuffle_back(scene.play, portal.shows)
    portal.shows = ""


def lay_portal(scene: Scene) -> Flow:
    portal = scene.story.portal
    location, portal.shows = portal.shows, ""
    yield from lay_anywhere(scene, location)
    portal.leads_to, portal.travellers = location, [each.name for each in scene.party]


def step_through_portal(scene: Scene) -> None:
    portal = scene.story.portal
    going = [each for each in scene.party if each.name in portal.travellers]
    portal.travellers = [name for name in portal.travellers if name not in scene.mark.party]
    go(scene.play, going, portal.leads_to, scene.rule, "rifted")
