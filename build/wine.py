"""Running Windows programs on Linux."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from project import Word

# An uncaught error opens a dialog, which would wait for ever.
TIME_LIMIT = 600


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self._variables = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SDL_"))},
            "DISPLAY": display,
            "WAYLAND_DISPLAY": "",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No offers to download Mono and Gecko, and no entries in the desktop's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }

    def run(self, *command: Word, **variables: str) -> str:
        """Give what it printed, or stop the script if it failed. Python here can print only to a pipe."""
        result = subprocess.run(
            ["wine", *command],
            env=self._variables | variables,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=TIME_LIMIT,
        )
        print(result.stdout, end="", flush=True)
        if result.returncode:
            raise SystemExit(f"{Path(command[0]).name} failed under wine, with status {result.returncode}.")
        return result.stdout

    def start(self, *command: Word, **variables: str) -> subprocess.Popen[bytes]:
        nowhere = subprocess.DEVNULL
        return subprocess.Popen(
            ["wine", *command], env=self._variables | variables, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )

    def shut_down(self) -> None:
        """End what runs in this prefix, and nothing in any other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self._variables, timeout=TIME_LIMIT)


@contextmanager
def fresh_wine(prefix: Path, display: str) -> Iterator[Wine]:
    """A Windows with nothing installed."""
    wine = Wine(prefix, display)
    prefix.mkdir(parents=True, exist_ok=True)
    try:
        wine.start("wineboot", "--init").wait(TIME_LIMIT)
        yield wine
    finally:
        wine.shut_down()
        shutil.rmtree(prefix)
