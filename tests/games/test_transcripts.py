"""One whole match of each game in words, so that a change to a rule or a sentence shows as a diff.

After a change that is meant, write them again with `python -m tests.games.test_transcripts`.
"""

from pathlib import Path

import pytest

from soak.wandering import wander
from tabletop.games import GAMES, game_named
from tabletop.rules.match import Match

OPTIONS = {
    "horrified": {"monsters": ["dracula", "frankenstein", "creature", "wolf-man"]},
    "heart-of-darkness": {"variant": "western-shores"},
    "heroquest": {"quest": 1},
    "dark-venture": {"mode": "co-op"},
}


def path_of(game):
    return Path(__file__).parent / game.replace("-", "_") / "transcript.txt"


def transcript(game):
    match = Match.new(game_named(game), 3, 11, OPTIONS[game])
    lines = []
    for move in wander(match, 11):
        lines.append(f"> {move}")
        match.play(move, lambda event: lines.append(f"    {event.text} ({event.rule})"))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_game_reads_as_it_did(game):
    assert transcript(game) == path_of(game).read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in GAMES:
        path_of(name).write_text(transcript(name), encoding="utf-8", newline="\n")
