"""Build the program for this system, with its licences and an archive."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from PIL import Image

from project import BUILD, DIST, ROOT, WORK, Word, run


def draw_icons() -> None:
    """Windows and macOS each want the icon in a format of their own."""
    WORK.mkdir(exist_ok=True)
    with Image.open(ROOT / "sprites" / "common" / "icon.webp") as icon:
        for suffix in ("ico", "icns", "png"):
            icon.save(WORK / f"icon.{suffix}")


def pyinstaller_arguments(work: Word, dist: Word, spec: Word) -> list[Word]:
    """Its default work folder is build/, which is source here."""
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    return ["-m", "PyInstaller", *options, "--workpath", work, "--distpath", dist, spec]


def finish(dist: Path, system: str, processor: str) -> Path:
    """Put the licences in the program's folder, and give the archive packed beside it."""
    program = dist / "Tabletop"
    (dist / "licences").rename(program / "licences")
    name = dist / f"Tabletop-{system}-{processor}"
    if system == "windows":
        archive = Path(shutil.make_archive(str(name), "zip", dist, program.name))
    elif system == "macos":
        archive = _tarball(name, dist / "Tabletop.app", program / "licences")
    else:
        # A Linux executable holds no icon, so a launcher needs the picture.
        shutil.copyfile(WORK / "icon.png", program / "Tabletop.png")
        archive = _tarball(name, *sorted(program.iterdir()))
    files = [path for path in program.rglob("*") if path.is_file() and not path.is_symlink()]
    print(f"Built {program} ({_megabytes(*files)}) and {archive.name} ({_megabytes(archive)})")
    return archive


def _tarball(name: Path, *contents: Path) -> Path:
    """Unlike a zip, it keeps links and the executable bit whatever unpacks it."""
    path = name.with_suffix(".tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        for content in contents:
            archive.add(content, f"Tabletop/{content.name}", filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _megabytes(*files: Path) -> str:
    return f"{sum(file.stat().st_size for file in files) / 1e6:.1f} MB"


def main() -> None:
    draw_icons()
    run(sys.executable, *pyinstaller_arguments(WORK / "pyinstaller", DIST, BUILD / "tabletop.spec"))
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    finish(DIST, system, platform.machine().lower().replace("amd64", "x86_64"))


if __name__ == "__main__":
    main()
