from collections import Counter

import pytest

from tabletop.games.horrified.monsters.mummy import Tablet, joined
from tabletop.rules.chance import Chance
from tests.games.horrified.scenario import CONTENT, hero, scenario

SOLVED = (0, 1, 2, 3, 4, 5, 6)
OPENING = (0, 4, 5, 6, 1, 2, 3)


def at_museum(spots, face_down=(), holding=("Wine",), **fields):
    tablet = Tablet(list(spots), list(face_down))
    return scenario(hero("Mayor", "Museum", holding=holding), monsters=["Mummy"], tasks=[tablet], **fields)


def slides_to_solve():
    slides, frontier = {SOLVED: 0}, [SOLVED]
    for spots in frontier:
        gap = spots.index(0)
        for spot in range(7):
            slid = list(spots)
            slid[gap], slid[spot] = slid[spot], 0
            if joined(spot, gap) and tuple(slid) not in slides:
                slides[tuple(slid)] = slides[spots] + 1
                frontier.append(tuple(slid))
    return slides


@pytest.mark.rule("HO-64")
def test_the_36_openings_need_11_to_15_moves():
    openings = {tuple(CONTENT.monsters["Mummy"].new_task(Chance.seeded(seed)).spots) for seed in range(500)}
    slides = slides_to_solve()

    assert all(spots[0] == 0 and sorted(spots[1:4]) == [4, 5, 6] for spots in openings)
    assert Counter(slides[spots] for spots in openings) == {11: 2, 12: 12, 13: 12, 14: 6, 15: 4}


@pytest.mark.rule("HO-64", "HO-65")
def test_a_yellow_item_buys_its_strength_in_slides_along_the_grooves():
    game = at_museum(OPENING, holding=["Wine", "Dart"])

    game.play("advance Mummy")
    assert game.refusal("pick Dart") == "HO-65"
    game.choose("Wine")
    game.play("slide Scarab 4 to Centre")
    assert {move.piece for move in game.decision.moves} == {"Scarab 3", "Scarab 4", "Scarab 5", ""}
    assert game.refusal("slide Scarab 6 to Spot 1") == "HO-65"
    game.play("slide Scarab 3 to Spot 1")

    assert (game.task("Mummy").spots, game.decision.topic) == ([4, 3, 5, 6, 1, 2, 0], "action")


@pytest.mark.rule("HO-65")
def test_the_tablet_is_at_the_museum():
    game = scenario(hero("Mayor", "Lamp", holding=["Wine"]), monsters={"Mummy": "Lamp"})

    assert game.refusal("advance Mummy") == "HO-65"


@pytest.mark.rule("HO-65", "HO-G15")
def test_a_face_down_scarab_is_turned_up_before_it_slides_and_spare_moves_are_lost():
    game = at_museum(OPENING, face_down=[1], holding=["Crucifix"])

    game.advance("Mummy", "Crucifix")
    assert game.refusal("slide Scarab 1 to Centre") == "HO-65"
    assert game.refusal("turn Scarab 2") == "HO-65"
    game.play("turn Scarab 1", "slide Scarab 1 to Centre", "done")

    assert game.task("Mummy") == Tablet([1, 4, 5, 6, 0, 2, 3], [])
    assert game.refusal("slide Scarab 1 to Spot 4") == "HO-10"


@pytest.mark.rule("HO-66")
def test_with_every_scarab_home_and_face_up_9_red_defeats_him():
    game = at_museum(SOLVED, face_down=[2], holding=["Wine", "Rifle", "Dart", "Knife"])

    assert game.refusal("defeat Mummy") == "HO-22"
    game.advance("Mummy", "Wine")
    game.play("turn Scarab 2", "defeat Mummy", "pick Rifle", "pick Dart")
    assert game.refusal("confirm") == "HO-66"
    game.play("cancel")
    game.defeat("Mummy", "Rifle", "Knife")

    assert game.outcome.won


@pytest.mark.rule("HO-67", "HO-41")
@pytest.mark.parametrize(("before", "after"), [([2], [1, 2, 3]), ([1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6])])
def test_each_power_turns_down_the_lowest_face_up_scarab(before, after):
    game = at_museum(OPENING, face_down=before, cards=["Thief"], dice=["power", "power"])

    game.end_turn()

    assert game.task("Mummy").face_down == after
