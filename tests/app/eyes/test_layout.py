"""On every screen and in every tip, no text is cut, clipped or overlapping, and no control is off screen."""

import ast
import sys
from pathlib import Path

import pytest

import tabletop
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Frame, Node
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY
from tabletop.scene.tips import add_footnote, place_beside, small_print, with_small_print
from tabletop.scene.widgets import Button
from tests.app.eyes.cards import every_card_tip
from tests.app.eyes.sight import faults
from tests.app.eyes.tours import TOURS
from tests.app.players import Keys

SMALLEST, LARGEST = (1280, 720), (3840, 2160)
SLOW = ("table", "narration", "lesson", "rulebook")
VIEWINGS = [(tour, SMALLEST, 150) for tour in TOURS]
# These add only notes that grow to hold their words, so with the usual size one game is enough.
VIEWINGS += [
    (tour, LARGEST, 100)
    for tour in TOURS
    if not tour.startswith(("lesson", "narration")) or "horrified" in tour
]


def tip_faults(person, subject, note):
    """With all that the screen may add to it."""
    labels = [node for node in subject.walk() if isinstance(node, Label)]
    note = with_small_print(
        note, max(map(small_print, labels), key=lambda lines: len("".join(lines)), default=[])
    )
    add_footnote(note, "Right-click or press **R** for its rules.")
    place_beside(note, subject.screen_rect())
    return faults(note, person.app.stage.frame, person.pixels) | too_small(note)


def too_small(*roots):
    labels = (node for root in roots for node in root.walk() if isinstance(node, Label))
    return {
        f"not at full size: {label.words!r}" for label in labels if label.words and not label.is_full_size
    }


def what_is_read(screen, scene):
    """All of a dialog or a menu; and on a table, the banner and whatever else is magnified."""
    if screen.dialogs or not scene.startswith("table"):
        return [screen.dialogs[-1] if screen.dialogs else screen.page]
    return [
        node
        for node in screen.page.walk()
        if node.magnification > 1 or node.key.startswith(("banner", "coach"))
    ]


@pytest.mark.parametrize(("tour", "size", "text_size"), VIEWINGS, ids=str)
def test_every_screen(tour, size, text_size):
    person, found, explained = Keys(size, text_size=text_size, pace="instant", reduced_motion=True), {}, set()
    grown = []
    for scene in TOURS[tour](person):
        root = person.dialog or person.screen.page
        grown += [node.is_full_size for node in root.walk() if isinstance(node, Label) and node.words]
        wrong = faults(root, person.app.stage.frame, size) | too_small(*what_is_read(person.screen, scene))
        for node in (node for node in root.walk() if node.explain):
            if (subject := (type(node), node.key, node.piece, node.targets, *node.size)) not in explained:
                explained.add(subject)
                wrong |= tip_faults(person, node, node.explain())
        found |= dict.fromkeys(wrong, scene)

    print(f"{tour}, text at {text_size}%: {sum(grown) / len(grown):.0%} of {len(grown)} labels at full size")
    assert explained or not tour.startswith("table")
    assert found == {}


@pytest.mark.parametrize("text_size", [100, 150])
def test_every_card_in_its_tip(text_size):
    person, subject = Keys(text_size=text_size), Node((600, 640, 80, 80))

    assert set().union(*(tip_faults(person, subject, note) for note in every_card_tip())) == set()


def screens_in_the_source():
    """Every subclass of `Screen` or `Dialog`, and every function that makes a plain `Dialog`."""
    classes, makers = {}, set()
    for path in Path(tabletop.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in (
            ast.walk(ast.parse(source))
            if "Dialog" in source or "Screen" in source or "Match)" in source
            else ()
        ):
            if isinstance(node, ast.ClassDef):
                classes[node.name] = {ast.unparse(base) for base in node.bases}
            elif isinstance(node, ast.FunctionDef):
                calls = (ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call))
                makers |= {f"{path.stem}.{node.name}"} if "Dialog" in calls else set()
    screens = {"Screen", "Dialog"}
    while heirs := {name for name, bases in classes.items() if bases & screens} - screens:
        screens |= heirs
    return screens | makers


# Read as the code is imported, so that a file saved during a long run is not held against it.
SCREENS = screens_in_the_source()


def test_the_tours_visit_every_screen_and_dialog(monkeypatch, tmp_path):
    visited, make = set(), Dialog.__init__

    def signed(dialog, *given):
        maker = sys._getframe(1).f_code
        dialog.maker = f"{Path(maker.co_filename).stem}.{maker.co_name}"
        make(dialog, *given)

    monkeypatch.setattr(Dialog, "__init__", signed)
    for name, tour in TOURS.items():
        monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / name))  # no tour meets what another has left
        (tmp_path / name).mkdir()
        person = Keys()
        for _ in tour(person) if " " not in name or name.endswith("horrified") else ():
            shown = person.dialog or person.screen
            visited |= {kind.__name__ for kind in type(shown).__mro__} | {getattr(shown, "maker", "")}
            if name.startswith(SLOW):
                break

    assert {"Menu", "Rulebook", "dialog.message"} < SCREENS
    assert not SCREENS - visited, "These need a stop in tours.py."


def label(x=100, y=100, width=200, words="Some words"):
    return Label(words, BODY, (x, y, width, 20))


def button(x=100, y=100):
    return Button("", (x, y, 200, 40), lambda: None, key="button")


@pytest.mark.parametrize(
    ("nodes", "fault"),
    [
        (lambda: [label(width=30)], "cut short"),
        (lambda: [label(x=1200)], "clipped"),
        (lambda: [Panel("panel", (0, 0, 200, 200)).holding(label())], "spills off its panel"),
        (lambda: [button().holding(Node().holding(label(0, 35)))], "spills off its panel"),
        (lambda: [label(), label(x=130, y=108)], "overlap"),
        (lambda: [label(), button(x=200)], "covered"),
        (lambda: [button(y=700)], "off screen"),
        (lambda: [label(), label(y=120), Box((0, 0, 400, 120), "#000000"), label(), button(y=300)], None),
    ],
)
def test_each_kind_of_fault_is_noticed(nodes, fault):
    found = faults(Node().holding(*nodes()), Frame(0, 0, 3), LARGEST)

    assert [each.partition(":")[0] for each in found] == [fault] * bool(fault)
