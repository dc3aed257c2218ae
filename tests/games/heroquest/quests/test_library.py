"""The campaign's ten quests, and random dungeons."""

from statistics import mean
from typing import get_args

import pytest

from tabletop.games.heroquest.content import Board
from tabletop.games.heroquest.quests.check import doubts, faults
from tabletop.games.heroquest.quests.digging import Plan
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, campaign_quest, choose_quest
from tabletop.games.heroquest.quests.quest import CAPTIVE_FIGURES, FOE_FIGURES, Goal, TrapKind
from tabletop.rules.chance import Chance
from tests.games.heroquest.quests.example import CONTENT

CAMPAIGN = [campaign_quest(CONTENT, number) for number in range(1, CAMPAIGN_LENGTH + 1)]
DIFFICULTIES = ("gentle", "normal", "hard")


def random_quest(seed, difficulty="normal"):
    return choose_quest(CONTENT, "random", difficulty, Chance.seeded(seed))


def treasure_of(quests):
    return {item for quest in quests for note in quest.notes if note.treasure for item in note.treasure.items}


def foes_of(quests):
    return [foe for quest in quests for foe in quest.foes]


@pytest.fixture(scope="module")
def dungeons():
    return [random_quest(seed, DIFFICULTIES[seed % 3]) for seed in range(500)]


class TestTheCampaign:
    @pytest.mark.parametrize("quest", CAMPAIGN, ids=lambda quest: quest.name)
    def test_each_quest_can_be_finished_and_has_a_story_and_treasure(self, quest):
        assert faults(quest, CONTENT) == doubts(quest, CONTENT) == []
        assert len(quest.notes) >= 5 and any(note.treasure for note in quest.notes)
        assert all(CONTENT.gear[item].suits(kit.hero) for kit in quest.kits for item in kit.items)

    def test_it_uses_every_monster_trap_dread_spell_artifact_and_goal(self):
        foes = foes_of(CAMPAIGN)
        assert {foe.kind for foe in foes} == set(CONTENT.monsters)
        assert {spell for foe in foes for spell in foe.spells} == set(CONTENT.dread_spells)
        assert {trap.kind for quest in CAMPAIGN for trap in quest.traps} == set(get_args(TrapKind))
        assert any(piece.trap for quest in CAMPAIGN for piece in quest.furniture)
        assert treasure_of(CAMPAIGN) >= {gear.name for gear in CONTENT.gear.values() if gear.artifact}
        assert {quest.objective.goal for quest in CAMPAIGN} == set(get_args(Goal))
        assert any(foe.only_harmed_by for foe in foes)

    def test_a_quest_needs_and_lends_only_artifacts_that_earlier_ones_give(self):
        for index, quest in enumerate(CAMPAIGN):
            brought = {item for kit in quest.kits for item in kit.items if CONTENT.gear[item].artifact}
            assert (brought | {quest.needs}) - {""} <= treasure_of(CAMPAIGN[:index])

    def test_the_first_is_the_smallest(self):
        assert len(CAMPAIGN[0].rock) > max(len(quest.rock) for quest in CAMPAIGN[1:])

    @pytest.mark.parametrize("number", [0, 11, "-1"])
    def test_there_are_no_more(self, number):
        with pytest.raises(ValueError, match="quest must be 1 to 10"):
            choose_quest(CONTENT, number, "normal", Chance.seeded(0))


class TestRandomDungeons:
    def test_five_hundred_pass_the_check(self, dungeons):
        for seed, quest in enumerate(dungeons):
            assert faults(quest, CONTENT) == doubts(quest, CONTENT) == [], seed

    def test_the_seed_decides(self):
        assert random_quest(7) == random_quest(7) != random_quest(8)

    def test_they_differ(self, dungeons):
        assert len({quest.doors for quest in dungeons}) == len(dungeons)
        assert len({quest.name for quest in dungeons}) > 150
        assert {quest.objective.goal for quest in dungeons} == set(get_args(Goal))
        assert {foe.kind for foe in foes_of(dungeons)} == set(CONTENT.monsters)

    def test_they_name_only_what_is_in_the_box(self, dungeons):
        foes, relics = foes_of(dungeons), {quest.objective.item for quest in dungeons}
        assert {foe.figure for foe in foes} <= {"", *FOE_FIGURES}
        assert {quest.captive.figure for quest in dungeons if quest.captive} == set(CAPTIVE_FIGURES)
        assert treasure_of(dungeons) - relics <= set(CONTENT.gear)

    def test_harder_ones_have_more_monsters_and_traps(self, dungeons):
        for part in ("foes", "traps"):
            gentle, normal, hard = (mean(len(getattr(q, part)) for q in dungeons[n::3]) for n in range(3))
            assert gentle < normal < hard


def test_digging_gives_up_on_a_board_whose_rooms_lie_too_far_apart():
    board = Board(["." * 26, *[".AAAA" + "." * 16 + "BBBB."] * 3, *["." * 26] * 15])

    with pytest.raises(ValueError, match="rooms that lie side by side"):
        Plan(board, 5, Chance.seeded(1))
