"""Any input at any frame is safe."""

import random

import pygame
import pytest
from pygame import Vector2

from tabletop.app.match.screen import MatchScreen
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES
from tests.app.following import assert_picture_is_the_view
from tests.app.players import Mouse

KEYS = [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_PAGEDOWN),
    *(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE),
    *(pygame.K_e, pygame.K_u, pygame.K_t, pygame.K_m, pygame.K_PLUS, pygame.K_MINUS, pygame.K_BACKSPACE),
    *(pygame.K_1, pygame.K_3),
]
OPTIONS = {
    "horrified": [
        {"monsters": ["dracula", "mummy", "frankenstein"]},
        {"monsters": ["creature", "wolf-man", "invisible-man"]},
    ],
    "heart-of-darkness": [{"variant": "western-shores"}, {"campaign": True}, {"open_hands": True}],
    "heroquest": [{"quest": 4}, {"campaign": True}, {"quest": "random"}],
    "dark-venture": [{}, {"mode": "co-op"}, {"length": "long"}],
}


class Monkey(Mouse):
    """Mostly aims at things that answer, so that the game goes on."""

    def __init__(self, seed, **settings):
        super().__init__(**settings)
        self.random = random.Random(seed)

    def somewhere(self):
        lively = [node for node in self.nodes() if node.piece or node.targets or node.on_click]
        glowing = [node for node in lively if node.glow]
        if nodes := self.random.choice([lively, glowing, glowing, []]):
            return Vector2(self.random.choice(nodes).screen_rect().center)
        return Vector2(self.random.uniform(-50, 1330), self.random.uniform(-50, 770))

    def fidget(self):
        choice, at = self.random.choice, self.somewhere()
        choice(
            [
                *[lambda: self.key(choice(KEYS))] * 5,
                *[lambda: self.click(at)] * 2,
                lambda: self.drag(at, self.somewhere()),
                lambda: self.carry(at, self.somewhere()),
                lambda: self.down(at),
                lambda: self.up(at),
                lambda: self.point(at),
                lambda: self.send(pygame.MOUSEWHEEL, precise_y=choice([-2, 0.3, 1])),
                lambda: self.send(pygame.MOUSEBUTTONDOWN, pos=self.points(at), button=3),
                lambda: self.send(pygame.WINDOWFOCUSLOST),
            ]
        )()
        self.screen.update(choice([0, 0.016, 0.1, 0.6]))
        if self.dialog and self.random.random() < 0.5:
            self.key(pygame.K_ESCAPE)

    def come_to_rest(self):
        self.send(pygame.WINDOWFOCUSLOST)
        self.screen.table.camera.show_all()
        while self.dialog:
            self.key(pygame.K_ESCAPE)
        self.screen.director.skip()
        if self.screen.table.lens_on:
            self.screen.toggle_lens()
        self.screen.director.update = lambda dt, bots_wait: None
        self.screen.update(5)
        del self.screen.director.update


def let_loose(name, seed, fidgets):
    game = game_named(name)
    monkey = Monkey(seed, pace=["normal", "instant", "fast"][seed % 3])
    players = game.player_counts[-1 - seed % len(game.player_counts)]
    options = OPTIONS.get(name, [{}])
    match = Match.new(game, players, seed, options[seed % len(options)])
    seats = [Seat(bot="steady" if seat % 2 else None) for seat in range(len(match.seat_names()))]
    monkey.app.sit_down(Sitting(match, seats))
    most_moves = 0
    for done in range(1, fidgets + 1):
        monkey.fidget()
        most_moves = max(most_moves, len(match.history))
        if not isinstance(monkey.screen, MatchScreen) or monkey.match is not match:
            monkey.app.sit_down(Sitting(match, seats))
        if done % 50 == 0:
            monkey.come_to_rest()
            assert_picture_is_the_view(monkey)
    assert most_moves, "The monkey never made a move."  # it may have undone them all since
    return match


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", TITLES)
def test_random_input_breaks_nothing_and_leaves_the_picture_true(name, seed):
    match = let_loose(name, seed, fidgets=250)

    assert match.audit() == []
