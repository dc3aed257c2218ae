import gc
import os

import pytest

# SDL reads these once, when pygame starts, which may be while tests are being collected.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_collection_finish():
    """Tables make nodes by the thousand, and full sweeps at the usual rate take a tenth of the time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 300)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The user's folder: a new, empty one for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def usual_comfort():
    """An app sets these for the whole process."""
    from tabletop.scene.comfort import comfort

    comfort.text_scale, comfort.reduced_motion = 1, False


@pytest.fixture(autouse=True)
def stand_ins():
    """The pictures that were missing. Only a test of corrections may expect any, and it clears them."""
    from tabletop.scene.originals import stood_in_for

    yield stood_in_for
    missing = sorted(stood_in_for)
    stood_in_for.clear()
    assert not missing


class Forgetful(dict):
    def __setitem__(self, key, value):
        pass


@pytest.fixture(autouse=True)
def pictures_decoded_once_and_on_demand(request, monkeypatch):
    """Most tables are never drawn, and a decoder that outlived its test would report a stand-in to the next.

    The scene's own tests and the soak keep the decoders.
    """
    from tabletop.scene import originals

    if request.path.parent.name not in ("scene", "build"):
        monkeypatch.setattr(originals, "_coming", Forgetful())
        monkeypatch.setattr(originals._decoders, "submit", lambda *job: None)
        for shelf in (originals._boards, originals._others):  # as tests go from game to game
            monkeypatch.setattr(shelf, "_most_bytes", 200_000_000)
    yield
    originals.finish_decoding()
