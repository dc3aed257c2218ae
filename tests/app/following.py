"""Plays a known game through the screen: for each of its moves, finds a gesture or a button that makes it."""

from collections import Counter

import pygame

from tabletop.app.match.controls import END_TURN
from tabletop.rules.picking import CONFIRM, PICK
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame
from tabletop.scene.sound import Speaker
from tabletop.tables import TITLES
from tabletop.tables.gestures import Gestures
from tabletop.tables.intents import CLICK
from tabletop.tables.picker import CONFIRM_KEY


def follow(person, plan, after_each=lambda: None):
    """`plan` is the moves of a whole game, in which every seat is a person's."""
    plan = list(plan)
    while plan:
        settle(person)
        before = len(person.match.history)
        _make(person, plan)
        made = person.match.history[before:]
        assert made, f"{plan[0]} was not made: {person.screen.refusal}"
        plan = _without(plan, made)
        assert plan is not None, f"The screen made {made}"
        settle(person)
        after_each()


def settle(person):
    person.watch()
    while person.dialog and (person.match.decision or person.screen.director.is_acting):
        person.press(person.dialog.first_focus)
        person.watch()
    while person.screen.director.awaiting_throw:
        person.throw()
        person.watch()
        faces = [event.faces for event in person.screen.director.journal.events if event.faces][-1]
        assert person.screen.director.awaiting_throw or person.screen.table.tray.showing == faces


def _without(plan, made):
    """The rest of the plan, or None if these moves depart from it. The order of picks does not matter."""
    rest = list(plan)
    for text in made:
        picks = next((index for index, move in enumerate(rest) if move.verb != PICK), len(rest))
        next_ones = [str(move) for move in rest[: max(1, picks)]]
        if text not in next_ones:
            return None
        del rest[next_ones.index(text)]
    return rest


# The buttons that lead to moves which have no piece on the table.
DOORS = {
    "point": ["point {seat}", "{move}"],
    "join": ["Join or leave", "{move}"],
    "leave": ["Join or leave", "{move}"],
    "break-silence": ["speak {seat}", "Break it"],
}


def _doors(person, move):
    if person.match.game.name != "heroquest":
        return DOORS.get(move.verb)
    if move.verb == "give" and move.piece.endswith(" gold"):
        return [f"gold {move.piece.partition(chr(39))[0]}", "{move}"]
    dungeon = person.screen.table.view.dungeon
    is_early = not dungeon.is_met and dungeon.objective.goal != "escape"
    return {
        "leave": ["{move}", "Leave"][: 1 + is_early],
        "abandon": ["{move}", "Abandon"],
        "referee": ["Referee", "{move}"],
    }.get(move.verb)


def _make(person, plan):
    screen, move, decision = person.screen, plan[0], person.match.decision
    if person.match.game.name == "dark-venture":
        _clear_the_way(person, move)
    elif screen.table.is_grid and not screen.table.lens_on:
        person.press(screen.table.lens.label)  # so that every square is in the window
        person.watch()
    if decision.picking:
        return _pick(person, plan)
    if doors := _doors(person, move):
        return [person.press(key.format(seat=move.seat, move=move)) for key in doors]
    if (
        (move.piece or move.verb == "hail")
        and not screen.table.sees(move.seat)
        and person.find(f"peek {move.seat}")
    ):
        person.press(f"peek {move.seat}")
    if person.find(str(move)):
        return person.press(str(move))
    _set_switches(person, plan)
    if gesture := _longest_gesture(person, plan, only=""):
        return person.gesture(*gesture)
    if move == screen.table.end_turn(decision):
        return person.press(END_TURN)
    slot = next((slot for slot in screen.table.slots(decision) if slot.verb == move.verb), None)
    if slot is None:
        labels = [each.label for each in screen.table.answers(decision) if each.move == move]
        assert labels, f"Nothing on the screen makes {move}"
        return person.press(labels[0])
    before = len(person.match.history)
    person.press(slot.label)
    if len(person.match.history) == before:
        gesture = _longest_gesture(person, plan, only=move.verb)
        assert gesture, f"No gesture makes {move}"
        piece, target = gesture
        if screen.hand.held == piece and hasattr(person, "click"):
            return person.click(person.at_target(target, piece))
        person.gesture(piece, target)
    return None


