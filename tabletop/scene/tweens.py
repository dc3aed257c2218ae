"""Animations as values that join in sequence or in parallel. Finishing one lands on its end."""

import math
from collections.abc import Callable, Iterable

from pygame import Vector2
from pygame.typing import Point

from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node


class Tween:
    def advance(self, dt: float) -> float | None:
        """None while it runs; once it is over, the part of `dt` that it did not need."""
        raise NotImplementedError

    def finish(self) -> None:
        self.advance(math.inf)


class Timed(Tween):
    """Calls `show` with its progress, from 0 to 1."""

    def __init__(self, seconds: float, show: Callable[[float], None]) -> None:
        self._seconds, self._show, self._elapsed = seconds, show, 0.0

    def advance(self, dt: float) -> float | None:
        self._elapsed += dt
        if self._elapsed < self._seconds:
            self._show(self._elapsed / self._seconds)
            return None
        self._show(1)
        return self._elapsed - self._seconds


class Script(Tween):
    """One tween after another. From a generator, each is made only when its turn comes."""

    def __init__(self, tweens: Iterable[Tween]) -> None:
        self._tweens = iter(tweens)
        self._current: Tween | None = None

    def advance(self, dt: float) -> float | None:
        while tween := self._current or next(self._tweens, None):
            left = tween.advance(dt)
            if left is None:
                self._current = tween
                return None
            self._current, dt = None, left
        return dt


class Together(Tween):
    def __init__(self, tweens: Iterable[Tween] = ()) -> None:
        self.running = list(tweens)

    def advance(self, dt: float) -> float | None:
        tweens, self.running = self.running, []
        lefts = [tween.advance(dt) for tween in tweens]
        self.running += [tween for tween, left in zip(tweens, lefts, strict=True) if left is None]
        return None if self.running else min((left for left in lefts if left is not None), default=dt)


def sequence(*tweens: Tween) -> Tween:
    return Script(tweens)


def together(*tweens: Tween) -> Tween:
    return Together(tweens)


def motion(seconds: float, show: Callable[[float], None]) -> Tween:
    """With reduced motion it is at its end from the start, and rests there for as long."""
    return Timed(seconds, lambda progress: show(1 if comfort.reduced_motion else progress))


def pause(seconds: float) -> Tween:
    return Timed(seconds, lambda progress: None)


def call(action: Callable[[], object]) -> Tween:
    def once(progress: float) -> None:
        action()

    return Timed(0, once)


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def change(node: Node, seconds: float, **ends: float) -> Tween:
    """Take numbers such as `alpha` or `scale` from whatever they are when it starts."""
    starts: dict[str, float] = {}

    def show(progress: float) -> None:
        for name, end in ends.items():
            start = starts.setdefault(name, getattr(node, name))
            is_there = progress == 1 or (comfort.reduced_motion and name != "alpha")
            setattr(node, name, end if is_there else start + (end - start) * ease(progress))

    return Timed(seconds, show)


def glide(node: Node, to: Point, seconds: float, hop: float = 0) -> Tween:
    starts: list[Vector2] = []

    def show(progress: float) -> None:
        if not starts:
            starts.append(node.pos.copy())
        lift = hop * 4 * progress * (1 - progress)
        node.pos = Vector2(to) if progress == 1 else starts[0].lerp(to, ease(progress)) - (0, lift)

    return motion(seconds, show)


def lunge(node: Node, to: Point, hop: float = 0) -> Tween:
    """There and back."""
    home = node.pos.copy()
    return sequence(glide(node, home if comfort.reduced_motion else to, 0.15, hop), glide(node, home, 0.19))


def shake(node: Node, seconds: float = 0.4) -> Tween:
    def show(progress: float) -> None:
        node.angle = 9 * math.sin(progress * math.tau * 3) * (1 - progress)

    return motion(seconds, show)


def vanish(node: Node, seconds: float = 0.25) -> Tween:
    return sequence(change(node, seconds, alpha=0), call(node.remove))
