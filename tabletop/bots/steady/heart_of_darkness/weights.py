"""What things are worth to `steady`. One point is roughly one action well spent."""

# Time and teamwork
PATIENCE = 0.88  # what is left of an errand's worth for each action that it takes to get there
LATER = 0.85  # and what is left for putting it off until another turn
CLAIMED = 0.6  # what is left of an errand that a partner is nearer to
STEP = 0.05  # so that a protagonist with nothing to gain stands still
BREADTH = (12, 5, 3, 2)  # how many places are tried as the first of a turn, the second, and so on

# The way to win
QUEST = 20.0
SPARE_QUEST = 4.0  # one that the team does not need
COVERED = 0.6  # what is left of a quest when partners have begun all that are needed
UNPAID = 0.45  # and when its price is not in hand
BEGINNING = 0.7  # the share of a quest's worth that is earned by beginning it
SITE = 22.0
HAIL = 30.0
EARLY = 0.7  # what is left of it, until it is time, for each quest to go
QUESTS_AFTER_HAIL = 2  # the most that partners are trusted to finish while the boat comes
GUARDIAN_HIT = 5.0  # where the guardian must be slain
LATE = 6.0  # for each step by which the others would be kept waiting at the meeting place
DRIFT = 0.3  # for each step from it, once nothing else is left to do
BLOCKED = 0.6  # what is left of an errand that must wait, as for low tide or a clear location

# Creatures and gates
DARKNESS = 4.0  # a step of darkness that can be spared
LAST_DARKNESS = 14.0  # added to that and divided by the steps left
CRAWLER = (1.0, 1.0, 0.8, 0.65, 0.55, 0.45)  # in steps of darkness, by the rounds until it raises it
DEVOURER = 4.2
GUARDIAN = 1.0  # for each point of its health
DOOMED = 0.25  # what is left of a creature's worth when a trap lies in its way
GATE_DAMAGE = 0.28  # in steps of darkness
TRAP = 2.5  # a carried trap
TRAP_DELAY = 0.9  # what is left of a catch for each round until it comes
GATE_TRAP = 3.0  # a trap at a gate, with nothing in sight

# Danger
DEATH = 8.0  # beyond the step of darkness
LAST_LIFE = 30.0  # and with nobody in reserve
DROPPED = 0.5  # the share of their worth that radio parts lose by lying with the dead
WOUND = (4.0, 2.3, 1.4)  # a point of strength, by what is left after it
FRIGHT = (2.2, 1.2, 0.8)  # and of sanity
CURSE = (2.5, 3.5, 6.0)  # by those already held
CURE = 1.5
DIVERTED = 0.5  # how often a hunter takes a partner who is as near

# Cards
LOOT = 2.6  # a draw, while the team lacks a quest or a radio part
IDLE_LOOT = 1.0
RADIO_PARTS = (0.0, 7.0, 17.0, 32.0)  # in one hand
KEPT_PART = 0.2  # how often a card that a partner has kept is a radio part
QUEST_CARD = 0.4  # the share of a quest's worth that its card has in hand
SECOND_QUEST = 0.6  # what is left of that for each quest that the holder has besides
PRICE = 5.0  # a card that pays for a quest
WEAPON = 0.6
WEAPON_DIE = 0.4
CARDS = {
    "build": 2.0, "banish": 3.0, "mend": 2.0, "far-step": 3.0, "dawn": 4.5, "heal-strength": 2.0,
    "heal-sanity": 1.4, "hasten": 3.0, "push": 1.2, "lift-curse": 0.8, "whistle": 0.7,
}  # fmt: skip
UNSEEN_CARD = 1.8  # in a partner's hand
BODY_CARD = 3.0  # unseen with the dead, who may have kept what the team lacks
FAR_STEP = 4  # the fewest steps that are worth the ritual
HOARDING = 0.7  # the share of its worth in hand that a card must gain to be played
NEW_TRAP = 3.5
HURRY = 1.0  # what more actions must gain besides, as most turns could use them

# Partners
GENEROSITY = 4.0  # how much worse than no trade a partner's offer may seem
WORTH_PASSING = 0.3  # the least gain for which a card changes hands
CALLED_FOR = 8.0  # a card of the sort that its holder has called for
POINTED = 3.0  # for each step from where a partner points
URGED = 2.0  # how many times more the errands count that a partner has called for
