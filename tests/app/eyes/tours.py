"""Tours of every screen. Each yields a name whenever there is something new to look at."""

from functools import partial

import pygame

from tabletop.app.headless import show_table
from tabletop.app.replay.opening import Winding, replay
from tabletop.app.replay.reel import Reel
from tabletop.app.rulebook.book import book_of
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.games.heart_of_darkness.state import Result
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE, Move, Refusal
from tabletop.scene.keyboard import Keyboard
from tabletop.storage import shelf
from tabletop.storage.content import content_folder
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES
from tabletop.tables.heroquest.pages import Note
from tabletop.tables.heroquest.referee import REFEREE_KEY
from tabletop.tables.intents import Intent
from tests.app.eyes.positions import positions, refereed, shopping
from tests.app.pupil import begin_lesson, pauses
from tests.games.heart_of_darkness import scenario as island
from tests.games.heroquest import scenario as dungeon
from tests.games.heroquest.heroscribe.drawn import TWO_ROOMS, xml
from tests.games.heroquest.quests.example import EXAMPLE
from tests.storage.own import DART, correct, put

LONG_NAME = "Bartholomew"
LONG_SENTENCE = (
    "Only a hero who stands in its space, with the task done and the right items in hand, may try that now."
)
NARRATED_MOVES = 40


def use(person, *keys):
    """Presses controls wherever they have scrolled to."""
    for key in keys:
        control = person.find(key)
        assert control, f"There is no {key!r}."
        control.reveal(control.screen_rect())
        control.on_click()
        person.screen.update(0)


def look_in(person, key, name):
    use(person, key)
    yield name
    person.screen.close_dialog()


def sitting_of(match):
    return Sitting(match, [Seat(f"{LONG_NAME} {seat + 1}") for seat in range(len(match.seat_names()))])


def sit(person, match):
    screen = show_table(person.app, sitting_of(match))
    screen.director.pages.clear()
    screen.table.camera.update(10)
    return screen


def conceded(name):
    match = Match.new(game_named(name), 2, 1, {})
    while len(match.history) < 12 or match.refusal(Move(0, CONCEDE)):
        play_on(match, bot_named("random", 1), 1)
    match.play(Move(0, CONCEDE))
    return match


def menus(person):
    person.app.show_menu()
    for key in ("Load", "Record", "Content"):
        yield from look_in(person, key, f"{key}, empty")
    for name in TITLES:
        shelf.save_as(sitting_of(ended := conceded(name)), "W" * 40)
        shelf.Autosave(sitting_of(Match.new(game_named(name), 2, 1, {})), None).write()
        person.app.sit_down(sitting_of(ended))
    person.app.show_menu()
    for name in TITLES:
        use(person, f"box: {name}")
        yield f"menu, {name}"
    for key in ("Record", "Settings"):
        yield from look_in(person, key, key)
    person.key(pygame.K_F1)
    yield "controls"
    use(person, "Close", "Load")
    yield "saves"
    save = shelf.list_saves()[0].path.name
    yield from look_in(person, f"Delete {save}", "deleting")
    use(person, f"Rename {save}")
    yield "renaming"
    person.screen.open(Keyboard(person.find("title")))
    yield "keyboard"


def own_content(person):
    put("rats.toml", EXAMPLE)
    put(
        "cave.xml",
        xml(f"{TWO_ROOMS}, Orc G3, Yeti I3, LetterA H2, DoorIn 0/9 rightward", "A  The floor gives way."),
    )
    correct(DART.replace("Graveyard", "Graveyrd") * 9, name="darts.toml")
    person.app.show_menu()
    yield "menu, with a bad file"
    use(person, "Content")
    yield "content"
    yield from look_in(person, "0: darts.toml", "a bad file")
    for name in ("cave.xml", "rats.toml"):
        person.send(pygame.DROPFILE, file=str(content_folder() / name))
        yield f"import, {name}"


def set_up(name, person):
    person.app.show_menu()
    use(person, f"box: {name}", "Solo")
    yield "solo set-up"
    use(person, "Back", f"box: {name}", "Together")
    while person.find("Add a bot"):
        use(person, "Add a bot")
    yield "full set-up"
    for seat in range(4):
        for _ in range(2 * bool(person.find(f"hero {seat} right"))):
            use(person, f"hero {seat} right")
            yield "set-up, cast"
    use(person, person.screen.stops()[-3].key)
    yield "set-up, scrolled"


