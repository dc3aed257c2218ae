import pytest

from tabletop.rules.files import ContentError, decode_text, read_content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_however_an_editor_saved_it(encoding):
    assert decode_text("Fiancée".encode(encoding)) == "Fiancée"


@pytest.mark.parametrize(
    "text",
    ["a = " + "[" * 5000, "a = " + "9" * 5000, "a." * 15_000 + "a = 1", "[" + "'a' . " * 15_000 + "a]", "\0"],
    ids=["deep brackets", "a huge number", "a deep key", "a deep table", "not text"],
)
def test_an_absurd_file_is_a_content_error(tmp_path, text):
    path = tmp_path / "odd.toml"
    path.write_text(f"version = 1\n{text}")

    with pytest.raises(ContentError, match=r"odd\.toml"):
        read_content(path, dict)
