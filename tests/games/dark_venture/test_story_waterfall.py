import pytest

from tabletop.games.dark_venture.story.content import CROSSROADS, WATERFALL
from tabletop.games.dark_venture.story.state import Story
from tests.games.dark_venture.scenario import FORD, FORGE, INN, ISLE, MAUD, TORS, ULM, VESPER, figure, player
from tests.games.dark_venture.storybook import PIP, entering, holding_the_soul_item, only, tale

CROSS, CHARM, SANCTUM = "cross-the-bridge", "finish-the-charm", "enter-the-sanctum"
SPOON, DUCHESS = "Royal Spoon", "Pale Duchess"


def at_the_gorge(*players, **fields):
    return entering(WATERFALL, *players, road=[WATERFALL, INN], **fields)


def exits(game, name=TORS):
    return {to for piece, to in game.offered("move") if piece == name}


@pytest.mark.rule("DV-L6")
@pytest.mark.parametrize(("hero", "entry"), [(VESPER, "073"), (TORS, "088")])
def test_a_warlock_reads_another_page_at_the_waterfall(hero, entry):
    assert at_the_gorge(player(hero)).pages_read == [entry]


@pytest.mark.rule("DV-A088", "DV-X17")
def test_the_other_exits_need_a_free_crossing_and_so_does_the_way_back():
    game = at_the_gorge(dice=[1, 2, 2])
    ap = game.ap
    assert game.page.choices[0].odds == pytest.approx(5 / 6)
    game.choose(CROSS)
    game.leave()
    assert exits(game) == {CROSSROADS} and game.refusal(f"move {TORS} to {INN}") == "DV-X17"

    game.choose(CROSS)
    assert exits(game) == {INN}
    game.choose(CROSS)

    assert (exits(game), game.ap, game.rolls) == ({CROSSROADS}, ap, [(1, 9, 11)] * 3)
    assert game.state.story.bridge.broken_planks == 1


@pytest.mark.rule("DV-A088", "DV-X17")
def test_four_planks_broken_by_anyone_bring_the_bridge_down_past_mending():
    game = at_the_gorge(player(), player(VESPER))
    game.choose(CROSS, CROSS, CROSS)
    game.leave()
    game.end_turn()
    game.walk(WATERFALL)

    game.choose("go-to-the-bridge", CROSS)

    assert (game.choices, exits(game, VESPER)) == (set(), {CROSSROADS})
    assert game.refusal(f"move {VESPER} to {INN}") == "DV-A088"


@pytest.mark.rule("DV-X17")
def test_hero_and_follower_each_cross_for_themselves():
    game = at_the_gorge(player(follower=PIP), dice=[6, 6])

    game.choose(CROSS)
    assert game.refusal(f"move {TORS} to {INN}") == "DV-X17"
    game.choose(CROSS, by=PIP)

    assert exits(game) == exits(game, PIP) == {INN}


@pytest.mark.rule("DV-A073", "DV-X17")
def test_the_charm_can_be_retried_and_makes_the_bridge_safe_for_everyone():
    game = at_the_gorge(player(VESPER), player(ULM), dice=[1, 1, 1, 2])
    ap = game.ap

    game.choose(CHARM, CHARM)
    assert (game.rolls, game.ap, game.choices) == ([(2, 6, 9)] * 2, ap - 2, {SANCTUM})
    game.leave()
    game.end_turn()
    game.walk(WATERFALL, INN)

    assert game.figure(ULM).at == INN and len(game.rolls) == 2


@pytest.mark.rule("DV-A073", "DV-G25")
def test_only_the_warlock_of_a_pair_can_cast_or_enter_the_sanctum():
    game = at_the_gorge(player(follower="Mumbling Apprentice"))

    assert (
        game.refusal(f"choose {TORS} to {CHARM}") == game.refusal(f"choose {TORS} to {SANCTUM}") == "DV-A073"
    )
    assert {("Mumbling Apprentice", CHARM), ("Mumbling Apprentice", SANCTUM)} < game.offered("choose")


@pytest.mark.rule("DV-A088", "DV-X17")
@pytest.mark.parametrize("flags", [[], ["bridge-safe"]])
def test_a_horse_never_crosses(flags):
    game = at_the_gorge(player(follower="Horse"), story=Story(flags=flags))
    if game.page:
        assert game.refusal(f"choose Horse to {CROSS}") == "DV-A088"
        game.leave()

    assert game.refusal(f"move Horse to {INN}") == "DV-A088"


@pytest.mark.rule("DV-X17")
def test_one_who_did_not_walk_in_chooses_a_side_and_the_boat_serves_both():
    game = tale(player(at=FORGE), road=[WATERFALL, INN], isle=list(ISLE))

    game.sail(WATERFALL)
    game.play("pick east")
    game.leave()

    assert exits(game) == {INN} and (TORS, FORGE) in game.offered("sail")


@pytest.mark.rule("DV-X17", "DV-G27")
def test_the_banks_are_one_location_for_a_fight_but_nobody_flees_over_the_bridge():
    game = at_the_gorge(npcs=[figure("Orpal Wanderer 1", WATERFALL)], dice=[6])

    game.choose(CROSS)

    assert game.offered("flee") == {(TORS, INN)}


@pytest.mark.rule("DV-A092", "DV-A073")
def test_the_sanctum_puts_a_hero_with_the_soul_item_in_an_empty_location_once():
    game = entering(WATERFALL, player(VESPER), player(ULM), road=[WATERFALL, INN, FORD], top=[MAUD])

    game.choose(SANCTUM)
    assert game.targets("") == {INN, FORD}
    game.play(f"pick to {FORD}")

    burglar, [(soul, mark)] = game.figure(MAUD), game.state.marks.items()
    assert (burglar.at, game.kinds(burglar.equipped), mark) == (FORD, ["Notched Sword"], "soul")
    assert soul in burglar.items
    game.walk(CROSSROADS, WATERFALL)
    assert SANCTUM not in game.choices


@pytest.mark.rule("DV-G32")
def test_with_no_empty_location_and_no_hero_the_soul_item_lies_in_any_other():
    game = entering(WATERFALL, player(VESPER), player(ULM), **only())

    game.choose(SANCTUM)

    assert game.state.ground == {CROSSROADS: list(game.state.marks)}


@pytest.mark.rule("DV-A084", "DV-X25", "DV-G32")
def test_the_soul_item_is_handed_over_on_entry_before_the_waterfalls_page():
    game = holding_the_soul_item()
    speed = game.attribute(VESPER, "speed")

    game.walk(WATERFALL)

    assert game.pages_read[-2:] == ["084", "073"]
    assert (game.points, game.attribute(VESPER, "mind"), game.attribute(VESPER, "speed")) == (4, 7, speed + 1)
    assert SPOON in game.state.decks["items"].discards


@pytest.mark.rule("DV-X25")
@pytest.mark.parametrize(
    ("players", "seeker"),
    [
        ([player(holding=[SPOON]), player(ULM)], 1),
        ([player(follower=figure(DUCHESS, holding=[SPOON])), player(ULM)], 0),
    ],
)
def test_neither_a_rival_nor_a_follower_can_hand_the_soul_item_over(players, seeker):
    game = at_the_gorge(*players, marks={SPOON: "soul"}, story=Story(soul_seeker=seeker))

    assert (game.pages_read, game.points) == (["088"], 0)
