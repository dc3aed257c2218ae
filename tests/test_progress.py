import sys

import pytest

from tabletop.progress import progress_bar


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_a_progress_bar(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)

    with progress_bar(4, "games") as show_done:
        show_done(2)

    out, err = capsys.readouterr()
    assert out == ""
    assert f"[{'#' * 15}{'-' * 15}] 2 of 4 games" in err if is_terminal else err == ""
