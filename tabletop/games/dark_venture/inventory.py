"""Items coming to a character, and leaving it."""

from bisect import insort

from tabletop.games.dark_venture.cards import discard
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import has_room, is_usable, slots
from tabletop.games.dark_venture.vocabulary import DROP
from tabletop.rules.decision import Flow, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def lift(state: World, item: str) -> None:
    """Take an item from whoever holds it, or from wherever it lies. It is then nowhere."""
    if holder := state.holder(item):
        holder.items.remove(item)
        if item in holder.equipped:
            holder.equipped.remove(item)
    elif place := next((place for place, items in state.ground.items() if item in items), None):
        state.ground[place].remove(item)
        if not state.ground[place]:
            del state.ground[place]


def put_down(play: Venture, item: str, place: str, rule: str, text: str = "") -> None:
    """DV-19. The item may be anywhere on the table, or nowhere."""
    lift(play.state, item)
    insort(play.state.ground.setdefault(place, []), item)
    text = text or f"{subject(play.content, item)} lies at {called(play.content, place)}."
    play.tell(Event("dropped", rule, text, item, place))


def drop(play: Venture, figure: Figure, item: str, rule: str) -> None:
    text = f"{subject(play.content, figure.name)} drops {called(play.content, item)}."
    put_down(play, item, figure.at, rule, text)


def stow(play: Venture, figure: Figure, item: str, rule: str, did: str = "gains") -> None:
    """The item may be anywhere on the table, or nowhere. There must be room for it."""
    lift(play.state, item)
    insort(figure.items, item)
    if play.witness:
        text = f"{subject(play.content, figure.name)} {did} {called(play.content, item)}."
        play.tell(Event("gained", rule, text, item, figure.name))


def gain(play: Venture, figure: Figure, item: str, rule: str) -> Flow:
    """With no slot free it lies in the location, unless the player drops another (DV-G25)."""
    content, state = play.content, play.state
    if figure.health and has_room(content, state, figure, item):
        stow(play, figure, item, rule)
        return
    put_down(play, item, figure.at, rule)
    if figure.seat is None or not figure.health or not slots(content, state, figure):
        return
    while not has_room(content, state, figure, item):
        enough = [card for card in figure.items if has_room(content, state, figure, item, card)]
        least = min([item, *enough], key=lambda card: _worth(content, state, figure, card))
        move = yield from choose(
            [Move(figure.seat, DROP, card) for card in (*figure.items, item)],
            topic="make-room",
            prompt=f"{subject(content, figure.name)} needs room for {called(content, item)}. Drop something.",
            refusal=Refusal("DV-G25", "First drop something, or leave the new item lying."),
            suggested=Move(figure.seat, DROP, least),
        )
        if move.piece == item:
            return
        drop(play, figure, move.piece, "DV-G25")
    stow(play, figure, item, rule)


def _worth(content: Content, state: World, figure: Figure, item: str) -> tuple[bool, bool, int]:
    return item in state.marks, item in figure.equipped, content.item_of[item].worth


def equip(play: Venture, figure: Figure, item: str, rule: str) -> None:
    """A held item takes the place of any other of its slot (DV-G11)."""
    item_of = play.content.item_of
    figure.equipped = [card for card in figure.equipped if item_of[card].slot != item_of[item].slot]
    insort(figure.equipped, item)
    if play.witness:
        text = f"{subject(play.content, figure.name)} equips {called(play.content, item)}."
        play.tell(Event("equipped", rule, text, item, figure.name))


def spendable(content: Content, state: World, figure: Figure, label: str) -> list[str]:
    """The items with this label that a character may spend, meteor fragments last."""
    items = [card for card in figure.items if label in content.labels[card] and is_usable(state, card)]
    return sorted(items, key=state.marks.__contains__)


def spend(play: Venture, figure: Figure, item: str, rule: str) -> None:
    lift(play.state, item)
    discard(play, item)
    text = f"{subject(play.content, figure.name)} discards {called(play.content, item)}."
    play.tell(Event("discarded", rule, text, item, figure.name))
