"""Joining, leaving, and the arrival of a new protagonist."""

from bisect import insort

from tabletop.games.heart_of_darkness.goals import Decided
from tabletop.games.heart_of_darkness.hands import discard_seen, draw_loot
from tabletop.games.heart_of_darkness.harm import clear_protagonist
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player
from tabletop.games.heart_of_darkness.stats import subject, the
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal


def check_join(state: Island, player: Player) -> Refusal | None:
    if player.seated or player.changing:
        return Refusal("HD-G26", "That seat is taken.")
    spare = len(state.reserve)
    for each in state.players:
        if (each.seated or each.changing) and not each.protagonist:
            spare -= 1
    if spare <= 0 and state.phase != "interlude":
        return Refusal("HD-G35", "The reserve has no protagonist to spare.")
    return None


def check_leave(state: Island, player: Player) -> Refusal | None:
    if not player.seated or player.changing:
        return Refusal("HD-144", "There is nobody left to leave that seat.")
    if state.hailed_in is not None and state.phase != "interlude":
        return Refusal("HD-145", "Nobody may leave once the boat has been hailed.")
    for each in state.players:
        if each.seated and not each.changing and each is not player:
            return None
    return Refusal("HD-G35", "The last player cannot leave.")


def change_seat(play: Ordeal, player: Player) -> None:
    """Join or leave, as soon as no turn is under way (HD-144, HD-G35)."""
    if play.state.turn:
        player.changing = True
        text = f"{subject(play.content, player)} will {'leave' if player.seated else 'join'} after this turn."
        play.tell(Event("announced", "HD-G35", text, player.protagonist))
    elif player.seated:
        _leave(play, player)
    else:
        player.seated = True
        play.tell(Event("joined", "HD-144", f"{subject(play.content, player)} joins the game."))


def change_announced_seats(play: Ordeal) -> None:
    """The turn may have hailed the boat or cost a life, so each change is checked again."""
    changing = [player for player in play.state.players if player.changing]
    for player in changing:
        player.changing = False
    for player in changing:
        if refusal := (check_leave if player.seated else check_join)(play.state, player):
            play.tell(Event("announced", refusal.rule, refusal.reason, player.protagonist))
        else:
            change_seat(play, player)


def _leave(play: Ordeal, player: Player) -> None:
    """HD-G26, HD-G35. Rejoining gives no second turn in the round."""
    state, protagonist = play.state, player.protagonist
    text = f"{subject(play.content, player)} leaves the game."
    if protagonist:
        insort(state.reserve, protagonist)
    transfer(player.cards, player.cards, state.loot.discards)
    transfer(player.curses, player.curses, state.curses.discards)
    transfer(player.completed, player.completed, state.bequeathed)
    discard_seen(play, player.quests)
    clear_protagonist(state, player)
    for body in state.bodies:
        if body.known_to == player.seat:
            body.known_to = None
    state.players[player.seat] = Player(player.seat, has_played=player.has_played, deaths=player.deaths)
    # Someone else may take the seat, and must not inherit this hand by an undo.
    play.reveal("a player left")
    play.tell(Event("left", "HD-144", text, protagonist))


def replace_protagonist(play: Ordeal, player: Player) -> None:
    """HD-129, HD-130, HD-132."""
    state, content = play.state, play.content
    if not state.reserve:
        raise Decided("HD-132", "Nobody is left to take the place of the dead.")
    player.protagonist = play.chance("a protagonist was drawn").choice(state.reserve)
    state.reserve.remove(player.protagonist)
    player.location = content.places.refuge
    text = f"{subject(content, player)} comes out of hiding at {the(player.location)}."
    play.tell(Event("entered", "HD-130", text, player.protagonist, player.location))
    draw_loot(play, player, content.numbers.starting_draw, player.cards, "HD-129")
    player.owes_discard = len(player.cards) == content.numbers.starting_draw
