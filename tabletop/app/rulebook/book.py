"""Reading a rules.md, and finding things in it. docs/formats.md describes its markup."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from tabletop.assets import BOARDS, SPRITES, slug
from tabletop.scene.text import BOLD

Kind = Literal["rule", "entry", "bullet", "heading", "pictures", "paragraph"]

_NUMBER = re.compile(r"[A-Z]{2}-([A-Z]?)\d+")
_NAMED = re.compile(r"- \*\*(.+?)\*\*")
_HEADING = re.compile(r"\*\*([^*]+)\*\*")
_PICTURE = re.compile(r" ?!\[(.*?)\]\((.+?)\)")
_PUBLISHED = "Published letters: "
# Where an entry finds the picture of its own name, best first.
_PIECE_FOLDERS = ("portraits", "pictures", "perks", "events", "places", "items")


class Illustration(NamedTuple):
    sprite: str
    caption: str = ""


@dataclass(frozen=True, eq=False)
class Passage:
    kind: Kind
    text: str
    name: str = ""  # a rule's number, or what an entry is about
    pictures: tuple[Illustration, ...] = ()
    is_ours: bool = False  # of a rule: it is not a published one


@dataclass(eq=False)
class Chapter:
    title: str
    passages: list[Passage] = field(default_factory=list)

    def has(self, rule: str) -> bool:
        return any(passage.name == rule for passage in self.passages)


class Place(NamedTuple):
    chapter: Chapter
    passage: Passage | None = None


@dataclass(frozen=True)
class Book:
    chapters: list[Chapter]  # the first is the summary

    def find(self, name: str) -> Place | None:
        """A rule by its number, or an entry or a chapter by its name. "Chapter: Name" tells twins apart."""
        within, _, name = name.rpartition(": ")
        wanted = _bare(name)
        chapters = [chapter for chapter in self.chapters if within in ("", chapter.title)]
        places = [Place(chapter) for chapter in chapters if _bare(chapter.title) == wanted]
        places += [
            Place(chapter, passage)
            for chapter in chapters
            for passage in chapter.passages
            if passage.name and _bare(passage.name) == wanted
        ]
        # The summary only repeats what the rest says in full.
        return min(places, key=lambda place: place.chapter is self.chapters[0], default=None)

    def search(self, query: str) -> list[tuple[Chapter, Passage]]:
        """The passages in which every word of the query begins a word. Those that it names come first."""
        patterns = [_beginning([word]) for word in query.split()]

        def is_in(words: str) -> bool:
            return all(pattern.search(words) for pattern in patterns)

        found = [
            (chapter, passage)
            for chapter in self.chapters
            for passage in chapter.passages
            if passage.text and is_in(f"{passage.name} {passage.text}")
        ]
        return sorted(found, key=lambda hit: (not is_in(hit[1].name), not is_in(hit[0].title)))


def emphasised(text: str, query: str) -> str:
    """With only the words that were searched for in bold."""
    return re.sub(
        rf"{_beginning(query.split()).pattern}\w*", rf"{BOLD}\g<0>{BOLD}", text.replace(BOLD, ""), flags=re.I
    )


@cache
def book_of(game: str) -> Book:
    chapters: list[Chapter] = []
    published = [""]  # the letters that a published rule's number may have
    for line in (BOARDS / game / "rules.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            chapters.append(Chapter(line.removeprefix("## ")))
        elif chapters and line.strip():
            chapters[-1].passages.append(_passage(game, line, published))
        elif line.startswith(_PUBLISHED):
            published += line.removeprefix(_PUBLISHED).split()
    return Book(chapters)


def _passage(game: str, line: str, published: list[str]) -> Passage:
    pictures = tuple(
        Illustration(path if path.startswith("common/") else f"{game}/{path}", caption)
        for caption, path in _PICTURE.findall(line)
    )
    text = _PICTURE.sub("", line).strip()
    if not text:
        return Passage("pictures", "", pictures=pictures)
    if heading := _HEADING.fullmatch(text):
        return Passage("heading", heading[1], heading[1])
    if named := _NAMED.match(text):
        if number := _NUMBER.fullmatch(named[1]):
            return Passage(
                "rule", text[named.end() :].strip(), named[1], pictures, number[1] not in published
            )
        return Passage("entry", text.removeprefix("- "), named[1], pictures or _piece(game, named[1]))
    kind: Kind = "bullet" if text.startswith("- ") else "paragraph"
    return Passage(kind, text.removeprefix("- "), pictures=pictures)


def _piece(game: str, name: str) -> tuple[Illustration, ...]:
    sprites = (f"{game}/{folder}/{slug(name)}" for folder in _PIECE_FOLDERS)
    return next(((Illustration(each),) for each in sprites if (SPRITES / f"{each}.webp").exists()), ())


def _bare(name: str) -> str:
    return slug(name).removeprefix("the-")


def _beginning(words: list[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, words))})", re.I)
