"""What dragging and clicking mean in the dungeon. The rules decide whether any of it is legal."""

from collections.abc import Sequence
from functools import cached_property, partial

from tabletop.games.heroquest import paths, sight, stats
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID, Content, Spell
from tabletop.games.heroquest.reach import pawn_routes
from tabletop.games.heroquest.state import SEEN, Adventure, Hero, Monster
from tabletop.rules.decision import Decision
from tabletop.rules.grid import Routes
from tabletop.rules.moves import Move
from tabletop.tables.heroquest import aiming
from tabletop.tables.heroquest.heroics import Heroics
from tabletop.tables.heroquest.orders import StandingOrders
from tabletop.tables.heroquest.walking import Walker
from tabletop.tables.intents import CLICK, Intent, plain_intents
from tabletop.tables.parts.map import TABLE

PARTY = "the party"  # its flag
SMITH = "the smith"
REFEREE = "the referee"  # in mind while a square or a door is being chosen


class Meanings:
    """For one view."""

    def __init__(self, content: Content, view: Adventure, orders: StandingOrders) -> None:
        self.content, self.view, self._orders = content, view, orders
        self.hero = view.hero(view.turn.hero) if view.turn else None
        self._walker = Walker(content, view, self.hero) if self.hero and self.hero in view.standing else None
        self._heroics: Heroics | None = None
        self._pawn_routes: dict[str, Routes] = {}
        self._belongings: dict[str, tuple[Hero | Monster, str]] = {
            **{verbs.owned(each.name, name): (each, name) for each in view.heroes for name in each.gear},
            **{
                verbs.owned(each.name, name): (each, name)
                for each in view.dungeon.monsters
                for name in each.spells
            },
        }
        self._party = [hero.name for hero in view.heroes]
        self._monsters = [monster.name for monster in view.dungeon.monsters]
        self._doors = [verbs.door_name(door) for door in view.dungeon.doors if not door.open]

    @cached_property
    def reach(self) -> list[int]:
        """Of the hero whose turn it is, with or without a jump."""
        if (walker := self._walker) is None:
            return []
        return [square for square in (*walker.stops, *walker.jumps) if square != walker.hero.square]

    @cached_property
    def _squares(self) -> list[str]:
        marks, reach = self.view.dungeon.marks, set(self.reach)
        return [GRID.names[each] for each in GRID.squares if marks[each] & SEEN or each in reach]

    def heroics(self, decision: Decision) -> Heroics | None:
        if decision.topic != "turn" or self._walker is None:
            return None
        if self._heroics is None or self._heroics.decision is not decision:
            self._heroics = Heroics(self._walker, decision, self._orders)
        return self._heroics

    def along(self, intent: Intent, passed: Sequence[str]) -> Intent:
        is_walk = self.hero is not None and intent.first.piece == self.hero.name
        return self._heroics.along(intent, passed) if self._heroics and passed and is_walk else intent

    def ordered(self, people: Sequence[int]) -> list[str]:
        """The heroes whom the party's orders are for: a bot's go their own way."""
        return [hero.name for hero in self.view.standing if hero.seat in people]

    def targets_for(self, piece: str) -> Sequence[str]:
        view, party = self.view, [each.name for each in self.view.party]
        owner, thing = self._belongings.get(piece, (None, ""))
        if view.phase == "armoury":
            return [*self._party, SMITH] if owner else self._party
        if isinstance(owner, Hero):
            return [*self._party, *self._monsters]
        if isinstance(owner, Monster):
            spell = self.content.dread_spells[thing]
            if spell.target == "gear":
                return [verbs.owned(hero.name, name) for hero in view.standing for name in hero.gear] + party
            return party if spell.target in ("hero", "line") else [TABLE]
        if piece in self.content.spells:
            return [*self._party, *party, *self._monsters, *self._doors]
        if piece == REFEREE:
            return [*self._doors, *GRID.names]
        if piece == PARTY:
            return [*self._doors, *self._squares]
        if view.phase == "muster":
            return self._party
        victims = [each for each in party if each != piece] if view.phase == "zargon" else self._monsters
        return [*victims, *self._doors, *self._squares]

    def intents(self, decision: Decision, piece: str, target: str, people: Sequence[int]) -> list[Intent]:
        seat, heroics = decision.seat, self.heroics(decision)
        owner, thing = self._belongings.get(piece, (None, ""))
        if target == CLICK:
            return []
        if isinstance(owner, Hero):
            return self._with_gear(decision, owner, thing, target)
        if isinstance(owner, Monster):
            return [self._cast(seat, piece, self.content.dread_spells[thing], target)]
        if decision.topic == "armoury":
            return [
                Intent(Move(seat, verbs.BUY, piece, target), f"Buy for {self.content.item(piece).price} gold")
            ]
        if piece in self.content.spells:
            return [self._cast(seat, piece, self.content.spells[piece], target)]
        if piece == REFEREE:
            return [Intent(Move(seat, verbs.GRANT, target=target))]
        if heroics and piece == PARTY:
            return heroics.marches(self.ordered(people), target)
        if heroics and piece == heroics.hero.name:
            return heroics.intents(target)
        if decision.topic == "zargon":
            return self._for_zargon(seat, piece, target)
        if decision.topic == "order":
            pairs = ((piece, target), (target, piece))
            return [Intent(Move(seat, verbs.SWAP, *pair), "Change places") for pair in pairs]
        return plain_intents(decision, piece, target)

    def _cast(self, seat: int, piece: str, spell: Spell, target: str) -> Intent:
        words = partial(aiming.spell_words, self.content, self.view, spell, self.view.figure(target))
        return Intent(
            Move(seat, verbs.CAST, piece, "" if target == TABLE else target), words, route=(target,)
        )

    def _with_gear(self, decision: Decision, owner: Hero, name: str, target: str) -> list[Intent]:
        content, view, gear = self.content, self.view, self.content.item(name)
        seat, handle = owner.seat, verbs.owned(owner.name, name)
        if target == SMITH:
            return [
                Intent(
                    Move(seat, verbs.SELL, handle),
                    f"Sell for {content.resale_price(name)} gold",
                    inviting=False,
                )
            ]
        if target == owner.name:
            use = Move(seat, verbs.DRINK, name, target) if gear.potion else Move(seat, verbs.USE, name)
            if decision.topic in ("dying", "defence"):
                use = Move(seat, verbs.USE, name)
            is_usable = gear.potion or gear.power == "return"
            return [Intent(use, f"{'Drink' if gear.potion else 'Use'} it", inviting=False)] * is_usable
        if monster := view.monster(target):
            if owner is not self.hero:
                return [Intent(Move(seat, verbs.ATTACK, owner.name, target))]
            if gear.power in ("banish", "pierce", "hold"):
                return [Intent(Move(seat, verbs.USE, name, target), f"Use the {name}", route=(target,))]
            if gear.thrown:
                words = aiming.blow_words(
                    content, view, stats.blow_with(content, view, owner, gear, monster), monster
                )
                return [Intent(Move(seat, verbs.THROW, name, target), f"Throw the {words}", route=(target,))]
            heroics = self.heroics(decision)
            return (
                heroics.intents(target)[:1]
                if heroics and gear.dice and target in self._struck(decision)
                else []
            )
        receiver = view.hero(target)
        if gear.power == "revive" and receiver and receiver.fate == "dead" and view.phase != "armoury":
            return [Intent(Move(seat, verbs.USE, name, target), f"Bring the {target} back")]
        return [Intent(Move(seat, verbs.GIVE, handle, target), f"Give it to the {target}", inviting=False)]

    @staticmethod
    def _struck(decision: Decision) -> list[str]:
        return [move.target for move in decision.moves if move.verb == verbs.ATTACK]

    def _for_zargon(self, seat: int, piece: str, target: str) -> list[Intent]:
        """A monster that is dropped on a distant hero walks up first."""
        content, view = self.content, self.view
        mover, victim = view.monster(piece) or view.hero(piece), view.figure(target)
        if mover is None or mover not in view.figures:
            return []
        if piece not in self._pawn_routes:
            self._pawn_routes[piece] = pawn_routes(content, view, mover)
        routes = self._pawn_routes[piece]
        if victim is None:
            route = routes.to(GRID.numbers[target]) if target in GRID.numbers else []
            return [Intent(Move(seat, verbs.MOVE, piece, target), route=tuple(map(GRID.name, route)))]
        attack = Move(seat, verbs.ATTACK, piece, target)
        words = (
            f"Attack: {aiming.attack_words(content, view, stats.attack_dice(content, view, mover), victim)}"
        )
        taken = paths.taken(view, mover)
        approaches = [
            Intent(
                Move(seat, verbs.MOVE, piece, GRID.names[each]),
                words,
                lambda match: iter([attack]),
                tuple(map(GRID.name, routes.to(each))),
            )
            for each in routes.steps
            if each != mover.square
            and each not in taken
            and sight.is_adjacent(content, view, each, victim.square)
        ]
        return [Intent(attack, words), *approaches[:1]]
