"""Sets up only the pieces that a test is about. The rest stay in the bag and the decks."""

from tabletop.assets import slug
from tabletop.games import game_named
from tabletop.games.horrified.setup import perks_for
from tabletop.games.horrified.state import Hero, Town
from tabletop.rules.chance import Chance
from tabletop.rules.content import copies
from tabletop.rules.match import Match, Origin
from tabletop.rules.play import Position
from tests.games.scripted import Scripted, without

GAME = game_named("horrified")
CONTENT = GAME.content
START = "start"


def hero(name, at=START, *, holding=(), perks=(), marks=()):
    """`at=None` is a defeated hero."""
    space = CONTENT.badges[name].start if at == START else at
    return Hero(name, 0, space, sorted(holding), sorted(perks), sorted(marks))


def scenario(
    *heroes,
    monsters=("Dracula", "Creature"),
    tasks=(),
    lying=(),
    bag=(),
    perk_deck=(),
    cards=(),
    dice=(),
    all_drawn=(),
    **fields,
):
    """The first hero is about to act, with terror at 0.

    `monsters` names figures, or maps them to spaces. `tasks` replace the mats that setup gives.
    `bag`, `perk_deck` and `cards` are drawn first, in order; `dice` are rolled first, and then blanks.
    A pile named in `all_drawn` holds nothing else. `fields` are any others of the state.
    """
    heroes = list(heroes) or [hero("Mayor")]
    for seat, each in enumerate(heroes):
        each.seat = seat
    at_large = [each for each in CONTENT.monsters.values() if _is_among(each, monsters)]
    spaces = monsters if isinstance(monsters, dict) else {}
    mats = {each.name: each.new_task(Chance.seeded(0)) for each in at_large}
    mats |= {task.__struct_config__.tag: task for task in tasks}
    held = [item for each in heroes for item in each.items if CONTENT.items[item].count]
    kept = [item for each in at_large for item in each.kept_items(mats[each.name])]
    perks = [perk for each in heroes for perk in each.perks]
    state = {
        "heroes": heroes,
        "line_up": _line_up([each.name for each in at_large]),
        "tasks": mats,
        "monsters": {f.name: spaces.get(f.name, f.start) for each in at_large for f in each.figures},
        "frenzy": at_large[0].name,
        "terror": 0,
        "active": 0,
        "actions": CONTENT.badges[heroes[fields.get("active", 0)].name].actions,
        "lying": sorted(lying),
        **fields,
    }
    for pile, discards, everything, elsewhere, top in (
        ("bag", "item_discards", copies(CONTENT.items.values()), [*held, *kept, *lying], bag),
        ("perk_deck", "perk_discards", perks_for(CONTENT, len(heroes)), perks, perk_deck),
        ("monster_deck", "monster_discards", copies(CONTENT.cards.values()), [], cards),
    ):
        rest = without(everything, [*elsewhere, *top])
        state[discards], under = (rest, []) if pile in all_drawn else ([], rest)
        state[pile] = [*under, *reversed(top)]
    origin = Origin(len(heroes), {"monsters": [slug(name) for name in state["line_up"]], "heroes": None}, 0)
    return Scenario(Match.at(GAME, origin, Position(Town(**state), Chance(0, [*dice, *["blank"] * 60]))))


def _is_among(monster, figures):
    return any(figure.name in figures for figure in monster.figures)


def _line_up(at_large):
    """A lone monster is the last of two."""
    defeated = [name for name in CONTENT.monsters if name not in at_large][: max(0, 2 - len(at_large))]
    return [name for name in CONTENT.monsters if name in at_large + defeated]


class Scenario(Scripted):
    def hero(self, name):
        return self.state.hero(name)

    def where(self, piece):
        return self.state.space_of(piece)

    def task(self, monster):
        return self.state.tasks[monster]

    def choose(self, *pieces):
        self.play(*(f"pick {piece}" for piece in pieces), "confirm")

    def advance(self, monster, *items):
        self.play(f"advance {monster}")
        self.choose(*items)

    def defeat(self, monster, *items):
        self.play(f"defeat {monster}")
        self.choose(*items)

    def end_turn(self):
        self.play("end-turn")
