"""The thief of Deathbed Isle (DV-A068, DV-X19). While it sleeps, a token item stands in for it."""

from tabletop.games.dark_venture.figures import place, provoke, remove
from tabletop.games.dark_venture.fortunes import hurt
from tabletop.games.dark_venture.inventory import lift, put_down, spend
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure, Venture
from tabletop.games.dark_venture.story.content import SLEEPING_THIEF
from tabletop.games.dark_venture.story.placing import dig_for_a_hero
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.games.dark_venture.story.state import Role
from tabletop.rules.events import Event

RULE = "DV-A068"
BRUISE_DICE = 2
ROUNDS_ASLEEP = 2


def cast(scene: Scene) -> None:
    if card := dig_for_a_hero(scene):
        thief = place(scene.play, card, scene.actor.at, RULE)
        hurt(scene.play, thief, scene.roll(thief, BRUISE_DICE, "for damage"), RULE, floor=1)
        scene.story.roles["thief"] = Role(card, scene.seat)
        scene.story.thief_wakes = scene.state.round + ROUNDS_ASLEEP
        knock_out(scene.play, thief)
        scene.tell(f"The thief will wake at the start of round {scene.story.thief_wakes}.")


def knock_out(play: Venture, thief: Figure) -> None:
    at, thief.at, thief.unconscious, thief.health = thief.at, "", True, max(1, thief.health)
    play.tell(Event("removed", RULE, f"{subject(play.content, thief.name)} is out cold.", thief.name, at))
    put_down(play, play.state.piles[SLEEPING_THIEF].pop(), at, RULE)


def wake(play: Venture) -> None:
    state, role = play.state, play.state.story.roles["thief"]
    thief, carrier = state.figures[role.figure], state.holder(SLEEPING_THIEF)
    thief.at = (
        carrier.at if carrier else next(at for at, heap in state.ground.items() if SLEEPING_THIEF in heap)
    )
    thief.unconscious, thief.grudge, state.story.thief_wakes = False, role.seat, None
    if carrier and carrier.seat not in (None, role.seat):
        thief.enraged = "round"
    lift(state, SLEEPING_THIEF)
    state.piles[SLEEPING_THIEF].append(SLEEPING_THIEF)
    text = f"{subject(play.content, thief.name)}, the thief, wakes in a fury."
    play.tell(Event("appeared", RULE, text, thief.name, thief.at))
    provoke(state, thief)


def hand_over(scene: Scene) -> None:
    spend(scene.play, scene.actor, SLEEPING_THIEF, RULE)
    scene.story.thief_wakes = None
    remove(scene.play, scene.state.figures[scene.story.roles.pop("thief").figure], RULE)
