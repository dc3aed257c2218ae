"""The .venv that dev.py's commands run in: made, mended and brought up to date on demand."""

import hashlib
import json
import os
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

WINDOWS = os.name == "nt"
_IS_SOUND = "import sys, pip; sys.exit(sys.version_info < (3, 11))"


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.scripts = self.folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.scripts / ("python.exe" if WINDOWS else "python")
        self._constraints = Path("build", "constraints.txt")
        self._record = self.folder / "tabletop.json"
        # Outlives an install that is cut short, which can leave a package half written.
        self._unfinished = self.folder / "unfinished"

    def provide(self, *extras: str) -> None:
        """Install the project with these extras, unless that has been done since its pins last changed."""
        if not self._is_sound():
            self._create()
        record, pins = self._read_record(), self._fingerprint()
        installed = set(record.get("extras", "").split()) if record.get("pins") == pins else set()
        if record.get("pins") == pins and installed.issuperset(extras):
            return
        self._install(extras)
        record = {"root": str(self.root), "pins": pins, "extras": " ".join(sorted({*installed, *extras}))}
        self._record.write_text(json.dumps(record), encoding="utf-8")

    def _read_record(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._record.read_bytes()))
        except (OSError, ValueError):
            return {}

    def _fingerprint(self) -> str:
        project = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        pins = json.dumps(project).encode() + (self.root / self._constraints).read_bytes()
        return hashlib.sha256(pins).hexdigest()

    def _is_sound(self) -> bool:
        # A venv's scripts and its link to the project hold absolute paths.
        has_moved = self._read_record().get("root", str(self.root)) != str(self.root)
        if has_moved or self._unfinished.exists():
            return False
        try:
            return subprocess.run([self.python, "-I", "-c", _IS_SOUND], capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SystemExit(
                "This Python cannot make a virtual environment: it lacks venv or ensurepip.\n"
                f"On Debian and Ubuntu: sudo apt install python3.{sys.version_info.minor}-venv"
            )
        import venv

        print(f"Making {self.folder}", file=sys.stderr)
        try:
            venv.create(self.folder, clear=True, symlinks=not WINDOWS, with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"Could not make {self.folder}: {error}") from error

    def _install(self, extras: tuple[str, ...]) -> None:
        project = f".[{','.join(extras)}]" if extras else "."
        print(f"Installing {project} into {self.folder}", file=sys.stderr)
        options = ["--quiet", "--disable-pip-version-check", "--constraint", str(self._constraints)]
        self._unfinished.touch()
        status = subprocess.call(
            [self.python, "-m", "pip", "install", *options, "--editable", project], cwd=self.root
        )
        if status >= 0:  # pip ended by itself, not by a signal
            self._unfinished.unlink()
        if status:
            raise SystemExit("pip could not install the dependencies. Mend what it reports, and try again.")