def rulebook(name, person):
    person.app.show_menu()
    use(person, f"box: {name}", "Rules")
    for chapter in book_of(name).chapters:
        use(person, chapter.title)
        yield f"rulebook, {chapter.title}"
    person.dialog.search.type("move")
    yield "rulebook, search"


def over_a_match(name, person):
    screen = sit(person, match := conceded(name))
    screen.update(0)
    yield "ending"
    use(person, "See the table")
    screen.open_log()
    yield "log"
    use(person, "Close", "Menu")
    yield "pause menu"
    yield from look_in(person, "Players", "players")
    screen.pause()
    yield from look_in(person, "Save as", "naming a save")
    screen.pause()
    screen.open(Winding(person.app, screen.sitting, Reel(match)))
    yield "winding"
    replay(person.app, screen.sitting)
    while person.dialog:
        person.screen.update(0)
    for moment in (0, len(match.history) - 1):
        person.screen.go_to(moment)
        person.screen.update(0)
        yield "table, replay"
    sit(person, Match.new(game_named(name), 2, 1, {})).pause()
    yield from look_in(person, "Concede", "conceding")


def table(name, person):
    for match in positions(name):
        screen, decision = sit(person, match.copy()), match.decision  # other tests share it
        yield f"table, {decision.topic}"
        if screen.table.is_private(decision):
            screen.seating.toggle_peek(decision.seat)
            screen.refresh()
            yield f"table, {decision.topic}, peeking"
    screen.toggle_lens()
    screen.refuse(Refusal(decision.rule, LONG_SENTENCE))
    screen.refresh()
    yield "table, refusal"


def narration(name, person):
    """Each kind of event, as it begins to be acted out."""
    screen, told = sit(person, match := Match.new(game_named(name), 2, 1, {})), set()
    bot, director = bot_named("steady", 1), screen.director
    for _ in range(NARRATED_MOVES):
        director.commit(Intent(bot.choose(match)))
        while director.is_acting:
            if director.beat and director.beat.event.kind not in told:
                told.add(director.beat.event.kind)
                screen.refresh()
                yield "table, narrating"
            director.finish_step()
    director.pages.clear()
    screen.hints._say(LONG_SENTENCE)  # real advice would take seconds of thought
    screen.update(0)
    yield "table, hint"


def lesson(name, person):
    for _ in pauses(begin_lesson(person, name)):
        yield "table, lesson"


def island_pages(person):
    for number in range(1, 6):
        results = [Result(number % 2 == 0, "", 4, 4, 12)] * (number - 1)
        if results:
            sit(
                person,
                island.scenario(
                    island.player(), turn=None, phase="interlude", scenario=number - 1, results=results
                ).match,
            )
            yield "table, interlude"
        screen = sit(person, Match.new(island.GAME, 1, 1, {"scenario": number}))
        screen.open(screen.table.opening())
        yield "opening"
    talkers = [island.player(name, speaks_until="action") for name in (island.VINCE, island.ROSE, "Engineer")]
    sit(person, island.scenario(*talkers, western=True).match)
    yield "table, talking"
    yield from look_in(person, "point 0", "pointing")
    yield from look_in(person, "Join or leave", "joining")


def dungeon_pages(person):
    for quest in range(1, 11):
        screen = sit(person, Match.new(dungeon.GAME, 1, 1, {"quest": quest}))
        screen.open(screen.table.opening())
        yield "opening"
        notes = screen.match.view(screen.match.game_master).dungeon.quest.notes
        screen.dialogs[-1].close()
        screen.open(Note("A", max((note.text for note in notes), key=len)))
        yield "note"
    sit(person, shopping())
    yield from look_in(person, "gold Elf", "giving gold")
    sit(person, refereed())
    yield from look_in(person, REFEREE_KEY, "referee")


TOURS = {
    **{tour.__name__: tour for tour in (menus, own_content, island_pages, dungeon_pages)},
    **{
        f"{tour.__name__} {name}": partial(tour, name)
        for tour in (set_up, rulebook, over_a_match, table, narration, lesson)
        for name in TITLES
    },
}


def take_up_a_piece(name, person):
    """Some way into a game, the piece with most places to go is held by the keys. Gives the screen."""
    match, bot = Match.new(game_named(name), 3, 2, {}), bot_named("steady", 2)
    play_on(match, bot, 60)
    while True:
        screen = sit(person, match)
        piece = screen.table.default_piece(match.decision)
        if screen.table.slots(match.decision) and len(screen.hand.gestures.targets(piece)) > 1:
            screen.hand.take(piece)
            person.watch()
            return screen
        play_on(match, bot, 1)
