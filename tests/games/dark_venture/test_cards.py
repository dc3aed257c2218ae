"""Each card does what its own text says. The promises are read from the text, and measured in play."""

import re
from functools import cache, partial

import pytest

from tabletop.games.dark_venture import dice
from tabletop.games.dark_venture.content import STATS, cards_of
from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    FORGE,
    INN,
    ISLE,
    TORS,
    figure,
    player,
    scenario,
)

DUMMY, KNIGHT = "Orpal Bonepicker 1", "Toll Knight"  # both have POWER 4, and start no fight
PLAIN = "Ether Rider"  # whose own ability shows only after a kill
I_AM_FIRST = [6, 6, 1, 1]
ENEMIES = [card for card in CONTENT.characters.values() if card.role == "enemy"]
ONE_OF = {"Ghosts": "Little Wick", "Beasts": "Horse", "Eggmen": "Eggman Soldier"}
ONE_OF |= {"Dhargon": "Dhargon Egg 1", "Bohmerk": "Bohmerk Glut 1"}
PROMISES = {
    "pierce": r"ignores? (\d) armour",
    "rest": r"[Hh]eals? (\d) more when",
    "mend": r"[Hh]eals? (\d) at the start",
    "feast": r"[Hh]eals? (\d) after a kill",
    "boat": r"boat costs (\d) AP less",
}


def each_of(kinds):
    return pytest.mark.parametrize("kind", list(kinds), ids=lambda kind: kind.name)


def promised(text, measures):
    found = {key: re.search(PROMISES.get(key, rf"([+-]\d) {key}"), text) for key in measures}
    return {key: int(match[1]) if match else 0 for key, match in found.items()}


def after(moves, hero, **fields):
    game = scenario(hero, **fields)
    game.play(*(move.format(hero[0].hero) for move in moves))
    return game


def duel(hero, foe, move="attack {} to {foe}", **fields):
    """The hero acts, and then the foe, before any follower. Both roll 12."""
    order = [6, 6, 1, 1, 3, 3] if hero[0].follower else I_AM_FIRST
    moves = [f"attack {{}} to {foe.name}", move.replace("{foe}", foe.name)]
    return after(moves, hero, npcs=[foe], dice=[*order, 6, 6, 6, 6], **fields)


def damage(game):
    return [event.amount for event in game.told("hurt")]


def measure(hero):
    """Every number that a card may change, for the player that `hero(**fields)` gives."""
    game = scenario(hero())
    stats = {stat.upper(): game.attribute(game.me.hero, stat) for stat in STATS}
    blows = duel(hero(health=9), figure(DUMMY, health=99, max_health=99))
    shielded = duel(hero(), figure(KNIGHT, wearing=["Wooden Shield 9"]), upgrades={"Wooden Shield 9": 3})
    stranger = "Horse" if game.me.follower == "Eggman Soldier" else "Eggman Soldier"
    recruiting = after([f"recruit {{}} to {stranger}"], hero(), npcs=[figure(stranger)])
    return stats | {
        "attack": damage(blows)[0] - 12 - stats["POWER"],
        "armour": 12 + 4 - damage(blows)[1],
        "pierce": damage(shielded)[0] - damage(blows)[0] + 4,
        "first strike": blows.rolls[0][1] - stats["SPEED"],
        "to flee": duel(hero(), figure(DUMMY), f"flee {{}} to {FORD}").rolls[-1][1] - stats["SPEED"],
        "to search": after(["search {}"], hero()).rolls[0][1] - stats["MIND"],
        "to collect": after(["collect {}"], hero()).rolls[0][1] - stats["LUCK"],
        "to recruit": recruiting.rolls[0][1] - stats["MIND"],
        "rest": after(["rest {}"], hero()).rolls[0][1] - 2,
        "mend": scenario(hero(health=1), phase="turn-start").hero.health - 1,
        "feast": duel(hero(health=1), figure(DUMMY, health=1)).hero.health - 1,
        "boat": after([f"sail {{}} to {FORGE}"], hero(), isle=ISLE).ap - 1,
    }


