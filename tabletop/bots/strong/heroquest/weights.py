"""What things are worth to `strong`. One point is roughly one Body of a hero in good health."""

# Heroes
WOUND = 0.35  # any Body that is lost
FRAILTY = 2.6  # and this much more, divided by the Body that was left, cures included
DEATH = 4.0
YET_TO_PLAY = 0.8  # what is left of the danger to a hero who will move before Zargon does
HIDDEN_TRAP = 0.03  # for each unsearched square that is trodden
IN_PIT = 0.5

# Monsters
KILL = 1.0  # times what a monster is worth to `steady`
FINISH = 0.3  # the share of that which only the last wound earns
FOLLOW_UP = 0.8  # the share of the later heroes' blows that is counted on
SORCERY = 0.5  # for a caster that has a hero in sight
SUMMONING = 3.0  # and for one that would call up more monsters
YET_TO_HIDE = 0.4  # what is left of those, if it sees only heroes who will move before it does

# Getting on
ADVANCE = 0.06  # for each step nearer to a foe
BOLD_ROUNDS = 8  # in one round of so many it fights as `steady` does, so that no fight stands still
PATIENT_ROUNDS = 12  # in one round of so many, nobody waits for anybody
RECKLESS_ROUND = 90  # from which it always fights as `steady` does
OUTMATCHED = 12  # the party's Body, cures included, at which it runs, if that would win the quest
HEAD_START = 4  # the steps that a run must gain, short of the way out

HABIT = 0.1  # what a move must gain over that of `steady`
