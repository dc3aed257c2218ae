"""tabletop.log, where unexpected errors are written down."""

import contextlib
import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tabletop.storage.disk import user_folder

log = logging.getLogger("tabletop")


def log_path() -> Path:
    return user_folder() / "tabletop.log"


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        # A folder that cannot be written must not turn one error into two.
        with contextlib.suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        pass


def start_log() -> None:
    handler = _LogFile(log_path(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    for old in log.handlers:
        old.close()
    log.handlers = [handler]
    log.setLevel(logging.INFO)
