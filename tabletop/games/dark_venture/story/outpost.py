"""The Egg King's captive (DV-A070, DV-X18, DV-G31)."""

from tabletop.games.dark_venture.figures import provoke
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Combat, Figure
from tabletop.games.dark_venture.stats import can_fight
from tabletop.games.dark_venture.story.content import EGG_KING
from tabletop.games.dark_venture.story.reader import Scene

DROPPED_HEALTH = 8


def _let_go(scene: Scene) -> Figure:
    captive = scene.state.figures[scene.story.roles.pop("captive").figure]
    captive.protected = False
    return captive


def _royal_request(scene: Scene) -> None:
    if EGG_KING in scene.state.figures:
        numbers = scene.content.numbers
        scene.tell(
            f"The Egg King will give {numbers.request_points} QP for {numbers.request_resources} resources."
        )


def save_captive(scene: Scene) -> None:
    state, captive = scene.state, _let_go(scene)
    king = state.figures.get(EGG_KING)
    if king and king.at == captive.at and can_fight(king):
        here = {each.seat for each in state.figures_at(king.at) if can_fight(each)}
        invited = [seat for seat in state.seats_from(scene.seat) if seat in here]
        state.brewing.append(Combat(king.at, [captive.name], [king.name], invited))
    else:
        provoke(state, captive)
    _royal_request(scene)


def drop_captive(scene: Scene) -> None:
    captive = _let_go(scene)
    captive.health = min(captive.health, DROPPED_HEALTH)
    captive.unconscious, captive.wakes_in = True, scene.state.round + 1
    scene.tell(f"{subject(scene.content, captive.name)} lies unconscious, with {captive.health} health.")
    _royal_request(scene)
