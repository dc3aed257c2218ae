"""One whole game in words, so that a change to a rule or a sentence shows as a diff.

After a change that is meant, write it again with `python -m tests.games.horrified.test_transcript`.
"""

from pathlib import Path

from tabletop.rules.match import Match
from tests.games.horrified.scenario import GAME
from tests.games.wandering import wander

TRANSCRIPT = Path(__file__).with_name("transcript.txt")


def transcript():
    match = Match.new(GAME, 3, 11, {"monsters": ["dracula", "frankenstein", "creature", "wolf-man"]})
    lines = []
    for move in wander(match, 11):
        lines.append(f"> {move}")
        match.play(move, lambda event: lines.append(f"    {event.text} ({event.rule})"))
    return "\n".join(lines) + "\n"


def test_a_seeded_game_reads_as_it_did():
    assert transcript() == TRANSCRIPT.read_text(encoding="utf-8")


if __name__ == "__main__":
    TRANSCRIPT.write_text(transcript(), encoding="utf-8", newline="\n")