def _clear_the_way(person, move):
    """Close the storybook, or turn it to the choice; and bring the whole of a large map into view."""
    if person.find("Go on"):
        person.press("Go on")
    if move.verb == "choose":
        bookmarks = [node.key for node in person.nodes() if node.key.startswith("page ")]
        for key in bookmarks or [None]:
            for each in (key, f"actor: {move.piece}"):
                if each and person.find(each):
                    person.press(each)
            if person.find(str(move)):
                return
            person.press("Close the book")
    table = person.screen.table
    if table.lens_on != bool(table.view.combat and move.verb == "use" and move.target in table.view.places):
        person.press(table.lens.label)
    while table.camera.zoom > 1.001:
        person.key(pygame.K_MINUS)
    person.watch()


def _set_switches(person, plan):
    """A switch named "along: X" says whether X is picked in the selection that the next move opens."""
    picked = [move.piece for move in _selection(plan[1:])]
    for node in person.nodes():
        if node.key.startswith("along: ") and (node.look == "chosen") != (node.key[7:] in picked):
            person.press(node.key)


def _selection(plan):
    return plan[: next((index for index, move in enumerate(plan) if move.verb != PICK), 0)]


def _longest_gesture(person, plan, only):
    match, table = person.match, person.screen.table
    gestures = Gestures(match, table, person.screen.company.people, only)
    fitting = []
    for piece in dict.fromkeys(node.piece for node in table.walk() if node.piece):
        lifting = table.lifting_move(match.decision, piece)
        if lifting and not (only or match.refusal(lifting)):
            continue
        for target in (CLICK, *table.targets_for(piece)):
            if not any(intent.first == plan[0] for intent in table.intents(match.decision, piece, target)):
                continue
            if (intent := gestures.legal(piece, target)) and not intent.order:
                rehearsal = match.imagine(intent.first.seat, 0)
                for move in intent.moves(rehearsal):
                    rehearsal.play(move)
                if _without(plan, rehearsal.history) is not None:
                    fitting.append((len(rehearsal.history), piece, target))
            if target == CLICK and gestures.resolve(piece, CLICK):
                break
    return max(fitting, key=lambda found: found[0])[1:] if fitting else None


def _pick(person, plan):
    picks = _selection(plan)
    if plan[len(picks)].verb != CONFIRM:
        return person.press(plan[len(picks)].verb.capitalize())
    picker, wanted = person.screen.picker, Counter(move.piece for move in picks)
    keep = set()
    for index in sorted(range(len(picker.offered)), key=lambda index: index not in picker.chosen):
        if wanted[picker.offered[index]] > 0:
            wanted[picker.offered[index]] -= 1
            keep.add(index)
    for index in [*(set(picker.chosen) - keep), *(keep - set(picker.chosen))]:
        person.press(f"pick {index}: {picker.offered[index]}")
    return person.press(CONFIRM_KEY)


def assert_picture_is_the_view(person):
    """The table that was animated into this position looks just like one laid out from the view afresh."""
    screen, match = person.screen, person.match
    viewer = screen.company.viewer if screen.company.peeking is None else screen.company.peeking
    view = match.view(viewer)
    assert screen.table.view == view
    assert not screen.table.air.children
    fresh = TITLES[match.game.name].table(match.game, screen.company.names, Speaker(silent=True))
    fresh.viewer, fresh.people = viewer, screen.company.people
    fresh.show(view).finish()
    if screen.table.is_grid:  # its camera goes by where it has been
        middle, zoom = screen.table.camera.middle, screen.table.camera.zoom
        for camera in (screen.table.camera, fresh.camera):
            camera.show_all()
            camera.look_at(middle, zoom)
            camera.settle()
    screen.hand.dim()
    played, laid_out = _painted(screen.table), _painted(fresh)
    screen.hand_changed()
    if played.blits != laid_out.blits:
        assert _pixels(played) == _pixels(laid_out), f"After {match.history[-3:]}"


def _painted(table):
    """Without the tray, where the last dice lie however the game stands."""
    canvas = Canvas((1280, 720))
    table.tray.visible, table.fan.visible = False, True
    table.paint_all(canvas, Frame(0, 0, 1))
    table.tray.visible = True
    return canvas


def _pixels(canvas):
    surface = pygame.Surface((1280, 720), depth=32)
    canvas.draw(surface, surface.get_rect())
    return hash(pygame.image.tobytes(surface, "RGB"))
