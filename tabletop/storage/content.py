"""The content folder: the user's own quests, and corrections to the games."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from tabletop.games import GAMES, QUEST_GAME, check_corrections, check_quest, corrected_game
from tabletop.rules.edition import GAME
from tabletop.rules.files import ContentError, Document, Report, parse_table, read_document
from tabletop.rules.game import Game
from tabletop.rules.spelling import matching, plain, quoted, suggestion
from tabletop.storage.disk import user_folder, write_whole

SUFFIXES = (".toml", ".xml")
_QUEST_KEYS = {"map", "opening", "objective", "wandering"}
_REMEMBERED = 1024


@dataclass(frozen=True)
class Checked:
    """One file. If it is too damaged to tell what it is for, it has no game."""

    document: Document
    report: Report
    game: str = ""
    is_quest: bool = False


@dataclass
class Collection:
    """What the folder holds. Corrections apply in the order of their names, and a bad one not at all."""

    files: list[Checked] = field(default_factory=list)

    @property
    def faulty(self) -> list[Checked]:
        return [each for each in self.files if each.report.errors]

    def corrections(self, game: str) -> tuple[Document, ...]:
        good = (each for each in self.files if each.game == game and not each.report.errors)
        return tuple(each.document for each in good if not each.is_quest)

    def game(self, name: str) -> Game[Any, Any]:
        """Raises a ValueError for an unknown name."""
        return corrected_game(name, self.corrections(name))

    def check(self, path: Path, *, in_full: bool = True) -> Checked:
        """As it would fare after the corrections that are here already, other than one of its own name."""
        try:
            document = read_document(path)
            game, is_quest = _purpose(document)
        except ContentError as error:
            return Checked(Document(path.name, ""), Report(error.problems))
        earlier = self.corrections(game)
        if not is_quest:
            earlier = tuple(each for each in earlier if each.name.casefold() < document.name.casefold())
        return Checked(document, _report(document, game, is_quest, earlier, in_full), game, is_quest)


def content_folder() -> Path:
    return user_folder() / "content"


def read_collection(*, quests: bool = True) -> Collection:
    """It never raises. Without `quests`, it does not take the time to read them."""
    collection, later = Collection(), []
    for path in _paths():
        if _is_quest(path):
            later.append(path)
        else:
            collection.files.append(collection.check(path))
    collection.files += [collection.check(path, in_full=False) for path in later if quests]
    return collection


def place_for(document: Document) -> Path:
    """In the folder, under a name that it is read by."""
    stem = Path(document.name).stem.lstrip(".").replace("?", "") or "content"
    return content_folder() / f"{stem}{'.xml' if document.is_xml else '.toml'}"


def keep(document: Document, *, replacing: bool) -> None:
    """Puts a copy in the folder, beside a different file of its name unless `replacing`. Raises OSError."""
    # The copy is UTF-8, whatever the original declared.
    data = re.sub(r"""\A(\s*<\?xml[^>]*encoding=["'])[^"']*""", r"\1UTF-8", document.text).encode()
    first = place_for(document)
    paths = chain([first], (first.with_stem(f"{first.stem} {number}") for number in count(2)))
    path = next(path for path in paths if replacing or not path.exists() or _holds(path, data, document))
    if replacing or not path.exists():
        write_whole(path, data)


def _holds(path: Path, data: bytes, document: Document) -> bool:
    try:
        return read_document(path).text in (data.decode(), document.text)
    except ContentError:
        return False


def _paths() -> list[Path]:
    """In folders too, as an archive of quests unpacks into one."""
    try:
        found = [
            path
            for path in content_folder().rglob("*")
            if path.suffix.lower() in SUFFIXES and not path.is_dir()
        ]
    except OSError:
        return []
    shown = (path for path in found if not path.name.startswith("."))
    return sorted(shown, key=lambda path: (path.name.casefold(), path))


def _is_quest(path: Path) -> bool:
    try:
        return path.suffix.lower() == ".xml" or _purpose(read_document(path))[1]
    except ContentError:
        return False


@lru_cache(_REMEMBERED)
def _purpose(document: Document) -> tuple[str, bool]:
    """Its game, and whether it is a quest."""
    if document.is_xml:
        return QUEST_GAME, True
    table = {plain(key): value for key, value in parse_table(document).items()}
    if not _QUEST_KEYS.isdisjoint(table):
        return QUEST_GAME, True
    if GAME not in table:
        raise ContentError(
            f'{document.name}: a correction needs a line such as {GAME} = "horrified", and a quest a map.'
        )
    word = re.sub(r"^inthe", "", plain(table[GAME]))
    if (game := matching(word, GAMES)) is None:
        raise ContentError(
            f"{document.name}: {GAME}: {quoted(table[GAME])} is not known; {suggestion(word, GAMES)}"
        )
    return game, False


@lru_cache(_REMEMBERED)
def _report(
    document: Document, game: str, is_quest: bool, earlier: tuple[Document, ...], in_full: bool
) -> Report:
    if is_quest:
        return check_quest(document, corrected_game(game, earlier).content, in_full=in_full)
    return check_corrections(game, (*earlier, document))
