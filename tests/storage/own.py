"""Filling the content folder."""

import re
from pathlib import Path

from tabletop.storage.content import content_folder

PAGE = (Path(__file__).parents[2] / "docs" / "content.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(version.*?)```", PAGE, re.DOTALL)
DART = '[[items]]\nname = "Dart"\nstrength = 5\nplace = "Graveyard"\n'


def put(name, text, encoding="utf-8"):
    content_folder().mkdir(exist_ok=True)
    (path := content_folder() / name).write_text(text, encoding=encoding)
    return path


def correct(text, game="horrified", name="mine.toml"):
    return put(name, f'version = 1\ngame = "{game}"\n{text}')
