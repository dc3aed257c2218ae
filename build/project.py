"""The project's folders, and how its scripts run other programs."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

BUILD = Path(__file__).resolve().parent
ROOT = BUILD.parent
WORK = ROOT / ".work"
DIST = ROOT / "dist"
CONSTRAINTS = BUILD / "constraints.txt"

Word = str | Path


def run(*command: Word, folder: Path = ROOT) -> None:
    """Stop the script if the command fails. The command has said why, so no traceback is added."""
    if status := subprocess.call(command, cwd=folder):
        raise SystemExit(status)


def require_tools(purpose: str, sources: Mapping[str, str]) -> None:
    """Stop the script if any program is not on the PATH, naming each with where to get it."""
    missing = [f"  {tool}: {source}" for tool, source in sources.items() if not shutil.which(tool)]
    if missing:
        raise SystemExit("\n".join([f"{purpose} needs these programs, which are not on the PATH:", *missing]))
