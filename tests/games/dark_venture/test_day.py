"""Rounds, Growth, omens and endings."""

import pytest

from tabletop.games.dark_venture import day
from tabletop.games.dark_venture.land import distances
from tabletop.games.dark_venture.state import Turn
from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    INN,
    MAUD,
    MINE,
    NUMBERS,
    THRONE,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)

EGG, GLUT, SLOG = "Dhargon Egg 1", "Bohmerk Glut 1", "Bohmerk Slog 1"
ROAD = (FORD, INN, MINE, THRONE)


def next_round(*npcs, **fields):
    """Of a game with no omens."""
    game = scenario(player(), player(ULM), npcs=npcs, **fields)
    game.end_round()
    return game


def npcs_of(game):
    return sorted(
        (CONTENT.kind_of(npc.name), npc.at) for npc in game.state.figures.values() if npc.seat is None
    )


def omen(name, *players, **fields):
    """A round opens with this omen, as the others of its hour have been."""
    hour = CONTENT.omens[name].hour
    others = [each.name for each in CONTENT.omens.values() if each.hour == hour and each.name != name]
    number = {"morning": 4, "noon": 8, "dusk": 12}[hour]
    mode = "co-op" if len(players) > 1 else "solo"
    fields = {"length": "long", "round": number, "omens": others, "road": ROAD, "mode": mode} | fields
    return scenario(*players, phase="round-start", **fields)


@pytest.mark.rule("DV-G23", "DV-G06")
def test_a_round_is_one_turn_each_from_the_first_player():
    game = scenario(player(), player(ULM), player(MAUD), first=1, turn=Turn(1))
    seen = []
    for _ in range(4):
        seen.append((game.state.round, game.decision.seat))
        game.end_turn()

    assert seen == [(1, 1), (1, 2), (1, 0), (2, 1)]


@pytest.mark.rule("DV-G23", "DV-21", "DV-20")
def test_sleepers_wake_and_moods_last_a_round():
    game = next_round(
        figure(MAUD, INN, unconscious=True, wakes_in=2),
        figure("Horse", INN, unconscious=True, wakes_in=3),
        figure("Lantern Hog", INN, enraged="round"),
        figure("Toll Knight", INN, enraged="game"),
        figure(GLUT, INN, riled=True),
        figure(SLOG, INN),
        dice=[1, 1, 3, 4],
    )

    assert [game.figure(name).unconscious for name in (MAUD, "Horse")] == [False, True]
    assert [game.figure(name).enraged for name in ("Lantern Hog", "Toll Knight")] == ["", "game"]
    assert [game.figure(name).riled for name in (GLUT, SLOG)] == [False, True]


@pytest.mark.rule("DV-G23", "DV-G21")
@pytest.mark.parametrize("name", [GLUT, SLOG, "Addled Eggman"])
@pytest.mark.parametrize("die", [3, 4])
def test_a_moody_character_rolls_when_it_is_placed(name, die):
    game = scenario(player(hand=[name]), dice=[die])
    game.play(f"play {name} to {CROSSROADS}")

    assert bool(game.state.combat) == (die == 4)


@pytest.mark.rule("DV-G23", "DV-G21", "DV-39")
@pytest.mark.parametrize(
    ("name", "least", "grown"),
    [(EGG, 5, "Dhargon Collector"), (GLUT, 6, "Bohmerk Slog"), (SLOG, 6, "Bohmerk Terror")],
)
def test_eggs_hatch_and_bohmerk_grow_one_step_at_full_health(name, least, grown):
    assert name in next_round(figure(name, INN), dice=[least - 1]).state.figures
    discards = [card for card in CONTENT.character_of if CONTENT.kind_of(card) == grown]
    game = next_round(figure(name, INN, health=1, bounty=False), dice=[least, 6, 6], discards=discards)

    [new] = game.state.figures_at(INN)
    assert (CONTENT.kind_of(new.name), new.health, new.bounty) == (
        grown,
        CONTENT.characters[grown].health,
        False,
    )
    assert name in game.state.decks["characters"].discards


@pytest.mark.rule("DV-40")
def test_nothing_grows_while_every_copy_is_in_play():
    game = next_round(figure(SLOG, INN), figure("Bohmerk Terror", FORD), dice=[6])

    assert npcs_of(game) == [("Bohmerk Slog", INN), ("Bohmerk Terror", FORD)]


@pytest.mark.rule("DV-G10", "DV-G04")
def test_among_rivals_there_are_no_omens_and_npcs_stay_put():
    game = next_round(figure("Bohmerk Terror", FORD))

    assert (game.state.omens, npcs_of(game)) == ([], [("Bohmerk Terror", FORD)])