@cache
def plain():
    return measure(partial(player, PLAIN))


def gains(**fields):
    return {key: amount - plain()[key] for key, amount in measure(partial(player, PLAIN, **fields)).items()}


@pytest.mark.rule("DV-G22", "DV-G19", "DV-18")
@each_of(item for item in CONTENT.items.values() if item.modifiers)
def test_the_bonuses_of_each_item(kind):
    card = cards_of(kind)[:1]
    found = gains(wearing=card) if kind.slot else gains(holding=card)

    assert found == promised(kind.text, found)
    assert not kind.slot or not any(gains(holding=card).values())


@each_of(item for item in CONTENT.items.values() if item.bane or "against" in item.text)
def test_each_weapon_with_a_bane(kind):
    more, faction = re.search(r"(\d) more against (\w+)", kind.text).groups()
    dealt = [damage(duel(player(wearing=[kind.name]), figure(foe)))[0] for foe in (DUMMY, ONE_OF[faction])]

    assert dealt[1] - dealt[0] == int(more)


@pytest.mark.rule("DV-G21")
@each_of(card for card in CONTENT.characters.values() if card.role == "hero")
def test_the_ability_of_each_hero(kind):
    found = measure(partial(player, kind.name))

    assert found == promised(kind.text, found) | dict(
        zip(map(str.upper, STATS), kind.attributes, strict=True)
    )


@each_of(card for card in CONTENT.characters.values() if card.role == "follower" or card.aura)
def test_what_each_follower_gives_its_hero_while_with_it(kind):
    found = gains(follower=kind.name)

    assert found == promised(kind.text, found)


def test_a_follower_elsewhere_gives_nothing():
    assert scenario(player(follower=figure("Little Wick", FORD))).attribute(TORS, "luck") == 6


@pytest.mark.rule("DV-G21", "DV-G30", "DV-16")
@each_of(CONTENT.characters.values())
def test_each_character_comes_with_its_items_and_its_temper(kind):
    card = cards_of(kind)[0]
    hero = "Sskarra Dawnspear" if kind.faction == "Human" else TORS
    game = after([f"play {card} to {CROSSROADS}"], player(hero, hand=[card]), dice=[3, *I_AM_FIRST])

    assert game.kinds(game.figure(card).items) == re.findall(r"Starts with a (.+)\.", kind.text)
    assert bool(game.state.combat) == ("AGGRESSIVE." in kind.text)


@pytest.mark.rule("DV-G21")
@each_of(card for card in ENEMIES if card.temper != "inert")
def test_how_each_enemy_fights(kind):
    power, speed, *_ = kind.attributes
    hero = player(wearing=["Tactical Vest", "Turtle Shield"])
    game = duel(hero, figure(cards_of(kind)[0], health=99, max_health=99))
    dealt, taken = damage(game)
    found = {
        "armour": 15 - dealt,
        "pierce": taken - (12 + power - 4),
        "first strike": game.rolls[1][1] - speed,
    }

    assert found == promised(kind.text, found)


@pytest.mark.rule("DV-G21")
@each_of(ENEMIES)
def test_what_each_enemy_drops(kind):
    game = duel(player(), figure(cards_of(kind)[0], health=1), top=["Ore 1", "Arc Lance"])
    drops = {"resource": "Ore 1", "item": "Arc Lance"}

    assert game.state.ground.get(CROSSROADS, []) == [
        drops[word] for word in re.findall(r"Drops 1 (\w+)", kind.text)
    ]


@pytest.mark.rule("DV-G21")
def test_the_horse_makes_one_free_move_in_a_turn():
    game = scenario(player(follower="Horse"))
    game.walk(FORD)
    assert game.ap == 3
    game.walk(INN)
    assert game.ap == 2

    assert after([f"move-alone {{}} to {FORD}"], player(follower="Horse")).ap == 2


