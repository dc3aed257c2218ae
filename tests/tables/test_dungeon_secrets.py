"""The unexplored dungeon changes no pixel and no offered move, until Zargon peeks."""

import pygame
import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games.heroquest.quests.quest import FurnitureTrap
from tabletop.rules.match import Match
from tabletop.tables.heroquest.gestures import PARTY
from tests.app.seating import press
from tests.games.heroquest.scenario import GAME, chest, door, foe, hero, note, squares, trap
from tests.tables.dungeon import at_table, carry_over, in_dungeon

SHOWN = {"doors": [door("J10-K10")], "furniture": [chest("P8")]}
HIDING = {
    "doors": [door("J10-K10"), door("P10-Q10", secret=True), door("F10-F11")],
    "furniture": [chest("P8", trap=FurnitureTrap(1, "A needle.")), chest("G12")],
    "traps": [trap("pit", "L10"), trap("spear", "K10"), trap("block", "M9")],
    "foes": [foe("Gargoyle", "J10"), foe("Orc", "Q10")],
    "notes": [note("M12", "search"), note("H10", "reveal", letter="B")],
    "rubble": squares("J9 J11"),
}


def pixels(person):
    return pygame.image.tobytes(person.photograph(), "RGB")


def all_that_shows(person, hero_name, way):
    """At rest, with the flag held, and with the hero dragged over the floor."""
    shown = [pixels(person), person.match.decision.moves, person.match.decision.asides]
    for piece in (PARTY, hero_name):
        carry_over(person, piece, way)
        person.watch()
        shown += [pixels(person), person.reads(), person.screen.hand.gestures.targets(piece)]
        person.key(pygame.K_ESCAPE)
        person.up((-5, -5))
        person.watch()
    press(person, "Map")
    return [*shown, pixels(person), person.match.decision.moves]


@pytest.mark.parametrize("zargon", ["steady", None])
def test_two_dungeons_that_differ_only_where_nobody_has_looked_are_the_same_on_screen(zargon):
    bare, crowded = (
        all_that_shows(
            in_dungeon(hero("Elf", "N10"), zargon=zargon, dice="33", **parts), "Elf", "M10 L10 K10"
        )
        for parts in (SHOWN, HIDING)
    )

    assert bare == crowded


@pytest.mark.parametrize(("quest", "moves"), [(2, 40), (6, 150), (9, 90)])
def test_a_real_quest_looks_the_same_with_all_that_is_unexplored_taken_away(quest, moves):
    match = Match.new(GAME, 2, 3, {"quest": quest})
    play_on(match, bot_named("steady", 0), moves)
    while match.decision.topic != "turn":
        play_on(match, bot_named("steady", 0), 1)
    real = match.imagine(match.game_master, 0)
    emptied = match.imagine(None, 0)
    assert real.view(real.game_master).dungeon.quest and not emptied.view(real.game_master).dungeon.quest

    assert pixels(at_table(real)) == pixels(at_table(emptied))
    assert real.decision.moves == emptied.decision.moves


def test_zargon_sees_the_whole_map_only_while_his_key_is_held():
    person = in_dungeon(hero("Elf", "N10"), zargon=None, **HIDING)
    before = pixels(person)

    person.send(pygame.KEYDOWN, key=pygame.K_2, mod=0)
    person.wait(0.5)
    standees = [node.name for node in person.nodes() if "/standees/" in getattr(node, "name", "")]
    person.send(pygame.KEYUP, key=pygame.K_2, mod=0)
    assert not any("gargoyle" in getattr(node, "name", "") for node in person.nodes())
    person.watch()

    assert "heroquest/standees/gargoyle" in standees
    assert pixels(person) == before


def test_nobody_peeks_at_the_computers_map():
    person = in_dungeon(hero("Elf", "N10"), **HIDING)
    before = pixels(person)

    person.send(pygame.KEYDOWN, key=pygame.K_2, mod=0)
    person.wait(0.5)

    assert pixels(person) == before
