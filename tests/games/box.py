import shutil

from tabletop.assets import BOARDS


def misprinted(game, file, right, wrong, tmp_path):
    """A copy of the game's content, with one mistake in one file."""
    folder = shutil.copytree(BOARDS / game, tmp_path / "box")
    path = folder / f"{file}.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    return folder
