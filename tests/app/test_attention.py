"""Notes keep out of the way."""

from pygame import Vector2

from tests.app.players import Mouse
from tests.app.seating import make, seated
from tests.games.horrified.scenario import hero


def test_no_tip_opens_over_a_piece_just_dropped_until_the_pointer_moves():
    person = seated(hero("Mayor", "Theatre"))
    make(person, "Mayor", "Barn")
    assert not person.screen.notes.children

    person.point(Vector2(0, 0))
    person.point(person.at_piece("Mayor"))
    person.watch()

    assert "5 actions a turn" in person.reads()


def test_a_refusal_goes_away_by_itself():
    person = seated(hero("Mayor", "Docks"))
    make(person, "Mayor", "Waterfront")
    person.screen.rest(3)
    assert person.screen.refusal.rule == "HO-12"

    person.screen.rest(6)

    assert person.screen.refusal is None


def test_two_people_with_one_name_still_hide_their_hands():
    person = Mouse()
    person.app.show_menu()
    for key in ("box: heart-of-darkness", "Together"):
        person.press(key)
    for seat in (0, 1):
        person.press(f"name {seat}")
        person.type("Sam")

    person.press("Start")

    assert person.screen.company.viewer is None
