"""With reduced motion nothing travels, turns or swells, and events take as long as ever."""

from collections import Counter

import pygame
import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.tables import TITLES
from tabletop.tables.intents import Intent
from tests.app.eyes.tours import sit
from tests.app.players import Mouse

STEP = 0.04  # seconds: the shortest stride of a walk lasts for several
MOVES = 12
STREAK = 3  # a thing that changes on so many frames in a row is moving, and has not just appeared


def poses(table):
    found = {
        node: (*node.pos, *node.size, node.scale, node.angle, getattr(node, "turn", 1))
        for node in table.walk()
    }
    return found | {"dice": repr(table.tray._poses)}


def watch(person, deeds):
    """The kinds of thing that moved, the kinds of event, and the frames that it all took."""
    screen, moved, kinds, frames, streaks = person.screen, set(), set(), 0, Counter()
    before = poses(screen.table)
    for _ in deeds:
        while screen.director.is_acting or screen.table.camera.is_moving:
            screen.director.pages.clear()
            screen.director.update(STEP, bots_wait=True)
            screen.table.camera.update(STEP)
            now = poses(screen.table)
            streaks = Counter({thing: streaks[thing] + 1 for thing in now if before.get(thing) != now[thing]})
            moved |= {type(thing).__name__ for thing, streak in streaks.items() if streak >= STREAK}
            before, frames = now, frames + screen.director.is_acting
            kinds |= {screen.director.beat.event.kind} if screen.director.beat else set()
    return moved, kinds, frames


def a_lively_stretch(name):
    """A match, and its next moves, the last few of which roll dice."""
    match, bot, states, moves = Match.new(game_named(name), 2, 1, {}), bot_named("steady", 1), [], []
    play_on(match, bot, 20)
    rolled = False
    while len(moves) < MOVES or not rolled:
        states.append(match.copy())
        moves.append(bot.choose(match))
        rolled = any(beat.event.faces for beat in match.watch(moves[-1], None))
    return states[-MOVES], moves[-MOVES:]


@pytest.mark.parametrize("name", TITLES)
def test_nothing_moves_and_there_is_as_long_to_read(name):
    (match, moves), watched = a_lively_stretch(name), {}
    for reduced in (False, True):
        person = Mouse(reduced_motion=reduced, throw_dice_for_me=True)
        director = sit(person, match.copy()).director
        watched[reduced] = watch(person, (director.commit(Intent(move)) for move in moves))
    (moved, *told), (moved_reduced, *told_reduced) = watched[False], watched[True]

    assert len(moved) > 1 and moved_reduced == set()
    assert told_reduced == told


@pytest.mark.parametrize("reduced", [False, True])
def test_the_board_zooms_at_once(reduced):
    person = Mouse(reduced_motion=reduced)
    camera = sit(person, Match.new(game_named("horrified"), 1, 1, {})).table.camera

    person.key(pygame.K_PLUS)

    assert camera.zoom > 1 and camera.is_moving != reduced
