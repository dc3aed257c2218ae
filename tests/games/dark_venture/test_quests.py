import pytest

from tabletop.games.dark_venture.content import ISLE_FORGE
from tabletop.games.dark_venture.progress import places_for, progress
from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.story.content import BRIDGE_DOWN, WATERFALL
from tabletop.games.dark_venture.story.state import Bank, Bridge, Story
from tests.games.dark_venture.scenario import (
    CONTENT,
    CROSSROADS,
    FORD,
    INN,
    ISLE,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)

BOOTS, ROOF, BLOOD, GIANT = "Wet Your Boots", "A Roof for an Hour", "First Blood", "Giant-Killer"
VEIL = "Weeping Veil"
AN_ORE = {"ground": {INN: ["Ore 1"]}}
KING_PAST_THE_GORGE = {"road": [WATERFALL, INN], "npcs": [figure("Egg King", INN)]}
FAR_KING = {
    "isle": ISLE,
    "road": [INN, "Mask Tree", "Amber Hive"],
    "npcs": [figure("Egg King", "Amber Hive")],
}


def with_rival(hero=None, **fields):
    """No omen disturbs the next round."""
    return scenario(hero or player(), player(ULM), **fields)


def ask(query, game, name):
    [held] = [held for held in game.me.quests if held.name == name]
    view = game.match.view(0)
    return query(CONTENT, view, view.players[0], held)


@pytest.mark.rule("DV-G18", "DV-G24")
def test_satisfied_quests_are_scored_and_their_replacements_wait_a_turn():
    hero = player(at=FORD, quests=["Raise the Fallen Wall", BOOTS, "Call of the Wild"])
    game = with_rival(hero, top=["Star Iron", "Itchy Feet"])
    game.play("end-turn")

    assert (game.me.points, game.quests()) == (2, ["Raise the Fallen Wall", "Star Iron", "Itchy Feet"])
    assert game.state.decks["side"].discards == [BOOTS, "Call of the Wild"]

    fresh = with_rival(player(at=FORD), top=[BOOTS])
    fresh.end_turn()
    assert (fresh.me.points, BOOTS in fresh.quests()) == (0, True)


@pytest.mark.rule("DV-G18")
def test_extra_quests_are_kept():
    quests = [GIANT, "The Long Road", BOOTS, ROOF, BLOOD]
    game = with_rival(player(quests=quests))
    game.end_turn()

    assert game.quests() == quests


@pytest.mark.rule("DV-G34")
def test_a_deed_counts_only_while_the_quest_is_held():
    game = with_rival(player(quests=[GIANT, ROOF]), top=["Finders Keepers"], dice=[6, 6])
    game.play(f"search {TORS}")
    game.end_round()
    assert ask(progress, game, "Finders Keepers") == (0, 1, "Search a location")

    game.walk(FORD)
    game.play(f"search {TORS}")
    assert ask(progress, game, "Finders Keepers").is_complete


@pytest.mark.rule("DV-G34")
def test_progress_lasts_between_turns_but_standing_is_checked_at_the_end():
    game = with_rival(player(quests=["The Long Road", BOOTS, ROOF]))
    game.walk(FORD, INN, FORD)
    game.end_round()
    game.walk(CROSSROADS)

    assert ask(progress, game, "The Long Road") == (3, 6, "Visit 6 locations")
    assert (game.me.points, ROOF in game.quests()) == (1, True)


@pytest.mark.rule("DV-G34", "DV-G18")
def test_one_marked_quest_is_swapped_for_its_own_kind_after_the_refill():
    game = with_rival(player(quests=[GIANT, BOOTS]), top=["The Long Road", BLOOD, ROOF])
    game.play(f"swap {BOOTS}", f"keep {BOOTS}", f"swap {BOOTS}", f"swap {GIANT}")
    assert (game.ap, game.quests()) == (3, [GIANT, BOOTS])
    assert game.refusal(f"swap {ROOF}") == "DV-G18"

    game.play("end-turn")
    assert game.quests() == [BOOTS, BLOOD, "The Long Road"]
    assert game.state.decks["heroic"].discards == [GIANT]


