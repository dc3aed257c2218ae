"""Deathbed Isle Crater: the nest, and the hexed hero (DV-A081, DV-A082, DV-A101)."""

from tabletop.games.dark_venture.cards import dig, fetch
from tabletop.games.dark_venture.content import ORE
from tabletop.games.dark_venture.figures import enlist, place, remove
from tabletop.games.dark_venture.inventory import gain, spend
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.games.dark_venture.story.conditions import FRAGMENTS, fragments
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event

BEAST_WEAKNESS = 3
BEAST_HEALTH = 18


def wake_beast(scene: Scene) -> None:
    """DV-X21."""
    content = scene.content

    def fits(card: str) -> bool:
        return content.is_a(card, "Beast") and not content.is_a(card, "follower")

    if card := dig(scene.play, "characters", fits):
        beast = place(scene.play, card, scene.actor.at, scene.rule, enraged="game")
        beast.health = beast.max_health = BEAST_HEALTH
        beast.changes["power"] = -min(BEAST_WEAKNESS, own_attribute(content, beast, "power") - 1)
        power = own_attribute(content, beast, "power")
        scene.tell(f"{subject(content, card)} is AGGRESSIVE, with POWER {power} and {BEAST_HEALTH} health.")


def _hexed(scene: Scene) -> Figure:
    return scene.state.figures[scene.story.roles["hexed"].figure]


def show_hexed_hero(scene: Scene) -> None:
    hexed = _hexed(scene)
    hexed.at = scene.actor.at
    text = f"{subject(scene.content, hexed.name)} is here, under a hex."
    scene.play.tell(Event("appeared", scene.rule, text, hexed.name, hexed.at))


def dismiss_hexed_hero(scene: Scene) -> None:
    """It vanishes with its cards, so it is set aside first."""
    hexed = _hexed(scene)
    hexed.at = ""
    del scene.story.roles["hexed"]
    remove(scene.play, hexed, scene.rule)


def gather_fragment(scene: Scene) -> Flow:
    ore = fetch(scene.play, "resources", ORE)
    assert ore is not None
    scene.state.marks[ore] = "meteor"
    return gain(scene.play, scene.actor, ore, scene.rule)


def give_fragments(scene: Scene) -> None:
    for ore in fragments(scene)[:FRAGMENTS]:
        spend(scene.play, scene.state.holder(ore) or scene.actor, ore, scene.rule)


def lift_hex(scene: Scene) -> None:
    _hexed(scene).protected = False


def recruit_hexed_hero(scene: Scene) -> None:
    enlist(scene.play, scene.seat, _hexed(scene), scene.rule)
