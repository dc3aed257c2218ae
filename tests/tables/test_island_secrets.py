"""A face-down hand changes no pixel, and nothing of a peek outlasts it."""

import pygame
import pytest

from tabletop.games.heart_of_darkness.state import Memory
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.heart_of_darkness.handles import DISCARD_PILE, in_hand
from tests.app.players import FRAME, Mouse
from tests.app.seating import press
from tests.games.heart_of_darkness.scenario import GAME, QUIET_SPAWNS, ROSE, VINCE, player
from tests.tables.island import cards_on_show, end_peek, hold_peek, on_island

# Two sets of secrets, which between them allow and forbid all that depends on a hand.
SECRETS = (
    {"cards": ["Radio Part"] * 3, "curses": ["Dread", "Mute"]},
    {"cards": ["Banish", "Knife", "Snare"], "curses": ["Clouded", "Frail"]},
)
OTHERS = (
    {"cards": ["Pit", "Whisky"], "curses": ["Mute"]},
    {"cards": ["Dawn", "Flare"], "curses": ["Clumsy"]},
)
KNIFE = in_hand(0, "Knife")


def holder(name, at, secrets, **fields):
    return player(name, at, *secrets["cards"], curses=secrets["curses"], **fields)


def twins(at="Village", name="Doctor", fields=(), spawns=(QUIET_SPAWNS,) * 2, **position):
    """Two people's tables, which differ in nothing but what lies face down."""
    return [
        on_island(holder(name, at, own, **dict(fields)), holder("Soldier", at, other), spawns=top, **position)
        for own, other, top in zip(SECRETS, OTHERS, spawns, strict=True)
    ]


def assert_alike(pair):
    """Equal lists of what is drawn where are equal pixels, and far quicker to compare."""
    first, second = (person.app.stage.paint().blits for person in pair)
    if first != second:
        pixels = [pygame.image.tobytes(person.photograph(), "RGB") for person in pair]
        assert hash(pixels[0]) == hash(pixels[1]), set(pair[0].reads().split("\n")) ^ set(
            pair[1].reads().split("\n")
        )


def both(pair, act, seconds=0):
    for person in pair:
        act(person)
        person.screen.update(seconds)
    assert_alike(pair)


def tour(pair):
    """The focus ring and the tip on everything that the arrows reach."""
    assert_alike(pair)
    for _ in pair[0].screen.stops():
        both(pair, lambda person: person.key(pygame.K_RIGHT), 0.5)


def frame_by_frame(pair):
    while any(person.screen.director.is_acting for person in pair):
        both(pair, lambda person: person.screen.director.awaiting_throw and person.throw(), 0.15)


@pytest.mark.parametrize("at", ["West Tunnel", "Lighthouse", "Ritual Cabin", "Old Military Complex"])
def test_a_turn_looks_the_same_whatever_the_hands_hold(at):
    pair = twins(at)
    tour(pair)

    both(pair, lambda person: person.point(person.screen.table.fan.children[2].screen_rect().midtop), 0.5)
    both(pair, lambda person: person.click(person.at_piece("Doctor")))
    for target in ("Soldier", "North Tunnel", at):
        both(pair, lambda person, to=target: person.point(person.at_target(to, "Doctor")))
    both(pair, lambda person: person.key(pygame.K_ESCAPE))
    local = {"West Tunnel": "Tunnel", "Ritual Cabin": "Invoke", "Old Military Complex": "Build"}
    for button in ("Repair", "Fight", local.get(at, "Trade")):
        both(pair, lambda person, key=button: person.press(key))


def test_a_fight_shows_the_odds_that_all_may_know():
    pair = twins(creatures={"Crawler 1": "Village"})

    both(
        pair, lambda person: person.carry(person.at_piece("Doctor"), person.at_target("Crawler 1", "Doctor"))
    )

    assert "2 dice" in pair[0].reads()


