"""The licences of everything that the packaged program carries.

This runs in the Python that is being frozen. Python packages bring their own texts. The C libraries inside
their wheels do not, so build/notices/ keeps copies.
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from project import BUILD

NOTICES = BUILD / "notices"
PACKAGES = (
    "cffi",
    "fontpkg-alegreya-sans",
    "fontpkg-cinzel",
    "msgspec",
    "platformdirs",
    "pyinstaller",
    "pymunk",
)
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING")


def gather(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(NOTICES, folder)
    shutil.copyfile(_python_licence(), folder / "python.txt")
    for package in PACKAGES:
        (folder / f"{package}.txt").write_bytes(_package_licence(package))


def unlisted(libraries: Iterable[str]) -> list[str]:
    """The shared libraries, among these file names, that the notices' index does not account for."""
    index = (NOTICES / "README.txt").read_text(encoding="utf-8")
    listed = tuple(name for names in re.findall(r"\[(.+?)\]", index) for name in names.split())
    return sorted(name for name in libraries if not name.lower().removeprefix("lib").startswith(listed))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if Path(folder, name).is_file():
                return Path(folder, name)
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship with the program.")


def _package_licence(package: str) -> bytes:
    files = distribution(package).files or []
    texts = [
        file.read_binary()
        for file in files
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    if not texts:
        raise SystemExit(f"{package} has no licence file to ship with the program.")
    return b"\n".join(texts)
