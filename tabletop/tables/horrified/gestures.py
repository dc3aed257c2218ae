"""What dragging and clicking mean in Horrified. The rules decide whether any of it is legal."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tabletop.games.horrified.abilities import special_verb
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.sharing import holder_and_item
from tabletop.games.horrified.state import State
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.words import counted, listed
from tabletop.tables.horrified.handles import monster_of_mat, space_of_pile
from tabletop.tables.intents import CLICK, Intent, offer_piece, plain_intents, take_suggestion
from tabletop.tables.parts.map import TABLE

ACTION = "action"


class Meanings:
    def __init__(self, content: Content, view: State, staying: Sequence[str]) -> None:
        """`staying` are the villagers whom a walking hero leaves behind."""
        self.content, self.view, self.staying = content, view, tuple(staying)
        self.hero = view.active_hero

    def targets_for(self, piece: str) -> Sequence[str]:
        thing = holder_and_item(piece)[1]
        if thing in self.content.perks:
            return [TABLE]
        if thing in self.content.items:
            return [*(hero.name for hero in self.view.heroes), *self.view.tasks]
        if space_of_pile(piece):
            return [self.hero.name]
        return list(self.content.spaces) if self.view.space_of(piece) else []

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        holder, thing = holder_and_item(piece)
        owner = self.view.hero(holder)
        if owner and thing in self.content.perks:
            return [Intent(Move(owner.seat, PLAY, thing), f"Play {thing}", inviting=False)] if target else []
        if decision.topic != ACTION:
            return plain_intents(decision, piece, target)
        if space := space_of_pile(piece):
            return self._take(space)
        if monster := monster_of_mat(piece):
            return [Intent(move) for move in self._task_moves(self.hero.seat, monster)]
        if target == CLICK:
            return []
        if owner and thing:
            return (
                self._share(piece, target)
                if self.view.hero(target)
                else self._spend(owner.seat, thing, target)
            )
        return (
            self._travel(decision, SpaceId(target))
            if piece == self.hero.name
            else self._direct(piece, target)
        )

    def _move(self, verb: str, piece: str, target: str = "") -> Move:
        return Move(self.hero.seat, verb, piece, target)

    def _special(self) -> str | None:
        return special_verb(self.content.badges[self.hero.name].ability)

    def _take(self, space: str) -> list[Intent]:
        verb = "collect" if self._special() == "collect" and space != self.hero.space else "pick-up"
        return [Intent(self._move(verb, space), "Pick up: 1 action", take_suggestion)]

    def _share(self, piece: str, target: str) -> list[Intent]:
        label = f"Share: {'free' if self.view.sharing else '1 action'}"
        return [Intent(self._move("share", piece, target), label, inviting=False)]

    def _task_moves(self, seat: int, monster: str) -> list[Move]:
        """The likelier of Advance and Defeat first, so that its refusal is the one that is shown."""
        complete = self.content.monsters[monster].is_complete(self.view.tasks[monster])
        return [Move(seat, verb, monster) for verb in (("defeat", "advance") if complete else ("advance",))]

    def _spend(self, seat: int, item: str, monster: str) -> list[Intent]:
        return [
            Intent(move, f"{move.verb.capitalize()}: 1 action", partial(offer_piece, piece=item))
            for move in self._task_moves(seat, monster)
        ]

    def _direct(self, piece: str, target: str) -> list[Intent]:
        verbs = ["guide"] if piece in self.view.villagers else []
        if self._special() == "lead":
            verbs.append("lead")
        return [
            Intent(
                self._move(verb, piece, target),
                f"{verb.capitalize()}: 1 action",
                route=(target,),
                inviting=verb == "guide",
            )
            for verb in verbs or ["move"]
        ]

    def _travel(self, decision: Decision, to: SpaceId) -> list[Intent]:
        """Walking, unless a jump is cheaper and leaves nobody behind."""
        here, name = self.hero.space, self.hero.name
        assert here is not None
        route = self.content.lit_paths.reach(here, self.view.actions).get(to)
        company = [villager for villager in self.view.villagers_at(here) if villager not in self.staying]
        walk = Intent(self._move("move", name, to))
        if route:
            label = f"Walk{f' with {listed(company)}' if company else ''}: {counted(len(route), 'action')}"
            walk = Intent(self._move("move", name, route[0]), label, partial(self._walk_on, route[1:]), route)
        jump = Intent(self._move("jump", name, to), "Jump: 1 action")
        if jump.first not in decision.moves:
            return [walk, jump] if self._special() == "jump" else [walk]
        return [walk, jump] if route and (len(route) == 1 or company) else [jump, walk]

    def _walk_on(self, rest: Sequence[str], match: Match[Any]) -> Iterator[Move]:
        yield from take_suggestion(match, self.staying)
        for space in rest:
            yield self._move("move", self.hero.name, space)
            yield from take_suggestion(match, self.staying)
