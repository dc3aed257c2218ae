"""The core scenes' terms and effects, and what the table and the bots are told of a page."""

import shutil

import pytest

from tabletop.assets import BOARDS
from tabletop.games.dark_venture.story import notes, pages
from tabletop.games.dark_venture.story.content import CROSSROADS, POND, WATERFALL
from tabletop.games.dark_venture.story.loading import check_storybook, load_storybook
from tabletop.games.dark_venture.story.state import (
    Bank,
    Bookmark,
    Bridge,
    Portal,
    Returning,
    Role,
    Story,
    Timeline,
)
from tabletop.games.dark_venture.story.worth import Worth, worth, worth_of_entering
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError
from tabletop.rules.moves import Move
from tests.games.dark_venture.scenario import (
    CONTENT,
    CRATER,
    FORD,
    GAME,
    INN,
    MAUD,
    TORS,
    ULM,
    VESPER,
    figure,
    player,
)
from tests.games.dark_venture.storybook import (
    BOW,
    CHAPEL,
    PIP,
    STERN,
    entering,
    holding_the_soul_item,
    meeting_the_hexed_hero,
    only,
    stopping_the_thief,
    tale,
    with_a_rival,
)

SMASH, LIPS, SIXES = "smash-him-out", "read-his-lips", [6, 6]


@pytest.mark.rule("DV-G34")
def test_each_player_has_one_try_at_a_scene_until_it_has_paid():
    game = entering(FORD, player(), player(ULM), player(VESPER))
    game.choose(SMASH)
    assert (game.hero.health, game.refusal(f"choose {TORS} to {LIPS}")) == (32, "DV-G34")
    game.end_turn()
    game.walk(FORD)
    game.choose(LIPS)
    game.end_turn()

    game.walk(FORD)

    assert [each.points for each in game.state.players] == [0, 1, 0]
    assert (game.page, game.refusal(f"choose {VESPER} to {LIPS}")) == (None, "DV-G34")


@pytest.mark.rule("DV-G34")
def test_a_scene_that_was_left_stays_on_offer_while_the_hero_stands_there():
    game = entering(FORD, *with_a_rival())
    game.leave()
    game.end_round()
    assert [(page.entry, len(page.choices)) for page in game.pages_here] == [("ford", 2)]

    game.choose(LIPS)

    assert (game.points, game.pages_here) == (1, [])


@pytest.mark.rule("DV-G25")
def test_a_pair_reads_once_and_the_first_choice_names_the_actor_for_the_rest():
    game = entering("Salt Throne", player(follower=PIP))
    assert (game.pages_read, game.page.actors) == (["throne"], (TORS, PIP))

    game.choose("sit", by=PIP)

    assert game.refusal(f"choose {TORS} to abdicate")
    game.choose("abdicate", by=PIP)
    assert (game.hero.health, game.figure(PIP).health, game.points) == (34, 14, 2)


@pytest.mark.rule("DV-G25", "DV-G13")
def test_a_hero_that_flees_into_a_scene_reads_it_with_no_ap():
    game = tale(player(), road=["Clockwork Orchard"], npcs=[figure("Toll Knight")], dice=[6, 6, 1, 1, 6, 6])
    game.play(f"attack {TORS} to Toll Knight", f"flee {TORS} to Clockwork Orchard")

    assert game.choices == {"steal-an-hour"}


@pytest.mark.parametrize(
    ("place", "choice", "poor", "rich", "left"),
    [
        ("Leech Market", "roll-up-a-sleeve", {"health": 7}, {"health": 8}, {"health": 1}),
        (
            INN,
            "feed-the-lamp",
            {"holding": ["Arc Lance"]},
            {"holding": ["Ore 1", "Ore 2"]},
            {"items": ["Ore 2"]},
        ),
        (
            "Drowned Belfry",
            "strike-the-bell-with-a-weapon",
            {"holding": ["Ore 1"]},
            {"wearing": ["Arc Lance"]},
            {"items": []},
        ),
    ],
)
def test_a_price_must_be_paid(place, choice, poor, rich, left):
    assert entering(place, player(**poor)).refusal(f"choose {TORS} to {choice}") == "DV-G19"
    game = entering(place, player(**rich))

    game.choose(choice)

    assert {name: getattr(game.hero, name) for name in left} == left


