"""Play, test, lint, package, draw, time or soak Tabletop. Each command does its own set-up, in .venv."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Tabletop needs Python 3.11 or newer. This is Python " + sys.version.split()[0] + ".")

import argparse
import subprocess
from collections.abc import Callable
from pathlib import Path

from environment import Environment
from project import BUILD, ROOT, require_tools, run

INTERRUPTED = 130
VENV = Environment(ROOT)
DISPLAY_TOOLS = {"Xvfb": "apt install xvfb", "xdotool": "apt install xdotool"}
FREEZING_TOOLS = {"objdump": "apt install binutils", "strip": "apt install binutils"}
WINDOWS_TOOLS = {
    "wine": "apt install wine wine64",
    "wineserver": "apt install wine wine64",
    **DISPLAY_TOOLS,
    "micromamba": "see mamba.readthedocs.io; it fetches a Python for Windows",
}


def play(arguments: list[str]) -> None:
    """Open the game, or pass ARGS to the tabletop command."""
    VENV.provide()
    # A save or a picture is named from the caller's folder.
    run(VENV.python, "-m", "tabletop", *arguments, folder=Path.cwd())


def test(arguments: list[str]) -> None:
    """Run the tests on every core. ARGS go to pytest."""
    VENV.provide("test")
    run(VENV.python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments)


def lint(arguments: list[str]) -> None:
    """Run ruff, mypy and import-linter."""
    argparse.ArgumentParser(prog="dev.py lint").parse_args(arguments)
    VENV.provide("lint", "art")  # mypy reads the types of what the art imports
    checks = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-cache")]
    failed = [
        " ".join([tool, *options])
        for tool, *options in checks
        if subprocess.call([VENV.scripts / tool, *options], cwd=ROOT)
    ]
    if failed:
        raise SystemExit(f"Failed: {', '.join(failed)}")


def package(arguments: list[str]) -> None:
    """Build the program and its archive in dist/; with --windows, for Windows."""
    parser = argparse.ArgumentParser(prog="dev.py package")
    parser.add_argument("--windows", action="store_true", help="build for Windows, and try it under wine")
    under_wine = parser.parse_args(arguments).windows and sys.platform != "win32"
    if under_wine:
        require_tools("Building for Windows", WINDOWS_TOOLS)
    elif sys.platform == "linux":
        require_tools("PyInstaller", FREEZING_TOOLS)
    VENV.provide("package")
    run(VENV.python, BUILD / ("windows.py" if under_wine else "freeze.py"))


def art(arguments: list[str]) -> None:
    """Redraw sprites/ from build/art/, or from the modules that begin with ARGS."""
    VENV.provide("art")
    run(VENV.python, "-m", "art", *arguments, folder=BUILD)
    run(VENV.python, "-m", "art.common.sounds", folder=BUILD)


def bench(arguments: list[str]) -> None:
    """Measure speed and memory beside their yardsticks, on Linux; or only the parts in ARGS."""
    require_tools("The benchmark", DISPLAY_TOOLS | FREEZING_TOOLS)
    VENV.provide("package", "bench")
    run(VENV.python, "-m", "bench", *arguments, folder=BUILD)


def soak(arguments: list[str]) -> None:
    """Try to break it with random games, inputs and kills. --help says how to run a part."""
    VENV.provide()
    run(VENV.python, "-m", "soak", *arguments, folder=BUILD)


COMMANDS: dict[str, Callable[[list[str]], None]] = {
    command.__name__: command for command in (play, test, lint, package, art, bench, soak)
}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        usage="python build/dev.py COMMAND [ARGS]",
        description=__doc__,
        epilog="\n".join(f"  {name:9}{command.__doc__}" for name, command in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS)
    # The rest belongs to the command, --help included.
    command = parser.parse_args(arguments[:1] or ["--help"]).command
    try:
        COMMANDS[command](arguments[1:])
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


if __name__ == "__main__":
    main(sys.argv[1:])
