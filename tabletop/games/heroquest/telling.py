"""Rolling dice in the open, and telling what a figure does."""

from tabletop.games.heroquest.content import BLACK_SHIELD, GRID, PLAIN_DIE, SKULL, WHITE_SHIELD
from tabletop.games.heroquest.state import Delve, Figure
from tabletop.games.heroquest.stats import subject
from tabletop.rules.events import Event
from tabletop.rules.words import counted, listed

_FACES = {SKULL: "skull", WHITE_SHIELD: "white shield", BLACK_SHIELD: "black shield"}
_PURPOSES = {
    "move": "to move",
    "attack": "to attack",
    "defend": "to defend",
    "reroll": "at the second try",
    "mind": "against the spell",
    "save": "against the flames",
    "heal": "for the potion",
    "trap": "for the trap",
    "jump": "to jump",
    "disarm": "to disarm the trap",
    "summon": "for the summoning",
}


def tell(play: Delve, kind: str, rule: str, figure: Figure, did: str, target: str | None = None) -> None:
    """The target is the figure's square, unless another is given."""
    if play.witness:
        target = GRID.names[figure.square] if target is None else target
        play.tell(Event(kind, rule, f"{subject(figure)} {did}.", figure.name, target))


def tell_of(play: Delve, kind: str, rule: str, figure: Figure, did: str, thing: str) -> None:
    play.tell(Event(kind, rule, f"{subject(figure)} {did}.", thing, figure.name))


def tell_walk(play: Delve, rule: str, figure: Figure, route: list[int], did: str = "") -> None:
    if play.witness:
        names = tuple(GRID.names[square] for square in route)
        play.tell(Event("walked", rule, did and f"{subject(figure)} {did}.", figure.name, names[-1], names))


def roll_plain(play: Delve, rule: str, figure: Figure, dice: int, purpose: str) -> list[int]:
    if not dice:
        return []
    faces = play.roll(PLAIN_DIE, dice)
    if play.witness:
        _tell_roll(play, rule, figure, purpose, faces, listed(faces))
    return [int(face) for face in faces]


def roll_combat(play: Delve, rule: str, figure: Figure, dice: int, purpose: str, wanted: str = SKULL) -> int:
    """How many dice show the face that is wanted."""
    if not dice:
        return 0
    faces = play.roll(play.content.numbers.combat_die, dice)
    count = faces.count(wanted)
    if play.witness:
        tally = counted(count, _FACES[wanted]) if count else f"no {_FACES[wanted]}s"
        _tell_roll(play, rule, figure, purpose, faces, f"a {_FACES[faces[0]]}" if dice == 1 else tally)
    return count


def _tell_roll(
    play: Delve, rule: str, figure: Figure, purpose: str, faces: tuple[str, ...], shown: str
) -> None:
    text = f"{subject(figure)} rolls {shown} {_PURPOSES[purpose]}."
    play.tell(Event("rolled", rule, text, figure.name, purpose, faces=faces))
