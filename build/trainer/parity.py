"""Whether the trainer and the bot give the same features, along real games of every monster."""

import subprocess
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tabletop.assets import slug
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.bots.strong.horrified import layout
from tabletop.bots.strong.horrified.features import Features
from tabletop.bots.strong.horrified.tasks import free_slots
from tabletop.bots.strong.horrified.work import Work
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.monsters.dracula import Dracula
from tabletop.games.horrified.monsters.invisible_man import InvisibleMan
from tabletop.games.horrified.monsters.mummy import Mummy
from tabletop.games.horrified.monsters.wolf_man import WolfMan
from tabletop.games.horrified.state import State
from tabletop.rules.content import copies
from tabletop.rules.game import Game
from tabletop.rules.match import Match
from trainer.box import OFF, place_in, set_of

_GAMES, _STRIDE = 10, 5


def differences(game: Game[State, Content], program: Path) -> list[str]:
    """The names of the features that differ anywhere."""
    views = list(_views(game))
    text = "\n".join(" ".join(map(str, _numbers(game.content, view))) for view in views)
    answer = subprocess.run([program, "describe"], input=text, capture_output=True, text=True, check=True)
    found = set()
    for view, line in zip(views, answer.stdout.splitlines(), strict=True):
        town, heroes, _ = Features(game.content, view).describe(view)
        features = layout.TOWN + layout.HERO * len(heroes)
        values = chain([1 + view.actions], *town, *chain(*heroes))
        for feature, value, theirs in zip(features, values, line.split(), strict=True):
            if min(max(0, value), feature.top) != int(theirs):
                found.add(feature.name)
    return sorted(found)


def _views(game: Game[State, Content]) -> Iterator[State]:
    monsters = [slug(name) for name in game.content.monsters] * _GAMES
    for seed in range(_GAMES):
        match = Match.new(game, 1 + seed % 5, seed, {"monsters": monsters[seed : seed + 2 + seed % 3]})
        while match.decision:
            yield match.view(None)
            play_on(match, bot_named("steady", 0), _STRIDE)


def _numbers(content: Content, view: State) -> Iterator[int]:
    """In the order in which train.cpp reads them."""
    spaces, items, perks = (
        list(content.spaces),
        copies(content.items.values()),
        copies(content.perks.values()),
    )
    coffins, evidence, slots = 0, 0, []
    for monster in map(content.monsters.__getitem__, view.tasks):
        if isinstance(monster, Dracula):
            coffins = set_of(monster.task(view).standing, spaces)
        elif isinstance(monster, InvisibleMan):
            evidence = set_of(monster.missing(monster.task(view)), spaces)
        elif isinstance(monster, WolfMan):
            slots = free_slots(monster, monster.task(view))

    def take(names: list[str]) -> int:
        """No copy of an item may be in two places."""
        taken = set_of(names, items)
        items[:] = ["" if taken >> at & 1 else name for at, name in enumerate(items)]
        return taken

    yield from (len(view.heroes), view.active, view.actions, view.terror, view.dawns)
    yield layout.FIGURES.index(view.frenzy)
    for mark in (WolfMan.mark, Mummy.mark):
        yield next((hero.seat for hero in view.heroes if mark in hero.marks), OFF)
    yield from (
        take(view.lying),
        set_of(view.monster_deck, copies(content.cards.values())),
        coffins,
        evidence,
    )
    yield set_of(view.villagers, list(content.villagers))
    yield from map(slots.count, layout.SLOT_STRENGTHS)
    left = {chore.figure: chore.left for chore in Work(content, view).chores}
    for figure in layout.FIGURES:
        yield from (place_in(spaces, view.monsters.get(figure)), left.get(figure, 0))
    yield from (place_in(spaces, view.villagers.get(name)) for name in content.villagers)
    for hero in view.heroes:
        plain = [name for name in hero.items if content.items[name].colour]
        yield from (
            place_in(content.badges, hero.name),
            place_in(spaces, hero.space),
            set_of(hero.perks, perks),
        )
        yield from (take(plain), len(hero.items) - len(plain))
