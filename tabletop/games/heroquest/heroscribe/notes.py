"""Understanding the notes: whose letter each has, what it gives, and which monster wanders."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.heroscribe.lexicon import lexicon
from tabletop.games.heroquest.heroscribe.plan import Plan
from tabletop.games.heroquest.heroscribe.sheet import Caveat, Passage, Sheet
from tabletop.games.heroquest.heroscribe.treasure import (
    SEARCH,
    body_points,
    mentions_goods,
    plain_treasure,
    words,
)
from tabletop.games.heroquest.quests.quest import Treasure
from tabletop.rules.spelling import plain, quoted

_LETTERED = re.compile(
    r"[(\[]?([A-Za-z])(?:\s*[:)\]\u2013\u2014=]+|\s*-+\s|\.(?!\w\.)|\s\s|\n|\s*$)[\s:.\u2013\u2014-]*"
)
_BARELY_LETTERED = re.compile(r"([A-Z])[ -]")
_WANDERING = re.compile(
    r"\W*(?:the |note: )?"
    r"(?:w[ao]nd\w* +mon\w+|streunende\w* +mon\w+|wandernde\w* +mon\w+|mo\w+ +erran\w+)(.*)",
    re.IGNORECASE,
)
_FILLER = words(r"in|for|of|this|the|quest|is|are|an?|one|1|dieser|Mission|Herausforderung")
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["\u201d']))(?= )|(?=\n)""")
_TRAPPED = words(r"trap(?:ped)?|poison\w*|needle|Falle")
_CHEST = words(r"chest|Schatzkiste|Truhe")
# What follows a find and only describes it.
_ABOUT_A_FIND = words(r"armou?ry|cards?|restor\w+|heal\w*|character sheet|chest")


class Reading(NamedTuple):
    """A lettered note. Its `rule` is shown when its place is seen, and its `find` when that is searched."""

    rule: str
    find: str
    treasure: Treasure
    is_plain: bool  # the treasure is all that the find is about
    trap: int | None  # the Body that a trapped chest costs


@dataclass
class Notes:
    lettered: dict[str, Reading] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    wandering: str | None = None


def read_notes(sheet: Sheet, plan: Plan, content: Content) -> Notes:
    notes, texts = Notes(), dict[str, str]()
    for line in sheet.speech.split("\n"):
        _read_wandering(Passage(line, 0), notes, plan, content)
    parts = [part for passage in sheet.notes for part in _parts(passage, plan)]
    letters = _letters([part.text for part in parts], plan)
    last = max((place for place, letter in enumerate(letters) if letter), default=0)
    current = ""
    for place, (part, letter) in enumerate(zip(parts, letters, strict=True)):
        if not letter and _read_wandering(part, notes, plan, content):
            continue
        # HeroScribe makes a note of each paragraph, so one between two letters goes on from the first.
        current = letter or (current if place < last else "")
        if current in plan.letters:
            found = letter and (_LETTERED.match(part.text) or _BARELY_LETTERED.match(part.text))
            text = part.text[found.end() :] if found else part.text
            texts[current] = f"{texts.get(current, '')}\n{text}".strip()
        else:
            notes.remarks.append(part.text)
            if letter:
                plan.caveats.append(
                    Caveat(f"Note {letter} has no mark, so it is shown at the start.", part.line)
                )
    notes.lettered = {letter: _understand(text, content) for letter, text in sorted(texts.items()) if text}
    return notes


def _parts(passage: Passage, plan: Plan) -> list[Passage]:
    """One note may hold several, each on a line of its own."""
    parts: list[str] = []
    for line in filter(None, passage.text.split("\n")):
        found = _LETTERED.match(line)
        begins = (found and found[1] in plan.letters) or _is_wandering(line)
        if parts and not begins and not (_is_wandering(parts[-1]) and not parts[-1].endswith(":")):
            parts[-1] += f"\n{line}"
        else:
            parts.append(line)
    return [Passage(text, passage.line) for text in parts]


def _letters(texts: list[str], plan: Plan) -> list[str]:
    """ "A Goblin waits" is note A only if there is such a mark, and no note is more clearly its own."""
    letters = [found[1].upper() if (found := _LETTERED.match(text)) else "" for text in texts]
    for place, text in enumerate(texts):
        found = _BARELY_LETTERED.match(text)
        is_a_word = (
            found and found[1] in "AI" and text[2:3].islower() and not re.match(r"(?:the|this) ", text[2:])
        )
        if found and not letters[place] and not is_a_word and found[1] in plan.letters.keys() - letters:
            letters[place] = found[1]
    return letters


def _is_wandering(text: str) -> bool:
    return bool(_WANDERING.match(text))


def _read_wandering(passage: Passage, notes: Notes, plan: Plan, content: Content) -> bool:
    """Gives whether the passage says nothing else."""
    found = _WANDERING.match(passage.text.replace("\n", " "))
    if not found or notes.wandering:
        return False
    said = " ".join(_FILLER.sub("", found[1]).strip(" :.-=_").split())
    if not plain(said):
        return True
    notes.wandering, spelling = _monster_in(said, content)
    if spelling and plain(said).removesuffix("s") in (spelling, spelling.removesuffix("s")):
        return True
    if notes.wandering:
        words = f"The wandering monster is {quoted(said)}, which is played as one {notes.wandering}."
    else:
        words = f"The wandering monster {quoted(said)} is not known."
    plan.caveats.append(Caveat(words, passage.line))
    return False


def _monster_in(said: str, content: Content) -> tuple[str | None, str]:
    """The first that is named, with the spelling if that is one of its own."""
    book, letters = lexicon(), plain(said)
    names = {word: kind for kind, others in book.monster_words.items() for word in others}
    names |= book.monsters | {name: name for name in content.monsters}
    kinds = {plain(word): kind for word, kind in names.items() if kind in content.monsters}
    # "orc" is also in "sorcerer", so a name must begin a word.
    tails = (plain(said[found.start() :][:40]) for found in re.finditer(r"\b\w", said[:200]))
    for tail in tails:
        if word := max((word for word in kinds if tail.startswith(word)), key=len, default=""):
            return kinds[word], word
    close = get_close_matches(letters[:40], kinds, n=1, cutoff=0.75)
    return kinds.get(close[0] if close else plain(book.stand_in(said))), ""


def _understand(text: str, content: Content) -> Reading:
    rule, find = list[str](), list[str]()
    is_finding = is_quoting = False
    is_plain = True
    for sentence in filter(None, _SENTENCE_END.split(re.sub(" +", " ", text))):
        is_trap = _TRAPPED.search(sentence) and (is_finding or _CHEST.search(sentence))
        opens = bool(is_trap or SEARCH.search(sentence) or mentions_goods(sentence, content))
        is_read_out = is_quoting or (is_finding and find[-1].endswith(":"))
        is_finding = opens or (is_finding and (is_read_out or bool(_ABOUT_A_FIND.search(sentence))))
        is_plain &= not (is_finding and is_read_out)
        is_quoting = is_finding and is_quoting != bool(len(re.findall('["\u201c\u201d]', sentence)) % 2)
        (find if is_finding else rule).append(sentence)
    treasure, is_all = plain_treasure(find, content)
    harms = (body_points(each) for each in find if _TRAPPED.search(each) or re.search(r"\bloses?\b", each))
    trap = next(filter(None, harms), None) if any(map(_TRAPPED.search, find)) else None
    is_plain &= is_all and treasure != Treasure()
    return Reading("".join(rule).strip(), "".join(find).strip(), treasure, is_plain, trap)
