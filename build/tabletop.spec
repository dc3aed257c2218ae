"""What PyInstaller puts in the program. Run it through `python build/dev.py package`."""

import sys
import tomllib
from importlib.resources import files
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT)]

import licences
from project import WORK
from tabletop.scene.text import _FONTS

ICON = {"win32": str(WORK / "icon.ico"), "darwin": str(WORK / "icon.icns")}.get(sys.platform)
STRIP = sys.platform == "linux"

# The registries import each game by name, which the analysis cannot follow.
OWN_MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts) for path in (ROOT / "tabletop").rglob("[!_]*.py")
]
# Optional imports of the dependencies and the standard library. hashlib has its own SHA-256 without OpenSSL.
UNUSED_MODULES = [
    *("PIL", "numpy", "yaml", "cffi", "pycparser", "setuptools", "pkg_resources", "typing_extensions"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "_decimal"),
    *("tkinter", "sqlite3", "curses", "readline", "unittest", "doctest", "pydoc"),
]
# A bundled copy of one of these would be loaded by the system's graphics driver, which may need a newer one.
LEFT_TO_LINUX = (
    *("libstdc++", "libgcc_s", "libz.so", "libexpat.so"),
    *("libGL", "libEGL", "libX", "libxcb", "libxkb", "libdrm", "libgbm", "libwayland"),
)
# Windows 10 and later have the universal C runtime. Tabletop never draws in pygame's own font.
LEFT_OUT = (*LEFT_TO_LINUX, "api-ms-win-", "ucrtbase", "freesansbold")


def shipped(entries):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(LEFT_OUT)]


def without_twins(binaries):
    """pygame's hook puts its DLLs at the top, where Windows looks, and the analysis finds them again."""
    at_top = {name for name, _, _ in binaries if name.endswith(".dll")}
    return [entry for entry in binaries if Path(entry[0]).name not in at_top - {entry[0]}]


found = Analysis(
    [str(ROOT / "tabletop" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "sprites"), "tabletop/sprites"),
        (str(ROOT / "boards"), "tabletop/boards"),
    ],
    hiddenimports=[*OWN_MODULES, "_cffi_backend", *{package for package, _ in _FONTS.values()}],
    excludes=UNUSED_MODULES,
)
# Added after the analysis, which would read the brackets in a font's name as a pattern.
fonts = [
    (f"{package}/files/{name}", str(files(package) / "files" / name), "DATA")
    for package, name in _FONTS.values()
]
binaries = without_twins(shipped(found.binaries))

licences.gather(Path(DISTPATH, "licences"))
for library in licences.unlisted(Path(name).name for name, _, kind in binaries if kind == "BINARY"):
    print(f"WARNING: build/notices/README.txt gives no licence for {library}", file=sys.stderr)

executable = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Tabletop",
    console=False,
    icon=ICON,
    upx=False,
)
folder = COLLECT(executable, binaries, shipped(found.datas), fonts, name="Tabletop", strip=STRIP, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tabletop.app",
        icon=ICON,
        bundle_identifier="app.tabletop.Tabletop",
        version=tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"],
        info_plist={"NSHighResolutionCapable": True},
    )