def test_scenes_change_the_map():
    library = entering("Candle Library", searched=[CROSSROADS])
    library.choose("light-the-stub")
    observatory = entering("Blind Observatory", top=[BOW])
    observatory.choose("point-it-at-the-ground")
    observatory.play(f"pick {BOW} to -1,0", f"pick {STERN} to -2,0")
    mere = entering("Mirror Mere", road=["Mirror Mere", INN, FORD])
    mere.choose("dive-past-it")

    assert library.state.searched == []
    assert (observatory.state.map[BOW], observatory.state.map[STERN]) == ((-1, 0), (-2, 0))
    assert (mere.hero.at, mere.page.entry) == (FORD, "ford")


def test_scenes_bring_items_of_a_class_enemies_of_a_faction_and_ap():
    ford = entering(FORD, dice=SIXES, top=["Arc Lance", "Turtle Shield"])
    ford.choose(SMASH)
    belfry = entering("Drowned Belfry", **only("Little Wick", "Toll Knight", "Weeping Veil"))
    belfry.choose("call-the-verger-up")
    orchard = entering("Clockwork Orchard", dice=SIXES, ap=1)
    orchard.choose("steal-an-hour")

    assert (ford.hero.items, belfry.state.combat.foes, orchard.ap) == (["Turtle Shield"], ["Weeping Veil"], 2)


@pytest.mark.parametrize("kept", [PIP, "Horse"])
def test_a_player_chooses_between_a_scenes_follower_and_their_own(kept):
    game = entering(INN, player(follower=PIP), dice=SIXES, **only("Toll Knight", "Horse"))

    game.choose("tell-the-moth-about-the-moon")
    game.play(f"pick {kept}")

    assert (game.me.follower, len(game.npcs(INN))) == (kept, 1)


def test_a_page_shows_each_choice_with_its_cost_its_odds_and_why_it_is_barred():
    game = entering("Hanging Tower", player(follower=PIP), ap=1)

    climb, pull, leave = game.page.choices

    assert (game.page.title, game.page.picture) == ("The wizard's chain", "hanging-tower")
    assert (climb.cost, climb.test, climb.refusal.rule) == ("1 AP", "2d6 + SPEED, 9 or more", "DV-02")
    assert climb.hint == "Pass: +2 QP, lay a new location. Fail: 2d6 damage."
    assert (climb.odds, pull.odds) == pytest.approx((26 / 36, 10 / 36))
    assert pages.open_page(CONTENT, game.state, PIP).choices[1].odds == pytest.approx(6 / 36)
    assert {pull.move, leave.move} < set(game.decision.moves)


def test_a_choice_shows_the_odds_of_the_roll_that_it_leads_to():
    hail, snatch, hide, _ = entering(CHAPEL).page.choices

    assert (hail.odds, snatch.odds, hide.odds) == pytest.approx((2 / 6, 2 / 6, 35 / 36))


def test_the_result_of_a_choice_is_told_between_its_roll_and_its_effects():
    game = entering(FORD)

    game.choose(SMASH)

    assert [event.kind for event in game.events[-5:]] == ["page", "rolled", "story", "rolled", "hurt"]
    assert game.told("story")[0].text == "The thaw arrives, all edges."


def test_the_worth_of_a_choice_follows_its_odds_and_its_links():
    ford, chapel = entering(FORD, player(health=7)).state, entering(CHAPEL).state
    smash = Worth(qp=2 * 15 / 36, damage=7 * 21 / 36, cards=15 / 36, falls=21 / 36 * 21 / 36)

    assert worth(CONTENT, ford, Move(0, "choose", TORS, SMASH)) == pytest.approx(smash)
    assert worth(CONTENT, chapel, Move(0, "choose", TORS, "snatch-the-artifact")).qp == pytest.approx(
        2 / 3 + 2
    )
    assert worth(CONTENT, ford, Move(0, "choose", "", "leave-it-be")) == Worth()