@pytest.mark.rule("DV-09", "DV-G17", "DV-G22")
@each_of(item for item in CONTENT.items.values() if "Discard to heal" in item.text)
def test_each_item_that_heals(kind):
    card, count = cards_of(kind)[0], int(re.search(r"(\d)d6", kind.text)[1])
    assert scenario(player(holding=[card])).refusal(f"use {card} to {TORS}") == "DV-09"
    game = after(
        [f"use {card} to Horse"], player(holding=[card], follower=figure("Horse", health=1)), dice=[3] * 9
    )

    assert (game.figure("Horse").health, game.hero.items, game.ap) == (1 + 3 * count, [], 2)


@pytest.mark.rule("DV-G22")
@pytest.mark.parametrize(
    ("card", "stat"), [("Foxbone Tincture 1", "speed"), ("Gorgon Berry Tonic 1", "power")]
)
def test_a_tonic_lasts_for_one_combat(card, stat):
    game = after([f"use {card}"], player(holding=[card]), npcs=[figure(DUMMY, health=1)], dice=I_AM_FIRST)
    assert game.attribute(TORS, stat) == 3

    game.play(f"attack {TORS} to {DUMMY}")
    assert game.attribute(TORS, stat) == 6
    game.follow_suggestions()
    assert game.hero.boosts == {}


@pytest.mark.rule("DV-G22")
def test_a_rift_crystal_leads_anywhere_and_out_of_a_fight():
    hero = player(holding=["Rift Crystal 1"], follower="Little Wick")
    game = duel(hero, figure(DUMMY), f"use Rift Crystal 1 to {FORGE}", isle=ISLE)

    assert (game.hero.at, game.figure("Little Wick").at, game.hero.items) == (FORGE, FORGE, [])
    assert (game.state.combat, game.ap) == (None, 2)


def test_a_thunder_gourd_is_thrown_in_combat_and_ignores_armour():
    knight, throw = figure(KNIGHT, wearing=["Turtle Shield"]), f"use Thunder Gourd 1 to {KNIGHT}"
    assert scenario(player(holding=["Thunder Gourd 1"]), npcs=[knight]).refusal(throw) == "DV-09"
    game = duel(player(holding=["Thunder Gourd 1"]), knight, throw)

    assert (damage(game), game.me.points) == ([24], 1)


def test_the_items_that_give_ap_mind_and_cards():
    def used(card):
        return after(
            [f"use {card}"],
            player(holding=[card]),
            top=["Ore 1", "Wood 1", "Ore 2", "Mask Tree", "Amber Hive"],
        )

    assert used("Bottled Noon").ap == 3 - 1 + 3
    assert used("Owl's Milk").attribute(TORS, "mind") == 5
    assert used("Mapmaker's Moth").me.cards == ["Amber Hive", "Mask Tree"]
    assert used("Meteor Magnet").hero.items == ["Ore 1", "Ore 2", "Wood 1"]
    assert (
        scenario(player(holding=["Meteor Magnet"]), all_drawn=["resources"]).refusal("use Meteor Magnet")
        == "DV-G24"
    )


def test_the_odds_that_are_shown():
    view = scenario(npcs=[figure(KNIGHT, wearing=["Turtle Shield"])]).state
    hero, knight = view.hero(0), view.figures[KNIGHT]
    collecting, blow = dice.collect_roll(CONTENT, view, hero), dice.damage_odds(CONTENT, view, hero, knight)

    assert (str(collecting), collecting.chance) == ("2d6 + 8, 11 or more", pytest.approx(35 / 36))
    assert dice.search_roll(CONTENT, view, hero).chance == pytest.approx(1 / 2)
    assert (min(blow), max(blow), blow[8]) == (3, 13, pytest.approx(1 / 6))
