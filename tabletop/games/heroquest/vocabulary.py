"""The verbs of moves, the topics of decisions and the kinds of events, with their pieces and targets."""

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import Door

# A hero's turn: the topic "turn".
ROLL = "roll"
MOVE = "move"  # figure to square; also Zargon's, and the answer to "step-off"
JUMP = "jump"  # hero to the square beyond the trap
DISARM = "disarm"  # hero to the trap's square
OPEN = "open"  # hero to door
ATTACK = "attack"  # figure to figure; also Zargon's
THROW = "throw"  # weapon to monster
CAST = "cast"  # spell to figure or door; Zargon's piece is `owned`, as is the target of Rust
USE = "use"  # item, to a figure if it needs one; also the answer to "dying", "defence" and "reroll"
SEARCH_TREASURE = "search-treasure"
SEARCH_DOORS = "search-doors"
SEARCH_TRAPS = "search-traps"
GIVE = "give"  # an `owned` item or `purse` to hero; also in the armoury
LEAVE = "leave"
END_TURN = "end-turn"  # also Zargon's, whose topic is "zargon"

# Answers.
CHOOSE = "choose"  # an element for "element", a spell for "spell-ring"
SWAP = "swap"  # hero to hero, for "order"
BEGIN = "begin"
PLACE = "place"  # monster to square, for "place"
DECLINE = "decline"
BUY = "buy"  # item to hero, for "armoury"
SELL = "sell"  # an `owned` item
DONE = "done"
RETIRE = "retire"
GRANT = "grant"  # for "referee", with `rules.picking.CANCEL`

# Asides, with `rules.moves.CONCEDE`.
DRINK = "drink"  # potion to the hero who carries it
ABANDON = "abandon"  # hero
REFEREE = "referee"  # one of RULINGS, to a hero unless it is about a door or the objective
RULINGS = ("gold", "body", "item", "move", "door", "objective")

_OWNS = "'s "
_GOLD = " gold"


def owned(owner: str, thing: str) -> str:
    return f"{owner}{_OWNS}{thing}"


def thing_of(owner: str, piece: str) -> str:
    """What `owned` was given, or nothing if the piece is not this owner's."""
    prefix = owner + _OWNS
    return piece[len(prefix) :] if piece.startswith(prefix) else ""


def purse(gold: int) -> str:
    return f"{gold}{_GOLD}"


def door_name(door: Door) -> str:
    one, other = door.squares
    return f"{GRID.names[one]}-{GRID.names[other]}"


# The kinds of events, by their piece and target. Everyone sees them all. Squares go by name.
#   figure, square:      walked (with route), jumped, placed, appeared, vanished, left, slain, died, revived,
#                        returned, freed
#   figure, purpose:     rolled (with faces): move, attack, defend, reroll, mind, save, heal, trap, jump,
#                        disarm, summon
#   figure, figure:      attacked
#   figure, number:      wounded, healed, unhurt
#   figure, effect:      affected, recovered, skipped
#   hero, other:         opened (a door), searched (treasure, doors or traps; its route is the area)
#   thing, figure:       threw and used (its target), drew, found, drank, lost, gave, bought, sold, chose
#   spell, its target:   cast (its route is the caster's square, then each that the spell touches)
#   trap kind, square:   trap-found, sprung, disarmed
#   letter, square:      note
#   others:              revealed (with route), door-found, turn, zargon, ordered, began, story, objective,
#                        refereed, quest-ended, recruited, ready, arrived, ended
