"""What things are worth to `steady`, in QP. An effort is counted in AP."""

from collections.abc import Mapping

from msgspec import Struct

from tabletop.games.dark_venture.content import DeckName, Modifier, QuestKind


class Taste(Struct, frozen=True, kw_only=True):
    """The weights on which `strong`, which plans by the same steps, may differ."""

    # Time
    ap: float = 0.6  # one well spent
    patience: float = 0.68  # what is left of a lure for each AP that it takes to get it
    full_future: float = 5  # the turns to come at which lasting gains have the worth that is given here
    breadth: int = 3  # how many plans are carried on at each step
    last_breadth: int = 6  # and in the last turn, when nothing hints at what a step leads to

    # Quests
    promise: float = 0.9  # the share of its QP that an unfinished quest has, before its effort is taken off
    effort: float = 0.55  # for each AP that it still takes
    faint: float = 0.6  # the share that a quest has however far off it is, before `patience`
    draw_effort: float = 0.6  # for each card that is likely to be drawn in search of one
    omen_effort: float = 2.5  # waiting for an invader to come
    kill_effort: float = 2.0  # an enemy that has not been seen
    recruit_effort: float = 3.0
    fresh: Mapping[QuestKind, tuple[float, float]]  # the QP and the effort of one that is yet to be dealt

    # Places
    scene: float = 1.6  # of a location that has not been drawn
    hex: float = 5.0  # the hexed hero's errand, before it is begun

    # Health and fights
    health: float = 0.13  # the last point
    health_fade: float = 0.7  # the share of that which is gone at full health
    careful_turns: float = 3  # with fewer to come, health matters less
    fall: float = 1.0  # beyond the QP that is lost: an item, and the quests of that turn
    stranger_wounds: float = 10.0  # from an enemy that a scene brings
    stranger_qp: float = 0.5
    spite: float = 0.9  # the leader's loss, shared among the rivals who gain by it

    # Cards
    follower: float = 0.65  # apart from its health and its gifts
    follower_health: float = 0.04
    spare: float = 0.0  # the least for an item that is carried, and not worn
    card: float = 0.45  # an item that has not been seen
    resource: float = 0.12
    attribute: float = 0.5
    in_hand: float = 0.4  # the share of a card's worth that it has before it is played
    modifiers: Mapping[Modifier, float]
    draws: Mapping[DeckName, tuple[float, ...]]  # by how many of that deck are in the hand


USUAL = Taste(
    fresh={"heroic": (4.4, 5.5), "side": (1.7, 2.2)},
    modifiers={
        "power": 0.35, "speed": 0.2, "mind": 0.3, "luck": 0.2, "attack": 0.25, "armour": 0.3,
        "first_strike": 0.08, "pierce": 0.04, "search": 0.15, "collect": 0.06, "recruit": 0.04, "flee": 0.05,
        "rest": 0.06, "upgrade": 0.0, "free_moves": 2.5, "sailing": 0.15, "feast": 0.1, "mend": 0.25,
    },
    draws={
        "locations": (1.0, 0.6, 0.3, 0.1),
        "items": (0.3, 0.25, 0.2, 0.15),
        "characters": (0.3, 0.22, 0.15, 0.1),
    },
)  # fmt: skip

# Time
FUSS = 0.02  # so that a hero with nothing to gain stands still
MOST_FUTURE = 1.4
SIGHT = 4  # the AP beyond which a place is no lure
DEPTH = 4
SHORTLIST = 3  # how many first moves are given reasons

# Quests
HOP = 2  # the most that is reckoned for going from one of a quest's places to the next
CRAFT_EFFORT = 0.5
LOST_FIGHT_EFFORT = 8.0
HOPELESS = 99.0

# Places
DELIVERY = 4.0  # of the thief, or of the soul item
NORTH_SOUTH = 1.8  # how much worse it is for the map to grow that way, as a screen is wide
CROSSING = 0.15  # for each character that must try the bridge
SAFE_CROSSING = 0.3  # the least chance at which it does

# Health and fights
LAST_CARE = 0.1
SPREAD, SPREAD_GROWTH = 2.0, 0.1  # how far wounds stray from their forecast
OVERKILL = 0.45  # of a blow, wasted on the one who falls to it
FIRST_STRIKE = 0.11  # the chance gained for each point of advantage
FLIGHT_TRIES = 4
SHARED_KILL = 0.5  # the chance of the last blow, beside an ally

# Cards
TRIFLE = 0.12  # what is worth no more is no lure, and no gift
KEEPSAKE = 0.04  # for each point of an item's `worth`, if it does nothing by being held

# Partners
SATED = 0.15  # a QP, to a partner who has reached the target
POACHING = -0.5  # and a QP of a scene that the others could have had
PAVING = 0.5  # a location laid for them
ESCORT = 0.8  # being with the partner who is furthest behind
