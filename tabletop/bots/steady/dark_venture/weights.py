"""What things are worth to `steady`, in QP. An effort is counted in AP."""

from tabletop.games.dark_venture.content import DeckName, Modifier, QuestKind

# Time
AP = 0.6  # one well spent
FUSS = 0.02  # so that a hero with nothing to gain stands still
PATIENCE = 0.68  # what is left of a lure for each AP that it takes to get it
FULL_FUTURE = 5  # the turns to come at which lasting gains have the worth that is given here
MOST_FUTURE = 1.4
SIGHT = 4  # the AP beyond which a place is no lure
BREADTH = 3  # how many plans are carried on at each step
LAST_BREADTH = 6  # and in the last turn, when nothing hints at what a step leads to
DEPTH = 4
SHORTLIST = 3  # how many first moves are given reasons

# Quests
PROMISE = 0.9  # the share of its QP that an unfinished quest has, before its effort is taken off
EFFORT = 0.55  # for each AP that it still takes
FAINT = 0.6  # the share that a quest has however far off it is, before PATIENCE
HOP = 2  # the most that is reckoned for going from one of a quest's places to the next
DRAW_EFFORT = 0.6  # for each card that is likely to be drawn in search of one
OMEN_EFFORT = 2.5  # waiting for an invader to come
KILL_EFFORT = 2.0  # an enemy that has not been seen
RECRUIT_EFFORT = 3.0
CRAFT_EFFORT = 0.5
LOST_FIGHT_EFFORT = 8.0
HOPELESS = 99.0
FRESH: dict[QuestKind, tuple[float, float]] = {"heroic": (4.4, 5.5), "side": (1.7, 2.2)}  # QP and effort

# Places
SCENE = 1.6  # of a location that has not been drawn
HEX = 5.0  # the hexed hero's errand, before it is begun
DELIVERY = 4.0  # of the thief, or of the soul item
NORTH_SOUTH = 1.8  # how much worse it is for the map to grow that way, as a screen is wide
CROSSING = 0.15  # for each character that must try the bridge
SAFE_CROSSING = 0.3  # the least chance at which it does

# Health and fights
HEALTH = 0.13  # the last point
HEALTH_FADE = 0.7  # the share of that which is gone at full health
CAREFUL_TURNS = 3  # with fewer to come, health matters less
LAST_CARE = 0.1
FALL = 1.0  # beyond the QP that is lost: an item, and the quests of that turn
SPREAD, SPREAD_GROWTH = 2.0, 0.1  # how far wounds stray from their forecast
OVERKILL = 0.45  # of a blow, wasted on the one who falls to it
FIRST_STRIKE = 0.11  # the chance gained for each point of advantage
FOLLOWER_HEALTH = 0.04
STRANGER_WOUNDS = 10.0  # from an enemy that a scene brings
STRANGER_QP = 0.5
FLIGHT_TRIES = 4
SHARED_KILL = 0.5  # the chance of the last blow, beside an ally

# Cards
FOLLOWER = 0.65  # apart from its health and its gifts
CARD = 0.45  # an item that has not been seen
RESOURCE = 0.12
ATTRIBUTE = 0.5
KEEPSAKE = 0.04  # for each point of an item's `worth`, if it does nothing by being held
IN_HAND = 0.4  # the share of a card's worth that it has before it is played
MODIFIERS: dict[Modifier, float] = {
    "power": 0.35, "speed": 0.2, "mind": 0.3, "luck": 0.2, "attack": 0.25, "armour": 0.3,
    "first_strike": 0.08, "pierce": 0.04, "search": 0.15, "collect": 0.06, "recruit": 0.04, "flee": 0.05,
    "rest": 0.06, "upgrade": 0.0, "free_moves": 2.5, "sailing": 0.15, "feast": 0.1, "mend": 0.25,
}  # fmt: skip
DRAWS: dict[DeckName, tuple[float, ...]] = {  # by how many of that deck are in the hand
    "locations": (1.0, 0.6, 0.3, 0.1),
    "items": (0.3, 0.25, 0.2, 0.15),
    "characters": (0.3, 0.22, 0.15, 0.1),
}

# Partners and rivals
SATED = 0.15  # a QP, to a partner who has reached the target
POACHING = -0.5  # and a QP of a scene that the others could have had
PAVING = 0.5  # a location laid for them
ESCORT = 0.8  # being with the partner who is furthest behind
SPITE = 0.9  # the leader's loss, shared among the rivals who gain by it
