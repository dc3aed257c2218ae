"""Files as people really save them read as clean ones do, and a bad one gets a clear refusal."""

import codecs
import re
from time import process_time

import pytest

from tabletop.games.heroquest.quests.owned import own_quest
from tabletop.rules.files import ContentError, read_document
from tests.games.heroquest.heroscribe.drawn import CONTENT, TWO_ROOMS, built, report, warned, xml

CLEAN = xml(f"{TWO_ROOMS}, ChaosWarrior G3, LetterA H2", "A  Schön – it is late.", "Wandering monster: Orc")  # noqa: RUF001
DOCTYPE = '<!DOCTYPE quest PUBLIC "-//HeroScribe//EN" "http://example.invalid/quest.dtd">\n<quest'


def declaring(encoding):
    return CLEAN.replace('"1.0"?', f'"1.0" encoding="{encoding}"?')


SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": declaring("UTF-16").encode("utf-16"),
    "UTF-16, big end": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16, no mark": CLEAN.encode("utf-16-le"),
    "1252, declared": declaring("windows-1252").encode("cp1252"),
    "1252, undeclared": CLEAN.encode("cp1252"),
    "1252, called UTF-8": declaring("UTF-8").encode("cp1252"),
    "an unknown encoding": declaring("x-mystery").encode(),
    "blank lines first": f"\n \n{CLEAN}\x1a".encode(),
    "DOCTYPE": CLEAN.replace("<quest", DOCTYPE).encode(),
    "7.0": re.sub(r'(left|top)="(\d+)"', r'\1=" \2.0"', CLEAN).encode(),
    "case": CLEAN.replace("ChaosWarrior", " chaos warrior ").replace("rightward", "RIGHTWARD ").encode(),
    "tags in capitals": CLEAN.replace("object id", "OBJECT ID").encode(),
    "named characters": CLEAN.replace("ö", "&ouml;")
    .replace("é", "&eacute;")
    .replace("is ", "is&nbsp;")
    .encode(),
    "any order": re.sub(r"(?s)(<board>.*</board>)(.*)(</quest>)", r'\2<kind id="a"/>\1\3', CLEAN).encode(),
    "three boards high": CLEAN.replace('height="1"', 'height="3"')
    .replace("<speech", "<board/><speech")
    .encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_it_is_the_same_quest(tmp_path, data):
    path = tmp_path / "Mes quêtes" / "la crypte.XML"
    path.parent.mkdir()
    path.write_bytes(data)

    assert own_quest(read_document(path), CONTENT) == built(CLEAN)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("One<br>two <b>three</b>", "One\ntwo three"),
        ("&lt;p&gt;One &amp;amp; two&lt;/p&gt;", "One & two"),
        ('<![CDATA[<i>One</i><br/><font color="red">two & three</font>]]>', "One\ntwo & three"),
        ("Salt & iron, 1 < 2", "Salt & iron, 1 < 2"),
        ("&lt;He laughs&gt; {name} %s &mystery;", "<He laughs> {name} %s &mystery;"),
        ("&lt;a cold wind&gt; **loud**", "<a cold wind> * *loud* *"),
        ("<quote>Inside</quote>&#27;[2J", "Inside[2J"),
    ],
)
def test_text_stays_text(written, read):
    assert built(xml(speech=written)).opening == read


@pytest.mark.parametrize(
    "doctype",
    ['<!ENTITY a "ha"><!ENTITY b "&a;&a;">', '<!ENTITY b SYSTEM "secret.txt">', '<!ENTITY % p "x">'],
)
def test_an_entity_is_refused(doctype):
    text = xml(speech="&b;").replace("<quest", f"<!DOCTYPE quest [{doctype}]>\n<quest")

    assert report(text).errors == ["cafe.xml: line 2: it declares an entity, and those are never expanded."]


def test_every_problem_is_told_at_once_with_its_line():
    text = xml("Orc x/3, Door 4/nan, Door B2 leftwrd", more='<object left="1"/>')

    assert report(text).errors == [
        """cafe.xml: line 4: left: expected a number, as in left="7", not 'x'.""",
        """cafe.xml: line 5: top: expected a number, as in top="7", not 'nan'.""",
        "cafe.xml: line 6: rotation cannot be 'leftwrd'; did you mean leftward?",
        'cafe.xml: line 7: top: expected a number, as in top="7", but it is missing.',
        'cafe.xml: line 7: an object needs an id, as in id="Orc".',
    ]


REFUSED = {
    "has several boards (2)": xml(more='</board><board><object id="Orc" left="1" top="1"/>'),
    "expected a HeroScribe <quest>, not <svg>": "<svg/>",
    "expected a <board>": "<quest/>",
    "it ends before </board>": CLEAN[: CLEAN.index("</board>")],
    "not well-formed XML": "",
    "nested over 50 deep": xml(speech="<x>" * 49 + "</x>" * 49),
    "is nested over 50": xml(speech="<b>" * 100_000),
    "over 20,000 pieces": xml(", ".join(["Orc B2"] * 20_001)),
    "too large": xml(speech="a" * 5_000_000),
    "too long": xml(speech="a" * 200_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_is_quick_and_names_its_cause(tmp_path, cause):
    (path := tmp_path / "big.xml").write_text(REFUSED[cause], encoding="utf-8")
    began = process_time()

    with pytest.raises(ContentError, match=rf"^big\.xml.*{re.escape(cause)}"):
        own_quest(read_document(path), CONTENT)
    assert process_time() - began < 2


def test_what_is_not_understood_is_named():
    text = xml(more='<corridor left="1"/>stray').replace("<speech", "<bridge/><speech")

    assert all(words in warned(text) for words in ("<corridor> is not known", "A bridge", "Text outside"))
