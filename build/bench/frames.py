"""How long frames take at a crowded table, and in a bare pygame loop."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from time import perf_counter

import pygame
from pygame import Surface, Vector2

from bench.positions import replayed
from bench.window import Driver, full_window
from desktop import Point
from tabletop.app.loop import FRAMES_A_SECOND
from tabletop.bots import bot_named
from tabletop.bots.thinker import whole_choice
from tabletop.scene.pieces import Standee
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import Settings
from tabletop.tables.intents import Intent

DRAG, DICE, ZOOM, MOVE, THOUGHT = "drag", "dice", "zoom", "move", "thought"
_FRAMES = 400  # of each kind, at least
_SPRITES, _SPRITE_SIZE = 150, (80, 120)
_NOTCHES = (1, 2, 2, -1, -4)  # of the wheel: in to the closest view, and out again


def bare_loop(size: Point) -> list[float]:
    window, chance, clock = full_window(size), random.Random(1), pygame.Clock()
    screen = window.get_surface()
    backdrop, sprite = screen.copy(), Surface(_SPRITE_SIZE, pygame.SRCALPHA)
    backdrop.fill("brown")
    sprite.fill((200, 180, 90, 160))
    places = [
        (chance.randrange(size[0] - sprite.width), chance.randrange(size[1] - sprite.height))
        for _ in range(_SPRITES)
    ]
    times = []
    for _ in range(_FRAMES):
        clock.tick(FRAMES_A_SECOND)
        began = perf_counter()
        pygame.event.clear()
        screen.blit(backdrop)
        for place in places:
            screen.blit(sprite, place)
        window.flip()
        times.append(perf_counter() - began)
    return times


def at_the_table(size: Point, name: str, seed: int, moves: list[str]) -> dict[str, list[float]]:
    """Nothing is warmed up: each picture is paid for in the frame that first needs it."""
    driver = Driver(size, Settings(throw_dice_for_me=True))
    driver.app.sit_down(Sitting.of_people(replayed(name, seed, moves)))
    driver.settle()
    times: dict[str, list[float]] = defaultdict(list)
    while len(times[DICE]) < _FRAMES or len(times[MOVE]) < 2 * _FRAMES:
        if not times[DRAG] and (grip := _grip(driver)):
            times[DRAG] += _drag(driver, grip)
            times[ZOOM] += islice(_zooms(driver), _FRAMES)
            driver.frame(act=driver.screen.table.camera.show_all)
            driver.settle()
        if driver.screen.match.decision is None:
            break
        for kind, seconds in _move(driver):
            times[kind].append(seconds)
    driver.app.sit_down(Sitting.of_people(replayed(name, seed, moves)))
    driver.settle()
    times[THOUGHT] += islice(_thoughts(driver), _FRAMES)
    driver.app.quit()
    return dict(times)


def _grip(driver: Driver) -> Vector2 | None:
    """A point on a standee that can be moved now."""
    screen = driver.screen
    for node in screen.table.walk():
        if isinstance(node, Standee) and node.piece and screen.hand.gestures.targets(node.piece):
            at = Vector2(node.screen_rect().center)
            if screen.control_at(at) is node:
                return at
    return None


def _drag(driver: Driver, start: Vector2) -> Iterator[float]:
    """Round and about the board, at a hand's speed, and then put back."""
    driver.frame(driver.mouse(pygame.MOUSEMOTION, start), driver.mouse(pygame.MOUSEBUTTONDOWN, start))
    for step in range(1, _FRAMES + 1):
        at = start.lerp(_wandering(driver, step), min(1, step / 30))
        yield driver.frame(driver.mouse(pygame.MOUSEMOTION, at))
    assert driver.screen.hand.is_carrying
    driver.frame(*driver.key(pygame.K_ESCAPE), driver.mouse(pygame.MOUSEBUTTONUP, start))


def _wandering(driver: Driver, step: int) -> Vector2:
    board = driver.screen.table.camera.screen_rect()
    return board.center + Vector2(math.sin(step / 31) * board.width, math.sin(step / 19) * board.height) * 0.4


def _zooms(driver: Driver) -> Iterator[float]:
    """Each lasts until the picture is sharp again."""
    board, chance = driver.screen.table.camera.screen_rect(), random.Random(1)
    for notches in cycle(_NOTCHES):
        at = Vector2(chance.uniform(board.left, board.right), chance.uniform(board.top, board.bottom))
        wheel = pygame.Event(pygame.MOUSEWHEEL, precise_y=notches)
        yield driver.frame(driver.mouse(pygame.MOUSEMOTION, at), wheel)
        yield from driver.frames_until_still()


def _move(driver: Driver) -> Iterator[tuple[str, float]]:
    """A person makes `steady`'s move. Every frame that draws counts, until the table is still again."""
    screen = driver.screen
    first, *rest = whole_choice(bot_named("steady", 0), screen.match)[0]
    yield MOVE, driver.frame(act=partial(screen.commit, Intent(first)))
    for move in rest:
        yield MOVE, driver.frame(act=partial(screen.commit, Intent(move)))
    while True:
        for seconds in driver.frames_until_still():
            beat = screen.director.beat
            yield (DICE if beat and beat.event.faces else MOVE), seconds
        if not screen.dialogs or screen.match.decision is None:
            return
        yield MOVE, driver.frame(*driver.key(pygame.K_ESCAPE))


def _thoughts(driver: Driver) -> Iterator[float]:
    """`strong` thinks about each decision in turn, while the pointer wanders over the table."""
    screen, step = driver.screen, 0
    thinking = screen.director.thinking
    while screen.match.decision:
        yield driver.frame(act=partial(thinking.ponder, whole_choice, bot_named("strong", 0)))
        while not (answer := thinking.take()):
            step += 1
            yield driver.frame(driver.mouse(pygame.MOUSEMOTION, _wandering(driver, step)))
        for move in answer[0]:
            screen.commit(Intent(move))
        screen.director.skip()
        driver.settle()
