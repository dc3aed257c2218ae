"""What things are worth to `steady`. One point is roughly one action well spent."""

# Time and teamwork
PATIENCE = 0.8  # what is left of a gain for each action that it takes to get there
CLAIMED = 0.4  # what is left of an errand that another hero is nearer to
STEP = 0.01  # so that a hero with nothing to gain stands still
BREADTH = (12, 4, 2)  # how many errands are tried as the first of a turn, the second and the third

# Jobs
TASK_ITEM = 5.0  # one item put toward a task
COFFIN = 11.0
DEFEAT = 18.0
VICTORY = 50.0  # the last monster's defeat
FINISHING = 10.0  # spread over what is left of a task
HASTE = 6.0  # how much more every job counts as the monster deck runs out
HOME_STRETCH = 2  # when the boat needs no more items than this, it gets those saved for a defeat
MARKS_PER_ITEM = 2.4  # how far an item takes the boat, with a few colours to choose from
MATCHMAKING = 8.0  # walking Frankenstein or the Bride toward the other, once they are ready

# Items
GATHERING = 0.6  # the share of a job's worth that is earned by picking up its items
EARLY = 0.5  # what is left of that for a defeat whose task is unfinished
RARE = 1.5  # and how much more it is for a job that few items fit
CARRYING = 0.97  # what is left of it for each step from the item to the job
SPARE_ITEM = 0.6
SHIELDS = (2.5, 1.8, 1.0, 0.4)  # a hero's first few items, as cover against hits
SHARING = 0.5  # the share of a job's worth that is earned by pooling its items

# Danger
TERROR = 3.0  # a step of terror that can be spared
LAST_TERROR = 15.0  # added to that and divided by the steps left on the track, as is the next
TERROR_PER_CARD = 0.8  # for each monster card still to be lived through
CAUTION = 2.5  # danger comes at the end of a plan, and this makes up for the patience that shrinks it
LOST_ITEM = 3.5
FALLS = (0.75, 0.35, 0.12, 0.04)  # how often an attack defeats a hero, by the items held
# How many of a monster's strikes become attacks, by its distance from the victim.
NEXT_PHASE = (1.0, 1.0, 0.3, 0.1)
LATER_PHASE = (0.6, 0.5, 0.3, 0.15, 0.07, 0.03)
VILLAGER_FALLS = 0.75
STUBBORN = 1.6  # the most that a hero pays in items to stay up, in steps of terror

# Villagers
PERK = 3.0
RESCUE = 0.8  # the share of a step of terror that a rescue is reckoned to save
PERIL = 0.3  # and the share that is saved by reaching a villager whom a monster is about to attack
ABANDONING = 1.5  # for each villager left behind by a jump
STRAYING = 4  # a villager with no monster this near is not led away from safety

# Monsters that a player may move
MEETING = (3.0, 0.6, 0.4, 0.25, 0.15, 0.08, 0.04)  # the couple too close, in steps of terror by distance
LURE = 0.8  # the share of a job's worth that hangs on where its monster stands

# The least gain for which a perk is played
TRAVEL_PERK = 3.0
HERDING_PERK = 4.0
DAWN_PERK = 3.0
ACTIONS_PERK = 4.0
OUT_OF_TURN = 1.5  # how many times more it takes on another player's turn
LAST_CARDS = 4  # with no more monster cards than this, perks are not worth saving
