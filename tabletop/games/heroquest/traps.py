"""What a trap does when it springs (HQ-34 to HQ-45, HQ-68, HQ-73)."""

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import consult
from tabletop.games.heroquest.harm import hurt
from tabletop.games.heroquest.paths import nearest_free
from tabletop.games.heroquest.state import RUBBLE, TRAPS_SOUGHT, TRODDEN, Delve, Hero, Trap, Turn
from tabletop.games.heroquest.stats import called, subject
from tabletop.games.heroquest.telling import roll_combat, tell
from tabletop.rules.events import Event

NAMES = {"pit": "pit trap", "block": "falling block trap", "spear": "spear trap", "furniture": "trap"}


def hidden_traps(play: Delve, what: str) -> list[Trap]:
    quest, marks = consult(play, what), play.state.dungeon.marks
    in_floor = [Trap(trap.kind, trap.square) for trap in quest.traps if not marks[trap.square] & TRODDEN]
    in_furniture = [
        Trap("furniture", each.squares[0], harm=each.trap) for each in quest.furniture if each.trap
    ]
    return [trap for trap in (*in_floor, *in_furniture) if not marks[trap.square] & TRAPS_SOUGHT]


def tread(play: Delve, square: int) -> Trap | None:
    """The trap that a foot finds there."""
    dungeon = play.state.dungeon
    if not dungeon.marks[square] & (TRODDEN | TRAPS_SOUGHT):
        quest = consult(play, "a step was taken on untried ground")
        dungeon.traps += [Trap(trap.kind, square) for trap in quest.traps if trap.square == square][:1]
    dungeon.marks[square] |= TRODDEN
    return dungeon.trap_at(square)


def spring(play: Delve, hero: Hero, turn: Turn, trap: Trap) -> None:
    dungeon, numbers, who = play.state.dungeon, play.content.numbers, subject(hero)

    def announce(rule: str, text: str) -> None:
        play.tell(Event("sprung", rule, text, trap.kind, GRID.names[trap.square]))

    if trap.kind != "pit":
        dungeon.traps.remove(trap)
    if trap.kind == "pit":
        rule, damage, trap.sprung = "HQ-73" if trap.sprung else "HQ-35", numbers.pit_damage, True
        announce(rule, f"{who} falls into a pit.")
    elif trap.kind == "block":
        dungeon.marks[trap.square] |= RUBBLE
        announce(rule := "HQ-41", f"The ceiling comes down on {called(hero)}.")
        damage = roll_combat(play, rule, hero, numbers.block_dice, "trap")
        _throw_clear(play, hero, trap.square)
    elif trap.kind == "spear":
        announce(rule := "HQ-44", f"A spear shoots up at {called(hero)}.")
        damage = numbers.spear_damage * roll_combat(play, rule, hero, 1, "trap")
    else:
        announce(rule := "HQ-45", trap.harm.text if trap.harm else f"{who} sets off a trap.")
        damage = trap.harm.damage if trap.harm else 0
    turn.is_over |= trap.kind != "spear" or damage > 0
    hurt(play, rule, hero, damage)


def _throw_clear(play: Delve, hero: Hero, square: int) -> None:
    """Whoever the hero was passing."""
    for figure in play.state.figures:
        if (
            figure is not hero
            and figure.square == square
            and (free := nearest_free(play.content, play.state, square))
        ):
            figure.square = free[0]
            tell(play, "placed", "HQ-G08", figure, "is thrown clear")