@pytest.mark.parametrize(
    ("topic", "position"),
    [
        ("first-hand", {"fields": {"owes_discard": True}}),
        ("order", {"turn": None}),
        ("tarot", {"name": ROSE, "moves": ["play Tarot"], "spawns": (QUIET_SPAWNS, QUIET_SPAWNS[::-1])}),
        ("loot-choice", {"name": VINCE, "moves": ["play Compass", "loot"]}),
        ("lift", {"name": "Priest", "moves": ["play Rosary to Priest"]}),
        ("price", {"at": "Lighthouse", "fields": {"quests": ["The Captain's Log"]}}),
    ],
)
def test_a_question_looks_the_same_whatever_the_hands_hold(topic, position):
    pair = twins(**position)
    if topic == "price":
        for person, secrets in zip(pair, SECRETS, strict=True):
            press(person, "peek 0")
            person.gesture(in_hand(0, secrets["cards"][0]), "The Captain's Log")
            person.key(pygame.K_ESCAPE)
            person.watch()
            person.point((0, 0))

    assert [person.match.decision.topic for person in pair] == [topic] * 2
    tour(pair)


def test_the_hand_limit_looks_the_same_whatever_the_hand_holds():
    hands = (["Radio Part"] * 3 + ["Pit", "Whisky"], ["Axe", "Banish", "Dawn", "Knife", "Snare"])
    pair = [
        on_island(player("Doctor", "Cave", *hand), player("Soldier"), moves=["end-turn"]) for hand in hands
    ]

    assert pair[0].match.decision.topic == "hand-limit"
    tour(pair)


def test_a_proposal_does_not_show_who_is_mute():
    pair = [
        on_island(player(), holder("Soldier", "Village", other), moves=["trade Doctor to Soldier"])
        for other in OTHERS
    ]
    tour(pair)

    both(pair, lambda person: person.press("Decline"))
    frame_by_frame(pair)


def test_an_offer_shows_nothing_to_a_third_person():
    pair = [
        on_island(
            player("Doctor", "Village", card),
            holder("Soldier", "Village", other | {"curses": []}),
            player(ROSE),
            moves=["trade Doctor to Soldier", "agree", f"give {card} to Soldier"],
        )
        for card, other in zip(("Knife", "Snare"), OTHERS, strict=True)
    ]
    tour(pair)

    both(pair, lambda person: hold_peek(person, 2))


def test_looting_cursing_and_discarding_show_nothing_in_any_frame_or_in_the_log():
    pair = [
        on_island(player(), player("Soldier"), loot=[card], curses=curses)
        for card, curses in (("Knife", ["Mute", "Dread"]), ("Radio Part", ["Frail", "Clumsy"]))
    ]
    for keys in (["Loot"], ["speak 1", "Break it"]):
        for key in keys:
            both(pair, lambda person, key=key: person.press(key))
        frame_by_frame(pair)
    for person, card in zip(pair, ("Knife", "Radio Part"), strict=True):
        press(person, "peek 0")
        person.gesture(in_hand(0, card), DISCARD_PILE)
    frame_by_frame(pair)

    both(pair, lambda person: person.key(pygame.K_l))
    assert "discards a card" in pair[0].reads()


def test_a_person_among_bots_sees_their_own_hand_and_no_other():
    pair = [
        on_island(holder("Doctor", "Village", SECRETS[1]), holder("Soldier", "Village", other), bots=[1])
        for other in OTHERS
    ]
    tour(pair)
    both(pair, lambda person: hold_peek(person, 1))

    assert cards_on_show(pair[0]) == {"Bag", "Banish", "Knife", "Snare", "Clouded", "Frail", "Bayonet"}
    assert not pair[0].find("peek 0")


def test_a_card_that_all_have_seen_does_not_show_where_it_sorts():
    seen = [["Knife"], [], [], []]
    pair = [
        on_island(player("Doctor", "Village", "Knife", card), player("Soldier"), common=Memory(hands=seen))
        for card in ("Axe", "Snare")
    ]

    assert_alike(pair)


