"""The start and the end of a round (DV-G23)."""

from tabletop.games.dark_venture.cards import fetch
from tabletop.games.dark_venture.day import nightfall, rounds, rounds_left
from tabletop.games.dark_venture.dice import Roll, passes
from tabletop.games.dark_venture.figures import place, roll_mood, take_off
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.omens import read_omen
from tabletop.games.dark_venture.state import Figure, Turn, Venture
from tabletop.games.dark_venture.stats import is_abroad
from tabletop.games.dark_venture.story import timers
from tabletop.rules.events import Event


def start_round(play: Venture) -> None:
    content, state = play.content, play.state
    text = f"Round {state.round} of {rounds(content, state)}."
    play.tell(Event("round", "DV-G01", text, amount=state.round))
    for figure in state.figures.values():
        if figure.wakes_in == state.round:
            figure.unconscious, figure.wakes_in = False, None
            play.tell(
                Event("woke", "DV-21", f"{subject(content, figure.name)} wakes.", figure.name, figure.at)
            )
    timers.start_round(play)
    for figure in state.figures.values():
        roll_mood(play, figure)
    if state.mode != "competitive":
        read_omen(play)
    state.phase = "turn-start"


def grow(play: Venture) -> None:
    """Eggs hatch, bohmerk grow, and those that were set aside return."""
    content, state = play.content, play.state
    growing = [
        npc for npc in state.figures.values() if is_abroad(npc) and content.character_of[npc.name].becomes
    ]
    for npc in sorted(growing, key=lambda npc: content.character_of[npc.name].temper != "inert"):
        _grow(play, npc)
    timers.end_round(play)
    state.phase = "round-end"


def _grow(play: Venture, npc: Figure) -> None:
    content, kind = play.content, play.content.character_of[npc.name]
    assert kind.becomes
    why = "to hatch" if kind.temper == "inert" else "to grow"
    if not passes(play, npc, Roll(1, 0, kind.becomes_on), "DV-G21", why):
        return
    card = fetch(play, "characters", kind.becomes)
    if card is None:
        play.tell(Event("nothing", "DV-40", f"No {kind.becomes} is left for it to become."))
        return
    take_off(play, npc, "DV-G23")
    text = f"{subject(content, npc.name)} becomes {called(content, card)}."
    play.tell(Event("grew", "DV-G23", text, npc.name, card))
    place(play, card, npc.at, "DV-39", "game" if npc.enraged == "game" else "").bounty = npc.bounty


def end_round(play: Venture) -> None:
    state = play.state
    if rounds_left(play.content, state) == 1:
        nightfall(play)
    for figure in state.figures.values():
        figure.riled = False
        figure.enraged = "" if figure.enraged == "round" else figure.enraged
    state.round += 1
    state.turn, state.phase = Turn(state.first), "round-start"
