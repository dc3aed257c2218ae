"""The day as an opponent: each round of a solo or co-op game opens with an omen (DV-G04)."""

from math import ceil

from tabletop.games.dark_venture.cards import fetch
from tabletop.games.dark_venture.content import INVADER, Omen
from tabletop.games.dark_venture.day import hour
from tabletop.games.dark_venture.figures import go, place
from tabletop.games.dark_venture.land import distances, neighbours
from tabletop.games.dark_venture.state import Figure, Venture
from tabletop.games.dark_venture.stats import is_abroad
from tabletop.rules.events import Event


def read_omen(play: Venture) -> None:
    content, state = play.content, play.state
    now = hour(content, state)
    omens = [omen for omen in content.omens.values() if omen.hour == now and omen.name not in state.omens]
    omen = play.chance("an omen was drawn").choice(omens)
    state.omens.append(omen.name)
    play.tell(Event("omen", "DV-G04", f"{omen.name}. {omen.text}", omen.name))
    # The invaders go first for those who are awake, and of them for those with the most QP.
    heroes = sorted(
        (state.hero(seat) for seat in state.seats_from(state.first)),
        key=lambda hero: (hero.unconscious, -state.players[hero.seat or 0].points),
    )
    moved: list[str] = []
    for hero in heroes[: ceil(len(heroes) / content.numbers.heroes_per_invader)]:
        if not (omen.steps and _hunt(play, omen, hero, moved)):
            moved += _bring(play, omen, hero)


def _hunt(play: Venture, omen: Omen, hero: Figure, moved: list[str]) -> bool:
    """The nearest invader that can come closer does so. It halts at any player's character."""
    content, state = play.content, play.state
    steps = distances(state, [hero.at])
    held = {
        figure.at for figure in state.figures.values() if figure.seat is not None and not figure.unconscious
    }
    hunters = [
        npc
        for npc in state.figures.values()
        if is_abroad(npc)
        and content.is_a(npc.name, INVADER)
        and content.character_of[npc.name].temper != "inert"
        if steps.get(npc.at) and npc.at not in held and npc.name not in moved
    ]
    if not hunters:
        return False
    hunter = min(hunters, key=lambda npc: steps[npc.at])
    hunter.enraged = hunter.enraged or "round"
    moved.append(hunter.name)
    for _ in range(min(omen.steps, steps[hunter.at])):
        go(play, [hunter], min(neighbours(state, hunter.at), key=steps.__getitem__), "DV-G04")
        if hunter.at in held:
            break
    return True


def _bring(play: Venture, omen: Omen, hero: Figure) -> list[str]:
    card = next(filter(None, (fetch(play, "characters", kind) for kind in omen.brings)), None)
    if card is None:
        play.tell(Event("nothing", "DV-40", "No such invader is left to come."))
        return []
    invader = place(play, card, _landing(play, omen, hero), "DV-G04", "round" if omen.lands == "upon" else "")
    # Otherwise the omens would pay more than they cost.
    invader.bounty = False
    return [card]


def _landing(play: Venture, omen: Omen, hero: Figure) -> str:
    state = play.state
    steps = distances(state, [state.hero(player.seat).at for player in state.players])
    near = {"upon": [hero.at], "near": neighbours(state, hero.at), "afar": list(steps)}[omen.lands] or [
        hero.at
    ]
    furthest = max(steps[place] for place in near)
    return play.chance("an invader landed").choice([place for place in near if steps[place] == furthest])
