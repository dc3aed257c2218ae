"""Playing a location, a character or an item from the hand."""

from collections.abc import Iterator

from tabletop.games.dark_venture.actor import NO_AP, Actor
from tabletop.games.dark_venture.cards import take_from_hand
from tabletop.games.dark_venture.figures import place
from tabletop.games.dark_venture.fortunes import note
from tabletop.games.dark_venture.inventory import stow
from tabletop.games.dark_venture.land import cell_name, cells_for, lay
from tabletop.games.dark_venture.story import arrivals
from tabletop.games.dark_venture.vocabulary import PLAY
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.moves import Move, Refusal


def _plays(actor: Actor) -> Iterator[Move]:
    seat, hand = actor.seat, actor.player.hand
    for card in hand["locations"]:
        cells = [""] if actor.content.locations[card].apart else actor.cells_for(card)
        for cell in cells:
            yield Move(seat, PLAY, card, cell)
    for card in hand["items"]:
        yield Move(seat, PLAY, card, actor.hero.name)
    for card in hand["characters"] if PLAY not in actor.turn.used else ():
        for at in actor.state.places:
            yield Move(seat, PLAY, card, at)


def _check(actor: Actor, move: Move) -> Refusal | None:
    if not actor.turn.ap:
        return NO_AP
    hand = actor.player.hand
    if move.piece in hand["locations"]:
        refusal = _check_location(actor, move.piece, move.target)
    elif move.piece in hand["characters"]:
        refusal = _check_character(actor, move.target)
    elif move.piece in hand["items"]:
        refusal = check_item(actor, move.piece, move.target)
    else:
        refusal = Refusal("DV-G05", "That card is not in your hand.")
    return refusal and in_secret(refusal)


def in_secret(refusal: Refusal) -> Refusal:
    """Any answer about a card in the hand would tell rivals what it holds."""
    return Refusal(refusal.rule, refusal.reason, secret=True)


def _check_location(actor: Actor, card: str, cell: str) -> Refusal | None:
    location = actor.content.locations[card]
    if location.apart:
        return Refusal("DV-G29", "The isle lies apart from the map, and needs no cell.") if cell else None
    if cell in actor.cells_for(card):
        return None
    if location.partner:
        return Refusal("DV-X03", "The Starship needs two empty cells, one of them next to your characters.")
    return Refusal("DV-G08", "A location goes in an empty cell next to one of your characters.")


def _check_character(actor: Actor, at: str) -> Refusal | None:
    state = actor.state
    if PLAY in actor.turn.used:
        return Refusal("DV-G10", "You may play only one character in a turn.")
    if at not in state.map and at not in state.isle:
        return Refusal("DV-G10", "A character goes into a location that is in play.")
    if state.round == 1 and state.mode == "competitive":
        rivals = (state.hero(rival.seat) for rival in state.players if rival is not actor.player)
        if any(rival.at == at for rival in rivals):
            return Refusal("DV-G10", "In the first round, no character may be played onto a rival's hero.")
    return None


def check_item(actor: Actor, card: str, taker: str) -> Refusal | None:
    if taker != actor.hero.name:
        return Refusal("DV-G05", "An item goes from your hand into your hero's inventory.")
    return actor.check_room(actor.hero, card)


def play_item(actor: Actor, card: str) -> None:
    take_from_hand(actor.play, actor.player, card)
    stow(actor.play, actor.hero, card, "DV-G10", "plays")


def _play(actor: Actor, move: Move) -> Flow:
    play, state, card = actor.play, actor.state, move.piece
    actor.spend()
    if card in actor.player.hand["items"]:
        play_item(actor, card)
        return no_questions()
    take_from_hand(play, actor.player, card)
    if card in actor.content.locations:
        cells = {cell_name(cell): cell for cell in cells_for(actor.content, state, actor.seat, card)}
        lay(play, card, cells.get(move.target), "DV-03")
        note(state, actor.seat, "lay", card)
        arrivals.placed(state, actor.seat, card)
    else:
        actor.turn.used.append(PLAY)
        note(state, actor.seat, "introduce", card)
        place(play, card, move.target, "DV-05").bounty = state.mode == "competitive"
    return no_questions()


PLAY_CARD = Action(_plays, _check, _play)
