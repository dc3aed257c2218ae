"""What dragging and clicking mean on the island. The rules decide whether any of it is legal."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.words import counted, percent
from tabletop.tables.heart_of_darkness.handles import DISCARD_PILE, read_fixture, seat_and_card
from tabletop.tables.intents import CLICK, Intent, plain_intents
from tabletop.tables.parts.map import TABLE

ACTION = "action"


def odds(content: Content, view: Island, move: Move) -> str:
    """The dice that a move would roll and their exact chance, as far as the view knows; or nothing."""
    roll = outlook.roll_for(content, view, move)
    if roll is None:
        return ""
    dice, chance = counted(roll.dice, "die", "dice"), percent(float(roll.chance(content)))
    if move.verb != verbs.FIGHT:
        return f"{dice}, {chance} to pass"
    some = f"{percent(float(roll.chance(content, 1)))} to hit, " if roll.needed > 1 else ""
    return f"{dice}, {some}{chance} to clear"


def lure_warning(content: Content, view: Island, location: str) -> str:
    """Whether a loot there would bring a creature in on top of the looter; or nothing."""
    steps = [
        outlook.next_step(content, view, creature, lured_to=location)
        for creature in outlook.nearest_creatures(content, view, location)
    ]
    return "A creature is near enough to come and attack" if outlook.Step("move", location) in steps else ""


class Meanings:
    def __init__(self, content: Content, view: Island) -> None:
        self.content, self.view = content, view
        self.paths = content.paths(view.western)

    def targets_for(self, piece: str) -> Sequence[str]:
        if held := seat_and_card(piece):
            owner = self.view.players[held[0]]
            return [*self._aims(owner, held[1]), *owner.quests, DISCARD_PILE]
        if player := self.view.player_of(piece):
            others = [
                each.protagonist for each in self.view.players_at(player.location) if each is not player
            ]
            # The nearest come first, as one step needs no rehearsal to show that the piece can move.
            places = dict.fromkeys((*self.paths.neighbours[player.location], *self.paths.neighbours))
            return [*places, *self.view.creatures_at(player.location), *others]
        return list(self.paths.neighbours) if piece in self.view.creatures else []

    def _aims(self, player: Player, name: str) -> Sequence[str]:
        """What this sort of card is dropped on."""
        card, view = self.content.cards.get(name), self.view
        match card.effect if card else "none":
            case "strike":
                return [*view.creatures_at(player.location), TABLE]
            case "banish" | "push":
                return list(view.creatures)
            case "mend" | "far-step":
                return list(self.paths.neighbours)
            case "tend" | "pray":
                return [each.protagonist for each in view.living]
        return [TABLE]

    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        if held := seat_and_card(piece):
            return self._use_card(*held, target) if target else []
        if decision.topic != ACTION:
            return self._answer(decision, piece, target)
        player = self.view.players[decision.seat]
        if found := read_fixture(piece):
            return self._use_fixture(player, *found)
        if piece in self.content.quests:
            return [self._rolled("Finish", Move(player.seat, verbs.COMPLETE, piece))]
        if target == CLICK:
            return []
        if piece != player.protagonist:
            return [Intent(Move(player.seat, verbs.MOVE, piece, target))]
        if target in self.view.creatures:
            return [self._rolled("Fight", Move(player.seat, verbs.FIGHT))]
        if self.view.player_of(target):
            return [self._costed("Talk and trade", Move(player.seat, verbs.TRADE, piece, target))]
        return self._travel(player, target)

    def _answer(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        """A creature that is itself the answer needs only a click."""
        if target == CLICK and piece in self.view.creatures and decision.topic in ("hit", "lure"):
            model = decision.moves[0]
            named = (verbs.A_HIT, piece) if decision.topic == "hit" else (piece, model.target)
            return [Intent(Move(model.seat, model.verb, *named))]
        return plain_intents(decision, piece, target) if decision.topic == "push" else []

    def _rolled(self, label: str, move: Move, *, inviting: bool = True) -> Intent:
        def words() -> str:
            chance = odds(self.content, self.view, move)
            return f"{label}: {chance}" if chance else label

        return Intent(move, words, inviting=inviting)

    def _costed(self, label: str, move: Move, steps: int = 1) -> Intent:
        cost = outlook.action_cost(self.content, self.view, move.verb, steps)
        return Intent(move, f"{label}: {counted(cost, 'action') if cost else 'free'}")

    def _use_card(self, seat: int, card: str, target: str) -> list[Intent]:
        if target == DISCARD_PILE:
            return [Intent(Move(seat, verbs.DISCARD, card), "Discard", inviting=False)]
        if target in self.content.quests:
            return [self._rolled(f"Finish {target}", Move(seat, verbs.PAY, card, target))]
        entry, aim = self.content.cards.get(card), "" if target == TABLE else target
        if entry and entry.effect == "strike":
            return [self._rolled("Fight", Move(seat, verbs.FIGHT, card))]
        intents = [
            self._rolled(f"Play {card}" if entry else "Begin the quest", Move(seat, verbs.PLAY, card, aim))
        ]
        if sure := {"trap": verbs.BUILD, "ritual": verbs.INVOKE}.get(entry.kind if entry else ""):
            intents.append(self._costed("With no test", Move(seat, sure, card, aim)))
        return intents

    def _use_fixture(self, player: Player, verb: str, location: str, piece: str) -> list[Intent]:
        """These moves name no place, so one that stands elsewhere means nothing."""
        return [Intent(Move(player.seat, verb, piece))] if location == player.location else []

    def _travel(self, player: Player, to: str) -> list[Intent]:
        """By tunnel if there is one at both ends; and never through the Heart, unless that is the goal."""
        places, name = self.content.places, player.protagonist
        route = self.paths.reach(player.location, len(self.paths.neighbours), halts=[places.heart]).get(
            to
        ) or (to,)
        steps = [Move(player.seat, verbs.MOVE, name, location) for location in route]
        label = self._costed("Walk", steps[0], len(route)).label + (
            ", and a curse" if to == places.heart else ""
        )
        intents = [Intent(steps[0], label, partial(_walk_on, steps[1:]) if steps[1:] else None, route)]
        if player.location in places.tunnels and to in places.tunnels:
            intents.insert(0, self._costed("Tunnel", Move(player.seat, verbs.TUNNEL, name, to)))
        return intents


def _walk_on(steps: Sequence[Move], match: Match[Any]) -> Iterator[Move]:
    """A step on the way may win the game."""
    for step in steps:
        if match.decision and match.decision.topic == ACTION:
            yield step
