"""What things are worth to `strong`. One point is roughly one action well spent, as for `steady`."""

# Which first moves are tried
DOUBT = 8.0  # how far behind the best plan of `steady` one may be
TRUST = 0.15  # the share of that which still counts against it

# The way to win, at the prices of `steady`
PROGRESS = 0.45  # what is left of those, as a clear island does more to win than `steady` reckons
BEGUN = 18.0  # a quest
COMPLETED = 56.0  # well above the pull of completing it and its price, or that would be put off
SITE = 34.0
BODY_CARD = 5.0
HAILED = 70.0  # with the parts that it takes
POOLED = 24.0  # bringing enough parts into one hand
GATHERED = 2.5  # bringing some
WORTH_A_TALK = 4.0
TALK_NOW = 0.5  # the share of a talk that is added by arriving with an action left
LOOT = 3.2  # a draw, while the team lacks a quest or a radio part

# The siege
CREATURE = 4.2
GUARDIAN = 0.8  # for each point of its health
AT_A_GATE = 0.8  # added for a creature there
GATE_DAMAGE = 1.3
FALLEN_GATE = 5.5
ABOUT_TO_FALL = 2.0
LEFT_TO_PARTNERS = 0.4  # what is left of that while others have yet to play
DARKNESS = (3.0, 3.0, 3.0, 4.5, 6.0, 9.0)  # each step, from the first
TRAP = 3.2  # carried
GATE_TRAP = 3.0  # set at a gate, with nothing in sight
CATCH = 0.9  # the share of its catch that a trap is worth, and what is left of that for each round's wait

# Where the turn ends
SECOND_ERRAND = 0.4  # what the next best counts for
KILLING = 0.6  # the share of a creature's worth that draws a protagonist
FORAGING = 0.3  # the share of the next turn's loots that is felt now

ACTION = 1.2  # for each that is left, in choosing which lines of play to follow
