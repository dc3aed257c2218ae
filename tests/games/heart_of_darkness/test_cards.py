import pytest

from tests.games.heart_of_darkness.scenario import BLANK, HIT, ROSE, VINCE, player, scenario

rule = pytest.mark.rule
ONE = {"Crawler 1": "Cave"}


def holding(*cards, name="Doctor", at="Cave", own=(), **fields):
    return scenario(player(name, at, *cards, **dict(own)), **fields)


@rule("HD-56", "HD-63")
@pytest.mark.parametrize(("name", "damage", "dice"), [(ROSE, 0, 1), (VINCE, 0, 2), (VINCE, 1, 1)])
def test_example_2_combat_rolls_current_strength(name, damage, dice):
    game = holding(name=name, own={"strength_damage": damage}, creatures=ONE)
    game.play("fight")

    assert game.dice == [dice]


@rule("HD-60", "HD-61", "HD-62", "HD-66")
@pytest.mark.parametrize(("weapon", "dice"), [("Knife", 3), ("Revolver", 4), ("Shotgun", 5), ("Axe", 3)])
def test_one_weapon_adds_its_dice_to_the_turns_one_combat_and_is_discarded(weapon, dice):
    game = holding(weapon, "Pit", creatures=ONE)
    assert (game.refusal("fight Pit"), game.refusal(f"play {weapon}")) == ("HD-62", "HD-G29")

    game.play(f"fight {weapon}")

    assert (game.dice, game.actions, game.state.loot.discards) == ([dice], 2, [weapon])
    assert game.refusal("fight") == "HD-61"


def test_an_axe_that_hits_is_kept():
    game = holding("Axe", creatures=ONE, dice=[HIT])
    game.play("fight Axe")

    assert (game.me.cards, game.state.creatures) == (["Axe"], {})


@rule("HD-64", "HD-65", "HD-G18")
def test_hits_are_assigned_after_the_roll_and_the_guardian_keeps_its_wounds():
    creatures = dict.fromkeys(["Guardian", "Devourer 1", "Crawler 1"], "Cave")
    game = holding(creatures=creatures, guardian_health=2, dice=[HIT, HIT])
    game.play("fight", "assign Hit to Guardian", "assign Hit to Devourer 1")
    assert (list(game.state.creatures), game.state.guardian_health) == (["Guardian", "Crawler 1"], 1)
    assert game.me.strength_damage == 0

    game = holding("Shotgun", creatures=creatures, guardian_health=2, dice=[HIT] * 5)
    game.play("fight Shotgun")
    assert (game.state.creatures, game.decision.topic) == ({}, "action")


@rule("HD-69", "HD-A07")
def test_the_soldier_rerolls_a_miss_and_keeps_the_bayonet():
    game = holding(name="Soldier", creatures=ONE | {"Crawler 2": "East Tunnel"}, dice=[BLANK] * 4 + [HIT] * 2)
    game.play("fight Bayonet")
    game.walk("East Tunnel")
    assert game.refusal("fight Bayonet") == "HD-G07"
    game.play("fight")

    assert (game.dice, game.state.creatures, game.me.hand_size) == ([4, 1, 3], {}, 1)


@rule("HD-58", "HD-70", "HD-71", "HD-73")
@pytest.mark.parametrize(("card", "dice", "traps"), [("Snare", 3, 1), ("Pit", 2, 1), ("Tripwire", 1, 2)])
def test_a_trap_card_is_a_strength_test_and_is_discarded_either_way(card, dice, traps):
    game = holding(card, card, own={"traps": 8}, dice=[HIT])
    game.play(f"play {card}", f"play {card}")

    assert (game.dice, game.me.traps, game.me.hand_size, game.actions) == ([dice] * 2, 8 + traps, 1, 3)


@rule("HD-59")
def test_a_test_always_has_one_die():
    game = holding("Tripwire", name=ROSE)
    game.play("play Tripwire")

    assert game.dice == [1]


@rule("HD-72", "HD-78")
def test_the_complex_and_the_cabin_need_an_action_but_no_roll():
    game = holding("Pit", "Pit", "Dawn", "Stimulant", at="Old Military Complex", darkness=2)
    game.play("play Stimulant", "build Pit")
    assert game.refusal("build Pit") == "HD-44"
    game.walk("Dead Forest", "Cliffs", "Ritual Cabin")
    game.play("invoke Dawn")

    assert (game.dice, game.me.traps, game.state.darkness, game.actions) == ([], 1, 1, 0)


@rule("HD-74")
def test_setting_a_trap_does_nothing_to_creatures_already_there():
    game = holding(own={"traps": 1}, creatures=ONE)
    game.play("set-trap")

    assert (game.state.traps, game.state.creatures, game.me.traps) == ({"Cave": 1}, ONE, 0)


@rule("HD-57", "HD-75", "HD-76", "HD-77")
@pytest.mark.parametrize(("dice", "damage", "curses"), [([BLANK, HIT], 0, 0), ([], 2, 1)])
def test_example_3_a_ritual_is_a_sanity_test_that_curses_a_failure(dice, damage, curses):
    game = holding("Mend", name="Soldier", own={"sanity_damage": 1}, gates={"Eastern Gate": 2}, dice=dice)
    game.play("play Mend to Eastern Gate")

    assert (game.dice, game.state.gates["Eastern Gate"], len(game.me.curses)) == ([2], damage, curses)
    assert game.state.loot.discards == ["Mend"]


