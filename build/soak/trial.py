"""One numbered trial of the soak, which depends on nothing but its part, game and number."""

import os
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import NamedTuple
from unittest import mock

from tabletop.storage.scribe import wait_for_writes

Counts = Counter[str]
Part = Callable[[str, Random, Counts], None]  # given a game's name; it raises if anything is amiss


class Verdict(NamedTuple):
    counts: Counts
    seconds: float  # of the processor
    failure: str


@dataclass(frozen=True)
class Trial:
    part: Part
    game: str
    number: int

    def run(self) -> Verdict:
        """In a user's folder of its own."""
        counts, began, failure = Counts(), process_time(), ""
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, TABLETOP_HOME=home):
            try:
                self.part(self.game, Random(f"{self.game} {self.number}"), counts)
            except Exception:
                failure = f"{traceback.format_exc()}To repeat it: python build/dev.py soak {self._call()}"
            wait_for_writes()
        return Verdict(counts, process_time() - began, failure)

    def _call(self) -> str:
        part = self.part.__module__.rpartition(".")[2]
        return f"{part} --game {self.game} --first {self.number} --trials 1"
