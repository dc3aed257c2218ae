"""Which page a character turns to, which of its choices are open, and what each costs."""

from collections.abc import Iterable, Iterator

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.dice import Roll
from tabletop.games.dark_venture.inventory import spendable
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.stats import attribute
from tabletop.games.dark_venture.story.conditions import check_condition, check_gate
from tabletop.games.dark_venture.story.content import LEAVE, Choice, Page, Passage, Way
from tabletop.games.dark_venture.story.reader import Reader
from tabletop.games.dark_venture.story.state import CHOOSE, Bookmark
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


def paid_flag(place: str) -> str:
    return f"{place} paid"


def tried_flag(place: str) -> str:
    return f"{place} tried"


def readers(content: Content, state: World, mark: Bookmark) -> list[Reader]:
    """The actor, or else all who may yet be named as it."""
    names = [mark.actor] if mark.actor else mark.party
    return [Reader(content, state, mark, each) for each in state.party(mark.seat) if each.name in names]


def reader_at(content: Content, state: World, figure: Figure) -> Reader:
    """A character that takes up a lasting choice where it stands."""
    assert figure.seat is not None
    party = [each.name for each in state.party(figure.seat) if each.at == figure.at and not each.unconscious]
    return Reader(
        content, state, Bookmark("choosing", figure.seat, figure.at, party, actor=figure.name), figure
    )


def first_open(party: Iterable[Reader], ways: Iterable[Way]) -> str:
    return next((way.page for way in ways if any(check_gate(each, way) is None for each in party)), "")


def entry_page(party: list[Reader]) -> str:
    """The entry that they turn to on entering their bookmark's place, if any (DV-23)."""
    location = party[0].content.locations[party[0].mark.place]
    if location.scene:
        return "" if _check_scene(party[0], location.name) else location.scene
    return first_open(party, location.ways)


def greeting_page(reader: Reader) -> str:
    """The entry that a hero reads before that, if any (DV-G32)."""
    greeting = reader.content.locations[reader.mark.place].greeting
    return first_open([reader], [greeting]) if greeting else ""


def _check_scene(reader: Reader, place: str) -> Refusal | None:
    if reader.story.has(paid_flag(place)):
        return Refusal("DV-G34", "That scene has been played out.")
    if reader.story.has(f"{tried_flag(place)}@", reader.seat):
        return Refusal("DV-G34", "You have had your one try at that scene.")
    return None


def check_open(reader: Reader, page: Page, choice: Choice) -> Refusal | None:
    """A choice that fails this is not shown at all."""
    refusal = _check_scene(reader, page.place) if reader.content.story.is_scene(page) else None
    return refusal or check_gate(reader, choice)


def open_choices(reader: Reader, page: Page) -> list[Choice]:
    return [choice for choice in page.choice if check_open(reader, page, choice) is None]


def ap_cost(reader: Reader, choice: Choice) -> int:
    return 0 if choice.free_unless and not reader.story.has(choice.free_unless) else choice.ap


def check_choice(reader: Reader, page: Page, choice: Choice) -> Refusal | None:
    if refusal := check_open(reader, page, choice) or check_means(reader, page, choice):
        return refusal
    return Refusal("DV-02", f"That takes {choice.ap} AP.") if ap_cost(reader, choice) > reader.ap else None


def check_means(reader: Reader, page: Page, choice: Choice) -> Refusal | None:
    """Whether the character has what a choice takes, AP apart."""
    content, state, actor = reader.content, reader.state, reader.actor
    if choice.blood and choice.blood >= actor.health:
        return Refusal(page.rule, f"That takes more than {choice.blood} health.")
    if choice.pay and len(spendable(content, state, actor, "resource")) < choice.pay:
        return Refusal(page.rule, f"That takes {counted(choice.pay, 'resource')}.")
    if choice.give and not spendable(content, state, actor, choice.give):
        return Refusal(page.rule, f"You have no {choice.give} to give.")
    return check_condition(reader, choice.requires)


def move_for(reader: Reader, choice: Choice) -> Move:
    """Leaving is the same whoever does it, so it names nobody."""
    if choice is LEAVE:
        return Move(reader.seat, CHOOSE, target=LEAVE.name)
    return Move(reader.seat, CHOOSE, reader.actor.name, choice.name)


def lasting_choices(content: Content, state: World, seat: int) -> Iterator[tuple[Reader, Page, Choice]]:
    """Open or not."""
    for figure in state.party(seat):
        if figure.at and not figure.unconscious:
            reader = reader_at(content, state, figure)
            for page, choice in content.story.lasting[figure.at]:
                yield reader, page, choice


def find_choice(content: Content, state: World, move: Move) -> tuple[Reader, Page, Choice] | None:
    """What a move means on the open page, or with none open as an action."""
    marks = state.story.bookmarks
    if marks and marks[0].stage == "choosing":
        page = content.story.pages[marks[0].entry]
        found = [
            (reader, page, choice) for reader in readers(content, state, marks[0]) for choice in page.choice
        ]
    else:
        found = list(lasting_choices(content, state, move.seat))
    for reader, page, choice in found:
        if choice.name == move.target and move_for(reader, choice) == move:
            return reader, page, choice
    return None


def roll_for(reader: Reader, passage: Passage) -> Roll:
    assert passage.roll is not None
    plus = sum(attribute(reader.content, reader.state, reader.actor, stat) for stat in passage.roll.plus)
    return Roll(passage.roll.dice, plus, passage.roll.at_least)
