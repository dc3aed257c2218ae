"""What `strong` does in set positions, and over stretches of whole games."""

from array import array
from math import exp
from sys import byteorder

import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import next_move, play_on
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.strong import OUTLOOKS
from tabletop.bots.strong.heart_of_darkness.pooling import pooling_gain
from tabletop.bots.strong.horrified import layout, network
from tabletop.bots.strong.horrified.appraisal import Appraisal
from tabletop.games import GAMES, game_named
from tabletop.games.horrified.loading import load_content
from tabletop.games.horrified.monsters.dracula import Coffins
from tabletop.games.horrified.monsters.frankenstein import Humanity
from tabletop.rules.edition import Edition
from tabletop.rules.match import Match
from tests.games.box import misprinted
from tests.games.heart_of_darkness import scenario as island
from tests.games.horrified import scenario as town

PART = "Radio Part"
YELLOW = max(
    (item for item in town.CONTENT.items.values() if item.colour == "yellow"), key=lambda item: item.strength
)
STRETCHES = [
    ("horrified", 1, {"monsters": ["frankenstein", "invisible-man"]}),
    ("horrified", 5, {"monsters": ["dracula", "mummy", "creature", "wolf-man"]}),
    ("heart-of-darkness", 4, {"variant": "western-shores"}),
    ("heart-of-darkness", 1, {"campaign": True}),
    ("heroquest", 4, {"quest": "random"}),
    ("dark-venture", 2, {"mode": "co-op"}),
]


def play_turn(game):
    """Up to the end of the turn, which is left unplayed. Gives the verbs."""
    bot, verbs = bot_named("strong", 0), []
    while game.decision and (move := bot.choose(game.match)).verb != "end-turn":
        game.play(move)
        verbs.append(move.verb)
    return verbs


def test_every_game_has_an_outlook():
    assert list(OUTLOOKS) == list(GAMES)


@pytest.mark.parametrize(("name", "players", "options"), STRETCHES)
def test_it_carries_on_from_wherever_others_leave_a_game_and_never_concedes(name, players, options):
    match, strong = Match.new(game_named(name), players, 3, options), bot_named("strong", 1)
    for other in ("steady", "random", "steady", "steady"):
        play_on(match, bot_named(other, 0), 20)
        for _ in range(5):
            if move := next_move(match, strong, range(len(match.seat_names()))):
                assert move.verb != "concede"
                match.play(move)

    assert match.audit() == []


@pytest.mark.parametrize("name", GAMES)
def test_thinking_changes_nothing_and_a_seed_repeats_it(name):
    first, second = (Match.new(game_named(name), 2, 4, {}) for _ in range(2))
    for match in (first, second):
        play_on(match, bot_named("steady", 0), 12)
    before = first.digest()

    bot_named("strong", 8).choose(first)
    assert first.digest() == before

    for match in (first, second):
        play_on(match, bot_named("strong", 9), 6)
    assert first.history == second.history


class TestHorrified:
    def test_finds_a_win_that_takes_a_perk_and_every_action(self):
        mayor = town.hero("Mayor", "Cave", holding=[YELLOW.name], perks=["Taxi Ride"])
        lying = [
            item.name
            for item in town.CONTENT.items.values()
            if item.colour == "yellow" and item.place == "Abbey"
        ]
        game = town.scenario(
            mayor, monsters={"Dracula": "Crypt"}, tasks=[Coffins([])], lying=lying, actions=3
        )

        play_turn(game)

        assert game.match.outcome.won

    def test_brings_the_couple_together_once_they_are_ready(self):
        game = town.scenario(
            town.hero("Mayor", "Lamp", holding=[YELLOW.name]),
            monsters={"Frankenstein": "Mansion", "Bride": "Crypt"},
            tasks=[Humanity([11, 8])],
        )

        play_turn(game)

        assert game.match.outcome.won

    def test_takes_what_a_defeat_needs_from_a_partner_who_stands_there(self):
        game = town.scenario(
            town.hero("Mayor", "Crypt", holding=[YELLOW.name]),
            town.hero("Courier", "Crypt", holding=[YELLOW.name]),
            monsters={"Dracula": "Crypt"},
            tasks=[Coffins([])],
            actions=2,
        )

        assert play_turn(game)[:2] == ["share", "defeat"]

    def test_plays_break_of_dawn_out_of_turn_when_the_deck_is_empty(self):
        heroes = town.hero("Mayor"), town.hero("Courier", perks=["Break of Dawn"])
        bot = bot_named("strong", 0)

        assert bot.choose_aside(town.scenario(*heroes).match, 1) is None
        assert (
            bot.choose_aside(town.scenario(*heroes, all_drawn=["monster_deck"]).match, 1).piece
            == "Break of Dawn"
        )

    def test_brings_a_partner_the_monster_that_they_can_defeat_and_otherwise_waits(self):
        def game(*coffins):
            yellows = [YELLOW.name] * 2
            heroes = (
                town.hero("Mayor", "Inn", holding=yellows),
                town.hero("Courier", perks=["Brandish Crucifix"]),
            )
            return town.scenario(
                *heroes,
                monsters={"Dracula": "Crypt"},
                tasks=[Coffins(list(coffins))],
                actions=1,
                cards=["Sunrise"],
                all_drawn=["monster_deck"],
            )

        bot, ready = bot_named("strong", 0), game()
        assert bot.choose_aside(game("Cave").match, 1) is None

        ready.play(bot.choose_aside(ready.match, 1))
        play_turn(ready)

        assert ready.match.outcome.won

    def test_never_moves_another_players_hero_even_to_win(self):
        game = town.scenario(
            town.hero("Professor", "Docks", perks=["Taxi Ride", "Hurry"]),
            town.hero("Mayor", "Abbey", holding=[YELLOW.name] * 2),
            monsters={"Dracula": "Crypt"},
            tasks=[Coffins([])],
            actions=1,
        )

        play_turn(game)

        assert game.state.hero("Mayor").space == "Abbey"


