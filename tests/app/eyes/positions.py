"""A match at each kind of decision that its game has, early and late."""

import ast
from functools import cache
from itertools import count, cycle
from pathlib import Path

import tabletop.games
from soak.wandering import wander
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE
from tests.games.dark_venture import scenario as venture
from tests.games.dark_venture.storybook import entering
from tests.games.dark_venture.test_combat import FOE_IS_FIRST, HOG, WICK, fight
from tests.games.dark_venture.test_story_console import BOW, granted_a_boon
from tests.games.heart_of_darkness import scenario as island
from tests.games.heart_of_darkness.test_spawn import ALL_DEVOURERS, next_round
from tests.games.heroquest import scenario as dungeon
from tests.games.heroquest.test_campaign import armoury

# Played aimlessly, which meets more kinds of question than good play does.
SET_UPS = {
    "horrified": [
        (1, {"monsters": ["dracula", "creature"]}),
        (3, {"monsters": ["mummy", "wolf-man", "invisible-man"]}),
        (5, {"monsters": ["frankenstein", "dracula", "mummy", "creature"]}),
    ],
    "heart-of-darkness": [(1, {"scenario": 5}), (2, {"campaign": True}), (4, {"variant": "western-shores"})],
    "heroquest": [(1, {"quest": 9}), (4, {"campaign": True})],
    "dark-venture": [(1, {}), (2, {"mode": "co-op"}), (4, {"length": "long"})],
}
_EVERY = 120  # moves, so that a table is also seen as it fills up
_MOST_GAMES = 300
# Where the functions that put a question take its topic, when it is not named.
_TOPIC_AT = {"Decision": 1, "pick": 1, "send": 2, "_offer": 2}


def topics_in_the_source(name):
    found, folder = set(), Path(tabletop.games.__file__).parent / name.replace("-", "_")
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    nodes = (node for source in sources if "yield" in source for node in ast.walk(ast.parse(source)))
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        place = _TOPIC_AT.get(getattr(call.func, "id", getattr(call.func, "attr", "")), len(call.args))
        given = [
            *call.args[place : place + 1],
            *(each.value for each in call.keywords if each.arg == "topic"),
        ]
        found |= {each.value for each in given if isinstance(each, ast.Constant)}
    return found


def shopping():
    places = {"Elf": "B2", "Dwarf": "B3", "Wizard": "C2", "Barbarian": "C3"}
    return armoury(*(dungeon.hero(name, at, gold=1250) for name, at in places.items())).match


def refereed(*moves):
    return dungeon.scenario(dungeon.hero("Elf", "K8"), referee=True).play(*moves).match


def _staged_dungeon():
    yield from (shopping(), refereed("referee gold to Elf"), refereed("referee item to Elf"))
    orc, block = [dungeon.foe("Orc", "L8")], [dungeon.trap("block", "F10")]
    for elf in (
        dungeon.hero("Elf", "K8", "Potion of Defense"),
        dungeon.hero("Elf", "K8", body=1, spells=["Heal Body"]),
    ):
        yield dungeon.scenario(elf, foes=orc, dice="SSS BB").until("Zargon").play("attack Orc 1 to Elf").match
    elf = dungeon.hero("Elf", "K8", "Fortune's Longsword")
    yield dungeon.scenario(elf, foes=orc, dice="WWW").play("attack Elf to Orc 1").match
    yield dungeon.scenario(dungeon.hero("Elf", "E10"), traps=block, dice="33 SSW").walk("H10").match


def _staged_island():
    game = island.scenario(island.player("Priest"), island.player(sanity_damage=1, curses=["Frail"]))
    game.play("play Rosary to Doctor")
    yield game.match
    yield next_round("Cave II", creatures=ALL_DEVOURERS, darkness=3).match


def _staged_venture():
    king, holding = "Egg King", ["Ore 1", "Wood 1", "Water 1", "Water 2"]
    court = venture.scenario(venture.player(holding=holding, hand=[king]), round=2)
    court.play(f"play {king} to {venture.CROSSROADS}", f"tribute {venture.TORS} to {king}")
    yield court.match
    yield fight(HOG, venture.player(follower=WICK, health=16), dice=[1, 1, *FOE_IS_FIRST]).match
    forge = entering(venture.FORGE, venture.player(quests=["Giant-Killer", "Mudlark"]))
    forge.choose("go-inside", "stand-and-watch", "take-a-new-destiny")
    yield forge.match
    hold = entering(BOW, venture.player(holding=[*holding, "Royal Spoon", "Glass Dagger"]), top=["Arc Lance"])
    hold.choose("go-inside")
    yield hold.match
    for choice, *moves in (["improve-me"], ["make-me-something"], ["make-me-something", "pick Prism Sword"]):
        console = granted_a_boon(venture.player())
        yield console.match.copy()
        console.choose(choice)
        console.play(*moves)
        yield console.match


# What aimless play would take too long to meet.
_STAGED = {
    "heart-of-darkness": _staged_island,
    "heroquest": _staged_dungeon,
    "dark-venture": _staged_venture,
}


@cache
def positions(name):
    """One game of each set-up is followed closely. More are played until every topic has come up."""
    kept, wanted = list(_STAGED.get(name, list)()), topics_in_the_source(name)
    for seed, (players, options) in zip(count(), cycle(SET_UPS[name])):
        met, is_followed = {match.decision.topic for match in kept}, seed < len(SET_UPS[name])
        if met >= wanted and not is_followed:
            break
        assert seed < _MOST_GAMES, f"No game has asked about {wanted - met}: stage it."
        match, met = Match.new(game_named(name), players, seed, options), set() if is_followed else met
        for move in wander(match, seed):
            if match.decision.topic not in met or (is_followed and len(match.history) % _EVERY == 0):
                met.add(match.decision.topic)
                kept.append(match.copy())
            if move.verb != CONCEDE:
                match.play(move)
            elif name == "heroquest":  # where nothing else would end it
                break
    return kept
