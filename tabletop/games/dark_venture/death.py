"""What becomes of a character at 0 health (DV-G15)."""

from tabletop.games.dark_venture.cards import draw
from tabletop.games.dark_venture.figures import take_off, withdraw
from tabletop.games.dark_venture.fortunes import cut_turn_short, heal, note, score
from tabletop.games.dark_venture.inventory import drop, put_down
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import bonus, kill_points
from tabletop.games.dark_venture.story import fights
from tabletop.rules.events import Event


def is_dying(figure: Figure) -> bool:
    return not figure.health and not figure.unconscious


def first_dying(state: World) -> Figure | None:
    for figure in state.figures.values():
        if not figure.health and is_dying(figure):
            return figure
    return None


def settle(play: Venture, figure: Figure, killer: Figure | None = None) -> None:
    """Nothing happens to a character that has health left."""
    if not is_dying(figure):
        return
    if play.state.is_hero(figure):
        _fall(play, figure, killer)
    elif fights.spares(play, figure):
        withdraw(play.state, figure)
    else:
        _die(play, figure, killer)


def _fall(play: Venture, hero: Figure, killer: Figure | None) -> None:
    state, numbers = play.state, play.content.numbers
    assert hero.seat is not None
    hero.unconscious = True
    withdraw(state, hero)
    text = f"{subject(play.content, hero.name)} falls unconscious."
    play.tell(Event("fell", "DV-G15", text, hero.name, hero.at))
    if hero.items:
        drop(play, hero, play.chance("an item was dropped at random").choice(hero.items), "DV-G15")
    score(play, hero.seat, -numbers.fall_points, "DV-G15")
    cut_turn_short(state, hero.seat)
    if killer and killer.seat is not None:
        victor = state.players[killer.seat]
        note(state, victor.seat, "beat", hero.name)
        if hero.seat not in victor.beaten:
            victor.beaten.append(hero.seat)
            score(play, victor.seat, numbers.rival_points, "DV-G15")


def _die(play: Venture, figure: Figure, killer: Figure | None) -> None:
    content, state = play.content, play.state
    take_off(play, figure, "DV-G15")
    play.tell(Event("slain", "DV-G15", f"{subject(content, figure.name)} is killed.", figure.name, figure.at))
    deck = content.character_of[figure.name].drops
    if deck and (item := draw(play, deck)):
        put_down(play, item, figure.at, "DV-G21")
    is_paid = fights.killed(play, figure, killer) is not None
    if killer is None:
        return
    heal(play, killer, bonus(content, state, killer, "feast"), "DV-G21")
    if killer.seat is not None and figure.seat is None:
        note(state, killer.seat, "kill", figure.name)
        if not is_paid:
            score(play, killer.seat, kill_points(content, figure), "DV-G15")
