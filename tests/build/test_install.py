"""An installed Tabletop carries its own pictures and boards. The dependencies are the test run's own."""

import os
import shutil
import subprocess
import sys

import pytest

from project import ROOT

OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir")


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    output_of(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("tabletop-*.whl"))


def git_address(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git and a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_address])
def test_the_installed_command_works_away_from_the_checkout(source, tmp_path):
    site = tmp_path / "site"
    output_of(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, source(tmp_path))
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}

    assets = output_of(sys.executable, "-c", "import tabletop.assets as a; print(a.SPRITES)", **away)
    assert assets.strip() == str(site / "tabletop" / "sprites")
    assert "ok: " in output_of(shutil.which("tabletop", path=site / "bin"), "selftest", **away)
