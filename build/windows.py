"""Build the Windows program on Linux, then unpack its zip and play a turn in it under wine."""

import os
import re
import shutil
import sys
import tomllib
from pathlib import Path

from PIL import ImageGrab

from desktop import virtual_display
from first_turn import play_first_turn
from freeze import draw_icons, finish, pyinstaller_arguments
from project import BUILD, CONSTRAINTS, DIST, ROOT, WORK, run
from wine import Wine, fresh_wine, windows_path

FOLDER = WORK / "windows"
PYTHON = FOLDER / "python"
PYTHON_VERSION = "3.11"
OUTPUT = DIST / "windows"
SCREENSHOT = FOLDER / "first-turn.png"
# pip reads markers for the system that it runs on, so it misses what PyInstaller needs on Windows.
FREEZER = ("pyinstaller", "pefile", "pywin32-ctypes")


def install_python() -> None:
    run(
        *("micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"),
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--upgrade"),
        *("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"),
        *("--target", PYTHON / "Lib" / "site-packages", "--constraint", CONSTRAINTS),
        *project["dependencies"],
        *FREEZER,
    )


def freeze(wine: Wine) -> None:
    paths = map(windows_path, (FOLDER / "pyinstaller", OUTPUT, BUILD / "tabletop.spec"))
    libraries = windows_path(PYTHON / "Library" / "bin")
    output = wine.run(PYTHON / "python.exe", *pyinstaller_arguments(*paths), WINEPATH=libraries)
    # PyInstaller only warns of a library that it lacks. The api-ms ones are part of Windows.
    if re.search(r"Library not found: could not resolve '(?!api-ms-win-)", output):
        raise SystemExit("The program would lack the libraries named above.")


def try_out(wine: Wine, display: str, archive: Path) -> None:
    unpacked, home = FOLDER / "Jeux de société", FOLDER / "home"
    shutil.unpack_archive(archive, unpacked)
    program = unpacked / "Tabletop" / "Tabletop.exe"
    os.environ["TABLETOP_HOME"] = str(home)
    variables = {"TABLETOP_HOME": windows_path(home)}
    print(f"Trying {archive.name} under wine. Its log is in {home}", flush=True)
    wine.run(program, "selftest", **variables)
    wine.start(program, **variables)
    try:
        moves = play_first_turn(display)
    finally:
        ImageGrab.grab(xdisplay=display).save(SCREENSHOT)
        print(f"The screen is in {SCREENSHOT}")
    print(f"Played a turn with the mouse: {'; '.join(moves)}")


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    draw_icons()
    install_python()
    with virtual_display() as display, fresh_wine(FOLDER / "prefix", display) as wine:
        freeze(wine)
        try_out(wine, display, finish(OUTPUT, "windows", "x86_64"))


if __name__ == "__main__":
    main()
