import os

import pytest

# SDL reads these once, when pygame starts, which may be while tests are being collected.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The user's folder: a new, empty one for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder
