import pytest

from tabletop.games.dark_venture.content import cards_of
from tabletop.rules.decks import HIDDEN
from tabletop.rules.match import Match
from tests.games.dark_venture.scenario import CONTENT, CROSSROADS, GAME, NUMBERS, Scenario


def new_game(players=2, seed=1, **options):
    return Scenario(Match.new(GAME, players, seed, options))


def dealt(players=2, seed=1, **options):
    game = new_game(players, seed, **options)
    while game.decision.topic == "hero":
        game.play(game.decision.suggested)
    return game


def whole(players=2, seed=1):
    """The first state, with its secrets."""
    return GAME.thaw(new_game(players, seed).match.trail.checkpoints[0].position).state


@pytest.mark.rule("DV-G01", "DV-G02")
def test_the_options():
    assert GAME.read_options(1, {}) == {"mode": "solo", "length": "short"}
    assert GAME.read_options(4, {"length": "Long"}) == {"mode": "competitive", "length": "long"}
    assert GAME.read_options(2, {"mode": "co-op"})["mode"] == "co-op"
    for players, options, named in (
        (1, {"mode": "co-op"}, "mode"),
        (2, {"mode": "solo"}, "mode"),
        (2, {"length": "endless"}, "length"),
        (2, {"lenght": "long"}, "did you mean length"),
        (5, {}, "players"),
    ):
        with pytest.raises(ValueError, match=named):
            Match.new(GAME, players, 1, options)


@pytest.mark.rule("DV-15", "DV-24")
def test_each_of_the_five_decks_has_the_expansion_shuffled_in():
    kinds = CONTENT.locations | CONTENT.character_of | CONTENT.item_of | CONTENT.quests
    for deck in ("locations", "characters", "items", "heroic", "side"):
        one, other = (whole(seed=seed).decks[deck].pile for seed in (1, 2))
        marks = [kinds[card].expansion for card in one]

        assert one != other
        assert marks not in (sorted(marks), sorted(marks, reverse=True))


@pytest.mark.rule("DV-25", "DV-26", "DV-X01")
def test_resources_are_face_down_and_metal_and_meat_face_up():
    game = new_game()

    assert game.kinds(whole().decks["resources"].pile) == ["Ore"] * 10 + ["Water"] * 5 + ["Wood"] * 7
    assert whole(seed=1).decks["resources"] != whole(seed=2).decks["resources"]
    assert game.state.decks["resources"].pile == [HIDDEN] * 22
    assert game.kinds(game.state.piles["Metal"]) == ["Metal"] * 8
    assert game.kinds(game.state.piles["Meat"]) == ["Meat"] * 4


@pytest.mark.rule("DV-G06", "DV-16")
def test_a_player_picks_one_of_two_heroes_and_the_other_joins_the_deck():
    game = new_game()
    seat, in_deck = game.decision.seat, len(game.state.decks["characters"].pile)
    chosen, other = game.seat(seat).offered

    assert game.offered("become") == {(chosen, ""), (other, "")}
    assert game.refusal("become Horse") == "DV-G06"
    game.play(f"become {chosen}")

    assert game.state.hero(seat).name == chosen
    assert other not in game.state.figures
    assert len(game.state.decks["characters"].pile) == in_deck + 1
    assert game.decision.seat == 1 - seat


@pytest.mark.rule("DV-G06", "DV-G04", "DV-G35")
@pytest.mark.parametrize("seed", range(8))
def test_the_first_deal(seed):
    game = dealt(4, seed)

    assert game.state.places == [CROSSROADS]
    assert (game.decision.topic, game.decision.seat) == ("draw", game.state.first)
    for seat in range(4):
        player, hero = game.seat(seat), game.state.hero(seat)
        assert (hero.at, hero.health) == (CROSSROADS, CONTENT.character_of[hero.name].health)
        assert game.kinds(hero.items) == sorted(CONTENT.character_of[hero.name].items)
        assert hero.equipped == [item for item in hero.items if CONTENT.item_of[item].slot]
        assert {deck: len(cards) for deck, cards in player.hand.items()} == NUMBERS.first_hand
        assert sorted(CONTENT.locations[card].expansion for card in player.hand["locations"]) == [False, True]
        assert [held.kind for held in player.quests] == ["heroic", "side", "side"]


@pytest.mark.rule("DV-G06")
def test_anyone_may_be_first():
    assert {new_game(3, seed).state.first for seed in range(20)} == {0, 1, 2}


@pytest.mark.rule("DV-G35")
def test_there_are_starting_items_for_all_the_heroes_at_once():
    wanted = [item for card in CONTENT.characters.values() if card.role == "hero" for item in card.items]

    assert all(wanted.count(item) <= len(cards_of(CONTENT.items[item])) for item in wanted)


@pytest.mark.rule("DV-G06")
def test_hands_and_quests_are_secret_except_in_co_op():
    rivals, friends = dealt(), dealt(mode="co-op")
    seen = rivals.match.view(0).players[1]

    assert seen.cards == [HIDDEN] * 4
    assert [(held.name, held.kind) for held in seen.quests] == [
        (HIDDEN, kind) for kind in ("heroic", "side", "side")
    ]
    assert HIDDEN not in rivals.me.cards + rivals.quests()
    assert friends.match.view(0).players[1] == friends.seat(1)


@pytest.mark.rule("DV-G06")
def test_no_public_event_names_a_card_that_is_still_secret():
    game = dealt(4)
    game.play("draw characters")
    secrets = [card for seat in range(4) for card in game.seat(seat).cards + game.quests(seat)]

    assert {event.piece for event in game.told("saw")} == set(secrets)
    for event in game.events:
        assert not event.is_seen_by(None) or not any(card in (event.piece, event.target) for card in secrets)
        assert event.seen_by is None or game.state.figures[event.target].seat == event.seen_by[0]
