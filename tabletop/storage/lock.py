"""Two copies of the program take turns to read, change and write back a file."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 2.0  # seconds, as the other copy may have been suspended in its turn
_PAUSE = 0.002

if sys.platform == "win32":
    import msvcrt

    def _take(file: int) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK, 1)

    def _give_back(file: int) -> None:
        msvcrt.locking(file, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _take(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _give_back(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock of a program that is killed, so none is ever stale. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        is_held = _wait_for(file.fileno())
        try:
            yield
        finally:
            if is_held:
                _give_back(file.fileno())


def _wait_for(file: int) -> bool:
    """False on a drive that has no locks, where it is better to save without one than not at all."""
    until = time.monotonic() + PATIENCE
    while time.monotonic() < until:
        try:
            _take(file)
        except (BlockingIOError, PermissionError):
            time.sleep(_PAUSE)
        except OSError:
            return False
        else:
            return True
    raise OSError(errno.EBUSY, "Another copy of Tabletop is holding the folder")
