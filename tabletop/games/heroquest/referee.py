"""The players' own rulings, for a quest whose rules are partly prose (HQ-A12)."""

from collections.abc import Iterator

from tabletop.games.heroquest.belongings import find, lose, the
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import lay_out, open_door, put_near, shut_door
from tabletop.games.heroquest.goals import progress
from tabletop.games.heroquest.harm import heal, hurt
from tabletop.games.heroquest.state import FURNISHED, OFF_BOARD, ROCK, RUBBLE, Adventure, Delve, Hero
from tabletop.games.heroquest.stats import full_body
from tabletop.games.heroquest.telling import tell, tell_of
from tabletop.games.heroquest.vocabulary import GRANT, REFEREE, RULINGS, door_name, purse
from tabletop.rules.decision import Flow, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import CANCEL

RULE = "HQ-A12"
_SUMS = (1, 5, 10, 25, 50, 100, 200, 500)
_ABOUT_NOBODY = ("door", "objective")
_PROMPTS = {
    "gold": "How much gold does the {} gain or lose?",
    "body": "How much Body does the {} gain or lose?",
    "item": "What does the {} gain or lose?",
    "move": "Where does the {} go?",
    "door": "Which door opens?",
    "objective": "Is the objective met?",
}


def rulings(state: Adventure, seat: int) -> Iterator[Move]:
    for ruling in RULINGS:
        about = [""] if ruling in _ABOUT_NOBODY else [hero.name for hero in state.standing]
        yield from (Move(seat, REFEREE, ruling, name) for name in about)


def check_ruling(state: Adventure, move: Move) -> Refusal | None:
    dungeon = state.dungeon
    if not dungeon.refereed:
        return Refusal(RULE, "This quest needs no referee.")
    if move.piece == "door" and all(door.open for door in dungeon.doors):
        return Refusal(RULE, "No shut door is known.")
    if move.piece == "objective" and dungeon.is_met:
        return Refusal(RULE, "The objective is already met.")
    hero = state.hero(move.target)
    if move.piece not in RULINGS or not (move.piece in _ABOUT_NOBODY or (hero and hero.square != OFF_BOARD)):
        return Refusal(
            RULE, "A ruling is about a door, the objective, or a hero's gold, Body, items or square."
        )
    return None


def _choices(play: Delve, ruling: str, hero: Hero) -> list[tuple[str, str]]:
    """Each as a piece and a target."""
    dungeon = play.state.dungeon
    match ruling:
        case "gold":
            pieces = [f"{gold:+}" for gold in (*_SUMS, *(-gold for gold in _SUMS if gold <= hero.gold))]
        case "body":
            lacking = full_body(play.content, hero) - hero.body
            pieces = [f"{points:+}" for points in range(-hero.body, lacking + 1) if points]
        case "item":
            pieces = [f"+{item}" for item in play.content.gear] + [
                f"-{item}" for item in dict.fromkeys(hero.gear)
            ]
        case "move":
            barred = ROCK | RUBBLE | FURNISHED
            return [("", GRID.names[square]) for square in GRID.squares if not dungeon.marks[square] & barred]
        case "door":
            return [("", door_name(door)) for door in dungeon.doors if not door.open]
        case _:
            pieces = [""]
    return [(piece, "") for piece in pieces]


def give_ruling(play: Delve, request: Move) -> Flow:
    ruling, seat = request.piece, request.seat
    hero = play.state.hero(request.target) or play.state.standing[0]
    moves = [*(Move(seat, GRANT, *choice) for choice in _choices(play, ruling, hero)), Move(seat, CANCEL)]
    refusal = Refusal(RULE, "Give the ruling, or cancel it.")
    answer = yield one_of(moves, topic="referee", prompt=_PROMPTS[ruling].format(hero.name), refusal=refusal)
    if answer.verb == GRANT:
        play.tell(Event("refereed", RULE, "The players give a ruling.", ruling, request.target))
        _apply(play, ruling, hero, answer)


def _apply(play: Delve, ruling: str, hero: Hero, answer: Move) -> None:
    dungeon = play.state.dungeon
    match ruling:
        case "gold" if (gold := int(answer.piece)) < 0:
            hero.gold += gold
            tell_of(play, "lost", RULE, hero, f"loses {purse(-gold)}", purse(-gold))
        case "gold":
            find(play, RULE, hero, int(answer.piece), [], "gains")
        case "body" if (points := int(answer.piece)) < 0:
            hurt(play, RULE, hero, -points)
        case "body":
            heal(play, RULE, hero, int(answer.piece))
        case "item" if answer.piece.startswith("+"):
            find(play, RULE, hero, 0, [answer.piece[1:]], "gains")
        case "item":
            lose(play.content, hero, item := answer.piece[1:])
            tell_of(play, "lost", RULE, hero, f"loses {the(item)}", item)
        case "move":
            _send(play, hero, GRID.numbers[answer.target])
        case "door" if door := shut_door(play, answer.target):
            open_door(play, RULE, hero, door, "The door swings open.")
        case "objective" if dungeon.objective.goal == "fetch":
            find(play, RULE, hero, 0, [dungeon.objective.item], "gains")
        case "objective":
            dungeon.is_met = True
            play.tell(Event("objective", RULE, progress(play.state), "met"))


def _send(play: Delve, hero: Hero, square: int) -> None:
    lay_out(play, [square])
    if play.state.dungeon.marks[square] & ROCK:
        tell(play, "placed", RULE, hero, "stays put, as there is only solid rock there")
    elif square != hero.square:
        put_near(play, "placed", RULE, hero, square, "is moved")
