"""A random game to its end, with asides, undos, audits, and saves that are loaded and played on."""

from random import Random
from typing import Any

from soak.setups import any_match
from soak.trial import Counts
from soak.wandering import PATIENCE, aimless_move
from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE
from tabletop.storage.disk import user_folder
from tabletop.storage.saves import Sitting, encode, read_save

# The share of a game's moves that are `steady`'s, as aimless play alone seldom gets far.
_GUIDANCE = (0,) * 7 + (0.4, 0.8, 0.97)
_GUIDED_PATIENCE = 15  # times as long, at full guidance
_UNDOS, _LOADS, _AUDITS = 0.03, 0.02, 0.25  # for each move


def play_a_game(name: str, random: Random, counts: Counts) -> None:
    match, guide = any_match(name, random), bot_named("steady", random.randrange(10**9))
    guidance = random.choice(_GUIDANCE)
    # The app watches every move and a program none, and the rules take other paths for each.
    witness = None if (match.origin.seed or 0) % 2 else lambda event: None
    patience = PATIENCE.get(name, MOST_MOVES) * (1 + _GUIDED_PATIENCE * guidance)
    while decision := match.decision:
        assert decision.moves, f"No move answers: {decision.prompt}"
        assert len(match.history) < MOST_MOVES, f"The game has stalled at: {decision.prompt}"
        giving_up = len(match.history) >= patience
        if random.random() < guidance and not giving_up:
            move = guide.choose(match)
            counts["moves by steady"] += 1
        else:
            move = aimless_move(name, decision, random, giving_up=giving_up)
        before = match.digest() if random.random() < _UNDOS else None
        match.play(move, witness)
        counts["moves"] += 1
        counts["asides"] += move.verb in match.game.aside_verbs
        if before and not match.undo_refusal():
            match.undo()
            assert match.digest() == before, f"Undoing {move} gives another position."
            counts["undos"] += 1
        if match.outcome or random.random() < _LOADS:
            match = _saved_and_loaded(match)
            counts["loads"] += 1
        if match.outcome or random.random() < _AUDITS:
            assert not match.audit(), match.audit()
    assert match.outcome
    _replay(match)
    counts.update(games=1, won=int(match.outcome.won), conceded=int(move.verb == CONCEDE))


def _saved_and_loaded(match: Match[Any]) -> Match[Any]:
    path = user_folder() / "save.json"
    path.write_bytes(encode(Sitting.of_people(match)))
    loaded = read_save(path)
    assert not loaded.notice, loaded.notice
    assert loaded.match.digest() == match.digest(), "The save holds another position."
    assert (loaded.match.history, loaded.match.undo_refusal()) == (match.history, match.undo_refusal())
    return loaded.match


def _replay(match: Match[Any]) -> None:
    """All the loading and undoing must have left no trace."""
    origin = match.origin
    assert origin.seed is not None
    straight = Match.new(match.game, origin.players, origin.seed, origin.options)
    for move in match.history:
        straight.play(move)
    assert straight.digest() == match.digest(), "Played straight through, the game ends otherwise."
