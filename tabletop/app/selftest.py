"""Shows that an installed or packaged Tabletop has all of its parts."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from tabletop.app.headless import headless_app, photograph, show_table
from tabletop.app.rulebook import Rulebook
from tabletop.assets import SPRITES
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.bots.thinker import Thinker, whole_choice
from tabletop.games import GAMES, game_named
from tabletop.rules.match import Match
from tabletop.scene.dice.throw import throw
from tabletop.scene.originals import original, stood_in_for
from tabletop.scene.sound import ambience_of, takes_of
from tabletop.storage.saves import Sitting, read_save, write_save

_MOVES = 60


class SelftestFailed(OSError):
    pass


def selftest() -> Iterator[str]:
    """Yields each thing as it passes."""
    yield _load_assets()
    faces = [0, 3, 5]
    thrown = throw(faces, (190, 100), 34, seed=1)
    _expect(
        [pose.top_face() for pose in thrown.at(thrown.seconds)] == faces, "the dice landed on other faces"
    )
    yield "the dice land as rolled"
    yield from map(_play_part_of, GAMES)
    yield _think_apart()
    _expect(not stood_in_for, f"pictures are missing: {', '.join(sorted(stood_in_for))}")


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelftestFailed(f"selftest failed: {otherwise}.")


def _think_apart() -> str:
    match, thinker = Match.new(game_named(next(iter(GAMES))), 2, 1, {}), Thinker()
    try:
        thought = thinker.think(partial(whole_choice, bot_named("strong", 1)), match)
        _expect(not thought.exception(), f"a bot could not think in its own process: {thought.exception()}")
    finally:
        thinker.stop()
    _expect(
        thought.result() == whole_choice(bot_named("strong", 1), match), "a bot's process chose otherwise"
    )
    return "a bot thinks in its own process"


def _load_assets() -> str:
    images, sounds = sorted(SPRITES.rglob("*.webp")), sorted(SPRITES.rglob("*.ogg"))
    _expect(images and sounds, f"there are no pictures or sounds in {SPRITES}")
    for path in images:
        original(path.relative_to(SPRITES).with_suffix("").as_posix())
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # the mixer decodes nothing without a device
    pygame.mixer.init()
    for path in sounds:
        try:
            _expect(any(pygame.mixer.Sound(path).get_raw()), f"{path.name} is silent")
        except pygame.error as error:
            raise SelftestFailed(f"selftest failed: {path.name} does not load: {error}.") from error
    return f"{len(images)} pictures and {len(sounds)} sounds load"


def _play_part_of(name: str) -> str:
    game = game_named(name)
    match = Match.new(game, game.player_counts[-1], seed=1, options={})
    play_on(match, bot_named("steady", 1), _MOVES)
    with tempfile.TemporaryDirectory() as folder:
        write_save(Path(folder, "save.json"), Sitting.of_people(match))
        sitting = read_save(Path(folder, "save.json"))
    _expect(sitting.match.digest() == match.digest(), f"a save of {name} opened as another game")
    app = headless_app((1280, 720))
    screen = show_table(app, sitting)
    _expect(ambience_of(name).exists(), f"{name} has no ambience")
    for effect in screen.table.sounds.values():
        _expect(takes_of(effect), f"{name} lacks the sound {effect}")
    screen.open(Rulebook(game))
    picture = photograph(app)
    _expect(len({picture.get_at_mapped((x, 360)) for x in range(1280)}) > 50, f"the table of {name} is blank")
    return f"{game.title} plays {len(match.history)} moves, saves, and draws its table and rulebook"
