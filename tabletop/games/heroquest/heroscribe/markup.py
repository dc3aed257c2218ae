"""XML as people really save it. Nothing is fetched, and no entity is expanded."""

import html
import re
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from tabletop.rules.files import MOST_DEPTH, MOST_PIECES, TOO_DEEP, TOO_MANY, ContentError, Document
from tabletop.rules.spelling import printable

_SPARE_ELEMENTS = 100  # the quest, its board and its notes are not pieces
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>", re.IGNORECASE)
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BREAK = r"</?(?:br|hr|p|div|li|tr|h[1-6])\b[^<>]{0,300}>"
_STYLE = r"</?(?:a|b|i|u|em|strong|span|font|img|center|small|big|sub|sup|ul|ol|table|tbody|td|th|html|body)"
_TAG = _STYLE + r"(?:\s[^<>=]{0,40}=[^<>]{0,300})?\s?/?>"
# What XML would refuse, though a person or a web page may have written it.
_LOOSE = re.compile(
    rf"(?P<kept><!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z))|(?P<break>{_BREAK})|(?P<tag>{_TAG})"
    r"|&(?P<entity>#?\w{1,32};)?|(?P<less><(?=[\s\d=]))",
    re.IGNORECASE | re.DOTALL,
)


@dataclass
class Element:
    """Its tag and the keys of its attributes are in lower case."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # only for a child of the root, with its descendants'


def parse_markup(document: Document) -> Element:
    parser, holder = expat.ParserCreate(), Element("", {}, 0)
    path, count = [holder], 0

    def refuse(problem: str) -> None:
        raise ContentError(f"{document.name}: line {parser.CurrentLineNumber}: {problem}")

    def begin(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if len(path) > MOST_DEPTH or count > MOST_PIECES + _SPARE_ELEMENTS:
            refuse(TOO_DEEP if len(path) > MOST_DEPTH else TOO_MANY)
        given = {key.lower(): " ".join(printable(value).split()) for key, value in attributes.items()}
        path[-1].children.append(Element(tag.lower(), given, parser.CurrentLineNumber))
        path.append(path[-1].children[-1])

    parser.specified_attributes = parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = begin, lambda _: path.pop()
    parser.CharacterDataHandler = lambda words: path[:3][-1].words.append(words)
    parser.EntityDeclHandler = lambda *_: refuse("it declares an entity, and those are never expanded.")
    try:
        parser.Parse(_mended(document), True)
    except expat.ExpatError as error:
        cause = f"it ends before </{path[-1].tag:.40}>" if error.code == _CUT_SHORT and count else None
        problem = f"this is not well-formed XML: {cause or expat.ErrorString(error.code)}."
        raise ContentError(f"{document.name}: line {error.lineno}: {problem}") from error
    return holder.children[0]


def prose(words: str) -> str:
    """Plain paragraphs, one to a line, from text that may hold HTML."""
    text = re.sub(_BREAK, "\n", words, flags=re.IGNORECASE)
    text = re.sub(
        r"&#?\w{1,8};", lambda found: html.unescape(found[0]), re.sub(_TAG, "", text, flags=re.IGNORECASE)
    )
    # Two stars would make a label bold.
    lines = re.sub(r"\*(?=\*)", "* ", printable(text.replace("\t", "  "))).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


_CUT_SHORT = expat.errors.codes[expat.errors.XML_ERROR_NO_ELEMENTS]


def _mended(document: Document) -> str:
    """With every line where it was. The text is decoded already, whatever encoding it declares."""
    depth = 0

    def mend(found: re.Match[str]) -> str:
        nonlocal depth
        whole, entity = found[0], found["entity"] or ""
        if found["kept"]:
            return whole
        if found["break"] or found["tag"]:
            # HTML need not close its tags, so they are kept as text for `prose`.
            depth = max(0, depth - 1) if whole[1] == "/" else depth + bool(found["tag"] or "div" in whole)
            if depth > MOST_DEPTH:
                line = document.text.count("\n", 0, found.start()) + 1
                raise ContentError(f"{document.name}: line {line}: {TOO_DEEP}")
            return html.escape(whole)
        if found["less"]:
            return "&lt;"
        if entity in html5 or re.fullmatch(r"#(\d{1,7}|x[\da-f]{1,6});", entity, re.IGNORECASE):
            letters = _CONTROLS.sub(" ", html.unescape(whole))
            return "".join(f"&#{ord(letter)};" for letter in letters)
        return f"&amp;{entity}"

    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), document.text)
    return _LOOSE.sub(mend, _CONTROLS.sub(" ", text))
