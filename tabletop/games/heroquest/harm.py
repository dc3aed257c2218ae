"""Wounds, healing and death (HQ-20, HQ-55, HQ-56)."""

from tabletop.games.heroquest.belongings import lose_remains
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.exploring import consult, put_at_start, read_notes
from tabletop.games.heroquest.goals import abandon_hope
from tabletop.games.heroquest.state import OFF_BOARD, AnyFigure, Captive, Delve, Hero, Monster, Remains
from tabletop.games.heroquest.stats import full_body
from tabletop.games.heroquest.telling import tell
from tabletop.rules.events import Event


def hurt(play: Delve, rule: str, figure: AnyFigure, damage: int, by: AnyFigure | None = None) -> None:
    """A hero at 0 Body stays on the board, and is asked about healing before anything else happens."""
    if damage <= 0:
        tell(play, "unhurt", rule, figure, "is unhurt", "0")
        return
    lost = min(damage, figure.body)
    figure.body -= lost
    tell(play, "wounded", rule, figure, f"loses {lost} Body", str(lost))
    if figure.effects.pop("rock-skin", None) is not None:
        tell(play, "recovered", "HQ-63", figure, "is flesh again", "rock-skin")
    if not figure.body and isinstance(figure, Monster):
        slay(play, figure, by)
    elif not figure.body and isinstance(figure, Captive):
        figure.fate = "dead"
        take_off(play, "died", "HQ-A08", figure, f"{figure.name} is killed.")
        if play.state.dungeon.objective.goal == "rescue":
            abandon_hope(play, "There is nobody left to rescue.")


def heal(play: Delve, rule: str, hero: Hero, amount: int) -> None:
    """HQ-G14."""
    gained = min(amount, full_body(play.content, hero) - hero.body)
    hero.body += gained
    tell(play, "healed", rule, hero, f"regains {gained} Body", str(gained))


def slay(play: Delve, monster: Monster, by: AnyFigure | None) -> None:
    state, quest = play.state, consult(play, "a monster was slain")
    dungeon = state.dungeon
    dungeon.monsters.remove(monster)
    if monster.origin != OFF_BOARD:
        dungeon.slain.append(monster.origin)
    tell(play, "slain", "HQ-20", monster, "is slain")
    notes = [note for note in quest.notes if note.trigger == "slay" and note.square == monster.origin]
    nearest = min(state.standing, key=lambda hero: GRID.distance(hero.square, monster.square), default=None)
    read_notes(
        play, [each for each in notes if each not in dungeon.notes], by if isinstance(by, Hero) else nearest
    )


def take_off(play: Delve, kind: str, rule: str, figure: Hero | Captive, text: str) -> None:
    square, figure.square = figure.square, OFF_BOARD
    figure.effects.clear()
    if play.state.turn and play.state.turn.hero == figure.name:
        play.state.turn.is_over = True
    play.tell(Event(kind, rule, text, figure.name, GRID.names[square]))


def fall(play: Delve, rule: str, hero: Hero, text: str, with_gear: bool = False) -> None:
    """`with_gear`, nobody will ever find what the hero carried."""
    state, square = play.state, hero.square
    if state.difficulty == "gentle":
        take_off(play, "died", "HQ-A03", hero, f"The {hero.name} falls, and is carried to safety.")
        hero.body = full_body(play.content, hero)
        put_at_start(play, "returned", "HQ-A03", hero, "returns at the start, as good as new")
        return
    remains = Remains(hero.name, square, hero.gear, hero.gold)
    hero.fate, hero.body, hero.gear, hero.gold = "dead", 0, [], 0
    if remains.gear or remains.gold:
        state.dungeon.remains.append(remains)
    take_off(play, "died", rule, hero, text)
    if with_gear and remains in state.dungeon.remains:
        lose_remains(play, rule, remains)
