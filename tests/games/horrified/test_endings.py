import pytest

from tabletop.games.horrified.monsters.dracula import Coffins
from tests.games.horrified.scenario import hero, scenario


@pytest.mark.rule("HO-50")
def test_everyone_wins_at_once_with_the_last_monster():
    mayor = hero("Mayor", "Crypt", holding=["Stake", "Stake"])
    game = scenario(mayor, hero("Courier", None), monsters=["Dracula"], tasks=[Coffins([])])

    game.defeat("Dracula", "Stake", "Stake")

    assert (game.outcome.won, game.outcome.winners, game.decision) == (True, (0, 1), None)
    assert game.refusal("end-turn") == "HO-50"


@pytest.mark.rule("HO-51")
@pytest.mark.parametrize(("terror", "strikes", "rule"), [(5, 2, None), (6, 1, "HO-51")])
def test_everyone_loses_at_once_when_terror_reaches_7(terror, strikes, rule):
    game = scenario(hero("Mayor", "Crypt"), terror=terror, cards=["The Enthralled"], dice=["hit"])

    game.end_turn()

    assert len(game.told("struck")) == strikes
    assert (game.outcome and game.outcome.rule) == rule


@pytest.mark.rule("HO-52")
def test_the_last_card_leaves_one_more_hero_phase():
    game = scenario(cards=["Thief"], all_drawn=["monster_deck"])

    game.end_turn()
    assert game.outcome is None
    game.end_turn()

    assert (game.outcome.won, game.outcome.winners, game.outcome.rule) == (False, (), "HO-52")


@pytest.mark.rule("HO-52", "HO-G09")
def test_break_of_dawn_puts_off_an_empty_deck():
    game = scenario(hero("Mayor", perks=["Break of Dawn"]), all_drawn=["monster_deck"])

    game.play("play Break of Dawn", "end-turn")

    assert game.outcome is None


@pytest.mark.rule("HO-G21")
def test_any_player_may_concede_between_actions():
    game = scenario(hero("Mayor", "Barn"), hero("Courier"), lying=["Rifle", "Torch"])

    game.play("pick-up Barn")
    assert game.refusal("1: concede") == "HO-G21"
    game.play("cancel", "1: concede")

    assert (game.outcome.won, game.outcome.rule) == (False, "HO-G21")