@pytest.mark.parametrize(("name", "dice", "curses"), [(ROSE, 5, 1), ("Priest", 3, 0)])
def test_rose_has_another_ritual_die_and_the_priest_is_never_cursed_for_failing(name, dice, curses):
    game = holding("Far Step", name=name)
    game.play("play Far Step to Ruins")

    assert (game.dice, len(game.me.curses)) == ([dice], curses)


def test_banish_kills_a_lesser_creature_within_two_paths():
    creatures = {"Guardian": "Cave", "Devourer 1": "Swamp", "Crawler 1": "Harbor"}
    game = holding("Banish", creatures=creatures, guardian_health=1, dice=[HIT])
    assert game.targets("Banish") == {"", "Devourer 1"}  # no target is its discard

    game.play("play Banish to Devourer 1")

    assert "Devourer 1" not in game.state.creatures


def test_far_step_goes_anywhere_but_the_heart():
    game = holding("Far Step", dice=[HIT])
    assert game.refusal("play Far Step to Heart") == "HD-G29"

    game.play("play Far Step to Ruins")

    assert (game.me.location, game.actions) == ("Ruins", 3)


@rule("HD-G29")
@pytest.mark.parametrize(
    "card", ["Dawn", "Bandage", "Whisky", "Charm", "Flare", "Mend", "Radio Part", "Whistle"]
)
def test_a_card_with_nothing_to_do_cannot_be_played(card):
    assert holding(card, darkness=5, hailed_in=1).refusal(f"play {card}") == "HD-G29"


@rule("HD-67", "HD-68")
def test_items_are_shown_resolved_and_discarded_for_free():
    own = {"strength_damage": 1, "sanity_damage": 2, "curses": ["Frail", "Mute"]}
    game = holding("Bandage", "Whisky", "Charm", own=own)
    game.play("play Bandage", "play Whisky", "play Charm", "discard Mute")

    assert (game.stat("strength"), game.stat("sanity"), game.me.curses, game.actions) == (2, 2, ["Frail"], 3)
    assert [event.piece for event in game.told("played")] == ["Bandage", "Whisky", "Charm"]
    assert game.state.loot.discards == ["Bandage", "Charm", "Whisky"]


def test_a_flare_pushes_a_creature_without_an_attack_but_traps_and_gates_apply():
    creatures = {"Crawler 1": "Harbor", "Crawler 2": "Eastern Gate"}
    game = holding("Flare", "Flare", at="Swamp", creatures=creatures)
    game.play("play Flare to Crawler 1", "push Crawler 1 to Swamp", "play Flare to Crawler 2")
    assert (game.me.strength_damage, game.state.gates["Eastern Gate"]) == (0, 1)

    game = holding(
        "Flare", at="Swamp", creatures=creatures, gates={"Eastern Gate": None}, traps={"Old Well": 1}
    )
    game.play("play Flare to Crawler 2")
    assert game.targets("Crawler 2") == {"Swamp", "Old Well"}
    game.play(game.decision.suggested)
    assert list(game.state.creatures) == ["Crawler 1"]


def test_the_tarot_shows_two_spawn_cards_to_rose_alone_and_may_bury_one():
    game = scenario(player(ROSE), player(), spawns=["Fog", "Lull"])
    game.play("play Tarot", "bury Fog")
    pile = game.match.imagine(0, 1).view(0).spawns.pile

    assert (pile[0], pile[-1], set(pile[1:-1])) == ("Fog", "Lull", {"?"})
    assert set(game.match.view(1).spawns.pile) == {"?"}
    assert game.refusal("play Tarot") == "HD-G07"


def test_the_compass_draws_two_and_keeps_one():
    game = holding(name=VINCE, at="Village", loot=["Axe", "Pit", "Dawn"])
    game.play("play Compass", "loot", "discard Pit", f"move {VINCE} to Stranded Ship", "loot")

    assert game.me.cards == ["Axe", "Dawn"]


def test_the_toolkit_helps_one_trap_test():
    game = holding("Pit", "Pit", name="Engineer")
    game.play("play Toolkit", "play Pit", "play Pit")

    assert game.dice == [4, 2]


@pytest.mark.parametrize(("wait", "lures"), [([], 0), (["end-turn"], 1)])
def test_soft_shoes_lure_nothing_but_lapse_with_the_turn(wait, lures):
    game = holding(name="Stowaway", creatures={"Crawler 1": "Lighthouse"})
    game.play("play Soft Shoes", *wait, "loot")

    assert len(game.told("lured")) == lures


def test_the_bag_heals_anyone_here_for_an_action():
    game = scenario(
        player(), player("Soldier", strength_damage=2), player("Priest", "Cave", strength_damage=1)
    )
    assert game.targets("Bag") == {"Soldier"}

    game.play("play Bag to Soldier")

    assert (game.stat("strength", 1), game.actions) == (2, 3)


@pytest.mark.parametrize(
    ("answers", "after"), [(["heal Doctor"], (0, 2)), (["lift Doctor", "1: discard Lame"], (1, 1))]
)
def test_the_rosary_heals_sanity_or_lifts_the_curse_that_its_bearer_chooses(answers, after):
    game = scenario(player("Priest"), player(sanity_damage=1, curses=["Frail", "Lame"]))
    game.play("play Rosary to Doctor", *answers)

    assert (game.seat(1).sanity_damage, len(game.seat(1).curses), game.actions) == (*after, 3)


@rule("HD-73")
def test_there_is_no_limit_to_the_traps_carried_or_set():
    game = scenario(player(traps=150), traps={"Village": 99})

    game.play("set-trap")

    assert (game.me.traps, game.state.traps) == (149, {"Village": 100})
