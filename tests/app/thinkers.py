"""Bots that misbehave in their own process, which imports this without pygame."""

import os
import sys
import time
from pathlib import Path

from tabletop.bots import Bot


class Dawdler(Bot):
    is_slow = True

    def _decide(self, match, decision):
        time.sleep(600)


class Dropout(Bot):
    is_slow = True

    def _decide(self, match, decision):
        os._exit(1)


def darts_strength(match):
    return match.game.content.items["Dart"].strength, "pygame" in sys.modules


def is_alive(pid):
    """One that has ended, but is not yet reaped, does not count."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def wait_until(is_so, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.01)
