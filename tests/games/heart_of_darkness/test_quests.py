import pytest

from tests.games.heart_of_darkness.scenario import CONTENT, HIT, player, scenario

rule = pytest.mark.rule
# Where to stand, the deed that begins the quest, and the moves that complete it.
WAYS = {
    "Arms for the Dead": ("Swamp", "fight", ["pay Knife to {}"]),
    "The Sexton's Book": ("Graveyard", "loot", ["pay Dawn to {}"]),
    "The Mason's Mark": ("Old Well", "move Doctor to Eastern Gate", ["complete {}"]),
    "The Miner's Map": ("West Tunnel", "tunnel Doctor to East Tunnel", ["pay Whisky to {}"]),
    "The Captain's Log": ("Village", "move Doctor to Stranded Ship", ["pay Knife to {}", "discard Dawn"]),
    "What the Well Knows": ("Western Gate", "move Doctor to Heart", ["complete {}"]),
    "A Decent Burial": ("Swamp", "fight", ["complete {}"]),
    "The Hanging Tree": ("Harbor", "move Doctor to Village", ["complete {}"]),
    "The Salt Psalter": ("Causeway", "loot", ["pay Dawn to {}"]),
    "The Last Harpoon": ("Salt Marsh", "move Doctor to Whaling Station", ["pay Knife to {}"]),
    "The Tide Tables": ("Tide Pools", "loot", ["complete {}"]),
    "False Lights": ("Village", "move Doctor to Stranded Ship", ["pay Whisky to {}"]),
    "The Smugglers' Toll": ("West Tunnel", "tunnel Doctor to Sea Cave", ["pay Knife to {}", "discard Dawn"]),
    "The Widow's Nets": ("Swamp", "move Doctor to Harbor", ["complete {}"]),
    "The Sunken Choir": ("Swamp", "fight", ["complete {}"]),
    "Bones of the Whale": ("Causeway", "move Doctor to Ruins", ["complete {}"]),
}
every_quest = pytest.mark.parametrize("quest", CONTENT.quests.values(), ids=lambda quest: quest.name)


@rule("HD-79", "HD-80", "HD-G09")
@every_quest
def test_a_quest_begins_only_when_its_condition_is_met(quest):
    at, deed, _ = WAYS[quest.name]
    game = scenario(
        player("Doctor", at, quest.name),
        creatures={"Crawler 1": "Swamp"}, gates={"Eastern Gate": 1}, dice=[HIT], western=quest.western,
    )  # fmt: skip
    assert game.refusal(f"play {quest.name}") == "HD-80"

    game.play(deed, f"play {quest.name}")

    assert game.state.players[0].quests == [quest.name]


@rule("HD-82")
@every_quest
def test_a_quest_is_completed_at_its_place_for_its_price(quest):
    task, moves = quest.task, [move.format(quest.name) for move in WAYS[quest.name][2]]

    def at(location, **fields):
        doctor = player("Doctor", location, "Knife", "Dawn", "Whisky", quests=[quest.name], traps=1)
        return scenario(doctor, dice=[HIT], western=quest.western, **fields)

    assert at("Harbor").refusal(moves[0]) == "HD-82"
    assert at(task.at, creatures={"Crawler 1": task.at}).refusal(moves[0]) == "HD-43"
    if task.low_tide:
        assert at(task.at, tide="high").refusal(moves[0]) == "HD-W03"
    game = at(task.at)
    game.play(*moves)

    assert (game.me.quests, game.me.completed) == ([], [quest.name])
    assert (3 - game.actions, 3 - len(game.me.cards), 1 - game.me.traps) == (
        task.actions,
        task.cards,
        task.traps,
    )


@rule("HD-81", "HD-83", "HD-84")
def test_example_4_the_swamp_quest_from_beginning_to_benefit():
    quest = "Arms for the Dead"
    game = scenario(
        player("Doctor", "Swamp", quest, "Knife", "Pit", "Stimulant"),
        creatures={"Crawler 1": "Swamp", "Crawler 2": "Dead Forest"},
        dice=[HIT],
        difficulty="easy",
    )
    game.play("fight", f"play {quest}")
    assert game.me.hand_size == 4
    game.walk("East Tunnel", "Cave", "Old Military Complex")
    assert game.refusal(f"pay Pit to {quest}") == "HD-82"

    game.play(f"pay Knife to {quest}", "play Stimulant", "move Doctor to Dead Forest", "fight")

    assert (game.me.completed, game.dice) == ([quest], [2, 3])


@rule("HD-G31")
def test_a_deed_begins_a_quest_that_it_drew_until_the_next_main_action():
    game = scenario(player(at="Graveyard", traps=1), loot=["The Sexton's Book"])
    game.play("loot", "set-trap")
    assert "0: play The Sexton's Book" in map(str, game.decision.moves)

    game.walk("Ritual Cabin")
    assert game.refusal("play The Sexton's Book") == "HD-80"


def test_a_failed_test_costs_the_action_and_a_pass_raises_the_starting_value():
    game = scenario(player(at="Dead Forest", quests=["The Hanging Tree"]), dice=["blank", "blank", HIT])
    game.play("complete The Hanging Tree", "complete The Hanging Tree")

    assert (game.actions, game.stat("strength")) == (1, 3)


def test_benefits_make_a_tunnel_a_repair_and_the_heart_free():
    done = ["The Miner's Map", "The Mason's Mark", "What the Well Knows"]
    game = scenario(player(at="East Tunnel", completed=done), gates={"Western Gate": 1})
    game.play("tunnel Doctor to West Tunnel")
    game.walk("Ruins", "Western Gate")
    game.play("repair", "move Doctor to Heart")

    assert (game.actions, game.me.curses) == (0, [])
