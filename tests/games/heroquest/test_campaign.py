from pathlib import Path

import pytest

import tabletop
from soak.wandering import wander
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, campaign_quest
from tabletop.games.heroquest.quests.quest import Objective
from tests.games.heroquest.scenario import CONTENT, hero, note, scenario

rule = pytest.mark.rule


def campaign(*heroes, number=1, **parts):
    def prepare(state):
        state.number = number

    parts.setdefault("notes", [note("E4", "search", letter="Z")])
    return scenario(*heroes, options={"campaign": True}, prepare=prepare, **parts)


def armoury(*heroes, **parts):
    """After a quest that is won."""
    return campaign(*heroes, **parts).play("search-treasure")


@rule("HQ-61", "HQ-62", "HQ-G07", "HQ-G15")
def test_heroes_come_to_the_next_quest_rested_with_their_gold_gear_and_potions():
    elf = hero(
        "Elf", "B2", "Helmet", "Potion of Healing (4)", "Old Key", body=1, gold=70, effects={"rock-skin": 1}
    )
    game = armoury(elf).play("done", "choose Fire", "choose Earth", "begin")

    elf = game["Elf"]
    assert (elf.body, elf.gold, elf.effects, elf.searched) == (6, 70, {}, [])
    assert (elf.gear, elf.spells) == (
        ["Shortsword", "Helmet", "Potion of Healing (4)"],
        CONTENT.elements["Earth"],
    )
    assert (game.dungeon.title, game.state.round) == (campaign_quest(CONTENT, 2).name, 1)


@rule("HQ-62", "HQ-63", "HQ-G07", "HQ-G17")
@pytest.mark.parametrize(
    ("name", "price", "suits_wizard"),
    [
        ("Dagger", 25, True),
        ("Staff", 100, True),
        ("Shortsword", 150, False),
        ("Handaxe", 200, False),
        ("Broadsword", 250, False),
        ("Longsword", 350, False),
        ("Crossbow", 350, False),
        ("Battle Axe", 450, False),
        ("Helmet", 125, False),
        ("Shield", 150, False),
        ("Chain Mail", 500, False),
        ("Bracers", 550, True),
        ("Plate Mail", 850, False),
        ("Tool Kit", 250, True),
        ("Holy Water", 400, True),
        ("Potion of Speed", 200, True),
    ],
)
def test_the_armoury_sells_at_its_price_and_buys_at_half(name, price, suits_wizard):
    game = armoury(hero("Elf", "B2", gold=3 * price - 1, gear=[]), hero("Wizard", "C2", gold=999))
    assert ("Wizard" in game.offered("buy", name)) == suits_wizard

    game.play(f"buy {name} to Elf", f"buy {name} to Elf")
    assert game.refusal(f"buy {name} to Elf") == "HQ-62"
    game.play(f"sell Elf's {name}")

    assert (game["Elf"].gear, game["Elf"].gold) == ([name], price - 1 + price // 2)


@rule("HQ-G17")
def test_artifacts_are_neither_bought_nor_sold():
    game = armoury(hero("Elf", "B2", "Orc's Bane", gold=9999))

    assert (game.refusal("sell Elf's Orc's Bane"), game.refusal("buy Spirit Blade to Elf")) == (
        "HQ-G17",
        "HQ-62",
    )


@rule("HQ-A13")
def test_each_player_shops_in_turn_and_a_gift_lets_one_shop_again():
    game = armoury(hero("Elf", "B2", gold=125), players=2)
    assert game.refusal("0: buy Helmet to Elf") == game.refusal("retire") == "HQ-A13"

    game.play("0: done", "1: give Elf's 125 gold to Dwarf", "0: buy Helmet to Dwarf", "0: done", "1: done")

    assert (game["Dwarf"].gear, game.decision.topic) == (["Shortsword", "Helmet"], "element")


@rule("HQ-71")
def test_a_dead_hero_is_followed_by_a_new_one_of_that_kind():
    game = armoury(hero("Elf", "B2"), hero("Dwarf", None))

    assert (game["Dwarf"].fate, game["Dwarf"].body, game["Dwarf"].gear) == ("", 7, ["Shortsword"])
    assert game.state.results[0].fallen == ["Dwarf"]


@rule("HQ-71")
@pytest.mark.parametrize("is_lost", [False, True])
def test_an_artifact_that_a_quest_needs_turns_up_if_it_was_lost(is_lost):
    quests = {number: campaign_quest(CONTENT, number) for number in range(1, CAMPAIGN_LENGTH + 1)}
    number, needed = next((number, quest.needs) for number, quest in quests.items() if quest.needs)

    game = armoury(hero("Elf", "B2", *[needed] * (not is_lost)), number=number - 1).play("done")

    assert sum(each.gear.count(needed) for each in game.state.heroes) == 1


@rule("HQ-G05", "HQ-A13")
def test_a_quest_that_is_given_up_is_played_afresh_without_its_prize():
    objective = Objective("fetch", "Fetch it.", "Orc's Bane")
    game = campaign(hero("Elf", "K8", "Orc's Bane", "Helmet", gold=50), number=3, objective=objective)

    game.play("concede", "done")

    assert (game.dungeon.title, game.state.results[0].verdict) == (
        campaign_quest(CONTENT, 3).name,
        "given-up",
    )
    assert (game["Elf"].gear, game["Elf"].gold) == (["Shortsword", "Helmet"], 50)


@rule("HQ-A13", "HQ-A02")
@pytest.mark.parametrize("verb", ["retire", "concede"])
def test_after_a_failure_the_heroes_may_end_the_campaign(verb):
    game = campaign(hero("Elf", "K8")).play("concede", verb)

    assert (game.outcome.won, game.outcome.reason) == (False, "The heroes have given up the campaign.")


@rule("HQ-A13")
def test_the_last_quest_wins_the_campaign():
    assert armoury(number=CAMPAIGN_LENGTH).outcome.won


def test_a_campaign_saved_in_format_1_plays_to_its_end():
    match = tabletop.load(Path(__file__).with_name("campaign-format-1.json"))
    assert (match.view(None)["number"], match.view(None)["results"][0]["verdict"]) == (2, "won")

    for move in wander(match, 1):
        match.play(move)

    assert len(match.view(None)["results"]) > 1