@pytest.mark.parametrize(
    ("at", "target", "curse"), [("Cave", "Soldier", "Mute"), ("West Tunnel", "North Tunnel", "Dread")]
)
def test_a_curse_is_named_as_the_reason_only_to_one_who_peeks(at, target, curse):
    person = on_island(player("Doctor", at, curses=[curse]), player("Soldier", at))

    person.gesture("Doctor", target)
    assert "Peek, and try again" in person.reads()
    assert "curse" not in person.reads()

    hold_peek(person, 0)
    person.gesture("Doctor", target)
    assert "A curse keeps you" in person.reads()


def test_a_mute_partner_who_tries_to_agree_is_not_given_away():
    person = on_island(player(), player("Soldier", curses=["Mute"]), moves=["trade Doctor to Soldier"])

    press(person, "Agree")

    assert "Peek, and try again" in person.reads()


def test_the_only_trap_card_is_not_played_unseen_by_the_build_button():
    person = on_island(player("Doctor", "Old Military Complex", "Snare"), player("Soldier"))

    press(person, "Build")

    assert not person.match.history


def begun(*seats):
    """A real game, whose log can be recalled, after the starting discards."""
    person, match = Mouse(), Match.new(GAME, 2, 3, {})
    while match.decision.topic == "first-hand":
        match.play(match.decision.suggested)
    person.app.sit_down(Sitting(match, [*seats, Seat(), Seat()]))
    person.watch()
    return person


def secrets_in_log(person):
    person.key(pygame.K_l)
    count = person.reads().count("It was ")
    person.key(pygame.K_ESCAPE)
    return count


def test_a_resumed_log_tells_a_secret_only_to_a_person_who_is_alone():
    assert secrets_in_log(begun(Seat(), Seat())) == 0
    assert secrets_in_log(begun(Seat(), Seat(bot="steady"))) == 1
    assert secrets_in_log(begun(Seat("Ann"), Seat("Ann"))) == 2


def test_the_log_closes_its_secrets_when_a_friend_joins():
    person = begun(Seat("Ann"), Seat("Ann"))

    press(person, "Join or leave", str(Move(2, "join")))

    assert secrets_in_log(person) == 0


DOINGS = {
    "carrying": lambda person: person.carry(person.at_piece(KNIFE), person.at_target("Crawler 1", KNIFE)),
    "holding": lambda person: person.click(person.at_piece(KNIFE)),
    "reading": lambda person: (person.point(person.at_piece(KNIFE)), person.wait(0.5)),
    "dropping": lambda person: person.drag(person.at_piece(KNIFE), (1150, 100)),
    "refused": lambda person: person.gesture(in_hand(0, "Frail"), DISCARD_PILE),
}
ENDINGS = {
    "key up": lambda person: end_peek(person, 0),
    "focus lost": lambda person: person.send(pygame.WINDOWFOCUSLOST),
    "dialog": lambda person: person.key(pygame.K_l),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_of_a_peek_lingers_for_a_frame(ending):
    peeker, other = twins(creatures={"Crawler 1": "Village"})[::-1]
    for doing in DOINGS.values():
        hold_peek(peeker, 0)
        doing(peeker)
        other.point(peeker.screen.pointer)

        both([peeker, other], ENDINGS[ending])

        both([peeker, other], lambda person: person.up((0, 0)), FRAME)
        for person in (peeker, other):
            end_peek(person, 0)
            if person.dialog:
                person.key(pygame.K_ESCAPE)


def test_a_carried_card_vanishes_when_a_key_ends_the_turn():
    person = on_island(player("Doctor", "Village", "Knife"), player("Soldier"))
    press(person, "peek 0")
    person.carry(person.at_piece(KNIFE), (600, 300))

    person.key(pygame.K_e)

    assert not person.screen.table.air.children
    assert "Knife" not in cards_on_show(person)