def test_a_marked_quest_that_is_done_scores_instead():
    game = with_rival(player(at=FORD, quests=[BOOTS]))
    game.play(f"swap {BOOTS}", "end-turn")

    assert (game.me.points, game.told("quest-swapped")) == (1, [])


def test_a_quest_is_not_swapped_for_nothing():
    game = with_rival(player(quests=[BOOTS]), round=6)
    game.play(f"swap {BOOTS}", "end-turn")

    assert game.quests() == [BOOTS]


def test_the_places_that_would_advance_a_quest():
    quests = [BOOTS, "Trophy Hunter", "No Stone Unturned", "Star Iron", "Into the Crucible", "Forager"]
    game = scenario(
        player(quests=quests),
        npcs=[figure("Lantern Hog", INN), figure("Toll Knight", FORD)],
        searched=[FORD, *ISLE],
        ground={FORD: ["Ore 1"], INN: ["Wood 1"]},
        isle=ISLE,
    )

    assert [ask(places_for, game, name) for name in quests] == [
        [FORD, *ISLE], [INN], [CROSSROADS, INN], [FORD], [ISLE_FORGE], [],
    ]  # fmt: skip


@pytest.mark.rule("DV-G18")
@pytest.mark.parametrize(
    ("quest", "without", "given"),
    [
        ("There Can Be One", {"mode": "co-op"}, {"mode": "competitive"}),
        ("The Long Road", {"round": 4}, {"round": 4, "length": "long"}),
        (BOOTS, {"round": 6}, {"round": 5}),
        (BOOTS, {"road": [INN], "all_drawn": ["locations"]}, {"all_drawn": ["locations"]}),
        ("Sea Legs", {}, {"isle": ISLE}),
        ("Star-Tempered", AN_ORE, AN_ORE | {"isle": ISLE}),
        ("Star-Tempered", {"isle": ISLE}, AN_ORE | {"isle": ISLE}),
        ("Into the Crucible", {}, {"ground": {INN: ["Smelting Kiln"]}}),
        ("The Smith's Apprentice", {"ground": {INN: ["Hammer & Anvil", "Ore 1"]}}, AN_ORE | {"isle": ISLE}),
        ("Regicide", {}, {"npcs": [figure("Egg King", INN)]}),
        ("Laid at Last", {"npcs": [figure(VEIL, INN, protected=True)]}, {"npcs": [figure(VEIL, INN)]}),
        ("Regicide", FAR_KING | {"round": 5}, FAR_KING | {"round": 4}),
        ("Regicide", KING_PAST_THE_GORGE | {"story": Story(flags=[BRIDGE_DOWN])}, KING_PAST_THE_GORGE),
        (BLOOD, {"all_drawn": ["characters"]}, {}),
        ("Finders Keepers", {"all_drawn": ["items"]}, {}),
        ("Finders Keepers", {"all_drawn": ["locations"], "searched": [CROSSROADS, FORD, INN]}, {}),
        ("Forager", {"all_drawn": ["resources"]}, {}),
        ("Whittler", {"all_drawn": ["resources"]}, {}),
        ("A Token of Esteem", {}, {"mode": "co-op"}),
    ],
)
def test_no_quest_is_dealt_that_cannot_be_done(quest, without, given):
    for fields, is_dealt in ((without, False), (given, True)):
        game = with_rival(top=[quest], **fields)
        game.play("end-turn")

        assert (quest in game.quests()) == is_dealt


@pytest.mark.rule("DV-G18")
@pytest.mark.parametrize("across", [False, True])
def test_by_a_fallen_bridge_a_quest_is_dealt_only_for_the_heros_own_bank(across):
    story = Story(flags=[BRIDGE_DOWN], bridge=Bridge(banks={TORS: Bank("west", across)}))
    game = with_rival(player(at=WATERFALL), top=["Regicide"], story=story, **KING_PAST_THE_GORGE)

    game.play("end-turn")

    assert ("Regicide" in game.quests()) == across


