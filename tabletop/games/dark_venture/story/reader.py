"""Whoever is reading a page: what they may be asked about, and what a scene may do with them."""

from collections.abc import Sequence

from msgspec import Struct

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.dice import Roll, throw
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.story.state import Bookmark, Part, Story
from tabletop.rules.decision import Asking, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import PICK


class Reader(Struct, frozen=True):
    """One character at a bookmark. It changes nothing, so it works on a view."""

    content: Content
    state: World
    mark: Bookmark
    actor: Figure

    @property
    def story(self) -> Story:
        return self.state.story

    @property
    def seat(self) -> int:
        return self.mark.seat

    @property
    def party(self) -> list[Figure]:
        """Those who came in and are still with the actor, the hero first."""
        own = self.state.party(self.seat)
        return [each for each in own if each.name in self.mark.party and each.at == self.actor.at]

    @property
    def ap(self) -> int:
        """A character can flee into a scene in another player's turn, or as the end of its own."""
        turn = self.state.turn
        return turn.ap if self.state.is_turn_of(self.seat) and not turn.fled else 0

    def cast(self, part: Part) -> Figure | None:
        role = self.story.roles.get(part)
        return self.state.figures.get(role.figure) if role else None


class Scene(Reader, frozen=True):
    """A reader in a running flow. `heading` is the entry or location that is being read."""

    play: Venture
    heading: str
    rule: str

    def say(self, words: str, kind: str = "story") -> None:
        if words:
            self.play.tell(Event(kind, self.rule, words, self.actor.name, self.heading))

    def tell(self, sentence: str) -> None:
        self.play.tell(Event("nothing", self.rule, sentence))

    def roll(self, figure: Figure, dice: int, why: str) -> int:
        return throw(self.play, figure, Roll(dice), self.rule, why)

    def pick(self, options: Sequence[str], topic: str, prompt: str, suggested: str = "") -> Asking[str]:
        return pick(self.seat, options, topic, prompt, self.rule, suggested)

    def send(self, piece: str, targets: Sequence[str], topic: str, prompt: str) -> Asking[str]:
        """Ask where a piece goes."""
        move = yield from ask([Move(self.seat, PICK, piece, to) for to in targets], topic, prompt, self.rule)
        return move.target

    def other_places(self) -> list[str]:
        return [place for place in self.state.places if place != self.actor.at]


def ask(
    moves: Sequence[Move], topic: str, prompt: str, rule: str, suggested: Move | None = None
) -> Asking[Move]:
    refusal = Refusal(rule, "The story waits for an answer to its question.")
    return choose(moves, topic=topic, prompt=prompt, refusal=refusal, suggested=suggested or moves[0])


def pick(
    seat: int, options: Sequence[str], topic: str, prompt: str, rule: str, suggested: str = ""
) -> Asking[str]:
    moves = [Move(seat, PICK, option) for option in options]
    move = yield from ask(moves, topic, prompt, rule, Move(seat, PICK, suggested or options[0]))
    return move.piece


def one_of_each(content: Content, cards: Sequence[str]) -> list[str]:
    """The first copy of each kind, in an order that tells nothing about a pile."""
    return sorted({content.kind_of(card): card for card in reversed(cards)}.values())
