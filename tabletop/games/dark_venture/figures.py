"""Characters coming into play, going from place to place, and leaving it."""

from collections.abc import Sequence
from typing import Literal

from tabletop.games.dark_venture.cards import discard, fetch
from tabletop.games.dark_venture.dice import Roll, passes
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.inventory import drop, equip, stow
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Rage, Threat, Venture, World
from tabletop.games.dark_venture.stats import companion, has_room, is_abroad
from tabletop.games.dark_venture.story import arrivals
from tabletop.rules.events import Event
from tabletop.rules.words import capital, listed

Way = Literal["moved", "sailed", "rifted", "fled"]
_GOES: dict[Way, tuple[str, str]] = {
    "moved": ("goes", "go"),
    "sailed": ("sails", "sail"),
    "rifted": ("is whisked", "are whisked"),
    "fled": ("flees", "flee"),
}


def place(
    play: Venture, card: str, at: str, rule: str, enraged: Rage = "", seat: int | None = None
) -> Figure:
    """A card that is nowhere comes into play, with its starting items (DV-G30). At "" it is set aside."""
    health = play.content.character_of[card].health
    figure = play.state.figures[card] = Figure(card, at, health, health, seat, enraged=enraged)
    # A card that was killed earlier in the turn comes back as a new character.
    play.state.turn.fought = [name for name in play.state.turn.fought if name != card]
    if at:
        text = f"{subject(play.content, card)} appears at {called(play.content, at)}."
        play.tell(Event("appeared", rule, text, card, at))
    outfit(play, figure)
    if not enraged:
        roll_mood(play, figure)
    if seat is None:
        provoke(play.state, figure)
    return figure


def outfit(play: Venture, figure: Figure) -> None:
    """Fetch its starting items, as far as they are to be had, and equip them (DV-16)."""
    content, state = play.content, play.state
    figure.kit = []
    for kind in content.character_of[figure.name].items:
        if (item := fetch(play, "items", kind)) is None:
            continue
        figure.kit.append(item)
        if not has_room(content, state, figure, item):
            drop(play, figure, item, "DV-G25")
            continue
        stow(play, figure, item, "DV-16", "starts with")
        slot = content.item_of[item].slot
        if slot and all(content.item_of[card].slot != slot for card in figure.equipped):
            equip(play, figure, item, "DV-16")


def roll_mood(play: Venture, figure: Figure) -> None:
    """DV-G21, DV-G23."""
    content = play.content
    if content.character_of[figure.name].temper == "moody" and is_abroad(figure):
        figure.riled = passes(play, figure, Roll(1, 0, content.numbers.rolls.moody), "DV-G23", "for its mood")
        if figure.riled:
            text = f"{subject(content, figure.name)} is AGGRESSIVE for this round."
            play.tell(Event("riled", "DV-G23", text, figure.name))


def provoke(state: World, npc: Figure) -> None:
    """The NPC meets every player who has a character in its location, the active player first."""
    present = {figure.seat for figure in state.figures_at(npc.at)}
    state.threats += [Threat(npc.name, seat) for seat in state.seats_from(state.turn.seat) if seat in present]


def expose(state: World, seat: int, at: str) -> None:
    """The player meets every NPC in a location."""
    state.threats += [Threat(npc.name, seat) for npc in state.figures_at(at) if npc.seat is None]


def with_companion(state: World, figure: Figure) -> list[Figure]:
    """Who goes when this character does (DV-G08)."""
    follower = companion(state, figure)
    return [figure, follower] if follower else [figure]


def go(
    play: Venture,
    figures: Sequence[Figure],
    to: str,
    rule: str,
    way: Way = "moved",
    entry: bool = True,
    unseen: bool = False,
) -> None:
    """Move one player's characters from one location, or an NPC. Any scene or combat follows later."""
    content, state = play.content, play.state
    origin, seat, names = figures[0].at, figures[0].seat, [figure.name for figure in figures]
    for figure in figures:
        figure.at = to
    if play.witness:
        who = capital(listed(called(content, name) for name in names))
        text = f"{who} {_GOES[way][len(names) > 1]} to {called(content, to)}."
        for name in names:
            play.tell(Event(way, rule, text if name == names[0] else "", name, to, source=origin))
    if seat is None:
        provoke(state, figures[0])
        return
    state.turn.unseen = [name for name in state.turn.unseen if name not in names] + (names if unseen else [])
    note(state, seat, "visit", to)
    expose(state, seat, to)
    if entry:
        arrivals.entered(state, seat, names, origin if way in ("moved", "fled") else "")


def enlist(play: Venture, seat: int, npc: Figure, rule: str) -> None:
    """DV-17. A replaced follower stays as an NPC (DV-G16)."""
    content, player = play.content, play.state.players[seat]
    if player.follower:
        former, player.follower = player.follower, ""
        play.state.figures[former].seat = None
        text = f"{subject(content, former)} stays behind."
        play.tell(Event("dismissed", "DV-G16", text, player.hero, former))
    player.follower, npc.seat = npc.name, seat
    npc.riled, npc.enraged, npc.grudge, npc.protected = False, "", None, False
    note(play.state, seat, "recruit", npc.name)
    text = f"{subject(content, npc.name)} now follows {called(content, player.hero)}."
    play.tell(Event("recruited", rule, text, player.hero, npc.name))


def withdraw(state: World, figure: Figure) -> None:
    """Take a character out of the combat, if it is in one."""
    if combat := state.combat:
        for names in (combat.party, combat.foes, combat.order):
            if figure.name in names:
                names.remove(figure.name)
                figure.boosts = {}


def take_off(play: Venture, figure: Figure, rule: str) -> None:
    """Discard an NPC or a follower, unannounced. Its items drop, or go with it if it was set aside."""
    state = play.state
    for item in list(figure.items):
        if figure.at:
            drop(play, figure, item, rule)
        else:
            discard(play, item)
    withdraw(state, figure)
    if figure.seat is not None:
        state.players[figure.seat].follower = ""
    del state.figures[figure.name]
    discard(play, figure.name)


def remove(play: Venture, figure: Figure, rule: str) -> None:
    """Discard an NPC or a follower that was not killed."""
    take_off(play, figure, rule)
    text = f"{subject(play.content, figure.name)} is gone."
    play.tell(Event("removed", rule, text, figure.name, figure.at))
