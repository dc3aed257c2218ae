"""Whether a state could have come from play. A save that fails this is damaged."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import astuple

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.state import OFF_BOARD, ROCK, RUBBLE, SEEN, Adventure, Dungeon, Hero
from tabletop.games.heroquest.stats import full_body
from tabletop.rules.audit import differences, first_found, strangers

_SCORES, _SUMS = range(100), range(1_000_001)


def audit(state: Adventure, content: Content) -> list[str]:
    steps = (_bad_terms, _strangers, _bad_map, _bad_numbers, _bad_figures)
    return first_found(*(step(state, content) for step in steps))


def _bad_terms(state: Adventure, content: Content) -> Iterator[str]:
    yield from differences((hero.name for hero in state.heroes), list(content.heroes))
    if {hero.seat for hero in state.heroes} != set(range(state.players)):
        yield "the seats are impossible"
    if state.results is None and state.phase == "armoury":
        yield "only a campaign has an armoury"
    if state.results is not None and not 1 <= state.number <= CAMPAIGN_LENGTH:
        yield f"there is no quest {state.number}"
    if state.played > len(state.heroes) or (state.turn and state.phase != "heroes"):
        yield "the turn is impossible"
    if (state.horde is not None) != (state.phase == "zargon"):
        yield "Zargon's turn is impossible"
    if len(state.dungeon.starts) < len(state.heroes):
        yield "a hero has nowhere to start"


def _strangers(state: Adventure, content: Content) -> Iterator[str]:
    dungeon = state.dungeon
    monsters, foes = [*dungeon.monsters, *dungeon.lurking], dungeon.quest.foes if dungeon.quest else ()
    dread = [*(each.spells for each in monsters), *(each.spells for each in foes)]
    yield from strangers(
        ("hero", [state.turn.hero] if state.turn else [], content.heroes),
        (
            "monster",
            [dungeon.wandering, *(each.kind for each in monsters), *(each.kind for each in foes)],
            content.monsters,
        ),
        ("spell", [spell for hero in state.heroes for spell in hero.spells], content.spells),
        ("dread spell", [spell for spells in dread for spell in spells], content.dread_spells),
        ("weapon", [state.turn.second_blow] if state.turn and state.turn.second_blow else [], content.gear),
    )
    if not all(name for hero in state.heroes for name in hero.gear):
        yield "a hero carries a thing with no name"
    deck, box = Counter(dungeon.deck), Counter(content.treasure_deck())
    if deck - box or any(not content.treasure[card].is_reward for card in box - deck):
        yield "the treasure deck is impossible"


def _bad_map(state: Adventure, content: Content) -> Iterator[str]:
    dungeon, quest = state.dungeon, state.dungeon.quest
    maps: list[Dungeon | Quest] = [dungeon, quest] if quest else [dungeon]
    squares = [square for each in maps for square in _squares_of(each)]
    if quest:
        squares += [*quest.rock, *quest.rubble, *(foe.escape or 0 for foe in quest.foes)]
        squares += [foe.square for foe in quest.foes] + ([quest.captive.square] if quest.captive else [])
    if min(squares) < 0 or max(squares) >= len(GRID.squares):
        yield "something lies off the board"
        return
    edges = [*dungeon.walls, *(door.squares for each in maps for door in each.doors)]
    if any(other not in GRID.sides[one] for one, other in edges):
        yield "a door joins squares that do not touch"
    if any(not piece.squares for each in maps for piece in each.furniture):
        yield "a piece of furniture stands nowhere"


def _squares_of(plan: Dungeon | Quest) -> Iterator[int]:
    yield from (*plan.starts, *plan.stairs, *plan.exits)
    for spread_out in (plan.doors, plan.furniture, plan.scenery):
        yield from (square for thing in spread_out for square in thing.squares)
    for single in (plan.gates, plan.traps, plan.notes):
        yield from (thing.square for thing in single)


def _bad_numbers(state: Adventure, content: Content) -> Iterator[str]:
    """Those of the quest's own parts, whose types set no bounds."""
    dungeon, quest = state.dungeon, state.dungeon.quest
    hoards = [note.treasure for note in (*dungeon.notes, *(quest.notes if quest else ())) if note.treasure]
    harms = [*(trap.harm for trap in dungeon.traps), *(piece.trap for piece in dungeon.furniture)]
    scores = [amount for hoard in hoards for amount in hoard.healing]
    bodies = []
    if quest:
        harms += [piece.trap for piece in quest.furniture]
        scores += [score for foe in quest.foes if foe.stats for score in astuple(foe.stats)]
        bodies = [foe.stats.body for foe in quest.foes if foe.stats]
        if captive := quest.captive:
            scores += [captive.move, captive.defend, captive.body]
            bodies.append(captive.body)
    scores += [harm.damage for harm in harms if harm]
    if (
        0 in bodies
        or any(score not in _SCORES for score in scores)
        or any(each.gold not in _SUMS for each in hoards)
    ):
        yield "the quest has an impossible number"


def _bad_figures(state: Adventure, content: Content) -> Iterator[str]:
    dungeon, figures = state.dungeon, state.figures
    for hero in state.heroes if state.phase not in ("arrival", "armoury") else ():
        if (hero.square == OFF_BOARD) != bool(hero.fate):
            yield f"the {hero.name} is neither here nor gone"
        if state.turn and state.turn.hero == hero.name and hero.fate and not state.turn.is_over:
            yield f"the {hero.name} cannot take a turn"
    if len({figure.name for figure in figures}) < len(figures):
        yield "two figures share a name"
    for figure in figures:
        if figure.square == OFF_BOARD or not dungeon.marks[figure.square] & (SEEN | ROCK):
            yield f"{figure.name} stands in the dark"
        elif dungeon.marks[figure.square] & RUBBLE and not (state.turn and state.turn.hero == figure.name):
            yield f"{figure.name} stands in rubble"
        least = 0 if isinstance(figure, Hero) else 1  # a hero at 0 Body may yet be healed
        if not least <= figure.body <= full_body(content, figure):
            yield f"{figure.name} has an impossible Body"
    shared = {hero.square for hero in state.standing}.intersection(dungeon.exits)
    squares = [
        *shared,
        *(each.square for each in figures if not (isinstance(each, Hero) and each.square in shared)),
    ]
    if len(set(squares)) < len(squares):
        yield "two figures share a square"
