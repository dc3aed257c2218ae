"""No bot cheats: each makes the same choice in two matches that its seat cannot tell apart."""

import pytest

from tabletop.bots import BOTS, Bot, bot_named
from tabletop.bots.simulation import next_move
from tabletop.games import GAMES, game_named
from tabletop.rules.match import Match

OPTIONS = {"heroquest": {"quest": "random"}}
MOVES = range(3, 130, 7)  # after which the bots are asked


def twins(name):
    """Along a game: the real match, and one with all that the deciding seat does not know dealt afresh."""
    match, guide = Match.new(game_named(name), 2, 11, OPTIONS.get(name, {})), bot_named("steady", 0)
    while match.decision and len(match.history) <= MOVES[-1]:
        if len(match.history) in MOVES:
            yield match, match.imagine(match.decision.seat, len(match.history))
        match.play(next_move(match, guide, range(len(match.seat_names()))))


def choices_that_differ(make_bot, name):
    for real, twin in twins(name):
        seat = real.decision.seat
        assert real.view(seat) == twin.view(seat)
        assert real.digest() != twin.digest()
        bots = make_bot(5), make_bot(5)
        if bots[0].choose(real) != bots[1].choose(twin) or bots[0].chance != bots[1].chance:
            yield real.history[-1]
        for other in range(len(real.seat_names())):
            if make_bot(5).choose_aside(real, other) != make_bot(5).choose_aside(
                real.imagine(other, 1), other
            ):
                yield real.history[-1]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_chooses_alike_in_matches_that_its_seat_cannot_tell_apart(bot, name):
    assert list(choices_that_differ(BOTS[bot], name)) == []


class Cheat(Bot):
    """It tries its moves on the real match, and goes by what the real dice and cards then do."""

    def _decide(self, match, decision):
        def sequel(move):
            future, stray = match.copy(), bot_named("random", 0)
            future.play(move)
            while future.decision and len(future.history) < len(match.history) + 25:
                future.play(stray.choose(future))
            return future.history[len(match.history) + 1 :][::-1]

        return max(decision.moves[:4], key=sequel)


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_that_peeks_is_caught(name):
    assert next(choices_that_differ(Cheat, name), None)


@pytest.mark.parametrize("name", GAMES)
def test_only_an_imagined_match_shows_its_whole_position(name):
    real, twin = next(twins(name))

    assert twin.imagined.state is not None
    with pytest.raises(ValueError, match="imagined"):
        real.imagined  # noqa: B018
