"""What a move would cost, and its odds, in a few words for the player who is aiming."""

from tabletop.games.dark_venture import crafting, dice, travel
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content, Craft
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.state import Figure, World
from tabletop.games.dark_venture.stats import is_hostile
from tabletop.rules.moves import Move
from tabletop.rules.words import percent

_CRAFTS: dict[str, Craft] = {verbs.SMELT: "smelt", verbs.FORGE: "forge", verbs.UPGRADE: "upgrade"}
_TESTS = {
    verbs.SEARCH: dice.search_roll,
    verbs.COLLECT: dice.collect_roll,
    verbs.UPGRADE: dice.upgrade_roll,
    verbs.FLEE: dice.flee_roll,
}
_NAMES = {verbs.MOVE_ALONE: "Go alone", verbs.TAKE: "Pick up", verbs.TRIBUTE: "Answer the Royal Request"}


def label(content: Content, view: World, move: Move) -> str:
    figure = _actor(view, move)
    name = _NAMES.get(move.verb, move.verb.capitalize())
    if move.verb == verbs.PLAY and move.piece in content.item_of:
        name = "Put in the pack"
    price = "" if view.combat else _in_ap(cost(content, view, move))
    details = ", ".join(
        filter(None, (price, odds(content, view, move), warning(content, view, figure, move)))
    )
    return f"{name}: {details}" if details else name


def _in_ap(points: int) -> str:
    return f"{points} AP" if points else "free"


def cost(content: Content, view: World, move: Move) -> int:
    figure = _actor(view, move)
    match move.verb:
        case verbs.DROP:
            return 0
        case verbs.MOVE:
            return travel.move_cost(content, view, with_companion(view, figure))
        case verbs.MOVE_ALONE:
            return travel.move_cost(content, view, [figure])
        case verbs.SAIL:
            return travel.sail_cost(content, view, with_companion(view, figure))
    return crafting.craft_cost(figure, _CRAFTS[move.verb]) if move.verb in _CRAFTS else 1


def odds(content: Content, view: World, move: Move) -> str:
    """Nothing, for a move with no roll."""
    figure, target = _actor(view, move), view.figures.get(move.target)
    if move.verb in _TESTS:
        return _test(_TESTS[move.verb](content, view, figure))
    if move.verb == verbs.REST:
        return f"heals {dice.rest_roll(content, view, figure)}"
    if move.verb == verbs.RECRUIT and target:
        return _test(dice.recruit_roll(content, view, figure, target))
    if move.verb == verbs.ATTACK and target:
        chances = dice.damage_odds(content, view, figure, target)
        fatal = sum(chance for damage, chance in chances.items() if damage >= target.health)
        return f"{min(chances)} to {max(chances)} damage" + (
            f", {percent(fatal)} to finish it" if fatal else ""
        )
    return ""


def _test(roll: dice.Roll) -> str:
    return f"{percent(roll.chance)} ({roll})"


def _actor(view: World, move: Move) -> Figure:
    return view.figures.get(move.piece) or view.holder(move.piece) or view.hero(move.seat)


def warning(content: Content, view: World, figure: Figure, move: Move) -> str:
    is_going = move.verb in (verbs.MOVE, verbs.MOVE_ALONE, verbs.SAIL, verbs.FLEE)
    is_waylaid = is_going and any(is_hostile(content, npc, figure) for npc in view.figures_at(move.target))
    return "into a fight" if is_waylaid else ""