@pytest.mark.rule("DV-G04")
@pytest.mark.parametrize("name", CONTENT.omens)
def test_with_no_invader_to_move_each_omen_brings_its_own(name):
    card, game = CONTENT.omens[name], omen(name)

    assert game.state.omens[-1] == name
    assert npcs_of(game) == [(card.brings[0], {"upon": CROSSROADS, "near": FORD, "afar": THRONE}[card.lands])]
    assert bool(game.state.combat) == (card.lands == "upon")
    assert [npc.bounty for npc in game.state.figures.values() if npc.seat is None] == [False]


@pytest.mark.rule("DV-G04")
@pytest.mark.parametrize("name", [card.name for card in CONTENT.omens.values() if card.steps])
def test_an_omen_sends_the_nearest_invader_toward_the_hero(name):
    npcs = [figure(EGG, FORD), figure("Thistle Wolf", FORD), figure(GLUT, MINE), figure(SLOG, THRONE)]
    game = omen(name, npcs=npcs)
    left = max(0, 3 - CONTENT.omens[name].steps)

    assert distances(game.state, [CROSSROADS])[game.figure(GLUT).at] == left
    assert [game.figure(npc.name).at for npc in npcs if npc.name != GLUT] == [FORD, FORD, THRONE]
    assert (len(npcs_of(game)), bool(game.state.combat)) == (4, not left)


@pytest.mark.rule("DV-G04", "DV-39")
def test_a_larger_party_draws_more_invaders_and_they_go_for_the_leaders():
    players = player(points=1), player(ULM, INN, points=5), player(MAUD, THRONE, points=3)
    game = omen("The Queen Descends", *players, discards=["Bohmerk Terror"])

    assert npcs_of(game) == [("Bohmerk Terror", THRONE), ("Dhargon Brood Queen", INN)]


@pytest.mark.rule("DV-G04")
def test_omens_worsen_toward_dusk():
    def health(hour):
        return [
            CONTENT.characters[each.brings[0]].health for each in CONTENT.omens.values() if each.hour == hour
        ]

    assert sum(health("morning")) < sum(health("noon")) < sum(health("dusk"))
    hours = [day.hour(CONTENT, scenario(round=number).state) for number in range(1, 7)]
    assert hours == ["morning", "morning", "noon", "noon", "dusk", "dusk"]


@pytest.mark.rule("DV-G01", "DV-G03")
@pytest.mark.parametrize(("length", "rounds"), [("short", 6), ("long", 12)])
def test_a_solo_game_is_lost_when_its_last_round_ends(length, rounds):
    game = scenario(length=length, round=rounds - 1)
    game.end_round()
    assert game.outcome is None

    game.end_round()
    assert (game.outcome.won, game.outcome.rule, game.state.round) == (False, "DV-G03", rounds)


@pytest.mark.rule("DV-G02", "DV-G03")
@pytest.mark.parametrize("length", ["short", "long"])
def test_a_solo_game_is_won_as_soon_as_the_target_is_met(length):
    targets = {name: each.targets[0] for name, each in NUMBERS.days.items()}
    game = scenario(player(points=targets[length] - 1), length=length, npcs=[figure("Lantern Hog", health=1)])
    game.play(f"attack {TORS} to Lantern Hog")
    game.follow_suggestions()

    assert (game.outcome.won, game.outcome.winners, game.state.phase) == (True, (0,), "actions")
    assert targets["long"] > targets["short"]


@pytest.mark.rule("DV-G02", "DV-G03")
@pytest.mark.parametrize("behind", [0, 1])
def test_in_co_op_everyone_must_have_the_target_at_once(behind):
    target = NUMBERS.days["short"].targets[1]
    game = scenario(
        player(at=FORD, points=target - 1, quests=["Wet Your Boots"]),
        player(ULM, points=target - behind),
        mode="co-op",
    )
    game.play("end-turn")

    assert (game.outcome and game.outcome.winners) == (None if behind else (0, 1))


@pytest.mark.rule("DV-G02", "DV-G03")
@pytest.mark.parametrize(
    ("mine", "theirs", "winners"),
    [
        ((40, 0, 1), (39, 3, 30), (0,)),
        ((5, 1, 30), (5, 2, 1), (1,)),
        ((5, 1, 9), (5, 1, 8), (0,)),
        ((5, 1, 9), (5, 1, 9), (0, 1)),
    ],
)
def test_rivals_are_ranked_at_nightfall_by_qp_heroic_quests_and_health(mine, theirs, winners):
    players = []
    for hero, (points, heroic, health) in ((TORS, mine), (ULM, theirs)):
        players.append(player(hero, points=points, health=health))
        players[-1][0].heroic_done = heroic
    game = scenario(*players, round=6)
    game.end_turn()
    assert game.outcome is None

    game.end_turn()
    assert (game.outcome.won, game.outcome.winners) == (True, winners)


def test_conceding_loses_a_team_game_and_gives_rivals_theirs():
    team, rivals = scenario(), scenario(player(points=1), player(ULM, points=9), player(MAUD, points=2))
    team.play("concede")
    rivals.play("1: concede")

    assert (team.outcome.won, rivals.outcome.winners) == (False, (2,))