class Errand:
    """A position with all that a quest needs, and the moves that do it."""

    def __init__(self, quest):
        self.road, self.hand, self.holding, self.npcs, self.moves = [], [], [], [], []
        for task in sorted(quest.tasks, key=lambda task: task.do == "stand"):
            for _ in range(task.count):
                self.arrange(task.do, task.what)

    def card(self, cards, label):
        """One that has no part yet."""
        taken = [*self.road, *self.hand, *self.holding, *(npc.name for npc in self.npcs), TORS, ULM]
        return next(card for card in cards if CONTENT.is_a(card, label) and card not in taken)

    def visit(self, label):
        if label in ISLE or label == CROSSROADS:
            self.moves.append(("go", label))
        else:
            self.road.append(
                self.card([card for card in CONTENT.decks["locations"] if card not in ISLE], label)
            )
            self.moves.append(("go", self.road[-1]))

    def hold(self, label):
        self.holding.append(self.card(CONTENT.item_of, label))
        return self.holding[-1]

    def meet(self, label, verb):
        # The calm come first, so that they are fought one at a time.
        cards = sorted(CONTENT.character_of, key=lambda card: CONTENT.character_of[card].temper != "calm")
        self.npcs.append(figure(self.card(cards, label), health=1, bounty=False))
        self.moves.append(f"{verb} {TORS} to {self.npcs[-1].name}")

    def arrange(self, do, what):
        match do:
            case "visit" | "stand":
                self.visit(what)
            case "search" | "rest":
                self.visit(what)
                self.moves.append(f"{do} {TORS}")
            case "kill":
                self.meet(what, "attack")
            case "recruit" | "lead":
                self.meet(what or "follower", "recruit")
            case "beat":
                self.moves.append(f"attack {TORS} to {ULM}")
            case "lay" | "introduce":
                self.hand.append(self.card(CONTENT.decks["locations" if do == "lay" else "characters"], what))
                self.moves.append(("play", self.hand[-1]))
            case "hold":
                self.hold(what)
            case "wear":
                self.moves.append(f"equip {self.hold(what)} to {TORS}")
            case "use":
                self.moves.append(("use", self.hold(what)))
            case "give":
                self.moves.append(f"give {self.hold(what)} to {ULM}")
            case "sail" | "collect":
                self.moves.append(f"sail {TORS} to {ISLE[1]}" if do == "sail" else f"collect {TORS}")
            case _:
                kind = {"smelt": "Ore", "carve": "Wood"}.get(do, "Metal")
                self.hold(kind)
                self.hold(kind)
                self.moves += [("go", ISLE_FORGE), f"{do} {self.hold(what) if what else TORS}"]


def walk_to(game, place):
    road = list(game.state.map)
    while (at := game.hero.at) != place:
        if (at in ISLE) != (place in ISLE):
            game.play(f"sail {TORS} to {place if place in ISLE else CROSSROADS}")
        else:
            game.walk(road[road.index(at) + (1 if road.index(place) > road.index(at) else -1)])


@pytest.mark.rule("DV-G18", "DV-G05")
@pytest.mark.parametrize("name", CONTENT.quests)
def test_each_quest_can_be_done_and_pays(name):
    quest = CONTENT.quests[name]
    errand = Errand(quest)
    hero = player(quests=[name], hand=errand.hand, holding=errand.holding, health=20, changes={"speed": 9})
    hero[0].beaten = [1]
    fields = {"npcs": errand.npcs, "road": errand.road, "isle": ISLE, "round": 2, "turn": Turn(0, ap=30)}
    game = scenario(hero, player(ULM, health=1), dice=[6] * 6 + [6, 6, 5, 6] * 9, **fields)
    for move in errand.moves:
        if isinstance(move, str):
            game.play(move)
        elif move[0] == "go":
            walk_to(game, move[1])
        else:
            game.play(next(each for each in game.decision.moves if (each.verb, each.piece) == move))
        game.follow_suggestions()
    game.play("end-turn")

    assert (game.me.points, game.me.heroic_done) == (quest.points, quest.kind == "heroic")


def test_no_quest_is_done_by_doing_nothing():
    game = with_rival(player(quests=list(CONTENT.quests)))
    game.play("end-turn")

    assert game.me.points == 0
