"""An installed Tabletop carries its own pictures and boards. The dependencies are the test run's own."""

import os
import shutil
import subprocess
import sys
from functools import partial

import pytest

from project import ROOT

OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir")


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def installed(source, folder):
    """Gives a function that runs the installed command, away from the checkout."""
    site = folder / "site"
    output_of(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, source)
    away = {"cwd": folder, "env": {**os.environ, "PYTHONPATH": str(site)}}
    assets = output_of(sys.executable, "-c", "import tabletop.assets as a; print(a.SPRITES)", **away)
    assert assets.strip() == str(site / "tabletop" / "sprites")
    return partial(output_of, shutil.which("tabletop", path=site / "bin"), **away)


def test_installed_from_a_wheel_it_passes_its_selftest(tmp_path):
    output_of(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT)

    tabletop = installed(next(tmp_path.glob("tabletop-*.whl")), tmp_path)

    assert "Horrified plays" in tabletop("selftest")


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs git and a clone")
def test_installed_from_only_what_is_committed_it_draws_a_table(tmp_path):
    # Not by a git+file address: asked by pip for part of a shallow clone, git starts processes without end.
    output_of("git", "archive", "--prefix=source/", "--output", tmp_path / "source.tar", "HEAD", cwd=ROOT)
    tabletop = installed(tmp_path / "source.tar", tmp_path)

    tabletop("screenshot", "heroquest", "table.png")

    assert (tmp_path / "table.png").stat().st_size > 100_000
