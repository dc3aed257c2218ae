"""What things are worth to `strong`, in QP. docs/bots.md says how they were measured."""

from msgspec.structs import replace

from tabletop.bots.steady.dark_venture.weights import USUAL
from tabletop.games.dark_venture.content import QuestKind

AMONG_OMENS = replace(
    USUAL,
    ap=0.65,
    breadth=12,
    last_breadth=16,
    omen_effort=3.5,
    scene=1.8,
    hex=5.5,
    health=0.085,
    health_fade=0.0,
    fall=0.9,
    follower=0.3,
    follower_health=0.075,
    spare=0.25,
    card=0.55,
    resource=0.5,
    attribute=0.4,
    modifiers={
        **USUAL.modifiers,
        "power": 0.3, "speed": 0.45, "mind": 0.25, "luck": 0.15, "attack": 0.12, "armour": 0.25,
        "first_strike": 0.12, "flee": 0.15, "free_moves": 3.0,
    },
    draws={
        "locations": (1.3, 0.8, 0.55, 0.3, 0.15, 0.05),
        "items": (0.2, 0.15, 0.1, 0.05),
        "characters": (0.15, 0.1, 0.06),
    },
)  # fmt: skip
# With no omens to outlive, and a QP for each kill, it pays to be fierce rather than safe.
AMONG_RIVALS = replace(
    AMONG_OMENS,
    ap=0.7,
    spite=1.0,
    health=0.065,
    follower=0.9,
    follower_health=0.05,
    modifiers={
        **AMONG_OMENS.modifiers,
        "power": 0.4, "speed": 0.25, "mind": 0.35, "attack": 0.22, "armour": 0.15, "first_strike": 0.2,
        "flee": 0.05, "free_moves": 4.0,
    },
    draws={**AMONG_OMENS.draws, "characters": (0.35, 0.28, 0.2, 0.12)},
)  # fmt: skip
STORES, SURPLUS = 3, 0.1  # how many resources have their full worth, and what any more are worth

# Quests. A row goes by the turns that are still to come.
FRESH: dict[QuestKind, tuple[float, ...]] = {  # one that is yet to be dealt
    "heroic": (0, 0.1, 0.5, 1.0, 1.15),
    "side": (0, 0.3, 0.42, 0.55),
}
REACH = (0, 4.6, 6.5, 9.0, 10.0)  # the effort at which an unfinished one is worth nothing
BEND = 1.8  # how much faster than a straight line its worth falls on the way there
DELAY = 0.3  # what it loses by waiting at all
EFFORTS = {  # what an AP of each task really costs
    "rest": 0.85, "stand": 0.85, "recruit": 0.95, "lead": 1.1, "hold": 1.1, "search": 1.15, "introduce": 1.2,
    "wear": 1.2, "kill": 1.2, "collect": 1.25, "use": 1.4, "sail": 1.4, "carve": 1.8, "forge": 2.5,
    "upgrade": 2.5,
}  # fmt: skip
# The same for what exploring does by the way: at any place, and at a kind of place.
BY_THE_WAY = {"visit": (0.28, 0.6), "lay": (0.45, 0.35)}

# Draws
QUEST_DRAW = 0.45  # the share of what `steady` hopes from a draw for a quest
GOOD_SCENE = 1.5  # a location with a poorer one counts as part of a card
WANT_OF_FOLLOWER = 0.2

# Places
LURE = 0.4  # the share of its worth that a lure has, as there would be other things to do
WAY, FURTHEST = 0.6, 5  # for each AP by which it is nearer than that
MOODY = 0.2  # for ending the turn with a character that may turn AGGRESSIVE
REFUGE, FLIGHT = (
    0.6,
    0.2,
)  # the share of a refuge that is counted on, and the cost of a foe left alive
FRAGMENTS_AP = 3  # the least that lifts the hex
AGAIN = 0.9  # what is left of a lasting choice for each time that a plan has made it
SEQUELS = {  # what `steady` misses in a scene: its later pages, and the worth of resources and followers
    "Dhargon Starship Bow": 1.3, "Dhargon Starship Stern": 1.3, "Deathbed Isle Forge": 0.5,
    "Ruined Chapel": -0.3, "Hatchet Waterfall": -0.4, "Poison Pond": -0.3, "Amber Hive": 0.5,
    "Clockwork Orchard": 0.4, "Singing Mine": 0.35, "Blind Observatory": 0.2, "Rust Garden": -0.2,
}  # fmt: skip

# Heroes, against an average one: among omens, and among rivals
HEROES = {
    "Ir'rak the Feared": (1.9, 0.1), "Kesh Quickhand": (1.3, 0.6), "Grumm of the Moss": (0.6, 1.2),
    "Sskarra Dawnspear": (0.2, -0.5), "Maud Ironwake": (0.0, 0.3), "Ulm the Unbowed": (-0.2, -0.2),
    "Old Nine-Eyes": (-0.6, -1.0), "Ether Rider": (-0.7, 0.0), "Sister Vesper": (-0.8, 0.5),
    "Tors the Weird": (-1.0, -0.2), "Pale Duchess": (-1.1, -0.9),
}  # fmt: skip

# Rivals
POACHING = (0.5, 0.5, 0.35, 0.15)  # the chance that one takes a scene first, by its AP from there
DENIAL = 0.65  # the share of that loss which is the rival's gain
RIVAL_HEALTH = 0.05  # a point of it
RIVAL_TURN, RIVAL_SPREAD = 3.5, 1.5  # the QP of a last turn, and how far they stray

# Looking ahead
IDEAS = 3  # how many are tried
DOUBT = 0.9  # how far behind the best an idea may be, and still be tried
LAST_DOUBT = 2.0  # the same in the last turn, where a long shot may be the only way to win
TRUST = 1.0  # how much that counts against it: the plan and the search are about as often wrong
SURE, UNSURE = 0.2, 0.35  # how far a last turn's QP stray from the plan's: at its end, and for each AP left
