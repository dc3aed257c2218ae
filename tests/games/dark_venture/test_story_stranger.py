import pytest

from tabletop.games.dark_venture.land import neighbours
from tabletop.games.dark_venture.story.content import CROSSROADS
from tests.games.dark_venture.scenario import (
    CONTENT,
    CRATER,
    FORD,
    FORGE,
    INN,
    ISLE,
    MAUD,
    TORS,
    ULM,
    VESPER,
    figure,
    player,
)
from tests.games.dark_venture.storybook import BOW, KESH, PIP, STERN, entering, only

BANDIT = "Ditch Bandit 1"
HEROIC, SIDE = CONTENT.decks["heroic"][0], CONTENT.decks["side"][0]


def offered_the_gifts(*players, **fields):
    game = entering(FORGE, *players, **fields)
    game.choose("go-inside", "stand-and-watch")
    return game


@pytest.mark.rule("DV-A083", "DV-G32")
def test_the_stranger_deals_a_heroic_quest_and_one_gift_must_be_taken():
    game = offered_the_gifts()

    assert [held.kind for held in game.me.quests] == ["heroic"]
    assert game.choices == {"take-a-new-timeline", "take-a-new-destiny", "take-a-new-identity"}
    assert game.refusal("choose to leave-it-be") == "DV-A083"
    assert "take-a-new-identity" not in offered_the_gifts(**only("Horse")).choices


@pytest.mark.rule("DV-A083", "DV-X23")
def test_a_new_timeline_lays_the_map_afresh_and_the_players_put_the_pieces_back_in_turn():
    game = offered_the_gifts(
        player(follower=PIP, holding=["Royal Spoon"]),
        player(ULM),
        road=[FORD, BOW, STERN],
        npcs=[figure(BANDIT, STERN, health=5)],
        ground={FORD: ["Arc Lance"]},
        searched=[FORD],
    )
    ap, read = game.ap, game.pages_read

    game.choose("take-a-new-timeline")
    assert (game.state.map, game.state.isle) == ({CROSSROADS: (0, 0)}, ISLE)
    while game.decision.topic == "story-cell":
        game.play(next(move for move in game.decision.moves if move.target != "1,0"))
    game.play("0: pick Arc Lance", f"0: pick Arc Lance to {CRATER}", f"1: pick {TORS}")
    game.play(f"1: pick {TORS} to {FORD}", f"0: pick {ULM}", f"0: pick {ULM} to {BOW}")
    game.play(f"1: pick {BANDIT} to {CROSSROADS}")

    state = game.state
    assert set(state.map) == {CROSSROADS, FORD, BOW, STERN} and state.map[FORD] != (1, 0)
    assert STERN in neighbours(state, BOW)
    assert {name: each.at for name, each in state.figures.items()} == {
        TORS: FORD,
        PIP: FORD,
        ULM: BOW,
        BANDIT: CROSSROADS,
    }
    assert (state.ground, state.searched, game.hero.items) == ({CRATER: ["Arc Lance"]}, [], ["Royal Spoon"])
    assert (game.points, game.ap, game.decision.topic) == (3, ap, "action")
    assert game.pages_read == read and state.story.has("083") and game.figure(BANDIT).health == 5


@pytest.mark.rule("DV-A083")
def test_aggressive_characters_attack_once_the_new_timeline_is_laid():
    game = offered_the_gifts(player(MAUD), road=[INN], npcs=[figure("Orpal Wanderer 1", INN)])
    game.choose("take-a-new-timeline")

    game.play(f"pick {INN} to 0,1", f"pick {MAUD} to {INN}")
    assert not game.told("combat-began")
    game.play(f"pick Orpal Wanderer 1 to {INN}")

    assert game.state.combat.foes == ["Orpal Wanderer 1"]


@pytest.mark.rule("DV-A083", "DV-X23")
def test_a_new_destiny_swaps_any_quests_kind_for_kind():
    game = offered_the_gifts(player(quests=[HEROIC, SIDE]), player(ULM))
    dealt = game.quests()[-1]

    game.choose("take-a-new-destiny")
    assert game.match.imagine(1, 3).audit() == []
    game.play(f"pick {HEROIC}", f"pick {SIDE}", "confirm")

    assert [held.kind for held in game.me.quests] == ["heroic", "heroic", "side"]
    assert set(game.quests()) & {HEROIC, SIDE, dealt} == {dealt}
    assert game.points == 2


@pytest.mark.rule("DV-A083", "DV-X23")
@pytest.mark.parametrize(("health", "kept"), [(20, 20), (38, 34)])
def test_a_new_identity_swaps_the_hero_and_its_starting_items_and_keeps_the_rest(health, kept):
    sword = "Notched Sword 1"
    maud = player(MAUD, follower=PIP, kit=[sword], holding=["Ore 1"], health=health, changes={"luck": 1})
    game = offered_the_gifts(maud, ground={FORD: [sword]}, **only(KESH, VESPER, "Horse"))
    items = len(game.state.decks["items"].pile)

    game.choose("take-a-new-identity")
    assert game.offered("pick") == {(KESH, ""), (VESPER, "")}
    game.play(f"pick {KESH}")

    hero = game.hero
    assert (hero.name, hero.at, hero.health, hero.max_health) == (KESH, FORGE, kept, 34)
    assert (hero.items, hero.equipped) == (["Glass Dagger", "Ore 1"], ["Glass Dagger"])
    assert (game.attribute(KESH, "luck"), game.me.follower, game.points) == (5, PIP, 2)
    assert MAUD not in game.state.figures and len(game.state.decks["characters"].pile) == 3
    assert not game.state.ground and len(game.state.decks["items"].pile) == items


@pytest.mark.rule("DV-A083", "DV-G24")
def test_a_starting_item_is_taken_back_even_from_a_hand():
    sword = "Notched Sword 1"
    game = offered_the_gifts(player(MAUD, kit=[sword]), player(ULM, hand=[sword]), **only("Pale Duchess"))

    game.choose("take-a-new-identity")

    [replacement] = game.seat(1).cards
    assert replacement != sword
