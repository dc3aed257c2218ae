"""What things are worth to `strong`. Only their sizes against each other matter."""

# Work: for each strength of a coffin, mark of the river, move of a scarab, step of a dial, slot and clue
TASKS = {
    "Dracula": 2.2, "Creature": 0.68, "Mummy": 1.1,
    "Frankenstein": 1.1, "Wolf Man": 6.1, "Invisible Man": 6.1,
}  # fmt: skip
DEFEAT = 23.0
UNFINISHED = 3.9  # for each task
FOCUS = 5.2  # times the square root of what is left of it

# The share of that which is earned by holding the items
IN_HAND = {
    "Dracula": 0.45, "Creature": 0.27, "Mummy": 0.62,
    "Frankenstein": 0.62, "Wolf Man": 0.58, "Invisible Man": 0.58,
}  # fmt: skip
SAVED = 0.33  # for a defeat
SAVED_EARLY = 0.17  # and for one whose task is unfinished
PARTIAL = 0.81  # what is left of it while the payment is not whole
SCATTERED = 0.8  # and for the part of a task that a second hero holds

# Other items
SPARE = 0.48
SPARE_STRENGTH = 0.028
SHIELD = 1.9  # a hero's first item, as cover against hits
SHIELD_FADE = 0.66  # what is left of that for each one more
PASS = 0.72  # the least gain for which an item changes hands

# Errands: the share of a gain that is felt before it is made
DELIVER = 0.5
AGAIN = 0.26  # what is left of that for a second coffin
CHASE = 0.33  # of a defeat
GATHER = 0.45  # of what a pile would do for the work
OTHERS = 0.86  # what is left of that if another hero holds the rest of the payment
COVER = 0.55  # of what a pile would do against hits
PATIENCE = 0.713  # what is left of an errand for each step to it
STOP = 0.76  # and for each errand before it

# Villagers and perks
STRAY = 0.63  # a villager in the streets, in steps of terror
STRAY_STEP = 0.06  # and for each step from safety
RESCUE = 0.063  # the pull of a rescue, in steps of terror
RESCUE_PERK = 0.57  # and in perks
ESCORT = 0.87  # what is left of that for each step from safety
PERK = 4.9
LAST_CARDS = 11.0  # with fewer monster cards, villagers and perks count for less
DAWN = 0.17  # the danger that is worth Break of Dawn, for each monster card left

# Terror
TERROR = 1.0  # any step of it
LAST_TERROR = 2.2  # added to that and divided by the steps to spare, as is the next
TERROR_PER_CARD = 1.6
DOOM = 5.6  # added for the last step
YIELDING = 0.27  # added for a fall that the hero chooses

# Attacks
FALLS = (0.31, 0.26, 0.098, 0.005)  # in steps of terror, by the items that the hero holds
VILLAGER_FALLS = 0.41
LOST_ITEM = 2.2
POWER = 2.5
AT_LARGE = 0.15  # for each strike that a figure has yet to make
LATER = 0.36  # the share of its strikes that reach its prey in each later phase
LATER_FADE = 0.42  # what is left of that for each step between them
HERO_WAIT = 0.76  # such phases for a hero, beyond those until that hero's turn
VILLAGER_WAIT = 1.9

# Frankenstein and the Bride
MEETING = (3.0, 0.6, 0.4, 0.25, 0.15, 0.08, 0.04)  # too soon, in steps of terror by their distance
COURTING = 2.8  # for each step between them, once they are ready
FAR_APART = 8  # steps
MATCHMAKING = 5.7  # a lesson that walks one toward the other

# Which lines of play are followed
ACTION = 1.7  # for each that is left
BOLDNESS = 0.91  # the share of the danger that they may yet get away from
