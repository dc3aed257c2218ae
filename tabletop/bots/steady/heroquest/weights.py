"""What things are worth to `steady`. One point is roughly one Body of a hero in good health."""

# A monster's worth: this much for each Body that it takes in a turn, for being there, and for each spell
MENACE, PRESENCE, SPELL = 3.0, 0.9, 1.2
FINISH = 0.3  # the share of it that only the last wound earns
QUARRY = 1.5  # times as much, for the one that the quest is about
USUAL_DEFENCE = 3  # dice, against which a monster's attack is judged

# A hero's safety
WOUND, LAST_WOUND = 0.15, 1.6  # a Body lost costs the first, and the second divided by the Body left
CURE = 3  # Body that a healing potion or spell in hand counts for
BOLD_ROUNDS, BOLDNESS = 3, 0.25  # in one round of so many danger counts for less, so no fight stands still
ADVANCE = 0.06  # for each step nearer to a foe
DOORWAY = 0.3  # for a sturdy hero who holds a door
STURDY = 4  # Body
IN_PIT = 0.5
STIR = 0.01  # so that a hero with nothing to gain stands still
IGNORED = 9  # steps, beyond which a monster is left behind on the way home

# Spells and things that are used up
RESERVE = 1.3  # what one must gain, to be spent before the chief is met
LAST_STAND = 0.3  # what is left of that against the chief, or when the party is failing
FAILING = 2.5  # the party's Body, for each that the monsters would take in a turn
ARMOUR = 0.25  # for each of a monster's defend dice: magic is kept for what swords find hard
LULL = 0.35  # of a monster's worth, for each turn that it loses
ROCK_SKIN = 0.35
COURAGE = 0.45  # for each Body of the toughest foe
HEALING = 2.2
LOW_BODY = 2  # at which a hero with no cure is healed
TOUGH = 3  # Body of a monster that is worth a potion

# Exploring
GATHERED = 5  # steps from a door, within which all must be before it is opened
PATIENT_ROUNDS = 5  # in one round of so many, nobody waits for anybody
DETOUR = 10  # steps that a hero will go for treasure on the way home, or wait for the Dwarf to come
FIT_TO_SEARCH = 3  # Body
FAR_FROM_HOME = 25  # steps that are worth the Ring of Return
SPENT = 8  # the party's Body, cures included, at which it gives up
PRUDENT = 15  # the same in a campaign, where the living keep their gear and can try again
WEARY_ROUND, LAST_ROUND = 150, 200  # when it turns for home, and when it concedes
MOST_FAILURES, MOST_QUESTS = 6, 28  # in a row, and in all, before it retires from a campaign

# Gear, in attack dice
DEFEND_DIE = 0.8
REACH = {"diagonal": 0.35, "ranged": 0.9, "twice": 0.3, "undead": 0.05}
SLOWED = 1.2
BODY_POINT, MIND_POINT = 3.0, 0.2  # divided by what the hero has already
FIRST_CURE = 4.0  # divided by the hero's Body, and halved for each one more
KEEPSAKE = 0.1  # anything else that the hero can use
WORTH_BUYING = 0.3

# Zargon
ATTRITION = 0.7  # for any Body that a hero loses
FOCUS = 1.2  # for each of the hero's attack dice, and the share of their life that a wound takes
SPELL_IN_DICE = 0.25
DEATH_BLOW = 0.3
BLADE_BEARER = 1.3  # times as much, for a hero who can harm what no other can
CAPTIVE = 3.0  # for each Body that a captive loses, as the quest is lost with the last
STEP_BACK = 3  # steps from the heroes, after a blow
EXPOSURE = 6.0  # in steps, for each blow that a monster could expect where it stands
JAM = 3.0  # in steps, for stopping in a doorway
AFFLICTIONS = {"asleep": 3.0, "dread": 3.0, "commanded": 4.5, "afraid": 1.5, "held": 1.0}
SUMMONING = 6.0
RUSTING = 1.2  # for each die lost
ESCAPING = 9.0
WASTE = 0.5  # what is left of a spell for many, cast on one while the caster is unhurt
WORTH_CASTING = 0.8
VANTAGES = 6  # squares that a caster tries
FREE_TO_FLEE = 1.3  # times as much, for a blow that leaves the monster its move
DRIFT = 0.1  # for each step from the heroes, of a monster that lies in wait