class TestTheNetwork:
    def test_its_long_integers_give_what_plain_arithmetic_does(self):
        weights = array("h", network.FILE.read_bytes())
        if byteorder == "big":
            weights.byteswap()
        stream, first, second = iter(weights), network.FIRST, network.SECOND

        def rows(count, width):
            return [[next(stream) / network.ONE for _ in range(width)] for _ in range(count)]

        def added(*parts):
            return [sum(column) for column in zip(*parts, strict=True)]

        def rectified(row):
            return [max(0, unit) for unit in row]

        def summed(tables, values):
            return added(
                *(table[min(value, len(table) - 1)] for table, value in zip(tables, values, strict=True))
            )

        of_town = [rows(feature.top + 1, 2 * first) for feature in layout.TOWN]
        of_hero = [rows(feature.top + 1, first) for feature in layout.HERO]
        *middle, bias, win, margin = rows(3 * first + 3, second)
        # Some are above their features' tops.
        clock, *rest = values = [(3 + slot) % 4 for slot in range(len(of_town))]
        heroes = [tuple((seat + slot) % 3 for slot in range(len(of_hero))) for seat in range(3)]
        whole = summed(of_town, values)
        active, *others = (rectified(added(summed(of_hero, hero), whole[first:])) for hero in heroes)
        units = rectified(whole[:first]) + active + added(*others)
        last = rectified(
            added(bias, *([unit * each for each in row] for unit, row in zip(units, middle, strict=True)))
        )
        odds, gain = (sum(unit * each for unit, each in zip(last, row, strict=True)) for row in (win, margin))

        fast = network.Network()
        layer = fast.first_layer([tuple(rest[:9]), tuple(rest[9:])], [[hero] for hero in heroes])

        assert fast.judge(layer, clock) == pytest.approx((1 / (1 + exp(-odds)), gain))

    def test_it_prefers_less_terror_and_less_work(self):
        def worth(**changes):
            view = town.scenario(town.hero("Mayor"), town.hero("Courier"), **changes).match.view(0)
            return Appraisal(town.CONTENT, view).worth(view)

        assert worth(terror=5) < worth() < worth(tasks=[Coffins(["Cave"])])

    def test_it_still_judges_a_corrected_box_with_more_coffins_than_it_knows(self, tmp_path):
        box = misprinted("horrified", "monsters", '"Graveyard"]', '"Graveyard", "Inn"]', tmp_path)
        content = load_content(Edition(box), 5)

        def worth(*coffins):
            view = town.scenario(town.hero("Mayor")).match.view(0)
            view.tasks["Dracula"] = Coffins(list(coffins))
            return Appraisal(content, view).worth(view)

        assert worth(*content.monsters["Dracula"].coffins) < worth("Inn")


class TestTheIsland:
    def test_pushes_a_crawler_into_a_trap(self):
        game = island.scenario(
            island.player(island.ROSE, "Cliffs", "Flare"),
            creatures={"Crawler 1": "Dead Forest"},
            traps={"Old Military Complex": 1},
        )

        play_turn(game)

        assert game.told("trapped")

    def test_expects_more_of_a_partners_hand_the_more_cards_have_been_drawn(self):
        def gain(drawn):
            players = (
                island.player("Doctor", "Village", PART),
                island.player(island.ROSE, "Cave", *["Knife"] * 3),
            )
            view = island.scenario(*players).match.view(0)
            view.loot.pile, view.loot.discards = view.loot.pile[drawn:], view.loot.pile[:drawn]
            return pooling_gain(Survey(island.CONTENT, view, view.players[0]), view.players[1])

        assert gain(25) > 3 * gain(0) > 0
