"""The spells of Zargon's monsters (HQ-54)."""

from collections.abc import Iterator

from tabletop.games.heroquest.belongings import lose
from tabletop.games.heroquest.content import CORRIDOR, Content, Spell
from tabletop.games.heroquest.exploring import consult
from tabletop.games.heroquest.magic import tell_cast, work_on
from tabletop.games.heroquest.placing import bring_in
from tabletop.games.heroquest.sight import area, has_line, walls
from tabletop.games.heroquest.state import OFF_BOARD, SEEN, Adventure, AnyFigure, Delve, Hero, Horde, Monster
from tabletop.games.heroquest.stats import called, move_dice
from tabletop.games.heroquest.summoning import call_up
from tabletop.games.heroquest.telling import roll_plain, tell, tell_of
from tabletop.games.heroquest.vocabulary import owned, thing_of
from tabletop.rules.decision import Flow
from tabletop.rules.grid import CORNERS, SIDES
from tabletop.rules.moves import Refusal

_NEEDS = {
    "hero": "needs a hero in sight who is not already under it",
    "gear": "needs a metal sword or helmet on a hero in sight",
    "line": "is aimed at the first hero on a straight or diagonal line",
    "room": "needs a hero in the caster's room, and cannot be cast in a corridor",
    "heroes-here": "needs a hero in the caster's room or corridor who is not already under it",
    "self": "takes no target",
}


def aims(content: Content, state: Adventure, caster: Monster, spell: Spell) -> dict[str, list[AnyFigure]]:
    """Each target that the spell could be given, with the figures that it would then touch."""
    if spell.target == "self":
        return {"": []}
    if spell.target == "line":
        return dict(_lines(content, state, caster))
    open_to_it = [hero for hero in state.standing if spell.effect not in hero.effects]
    if spell.target in ("room", "heroes-here"):
        here = area(content, state, caster.square)
        if not (heroes := [hero for hero in open_to_it if hero.square in here]):
            return {}
        if spell.target == "heroes-here":
            return {"": [*heroes]}
        others = [figure for figure in state.figures if figure.square in here and figure is not caster]
        return {} if content.board.room_of[caster.square] == CORRIDOR else {"": others}
    seen = [hero for hero in open_to_it if has_line(content, state, caster.square, hero.square)]
    if spell.target == "gear":
        return {
            owned(hero.name, name): [hero] for hero in seen for name in hero.gear if content.item(name).rusts
        }
    return {hero.name: [hero] for hero in seen}


def _lines(content: Content, state: Adventure, caster: Monster) -> Iterator[tuple[str, list[AnyFigure]]]:
    layout, figures = walls(content, state), state.figures
    for step in (*SIDES, *CORNERS):
        struck = [
            figure
            for square in layout.ray(caster.square, step)
            for figure in figures
            if figure.square == square
        ]
        if first := next((figure for figure in struck if isinstance(figure, Hero)), None):
            yield first.name, struck


def victims(
    content: Content, state: Adventure, caster: Monster, spell: Spell, target: str
) -> list[AnyFigure]:
    return aims(content, state, caster, spell).get(target, [])


def check_cast(content: Content, state: Adventure, caster: Monster, name: str, target: str) -> Refusal | None:
    if name not in caster.spells:
        return Refusal("HQ-54", f"{caster.name} has no such spell left.")
    spell = content.dread_spells[name]
    return (
        None
        if target in aims(content, state, caster, spell)
        else Refusal("HQ-54", f"{name} {_NEEDS[spell.target]}.")
    )


def cast(play: Delve, horde: Horde, caster: Monster, name: str, target: str) -> Flow:
    spell = play.content.dread_spells[name]
    struck = victims(play.content, play.state, caster, spell, target)
    caster.spells.remove(name)
    first = next((figure for figure in struck if isinstance(figure, Hero)), None) if target else None
    at = f" at {called(first)}" if first else ""
    tell_cast(play, "HQ-54", caster, spell, at, first.name if first else "", [each.square for each in struck])
    if spell.work == "escape":
        _escape(play, horde, caster)
    elif spell.work == "summon":
        yield from _summon(play, horde, caster, spell)
    elif spell.work == "rust" and first:
        lose(play.content, first, item := thing_of(first.name, target))
        tell_of(play, "lost", "HQ-63", first, f"sees the {item} crumble to rust", item)
    else:
        for figure in struck:
            work_on(play, caster, spell, figure)
        take_command(play, horde)


def take_command(play: Delve, horde: Horde) -> None:
    for hero in play.state.standing:
        if "commanded" in hero.effects and hero.name not in horde.rolls:
            horde.rolls[hero.name] = sum(
                roll_plain(play, "HQ-63", hero, move_dice(play.content, hero), "move")
            )
            hero.effects.pop("swift", None)


def _escape(play: Delve, horde: Horde, caster: Monster) -> None:
    dungeon = play.state.dungeon
    lairs = [foe.escape for foe in consult(play, "a monster escaped").foes if foe.square == caster.origin]
    dungeon.monsters.remove(caster)
    horde.done.append(caster.name)
    tell(play, "vanished", "HQ-63", caster, "vanishes")
    caster.square = next((lair for lair in lairs if lair is not None), OFF_BOARD)
    if caster.square != OFF_BOARD and dungeon.marks[caster.square] & SEEN:
        bring_in(play, "HQ-63", caster)
    else:
        dungeon.lurking.append(caster)


def _summon(play: Delve, horde: Horde, caster: Monster, spell: Spell) -> Flow:
    [roll] = roll_plain(play, "HQ-63", caster, 1, "summon")
    band = next(band for band in spell.bands if roll <= band.up_to)
    kinds = [kind for kind, count in band.monsters.items() for _ in range(count)]
    horde.done += [monster.name for monster in (yield from call_up(play, "HQ-G16", kinds, caster.square))]
