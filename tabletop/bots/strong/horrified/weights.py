"""What things are worth to `strong`. Only their sizes against each other matter."""

# Work: for each strength of a coffin, mark of the river, move of a scarab, step of a dial, slot and clue
TASKS = {
    "Dracula": 2.0, "Creature": 0.79, "Mummy": 1.3,
    "Frankenstein": 1.3, "Wolf Man": 6.8, "Invisible Man": 18.0,
}  # fmt: skip
DEFEAT = 22.0
UNFINISHED = 4.8  # for each task
FOCUS = 4.3  # times the square root of what is left of it

# The share of that which is earned by holding the items
IN_HAND = {
    "Dracula": 0.44, "Creature": 0.29, "Mummy": 0.61,
    "Frankenstein": 0.61, "Wolf Man": 0.55, "Invisible Man": 0.55,
}  # fmt: skip
SAVED = 0.33  # for a defeat
SAVED_EARLY = 0.18  # and for one whose task is unfinished
PARTIAL = 0.81  # what is left of it while the payment is not whole
SCATTERED = 0.73  # and for the part of a task that a second hero holds

# Other items
SPARE = 0.33
SPARE_STRENGTH = 0.031
SHIELD = 1.6  # a hero's first item, as cover against hits
SHIELD_FADE = 0.61  # what is left of that for each one more
PASS = 0.7  # the least gain for which an item changes hands

# Errands: the share of a gain that is felt before it is made
DELIVER = 0.53
AGAIN = 0.32  # what is left of that for a second coffin
CHASE = 0.35  # of a defeat
GATHER = 0.38  # of what a pile would do for the work
OTHERS = 0.87  # what is left of that if another hero holds the rest of the payment
COVER = 0.6  # of what a pile would do against hits
PATIENCE = 0.705  # what is left of an errand for each step to it
STOP = 0.78  # and for each errand before it

# Villagers and perks
STRAY = 0.69  # a villager in the streets, in steps of terror
STRAY_STEP = 0.078  # and for each step from safety
RESCUE = 0.062  # the pull of a rescue, in steps of terror
RESCUE_PERK = 0.5  # and in perks
ESCORT = 0.85  # what is left of that for each step from safety
PERK = 3.8
LAST_CARDS = 13.0  # with fewer monster cards, villagers and perks count for less
DAWN = 0.21  # the danger that is worth Break of Dawn, for each monster card left

# Terror
TERROR = 1.4  # any step of it
LAST_TERROR = 1.3  # added to that and divided by the steps to spare, as is the next
TERROR_PER_CARD = 1.0
DOOM = 4.8  # added for the last step
YIELDING = -0.69  # added for a fall that the hero chooses

# Attacks
FALLS = (0.45, 0.29, 0.082, 0.0047)  # in steps of terror, by the items that the hero holds
VILLAGER_FALLS = 0.47
LOST_ITEM = 1.5
POWER = 1.5
AT_LARGE = 0.19  # for each strike that a figure has yet to make
LATER = 0.36  # the share of its strikes that reach its prey in each later phase
LATER_FADE = 0.39  # what is left of that for each step between them
HERO_WAIT = 0.82  # such phases for a hero, beyond those until that hero's turn
VILLAGER_WAIT = 2.2

# Frankenstein and the Bride
MEETING = (3.0, 0.6, 0.4, 0.25, 0.15, 0.08, 0.04)  # too soon, in steps of terror by their distance
COURTING = 2.7  # for each step between them, once they are ready
FAR_APART = 8  # steps
MATCHMAKING = 5.4  # a lesson that walks one toward the other

# Which lines of play are followed
ACTION = 1.5  # for each that is left
BOLDNESS = 0.94  # the share of the danger that they may yet get away from