def test_a_location_is_worth_entering_only_while_its_scene_is_open():
    game = entering(FORD)

    def promise():
        return worth_of_entering(CONTENT, game.state, game.hero, FORD).qp, notes.has_scene(
            CONTENT, game.state, 0, FORD
        )

    assert promise() == (1, True)
    game.choose(LIPS)
    assert promise() == (0, False)


def test_the_map_has_a_note_of_all_that_lasts():
    def words(game, place):
        return " ".join(note.words for note in notes.notes_at(CONTENT, game.state, place))

    bridge, console = entering(WATERFALL), entering(STERN)
    bridge.choose("cross-the-bridge")
    console.choose("open-the-hatch", "climb-in", "use-the-console")
    portal = entering(CHAPEL, dice=SIXES)
    portal.choose("stay-hidden")
    pond = tale(
        road=[POND],
        story=Story(held={"characters": ["Bohmerk Glut 1"]}, pond=[Returning("Bohmerk Glut 1", 2)]),
    )

    assert words(bridge, WATERFALL) == f"It has lost 1 of 4 planks. {TORS} is on the west bank."
    assert "3 presses" in words(console, STERN) and "Once a turn" in words(portal, CHAPEL)
    assert "end of round 2" in words(pond, POND) and not words(pond, CROSSROADS)
    assert "round 3" in words(stopping_the_thief(), CROSSROADS)
    assert MAUD in words(meeting_the_hexed_hero(), CRATER)
    assert "Royal Spoon" in words(holding_the_soul_item(), WATERFALL)


@pytest.mark.parametrize(
    "story",
    [
        Story(bookmarks=[Bookmark("choosing", 0, FORD, [TORS], "999")]),
        Story(bookmarks=[Bookmark("entered", 3, FORD, [TORS])]),
        Story(roles={"host": Role(MAUD, 0)}),
        Story(soul_seeker=2),
        Story(bridge=Bridge(banks={TORS: Bank("up")})),
        Story(thief_wakes=3),
        Story(pond=[Returning("Bohmerk Glut 1", 2)]),
        Story(portal=Portal(shows=BOW)),
        Story(timeline=Timeline(0, {})),
    ],
)
def test_an_impossible_story_fails_the_audit(story):
    state = GAME.thaw(tale().match.trail.checkpoints[-1].position).state

    state.story = story

    assert len(GAME.audit(state)) == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("scenes-invaders", 'then = "072"', 'then = "172"', "page 066 cannot name '172'"),
        ("scenes-invaders", '["bridge-safe"', '["bridge-save"', "did you mean bridge-safe"),
        ("scenes-invaders", 'name = "wake-host"', 'name = "os.system"', "Invalid enum value"),
        ("scenes-invaders", "up_to = 24", "up_to = 23", "a table of every total"),
        ("scenes-invaders", 'go = "Deathbed Isle Crater"', 'go = "Deathbed Crater"', "did you mean"),
        ("scenes-core", 'do = "restock"', 'do = "eval"', "Invalid value 'eval'"),
        ("scenes-core", "Read his lips", "Smash him out", "smash-him-out twice"),
        ("scenes-core", "all edges.", "and on " * 30, "more than 55 words"),
        ("locations", 'scene = "ford"', 'scene = "fjord"', "did you mean ford"),
    ],
)
def test_a_fault_in_the_storybook_is_named(tmp_path, file, old, new, message):
    folder = shutil.copytree(BOARDS / "dark-venture", tmp_path / "box")
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    with pytest.raises(ContentError, match=message):
        load_storybook(Edition(folder))


def test_a_card_that_a_scene_names_must_be_in_the_box():
    faults = "".join(check_storybook(CONTENT.story, characters=[], factions=[], items=[], classes=[]))

    assert all(
        f"{name!r}" in faults for name in ("Orpal Wanderer", "Ghost", "Rift Crystal", "shield", "Horse")
    )
