"""What dragging and clicking mean in Darkgrange. The rules decide whether any of it is legal."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from tabletop.games.dark_venture import land, travel
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import HAND_DECKS, Content
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.stats import is_aggressive
from tabletop.games.dark_venture.story.pond import THROW
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import PICK
from tabletop.tables.dark_venture.handles import ACTION, BATTLE, HAND, ON_THE_MAP, PRIVATE, SEA
from tabletop.tables.dark_venture.labels import label, warning
from tabletop.tables.intents import CLICK, Intent, as_far_as_allowed

# What a click on a character means, once the bar has asked who is to do it.
_ERRANDS = (verbs.SEARCH, verbs.COLLECT, verbs.REST, verbs.SMELT, verbs.FORGE, verbs.CARVE)
# These are nearly always legal, or are seldom wanted, so they make nothing glow.
_QUIET = (verbs.DROP, verbs.GIVE, verbs.TRADE, verbs.EQUIP, verbs.USE, verbs.PLAY)


class Meanings:
    """Of one view. Every piece is asked about at every decision, so what can be is remembered."""

    def __init__(self, content: Content, view: World) -> None:
        self.content, self.view = content, view
        self._distances = cache(lambda place: land.distances(view, [place]))
        self.targets_for = cache(self._targets_for)

    def _targets_for(self, piece: str) -> Sequence[str]:
        content, view = self.content, self.view
        if piece in HAND_DECKS:
            return [HAND]
        if location := content.locations.get(piece):
            return (
                [SEA]
                if location.apart
                else [land.cell_name(cell) for cell in land.free_cells(view, view.map)]
            )
        if figure := view.figures.get(piece):
            near = self._distances(figure.at) if figure.at else {}
            others = [each.name for each in view.figures_at(figure.at) if each is not figure and each.at]
            return [*others, *sorted(view.places, key=lambda place: near.get(place, len(view.places)))]
        if piece in content.character_of:
            return view.places
        if holder := view.holder(piece):
            here = view.figures_at(holder.at)
            theirs = [
                item for each in here if each.seat is not None and each is not holder for item in each.items
            ]
            use = content.item_of[piece].use
            places = view.places if use and use.effect == "rift" else [holder.at]
            return [*(each.name for each in here), *theirs, *places]
        takers = [figure.name for figure in view.figures.values() if figure.seat is not None]
        is_placed_by_a_scene = piece in view.story.held.get("items", ())
        return view.places if is_placed_by_a_scene else [*takers, *self._worn_instead(piece)]

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        if decision.picking:
            return []
        if decision.topic not in (ACTION, BATTLE):
            return self._answer(decision, piece, target)
        seat, view = decision.seat, self.view
        if piece in HAND_DECKS:
            return [Intent(Move(seat, verbs.DRAW, piece))]
        if figure := view.figures.get(piece):
            act = self._fight if decision.topic == BATTLE else self._act
            return act(seat, figure, target)
        if holder := view.holder(piece):
            return self._handle(seat, holder, piece, target)
        if target == CLICK:
            return []
        if any(piece in items for items in view.ground.values()):
            return [self._intent(seat, verbs.TAKE, piece, target)] if target in view.figures else []
        return self._play(seat, piece, target)

    def _intent(
        self, seat: int, verb: str, piece: str, target: str = "", *, on_request: bool = False
    ) -> Intent:
        move = Move(seat, verb, piece, target)
        inviting = verb not in _QUIET or piece in self.content.locations
        return Intent(
            move, partial(label, self.content, self.view, move), inviting=inviting, on_request=on_request
        )

    def _answer(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        """A piece that is itself the answer needs only a click."""
        wanted = "" if target in (HAND, SEA) else target
        moves = [move for move in decision.moves if (move.piece, move.target) == (piece, wanted)]
        if decision.topic == "make-room" and target in self.view.places:
            moves = [move for move in decision.moves if move.piece == piece]
        if decision.topic in ON_THE_MAP and piece == self.view.players[decision.seat].hero and target:
            moves += [
                move for move in decision.moves if (move.piece, move.target) == ("", target)
            ]  # it points
        if decision.topic == "story-card" and self.view.story.timeline and target in self.view.places:
            pick = Move(decision.seat, PICK, piece)
            return [as_far_as_allowed([pick, Move(pick.seat, PICK, piece, target)], "Put it back here")]
        if moves or not target or decision.topic in PRIVATE:
            return [Intent(move) for move in moves]
        return [Intent(Move(decision.seat, decision.moves[0].verb, piece, target))]

    def _play(self, seat: int, card: str, target: str) -> list[Intent]:
        """An item is equipped as it is played, unless that would take off another."""
        if card not in self.content.item_of:
            return [self._intent(seat, verbs.PLAY, card, "" if target == SEA else target)]
        worn = self._worn_instead(card)
        if target in worn:
            return [self._intent(seat, verbs.EQUIP, card, self.view.active.hero)]
        play = self._intent(seat, verbs.PLAY, card, target)
        is_wearable = self.content.item_of[card].slot and not worn
        return [self._intent(seat, verbs.EQUIP, card, target), play] if is_wearable else [play]

    def _worn_instead(self, card: str) -> list[str]:
        item_of, hero = self.content.item_of, self.view.figures.get(self.view.active.hero)
        return [item for item in hero.equipped if item_of[item].slot == item_of[card].slot] if hero else []

    def _handle(self, seat: int, holder: Figure, item: str, target: str) -> list[Intent]:
        view, kind, intent = self.view, self.content.item_of[item], partial(self._intent, seat)
        if target == CLICK:
            return [intent(verbs.UPGRADE, item, on_request=True)]
        if target == holder.at:
            return [intent(verbs.DROP, item)]
        if target in view.places:
            return [intent(verbs.USE, item, target)]
        if target not in view.figures:
            return [intent(verbs.TRADE, item, target)]
        uses = [intent(verbs.USE, item, target)] if kind.use else []
        if target == holder.name:
            return [intent(verbs.EQUIP, item, target)] if kind.slot else [intent(verbs.USE, item), *uses]
        if view.combat:
            return [*uses, intent(THROW, item, target)]
        return [*uses, intent(verbs.GIVE, item, target)]

    def _fight(self, seat: int, figure: Figure, target: str) -> list[Intent]:
        if target == CLICK:
            return []
        return [
            self._intent(
                seat, verbs.ATTACK if target in self.view.figures else verbs.FLEE, figure.name, target
            )
        ]

    def _act(self, seat: int, figure: Figure, target: str) -> list[Intent]:
        content, view = self.content, self.view
        if target == CLICK:
            return [self._intent(seat, verb, figure.name, on_request=True) for verb in _ERRANDS]
        if figure.seat != seat:
            return [Intent(Move(seat, verbs.MOVE, figure.name, target))]  # for the rules to say why not
        if target not in view.figures:
            return self._travel(seat, figure, target)
        other, card = view.figures[target], content.character_of[target]
        meet = partial(self._intent, seat, piece=figure.name, target=target)
        peaceful = {
            verbs.TRIBUTE: card.makes_request,
            verbs.RECRUIT: card.role != "enemy",
            verbs.TAME: card.faction == "Beast",
        }
        # A slip of the hand must not start a fight with a friend.
        is_friend = other.seat is None and card.role != "enemy" and not is_aggressive(content, other)
        return [
            *(meet(verb) for verb, suits in peaceful.items() if suits and other.seat is None),
            meet(verbs.ATTACK, on_request=is_friend),
        ]

    def _travel(self, seat: int, figure: Figure, to: str) -> list[Intent]:
        view, name = self.view, figure.name
        if (to in view.isle) != (figure.at in view.isle):
            return [self._intent(seat, verbs.SAIL, name, to)]
        steps = self._distances(figure.at).get(to, 0)
        cost = travel.move_cost(self.content, view, with_companion(view, figure)) + steps - 1
        if steps > 1 and cost <= view.turn.ap:
            route = self._route(figure.at, to)
            walk = [Move(seat, verbs.MOVE, name, place) for place in route]
            danger = next(filter(None, (warning(self.content, view, figure, step) for step in walk)), "")
            words = f"Walk: {cost} AP, {danger or 'unless a story stops you'}"
            return [as_far_as_allowed(walk, words, route)]
        return [
            replace(self._intent(seat, verbs.MOVE, name, to), route=(to,)),
            self._intent(seat, verbs.MOVE_ALONE, name, to, on_request=True),
        ]

    def _route(self, start: str, to: str) -> tuple[str, ...]:
        steps, route = self._distances(to), [start]
        while steps.get(route[-1]):
            route.append(min(land.neighbours(self.view, route[-1]), key=steps.__getitem__))
        return tuple(route[1:])
