"""The packaged Linux program, as `python build/dev.py package` last left it."""

import os
import shutil
import signal
import subprocess
import sys
import tarfile

import pytest

import licences
import tabletop
from desktop import PATIENCE, virtual_display
from first_turn import person_in, play_first_turn
from project import DIST, ROOT
from tabletop.storage.saves import read_save

PROGRAM = DIST / "Tabletop" / "Tabletop"


def require(present, what):
    if not present:
        stop = pytest.fail if os.environ.get("TABLETOP_REQUIRE_PROGRAM") else pytest.skip
        stop(f"needs {what}")


@pytest.fixture(autouse=True)
def packaged():
    require(sys.platform == "linux" and PROGRAM.exists(), "Linux, and `python build/dev.py package`")
    # Where to click is worked out from the source, which an older program would not match.
    sources = [*ROOT.glob("tabletop/**/*.py"), *ROOT.glob("boards/**/*.toml")]
    newest = max(source.stat().st_mtime for source in sources)
    require(PROGRAM.stat().st_mtime >= newest, "a program packaged since the source last changed")


@pytest.fixture
def bare(home, tmp_path):
    """The variables of a machine with no Python, no display and no sound."""
    return {"PATH": str(tmp_path / "nothing"), "HOME": str(home), "TABLETOP_HOME": str(home)}


@pytest.fixture
def display():
    require(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    with virtual_display() as name:
        yield name


@pytest.fixture
def installed(tmp_path):
    """A read-only copy, in a folder with spaces and accents."""
    folder = shutil.copytree(PROGRAM.parent, tmp_path / "Jeux de société", symlinks=True)
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    yield folder
    subprocess.run(["chmod", "-R", "u+w", folder], check=True)


def without_streams(*command):
    return ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_a_turn_played_with_the_mouse_survives_a_kill(installed, display, bare, home):
    before = contents(installed)
    command = without_streams(installed / "Tabletop")
    with subprocess.Popen(command, cwd="/", env={**bare, "DISPLAY": display}) as program:
        try:
            played = play_first_turn(display)
        finally:
            program.send_signal(signal.SIGKILL)

    assert program.returncode == -signal.SIGKILL
    log = (home / "tabletop.log").read_text()
    assert "x11 video driver" in log
    assert "ERROR" not in log
    (autosave,) = (home / "saves").glob("*.json")
    history = list(tabletop.load(autosave).history)
    assert history[: len(played)] == played
    seat = person_in(read_save(autosave))
    assert any(move.startswith(f"{seat}: move ") for move in history[: history.index(f"{seat}: end-turn")])
    assert contents(installed) == before  # root could write there whatever the folder's mode


def test_selftest_passes_with_no_standard_streams(bare):
    assert subprocess.run(without_streams(PROGRAM, "selftest"), env=bare, timeout=PATIENCE).returncode == 0


def test_starting_with_no_display_says_so(bare):
    result = subprocess.run([PROGRAM], env=bare, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_archive_keeps_the_executable_bit_and_has_a_licence_for_every_library():
    with tarfile.open(next(DIST.glob("Tabletop-linux-*.tar.gz"))) as archive:
        assert archive.getmember("Tabletop/Tabletop").mode & 0o111 == 0o111
        names = archive.getnames()
    files = {name.rpartition("/")[2] for name in names}
    libraries = {file for file in files if file.startswith("lib") and ".so" in file}
    assert any(library.startswith("libSDL2") for library in libraries)
    assert not [each for each in libraries if each.startswith(("libstdc++", "libgcc", "libGL", "libX"))]
    assert licences.unlisted([*libraries, "libstdc++.so.6"]) == ["libstdc++.so.6"]
    for name in ("README", "python", "lgpl-2.1", *licences.PACKAGES):
        assert f"Tabletop/licences/{name}.txt" in names
