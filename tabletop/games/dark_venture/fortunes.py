"""What a character or its player gains and loses: health, attributes, QP and the rest of a turn."""

from tabletop.games.dark_venture.content import Deed, Stat
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.rules.events import Event


def hurt(play: Venture, figure: Figure, amount: int, rule: str, floor: int = 0) -> None:
    """At 0 health it stays where it is until `death.settle`, so that an entry can finish (DV-G26)."""
    if floor:
        amount = max(0, min(amount, figure.health - floor))
    figure.health = max(0, figure.health - amount)
    if play.witness:
        text = f"{subject(play.content, figure.name)} takes {amount} damage, and has {figure.health} health."
        play.tell(Event("hurt", rule, text, figure.name, amount=amount))


def heal(play: Venture, figure: Figure, amount: int, rule: str) -> None:
    if amount := min(amount, figure.max_health - figure.health):
        figure.health += amount
        text = f"{subject(play.content, figure.name)} heals {amount}, and has {figure.health} health."
        play.tell(Event("healed", rule, text, figure.name, amount=amount))


def change(play: Venture, figure: Figure, stat: Stat, by: int, rule: str) -> None:
    """Permanently, and never to below 1 (DV-X26)."""
    if by := max(by, min(0, 1 - own_attribute(play.content, figure, stat))):
        figure.changes[stat] = figure.changes.get(stat, 0) + by
        did = f"{'gains' if by > 0 else 'loses'} {abs(by)} {stat.upper()}"
        text = f"{subject(play.content, figure.name)} {did}."
        play.tell(Event("changed", rule, text, figure.name, stat, amount=by))


def score(play: Venture, seat: int, points: int, rule: str) -> None:
    """QP never go below 0 (DV-G15)."""
    player = play.state.players[seat]
    if points := max(points, -player.points):
        player.points += points
        did = f"{'gains' if points > 0 else 'loses'} {abs(points)} QP"
        text = f"{subject(play.content, player.hero)} {did}, and has {player.points}."
        play.tell(Event("scored", rule, text, player.hero, amount=points))


def note(state: World, seat: int | None, deed: Deed, card: str) -> None:
    """For the player's quests to count. An NPC has none."""
    if seat is not None:
        state.players[seat].deeds.append((deed, card))


def cut_turn_short(state: World, seat: int | None) -> None:
    """DV-G26: only the hand limit is left, once any combat or scene is over."""
    if state.is_turn_of(seat):
        state.phase = "discard"
        state.turn.draws = state.turn.ap = 0
