"""Gaining curses, feeling them, and the deeds that lift them."""

from bisect import insort

from tabletop.games.heart_of_darkness.content import Deed, Modifier
from tabletop.games.heart_of_darkness.hands import discard_question, restock
from tabletop.games.heart_of_darkness.harm import die
from tabletop.games.heart_of_darkness.secrets import confide, memory_of, note_gone, note_held, show
from tabletop.games.heart_of_darkness.state import Ordeal, Player
from tabletop.games.heart_of_darkness.stats import allowance, subject
from tabletop.rules.decision import Flow, ask_privately
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event


def gain_curses(play: Ordeal, player: Player, count: int, rule: str) -> None:
    """HD-115, HD-121, HD-G33."""
    deck, who = play.state.curses, subject(play.content, player)
    for _ in range(count):
        restock(play, deck, "curse")
        if not deck.pile:
            break
        curse = play.draw(deck.pile, "a curse")
        insort(player.curses, curse)
        play.tell(Event("cursed", rule, f"{who} gains a curse.", "", player.protagonist))
        confide(play, player, rule, f"It is {curse}: {play.content.curses[curse].text}", curse)
        if len(player.curses) >= play.content.numbers.deadly_curses:
            die(play, player, "HD-121")
            return
    count_actions(play, player)


def _unshown(play: Ordeal, player: Player) -> list[str]:
    """The player's curses that the Silence still hides."""
    shown = play.state.common.hands[player.seat]
    hidden = [curse for curse in player.curses if player.curses.count(curse) > shown.count(curse)]
    return hidden if play.state.is_silent else []


def feel(play: Ordeal, player: Player, modifier: Modifier) -> None:
    """HD-A03: a curse is shown when it first applies to what everyone can see. Call this as it does."""
    if player.curses and (hidden := _unshown(play, player)):
        play.reveal("a hidden curse was consulted")
        for curse in dict.fromkeys(hidden):
            if modifier in play.content.curses[curse].modifiers:
                note_held(play, player, [curse] * player.curses.count(curse))
                text = f"{subject(play.content, player)} is {curse}: {play.content.curses[curse].text}"
                play.tell(Event("curse-shown", "HD-A03", text, curse, player.protagonist))


def count_actions(play: Ordeal, player: Player) -> None:
    """HD-G32: a curse counts from the moment that it is gained, and until it is lifted."""
    turn = play.state.turn
    if turn and turn.seat == player.seat:
        turn.allowance = allowance(play.content, play.state, player)
        feel(play, player, "actions")


def note_deed(play: Ordeal, player: Player, deed: Deed) -> None:
    """A deed of the active player may let a quest begin (HD-G31), and may lift curses (HD-118)."""
    assert play.state.turn is not None
    play.state.turn.deeds.append((deed, player.location))
    if not player.curses:
        return
    cures = (cure for curse in play.content.curses.values() for cure in curse.cures)
    if _unshown(play, player) and any(cure.is_met_by(deed, player.location) for cure in cures):
        play.reveal("a hidden curse was consulted")  # even one that stays tells the others what it is not
    for curse in list(player.curses):
        if any(cure.is_met_by(deed, player.location) for cure in play.content.curses[curse].cures):
            lift(play, player, curse, "HD-118")


def lift(play: Ordeal, player: Player, curse: str, rule: str) -> None:
    state, who = play.state, subject(play.content, player)
    shown = state.common.hands[player.seat]
    was_shown = curse in shown
    show(play)
    if was_shown:
        note_gone(state, player, curse)
    else:
        for memory in state.memories:
            unsure = [each for each in player.curses if each not in shown]
            memory.hands[player.seat] = [card for card in memory.hands[player.seat] if card not in unsure]
    transfer([curse], player.curses, state.curses.discards)
    insort((state.common if was_shown else memory_of(state, player)).discards, curse)
    if was_shown:
        play.tell(Event("cured", rule, f"{who} is no longer {curse}.", curse, player.protagonist))
    else:
        play.tell(Event("cured", rule, f"{who} is rid of a curse.", "", player.protagonist))
        confide(play, player, rule, f"It was {curse}.", curse)


def lift_one(play: Ordeal, player: Player) -> Flow:
    """HD-G29. The one who bears the curses chooses, as nobody else may see them."""
    if len(player.curses) == 1:
        lift(play, player, player.curses[0], "HD-G29")
    else:
        prompt = "Choose a curse to be rid of."
        move = yield from ask_privately(
            lambda: discard_question(play, player, player.curses, "lift", prompt, "HD-G29")
        )
        lift(play, player, move.piece, "HD-G29")
    count_actions(play, player)
