"""dev.py's .venv, with a stand-in for pip that notes what it is asked to install."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import environment
from environment import Environment
from project import BUILD

PIP = """
import pathlib, sys
with open("installs.txt", "a") as installs:
    print(sys.argv[-1], file=installs)
sys.exit(pathlib.Path("offline").exists())
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    create = venv.create

    def create_with_stand_in(folder, with_pip, **options):
        create(folder, **options)
        pip = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}), "pip")
        pip.mkdir()
        (pip / "__init__.py").touch()
        (pip / "__main__.py").write_text(PIP)

    monkeypatch.setattr(venv, "create", create_with_stand_in)
    root = tmp_path / "my café"
    (root / "build").mkdir(parents=True)
    (root / "pyproject.toml").write_text('[project]\ndependencies = ["dice"]\n')
    (root / "build/constraints.txt").write_text("dice==1\n")
    return root


def installs(root):
    return (root / "installs.txt").read_text().split()


def test_each_extra_is_installed_once_and_only_when_asked_for(root):
    for extras in [(), (), ("test",), ("lint",), ("test",), ()]:
        Environment(root).provide(*extras)
    assert installs(root) == [".", ".[test]", ".[lint]"]


@pytest.mark.parametrize("name", ["pyproject.toml", "build/constraints.txt"])
def test_changed_pins_install_every_extra_again(root, name):
    Environment(root).provide("test")
    (root / name).write_text((root / name).read_text().replace("dice", "cards"))
    Environment(root).provide()
    Environment(root).provide("test")
    assert installs(root) == [".[test]", ".", ".[test]"]


def test_a_moved_checkout_gets_a_new_venv(root):
    Environment(root).provide()
    moved = root.rename(root.with_name("moved"))
    Environment(moved).provide()
    assert installs(moved) == [".", "."]
    assert "moved" in (moved / ".venv/pyvenv.cfg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda made: made.python.unlink(), id="no python"),
        pytest.param(lambda made: shutil.rmtree(next(made.folder.rglob("pip"))), id="no pip"),
        pytest.param(lambda made: (made.folder / "unfinished").touch(), id="install cut short"),
        pytest.param(lambda made: (made.folder / "tabletop.json").write_text("{"), id="record cut short"),
    ],
)
def test_a_half_made_venv_is_mended(root, damage):
    made = Environment(root)
    made.provide()
    damage(made)
    made.provide()
    made.provide()
    assert installs(root) == [".", "."]


def test_a_failed_install_keeps_what_worked_and_is_tried_again(root):
    Environment(root).provide()
    (root / "offline").touch()
    with pytest.raises(SystemExit, match="pip could not install"):
        Environment(root).provide("test")
    Environment(root).provide()
    (root / "offline").unlink()
    Environment(root).provide("test")
    assert installs(root) == [".", ".[test]", ".[test]"]


def test_a_python_without_ensurepip_is_told_what_to_install(root, monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        Environment(root).provide()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no wine")
def test_the_windows_build_names_every_missing_tool(tmp_path):
    command = [sys.executable, BUILD / "dev.py", "package", "--windows"]
    result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert result.returncode == 1
    for tool in ("wine", "Xvfb", "xdotool", "micromamba"):
        assert f"  {tool}: " in result.stderr
