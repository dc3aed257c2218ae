"""The action bar: the everyday actions, and those that the moment allows."""

from collections import defaultdict
from collections.abc import Iterator

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import capital
from tabletop.tables.dark_venture import labels
from tabletop.tables.intents import Slot

# Each with its label, its symbol and its explanation.
_ACTIONS = {
    verbs.PLAY: ("Play", "play", "Drag a card from your hand. An item goes into the pack."),
    verbs.MOVE: ("Move", "move", "Drag your hero or follower to a location."),
    verbs.SEARCH: ("Search", "search", "Find an item here."),
    verbs.COLLECT: ("Collect", "pick-up", "Find a resource."),
    verbs.REST: ("Rest", "rest", "Once a turn."),
    verbs.ATTACK: ("Attack", "attack", "Drag your character onto a foe."),
    verbs.RECRUIT: ("Recruit", "recruit", "Drag your hero onto the one who is to follow."),
    verbs.TAME: ("Tame", "recruit", "Spend 1 Wood and 1 Meat, and a Beast follows you."),
    verbs.TRIBUTE: ("Tribute", "treasure", "Give the King the resources that he asks for."),
    verbs.SAIL: ("Sail", "flag", "Drag your hero between the isle and the shore."),
    verbs.MOVE_ALONE: ("Alone", "person", "Move your hero, and leave your follower here."),
    verbs.GIVE: ("Give", "share", "Drag an item onto a character here, or onto an item to trade."),
    verbs.SMELT: ("Smelt", "craft", "Turn Ore into Metal."),
    verbs.FORGE: ("Forge", "craft", "Turn Metal into a sword, a tool or a shield."),
    verbs.UPGRADE: ("Upgrade", "up", "Spend Metal on a sword or a shield."),
    verbs.CARVE: ("Carve", "craft", "Turn Wood into a shield."),
}
_ALWAYS = (verbs.PLAY, verbs.MOVE, verbs.SEARCH, verbs.COLLECT, verbs.REST, verbs.ATTACK)
_BY_DRAGGING = (verbs.MOVE, verbs.SAIL, verbs.RECRUIT)  # the first to give up their room
_ROOM = 8


def slots(content: Content, view: World, decision: Decision, *, sees_hand: bool) -> Iterator[Slot]:
    offered: dict[str, list[Move]] = defaultdict(list)
    for move in decision.moves:
        offered[move.verb].append(move)
    shown = [
        verb for verb in _ACTIONS if (verb in _ALWAYS or offered[verb]) and (sees_hand or verb != verbs.PLAY)
    ]
    if len(shown) > _ROOM:
        shown = [verb for verb in shown if offered[verb] and verb not in _BY_DRAGGING]
    for verb in shown:
        name, symbol, words = _ACTIONS[verb]
        probe = _probe(view, decision.seat, verb)
        moves = offered[verb] or [probe]
        is_settled = len(offered[verb]) == 1 and verb not in (verbs.PLAY, verbs.MOVE)
        yield Slot(
            verb, name, symbol,
            cost=labels.cost(content, view, moves[0]) if len(shown) <= _ROOM else None,
            words=f"{words} {_odds(content, view, moves)}".strip(),
            probes=(probe,),
            direct=moves[0] if is_settled and not moves[0].target else None,
        )  # fmt: skip


def _probe(view: World, seat: int, verb: str) -> Move:
    """A move of this kind, whose refusal says why there is none."""
    hero = view.hero(seat)
    if verb == verbs.PLAY:
        return Move(seat, verb, next(iter(view.players[seat].cards), ""), hero.name)
    others = (figure.name for figure in view.figures_at(hero.at) if figure.seat != seat)
    return Move(seat, verb, hero.name, next(others, "") if verb == verbs.ATTACK else "")


def _odds(content: Content, view: World, moves: list[Move]) -> str:
    """Where the hero and the follower could both try, the chance of each."""
    chances = [labels.odds(content, view, move) for move in moves if not move.target]
    if not any(chances):
        return ""
    if len(chances) == 1 or moves[0].verb == verbs.UPGRADE:
        return f"**{capital(chances[0])}.**"
    hero, follower = (chance.partition(" (")[0] for chance in chances)
    return f"Hero: **{hero}**. Follower: **{follower}**."
