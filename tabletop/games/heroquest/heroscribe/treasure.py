"""Finding plain treasure in a sentence. Whatever hangs on a choice, a roll or a price is not plain."""

import re
from collections.abc import Iterable
from functools import cache

from tabletop.games.heroquest.content import HEALING_POTION, Content
from tabletop.games.heroquest.heroscribe.lexicon import lexicon
from tabletop.games.heroquest.quests.quest import Treasure
from tabletop.games.heroquest.quests.reader import GOLD, POSITIVE
from tabletop.rules.spelling import plain

_SMALL = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: count for count, word in enumerate(_SMALL.split(), 1)} | {"zwei": 2, "drei": 3, "vier": 4}
_NUMBERS |= {word: count * 10 for count, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 1000}
_WORD = rf"(?a:{'|'.join([*_NUMBERS, *_SCALES])})\b"
_JOINT = "(?:[ -]|(?<=hundred) and |(?<=thousand) and )"
_NUMBER = rf"\b(?:\d{{1,3}}(?:[,. ]\d{{3}})+|\d{{1,6}}|{_WORD}(?:{_JOINT}{_WORD}){{0,5}})"
_MOST_OF_A_KIND = 6


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


SEARCH = words(r"search\w*(?: \w+){0,3} for treasures?|treasure (?:is )?search\w*|nach Schätzen")
_FINDING = words(
    r"conta\w+|holds?|finds?|found|discover\w*|inside|hidden|there (?:is|are)|lies?|filled|yields?|"
    r"(?:chest|cupboard|bookcase|rack|tomb) has|in (?:the|this) (?:\w+ )?(?:chest|cupboard|tomb)|^treasure|"
    r"enthält|finde[nt]|befinde[nt]|lieg(?:t|en)"
)
_NOT_PLAIN = words(
    r"(?:if|when|once|after)(?![^,]{0,60}(?:search|open|disarm))|unless|either|"
    r"rolls?|rolled|pays?|costs?|sells?|buys?|reward|choose|choice|each hero|every|per|not|"
    r"nothing|empty|fake|cursed|useless|broken|illusion|carr(?:y|ies|ying)|"
    r"wields?|armed|wear(?:s|ing)|(?:orc|goblin|fimir|warrior|skeleton|zombie|mummy|gargoyle|monster) holds|"
    r"wenn|falls|oder|nicht|Belohnung"
)
_GOLD = re.compile(
    rf"(?P<worth>worth |valued at )?(?P<sum>{_NUMBER}) ?(?:gold(?!en)|coins|gp\b|gc\b|pieces of gold)",
    re.IGNORECASE,
)
_BODY = re.compile(rf"({_NUMBER})(?: \(\d\))? (?:\w+ ){{0,3}}?(?:body|bp\b|Körper)", re.IGNORECASE)
_VALUABLES = words(r"gems?|jewel\w*|rub(?:y|ies)|diamonds?|emeralds?|pearls?")


def number(written: str) -> int:
    """As in "1,200" or "two hundred and twenty-five"."""
    if written[0].isdecimal():
        return int(re.sub(r"\D", "", written))
    thousands = rest = 0
    for word in re.findall(r"\w+", written.lower()):
        rest = (rest or 1) * _SCALES[word] if word in _SCALES else rest + _NUMBERS.get(word, 0)
        if word == "thousand":
            thousands, rest = rest, 0
    return thousands + rest


def body_points(sentence: str) -> int | None:
    found = _BODY.search(sentence)
    return number(found[1]) if found and number(found[1]) in POSITIVE else None


def mentions_goods(sentence: str, content: Content) -> bool:
    return bool(_FINDING.search(sentence) and (_GOLD.search(sentence) or _gear(content)[0].search(sentence)))


def plain_treasure(sentences: list[str], content: Content) -> tuple[Treasure, bool]:
    """What the sentences give, and whether that is all that they offer."""
    gold, items, healing, is_all = 0, list[str](), list[int](), True
    for place, sentence in enumerate(sentences):
        if not mentions_goods(sentence, content):
            continue
        goods = _goods(sentence, content)
        if goods is None:
            is_all = False
            continue
        gold += goods[0]
        # The strength of a potion is often in the next sentence.
        after = " ".join(sentences[place : place + 2]).partition("eal")[2]
        amount = body_points(after) if re.search("restor|heal|up to", after) else None
        said_before = {*items, *[HEALING_POTION] * bool(healing)}
        for name in (name for name in goods[1] if name not in said_before):
            healing.append(amount) if amount and name == HEALING_POTION else items.append(name)
    return Treasure(min(gold, GOLD[-1]), tuple(items), tuple(healing)), is_all


def _goods(sentence: str, content: Content) -> tuple[int, list[str]] | None:
    pattern, names = _gear(content)
    gear, sums = list(pattern.finditer(sentence)), list(_GOLD.finditer(sentence))
    places = [found.start() for found in (*gear, *sums)]
    if _NOT_PLAIN.search(sentence) or re.search(r"\bor\b", sentence[min(places) : max(places)]):
        return None
    is_a_price = bool(gear) and not _VALUABLES.search(sentence)
    gold = sum(number(found["sum"]) for found in sums if not (found["worth"] and is_a_price))
    items: dict[str, int] = {}
    for found in gear:
        count = min(number(found["count"] or "1"), _MOST_OF_A_KIND)
        items.setdefault(names.get(plain(found["name"]), ""), count)
    return gold, [name for name, count in items.items() if name for _ in range(count)]


def any_of(names: Iterable[str]) -> str:
    """A pattern for names however they are spaced, with the longest first."""
    return "|".join(r"\W?".join(plain(name)) for name in sorted(names, key=len, reverse=True))


@cache
def _gear(content: Content) -> tuple[re.Pattern[str], dict[str, str]]:
    others = lexicon().gear_words
    names = {plain(word): name for name in content.gear for word in (name, *others.get(name, ()))}
    count = rf"(?:(?P<count>{_NUMBER}) (?:(?:bottles|vials|flasks) of )?)?"
    return re.compile(rf"{count}\b(?P<name>{any_of(names)})s?\b", re.IGNORECASE), names
