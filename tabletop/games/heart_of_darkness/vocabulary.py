"""The verbs of moves, the topics of decisions and the kinds of events, with their pieces and targets."""

# The active player's actions.
MOVE = "move"  # protagonist to location
TUNNEL = "tunnel"  # protagonist to location
TRADE = "trade"  # protagonist to protagonist
FIGHT = "fight"  # a weapon, or nothing
PLAY = "play"  # card, to a creature, location or protagonist if it needs one; a quest is begun so
BUILD = "build"  # trap card, at the Old Military Complex
INVOKE = "invoke"  # ritual, with a target as for PLAY, at the Ritual Cabin
DISCARD = "discard"  # card or curse; also the answer to every question about what to give up
LOOT = "loot"
REPAIR = "repair"
SET_TRAP = "set-trap"
RECOVER = "recover"  # the dead protagonist
HAIL = "hail"
COMPLETE = "complete"  # a quest that costs no card
PAY = "pay"  # card to quest
WORK = "work"  # at a scenario's site
END_TURN = "end-turn"

# Answers.
NEXT_TURN = "next-turn"  # settles who goes next
PLACE = "place"  # kind of creature to location
ASSIGN = "assign"  # A_HIT to creature
LURE = "lure"  # creature to the looted location
PUSH = "push"  # creature to location
BURY = "bury"  # spawn card
KEEP = "keep"  # buries none
HEAL = "heal"  # the Rosary's two uses
LIFT = "lift"
GIVE = "give"  # card or A_TRAP to protagonist; giving it back withdraws it
AGREE = "agree"
DECLINE = "decline"
CONTINUE = "continue"  # to the next scenario

# Asides, with `rules.moves.CONCEDE`.
SIGNAL = "signal"  # one of SIGNALS
BREAK_SILENCE = "break-silence"
POINT = "point"  # one of NEEDS, or no piece and a location as the target
JOIN = "join"
LEAVE = "leave"

A_HIT = "Hit"
A_TRAP = "Trap"
NOTHING = "nothing"
NEXT, NOT_NEXT = "next", "not-next"
SIGNALS = (NEXT, NOT_NEXT, NOTHING)
NEEDS = ("help", "healing", "weapons", "radio parts", "quests", "gates", "escape", NOTHING)

# Topics whose moves everyone may see: "order", "substitute", "hit", "lure", "push", "prayer" and
# "interlude". The topic "action" has moves of both sorts. The moves of these are the deciding seat's secret:
PRIVATE_TOPICS = frozenset(
    {"first-hand", "hand-limit", "greed", "loot-choice", "price", "lift", "tarot", "proposal", "trade"}
)

# The kinds of events, by their piece and target. Only "saw" and "offered" are ever private.
#   protagonist, location:  moved, tunnelled, vanished, entered, died, looted, fought, repaired, trap-made,
#                           trap-set, hailed, site-done, hastened, buried
#   protagonist, other:     hurt and healed (a stat), signalled (a signal), recovered (the dead),
#                           declined, trade-opened and trade-closed (the partner)
#   protagonist:            turn, turn-ended, rolled (with faces), spoke, agreed, announced, left
#   card, protagonist:      drew, kept, discarded and cursed (never naming the card), saw, offered,
#                           curse-shown, cured, quest-begun, quest-completed, put-away (nobody if discarded)
#   card, its target:       played, spawn-card, event-over
#   creature, location:     spawned, advanced, lured, battered, breached, trapped, slain, swallowed, swept
#   creature:               attacked (a protagonist), wounded, renewed
#   others:                 phase, darkness, tide, boat-ready, trap-spent, reshuffled, hushed, pointed,
#                           joined, scenario-began, scenario-ended, ended
