"""The verbs of moves, the topics of decisions and the kinds of events, with their pieces and targets."""

# The topic "action": what the active player may do. `story.state.CHOOSE` is among them.
PLAY = "play"  # from the hand: location to cell (the isle to nothing), character to location, item to hero
MOVE = "move"  # character to location; a hero takes its follower along if they are together
MOVE_ALONE = "move-alone"  # hero to location, leaving its follower
SAIL = "sail"  # character to location, as for MOVE
SEARCH = "search"  # character
COLLECT = "collect"  # character
REST = "rest"  # character
TAKE = "take"  # loose item to character
EQUIP = "equip"  # item, held or in the hand, to the character that will wear it
USE = "use"  # item to what it works on: a character, a location for the Rift Crystal, or nothing
DROP = "drop"  # item; also the answer to "make-room", where dropping the new item leaves it lying
GIVE = "give"  # item to character
TRADE = "trade"  # item to another player's item
RECRUIT = "recruit"  # hero to NPC
TAME = "tame"  # hero to Beast
ATTACK = "attack"  # character to character
TRIBUTE = "tribute"  # character to the Egg King
SMELT = "smelt"  # character
FORGE = "forge"  # character
UPGRADE = "upgrade"  # held item
CARVE = "carve"  # character, who makes a wooden shield
SWAP = "swap"  # quest: marks it, to be swapped at the end of the turn
KEEP = "keep"  # quest: takes the mark off
END_TURN = "end-turn"

# The topic "battle" has ATTACK, USE, EQUIP, `story.pond.THROW` and:
FLEE = "flee"  # character to location

# Other topics.
BECOME = "become"  # "hero": hero
DRAW = "draw"  # "draw": the name of a deck
DISCARD = "discard"  # "hand-limit": card
AGREE, DECLINE = "agree", "decline"  # "trade" and "join-fight"
# "tribute" is a selection of resources, and "target" an ATTACK by an NPC whose foes are tied.

# In a competitive game the moves of these are the deciding seat's secret. "action" has moves of both sorts.
PRIVATE_TOPICS = frozenset({"hand-limit"})

# The kinds of events, by their piece and target. Only "saw" is ever private.
#   character, location:   moved, sailed, rifted and fled (each with `source`), appeared, slain, removed,
#                          fell, woke, searched, combat-began
#   character:             rolled (`faces`, the modifier as `amount`, and any target number as `needed`),
#                          hurt, healed and scored (`amount`), changed (the stat as target, and `amount`),
#                          turn, turn-ended, riled, drew (the deck as target), swap-marked, joined, declined
#   character, character:  attacked, recruited, dismissed, grew (into the target)
#   card, character:       saw (a card drawn), gained, equipped, used, upgraded, quest-scored, quest-swapped
#   card, location:        dropped
#   card:                  laid (the cell as target, or nothing), discarded, omen
#   others:                round (`amount`), reshuffled (the deck as piece), first-strike, combat-ended,
#                          nothing (a sentence only), ended
