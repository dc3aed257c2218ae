"""Zargon's turn, one move to a flow (HQ-50 to HQ-54). He takes his figures in any order."""

from collections.abc import Iterator
from itertools import filterfalse

from tabletop.games.heroquest import dread
from tabletop.games.heroquest.asides import offer_asides
from tabletop.games.heroquest.blows import assail
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import look_around
from tabletop.games.heroquest.magic import comes_round
from tabletop.games.heroquest.paths import monster_router, taken
from tabletop.games.heroquest.reach import pawn_steps
from tabletop.games.heroquest.sight import walls
from tabletop.games.heroquest.state import SEEN, Adventure, AnyFigure, Captive, Delve, Hero, Horde, Monster
from tabletop.games.heroquest.stats import attack_dice, called, is_helpless, subject
from tabletop.games.heroquest.telling import tell_walk
from tabletop.games.heroquest.vocabulary import ATTACK, CAST, END_TURN, MOVE, owned, thing_of
from tabletop.rules.decision import Decision, Flow, Offer
from tabletop.rules.events import Event
from tabletop.rules.grid import Routes
from tabletop.rules.moves import Move, Refusal


def begin_zargon(play: Delve) -> None:
    state = play.state
    state.phase, state.horde = "zargon", Horde()
    if state.dungeon.monsters or any("commanded" in hero.effects for hero in state.heroes):
        play.tell(Event("zargon", "HQ-50", "It is Zargon's turn."))
    state.horde.done = [monster.name for monster in state.dungeon.monsters if not comes_round(play, monster)]
    dread.take_command(play, state.horde)


def begin_round(state: Adventure) -> None:
    state.phase, state.horde, state.played = "heroes", None, 0
    state.round += 1
    for hero in state.heroes:
        hero.has_acted = False


def pawns(state: Adventure) -> list[Monster | Hero]:
    """The figures that Zargon is not yet done with in this turn."""
    if (horde := state.horde) is None:
        return []
    figures: list[Monster | Hero] = [*state.dungeon.monsters]
    if horde.rolls:
        # On gentle, one who falls comes back in the same turn, and is free.
        commanded = [
            hero for hero in state.standing if hero.name in horde.rolls and "commanded" in hero.effects
        ]
        figures += [hero for hero in commanded if not is_helpless(hero)]
    return [figure for figure in figures if figure.name not in horde.done]


