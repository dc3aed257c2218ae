"""What must hold of the whole storybook, found by playing every way through it."""

from collections import Counter
from random import Random

import pytest

from tabletop.games.dark_venture.story import content as data
from tabletop.games.dark_venture.story import reading
from tabletop.games.dark_venture.story.content import CROSSROADS, LEAVE, SLEEPING_THIEF, WATERFALL
from tabletop.rules.chance import Chance
from tabletop.rules.match import Match
from tests.games.dark_venture.scenario import CONTENT, GAME, ISLE, TORS, ULM, VESPER, player
from tests.games.dark_venture.storybook import (
    CHAMPION,
    Tale,
    holding_the_soul_item,
    meeting_the_hexed_hero,
    stopping_the_thief,
    tale,
)

BOOK = CONTENT.story
PLACES = [name for name in CONTENT.locations if name != CROSSROADS]
CORE = [name for name in PLACES if CONTENT.locations[name].scene]
PACK = ["Ore 1", "Wood 1", "Arc Lance"]  # enough for any price
LOW, HIGH = [1] * 30, [6] * 30
# One throw for each row of the console's table, and for each end of the roll within its first.
TABLE = [LOW, [1, 1, 1, 1, 6], [2] * 4, [3] * 4, [3, 3, 4, 4], [4] * 4, HIGH]
GAINS = (data.Score, data.Heal, data.Change, data.Item, data.Treasure, data.Resources, data.Summon)
GAINS += (data.Follower, data.Quest, data.Actions, data.Chart, data.Restock)


def laid(place, hero=VESPER, ap=20, **fields):
    """The place has been played from the hand. A rival is there to take boons, and to stop an early end."""
    game = tale(player(hero, hand=[place], holding=PACK, **fields), player(ULM), road=[], ap=ap)
    game.play(next(move for move in game.decision.moves if move.piece == place))
    game.follow_suggestions()
    return game


def arrived(place, **fields):
    game = laid(place, **fields)
    game.sail(place) if place in ISLE else game.walk(place)
    return game


def after(game, move, dice):
    """A twin in which the move has been made with these dice, and any lesser question answered."""
    position = GAME.thaw(game.match.trail.checkpoints[-1].position)
    position.chance = Chance(0, [str(face) for face in dice])
    twin = Tale(Match.at(GAME, game.match.origin, position))
    twin.play(move)
    twin.follow_suggestions()
    return twin


def errands():
    """Stories that take more than choosing and walking, each played to its last step."""
    thief = stopping_the_thief()
    thief.play(f"take {SLEEPING_THIEF} to {TORS}")
    thief.sail(CROSSROADS)
    hexed = meeting_the_hexed_hero()
    hexed.choose("promise-to-help", *["sift-the-ash"] * 3)
    soul = holding_the_soul_item()
    soul.walk(WATERFALL)
    return [thief, hexed, soul]


def explore(games):
    """Make every choice with every kind of luck, and walk about, until no page offers anything new."""
    tried = set()
    while games:
        game = games.pop(0)
        state = game.state
        if state.turn.seat or game.decision.seat:
            continue
        menu = (game.page and game.page.entry, game.hero.at, frozenset(game.choices))
        for move in game.decision.moves:
            is_walk = move.verb == "move" and CONTENT.locations[move.target].partner
            # Where a way round the starship leads depends on the pages that have been read.
            key = (menu, move.target, tuple(map(state.story.has, ("076", "078", "079"))))
            if (move.verb == "choose" or is_walk) and key not in tried:
                tried.add(key)
                games.append(after(game, move, LOW))
                if games[-1].rolls:
                    throws = TABLE[1:] if move.target == "press-the-button" else [HIGH]
                    games += [after(game, move, dice) for dice in throws]


def test_every_page_is_reached_in_play_and_every_branch_of_it_is_run(monkeypatch):
    run, follow = set(), reading.follow

    def note(scene, passage):
        run.update((id(passage), id(BOOK.pages[scene.heading])))
        return follow(scene, passage)

    monkeypatch.setattr(reading, "follow", note)

    explore([*map(arrived, PLACES), *errands()])

    unrun = [
        (page.entry, getattr(passage, "label", passage.says))
        for page in BOOK.pages.values()
        for passage in page.passages()
        if id(passage) not in run
    ]
    assert unrun == []


def test_the_book_has_the_38_entries():
    entries = {entry[:3] for entry in BOOK.pages if entry[0].isdigit()}

    assert entries == {f"{number:03}" for number in range(66, 104)}


def endings(game, place):
    """The game after each way through the scene that is open."""
    if game.page is None or game.page.place != place:
        yield game
        return
    for move in game.decision.moves:
        for dice in (LOW, HIGH) if move.target != LEAVE.name else ():
            yield from endings(after(game, move, dice), place)


@pytest.mark.rule("DV-G19", "DV-G34")
@pytest.mark.parametrize("place", CORE)
def test_a_core_scene_is_a_real_choice_for_1_to_3_qp(place):
    game = arrived(place)
    choices = [choice for choice in game.page.choices if choice.label != LEAVE.label]
    assert len({(choice.cost, choice.test, choice.hint) for choice in choices}) == len(choices) >= 2

    ends = list(endings(game, place))

    kills = [sum(event.amount for event in end.told("scored") if event.rule == "DV-G15") for end in ends]
    assert 1 <= max(end.points - more for end, more in zip(ends, kills, strict=True)) <= 3
    assert not any(page.place == place for end in ends for page in end.pages_here)


@pytest.mark.parametrize("place", [place for place in PLACES if place not in CORE] + CORE[:3])
@pytest.mark.parametrize("seed", range(2))
def test_no_loop_pays_without_end(place, seed, monkeypatch):
    """A hero with AP and health to spare goes round and round. Only the console and the ash pay twice."""
    gained, carry_out = Counter(), reading.carry_out

    def count(scene, effect):
        if isinstance(effect, GAINS) or (isinstance(effect, data.Unique) and effect.leads_to_qp):
            gained[scene.heading, id(effect)] += 1
        return carry_out(scene, effect)

    monkeypatch.setattr(reading, "carry_out", count)
    game, random = arrived(place, ap=900, health=900, max_health=900, **CHAMPION), Random(seed)
    for _ in range(150):
        moves = [move for move in game.decision.moves if move.verb in ("choose", "move", "sail", "end-turn")]
        moves = [move for move in moves if move.verb != "end-turn"] or moves or [game.decision.suggested]
        game.match.play(random.choice(moves))
        if game.outcome:
            break

    most = {"099": 3, "075": 3, "082": CONTENT.items["Ore"].count}
    assert [entry for (entry, _), times in gained.items() if times > most.get(entry, 1)] == []
