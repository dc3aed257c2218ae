import pytest

from tabletop.games.heroquest.quests.quest import Objective
from tests.games.heroquest.scenario import CONTENT, door, foe, hero, note, scenario

pytestmark = pytest.mark.rule("HQ-A12")


def refereed(**parts):
    return scenario(hero("Elf", "K8", gold=30), referee=True, **parts)


def test_there_is_no_referee_until_the_quest_or_a_note_asks_for_one():
    game = scenario(hero("Elf", "K8"), notes=[note("P8", "search", referee=True)])
    assert game.refusal("referee gold to Elf") == "HQ-A12"

    assert game.play("search-treasure", "referee gold to Elf").decision.topic == "referee"


def test_gold_body_and_items_are_changed_by_logged_moves():
    game = refereed()

    game.play("referee gold to Elf", "grant +100", "referee gold to Elf", "grant -5")
    game.play("referee body to Elf", "grant -3", "referee body to Elf", "grant +1")
    game.play("referee item to Elf", "grant +Helmet", "referee item to Elf", "grant -Shortsword")
    game.play("referee gold to Elf", "cancel")

    assert (game["Elf"].gold, game["Elf"].body, game["Elf"].gear) == (125, 4, ["Helmet"])
    assert (len(game.told("refereed")), game.whose_turn, game.state.turn.deeds) == (6, "Elf", [])


def test_a_ruling_opens_a_door():
    game = refereed(doors=[door("E3-F3")], foes=[foe("Orc", "H3")])

    assert game.play("referee door", "grant to E3-F3").monsters == {"Orc 1": "H3"}


def test_a_ruling_moves_a_hero_to_a_room_with_no_way_in_but_not_into_rock():
    game = refereed(foes=[foe("Orc", "H3")], rock=CONTENT.board.rooms["V"])

    assert game.play("referee move to Elf", "grant to X17").at("Elf") == "K8"
    assert game.play("referee move to Elf", "grant to H3").at("Elf") == "H2"


@pytest.mark.parametrize(
    "objective", [Objective("clear", "Slay all."), Objective("fetch", "Fetch.", "Old Crown")]
)
def test_a_ruling_meets_the_objective(objective):
    game = refereed(foes=[foe("Orc", "H3")], objective=objective)

    assert game.play("referee objective", "grant").dungeon.is_met