class _Orders:
    """What Zargon may do now."""

    def __init__(self, play: Delve, horde: Horde, waiting: list[Monster | Hero]) -> None:
        self.play, self.state, self.content, self.horde = play, play.state, play.content, horde
        self.pawns = {pawn.name: pawn for pawn in waiting}
        self.party, self.taken = self.state.party, taken(self.state)
        self.joined = walls(self.content, self.state).joined
        self.router = monster_router(self.content, self.state)

    def routes(self, pawn: Monster | Hero) -> Routes:
        return self.router(pawn.square, pawn_steps(self.state, pawn))

    def ends(self, pawn: Monster | Hero) -> list[int]:
        """Where it may move to. The listing and the check both go by this."""
        if self.horde.busy == pawn.name and self.horde.has_moved:
            return []
        return list(filterfalse(self.taken.__contains__, self.routes(pawn).before))

    def prey(self, pawn: Monster | Hero) -> Iterator[AnyFigure]:
        for figure in self.party:
            if figure.square in self.joined[pawn.square] and not (
                isinstance(figure, Captive) and figure.fate == "bound"
            ):
                yield figure

    def deeds(self, pawn: Monster | Hero) -> Iterator[Move]:
        """The attacks and spells that are worth checking."""
        seat = self.state.zargon
        for figure in self.prey(pawn):
            yield Move(seat, ATTACK, pawn.name, figure.name)
        if isinstance(pawn, Monster) and pawn.spells:
            for spell in dict.fromkeys(pawn.spells):
                for target in dread.aims(self.content, self.state, pawn, self.content.dread_spells[spell]):
                    yield Move(seat, CAST, owned(pawn.name, spell), target)

    def legal_moves(self) -> list[Move]:
        seat, horde, names = self.state.zargon, self.horde, GRID.names
        moves: list[Move] = []
        for name, pawn in self.pawns.items():
            if not (horde.busy == name and horde.has_acted):
                moves += filterfalse(self.check, self.deeds(pawn))
            moves += [Move(seat, MOVE, name, names[square]) for square in self.ends(pawn)]
        moves.append(Move(seat, END_TURN))
        return moves

    def name_in(self, move: Move) -> str:
        if move.verb != CAST:
            return move.piece
        owners = (each.name for each in self.state.dungeon.monsters if thing_of(each.name, move.piece))
        return max(owners, key=len, default="")

    def check(self, move: Move) -> Refusal | None:
        if move.verb not in (MOVE, ATTACK, CAST):
            return (
                None
                if move.verb == END_TURN
                else Refusal("HQ-50", "Monsters only move, attack and cast spells.")
            )
        name, horde = self.name_in(move), self.horde
        if (pawn := self.pawns.get(name)) is None:
            if name in horde.done:
                return Refusal("HQ-51", f"{name} can do no more in this turn.")
            return Refusal("HQ-50", "Zargon plays only the monsters that are on the board.")
        if horde.busy == name and (horde.has_moved if move.verb == MOVE else horde.has_acted):
            return Refusal(
                "HQ-51", f"{subject(pawn)} has already {'moved' if move.verb == MOVE else 'acted'}."
            )
        if move.verb == MOVE:
            square = GRID.numbers.get(move.target)
            return None if square in self.ends(pawn) else self._why_not(pawn, square)
        if move.verb == CAST and isinstance(pawn, Monster):
            return dread.check_cast(self.content, self.state, pawn, thing_of(name, move.piece), move.target)
        if not attack_dice(self.content, self.state, pawn):
            return Refusal("HQ-G13", f"{subject(pawn)} has no dice to attack with.")
        if all(figure.name != move.target for figure in self.prey(pawn)):
            return Refusal("HQ-52", f"{subject(pawn)} can attack only a hero who is adjacent, not diagonal.")
        return None

    def _why_not(self, pawn: Monster | Hero, square: int | None) -> Refusal:
        if square in self.taken:
            return Refusal("HQ-67", "A monster cannot share a square.")
        if square is None or not self.state.dungeon.marks[square] & SEEN:
            return Refusal("HQ-A09", "Monsters keep to the squares that are laid out.")
        if square in self.router(pawn.square, None).steps:
            return Refusal("HQ-51", f"That is too far for {called(pawn)}.")
        return Refusal("HQ-67", "A wall, a shut door, furniture or a hero is in the way.")

    def carry_out(self, move: Move) -> Flow:
        play, horde, pawn = self.play, self.horde, self.pawns[self.name_in(move)]
        if horde.busy != pawn.name:
            horde.done += [horde.busy] if horde.busy and horde.busy not in horde.done else []
            horde.busy, horde.has_moved, horde.has_acted = pawn.name, False, False
        horde.has_moved |= move.verb == MOVE
        horde.has_acted |= move.verb != MOVE
        if move.verb == MOVE:
            route = self.routes(pawn).to(GRID.numbers[move.target])
            pawn.square = route[-1]
            tell_walk(play, "HQ-51", pawn, route, f"moves to {move.target}")
            if isinstance(pawn, Hero):
                look_around(play, pawn)
        elif move.verb == CAST and isinstance(pawn, Monster):
            yield from dread.cast(play, horde, pawn, thing_of(pawn.name, move.piece), move.target)
        elif victim := self.state.figure(move.target):
            yield from assail(play, pawn, victim)


def zargon_step(play: Delve) -> Flow:
    state = play.state
    assert state.horde is not None
    if waiting := pawns(state):
        orders = _Orders(play, state.horde, waiting)
        offer = Offer(orders.legal_moves, orders.check, are_checked=True)
        if len(offer.moves) > 1:
            prompt = "Zargon moves and attacks with his monsters."
            move = yield Decision(state.zargon, "zargon", prompt, "HQ-50", offer, offer_asides(play))
            if move.verb != END_TURN:
                yield from orders.carry_out(move)
                return
    begin_round(state)
